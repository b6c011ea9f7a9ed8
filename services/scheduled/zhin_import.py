"""Importing Zhin's jobs: all or nothing, and safe to repeat."""

import logging
from dataclasses import dataclass, field, replace
from datetime import datetime
from itertools import chain, count
from pathlib import Path
from zoneinfo import ZoneInfo

from models import moves
from models.database import Tx
from models.jobs import Job
from services.app import App
from services.base.errors import Refusal, SetupError
from services.base.text import shorten
from services.config.profile import Profile
from services.config.targets import ForeignPlatform, Target, resolve_target
from services.pipeline.speakers import usual_zone
from services.scheduled import managing, occurrences, triggers
from services.scheduled.job_data import Action, Agent, Heartbeat, JobDefinition, Work, fingerprint
from services.scheduled.zhin_files import ZhinJob, ZhinSchedule, instant, read_jobs

log = logging.getLogger(__name__)

_FOUND_AT_START = [Path("data", f"{name}-jobs.json") for name in ("assistant", "scheduler", "cron")]


@dataclass
class Report:
    """What an import did, for whoever ran it."""

    added: int = 0
    known: int = 0
    notes: list[str] = field(default_factory=list)  # why a job came in paused, or was left out

    @property
    def lines(self) -> list[str]:
        return [
            f"Imported {self.added:,} {'job' if self.added == 1 else 'jobs'}; {self.known:,} already there.",
            *self.notes,
        ]


async def import_jobs(app: App, profile: Profile, path: Path, *, outdated: bool = False) -> Report:
    """Import a file's jobs. If the file is `outdated`, an already imported job with the same id is kept instead."""
    found, report = read_jobs(path), Report()
    async with app.db.write() as tx:
        for job in found:
            try:
                await _import_one(tx, app, profile, job, report, outdated)
            except Refusal as refusal:
                raise SetupError(f'job "{job.id}": {refusal}') from None
    return report


async def import_found_files(app: App, profile: Profile) -> None:
    """Import Zhin's files from `data/`. The newest format goes first, since Zhin leaves stale older files behind."""
    for path in filter(Path.is_file, _FOUND_AT_START):
        try:
            report = await import_jobs(app, profile, path, outdated=path != _FOUND_AT_START[0])
        except SetupError as error:
            raise SetupError(f"{path}: {error} (nothing was imported)") from None
        for line in report.lines:
            log.info("%s: %s", path, line)
        _set_aside(path)


def _set_aside(path: Path) -> None:
    backups = (path.with_name(f"{path.name}{number}.bak") for number in chain([""], (f".{n}" for n in count(2))))
    try:
        path.rename(next(backup for backup in backups if not backup.exists()))
    except OSError as error:
        log.warning("%s can't be renamed, so it will be read again at each start: %s", path, error.strerror)


async def _import_one(tx: Tx, app: App, profile: Profile, job: ZhinJob, report: Report, outdated: bool) -> None:
    prompt, now = job.action.prompt, app.clock.now()
    action: Action = Agent(prompt=prompt) if job.action.kind == "agent" else Heartbeat(prompt=prompt or None)
    # Hash the job as the file has it, so that a second import recognises it even if the chat's id or zone has changed.
    written = fingerprint(job.model_dump(mode="json", include={"schedule", "action", "notify"}, exclude_none=True))
    existing = await managing.look_up(tx, job.id)
    stored = JobDefinition.of(existing) if existing else None
    if stored and (stored.origin == "profile" or stored.fingerprint == written):
        report.known += 1
        return
    if stored and stored.origin == "import" and outdated:
        report.notes.append(f'Job "{job.id}" is left out: the one from a newer file stands.')
        return
    try:
        target, platform = resolve_target(job.notify, profile.defaults.notify), None
    except ForeignPlatform as foreign:
        target, platform = Target(notify={"channel": "silent"}), str(foreign.values["platform"])
    tell = profile.defaults.tells_of_failure(job.notify_on_failure)
    named = job.action.agent_name or job.agent_name
    if named and not profile.bindings:
        report.notes.append(f'Job "{job.id}": its agent "{named}" is ignored, since the Profile has no bindings.')
    agent = profile.require_binding(named) if named and profile.bindings else None
    work = Work(action=action, label=shorten(job.label, 200) or None, notify_on_failure=tell, agent=agent)
    # A job that was imported before keeps its zone, so it still matches after its chat has moved to another.
    zone = (stored.zone if stored else None) or await usual_zone(tx, target.chat_id, app.settings)
    trigger = _trigger(job.schedule, zone)
    definition = JobDefinition(
        trigger=trigger, work=work, origin="import", fingerprint=written, foreign_platform=platform
    )
    if existing and stored:
        if (stored.work.action, stored.trigger) != (action, trigger) or not await _speaks_to(tx, existing, target):
            raise Refusal("job-id-taken", id=job.id)
        report.known += 1
        return
    obstacle = await _obstacle(tx, app, job, definition, target)
    if obstacle:
        report.notes.append(f'Job "{job.id}" is paused. {obstacle}')
    await managing.store(
        tx, job.id, definition, target, _first(job, definition, now), now, paused=bool(obstacle) or not job.enabled
    )
    report.added += 1


async def _speaks_to(tx: Tx, job: Job, target: Target) -> bool:
    """Whether a job has this target. A file may still name a supergroup by the id that it had as a group."""
    now = occurrences.target_of(job)
    former_id = (await moves.former_ids(tx, [job.chat_id])).get(job.chat_id, job.chat_id)
    return target in (now, replace(now, chat_id=former_id))


def _trigger(schedule: ZhinSchedule, zone: ZoneInfo | None) -> triggers.Trigger:
    match schedule:
        case ZhinSchedule(kind="at", at_ms=int(milliseconds)):
            return triggers.At(instant=instant(milliseconds))
        case ZhinSchedule(kind="every", every_ms=int(milliseconds)):
            return triggers.Every(milliseconds=milliseconds)
        case ZhinSchedule(kind="cron", expr=str(expression)):
            return triggers.on_cron(expression, ZoneInfo(schedule.tz) if schedule.tz else zone)
    return triggers.OnEvent(source=schedule.source, type=schedule.event_type)


def _first(job: ZhinJob, definition: JobDefinition, now: datetime) -> datetime | None:
    """An imported job's first due time. An interval keeps the phase that it had in Zhin."""
    if isinstance(definition.trigger, triggers.Every) and job.state.next_run_at_ms:
        return definition.trigger.after(instant(int(job.state.next_run_at_ms)), now)
    return definition.trigger.first(now)


async def _obstacle(tx: Tx, app: App, job: ZhinJob, definition: JobDefinition, target: Target) -> Refusal | None:
    try:
        await managing.check(tx, app, definition, target)
    except Refusal as refusal:
        return refusal
    has_run = job.state.last_run_at_ms or job.state.last_status in ("ok", "error")
    is_over = isinstance(definition.trigger, triggers.At) and definition.trigger.instant <= app.clock.now() and has_run
    return Refusal("job-ran-already") if is_over else None
