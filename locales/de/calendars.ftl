menu-calendar = Einen Kalender per Adresse abonnieren
menu-feed = Erinnerungen in deiner Kalender-App zeigen
menu-export = Erinnerungen dieses Chats als Kalender speichern

## A file that can't be read

ics-zipped = Das ist eine ZIP-Datei. Entpacke sie und schick mir die .ics-Datei daraus.
ics-too-large = Die Datei ist größer als { $megabytes } MB. Schick die Kalender einzeln oder die Kontakte ohne Fotos.
ics-not-a-calendar = Die Datei ist kein Kalender. Schick eine .ics-Datei, wie Google Kalender, Apple Kalender und Outlook sie exportieren, oder eine Kontaktdatei (.vcf) für die Geburtstage.
ics-cut-short = Die Datei ist beschädigt: Sie bricht vor dem Ende ab. Exportiere sie noch einmal.
ics-wrong-encoding = Die Datei ist nicht in UTF-8 und nennt ihre tatsächliche Kodierung nicht. Exportiere sie als UTF-8 oder speichere sie in einem Texteditor als UTF-8, und schick sie dann noch einmal.
ics-too-complex = Der Kalender hat zu viele komplizierte Wiederholungen für mich. Exportiere weniger Termine und schick ihn noch einmal.
ics-busy = Ich lese gerade viele Kalender. Schick ihn in einer Minute noch einmal.

## Why an event is left out

ics-past = schon vorbei
ics-cancelled = abgesagt
ics-declined = abgelehnt
ics-completed = schon abgehakt
ics-no-start = keine Anfangszeit
ics-no-title = kein Titel
ics-too-long = Titel länger als { $limit } Zeichen
ics-too-many-dates = mehr als { $limit } zusätzliche oder ausgelassene Termine
ics-unknown-zone = unbekannte Zeitzone { $name }
ics-rule-unsupported = eine Wiederholung, der ich nicht folgen kann
ics-broken-event = ein Datum, das ich nicht lesen kann
ics-needs-zone = ich brauche deine Zeitzone
ics-too-far = zu weit in der Zukunft
ics-here-already = gibt es hier schon
ics-here-but-changed = gibt es hier schon, mit anderer Zeit oder anderem Titel
ics-no-room = über dem Limit von { $most } Erinnerungen pro Chat
ics-beyond-the-soonest = nicht unter den nächsten { $most }
vcf-no-birthday = kein Geburtstag
vcf-no-name = kein Name
vcf-bad-birthday = ein Geburtstag, den ich nicht lesen kann

## Importing

vcf-birthday = Geburtstag von { $name }
ics-alarm = { $when ->
    [before] { $length } vorher
    [after] { $length } danach
   *[then] zu Beginn
}
ics-no-events = Der Kalender enthält keine Termine.
ics-nothing-to-import = In der Datei gibt es nichts zu importieren.
ics-preview = { $count ->
    [one] 📅 Ein Termin zum Importieren:
   *[other] 📅 { $count } Termine zum Importieren:
}
ics-imported = { $count ->
    [0] Es wurde nichts importiert.
    [one] 📅 Eine Erinnerung importiert. /list zeigt sie.
   *[other] 📅 { $count } Erinnerungen importiert. /list zeigt sie.
}
ics-more = … und { $count } mehr.
ics-left-out = Ausgelassen:
ics-left-out-for = • { $reason } ({ $count }): { $titles }
ics-between-titles = ;{ " " }
ics-untitled = ohne Titel
ics-zone-question = Einige der Termine sind ganztägig oder haben keine Zeitzone. In welcher Zeitzone bist du? Nenn eine Stadt, etwa Berlin, oder teile deinen Standort, dann lese ich sie noch einmal.
ics-button-import = Importieren
ics-preview-gone = Die Vorschau wurde schon verwendet oder ist abgelaufen. Schick die Datei oder die Adresse noch einmal.
ics-preview-not-yours = Importieren kann das nur, wer es geschickt hat, oder ein Gruppenadmin.

## Exporting

ics-exported = { $count ->
    [one] Die eine anstehende Erinnerung dieses Chats. Öffne die Datei mit einer Kalender-App oder schick sie mir in einem anderen Chat.
   *[other] Die { $count } anstehenden Erinnerungen dieses Chats. Öffne die Datei mit einer Kalender-App oder schick sie mir in einem anderen Chat.
}
ics-all-paused = Alle Erinnerungen hier sind pausiert, es gibt also nichts zu exportieren.
ics-exported-some = Die nächsten { $count } Erinnerungen dieses Chats. Mehr packe ich nicht in eine Datei.

## In an exported event

ics-listed-until = Wiederholung: { $rule }. Die Termine sind bis { $last } aufgeführt.

