"""The days that a phrase can mean, soonest first."""

from calendar import monthrange
from collections.abc import Iterator
from dataclasses import replace
from datetime import date, timedelta

from services.resolver.times.when import Duration, When
from services.timing.chinese_calendar import is_workday, lunar_to_solar, next_workday, solar_to_lunar

_YEARS_SEARCHED = 9  # 29 February can be eight years away
_DAYS_SEARCHED = 22  # longer than any run of holidays


def add_span(day: date, span: Duration) -> date:
    """Adds a span's days and months, but not its seconds. A month after 31 January is the last of February."""
    year, month = _month_after(day, span.months)
    day = date(year, month, min(day.day, monthrange(year, month)[1])) + timedelta(span.days)
    weeks, workdays = divmod(abs(span.workdays), 5)
    step = timedelta(1 if span.workdays > 0 else -1)
    day += step * 7 * weeks
    while workdays:
        day += step
        workdays -= day.weekday() < 5
    for _ in range(abs(span.cn_workdays)):
        day = next_workday(day, backwards=span.cn_workdays < 0)
    return day


def names_a_day(when: When) -> bool:
    """Whether the phrase comes down to a day. "Next month" and "in June" don't."""
    if when.day or when.weekdays or when.feast or when.days_ahead is not None or when.every:
        return True
    return not when.has_date or when.calendar == "cn_workday"


def candidate_days(when: When, today: date) -> Iterator[date]:
    """A phrase that fixes its day gives that one alone, even if it is past."""
    year = when.year or (None if when.years_ahead is None else today.year + when.years_ahead)
    if when.days_ahead is not None and not when.every:
        yield add_span(today + timedelta(when.days_ahead), when.delay or Duration())
    elif when.feast and when.day and not when.month:
        # 国庆3号 is the third of that holiday's month, and the holiday may have begun.
        yield when.feast(today - timedelta(_DAYS_SEARCHED)).replace(day=when.day)
    elif when.feast:
        first = when.feast(date(year, 1, 1) if year else today)
        yield first
        if not year:
            yield when.feast(first + timedelta(1))
    elif when.calendar == "lunar":
        yield from _lunar_days(when, year, today)
    elif when.day or when.nth:
        yield from _days_of_months(when, year, today)
    elif when.weeks_ahead is not None and when.weekdays:
        yield from (in_week_of(today + timedelta(weeks=when.weeks_ahead), weekday) for weekday in when.weekdays)
    elif when.which == "next" and when.weekdays:
        yield in_week_of(today + timedelta(weeks=1), when.weekdays[0])
    elif when.delay and not when.which and not when.every:
        day = add_span(today, when.delay)
        yield in_week_of(day, when.weekdays[0]) if when.weekdays else day
    else:
        start = add_span(today, when.delay or Duration()) + timedelta(when.days_ahead or int(when.which == "coming"))
        for day in (start + timedelta(step) for step in range(_DAYS_SEARCHED)):
            if _is_one_of(day, when):
                yield day


def _is_one_of(day: date, when: When) -> bool:
    return is_workday(day) if when.calendar else day.weekday() in (when.weekdays or range(7))


def stretch(when: When, today: date) -> tuple[date, date] | None:
    """The first and last day of what a phrase names: one day, "next week", "in June"."""
    if names_a_day(when):
        day = next(candidate_days(when, today), None)
        return (day, day) if day else None
    if when.weeks_ahead is not None:
        monday = in_week_of(today + timedelta(weeks=when.weeks_ahead), 0)
        return monday, monday + timedelta(6)
    if when.month or when.months_ahead is not None:
        last = next(candidate_days(replace(when, day=-1), today), None)
        return (last.replace(day=1), last) if last else None
    year = when.year or today.year + (when.years_ahead or 0)
    return date(year, 1, 1), date(year, 12, 31)


def in_week_of(day: date, weekday: int) -> date:
    return day + timedelta(weekday - day.weekday())


def _month_after(day: date, months: int) -> tuple[int, int]:
    year, month = divmod(day.year * 12 + day.month - 1 + months, 12)
    return year, month + 1


def _days_of_months(when: When, year: int | None, today: date) -> Iterator[date]:
    if when.months_ahead is not None or when.delay:
        months = [_month_after(today, when.delay.months if when.delay else when.months_ahead or 0)]
    elif year:
        months = [(year, month) for month in range(1, 13)]
    else:
        months = [_month_after(today, step) for step in range(12 * _YEARS_SEARCHED)]
    for in_year, month in months:
        if when.month not in (None, month) or when.month_of_quarter not in (None, (month - 1) % 3 + 1):
            continue
        length = monthrange(in_year, month)[1]
        if when.nth and when.weekdays:
            matching = [day for day in range(1, length + 1) if _is_one_of(date(in_year, month, day), when)]
            if when.nth <= len(matching):
                yield date(in_year, month, matching[when.nth - 1 if when.nth > 0 else -1])
        elif when.day and (when.day <= length or (when.every == "month" and when.day <= 31) or _is_leap_day(when)):
            day = date(in_year, month, length if when.day < 0 else min(when.day, length))
            # "Friday the 13th" picks its month, while beside a month's name the weekday adds nothing.
            if when.month or len(months) == 1 or day.weekday() in (when.weekdays or range(7)):
                yield day


def _is_leap_day(when: When) -> bool:
    """A yearly 29 February is kept on the 28th in the years that lack it."""
    return (when.every, when.month, when.day) == ("year", 2, 29)


def _lunar_days(when: When, year: int | None, today: date) -> Iterator[date]:
    this_year = solar_to_lunar(today)[0]
    months = [when.month] if when.month else [sign * month for month in range(1, 13) for sign in (1, -1)]
    number = 30 if when.day == -1 else when.day or 0
    for in_year in [year] if year else range(this_year, this_year + 3):
        yield from filter(None, (lunar_to_solar(in_year, abs(month), number, month < 0) for month in months))
