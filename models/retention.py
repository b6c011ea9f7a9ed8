"""How long finished work is kept."""

from datetime import datetime, timedelta

from sqlalchemy import ColumnElement, Table, delete, exists, func, select

from models import history, inbox, jobs, occurrences, outbox, runs, spend
from models.database import Tx
from models.schema import all_tables

KEEP = timedelta(days=30)
KEEP_UPDATE_IDS = timedelta(days=3)  # Telegram repeats an update for a day, and may reuse its id after a week
_BATCH = 2000


async def prune(tx: Tx, now: datetime) -> bool:
    """Delete one batch of old rows, and any row past its `expires_at`. True if there may be more."""
    cutoff = now - KEEP
    await tx.execute(delete(spend.table).where(spend.c.day < cutoff))
    for table in all_tables():
        if "expires_at" in table.c and table.name != "leases":
            await tx.execute(delete(table).where(table.c.expires_at < now))
    child = jobs.table.alias("child")
    is_snoozed = exists().where(child.c.parent_id == jobs.c.id, child.c.finished_at.is_(None))
    old: dict[Table, ColumnElement[bool]] = {
        inbox.table: inbox.c.finished_at < now - KEEP_UPDATE_IDS,
        outbox.table: outbox.c.finished_at < cutoff,
        runs.table: runs.c.finished_at < cutoff,
        jobs.table: (jobs.c.finished_at < cutoff) & ~is_snoozed,
        occurrences.table: func.coalesce(occurrences.c.done_at, occurrences.c.sent_at, occurrences.c.lapses_at)
        < cutoff,
        history.table: history.c.said_at < cutoff,
    }
    counts = [
        (await tx.execute(delete(table).where(table.c.id.in_(select(table.c.id).where(which).limit(_BATCH))))).rowcount
        for table, which in old.items()
    ]
    return _BATCH in counts


async def last_message_before(tx: Tx, instant: datetime) -> datetime | None:
    earlier = select(outbox.c.queued_at).where(outbox.c.queued_at < instant)
    return (await tx.execute(earlier.order_by(outbox.c.id.desc()).limit(1))).scalar()
