language-name = Deutsch
language-for-model = German
language-which = Welche Sprache soll ich hier sprechen?
language-set = Ich spreche hier ab jetzt Deutsch.

## The bot's profile in Telegram

bot-description =
    Sag mir in deinen Worten, woran ich dich erinnern soll und wann: „erinnere mich morgen um 8 an den Zahnarzt“.

    Ich kann auch Wiederholungen und Aufgabenlisten, und ich funktioniere in Gruppen.
bot-short-description = Erinnerungen und Aufgabenlisten, in deinen eigenen Worten.

## Words that people type

typed-language = deutsch, german
typed-off = aus, stopp, nein, keine
typed-until = bis, bis zum, für, fuer, fur
typed-quit = beenden, ende
typed-anniversary = geburtstag, hochzeitstag, jahrestag
typed-pronouns =
    ich, mich, mir, mein, meine, meinem, meinen, meiner, meines,
    wir, uns, unser, unsere, unserem, unseren, unserer, unseres,
    du, dich, dir, dein, deine, deinem, deinen, deiner, deines,
    euch, euer, eure, eurem, euren, eurer, eures

## The rest

welcome =
    Hallo! Sag mir, woran ich dich erinnern soll und wann:

    • erinnere mich in 20 Minuten an das Brot im Ofen
    • erinnere mich jeden Montag um 9 Uhr, den Bericht zu schicken

    /today zeigt deinen Tag, /list alles, was ansteht, und /help, was ich sonst noch kann.
help =
    Sag mir, was und wann:
    • erinnere mich morgen um 8 Uhr, den Zahnarzt anzurufen
    • erinnere mich werktags um 9 Uhr an die Tablette

    Oder notiere etwas ohne Datum:
    • setz Milch auf die Einkaufsliste

    Ändern geht genauso:
    • verschieb den Zahnarzt auf 10 Uhr
help-more =
    Vorwarnen, überspringen und pausieren:
    • mein Flug geht Freitag um 18:40, erinnere mich 3 Stunden vorher
    • überspring die Tablette morgen
    • pausiere alles bis Montag

    Wenn eine Erinnerung kommt, tippe auf einen Button oder antworte:
    • noch 10 Minuten
    • hab ich gemacht

    Aufholen und zurückblicken:
    • verschieb alles Überfällige auf morgen
    • wann habe ich zuletzt die Blumen gegossen?

    Schick mir ein Foto, eine Datei oder einen Link, und du bekommst es zurück, wann du willst.
button-more-help = Mehr
help-in-group =
    Sag mir, wen, woran und wann:
    • /remind@{ $bot } uns am Freitag um 17 Uhr an die Abgabe
    • /remind@{ $bot } @jonas @lena jeden Montag um 10 Uhr Wochenbericht schicken

    Zum Ändern antworte auf die Karte:
    • lieber um 11 Uhr
    • löschen

    Ändern darf eine Erinnerung, wer sie angelegt hat, und jeder Admin. Alle, für die sie gilt, haken sie selbst ab.
joined-hearing-mentions =
    Hallo! Erwähne mich, um eine Erinnerung anzulegen: @{ $bot } erinnere uns am Freitag um 17 Uhr an die Abgabe.
    /remind@{ $bot } geht auch. Sonst speichere ich nichts von dem, was hier geschrieben wird.
joined-in-privacy-mode =
    Hallo! So legst du eine Erinnerung an: /remind@{ $bot } Freitag um 17 Uhr Abgabe.
    Ich sehe nur meine Befehle und Antworten auf meine eigenen Nachrichten.
claimed = Ich gehöre jetzt dir. Geh zurück zum Terminal, um die Einrichtung abzuschließen.
remind-what = Woran soll ich dich erinnern, und wann?
ids = Deine ID ist { $user }.
ids-in-group = Deine ID ist { $user }. Die ID dieses Chats ist { $chat }.

menu-start = Hallo sagen
menu-help = Was ich kann
menu-remind = Erinnerung anlegen
menu-language = Sprache wählen
menu-id = Deine ID und die dieses Chats zeigen

heard = 🎙 „{ $text }“
more-cards = … und { $count } mehr. /list zeigt alle.
partly-done = ⚠️ Ein Teil wurde nicht ausgeführt. { $cause }
model-stopped-midway = Einen Teil habe ich geschafft, konnte meine Antwort aber nicht beenden. Frag noch einmal, falls etwas fehlt.
message-too-long = Das ist mir zu lang. Ich lese bis zu { $most } Zeichen.
too-many-messages = Das geht mir zu schnell, daher habe ich diese Nachricht übersprungen. Warte bitte eine Minute und schick sie noch einmal.
owners-only = Das kann nur der Besitzer des Bots.
command-unknown = Den Befehl kenne ich nicht. /help zeigt meine Befehle.
unsupported = Das kann ich nicht speichern. Ich nehme Text, Fotos, Dateien, Sprachnachrichten, Kontakte und einen Standort für deine Zeitzone.
something-broke = Bei mir ist etwas schiefgegangen. /list zeigt, was ansteht.
button-stale = Der Button funktioniert nicht mehr.
button-not-yours = Der Button ist für jemand anderen.
file-too-large = Die Datei ist zu groß. Ich nehme bis zu { $kilobytes } KB.
file-unavailable = Ich konnte die Datei nicht von Telegram laden. Bitte schick sie noch einmal.
delivery-failed =
    ⚠️ Das konnte ich nicht zustellen ({ $reason }):

    { $text }

set-aside-job = ⚠️ Meine Daten zu „{ $content }“ sind beschädigt, daher kommt die Erinnerung nicht. Bitte leg sie neu an.
set-aside-mail = ⚠️ Eine Nachricht an dich wurde beschädigt, bevor ich sie senden konnte. /today zeigt, was offen ist.
set-aside-update = ⚠️ Eine Nachricht von dir wurde beschädigt, bevor ich antworten konnte. Bitte schick sie noch einmal.
set-aside-record = ⚠️ Einer meiner Einträge zu diesem Chat war beschädigt, daher habe ich ihn aussortiert. /list zeigt, was ansteht.
set-aside-for-owners =
    ⚠️ Diese Zeilen der Datenbank waren nicht lesbar. Sie liegen 30 Tage in der Tabelle set_aside, und ihre Chats wissen Bescheid:

    { $rows }

run-timed-out = Die Zeit ist abgelaufen.
run-interrupted = Zu viele Neustarts haben es unterbrochen.
run-broke = { $error }

model-absent = Es ist kein Modell eingerichtet (LLM_MODEL).
model-paused = Das Modell fällt immer wieder aus und wird daher kurz nicht gefragt.
model-over-budget = Das heutige Budget für das Modell ist aufgebraucht.
model-declined = Das Modell wollte darauf nicht antworten, daher habe ich nichts weiter getan.
model-failed = Das Modell hat nicht geantwortet ({ $cause }).
tool-unknown = Hier gibt es kein Werkzeug namens „{ $name }“. Die Werkzeuge sind: { $known }.
tool-bad-arguments = Die Argumente müssen ein JSON-Objekt sein, das zum Werkzeug passt. { $problems }
tool-too-many = Zu viele Werkzeugaufrufe auf einmal. Dieser wurde nicht ausgeführt.
tool-broke = Das Werkzeug ist unerwartet fehlgeschlagen.

terminal-welcome = duebot in deinem Terminal. Probier „erinnere mich in 10 Sekunden ans Dehnen“. Mit 1 drückst du Button #1, mit „ende“ beendest du den Chat.
terminal-no-button = Es gibt keinen Button { $number }.
terminal-saved = Gespeichert als { $path }
