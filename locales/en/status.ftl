menu-why = What became of recent reminders
menu-status = Queue, lateness and spend

## /why

why-title = Recent reminders, as of { $now } ({ $zone })
why-nothing = No reminder has come due or been cancelled here in the last { $days } days. /list shows what is pending.
why-done = ✅ Done { $at }.
why-open = ⬜ Still open.
why-missed = ❌ Missed: nobody marked it done.
why-sent-times = 🔂 That was the last of { $count } messages about it.
why-warning = 🔔 A warning for { $event }.
why-dismissed = ⏭ Skipped or moved.
why-done-early = Not sent, since it was done ahead of { $due }.
why-sent = 📨 Sent on time, { $at }.
why-sent-late = 🐢 Sent { $at }, { $late } late: { $cause }.
why-waiting = ⏳ Due { $due }, and about to be sent.
why-being-retried = 🔄 Due { $due }. Still trying: { $cause }.
why-held = ⏸ Due { $due }. Held because { $cause }; it goes out now.
why-failed = ⚠️ Due { $due }. Not delivered: { $cause }.
why-replaced = ⏭ Due { $due }. It was still waiting when the next one took its place.
why-cancelled = ✖️ Cancelled { $at }. It was for { $due }.
why-cause-telegram = sending to Telegram failed ({ $error })
why-cause-blocked = I was blocked or removed here
why-cause-away = I wasn't running, or was blocked here
why-cause-busy = other messages were ahead of it
why-cause-bug = something went wrong on my side
why-button-retry = Retry { $n }
why-retrying = Sending it again
why-retried-already = That one has been retried already. /why shows how it went.

## /status

status-queue =
    📋 Queue
    Reminders scheduled: { $reminders }
    Other jobs scheduled: { $other_jobs }
    Over a minute overdue: { $overdue }
    Messages being answered: { $unanswered }
    Waiting to be sent: { $unsent }
    Held for chats that blocked me: { $held }
status-day =
    ⏱ Last 24 hours
    Failed deliveries: { $failed }
    Jobs given up: { $dead }
status-none-sent = No reminders were sent.
status-lateness = Lateness (latest { $count } sent): median { $median }, p99 { $p99 }, worst { $worst }
status-ms = { $ms } ms
status-model = 🧠 { $name }: in use
status-model-paused = 🧠 { $name }: paused, because it keeps failing. Reminders still work.
status-model-over-budget = 🧠 { $name }: today's budget is spent. Reminders still work.
status-model-absent = 🧠 No model is set, so the offline resolver answers.
status-spend = Tokens today (UTC): { $spent } of { $most }
