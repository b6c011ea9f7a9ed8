"""What the bot showed in a chat, as the outbox recorded it."""

from collections.abc import Sequence
from datetime import datetime
from typing import Any

from sqlalchemy import ColumnElement, bindparam, func, or_, select, update

from models import jobs, outbox
from models.database import Tx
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
    """A topic's recent mail, newest first, including edits and what is about to go out."""
    return [Mail(*row) for row in await tx.execute(_LATELY, {"chat": chat_id, "topic": topic_id, "since": since})]


async def as_message(tx: Tx, chat_id: int, message_id: int) -> list[Mail]:
    """The mail that became this message, and its edits. Newest first."""
    same = SELECT_MAIL.where(c.chat_id == chat_id, c.message_id == message_id)
    return [Mail(*row) for row in await tx.execute(same.order_by(c.id.desc()))]


async def delivery(tx: Tx, chat_id: int, message_id: int) -> Mail | None:
    """The mail that became this message, if that was a due reminder."""
    return next((each for each in await as_message(tx, chat_id, message_id) if each.occurrence), None)


async def cards(tx: Tx, chat_id: int, job_ids: Sequence[int], most: int) -> list[Mail]:
    """The newest cards of these reminders, including edits that turned a message into a card.

    Adding 0 to `chat_id` makes the database search by job, which is the narrower index.
    """
    return await _newest(tx, c.job_id.in_(job_ids) & (c.kind == "card") & (c.chat_id + 0 == chat_id), most)


async def summaries(tx: Tx, chat_id: int, most: int) -> list[Mail]:
    return await _newest(tx, (c.chat_id == chat_id) & outbox.IS_SUMMARY, most)


async def _newest(tx: Tx, which: ColumnElement[bool], most: int) -> list[Mail]:
    found = SELECT_MAIL.where(which, c.state.in_(("waiting", "sent"))).order_by(c.id.desc()).limit(most)
    return [Mail(*row) for row in await tx.execute(found)]


async def unless_edited(tx: Tx, mail_id: int) -> Mail | None:
    """The mail, if it has become a message and that still reads as it was sent."""
    mail = next(iter(await _newest(tx, c.id == mail_id, 1)), None)
    is_as_sent = mail and mail.message_id and len(await as_message(tx, mail.chat_id, mail.message_id)) == 1
    return mail if is_as_sent else None


async def deliveries(tx: Tx, root_ids: Sequence[int], most: int) -> list[tuple[Mail, int]]:
    """The newest sent deliveries of these reminders and of their children, each with the id of its reminder."""
    job = jobs.c
    family = select(job.id, job.parent_id).where(job.id.in_(root_ids) | job.parent_id.in_(root_ids)).subquery()
    query = (
        SELECT_MAIL.add_columns(func.coalesce(family.c.parent_id, family.c.id))
        .join_from(outbox.table, family, family.c.id == c.job_id)
        .where(c.run_id.is_not(None), c.message_id.is_not(None))
    )
    return [(Mail(*row), root_id) for *row, root_id in await tx.execute(query.order_by(c.id.desc()).limit(most))]


async def rewrite_waiting(tx: Tx, mail_id: int, body: dict[str, Any]) -> None:
    await tx.execute(update(outbox.table).where(c.id == mail_id, c.finished_at.is_(None)).values(body=body))
