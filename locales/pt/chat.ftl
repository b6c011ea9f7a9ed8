language-name = Português
language-for-model = Brazilian Portuguese
language-which = Que idioma devo usar aqui?
language-set = Vou falar português aqui.

bot-description =
    Diga do que você quer lembrar, e quando, com as suas palavras: “me lembra amanhã às 8h de ligar para o dentista”.

    Também cuido de repetições e listas de tarefas, e funciono em grupos.
bot-short-description = Lembretes e listas de tarefas, com as suas palavras.

typed-language = portugues, portuguese, pt-br, brasileiro
typed-off = desligar, desliga, desativar, desativa, parar, não, nao, nenhum, nenhuma
typed-until = até, ate, por, durante
typed-quit = sair
typed-anniversary = aniversário, aniversario
typed-pronouns =
    eu, me, mim, comigo, meu, meus, minha, minhas, nós, nosso, nossos, nossa, nossas,
    você, vocês, voce, te, se, seu, seus, sua, suas, teu, teus, tua, tuas

welcome =
    Oi! Diga do que você quer lembrar, e quando:

    • me lembra de tirar o pão do forno em 20 minutos
    • me lembra toda segunda às 9h de enviar o relatório

    /today mostra o seu dia; /list, tudo o que está marcado; e /help, o que mais eu sei fazer.
help =
    Diga o quê e quando:
    • me lembra amanhã às 8h de ligar para o dentista
    • me lembra de segunda a sexta às 9h de tomar o remédio

    Ou anote sem data:
    • adiciona leite à lista de compras

    Mudou de ideia? É só falar:
    • muda o dentista para as 10h
help-more =
    Avisar antes, pular e pausar:
    • meu voo é sexta às 18:40, me avisa 3 horas antes
    • pula o remédio amanhã
    • pausa tudo até segunda

    Quando um lembrete chegar, toque em um botão ou responda:
    • mais 10 minutos
    • feito

    Pôr em dia e olhar para trás:
    • passa tudo que está atrasado para amanhã
    • quando foi a última vez que reguei as plantas?

    Mande uma foto, um arquivo ou um link, e eu devolvo na hora que você pedir.
button-more-help = Mais
help-in-group =
    Diga quem, o quê e quando:
    • /remind@{ $bot } a gente sexta às 17h de publicar a versão
    • /remind@{ $bot } @joao @bia toda segunda às 10h de mandar as novidades

    Para alterar um lembrete, responda ao cartão dele:
    • muda para as 11h
    • cancela

    Quem criou o lembrete e os admins podem alterá-lo. Cada pessoa lembrada marca a sua parte como concluída.
joined-hearing-mentions =
    Oi! Para criar um lembrete, é só me mencionar: @{ $bot } lembra a gente sexta às 17h de publicar a versão.
    /remind@{ $bot } também funciona. Não guardo mais nada do que é dito aqui.
joined-in-privacy-mode =
    Oi! Crie um lembrete assim: /remind@{ $bot } sexta às 17h, publicar a versão.
    Só vejo os meus comandos e as respostas às minhas mensagens.
claimed = Agora este bot é seu. Volte ao terminal para terminar a configuração.
remind-what = Do que você quer lembrar, e quando?
ids = Seu id é { $user }.
ids-in-group = Seu id é { $user }. O id deste chat é { $chat }.

menu-start = Dar um oi
menu-help = O que eu sei fazer
menu-remind = Criar um lembrete
menu-language = Mudar o idioma
menu-id = Ver o seu id e o deste chat

heard = 🎙 “{ $text }”
more-cards = …e mais { $count }. Veja todos em /list.
partly-done = ⚠️ Uma parte ficou sem fazer. { $cause }
model-stopped-midway = Fiz uma parte, mas não consegui terminar a resposta. Peça de novo se faltou algo.
message-too-long = Ficou longo demais para mim. Leio até { $most } caracteres.
too-many-messages = Está rápido demais para mim, então pulei esta mensagem. Espere um minuto e mande de novo.
owners-only = Só o dono do bot pode fazer isso.
command-unknown = Não conheço esse comando. Veja os meus em /help.
unsupported = Não consigo guardar isso. Aceito texto, fotos, arquivos, áudios, contatos e uma localização para o seu fuso horário.
something-broke = Algo deu errado do meu lado. /list mostra o que está marcado.
button-stale = Esse botão não funciona mais.
button-not-yours = Esse botão é para outra pessoa.
file-too-large = Esse arquivo é grande demais. Aceito até { $kilobytes } KB.
file-unavailable = Não consegui baixar esse arquivo do Telegram. Mande de novo, por favor.
delivery-failed =
    ⚠️ Não consegui entregar isto ({ $reason }):

    { $text }

set-aside-job = ⚠️ O que eu guardei de “{ $content }” está corrompido, então não vai chegar. Crie de novo, por favor.
set-aside-mail = ⚠️ Uma mensagem para você se corrompeu antes do envio. /today mostra o que está em aberto.
set-aside-update = ⚠️ Uma mensagem sua se corrompeu antes de eu responder. Mande de novo, por favor.
set-aside-record = ⚠️ Um dos meus registros deste chat estava corrompido, então o deixei de lado. /list mostra o que está marcado.
set-aside-for-owners =
    ⚠️ Não foi possível ler estas linhas do banco de dados. Elas ficam 30 dias na tabela set_aside, e os chats afetados foram avisados:

    { $rows }

run-timed-out = O tempo se esgotou.
run-interrupted = A execução foi interrompida por reinícios demais.
run-broke = { $error }

model-absent = Nenhum modelo está configurado (LLM_MODEL).
model-paused = O modelo está falhando seguidamente, então ficará um tempo sem uso.
model-over-budget = A cota de hoje do modelo acabou.
model-declined = O modelo não quis responder a isso, então não fiz mais nada.
model-failed = O modelo não respondeu ({ $cause }).
tool-unknown = Não há nenhuma ferramenta chamada “{ $name }” aqui. As ferramentas são: { $known }.
tool-bad-arguments = Os argumentos devem ser um objeto JSON compatível com a ferramenta. { $problems }
tool-too-many = Chamadas de ferramenta demais para uma só resposta. Esta não foi executada.
tool-broke = A ferramenta falhou de forma inesperada.

terminal-welcome = duebot no seu terminal. Experimente “me lembra de alongar em 10 segundos”. Digite 1 para apertar o botão #1, e quit para sair.
terminal-no-button = Não existe o botão { $number }.
terminal-saved = Salvo em { $path }
