menu-list = Deine anstehenden Erinnerungen
menu-timezone = Zeitzone anzeigen oder einstellen

## Cards and lists

card-when = { $moment } ({ $zone })
card-dot = { " " }·{ " " }
card-left = noch { $left }
# The word for "every" agrees with the length, so it is here and not in the messages that use this one.
nag-interval = { $minutes ->
    [1] jede Minute
    [60] jede Stunde
    [1440] jeden Tag
   *[other] alle { $length }
}
card-nags = 🔂 danach { $length }, bis es abgehakt ist, höchstens { $most }-mal
card-for = 👤 für { $name }
card-cancelled = ✖️ Gelöscht: { $content }
card-snooze-cancelled = ✖️ Nicht mehr aufgeschoben: { $content }
card-over = ☑️ Schon gesendet: { $content }
list-title = Anstehende Erinnerungen ({ $zone })
list-empty = Hier stehen keine Erinnerungen an.
list-other-topics = In anderen Themen anstehend: { $count }. /week zeigt hier, was in allen ansteht.
none-of-yours = Von dir steht hier keine Erinnerung an, daher hat sich nichts geändert. /list zeigt die von allen.
list-snooze = aufgeschoben
list-nag = bis es abgehakt ist
list-moved = verschoben
content-unnamed = Die Zeit ist um

## Deliveries

delivery-lead = ⏰ Erinnerung:{ " " }
delivery-again = ⏰ Noch offen:{ " " }
delivery-someone = Hey
delivery-late = Entschuldige die Verspätung. Das war für { $due } geplant.
delivery-done = ✅ { $content }
series-stopped = ✖️ Wiederholt sich nicht mehr: { $content }

## Buttons

button-cancel = Löschen
button-cancel-nth = { $n } löschen
button-skip = Einmal auslassen
button-other-time = Ich meinte { $time }
button-done = Erledigt
button-snooze-short = +10 Min.
button-snooze-hour = +1 Std.
button-snooze-day = +1 Tag
button-stop-series = Serie beenden
button-move-series = Umstellen
button-previous = ‹ Zurück
button-next = Weiter ›
toast-cancelled = Gelöscht
toast-skipped = Übersprungen
toast-snoozed = Aufgeschoben
toast-not-next = Das ist nicht mehr der nächste Termin, daher wurde nichts übersprungen.
toast-not-pending = Die steht nicht mehr an.

## Zones

zone-question = In welcher Zeitzone bist du? Nenn eine Stadt, etwa Berlin, oder teile deinen Standort, dann lege ich die Erinnerung an.
zone-none = Ich kenne deine Zeitzone noch nicht. Sende /timezone mit einer Stadt, etwa /timezone Berlin, oder teile deinen Standort.
zone-current = Deine Zeitzone ist { $zone }, dort ist es { $time }. Zum Ändern sende /timezone mit einer Stadt oder teile deinen Standort.
zone-set = Deine Zeitzone ist jetzt { $zone }, dort ist es { $time }.
zone-of-place = Der Ort liegt in der Zeitzone { $zone }, deine ist { $own }. Umstellen?
zone-button-change = Auf { $zone } umstellen
zone-button-likely = Meine Zeitzone: { $zone }
zone-not-located = Ich konnte die Zeitzone dort nicht bestimmen. Sende /timezone mit einer Stadt in der Nähe.
zone-offer-move = { $count ->
    [one] Eine wiederkehrende Erinnerung folgt noch der alten Zeitzone. Auf die neue umstellen?
   *[other] { $count } wiederkehrende Erinnerungen folgen noch der alten Zeitzone. Auf die neue umstellen?
}
zone-series-moved = { $count ->
    [0] Es war keine wiederkehrende Erinnerung mehr umzustellen.
    [one] Eine wiederkehrende Erinnerung folgt jetzt der Zeitzone { $zone }.
   *[other] { $count } wiederkehrende Erinnerungen folgen jetzt der Zeitzone { $zone }.
}
zone-needed-for-model = Nichts wurde gespeichert: Die Zeitzone der Person ist unbekannt. Sie wird danach gefragt, und die Anfrage kommt dann zu dir zurück. Hat sie gesagt, wo sie ist, setze timezone mit update_profile und ruf dieses Werkzeug erneut auf.

## Refusals

content-empty = Eine Erinnerung braucht etwas, woran ich dich erinnern soll.
content-too-long = Das ist zu lang für eine Erinnerung. Erlaubt sind { $most } Zeichen.
time-unreadable = „{ $text }“ ist kein Datum mit Uhrzeit nach ISO 8601, wie etwa 2031-03-07T08:00.
time-out-of-range = Der Zeitpunkt liegt in der Vergangenheit oder mehr als { $years } Jahre entfernt.
time-past = { $when } ist vorbei, jetzt ist { $now }. Nenn einen späteren Zeitpunkt.
time-missed = Entschuldige, das habe ich verpasst: { $content }. Es war für { $when } gedacht, und deine Nachricht kam erst danach bei mir an. Es ist nichts angelegt.
chat-full = Nicht angelegt: In diesem Chat stehen schon { $most } Erinnerungen an, mehr geht nicht. Lösch zuerst eine unter /list.
addressee-unknown = Ich weiß nicht, wer hier „{ $name }“ ist. Erwähne die Person mit @.
nothing-to-change = Sag, was sich ändern soll, etwa die Zeit, der Text oder die Wiederholung.
reminder-unknown = So eine Erinnerung gibt es in diesem Chat nicht.
reminder-not-yours = Das kann nur, wer sie angelegt hat, oder ein Gruppenadmin.
reminder-for-others = Die ist für { $names }. Sonst kann darauf nur antworten, wer sie angelegt hat, oder ein Gruppenadmin.
reminder-already-sent = Die Erinnerung wurde schon gesendet.
reminder-already-cancelled = Die Erinnerung ist schon gelöscht.
import-no-chat = chat_id: 0 ist kein Chat.
import-no-zone = fire_at hat keinen UTC-Versatz, und die Zeitzone der Person ist unbekannt. Ergänze einen Versatz oder setze DEFAULT_TIMEZONE.
