"""Adding, editing, pausing, resuming, running and removing a job: the same from a chat, the shell and the Profile."""

import re
import secrets
from collections.abc import Awaitable, Callable
from datetime import datetime

from models import jobs, scheduled, watched_pages
from models.database import Tx
from models.jobs import Job, NewJob
from services.app import App
from services.approvals.asking import chat_to_ask
from services.base.errors import Refusal
from services.base.text import shorten
from services.config.targets import Target, require_reachable
from services.scheduled import occurrences
from services.scheduled.callables import require_handler
from services.scheduled.job_data import Agent, Handler, JobDefinition, public_id
from services.scheduled.triggers import At, OnEvent
from services.web.addresses import parse_url


class UnknownJob(Refusal):
    """No job has that id."""


async def look_up(tx: Tx, job_id: str) -> Job | None:
    return await jobs.get_by_key(tx, scheduled.KEY_PREFIX + job_id)


async def find(tx: Tx, job_id: str) -> Job:
    if job := await look_up(tx, job_id):
        return job
    if re.fullmatch(r"event-\d+", job_id) and await jobs.get_by_key(tx, job_id):
        raise UnknownJob("job-is-event", id=job_id)
    raise UnknownJob("job-unknown", id=shorten(job_id, 100))


async def check(tx: Tx, app: App, definition: JobDefinition, target: Target) -> None:
    """Refuses a job that could never run, or never be heard."""
    if definition.foreign_platform:
        raise Refusal("job-foreign-platform", platform=definition.foreign_platform)
    require_reachable(target.notify, app.settings)
    if isinstance(definition.work.action, Handler):
        require_handler(definition.work.action.name)
        if definition.work.agent or definition.work.watch:
            raise Refusal("job-handler-alone")
    if definition.work.watch:
        parse_url(definition.work.watch)
        if isinstance(definition.trigger, At):
            raise Refusal("job-watch-once")
    elif isinstance(definition.work.action, Agent) and not definition.work.action.prompt:
        raise Refusal("job-no-prompt")
    if definition.work.require_approval:
        await chat_to_ask(tx, target.chat_id, app.settings)


async def add(
    tx: Tx, app: App, job_id: str | None, definition: JobDefinition, target: Target, *, user_id: int = 0
) -> Job:
    await check(tx, app, definition, target)
    if job_id is None:
        job_id = await _unused_id(tx)
    elif await look_up(tx, job_id):
        raise Refusal("job-id-taken", id=job_id)
    now = app.clock.now()
    job = await store(tx, job_id, definition, target, definition.trigger.first(now), now, user_id=user_id)
    await take_first_look(tx, app, job)
    return job


async def take_first_look(tx: Tx, app: App, job: Job) -> None:
    """Make a new watch look at once. Otherwise it would miss a change before its first run, and hide a bad address."""
    url = JobDefinition.of(job).work.watch
    if url and job.state != "paused" and not await watched_pages.get(tx, job.id, url):
        await occurrences.occur(tx, app, job, "request", app.clock.now())


async def _unused_id(tx: Tx) -> str:
    while True:
        job_id = f"j{secrets.token_hex(3)}"
        if not await look_up(tx, job_id):
            return job_id


async def store(
    tx: Tx,
    job_id: str,
    definition: JobDefinition,
    target: Target,
    first: datetime | None,
    now: datetime,
    *,
    user_id: int = 0,
    paused: bool = False,
) -> Job:
    row = NewJob(
        scheduled.SOURCE,
        definition.work.summary,
        first,
        target.chat_id,
        target.topic_id,
        user_id,
        key=scheduled.KEY_PREFIX + job_id,
        data=definition.to_json(),
        notify=target.notify,
        state="paused" if paused else "pending" if first else "standby",
    )
    return await jobs.add(tx, row, now)


async def edit(tx: Tx, app: App, job: Job, definition: JobDefinition, target: Target) -> Job:
    """Change a job. It keeps its id, its last runs and any pause, and a run under way ends with the old settings."""
    if definition.origin == "profile":
        raise Refusal("job-edit-routine", id=public_id(job))
    await check(tx, app, definition, target)
    await rewrite(tx, app, job, definition, target, paused=job.state == "paused")
    job = await find(tx, public_id(job))
    await take_first_look(tx, app, job)
    return job


async def rewrite(tx: Tx, app: App, job: Job, definition: JobDefinition, target: Target, *, paused: bool) -> None:
    """Store a job's new definition. If its schedule is unchanged, it keeps its next time."""
    columns = {"chat_id": target.chat_id, "topic_id": target.topic_id, "notify": target.notify}
    await jobs.rewrite(tx, job.id, definition.work.summary, definition.to_json(), **columns)
    if not definition.work.watch:
        await watched_pages.forget(tx, job.id)
    if paused or (definition.trigger == JobDefinition.of(job).trigger and job.state not in ("paused", "parked")):
        return
    if first := definition.trigger.first(app.clock.now()):
        await jobs.schedule(tx, job.id, first)
    else:
        await jobs.hold(tx, job.id, "standby")


async def pause(tx: Tx, app: App, job: Job) -> None:
    await jobs.hold(tx, job.id, "paused")
    await occurrences.drop_all(tx, job, app.clock.now())


async def resume(tx: Tx, app: App, job: Job) -> None:
    """Resume a paused job. Runs that fell due meanwhile are skipped, and an interval keeps its phase."""
    if job.state != "paused" and not job.finished_at:
        return
    definition, now = JobDefinition.of(job), app.clock.now()
    await check(tx, app, definition, occurrences.target_of(job))
    if isinstance(definition.trigger, OnEvent):
        await jobs.hold(tx, job.id, "standby")
    elif following := definition.trigger.after(job.fire_at or now, now):
        await jobs.schedule(tx, job.id, following)
    else:
        raise Refusal("job-time-passed", id=public_id(job))


async def run_now(tx: Tx, app: App, job: Job) -> None:
    """Queue one extra run, after any that is under way. A paused job stays paused."""
    await check(tx, app, JobDefinition.of(job), occurrences.target_of(job))
    await occurrences.occur(tx, app, job, "request", app.clock.now())


async def remove(tx: Tx, app: App, job: Job) -> None:
    if JobDefinition.of(job).origin == "profile":
        raise Refusal("job-is-routine", id=public_id(job))
    await discard(tx, job, app.clock.now())


async def discard(tx: Tx, job: Job, now: datetime) -> None:
    # Pause the job first, since `cancel` skips a finished row, such as that of a one-off job that has run.
    await jobs.hold(tx, job.id, "paused")
    await jobs.cancel(tx, [job.id], now)
    await occurrences.drop_all(tx, job, now)
    await jobs.rewrite(tx, job.id, job.content, job.data, key=None)
    await watched_pages.forget(tx, job.id)


CHANGES: dict[str, Callable[[Tx, App, Job], Awaitable[None]]] = {
    "pause": pause,
    "resume": resume,
    "run": run_now,
    "remove": remove,
}
