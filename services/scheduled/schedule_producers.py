"""The producers that put an occurrence in line: when its time comes, and when an owner has had their say."""

from datetime import datetime

from models import jobs, scheduled
from models.claims import Run
from models.database import Tx
from models.jobs import Job
from services.app import App
from services.base.errors import Refusal
from services.pipeline.producer import Producer
from services.scheduled import occurrences
from services.scheduled.job_data import JobDefinition, JobOccurrence, NotRun


class _Bookkeeping(Producer[None]):
    capacity = 100

    def __init__(self, app: App) -> None:
        self._app = app


class ScheduleProducer(_Bookkeeping):
    """Keeps a job's time, and puts an occurrence in line when it comes."""

    source = scheduled.SOURCE
    reports_status = False

    def next_occurrence(self, job: Job, after: datetime) -> datetime | None:
        return JobDefinition.of(job).trigger.after(job.fire_at or after, after)

    async def record(self, tx: Tx, run: Run, prepared: None, error: Refusal | None, now: datetime) -> None:
        job = await jobs.get(tx, run.job.id) or run.job
        await occurrences.start_next(tx, job, now)
        # while the last run is still open, this one is skipped
        if not await occurrences.last_turn_is_open(tx, job, now):
            await occurrences.occur(
                tx, self._app, job, "schedule", JobDefinition.of(job).trigger.latest(run.due_at, now)
            )


class ApprovedProducer(_Bookkeeping):
    """Puts an occurrence in line once an owner has approved it."""

    source = scheduled.APPROVED

    async def record(self, tx: Tx, run: Run, prepared: None, error: Refusal | None, now: datetime) -> None:
        note = run.job
        job = await jobs.get(tx, note.parent_id or 0)
        occurrence = JobOccurrence.of(note).model_copy(update={"approved": True, "due_at": run.due_at})
        await jobs.rewrite(tx, note.id, note.content, {})
        if job and job.key and (job.state != "paused" or occurrence.cause == "request"):
            row = occurrences.row_for(occurrence, occurrences.target_of(note), job)
            await occurrences.join_line(tx, job, row, now)


class RefusedProducer(_Bookkeeping):
    """Notes on the job that an occurrence was denied, or not approved in time."""

    source = scheduled.REFUSED

    async def record(self, tx: Tx, run: Run, prepared: None, error: Refusal | None, now: datetime) -> None:
        note = run.job
        reason = NotRun.DENIED if note.content == "denied" else NotRun.EXPIRED
        await scheduled.set_result(tx, note.parent_id or 0, now, "error", reason.value, 0)
        await jobs.rewrite(tx, note.id, note.content, {}, parent_id=None)
