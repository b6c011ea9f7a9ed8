"""Jobs and their state, for programs and for people."""

from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass
from datetime import UTC, datetime, timedelta
from typing import Any
from zoneinfo import ZoneInfo

from locales import ENGLISH, Language, say
from models import approvals, job_runs, scheduled
from models.database import Tx
from models.job_runs import JobRun
from models.jobs import Job
from services.base.text import shorten
from services.llm.cost import describe_cost
from services.scheduled.job_data import JobDefinition, JobOccurrence, NotRun, public_id
from services.scheduled.triggers import At, Every, OnCron, OnEvent
from services.timing.cron_phrasing import describe_cron
from services.timing.phrasing import moment
from services.timing.zones import zone_label

MOST_EVENTS = 50


@dataclass(frozen=True)
class JobEntry:
    """A job as the listings show it. An event that brought its own action is shown as a job that runs once."""

    job: Job
    definition: JobDefinition
    current: Job | None  # the occurrence that is due, running or waiting for a retry
    awaits_approval: bool
    runs: Sequence[JobRun]  # newest first

    @property
    def is_event(self) -> bool:
        return self.definition.origin == "event"

    @property
    def id(self) -> str:
        return public_id(self.job)

    @property
    def enabled(self) -> bool:
        return self.job.state != "paused" and (
            self.job.finished_at is None or self.current is not None or self.awaits_approval
        )

    @property
    def next_run_at(self) -> datetime | None:
        planned = self.job.fire_at if self.job.state == "pending" else None
        return min(filter(None, (planned, self.current.wake_at if self.current else None)), default=None)

    @property
    def last(self) -> Job:
        """The row that knows how the last attempt ended."""
        return self.current if self.current and self.current.last_run_at else self.job

    @property
    def not_run(self) -> NotRun | None:
        return next((reason for reason in NotRun if reason == self.last.last_error), None)

    @property
    def channel(self) -> str:
        return str(self.job.notify["channel"]) if self.job.notify else "im"

    def to_json(self, zone: ZoneInfo | None) -> dict[str, Any]:
        trigger, last, shown_in = self.definition.trigger, self.last, self.definition.zone or zone or UTC

        def written(instant: datetime | None) -> str | None:
            return instant.astimezone(shown_in).isoformat(timespec="milliseconds") if instant else None

        return {
            "id": self.id,
            "label": self.definition.work.label or self.definition.work.title,
            "enabled": self.enabled,
            "next_run_at": written(self.next_run_at),
            "last_run_at": written(last.last_run_at),
            "last_status": last.last_status,
            "last_error": say(ENGLISH, self.not_run.value) if self.not_run else last.last_error,
            "retry_count": last.retry_count,
            "awaits_approval": self.awaits_approval,
            "trigger": trigger.model_dump(mode="json"),
            "notify_channel": self.channel,
            "agent": self.definition.work.agent,
            "watch_url": self.definition.work.watch,
            "last_runs": [
                {
                    "at": written(run.ran_at),
                    "status": run.ending,
                    "tools": run.tools,
                    "tokens": run.cost.tokens,
                    "dollars": round(run.cost.dollars, 6),
                }
                for run in self.runs
            ],
        }

    def schedule(self, language: Language, zone: ZoneInfo, now: datetime) -> str:
        match trigger := self.definition.trigger:
            case At():
                return say(language, "job-once", time=moment(trigger.instant, zone, language, now))
            case Every():
                return say(language, "job-every", length=_exactly(trigger.interval, language))
            case OnCron():
                place = zone_label(ZoneInfo(trigger.zone), language)
                return say(language, "job-on-cron", schedule=describe_cron(trigger.expression, language), zone=place)
            case OnEvent():
                name = f"{trigger.source or '*'}:{trigger.type}" if trigger.type else trigger.source or "*"
                return say(language, "job-from-event" if self.is_event else "job-on-event", event=name)

    def hindrance(self, language: Language) -> str | None:
        if self.definition.foreign_platform:
            return say(language, "job-foreign-platform", platform=self.definition.foreign_platform)
        return say(language, f"job-state-{self.job.state}") if self.job.state in ("paused", "parked", "held") else None

    def state(self, language: Language, zone: ZoneInfo, now: datetime, *, with_error: bool = True) -> list[str]:
        """A line on what comes next, and one on the last run."""
        lines, last, zone = [], self.last, self.definition.zone or zone
        if hindrance := self.hindrance(language):
            lines.append(hindrance)
        elif following := self.next_run_at:
            time, place = moment(following, zone, language, now), zone_label(zone, language)
            # a cron schedule's own line already names its zone
            key = "job-state-next" if self.definition.zone else "job-state-next-in-zone"
            lines.append(say(language, key, time=time, zone=place))
        if self.awaits_approval:
            lines.append(say(language, "job-state-asking"))
        if self.runs and self.runs[0].ran_at == last.last_run_at:
            lines.append(describe_run(self.runs[0], language, zone, now))
        elif last.last_run_at:
            lines.append(
                say(language, f"job-last-{last.last_status}", time=moment(last.last_run_at, zone, language, now))
            )
        if self.not_run:
            lines.append(say(language, self.not_run.value))
        elif last.last_error and with_error:
            lines.append(shorten(last.last_error, 160))
        return lines


def describe_run(run: JobRun, language: Language, zone: ZoneInfo, now: datetime) -> str:
    """One run in words, such as "✓ Ran today at 08:00 · web_fetch ×2 · 1,234 tokens, $0.0021"."""
    ending = say(language, f"job-last-{run.ending}", time=moment(run.ran_at, zone, language, now))
    tools = ", ".join(name if count == 1 else f"{name} ×{count}" for name, count in Counter(run.tools).items())
    cost = describe_cost(run.cost, language) if run.cost.calls else ""
    return " · ".join(filter(None, (ending, shorten(tools, 150), cost)))


def _exactly(length: timedelta, language: Language) -> str:
    """An interval in words. It is not rounded, since a job that runs every 90 seconds must not read "2 min"."""
    parts, left = [], length.total_seconds()
    for unit, seconds in (("days", 86_400), ("hours", 3600), ("minutes", 60)):
        count, left = divmod(left, seconds)
        if count:
            parts.append(say(language, f"time-{unit}", count=int(count)))
    return " ".join([*parts, say(language, "time-seconds", count=left)] if left else parts)


async def entries(tx: Tx, rows: Sequence[Job] | None = None, *, most_events: int = MOST_EVENTS) -> list[JobEntry]:
    """The entries for these jobs. With no `rows`, those of all jobs, followed by the newest events."""
    rows = [*await scheduled.listed(tx), *await scheduled.inline_events(tx, most_events)] if rows is None else rows
    ids = [job.id for job in rows]
    current, asking = await scheduled.under_way(tx, ids), await approvals.count_open(tx, ids)
    runs = await job_runs.newest_first(tx, ids)
    return [JobEntry(job, _definition_of(job), current.get(job.id), job.id in asking, runs[job.id]) for job in rows]


def _definition_of(row: Job) -> JobDefinition:
    if row.source == scheduled.SOURCE:
        return JobDefinition.of(row)
    occurrence = JobOccurrence.of(row)
    trigger = OnEvent(source=occurrence.event.source, type=occurrence.event.type) if occurrence.event else OnEvent()
    return JobDefinition(trigger=trigger, work=occurrence.work, origin="event")
