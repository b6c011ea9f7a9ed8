"""A repeating phrase as an RFC 5545 rule."""

from dataclasses import replace
from datetime import UTC, date, datetime, time, timedelta
from zoneinfo import ZoneInfo

from services.base.errors import Refusal
from services.resolver.times.course_rules import changes_pace, course_of, own_times, paces_of
from services.resolver.times.days import in_week_of, names_a_day, stretch
from services.resolver.times.instants import ChosenTime, after, find_instant, is_later, times_of_day
from services.resolver.times.when import (
    DATE_FIELDS,
    TIME_FIELDS,
    WORKING_WEEK,
    Duration,
    Half,
    TimeOfDay,
    When,
)
from services.timing.chinese_calendar import solar_to_lunar
from services.timing.recurrence import Recurrence
from services.timing.rules import WEEKDAY_CODES, Calendar

_FREQUENCIES = {"minute": "MINUTELY", "hour": "HOURLY", "day": "DAILY", "week": "WEEKLY", "month": "MONTHLY"}
_LUNAR_FEAST_DAYS = {(1, 1), (1, 15), (2, 2), (5, 5), (7, 7), (7, 15), (8, 15), (9, 9), (12, 8), (12, 23), (12, 24)}


Series = tuple[ChosenTime, str | None, Calendar | None]
_UNCLEAR: Series = ChosenTime(doubt="unclear"), None, None
_NO_COURSE: Series = ChosenTime(doubt="course"), None, None


def find_series(whens: list[When], now: datetime, half: Half | None) -> Series:
    """The first occurrence, the rule and its calendar, for one repeating phrase or a list of them."""
    if whens[0].first:
        return _from_first_time(whens, now, half)
    whens = [_settled(when) for when in whens]
    when = whens[0]
    if not fit_one_rule(whens):
        return _UNCLEAR
    named = sorted({times_of_day(each, half)[0] for each in whens})
    times = sorted({*named, *(at for pace in paces_of(when) for at in own_times(pace, half))})
    counts = [each.times_a_day or 0 for each in (when, *paces_of(when))]
    if max(counts) > len(times) or (when.times_a_day and len(named) not in (when.times_a_day, max(counts))):
        return ChosenTime(doubt="times"), None, None
    course = course_of(when, named, times, half)
    if when.steps is not None and not course:
        return _NO_COURSE
    if changes_pace(when):
        when = replace(when, every="day", interval=None)
    since = _since(when, now)
    if when.is_within_a_day:
        first, parts = _within_a_day(when, since, now, half)
    else:
        firsts = [find_instant(each, since, half) for each in whens]
        first = min(firsts, key=lambda each: each.at.timestamp() if each.at else 0)
        if course and course.rounds == 1 and not when.starts:
            first = firsts[[times_of_day(each, half)[0] for each in whens].index(named[0])]  # so that day 1 is whole
        first = replace(first, alternative=None) if whens[1:] else first
        parts = ["BYTIME=" + ",".join(map(_clock, times))] if times[1:] else []
    if not first.at:
        return first, None, None
    if when.weekdays:
        when = replace(when, weekdays=tuple(sorted({day for each in whens for day in each.weekdays or ()})))
    pattern = _pattern(when, first.at, [each.day for each in whens if each.day])
    end = _end(when, first.at, now, len(times))
    if pattern is None or end is None:
        return _UNCLEAR
    if course and when.starts and (days := stretch(when.starts, now.date())) and days[0] < now.date():
        course = replace(course, first_day=days[0])
    elif course and when.weekdays == WORKING_WEEK and course.rounds != 1 and course.length % 7 == 0:
        course = replace(course, first_day=in_week_of(first.at.date(), 0))  # "week on, week off" counts from Monday
    narrowing = [f"BYMONTH={','.join(map(str, when.months))}"] if when.months else []
    narrowing += [f"SEASON={when.season}"] * bool(when.season) + [str(course)] * bool(course)
    rule = ";".join(pattern[0] + parts + end + narrowing)
    return _checked(first, rule, pattern[1]) if narrowing else (first, rule, pattern[1])


def _checked(first: ChosenTime, rule: str, calendar: Calendar | None) -> Series:
    """Builds the series to find its real first time, which a season or a break may put off."""
    if not (first.at and isinstance(zone := first.at.tzinfo, ZoneInfo)):
        return _NO_COURSE
    try:
        series = Recurrence.build(rule, first.at, zone, calendar)
    except Refusal:
        return _NO_COURSE
    begins = series.first.astimezone(zone)
    return first if begins == first.at else ChosenTime(begins), series.rule, calendar


