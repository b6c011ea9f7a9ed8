voice-too-long = Die Sprachnachricht ist mir zu lang. Ich nehme bis zu { $seconds } Sekunden und { $megabytes } MB.
voice-silent = In der Sprachnachricht habe ich keine Worte gehört. Sag es bitte noch einmal oder schreib es mir.
voice-failed = Sprachnachrichten kann ich gerade nicht anhören, daher ist nichts angelegt. Schreib es mir bitte oder versuch es später.
voice-over-budget = Das heutige Budget für Sprachnachrichten ist aufgebraucht, daher ist nichts angelegt. Schreiben geht weiterhin.
