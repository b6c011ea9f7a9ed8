"""Every outgoing message. A row waits until its channel has taken it, and then stays as the record of the send."""

from collections.abc import Sequence
from dataclasses import dataclass
from datetime import datetime
from typing import Any, Literal

from sqlalchemy import (
    BigInteger,
    Column,
    ColumnElement,
    FromClause,
    Index,
    Integer,
    Table,
    Text,
    and_,
    bindparam,
    insert,
    literal_column,
    select,
    update,
)

from models.database import Tx
from models.schema import Instant, Json, Prose, among, id_column, metadata

# Lower priorities go first. An edit adds no message, so other mail may pass it even within its own chat.
DEFERRED, URGENT, ORDINARY, EDIT = range(-1, 3)

# A card shows one reminder as it is now, and a summary shows several, so both are edited when a reminder changes. A
# receipt tells of something that was done, and is never edited.
Kind = Literal["delivery", "card", "summary", "receipt", "list", "question", "other"]

table = Table(
    "outbox",
    metadata,
    id_column(),
    Column("channel", Text, nullable=False),
    Column("chat_id", BigInteger, nullable=False),
    Column("topic_id", BigInteger, nullable=False),
    Column("user_id", BigInteger, nullable=False),
    Column("target", Json),
    Column("body", Json, nullable=False),
    Column("priority", Integer, nullable=False),
    Column("job_id", BigInteger),
    Column("run_id", BigInteger),
    Column("due_at", Instant, nullable=False),
    Column("queued_at", Instant, nullable=False),
    Column("not_before", Instant),
    Column("state", Text, nullable=False, server_default="waiting"),
    Column("parts_sent", Integer, nullable=False, server_default="0"),
    Column("attempts", Integer, nullable=False, server_default="0"),
    Column("unanswered", Integer, nullable=False, server_default="0"),  # attempts that may have arrived
    Column("error", Prose),
    Column("message_id", BigInteger),
    Column("finished_at", Instant),
    Column("kind", Text, nullable=False, server_default="other"),
    Column("occurrence", Instant),
    sqlite_autoincrement=True,
)
c = table.c
_WAITING = c.finished_at.is_(None)
Index("outbox_queue", c.channel, c.priority, c.id, sqlite_where=_WAITING, postgresql_where=_WAITING)
Index("outbox_by_due_time", c.channel, c.due_at, c.id, sqlite_where=_WAITING, postgresql_where=_WAITING)
_WAITING_ANSWER = _WAITING & c.run_id.is_(None)
Index("outbox_answers", c.channel, c.id, sqlite_where=_WAITING_ANSWER, postgresql_where=_WAITING_ANSWER)
Index("outbox_in_chat", c.chat_id, c.finished_at, c.id)
Index("outbox_by_job", c.job_id)
# a literal, since with a bound value SQLite would not use the partial index
IS_SUMMARY = c.kind == literal_column("'summary'")
Index("outbox_summaries", c.chat_id, c.id, sqlite_where=IS_SUMMARY, postgresql_where=IS_SUMMARY)


@dataclass(frozen=True, slots=True)
class NewMail:
    channel: str
    chat_id: int
    topic_id: int
    user_id: int  # the person concerned
    target: dict[str, Any] | None  # the address, on a channel that has no chats
    body: dict[str, Any]
    priority: int  # see the constants above
    job_id: int | None
    run_id: int | None  # set on a delivery: the message of a run
    due_at: datetime
    message_id: int | None  # of the message that it edits, or that it became
    kind: Kind
    occurrence: datetime | None  # the event that a reminder's delivery is for


@dataclass(frozen=True, slots=True)
class Mail(NewMail):
    """One row of the outbox."""

    id: int
    queued_at: datetime
    not_before: datetime | None  # None while the chat has the bot blocked
    state: Literal["waiting", "sent", "failed", "void"]
    parts_sent: int
    attempts: int
    unanswered: int
    error: str | None
    finished_at: datetime | None


SELECT_MAIL = select(*(c[name] for name in Mail.__dataclass_fields__))
_ADD = insert(table)


_SUPERSEDED_EDITS = update(table).where(
    c.chat_id == bindparam("chat"), _WAITING, c.priority == EDIT, c.message_id == bindparam("edited")
)


async def add(tx: Tx, batch: Sequence[NewMail], now: datetime) -> None:
    """Queue mail. A new edit replaces any edit of the same message that is still waiting."""
    if edits := [{"chat": mail.chat_id, "edited": mail.message_id} for mail in batch if mail.priority == EDIT]:
        await tx.execute(_SUPERSEDED_EDITS, [edit | {"state": "void", "finished_at": now} for edit in edits])
    for mail in batch:
        tx.touch(table, mail.channel)
    if batch:
        await tx.execute(_ADD, [_columns(mail) | {"queued_at": now, "not_before": now} for mail in batch])


def _columns(mail: NewMail) -> dict[str, Any]:
    return {name: getattr(mail, name) for name in NewMail.__slots__}


_UNSENT = (
    SELECT_MAIL.where(among(c.job_id, "jobs"), c.run_id.is_not(None), c.state == "waiting")
    .order_by(c.id)
    .with_for_update()
)
_REWRITE = update(table).where(c.id == bindparam("mail"))


