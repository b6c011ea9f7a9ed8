"""What the bot showed in a chat, as the outbox recorded it."""

from collections.abc import Collection
from datetime import datetime

from sqlalchemy import bindparam, or_

from models import jobs, reminders
from models.database import Tx
from models.jobs import Job
from models.outbox import SELECT_MAIL, Mail, c

_MOST = 30
_LATELY = (
    SELECT_MAIL.where(c.chat_id == bindparam("chat"), c.topic_id == bindparam("topic"))
    .where(or_(c.finished_at >= bindparam("since"), c.finished_at.is_(None)))
    .where(or_(c.state == "waiting", c.state == "sent"))
    .order_by(c.id.desc())
    .limit(_MOST)
)


async def lately(tx: Tx, chat_id: int, topic_id: int, since: datetime) -> list[Mail]:
    """Newest first, with edits and with what is about to go out."""
    return [Mail(*row) for row in await tx.execute(_LATELY, {"chat": chat_id, "topic": topic_id, "since": since})]


async def as_message(tx: Tx, chat_id: int, message_id: int) -> list[Mail]:
    """The mail that became this message, and its edits. Newest first."""
    same = SELECT_MAIL.where(c.chat_id == chat_id, c.message_id == message_id)
    return [Mail(*row) for row in await tx.execute(same.order_by(c.id.desc()))]


async def reminders_with(tx: Tx, ids: Collection[int]) -> list[Job]:
    """A message may also be about a job of another kind."""
    return await jobs.where(tx, jobs.c.id.in_(ids), jobs.c.source == reminders.SOURCE)
