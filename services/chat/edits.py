"""Dropping updates that ask for nothing: most reactions, and the "edits" that Telegram reports when one is added."""

from collections.abc import Sequence
from datetime import timedelta

from models import inbox, reminders, shown
from models.inbox import Item
from services.app import App
from services.base.incoming import Incoming
from services.base.text import fingerprint

_REMEMBERED = timedelta(days=2)  # the inbox keeps a message's wording for longer


async def without_idle_reactions(app: App, updates: Sequence[Incoming]) -> list[Incoming]:
    """Keep only reactions to a delivery, so that nothing is stored of how a group's members react to each other."""
    kept = []
    for each in updates:
        if each.kind == "reaction":
            async with app.db.read() as tx:
                if not await shown.delivery(tx, each.chat_id, each.message_id or 0):
                    continue
        kept.append(each)
    return kept


async def is_idle_edit(app: App, item: Item, incoming: Incoming) -> bool:
    """Whether an edit left the message's words as they were.

    If the message is too old for its wording to be known, the edit is idle unless the message has a reminder pending.
    """
    if not incoming.edited or incoming.resumed:
        return False
    async with app.db.read() as tx:
        if before := await inbox.earlier_wording(tx, item, incoming.user_id, incoming.chat_id, incoming.message_id):
            return before == fingerprint(incoming.text)
        if incoming.sent_at - (incoming.written_at or incoming.sent_at) <= _REMEMBERED:
            return False
        return all(job.finished_at for job in await reminders.asked_in(tx, incoming.chat_id, incoming.message_id or 0))