async def replace_unsent(tx: Tx, batch: Sequence[NewMail], job_ids: Sequence[int], now: datetime) -> list[NewMail]:
    """Overwrite each job's unsent delivery with its new one. Returns the new mail that had none to overwrite.

    Reusing the row keeps its place in the queue, so series that compete for a chat's rate limit take turns.
    """
    unsent = {row.job_id: Mail(*row) for row in await tx.execute(_UNSENT, {"jobs": job_ids})} if job_ids else {}
    if pairs := [(unsent[new.job_id], new) for new in batch if new.job_id in unsent]:
        for _, new in pairs:
            tx.touch(table, new.channel)
        afresh = {"queued_at": now, "parts_sent": 0}
        await tx.execute(_REWRITE, [_columns(new) | afresh | {"mail": old.id} for old, new in pairs])
        void = {"state": "void", "finished_at": now}
        await tx.execute(_ADD, [_columns(old) | void | {"queued_at": old.queued_at} for old, _ in pairs])
    return [new for new in batch if new.job_id not in unsent]


def waits_beside(other: FromClause, mail: FromClause) -> ColumnElement[bool]:
    """Whether one row of the outbox waits for the same chat as another."""
    # Appending "" stops the database from searching by channel. The index on the chat narrows the search far more.
    same_channel = other.c.channel + "" == mail.c.channel
    return and_(other.c.chat_id == mail.c.chat_id, other.c.finished_at.is_(None), same_channel)


def is_not_held_back(mail: FromClause) -> ColumnElement[bool]:
    """Whether a chat's mail may go. A message that awaits a retry holds back its whole chat; an edit doesn't."""
    held = table.alias("held")
    must_wait = held.c.not_before.is_(None) | (held.c.not_before > bindparam("now"))
    holding = select(held.c.id).where(waits_beside(held, mail), held.c.priority != EDIT, must_wait)
    # NOT EXISTS is avoided: if Postgres last saw the table empty, it may plan that as a join of every row with every
    # row.
    return holding.limit(1).scalar_subquery().is_(None)


READY = _WAITING & (c.not_before <= bindparam("now"))
SENDABLE = READY & is_not_held_back(table)


async def next_to_send(tx: Tx, channel: str, now: datetime, most: int) -> list[Mail]:
    """The mail that may go now, oldest first, ignoring rate limits. The real sender uses `models.lanes` instead."""
    oldest = SELECT_MAIL.where(c.channel == channel, SENDABLE).order_by(c.id).limit(most)
    return [Mail(*row) for row in await tx.execute(oldest, {"now": now})]


# While a delivery is being sent, a newer one can take over its row. Matching the run keeps the newer one unsent.
_CHANGE = _REWRITE.where(c.run_id.is_not_distinct_from(bindparam("of_run")))


def _naming(mail: Mail) -> dict[str, Any]:
    return {"mail": mail.id, "of_run": mail.run_id}


async def mark_sent(tx: Tx, sent: Sequence[tuple[Mail, int | None]], now: datetime) -> None:
    """Record sends. `sent` pairs each mail with the id that its channel gave the message."""
    if sent:
        done = {"state": "sent", "finished_at": now}
        rows = [_naming(mail) | done | {"message_id": given or mail.message_id} for mail, given in sent]
        await tx.execute(_CHANGE, rows)


async def mark_part_sent(tx: Tx, mail: Mail) -> None:
    await tx.execute(_CHANGE, _naming(mail) | {"parts_sent": mail.parts_sent + 1})


async def postpone(tx: Tx, mail: Mail, until: datetime, error: str, *, unanswered: bool = False) -> None:
    counts = {"attempts": mail.attempts + 1, "unanswered": mail.unanswered + unanswered}
    await tx.execute(_REWRITE, {"mail": mail.id, "not_before": until, "error": error} | counts)


async def end_waits(tx: Tx, beyond: datetime, now: datetime) -> None:
    """Make mail ready now if its next try is later than `beyond`, as after the clock was set back."""
    tx.touch(table)
    await tx.execute(update(table).where(_WAITING, c.not_before > beyond).values(not_before=now))


async def mark_failed(tx: Tx, mail: Mail, error: str, now: datetime) -> bool:
    """Give up on a mail. False if it was withdrawn while it was being sent."""
    failed = {"state": "failed", "error": error, "finished_at": now}
    return (await tx.execute(_CHANGE.where(_WAITING), _naming(mail) | failed)).rowcount > 0


async def void_deliveries(tx: Tx, job_ids: Sequence[int], now: datetime) -> list[int]:
    """Withdraw the unsent deliveries of these jobs; return the ids of the jobs that had one."""
    unsent = update(table).where(c.job_id.in_(job_ids), c.run_id.is_not(None), c.state == "waiting")
    return list((await tx.execute(unsent.values(state="void", finished_at=now).returning(c.job_id))).scalars())


async def cards_of(tx: Tx, job_id: int, most: int) -> list[int]:
    """The ids of the newest messages about a job, other than its deliveries."""
    about = select(c.message_id).where(c.job_id == job_id, c.run_id.is_(None), c.message_id.is_not(None))
    return list((await tx.execute(about.where(c.priority != EDIT).order_by(c.id.desc()).limit(most))).scalars())