def _from_first_time(whens: list[When], now: datetime, half: Half | None) -> Series:
    """Finds a series that goes on from a named first time. Refuses a repeat that would leave that time out."""
    chosen = find_instant((whens[0].first or When()).overlaid(whens[0].only(*TIME_FIELDS, "vague")), now, half)
    if not (at := chosen.at):
        return chosen, None, None
    day, clock = When(year=at.year, month=at.month, day=at.day), TimeOfDay(at.hour, at.minute, at.second, exact=True)
    opening = replace(whens[0], clock=clock, period=None)
    series = find_series([replace(each, first=None, starts=day) for each in (opening, *whens[1:])], now, half)
    begins = series[0].at
    return _NO_COURSE if begins and begins != at.replace(microsecond=0) else series


def fit_one_rule(whens: list[When]) -> bool:
    """Whether one RRULE can say all of these. It can't say "Mondays at 9 and Fridays at 5"."""
    days = {when.only(*DATE_FIELDS, "every", "interval") for when in whens}
    if len(days) == 1:
        return len(whens) == 1 or not whens[0].is_within_a_day
    alike = len({day.without("weekdays", "day") for day in days}) == 1 and whens[0].every in ("week", "month")
    pairs = {(when.only(*DATE_FIELDS), when.only(*TIME_FIELDS)) for when in whens}
    return alike and len(pairs) == len(days) * len({times for _, times in pairs})


def _settled(when: When) -> When:
    """Rewrites a phrase into one form where there are several ways to say the same thing."""
    if when.skipping:
        days = tuple(day for day in when.weekdays or range(7) if day not in when.skipping)
        every = "week" if when.every == "day" and not when.interval else when.every
        fits = days and (every == "week" or when.is_within_a_day)
        when = replace(when, weekdays=days, every=every, calendar=None, vague=when.vague or not fits or None)
    if when.on_some_days and len(when.weekdays or ()) < 2:
        when = replace(when, vague=True)
    if when.nth and when.every == "week":
        when = replace(when, every="month")
    if when.feast and when.through and when.through.feast and when.every != "year":  # 国庆期间每天
        return replace(when.without("feast", "through"), starts=when.only("feast"), until=when.through)
    # "Every day next week" and "every hour tomorrow" are over when that is.
    names = ["weeks_ahead", "months_ahead", *["month"] * (when.every != "year" and not when.day)]
    names += ["days_ahead", "day", "month", "year"] * when.is_within_a_day
    if (during := when.only(*names)).said() and (when.every in ("day", "week") or when.is_within_a_day):
        if (
            when.every == "week"
            and not names_a_day(during)
            and during.weeks_ahead is not None
            and len(when.weekdays or ()) < 2
        ):
            return replace(when.without(*names), starts=during)
        return When(starts=during, until=during).overlaid(when.without(*names))
    return when


def _since(when: When, now: datetime) -> datetime:
    """The instant after which the series begins."""
    days = when.starts and stretch(when.starts, now.date())
    if not days or days[0] <= now.date():
        return now
    return datetime.combine(days[0], time(), now.tzinfo) - timedelta(seconds=1)


def _clock(offset: timedelta) -> str:
    return f"{offset.seconds // 3600:02}:{offset.seconds // 60 % 60:02}"


