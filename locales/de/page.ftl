menu-app = Alles auf einer Seite sehen

## Getting in

page-invitation = Deine Erinnerungen, dein Kalender und deine Listen auf einer Seite.
page-open = Öffnen
page-open-in-browser = Link für den Browser
page-menu-button = Erinnerungen
page-link = Dieser Link öffnet deine Seite. Er gilt einmal, { $minutes } Minuten lang. Gib ihn nicht weiter.
page-sent-privately = Ich habe ihn dir privat geschickt. Falls nichts ankam, öffne @{ $bot }, tippe auf „Starten“ und sende dort /app.
page-not-anonymously = Die Seite ist für eine Person. Sende /app also unter deinem eigenen Namen.
page-no-address = Die Seite braucht eine Adresse. Wer den Bot betreibt, kann PUBLIC_URL oder FEED_URL sowie PORT setzen.
page-signed-out = Du bist nicht angemeldet. Sende dem Bot /app, um die Seite wieder zu öffnen. Ein Link gilt nur einmal.
page-not-a-member = Ich konnte nicht bestätigen, dass du in dieser Gruppe bist.
page-not-found = Hier ist nichts
page-other-site = Das kam von einer anderen Website, daher ist nichts passiert.
page-too-large = Das ist zu viel Text auf einmal.
page-too-fast = Das waren zu viele Anfragen. Versuch es in einer Minute noch einmal.
page-unavailable = Der Bot erreicht seine Datenbank nicht. Versuch es gleich noch einmal.
page-offline = Das hat nicht geklappt. Deine Eingabe ist noch da, versuch es also gleich noch einmal.

## Screens. The first five are tabs on a phone: one short word each

page-today = Heute
page-calendar = Kalender
page-lists = Listen
page-history = Verlauf
page-search = Suche
page-settings = Einstellungen
page-screens = Ansichten
page-switch-chat = Chat wechseln
page-own-chat = Nur ich
page-group = Gruppe { $id }
page-close = Schließen
page-day = Tag
page-week = Woche
page-month = Monat
page-earlier = Früher
page-later = Später
# Date patterns for Babel.
page-format-day = EEEE, d. MMMM
page-format-year = y

## Rows

page-reminder = Erinnerung
page-routine = Routine
page-subscribed = Abonnierter Kalender
page-tick = „{ $title }“ abhaken
page-untick = „{ $title }“ wieder öffnen
page-ticked = Abgehakt
page-pick-time = Andere Zeit …
page-see-all = Ganzen Tag ansehen
page-paused = Pausiert
page-past = Vorbei
page-ended = beendet
page-nothing-coming = Es steht nichts an.
page-first-step = Hier ist noch nichts. Schreib oben deine erste Erinnerung, etwa „morgen um 18 Uhr Mama anrufen“.
page-nothing-yet = Es steht nichts an. Leg unter „Heute“ eine Erinnerung an.
page-no-lists = Eine Liste sammelt Dinge ohne Datum, etwa den Einkauf. Leg unten eine an.
page-no-history = Leg eine wiederkehrende Erinnerung an, dann siehst du hier jeden geschafften und verpassten Tag.

## Adding

page-add = Hinzufügen
page-add-sentence = Eine neue Erinnerung, in deinen Worten
page-add-example = Zahnarzt am Freitag um 15 Uhr
page-reading = { $count ->
    [one] Stimmt das so?
   *[other] Was meinst du?
}
page-no-time = Ich habe darin keine Zeit gefunden. Ergänze eine oder notiere es ohne Datum.
page-no-zone = Stell zuerst in den Einstellungen deine Zeitzone ein, damit die Zeiten stimmen.
page-use-form = Lieber ein Formular ausfüllen
page-new = Neue Erinnerung
page-new-list = Neue Liste
page-list-name = Name der Liste
page-items = Einträge, einer pro Zeile
page-add-to = Zu „{ $name }“ hinzufügen

## One reminder

page-mark-done = Abhaken
page-put-back = Wieder öffnen
page-edit = Bearbeiten
page-remove = Entfernen
page-cancel-reminder = Erinnerung löschen
page-skip = Diesmal auslassen
page-move = Verschieben
page-move-to = Verschieben auf
page-move-one = Nur dieses Mal verschieben auf
page-next-dates = Nächste Termine
page-from = Von
page-to = bis
page-back-on = Weiter am
page-pause-hint = Bleibt beides leer, beginnt die Pause sofort und dauert, bis du sie beendest.

## The form

