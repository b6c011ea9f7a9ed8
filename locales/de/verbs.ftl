menu-today = Was offen ist und heute ansteht
menu-week = Die nächsten sieben Tage
menu-agenda = Jeden Morgen eine Tagesübersicht
menu-pause = Deine Erinnerungen pausieren
menu-resume = Eine Pause beenden
menu-undo = Letzte Änderung zurücknehmen

list-separator = ,{ " " }
and-more = … und { $count } mehr
everyone = alle
someone = jemand

## Warnings ahead

lead-before = { $length } vorher
lead-after = { $length } danach
lead-at-event = zum Termin
lead-passed = Für die Vorwarnung { $length } vorher ist es diesmal zu spät.
card-warning = { $lead } ({ $time })
card-warning-today = { $lead } (heute { $time })
card-only-warnings = 🔕 Zum Termin selbst kommt nichts.
card-snoozed = 💤 Nur die Erinnerung ist aufgeschoben. Der Termin bleibt: { $when }.
card-snoozed-past = ⚠️ Das ist nach dem Termin, und der bleibt: { $when }.
leads-all-past = Für diese Vorwarnungen ist es zu spät, daher hat sich nichts geändert. Wähle eine kürzere oder eine Erinnerung zum Termin selbst.
course-unplaced-for-model = Nicht geändert: Diese Kur läuft schon. Ruf das Werkzeug mit FROM in rrule erneut auf: mit dem bisherigen FROM, wenn deine Stufen die vergangenen Tage enthalten, sonst mit dem Tag, an dem sie beginnen.
nagging-out-of-range = Ich kann in Abständen von einer Minute bis zu { $days } Tagen nachfragen.
leads-out-of-range = Eine Erinnerung kann bis zu { $most } Vorwarnungen haben, 0 Minuten bis { $days } Tage vorher.

## Done

done-by = ✓ { $names }
done-waiting-for = Noch offen für { $names }.
done-no-more-warnings = Dazu kommen keine Vorwarnungen mehr.
done-early = Die Erinnerung für { $when } entfällt.
done-next = Nächstes Mal: { $when }.
done-left-ahead = „{ $content }“ steht erst noch an, daher habe ich es so gelassen.
card-after-done = { $rule }, gezählt ab dem Abhaken
card-dismissed = ✖️ Verworfen: { $content }
delivery-closed = ⏭ Übersprungen oder verschoben: { $content }
nothing-open = Für dich ist hier nichts offen.
reminder-already-done = Die Erinnerung ist schon abgehakt.
nagging-stopped = Ich hake nicht weiter nach.
nagging-changed = Ich frage { $length } nach, bis es abgehakt ist.

## Skipping and moving

skipped = ⏭ Übersprungen: { $when }.
moved-one = Das ersetzt nur die Erinnerung für { $when }.
only-whole-series = Für wen sie ist, lässt sich nur für die ganze Wiederholung ändern.
none-on-that-day = Am { $day } steht diese Erinnerung nicht an.
change-from-too-far = Eine Wiederholung kann ich erst ab einem späteren Tag ändern, wenn sie bis dahin höchstens { $most }-mal kommt. Frag kurz vorher noch einmal.

## Pauses

paused = ⏸ Pausiert, bis du sie fortsetzt
paused-until = ⏸ Pausiert bis { $until }
paused-from = ⏸ Pausiert ab { $start }, bis du sie fortsetzt
paused-from-until = ⏸ Pausiert von { $start } bis { $until }
pause-held = Sie kommt, wenn die Pause endet.
pause-held-until = Sie kommt stattdessen später: { $when }.
pause-runs-out = Sie läuft während der Pause aus und kommt daher nur noch einmal: { $when }.
pause-singles-still-come = Diese sind einmalig oder jährlich und kommen trotzdem pünktlich:
pause-singles-held = Diese fallen in die Pause und kommen danach:
pause-moved-still-come = Diese wurden einzeln verschoben und kommen trotzdem:
pause-leaves-out = Durch die Pause entfällt:
pause-event = • { $content } · { $when }
pause-events = { pause-event } …
pause-ends-too-soon = Eine Pause muss nach ihrem Beginn und in der Zukunft enden.
pause-unreadable = Ich weiß nicht, wann „{ $text }“ ist. Probier /pause Montag, /pause 2 Wochen oder nur /pause.
nothing-to-pause = Du hast hier nichts zum Pausieren.
nothing-paused = Von dir ist hier nichts pausiert.

