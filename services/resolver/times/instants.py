"""The instant that a phrase means, and the other one that it may mean."""

from collections.abc import Iterator
from contextvars import ContextVar
from dataclasses import dataclass, replace
from datetime import UTC, date, datetime, time, timedelta

from services.resolver.times.days import add_span, candidate_days, in_week_of, names_a_day
from services.resolver.times.when import Doubt, Duration, Half, Period, TimeOfDay, When
from services.timing.hours import Hours

# Until this hour, someone who is still up has not begun the new day.
_NIGHT_ENDS = 4
_JUST_MIDNIGHT = time(0, 5)
_LAST_HOURS = {Period.MORNING: 11, Period.AFTERNOON: 17, Period.EVENING: 22, Period.NIGHT: 23}

# The speaker's own morning and evening. They are set once for a turn, and all reading in that turn uses them.
OWN_HOURS = ContextVar("own_hours", default=Hours())  # noqa: B039


@dataclass(frozen=True)
class ChosenTime:
    at: datetime | None = None
    alternative: datetime | None = None
    doubt: Doubt | None = None


def is_later(moment: datetime, than: datetime) -> bool:
    # Within one zone Python compares wall clocks, which go backwards once a year.
    return moment.astimezone(UTC) > than.astimezone(UTC)


def is_elapsed(when: When) -> bool:
    """Whether the phrase counts from now, so that no wall clock matters."""
    counts = when.delay or when.is_within_a_day
    return bool(counts) and not when.has_time and not when.has_date


def after(moment: datetime, span: Duration) -> datetime:
    if span != Duration(seconds=span.seconds):
        moment = datetime.combine(add_span(moment.date(), span), moment.time().replace(fold=0), moment.tzinfo)
    return (moment.astimezone(UTC) + timedelta(seconds=span.seconds)).astimezone(moment.tzinfo)


def find_instant(when: When, now: datetime, half: Half | None = None) -> ChosenTime:
    """`now` is in the zone that the phrase is meant in."""
    adrift = when == when.only("shift", "zone") or when.only_shifts
    if when.vague or adrift or (when.nth and not when.weekdays) or not names_a_day(when):
        return ChosenTime(doubt="unclear")
    if is_elapsed(when):
        span = when.delay or Duration.of(when.interval or 1, when.every or "hour")
        span += when.shift or Duration()
        at = after(now, replace(span, days=0, seconds=span.days * 86_400 + span.seconds))
        return ChosenTime(at) if is_later(at, now) else ChosenTime(doubt="past")
    if _day_contradicts(when, now.date()):
        return ChosenTime(doubt="unclear")
    readings = list(_readings(when, now, half)) or _later_in_the_period(when, now)
    if not readings:
        return ChosenTime(doubt=_why_none(when, now))
    other = next((reading for reading in readings if reading != readings[0]), None)
    return ChosenTime(readings[0], other)


def _day_contradicts(when: When, today: date) -> bool:
    """Whether two words for the day disagree: "tomorrow, Friday" on a Monday, "tomorrow, 15 May" in April."""
    if when.days_ahead is None or when.every or when.delay or when.shift:
        return False
    day = today + timedelta(when.days_ahead)
    is_other_date = when.day and when.month and not when.calendar and (when.month, when.day) != (day.month, day.day)
    return bool(is_other_date) or day.weekday() not in (when.weekdays or range(7))


def _later_in_the_period(when: When, now: datetime) -> list[datetime]:
    """ "Tonight", said after the hour that it usually stands for, is the next full hour that is not right upon us."""
    if when.clock or when.days_ahead != 0 or when.period not in _LAST_HOURS or when.shift:
        return []
    at = (now + timedelta(minutes=80)).replace(minute=0, second=0, microsecond=0)
    return [at] if at.date() == now.date() and at.hour <= _LAST_HOURS[when.period] else []


def _why_none(when: When, now: datetime) -> Doubt:
    day = next(candidate_days(when, now.date()), None)
    if day is None:
        return "unclear"
    over = when.period and now.hour >= when.period.value + 5
    return "missing" if day == now.date() and not when.clock and not over else "past"


def _readings(when: When, now: datetime, half: Half | None) -> Iterator[datetime]:
    """The instants that a phrase may mean, likeliest first."""
    times = times_of_day(when, half)
    found = [at for offset in times if (at := _first(when, offset, now))]
    if len(found) == 2:
        found = _rank_halves(when, found, now, half == "am")
    other_day = _other_day(when, now, found[0] if found else None)
    other = _first(other_day, times[0], now) if other_day else None
    # Said in the small hours, "tomorrow morning" is the one that follows this night's sleep.
    coming_morning = when.days_ahead == 1 and when.has_time and times[0] < timedelta(hours=12)
    if other and ((coming_morning and now.time() >= _JUST_MIDNIGHT) or (when.days_ahead == 0 and _is_night(when))):
        yield other
    yield from found[:1]
    if other and found:
        yield other
    yield from (at for at in found[1:] if at.hour > _NIGHT_ENDS)


