menu-share = Remind someone in their own chat

## Making a link

share-link =
    Send this link to the person whom you want to remind. They are asked whether they agree. It works once, within { $days } days.

    { $link }
share-own-link = That is your own link. Send it to the person whom you want to remind.
share-consent =
    { $name } asks to set reminders for you. They would arrive in this chat.

    They would see the reminders that they set, whether and when you did each, your name and your time zone. They would not see your own reminders or anything that you write here.

    Either of you could also ask me to tell the other when something isn't done. You can stop any reminder, or end this with /share.
share-declined = Nothing was shared.
share-used = That link no longer works. Ask for a new one.
share-too-many = One of you has { $most } links already, which is the limit. /share ends one.
share-linked = { $name } can now set reminders for you here. When one comes, tap Done or just say “yes”. /share ends this.
share-you-wait = This bot is private, so I have asked its owner to let you in first.
share-no-zone = So that they come on your clock, tell me where you are, like “I'm in Berlin”.
share-accepted = { $name } has accepted your link.
share-waits = The bot's owner still has to let them in.
share-name = What do you call them? Answer with a name, like Dad.
share-sending = You can remind { $name }.
share-receiving = { $name } can remind you.
share-end-question = End the link with { $name }? Its reminders are cancelled, and they are told. This can't be undone.
button-accept = Accept
button-decline = No, thanks
button-share = Get a link to send them
button-rename = Rename
button-they-did = ✓ { $name } did it
button-end-link = End link: { $name }

## Over a link

link-named = Got it. Now you can say: remind { $name } every day at 8pm to take a walk
link-name-too-long = A name can have up to { $most } characters.
link-name-taken = You call someone else { $name } already. Choose another name.
link-when = When should I remind { $name }?
link-from = from { $name }
link-is-it-done = Have you done “{ $content }”?
card-sent-to = 👤 for { $name }, in their own chat
link-both-clocks = { $theirs }, your { $own }
link-was-done = ✅ Last done: { $when }
link-was-not-done = ⬜ Not done: { $when }
link-none = You aren't linked with { $name }. /share makes a link to send them.
link-offer = I can write to { $name } only once they accept a link from you. Shall I remind you instead?
link-offer-untold = I can tell { $name } only once they accept a link from you. Shall I set it without that?
link-unnamed = If you mean { $name }, use that name, or give them another with Rename in /share.
link-offer-for-model = Not set: that person isn't linked. The speaker gets buttons to be reminded themselves or to make a link. Don't call it again.
link-gone = That link has ended.
link-in-private = Send me /share in a private chat on Telegram.
link-one-at-a-time = Set one reminder for each of them.
link-full = Not set: { $name } already has { $most } pending reminders from you, which is the limit.
link-not-let-in = Not set: the bot's owner hasn't let { $name } in.
link-removed = ⚠️ The bot's owner has removed { $name }, so your reminders for them are held.
link-let-in = { $name } has been let in, so you can remind them now.
link-zone-unknown = I don't know the time zone of { $name }, so this is on your clock. You can tell me, like “{ $name } is in Berlin”.
link-zone-set = The time zone of { $name } is { $zone }, where it's { $time }. Your repeats for them now follow that clock. Single reminders haven't moved: /list shows when they come.
link-zone-given = { $name } has set your time zone to { $zone }. /timezone changes it.
link-zone-theirs = { $name } has another time zone already, and only they can change it, with /timezone.
proposed-set_link_zone = Set the time zone of { $name } to { $zone }
link-only-sender = Only { $name } can change that one. You can snooze it, or stop it.
link-only-recipient = Only { $name } can snooze that. You can tick it off, change it, or set a new one.
link-cannot-move = A reminder can't move to another person's chat. Cancel it, and set a new one.
link-stopped = ✖️ { $name } has stopped your reminder: { $content }
link-restarted = ↩️ { $name } has switched your reminder on again: { $content }
link-blocked = ⚠️ { $name } has blocked me, so no reminder reaches them, and I can't tell you what isn't done.
link-unblocked = { $name } has unblocked me, so your reminders reach them again.
link-ended-sending = The link with { $name } has ended, and your reminders for them are cancelled.
link-ended-receiving = The link has ended. { $name } can no longer remind you, and has been told.
link-ended-by-recipient = ⚠️ { $name } has ended your link. Your reminders for them are cancelled, and they no longer hear what isn't done.
link-ended-by-sender = { $name } has ended your link. Their reminders for you are cancelled, and they no longer hear what isn't done.
link-ended-by-someone = ⚠️ Someone who was linked with you has ended that link, and its reminders are cancelled. /share shows who is left.

## If it isn't done

card-tells-you = 📣 I'll tell you if it isn't done within { $length }
card-tells = 📣 I'll tell { $name } if it isn't done within { $length }
proposed-no_escalation = tell nobody if it isn't done
escalation-not-done =
    ⚠️ { $name } hasn't marked this as done: { $content }
    It was due { $when }.
escalation-done =
    ✅ { $name } has done it after all: { $content }
    That was { $when }.
escalation-out-of-range = I can wait from a minute to { $days } days before I tell.
escalation-only-sender = Of a reminder in someone else's chat, I can tell only you.

## Groups

card-rota = 👤 { $name }'s turn, then { $rest }
card-last-turn = 👤 { $name }'s turn
card-for-everyone = 👤 for { $name }; one tick closes it
rota-open = ⬜ Still open: { $name }'s turn on { $when }
rota-turn = { $name }'s turn
delivery-your-turn = 🔄 It's your turn. Next time: { $name }
proposed-rota = 👤 in turns: { $name }
proposed-swap = Swap turns at “{ $title }”: { $giver } ↔ { $taker }
proposed-hand_on = Hand on a turn at “{ $title }”: { $giver } → { $taker }
rota-passed = 🔄 { $name } now has the turn on { $when }.
others-which = { $count ->
    [one] Shall I?
   *[other] Which of these?
}
rota-none = Nobody takes turns at that one.
rota-no-turn = There is no such turn coming, so nothing changed.
rota-not-on-it = { $name } isn't one of those who take turns at that.
rota-needs-more = Taking turns needs a repeat, and two or more people named with @.
each-needs-names = Not set: I don't know who is in this group yet. Name each person with @, and each gets a tick of their own.
card-away = 🧳 { $name } is away until { $until }
delivery-away = 🧳 { $name } is away. Can someone else do it?
away = 🧳 { $name } is away, and back in this group's reminders on { $until }.
away-from = 🧳 { $name } is away from { $start }, and back in this group's reminders on { $until }.
away-over = { $name } is back in this group's reminders.
away-next-turn = • { $content }: { $name }'s turn on { $when }
away-until-when = Say until when, like “I'm away until Monday”.
away-ends-too-soon = Being away has to end after it begins, and in the future.
away-not-yours = Only they, someone who shares a reminder with them, or a group admin can say that.
away-in-group = Say that in the group. Here, /pause pauses your own reminders.
left = { $name } has left the group, so I took them off: { $titles }
left-to-you = { $name } has left the group, so I'll remind you instead: { $titles }
left-cancelled = { $name } has left the group, so I cancelled their own reminders here: { $titles }
privately-set = 🔒 I'll remind you in our private chat. Its card is there.
proposed-privately = 🔒 in your private chat
privately-only-own = Not set: from a group, I can remind only you privately.
privately-no-chat = Not set: I can't write to you privately yet. Open a chat with me, press Start, and ask again.
privately-not-let-in = Not set: this bot is private, and so far serves you only in the group. Open a chat with me, press Start and then “{ people-button-ask }”. Once the owner has let you in, ask again.
