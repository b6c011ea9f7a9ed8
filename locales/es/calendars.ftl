menu-calendar = Seguir un calendario por su dirección
menu-feed = Ver estos recordatorios en tu app de calendario
menu-export = Guardar los recordatorios como calendario

ics-zipped = Es un archivo zip. Descomprímelo y envíame el archivo .ics que contiene.
ics-too-large = Ese archivo pasa de { $megabytes } MB. Envía los calendarios de uno en uno, o los contactos sin sus fotos.
ics-not-a-calendar = Ese archivo no es un calendario. Envía un .ics, como los que exportan Google Calendar, Calendario de Apple y Outlook, o un archivo de contactos (.vcf) para sus cumpleaños.
ics-cut-short = Ese archivo está dañado: se corta antes del final. Expórtalo de nuevo.
ics-wrong-encoding = El texto de ese archivo no es UTF-8 y no indica su codificación real. Expórtalo como UTF-8, o ábrelo en un editor de texto y guárdalo como UTF-8, y envíalo de nuevo.
ics-too-complex = Ese calendario tiene demasiadas repeticiones complicadas. Exporta menos eventos y envíalo de nuevo.
ics-busy = Ahora mismo estoy leyendo muchos calendarios. Envíalo de nuevo en un minuto.

ics-past = en el pasado
ics-cancelled = cancelado
ics-declined = rechazado
ics-completed = ya hecho
ics-no-start = sin hora de inicio
ics-no-title = sin título
ics-too-long = título de más de { $limit } caracteres
ics-too-many-dates = más de { $limit } fechas añadidas u omitidas
ics-unknown-zone = zona horaria desconocida: { $name }
ics-rule-unsupported = una repetición que no sé seguir
ics-broken-event = una fecha que no puedo leer
ics-needs-zone = necesito tu zona horaria
ics-too-far = demasiado lejano
ics-here-already = ya programado aquí
ics-here-but-changed = ya programado aquí, con otra hora u otro título
ics-no-room = por encima del límite de { $most } recordatorios de este chat
ics-beyond-the-soonest = después de los { $most } más próximos
vcf-no-birthday = sin cumpleaños
vcf-no-name = sin nombre
vcf-bad-birthday = un cumpleaños que no puedo leer

vcf-birthday = Cumpleaños de { $name }
ics-alarm = { $when ->
    [before] { $length } antes
    [after] { $length } después
   *[then] al empezar
}
ics-no-events = Ese calendario no tiene eventos.
ics-nothing-to-import = En ese archivo no hay nada que importar.
ics-preview = { $count ->
    [one] 📅 Un evento para importar:
   *[other] 📅 { $count } eventos para importar:
}
ics-imported = { $count ->
    [0] No se importó nada.
    [one] 📅 Importé un recordatorio. Lo verás en /list.
   *[other] 📅 Importé { $count } recordatorios. Los verás en /list.
}
ics-more = …y { $count } más.
ics-left-out = Quedan fuera:
ics-left-out-for = • { $reason } ({ $count }): { $titles }
ics-between-titles = ;{ " " }
ics-untitled = sin título
ics-zone-question = Algunos de esos eventos duran todo el día o no tienen zona horaria. ¿Cuál es la tuya? Dime una ciudad, como Madrid o Bogotá, o comparte tu ubicación, y lo leo de nuevo.
ics-button-import = Importar
ics-preview-gone = Esa vista previa ya se usó o venció. Envía otra vez el archivo o la dirección.
ics-preview-not-yours = Solo puede importarlo quien lo envió o un administrador del grupo.

ics-exported = { $count ->
    [one] El único recordatorio pendiente de este chat. Abre el archivo con una app de calendario, o envíamelo en otro chat.
   *[other] Los { $count } recordatorios pendientes de este chat. Abre el archivo con una app de calendario, o envíamelo en otro chat.
}
ics-all-paused = Aquí todos los recordatorios están en pausa, así que no hay nada que exportar.
ics-exported-some = Los { $count } recordatorios más próximos de este chat. Es lo máximo que pongo en un archivo.