def _rank_halves(when: When, found: list[datetime], now: datetime, wakes: bool) -> list[datetime]:
    """Orders the two readings of a bare hour, which come with the usual one for that hour first."""
    if when.has_date or when.delay or when.every:
        return found
    sooner, later = sorted(found)
    asleep = sooner.hour <= 5 and sooner.date() != now.date() and sooner - now > timedelta(hours=4)
    for_the_morning = wakes and sooner - now > timedelta(hours=4) and 4 <= later.hour < 12
    return [later, sooner] if (asleep and not wakes) or for_the_morning else [sooner, later]


def _is_night(when: When) -> bool:
    return when.period in (Period.EVENING, Period.NIGHT)


def _other_day(when: When, now: datetime, first: datetime | None) -> When | None:
    """The phrase as other people would mean it, if any do: 7/6 as 7 June, or "next Friday" as the coming one."""
    if when.every or when.shift or when.delay:
        return None
    if now.hour < _NIGHT_ENDS and when.days_ahead is not None:
        still_tonight = when.days_ahead == 0 and _is_night(when)
        return replace(when, days_ahead=when.days_ahead - 1) if when.days_ahead > 0 or still_tonight else None
    if when.swappable:
        return replace(when, day=when.month, month=when.day)
    if not when.weekdays or not first or when.nth:
        return None
    if when.day:
        return replace(when, weekdays=None) if first.weekday() in when.weekdays else replace(when, day=None, month=None)
    if when.which == "next":
        within_a_week = (first.date() - now.date()).days < 7
        return replace(when, which=None, weeks_ahead=2) if within_a_week else replace(when, which="coming")
    return replace(when, which="coming") if first.date() == now.date() and when.weeks_ahead is None else None


def _first(when: When, offset: timedelta, now: datetime) -> datetime | None:
    today = now.date()
    # At 00:30 the "night at one" that began yesterday is still to come.
    start = today - timedelta(1) if offset >= timedelta(1) and not when.has_date and not when.delay else today
    for day in candidate_days(when, start):
        if when.shift:
            day = add_span(day, when.shift)
            day = in_week_of(day, when.weekdays[0]) if when.weekdays and (when.day or when.feast) else day
        elif day == today and when.weekdays and when == when.only("weekdays"):
            continue
        wall = datetime.combine(day, time(), now.tzinfo) + offset
        at = after(wall, Duration(seconds=when.shift.seconds if when.shift else 0))
        if is_later(at, now):
            return at
    return None


def times_of_day(when: When, half: Half | None) -> list[timedelta]:
    """Time since the day's midnight: more than a day for the night's small hours, and two for a bare hour."""
    own = OWN_HOURS.get()
    chosen = {None: own.morning, Period.MORNING: own.morning, Period.EVENING: own.evening, Period.NIGHT: own.evening}
    if not when.clock and (at := chosen.get(when.period)):
        return [timedelta(hours=at.hour, minutes=at.minute)]
    clock = when.clock or TimeOfDay((when.period or Period.MORNING).value, exact=True)
    hours = _hours(clock, when.period, half)
    return [timedelta(hours=hour, minutes=clock.minute, seconds=clock.second) for hour in hours]


def _hours(clock: TimeOfDay, period: Period | None, half: Half | None) -> list[int]:
    hour = clock.hour
    if period is Period.EVENING and hour == 4 and not clock.exact:
        return [16]
    if period in (Period.EVENING, Period.NIGHT):
        if hour % 12 < 5 and (hour < 12 or (hour == 12 and not clock.exact)):
            return [24 + hour % 12]
        return [hour + 12 if hour < 12 else hour] if not clock.exact or hour > 5 else [24 + hour]
    if period in (Period.AFTERNOON, Period.DUSK):
        return [hour + 12 if hour < 12 else hour]
    if period is Period.NOON:
        return [hour + 12 if hour < 6 else hour]
    if period is Period.SMALL_HOURS:
        return [0 if hour == 12 else hour]
    if period or clock.exact:
        return [hour]
    if hour == 12:
        return [12, 24]
    is_pm = (hour <= 6 and not (half == "am" and hour >= 4)) or (half == "pm" and hour <= 11)
    return [hour + 12, hour] if is_pm else [hour, hour + 12]
