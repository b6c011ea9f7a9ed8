## Why a job is refused

job-bad-id = Die ID eines Jobs hat 1 bis 100 Zeichen in einer Zeile.
job-bad-cron = „{ $text }“ ist kein Cron-Ausdruck ({ $cause }). Für montags um 08:00 schreib "0 8 * * 1".
job-no-zone = Dieser Zeitplan braucht eine Zeitzone. Gib dem Job eine oder setze DEFAULT_TIMEZONE.
job-no-target = Der Job hat kein Ziel für Benachrichtigungen. Gib ihm eins (im, ha, log oder silent) oder setze defaults.notify im Profil.
job-no-chat = Das Ziel im braucht eine Chat-ID: sceneId in einer Datei oder einem Ereignis, --chat auf der Kommandozeile.
job-bad-chat = „{ $text }“ ist keine Chat-ID. Sende /id im Chat, um seine Nummer zu sehen.
job-bad-topic = topicId muss die Nummer des Themas sein.
job-bad-service = Das Ziel ha braucht einen Benachrichtigungsdienst, etwa notify.mobile_app_phone.
job-no-home = Das Ziel ha braucht HOME_ASSISTANT_URL und HOME_ASSISTANT_TOKEN.
job-foreign-platform = Das Ziel ist ein Chat auf { $platform }, duebot kann aber nur Telegram.
job-bad-interval = Eine Dauer muss zwischen einer Sekunde und zehn Jahren liegen.
job-one-trigger = Gib genau eins von cron, every_seconds und at an.
job-no-handler = Kein installiertes Paket bietet einen Handler namens { $name }. Installiert: { $known }.
job-no-agent = Unter bindings im Profil gibt es keinen Agenten namens „{ $name }“. Es gibt: { $known }.
job-id-taken = Ein anderer Job hat schon die ID „{ $id }“. Wähle eine andere oder entferne zuerst diesen Job.
job-unknown = Kein Job hat die ID „{ $id }“.
job-is-routine = { $id } ist eine Routine und wäre beim nächsten Start wieder da. Nimm sie aus dem Profil oder pausiere sie.
job-time-passed = Der Zeitpunkt für { $id } ist vorbei. Du kannst den Job noch von Hand starten.
job-ran-already = Der Job war einmalig und ist schon gelaufen.
job-backlog = Bei diesem Job warten schon { $most } Läufe.

## Why an event is refused

event-source-not-allowed = Die Quelle „{ $source }“ steht nicht in EVENTS_ALLOWED_SOURCES.
event-too-many = Diese Quelle hat ihr Limit von { $most } pro Minute überschritten.
event-job-paused = Der Job „{ $id }“ ist pausiert.
event-nothing-to-run = Das Ereignis hat weder action noch jobId, und kein Job wartet auf seine Quelle und seinen Typ.

## How a run ended

job-owner-gone = Wer den Job angelegt hat, ist kein Besitzer mehr.
job-no-answer = Die Antwort des Modells war leer.
job-run-dropped = Der Job wurde pausiert oder entfernt.
job-check-failed = Nicht alles ließ sich prüfen ({ $tools }): { $error }
job-handler-stuck = Der Handler { $name } ist noch mit einem früheren Aufruf beschäftigt.
job-handler-no-text = Der Handler { $name } muss Text zurückgeben, nicht { $kind }.
job-skipped = ⏭ Ich habe „{ $title }“ übersprungen. Fällig war: { $due }, und { $late } danach ist es dafür zu spät.
job-failed =
    ⚠️ Der Job „{ $title }“ ist fehlgeschlagen: { $error }
    /jobs zeigt seinen Stand.
job-failed-event = ⚠️ „{ $title }“, von einem Ereignis ausgelöst, ist fehlgeschlagen: { $error }
job-tool-failed = ⚠️ Ein Schritt ist fehlgeschlagen ({ $tools }): { $error }

## Cards and /jobs

