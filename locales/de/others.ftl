menu-share = Jemanden im eigenen Chat erinnern

## Making a link

share-link =
    Schick diesen Link der Person, die du erinnern möchtest. Sie wird gefragt, ob sie einverstanden ist. Er gilt einmal, { $days } Tage lang.

    { $link }
share-own-link = Das ist dein eigener Link. Schick ihn der Person, die du erinnern möchtest.
share-consent =
    { $name } möchte Erinnerungen für dich anlegen. Sie kämen in diesem Chat an.

    { $name } sähe die selbst angelegten Erinnerungen, ob und wann du sie abgehakt hast, deinen Namen und deine Zeitzone. Deine eigenen Erinnerungen und alles, was du hier schreibst, bleiben privat.

    Ihr könnt mich auch beide bitten, der anderen Person Bescheid zu geben, wenn etwas offen bleibt. Du kannst jede Erinnerung stoppen oder das Ganze mit /share beenden.
share-declined = Es wurde nichts geteilt.
share-used = Der Link gilt nicht mehr. Bitte um einen neuen.
share-too-many = Jemand von euch hat schon { $most } Verbindungen, mehr geht nicht. Mit /share lässt sich eine beenden.
share-linked = { $name } kann hier jetzt Erinnerungen für dich anlegen. Wenn eine kommt, tippe auf den grünen Button oder schreib einfach „ja“. Mit /share beendest du das.
share-you-wait = Dieser Bot ist privat, daher habe ich den Besitzer gebeten, dich erst hereinzulassen.
share-no-zone = Damit sie zu deiner Ortszeit kommen, sag mir, wo du bist, etwa „Ich bin in Berlin“.
share-accepted = { $name } hat deinen Link angenommen.
share-waits = Der Besitzer des Bots muss die Person noch hereinlassen.
share-name = Wie nennst du die Person? Antworte mit einem Namen, etwa Papa.
share-sending = Du kannst { $name } erinnern.
share-receiving = { $name } kann dich erinnern.
share-end-question = Die Verbindung mit { $name } beenden? Die zugehörigen Erinnerungen werden gelöscht, und { $name } erfährt davon. Das lässt sich nicht rückgängig machen.
button-accept = Annehmen
button-decline = Nein, danke
button-share = Link zum Verschicken
button-rename = Umbenennen
button-they-did = ✓ { $name } hat es getan
button-end-link = Trennen: { $name }

## Over a link

link-named = Alles klar. Jetzt kannst du schreiben: erinnere { $name } jeden Tag um 20 Uhr an den Spaziergang
link-name-too-long = Ein Name darf bis zu { $most } Zeichen haben.
link-name-taken = { $name } nennst du schon jemand anderen. Wähle einen anderen Namen.
link-when = Wann soll ich { $name } erinnern?
link-from = von { $name }
link-is-it-done = Hast du „{ $content }“ schon gemacht?
card-sent-to = 👤 für { $name }, im eigenen Chat
link-both-clocks = { $theirs }, bei dir { $own }
link-was-done = ✅ Zuletzt abgehakt: { $when }
link-was-not-done = ⬜ Nicht abgehakt: { $when }
link-none = Du bist nicht mit { $name } verbunden. /share erstellt einen Link zum Verschicken.
link-offer = Ich kann { $name } erst schreiben, wenn ein Link von dir angenommen wurde. Soll ich stattdessen dich erinnern?
link-offer-untold = Ich kann { $name } erst Bescheid geben, wenn ein Link von dir angenommen wurde. Soll ich die Erinnerung ohne das anlegen?
link-unnamed = Wenn du { $name } meinst, nimm diesen Namen, oder vergib mit „Umbenennen“ unter /share einen anderen.
link-offer-for-model = Nicht angelegt: Die Person ist nicht verbunden. Wer gefragt hat, bekommt Buttons, um selbst erinnert zu werden oder einen Link zu erstellen. Ruf das Werkzeug nicht erneut auf.
link-gone = Die Verbindung ist beendet.
link-in-private = Schick mir /share in einem privaten Chat auf Telegram.
link-one-at-a-time = Leg für jede Person eine eigene Erinnerung an.
link-full = Nicht angelegt: { $name } hat schon { $most } anstehende Erinnerungen von dir, mehr geht nicht.
link-not-let-in = Nicht angelegt: Der Besitzer des Bots hat { $name } noch nicht hereingelassen.
link-removed = ⚠️ Der Besitzer des Bots hat { $name } entfernt, daher sind deine Erinnerungen für diese Person angehalten.
link-let-in = { $name } wurde hereingelassen und kann jetzt von dir erinnert werden.
link-zone-unknown = Ich kenne die Zeitzone von { $name } nicht, daher gilt deine Uhrzeit. { $name } kann mir /timezone schicken.
link-zone-set = Die Zeitzone von { $name } ist { $zone }, dort ist es { $time }. Deine Wiederholungen folgen jetzt dieser Uhr. Einzelne Erinnerungen bleiben, wo sie sind: /list zeigt, wann sie kommen.
link-zone-given = { $name } hat deine Zeitzone auf { $zone } gestellt. /timezone ändert sie.
link-zone-theirs = { $name } hat schon eine andere Zeitzone und kann sie nur selbst ändern, mit /timezone.
proposed-set_link_zone = Die Zeitzone von { $name } auf { $zone } stellen
link-only-sender = Die kann nur { $name } ändern. Du kannst sie aufschieben oder stoppen.
link-only-recipient = Die kann nur { $name } aufschieben. Du kannst sie abhaken, ändern oder eine neue anlegen.
link-cannot-move = Eine Erinnerung kann nicht in den Chat einer anderen Person umziehen. Lösch sie und leg eine neue an.
link-stopped = ✖️ { $name } hat deine Erinnerung gestoppt: { $content }
link-restarted = ↩️ { $name } hat deine Erinnerung wieder eingeschaltet: { $content }
link-blocked = ⚠️ { $name } hat mich blockiert. Es kommen also keine Erinnerungen an, und ich kann dir nicht sagen, was offen bleibt.
link-unblocked = { $name } blockiert mich nicht mehr, deine Erinnerungen kommen also wieder an.
link-ended-sending = Die Verbindung mit { $name } ist beendet, und deine Erinnerungen für diese Person sind gelöscht.
link-ended-receiving = Die Verbindung ist beendet. { $name } kann dich nicht mehr erinnern und weiß Bescheid.
link-ended-by-recipient = ⚠️ { $name } hat eure Verbindung beendet. Deine Erinnerungen für diese Person sind gelöscht, und sie erfährt nicht mehr, was offen bleibt.
link-ended-by-sender = { $name } hat eure Verbindung beendet. Die Erinnerungen dieser Person für dich sind gelöscht, und sie erfährt nicht mehr, was offen bleibt.
link-ended-by-someone = ⚠️ Jemand hat die Verbindung mit dir beendet, und die zugehörigen Erinnerungen sind gelöscht. /share zeigt, wer noch verbunden ist.

