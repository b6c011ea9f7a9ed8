"""A job's occurrences wait in line and run one at a time, so that it never overlaps itself and loses none.

Every function here needs the job's row locked, as `jobs.get` leaves it.
"""

import json
from collections.abc import Sequence
from contextlib import suppress
from dataclasses import replace
from datetime import datetime, timedelta
from typing import Literal

from models import approvals, jobs, outbox, scheduled
from models.database import Tx
from models.jobs import Job, NewJob
from services.app import App
from services.approvals.asking import STORED_JOB, ask_approval
from services.approvals.deciding import withdraw_requests
from services.base.errors import Refusal
from services.base.text import shorten
from services.config.targets import Target
from services.scheduled.job_data import Event, Handler, JobDefinition, JobOccurrence, public_id

MAX_WAITING = 1000
_APPROVE_WITHIN = timedelta(hours=1)
# a request this near its deadline counts as over, or an hourly job would skip its next run
_AS_GOOD_AS_EXPIRED = timedelta(seconds=5)


class Backlog(Refusal):
    """More is asked for than can be taken now."""


async def occur(
    tx: Tx,
    app: App,
    job: Job,
    cause: Literal["schedule", "request", "event"],
    due_at: datetime,
    *,
    event: Event | None = None,
    target: Target | None = None,
    agent: str | None = None,
) -> None:
    """Put one run in line, or first ask for the approval that it needs."""
    definition, now = JobDefinition.of(job), app.clock.now()
    if cause != "schedule" and await _count_waiting(tx, job) >= MAX_WAITING:
        raise Backlog("job-backlog", most=MAX_WAITING)
    occurrence = JobOccurrence(
        work=definition.work.model_copy(update={"agent": agent}) if agent else definition.work,
        due_at=due_at,
        cause=cause,
        job_id=public_id(job),
        zone=definition.zone.key if definition.zone else None,
        event=event,
    )
    row = row_for(occurrence, target or target_of(job), job)
    if definition.work.require_approval and not occurrence.is_too_late(now):
        # If there is no owner to ask, the run is queued unapproved, and then fails with that cause.
        with suppress(Refusal):
            return await ask_approval(
                tx,
                app,
                chat_id=job.chat_id,
                topic_id=job.topic_id,
                summary=_for_approval(occurrence),
                job=replace(row, source=scheduled.APPROVED),
                on_refusal=scheduled.REFUSED,
                within=min(definition.work.max_late or _APPROVE_WITHIN, _APPROVE_WITHIN),
            )
    return await join_line(tx, job, row, now)


async def _count_waiting(tx: Tx, job: Job) -> int:
    return await scheduled.count_open(tx, job.id) + (await approvals.count_open(tx, [job.id])).get(job.id, 0)


async def last_turn_is_open(tx: Tx, job: Job, now: datetime) -> bool:
    """Whether an earlier scheduled occurrence is still running, queued or awaiting approval."""
    in_line = map(JobOccurrence.of, await scheduled.open_occurrences(tx, job.id))
    if any(each.cause == "schedule" and not each.is_too_late(now) for each in in_line):
        return True
    requests = [each for each in await approvals.open_for(tx, job.id) if each.deadline > now + _AS_GOOD_AS_EXPIRED]
    asked = (STORED_JOB.validate_python(each.job) for each in requests)
    return any(row.source == scheduled.APPROVED and row.data["cause"] == "schedule" for row in asked)


def row_for(occurrence: JobOccurrence, target: Target, job: Job | None = None) -> NewJob:
    return NewJob(
        scheduled.OCCURRENCE,
        occurrence.work.summary,
        chat_id=target.chat_id,
        topic_id=target.topic_id,
        user_id=job.user_id if job else 0,
        parent_id=job.id if job else None,
        data=occurrence.to_json(),
        notify=target.notify,
    )


async def join_line(tx: Tx, job: Job, row: NewJob, now: datetime) -> None:
    await jobs.add(tx, replace(row, state="standby"), now)
    await start_next(tx, job, now)


async def start_next(tx: Tx, job: Job, now: datetime) -> None:
    if current := (await scheduled.under_way(tx, [job.id])).get(job.id):
        if current.state != "parked":
            return
        # The current run is parked, since its chat blocked the bot. Drop it so that others can go on, unless it is for
        # the job's own chat and nothing waits behind it.
        if current.chat_id == job.chat_id and await scheduled.count_open(tx, job.id) == 1:
            return
        await _drop(tx, job, [current], now)
    for first in await scheduled.open_occurrences(tx, job.id, 1):
        occurrence = JobOccurrence.of(first)
        if (occurrence.cause != "request" or occurrence.work.watch) and await _heard_of_failure(tx, job, first):
            told = occurrence.model_copy(update={"failure_told": True})
            await jobs.rewrite(tx, first.id, first.content, told.to_json())
        await jobs.schedule(tx, first.id, now)


async def _heard_of_failure(tx: Tx, job: Job, coming: Job) -> bool:
    """Whether the run before this one died, and had the same target."""
    ended = await scheduled.ended_occurrences(tx, job.id)
    return bool(ended) and ended[-1].state == "dead" and target_of(ended[-1]) == target_of(coming)


def target_of(row: Job) -> Target:
    return Target(row.chat_id, row.topic_id, row.notify)


async def void_stale_results(tx: Tx, job: Job, now: datetime) -> None:
    """Withdraw a job's unsent scheduled results. After an outage, only the newest is worth reading."""
    ended = await scheduled.ended_occurrences(tx, job.id)
    await outbox.void_deliveries(tx, [row.id for row in ended if JobOccurrence.of(row).cause == "schedule"], now)


async def drop_all(tx: Tx, job: Job, now: datetime) -> None:
    await withdraw_requests(tx, job.id, now)
    await _drop(tx, job, await scheduled.open_occurrences(tx, job.id), now)


async def _drop(tx: Tx, job: Job, rows: Sequence[Job], now: datetime) -> None:
    await jobs.cancel(tx, [row.id for row in rows], now)
    await scheduled.clear_cancelled(tx, job.id)


def _for_approval(occurrence: JobOccurrence) -> str:
    """The approval card's text, which shows the prompt or handler itself and not only the job's label."""
    work = occurrence.work
    args = (
        json.dumps(work.action.args, ensure_ascii=False)
        if isinstance(work.action, Handler) and work.action.args
        else ""
    )
    return shorten(f"{work.label or occurrence.job_id}: {work.summary} {args}", 600)
