menu-people = Wer mich nutzen darf; einladen oder entfernen

people-private = Dieser Bot ist privat.
people-link-used = Dieser Bot ist privat, und der Link gilt nicht mehr.
people-asked = Ich habe den Besitzer gefragt und melde mich hier, wenn du hereingelassen wirst.
people-no-owner = Dieser Bot hat noch keinen Besitzer, den ich fragen könnte.
people-too-many-asking = Gerade fragen zu viele an. Versuch es morgen oder bitte den Besitzer um eine Einladung.
people-served-already = Du bist schon dabei.
people-you-are-in = Du bist dabei! Sag mir, woran ich dich erinnern soll und wann. /help zeigt Beispiele.
people-claimed = Ich gehöre jetzt dir. Zugang hast nur du und wen du hereinlässt: Mit /people lädst du jemanden ein.

people-person = { $name } ({ $id })
people-group = Gruppe { $name } ({ $id })
people-asks = { $who } möchte diesen Bot nutzen.
people-asks-for-group = { $who } möchte diesen Bot hier nutzen: { $group }.
people-let-in = Hereingelassen: { $who }
people-ignored = Ignoriert: { $who }
people-removed = Entfernt: { $who }
people-held = Diese haben keinen Zugang mehr. Ihre Erinnerungen und Jobs sind angehalten, bis sie wieder hereingelassen werden:

people-list = Zugang haben:
people-open = Zugang haben alle, die mir schreiben (OPEN_TO_EVERYONE). Sonst wären es:
people-owner = { $who }, Besitzer
people-by-settings = { $who }, in ALLOWED_IDS
people-in-private = Schick mir /people in einem privaten Chat.
people-served-by-settings = Dieser Zugang steht in den Einstellungen und lässt sich nur dort entfernen.
people-invitation =
    Schick diesen Link der Person, die du einladen möchtest. Er gilt einmal, { $days } Tage lang.

    { $link }
people-invite-on-telegram = Um jemanden einzuladen, schick mir /people auf Telegram.
people-own-link = Das ist deine eigene Einladung. Schick sie der Person, die du einladen möchtest.

people-button-ask = Zugang anfragen
people-button-let-in = Hereinlassen
people-button-ignore = Ignorieren
people-button-invite = Einladen
people-button-remove = Entfernen
people-button-undo = Rückgängig
people-button-more = Mehr ›
