"""From what a sentence says about time to what is stored: a first instant, a rule, and warnings ahead."""

from dataclasses import dataclass, replace
from datetime import UTC, datetime, time, timedelta

from services.resolver.times.choice import Found
from services.resolver.times.days import add_span
from services.resolver.times.instants import after, find_instant, is_later, times_of_day
from services.resolver.times.lists import each_of
from services.resolver.times.repeats import find_series
from services.resolver.times.when import DATE_FIELDS, TIME_FIELDS, Doubt, Duration, Half, TimeOfDay, When
from services.timing.rules import Calendar

_MINUTE = timedelta(minutes=1)
_LONGEST_INFERRED_LEAD = timedelta(days=31)


@dataclass(frozen=True)
class Schedule:
    """When a reminder is due, or why that can't be told."""

    fire_at: datetime | None = None
    alternative: datetime | None = None
    doubt: Doubt | None = None
    rrule: str | None = None
    calendar: Calendar | None = None
    event_at: datetime | None = None
    leads: tuple[int, ...] = ()
    passed: tuple[int, ...] = ()  # which of the warnings that were asked for are over already


def find_schedule(found: Found, now: datetime, half: Half | None, *, has_task: bool = False) -> Schedule:
    """In now's zone. `has_task` says that the ask is for more than the event that was named before it."""
    when, leads = found.when, found.leads
    if when.every and when.only("shift").is_lead:
        when, leads = when.without("shift"), (*leads, when.only("shift"))
    try:
        there = now.astimezone(when.zone) if when.zone else now
        if leads:
            schedule = _with_leads(when, leads, there, half)
        elif found.event:
            schedule = _before_event(when, found.event, there, half, has_task)
        elif found.is_deadline:
            schedule = _on_the_eve(_plain(when, there, half), there)
        else:
            schedule = _plain(when, there, half)
        fire_at, alternative, event_at = (
            at and at.astimezone(now.tzinfo) for at in (schedule.fire_at, schedule.alternative, schedule.event_at)
        )
    except (OverflowError, ValueError):
        # The calendar ends with the year 9999, and China's holidays with the last year announced.
        return Schedule(doubt="unclear")
    return replace(schedule, fire_at=fire_at, alternative=alternative, event_at=event_at)


def _plain(when: When, now: datetime, half: Half | None) -> Schedule:
    whens = each_of(_at_this_time(when, now) if when.same_time else when)
    if whens[0].every:
        chosen, rrule, calendar = find_series(whens, now, half)
        return Schedule(chosen.at, chosen.alternative, chosen.doubt, rrule, calendar)
    instants = [find_instant(each, now, half) for each in whens]
    if doubt := next((each.doubt for each in instants if each.doubt), None):
        return Schedule(doubt=doubt)
    first, *rest = sorted({each.at for each in instants if each.at})
    if not rest:
        return Schedule(first, instants[0].alternative)
    return Schedule(first, rrule="RDATE=" + ",".join(f"{at:%Y%m%dT%H%M}" for at in (first, *rest)))


def _on_the_eve(deadline: Schedule, now: datetime) -> Schedule:
    """Sets a "before the 17th" for the 16th, with the 17th a tap away. If that time has passed, the bot asks."""
    if not deadline.fire_at or deadline.rrule:
        return deadline
    eve = after(deadline.fire_at, Duration(days=-1))
    return Schedule(eve, deadline.fire_at) if is_later(eve, now) else Schedule(doubt="missing")


def _at_this_time(when: When, now: datetime) -> When:
    """What the phrase leaves open is as it is now: "this time next week" has today's weekday too."""
    present = When(
        clock=None if when.has_time else TimeOfDay(now.hour, now.minute, exact=True),
        weekdays=(now.weekday(),) if when.weeks_ahead else None,
        day=now.day if when.months_ahead or when.years_ahead else None,
        month=now.month if when.years_ahead else None,
    )
    return present.overlaid(when)


