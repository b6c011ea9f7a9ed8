menu-share = Lembrar outra pessoa no chat dela

## Making a link

share-link =
    Mande este link para a pessoa que vai receber os lembretes. Vou perguntar se ela concorda. Ele funciona uma vez, por até { $days } dias.

    { $link }
share-own-link = Esse link é o seu. Mande para a pessoa que vai receber os lembretes.
share-consent =
    { $name } quer criar lembretes para você. Eles chegariam neste chat.

    Essa pessoa veria os lembretes que criar, se e quando você concluiu cada um, o seu nome e o seu fuso horário. Ela não veria os seus próprios lembretes nem nada do que você escreve aqui.

    Qualquer um de vocês também poderia me pedir para avisar o outro quando algo ficar sem fazer. Você pode parar qualquer lembrete, ou encerrar tudo com /share.
share-declined = Nada foi compartilhado.
share-used = Esse link não funciona mais. Peça um novo.
share-too-many = Um de vocês já tem { $most } vínculos, que é o limite. Encerre um em /share.
share-linked = Agora { $name } pode criar lembretes para você aqui. Quando chegar um, toque no botão verde ou diga só “sim”. Para encerrar: /share.
share-you-wait = Este bot é privado, então pedi antes ao dono para liberar o seu acesso.
share-no-zone = Para eles chegarem no seu horário, diga onde você está, como “estou em São Paulo”.
share-accepted = { $name } aceitou o seu convite.
share-waits = O dono do bot ainda precisa liberar o acesso dessa pessoa.
share-name = Como você chama essa pessoa? Responda com um nome, como Pai.
share-sending = Você pode criar lembretes para { $name }.
share-receiving = { $name } pode criar lembretes para você.
share-end-question = Encerrar o vínculo com { $name }? Os lembretes dele serão cancelados, e a pessoa será avisada. Não dá para desfazer.
button-accept = Aceitar
button-decline = Recusar
button-share = Gerar um link de convite
button-rename = Renomear
button-they-did = ✓ { $name } já fez
button-end-link = Desvincular: { $name }

## Over a link

link-named = Entendi. Agora você pode dizer: lembra { $name } todo dia às 20h de caminhar
link-name-too-long = Um nome pode ter até { $most } caracteres.
link-name-taken = Você já chama outra pessoa de { $name }. Escolha outro nome.
link-when = Quando devo lembrar { $name }?
link-from = de { $name }
link-is-it-done = Você já fez “{ $content }”?
card-sent-to = 👤 para { $name }, no chat dessa pessoa
link-both-clocks = { $theirs }, { $own } para você
link-was-done = ✅ Última vez: { $when }
link-was-not-done = ⬜ Ficou sem fazer: { $when }
link-none = Você não tem vínculo com { $name }. /share gera um link de convite.
link-offer = Só posso escrever para { $name } depois que a pessoa aceitar um convite seu. Quer que eu lembre você?
link-offer-untold = Só posso avisar { $name } depois que a pessoa aceitar um convite seu. Crio o lembrete sem esse aviso?
link-unnamed = Se você quer dizer { $name }, use esse nome, ou dê outro com “Renomear” em /share.
link-offer-for-model = Não foi criado: essa pessoa não tem vínculo. Quem pediu recebe botões para ficar com o lembrete ou gerar um convite. Não chame a ferramenta de novo.
link-gone = Esse vínculo foi encerrado.
link-in-private = Envie /share para mim no privado, no Telegram.
link-one-at-a-time = Crie um lembrete para cada pessoa.
link-full = Não criei: { $name } já tem { $most } lembretes seus pendentes, que é o limite.
link-not-let-in = Não criei: o dono do bot não liberou o acesso de { $name }.
link-removed = ⚠️ O dono do bot removeu { $name }, então os seus lembretes para essa pessoa estão retidos.
link-let-in = O acesso de { $name } foi liberado, então você já pode criar lembretes para essa pessoa.
link-zone-unknown = Não sei o fuso horário de { $name }, então usei o seu. A pessoa pode me enviar /timezone.
link-zone-set = O fuso horário de { $name } é { $zone }. Hora local: { $time }. Suas repetições agora seguem esse horário. Os lembretes únicos não mudaram: /list mostra quando chegam.
link-zone-given = { $name } definiu seu fuso horário como { $zone }. Você pode mudar com /timezone.
link-zone-theirs = { $name } já tem outro fuso horário, e só essa pessoa pode mudá-lo, com /timezone.
proposed-set_link_zone = Mudar o fuso horário de { $name } para { $zone }
link-only-sender = Só { $name } pode alterar esse lembrete. Você pode adiá-lo ou pará-lo.
link-only-recipient = Só { $name } pode adiar esse lembrete. Você pode marcá-lo, alterá-lo ou criar outro.
link-cannot-move = Um lembrete não pode passar para o chat de outra pessoa. Cancele e crie um novo.
link-stopped = ✖️ { $name } parou o seu lembrete: { $content }
link-restarted = ↩️ { $name } reativou o seu lembrete: { $content }
link-blocked = ⚠️ { $name } me bloqueou, então nenhum lembrete chega lá, e não consigo avisar você do que ficou sem fazer.
link-unblocked = { $name } me desbloqueou, então os seus lembretes voltaram a chegar.
link-ended-sending = O vínculo com { $name } foi encerrado, e os seus lembretes para essa pessoa foram cancelados.
link-ended-receiving = O vínculo foi encerrado. { $name } não pode mais criar lembretes para você, e já sabe disso.
link-ended-by-recipient = ⚠️ { $name } encerrou o vínculo com você. Os seus lembretes para essa pessoa foram cancelados, e ela não fica mais sabendo do que ficou sem fazer.
link-ended-by-sender = { $name } encerrou o vínculo com você. Os lembretes dessa pessoa para você foram cancelados, e ela não fica mais sabendo do que ficou sem fazer.
link-ended-by-someone = ⚠️ Alguém encerrou o vínculo que tinha com você, e os lembretes desse vínculo foram cancelados. /share mostra quem continua.