def _within_a_day(when: When, since: datetime, now: datetime, half: Half | None) -> tuple[ChosenTime, list[str]]:
    step = Duration.of(when.interval or 1, when.every or "hour")
    if when.vague or (when.period and not when.clock):
        return ChosenTime(doubt="unclear"), []
    if not when.through:
        if when.has_time or since != now or (when.weekdays and now.weekday() not in when.weekdays):
            return find_instant(
                when if when.has_time else replace(when, clock=TimeOfDay(9, exact=True)), since, half
            ), []
        if when.past_the_hour is None:
            return find_instant(when.only("every", "interval", "delay"), now), []
        at = now.replace(minute=when.past_the_hour, second=0, microsecond=0)
        return ChosenTime(at if is_later(at, now) else after(at, Duration(seconds=min(step.seconds, 3600)))), []
    opens = times_of_day(when, "am")[0]
    closes = min((at for at in times_of_day(when.through, None) if at > opens), default=None)
    if closes is None and when.period and when.through.clock and not when.through.clock.exact:
        closes = times_of_day(replace(when.through, period=when.period), None)[0]
    if closes is None or not opens < closes <= timedelta(1):
        return ChosenTime(doubt="unclear"), []
    closes = min(closes, timedelta(hours=23, minutes=59))
    days = when.only("weekdays", "calendar")
    steps = range(opens.seconds, closes.seconds + 1, step.seconds)
    # Today's next step, or else the opening of the next day that counts.
    passed = (since - since.replace(hour=0, minute=0, second=0, microsecond=0)).seconds
    firsts = [
        find_instant(replace(days, every="day", clock=TimeOfDay(at // 3600, at // 60 % 60, exact=True)), since).at
        for at in (steps[0], next((at for at in steps if at > passed), steps[0]))
    ]
    return ChosenTime(min(filter(None, firsts))), [f"BETWEEN={_clock(opens)}-{_clock(closes)}"]


def _pattern(when: When, first: datetime, month_days: list[int]) -> tuple[list[str], Calendar | None] | None:
    """The parts of the rule that say on which days. None when no rule says what the phrase does."""
    every = "week" if when.every == "day" and when.weekdays else when.every or ""
    calendar = when.calendar
    parts = [f"FREQ={_FREQUENCIES.get(every, 'YEARLY')}"]
    if when.interval and when.interval > 1:
        parts.append(f"INTERVAL={when.interval}")
    # "Friday night at one" and "the day before the 1st" fall on another day than the one named.
    moved = when.weekdays and not calendar and first.weekday() not in when.weekdays
    if every == "second" or (when.shift and not when.shift.seconds) or (moved and (when.nth or every != "week")):
        return None
    if when.nth and every not in ("month", "year"):
        return None
    if when.feast:
        following = when.feast(first.date() + timedelta(1))
        if (following.month, following.day) != (first.month, first.day):
            if not _is_lunar_feast(first.date()):
                return None
            calendar = "lunar"
    elif when.nth and when.weekdays == WORKING_WEEK and every == "month":
        parts += [f"BYDAY={','.join(WEEKDAY_CODES[:5])}", f"BYSETPOS={when.nth}"]
    elif when.weekdays:
        if when.nth and every == "year":
            parts.append(f"BYMONTH={first.month}")
        elif every in ("month", "year") and not when.nth:
            return None
        step = 0 if not moved else -1 if when.shift else 1
        parts.append("BYDAY=" + ",".join(f"{when.nth or ''}{WEEKDAY_CODES[(day + step) % 7]}" for day in when.weekdays))
    else:
        parts += _by_month_day(when, first, month_days)
    if calendar == "lunar" and (when.day in (30, -1) or (when.feast and solar_to_lunar(first.date())[1:] >= (12, 29))):
        # The first of these may fall in a month of 29 days, which must not fix the day for the others.
        parts += [f"BYMONTH={abs(solar_to_lunar(first.date())[1])}"] * (every == "year") + ["BYMONTHDAY=-1"]
    return parts, calendar


def _is_lunar_feast(day: date) -> bool:
    is_new_years_eve = solar_to_lunar(day + timedelta(1))[1:] == (1, 1)
    return is_new_years_eve or solar_to_lunar(day)[1:] in _LUNAR_FEAST_DAYS


def _by_month_day(when: When, first: datetime, days: list[int]) -> list[str]:
    is_monthly = when.day and when.every == "month"
    if when.calendar:
        return ["BYMONTHDAY=" + ",".join(map(str, dict.fromkeys(days)))] if is_monthly and len(set(days)) > 1 else []
    if when.day and when.day < 28 and first.day == when.day + 1:
        days = [day + 1 for day in days]
    if is_monthly:
        return ["BYMONTHDAY=" + ",".join(str(-1 if day == 31 else day) for day in dict.fromkeys(days))]
    return ["BYMONTH=2", "BYMONTHDAY=29"] if (when.month, when.day) == (2, 29) else []


def _end(when: When, first: datetime, now: datetime, times_a_day: int) -> list[str] | None:
    """The part of the rule that ends it, if any. None when that end comes before the start."""
    if when.count:
        return [f"COUNT={when.count}"]
    if (
        when.lasting
        and when.lasting == Duration(days=when.lasting.days)
        and when.only("every", "interval", "weekdays") == When(every="day")
    ):
        return [f"COUNT={when.lasting.days * times_a_day}"]
    if not (when.until or when.lasting):
        return []
    last = _last(when, first, now)
    return [f"UNTIL={last.astimezone(UTC):%Y%m%dT%H%M%SZ}"] if last and not is_later(first, last) else None


def _last(when: When, first: datetime, now: datetime) -> datetime | None:
    if when.lasting:
        # "Every hour for three hours" counts from now, and so has three.
        if when.is_within_a_day and not when.has_time and not when.starts:
            return after(now, when.lasting)
        return after(first, when.lasting).astimezone(UTC) - timedelta(seconds=1)
    until = when.until or When()
    if until.has_time:
        return find_instant(until, now if until.has_date else first - timedelta(seconds=1)).at
    # "From Friday until Monday" ends on the Monday after that Friday.
    days = stretch(until, first.date() if until == until.only("weekdays") else now.date())
    return days and datetime.combine(days[1], time(23, 59, 59), now.tzinfo)
