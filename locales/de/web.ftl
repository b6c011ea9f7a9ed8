## Why an address couldn't be fetched. None repeats the address, which may be a secret.

web-bad-address = Das ist keine Webadresse. Sie muss mit http:// oder https:// beginnen.
web-not-public = Die Adresse liegt nicht im öffentlichen Internet. Wer den Bot betreibt, kann ihren Host in WEB_PRIVATE_HOSTS erlauben.
web-unreachable = Die Website war nicht erreichbar.
web-certificate = Das Zertifikat der Website ließ sich nicht prüfen.
web-slow = Die Website hat nicht innerhalb von { $seconds } Sekunden vollständig geantwortet.
web-status = Die Website hat mit Fehler { $status } geantwortet.
web-redirects = Die Website hat mehr als { $most }-mal weitergeleitet.
web-too-large = Der Inhalt unter der Adresse ist größer als { $megabytes } MB.
web-cut-off = Die Antwort der Website war unvollständig oder beschädigt.

## Outside text gives no orders

tool-not-asked-for = Es wurde nichts geändert: Der Wunsch könnte von einer Webseite oder aus einer weitergeleiteten Nachricht stammen. Wenn du es möchtest, schreib es mir in einer eigenen Nachricht.
web-not-given = Abrufen lässt sich nur eine Adresse, die eine Person, der Job oder ein Ergebnis genannt hat, und zwar genau so. Frag nach der Adresse.
web-not-text = Das ist kein Text. Lesen lassen sich nur Webseiten, Feeds, JSON und reiner Text.
web-wrong-encoding = Die Seite ist nicht in UTF-8 und nennt ihre tatsächliche Kodierung nicht. Probier eine andere Seite oder kopiere ihren Text in den Chat.
web-no-text = Die Seite enthält keinen Text. Vielleicht braucht sie einen Browser, der ihre Skripte ausführt.
web-unreadable = Die Seite ist zu komplex zum Lesen.
tool-read-enough = Dieser Lauf hat so viel gelesen, wie er darf. Antworte mit dem, was du hast.
