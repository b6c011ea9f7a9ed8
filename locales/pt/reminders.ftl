menu-list = Seus lembretes pendentes
menu-timezone = Ver ou mudar seu fuso horário

## Cards and lists

card-when = { $moment } ({ $zone })
card-dot = { " " }·{ " " }
card-left = em { $left }
nag-interval = { $minutes ->
    [60] hora
    [1440] dia
   *[other] { $length }
}
card-nags = 🔂 depois, a cada { $length } até você concluir, no máximo { $most } vezes
card-for = 👤 para { $name }
card-cancelled = ✖️ Cancelado: { $content }
card-snooze-cancelled = ✖️ Adiamento cancelado: { $content }
card-over = ☑️ Já enviado: { $content }
list-title = Lembretes pendentes ({ $zone })
list-empty = Não há lembretes pendentes aqui.
list-other-topics = Pendentes em outros tópicos: { $count }. Aqui, /week mostra o que vem em todos eles.
none-of-yours = Você não tem nenhum lembrete pendente aqui, então nada mudou. /list mostra os de todo mundo.
list-snooze = adiado
list-nag = até concluir
list-moved = remarcado
content-unnamed = está na hora

## Deliveries

delivery-lead = ⏰ Lembrete:{ " " }
delivery-again = ⏰ Ainda falta:{ " " }
delivery-someone = Ei
delivery-late = Desculpe o atraso. Era para { $due }.
delivery-done = ✅ { $content }
series-stopped = ✖️ Não se repete mais: { $content }

## Buttons

button-cancel = Cancelar
button-cancel-nth = Cancelar { $n }
button-skip = Pular o próximo
button-other-time = Quis dizer { $time }
button-done = Feito
button-snooze-short = +10 min
button-snooze-hour = +1 h
button-snooze-day = +1 dia
button-stop-series = Parar de repetir
button-move-series = Ajustar ao novo fuso
button-previous = ‹ Voltar
button-next = Avançar ›
toast-cancelled = Cancelado
toast-skipped = Pulado
toast-snoozed = Adiado
toast-not-next = Esse horário não é mais o próximo, então nada foi pulado.
toast-not-pending = Esse não está mais pendente.

## Zones

zone-question = Qual é o seu fuso horário? Diga uma cidade, como São Paulo, ou envie sua localização, que eu crio o lembrete.
zone-none = Ainda não sei o seu fuso horário. Envie /timezone com uma cidade, como /timezone São Paulo, ou envie sua localização.
zone-current = Seu fuso horário é { $zone }. Hora local: { $time }. Para mudar, envie /timezone com uma cidade, ou envie sua localização.
zone-set = Seu fuso horário agora é { $zone }. Hora local: { $time }.
zone-of-place = Esse lugar fica no fuso { $zone }, e o seu é { $own }. Quer mudar?
zone-button-change = Mudar para { $zone }
zone-button-likely = Uso o horário de { $zone }
zone-not-located = Não descobri o fuso horário desse lugar. Envie /timezone com uma cidade próxima.
zone-offer-move = { $count ->
    [one] Um lembrete recorrente ainda segue o fuso antigo. Quer ajustá-lo ao novo?
   *[other] { $count } lembretes recorrentes ainda seguem o fuso antigo. Quer ajustá-los ao novo?
}
zone-series-moved = { $count ->
    [0] Não restava nenhum lembrete recorrente para ajustar.
    [one] Um lembrete recorrente agora segue o fuso { $zone }.
   *[other] { $count } lembretes recorrentes agora seguem o fuso { $zone }.
}
zone-needed-for-model = Nada foi guardado: o fuso horário da pessoa é desconhecido. A pergunta já está sendo feita, e o pedido voltará para você. Se ela já disse onde está, defina timezone com update_profile e chame esta ferramenta de novo.

## Refusals

content-empty = Um lembrete precisa dizer do que lembrar.
content-too-long = Ficou longo demais para um lembrete. O limite é de { $most } caracteres.
time-unreadable = “{ $text }” não é uma data e hora ISO 8601, como 2031-03-07T08:00.
time-out-of-range = Esse horário já passou, ou está a mais de { $years } anos de hoje.
time-past = Esse horário ({ $when }) já passou. Agora: { $now }. Informe um horário futuro.
time-missed = Desculpe, perdi este: { $content }. Era para { $when }, e a sua mensagem só chegou depois. Não marquei nada.
chat-full = Não criei: este chat já tem { $most } lembretes pendentes, que é o limite. Cancele um em /list primeiro.
addressee-unknown = Não sei quem é “{ $name }” aqui. Mencione a pessoa com @.
nothing-to-change = Diga o que mudar, como o horário, o texto ou a repetição.
reminder-unknown = Esse lembrete não existe neste chat.
reminder-not-yours = Só quem criou o lembrete, ou um admin do grupo, pode fazer isso.
reminder-for-others = Esse é para { $names }. Só quem o recebe, quem o criou ou um admin do grupo pode responder.
reminder-already-sent = Esse lembrete já foi enviado.
reminder-already-cancelled = Esse lembrete já está cancelado.
import-no-chat = chat_id: 0 não é um chat.
import-no-zone = fire_at não traz a diferença para o UTC, e o fuso da pessoa é desconhecido. Acrescente a diferença, ou defina DEFAULT_TIMEZONE.
