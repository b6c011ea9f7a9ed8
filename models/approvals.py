"""Requests that wait for an owner's tap. A row stays after its outcome, as the audit record."""

from collections.abc import Collection
from dataclasses import dataclass
from datetime import datetime
from typing import Any, Literal

from sqlalchemy import BigInteger, Column, ColumnElement, Index, Table, Text, func, select, update

from models import jobs, outbox
from models.database import Tx
from models.retention import KEEP
from models.schema import Instant, Json, Prose, id_column, metadata

TIMER_SOURCE = "approval_timer"

# `withdrawn` means that the job that asked was paused or removed, or that the person who asked sent /forget.
Outcome = Literal["approved", "denied", "expired", "withdrawn"]

table = Table(
    "approvals",
    metadata,
    id_column(),
    Column("key", Prose, unique=True),
    Column("chat_id", BigInteger, nullable=False),
    Column("topic_id", BigInteger, nullable=False),
    Column("summary", Prose, nullable=False),
    Column("byline", Prose, nullable=False),
    Column("job", Json),
    Column("parent_id", BigInteger),
    Column("on_refusal", Text),
    Column("asked_by", BigInteger, nullable=False),
    Column("asked_at", Instant, nullable=False),
    Column("deadline", Instant, nullable=False),
    Column("outcome", Text),
    Column("decided_by", BigInteger),
    Column("decided_at", Instant),
    Column("expires_at", Instant, nullable=False),
    sqlite_autoincrement=True,
)
c = table.c
_OPEN = c.outcome.is_(None)
Index("approvals_open", c.parent_id, sqlite_where=_OPEN, postgresql_where=_OPEN)


@dataclass(frozen=True, slots=True)
class NewApproval:
    key: str | None  # unique, so that asking again adds nothing
    chat_id: int  # where the card is
    topic_id: int
    summary: str
    byline: str  # who asked, in words; kept apart from the summary so that /forget can erase it
    job: dict[str, Any] | None  # the job that a yes starts; erased once decided, since it may hold a secret
    parent_id: int | None  # the job that asked
    on_refusal: str | None  # the source of the job to start on a denial or expiry; its content is the outcome
    asked_by: int  # 0 if no person did
    asked_at: datetime
    deadline: datetime


@dataclass(frozen=True, slots=True)
class Approval(NewApproval):
    id: int
    outcome: Outcome | None
    decided_by: int | None
    decided_at: datetime | None


_COLUMNS = [c[name] for name in Approval.__dataclass_fields__]


def timer_key(approval_id: int) -> str:
    return f"{TIMER_SOURCE}:{approval_id}"


async def add(tx: Tx, request: NewApproval) -> Approval | None:
    """Store a request. Returns None if one with the same key already exists."""
    values = {name: getattr(request, name) for name in NewApproval.__slots__} | {"expires_at": request.deadline + KEEP}
    row = (await tx.execute(tx.insert(table).on_conflict_do_nothing().returning(*_COLUMNS), values)).first()
    return Approval(*row) if row else None


async def get(tx: Tx, approval_id: int) -> Approval | None:
    return await _one(tx, c.id == approval_id)


async def get_by_key(tx: Tx, key: str) -> Approval | None:
    return await _one(tx, c.key == key)


async def _one(tx: Tx, which: ColumnElement[bool]) -> Approval | None:
    row = (await tx.execute(select(*_COLUMNS).where(which))).first()
    return Approval(*row) if row else None


async def open_for(tx: Tx, parent_id: int) -> list[Approval]:
    query = select(*_COLUMNS).where(_OPEN, c.parent_id == parent_id).order_by(c.id)
    return [Approval(*row) for row in await tx.execute(query)]


async def count_open(tx: Tx, parent_ids: Collection[int]) -> dict[int, int]:
    """The number of undecided requests, by the id of the job that asked."""
    query = select(c.parent_id, func.count()).where(_OPEN, c.parent_id.in_(parent_ids)).group_by(c.parent_id)
    return {row[0]: row[1] for row in await tx.execute(query)}


async def card_id(tx: Tx, approval_id: int) -> int | None:
    """The id of the card's message, or None until it is sent. The outbox files it under the request's timer job."""
    timers = await jobs.where(tx, jobs.c.key == timer_key(approval_id))
    return next(iter(await outbox.cards_of(tx, timers[0].id, 1)), None) if timers else None


async def decide(tx: Tx, approval_id: int, outcome: Outcome, by: int | None, now: datetime) -> Approval | None:
    """Record the outcome. Returns None if the request was already decided, since the first outcome stands."""
    still_open = update(table).where(c.id == approval_id, _OPEN)
    deciding = still_open.values(outcome=outcome, decided_by=by, decided_at=now, job=None)
    row = (await tx.execute(deciding.returning(*_COLUMNS))).first()
    return Approval(*row) if row else None


async def forget_person(tx: Tx, user_id: int, now: datetime) -> list[tuple[Approval, int | None]]:
    """Remove a person from all requests, and withdraw their open ones. Returns those, each with its card's id."""
    waiting = (await tx.execute(select(c.id).where(_OPEN, c.asked_by == user_id))).scalars().all()
    await tx.execute(update(table).where(c.asked_by == user_id).values(asked_by=0, byline=""))
    await tx.execute(update(table).where(c.decided_by == user_id).values(decided_by=None))
    withdrawn = [await decide(tx, approval_id, "withdrawn", None, now) for approval_id in waiting]
    await tx.execute(update(table).where(c.chat_id == user_id, ~_OPEN).values(chat_id=0))
    return [(each, await card_id(tx, each.id)) for each in withdrawn if each]
