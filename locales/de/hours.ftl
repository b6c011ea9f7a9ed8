menu-hours = Dein Morgen, dein Abend und deine Ruhezeit

hours-parts = Dein Morgen ist um { $morning }, dein Abend um { $evening }.
hours-quiet = Deine Ruhezeit: { $hours }. Dann hake ich nicht nach, und Wiederholungen mit weniger als vier Stunden Abstand entfallen. Uhrzeiten, die du selbst nennst, gelten trotzdem.
hours-no-quiet = Du hast keine Ruhezeit.
hours-usage =
    So änderst du das:
    /hours Morgen 7:30
    /hours Abend 19:00
    /hours Ruhezeit 23:00-7:00
    /hours Ruhezeit aus
hours-cut = Diese bleiben dann still, außer du tippst sie an:
hours-still-rings = „{ $content }“ kommt trotzdem, weil alle Uhrzeiten in der Ruhezeit liegen.
hours-zone-question = In welcher Zeitzone bist du? Nenn eine Stadt, etwa Berlin, oder teile deinen Standort.
hours-unreadable = „{ $text }“ kann ich nicht als Uhrzeit lesen. Probier /hours Morgen 7:30 oder /hours Ruhezeit 23:00-7:00.
hours-out-of-range = Der Morgen muss vor 14:00 liegen, der Abend danach.
quiet-out-of-range = Die Ruhezeit braucht einen Anfang und ein anderes Ende, höchstens { $most } Stunden später.
card-quiet-repeats = 🌙 nicht in deiner Ruhezeit, { $hours }
card-quiet-after-first = 🌙 nach dem ersten Mal nicht in deiner Ruhezeit, { $hours }
card-quiet-nags = 🌙 kein Nachhaken in deiner Ruhezeit, { $hours }
card-rings-in-quiet = 🌙 kommt auch in deiner Ruhezeit
button-ring-at-night = Auch dann erinnern
button-ring-this = 🔔 { $title }
button-quiet-nights = 🌙 Ruhe { $hours }
