"""The schedule: everything that happens later is a row here."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass, field
from datetime import datetime, timedelta
from typing import Any, Literal

from sqlalchemy import BigInteger, Column, ColumnElement, Index, Integer, Table, Text, bindparam, or_, select, update

from models import outbox, runs
from models.database import Tx
from models.schema import EPOCH, Instant, Json, Prose, id_column, metadata

# `standby` waits for an event or to be given a time, `paused` for its owner, `parked` for its chat to
# unblock the bot, and `held` for its person or chat to be served again.
State = Literal["pending", "standby", "paused", "parked", "held", "done", "cancelled", "dead"]
_SOON = timedelta(hours=1)  # a job that is due later than this doesn't wake the scanner; the next sweep finds it

table = Table(
    "jobs",
    metadata,
    id_column(),
    Column("source", Text, nullable=False),
    Column("key", Prose, unique=True),
    Column("state", Text, nullable=False),
    Column("chat_id", BigInteger, nullable=False),
    Column("topic_id", BigInteger, nullable=False),
    Column("user_id", BigInteger, nullable=False),
    Column("parent_id", BigInteger),
    Column("message_id", BigInteger),
    Column("content", Prose, nullable=False),
    Column("data", Json, nullable=False),
    Column("notify", Json),
    Column("fire_at", Instant),
    Column("wake_at", Instant),
    Column("created_at", Instant, nullable=False),
    Column("finished_at", Instant),
    Column("last_run_at", Instant),
    Column("last_status", Text),
    Column("last_error", Prose),
    Column("retry_count", Integer, nullable=False, server_default="0"),
    sqlite_autoincrement=True,
)
c = table.c
Index("jobs_due", c.source, c.wake_at)
Index("jobs_in_chat", c.chat_id, c.source, c.finished_at, c.fire_at)
for _column in (c.parent_id, c.finished_at):
    _set = _column.is_not(None)
    Index(f"jobs_by_{_column.name}", _column, sqlite_where=_set, postgresql_where=_set)


@dataclass(frozen=True, slots=True)
class Job:
    """One row of the schedule."""

    id: int
    source: str  # names the producer that owns the job
    key: str | None  # unique, so that adding the same job again adds nothing
    state: State
    chat_id: int  # chat, topic and user are 0 where there is none
    topic_id: int
    user_id: int
    parent_id: int | None
    message_id: int | None  # the message that asked for it
    content: str
    data: dict[str, Any]  # the producer's own: trigger, action, policy
    notify: dict[str, Any] | None  # a target that names its `channel`; None means the job's own chat
    fire_at: datetime | None  # when the coming occurrence is due
    wake_at: datetime | None  # when the scanner should claim it; None while it runs or isn't pending
    created_at: datetime
    finished_at: datetime | None
    last_run_at: datetime | None
    last_status: Literal["ok", "error", "dead"] | None
    last_error: str | None
    retry_count: int


@dataclass(frozen=True, slots=True)
class NewJob:
    source: str
    content: str
    fire_at: datetime | None = None  # None means due now
    chat_id: int = 0
    topic_id: int = 0
    user_id: int = 0
    key: str | None = None
    parent_id: int | None = None
    message_id: int | None = None
    data: dict[str, Any] = field(default_factory=dict)
    notify: dict[str, Any] | None = None
    state: Literal["pending", "standby", "paused"] = "pending"

    def row(self, now: datetime) -> dict[str, Any]:
        row = {name: getattr(self, name) for name in self.__slots__}
        if self.state == "pending":
            return row | {"created_at": now, "fire_at": self.fire_at or now, "wake_at": self.fire_at or now}
        return row | {"created_at": now, "wake_at": None}


async def add(tx: Tx, job: NewJob, now: datetime) -> Job:
    """Store a job and return it, or return the one that already has its key."""
    if (job.fire_at or now) < now + _SOON:
        tx.touch(table)
    row = (await tx.execute(tx.insert(table).on_conflict_do_nothing().returning(table), job.row(now))).first()
    return Job(*(row or (await tx.execute(select(table).where(c.key == job.key))).one()))


async def add_many(tx: Tx, batch: Iterable[NewJob], now: datetime) -> int:
    """Store the jobs whose keys are new; return how many that was."""
    tx.touch(table)
    rows = [job.row(now) for job in batch]
    statement = tx.insert(table).on_conflict_do_nothing().returning(c.id)
    return len((await tx.execute(statement, rows)).all()) if rows else 0


async def where(tx: Tx, *conditions: ColumnElement[bool], limit: int | None = None, lock: bool = False) -> list[Job]:
    """The matching jobs, soonest first. The other modules in `models` build their queries on this."""
    query = select(table).where(*conditions).limit(limit)
    if not lock:
        return [Job(*row) for row in await tx.execute(query.order_by(c.fire_at, c.id))]
    # Jobs are always locked in id order, which puts a parent before its children, so no two transactions deadlock.
    locked = [Job(*row) for row in await tx.execute(query.order_by(c.id).with_for_update())]
    return sorted(locked, key=lambda job: job.fire_at or EPOCH)


_BY_ID, _BY_KEY = (select(table).where(column == bindparam("wanted")).with_for_update() for column in (c.id, c.key))


async def get(tx: Tx, job_id: int) -> Job | None:
    """The job, locked until the transaction ends."""
    row = (await tx.execute(_BY_ID, {"wanted": job_id})).first()
    return Job(*row) if row else None


async def get_by_key(tx: Tx, key: str) -> Job | None:
    row = (await tx.execute(_BY_KEY, {"wanted": key})).first()
    return Job(*row) if row else None


async def families(tx: Tx, parent_ids: Sequence[int], child_ids: Sequence[int]) -> list[Job]:
    """Lock and return these jobs, with the unfinished children of the parents."""
    unfinished = c.parent_id.in_(parent_ids) & c.finished_at.is_(None)
    return await _lock_with_newcomers(tx, c.id.in_([*parent_ids, *child_ids]) | unfinished)


async def _lock_with_newcomers(tx: Tx, which: ColumnElement[bool]) -> list[Job]:
    """Lock the matching jobs, including a child that a run adds while we wait for the lock.

    On Postgres a statement doesn't see rows committed after it began, so the query is made twice.
    """
    if not tx.is_sqlite:
        await where(tx, which, lock=True)
    return await where(tx, which, lock=True)


async def schedule(tx: Tx, job_id: int, fire_at: datetime) -> None:
    """Make a job pending for this instant, whatever it was. A run under way is dropped, with its draft."""
    tx.touch(table)
    values = {"state": "pending", "fire_at": fire_at, "wake_at": fire_at, "finished_at": None}
    await tx.execute(update(table).where(c.id == job_id).values(values))
    await runs.drop_open(tx, [job_id])


async def hold(tx: Tx, job_id: int, state: Literal["standby", "paused"]) -> None:
    """Keep a job, but stop running it until `schedule` is called."""
    await tx.execute(update(table).where(c.id == job_id).values(state=state, wake_at=None, finished_at=None))
    await runs.drop_open(tx, [job_id])


async def rewrite(tx: Tx, job_id: int, content: str, data: dict[str, Any], **columns: Any) -> None:
    await tx.execute(update(table).where(c.id == job_id).values(content=content, data=data, **columns))


async def free_keys(tx: Tx, keys: Sequence[str]) -> None:
    """Take these keys from the finished jobs that have them, so that new ones can be added under them."""
    await tx.execute(update(table).where(c.key.in_(keys), c.finished_at.is_not(None)).values(key=None))


_SAVE = update(table).where(c.id == bindparam("job"))


async def save(tx: Tx, batch: Sequence[Job]) -> None:
    """Write back these jobs' contents and due times. A run under way is dropped, with its draft."""
    if batch:
        tx.touch(table)
        columns = (
            "source",
            "key",
            "user_id",
            "topic_id",
            "content",
            "data",
            "state",
            "fire_at",
            "wake_at",
            "finished_at",
        )
        await tx.execute(_SAVE, [{"job": job.id} | {name: getattr(job, name) for name in columns} for job in batch])
        await runs.drop_open(tx, [job.id for job in batch])


async def cancel(tx: Tx, job_ids: Sequence[int], now: datetime) -> bool:
    """End these jobs and their children, with their runs and unsent deliveries. False if nothing was left to end."""
    if not job_ids:
        return False
    tx.touch(table)
    family = await _lock_with_newcomers(tx, or_(c.id.in_(job_ids), c.parent_id.in_(job_ids)))
    await runs.drop_open(tx, [job.id for job in family])
    unsent = await outbox.void_deliveries(tx, [job.id for job in family], now)
    live = [job.id for job in family if job.finished_at is None or job.id in unsent]
    if live:
        ending = update(table).where(c.id.in_([*live, *job_ids]))
        await tx.execute(ending.values(state="cancelled", wake_at=None, finished_at=now))
    return bool(live)
