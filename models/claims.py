"""The pipeline's statements over jobs and runs: claim what is due, settle it, or give it back.

On Postgres, everything takes its locks in one order, so nothing deadlocks: the inbox item, then jobs by ascending id
(which puts a parent before its children), then runs, then other tables, and the outbox last.
"""

from collections.abc import Collection, Sequence
from dataclasses import dataclass
from datetime import datetime, timedelta
from functools import cache
from typing import Any, NamedTuple

from sqlalchemy import BigInteger, ColumnElement, Select, bindparam, func, select, type_coerce, update

from models import chats, jobs, people, runs
from models.database import Tx
from models.jobs import Job, State
from models.migrations import IS_CURRENT
from models.schema import MICROSECOND, among


@dataclass(frozen=True, slots=True)
class Run:
    """One occurrence of a job, claimed by this process."""

    id: int
    job: Job
    due_at: datetime
    attempts: int
    failures: int


class Current(NamedTuple):
    """A job as it stands now, with what is known of who will read its message."""

    job: Job
    language: str | None
    zone: str | None
    name: str | None


@dataclass(frozen=True, slots=True)
class Settlement:
    run: Run
    status: str
    error: str | None
    state: State
    fire_at: datetime
    wake_at: datetime | None
    reports_status: bool = True


@cache
def earliest_query(sources: tuple[str, ...]) -> Select[*tuple[Any, ...]]:
    earliest = select(func.min(jobs.c.wake_at))
    return select(*(earliest.where(jobs.c.source == source).scalar_subquery() for source in sources))


async def earliest(tx: Tx, sources: tuple[str, ...]) -> dict[str, datetime]:
    """When each source next has something to run."""
    row = (await tx.execute(earliest_query(sources))).one()
    return {source: instant for source, instant in zip(sources, row, strict=True) if instant}


_DUE = (
    select(jobs.c.id)
    .where(jobs.c.source == bindparam("of_source"), jobs.c.wake_at <= bindparam("until"), IS_CURRENT)
    .limit(bindparam("most"))
    .with_for_update(skip_locked=True)
)
_OLDEST = _DUE.order_by(jobs.c.wake_at, jobs.c.id)
_NEWEST = _DUE.where(jobs.c.wake_at > bindparam("after")).order_by(jobs.c.wake_at.desc(), jobs.c.id.desc())
_TAKE = update(jobs.table).where(among(jobs.c.id, "ids")).values(wake_at=None).returning(jobs.table)


async def claim_due(tx: Tx, source: str, until: datetime, most: int, owner: str) -> list[Run]:
    due = await tx.execute(_OLDEST, {"of_source": source, "until": until, "most": most})
    return await _claim(tx, due.scalars().all(), owner)


async def claim_newest(tx: Tx, source: str, after: datetime, until: datetime, most: int, owner: str) -> list[Run]:
    due = await tx.execute(_NEWEST, {"of_source": source, "after": after, "until": until, "most": most})
    return await _claim(tx, due.scalars().all(), owner)


async def _claim(tx: Tx, ids: Sequence[int], owner: str) -> list[Run]:
    if not ids:
        return []
    taken = {row.id: Job(*row) for row in await tx.execute(_TAKE, {"ids": ids})}
    again = {"owner": owner, "attempts": runs.c.attempts + 1, "finished_at": None}
    opened = await tx.execute(
        tx.insert(runs.table)
        .on_conflict_do_update(index_elements=["job_id", "due_at"], set_=again)
        .returning(runs.c.id, runs.c.job_id, runs.c.due_at, runs.c.attempts, runs.c.failures),
        [
            {"job_id": job.id, "due_at": job.fire_at, "owner": owner, "attempts": 1, "failures": 0}
            for job in taken.values()
        ],
    )
    claimed = [Run(row.id, taken[row.job_id], row.due_at, row.attempts, row.failures) for row in opened]
    return sorted(claimed, key=lambda run: (run.due_at, run.job.id))


_CURRENT = (
    select(jobs.table, chats.c.language, people.c.zone, people.c.name)
    .outerjoin(chats.table, chats.c.chat_id == jobs.c.chat_id)
    .outerjoin(people.table, people.c.user_id == jobs.c.user_id)
    .where(among(jobs.c.id, "ids"))
    .order_by(jobs.c.id)
    .with_for_update(of=jobs.table)
)
_OWNERS = select(runs.c.id, runs.c.owner).where(among(runs.c.id, "ids"))


