"""A chat blocks or unblocks the bot. People who set reminders there over a link are told, since they rely on it."""

from datetime import datetime

from locales import say
from models import chats, links
from models.database import Tx
from services.base.messages import Message
from services.pipeline import outgoing
from services.pipeline.chat_language import language_of


async def park(tx: Tx, chat_id: int, reason: str, now: datetime) -> None:
    was_blocked = (await chats.get(tx, chat_id)).blocked
    await chats.park(tx, chat_id, reason, now)
    if not was_blocked:
        await tell_senders(tx, chat_id, "link-blocked", now)


async def unpark(tx: Tx, chat_id: int, now: datetime) -> None:
    await chats.unpark(tx, chat_id, now)
    await tell_senders(tx, chat_id, "link-unblocked", now)


async def tell_senders(tx: Tx, chat_id: int, key: str, now: datetime) -> None:
    for sender_id in (each.other_id for each in await links.of(tx, chat_id) if not each.is_sender):
        name = next(each.name for each in await links.of(tx, sender_id) if each.is_sender and each.other_id == chat_id)
        language = await language_of(tx, sender_id)
        await outgoing.post(tx, sender_id, [Message.plain(say(language, key, name=name))], now, user_id=chat_id)
