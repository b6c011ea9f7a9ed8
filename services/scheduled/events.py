"""Taking in an event from outside: once for each id, within its source's rate, and stored before it is answered."""

import json
import logging
from dataclasses import dataclass
from datetime import timedelta
from typing import Annotated, Literal, Self

from pydantic import JsonValue, model_validator

from models import events, jobs, scheduled
from models.database import Tx
from models.jobs import Job
from services.app import App
from services.base.errors import Refusal
from services.config.profile import Defaults, Profile
from services.config.shapes import ANY_CASE, JobId, Name, NamesAgent, Prompt
from services.config.targets import Notify, Target, require_reachable, resolve_target
from services.scheduled import managing, occurrences
from services.scheduled.job_data import Agent, Event, JobDefinition, JobOccurrence, Work, public_id
from services.scheduled.occurrences import Backlog
from services.scheduled.triggers import OnEvent

log = logging.getLogger(__name__)

RATE_WINDOW = timedelta(minutes=1)
_KEEP_IDS = timedelta(days=7)


class InlineAction(NamesAgent):
    kind: Annotated[Literal["agent"], ANY_CASE]
    prompt: Prompt


class Posted(NamesAgent):
    """The body of a request to the events route."""

    source: Name
    type: Name | None = None
    payload: JsonValue = None
    event_id: Name | None = None
    label: Name | None = None
    notify: Notify | None = None
    action: InlineAction | None = None
    job_id: JobId | None = None

    @model_validator(mode="after")
    def _not_both(self) -> Self:
        if self.action and self.job_id:
            raise ValueError("give either action or jobId, not both")
        return self


@dataclass(frozen=True)
class Receipt:
    job_id: str
    status: Literal["queued", "deduped"]


async def accept_event(app: App, posted: Posted) -> Receipt:
    settings, source = app.settings, posted.source
    if settings.events_allowed_sources and source not in settings.events_allowed_sources:
        raise Refusal("event-source-not-allowed", source=source)
    async with app.db.write() as tx:
        await events.lock_source(tx, source)
        now = app.clock.now()
        if posted.event_id and (job_id := await events.job_for(tx, source, posted.event_id)):
            return Receipt(job_id, "deduped")
        if await events.count_since(tx, source, now - RATE_WINDOW) >= settings.events_per_minute:
            raise Backlog("event-too-many", most=settings.events_per_minute)
        job_id = await _set_off(tx, app, posted)
        await events.add(
            tx, source, posted.event_id, job_id, now, now + (_KEEP_IDS if posted.event_id else RATE_WINDOW)
        )
    return Receipt(job_id, "queued")


async def _set_off(tx: Tx, app: App, posted: Posted) -> str:
    """Queue what the event names and every job that listens for it. Returns the id of the first."""
    event = Event(source=posted.source, type=posted.type, payload=json.dumps(posted.payload, ensure_ascii=False))
    now, defaults, started = app.clock.now(), app.profile.defaults, []
    agent = _agent(app.profile, posted)
    concerned = [job for job in await scheduled.listed(tx) if _listens(job, event) or public_id(job) == posted.job_id]
    concerned = await scheduled.lock(tx, concerned)
    if posted.action:
        work = Work(
            action=Agent(prompt=posted.action.prompt),
            label=posted.label,
            agent=agent,
            notify_on_failure=defaults.notify_on_failure,
        )
        occurrence = JobOccurrence(work=work, due_at=now, cause="event", event=event)
        row = await jobs.add(tx, occurrences.row_for(occurrence, _target(app, defaults, posted)), now)
        # a key makes the run show in the listings
        await jobs.rewrite(tx, row.id, row.content, row.data, key=f"event-{row.id}")
        started.append(f"event-{row.id}")
    elif posted.job_id:
        job = await managing.find(tx, posted.job_id)
        if job.state == "paused":
            raise Refusal("event-job-paused", id=posted.job_id)
        target = _target(app, defaults, posted) if posted.notify else None
        await occurrences.occur(tx, app, job, "event", now, event=event, target=target, agent=agent)
        started.append(posted.job_id)
    for listener in concerned:
        if public_id(listener) not in started and _listens(listener, event):
            await occurrences.occur(tx, app, listener, "event", now, event=event)
            started.append(public_id(listener))
    if not started:
        raise Refusal("event-nothing-to-run")
    return started[0]


def _agent(profile: Profile, posted: Posted) -> str | None:
    """The binding that an event names. If the Profile has no bindings at all, the name is ignored, not refused."""
    name = (posted.action.agent_name if posted.action else None) or posted.agent_name
    if name and not profile.bindings:
        log.warning("an event's agent is ignored, since the Profile has no bindings: agent=%r", name)
    return profile.require_binding(name) if name and profile.bindings else None


def _listens(job: Job, event: Event) -> bool:
    if job.state != "standby":
        return False
    trigger = JobDefinition.of(job).trigger
    return isinstance(trigger, OnEvent) and trigger.matches(event.source, event.type)


def _target(app: App, defaults: Defaults, posted: Posted) -> Target:
    target = resolve_target(posted.notify, defaults.notify)
    require_reachable(target.notify, app.settings)
    return target