async def current_jobs(tx: Tx, job_ids: Sequence[int]) -> dict[int, Current]:
    """Lock these jobs and return them by id."""
    rows = (await tx.execute(_CURRENT, {"ids": job_ids})).all() if job_ids else ()
    found = (Current(Job(*job), language, zone, name) for *job, language, zone, name in rows)
    return {each.job.id: each for each in found}


async def still_held(tx: Tx, batch: Sequence[Run], owner: str) -> dict[int, Current]:
    """Lock and return, by run id, the jobs of the runs that were not cancelled, moved or taken over meanwhile."""
    # A producer may later write to the parent job. Locking the parent now keeps the locks in id order.
    parents = [] if tx.is_sqlite else [run.job.parent_id for run in batch if run.job.parent_id]
    current = await current_jobs(tx, [*parents, *(run.job.id for run in batch)])
    owners = await tx.execute(_OWNERS, {"ids": [run.id for run in batch]})
    held = {run_id for run_id, its_owner in owners.all() if its_owner == owner}
    return {run.id: current[run.job.id] for run in batch if run.id in held and run.job.id in current}


_SETTLE_RUN = update(runs.table).where(runs.c.id == bindparam("run"))
_SETTLE_JOB = update(jobs.table).where(jobs.c.id == bindparam("job"))


async def settle(tx: Tx, batch: Sequence[Settlement], now: datetime) -> None:
    """Record how the runs ended and advance their jobs."""
    if not batch:
        return
    run_rows = [
        {
            "run": each.run.id,
            "owner": None,
            "status": each.status,
            "failures": each.run.failures + (each.status != "ok"),
            "finished_at": None if each.status == "error" else now,
        }
        for each in batch
    ]
    await tx.execute(_SETTLE_RUN, run_rows)
    for reporting in (True, False):
        if job_rows := [_job_row(each, now) for each in batch if each.reports_status == reporting]:
            await tx.execute(_SETTLE_JOB, job_rows)


def _job_row(settled: Settlement, now: datetime) -> dict[str, Any]:
    finished_at = None if settled.state == "pending" else now
    row: dict[str, Any] = {"job": settled.run.job.id, "state": settled.state, "finished_at": finished_at}
    row |= {"fire_at": settled.fire_at, "wake_at": settled.wake_at}
    if settled.reports_status:
        row |= {"last_run_at": now, "last_status": settled.status}
        row |= {"last_error": settled.error, "retry_count": settled.run.failures}
    return row


async def release(tx: Tx, run_ids: Collection[int]) -> None:
    await _release(tx, runs.c.id.in_(run_ids) & runs.c.owner.is_not(None))


async def release_abandoned(tx: Tx, alive: Collection[str]) -> None:
    await _release(tx, runs.c.owner.is_not(None) & runs.c.owner.not_in(alive))


async def _release(tx: Tx, which: ColumnElement[bool]) -> None:
    """Put the jobs of these runs back for anyone to claim."""
    if job_ids := (await tx.execute(select(runs.c.job_id).where(which))).scalars().all():
        tx.touch(jobs.table)
        await tx.execute(select(jobs.c.id).where(jobs.c.id.in_(job_ids)).order_by(jobs.c.id).with_for_update())
        freed = update(runs.table).where(which, runs.c.job_id.in_(job_ids)).values(owner=None).returning(runs.c.job_id)
        waking = jobs.c.id.in_((await tx.execute(freed)).scalars().all())
        await tx.execute(update(jobs.table).where(waking).values(wake_at=jobs.c.fire_at))


async def caught_up_after(tx: Tx, instant: datetime, late_by: timedelta) -> dict[int, datetime]:
    """By job id, the earliest due time among runs that ended after `instant` and more than `late_by` late."""
    ended, due = (type_coerce(column, BigInteger) for column in (runs.c.finished_at, runs.c.due_at))
    found = select(runs.c.job_id, func.min(runs.c.due_at).label("due_at")).group_by(runs.c.job_id)
    rows = await tx.execute(found.where(runs.c.finished_at > instant, ended - due > late_by // MICROSECOND))
    return {row.job_id: row.due_at for row in rows}


async def backdate_runs(tx: Tx, job_id: int, now: datetime) -> None:
    await tx.execute(
        update(runs.table).where(runs.c.job_id == job_id, runs.c.finished_at > now).values(finished_at=now)
    )
