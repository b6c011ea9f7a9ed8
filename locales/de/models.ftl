cost-tokens = { $tokens } Tokens
cost-with-money = { $tokens } Tokens, { $money } $
cost-at-least = { $tokens } Tokens, mindestens { $money } $

## /cost

menu-cost = Was das Modell gekostet hat
cost-nothing = Das Modell wurde in den letzten { $days } Tagen nicht genutzt.
cost-total = 💰 Letzte { $days } Tage: { $cost }
cost-cached = { $percent } % der Tokens kamen aus dem Cache des Anbieters.
cost-budget = Heutiges Budget (UTC): { $spent } von { $most } Tokens verbraucht
cost-by-day = Nach Tag
cost-by-purpose = Nach Zweck
cost-by-job = Nach Job
cost-row = { $name }: { $cost }
cost-earlier = Früher
cost-other-jobs = { $count ->
    [one] ein weiterer
   *[other] { $count } weitere
}
cost-purpose-chat = Unterhaltung
cost-purpose-wording = Erinnerungen formulieren
cost-purpose-digest = Gedächtnis
cost-purpose-job = Geplante Jobs
cost-purpose-task = Aufträge
cost-purpose-voice = Sprachnachrichten
cost-purpose-check = duebot doctor
cost-estimate = Beträge in US-Dollar, geschätzt nach den Listenpreisen von litellm.
cost-unpriced = Für { $tokens } der Tokens ist kein Preis bekannt.

## Photos

photo-unseen = 🖼 Bilder kann ich nicht lesen. Bitte schreib mir Datum und Uhrzeit daraus.
photo-not-now = 🖼 Bilder kann ich gerade nicht lesen. Bitte schreib mir Datum und Uhrzeit daraus.
photos-partly-read = 🖼 Ich konnte nur { $read } der { $count } Bilder lesen. Schick die anderen noch einmal, als Fotos statt als Dateien.
photo-too-large = 🖼 Bilder über { $megabytes } MB kann ich nicht lesen. Schick es als Foto statt als Datei oder schreib mir Datum und Uhrzeit.

## Examples for the model

example-request = erinnere mich in 25 Minuten, die Fische zu füttern
example-task = die Fische füttern
example-reply = Mach ich.
example-vague-request = erinnere mich daran, das Tor zu ölen
example-question = Wann soll ich dich erinnern?
