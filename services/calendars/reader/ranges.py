"""A change to "this and all following" occurrences (RANGE=THISANDFUTURE) cuts a series into parts."""

from dataclasses import replace
from datetime import datetime, timedelta

from services.base.errors import Refusal
from services.calendars.entries import FURTHEST_LEAD
from services.timing.patterns import DAY
from services.timing.recurrence import Recurrence, shifted
from services.timing.rules import end_of_day


def can_be_cut(series: Recurrence) -> bool:
    """Whether the functions below can handle a series: a rule with one time a day at most, and no extra dates."""
    return bool(series.rule) and series.pattern.rule.is_once_a_day and not series.added


def part_before(series: Recurrence, end: datetime) -> Recurrence:
    """The part of a series before the occurrence that is due at `end`."""
    if not replace(series, skipped=()).after(end - timedelta(seconds=1)):  # the series is over by then anyway
        return series
    until = end_of_day(_rule_time(series, end).date() - DAY)
    return replace(series, rule=str(replace(series.pattern.written, count=None, until=until)))


def part_from(series: Recurrence, first: datetime, moved_to: datetime) -> Recurrence:
    """The part of a series from the occurrence that is due at `first`, with each one moved as far as that one was."""
    if not replace(series, skipped=()).includes(first):
        raise Refusal("ics-cancelled")  # the series has dropped that occurrence since
    old, new = _rule_time(series, first), _rule_time(series, moved_to)
    if abs(days := new.date() - old.date()) > FURTHEST_LEAD:
        raise Refusal("ics-rule-unsupported")

    def at_new_time(due: datetime) -> datetime:
        return datetime.combine(_rule_time(series, due).date(), new.time(), series.zone)

    # No RRULE says "the day after each second Wednesday", so the rule keeps its days and the lead moves them.
    rest = replace(series, skipped=(), lead=timedelta()).restarted(at_new_time(first), old)
    moved = replace(rest, lead=series.lead - days)
    return moved.without(*(moved.due_for(at_new_time(at)) for at in series.skipped))


def _rule_time(series: Recurrence, due: datetime) -> datetime:
    """The rule's own time for an occurrence, on the clocks of its zone."""
    return shifted(due, series.lead, series.zone).astimezone(series.zone)
