"""The days and instants that a rule picks, found without walking from its start.

dateutil walks from the start and searches without end, so it is asked only for the days of a single year.
"""

from bisect import bisect_left, bisect_right
from calendar import isleap, monthrange
from collections import defaultdict
from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass, replace
from datetime import MAXYEAR, UTC, date, datetime, time, timedelta
from functools import cache, cached_property, lru_cache
from itertools import groupby
from typing import Any, NamedTuple
from zoneinfo import ZoneInfo

from dateutil import rrule

from services.timing.chinese_calendar import LUNAR_YEARS, is_workday, lunar_months, solar_to_lunar
from services.timing.rules import MONDAY_TO_FRIDAY, Calendar, Rule, Weekday, minute_of_day

DAY, WEEK = timedelta(days=1), timedelta(days=7)
# Dates and weekdays line up again after 28 years, so a rule that is silent for longer has ended.
_SEARCH_YEARS = 30
_DAYS_IN_A_LUNATION = 29.530588
_ALL_MONTHS = tuple(range(1, 13))
_ALL_WEEKDAYS = tuple(Weekday(day) for day in range(7))


class _Day(NamedTuple):
    """One day's instants, in order. A day may have 1,440, so each is computed from its mark only when needed."""

    date: date
    marks: Sequence[Any]
    instant: Callable[[Any], datetime]


