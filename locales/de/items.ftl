menu-todo = Einträge ohne Datum, nach Listen
menu-find = Alles durchsuchen
menu-history = Was du geschafft und verpasst hast

## Items

card-no-date = Ohne Datum. Zu finden unter /todo.
card-on-list = Auf der Liste „{ $name }“. Zu finden unter /todo.
todo-title = Aufgaben
todo-empty = Es gibt keine Einträge ohne Datum. Probier „setz Milch auf die Einkaufsliste“.
todo-empty-list = Auf der Liste „{ $name }“ steht nichts.
todo-lists = Die Listen hier: { $lists }.
list-undated = Ohne Datum: { $count }, unter /todo.
receipt-note = 📝 { $count } Einträge ohne Datum notiert. /todo zeigt sie:
receipt-note-on-list = 📝 { $count } Einträge auf die Liste „{ $name }“ gesetzt:
receipt-items = { $verb ->
    [cancel] ✖️ { $count } Einträge entfernt:
    [complete] ✅ { $count } Einträge abgehakt:
   *[undo] ↩️ Für { $count } Einträge rückgängig gemacht:
}
item-given-a-time = Der Eintrag steht nicht mehr unter /todo.
item-has-no-time = Das hat noch kein Datum. Gib ihm zuerst eine Zeit.
items-there-already = Steht schon auf der Liste: { $content }
items-full = Nicht hinzugefügt: Ein Chat fasst bis zu { $most } Einträge ohne Datum. Hak zuerst unter /todo welche ab.
list-name-too-long = Der Name einer Liste darf bis zu { $most } Zeichen haben.
when-bare-words = Wann soll ich dich an „{ $content }“ erinnern? Ich kann es auch ohne Datum notieren.
question-which-item = Welcher Eintrag?
question-keep-lines = Ist das eine Aufgabenliste?
choice-keep-lines = 📝 Alle { $count } ohne Datum notieren
proposed-add_items = 📝 { $title }
proposed-undate = Datum von „{ $title }“ entfernen
button-no-date = Ohne Datum
button-give-a-time = Wann?
button-open-list = Liste zeigen

## What is overdue, and Later

list-more-open = Außerdem noch offen: { $count }, auf den letzten Seiten.
agenda-more-open = { $count ->
    [one] … und eine ältere unter /list
   *[other] … und { $count } ältere unter /list
}
receipt-snooze = 💤 { $count } Erinnerungen auf { $day } verschoben:
proposed-snooze_all = Alles Überfällige auf { $when } verschieben
proposed-dismiss_all = { button-drop-all }
overdue-comes-anyway = „{ $content }“ kommt bis dahin ohnehin wieder, daher habe ich es so gelassen.
snooze-comes-anyway = 💤 Sie kommt am { $when } ohnehin wieder, daher habe ich keine zweite angelegt.
overdue-only-repeats = Alles Überfällige wiederholt sich und kommt bis dahin wieder. Ich habe nichts verschoben.
nothing-overdue = Von dir ist hier nichts überfällig.
occurrence-closed = Diese ist nicht mehr offen.
overdue-not-yours = Offen geblieben, weil von anderen angelegt: { $count }.
receipt-dismiss = ✖️ { $count } Erinnerungen verworfen:
toast-moved = { $count } auf morgen verschoben
toast-dropped = Verworfen: { $count }
button-overdue-tomorrow = Überfälliges → morgen
button-drop-nth = { $n } verwerfen
button-drop = Verwerfen
button-drop-some = Verwerfen …
button-drop-all = Alles Überfällige verwerfen
button-later = Später
button-later-tonight = Heute Abend
button-later-morning = Morgen früh
button-later-weekend = Am Wochenende
button-later-week = Nächste Woche
later-or-type = Oder antworte mit einer Zeit, etwa „um 17 Uhr“ oder „in 3 Stunden“.

## What was sent

card-attached = { $count ->
    [one] 📎 Deinen Anhang schicke ich mit.
   *[other] 📎 Deine { $count } Anhänge schicke ich mit.
}
thing = { $kind ->
    [photo] Foto
    [voice] Sprachnachricht
    [audio] Audio
    [contact] Kontakt
    [document] Datei
   *[video] Video
}
things = { $first } und { $more } mehr

## Looking back

find-usage = Sag, wonach ich suchen soll, etwa /find Heizung.
find-nothing = Zu „{ $words }“ habe ich nichts gefunden.
find-pending = Anstehend
find-undated = Ohne Datum
find-done = Abgehakt
history-nothing = Noch gibt es keinen Rückblick. Was du schaffst und verpasst, steht ein Jahr lang hier.
history-nothing-like = Zu „{ $words }“ wurde im letzten Jahr nichts abgehakt.
history-never-done = Noch nie abgehakt
history-standing = { $streak ->
    [0] Zuletzt: { $last }
    [one] Zuletzt: { $last }
   *[other] { $streak }-mal in Folge · zuletzt: { $last }
}
history-key = ● geschafft  ◐ teilweise  ○ verpasst  – übersprungen  · offen
