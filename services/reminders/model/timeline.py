"""When a reminder is sent: its events, the warnings ahead of each, and what a pause leaves out. All of it is pure."""

import heapq
from collections.abc import Iterator
from dataclasses import dataclass
from datetime import UTC, datetime, time, timedelta
from itertools import groupby, takewhile
from typing import NamedTuple
from zoneinfo import ZoneInfo

from services.timing.hours import Quiet
from services.timing.patterns import DAY
from services.timing.recurrence import Recurrence, shifted
from services.timing.zones import UTC_ZONE, stored_zone

TICK = timedelta(microseconds=1)  # searches are for times after an instant; subtract this to include the instant
_CLOCK_CHANGE = timedelta(hours=3)  # the most by which a change of the clocks stretches a lead of whole days


class Alert(NamedTuple):
    """One message of a reminder, and the event that it is for. Without a lead, the two times are the same."""

    at: datetime
    event: datetime


@dataclass(frozen=True)
class PausePeriod:
    """A time in which a reminder is silent. With no `until`, it lasts until the reminder is resumed."""

    start: datetime
    until: datetime | None = None
    # If the pause swallows the last alert, send that alert when the pause ends. False for a subscribed event, which its
    # calendar still shows.
    catches_up: bool = True

    def covers(self, instant: datetime) -> bool:
        return self.start <= instant and not self.is_over(instant)

    def is_over(self, now: datetime) -> bool:
        return self.until is not None and self.until <= now


@dataclass(frozen=True)
class QuietHours:
    """The quiet hours of whoever set a reminder, as copied onto that reminder."""

    hours: Quiet
    zone: str
    spared: datetime | None = None  # a first time that the person named, which rings even in quiet hours

    def outside(self, series: Recurrence, after: datetime) -> Iterator[datetime]:
        """The series' occurrences outside quiet hours. Each night is jumped over, since it may hold hundreds."""
        events = series.occurrences(after)
        while event := next(events, None):
            if event == self.spared or (ends := self.wait_out(event)) == event:
                yield event
            else:
                events = series.occurrences(max(ends - TICK, event))

    def put_off(self, series: Recurrence, after: datetime) -> Iterator[datetime]:
        """The series' occurrences, with all those of one night replaced by one at the end of the quiet hours."""
        skipped = set(map(whole_second, series.skipped))
        event = series.after(after - self.hours.length - _CLOCK_CHANGE)
        while event:
            due = event if event == self.spared else self.wait_out(event)
            if due > after and whole_second(due) not in skipped:
                yield due
            event = series.after(due)

    def wait_out(self, instant: datetime) -> datetime:
        return self.hours.wait_out(instant, stored_zone(self.zone) or UTC_ZONE)


@dataclass(frozen=True)
class Timeline:
    """The one place that says when a reminder is sent. The scanner, the agenda and /export all ask it."""

    first: datetime  # the event, if there is no series
    series: Recurrence | None  # the repeat of the events themselves, not of their warnings
    leads: tuple[int, ...]  # minutes before each event
    zone: ZoneInfo
    pause: PausePeriod | None
    quiet: QuietHours | None = None  # the series' events within these hours are left out
    after_done: bool = False  # events in quiet hours are put off instead, since the thing stays due
    is_remote: bool = False  # someone else pauses it, maybe from another zone, so a pause may end in the night

    def events(self, after: datetime) -> Iterator[datetime]:
        if self.series is None:
            return iter([self.first] if self.first > after else [])
        if self.quiet is None:
            return self.series.occurrences(after)
        return (self.quiet.put_off if self.after_done else self.quiet.outside)(self.series, after)

    def alerts(self, after: datetime) -> Iterator[Alert]:
        if (pause := self.pause) is None:
            yield from self._unpaused(after)
            return
        yield from takewhile(lambda alert: alert.at < pause.start, self._unpaused(after))
        if pause.until is None:
            return
        later = self._unpaused(max(after, pause.until - TICK))
        if resumed := next(later, None):
            yield resumed
            yield from later
        elif pause.catches_up and (alert := self._catch_up(pause.start, pause.until)) and alert.at > after:
            yield alert

    def _catch_up(self, start: datetime, until: datetime) -> Alert | None:
        """The alert that stands in for what a pause held back, if no other alert follows the pause.

        A pause "until Monday" ends at midnight, so the alert then comes at its usual time of day.
        """
        held = next(self._unpaused(start - TICK), None)
        if held is None or next(self._unpaused(until - TICK), None):
            return None
        end = until.astimezone(self.zone)
        if end.time() == time() or (self.is_remote and until - start >= DAY):
            usual = datetime.combine(end.date(), held.at.astimezone(self.zone).time(), self.zone)
            end = usual if usual >= end else usual + DAY
        return Alert(end.astimezone(UTC), held.event)

    def next_alert(self, after: datetime) -> Alert | None:
        return next(self.alerts(after), None)

    def next_run(self, after: datetime) -> datetime | None:
        """When the job must wake: for its next alert, or to end unsent inside a pause that doesn't catch up."""
        alert = self.next_alert(after)
        if alert is None and self.pause and not self.pause.catches_up:
            alert = next(self._unpaused(after), None)
        return alert.at if alert else None

    @property
    def waits_for_resume(self) -> bool:
        """Whether an open-ended pause holds something back."""
        pause = self.pause
        return bool(pause and not pause.until and pause.catches_up and next(self._unpaused(pause.start - TICK), None))

    def events_between(self, start: datetime, end: datetime) -> tuple[datetime, datetime]:
        """The earliest and latest event that an alert in that time can be for. A catch-up after a pause is ignored."""
        earliest, latest = (timedelta(minutes=lead) for lead in (min(self.leads), max(self.leads)))
        return start + earliest - _CLOCK_CHANGE, end + latest + _CLOCK_CHANGE

    def warnings_of(self, event: datetime) -> list[tuple[int, datetime]]:
        """Each lead with its time, earliest first."""
        return [(lead, self._before(event, lead)) for lead in sorted(self.leads, reverse=True)]

    def _before(self, event: datetime, lead: int) -> datetime:
        return shifted(event, -timedelta(minutes=lead), self.zone)

    def _unpaused(self, after: datetime) -> Iterator[Alert]:
        """The alerts as if there were no pause. Where two events' alerts coincide, only the nearer event's is sent."""
        if len(self.leads) == 1:
            return self._with_lead(self.leads[0], after.astimezone(UTC))
        merged = heapq.merge(*(self._with_lead(lead, after.astimezone(UTC)) for lead in self.leads))
        return (next(together) for _, together in groupby(merged, key=lambda alert: alert.at))

    def _with_lead(self, lead: int, after: datetime) -> Iterator[Alert]:
        ahead, counts_days = timedelta(minutes=lead), abs(lead) >= 24 * 60
        for event in self.events(after + ahead - _CLOCK_CHANGE if counts_days else after + ahead):
            if (at := self._before(event, lead) if counts_days else event - ahead) > after:
                yield Alert(at, event)


def whole_second(instant: datetime) -> datetime:
    """An occurrence is named to the second, since that is what a button carries."""
    return instant.astimezone(UTC).replace(microsecond=0)