ics-listed-until = Se repite { $rule }. Última fecha incluida: { $last }.

calendar-usage = Envía /calendar con la dirección de un calendario. En Google Calendar es la «Dirección secreta en formato iCal»; en Outlook e iCloud, el enlace de un calendario publicado.
calendar-none = Este chat no sigue ningún calendario.
calendar-delete-address = Con esa dirección, cualquiera aquí puede leer el calendario, y no pude borrar el mensaje. Bórralo, por favor.
calendar-admins-only = En un grupo, solo un administrador puede añadir, cambiar o quitar un calendario.
calendar-already = Este chat ya sigue ese calendario. Los verás en /calendar.
calendar-too-many = Un chat puede seguir { $most } calendarios. Quita uno antes con /calendar.
calendar-own-feed = Esa es la dirección de este mismo chat. Úsala en tu app de calendario.
calendar-not-one = En esa dirección hay una página que no es un calendario, quizá un inicio de sesión. Usa la dirección secreta o publicada, que suele terminar en .ics.
calendar-wrong-encoding = El calendario de esa dirección no es UTF-8 y su servidor no indica la codificación real. Pide a quien lo publica que lo corrija, o descárgalo, guárdalo como UTF-8 y envíame el archivo.
calendar-cut-short = El calendario de esa dirección se cortó antes del final.
calendar-only-address = De ese mensaje solo leí la dirección del calendario, porque es secreta. Si pedías algo más, envíalo aparte.
calendar-gone = Este chat ya no sigue ese calendario.
calendar-preview = { $count ->
    [0] 📅 { $name } no tiene eventos en los próximos { $days } días.
    [one] 📅 { $name } tiene un evento en los próximos { $days } días:
   *[other] 📅 { $name } tiene { $count } eventos en los próximos { $days } días:
}
calendar-preview-end = Toca Importar para suscribirte. Estaré al tanto de los eventos nuevos, movidos y cancelados.
calendar-button-warned = Suscribirme, con aviso { $lead }
calendar-button-warning = Aviso
calendar-button-remove = Quitar
calendar-button-undo = Deshacer
calendar-subscribed = 📅 Te suscribiste a { $name }.
calendar-events = { $count ->
    [one] Un evento en los próximos { $days } días.
   *[other] { $count } eventos en los próximos { $days } días.
}
calendar-cut = Está muy lleno, así que guardo los { $most } eventos más próximos y añado otros según van pasando.
calendar-being-read = Lo estoy leyendo.
calendar-unread = ⚠️ No logro leerlo desde el { $since }.
calendar-kept-in-step = Lo leo cada { $every }. Sus eventos salen en /today y /week.
calendar-warning = Si un evento no tiene alarma, te aviso { $lead }.
calendar-list = 📅 Calendarios que sigue este chat:
calendar-removed = Quité { $name }, con sus próximos eventos.
calendar-failing = ⚠️ Llevo un día sin poder leer el calendario { $name }. { $cause } Sus eventos quedan como estaban, y sigo intentándolo. Para quitarlo, envía /calendar.

feed-here = Suscríbete a esta dirección en Google Calendar, Calendario de Apple u Outlook, y verás allí los recordatorios de este chat:
feed-how = Cualquiera que la tenga puede leerlos. /feed off la desactiva.
feed-usage = /feed te da una dirección para tu app de calendario, y /feed off la desactiva.
feed-not-anonymously = La dirección la envío en privado, así que pídela en tu nombre y no en el del grupo.
feed-sent-privately = La dirección es secreta, así que te la envié en privado. Si no te llegó, abre un chat conmigo, toca Iniciar y pídela aquí de nuevo.
feed-admins-only = En un grupo, solo un administrador puede activar o desactivar la dirección del calendario.
feed-no-address = Este bot no tiene dirección pública, así que no puede publicar un calendario. Quien lo administra puede configurar FEED_URL. /export te da un archivo.
feed-revoked = Esa dirección ya no funciona. /feed crea una nueva.
feed-was-off = Este chat no tiene un calendario publicado.
