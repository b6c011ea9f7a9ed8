menu-calendar = Follow a calendar by its address
menu-feed = Show these reminders in your calendar app
menu-export = Save this chat's reminders as a calendar

## A file that can't be read

ics-zipped = That is a zip file. Unpack it, and send me the .ics file inside.
ics-too-large = That file is over { $megabytes } MB. Send one calendar at a time, or contacts without their photos.
ics-not-a-calendar = That file is not a calendar. Send an .ics file, as Google Calendar, Apple Calendar and Outlook export them, or a contacts file (.vcf) for its birthdays.
ics-cut-short = That file is broken: it stops before its end. Export it again.
ics-wrong-encoding = That file's text is not UTF-8, and it doesn't declare its true encoding. Export it as UTF-8, or open it in a text editor and save it as UTF-8, then send it again.
ics-too-complex = That calendar has too many complicated repeats for me to read. Export fewer events and send it again.
ics-busy = I am reading many calendars just now. Send it again in a minute.

## Why an event is left out

ics-past = already past
ics-cancelled = cancelled
ics-declined = declined
ics-completed = already done
ics-no-start = no start time
ics-no-title = no title
ics-too-long = title over { $limit } characters
ics-too-many-dates = over { $limit } extra or skipped dates
ics-unknown-zone = unknown time zone { $name }
ics-rule-unsupported = a repeat that I can't follow
ics-broken-event = a date that I can't read
ics-needs-zone = I need your time zone
ics-too-far = too far ahead
ics-here-already = already set here
ics-here-but-changed = already set here, with another time or title
ics-no-room = over this chat's limit of { $most } reminders
ics-beyond-the-soonest = beyond the soonest { $most }
vcf-no-birthday = no birthday
vcf-no-name = no name
vcf-bad-birthday = a birthday that I can't read

## Importing

vcf-birthday = { $name }'s birthday
ics-alarm = { $when ->
    [before] { $length } before
    [after] { $length } after
   *[then] at the start
}
ics-no-events = That calendar has no events.
ics-nothing-to-import = There is nothing to import from that file.
ics-preview = { $count ->
    [one] 📅 One event to import:
   *[other] 📅 { $count } events to import:
}
ics-imported = { $count ->
    [0] Nothing was imported.
    [one] 📅 Imported one reminder. /list shows it.
   *[other] 📅 Imported { $count } reminders. /list shows them.
}
ics-more = …and { $count } more.
ics-left-out = Left out:
ics-left-out-for = • { $reason } ({ $count }): { $titles }
ics-between-titles = ;{ " " }
ics-untitled = untitled
ics-zone-question = Some of those events are all-day or have no time zone. Which zone are you in? Name a city, like Berlin, or share your location, and I'll read it again.
ics-button-import = Import
ics-preview-gone = That preview was used already, or has expired. Send the file or the address again for a new one.
ics-preview-not-yours = Only whoever sent it, or a group admin, can import it.

## Exporting

ics-exported = { $count ->
    [one] This chat's one pending reminder. Open the file with a calendar app, or send it to me in another chat.
   *[other] This chat's { $count } pending reminders. Open the file with a calendar app, or send it to me in another chat.
}
ics-all-paused = Every reminder here is paused, so there is nothing to export.
ics-exported-some = The soonest { $count } of this chat's reminders. That is the most that I put in one file.

## In an exported event

ics-listed-until = Repeats { $rule }. Its dates are listed up to { $last }.

## Subscribing

calendar-usage = Send /calendar with a calendar's address. In Google Calendar that is the "Secret address in iCal format"; in Outlook and iCloud, the link of a published calendar.
calendar-none = This chat follows no calendar.
calendar-delete-address = Anyone here can read that calendar with its address, and I couldn't delete the message. Please delete it.
calendar-admins-only = In a group, only an admin can add, change or remove a calendar.
calendar-already = This chat follows that calendar already. /calendar lists them.
calendar-too-many = A chat can follow { $most } calendars. Remove one with /calendar first.
calendar-own-feed = That is this chat's own feed. Give it to your calendar app instead.
calendar-not-one = That address gave a page that is not a calendar, perhaps a sign-in. Use the secret or published address, which often ends in .ics.
calendar-wrong-encoding = The calendar at that address is not UTF-8, and its server doesn't declare its true encoding. Ask whoever publishes it to fix that, or download it, save it as UTF-8 and send me the file.
calendar-cut-short = The calendar at that address stopped before its end.
calendar-only-address = I read only the calendar's address in that message, since it is a secret. If you asked for anything else, send that on its own.
calendar-gone = This chat no longer follows that calendar.
calendar-preview = { $count ->
    [0] 📅 { $name } has no events in the next { $days } days.
    [one] 📅 { $name } has one event in the next { $days } days:
   *[other] 📅 { $name } has { $count } events in the next { $days } days:
}
calendar-preview-end = Tap Import to subscribe. I will then keep up with new, moved and cancelled events.
calendar-button-warned = Subscribe, and warn { $lead }
calendar-button-warning = Warning
calendar-button-remove = Remove
calendar-button-undo = Undo
calendar-subscribed = 📅 Subscribed to { $name }.
calendar-events = { $count ->
    [one] One event in the next { $days } days.
   *[other] { $count } events in the next { $days } days.
}
calendar-cut = It is busy, so I keep its soonest { $most } events, and add more as they pass.
calendar-being-read = I am reading it now.
calendar-unread = ⚠️ I haven't been able to read it since { $since }.
calendar-kept-in-step = I read it every { $every }. /today and /week show its events.
calendar-warning = For an event with no alarm, I remind you { $lead }.
calendar-list = 📅 Calendars that this chat follows:
calendar-removed = Removed { $name }, with its coming events.
calendar-failing = ⚠️ I haven't been able to read the calendar { $name } for a day. { $cause } Its events stay as they were, and I keep trying. To remove it, send /calendar.

## The feed

feed-here = Subscribe to this address in Google Calendar, Apple Calendar or Outlook, and this chat's reminders show there:
feed-how = Anyone who has it can read them. /feed off ends it.
feed-usage = /feed gives an address for your calendar app, and /feed off ends it.
feed-not-anonymously = I send the address privately, so ask as yourself, not as the group.
feed-sent-privately = The address is a secret, so I sent it to you privately. If it didn't arrive, open a chat with me, press Start, and ask here again.
feed-admins-only = In a group, only an admin can start or end the feed.
feed-no-address = This bot has no public address, so it can't offer a feed. Whoever runs it can set FEED_URL. /export gives you a file instead.
feed-revoked = The feed's address no longer works. /feed makes a new one.
feed-was-off = This chat has no feed.
