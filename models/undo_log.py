"""How reminders stood before each change, kept for as long as the change can be undone."""

from collections.abc import Collection, Sequence
from dataclasses import dataclass
from datetime import datetime
from typing import Any, Literal

from sqlalchemy import BigInteger, CheckConstraint, Column, Index, Table, Text, delete, insert, select

from models.database import Tx
from models.schema import Instant, Json, among, id_column, metadata

Kind = Literal["created", "job", "occurrence"]

table = Table(
    "undo_log",
    metadata,
    id_column(),
    Column("step", BigInteger, nullable=False),  # shared by all that one message or tap changed
    Column("chat_id", BigInteger, nullable=False),
    Column("user_id", BigInteger, nullable=False),
    Column("job_id", BigInteger, nullable=False),
    Column("kind", Text, nullable=False),
    Column("before", Json, nullable=False),
    Column("expires_at", Instant, nullable=False),
    CheckConstraint("kind IN ('created', 'job', 'occurrence')", name="undo_log_kind"),
    Index("undo_log_in_chat", "chat_id", "id"),
    Index("undo_log_by_job", "job_id"),
    sqlite_autoincrement=True,
)
c = table.c


@dataclass(frozen=True, slots=True)
class LogRow:
    """How one reminder, or one of its occurrences, stood before a step."""

    step: int
    chat_id: int
    user_id: int
    job_id: int
    kind: Kind
    before: dict[str, Any]
    expires_at: datetime


_ADD = insert(table)


async def add(tx: Tx, rows: Sequence[LogRow]) -> None:
    if rows:
        await tx.execute(_ADD, [{name: getattr(each, name) for name in LogRow.__slots__} for each in rows])


async def of_step(tx: Tx, chat_id: int, step: int, now: datetime) -> dict[int, LogRow]:
    """The rows of one step, by id, oldest first."""
    which = c.chat_id == chat_id, c.step == step, c.expires_at > now
    found = await tx.execute(select(c.id, *(c[name] for name in LogRow.__slots__)).where(*which).order_by(c.id))
    return {row.id: LogRow(*tuple(row)[1:]) for row in found}


async def last_step(tx: Tx, chat_id: int, user_id: int, now: datetime) -> int | None:
    theirs = select(c.step).where(c.chat_id == chat_id, c.user_id == user_id, c.expires_at > now)
    return (await tx.execute(theirs.order_by(c.id.desc()).limit(1))).scalar()


async def remove(tx: Tx, chat_id: int, step: int) -> bool:
    """Delete a step's rows. False if another tap on Undo was quicker."""
    return (await tx.execute(delete(table).where(c.chat_id == chat_id, c.step == step))).rowcount > 0


async def changed_since(tx: Tx, job_ids: Collection[int], row_id: int) -> set[int]:
    """The ids, among these jobs, that a step after this row has changed, in any chat."""
    later = select(c.job_id).where(among(c.job_id, "jobs"), c.id > row_id, c.kind == "job")
    return set((await tx.execute(later, {"jobs": job_ids})).scalars())


async def forget_jobs(tx: Tx, job_ids: Collection[int]) -> None:
    await tx.execute(delete(table).where(among(c.job_id, "jobs")), {"jobs": job_ids})