@dataclass(frozen=True)
class Pattern:
    """A rule anchored at a wall-clock start. COUNT, UNTIL and exceptions are the caller's business."""

    written: Rule
    start: datetime
    zone: ZoneInfo
    calendar: Calendar | None

    @cached_property
    def rule(self) -> Rule:
        """The rule with the days that it takes from its start spelled out."""
        rule, month, day = self.written, self.start.month, self.start.day
        if self.calendar == "lunar":
            year, month, day = solar_to_lunar(self.start.date())
            if rule.frequency == "YEARLY" and lunar_months(year)[-1].day(30) == self.start.date():
                day = 30  # 除夕 is the year's last day, however long that month is
            months = (abs(month),) if rule.frequency == "YEARLY" else ()
            return replace(rule, months=rule.months or months, month_days=rule.month_days or (day,))
        if rule.weekdays or rule.month_days or rule.year_days:
            return rule
        if rule.frequency == "WEEKLY" or rule.week_numbers:
            return replace(rule, weekdays=(Weekday(self.start.weekday()),))
        if rule.frequency == "MONTHLY":
            return replace(rule, month_days=(day,))
        if rule.frequency == "YEARLY":
            return replace(rule, months=rule.months or (month,), month_days=(day,))
        return rule

    @cached_property
    def times(self) -> list[time]:
        """The times of day that the rule allows, before any interval is applied."""
        rule, start = self.rule, self.start
        if rule.clocks:
            return list(rule.clocks)
        hours = rule.hours or (range(24) if rule.is_within_a_day else (start.hour,))
        minutes = rule.minutes or (range(60) if rule.frequency == "MINUTELY" else (start.minute,))
        return _every(hours, minutes, start.second, start.microsecond)

    def instants(self, since: datetime, search_from_year: int = 0) -> Iterator[datetime]:
        """The rule's instants after `since`, in order and in UTC."""
        for day, left in self._by_day(since, search_from_year):
            yield from map(day.instant, day.marks[-left:])

    def nth_after(self, since: datetime, n: int, last_year: int) -> datetime | None:
        """The nth instant after `since`, counted from 1. None if it comes after `last_year`, or never."""
        for day, left in self._by_day(since, last_year):
            if n <= left:
                return day.instant(day.marks[n - left - 1])
            if day.date.year > last_year:
                break
            n -= left
        return None

    def _by_day(self, since: datetime, search_from_year: int) -> Iterator[tuple[_Day, int]]:
        """Each day that has instants after `since`, with how many of its last instants those are."""
        # The day before counts too: a clock change can push its last time over midnight.
        first_day = since.astimezone(self.zone).date() - DAY
        for found, times in self.days(first_day, search_from_year):
            day = self._ticks(found) if self.rule.is_elapsed else self._on_the_clock(found, times)
            if day.marks and (last := day.instant(day.marks[-1])) > since:
                is_whole = len(day.marks) == 1 or day.instant(day.marks[0]) > since
                yield day, len(day.marks) - (0 if is_whole else bisect_right(day.marks, since, key=day.instant))
                since = last

    def days(self, since: date, search_from_year: int = 0) -> Iterator[tuple[date, list[time]]]:
        """Each day that the rule picks from `since` on, with its wall-clock times."""
        season, course = self.rule.season, self.rule.course
        last_day = (course and course.last_day) or date.max
        for day, times in self._days_all_year(since, search_from_year):
            if day > last_day:
                return
            if season and not season.covers(day):
                continue
            if not course:
                yield day, times
            elif step := course.step_on(day):
                yield day, step.among(times)

    def _days_all_year(self, since: date, search_from_year: int) -> Iterator[tuple[date, list[time]]]:
        """Like `days`, but ignoring the rule's season and course."""
        rule = self.rule
        years = range(since.year, min(max(since.year, search_from_year) + _SEARCH_YEARS, MAXYEAR - 1))
        if self.calendar == "lunar":
            yield from ((day, self.times) for day in self._lunar_days(years) if day >= since)
        elif rule.is_within_a_day:
            yield from ((day, self._times_on_the_grid(day)) for day in self._solar_days(since, years))
        elif rule.frequency != "DAILY" or self._picked([since]):
            # BYSETPOS counts within a whole period, so the search begins at the start of the current one.
            whole = self._solar_days(self._period_start(since), years)
            origin = self._period_number(self.start.date())
            for number, days in groupby(whole, self._period_number):
                if (number - origin) % rule.interval == 0:
                    yield from ((day, times) for day, times in self._picked(list(days)) if day >= since)

    def has_day(self, day: date) -> bool:
        return next((found == day for found, _ in self.days(day)), False)

    @cached_property
    def _day_filters(self) -> Rule:
        rule = replace(self.rule, interval=1, hours=(), minutes=(), clocks=(), window=None, count=None, until=None)
        rule = replace(rule, season=None, course=None)
        if self.calendar == "cn_workday" and rule.weekdays == MONDAY_TO_FRIDAY:
            return replace(rule, weekdays=_ALL_WEEKDAYS)
        return rule

    def _solar_days(self, since: date, years: range) -> Iterator[date]:
        rule, on_workdays = self._day_filters, self.calendar == "cn_workday"
        for year in range(since.year, years.stop):
            new_year = date(year, 1, 1).toordinal()
            offsets = _day_offsets(rule, _MODEL_YEARS[_shape(year)])
            for offset in offsets[bisect_left(offsets, since.toordinal() - new_year) :]:
                day = date.fromordinal(new_year + offset)
                if not on_workdays or is_workday(day):
                    yield day

    def _lunar_days(self, years: range) -> Iterator[date]:
        rule = self.rule
        start_year, start_month, start_day = solar_to_lunar(self.start.date())
        start_moon = self.start.date() - (start_day - 1) * DAY
        for year in range(max(years.start - 1, LUNAR_YEARS.start), min(years.stop, LUNAR_YEARS.stop)):
            if rule.frequency == "MONTHLY":
                months = [
                    month
                    for month in lunar_months(year)
                    if round((month.first_day - start_moon).days / _DAYS_IN_A_LUNATION) % rule.interval == 0
                    and abs(month.number) in (rule.months or _ALL_MONTHS)
                ]
            elif (year - start_year) % rule.interval == 0:
                # A series that began in a leap month keeps to it in the years that have it.
                by_number = {month.number: month for month in lunar_months(year)}
                months = [by_number[-n if -n == start_month and -n in by_number else n] for n in rule.months]
            else:
                continue
            for month in months:
                yield from sorted({month.day(n if n > 0 else max(month.length + n + 1, 1)) for n in rule.month_days})

    def _period_start(self, day: date) -> date:
        match self.rule.frequency:
            case "YEARLY":
                return day.replace(month=1, day=1)
            case "MONTHLY":
                return day.replace(day=1)
            case "WEEKLY":
                return day - (day.weekday() - self.rule.week_start) % 7 * DAY
        return day

    def _period_number(self, day: date) -> int:
        match self.rule.frequency:
            case "YEARLY":
                return day.year
            case "MONTHLY":
                return day.year * 12 + day.month
            case "WEEKLY":
                return (day.toordinal() - 1 - self.rule.week_start) // 7
        return day.toordinal()

    def _picked(self, days: list[date]) -> list[tuple[date, list[time]]]:
        """What BYSETPOS leaves of one period."""
        if not self.rule.positions:
            return [(day, self.times) for day in days]
        if self.rule.clocks:  # "the last working day at 8:00 and 20:30" picks a day, and keeps its times
            picked = {days[n - 1 if n > 0 else n] for n in self.rule.positions if abs(n) <= len(days)}
            return [(day, self.times) for day in sorted(picked)]
        per_day = len(self.times)
        size = len(days) * per_day
        indexes = sorted({n - 1 if n > 0 else size + n for n in self.rule.positions if abs(n) <= size})
        return [
            (days[day], [self.times[index % per_day] for index in group])
            for day, group in groupby(indexes, lambda index: index // per_day)
        ]

    def _steps_into_day(self, clock: time) -> int:
        return clock.hour if self.rule.frequency == "HOURLY" else minute_of_day(clock)

    @cached_property
    def _times_by_remainder(self) -> dict[int, list[time]]:
        grouped = defaultdict(list)
        for clock in () if self.rule.is_elapsed else self.times:
            grouped[self._steps_into_day(clock) % self.rule.interval].append(clock)
        return grouped

    def _times_on_the_grid(self, day: date) -> list[time]:
        """The allowed times that are a whole number of intervals from the start, by the clock."""
        if self.rule.interval == 1 and not self.rule.is_elapsed:
            return self.times
        steps_per_day = 24 if self.rule.frequency == "HOURLY" else 1440
        behind = self._steps_into_day(self.start.time()) - (day - self.start.date()).days * steps_per_day
        return self._times_by_remainder.get(behind % self.rule.interval, [])

    def _on_the_clock(self, day: date, times: list[time]) -> _Day:
        def instant(clock: time) -> datetime:
            return datetime.combine(day, clock, self.zone).astimezone(UTC)

        if len(times) < 2 or _midnight(day + 2 * DAY, self.zone) - _midnight(day, self.zone) == 2 * DAY:
            return _Day(day, times, instant)
        # On the day of a clock change, a skipped time moves past or onto other times, so sort and deduplicate.
        return _Day(day, sorted(set(map(instant, times))), lambda instant: instant)

    @cached_property
    def _origin_and_step(self) -> tuple[datetime, timedelta]:
        return self.start.replace(tzinfo=self.zone).astimezone(UTC), timedelta(seconds=self.rule.step_seconds)

    def _ticks(self, day: date) -> _Day:
        """The day's instants that are a whole number of intervals from the start, in elapsed time."""
        origin, step = self._origin_and_step
        first, after_last = (-((origin - _midnight(edge, self.zone)) // step) for edge in (day, day + DAY))
        return _Day(day, range(first, after_last), lambda number: origin + number * step)


@lru_cache(maxsize=1024)
def _midnight(day: date, zone: ZoneInfo) -> datetime:
    return datetime.combine(day, time(), zone).astimezone(UTC)


def outruns_short_months(rule: Rule) -> bool:
    """Whether the rule simply names a day, such as the 31st, that some of its months have and others lack."""
    if rule.frequency not in ("MONTHLY", "YEARLY") or not rule.month_days:
        return False
    if rule.weekdays or rule.year_days or rule.week_numbers or rule.positions:
        return False
    lengths = [monthrange(year, month)[1] for year in (2003, 2004) for month in rule.months or _ALL_MONTHS]
    return min(lengths) < max(rule.month_days) <= max(lengths)


@lru_cache(maxsize=64)
def _every(hours: Sequence[int], minutes: Sequence[int], second: int, microsecond: int) -> list[time]:
    return [time(hour, minute, second, microsecond) for hour in hours for minute in minutes]


@cache
def _shape(year: int) -> tuple[int, bool, bool]:
    """A year's shape. Years of one shape have the same weekdays and week numbers on the same dates."""
    return date(year, 1, 1).weekday(), isleap(year), isleap(year - 1)


_MODEL_YEARS = {_shape(year): year for year in range(2001, 2029)}


@lru_cache(maxsize=512)
def _day_offsets(rule: Rule, year: int) -> tuple[int, ...]:
    """The days of the year that pass the rule's filters, counted from 1 January."""
    new_year = datetime(year, 1, 1)
    weekdays = rule.weekdays or _ALL_WEEKDAYS
    days: set[datetime] = set()
    # Given "every Monday" and "the first Friday" together, dateutil would look for days that are both.
    for group in ([day for day in weekdays if day.nth], [day for day in weekdays if not day.nth]):
        if group:
            days.update(
                rrule.rrule(
                    rrule.YEARLY,
                    dtstart=new_year,
                    interval=MAXYEAR,  # a huge interval makes dateutil stop after this year
                    wkst=rule.week_start,
                    bymonth=rule.months or (_ALL_MONTHS if rule.frequency == "MONTHLY" else None),
                    byweekno=rule.week_numbers or None,
                    byyearday=rule.year_days or None,
                    bymonthday=rule.month_days or None,
                    byweekday=[rrule.weekday(day, nth or None) for day, nth in group],
                )
            )
    if outruns_short_months(rule) and not rule.omits_short_months:
        ends = (datetime(year, month, monthrange(year, month)[1]) for month in rule.months or _ALL_MONTHS)
        days.update(end for end in ends if end.day < max(rule.month_days))
    return tuple(sorted((day - new_year).days for day in days))
