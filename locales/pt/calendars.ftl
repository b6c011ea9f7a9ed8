menu-calendar = Seguir um calendário pelo endereço
menu-feed = Ver estes lembretes no seu app de calendário
menu-export = Salvar os lembretes deste chat como calendário

## A file that can't be read

ics-zipped = Esse arquivo é um zip. Descompacte e me mande o arquivo .ics que está dentro.
ics-too-large = Esse arquivo tem mais de { $megabytes } MB. Mande um calendário por vez, ou os contatos sem as fotos.
ics-not-a-calendar = Esse arquivo não é um calendário. Mande um arquivo .ics, como os que o Google Agenda, o Calendário da Apple e o Outlook exportam, ou um arquivo de contatos (.vcf) para eu pegar os aniversários.
ics-cut-short = Esse arquivo está corrompido: ele para antes do fim. Exporte de novo.
ics-wrong-encoding = O texto desse arquivo não está em UTF-8, e ele não informa a codificação certa. Exporte em UTF-8, ou abra em um editor de texto e salve em UTF-8, e mande de novo.
ics-too-complex = Esse calendário tem repetições complicadas demais para eu ler. Exporte menos eventos e mande de novo.
ics-busy = Estou lendo muitos calendários agora. Mande de novo daqui a um minuto.

## Why an event is left out

ics-past = já passou
ics-cancelled = cancelado
ics-declined = recusado
ics-completed = já concluído
ics-no-start = sem horário de início
ics-no-title = sem título
ics-too-long = título com mais de { $limit } caracteres
ics-too-many-dates = mais de { $limit } datas extras ou puladas
ics-unknown-zone = fuso horário desconhecido: { $name }
ics-rule-unsupported = repetição que não consigo seguir
ics-broken-event = data que não consigo ler
ics-needs-zone = preciso do seu fuso horário
ics-too-far = distante demais
ics-here-already = já existe aqui
ics-here-but-changed = já existe aqui, com outro horário ou título
ics-no-room = acima do limite de { $most } lembretes deste chat
ics-beyond-the-soonest = além dos { $most } mais próximos
vcf-no-birthday = sem data de aniversário
vcf-no-name = sem nome
vcf-bad-birthday = data de aniversário que não consigo ler

## Importing

vcf-birthday = Aniversário de { $name }
ics-alarm = { $when ->
    [before] { $length } antes
    [after] { $length } depois
   *[then] no início
}
ics-no-events = Esse calendário não tem eventos.
ics-nothing-to-import = Não há nada para importar nesse arquivo.
ics-preview = { $count ->
    [one] 📅 Um evento para importar:
   *[other] 📅 { $count } eventos para importar:
}
ics-imported = { $count ->
    [0] Nada foi importado.
    [one] 📅 Importei um lembrete. Veja em /list.
   *[other] 📅 Importei { $count } lembretes. Veja em /list.
}
ics-more = …e mais { $count }.
ics-left-out = Ficaram de fora:
ics-left-out-for = • { $reason } ({ $count }): { $titles }
ics-between-titles = ;{ " " }
ics-untitled = sem título
ics-zone-question = Alguns desses eventos são de dia inteiro ou não têm fuso horário. Qual é o seu fuso? Diga uma cidade, como São Paulo, ou envie sua localização, que eu leio de novo.
ics-button-import = Importar
ics-preview-gone = Essa prévia já foi usada ou expirou. Mande o arquivo ou o endereço de novo para gerar outra.
ics-preview-not-yours = Só quem enviou, ou um admin do grupo, pode importar.

## Exporting

ics-exported = { $count ->
    [one] O único lembrete pendente deste chat. Abra o arquivo em um app de calendário, ou mande para mim em outro chat.
   *[other] Os { $count } lembretes pendentes deste chat. Abra o arquivo em um app de calendário, ou mande para mim em outro chat.
}
ics-all-paused = Todos os lembretes daqui estão pausados, então não há nada para exportar.
ics-exported-some = Os { $count } lembretes mais próximos deste chat. É o máximo que coloco em um arquivo.

## In an exported event

ics-listed-until = Repete { $rule }. As datas estão listadas até { $last }.

