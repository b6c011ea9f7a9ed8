menu-share = Recordarle algo a alguien en su propio chat

share-link =
    Envía este enlace a la persona a quien quieres mandar recordatorios. Le preguntaré si acepta. Sirve una sola vez, durante { $days } días.

    { $link }
share-own-link = Ese enlace es tuyo. Envíaselo a la persona a quien quieres mandar recordatorios.
share-consent =
    { $name } quiere crear recordatorios para ti. Te llegarían a este chat.

    Vería los recordatorios que te ponga, si hiciste cada uno y cuándo, tu nombre y tu zona horaria. No vería tus propios recordatorios ni nada de lo que escribas aquí.

    Cualquiera de los dos podría pedirme también que avise al otro si algo queda sin hacer. Puedes detener cualquier recordatorio, o terminar el vínculo con /share.
share-declined = No se compartió nada.
share-used = Ese enlace ya no funciona. Pide uno nuevo.
share-too-many = Uno de los dos ya tiene { $most } vínculos, que es el límite. Con /share se termina uno.
share-linked = { $name } ya puede crear recordatorios para ti aquí. Cuando llegue uno, toca Hecho o escribe «hecho». Con /share terminas el vínculo.
share-you-wait = Este bot es privado, así que antes le pedí a su propietario que te dé acceso.
share-no-zone = Para que lleguen a tu hora, dime dónde estás, como «estoy en Madrid».
share-accepted = { $name } aceptó tu enlace.
share-waits = Falta que el propietario del bot le dé acceso.
share-name = ¿Cómo llamas a esta persona? Responde con un nombre, como Papá.
share-sending = Puedes mandar recordatorios a { $name }.
share-receiving = { $name } puede mandarte recordatorios.
share-end-question = ¿Termino el vínculo con { $name }? Sus recordatorios se cancelarán y se lo diré. No se puede deshacer.
button-accept = Aceptar
button-decline = No, gracias
button-share = Crear un enlace para enviarle
button-rename = Cambiar nombre
button-they-did = ✓ { $name } ya lo hizo
button-end-link = Desvincular: { $name }

link-named = Entendido. Ya puedes decir: recuérdale a { $name } todos los días a las 20:00 salir a caminar
link-name-too-long = Un nombre puede tener hasta { $most } caracteres.
link-name-taken = Ya llamas { $name } a otra persona. Elige otro nombre.
link-when = ¿Cuándo se lo recuerdo a { $name }?
link-from = de { $name }
link-is-it-done = ¿Ya hiciste «{ $content }»?
card-sent-to = 👤 para { $name }, en su propio chat
link-both-clocks = { $theirs }, para ti { $own }
link-was-done = ✅ Última vez: { $when }
link-was-not-done = ⬜ Sin hacer: { $when }
link-none = No tienes un vínculo con { $name }. /share crea un enlace para enviarle.
link-offer = Solo puedo escribirle a { $name } cuando acepte un enlace tuyo. ¿Te lo recuerdo a ti?
link-offer-untold = Solo puedo avisar a { $name } cuando acepte un enlace tuyo. ¿Lo programo sin eso?
link-unnamed = Si te refieres a { $name }, usa ese nombre, o ponle otro con «Cambiar nombre» en /share.
link-offer-for-model = No se programó: no hay vínculo con esa persona. Quien escribe recibe botones para recordárselo a sí mismo o crear un enlace. No repitas la llamada.
link-gone = Ese vínculo terminó.
link-in-private = Envíame /share en un chat privado de Telegram.
link-one-at-a-time = Crea un recordatorio para cada persona.
link-full = No lo programé: { $name } ya tiene { $most } recordatorios tuyos pendientes, que es el límite.
link-not-let-in = No lo programé: el propietario del bot no le ha dado acceso a { $name }.
link-removed = ⚠️ El propietario del bot le quitó el acceso a { $name }, así que los recordatorios que le pusiste quedan retenidos.
link-let-in = { $name } ya tiene acceso, así que puedes mandarle recordatorios.
link-zone-unknown = No sé la zona horaria de { $name }, así que uso la tuya. Puede enviarme /timezone.
link-zone-set = La zona horaria de { $name } es { $zone } (hora local: { $time }). Tus repeticiones ya siguen esa hora. Los recordatorios únicos no se movieron: /list muestra cuándo llegan.
link-zone-given = { $name } cambió tu zona horaria a { $zone }. Puedes cambiarla con /timezone.
link-zone-theirs = { $name } ya tiene otra zona horaria, y solo esa persona puede cambiarla, con /timezone.
proposed-set_link_zone = Cambiar la zona horaria de { $name } a { $zone }
link-only-sender = Ese solo puede cambiarlo { $name }. Tú puedes posponerlo o detenerlo.
link-only-recipient = Solo { $name } puede posponerlo. Tú puedes marcarlo, cambiarlo o crear otro.
link-cannot-move = Un recordatorio no puede pasar al chat de otra persona. Cancélalo y crea uno nuevo.
link-stopped = ✖️ { $name } detuvo tu recordatorio: { $content }
link-restarted = ↩️ { $name } reactivó tu recordatorio: { $content }
link-blocked = ⚠️ { $name } me bloqueó, así que no le llegan los recordatorios y no puedo decirte qué queda sin hacer.
link-unblocked = { $name } me desbloqueó, así que vuelven a llegarle tus recordatorios.
link-ended-sending = Terminó el vínculo con { $name }, y se cancelaron los recordatorios que le pusiste.
link-ended-receiving = El vínculo terminó. { $name } ya no puede mandarte recordatorios, y se lo dije.
link-ended-by-recipient = ⚠️ { $name } terminó el vínculo contigo. Se cancelaron los recordatorios que le pusiste, y ya no le aviso de lo que queda sin hacer.
link-ended-by-sender = { $name } terminó el vínculo contigo. Se cancelaron los recordatorios que te puso, y ya no le aviso de lo que queda sin hacer.
link-ended-by-someone = ⚠️ Alguien terminó su vínculo contigo, y sus recordatorios se cancelaron. En /share ves quién queda.

