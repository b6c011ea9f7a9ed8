"""When a job runs. `after` and `latest` take one of its earlier due times, from which an interval is counted."""

from datetime import datetime, timedelta
from typing import Annotated, Literal
from zoneinfo import ZoneInfo

from pydantic import BaseModel, Field

from services.base.errors import Refusal
from services.config.shapes import MAX_MILLISECONDS
from services.timing import cron
from services.timing.iso_time import read_time
from services.timing.zones import at_wall_time

_YEARS_AHEAD = 100
_JUST_NOW = timedelta(seconds=10)  # a time may pass while the command that names it starts


class _Trigger(BaseModel):
    def first(self, now: datetime) -> datetime | None:
        return self.after(now, now)

    def after(self, due: datetime, instant: datetime) -> datetime | None:
        return None

    def latest(self, due: datetime, now: datetime) -> datetime:
        """The most recent due time up to now. After downtime a job runs once, and that run stands for this time."""
        return due


class At(_Trigger):
    kind: Literal["at"] = "at"
    instant: datetime

    def after(self, due: datetime, instant: datetime) -> datetime | None:
        return self.instant if self.instant > instant else None

    def first(self, now: datetime) -> datetime:
        return self.instant


class Every(_Trigger):
    kind: Literal["every"] = "every"
    milliseconds: int

    @property
    def interval(self) -> timedelta:
        return timedelta(milliseconds=self.milliseconds)

    def after(self, due: datetime, instant: datetime) -> datetime:
        return self.latest(due, instant) + self.interval

    def latest(self, due: datetime, now: datetime) -> datetime:
        return due + (now - due) // self.interval * self.interval


class OnCron(_Trigger):
    kind: Literal["cron"] = "cron"
    expression: str
    zone: str

    def after(self, due: datetime, instant: datetime) -> datetime | None:
        return cron.first_after(self.expression, ZoneInfo(self.zone), instant)

    def latest(self, due: datetime, now: datetime) -> datetime:
        return max(due, cron.last_until(self.expression, ZoneInfo(self.zone), now) or due)


class OnEvent(_Trigger):
    kind: Literal["event"] = "event"
    source: str | None = None  # None matches any
    type: str | None = None

    def matches(self, source: str, event_type: str | None) -> bool:
        return self.source in (None, source) and self.type in (None, event_type)


Trigger = Annotated[At | Every | OnCron | OnEvent, Field(discriminator="kind")]


def at(text: str, zone: ZoneInfo | None, now: datetime) -> At:
    instant = read_time(text)
    if not now.year - 1 <= instant.year <= now.year + _YEARS_AHEAD:
        raise Refusal("time-out-of-range", years=_YEARS_AHEAD)
    if instant.tzinfo is None:
        instant = at_wall_time(instant, _required(zone))
    if instant < now - _JUST_NOW:
        here = now.astimezone(instant.tzinfo).isoformat(timespec="seconds")
        raise Refusal("time-past", when=instant.isoformat(), now=here)
    return At(instant=instant)


def every(seconds: float) -> Every:
    if not 1000 <= seconds * 1000 <= MAX_MILLISECONDS:
        raise Refusal("job-bad-interval")
    return Every(milliseconds=round(seconds * 1000))


def on_cron(expression: str, zone: ZoneInfo | None) -> OnCron:
    return OnCron(expression=cron.checked_cron(expression), zone=_required(zone).key)


def in_zone(trigger: Trigger, zone: ZoneInfo | None) -> Trigger:
    """The trigger with the same clock times in another zone. Only a cron trigger has a zone to change."""
    return on_cron(trigger.expression, zone) if zone and isinstance(trigger, OnCron) else trigger


def _required(zone: ZoneInfo | None) -> ZoneInfo:
    if zone is None:
        raise Refusal("job-no-zone")
    return zone