menu-jobs = Geplante Jobs
job-added = 🗓 Job geplant
job-once = Einmal, { $time }
job-every = Alle { $length }
job-on-cron = { $schedule } ({ $zone })
job-on-event = Beim Ereignis { $event }
job-from-event = Einmal, für das Ereignis { $event }
job-elsewhere = Ein Job von außerhalb dieses Chats
job-state-next = Nächster Lauf: { $time }
job-state-next-in-zone = Nächster Lauf: { $time } ({ $zone })
job-state-paused = ⏸ Pausiert
job-state-parked = ⏸ Wartet, bis sein Chat den Bot wieder zulässt
job-state-held = angehalten, weil sein Besitzer keinen Zugang mehr hat
job-state-asking = 🔐 Wartet auf die Freigabe eines Besitzers
job-not-run-late = Übersprungen: Es war zu spät dafür.
job-not-run-blocked = Übersprungen: Der Bot kann nicht in den Chat schreiben.
job-not-run-denied = Übersprungen: Ein Besitzer hat abgelehnt.
job-not-run-expired = Übersprungen: Niemand hat rechtzeitig freigegeben.
job-last-ok = ✓ Gelaufen: { $time }
job-last-error = ⚠️ Mit Problem gelaufen: { $time }
job-last-dead = ✗ Fehlgeschlagen: { $time }
job-to-ha = Ergebnisse gehen an Home Assistant
job-to-log = Ergebnisse gehen ins Protokoll
job-to-silent = Ergebnisse werden nicht gesendet
job-did-pause = Job { $id } ist pausiert.
job-did-resume = Job { $id } ist aktiv.
job-did-run = Job { $id } startet gleich.
job-did-remove = Job { $id } ist entfernt.
jobs-title = 🗓 Jobs
jobs-empty = Noch keine Jobs. Wünsch dir einen, etwa „fass werktags um 8 meinen Tag zusammen“.
jobs-footer = Zum Entfernen: /jobs remove ID
jobs-usage = /jobs zeigt die Liste, /jobs mit der ID eines Jobs seine letzten Läufe. Zum Ändern ergänze pause, resume, run oder remove und die ID, etwa /jobs pause bericht.
jobs-button-run = { $n } starten
jobs-button-pause = { $n } pausieren
jobs-button-resume = { $n } fortsetzen
jobs-button-history = Verlauf { $n }
jobs-last-runs = Letzte Läufe
jobs-empty-no-model = Noch keine Jobs. Um eine Seite zu beobachten, führe dort, wo ich installiert bin, das aus: duebot cron add --watch URL --every 3600 --chat CHAT_ID
job-edited = 🗓 Job geändert
job-watches = Beobachtet { $url }
job-agent = Agent: { $name }
job-last-quiet = ✓ Gelaufen: { $time }, nichts zu melden
job-page-changed = 👀 Die Seite hat sich geändert:

## Editing, and watches

job-no-prompt = Ein Job braucht eine Anweisung, eine Seite zum Beobachten oder einen Handler.
job-handler-alone = Ein Handler hat keinen Agenten und beobachtet keine Seite.
job-watch-once = Beim Beobachten wird jeder Abruf mit dem vorigen verglichen, daher muss sich der Zeitplan wiederholen.
job-edit-routine = { $id } ist eine Routine. Ändere sie im Profil und starte neu.
job-is-event = { $id } war der einmalige Lauf eines Ereignisses. Er lässt sich weder ändern noch wiederholen.

## A cron schedule in words. A day of 0, or an nth of 0, is the last.

cron-as-written = Cron { $expression }
cron-days-at = { $days } um { $times }
cron-days-repeating = { $days }, { $times }
cron-within = { $every } von { $first } bis { $last }
cron-every-day = jeden Tag
cron-list = { $others } und { $last }
cron-monthly = { $days } des Monats
cron-in-months = { $days } im { $months }
cron-date = { $day ->
    [0] am letzten Tag
   *[other] am { $day }.
}
cron-nth = am { $nth ->
    [0] letzten
    [1] ersten
    [2] zweiten
    [3] dritten
    [4] vierten
   *[5] fünften
} { $day }