## Subscribing

calendar-usage = Envie /calendar com o endereço de um calendário. No Google Agenda, é o “Endereço secreto no formato iCal”; no Outlook e no iCloud, o link de um calendário publicado.
calendar-none = Este chat não segue nenhum calendário.
calendar-delete-address = Com esse endereço, qualquer pessoa aqui pode ler o calendário, e não consegui apagar a mensagem. Apague-a, por favor.
calendar-admins-only = Em um grupo, só um admin pode adicionar, alterar ou remover um calendário.
calendar-already = Este chat já segue esse calendário. Veja a lista em /calendar.
calendar-too-many = Um chat pode seguir até { $most } calendários. Remova um antes, em /calendar.
calendar-own-feed = Esse é o endereço do próprio calendário deste chat. Use-o no seu app de calendário.
calendar-not-one = Esse endereço abriu uma página que não é um calendário, talvez uma tela de login. Use o endereço secreto ou publicado, que costuma terminar em .ics.
calendar-wrong-encoding = O calendário desse endereço não está em UTF-8, e o servidor não informa a codificação certa. Peça a quem o publica para corrigir, ou baixe, salve em UTF-8 e me mande o arquivo.
calendar-cut-short = O calendário desse endereço parou antes do fim.
calendar-only-address = Dessa mensagem, li só o endereço do calendário, porque ele é secreto. Se você pediu mais alguma coisa, mande separadamente.
calendar-gone = Este chat não segue mais esse calendário.
calendar-preview = { $count ->
    [0] 📅 { $name } não tem eventos nos próximos { $days } dias.
    [one] 📅 { $name } tem um evento nos próximos { $days } dias:
   *[other] 📅 { $name } tem { $count } eventos nos próximos { $days } dias:
}
calendar-preview-end = Toque em Importar para seguir o calendário. Aí eu acompanho os eventos novos, remarcados e cancelados.
calendar-button-warned = Seguir e avisar { $lead }
calendar-button-warning = Aviso
calendar-button-remove = Remover
calendar-button-undo = Desfazer
calendar-subscribed = 📅 Seguindo { $name }.
calendar-events = { $count ->
    [0] Nenhum evento nos próximos { $days } dias.
    [one] Um evento nos próximos { $days } dias.
   *[other] { $count } eventos nos próximos { $days } dias.
}
calendar-cut = Ele é bem cheio, então guardo os { $most } eventos mais próximos e vou incluindo outros conforme eles passam.
calendar-being-read = Estou lendo o calendário agora.
calendar-unread = ⚠️ Não consigo ler esse calendário desde { $since }.
calendar-kept-in-step = Atualizo a cada { $every }. Os eventos aparecem em /today e /week.
calendar-warning = Se o evento não tiver alarme, eu aviso { $lead }.
calendar-list = 📅 Calendários que este chat segue:
calendar-removed = Removi { $name }, com os próximos eventos.
calendar-failing = ⚠️ Faz um dia que não consigo ler o calendário { $name }. { $cause } Os eventos ficam como estavam, e continuo tentando. Para removê-lo, envie /calendar.

## The feed

feed-here = Assine este endereço no Google Agenda, no Calendário da Apple ou no Outlook, e os lembretes deste chat aparecem lá:
feed-how = Quem tiver o endereço pode ler os lembretes. Para desativar: /feed off.
feed-usage = /feed gera um endereço para o seu app de calendário, e /feed off o desativa.
feed-not-anonymously = Eu mando o endereço no privado, então peça em seu nome, não em nome do grupo.
feed-sent-privately = O endereço é secreto, então mandei para você no privado. Se não chegou, abra uma conversa comigo, toque em Começar e peça aqui de novo.
feed-admins-only = Em um grupo, só um admin pode ativar ou desativar o endereço do calendário.
feed-no-address = Este bot não tem endereço público, então não pode publicar um calendário. Quem cuida dele pode definir FEED_URL. Com /export, você recebe um arquivo.
feed-revoked = O endereço do calendário não funciona mais. /feed gera um novo.
feed-was-off = Este chat não tem um endereço de calendário ativo.