page-what = Was
page-date = Datum
page-time = Uhrzeit
page-zone = Zeitzone
page-zone-example = Berlin
page-repeat = Wiederholen
page-never = Nie
page-repeat-MINUTELY = Minütlich
page-repeat-HOURLY = Stündlich
page-repeat-DAILY = Täglich
page-repeat-WEEKLY = Wöchentlich
page-repeat-MONTHLY = Monatlich
page-repeat-YEARLY = Jährlich
page-repeat-dates = An bestimmten Tagen
page-repeat-rule = Nach eigener Regel
# A number is typed between this and a unit, so the units must suit any number.
page-every = Abstand
page-unit = Einheit
page-unit-MINUTELY = Minute(n)
page-unit-HOURLY = Stunde(n)
page-unit-DAILY = Tag(e)
page-unit-WEEKLY = Woche(n)
page-unit-MONTHLY = Monat(e)
page-unit-YEARLY = Jahr(e)
page-daily-from = Nur von
page-weekdays = An diesen Wochentagen
page-month-days = An diesen Tagen des Monats
page-month-end = Letzter Tag
page-nth = Welcher dieser Wochentage
page-nth-choice = { $nth ->
    [0] Jeder
    [1] Der erste
    [2] Der zweite
    [3] Der dritte
    [4] Der vierte
    [5] Der fünfte
   *[other] Der letzte
}
page-more-times = Außerdem um
page-more-dates = Danach am
page-rule = Regel
page-rule-hint = Eine RRULE, etwa FREQ=MONTHLY;BYDAY=MO,FR;BYSETPOS=-1.
page-last-day = Endet am
page-count = Wie oft noch
page-course = Tage mit Pausen oder Schritte
page-step-days = Tage
page-step-kind = Art
page-step-on = Aktiv
page-step-off = Pause
page-step-label = Text
page-first-day = Erster Tag
page-rounds = Runden
page-course-hint = Etwa 21 Tage aktiv und 7 Tage Pause, oder 3 Tage „40 mg“ und 7 Tage „30 mg“. Ohne Rundenzahl geht es immer wieder von vorn los.
page-season-from = Jedes Jahr nur von
page-more-choices = Weitere Optionen
page-after-done = Ab dem Abhaken zählen
page-months = Nur in diesen Monaten
page-calendar-usual = Normal
page-calendar-lunar = Chinesischer Mondkalender
page-calendar-workdays = Chinas Arbeitstage
page-own-dates = Das stammt aus einem Kalender und hat eigene Termine oder einen eigenen Hinweis. Sie entfallen, wenn du die Wiederholung änderst.
page-warnings = Erinnere mich
page-other-warning = Und so lange vorher
page-nagging = Nachhaken, bis es abgehakt ist
page-nag-every = { $length } nachhaken
page-whom = Für wen
page-everyone = Für alle hier
page-turns = Sie wechseln sich ab
page-their-clock = Für andere gilt deren Ortszeit, außer du änderst die Zeitzone.
page-tell = Wenn es offen bleibt, Bescheid an
page-tell-after = Nach so vielen Minuten
page-nobody = Niemanden
page-show-dates = Termine anzeigen
page-save = Speichern
page-discard = Zurück

## Refusals

page-changed = Das wurde inzwischen geändert, daher ist nichts passiert. Hier ist der aktuelle Stand.
page-meanwhile = Es lautet jetzt wie folgt. Speichere noch einmal, um deine Änderungen darauf anzuwenden.
page-settings-changed = Das wurde inzwischen im Chat geändert. Speichere noch einmal, um es zu überschreiben.
page-needs-time = Gib Datum und Uhrzeit an.
page-unreadable = „{ $text }“ kann ich dort nicht verwenden.
page-quiet-needs-both = Die Ruhezeit braucht Anfang und Ende.

## Looking back

page-streak = { $count }-mal in Folge
page-since = Seit { $day }
page-days-counted = { $done } geschafft · { $missed } verpasst
page-state-done = geschafft
page-state-partly = teilweise
page-state-missed = verpasst
page-state-dismissed = übersprungen
page-state-open = offen

## Settings

page-time-there = Dort ist es { $time }. Du kannst eine Stadt eingeben.
page-hours = Deine Zeiten
page-morning = Morgen
page-evening = Abend
page-quiet-from = Ruhe ab
page-quiet-until = Ruhe bis
page-quiet-hint = In der Ruhezeit hake ich nicht nach, und Wiederholungen mit weniger als vier Stunden Abstand entfallen.
page-no-quiet = Keine Ruhezeit
page-language = Sprache
page-sign-out = Überall abmelden