## Undo

undone = ↩️ Rückgängig gemacht.
undo-open-again = ⬜ Die Erinnerung für { $when } ist wieder offen.
not-undone = Es ließ sich nichts wiederherstellen.
nothing-to-undo = Es gibt nichts rückgängig zu machen. Eine Änderung lässt sich einen Tag lang zurücknehmen.
undo-too-late = Das wurde schon rückgängig gemacht oder ist über einen Tag her.
undo-changed-since = Die Erinnerung wurde seitdem noch einmal geändert. Nimm zuerst die spätere Änderung zurück.
undo-left-changed = „{ $content }“ wurde seitdem noch einmal geändert, daher habe ich es so gelassen.
undo-passed = „{ $content }“ war für { $when } geplant. Das ist vorbei, daher konnte ich es nicht wiederherstellen. Nenn mir eine neue Zeit, wenn du es noch brauchst.
undo-one-passed = „{ $content }“ war für { $when } geplant, und das ist inzwischen vorbei.
undo-chat-full = Nicht rückgängig gemacht: In diesem Chat stünden mehr als { $most } Erinnerungen an, und mehr geht nicht.

## Several at once

receipt-cancel = ✖️ { $count } Erinnerungen gelöscht:
receipt-complete = ✅ { $count } Erinnerungen abgehakt:
receipt-pause = { $count } Erinnerungen pausiert:
receipt-resume = ▶️ { $count } Erinnerungen fortgesetzt:
receipt-undo = ↩️ Für { $count } Erinnerungen rückgängig gemacht:
receipt-subscribed = { $count } aus abonnierten Kalendern
receipt-none-paused = Du hast hier keine regelmäßige Erinnerung, daher ist nichts pausiert.
too-many-ids = Gib höchstens { $most } IDs an, oder all.
addressees-too-many = Eine Erinnerung kann für bis zu { $most } Personen gelten, oder für alle.
list-subscribed = { $count ->
    [one] Ein Termin aus einem abonnierten Kalender ist nicht aufgeführt. Siehe /week.
   *[other] { $count } Termine aus abonnierten Kalendern sind nicht aufgeführt. Siehe /week.
}

## The agenda

agenda-open = Noch offen
agenda-today = Heute, { $day }
agenda-tomorrow = Morgen, { $day }
agenda-yesterday = gestern { $time }
agenda-warning-of = 🔔 für { $when }
agenda-zone = Die Zeiten gelten für { $zone }.
agenda-empty-today = Nichts ist offen, und heute steht nichts mehr an.
agenda-empty-day = Am { $day } steht nichts an.
agenda-empty-days = Von { $first } bis { $last } steht nichts an.
agenda-on = Die Tagesübersicht kommt um { $time } ({ $zone }), außer an leeren Tagen. /agenda off schaltet sie ab.
agenda-off = Hier kommt keine Tagesübersicht.
agenda-usage = Sende /agenda 7:30, um jeden Morgen zu dieser Zeit die Erinnerungen des Tages zu bekommen. /today zeigt sie sofort.
agenda-unreadable = „{ $text }“ ist keine Uhrzeit. Probier /agenda 7:30 oder /agenda off.

## Buttons

button-undo = Rückgängig
button-pause = Pausieren
button-resume = Fortsetzen
button-pause-singles = Auch pausieren
button-finish-early = ✓ Schon gemacht
button-stop-nagging = Nicht nachhaken
button-just-once = Nur einmal, { $time }
button-every-year = Jedes Jahr
button-also-at-event = Auch zum Termin
button-open-nth = Mehr zu { $n }
button-tick-all = ✓ Alle
toast-changed = Geändert
toast-done = Abgehakt
toast-paused = Pausiert
toast-resumed = Fortgesetzt
toast-undone = Rückgängig gemacht
