"""How long finished work is kept."""

from datetime import datetime, timedelta
from functools import cache
from itertools import compress

from sqlalchemy import ColumnElement, Executable, Table, bindparam, delete, exists, func, select

from models import history, inbox, jobs, occurrences, outbox, reminders, runs, spend
from models.database import Database, Tx
from models.schema import Instant, all_tables

KEEP = timedelta(days=30)
KEEP_RECORD = timedelta(days=366)  # the record of what people did and missed
KEEP_UPDATE_IDS = timedelta(days=3)  # Telegram repeats an update for a day, and may reuse its id after a week
_FOUND_AT_ONCE, _BATCH = 10_000, 200


@cache
def _old_rows() -> dict[Table, ColumnElement[bool]]:
    now, cutoff, updates_cutoff = (bindparam(name, type_=Instant) for name in ("now", "cutoff", "updates_cutoff"))
    year_ago = bindparam("year_ago", type_=Instant)
    child = jobs.table.alias("child")
    is_snoozed = exists().where(child.c.parent_id == jobs.c.id, child.c.finished_at.is_(None))
    last_touched = func.coalesce(occurrences.c.done_at, occurrences.c.sent_at, occurrences.c.lapses_at)
    is_open = occurrences.c.done_at.is_(None) & (occurrences.c.lapses_at > now)
    is_its_own = occurrences.c.job_id == jobs.c.id
    is_recalled = exists().where(is_its_own, (last_touched >= year_ago) | (is_open & (jobs.c.state != "cancelled")))
    is_ticked_item = (jobs.c.source == reminders.ITEM) & (jobs.c.state == "done") & (jobs.c.finished_at >= year_ago)
    is_record = is_ticked_item | (reminders.SET_HERE & is_recalled)
    expiring = (table for table in all_tables() if "expires_at" in table.c and table.name != "leases")
    return {table: table.c.expires_at < now for table in expiring} | {
        spend.table: spend.c.day < cutoff,
        inbox.table: inbox.c.finished_at < updates_cutoff,
        outbox.table: outbox.c.finished_at < cutoff,
        runs.table: runs.c.finished_at < cutoff,
        jobs.table: (jobs.c.finished_at < cutoff) & ~is_snoozed & ~is_record,
        occurrences.table: (last_touched < cutoff)
        & (((last_touched < year_ago) & ~is_open) | ~exists().where(is_its_own)),
        history.table: history.c.said_at < cutoff,
    }


@cache
def _which_have_old_rows() -> Executable:
    return select(*(exists().where(is_old) for is_old in _old_rows().values()))


async def prune(db: Database, now: datetime) -> bool:
    """Delete old rows, and rows past their `expires_at`. True if there may be more.

    The rows are found without a lock and deleted in small transactions, so that no reminder has to wait.
    """
    limits = {"now": now, "cutoff": now - KEEP, "year_ago": now - KEEP_RECORD, "updates_cutoff": now - KEEP_UPDATE_IDS}
    async with db.read() as tx:
        have_some = (await tx.execute(_which_have_old_rows(), limits)).one()
    counts = [await _prune_table(db, *each, limits) for each in compress(_old_rows().items(), have_some)]
    return _FOUND_AT_ONCE in counts


async def _prune_table(db: Database, table: Table, is_old: ColumnElement[bool], limits: dict[str, datetime]) -> int:
    key = {f"key_{column.key}": column for column in table.primary_key}
    async with db.read() as tx:
        found = (await tx.execute(select(*key.values()).where(is_old).limit(_FOUND_AT_ONCE), limits)).all()
    deleting = delete(table).where(is_old, *(column == bindparam(name) for name, column in key.items()))
    for start in range(0, len(found), _BATCH):
        rows = [dict(zip(key, row, strict=True)) | limits for row in found[start : start + _BATCH]]
        async with db.write(atomic=False) as tx:
            await tx.execute(deleting, rows)
    return len(found)


async def last_message_before(tx: Tx, instant: datetime) -> datetime | None:
    earlier = select(outbox.c.queued_at).where(outbox.c.queued_at < instant)
    return (await tx.execute(earlier.order_by(outbox.c.id.desc()).limit(1))).scalar()
