menu-app = See it all on one page

## Getting in

page-invitation = Your reminders, calendar and lists, all on one page.
page-open = Open
page-open-in-browser = Link for a browser
page-menu-button = Reminders
page-link = This link opens your page. It works once, within { $minutes } minutes. Don't pass it on.
page-sent-privately = I sent it to you in private. If nothing came, open @{ $bot }, press Start, and send /app there.
page-not-anonymously = The page is for one person, so send /app under your own name.
page-no-address = The page needs an address. Whoever runs this bot can set PUBLIC_URL or FEED_URL, and PORT.
page-signed-out = You are not signed in. Send /app to the bot to open the page again. A link works only once.
page-not-a-member = I couldn't confirm that you are in that group.
page-not-found = Nothing is here
page-other-site = That came from another site, so nothing was done.
page-too-large = That is too much text to send at once.
page-too-fast = That was too many requests. Try again in a minute.
page-unavailable = The bot can't reach its database. Try again in a moment.
page-offline = That didn't go through. What you typed is still here, so try again in a moment.

## Screens. The first five are tabs on a phone: one short word each

page-today = Today
page-calendar = Calendar
page-lists = Lists
page-history = History
page-search = Search
page-settings = Settings
page-screens = Screens
page-switch-chat = Switch chat
page-own-chat = Just me
page-group = Group { $id }
page-close = Close
page-day = Day
page-week = Week
page-month = Month
page-earlier = Earlier
page-later = Later
# Date patterns for Babel.
page-format-day = EEEE d MMMM
page-format-year = y

## Rows

page-reminder = Reminder
page-routine = Routine
page-subscribed = Subscribed calendar
page-tick = Tick off “{ $title }”
page-untick = Put back “{ $title }”
page-ticked = Ticked off
page-pick-time = Another time…
page-see-all = See the whole day
page-paused = Paused
page-past = Over
page-ended = ended
page-nothing-coming = Nothing is coming.
page-first-step = Nothing is here yet. Type your first reminder above, like “call Mum tomorrow at 6pm”.
page-nothing-yet = Nothing is pending. Add a reminder under Today.
page-no-lists = A list keeps things that have no date, like the shopping. Start one below.
page-no-history = Set a reminder that repeats, and each day that you do or miss it shows here.

## Adding

page-add = Add
page-add-sentence = A new reminder, in your own words
page-add-example = Dentist on Friday at 3pm
page-reading = { $count ->
    [one] Is this right?
   *[other] Which did you mean?
}
page-no-time = I found no time in that. Add one, or keep it with no date.
page-no-zone = Set your time zone first, in Settings, so that times are right.
page-use-form = Fill in a form instead
page-new = New reminder
page-new-list = New list
page-list-name = Name of the list
page-items = Things, one to a line
page-add-to = Add to { $name }

## One reminder

page-mark-done = Tick off
page-put-back = Put back
page-edit = Edit
page-remove = Remove
page-cancel-reminder = Cancel reminder
page-skip = Skip this time
page-move = Move
page-move-to = Move to
page-move-one = Move just this one to
page-next-dates = Next dates
page-from = From
page-to = to
page-back-on = Back on
page-pause-hint = With both blank, it pauses now, until you resume it.

## The form

page-what = What
page-date = Date
page-time = Time
page-zone = Time zone
page-zone-example = Berlin
page-repeat = Repeat
page-never = Never
page-repeat-MINUTELY = By the minute
page-repeat-HOURLY = Hourly
page-repeat-DAILY = Daily
page-repeat-WEEKLY = Weekly
page-repeat-MONTHLY = Monthly
page-repeat-YEARLY = Yearly
page-repeat-dates = On certain dates
page-repeat-rule = By a written rule
# A number is typed between this and a unit, so the units must suit any number.
page-every = Every
page-unit = Unit
page-unit-MINUTELY = minute(s)
page-unit-HOURLY = hour(s)
page-unit-DAILY = day(s)
page-unit-WEEKLY = week(s)
page-unit-MONTHLY = month(s)
page-unit-YEARLY = year(s)
page-daily-from = Only from
page-weekdays = On these weekdays
page-month-days = On these days of the month
page-month-end = Last day
page-nth = Which of those weekdays
page-nth-choice = { $nth ->
    [0] Every one
    [1] The first
    [2] The second
    [3] The third
    [4] The fourth
    [5] The fifth
   *[other] The last
}
page-more-times = Also at
page-more-dates = Then on
page-rule = Rule
page-rule-hint = An RRULE, like FREQ=MONTHLY;BYDAY=MO,FR;BYSETPOS=-1.
page-last-day = Ends on
page-count = Times to go
page-course = Days on and off, or steps
page-step-days = Days
page-step-kind = Kind
page-step-on = On
page-step-off = Off
page-step-label = Words
page-first-day = First day
page-rounds = Rounds
page-course-hint = Such as 21 days on and 7 off, or 3 days of “40 mg” and 7 of “30 mg”. With the rounds blank, it goes round for ever.
page-season-from = Each year only from
page-more-choices = More choices
page-after-done = Count from when it was done
page-months = Only in these months
page-calendar-usual = Ordinary
page-calendar-lunar = Chinese lunar
page-calendar-workdays = China's working days
page-own-dates = This came from a calendar, with dates or an alarm of its own. Changing its repeat drops those.
page-warnings = Remind me
page-other-warning = And this long before
page-nagging = Keep asking until it's done
page-nag-every = Every { $length }
page-whom = For whom
page-everyone = For everyone here
page-turns = They take turns
page-their-clock = For someone else, the time is on their clock, unless you change the zone.
page-tell = If it isn't done, tell
page-tell-after = After this many minutes
page-nobody = Nobody
page-show-dates = Show the dates
page-save = Save
page-discard = Go back

## Refusals

page-changed = That was changed meanwhile, so nothing was done. Here it is as it now stands.
page-meanwhile = It now reads as follows. Save again to make your changes on top of it.
page-settings-changed = That was changed meanwhile in the chat. Save again to overwrite it.
page-needs-time = Give it a date and a time.
page-unreadable = I can't use “{ $text }” there.
page-quiet-needs-both = Quiet hours need both a start and an end.

## Looking back

page-streak = { $count } in a row
page-since = Since { $day }
page-days-counted = { $done } done · { $missed } missed
page-state-done = done
page-state-partly = partly
page-state-missed = missed
page-state-dismissed = skipped
page-state-open = open

## Settings

page-time-there = It's { $time } there. You can type a city.
page-hours = Your hours
page-morning = Morning
page-evening = Evening
page-quiet-from = Quiet from
page-quiet-until = Quiet until
page-quiet-hint = In quiet hours nags wait, and repeats under four hours apart are left out.
page-no-quiet = No quiet hours
page-language = Language
page-sign-out = Sign out everywhere
