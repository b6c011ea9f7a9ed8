menu-profile = Sehen und korrigieren, was ich über dich weiß
menu-forget = Alle deine Daten löschen

profile-title = Was ich in diesem Chat über dich weiß:
profile-title-in-group = Was ich in dieser Gruppe über { $name } erfahren habe:
profile-empty = In diesem Chat weiß ich noch nichts über dich.
profile-invitation = Sag mir, was ich mir merken soll, etwa „Ich esse vegetarisch“.
profile-zone = Zeitzone: { $zone } (ändern mit /timezone)
profile-stated = { $name }: { $value } (von dir bestätigt)
profile-promoted = { $name }: { $value } (bestätigt: kam immer wieder vor)
profile-guessed = { $name }: { $value } (meine Vermutung)
profile-address = Deine Anrede: { $value }
profile-intent = Noch anzusprechen: { $value }
profile-event = { $day }: { $value }
profile-footer = Wenn etwas nicht stimmt, sag es mir einfach. /forget löscht alles.
profile-footer-no-model = /forget löscht alles.
profile-button-confirm = { $n } bestätigen
profile-button-forget = { $n } vergessen
profile-confirmed = Bestätigt.
profile-forgotten = Vergessen.
profile-changed = Das hat sich inzwischen geändert. Hier ist mein aktueller Stand.
profile-zone-forgotten = Ich habe deine Zeitzone vergessen. Bestehende Erinnerungen behalten ihre Zeiten.
profile-full = Das Profil hat schon { $most } Angaben. Lass mich zuerst eine vergessen.
profile-key-unknown = Unter „{ $name }“ ist nichts bekannt. Bekannte Schlüssel: { $known }.

forget-question =
    Alles löschen, was ich über dich gespeichert habe, in allen Chats?

    Das sind deine Erinnerungen, Aufträge und Jobs, unser Chatverlauf, was ich mir über dich gemerkt habe, und deine Zeitzone. Das lässt sich nicht rückgängig machen. Mit /export sicherst du vorher die Erinnerungen dieses Chats.
forget-button-erase = Ja, alles löschen
forget-button-keep = Nein, behalten
forget-erased = Gelöscht. Ich habe dich vergessen, und keine deiner Erinnerungen wird mehr gesendet. Die Nachrichten in Telegram kannst du selbst löschen.
forget-kept = Es wurde nichts gelöscht.

intent-full = Von dieser Person sind schon { $most } Vorhaben offen. Schließe zuerst eins ab.
intent-unknown = In diesem Chat gibt es kein offenes Vorhaben mit dieser ID.

digest-unknown-speaker = Gib die user_id der Person an, die das gesagt hat, eine von: { $known }.
digest-no-zone = Eine Zeitzone wird nie geraten. Nur die Person selbst legt sie fest.
