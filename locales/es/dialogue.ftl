when-missing = ¿Cuándo te lo recuerdo?
when-past = Esa hora ya pasó. ¿Cuándo te lo recuerdo?
when-unclear = No sé bien a qué hora te refieres. ¿Cuándo exactamente? Por ejemplo, «mañana a las 8».
when-times = ¿A qué horas del día? Dímelas todas, como «a las 8, a las 14 y a las 20».
when-forwarded = ¿Cuándo te recuerdo esto?
likely-hour = En 1 hora
likely-evening = Hoy a las 19:00
likely-morning = Mañana a las 9:00
likely-own-evening = Hoy a las { $time }
likely-own-morning = Mañana a las { $time }

choice-which = { $verb ->
    [cancel] ¿Cuál cancelo?
    [skip] ¿Cuál salto?
    [snooze] ¿Cuál pospongo?
    [complete] ¿Cuál está hecho?
    [pause] ¿Cuál pongo en pausa?
    [resume] ¿Cuál reanudo?
   *[change] ¿Cuál cambio?
}
choice-unknown = No tengo ningún recordatorio sobre «{ $name }», así que no cambié nada.
choice-none = No encontré ese recordatorio, así que no cambié nada. Están todos en /list.
choice-more = Y { $count } más: dime cuál es, o mira /list.
choice-scope = { $verb ->
    [cancel] «{ $content }» se repite. ¿Quito solo esta vez, o todas?
   *[change] «{ $content }» se repite. ¿Cambio solo esta vez, o todas a partir de ahora?
}
choice-only-once = ¿Quieres que «{ $content }» llegue una sola vez, sin repetirse?
choice-away = Puedo pausar un recordatorio mientras no estás.
choice-done-another = Lo pendiente de «{ $content }» es de otro momento. ¿Lo marco también como hecho?
choice-finish-early = Aún no toca «{ $content }». ¿Lo marco como hecho?
choice-guess = { $count ->
    [1] ¿Querías decir esto? Aún no he cambiado nada.
   *[other] ¿Querías decir alguna de estas opciones? Aún no he cambiado nada.
}
choice-rename = ¿Cambio el nombre de «{ $content }» a «{ $title }»?
choice-for-all = «{ $content }» también es para otras personas. ¿Lo cambio para todas?
choice-one = Solo esta vez
choice-all = Todos
choice-every-reminder = Todos mis recordatorios
choice-yes = Sí
choice-leave = Déjalo así

words-unused = ⚠️ No tuve en cuenta «{ $words }».
name-unreachable = ⚠️ No puedo escribirle a { $name }, así que te llegará a ti, aquí. Para mencionar a un miembro, escribe su @usuario.
nothing-then = «{ $content }» no toca en ese momento, así que no cambié nada.
nothing-to-come = «{ $content }» no está pendiente, así que no cambié nada.
already-done = Ahora no hace falta marcar «{ $content }», así que no cambié nada.
not-nagging = Con «{ $content }» no insisto, así que no cambié nada. Para quitarlo, di «cancélalo».
people-unread = No cambié para quién es «{ $content }». Créalo de nuevo y menciona a todos con @.
people-for-series = Los destinatarios de «{ $content }» solo pueden cambiar para todas las veces, así que no cambié nada.
comes-then = «{ $content }» ya está para ese momento.
move-to-when = ¿Para cuándo cambio «{ $content }»?
move-past = Esa hora ya pasó, así que no cambié nada. ¿Para cuándo lo pongo?
move-unread = No entendí la nueva hora, así que no cambié nada. Prueba «mejor a las 9».
series-unread = No puedo cambiar así esta repetición, y sigue igual. Dime la nueva completa, como «mejor cada lunes a las 9».
pause-unclear = No entendí por cuánto tiempo, así que no pausé nada. Prueba «pausa todo hasta el lunes».
restore-unknown = No veo nada así que recuperar. /undo deshace tu último cambio.
zone-unknown-place = No sé dónde está «{ $name }». Dime una ciudad cercana más grande, o comparte tu ubicación.

status-done = Sí: «{ $content }» se marcó como hecho ({ $when }).
status-done-by = «{ $content }» se marcó como hecho ({ $when }). ✓ { $done }
status-waiting = «{ $content }» sigue pendiente para { $waiting }. ✓ { $done }
status-not-done = «{ $content }» ya llegó ({ $when }) y no se ha marcado como hecho.
status-no-record = No tengo registro de «{ $content }» en esa fecha.
status-coming = Todavía no: «{ $content }» está por llegar ({ $when }).
answer-thanks = De nada.
answer-nod = 👍
answer-not-yet = De acuerdo, sigue pendiente. Para que te avise otra vez, di «20 minutos más».
answer-unchanged = De acuerdo, no cambié nada.
answer-dropped = De acuerdo, lo dejamos.
answer-unknown = No tengo ningún recordatorio sobre «{ $name }». Están todos en /list.
answer-help = Lo mío son los recordatorios. Prueba «recuérdame en 20 minutos estirarme», o /help.
answer-language = Envía /language para elegir el idioma.
answer-unsupported = Eso no puedo hacerlo: un recordatorio es un mensaje normal en este chat. No cambié nada.
answer-condition = No sé seguir condiciones ni excepciones, así que no cambié nada. Dime solo qué hacer, como «sáltalo mañana».
answer-remark = De acuerdo. Tus recordatorios siguen igual.
answer-unread = No lo entendí, así que no cambié nada. Prueba «recuérdame en 20 minutos estirarme», o /help.
answer-unread-open = No cambié nada. «{ $content }» sigue pendiente: márcalo como hecho, o dime cuándo te aviso otra vez.
answer-unread-pending = No cambié nada. Si quieres mover o cancelar «{ $content }», dímelo, o mira /help.
languages-read = Sin un modelo de lenguaje, solo entiendo estos idiomas: { $names }.
answer-unread-for-now = Ahora no puedo conversar, pero los recordatorios funcionan. Prueba «recuérdame en 20 minutos estirarme».
answer-too-late = Esa pregunta ya no está abierta, o era para otra persona.
answer-gone = Ese recordatorio cambió desde que pregunté, así que no lo toqué. Están todos en /list.
