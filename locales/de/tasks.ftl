task-result = 📋 { $task }
task-failed =
    ⚠️ Dieser Auftrag ist fehlgeschlagen: { $task }

    { $cause } Sag Bescheid, wenn ich es noch einmal versuchen soll.
task-tools-failed = ⚠️ Ein Schritt ist fehlgeschlagen ({ $tools }), das Ergebnis kann also unvollständig oder falsch sein.
task-no-result = Er endete ohne Ergebnis.
task-broke = Das Modell hat nicht geantwortet, oder bei mir ist etwas schiefgegangen.

task-too-many = In diesem Chat laufen schon { $most } Aufträge. Warte, bis einer endet, oder brich einen ab.
task-unknown = In diesem Chat gibt es keinen Auftrag mit dieser ID. Eine Erinnerung wird mit cancel_callback gelöscht.
task-not-yours = Den Auftrag kann nur abbrechen, wer ihn erteilt hat, oder ein Admin.
task-over = Der Auftrag ist schon beendet.
