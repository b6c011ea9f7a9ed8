menu-list = Tus recordatorios pendientes
menu-timezone = Ver o cambiar tu zona horaria

card-when = { $moment } ({ $zone })
card-dot = { " " }·{ " " }
card-left = en { $left }
nag-interval = { $minutes ->
    [60] hora
    [1440] día
   *[other] { $length }
}
card-nags = 🔂 luego cada { $length } hasta que esté hecho, { $most } veces como máximo
card-for = 👤 para { $name }
card-cancelled = ✖️ Cancelado: { $content }
card-snooze-cancelled = ✖️ Ya no está pospuesto: { $content }
card-over = ☑️ Ya enviado: { $content }
list-title = Recordatorios pendientes ({ $zone })
list-empty = Aquí no hay recordatorios pendientes.
list-other-topics = Pendientes en otros temas: { $count }. Con /week ves aquí lo que viene en todos.
none-of-yours = Aquí no tienes recordatorios pendientes, así que no cambié nada. En /list están los de todos.
list-snooze = pospuesto
list-nag = hasta que esté hecho
list-moved = movido
content-unnamed = ya es la hora

delivery-lead = ⏰ Recordatorio:{ " " }
delivery-again = ⏰ Sigue pendiente:{ " " }
delivery-someone = Oye
delivery-late = Perdona el retraso. Era para el { $due }.
delivery-done = ✅ { $content }
series-stopped = ✖️ Ya no se repite: { $content }

button-cancel = Cancelar
button-cancel-nth = Cancelar { $n }
button-skip = Saltar el próximo
button-other-time = Quise decir { $time }
button-done = Hecho
button-snooze-short = +10 min
button-snooze-hour = +1 h
button-snooze-day = +1 día
button-stop-series = No repetir más
button-move-series = Moverlos
button-previous = ‹ Anterior
button-next = Siguiente ›
toast-cancelled = Cancelado
toast-skipped = Saltado
toast-snoozed = Pospuesto
toast-not-next = Esa ya no es la próxima vez, así que no salté nada.
toast-not-pending = Ese ya no está pendiente.

zone-question = ¿En qué zona horaria estás? Dime una ciudad, como Madrid o Bogotá, o comparte tu ubicación, y programo el recordatorio.
zone-none = Aún no sé tu zona horaria. Envía /timezone con una ciudad, como /timezone Bogotá, o comparte tu ubicación.
zone-current = Tu zona horaria es { $zone } (hora local: { $time }). Para cambiarla, envía /timezone con una ciudad, o comparte tu ubicación.
zone-set = Tu zona horaria ahora es { $zone } (hora local: { $time }).
zone-of-place = Ese lugar tiene la hora de { $zone }, y tu zona horaria es { $own }. ¿La cambio?
zone-button-change = Cambiar a { $zone }
zone-button-likely = Uso la hora de { $zone }
zone-not-located = No pude saber la zona horaria de ese lugar. Envía /timezone con una ciudad cercana.
zone-offer-move = { $count ->
    [one] Un recordatorio periódico sigue con la hora de la zona anterior. ¿Lo paso a esta?
   *[other] { $count } recordatorios periódicos siguen con la hora de la zona anterior. ¿Los paso a esta?
}
zone-series-moved = { $count ->
    [0] No quedaba ningún recordatorio periódico por mover.
    [one] Un recordatorio periódico sigue ahora la hora de { $zone }.
   *[other] { $count } recordatorios periódicos siguen ahora la hora de { $zone }.
}
zone-needed-for-model = No se guardó nada: se desconoce su zona horaria. Se le está preguntando, y la petición volverá a ti. Si ya dijo dónde está, fija timezone con update_profile y repite esta llamada.

content-empty = Un recordatorio necesita algo que recordar.
content-too-long = Es demasiado largo para un recordatorio. El límite es de { $most } caracteres.
time-unreadable = «{ $text }» no es una fecha y hora ISO 8601, como 2031-03-07T08:00.
time-out-of-range = Esa fecha ya pasó, o faltan más de { $years } años.
time-past = Esa hora ({ $when }) ya pasó; ahora es { $now }. Dime una posterior.
time-missed = Perdona, este se me pasó: { $content }. Era para el { $when }, y tu mensaje me llegó después. No programé nada.
chat-full = No lo programé: este chat ya tiene { $most } recordatorios pendientes, que es el límite. Cancela antes uno en /list.
addressee-unknown = No sé quién es «{ $name }» aquí. Usa una mención con @.
nothing-to-change = Dime qué cambiar: la hora, el texto o la repetición.
reminder-unknown = Ese recordatorio no existe en este chat.
reminder-not-yours = Eso solo puede hacerlo quien lo creó o un administrador del grupo.
reminder-for-others = Ese es para { $names }. Solo pueden responderlo sus destinatarios, quien lo creó o un administrador del grupo.
reminder-already-sent = Ese recordatorio ya se envió.
reminder-already-cancelled = Ese recordatorio ya está cancelado.
import-no-chat = chat_id: 0 no es un chat.
import-no-zone = fire_at no tiene desfase horario, y se desconoce la zona de la persona. Añade un desfase, o configura DEFAULT_TIMEZONE.
