"""A person's own hours: when their morning and evening are, and when they want quiet."""

from datetime import UTC, datetime, time, timedelta
from zoneinfo import ZoneInfo

from pydantic import BaseModel, ConfigDict

from locales import Fact, Language
from services.timing.calendar_words import clock_words

MORNING, EVENING = time(9), time(19)


class Quiet(BaseModel, Fact):
    """The same stretch of every day, which may run past midnight."""

    model_config = ConfigDict(frozen=True)

    start: time
    end: time

    @property
    def length(self) -> timedelta:
        start, end = (timedelta(hours=each.hour, minutes=each.minute) for each in (self.start, self.end))
        return (end - start) % timedelta(days=1)

    def covers(self, instant: datetime, zone: ZoneInfo) -> bool:
        clock = instant.astimezone(zone).time()
        return self.start <= clock < self.end if self.start < self.end else not self.end <= clock < self.start

    def wait_out(self, instant: datetime, zone: ZoneInfo) -> datetime:
        """The instant itself, or the end of the quiet that it falls in."""
        return _next(self.end, instant, zone) if self.covers(instant, zone) else instant

    def next_start(self, instant: datetime, zone: ZoneInfo) -> datetime:
        return _next(self.start, instant, zone)

    def in_words(self, language: Language) -> str:
        return f"{clock_words(self.start, language)}–{clock_words(self.end, language)}"


def _next(clock: time, after: datetime, zone: ZoneInfo) -> datetime:
    local = after.astimezone(zone)
    return datetime.combine(local.date() + timedelta(days=local.time() >= clock), clock, zone).astimezone(UTC)


NIGHT = Quiet(start=time(23), end=time(7))


class Hours(BaseModel):
    """A person's chosen hours. A field is None until they choose it."""

    model_config = ConfigDict(frozen=True)

    morning: time | None = None
    evening: time | None = None
    quiet: Quiet | None = None
