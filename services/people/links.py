"""One-time links to the bot."""

import logging
import secrets
from datetime import timedelta

from models import start_links
from models.database import Tx
from models.start_links import StartLink
from services.app import App
from services.pipeline.access import owners

log = logging.getLogger(__name__)

LINK_LASTS = timedelta(days=7)


async def new_link(tx: Tx, app: App, bot_username: str, link: StartLink) -> str:
    code = secrets.token_urlsafe(16)
    await start_links.add(tx, code, link, app.clock.now() + LINK_LASTS)
    return f"https://t.me/{bot_username}?start={code}"


async def offer_claim(tx: Tx, app: App, bot_username: str) -> None:
    """At each start, log a link to claim a bot that has no owner. Earlier links are revoked, as old logs get around."""
    await start_links.revoke_all(tx, "claim")
    if not await owners(tx, app.settings):
        address = await new_link(tx, app, bot_username, StartLink("claim", 0))
        log.warning("this bot has no owner yet. To become it, open this link and press Start: %s", address)
