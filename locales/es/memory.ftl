menu-profile = Ver y corregir lo que sé de ti
menu-forget = Borrar todos tus datos

profile-title = Lo que sé de ti en este chat:
profile-title-in-group = Lo que sé de { $name } en este grupo:
profile-empty = Aún no sé nada de ti en este chat.
profile-invitation = Dime qué debo tener en cuenta, como «no como carne».
profile-zone = Zona horaria: { $zone } (se cambia con /timezone)
profile-stated = { $name }: { $value } (confirmado por ti)
profile-promoted = { $name }: { $value } (confirmado: salió varias veces)
profile-guessed = { $name }: { $value } (suposición mía)
profile-address = Cómo llamarte: { $value }
profile-intent = Para comentarte: { $value }
profile-event = { $day }: { $value }
profile-footer = Para corregir algo, solo dímelo. /forget lo borra todo.
profile-footer-no-model = /forget lo borra todo.
profile-button-confirm = Confirmar { $n }
profile-button-forget = Olvidar { $n }
profile-confirmed = Confirmado.
profile-forgotten = Olvidado.
profile-changed = Eso ya cambió. Esto es lo que sé ahora.
profile-zone-forgotten = Olvidé tu zona horaria. Los recordatorios programados mantienen su hora.
profile-full = El perfil ya tiene { $most } datos. Antes hay que olvidar uno.
profile-key-unknown = No hay nada guardado como «{ $name }». Las claves son: { $known }.

forget-question =
    ¿Borro todo lo que tengo de ti, en todos los chats?

    Son tus recordatorios, tareas y automatizaciones, nuestras conversaciones, lo que recuerdo de ti y tu zona horaria. No se puede deshacer. Con /export puedes guardar antes los recordatorios de este chat.
forget-button-erase = Sí, borrar todo
forget-button-keep = No, conservarlo
forget-erased = Borrado. Ya no sé nada de ti, y no enviaré ninguno de tus recordatorios. Los mensajes de Telegram puedes borrarlos tú.
forget-kept = No borré nada.

intent-full = Ya hay { $most } asuntos pendientes de esta persona. Resuelve uno antes.
intent-unknown = En este chat no hay ningún asunto pendiente con ese id.

digest-unknown-speaker = Indica el user_id de quien lo dijo, uno de estos: { $known }.
digest-no-zone = La zona horaria nunca se supone. Solo la fija la persona.
