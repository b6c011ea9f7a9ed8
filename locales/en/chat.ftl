# The language's name in itself, and then in English.
language-name = English
language-for-model = English
language-which = Which language shall I use here?
language-set = I'll speak English here.

## The bot's profile in Telegram, with no placeholders.

# Shown in an empty chat, above Start. At most 512 characters.
bot-description =
    Tell me what to remind you of, and when, in your own words: “remind me tomorrow at 8 to call the dentist”.

    I keep repeats and to-do lists too, and I work in groups.
# At most 120 characters.
bot-short-description = Reminders and to-do lists, in your own words.

## Words that people type, in lower case, with commas between. List the spellings with no accents too.

# After /language, beside the language's code and its language-name.
typed-language = english, 英语, 英文
# After /agenda and /feed.
typed-off = off, stop, no, none
# After /pause, before the day or the length of time.
typed-until = until, till, til, to, for
# To leave the terminal chat.
typed-quit = quit, exit
# In a reminder's title, for a day that comes round each year.
typed-anniversary = birthday, birthdays, bday, b-day, anniversary
# The pronouns that change when "take my pill" is said back as "take your pill", in all their forms.
typed-pronouns =
    i, i'm, i am, me, my, mine, myself, we, us, our, ours, ourself, ourselves,
    you, you're, you are, your, yours, yourself, yourselves

## The rest

welcome =
    Hi! Tell me what to remind you of, and when:

    • remind me in 20 minutes to take the bread out
    • remind me every Monday at 9 to send the report

    /today shows your day, /list all that is set, and /help what else I can do.
help =
    Tell me what and when:
    • remind me tomorrow at 8am to call the dentist
    • remind me every weekday at 9am to take my pill

    Or keep it with no date:
    • add milk to the shopping list

    Change your mind the same way:
    • move the dentist to 10am
help-more =
    Warnings, skips and pauses:
    • my flight is Friday at 18:40, remind me 3 hours before
    • skip the pill tomorrow
    • pause everything until Monday

    When a reminder arrives, tap a button or answer it:
    • 10 more minutes
    • done

    Catch up and look back:
    • move everything overdue to tomorrow
    • when did I last water the plants?

    Send a photo, a file or a link, and it comes back when you say.
button-more-help = More
help-in-group =
    Tell me who, what and when:
    • /remind@{ $bot } us Friday at 5pm to ship
    • /remind@{ $bot } @sam @priya every Monday at 10am to send your updates

    To change one, reply to its card:
    • make it 11am
    • cancel

    Whoever set a reminder, and admins, may change it. Each person that it is for ticks it off for themselves.
joined-hearing-mentions =
    Hi! Mention me to set a reminder: @{ $bot } remind us Friday at 5 to ship.
    /remind@{ $bot } works too. I keep nothing else that is said here.
joined-in-privacy-mode =
    Hi! Set a reminder like this: /remind@{ $bot } Friday at 5, ship it.
    I only see my commands and replies to my own messages.
claimed = You are my owner now. Go back to the terminal to finish setting me up.
remind-what = What should I remind you of, and when?
ids = Your id is { $user }.
ids-in-group = Your id is { $user }. This chat's id is { $chat }.

menu-start = Say hello
menu-help = What I can do
menu-remind = Set a reminder
menu-language = Change the language
menu-id = Show your id and this chat's

heard = 🎙 “{ $text }”
more-cards = …and { $count } more. /list shows them all.
partly-done = ⚠️ One part was not done. { $cause }
model-stopped-midway = I did part of that, but couldn't finish my answer. Ask again if something is missing.
message-too-long = That is too long for me. I read up to { $most } characters.
too-many-messages = That's too fast for me, so I skipped this message. Please wait a minute, then send it again.
owners-only = Only the bot's owner can do that.
command-unknown = I don't know that command. /help lists mine.
unsupported = I can't keep that. I take text, photos, files, voice notes, contacts, and a location for your time zone.
something-broke = Something went wrong on my side. /list shows what is set.
button-stale = That button no longer works.
button-not-yours = That button is for someone else.
file-too-large = That file is too large. I take up to { $kilobytes } KB.
file-unavailable = I couldn't fetch that file from Telegram. Please send it again.
delivery-failed =
    ⚠️ I couldn't deliver this ({ $reason }):

    { $text }

set-aside-job = ⚠️ What I stored for “{ $content }” is damaged, so it won't come. Please set it again.
set-aside-mail = ⚠️ A message for you was damaged before I could send it. /today shows what is open.
set-aside-update = ⚠️ A message of yours was damaged before I could answer it. Please send it again.
set-aside-record = ⚠️ One of my records of this chat was damaged, so I set it aside. /list shows what is set.
set-aside-for-owners =
    ⚠️ These rows of the database couldn't be read. They are in the table set_aside for 30 days, and their chats were told:

    { $rows }

run-timed-out = It ran out of time.
run-interrupted = It was cut short by too many restarts.
run-broke = { $error }

model-absent = No model is set up (LLM_MODEL).
model-paused = The model keeps failing, so it is left alone for a moment.
model-over-budget = Today's model budget is spent.
model-declined = The model wouldn't answer that, so I did nothing more.
model-failed = The model didn't answer ({ $cause }).
tool-unknown = There is no tool called “{ $name }” here. The tools are: { $known }.
tool-bad-arguments = The arguments must be a JSON object that fits the tool. { $problems }
tool-too-many = Too many tool calls for one turn. This one was not run.
tool-broke = The tool failed unexpectedly.

terminal-welcome = duebot in your terminal. Try “remind me in 10 seconds to stretch”. Type 1 to press button #1, and quit to leave.
terminal-no-button = There is no button { $number }.
terminal-saved = Saved as { $path }