def _with_leads(when: When, leads: tuple[When, ...], now: datetime, half: Half | None) -> Schedule:
    if when.is_lead:
        return Schedule(doubt="unclear")
    if not (when.clock or when.is_within_a_day or (when.delay and when.delay.seconds)):
        if any(lead.shift and lead.shift.seconds for lead in leads):
            return Schedule(doubt="missing")  # ten minutes before a day, or an evening, is no time
        when = when if when.period else when.overlaid(leads[-1].only(*TIME_FIELDS))
    event = _plain(when, now, half)
    if not event.fire_at:
        return event
    alerts = [_alert(event.fire_at, lead) for lead in leads]
    if any(is_later(alert, event.fire_at) for alert in alerts):
        return Schedule(doubt="unclear")
    if when.every and not is_later(max(alerts), now):
        # Every warning of the coming one is over, so the series begins with one that can still be warned of.
        event = _plain(when, now + (event.fire_at - max(alerts)), half)
        if not event.fire_at:
            return event
        alerts = [_alert(event.fire_at, lead) for lead in leads]
    return _warned(event, alerts, now)


def _alert(event_at: datetime, lead: When) -> datetime:
    shift = lead.shift or Duration()
    if not lead.has_time:
        return after(event_at, shift)
    return datetime.combine(add_span(event_at.date(), shift), time(), event_at.tzinfo) + times_of_day(lead, None)[0]


def minutes_ahead(event_at: datetime, lead: When) -> int:
    """How many minutes before the event a warning comes. Negative if its own hour puts it after the event."""
    return _minutes_between(_alert(event_at, lead), event_at)


def _warned(event: Schedule, alerts: list[datetime], now: datetime) -> Schedule:
    coming = [alert for alert in alerts if is_later(alert, now)]
    if not coming or not event.fire_at:
        return Schedule(doubt="past")
    kept = alerts if event.rrule else coming
    leads = tuple(sorted({_minutes_between(alert, event.fire_at) for alert in kept}, reverse=True))
    passed = tuple(index for index, alert in enumerate(alerts) if alert not in kept)
    if leads == (0,):
        return replace(event, passed=passed)
    return replace(event, fire_at=min(coming), alternative=None, event_at=event.fire_at, leads=leads, passed=passed)


def _minutes_between(alert: datetime, event_at: datetime) -> int:
    """The minutes from an alert to its event, as leads are stored: whole days by the calendar, the rest elapsed."""
    days = (event_at.replace(tzinfo=None) - alert.replace(tzinfo=None)).days
    rest = after(event_at, Duration(days=-days)).astimezone(UTC) - alert.astimezone(UTC)
    return round((timedelta(days) + rest) / _MINUTE)


def _before_event(when: When, event: When, now: datetime, half: Half | None, has_task: bool) -> Schedule:
    """ "The meeting is on Friday at 4, remind me at 3" is for Friday, and keeps the meeting's time."""
    plain = _plain(when, now, half)
    if when.every or when.delay:
        return plain
    if not (event.has_date or event.every):
        event = when.only(*DATE_FIELDS).overlaid(event)
    happens = _plain(event, now, half)
    if not (event_at := happens.fire_at):
        return plain
    alerts = [at for each in each_of(when) if (at := _ahead_of(event_at, each, now, half))]
    is_ahead = alerts and all(timedelta() <= event_at - at <= _LONGEST_INFERRED_LEAD for at in alerts)
    if is_ahead and event.clock and (event.every or alerts[1:] or not has_task):
        return _warned(happens, alerts, now)
    return Schedule(alerts[0]) if len(alerts) == 1 and alerts[0] != plain.fire_at else plain


def _ahead_of(event_at: datetime, when: When, now: datetime, half: Half | None) -> datetime | None:
    """When to remind of an event: on its day if possible. For a flight at 9 tomorrow, "at 10" is tonight."""
    midnight = datetime.combine(event_at.date(), time(), now.tzinfo)
    that_day = [at for offset in times_of_day(when, half) if now < (at := midnight + offset) <= event_at]
    return max(that_day) if that_day and not when.has_date else find_instant(when, now, half).at
