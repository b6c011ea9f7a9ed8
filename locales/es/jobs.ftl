job-bad-id = El id de una automatización tiene de 1 a 100 caracteres, en una línea.
job-bad-cron = «{ $text }» no es una expresión cron ({ $cause }). Para los lunes a las 08:00, escribe "0 8 * * 1".
job-no-zone = Este horario necesita una zona horaria. Ponle una a la automatización, o configura DEFAULT_TIMEZONE.
job-no-target = La automatización no tiene destino notify. Ponle uno (im, ha, log o silent), o configura defaults.notify en el Profile.
job-no-chat = El destino im necesita un id de chat: sceneId en un archivo o evento, --chat en la línea de comandos.
job-bad-chat = «{ $text }» no es un id de chat. Envía /id en el chat para ver su número.
job-bad-topic = topicId debe ser el número del tema.
job-bad-service = El destino ha necesita un servicio notify, como notify.mobile_app_phone.
job-no-home = El destino ha necesita HOME_ASSISTANT_URL y HOME_ASSISTANT_TOKEN.
job-foreign-platform = Su destino es un chat de { $platform }, y duebot solo funciona en Telegram.
job-bad-interval = La duración debe estar entre un segundo y diez años.
job-one-trigger = Indica solo uno: cron, every_seconds o at.
job-no-handler = Ningún paquete instalado registra un handler llamado { $name }. Instalados: { $known }.
job-no-agent = En los bindings del Profile no hay un agente llamado «{ $name }». Están: { $known }.
job-id-taken = Otra automatización tiene el id «{ $id }». Elige otro, o elimínala antes.
job-unknown = Ninguna automatización tiene el id «{ $id }».
job-is-routine = { $id } es una rutina y volvería en el próximo inicio. Quítala del Profile, o páusala.
job-time-passed = La hora de { $id } ya pasó. Aún puedes ejecutarla a mano.
job-ran-already = Era de una sola vez y ya se ejecutó.
job-backlog = Esta automatización ya tiene { $most } ejecuciones en espera.

event-source-not-allowed = El origen «{ $source }» no está en EVENTS_ALLOWED_SOURCES.
event-too-many = Este origen superó su límite de { $most } por minuto.
event-job-paused = La automatización «{ $id }» está en pausa.
event-nothing-to-run = El evento no tiene action ni jobId, y ninguna automatización espera ese origen y tipo.

job-owner-gone = Quien la creó ya no es propietario.
job-no-answer = La respuesta del modelo estaba vacía.
job-run-dropped = La automatización se pausó o se eliminó.
job-check-failed = No se pudo comprobar todo ({ $tools }): { $error }
job-handler-stuck = El handler { $name } sigue ocupado con una llamada anterior.
job-handler-no-text = El handler { $name } debe devolver texto, no { $kind }.
job-skipped = ⏭ Omití «{ $title }». Era para el { $due }, y con { $late } de retraso ya es tarde para ejecutarla.
job-failed =
    ⚠️ Falló la automatización «{ $title }»: { $error }
    Mira su estado en /jobs.
job-failed-event = ⚠️ Falló «{ $title }», iniciada por un evento: { $error }
job-tool-failed = ⚠️ Falló un paso ({ $tools }): { $error }

menu-jobs = Automatizaciones programadas
job-added = 🗓 Automatización programada
job-once = Una vez, { $time }
job-every = Cada { $length }
job-on-cron = { $schedule } ({ $zone })
job-on-event = Con el evento { $event }
job-from-event = Una vez, por el evento { $event }
job-elsewhere = Una automatización ajena a este chat
job-state-next = Próxima: { $time }
job-state-next-in-zone = Próxima: { $time } ({ $zone })
job-state-paused = ⏸ En pausa
job-state-parked = ⏸ Espera a que su chat vuelva a admitir al bot
job-state-held = retenida, porque quien la creó ya no tiene acceso
job-state-asking = 🔐 Espera la aprobación de un propietario
job-not-run-late = Omitida: era tarde para ejecutarla.
job-not-run-blocked = Omitida: el bot no puede escribir en su chat.
job-not-run-denied = Omitida: un propietario la rechazó.
job-not-run-expired = Omitida: nadie la aprobó a tiempo.
job-last-ok = ✓ Ejecutada: { $time }
job-last-error = ⚠️ Tuvo un problema: { $time }
job-last-dead = ✗ Falló: { $time }
job-to-ha = Los resultados van a Home Assistant
job-to-log = Los resultados van al registro
job-to-silent = Los resultados no se envían
job-did-pause = La automatización { $id } está en pausa.
job-did-resume = La automatización { $id } está activa.
job-did-run = La automatización { $id } está en cola.
job-did-remove = La automatización { $id } se eliminó.
jobs-title = 🗓 Automatizaciones
jobs-empty = Aún no hay automatizaciones. Pide una, como «de lunes a viernes a las 8, resume mi día».
jobs-footer = Para eliminar una: /jobs remove ID
jobs-usage = Envía /jobs para ver la lista, o /jobs y un id para ver sus últimas ejecuciones. Para cambiar una, añade pause, resume, run o remove y su id, como /jobs pause resumen.
jobs-button-run = Ejecutar { $n }
jobs-button-pause = Pausar { $n }
jobs-button-resume = Reanudar { $n }
jobs-button-history = Historial { $n }
jobs-last-runs = Últimas ejecuciones
jobs-empty-no-model = Aún no hay automatizaciones. Para vigilar una página, ejecuta esto donde estoy instalado: duebot cron add --watch URL --every 3600 --chat CHAT_ID
job-edited = 🗓 Automatización modificada
job-watches = Vigila { $url }
job-agent = Agente: { $name }
job-last-quiet = ✓ Ejecutada: { $time }, sin novedades
job-page-changed = 👀 La página cambió:

job-no-prompt = Una automatización necesita un prompt, una página que vigilar o un handler.
job-handler-alone = Un handler no lleva agente ni vigila páginas.
job-watch-once = Vigilar es comparar cada visita con la anterior, así que el horario tiene que repetirse.
job-edit-routine = { $id } es una rutina. Cámbiala en el Profile y reinicia.
job-is-event = { $id } fue la única ejecución de un evento. No se puede cambiar ni repetir.

cron-as-written = Cron { $expression }
cron-days-at = { $days } a las { $times }
cron-days-repeating = { $days }, { $times }
cron-within = { $every } de { $first } a { $last }
cron-every-day = todos los días
cron-list = { $others } y { $last }
cron-monthly = { $days } del mes
cron-in-months = { $days } en { $months }
cron-date = { $day ->
    [0] el último día
   *[other] el { $day }
}
cron-nth = el { $nth ->
    [0] último
    [1] primer
    [2] segundo
    [3] tercer
    [4] cuarto
   *[5] quinto
} { $day }
