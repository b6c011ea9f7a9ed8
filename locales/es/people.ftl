menu-people = Quién puede usarme; invitar o quitar a alguien

people-private = Este bot es privado.
people-link-used = Este bot es privado, y ese enlace ya no funciona.
people-asked = Se lo pedí al propietario. Te escribiré aquí si te da acceso.
people-no-owner = Este bot aún no tiene un propietario a quien preguntar.
people-too-many-asking = Ahora hay demasiadas solicitudes. Inténtalo mañana, o pide una invitación al propietario.
people-served-already = Ya tienes acceso.
people-you-are-in = ¡Ya tienes acceso! Dime qué te recuerdo y cuándo. En /help hay ejemplos.
people-claimed = Este bot ya es tuyo. Solo te atiendo a ti y a quienes des acceso: invita a alguien con /people.

people-person = { $name } ({ $id })
people-group = el grupo { $name } ({ $id })
people-asks = { $who } pide usar este bot.
people-asks-for-group = { $who } pide usar este bot en { $group }.
people-let-in = Acceso concedido: { $who }
people-ignored = Solicitud ignorada: { $who }
people-removed = Acceso retirado: { $who }
people-held = Estos ya no tienen acceso. Sus recordatorios y automatizaciones quedan retenidos hasta que lo recuperen:

people-list = Tienen acceso:
people-open = Atiendo a cualquiera que escriba (OPEN_TO_EVERYONE). Sin eso, tendrían acceso:
people-owner = { $who }, propietario
people-by-settings = { $who }, en ALLOWED_IDS
people-in-private = Envíame /people en un chat privado.
people-served-by-settings = Su acceso viene de la configuración, así que solo se puede quitar allí.
people-invitation =
    Envía este enlace a la persona que invitas. Sirve una sola vez, durante { $days } días.

    { $link }
people-invite-on-telegram = Para invitar a alguien, envíame /people en Telegram.
people-own-link = Esa invitación es tuya. Envíasela a la persona que invitas.

people-button-ask = Pedir acceso
people-button-let-in = Dar acceso
people-button-ignore = Ignorar
people-button-invite = Invitar
people-button-remove = Quitar
people-button-undo = Deshacer
people-button-more = Más ›
