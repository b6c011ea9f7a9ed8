menu-profile = Ver e corrigir o que sei sobre você
menu-forget = Apagar tudo o que guardo sobre você

profile-title = O que sei sobre você neste chat:
profile-title-in-group = O que aprendi sobre { $name } neste grupo:
profile-empty = Ainda não sei nada sobre você neste chat.
profile-invitation = Conte o que devo ter em mente, como “eu não como carne”.
profile-zone = Fuso horário: { $zone } (mude com /timezone)
profile-stated = { $name }: { $value } (você confirmou)
profile-promoted = { $name }: { $value } (confirmado: apareceu várias vezes)
profile-guessed = { $name }: { $value } (palpite meu)
profile-address = Como chamar você: { $value }
profile-intent = Assunto a retomar: { $value }
profile-event = { $day }: { $value }
profile-footer = Para corrigir algo, é só me dizer. /forget apaga tudo.
profile-footer-no-model = /forget apaga tudo.
profile-button-confirm = Confirmar { $n }
profile-button-forget = Esquecer { $n }
profile-confirmed = Confirmado.
profile-forgotten = Esquecido.
profile-changed = Isso mudou nesse meio-tempo. Veja o que sei agora.
profile-zone-forgotten = Esqueci o seu fuso horário. Os lembretes já marcados mantêm o horário.
profile-full = O perfil já tem { $most } informações. Apague uma primeiro.
profile-key-unknown = Não há nada guardado em “{ $name }”. As chaves conhecidas são: { $known }.

forget-question =
    Apagar tudo o que guardo sobre você, em todos os chats?

    Isso inclui seus lembretes, tarefas e agendamentos, o histórico das nossas conversas, o que lembro sobre você e o seu fuso horário. Não dá para desfazer. Com /export, você salva antes os lembretes deste chat.
forget-button-erase = Sim, apagar tudo
forget-button-keep = Não, manter
forget-erased = Apaguei. Esqueci você, e nenhum lembrete seu será enviado. As mensagens no próprio Telegram ficam para você apagar.
forget-kept = Nada foi apagado.

intent-full = Já há { $most } assuntos pendentes desta pessoa. Resolva um primeiro.
intent-unknown = Não há nenhum assunto pendente com esse id neste chat.

digest-unknown-speaker = Informe o user_id de quem disse isso, um destes: { $known }.
digest-no-zone = O fuso horário nunca é adivinhado. Só a própria pessoa o define.
