"""A series as rules that other calendars can follow. They may be inexact: `slots.py` corrects what they get wrong."""

from collections import defaultdict
from collections.abc import Iterator
from dataclasses import dataclass, replace
from datetime import UTC, date, datetime, time, timedelta
from itertools import islice, takewhile
from math import lcm

from dateutil.rrule import rrulestr

from services.timing.courses import Course, months_from
from services.timing.patterns import DAY, Pattern, outruns_short_months
from services.timing.recurrence import Recurrence
from services.timing.rules import MONDAY_TO_FRIDAY, Rule, end_of_day
from services.timing.zones import UTC_ZONE

_MOST_STRANDS = 24
_MOST_IN_A_CYCLE = 100
_DAYS_SEARCHED = 60


@dataclass(frozen=True)
class Strand:
    """One RRULE from one start."""

    rule: Rule
    start: datetime
    until: datetime | None = None  # set if the strand covers one step of a course

    def starts(self) -> Iterator[datetime]:
        """The strand's times as other programs compute them, on the clock of the start's zone."""
        return iter(rrulestr(str(self.rule), dtstart=self.start))


def strands_of(series: Recurrence, since: datetime) -> list[Strand]:
    """The strands that give a series' times from `since` on. Empty if no RRULE comes close."""
    if not series.rule or series.calendar == "lunar":
        return []
    rule = replace(series.pattern.rule, count=None, until=None)
    if season := rule.season:  # write the season's whole months; the days outside it become exceptions
        rule = replace(rule, season=None, months=rule.months or months_from(season.opens[0], season.closes[0]))
    if series.calendar == "cn_workday" and not rule.weekdays:
        # Monday to Friday, with the holidays and make-up days as exceptions.
        if rule.frequency != "DAILY" and not rule.is_within_a_day:
            return []
        is_daily = rule.frequency == "DAILY" and rule.interval == 1
        rule = replace(rule, frequency="WEEKLY" if is_daily else rule.frequency, weekdays=MONDAY_TO_FRIDAY)
    pattern = Pattern(rule, series.start.replace(microsecond=0), series.zone, None)
    if rule.course:
        return _of_course(pattern, rule.course, since)
    if len({bool(weekday.nth) for weekday in rule.weekdays}) > 1 or not (portable := _to_the_months_end(rule)):
        return []
    if rule.is_elapsed:
        return _elapsed(pattern, portable, since)
    # write it as fixed times each day, which more programs understand
    if rule.is_within_a_day and 86_400 % rule.step_seconds == 0:
        times = next((times for _, times in pattern.days(pattern.start.date())), [])
        portable = replace(portable, frequency="WEEKLY" if rule.weekdays else "DAILY", interval=1)
    elif rule.is_within_a_day or (rule.positions and not rule.clocks):
        return [Strand(portable, start) for start in islice(_walls(pattern, since, None), 1)]
    else:
        times = pattern.times
    strands = []
    for clocks in _groups(times, may_mix=not portable.positions):
        hours = tuple(clock.hour for clock in clocks) if clocks[1:] else ()
        plain = replace(portable, hours=hours, minutes=(), clocks=(), window=None)
        strands += [Strand(plain, start) for start in islice(_walls(pattern, since, clocks), 1)]
    return strands


def _of_course(pattern: Pattern, course: Course, since: datetime) -> list[Strand]:
    """A strand for each time of each step, or for each occurrence in one round of a cycle."""
    rule = pattern.rule
    days_apart = {"DAILY": 1, "WEEKLY": 7}.get(rule.frequency, 0) * rule.interval
    if not days_apart or rule.months or rule.month_days or rule.year_days or rule.positions:
        return []
    if course.rounds != 1:
        length = lcm(course.length, days_apart, 7 if rule.weekdays else 1)
        begins = max(since.astimezone(pattern.zone).date(), course.first_day)
        days = takewhile(lambda found: found[0] < begins + length * DAY, pattern.days(begins))
        walls = [datetime.combine(day, clock, pattern.zone) for day, times in days for clock in times]
        starts = [wall if wall.astimezone(UTC) >= since else wall + length * DAY for wall in walls]
        return [Strand(Rule("DAILY", length), start) for start in starts] if len(walls) <= _MOST_IN_A_CYCLE else []
    if len(pattern.times) > _MOST_STRANDS or (days_apart > 1 and any(step.every > 1 for step in course.steps)):
        return []
    strands = []
    for step, first, last in course.stretches():
        plain = Rule(rule.frequency, rule.interval * step.every, weekdays=rule.weekdays, week_start=rule.week_start)
        opens = max(since, datetime.combine(first, time(), pattern.zone).astimezone(UTC))
        until = end_of_day(last).replace(tzinfo=pattern.zone) if last else None
        for clock in pattern.times:
            own = (wall for wall in _walls(pattern, opens, [clock]) if first <= wall.date() <= (last or date.max))
            strands += [Strand(plain, start, until) for start in islice(own, 1)]
    return strands


def _groups(times: list[time], may_mix: bool) -> list[list[time]]:
    """The times of day for each strand. Google and Outlook follow only one time a day for each event.

    So each time gets its own strand, unless there are very many. Then times with the same minute share one.
    """
    if len(times) <= _MOST_STRANDS:
        return [[clock] for clock in times]
    if not may_mix:
        return []
    by_minute = defaultdict(list)
    for clock in times:
        by_minute[clock.minute].append(clock)
    return list(by_minute.values())


def _walls(pattern: Pattern, since: datetime, clocks: list[time] | None) -> Iterator[datetime]:
    for day, times in islice(pattern.days(since.astimezone(pattern.zone).date() - DAY), _DAYS_SEARCHED):
        walls = (datetime.combine(day, clock, pattern.zone) for clock in times if clocks is None or clock in clocks)
        yield from (wall for wall in walls if wall.astimezone(UTC) >= since)


def _elapsed(pattern: Pattern, rule: Rule, since: datetime) -> list[Strand]:
    """The strand for a rule such as "every 8 hours".

    If the zone changes its clocks, only UTC keeps that elapsed time.
    """
    is_steady = len({(since + month * 30 * DAY).astimezone(pattern.zone).utcoffset() for month in range(13)}) == 1
    if not is_steady and (rule.weekdays or rule.months or rule.month_days or rule.year_days):
        return []
    first = islice(pattern.instants(since - timedelta(microseconds=1)), 1)
    return [Strand(rule, start.astimezone(pattern.zone if is_steady else UTC_ZONE)) for start in first]


def _to_the_months_end(rule: Rule) -> Rule | None:
    """Rewrite "the 31st" to fall on a short month's last day, which other calendars would skip.

    None if that can't be done.
    """
    if rule.omits_short_months or not outruns_short_months(rule):
        return replace(rule, omits_short_months=False)
    *others, last = rule.month_days
    if last == 31 or rule.months == (2,):
        return replace(rule, month_days=tuple(dict.fromkeys((*others, -1))))
    if not others and rule.frequency == "MONTHLY":
        return replace(rule, month_days=tuple(range(28, last + 1)), positions=(-1,))
    return None
