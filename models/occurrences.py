"""What became of each time that a reminder came round: it is open, done, missed or dismissed."""

from collections.abc import Collection, Sequence
from dataclasses import dataclass
from datetime import UTC, datetime
from functools import cache
from typing import Any, Literal

from sqlalchemy import (
    BigInteger,
    Boolean,
    CheckConstraint,
    Column,
    ColumnElement,
    Executable,
    Index,
    Table,
    UniqueConstraint,
    bindparam,
    case,
    delete,
    false,
    func,
    select,
    update,
)

from models import jobs, links, people
from models.database import Tx
from models.jobs import Job
from models.schema import Instant, id_column, metadata

State = Literal["open", "done", "missed", "dismissed"]
# the `lapses_at` of an occurrence that stays open until it is answered or the next one comes
NEVER = datetime(3000, 1, 1, tzinfo=UTC)
_MOST_KEPT = 1500  # occurrences kept for one series

table = Table(
    "occurrences",
    metadata,
    id_column(),
    Column("job_id", BigInteger, nullable=False),  # the reminder itself, never its snooze or nag
    Column("event_at", Instant, nullable=False),  # in whole seconds, as a button names it
    Column("chat_id", BigInteger, nullable=False),
    Column("sent_at", Instant),  # when its latest message was sent; None if it was done before any
    Column("lapses_at", Instant, nullable=False),
    Column("done_at", Instant),
    Column("dismissed", Boolean, nullable=False, server_default=false()),  # skipped or moved, so not missed
    UniqueConstraint("job_id", "event_at"),
    CheckConstraint("event_at % 1000000 = 0", name="occurrences_whole_seconds"),
    Index("occurrences_in_chat", "chat_id", "lapses_at"),
    sqlite_autoincrement=True,
)
c = table.c

# Who pressed Done. A reminder for several people is done when each of them has.
completions = Table(
    "completions",
    metadata,
    Column("job_id", BigInteger, primary_key=True),
    Column("event_at", Instant, primary_key=True),
    Column("user_id", BigInteger, primary_key=True),
    Column("done_at", Instant, nullable=False),
    Column("expires_at", Instant, nullable=False),
)


@dataclass(frozen=True, slots=True)
class Completion:
    user_id: int
    name: str | None
    username: str | None
    done_at: datetime


@dataclass(frozen=True, slots=True)
class Record:
    """One row of `occurrences`."""

    job_id: int
    event_at: datetime
    chat_id: int
    sent_at: datetime | None
    lapses_at: datetime
    done_at: datetime | None = None
    dismissed: bool = False

    def state(self, now: datetime) -> State:
        if self.done_at:
            return "done"
        return "open" if self.lapses_at > now else "dismissed" if self.dismissed else "missed"

    def row(self) -> dict[str, Any]:
        return {name: getattr(self, name) for name in self.__slots__}


_COLUMNS = [c[name] for name in Record.__slots__]
_SEEN_HERE = links.seen_from(c.chat_id, jobs.c.user_id)
_KEY = ("job_id", "event_at")


async def mark_sent(tx: Tx, batch: Sequence[Record]) -> None:
    """Record that messages went out. A later message about an occurrence opens it again, unless it is done."""
    if batch:
        await tx.upsert(table, [each.row() for each in batch], renew=["sent_at", "lapses_at", "dismissed"], key=_KEY)


async def save(tx: Tx, record: Record) -> None:
    await tx.upsert(table, record.row(), renew=["lapses_at", "done_at", "dismissed"], key=_KEY)


_LAPSE = (
    update(table)
    .where(c.job_id == bindparam("job"), c.event_at < bindparam("event"), c.lapses_at > bindparam("at"))
    .values(lapses_at=bindparam("at"))
)
_own = table.alias("own")
_NEWEST_TOO_MANY = (
    select(_own.c.event_at).where(_own.c.job_id == bindparam("job")).order_by(_own.c.event_at.desc()).offset(_MOST_KEPT)
)
_TRIM = delete(table).where(c.job_id == bindparam("job"), c.event_at <= _NEWEST_TOO_MANY.limit(1).scalar_subquery())


async def lapse_earlier(tx: Tx, batch: Sequence[Record], now: datetime) -> None:
    """Count a series' earlier open occurrences as missed once a new one comes, and trim the oldest records.

    An advance warning doesn't count as its coming, so the earlier ones stay open until the event itself.
    """
    if batch:
        rows = [{"job": each.job_id, "event": each.event_at, "at": max(each.event_at, now)} for each in batch]
        await tx.execute(_LAPSE, rows)
        await tx.execute(_TRIM, [{"job": each.job_id} for each in batch])


async def remove(tx: Tx, job_id: int, event_at: datetime) -> None:
    await tx.execute(delete(table).where(c.job_id == job_id, c.event_at == event_at))


async def get(tx: Tx, job_id: int, event_at: datetime) -> Record | None:
    row = (await tx.execute(select(*_COLUMNS).where(c.job_id == job_id, c.event_at == event_at))).first()
    return Record(*row) if row else None


async def latest_sent(tx: Tx, job_id: int, most: int) -> list[Record]:
    """A reminder's occurrences that were sent, latest event first."""
    query = select(*_COLUMNS).where(c.job_id == job_id, c.sent_at.is_not(None)).order_by(c.event_at.desc())
    return [Record(*row) for row in await tx.execute(query.limit(most))]