## If it isn't done

card-tells-you = 📣 Ich gebe dir Bescheid, wenn es { $length } später noch offen ist
card-tells = 📣 Ich gebe { $name } Bescheid, wenn es { $length } später noch offen ist
proposed-no_escalation = niemandem Bescheid geben, wenn es offen bleibt
escalation-not-done =
    ⚠️ { $name } hat das nicht abgehakt: { $content }
    Fällig war: { $when }.
escalation-done =
    ✅ { $name } hat es doch noch abgehakt: { $content }
    Zeitpunkt: { $when }.
escalation-out-of-range = Ich kann zwischen einer Minute und { $days } Tagen warten, bevor ich Bescheid gebe.
escalation-only-sender = Zu einer Erinnerung im Chat einer anderen Person kann ich nur dir Bescheid geben.

## Groups

card-rota = 👤 { $name } ist dran, danach { $rest }
card-last-turn = 👤 { $name } ist dran
card-for-everyone = 👤 für { $name }; ein Haken genügt
rota-open = ⬜ Noch offen: { $name } war dran ({ $when })
rota-turn = { $name } ist dran
delivery-your-turn = 🔄 Du bist dran. Nächstes Mal: { $name }
proposed-rota = 👤 abwechselnd: { $name }
proposed-swap = Bei „{ $title }“ tauschen: { $giver } ↔ { $taker }
proposed-hand_on = „{ $title }“ einmal abgeben: { $giver } → { $taker }
rota-passed = 🔄 Jetzt ist { $name } dran ({ $when }).
others-which = { $count ->
    [one] Soll ich?
   *[other] Was davon?
}
rota-none = Dabei wechselt sich niemand ab.
rota-no-turn = So ein Einsatz steht nicht an, daher hat sich nichts geändert.
rota-not-on-it = { $name } gehört nicht zu denen, die sich dabei abwechseln.
rota-needs-more = Zum Abwechseln braucht es eine Wiederholung und mindestens zwei mit @ genannte Personen.
each-needs-names = Nicht angelegt: Ich weiß noch nicht, wer in dieser Gruppe ist. Nenne alle mit @, dann hakt jede Person für sich ab.
card-away = 🧳 { $name } ist bis { $until } weg
delivery-away = 🧳 { $name } ist nicht da. Kann das jemand anderes übernehmen?
away = 🧳 { $name } ist weg und ab { $until } wieder bei den Erinnerungen dieser Gruppe dabei.
away-from = 🧳 { $name } ist ab { $start } weg und ab { $until } wieder bei den Erinnerungen dieser Gruppe dabei.
away-over = { $name } ist wieder bei den Erinnerungen dieser Gruppe dabei.
away-next-turn = • { $content }: { $name } ist dran ({ $when })
away-until-when = Sag, bis wann, etwa „Ich bin bis Montag weg“.
away-ends-too-soon = Eine Abwesenheit muss nach ihrem Beginn und in der Zukunft enden.
away-not-yours = Das kann nur die Person selbst sagen, jemand, der eine Erinnerung mit ihr teilt, oder ein Gruppenadmin.
away-in-group = Schreib das in der Gruppe. Hier pausierst du mit /pause deine eigenen Erinnerungen.
left = { $name } hat die Gruppe verlassen und ist hier nicht mehr eingetragen: { $titles }
left-to-you = { $name } hat die Gruppe verlassen, daher erinnere ich stattdessen dich: { $titles }
left-cancelled = { $name } hat die Gruppe verlassen, daher habe ich die Erinnerungen dieser Person hier gelöscht: { $titles }
privately-set = 🔒 Ich erinnere dich in unserem privaten Chat. Dort findest du auch die Karte.
proposed-privately = 🔒 in deinem privaten Chat
privately-only-own = Nicht angelegt: Aus einer Gruppe heraus kann ich nur dich privat erinnern.
privately-no-chat = Nicht angelegt: Ich kann dir noch nicht privat schreiben. Öffne einen Chat mit mir, tippe auf „Starten“ und frag noch einmal.
privately-not-let-in = Nicht angelegt: Dieser Bot ist privat und bisher nur in der Gruppe für dich da. Öffne einen Chat mit mir, tippe auf „Starten“ und dann auf „{ people-button-ask }“. Sobald du zugelassen bist, frag noch einmal.
