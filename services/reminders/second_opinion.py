"""Holding what a model stored against what the resolver reads in the same sentence."""

from dataclasses import dataclass
from datetime import date, datetime, timedelta
from itertools import groupby, islice

from services.base.errors import Refusal
from services.reminders.model.reminder import Reminder
from services.resolver.reading import Reading
from services.timing.recurrence import Calendar, Recurrence

SAME_TIME = timedelta(minutes=1)
_COMPARED = 12  # days; two rules may be spelled differently and mean the same


@dataclass(frozen=True)
class Offer:
    """The whole schedule that one tap would set instead. With no `rrule` or `calendar`, it is a single reminder."""

    fire_at: datetime
    rrule: str | None = None
    calendar: Calendar | None = None
    same_rule: bool = True  # only the time differs


def other_reading(reminder: Reminder, reading: Reading, now: datetime) -> Offer | None:
    """What the model stored stands, but a time or a repeat that the resolver is sure of is offered beside it."""
    if not reading.fire_at or reading.fire_at <= now:
        return None
    # A model may store "an hour before 4pm" as a warning of the event, or as a plain reminder at 3.
    read_at = reading.event_at if reading.event_at and reminder.details.leads else reading.fire_at
    if _repeats_otherwise(reminder, reading):
        # Where only the day was named, the model's choice of hour is as good as ours.
        fire_at = read_at if reading.sure or reading.rrule else reminder.event_at
        return Offer(fire_at, reading.rrule, reading.calendar, same_rule=False)
    if _is_due_at(reminder, reading.fire_at) or _is_due_at(reminder, reading.event_at):
        return Offer(reading.alternative) if reading.alternative else None
    return Offer(read_at) if reading.sure or _is_due_at(reminder, reading.alternative) else None


def _is_due_at(reminder: Reminder, instant: datetime | None) -> bool:
    return instant is not None and any(abs(instant - own) < SAME_TIME for own in (reminder.fire_at, reminder.event_at))


def _repeats_otherwise(reminder: Reminder, reading: Reading) -> bool:
    """A repeat that is invented, missing or different. Words that the resolver left unused may be the reason."""
    stored, repeats = reminder.recurrence, bool(reading.rrule or reading.calendar)
    if reading.unused or not (reading.is_request or reading.is_terse):
        return False
    if not (stored and repeats):
        # "This Tuesday and Thursday" is as well met by two single reminders.
        return bool(stored) != repeats and not (reading.rrule or "").startswith("RDATE")
    try:
        # From the stored start, so that a mere difference in the time of day doesn't count.
        read = Recurrence.build(reading.rrule, stored.first, stored.zone, reading.calendar, stored.skipped)
    except Refusal:
        return False
    return reading.sure and _days(read) != _days(stored)


def _days(series: Recurrence) -> list[date]:
    """Not the times, since "at 8 and at 20" is as well met by two series."""
    days = (day for day, _ in groupby(each.astimezone(series.zone).date() for each in series.occurrences()))
    return list(islice(days, _COMPARED))
