"""A stranger may ask to join, and an owner decides. None of it calls a model."""

from datetime import timedelta

from locales import Language, say
from models import admissions
from models.database import Tx
from services.app import Turn
from services.base.buttons import ButtonData
from services.base.errors import Refusal
from services.base.messages import Message
from services.chat import basics
from services.people import serving
from services.pipeline.access import is_served, owners
from services.pipeline.blocking import tell_senders

# Each cap is on how many strangers are in that state at once. An invitation bypasses the caps.
_TOLD_FOR, _MOST_TOLD = timedelta(hours=1), 30
_ASKED_FOR, _MOST_ASKING = timedelta(days=1), 10
_IGNORED_FOR = timedelta(days=30)


class AskButton(ButtonData):
    action = "join-ask"
    open_to_strangers = True


class LetInButton(ButtonData):
    action = "join-let-in"
    chat_id: int


class IgnoreButton(ButtonData):
    action = "join-ignore"
    chat_id: int


async def turn_away(turn: Turn, why: str = "people-private") -> None:
    """Tell a stranger that the bot is private, at most once an hour, with a button to ask to join."""
    who, now = turn.who, turn.app.clock.now()
    async with turn.finish() as tx:
        if await admissions.standing_of(tx, who.chat_id, now) or await admissions.count(tx, "told", now) >= _MOST_TOLD:
            return
        await admissions.put(tx, who.chat_id, "told", expires_at=now + _TOLD_FOR)
        await turn.send(tx, Message.plain(who.say(why), [AskButton().button(who.say("people-button-ask"))]))


async def tap_ask(turn: Turn, tapped: AskButton) -> str | None:
    app, who = turn.app, turn.who
    async with turn.finish() as tx:
        if await is_served(tx, who.chat_id, who.chat_id, app.settings):
            return who.say("people-served-already")
        if not await ask_owners(tx, turn):
            return who.say("people-asked")
        await turn.edit_tapped(tx, Message.plain(who.say("people-asked")))
    return None


async def ask_owners(tx: Tx, turn: Turn) -> bool:
    """Send the owners a request to join. False if they have already been asked about this chat."""
    app, who, now = turn.app, turn.who, turn.app.clock.now()
    if await admissions.standing_of(tx, who.chat_id, now) in ("asked", "ignored"):
        return False
    if not (owner_ids := await owners(tx, app.settings)):
        raise Refusal("people-no-owner")
    if await admissions.count(tx, "asked", now) >= _MOST_ASKING:
        raise Refusal("people-too-many-asking")
    await admissions.put(tx, who.chat_id, "asked", turn.incoming.chat_title, now + _ASKED_FOR)
    names = await admissions.names(tx, {who.chat_id, who.user_id})

    def card(language: Language) -> Message:
        asker, group = (serving.label(each, names, language) for each in (who.user_id, who.chat_id))
        text = say(language, "people-asks-for-group" if who.in_group else "people-asks", who=asker, group=group)
        let_in = LetInButton(chat_id=who.chat_id).button(say(language, "people-button-let-in"))
        ignore = IgnoreButton(chat_id=who.chat_id).button(say(language, "people-button-ignore"))
        return Message.plain(text, [let_in, ignore])

    await serving.tell(tx, app, owner_ids, card)
    return True


async def tap_let_in(turn: Turn, tapped: LetInButton) -> None:
    require_owner(turn)
    app, who, chat_id = turn.app, turn.who, tapped.chat_id
    async with turn.finish() as tx:
        if await admissions.standing_of(tx, chat_id, app.clock.now()) not in admissions.LET_IN:
            await serving.let_in(tx, app, chat_id)
            await serving.tell(tx, app, [chat_id], lambda language: Message.plain(say(language, "people-you-are-in")))
            await tell_senders(tx, chat_id, "link-let-in", app.clock.now())
        name = serving.label(chat_id, await admissions.names(tx, [chat_id]), who.language)
        await turn.edit_tapped(tx, Message.plain(who.say("people-let-in", who=name)))


async def tap_ignore(turn: Turn, tapped: IgnoreButton) -> None:
    """Ignore a request to join, without telling the stranger."""
    require_owner(turn)
    who, chat_id, now = turn.who, tapped.chat_id, turn.app.clock.now()
    async with turn.finish() as tx:
        is_in = await admissions.standing_of(tx, chat_id, now) in admissions.LET_IN  # another owner was quicker
        if not is_in:
            await admissions.put(tx, chat_id, "ignored", expires_at=now + _IGNORED_FOR)
        name = serving.label(chat_id, await admissions.names(tx, [chat_id]), who.language)
        await turn.edit_tapped(tx, Message.plain(who.say("people-let-in" if is_in else "people-ignored", who=name)))


async def added_to_group(turn: Turn) -> None:
    if turn.who.is_owner:
        async with turn.app.db.write() as tx:
            await serving.let_in(tx, turn.app, turn.who.chat_id, title=turn.incoming.chat_title)
    await basics.joined(turn)


def require_owner(turn: Turn) -> None:
    """Refuse anyone but an owner in private, since a group must not see names or invitations."""
    if not turn.who.is_owner:
        raise Refusal("owners-only")
    if turn.who.in_group:
        raise Refusal("people-in-private")
