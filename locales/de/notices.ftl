# Put under a model's reply that may claim too much. Each is true whatever the reply says.
none-set = ℹ️ Es wurde keine neue Erinnerung angelegt. /list zeigt, was ansteht.
none-changed = ℹ️ Es wurde keine Erinnerung geändert oder gelöscht. /list zeigt, was ansteht.
no-follow-up = ℹ️ Gerade wurde keine Erinnerung und kein Auftrag angelegt, von selbst kommt also nichts Neues.
only-this-done = ℹ️ Angelegt oder geändert wurde nur, was die Karten bestätigen. /list zeigt alles, was ansteht.
none-from-a-job = ℹ️ Dieser Lauf hat keine Erinnerung angelegt oder geändert und nichts weiter geplant.
