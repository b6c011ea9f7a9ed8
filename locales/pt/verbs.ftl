menu-today = O que está em aberto e os lembretes de hoje
menu-week = Os próximos sete dias
menu-agenda = Receber os lembretes do dia toda manhã
menu-pause = Pausar seus lembretes
menu-resume = Encerrar uma pausa
menu-undo = Desfazer sua última alteração

list-separator = ,{ " " }
and-more = … e mais { $count }
everyone = todo mundo
someone = alguém

## Warnings ahead

lead-before = { $length } antes
lead-after = { $length } depois
lead-at-event = na hora
lead-passed = Desta vez, já é tarde para o aviso de { $length } antes.
card-warning = { $lead } ({ $time })
card-warning-today = { $lead } (hoje às { $time })
card-only-warnings = 🔕 Na hora mesmo não chega nenhum aviso.
card-snoozed = 💤 Só o lembrete foi adiado. O evento continua marcado para { $when }.
card-snoozed-past = ⚠️ Isso é depois do evento, que continua marcado para { $when }.
leads-all-past = Já é tarde para esses avisos, então nada mudou. Peça uma antecedência menor, ou um lembrete na própria hora.
course-unplaced-for-model = Não foi alterado: este tratamento já começou. Chame de novo com FROM em rrule: o FROM que ele já tem, se as suas etapas incluem os dias passados, ou então o dia em que elas começam.
nagging-out-of-range = Posso insistir em intervalos de um minuto a { $days } dias.
leads-out-of-range = Um lembrete pode ter até { $most } avisos, de 0 minutos a { $days } dias antes.

## Done

done-by = ✓ { $names }
done-waiting-for = Continua em aberto para { $names }.
done-no-more-warnings = Não vou mandar mais avisos sobre isso.
done-early = O de { $when } não será enviado.
done-next = Próximo: { $when }.
done-left-ahead = Ainda não chegou a hora de “{ $content }”, então não mexi.
card-after-done = { $rule }, a contar de quando for concluído
card-dismissed = ✖️ Dispensado: { $content }
delivery-closed = ⏭ Pulado ou remarcado: { $content }
nothing-open = Você não tem nada em aberto aqui.
reminder-already-done = Esse lembrete já foi concluído.
nagging-stopped = Não vou mais insistir.
nagging-changed = Vou insistir a cada { $length } até você concluir.

## Skipping and moving

skipped = ⏭ Pulei: { $when }.
moved-one = Isto substitui só o de { $when }.
only-whole-series = Para quem é só pode ser alterado na repetição inteira.
none-on-that-day = Esse lembrete não tem nada previsto para { $day }.
change-from-too-far = Só consigo alterar uma repetição a partir de uma data futura se ela ocorrer no máximo { $most } vezes até lá. Peça de novo mais perto da data.

## Pauses

paused = ⏸ Pausado até você retomar
paused-until = ⏸ Pausado até { $until }
paused-from = ⏸ Pausado de { $start } até você retomar
paused-from-until = ⏸ Pausado de { $start } até { $until }
pause-held = Ele chega quando a pausa terminar.
pause-held-until = Ele fica para { $when }.
pause-runs-out = Ele termina durante a pausa, então chega só mais uma vez: { $when }.
pause-singles-still-come = Estes são únicos ou anuais, então continuam chegando na hora:
pause-singles-held = Estes caem dentro da pausa, e chegam depois dela:
pause-moved-still-come = Estes foram remarcados à parte, então continuam chegando:
pause-leaves-out = Com a pausa, ficam de fora:
pause-event = • { $content } · { $when }
pause-events = { pause-event } …
pause-ends-too-soon = Uma pausa precisa terminar depois de começar, e no futuro.
pause-unreadable = Não sei quando é “{ $text }”. Tente /pause segunda, /pause 2 semanas ou só /pause.
nothing-to-pause = Você não tem nada para pausar aqui.
nothing-paused = Você não tem nada pausado aqui.

## Undo

undone = ↩️ Desfiz.
undo-open-again = ⬜ O de { $when } está em aberto de novo.
not-undone = Não deu para restaurar nada.
nothing-to-undo = Não há nada para desfazer. Dá para desfazer uma alteração por até um dia.
undo-too-late = Isso já foi revertido, ou tem mais de um dia.
undo-changed-since = Esse lembrete foi alterado de novo depois. Desfaça primeiro a alteração mais recente.
undo-left-changed = “{ $content }” mudou de novo depois, então não mexi.
undo-passed = “{ $content }” era para { $when }, que já passou, então não deu para restaurar. Se ainda quiser, diga um novo horário.
undo-one-passed = “{ $content }” era para { $when }, que já passou.
undo-chat-full = Não desfiz: este chat ficaria com mais de { $most } lembretes pendentes, que é o limite.

## Several at once

receipt-cancel = ✖️ { $count } lembretes cancelados:
receipt-complete = ✅ { $count } lembretes concluídos:
receipt-pause = { $count } lembretes pausados:
receipt-resume = ▶️ { $count } lembretes retomados:
receipt-undo = ↩️ { $count } lembretes de volta ao que eram:
receipt-subscribed = { $count } de calendários seguidos
receipt-none-paused = Você não tem nenhum lembrete de rotina aqui, então nada foi pausado.
too-many-ids = Informe no máximo { $most } ids, ou all.
addressees-too-many = Um lembrete pode ser para até { $most } pessoas, ou para todo mundo.
list-subscribed = { $count ->
    [one] Um evento de um calendário seguido não está na lista. Veja /week.
   *[other] { $count } eventos de calendários seguidos não estão na lista. Veja /week.
}

## The agenda

agenda-open = Em aberto
agenda-today = Hoje, { $day }
agenda-tomorrow = Amanhã, { $day }
agenda-yesterday = ontem às { $time }
agenda-warning-of = 🔔 para { $when }
agenda-zone = Horários no fuso { $zone }.
agenda-empty-today = Não há nada em aberto, e nada mais para hoje.
agenda-empty-day = Não há nada para { $day }.
agenda-empty-days = Não há nada de { $first } até { $last }.
agenda-on = A agenda do dia vai chegar às { $time } ({ $zone }), menos nos dias vazios. Para desativar: /agenda off.
agenda-off = A agenda diária não será enviada aqui.
agenda-usage = Envie /agenda 7:30 para receber os lembretes do dia nesse horário, toda manhã. /today mostra os de hoje agora.
agenda-unreadable = “{ $text }” não é um horário. Tente /agenda 7:30, ou /agenda off.

## Buttons

button-undo = Desfazer
button-pause = Pausar
button-resume = Retomar
button-pause-singles = Pausar esses também
button-finish-early = ✓ Já fiz
button-stop-nagging = Parar de insistir
button-just-once = Era só uma vez, { $time }
button-every-year = Todo ano
button-also-at-event = Também na hora
button-open-nth = Mais { $n }
button-tick-all = ✓ Todos
toast-changed = Alterado
toast-done = Concluído
toast-paused = Pausado
toast-resumed = Retomado
toast-undone = Revertido