card-tells-you = 📣 Te avisaré si no está hecho en { $length }
card-tells = 📣 Avisaré a { $name } si no está hecho en { $length }
proposed-no_escalation = no avisar a nadie si queda sin hacer
escalation-not-done =
    ⚠️ { $name } no ha marcado esto como hecho: { $content }
    Era para: { $when }.
escalation-done =
    ✅ Al final, { $name } lo hizo: { $content }
    Cuándo: { $when }.
escalation-out-of-range = Puedo esperar desde un minuto hasta { $days } días antes de avisar.
escalation-only-sender = De un recordatorio en el chat de otra persona, solo puedo avisarte a ti.

card-rota = 👤 le toca a { $name }, luego { $rest }
card-last-turn = 👤 le toca a { $name }
card-for-everyone = 👤 para { $name }; basta con que alguien lo marque
rota-open = ⬜ Sin hacer: el turno de { $name } del { $when }
rota-turn = le toca a { $name }
delivery-your-turn = 🔄 Te toca. La próxima vez: { $name }
proposed-rota = 👤 por turnos: { $name }
proposed-swap = Intercambiar turnos de «{ $title }»: { $giver } ↔ { $taker }
proposed-hand_on = Ceder un turno de «{ $title }»: { $giver } → { $taker }
rota-passed = 🔄 Ahora le toca a { $name } el { $when }.
others-which = { $count ->
    [one] ¿Lo hago?
   *[other] ¿Cuál de estas opciones?
}
rota-none = Ese no va por turnos.
rota-no-turn = Ese turno no está previsto, así que no cambié nada.
rota-not-on-it = { $name } no está en los turnos de ese recordatorio.
rota-needs-more = Para ir por turnos hacen falta una repetición y dos o más personas mencionadas con @.
each-needs-names = No lo programé: aún no sé quién está en este grupo. Nombra a cada persona con @, y cada una marcará lo suyo.
card-away = 🧳 { $name } no está hasta el { $until }
delivery-away = 🧳 { $name } no está. ¿Puede hacerlo otra persona?
away = 🧳 { $name } no está, y vuelve a los recordatorios de este grupo el { $until }.
away-from = 🧳 { $name } no estará desde el { $start }, y vuelve a los recordatorios de este grupo el { $until }.
away-over = { $name } vuelve a los recordatorios de este grupo.
away-next-turn = • { $content }: le toca a { $name } el { $when }
away-until-when = Dime hasta cuándo dura la ausencia.
away-ends-too-soon = La ausencia debe terminar después de empezar, y en el futuro.
away-not-yours = Eso solo puede decirlo esa persona, alguien que comparta un recordatorio con ella o un administrador del grupo.
away-in-group = Dilo en el grupo. Aquí, /pause pausa tus propios recordatorios.
left = { $name } salió del grupo, así que ya no figura en: { $titles }
left-to-you = { $name } salió del grupo, así que te lo recordaré a ti: { $titles }
left-cancelled = { $name } salió del grupo, así que cancelé los recordatorios que tenía aquí: { $titles }
privately-set = 🔒 Te lo recordaré en nuestro chat privado. Allí está su tarjeta.
proposed-privately = 🔒 en tu chat privado
privately-only-own = No lo programé: desde un grupo, en privado solo puedo avisarte a ti.
privately-no-chat = No lo programé: aún no puedo escribirte en privado. Abre un chat conmigo, toca Iniciar y pídelo de nuevo.
privately-not-let-in = No lo programé: este bot es privado y por ahora solo te atiende en el grupo. Abre un chat conmigo, toca Iniciar y luego «{ people-button-ask }». Cuando te den acceso, pídelo de nuevo.
