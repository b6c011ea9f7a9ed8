"""Queries for reminders, which are the jobs whose source is `SOURCE`."""

from collections.abc import Collection
from datetime import datetime
from functools import cache

from sqlalchemy import ColumnElement, Executable, bindparam, func, or_, select

from models import jobs, links, people
from models.database import Tx
from models.jobs import Job, c
from models.schema import EPOCH

SOURCE = "user_reminder"
ITEM = "item"  # a reminder with no time; its separate source hides it from every query about the schedule
AGENDA = "morning_agenda"
ESCALATION = "escalation"
CARD_MENDING = "card_mending"
SUBSCRIBED = "sub:"  # starts the key of an event that a subscribed calendar keeps up to date
IMPORTED = "import:"  # starts the key of a reminder from `duebot import`
_PENDING = (c.source == SOURCE) & c.finished_at.is_(None)
_SUBSCRIBED = c.key.startswith(SUBSCRIBED)
SET_HERE = or_(c.key.is_(None), ~_SUBSCRIBED)
_SEEN_HERE = links.seen_from(c.chat_id, c.user_id)


async def _seen_in(tx: Tx, chat_id: int, *conditions: ColumnElement[bool]) -> list[Job]:
    """The matching jobs that a chat may see: its own, and those that its person set for someone who is linked."""
    query = select(jobs.table).where(_SEEN_HERE, *conditions).order_by(c.fire_at, c.id)
    return [Job(*row) for row in await tx.execute(query, {"chat": chat_id})]


async def with_ids(tx: Tx, chat_id: int, job_ids: Collection[int]) -> list[Job]:
    """The chat's reminders and items with these ids, unlocked.

    A verb locks them later, together with their children.
    """
    return await _seen_in(tx, chat_id, c.id.in_(job_ids), c.source.in_((SOURCE, ITEM)))


_ITEMS = (
    select(jobs.table)
    .where(c.chat_id == bindparam("chat"), c.source == ITEM)
    .where(c.finished_at.is_(None) | ((c.state == "done") & (c.finished_at >= bindparam("since"))))
    .order_by(c.id)
)


async def items(tx: Tx, chat_id: int, ticked_since: datetime) -> list[Job]:
    return [Job(*row) for row in await tx.execute(_ITEMS, {"chat": chat_id, "since": ticked_since})]


async def titles(tx: Tx, chat_id: int, topic_id: int | None, most: int) -> list[tuple[int, str]]:
    """The id and title of a chat's reminders, pending, undated or over, newest first. No topic means the whole chat."""
    query = select(c.id, c.content).where(_SEEN_HERE, c.source.in_((SOURCE, ITEM)), c.parent_id.is_(None))
    query = query.where((c.state != "cancelled") | c.last_run_at.is_not(None))
    query = query if topic_id is None else query.where((c.topic_id == topic_id) | (c.source == ITEM))
    return [
        (row.id, row.content) for row in await tx.execute(query.order_by(c.id.desc()).limit(most), {"chat": chat_id})
    ]


@cache
def _pending(*, in_one_topic: bool, subscribed: bool, sent: bool) -> Executable:
    narrowed = [*([c.topic_id == bindparam("topic")] if in_one_topic else []), *([] if subscribed else [SET_HERE])]
    here = select(jobs.table).where(_SEEN_HERE if sent else c.chat_id == bindparam("chat"), _PENDING, *narrowed)
    return here.order_by(c.fire_at, c.id).limit(bindparam("most"))


async def pending(
    tx: Tx, chat_id: int, topic_id: int | None, most: int, *, subscribed: bool = True, sent: bool = False
) -> list[Job]:
    """A chat's pending and paused reminders, soonest first.

    A topic of None means the whole chat. `sent` adds the reminders that its person set for others.
    """
    query = _pending(in_one_topic=topic_id is not None, subscribed=subscribed, sent=sent)
    return [Job(*row) for row in await tx.execute(query, {"chat": chat_id, "topic": topic_id, "most": most})]


async def pending_children(tx: Tx, chat_id: int) -> list[Job]:
    return await jobs.where(tx, c.chat_id == chat_id, _PENDING, c.parent_id.is_not(None))


async def count_subscribed(tx: Tx, chat_id: int, topic_id: int) -> int:
    counting = select(func.count()).where(c.chat_id == chat_id, c.topic_id == topic_id, _PENDING, _SUBSCRIBED)
    return int((await tx.execute(counting)).scalar_one())


async def count_in_topics(tx: Tx, chat_id: int) -> int:
    """How many pending reminders a forum has outside its General topic."""
    counting = select(func.count()).where(c.chat_id == chat_id, c.topic_id != 0, _PENDING, SET_HERE)
    return int((await tx.execute(counting)).scalar_one())


_TOWARD_CAP = select(func.count().filter(c.parent_id.is_(None))).where(
    c.chat_id == bindparam("chat"), _PENDING, SET_HERE, c.created_at >= bindparam("since")
)


async def count_toward_cap(tx: Tx, chat_id: int, set_since: datetime | None = None) -> int:
    return int((await tx.execute(_TOWARD_CAP, {"chat": chat_id, "since": set_since or EPOCH})).scalar_one())


async def asked_in(tx: Tx, chat_id: int, message_id: int, source: str = SOURCE) -> list[Job]:
    """The reminders that one message made, finished ones too."""
    found = await _seen_in(tx, chat_id, c.source == source, c.message_id == message_id)
    # a reminder that came over a link has the id of a message in the sender's chat, which may equal one here
    return [job for job in found if job.user_id == chat_id or "across" not in job.data]


async def set_in(tx: Tx, user_id: int, chat_id: int) -> list[Job]:
    """What a person has set in a chat, finished ones too."""
    return await jobs.where(tx, c.chat_id == chat_id, c.source == SOURCE, c.user_id == user_id)


async def pending_by(tx: Tx, user_id: int, chat_id: int | None = None, source: str = SOURCE) -> list[Job]:
    """What a person has set, in one chat or in any."""
    chat_ids = [chat_id]
    if chat_id is None:
        groups = await tx.execute(select(people.members.c.chat_id).where(people.members.c.user_id == user_id))
        chat_ids = [user_id, *groups.scalars()]
    theirs = c.source == source, c.finished_at.is_(None), c.user_id == user_id
    return await jobs.where(tx, c.chat_id.in_(chat_ids), *theirs)


async def morning_agendas(tx: Tx, chat_id: int, topic_id: int) -> list[Job]:
    return await jobs.where(
        tx, c.chat_id == chat_id, c.source == AGENDA, c.finished_at.is_(None), c.topic_id == topic_id
    )
