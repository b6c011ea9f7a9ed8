"""/start, which is what opening a link sends."""

from collections.abc import Awaitable, Callable

from locales import say
from models import admissions, start_links
from models.database import Tx
from models.start_links import Purpose, StartLink
from services.app import Turn
from services.base.errors import Refusal
from services.base.messages import Message
from services.chat import basics
from services.people import joining, serving, sharing
from services.pipeline.access import is_owner, is_served, owners


async def start(turn: Turn) -> None:
    """Use the link's code, or just greet.

    An unknown code is no error for someone who is served, since the code of `duebot init` also arrives here.
    """
    app, who = turn.app, turn.who
    if turn.incoming.text and not who.in_group:
        try:
            async with turn.finish() as tx:
                code, now = turn.incoming.text, app.clock.now()
                link = await start_links.get(tx, code, now)
                # A link to share with is used up only by Accept.
                if link is None or not (link.purpose == "share" or await start_links.take(tx, code, now)):
                    raise _NotUsed
                await turn.send(tx, await _USES[link.purpose](tx, turn, link))
            return None
        except _NotUsed:
            pass
    async with app.db.read() as tx:
        served = await is_served(tx, who.chat_id, who.user_id, app.settings)
    return await (basics.welcome(turn) if served else joining.turn_away(turn, "people-link-used"))


class _NotUsed(Exception):
    """Raised to roll the transaction back, so that the link stays usable."""


async def _claim(tx: Tx, turn: Turn, link: StartLink) -> Message:
    if await owners(tx, turn.app.settings):
        raise _NotUsed
    await serving.let_in(tx, turn.app, turn.who.user_id, "owner")
    return Message.plain(f"{turn.who.say('people-claimed')}\n\n{turn.who.say('welcome')}")


async def _accept_invitation(tx: Tx, turn: Turn, link: StartLink) -> Message:
    app, who = turn.app, turn.who
    if who.user_id == link.user_id:
        raise Refusal("people-own-link")
    if not await is_owner(tx, link.user_id, app.settings) or await admissions.any_let_in(tx, [who.user_id]):
        raise _NotUsed
    await serving.let_in(tx, app, who.user_id)
    names = await admissions.names(tx, [who.user_id])
    await serving.tell(
        tx,
        app,
        [link.user_id],
        lambda language: Message.plain(say(language, "people-let-in", who=serving.label(who.user_id, names, language))),
    )
    return Message.plain(who.say("welcome"))


_USES: dict[Purpose, Callable[[Tx, Turn, StartLink], Awaitable[Message]]] = {
    "claim": _claim,
    "invite": _accept_invitation,
    "share": sharing.ask_consent,
}
