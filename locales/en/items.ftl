menu-todo = Things with no date, by list
menu-find = Search everything
menu-history = What you did and missed

## Items

card-no-date = No date. /todo shows it.
card-on-list = On the { $name } list. /todo shows it.
todo-title = To do
todo-empty = Nothing is waiting with no date. Try “add milk to the shopping list”.
todo-empty-list = Nothing is on the { $name } list.
todo-lists = The lists here: { $lists }.
list-undated = With no date: { $count }, in /todo.
receipt-note = 📝 Kept { $count } things with no date. /todo shows them:
receipt-note-on-list = 📝 Added { $count } things to the { $name } list:
receipt-items = { $verb ->
    [cancel] ✖️ Removed
    [complete] ✅ Ticked off
   *[undo] ↩️ Undone for
} { $count } things:
item-given-a-time = It is no longer in /todo.
item-has-no-time = That has no date yet. Give it a time first.
items-there-already = Already on the list: { $content }
items-full = Not added: a chat keeps up to { $most } things with no date. Tick some off in /todo first.
list-name-too-long = A list's name can have up to { $most } characters.
when-bare-words = When should I remind you of “{ $content }”? I can also keep it with no date.
question-which-item = Which one?
question-keep-lines = Is that a list of things to do?
choice-keep-lines = 📝 Keep all { $count } with no date
proposed-add_items = 📝 { $title }
proposed-undate = Take the date off “{ $title }”
button-no-date = No date
button-give-a-time = When?
button-open-list = Show the list

## What is overdue, and Later

list-more-open = Also still open: { $count }, on the last pages.
agenda-more-open = … and { $count } older, in /list
receipt-snooze = 💤 Moved { $count } reminders to { $day }:
proposed-snooze_all = Move all that is overdue to { $when }
proposed-dismiss_all = { button-drop-all }
overdue-comes-anyway = “{ $content }” comes again by then, so I left it.
snooze-comes-anyway = 💤 It comes again anyway on { $when }, so I added no second reminder.
overdue-only-repeats = All that is overdue repeats, and comes again by then. Nothing was moved.
nothing-overdue = Nothing of yours is overdue here.
occurrence-closed = That one is no longer open.
overdue-not-yours = Left open, since someone else set them: { $count }.
receipt-dismiss = ✖️ Dropped { $count } reminders:
toast-moved = Moved { $count } to tomorrow
toast-dropped = Dropped { $count }
button-overdue-tomorrow = Overdue → tomorrow
button-drop-nth = Drop { $n }
button-drop = Drop it
button-drop-some = Drop…
button-drop-all = Drop all overdue
button-later = Later
button-later-tonight = Tonight
button-later-morning = Tomorrow morning
button-later-weekend = The weekend
button-later-week = Next week
later-or-type = Or reply with a time, like “5pm” or “in 3 hours”.

## What was sent

card-attached = { $count ->
    [one] 📎 What you sent comes back with it.
   *[other] 📎 The { $count } things that you sent come back with it.
}
thing = { $kind ->
    [photo] Photo
    [voice] Voice note
    [audio] Audio
    [contact] Contact
    [document] File
   *[video] Video
}
things = { $first } and { $more } more

## Looking back

find-usage = Say what to look for, like /find boiler.
find-nothing = I found nothing with “{ $words }”.
find-pending = Coming
find-undated = No date
find-done = Done
history-nothing = There is nothing to look back on yet. What you do and miss shows here for a year.
history-nothing-like = I have no record of “{ $words }” being done in the last year.
history-never-done = Not done yet
history-standing = { $streak ->
    [0] Last done { $last }
    [one] Last done { $last }
   *[other] { $streak } in a row · last done { $last }
}
history-key = ● done  ◐ partly  ○ missed  – skipped  · open
