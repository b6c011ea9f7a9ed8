home-action-line = { $alias }: { $action }
home-action =
    { $action ->
        [turn_on] einschalten
        [turn_off] ausschalten
        [toggle] umschalten
        [lock] abschließen
        [unlock] aufschließen
        [open] öffnen
        [open_cover] öffnen
        [close_cover] schließen
        [stop_cover] anhalten
        [set_cover_position] Position einstellen
        [open_valve] öffnen
        [close_valve] schließen
        [set_valve_position] Position einstellen
        [set_temperature] Temperatur einstellen
        [press] drücken
        [trigger] auslösen
        [alarm_disarm] unscharf schalten
        [alarm_arm_home] scharf schalten (zu Hause)
        [alarm_arm_away] scharf schalten (abwesend)
        [alarm_arm_night] scharf schalten (Nacht)
        [alarm_arm_vacation] scharf schalten (Urlaub)
       *[other] { $plain }
    }
home-state =
    { $state ->
        [on] an
        [off] aus
        [locked] abgeschlossen
        [locking] wird abgeschlossen
        [unlocked] aufgeschlossen
        [unlocking] wird aufgeschlossen
        [jammed] verklemmt
        [open] offen
        [opening] wird geöffnet
        [closed] geschlossen
        [closing] wird geschlossen
        [disarmed] unscharf
        [disarming] wird unscharf geschaltet
        [arming] wird scharf geschaltet
        [armed_home] scharf (zu Hause)
        [armed_away] scharf (abwesend)
        [armed_night] scharf (Nacht)
        [armed_vacation] scharf (Urlaub)
        [triggered] ausgelöst
        [unknown] unbekannt
       *[other] { $plain }
    }

home-report-state =
    🏠 { $line }
    Zustand jetzt: { $state }.
home-report-accepted =
    🏠 { $line }
    Home Assistant hat den Befehl angenommen.
home-alias-changed = Im Profil steht dieser Alias nicht mehr für dasselbe Gerät.
home-outcome-unknown = { $cause } Das Ergebnis ist unbekannt, und der Befehl wird nicht erneut gesendet: Bitte prüfe das Gerät.
home-not-read-back = Home Assistant hat den Befehl angenommen, aber ich konnte den Zustand nicht abfragen. { $cause }
home-state-unchanged = Home Assistant hat den Befehl angenommen, aber „{ $alias }“ meldet bisher: { $state }.

home-no-devices = Im Profil stehen keine Geräte.
home-unknown-alias = Kein Gerät hat diesen Alias. Es gibt: { $known }.
home-entity-missing = Home Assistant kennt das Gerät nicht, das im Profil „{ $alias }“ heißt.
home-entity-unavailable = „{ $alias }“ ist in Home Assistant nicht verfügbar.
home-read-only = „{ $alias }“ lässt sich nur abfragen.
home-no-such-action = Diese Aktion hat „{ $alias }“ nicht. Möglich sind: { $actions }.
home-takes-no-data = { $action } nimmt keine Daten an.
home-wrong-fields = Die Daten von { $action } dürfen nur enthalten: { $fields }.
home-wrong-value = Erlaubt für { $field } sind eine Zahl, einige Zahlen, true, false oder eine Zeile mit bis zu { $most } Zeichen.

home-unreachable = Ich erreiche Home Assistant nicht.
home-bad-certificate = Ich bekomme keine sichere Verbindung zu Home Assistant. Prüfe das Zertifikat.
home-timed-out = Home Assistant hat nicht rechtzeitig geantwortet.
home-connection-lost = Die Verbindung zu Home Assistant ist abgebrochen.
home-gateway-failed = Home Assistant hat nicht geantwortet (HTTP { $status }).
home-faulted = Home Assistant meldet einen Fehler; die Ursache steht in seinem Protokoll.
home-token-rejected = Home Assistant hat das Token abgelehnt. Prüfe HOME_ASSISTANT_TOKEN.
home-request-rejected = Home Assistant hat die Anfrage abgelehnt: Den Dienst gibt es nicht, oder ein Wert fehlt oder ist falsch.
home-not-its-api = Unter HOME_ASSISTANT_URL antwortet nicht die API von Home Assistant.
home-not-a-notify-service = Der Kanal ha braucht einen Benachrichtigungsdienst, etwa notify.mobile_app_phone.
