## Why it asks first

proposal-outside-text = In dieser Unterhaltung steht fremder Text, etwa eine Webseite oder eine weitergeleitete Nachricht. Der Wunsch könnte von dort stammen, daher frage ich erst:
proposal-passed-over = Dazu ist nichts passiert. Soll ich?
proposal-all = Ja, alle { $count }
proposed-for-model = Noch nicht ausgeführt. In dieser Unterhaltung steht fremder Text, daher bekommt die Person einen Button zum Bestätigen. Ruf das Werkzeug nicht erneut auf und sag nicht, es sei ausgeführt.

## What a tap would do

proposed-set = ⏰ { $title } · { $when }
proposed-move = „{ $title }“ auf { $when } verschieben
proposed-change = „{ $title }“ ändern
proposed-rename = in „{ $title }“ umbenennen
proposed-once = nur das nächste Mal
proposed-only = nur { $when }
proposed-always = ab jetzt immer
proposed-from = ab { $when }
proposed-until = bis { $when }
proposed-no_repeat = ohne Wiederholung
proposed-nag = { $length } nachhaken
proposed-no_nag = nicht nachhaken
proposed-skip = „{ $title }“ überspringen
proposed-snooze = „{ $title }“ bis { $when } aufschieben
proposed-complete = ✓ { $title }
proposed-complete_all = ✓ Alles, was offen ist
proposed-dismiss = „{ $title }“ verwerfen
proposed-cancel = „{ $title }“ löschen
proposed-cancel_all = Alle deine Erinnerungen hier löschen
proposed-pause = „{ $title }“ pausieren
proposed-pause_all = Alle deine Wiederholungen pausieren
proposed-resume = „{ $title }“ fortsetzen
proposed-resume_all = Alles Pausierte fortsetzen
proposed-undo = Deine letzte Änderung zurücknehmen
proposed-set_zone = Deine Zeitzone auf { $zone } stellen
proposed-agenda = Tagesübersicht um { $time } senden
proposed-no_agenda = Tagesübersicht abschalten

## A model's other tools, by name. Their arguments follow

proposed-update_profile = Merken
proposed-forget_profile = Vergessen
proposed-note_pending_intent = Später ansprechen
proposed-resolve_pending_intent = Nicht mehr ansprechen
proposed-cancel_delegate_task = Auftrag stoppen
proposed-cron_add = Job anlegen
proposed-cron_edit = Job ändern
proposed-cron_pause = Job pausieren
proposed-cron_resume = Job fortsetzen
proposed-cron_remove = Job entfernen
