"""What the `data` column holds for a scheduled job and for one occurrence of it. Keys may be added, never changed."""

import json
import re
from datetime import datetime, timedelta
from enum import StrEnum
from typing import Annotated, Any, Literal, Self
from zoneinfo import ZoneInfo

from pydantic import BaseModel, Field
from pydantic_core import to_jsonable_python

from models.jobs import Job
from models.scheduled import KEY_PREFIX
from services.assistant.loop import Transcript
from services.base.text import short_hash, shorten
from services.scheduled.triggers import OnCron, Trigger

AGENT_MAX_LATE = timedelta(hours=1)

_JSON_STRING = re.compile(r'"(?:[^"\\]|\\.)*"')
# an English word, or one letter of another script
_WORD = re.compile(r"(?<![0-9A-Za-z])[A-Za-z]+(?![0-9A-Za-z])|[^\W\d_A-Za-z]")


class NotRun(StrEnum):
    """Why a run didn't take place. Each value is a locale key, and is stored as the job's `last_error`."""

    LATE = "job-not-run-late"
    BLOCKED = "job-not-run-blocked"
    DENIED = "job-not-run-denied"
    EXPIRED = "job-not-run-expired"


class Agent(BaseModel):
    """The action of running a prompt through the model."""

    kind: Literal["agent"] = "agent"
    prompt: str


class Heartbeat(BaseModel):
    """The action of going through a checklist: the prompt, or else HEARTBEAT.md."""

    kind: Literal["heartbeat"] = "heartbeat"
    prompt: str | None = None


class Handler(BaseModel):
    """The action of calling an installed package's function."""

    kind: Literal["handler"] = "handler"
    name: str
    args: dict[str, Any] = {}


Action = Annotated[Agent | Heartbeat | Handler, Field(discriminator="kind")]


class _Stored(BaseModel):
    @classmethod
    def of(cls, job: Job) -> Self:
        return cls.model_validate(job.data)

    def to_json(self) -> dict[str, Any]:
        return self.model_dump(mode="json", exclude_none=True)


class Work(BaseModel):
    """What a job does, and the options that say how."""

    action: Action
    label: str | None = None
    notify_on_failure: bool = True
    require_approval: bool = False
    max_late_seconds: float | None = None
    # A new field must default to None: any other value would change the fingerprint of every stored routine.
    agent: str | None = None  # one of the Profile's bindings
    watch: str | None = None  # the address of a page; the prompt, which may be empty, runs only when that changes
    links: list[str] | None = None  # if a model wrote the prompt, the addresses in it that the job may fetch
    from_outside: Literal[True] | None = None  # a model wrote the prompt after it had read outside text

    @property
    def summary(self) -> str:
        if isinstance(self.action, Handler):
            return self.action.name
        return self.action.prompt or self.watch or "HEARTBEAT.md"

    @property
    def title(self) -> str:
        return shorten(self.label or self.summary, 80)

    def with_prompt(self, prompt: str) -> Agent | Heartbeat:
        return Heartbeat(prompt=prompt) if isinstance(self.action, Heartbeat) else Agent(prompt=prompt)

    @property
    def max_late(self) -> timedelta | None:
        if self.max_late_seconds:
            return timedelta(seconds=self.max_late_seconds)
        return AGENT_MAX_LATE if isinstance(self.action, Agent) and not self.watch else None


class JobDefinition(_Stored):
    """A scheduled job: when it runs, and what it does."""

    trigger: Trigger
    work: Work
    origin: Literal["chat", "shell", "profile", "import", "event"]
    fingerprint: str | None = None  # a hash of what the Profile, the imported file or the chat turn asked for
    # set if an imported job's chat is on another platform, which keeps it from running
    foreign_platform: str | None = None

    @property
    def zone(self) -> ZoneInfo | None:
        return ZoneInfo(self.trigger.zone) if isinstance(self.trigger, OnCron) else None


class Event(BaseModel):
    """What another program reported, and so set off a run."""

    source: str
    type: str | None = None
    payload: str = "null"  # as JSON text

    @property
    def has_prose(self) -> bool:
        """Whether the payload could carry an instruction. Numbers, ids and names of a word or two can't."""
        texts = map(json.loads, _JSON_STRING.findall(self.payload))
        return any(len(_WORD.findall(text)) > 2 for text in texts)


class JobOccurrence(_Stored):
    """One run of a job, with a copy of the work as it was when it came due."""

    work: Work
    due_at: datetime
    cause: Literal["schedule", "request", "event"]
    job_id: str | None = None  # None for an event's own action
    zone: str | None = None  # the zone of the job's schedule
    event: Event | None = None
    approved: bool = False
    failure_told: bool = False  # the previous run died too, and the target was already told
    transcript: Transcript | None = None  # so that a retry repeats no tool call

    @property
    def tells_failure(self) -> bool:
        return self.work.notify_on_failure and not self.failure_told

    def after_running(self) -> Self:
        """The occurrence as it is kept after running, without its payload and transcript."""
        event = Event(source=self.event.source, type=self.event.type) if self.event and not self.job_id else None
        return self.model_copy(update={"event": event, "transcript": None})

    def is_too_late(self, now: datetime) -> bool:
        return self.work.max_late is not None and now - self.due_at > self.work.max_late


def fingerprint(*parts: object) -> str:
    """A hash of these values that depends on neither their class names nor the order of their keys."""
    return short_hash(json.dumps(to_jsonable_python(parts), sort_keys=True))


def public_id(job: Job) -> str:
    return (job.key or "").removeprefix(KEY_PREFIX)
