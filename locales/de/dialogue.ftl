## Asking for a time

when-missing = Wann soll ich dich erinnern?
when-past = Der Zeitpunkt ist schon vorbei. Wann soll ich dich erinnern?
when-unclear = Ich bin nicht sicher, welche Zeit du meinst. Wann genau? Zum Beispiel „morgen um 8 Uhr“.
when-times = Zu welchen Uhrzeiten? Nenn alle, etwa „8 Uhr, 14 Uhr und 20 Uhr“.
when-forwarded = Wann soll ich dich daran erinnern?
# Labels of buttons. A tap is read as if its label had been typed.
likely-hour = In 1 Stunde
likely-evening = Heute 19:00
likely-morning = Morgen 09:00
likely-own-evening = Heute { $time }
likely-own-morning = Morgen { $time }

## Asking which

choice-which = { $verb ->
    [cancel] Welche soll ich löschen?
    [skip] Welche soll ich überspringen?
    [snooze] Welche soll später noch einmal kommen?
    [complete] Welche soll ich abhaken?
    [pause] Welche soll ich pausieren?
    [resume] Welche soll ich fortsetzen?
   *[change] Welche soll ich ändern?
}
choice-unknown = Ich habe keine Erinnerung zu „{ $name }“, daher hat sich nichts geändert.
choice-none = Dazu habe ich keine Erinnerung gefunden, daher hat sich nichts geändert. /list zeigt alle.
choice-more = Und { $count } mehr: Sag, welche du meinst, oder schau in /list.
choice-scope = { $verb ->
    [cancel] „{ $content }“ wiederholt sich. Nur dieses Mal auslassen oder ganz beenden?
   *[change] „{ $content }“ wiederholt sich. Nur dieses Mal verschieben oder ab jetzt immer?
}
choice-only-once = Soll „{ $content }“ nur einmal kommen, ohne Wiederholung?
choice-away = Ich kann eine Erinnerung pausieren, solange du weg bist.
choice-done-another = Offen ist ein anderes Mal „{ $content }“. Auch abhaken?
choice-finish-early = „{ $content }“ ist noch nicht fällig. Trotzdem schon abhaken?
choice-guess = { $count ->
    [1] Meinst du das? Noch hat sich nichts geändert.
   *[other] Meinst du eins davon? Noch hat sich nichts geändert.
}
choice-rename = „{ $content }“ in „{ $title }“ umbenennen?
choice-for-all = „{ $content }“ gilt auch für andere. Für alle ändern?
choice-one = Nur dieses Mal
choice-all = Alle
choice-every-reminder = Alle meine Erinnerungen
choice-yes = Ja
choice-leave = Lieber nicht

## When nothing changes

words-unused = ⚠️ „{ $words }“ habe ich nicht berücksichtigt.
name-unreachable = ⚠️ Ich kann { $name } nicht schreiben, daher kommt das hier zu dir. Ein Mitglied markierst du mit @Benutzername.
nothing-then = „{ $content }“ ist dann nicht fällig, daher hat sich nichts geändert.
nothing-to-come = „{ $content }“ steht nicht an, daher hat sich nichts geändert.
already-done = „{ $content }“ muss gerade nicht abgehakt werden, daher hat sich nichts geändert.
not-nagging = Bei „{ $content }“ hake ich nicht nach, daher hat sich nichts geändert. Zum Beenden schreib „lösch das“.
people-unread = Ich habe nicht geändert, für wen „{ $content }“ gilt. Nenn alle, etwa „weise das @jonas und @lena zu“.
people-for-series = Für wen „{ $content }“ gilt, lässt sich nur für die ganze Serie ändern, daher hat sich nichts geändert.
comes-then = „{ $content }“ kommt ohnehin zu dieser Zeit.
move-to-when = Wann soll „{ $content }“ stattdessen kommen?
move-past = Der Zeitpunkt ist schon vorbei, daher hat sich nichts geändert. Wann stattdessen?
move-unread = Die neue Zeit habe ich nicht verstanden, daher hat sich nichts geändert. Probier „lieber um 9 Uhr“.
series-unread = So kann ich die Wiederholung nicht ändern, sie bleibt also, wie sie ist. Nenn die neue vollständig, etwa „lieber jeden Montag um 9 Uhr“.
pause-unclear = Ich habe nicht verstanden, wie lange, daher ist nichts pausiert. Probier „pausiere alles bis Montag“.
restore-unknown = Ich finde nichts Passendes zum Wiederherstellen. /undo nimmt deine letzte Änderung zurück.
zone-unknown-place = Ich weiß nicht, wo „{ $name }“ liegt. Nenn eine größere Stadt in der Nähe oder teile deinen Standort.

## Answers

status-done = Ja, „{ $content }“ ist abgehakt ({ $when }).
status-done-by = „{ $content }“ ist abgehakt ({ $when }). ✓ { $done }
status-waiting = „{ $content }“ ist für { $waiting } noch offen. ✓ { $done }
status-not-done = „{ $content }“ war fällig ({ $when }) und ist nicht abgehakt.
status-no-record = Für diese Zeit habe ich keinen Eintrag zu „{ $content }“.
status-coming = Noch nicht: „{ $content }“ steht noch an ({ $when }).
answer-thanks = Gern geschehen.
answer-nod = 👍
answer-not-yet = Okay, es bleibt offen. Soll ich mich wieder melden, schreib „noch 20 Minuten“.
answer-unchanged = Okay, es bleibt alles, wie es ist.
answer-dropped = Okay, dann nicht.
answer-unknown = Ich habe keine Erinnerung zu „{ $name }“. /list zeigt alle.
answer-help = Ich lege Erinnerungen an. Probier „erinnere mich in 20 Minuten ans Dehnen“ oder /help.
answer-language = Mit /language wählst du die Sprache.
answer-unsupported = Das kann ich nicht: Eine Erinnerung ist eine normale Nachricht in diesem Chat. Es hat sich nichts geändert.
answer-condition = Bedingungen und Ausnahmen kann ich nicht folgen, daher hat sich nichts geändert. Sag mir nur, was ich tun soll, etwa „morgen überspringen“.
answer-remark = Okay. Deine Erinnerungen bleiben, wie sie sind.
answer-unread = Das habe ich nicht verstanden, daher hat sich nichts geändert. Probier „erinnere mich in 20 Minuten ans Dehnen“ oder /help.
answer-unread-open = Es hat sich nichts geändert. „{ $content }“ ist noch offen: Hak es ab oder sag, wann es wiederkommen soll.
answer-unread-pending = Es hat sich nichts geändert. Sag Bescheid, wenn ich „{ $content }“ verschieben oder löschen soll, oder schau in /help.
languages-read = Ohne Sprachmodell verstehe ich nur diese Sprachen: { $names }.
answer-unread-for-now = Plaudern kann ich gerade nicht, aber Erinnerungen funktionieren. Probier „erinnere mich in 20 Minuten ans Dehnen“.
answer-too-late = Die Frage ist nicht mehr offen oder war für jemand anderen.
answer-gone = Die Erinnerung hat sich seit meiner Frage geändert, daher habe ich sie so gelassen. /list zeigt alle.
