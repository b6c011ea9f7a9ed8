approval-needed = 🔐 Hace falta aprobación
approval-terms =
    No se hará nada si un propietario no lo aprueba en { $minutes ->
        [one] un minuto
       *[other] { $minutes } minutos
    }.
approval-button-approve = Aprobar
approval-button-deny = Rechazar

approval-approved = ✅ Aprobado por { $name }
approval-denied = 🚫 Rechazado por { $name }, así que no se ejecutó
approval-expired = ⌛ No se aprobó a tiempo, así que no se ejecutó
approval-withdrawn = 🚫 La solicitud se canceló, así que no se ejecutó
approval-an-owner = un propietario

approval-toast-approved = Aprobado.
approval-toast-denied = Rechazado.
approval-toast-expired = Demasiado tarde: esta solicitud venció.
approval-toast-withdrawn = Esta solicitud se canceló.
approval-toast-closed = Esta solicitud ya está cerrada.
approval-owners-only = Solo el propietario del bot puede aprobar o rechazar esto.
approval-no-owner = Esto necesita la aprobación de un propietario, pero el bot no tiene ninguno. Configura OWNER_IDS.

approval-already-answered = Esta solicitud ya se hizo y está cerrada ({ $outcome }). No se pidió ni se hizo nada más.
approval-asked-by-person = Lo pide { $name }.
approval-asked-by-job = Lo pide una automatización o un evento, no una persona.
approval-owner-asked = 🔐 Eso necesita la aprobación del propietario, y ya se la pedí. Aún no se ha hecho nada.
approval-after-outside-text = ⚠️ Se pidió después de leer un texto externo, que pudo haberlo dictado.

approved-call-not-run =
    ⚠️ { $call }
    Esto no se ejecutó. { $reason }
approved-call-unsure =
    ⚠️ { $call }
    { $reason }
approved-call-too-late = Estuve sin conexión después de la aprobación y ya es tarde. Pídelo de nuevo si aún lo quieres.
approved-call-interrupted = Hubo una interrupción y no sé el resultado. No lo intentaré otra vez: comprueba si se ejecutó.
