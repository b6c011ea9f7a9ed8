"""A person's own hours: when their morning and evening are, and when they want quiet."""

from datetime import UTC, datetime, time, timedelta
from zoneinfo import ZoneInfo

from pydantic import BaseModel, ConfigDict

MORNING, EVENING = time(9), time(19)


class Quiet(BaseModel):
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
        if not self.covers(instant, zone):
            return instant
        local = instant.astimezone(zone)
        day = local.date() + timedelta(days=local.time() >= self.end)
        return datetime.combine(day, self.end, zone).astimezone(UTC)

    def __str__(self) -> str:
        return f"{self.start:%H:%M}–{self.end:%H:%M}"


NIGHT = Quiet(start=time(23), end=time(7))


class Hours(BaseModel):
    """None is what the person hasn't chosen."""

    model_config = ConfigDict(frozen=True)

    morning: time | None = None
    evening: time | None = None
    quiet: Quiet | None = None
