language-name = Español
language-for-model = Spanish
language-which = ¿Qué idioma uso aquí?
language-set = Aquí hablaré en español.

bot-description =
    Dime con tus palabras qué te recuerdo y cuándo: «recuérdame mañana a las 8 llamar al dentista».

    También llevo repeticiones y listas de pendientes, y funciono en grupos.
bot-short-description = Recordatorios y listas de pendientes, con tus palabras.

typed-language = spanish, espanol, castellano
typed-off = desactivar, apagar, parar, quitar, nunca
typed-until = hasta, durante, por
typed-quit = salir
typed-anniversary = cumpleaños, cumpleanos, aniversario
typed-pronouns =
    yo, me, mi, mis, mí, mío, mía, míos, mías, conmigo, nos, nuestro, nuestra, nuestros, nuestras,
    tú, te, tu, tus, ti, tuyo, tuya, tuyos, tuyas, contigo

welcome =
    ¡Hola! Dime qué te recuerdo y cuándo:

    • recuérdame en 20 minutos sacar el pan
    • recuérdame cada lunes a las 9 enviar el informe

    En /today ves tu día; en /list, todo lo programado, y en /help, qué más sé hacer.
help =
    Dime qué y cuándo:
    • recuérdame mañana a las 8 llamar al dentista
    • recuérdame de lunes a viernes a las 9 tomar la pastilla

    O guárdalo sin fecha:
    • añade leche a la lista de compras

    Si cambias de idea, dímelo igual:
    • cambia el dentista a las 10
help-more =
    Avisos previos, saltos y pausas:
    • mi vuelo es el viernes a las 18:40, avísame 3 horas antes
    • salta la pastilla mañana
    • pausa todo hasta el lunes

    Cuando llegue un recordatorio, toca un botón o respóndelo:
    • 10 minutos más
    • hecho

    Mira lo que viene:
    • ¿qué tengo mañana?

    Envía una foto, un archivo o un enlace, y te lo devuelvo cuando me digas.
button-more-help = Más
help-in-group =
    Dime a quién, qué y cuándo:
    • /remind@{ $bot } el viernes a las 17:00 publicar la versión
    • /remind@{ $bot } @ana @luis cada lunes a las 10 enviar las novedades

    Para cambiar uno, responde a su tarjeta:
    • mejor a las 11
    • cancélalo

    Pueden cambiarlo quien lo creó y los administradores. Cada destinatario lo marca como hecho por su cuenta.
joined-hearing-mentions =
    ¡Hola! Mencióname para crear un recordatorio: @{ $bot } recuérdanos el viernes a las 17:00 publicar la versión.
    También sirve /remind@{ $bot }. No guardo nada más de lo que se dice aquí.
joined-in-privacy-mode =
    ¡Hola! Crea un recordatorio así: /remind@{ $bot } el viernes a las 17:00 publicar la versión.
    Solo veo mis comandos y las respuestas a mis mensajes.
claimed = Este bot ya es tuyo. Vuelve a la terminal para terminar de configurarlo.
remind-what = ¿Qué te recuerdo, y cuándo?
ids = Tu id es { $user }.
ids-in-group = Tu id es { $user }. El de este chat es { $chat }.

menu-start = Saludar
menu-help = Qué sé hacer
menu-remind = Crear un recordatorio
menu-language = Cambiar el idioma
menu-id = Ver tu id y el de este chat

heard = 🎙 «{ $text }»
more-cards = …y { $count } más. Están todos en /list.
partly-done = ⚠️ Una parte quedó sin hacer. { $cause }
model-stopped-midway = Hice una parte, pero no pude terminar mi respuesta. Si falta algo, pídemelo de nuevo.
message-too-long = Es demasiado largo para mí. Leo hasta { $most } caracteres.
too-many-messages = Vas muy rápido para mí, así que omití este mensaje. Espera un minuto y envíalo de nuevo.
owners-only = Eso solo puede hacerlo el propietario del bot.
command-unknown = No conozco ese comando. Los míos están en /help.
unsupported = Eso no puedo guardarlo. Acepto texto, fotos, archivos, notas de voz, contactos y una ubicación para tu zona horaria.
something-broke = Algo falló por mi parte. En /list ves lo programado.
button-stale = Ese botón ya no funciona.
button-not-yours = Ese botón es para otra persona.
file-too-large = Ese archivo es demasiado grande. Acepto hasta { $kilobytes } KB.
file-unavailable = No pude descargar ese archivo de Telegram. Envíalo de nuevo, por favor.
delivery-failed =
    ⚠️ No pude entregar esto ({ $reason }):

    { $text }

set-aside-job = ⚠️ Lo que guardé de «{ $content }» está dañado, así que no llegará. Prográmalo de nuevo, por favor.
set-aside-mail = ⚠️ Un mensaje para ti se dañó antes de que pudiera enviarlo. En /today ves lo que queda por hacer.
set-aside-update = ⚠️ Un mensaje tuyo se dañó antes de que pudiera responderlo. Envíalo de nuevo, por favor.
set-aside-record = ⚠️ Uno de mis registros de este chat estaba dañado, así que lo aparté. En /list ves lo programado.
set-aside-for-owners =
    ⚠️ No se pudieron leer estas filas de la base de datos. Estarán 30 días en la tabla set_aside, y ya avisé a sus chats:

    { $rows }

run-timed-out = Se agotó el tiempo.
run-interrupted = Se interrumpió por demasiados reinicios.
run-broke = { $error }

model-absent = No hay ningún modelo configurado (LLM_MODEL).
model-paused = El modelo sigue fallando, así que no lo usaré por un rato.
model-over-budget = Se agotó el presupuesto de hoy para el modelo.
model-declined = El modelo no quiso responder a eso, así que no hice nada más.
model-failed = El modelo no respondió ({ $cause }).
tool-unknown = Aquí no hay ninguna herramienta llamada «{ $name }». Las herramientas son: { $known }.
tool-bad-arguments = Los argumentos deben ser un objeto JSON válido para la herramienta. { $problems }
tool-too-many = Demasiadas llamadas a herramientas en un turno. Esta no se ejecutó.
tool-broke = La herramienta falló de forma inesperada.

terminal-welcome = duebot en tu terminal. Prueba «recuérdame en 10 segundos estirarme». Escribe 1 para usar el botón #1, y salir para terminar.
terminal-no-button = No hay un botón { $number }.
terminal-saved = Guardado como { $path }
