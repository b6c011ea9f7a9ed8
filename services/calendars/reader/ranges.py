"""A change to "this and all following" occurrences (RANGE=THISANDFUTURE) cuts a series into parts."""

from dataclasses import replace
from datetime import datetime, timedelta

from services.base.errors import Refusal
from services.calendars.entries import FURTHEST_LEAD
from services.timing.recurrence import Recurrence, offset_between, shifted

_SECOND = timedelta(seconds=1)


def part_before(series: Recurrence, end: datetime) -> Recurrence:
    """Its occurrences before the one that is due at `end`."""
    if not _by_rule_alone(series).after(end - _SECOND):  # it is over by then anyway
        return series
    until = (shifted(end, series.lead, series.zone) - _SECOND).astimezone(series.zone).replace(tzinfo=None)
    return replace(series, rule=str(replace(series.pattern.written, count=None, until=until)))


def part_from(series: Recurrence, first: datetime, moved_to: datetime) -> Recurrence:
    """Its occurrences from the one that is due at `first`, each moved as far as that one was."""
    zone = series.zone
    if not _by_rule_alone(series).includes(first):
        raise Refusal("ics-cancelled")  # the series has dropped that occurrence since
    if abs(shift := offset_between(first, moved_to, zone)) > FURTHEST_LEAD:
        raise Refusal("ics-rule-unsupported")
    start = shifted(first, series.lead, zone)
    rest = replace(_by_rule_alone(series), lead=timedelta()).restarted(start, start)
    moved = replace(rest, lead=series.lead - shift)
    return moved.without(*(moved.due_for(shifted(at, series.lead, zone)) for at in series.skipped))


def _by_rule_alone(series: Recurrence) -> Recurrence:
    return replace(series, skipped=())
