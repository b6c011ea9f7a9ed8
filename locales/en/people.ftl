menu-people = Who may use me; invite or remove someone

people-private = This bot is private.
people-link-used = This bot is private, and that link no longer works.
people-asked = I've asked the owner, and will write here if you are let in.
people-no-owner = This bot has no owner to ask yet.
people-too-many-asking = Too many are asking just now. Try tomorrow, or ask the owner for an invitation.
people-served-already = You are in already.
people-you-are-in = You're in! Tell me what to remind you of, and when. /help shows examples.
people-claimed = You are my owner now. I serve only you and those whom you let in: /people invites someone.

people-person = { $name } ({ $id })
people-group = the group { $name } ({ $id })
people-asks = { $who } asks to use this bot.
people-asks-for-group = { $who } asks to use this bot in { $group }.
people-let-in = Let in: { $who }
people-ignored = Ignored: { $who }
people-removed = Removed: { $who }
people-held = I no longer serve these. Their reminders and jobs are held until they are let in again:

people-list = I serve:
people-open = I serve anyone who writes (OPEN_TO_EVERYONE). Without that, I would serve:
people-owner = { $who }, owner
people-by-settings = { $who }, in ALLOWED_IDS
people-in-private = Send me /people in a private chat.
people-served-by-settings = The settings say that they are served, so only the settings can remove them.
people-invitation =
    Send this link to the person whom you invite. It works once, within { $days } days.

    { $link }
people-invite-on-telegram = To invite someone, send me /people on Telegram.
people-own-link = That is your own invitation. Send it to the person whom you invite.

people-button-ask = Ask to join
people-button-let-in = Let in
people-button-ignore = Ignore
people-button-invite = Invite
people-button-remove = Remove
people-button-undo = Undo
people-button-more = More ›
