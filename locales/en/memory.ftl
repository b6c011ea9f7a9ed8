menu-profile = See and correct what I know about you
menu-forget = Erase everything I hold on you

profile-title = What I know about you in this chat:
profile-title-in-group = What I have learned about { $name } in this group:
profile-empty = I know nothing about you in this chat yet.
profile-invitation = Tell me what to keep in mind, like “I'm vegetarian”.
profile-zone = Time zone: { $zone } (/timezone changes it)
profile-stated = { $name }: { $value } (confirmed by you)
profile-promoted = { $name }: { $value } (confirmed: it kept coming up)
profile-guessed = { $name }: { $value } (my guess)
profile-address = How to address you: { $value }
profile-intent = To bring up: { $value }
profile-event = { $day }: { $value }
profile-footer = To correct something, just tell me. /forget erases everything.
profile-footer-no-model = /forget erases everything.
profile-button-confirm = Confirm { $n }
profile-button-forget = Forget { $n }
profile-confirmed = Confirmed.
profile-forgotten = Forgotten.
profile-changed = That has changed since. Here is what I know now.
profile-zone-forgotten = I've forgotten your time zone. Reminders that are set keep their times.
profile-full = The profile already has { $most } facts. Forget one first.
profile-key-unknown = Nothing is known under “{ $name }”. The known keys are: { $known }.

forget-question =
    Erase everything I hold on you, in every chat?

    That is your reminders, tasks and jobs, our conversation history, what I remember about you, and your time zone. It can't be undone. /export saves this chat's reminders first.
forget-button-erase = Yes, erase everything
forget-button-keep = No, keep it
forget-erased = Erased. I've forgotten you, and none of your reminders will be sent. The messages in Telegram itself are yours to delete.
forget-kept = Nothing was erased.

intent-full = There are already { $most } pending intents from this person. Resolve one first.
intent-unknown = There is no pending intent with that id in this chat.

digest-unknown-speaker = Give the user_id of the person who said it, one of: { $known }.
digest-no-zone = A time zone is never guessed. Only the person sets it.
