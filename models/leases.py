"""Who is alive, and who has the roles that only one process may have.

A process holds a lease named after itself. That one lease covers every inbox item and run that it owns.
"""

from collections.abc import Sequence
from datetime import datetime, timedelta
from typing import Any

from sqlalchemy import Column, ColumnElement, Table, Text, bindparam, delete, exists, func, or_, select, update

from models import inbox, runs
from models.database import Tx
from models.migrations import IS_CURRENT
from models.schema import Instant, metadata

table = Table(
    "leases",
    metadata,
    Column("name", Text, primary_key=True),
    Column("owner", Text, nullable=False),
    Column("expires_at", Instant, nullable=False),
)
c = table.c
_LOCK_KEY = 0x6C65_6173_6573  # "leases"
_CLOCK_SLACK = timedelta(seconds=14)


def _has_ended(now: Any, latest: Any) -> ColumnElement[bool]:
    """Whether a lease is over.

    A lease that expires later than any new one could was written before the clock was set back, so it is over too.
    """
    return or_(c.expires_at <= now, c.expires_at > latest)


async def renew(tx: Tx, owner: str, roles: Sequence[str], now: datetime, until: datetime) -> dict[str, str]:
    """Drop expired leases, extend this process's own and take the free roles; return every lease's owner."""
    if not tx.is_sqlite:  # renewals take turns, since each writes rows that the others want too
        await tx.execute(select(func.pg_advisory_xact_lock(_LOCK_KEY)))
    await tx.execute(delete(table).where(_has_ended(now, until + _CLOCK_SLACK) | (c.owner == owner)))
    wanted = [{"name": name, "owner": owner, "expires_at": until} for name in (owner, *roles)]
    await tx.execute(tx.insert(table).on_conflict_do_nothing(), wanted)
    return {row.name: row.owner for row in await tx.execute(select(c.name, c.owner))}


_EXTEND = update(table).where(c.owner == bindparam("holder"), c.expires_at > bindparam("now")).returning(c.name)
_other = table.alias("other")
_ALIVE = select(_other.c.owner)
_NEEDS_TIDYING = select(
    _has_ended(bindparam("now"), bindparam("latest"))
    | ~IS_CURRENT
    | exists().where(inbox.c.finished_at.is_(None), inbox.c.owner.is_not(None), inbox.c.owner.not_in(_ALIVE))
    | exists().where(runs.c.owner.is_not(None), runs.c.owner.not_in(_ALIVE))
)
_STANDING = _NEEDS_TIDYING.add_columns(c.name)


async def extend(tx: Tx, owner: str, roles: Sequence[str], now: datetime, until: datetime) -> set[str] | None:
    """Extend this process's leases without a lock, and return their names.

    Returns None if the full `renew` is needed: a lease has ended, a role is free, or a dead process left work behind.
    """
    held = set((await tx.execute(_EXTEND, {"holder": owner, "now": now, "expires_at": until})).scalars())
    rows = (await tx.execute(_STANDING, {"now": now, "latest": until + _CLOCK_SLACK})).all()
    is_settled = owner in held and {name for _, name in rows} >= set(roles) and not any(untidy for untidy, _ in rows)
    return held if is_settled else None


async def give_up(tx: Tx, owner: str) -> None:
    await tx.execute(delete(table).where(c.owner == owner))


async def clear(tx: Tx) -> None:
    await tx.execute(delete(table))


async def last_expiry(tx: Tx) -> datetime | None:
    """The latest expiry of any lease, which advances while any process is alive. This works on every format."""
    return (await tx.execute(select(func.max(c.expires_at)))).scalar()
