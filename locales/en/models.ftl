cost-tokens = { $tokens } tokens
cost-with-money = { $tokens } tokens, ${ $money }
cost-at-least = { $tokens } tokens, at least ${ $money }

## /cost

menu-cost = What the model has cost
cost-nothing = The model hasn't been used in the last { $days } days.
cost-total = 💰 Last { $days } days: { $cost }
cost-cached = { $percent }% of the tokens came from the provider's cache.
cost-budget = Today's budget (UTC): { $spent } of { $most } tokens used
cost-by-day = By day
cost-by-purpose = By purpose
cost-by-job = By job
cost-row = { $name }: { $cost }
cost-earlier = Earlier
cost-other-jobs = { $count } more
cost-purpose-chat = Conversation
cost-purpose-wording = Wording reminders
cost-purpose-digest = Memory
cost-purpose-job = Scheduled jobs
cost-purpose-task = Delegated tasks
cost-purpose-voice = Voice notes
cost-purpose-check = duebot doctor
cost-estimate = Money is in US dollars, estimated from litellm's list prices.
cost-unpriced = No price is known for { $tokens } of the tokens.

## Photos

photo-unseen = 🖼 I can't read pictures, so please type the date and time from it.
photo-not-now = 🖼 I can't read pictures just now, so please type the date and time from it.
photos-partly-read = 🖼 I could read only { $read } of the { $count } pictures. Send the others again, as photos and not as files.
photo-too-large = 🖼 I can't read a picture over { $megabytes } MB. Send it as a photo, not as a file, or type the date and time.

## Examples for the model

example-request = remind me in 25 minutes to feed the fish
example-task = feed the fish
example-reply = Will do.
example-vague-request = remind me to oil the gate
example-question = When should I remind you?
