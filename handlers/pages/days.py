"""What is coming on each day, with repeats unfolded."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field
from datetime import UTC, date, datetime, time, timedelta
from itertools import pairwise, takewhile
from zoneinfo import ZoneInfo

from services.reminders.model.reminder import Reminder
from services.reminders.model.timeline import TICK

_TIMES_SHOWN = 6  # the most times listed for one reminder in one day


@dataclass(frozen=True)
class Row:
    """One reminder on one day."""

    reminder: Reminder
    times: list[datetime]  # one more than are shown, if there are more
    is_routine: bool

    @property
    def content(self) -> str:
        return self.reminder.content_at(self.times[0])

    @property
    def occurrence(self) -> datetime:
        return self.reminder.occurrence if self.reminder.follows_up else self.times[0]


@dataclass
class Day:
    date: date
    rows: list[Row] = field(default_factory=list)
    has_more: bool = False


def events(reminder: Reminder, after: datetime) -> Iterator[datetime]:
    """The times of the reminder's events, as opposed to the warnings ahead of them."""
    if not reminder.details.leads:
        return (alert.at for alert in reminder.alerts(after))
    pause = reminder.details.pause
    if pause and not pause.until:
        return takewhile(lambda each: each < pause.start, reminder.timeline.events(after))
    return (each for each in reminder.timeline.events(after) if not (pause and pause.covers(each)))


def days_a_week(reminder: Reminder) -> int:
    """On roughly how many days a week the reminder comes. 0 for a single, monthly or yearly reminder."""
    if not (reminder.recurrence and reminder.recurrence.rule):
        return 0
    rule = reminder.recurrence.pattern.rule
    if rule.frequency in ("MONTHLY", "YEARLY"):
        return 0
    usual = len(rule.weekdays) or (1 if rule.frequency == "WEEKLY" else 7)
    return usual if rule.is_within_a_day else usual // rule.interval


def unfold(
    pending: Sequence[Reminder], first: date, count: int, zone: ZoneInfo, now: datetime, most: int | None = None
) -> list[Day]:
    """The rows of `count` days from `first`. A day with more than `most` rows leaves out its most frequent routines."""
    edges = [datetime.combine(first + timedelta(n), time(), zone).astimezone(UTC) for n in range(count + 1)]
    days = [Day(first + timedelta(n)) for n in range(count)]
    unfilled = [(day, start, end) for day, (start, end) in zip(days, pairwise(edges), strict=True) if end > now]
    for reminder in sorted(pending, key=days_a_week):
        if reminder.details.role == "nag" or (reminder.fire_at >= edges[-1] and not reminder.details.leads):
            continue
        coming, at, is_routine = iter(list[datetime]()), edges[0] - TICK, bool(days_a_week(reminder))
        for day, start, end in unfilled:
            if at < start:  # jump to this day's start, since the day before may hold hundreds more
                coming = events(reminder, (max(start, now) if reminder.details.leads else start) - TICK)
                at = next(coming, edges[-1])
            if at < end and len(day.rows) == most:
                day.has_more = True
            elif at < end:
                day.rows.append(row := Row(reminder, [], is_routine))
                while at < end and len(row.times) <= _TIMES_SHOWN:
                    row.times.append(at)
                    at = next(coming, edges[-1])
        unfilled = [each for each in unfilled if not each[0].has_more]
    for day in days:
        day.rows.sort(key=lambda row: row.times[0])
    return days
