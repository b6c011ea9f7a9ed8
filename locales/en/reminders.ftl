menu-list = Your pending reminders
menu-timezone = Show or set your time zone

## Cards and lists

card-when = { $moment } ({ $zone })
card-dot = { " " }·{ " " }
card-left = in { $left }
nag-interval = { $minutes ->
    [60] hour
    [1440] day
   *[other] { $length }
}
card-nags = 🔂 then every { $length } until it's done, { $most } times at most
card-for = 👤 for { $name }
card-cancelled = ✖️ Cancelled: { $content }
card-snooze-cancelled = ✖️ No longer snoozed: { $content }
card-over = ☑️ Already sent: { $content }
list-title = Pending reminders ({ $zone })
list-empty = No reminders are pending here.
list-other-topics = Pending in other topics: { $count }. /week here shows what is coming in all of them.
none-of-yours = You have set no pending reminder here, so nothing changed. /list shows everyone's.
list-snooze = snoozed
list-nag = until it's done
list-moved = moved
content-unnamed = time's up

## Deliveries

delivery-lead = ⏰ Reminder:{ " " }
delivery-again = ⏰ Still to do:{ " " }
delivery-someone = Hey
delivery-late = Sorry, this is late. It was for { $due }.
delivery-done = ✅ { $content }
series-stopped = ✖️ No longer repeating: { $content }

## Buttons

button-cancel = Cancel
button-cancel-nth = Cancel { $n }
button-skip = Skip next
button-other-time = I meant { $time }
button-done = Done
button-snooze-short = +10 min
button-snooze-hour = +1 h
button-snooze-day = +1 day
button-stop-series = Stop repeating
button-move-series = Move them
button-previous = ‹ Back
button-next = Next ›
toast-cancelled = Cancelled
toast-skipped = Skipped
toast-snoozed = Snoozed
toast-not-next = That time is no longer the next one, so nothing was skipped.
toast-not-pending = That one is no longer pending.

## Zones

zone-question = Which time zone are you in? Name a city, like Berlin, or share your location, and I'll set the reminder.
zone-none = I don't know your time zone yet. Send /timezone with a city, like /timezone Berlin, or share your location.
zone-current = Your time zone is { $zone }, where it's { $time }. To change it, send /timezone with a city, or share your location.
zone-set = Your time zone is now { $zone }, where it's { $time }.
zone-of-place = That place is on { $zone } time, and your time zone is { $own }. Change it?
zone-button-change = Change to { $zone }
zone-button-likely = I'm on { $zone } time
zone-not-located = I couldn't tell the time zone there. Send /timezone with a nearby city.
zone-offer-move = { $count ->
    [one] One repeating reminder still follows the old clock. Move it to this one?
   *[other] { $count } repeating reminders still follow the old clock. Move them to this one?
}
zone-series-moved = { $count ->
    [0] No repeating reminder was left to move.
    [one] One repeating reminder now follows the clock in { $zone }.
   *[other] { $count } repeating reminders now follow the clock in { $zone }.
}
zone-needed-for-model = Nothing was stored: their time zone is unknown. They are being asked for it, and the request will come back to you. If they have said where they are, set the timezone with update_profile and call this again.

## Refusals

content-empty = A reminder needs something to remind you of.
content-too-long = That is too long for a reminder. The limit is { $most } characters.
time-unreadable = “{ $text }” is not an ISO 8601 date and time, like 2031-03-07T08:00.
time-out-of-range = That time is in the past, or more than { $years } years away.
time-past = { $when } has passed; it is now { $now }. Give a later time.
time-missed = Sorry, I missed this one: { $content }. It was for { $when }, and your message only reached me after that. Nothing is set.
chat-full = Not set: this chat already has { $most } pending reminders, which is the limit. Cancel one in /list first.
addressee-unknown = I don't know who “{ $name }” is here. Mention them with @.
nothing-to-change = Say what to change, such as its time, words or repeat.
reminder-unknown = There is no such reminder in this chat.
reminder-not-yours = Only whoever set it, or a group admin, can do that.
reminder-for-others = That one is for { $names }. Only they, whoever set it, or a group admin can answer it.
reminder-already-sent = That reminder has already been sent.
reminder-already-cancelled = That reminder is already cancelled.
import-no-chat = chat_id: 0 is no chat.
import-no-zone = fire_at has no offset, and the person's zone is unknown. Add an offset, or set DEFAULT_TIMEZONE.
