menu-app = Verlo todo en una página

page-invitation = Tus recordatorios, tu calendario y tus listas, en una sola página.
page-open = Abrir
page-open-in-browser = Enlace para el navegador
page-menu-button = Recordatorios
page-link = Este enlace abre tu página. Sirve una sola vez, durante { $minutes } minutos. No lo compartas.
page-sent-privately = Te lo envié en privado. Si no te llegó, abre @{ $bot }, toca Iniciar y envía /app allí.
page-not-anonymously = La página es personal, así que envía /app en tu propio nombre.
page-no-address = La página necesita una dirección. Quien administra este bot puede configurar PUBLIC_URL o FEED_URL, y PORT.
page-signed-out = No has iniciado sesión. Envía /app al bot para abrir la página de nuevo. Cada enlace sirve una sola vez.
page-not-a-member = No pude confirmar que estés en ese grupo.
page-not-found = Aquí no hay nada
page-other-site = Eso vino de otro sitio, así que no se hizo nada.
page-too-large = Es demasiado texto para enviarlo de una vez.
page-too-fast = Demasiadas solicitudes. Inténtalo de nuevo en un minuto.
page-unavailable = El bot no puede acceder a su base de datos. Inténtalo de nuevo en un momento.
page-offline = No se pudo enviar. Lo que escribiste sigue aquí; inténtalo de nuevo en un momento.

page-today = Hoy
page-calendar = Calendario
page-lists = Listas
page-history = Historial
page-search = Buscar
page-settings = Ajustes
page-screens = Secciones
page-switch-chat = Cambiar de chat
page-own-chat = Solo yo
page-group = Grupo { $id }
page-close = Cerrar
page-day = Día
page-week = Semana
page-month = Mes
page-earlier = Anterior
page-later = Siguiente
page-format-day = EEEE, d 'de' MMMM
page-format-year = y

page-reminder = Recordatorio
page-routine = Rutina
page-subscribed = Calendario suscrito
page-tick = Marcar «{ $title }» como hecho
page-untick = Desmarcar «{ $title }»
page-ticked = Hechos
page-pick-time = Otra hora…
page-see-all = Ver todo el día
page-paused = En pausa
page-past = Terminados
page-ended = terminado
page-nothing-coming = No hay nada previsto.
page-first-step = Aún no hay nada. Escribe arriba tu primer recordatorio, como «llamar a mamá mañana a las 18:00».
page-nothing-yet = No hay nada pendiente. Añade un recordatorio en Hoy.
page-no-lists = Una lista guarda cosas sin fecha, como las compras. Crea una abajo.
page-no-history = Crea un recordatorio que se repita, y aquí verás qué días lo hiciste y cuáles no.

page-add = Añadir
page-add-sentence = Un recordatorio nuevo, con tus palabras
page-add-example = Dentista el viernes a las 15:00
page-reading = { $count ->
    [one] ¿Es correcto?
   *[other] ¿Cuál querías decir?
}
page-no-time = No encontré ninguna hora. Añade una, o guárdalo sin fecha.
page-no-zone = Indica antes tu zona horaria en Ajustes, para que las horas sean correctas.
page-use-form = Usar el formulario
page-new = Nuevo recordatorio
page-new-list = Nueva lista
page-list-name = Nombre de la lista
page-items = Cosas, una por línea
page-add-to = Añadir a { $name }

page-mark-done = Marcar como hecho
page-put-back = Desmarcar
page-edit = Editar
page-remove = Quitar
page-cancel-reminder = Cancelar recordatorio
page-skip = Saltar esta vez
page-move = Mover
page-move-to = Mover a
page-move-one = Mover solo esta vez a
page-next-dates = Próximas fechas
page-from = Desde
page-to = hasta
page-back-on = Se reanuda el
page-pause-hint = Si dejas ambos en blanco, se pausa desde ahora hasta que lo reanudes.

