"""Recently accepted events, kept to recognise a repeat and to count each source's rate."""

from datetime import datetime

from sqlalchemy import Column, Index, Table, UniqueConstraint, func, insert, select

from models.database import Tx
from models.schema import Instant, Prose, id_column, metadata, storable

table = Table(
    "events",
    metadata,
    id_column(),
    Column("source", Prose, nullable=False),
    Column("event_id", Prose),
    Column("job", Prose, nullable=False),  # the job id that the sender was given in the answer
    Column("received_at", Instant, nullable=False),
    Column("expires_at", Instant, nullable=False),
    UniqueConstraint("source", "event_id"),
    sqlite_autoincrement=True,
)
c = table.c
Index("events_by_source", c.source, c.received_at)


async def lock_source(tx: Tx, source: str) -> None:
    """Allow one transaction at a time for each source. SQLite needs no lock, since it has only one writer."""
    if not tx.is_sqlite:
        await tx.execute(select(func.pg_advisory_xact_lock(func.hashtext(f"events:{storable(source)}"))))


async def job_for(tx: Tx, source: str, event_id: str) -> str | None:
    return (await tx.execute(select(c.job).where(c.source == source, c.event_id == event_id))).scalar()


async def count_since(tx: Tx, source: str, since: datetime) -> int:
    return int((await tx.execute(select(func.count()).where(c.source == source, c.received_at > since))).scalar_one())


async def add(tx: Tx, source: str, event_id: str | None, job: str, now: datetime, expires_at: datetime) -> None:
    await tx.execute(
        insert(table).values(source=source, event_id=event_id, job=job, received_at=now, expires_at=expires_at)
    )
