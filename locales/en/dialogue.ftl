## Asking for a time

when-missing = When should I remind you?
when-past = That time has already passed. When should I remind you?
when-unclear = I'm not sure which time you mean. When exactly? For example “tomorrow at 8am”.
when-times = At which times of day? Name them all, like “8am, 2pm and 8pm”.
when-forwarded = When should I remind you of this?
# Labels of buttons. A tap is read as if its label had been typed.
likely-hour = In 1 hour
likely-evening = Today 7pm
likely-morning = Tomorrow 9am
likely-own-evening = Today { $time }
likely-own-morning = Tomorrow { $time }

## Asking which

choice-which = { $verb ->
    [cancel] Which one shall I cancel?
    [skip] Which one shall I skip?
    [snooze] Which one shall I snooze?
    [complete] Which one is finished?
    [pause] Which one shall I pause?
    [resume] Which one shall I resume?
   *[change] Which one shall I change?
}
choice-unknown = I have no reminder about “{ $name }”, so nothing changed.
choice-none = I found no reminder for that, so nothing changed. /list shows them all.
choice-more = And { $count } more: name the one you mean, or see /list.
choice-scope = { $verb ->
    [cancel] “{ $content }” repeats. Leave out just this one, or end them all?
   *[change] “{ $content }” repeats. Move just this one, or all from now on?
}
choice-only-once = Shall “{ $content }” come just once, and not repeat?
choice-away = I can pause a reminder while you're away.
choice-done-another = That sounds like another time than the open “{ $content }”. Mark the open one as done?
choice-finish-early = The next “{ $content }” isn't due yet. Mark it as finished?
choice-guess = { $count ->
    [1] Did you mean this? Nothing has changed yet.
   *[other] Did you mean one of these? Nothing has changed yet.
}
choice-rename = Rename “{ $content }” to “{ $title }”?
choice-for-all = “{ $content }” is for others too. Change it for all of them?
choice-one = Just this one
choice-all = All of them
choice-every-reminder = All my reminders
choice-yes = Yes
choice-leave = Leave it

## When nothing changes

words-unused = ⚠️ I didn't use “{ $words }”.
name-unreachable = ⚠️ I can't message { $name }, so this comes to you, here. To tag a member, write their @username.
nothing-then = “{ $content }” isn't due then, so nothing changed.
nothing-to-come = “{ $content }” isn't pending, so nothing changed.
already-done = “{ $content }” needs no ticking off now, so nothing changed.
not-nagging = “{ $content }” doesn't nag, so nothing changed. To end it, say “cancel it”.
people-unread = I didn't change whom “{ $content }” is for. Name them all, like “assign it to @sam and @priya”.
people-for-series = Whom “{ $content }” is for can change only for every time, so nothing changed.
comes-then = “{ $content }” comes then already.
move-to-when = When should “{ $content }” come instead?
move-past = That time has already passed, so nothing changed. When instead?
move-unread = I couldn't make out the new time, so nothing changed. Try “make it 9am”.
series-unread = I can't change this repeat that way, so nothing changed. Give the whole new one, like “make it every Monday at 9am”.
pause-unclear = I couldn't make out how long, so nothing is paused. Try “pause everything until Monday”.
restore-unknown = I see nothing like that to bring back. /undo takes back your last change.
zone-unknown-place = I don't know where “{ $name }” is. Name a larger city nearby, or share your location.

## Answers

status-done = Yes: “{ $content }” was ticked off at { $when }.
status-done-by = “{ $content }” was ticked off at { $when }. ✓ { $done }
status-waiting = “{ $content }” is still open for { $waiting }. ✓ { $done }
status-not-done = “{ $content }” came at { $when }, and hasn't been ticked off.
status-no-record = I have no record of “{ $content }” for then.
status-coming = Not yet: “{ $content }” is due at { $when }.
answer-thanks = You're welcome.
answer-nod = 👍
answer-not-yet = OK, it stays open. To hear of it again, say “snooze 20 minutes”.
answer-unchanged = OK, nothing changed.
answer-dropped = OK, never mind.
answer-unknown = I have no reminder about “{ $name }”. /list shows them all.
answer-help = I set reminders. Try “remind me in 20 minutes to stretch”, or /help.
answer-language = Send /language to choose the language.
answer-unsupported = I can't do that: a reminder is an ordinary message in this chat. Nothing changed.
answer-condition = I can't follow a condition or an exception, so nothing changed. Tell me just what to do, like “skip it tomorrow”.
answer-remark = OK. Your reminders stay as they are.
answer-unread = I didn't understand that, so nothing changed. Try “remind me in 20 minutes to stretch”, or /help.
answer-unread-open = Nothing changed. “{ $content }” is still open: tick it off, or say when to bring it back.
answer-unread-pending = Nothing changed. To move or cancel “{ $content }”, say so, or see /help.
languages-read = With no language model, I only read these languages: { $names }.
answer-unread-for-now = I can't chat just now, but reminders still work. Try “remind me in 20 minutes to stretch”.
answer-too-late = That question is no longer open, or was for someone else.
answer-gone = That reminder has changed since I asked, so I left it. /list shows them all.
