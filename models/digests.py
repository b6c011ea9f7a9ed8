"""How far the digest has read each chat's history."""

from collections.abc import Collection

from sqlalchemy import BigInteger, Column, Table, bindparam, func, select

from models import history, jobs
from models.database import Tx
from models.history import Line
from models.jobs import Job
from models.schema import metadata

SOURCE = "memory_digest"

table = Table(
    "digest_cursors",
    metadata,
    Column("chat_id", BigInteger, primary_key=True, autoincrement=False),
    Column("last_line", BigInteger, nullable=False),
)
c = table.c


async def job_of(tx: Tx, chat_id: int) -> Job | None:
    """Lock the chat's digest job. It is found by chat, since its key still holds a supergroup's former id."""
    found = await jobs.where(tx, jobs.c.chat_id == chat_id, jobs.c.source == SOURCE, lock=True)
    return min(found, key=lambda job: job.id, default=None)


_CHAT = bindparam("chat", type_=BigInteger)
_CURSOR = select(c.last_line).where(c.chat_id == _CHAT).scalar_subquery()
_UNREAD = (history.c.chat_id == _CHAT) & (history.c.id > func.coalesce(_CURSOR, 0))
_TWO_WAITING = select(history.c.id).where(_UNREAD, history.c.role == "user").limit(2)


async def last_unread(tx: Tx, chat_id: int) -> int | None:
    """The id of the newest unread line that a person wrote."""
    query = select(func.max(history.c.id)).where(_UNREAD, history.c.role == "user")
    return (await tx.execute(query, {"chat": chat_id})).scalar()


async def unread(tx: Tx, chat_id: int, up_to: int, most: int) -> dict[int, Line]:
    """The unread lines of all topics, by id, oldest first."""
    query = history.SELECT_LINE.add_columns(history.c.id).where(_UNREAD, history.c.id <= up_to)
    rows = await tx.execute(query.order_by(history.c.id).limit(most), {"chat": chat_id})
    return {row.id: Line(*tuple(row)[:-1]) for row in rows}


async def skip_lone_message(tx: Tx, chat_id: int) -> bool:
    """Mark the message that this transaction added as read, unless an earlier one is still to be read."""
    waiting = (await tx.execute(_TWO_WAITING, {"chat": chat_id})).scalars().all()
    if is_alone := len(waiting) == 1:
        await tx.upsert(table, {"chat_id": chat_id, "last_line": waiting[0]}, renew=["last_line"])
    return is_alone


async def mark_read(tx: Tx, chat_id: int, line_ids: Collection[int]) -> bool:
    """Move the cursor past these lines. False if another digest read one of them, or it was erased, meanwhile."""
    there = select(history.c.id).where(history.c.chat_id == chat_id, history.c.id.in_(line_ids)).with_for_update()
    if len((await tx.execute(there)).all()) < len(line_ids):
        return False
    moved = {"last_line": max(line_ids)}
    adding = tx.insert(table).values(chat_id=chat_id, **moved)
    moving = adding.on_conflict_do_update(index_elements=["chat_id"], set_=moved, where=c.last_line < min(line_ids))
    return (await tx.execute(moving.returning(c.chat_id))).first() is not None