## Subscribing

calendar-usage = Sende /calendar mit der Adresse eines Kalenders. In Google Kalender ist das die „Privatadresse im iCal-Format“, in Outlook und iCloud der Link eines veröffentlichten Kalenders.
calendar-none = Dieser Chat hat keinen Kalender abonniert.
calendar-delete-address = Mit der Adresse können alle hier den Kalender lesen, und ich konnte die Nachricht nicht löschen. Bitte lösche sie.
calendar-admins-only = In einer Gruppe können nur Admins Kalender hinzufügen, ändern oder entfernen.
calendar-already = Dieser Chat hat den Kalender schon abonniert. /calendar zeigt alle.
calendar-too-many = Ein Chat kann { $most } Kalender abonnieren. Entferne zuerst einen mit /calendar.
calendar-own-feed = Das ist der Feed dieses Chats. Trag ihn stattdessen in deine Kalender-App ein.
calendar-not-one = Unter der Adresse liegt kein Kalender, vielleicht eine Anmeldeseite. Nimm die private oder veröffentlichte Adresse, die oft auf .ics endet.
calendar-wrong-encoding = Der Kalender unter der Adresse ist nicht in UTF-8, und sein Server nennt die tatsächliche Kodierung nicht. Bitte den Anbieter, das zu beheben, oder lade ihn herunter, speichere ihn als UTF-8 und schick mir die Datei.
calendar-cut-short = Der Kalender unter der Adresse bricht vor dem Ende ab.
calendar-only-address = Aus der Nachricht habe ich nur die Kalenderadresse gelesen, denn sie ist geheim. Wenn du noch etwas wolltest, schick es separat.
calendar-gone = Dieser Chat hat den Kalender nicht mehr abonniert.
calendar-preview = { $count ->
    [0] 📅 { $name } hat in den nächsten { $days } Tagen keine Termine.
    [one] 📅 { $name } hat in den nächsten { $days } Tagen einen Termin:
   *[other] 📅 { $name } hat in den nächsten { $days } Tagen { $count } Termine:
}
calendar-preview-end = Tippe zum Abonnieren auf „Importieren“. Neue, verschobene und abgesagte Termine übernehme ich dann von selbst.
calendar-button-warned = Abonnieren, { $lead } erinnern
calendar-button-warning = Vorwarnung
calendar-button-remove = Entfernen
calendar-button-undo = Rückgängig
calendar-subscribed = 📅 { $name } ist abonniert.
calendar-events = { $count ->
    [one] Ein Termin in den nächsten { $days } Tagen.
   *[other] { $count } Termine in den nächsten { $days } Tagen.
}
calendar-cut = Er ist sehr voll, daher behalte ich die nächsten { $most } Termine und lade nach und nach weitere.
calendar-being-read = Ich lese ihn gerade.
calendar-unread = ⚠️ Seit { $since } kann ich ihn nicht mehr lesen.
calendar-kept-in-step = Ich gleiche ihn alle { $every } ab. /today und /week zeigen seine Termine.
calendar-warning = An Termine ohne eigenen Hinweis erinnere ich { $lead }.
calendar-list = 📅 Abonnierte Kalender dieses Chats:
calendar-removed = { $name } ist entfernt, samt den kommenden Terminen.
calendar-failing = ⚠️ Seit einem Tag kann ich den Kalender { $name } nicht lesen. { $cause } Seine Termine bleiben, wie sie waren, und ich versuche es weiter. Entfernen kannst du ihn mit /calendar.

## The feed

feed-here = Abonniere diese Adresse in Google Kalender, Apple Kalender oder Outlook, dann erscheinen dort die Erinnerungen dieses Chats:
feed-how = Wer die Adresse hat, kann sie lesen. /feed off schaltet sie ab.
feed-usage = /feed liefert eine Adresse für deine Kalender-App, /feed off schaltet sie ab.
feed-not-anonymously = Ich schicke die Adresse privat. Frag also unter deinem Namen, nicht als Gruppe.
feed-sent-privately = Die Adresse ist geheim, daher habe ich sie dir privat geschickt. Falls nichts ankam, öffne einen Chat mit mir, tippe auf „Starten“ und frag hier noch einmal.
feed-admins-only = In einer Gruppe können nur Admins den Feed ein- oder abschalten.
feed-no-address = Dieser Bot hat keine öffentliche Adresse und kann daher keinen Feed anbieten. Wer ihn betreibt, kann FEED_URL setzen. Mit /export bekommst du stattdessen eine Datei.
feed-revoked = Die Adresse des Feeds gilt nicht mehr. /feed erstellt eine neue.
feed-was-off = Dieser Chat hat keinen Feed.
