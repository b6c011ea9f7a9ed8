menu-why = Was aus den letzten Erinnerungen wurde
menu-status = Warteschlange, Verspätung und Verbrauch

## /why

why-title = Letzte Erinnerungen, Stand { $now } ({ $zone })
why-nothing = In den letzten { $days } Tagen wurde hier keine Erinnerung fällig oder gelöscht. /list zeigt, was ansteht.
why-done = ✅ Abgehakt: { $at }.
why-open = ⬜ Noch offen.
why-missed = ❌ Verpasst: Niemand hat sie abgehakt.
why-sent-times = 🔂 Das war die letzte von { $count } Nachrichten dazu.
why-warning = 🔔 Eine Vorwarnung für { $event }.
why-dismissed = ⏭ Übersprungen oder verschoben.
why-done-early = Nicht gesendet, weil sie schon vor { $due } abgehakt war.
why-sent = 📨 Pünktlich gesendet: { $at }.
why-sent-late = 🐢 Gesendet: { $at }, { $late } zu spät. Grund: { $cause }.
why-waiting = ⏳ Fällig: { $due }. Wird gleich gesendet.
why-being-retried = 🔄 Fällig: { $due }. Ich versuche es weiter. Grund: { $cause }.
why-held = ⏸ Fällig: { $due }. Zurückgehalten, geht aber jetzt raus. Grund: { $cause }.
why-failed = ⚠️ Fällig: { $due }. Nicht zugestellt. Grund: { $cause }.
why-replaced = ⏭ Fällig: { $due }. Sie wartete noch, als die nächste an ihre Stelle trat.
why-cancelled = ✖️ Gelöscht: { $at }. Sie war für { $due } geplant.
why-cause-telegram = Das Senden an Telegram schlug fehl ({ $error })
why-cause-blocked = Ich war hier blockiert oder entfernt
why-cause-away = Ich lief nicht oder war hier blockiert
why-cause-busy = Andere Nachrichten waren vorher dran
why-cause-bug = Bei mir ist etwas schiefgegangen
why-button-retry = { $n } erneut senden
why-retrying = Wird erneut gesendet
why-retried-already = Das wurde schon erneut versucht. /why zeigt das Ergebnis.

## /status

status-queue =
    📋 Warteschlange
    Geplante Erinnerungen: { $reminders }
    Andere geplante Jobs: { $other_jobs }
    Über eine Minute überfällig: { $overdue }
    Nachrichten in Bearbeitung: { $unanswered }
    Noch zu senden: { $unsent }
    Zurückgehalten für Chats, die mich blockieren: { $held }
status-day =
    ⏱ Letzte 24 Stunden
    Fehlgeschlagene Zustellungen: { $failed }
    Aufgegebene Jobs: { $dead }
status-none-sent = Es wurden keine Erinnerungen gesendet.
status-lateness = Verspätung (zuletzt gesendet: { $count }): Median { $median }, p99 { $p99 }, Maximum { $worst }
status-ms = { $ms } ms
status-model = 🧠 { $name }: in Betrieb
status-model-paused = 🧠 { $name }: pausiert, weil es immer wieder ausfällt. Erinnerungen funktionieren weiter.
status-model-over-budget = 🧠 { $name }: Das heutige Budget ist aufgebraucht. Erinnerungen funktionieren weiter.
status-model-absent = 🧠 Es ist kein Modell eingerichtet, daher lese ich Nachrichten selbst.
status-spend = Tokens heute (UTC): { $spent } von { $most }
