menu-people = Quem tem acesso; convidar ou remover alguém

people-private = Este bot é privado.
people-link-used = Este bot é privado, e esse link não funciona mais.
people-asked = Pedi ao dono do bot, e aviso aqui se o seu acesso for liberado.
people-no-owner = Este bot ainda não tem um dono a quem pedir.
people-too-many-asking = Há pedidos demais agora. Tente amanhã, ou peça um convite ao dono do bot.
people-served-already = Você já tem acesso.
people-you-are-in = Acesso liberado! Diga do que você quer lembrar, e quando. Veja exemplos em /help.
people-claimed = Agora este bot é seu. Atendo só você e quem você liberar: convide alguém em /people.

people-person = { $name } ({ $id })
people-group = o grupo { $name } ({ $id })
people-asks = { $who } pede para usar este bot.
people-asks-for-group = { $who } pede para usar este bot. Onde: { $group }.
people-let-in = Acesso liberado: { $who }
people-ignored = Pedido ignorado: { $who }
people-removed = Acesso removido: { $who }
people-held = Não atendo mais quem está abaixo. Os lembretes e agendamentos ficam retidos até o acesso ser liberado de novo:

people-list = Eu atendo:
people-open = Atendo qualquer pessoa que escrever (OPEN_TO_EVERYONE). Sem isso, eu atenderia:
people-owner = { $who }, responsável pelo bot
people-by-settings = { $who }, em ALLOWED_IDS
people-in-private = Envie /people para mim no privado.
people-served-by-settings = Esse acesso vem das configurações, então só pode ser removido por lá.
people-invitation =
    Mande este link para quem você quer convidar. Ele funciona uma vez, por até { $days } dias.

    { $link }
people-invite-on-telegram = Para convidar alguém, envie /people para mim no Telegram.
people-own-link = Esse convite é o seu. Mande para quem você quer convidar.

people-button-ask = Pedir acesso
people-button-let-in = Liberar
people-button-ignore = Ignorar
people-button-invite = Convidar
people-button-remove = Remover
people-button-undo = Desfazer
people-button-more = Mais ›
