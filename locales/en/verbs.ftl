menu-today = What is open, and today's reminders
menu-week = The next seven days
menu-agenda = Get the day's reminders each morning
menu-pause = Pause your reminders
menu-resume = End a pause
menu-undo = Undo your last change

list-separator = ,{ " " }
and-more = … and { $count } more
everyone = everyone
someone = someone

## Warnings ahead

lead-before = { $length } before
lead-after = { $length } after
lead-at-event = at the time
lead-passed = It is too late for the warning { $length } before this one.
card-warning = { $lead } ({ $time })
card-warning-today = { $lead } (today { $time })
card-only-warnings = 🔕 Nothing comes at the time itself.
card-snoozed = 💤 Only the reminder is snoozed. The event stays on { $when }.
card-snoozed-past = ⚠️ That is after the event, which stays on { $when }.
leads-all-past = It is too late for those warnings, so nothing changed. Ask for a shorter one, or for a reminder at the time itself.
course-unplaced-for-model = Not changed: this course is under way. Call again with FROM in rrule: the FROM that it has, if your steps include the days that have passed, or else the day on which they begin.
nagging-out-of-range = I can ask again after anything from a minute to { $days } days.
leads-out-of-range = A reminder can have up to { $most } warnings, from 0 minutes to { $days } days before it.

## Done

done-by = ✓ { $names }
done-waiting-for = Still open for { $names }.
done-no-more-warnings = No more warnings will come for it.
done-early = The one for { $when } won't be sent.
done-next = Next: { $when }.
done-left-ahead = “{ $content }” is still ahead, so I left it.
card-after-done = { $rule }, counted from when it was done
card-dismissed = ✖️ Dismissed: { $content }
delivery-closed = ⏭ Skipped or moved: { $content }
nothing-open = Nothing is open for you here.
reminder-already-done = That reminder is already done.
nagging-stopped = I won't keep asking.
nagging-changed = I'll ask every { $length } until it's done.

## Skipping and moving

skipped = ⏭ Skipped: { $when }.
moved-one = This replaces only the one on { $when }.
only-whole-series = Whom it is for can be changed only for the whole repeat.
none-on-that-day = That reminder has nothing coming on { $day }.
change-from-too-far = I can change a repeat from a later day only if it comes at most { $most } times before then. Ask again nearer that day.

## Pauses

paused = ⏸ Paused until you resume it
paused-until = ⏸ Paused until { $until }
paused-from = ⏸ Paused from { $start } until you resume it
paused-from-until = ⏸ Paused from { $start } until { $until }
pause-held = It will come when the pause ends.
pause-held-until = It will come on { $when } instead.
pause-runs-out = It runs out during the pause, so it will come just once more, on { $when }.
pause-singles-still-come = These are one-off or yearly, so they still come on time:
pause-singles-held = These fall inside the pause, and will come after it:
pause-moved-still-come = These were moved by themselves, so they still come:
pause-leaves-out = The pause leaves out:
pause-event = • { $content } · { $when }
pause-events = { pause-event } …
pause-ends-too-soon = A pause has to end after it begins, and in the future.
pause-unreadable = I can't tell when “{ $text }” is. Try /pause Monday, /pause 2 weeks, or just /pause.
nothing-to-pause = You have nothing to pause here.
nothing-paused = Nothing of yours is paused here.

## Undo

undone = ↩️ Undone.
undo-open-again = ⬜ The one for { $when } is open again.
not-undone = Nothing could be put back.
nothing-to-undo = There is nothing to undo. A change can be undone for a day.
undo-too-late = That was undone already, or it is over a day old.
undo-changed-since = That reminder has been changed again since. Undo the later change first.
undo-left-changed = “{ $content }” has been changed again since, so I left it.
undo-passed = “{ $content }” was for { $when }, which has passed, so I couldn't put it back. Give me a new time if you still want it.
undo-one-passed = “{ $content }” was due { $when }, which has now passed.
undo-chat-full = Not undone: this chat would have more than { $most } pending reminders, which is the limit.

## Several at once

receipt-cancel = ✖️ Cancelled { $count } reminders:
receipt-complete = ✅ Ticked off { $count } reminders:
receipt-pause = Paused { $count } reminders:
receipt-resume = ▶️ Resumed { $count } reminders:
receipt-undo = ↩️ Undone for { $count } reminders:
receipt-subscribed = { $count } from subscribed calendars
receipt-none-paused = You have no routine reminder here, so nothing is paused.
too-many-ids = Give at most { $most } ids, or all.
addressees-too-many = A reminder can be for up to { $most } people, or for everyone.
list-subscribed = { $count ->
    [one] One event from a subscribed calendar is not listed. See /week.
   *[other] { $count } events from subscribed calendars are not listed. See /week.
}

## The agenda

agenda-open = Still open
agenda-today = Today, { $day }
agenda-tomorrow = Tomorrow, { $day }
agenda-yesterday = yesterday { $time }
agenda-warning-of = 🔔 for { $when }
agenda-zone = Times are for { $zone }.
agenda-empty-today = Nothing is open, and nothing more is coming today.
agenda-empty-day = Nothing is coming on { $day }.
agenda-empty-days = Nothing is coming from { $first } to { $last }.
agenda-on = The day's agenda will come at { $time } ({ $zone }), except on an empty day. /agenda off stops it.
agenda-off = No daily agenda will come here.
agenda-usage = Send /agenda 7:30 to get the day's reminders at that time each morning. /today shows them now.
agenda-unreadable = “{ $text }” is not a time of day. Try /agenda 7:30, or /agenda off.

## Buttons

button-undo = Undo
button-pause = Pause
button-resume = Resume
button-pause-singles = Pause those too
button-finish-early = ✓ I did it already
button-stop-nagging = Stop nagging
button-just-once = I meant just once, { $time }
button-every-year = Every year
button-also-at-event = Also at the time
button-open-nth = More { $n }
button-tick-all = ✓ All
toast-changed = Changed
toast-done = Ticked off
toast-paused = Paused
toast-resumed = Resumed
toast-undone = Undone
