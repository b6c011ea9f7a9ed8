"""A chat's own settings, and what happens to its rows when it blocks the bot."""

from dataclasses import dataclass
from datetime import datetime

from sqlalchemy import BigInteger, Boolean, Column, Table, Text, bindparam, false, select, update

from models import jobs, outbox, runs
from models.database import Tx
from models.schema import Prose, metadata

table = Table(
    "chats",
    metadata,
    Column("chat_id", BigInteger, primary_key=True, autoincrement=False),
    Column("language", Text),
    Column("language_chosen", Boolean, nullable=False, server_default=false()),
    Column("blocked", Boolean, nullable=False, server_default=false()),
    Column("title", Prose),  # of a group
)
c = table.c


@dataclass(frozen=True)
class Chat:
    chat_id: int
    language: str | None = None
    language_chosen: bool = False
    blocked: bool = False
    title: str | None = None


_GET = select(table).where(c.chat_id == bindparam("chat"))


async def get(tx: Tx, chat_id: int) -> Chat:
    row = (await tx.execute(_GET, {"chat": chat_id})).first()
    return Chat(*row) if row else Chat(chat_id)


async def set_language(tx: Tx, chat_id: int, language: str, *, chosen: bool) -> None:
    await _set(tx, chat_id, language=language, language_chosen=chosen)


async def set_title(tx: Tx, chat_id: int, title: str) -> None:
    await _set(tx, chat_id, title=title)


async def _set(tx: Tx, chat_id: int, **values: object) -> None:
    await tx.upsert(table, {"chat_id": chat_id, **values}, renew=values)


async def park(tx: Tx, chat_id: int, reason: str, now: datetime) -> None:
    """Stop all work for a chat that can't be written to. Deliveries are kept for later; replies are dropped."""
    await lock_jobs(tx, chat_id)
    await _set(tx, chat_id, blocked=True)
    pending = (jobs.c.chat_id == chat_id) & (jobs.c.state == "pending") & jobs.c.notify.is_(None)
    parked = await tx.execute(
        update(jobs.table).where(pending).values(state="parked", wake_at=None).returning(jobs.c.id)
    )
    await runs.drop_open(tx, parked.scalars().all())
    waiting = update(outbox.table).where(outbox.c.chat_id == chat_id, outbox.c.finished_at.is_(None))
    await tx.execute(waiting.where(outbox.c.run_id.is_(None)).values(state="void", finished_at=now))
    await tx.execute(waiting.values(not_before=None, error=reason))


async def unpark(tx: Tx, chat_id: int, now: datetime) -> None:
    tx.touch(jobs.table)
    tx.touch(outbox.table)
    await lock_jobs(tx, chat_id)
    await _set(tx, chat_id, blocked=False)
    parked = (jobs.c.chat_id == chat_id) & (jobs.c.state == "parked")
    # If a series came due again while the chat was blocked, send that newer occurrence and drop the one that was kept.
    await outbox.void_deliveries(tx, [job.id for job in await jobs.where(tx, parked, jobs.c.fire_at <= now)], now)
    await tx.execute(update(jobs.table).where(parked).values(state="pending", wake_at=jobs.c.fire_at))
    held = update(outbox.table).where(outbox.c.chat_id == chat_id, outbox.c.not_before.is_(None))
    await tx.execute(held.values(not_before=now, queued_at=now))


async def lock_jobs(tx: Tx, chat_id: int) -> None:
    """Lock the chat's jobs in id order. A bulk UPDATE would lock them in any order, and could deadlock."""
    await tx.execute(select(jobs.c.id).where(jobs.c.chat_id == chat_id).order_by(jobs.c.id).with_for_update())
