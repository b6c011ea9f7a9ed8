"""One-time links to the bot, and /start, which is what opening one sends."""

import logging
import secrets
from collections.abc import Awaitable, Callable
from datetime import timedelta

from locales import say
from models import admissions, start_links
from models.database import Tx
from models.start_links import Purpose, StartLink
from services.app import App, Turn
from services.base.errors import Refusal
from services.base.messages import Message
from services.chat import basics
from services.people import joining, serving
from services.pipeline.access import is_owner, is_served, owners

log = logging.getLogger(__name__)

LINK_LASTS = timedelta(days=7)


async def new_link(tx: Tx, app: App, bot_username: str, link: StartLink) -> str:
    code = secrets.token_urlsafe(16)
    await start_links.add(tx, code, link, app.clock.now() + LINK_LASTS)
    return f"https://t.me/{bot_username}?start={code}"


async def offer_claim(tx: Tx, app: App, bot_username: str) -> None:
    """At each start. Only the newest link works, since old logs get around."""
    await start_links.revoke_all(tx, "claim")
    if not await owners(tx, app.settings):
        address = await new_link(tx, app, bot_username, StartLink("claim", 0))
        log.warning("this bot has no owner yet. To become it, open this link and press Start: %s", address)


async def start(turn: Turn) -> None:
    """An unknown code is no error for someone who is served: that of `duebot init` ends here."""
    app, who = turn.app, turn.who
    if turn.incoming.text and not who.in_group:
        try:
            async with turn.finish() as tx:
                if (link := await start_links.take(tx, turn.incoming.text, app.clock.now())) is None:
                    raise _NotUsed
                await turn.send(tx, await _USES[link.purpose](tx, turn, link))
            return None
        except _NotUsed:
            pass
    async with app.db.read() as tx:
        served = await is_served(tx, who.chat_id, who.user_id, app.settings)
    return await (basics.welcome(turn) if served else joining.turn_away(turn, "people-link-used"))


class _NotUsed(Exception):
    """Takes back the transaction, and so leaves the link as it was."""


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
}
