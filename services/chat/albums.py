"""An album arrives as a message for each file. Each is stored as it comes, and the first one's turn joins them."""

import asyncio
from collections.abc import Sequence

from models import inbox
from models.inbox import Item
from services.app import App
from services.base.incoming import Incoming

_QUIET_SECONDS = 1.2  # an album counts as whole once no part has come for this long
_AFTER_A_CRASH_SECONDS = 5  # the other parts may still be with the platform
_MOST_PARTS = 10


async def without_overheard(app: App, updates: Sequence[Incoming]) -> list[Incoming]:
    """In a group, a part that isn't addressed to the bot is kept only if another part of its album is."""
    addressed = {each.album_id for each in updates if not each.overheard}
    for chat_id, album_id in {(each.chat_id, each.album_id) for each in updates if each.overheard}:
        if album_id and album_id not in addressed:
            async with app.db.read() as tx:
                if await inbox.album_parts(tx, chat_id, album_id):
                    addressed.add(album_id)
    return [each for each in updates if not each.overheard or each.album_id in addressed]


async def join_album(app: App, item: Item, first: Incoming) -> Incoming:
    """Wait for an album's other parts, and return them as one message. Only this chat waits.

    The joined message replaces its parts in the inbox in one transaction, so a crash loses none.
    """
    if first.album_id is None:
        return first
    counted, seconds = 0, _AFTER_A_CRASH_SECONDS if item.attempts > 1 else _QUIET_SECONDS
    while True:
        async with app.db.read() as tx:
            parts = await inbox.album_parts(tx, first.chat_id, first.album_id)
        if len(parts) == counted or len(parts) >= _MOST_PARTS:
            break
        await app.clock.wait(asyncio.Event(), seconds)
        counted, seconds = len(parts), _QUIET_SECONDS
    whole = _joined([Incoming.model_validate(payload) for payload in parts.values()] or [first])
    async with app.db.write() as tx:
        await inbox.absorb(tx, item, whole.for_inbox().payload, parts.keys() - {item.id}, app.clock.now())
    return whole


def _joined(parts: list[Incoming]) -> Incoming:
    """The part with the caption, given the files of all parts. That part is the one an edit or a reply will name."""
    parts.sort(key=lambda each: each.message_id or 0)
    lead = min(parts, key=lambda each: (each.overheard, each.kind not in ("text", "command")))
    album = tuple(file for each in parts for file in each.album)
    text = "\n".join(dict.fromkeys(each.text for each in (lead, *parts) if each.text))
    photo = next(iter(album), lead.photo)
    things = tuple(thing for each in parts for thing in each.things)
    return lead.model_copy(update={"album_id": None, "album": album, "text": text, "photo": photo, "things": things})