async def of_job(tx: Tx, job_id: int, most: int) -> list[Record]:
    """A reminder's occurrences, latest event first."""
    query = select(*_COLUMNS).where(c.job_id == job_id).order_by(c.event_at.desc())
    return [Record(*row) for row in await tx.execute(query.limit(most))]


# `Record.state` in SQL. A year of several repeats is read at once, and loading whole rows for that is too slow.
_STATE = case(
    (c.done_at.is_not(None), "done"),
    (c.lapses_at > bindparam("now"), "open"),
    (c.dismissed, "dismissed"),
    else_="missed",
)
_STATES = select(c.event_at, _STATE).where(c.job_id == bindparam("job")).order_by(c.event_at.desc())


async def states_of(tx: Tx, job_id: int, now: datetime) -> list[tuple[datetime, State]]:
    """The time and state of each of a reminder's occurrences, latest event first."""
    return [(event_at, state) for event_at, state in await tx.execute(_STATES, {"job": job_id, "now": now})]


async def last_of_each(tx: Tx, chat_id: int) -> dict[int, tuple[datetime, datetime | None]]:
    """By job id, the reminder's latest event and when it was last done."""
    query = select(c.job_id, func.max(c.event_at), func.max(c.done_at)).where(_SEEN_HERE).group_by(c.job_id)
    query = query.join_from(table, jobs.table, jobs.c.id == c.job_id)
    return {job_id: (event_at, done_at) for job_id, event_at, done_at in await tx.execute(query, {"chat": chat_id})}


def _in_state(state: State) -> ColumnElement[bool]:
    if state == "done":
        return c.done_at.is_not(None)
    now, undone = bindparam("now", type_=Instant), c.done_at.is_(None) & c.sent_at.is_not(None)
    if state == "open":
        return undone & (c.lapses_at > now) & (jobs.c.state != "cancelled")
    return undone & (c.lapses_at <= now) & (c.dismissed if state == "dismissed" else ~c.dismissed)


@cache
def _in_chat(state: State | None, *, in_one_topic: bool) -> Executable:
    return (
        select(*_COLUMNS, jobs.table)
        .join_from(table, jobs.table, jobs.c.id == c.job_id)
        .where(_SEEN_HERE, c.lapses_at > bindparam("since"))
        .where(_in_state(state) if state else c.done_at.is_not(None) | (jobs.c.state != "cancelled"))
        .where(*([jobs.c.topic_id == bindparam("topic")] if in_one_topic else []))
        .order_by(func.coalesce(c.done_at, c.sent_at).desc(), c.id.desc())
        .limit(bindparam("most"))
    )


async def in_chat(
    tx: Tx, chat_id: int, topic_id: int | None, state: State | None, since: datetime, now: datetime, most: int
) -> list[tuple[Record, Job]]:
    """A chat's occurrences that were open at `since` or later, each with its reminder, newest first."""
    values = {"chat": chat_id, "topic": topic_id, "since": since, "now": now, "most": most}
    rows = await tx.execute(_in_chat(state, in_one_topic=topic_id is not None), values)
    split = len(_COLUMNS)
    return [(Record(*tuple(row)[:split]), Job(*tuple(row)[split:])) for row in rows]


async def done_between(tx: Tx, chat_id: int, start: datetime, end: datetime, most: int) -> list[tuple[Job, datetime]]:
    """The chat's own reminders that were done in this period, each with when it was done, latest first."""
    query = select(c.done_at, jobs.table).join_from(table, jobs.table, jobs.c.id == c.job_id)
    query = query.where(c.chat_id == chat_id, c.lapses_at >= start, c.done_at >= start, c.done_at < end)
    return [(Job(*job), at) for at, *job in await tx.execute(query.order_by(c.done_at.desc()).limit(most))]


async def add_completion(tx: Tx, record: Record, user_id: int, now: datetime, expires_at: datetime) -> None:
    row = {"job_id": record.job_id, "event_at": record.event_at, "user_id": user_id}
    await tx.execute(tx.insert(completions).on_conflict_do_nothing(), row | {"done_at": now, "expires_at": expires_at})


async def remove_completion(tx: Tx, job_id: int, event_at: datetime, user_id: int) -> None:
    own = completions.c
    await tx.execute(delete(completions).where(own.job_id == job_id, own.event_at == event_at, own.user_id == user_id))


async def completions_of(tx: Tx, records: Collection[Record]) -> dict[tuple[int, datetime], list[Completion]]:
    """Who pressed Done, by job id and event, in the order in which they did."""
    found: dict[tuple[int, datetime], list[Completion]] = {}
    if not records:
        return found
    own = completions.c
    query = (
        select(own.job_id, own.event_at, own.user_id, people.c.name, people.c.username, own.done_at)
        .outerjoin(people.table, people.c.user_id == own.user_id)
        .where(own.job_id.in_({each.job_id for each in records}))
        .where(own.event_at.in_({each.event_at for each in records}))
        .order_by(own.done_at, own.user_id)
    )
    for job_id, event_at, *completion in await tx.execute(query):
        found.setdefault((job_id, event_at), []).append(Completion(*completion))
    return found