page-what = Qué
page-date = Fecha
page-time = Hora
page-zone = Zona horaria
page-zone-example = Madrid
page-repeat = Repetir
page-never = Nunca
page-repeat-MINUTELY = Por minutos
page-repeat-HOURLY = Cada hora
page-repeat-DAILY = Cada día
page-repeat-WEEKLY = Cada semana
page-repeat-MONTHLY = Cada mes
page-repeat-YEARLY = Cada año
page-repeat-dates = En fechas concretas
page-repeat-rule = Con una regla escrita
page-every = Cada
page-unit = Unidad
page-unit-MINUTELY = minuto(s)
page-unit-HOURLY = hora(s)
page-unit-DAILY = día(s)
page-unit-WEEKLY = semana(s)
page-unit-MONTHLY = mes(es)
page-unit-YEARLY = año(s)
page-daily-from = Solo desde
page-weekdays = Estos días de la semana
page-month-days = Estos días del mes
page-month-end = Último día
page-nth = Cuál de esos días
page-nth-choice = { $nth ->
    [0] Todos
    [1] El primero
    [2] El segundo
    [3] El tercero
    [4] El cuarto
    [5] El quinto
   *[other] El último
}
page-more-times = También a las
page-more-dates = Y luego el
page-rule = Regla
page-rule-hint = Una RRULE, como FREQ=MONTHLY;BYDAY=MO,FR;BYSETPOS=-1.
page-last-day = Termina el
page-count = Veces que faltan
page-course = Días con y sin aviso, o etapas
page-step-days = Días
page-step-kind = Tipo
page-step-on = Con aviso
page-step-off = Descanso
page-step-label = Texto
page-first-day = Primer día
page-rounds = Ciclos
page-course-hint = Por ejemplo, 21 días con aviso y 7 de descanso, o 3 días de «40 mg» y 7 de «30 mg». Si dejas los ciclos en blanco, se repite sin fin.
page-season-from = Cada año, solo desde
page-more-choices = Más opciones
page-after-done = Contar desde que se hizo
page-months = Solo en estos meses
page-calendar-usual = Normal
page-calendar-lunar = Lunar chino
page-calendar-workdays = Días laborables de China
page-own-dates = Esto vino de un calendario, con fechas o una alarma propias. Se perderán si cambias la repetición.
page-warnings = Avisarme
page-other-warning = Y este tiempo antes
page-nagging = Insistir hasta que esté hecho
page-nag-every = Cada { $length }
page-whom = Para quién
page-everyone = Para todo el grupo
page-turns = Por turnos
page-their-clock = Si es para otra persona, vale su hora local, salvo que cambies la zona.
page-tell = Si queda sin hacer, avisar a
page-tell-after = Después de estos minutos
page-nobody = Nadie
page-show-dates = Ver las fechas
page-save = Guardar
page-discard = Volver

page-changed = Eso cambió mientras tanto, así que no se hizo nada. Así está ahora.
page-meanwhile = Ahora está así. Guarda de nuevo para aplicar tus cambios encima.
page-settings-changed = Eso se cambió mientras tanto en el chat. Guarda de nuevo para sobrescribirlo.
page-needs-time = Ponle fecha y hora.
page-unreadable = Ahí no puedo usar «{ $text }».
page-quiet-needs-both = Las horas de silencio necesitan un inicio y un fin.

page-streak = Racha: { $count }
page-since = Desde el { $day }
page-days-counted = Hechos: { $done } · sin hacer: { $missed }
page-state-done = hecho
page-state-partly = en parte
page-state-missed = sin hacer
page-state-dismissed = saltado
page-state-open = pendiente

page-time-there = Hora local: { $time }. Puedes escribir una ciudad.
page-hours = Tus horas
page-morning = Por la mañana
page-evening = Por la noche
page-quiet-from = Silencio desde
page-quiet-until = Silencio hasta
page-quiet-hint = En las horas de silencio no insisto, y omito lo que se repite con menos de cuatro horas de intervalo.
page-no-quiet = Sin horas de silencio
page-language = Idioma
page-sign-out = Cerrar todas las sesiones