## If it isn't done

card-tells-you = 📣 Aviso você se não for concluído em { $length }
card-tells = 📣 Aviso { $name } se não for concluído em { $length }
proposed-no_escalation = não avisar ninguém se ficar sem fazer
escalation-not-done =
    ⚠️ { $name } não marcou como concluído: { $content }
    Era para { $when }.
escalation-done =
    ✅ { $name } acabou concluindo: { $content }
    Quando: { $when }.
escalation-out-of-range = Posso esperar de um minuto a { $days } dias antes de avisar.
escalation-only-sender = Sobre um lembrete no chat de outra pessoa, só posso avisar você.

## Groups

card-rota = 👤 vez de { $name }, depois { $rest }
card-last-turn = 👤 vez de { $name }
card-for-everyone = 👤 para { $name }; basta alguém marcar
rota-open = ⬜ Em aberto: a vez de { $name } ({ $when })
rota-turn = vez de { $name }
delivery-your-turn = 🔄 É a sua vez. Na próxima: { $name }
proposed-rota = 👤 em rodízio: { $name }
proposed-swap = Trocar a vez em “{ $title }”: { $giver } ↔ { $taker }
proposed-hand_on = Passar a vez em “{ $title }”: { $giver } → { $taker }
rota-passed = 🔄 { $name } ficou com a vez de { $when }.
others-which = { $count ->
    [one] Posso fazer isso?
   *[other] Qual destas opções?
}
rota-none = Esse lembrete não tem rodízio.
rota-no-turn = Essa vez não está prevista, então nada mudou.
rota-not-on-it = { $name } não participa desse rodízio.
rota-needs-more = Um rodízio precisa de uma repetição e de duas ou mais pessoas marcadas com @.
each-needs-names = Não criei: ainda não sei quem está neste grupo. Mencione cada pessoa com @, e cada uma marca a sua parte.
card-away = 🧳 { $name } está fora até { $until }
delivery-away = 🧳 { $name } está fora. Mais alguém pode fazer?
away = 🧳 { $name } está fora, e volta aos lembretes deste grupo a partir de { $until }.
away-from = 🧳 { $name } fica fora de { $start } até { $until }, quando volta aos lembretes deste grupo.
away-over = { $name } voltou aos lembretes deste grupo.
away-next-turn = • { $content }: vez de { $name } ({ $when })
away-until-when = Diga até quando, como “estou fora até segunda”.
away-ends-too-soon = A ausência precisa terminar depois de começar, e no futuro.
away-not-yours = Só a própria pessoa, quem divide um lembrete com ela ou um admin do grupo pode dizer isso.
away-in-group = Diga isso no grupo. Aqui, /pause pausa os seus próprios lembretes.
left = { $name } saiu do grupo, então tirei essa pessoa de: { $titles }
left-to-you = { $name } saiu do grupo, então vou lembrar você no lugar: { $titles }
left-cancelled = { $name } saiu do grupo, então cancelei os lembretes que eram só dessa pessoa: { $titles }
privately-set = 🔒 Vou te lembrar no privado. O cartão está lá.
proposed-privately = 🔒 no seu privado
privately-only-own = Não criei: a partir de um grupo, só posso lembrar você no privado, e mais ninguém.
privately-no-chat = Não criei: ainda não consigo escrever para você no privado. Abra uma conversa comigo, toque em Começar e peça de novo.
privately-not-let-in = Não criei: este bot é privado e por enquanto só atende você no grupo. Abra uma conversa comigo, toque em Começar e depois em “{ people-button-ask }”. Quando liberarem o acesso, peça de novo.
