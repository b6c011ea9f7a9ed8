menu-today = Lo pendiente y los recordatorios de hoy
menu-week = Los próximos siete días
menu-agenda = Recibir cada mañana la agenda del día
menu-pause = Pausar tus recordatorios
menu-resume = Terminar una pausa
menu-undo = Deshacer tu último cambio

list-separator = ,{ " " }
and-more = … y { $count } más
everyone = todos
someone = alguien

lead-before = { $length } antes
lead-after = { $length } después
lead-at-event = a la hora
lead-passed = Esta vez ya es tarde para avisarte { $length } antes.
card-warning = { $lead } ({ $time })
card-warning-today = { $lead } (hoy, { $time })
card-only-warnings = 🔕 A la hora misma no llega ningún aviso.
card-snoozed = 💤 Solo se pospone el aviso. El evento sigue siendo el { $when }.
card-snoozed-past = ⚠️ Eso es después del evento, que sigue siendo el { $when }.
leads-all-past = Ya es tarde para esos avisos, así que no cambié nada. Pide uno más cercano, o un recordatorio a la hora misma.
course-unplaced-for-model = No se cambió: esta pauta ya empezó. Repite la llamada con FROM en rrule: el FROM que ya tiene, si tus pasos incluyen los días pasados, o si no, el día en que empiezan.
nagging-out-of-range = Puedo insistir con intervalos de entre un minuto y { $days } días.
leads-out-of-range = Un recordatorio puede tener hasta { $most } avisos previos, desde 0 minutos hasta { $days } días antes.

done-by = ✓ { $names }
done-waiting-for = Sigue pendiente para { $names }.
done-no-more-warnings = No llegarán más avisos.
done-early = El del { $when } no se enviará.
done-next = Próximo: { $when }.
done-left-ahead = Aún falta para «{ $content }», así que no lo toqué.
card-after-done = { $rule }, a contar desde que se hizo
card-dismissed = ✖️ Descartado: { $content }
delivery-closed = ⏭ Saltado o movido: { $content }
nothing-open = Aquí no te queda nada por marcar.
reminder-already-done = Ese recordatorio ya está hecho.
nagging-stopped = No insistiré más.
nagging-changed = Insistiré cada { $length } hasta que esté hecho.

skipped = ⏭ Saltado: { $when }.
moved-one = Solo sustituye al del { $when }.
only-whole-series = Para quién es solo se puede cambiar en toda la repetición.
none-on-that-day = Ese recordatorio no tiene nada previsto el { $day }.
change-from-too-far = Solo puedo cambiar una repetición a partir de un día futuro si antes llega { $most } veces como máximo. Pídemelo cuando falte menos.

paused = ⏸ En pausa hasta que lo reanudes
paused-until = ⏸ En pausa hasta el { $until }
paused-from = ⏸ En pausa desde el { $start } hasta que lo reanudes
paused-from-until = ⏸ En pausa desde el { $start } hasta el { $until }
pause-held = Llegará cuando termine la pausa.
pause-held-until = Llegará el { $when }.
pause-runs-out = Termina durante la pausa, así que llegará solo una vez más, el { $when }.
pause-singles-still-come = Estos son únicos o anuales, así que llegarán a su hora:
pause-singles-held = Estos caen dentro de la pausa y llegarán después:
pause-moved-still-come = Estos se movieron por separado, así que sí llegarán:
pause-leaves-out = La pausa deja fuera:
pause-event = • { $content } · { $when }
pause-events = { pause-event } …
pause-ends-too-soon = Una pausa debe terminar después de empezar, y en el futuro.
pause-unreadable = No sé cuándo es «{ $text }». Prueba /pause lunes, /pause 2 semanas, o solo /pause.
nothing-to-pause = Aquí no tienes nada que pausar.
nothing-paused = Aquí no tienes nada en pausa.

undone = ↩️ Deshecho.
undo-open-again = ⬜ El del { $when } vuelve a estar pendiente.
not-undone = No se pudo restaurar nada.
nothing-to-undo = No hay nada que deshacer. Un cambio se puede deshacer durante un día.
undo-too-late = Eso ya se deshizo, o pasó hace más de un día.
undo-changed-since = Ese recordatorio volvió a cambiar después. Deshaz primero el cambio más reciente.
undo-left-changed = «{ $content }» volvió a cambiar después, así que no lo toqué.
undo-passed = «{ $content }» era para el { $when }, que ya pasó, así que no pude restaurarlo. Si aún lo quieres, dime otra hora.
undo-one-passed = «{ $content }» era para el { $when }, que ya pasó.
undo-chat-full = No lo deshice: este chat pasaría de { $most } recordatorios pendientes, que es el límite.

receipt-cancel = ✖️ Cancelé { $count } recordatorios:
receipt-complete = ✅ Marqué { $count } recordatorios como hechos:
receipt-pause = Pausé { $count } recordatorios:
receipt-resume = ▶️ Reanudé { $count } recordatorios:
receipt-undo = ↩️ Deshice el cambio en { $count } recordatorios:
receipt-subscribed = { $count } de calendarios suscritos
receipt-none-paused = Aquí no tienes recordatorios de rutina, así que no pausé nada.
too-many-ids = Indica como máximo { $most } ids, o all.
addressees-too-many = Un recordatorio puede ser para { $most } personas como máximo, o para todos.
list-subscribed = { $count ->
    [one] No aparece un evento de un calendario suscrito. Mira /week.
   *[other] No aparecen { $count } eventos de calendarios suscritos. Mira /week.
}

agenda-open = Sin hacer
agenda-today = Hoy, { $day }
agenda-tomorrow = Mañana, { $day }
agenda-yesterday = ayer { $time }
agenda-warning-of = 🔔 evento: { $when }
agenda-zone = Hora de { $zone }.
agenda-empty-today = No queda nada por hacer, y hoy no viene nada más.
agenda-empty-day = No hay nada previsto el { $day }.
agenda-empty-days = No hay nada previsto del { $first } al { $last }.
agenda-on = La agenda del día llegará a las { $time } ({ $zone }), salvo los días sin nada. /agenda off la desactiva.
agenda-off = Aquí no llegará la agenda diaria.
agenda-usage = Envía /agenda 7:30 para recibir cada mañana a esa hora los recordatorios del día. Con /today los ves ahora.
agenda-unreadable = «{ $text }» no es una hora. Prueba /agenda 7:30 o /agenda off.

button-undo = Deshacer
button-pause = Pausar
button-resume = Reanudar
button-pause-singles = Pausar esos también
button-finish-early = ✓ Ya lo hice
button-stop-nagging = No insistir más
button-just-once = Solo una vez: { $time }
button-every-year = Cada año
button-also-at-event = También a la hora
button-open-nth = Más { $n }
button-tick-all = ✓ Todos
toast-changed = Cambiado
toast-done = Marcado como hecho
toast-paused = En pausa
toast-resumed = Reanudado
toast-undone = Deshecho
