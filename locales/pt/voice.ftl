voice-too-long = Esse áudio é longo demais para mim. Aceito até { $seconds } segundos e { $megabytes } MB.
voice-silent = Não ouvi nenhuma palavra nesse áudio. Fale de novo, ou digite.
voice-failed = Não consigo ouvir áudios agora, então não marquei nada. Digite, ou tente mais tarde.
voice-over-budget = A cota de hoje para áudios acabou, então não marquei nada. Por escrito continua funcionando.
