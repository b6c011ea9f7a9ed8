"""Zhin's three job files, told apart by what they hold and read into one form."""

import json
from datetime import datetime, timedelta
from pathlib import Path
from typing import Annotated, Any, Literal, Self

from pydantic import AfterValidator, Field, ValidationError, model_validator

from models.schema import EPOCH
from services.base.errors import SetupError
from services.base.text import shorten
from services.base.text_files import read_lines, read_text
from services.base.validation import first_mistake
from services.config.documents import parse_json
from services.config.shapes import (
    ANY_CASE,
    MAX_PROMPT,
    Cron,
    JobId,
    Milliseconds,
    Name,
    NamesAgent,
    Prompt,
    Shape,
    Whole,
    ZoneName,
    plain_key,
)
from services.config.targets import Notify

_MAX_CHARACTERS = 5_000_000


def _in_milliseconds(number: int) -> int:
    if not 10**11 <= number < 10**13:
        raise ValueError("must be milliseconds since 1970, such as 1924992000000")
    return number


def instant(milliseconds: int) -> datetime:
    return EPOCH + timedelta(milliseconds=milliseconds)


EpochMs = Annotated[Whole, AfterValidator(_in_milliseconds)]
Text = Annotated[str, Field(max_length=MAX_PROMPT)]


class ZhinSchedule(Shape):
    kind: Annotated[Literal["at", "every", "cron", "event"], ANY_CASE]
    at_ms: EpochMs | None = None
    every_ms: Milliseconds | None = None
    expr: Cron | None = None
    tz: ZoneName | None = None
    source: Name | None = None
    event_type: Name | None = None

    @model_validator(mode="before")
    @classmethod
    def _blank_is_absent(cls, written: Any) -> Any:
        return {key: value for key, value in written.items() if value != ""} if isinstance(written, dict) else written

    @model_validator(mode="after")
    def _has_its_time(self) -> Self:
        needs = {"at": ("atMs", self.at_ms), "every": ("everyMs", self.every_ms), "cron": ("expr", self.expr)}
        if self.kind in needs and needs[self.kind][1] is None:
            raise ValueError(f"{needs[self.kind][0]} is missing")
        return self


class State(Shape):
    last_run_at_ms: float | None = None
    next_run_at_ms: Annotated[float, Field(ge=0, lt=10**13)] | None = None
    last_status: str | None = None


class ZhinAction(NamesAgent):
    kind: Annotated[Literal["agent", "heartbeat"], ANY_CASE]
    prompt: Text = ""

    @model_validator(mode="after")
    def _agent_has_a_prompt(self) -> Self:
        if self.kind == "agent" and not self.prompt:
            raise ValueError("prompt is missing")
        return self


class ZhinJob(NamesAgent):
    """A job in the form of assistant-jobs.json. Jobs from the two older files are converted to it."""

    id: JobId
    label: Text = ""
    enabled: bool = True
    schedule: ZhinSchedule
    action: ZhinAction
    notify: Notify
    notify_on_failure: bool | None = None
    state: State = Field(default_factory=State)


class _CronJob(NamesAgent):
    id: JobId
    cron_expression: Cron
    prompt: Prompt
    label: Text = ""
    enabled: bool = True
    notify: Notify

    def in_newest_form(self) -> ZhinJob:
        schedule, action = (
            ZhinSchedule(kind="cron", expr=self.cron_expression),
            ZhinAction(kind="agent", prompt=self.prompt, agent=self.agent_name),
        )
        return ZhinJob(
            id=self.id, label=self.label, enabled=self.enabled, schedule=schedule, action=action, notify=self.notify
        )


class _Payload(NamesAgent):
    kind: Annotated[Literal["agent_turn", "heartbeat"], ANY_CASE]
    message: Text = ""
    deliver: bool = False
    to: str = ""
    channel: str | None = None  # the platform, where a file names one

    @model_validator(mode="after")
    def _has_a_message(self) -> Self:
        if self.kind != "heartbeat" and not self.message:
            raise ValueError("message is missing")
        return self


class _SchedulerJob(NamesAgent):
    id: JobId
    name: Text = ""
    enabled: bool = True
    schedule: ZhinSchedule
    payload: _Payload
    state: State = Field(default_factory=State)

    def in_newest_form(self) -> ZhinJob:
        payload = self.payload
        chat = {"channel": "im", "sceneId": payload.to, "platform": payload.channel}
        return ZhinJob.model_validate(
            {
                "id": self.id,
                "label": self.name,
                "enabled": self.enabled,
                "schedule": self.schedule,
                "action": {"kind": "heartbeat" if payload.kind == "heartbeat" else "agent", "prompt": payload.message},
                "notify": chat if payload.deliver and payload.to else {"channel": "silent"},
                "state": self.state,
                "agent": payload.agent_name or self.agent_name,
            }
        )


def holds_jobs(path: Path) -> bool:
    """Whether a file holds Zhin's jobs. It doesn't if its first line looks like a reminder, even a broken one."""
    first = next((line.strip() for line in read_lines(path) if line.strip()), "")
    try:
        row = json.loads(first)
    except (ValueError, RecursionError):
        return bool(first) and "chatid" not in plain_key(first)
    return isinstance(row, list) or bool({"jobs", "version"} & _plain(row).keys())


def read_jobs(path: Path) -> list[ZhinJob]:
    text = read_text(path)
    if len(text) > _MAX_CHARACTERS:
        raise SetupError(f"over {_MAX_CHARACTERS:,} characters, which is too much for a job file")
    document = parse_json(text)
    rows = document if isinstance(document, list) else _plain(document).get("jobs")
    if "chatid" in _plain(rows[0] if isinstance(rows, list) and rows else document):
        raise SetupError("reminders must be JSON Lines: one object on each line, with no [ ] around them")
    if not isinstance(rows, list):
        raise SetupError('jobs: must be a list, as in {"version": 1, "jobs": [...]}')
    found: dict[str, ZhinJob] = {}
    for position, row in enumerate(rows, 1):
        job = _read_job(row, position, in_bare_list=rows is document)
        if found.setdefault(job.id, job) != job:
            raise SetupError(f'job "{job.id}": id: two different jobs have it')
    return list(found.values())


def _read_job(row: Any, position: int, *, in_bare_list: bool) -> ZhinJob:
    keys = _plain(row)
    try:
        if "payload" in keys and "action" not in keys:
            return _SchedulerJob.model_validate(row).in_newest_form()
        if "cronexpression" in keys or (in_bare_list and "schedule" not in keys):
            return _CronJob.model_validate(row).in_newest_form()
        return ZhinJob.model_validate(row)
    except ValidationError as invalid:
        name = f'"{shorten(str(keys["id"]), 100)}"' if keys.get("id") not in (None, "") else f"number {position}"
        raise SetupError(f"job {name}: {first_mistake(invalid)}") from None


def _plain(row: Any) -> dict[str, Any]:
    return {plain_key(key): value for key, value in row.items()} if isinstance(row, dict) else {}
