"""Queries for the jobs that owners schedule. A job's row only keeps time; each run is a child row."""

from collections.abc import Collection
from datetime import datetime

from sqlalchemy import exists, func, select, update

from models import jobs, outbox
from models.database import Tx
from models.jobs import Job, c

SOURCE = "scheduled_job"
OCCURRENCE = "scheduled_run"
APPROVED = "scheduled_approval"
REFUSED = "scheduled_refusal"
SOURCES = SOURCE, OCCURRENCE, APPROVED, REFUSED
KEY_PREFIX = "job:"

_OPEN = (c.source == OCCURRENCE) & c.finished_at.is_(None)


async def listed(tx: Tx) -> list[Job]:
    """All scheduled jobs, oldest first. Removing a job clears its key, which leaves it out here."""
    return sorted(await jobs.where(tx, c.source == SOURCE, c.key.is_not(None)), key=lambda job: job.id)


async def lock(tx: Tx, rows: Collection[Job]) -> list[Job]:
    """Lock these jobs and read them afresh. They are locked in id order, so that no two transactions deadlock."""
    query = select(jobs.table).where(c.id.in_([job.id for job in rows])).order_by(c.id).with_for_update()
    return [Job(*row) for row in await tx.execute(query)] if rows else []


async def inline_events(tx: Tx, most: int) -> list[Job]:
    """The newest runs of events that brought their own action. Such a run has no parent job, and has a key instead."""
    query = select(jobs.table).where(c.source == OCCURRENCE, c.key.is_not(None)).order_by(c.id.desc()).limit(most)
    return [Job(*row) for row in await tx.execute(query)]


async def under_way(tx: Tx, job_ids: Collection[int]) -> dict[int | None, Job]:
    """By job id, the occurrence that is due, running or waiting for a retry."""
    found = await jobs.where(tx, _OPEN, c.parent_id.in_(job_ids), c.state != "standby")
    return {occurrence.parent_id: occurrence for occurrence in found}


async def open_occurrences(tx: Tx, job_id: int, most: int | None = None) -> list[Job]:
    """A job's unfinished occurrences, in the order of their arrival."""
    query = select(jobs.table).where(_OPEN, c.parent_id == job_id).order_by(c.id).limit(most)
    return [Job(*row) for row in await tx.execute(query)]


async def ended_occurrences(tx: Tx, job_id: int) -> list[Job]:
    """A job's last finished occurrence, and any earlier ones whose message was still unsent by then. Oldest first."""
    ended = await jobs.where(tx, c.source == OCCURRENCE, c.parent_id == job_id, c.state.in_(("done", "dead")))
    return sorted(ended, key=lambda occurrence: occurrence.id)


async def clear_cancelled(tx: Tx, job_id: int) -> None:
    """Erase the data of a job's cancelled children, which may hold a payload, a transcript or a lock's code."""
    await tx.execute(update(jobs.table).where(c.parent_id == job_id, c.state == "cancelled").values(data={}))


async def count_open(tx: Tx, job_id: int) -> int:
    return int((await tx.execute(select(func.count()).where(_OPEN, c.parent_id == job_id))).scalar_one())


async def let_go_of_finished(tx: Tx, job_id: int, *, but: int) -> None:
    """Detach a job's finished children, so that a frequent job doesn't gather thousands.

    A child whose message is still unsent stays attached, so that the message can be withdrawn.
    """
    unsent = exists().where(outbox.c.job_id == c.id, outbox.c.finished_at.is_(None))
    ours = c.source.in_((OCCURRENCE, APPROVED)) & (c.parent_id == job_id) & (c.id != but)
    await tx.execute(update(jobs.table).where(ours, c.finished_at.is_not(None), ~unsent).values(parent_id=None))


async def set_result(tx: Tx, job_id: int, ran_at: datetime, status: str, error: str | None, retries: int) -> None:
    """Write on a job's own row how its last occurrence ended."""
    result = {"last_run_at": ran_at, "last_status": status, "last_error": error, "retry_count": retries}
    await tx.execute(update(jobs.table).where(c.id == job_id).values(result))
