approval-needed = 🔐 Freigabe nötig
approval-terms =
    Es passiert nur etwas, wenn ein Besitzer es innerhalb { $minutes ->
        [one] einer Minute
       *[other] von { $minutes } Minuten
    } freigibt.
approval-button-approve = Freigeben
approval-button-deny = Ablehnen

approval-approved = ✅ Freigegeben von { $name }
approval-denied = 🚫 Abgelehnt von { $name }, daher nicht ausgeführt
approval-expired = ⌛ Nicht rechtzeitig freigegeben, daher nicht ausgeführt
approval-withdrawn = 🚫 Die Anfrage wurde zurückgezogen, daher nicht ausgeführt
approval-an-owner = einem Besitzer

approval-toast-approved = Freigegeben.
approval-toast-denied = Abgelehnt.
approval-toast-expired = Zu spät: Diese Anfrage ist abgelaufen.
approval-toast-withdrawn = Diese Anfrage wurde zurückgezogen.
approval-toast-closed = Diese Anfrage ist schon abgeschlossen.
approval-owners-only = Das kann nur der Besitzer des Bots freigeben oder ablehnen.
approval-no-owner = Das muss ein Besitzer freigeben, aber der Bot hat keinen. Setze OWNER_IDS.

approval-already-answered = Diese Anfrage gab es schon, und sie ist abgeschlossen ({ $outcome }). Es wurde nichts weiter angefragt oder getan.
approval-asked-by-person = Angefragt von { $name }.
approval-asked-by-job = Angefragt von einem Hintergrundjob oder einem Ereignis, nicht von einer Person.
approval-owner-asked = 🔐 Das muss der Besitzer freigeben, ich habe nachgefragt. Noch ist nichts passiert.
approval-after-outside-text = ⚠️ Angefragt nach dem Lesen eines fremden Textes, der das vorgegeben haben könnte.

## After an approval

approved-call-not-run =
    ⚠️ { $call }
    Das wurde nicht ausgeführt. { $reason }
approved-call-unsure =
    ⚠️ { $call }
    { $reason }
approved-call-too-late = Nach der Freigabe war ich offline, und jetzt ist es zu spät. Frag noch einmal, wenn du es noch möchtest.
approved-call-interrupted = Ich wurde unterbrochen und kenne das Ergebnis nicht. Ich versuche es nicht erneut: Bitte prüfe, ob es ausgeführt wurde.
