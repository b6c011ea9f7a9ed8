"""A repeating schedule: a rule, the zone whose clocks it follows, and its exceptions."""

import heapq
from calendar import monthrange
from collections.abc import Iterable, Iterator
from dataclasses import dataclass, replace
from datetime import UTC, date, datetime, time, timedelta
from functools import cached_property, lru_cache
from itertools import chain, groupby, takewhile
from typing import Any
from zoneinfo import ZoneInfo

from services.base.errors import Refusal
from services.timing.chinese_calendar import LUNAR_YEARS, solar_to_lunar
from services.timing.patterns import DAY, Pattern
from services.timing.rules import (
    MONDAY_TO_FRIDAY,
    Calendar,
    Rule,
    Weekday,
    end_of_day,
    later_by,
    listed_dates,
    minute_of_day,
)
from services.timing.zones import stored_zone

__all__ = ["Calendar", "Recurrence"]

_DEFAULT_RULES = {"lunar": "FREQ=YEARLY", "cn_workday": "FREQ=DAILY"}
_YEARS = range(1000, 9000)
_LONG_AGO = datetime(_YEARS.start - 2, 1, 1, tzinfo=UTC)
_TICK = timedelta(microseconds=1)


@dataclass(frozen=True)
class Recurrence:
    """Make one with `build`, `on_dates` or `from_json`. Instants come out in UTC."""

    rule: str  # an RRULE body; empty for a series that is only a list of dates
    zone: ZoneInfo
    calendar: Calendar | None
    start: datetime  # naive, on the zone's clocks
    skipped: tuple[datetime, ...] = ()
    added: tuple[datetime, ...] = ()  # occurrences beside the rule's
    lead: timedelta = timedelta()  # how long before the rule's own times it is due, as with a calendar's alarm

    @classmethod
    def build(
        cls,
        rule: str | None,
        first: datetime,
        zone: ZoneInfo,
        calendar: Calendar | None = None,
        skipped: Iterable[datetime] = (),
    ) -> "Recurrence":
        """The series for a rule. Refuses one that is invalid, never fires or is too fast.

        With the lunar calendar, BYMONTH and BYMONTHDAY are lunar. To keep a wall time that a clock change skips on the
        first day, pass `first` as that time with `zone` as its tzinfo.
        """
        if first.year not in (LUNAR_YEARS[1:-1] if calendar == "lunar" else _YEARS):
            raise Refusal("rule-start-out-of-range", year=str(first.year))
        start = _wall(first, zone).replace(microsecond=first.microsecond // 1000 * 1000)
        if dates := listed_dates(rule or "", start.time(), zone):
            if far := [day.year for day in dates if day.year not in _YEARS]:
                raise Refusal("rule-start-out-of-range", year=str(far[0]))
            # Listed times have no seconds, but `first` may. Drop a listed time that is the same minute.
            later = (at for at in dates if at - first >= timedelta(minutes=1))
            return cls.on_dates([first, *later], zone).without(*skipped)
        parsed = _fitted(Rule.parse(rule or _DEFAULT_RULES.get(calendar or "", ""), zone), start, calendar)
        if parsed.course and parsed.course.first_day == date.min:
            begins = _aligned(Pattern(replace(parsed, course=None), start, zone, calendar)).start
            parsed = parsed.with_first_day(begins.date())
        pattern = _aligned(Pattern(parsed, start, zone, calendar))
        if parsed.until and parsed.until < pattern.start.replace(microsecond=0):
            raise Refusal("rule-ends-before-start")
        return cls(str(pattern.written), zone, calendar, pattern.start, _in_order(skipped))

    @classmethod
    def on_dates(cls, instants: Iterable[datetime], zone: ZoneInfo) -> "Recurrence":
        """A series of just these instants, at least one."""
        first, *rest = _in_order(instants)
        return cls("", zone, None, _wall(first, zone), added=tuple(rest))

    @property
    def as_rrule(self) -> str:
        """The text that `build` takes."""
        return self.rule or "RDATE=" + ",".join(f"{_wall(at, self.zone):%Y%m%dT%H%M}" for at in self.occurrences())

    @cached_property
    def pattern(self) -> Pattern:
        rule = Rule.parse(self.rule, self.zone) if self.rule else Rule("DAILY", count=1)
        return Pattern(rule, self.start, self.zone, self.calendar)

    @property
    def first(self) -> datetime:
        return self.after(_LONG_AGO) or self.due_for(_instant(self.start, self.zone))

    @property
    def last_counted(self) -> datetime | None:
        """The rule's last time under its COUNT. None if it has no COUNT, or never uses it up."""
        start, count = _instant(self.start, self.zone), self.pattern.rule.count
        return _last_counted(self.pattern, start, count, _YEARS.stop) if count else None

    @property
    def is_yearly(self) -> bool:
        return self.pattern.rule.frequency == "YEARLY"

    def labelled(self, content: str, instant: datetime) -> str:
        """For a course, the reminder's text with the label of the step that the instant falls in."""
        if not (course := self.pattern.rule.course):
            return content
        day = _wall(instant, self.zone).date()
        # A clock change can push the last time of the day before over midnight.
        last = _instant(datetime.combine(day - DAY, self.pattern.times[-1]), self.zone)
        return course.labelled(content, day - DAY if instant <= last else day)

    def unlabelled(self, content: str) -> str:
        """The reminder's text without a step's label at its end, which an export adds."""
        course = self.pattern.rule.course
        return min((content.removesuffix(f" {step.label}") for step in course.steps), key=len) if course else content

    def after(self, instant: datetime) -> datetime | None:
        """The next occurrence strictly after the instant, or None when the series is over."""
        return next(self.occurrences(instant), None)

    def occurrences(self, after: datetime = _LONG_AGO) -> Iterator[datetime]:
        after = after.astimezone(UTC)
        # Calendar files drop the milliseconds, so an exception names its occurrence to the second.
        skipped = {instant.replace(microsecond=0) for instant in self.skipped}
        # A lead of whole days is longer or shorter across a clock change.
        since = after + self.lead - (timedelta(hours=3) if abs(self.lead) >= DAY else timedelta())
        instants = map(self.due_for, self._by_rule(since)) if self.lead else self._by_rule(since)
        for instant, _ in groupby(heapq.merge(instants, self.added) if self.added else instants):
            if instant > after and not (skipped and instant.replace(microsecond=0) in skipped):
                yield instant

    def due_for(self, instant: datetime) -> datetime:
        """When one of the rule's own times is due."""
        return shifted(instant, -self.lead, self.zone) if self.lead else instant

    def includes(self, instant: datetime) -> bool:
        """Whether an occurrence falls within the same second."""
        second = instant.astimezone(UTC).replace(microsecond=0)
        found = self.after(second - _TICK)
        return found is not None and found.replace(microsecond=0) == second

    def without(self, *occurrences: datetime) -> "Recurrence":
        return replace(self, skipped=_in_order((*self.skipped, *occurrences)))

    def including(self, occurrences: Iterable[datetime]) -> "Recurrence":
        return replace(self, added=_in_order((*self.added, *occurrences)))

    def moved_to(self, zone: ZoneInfo) -> "Recurrence":
        """The same wall-clock times in another zone."""

        def moved(instant: datetime) -> datetime:
            if self.pattern.rule.is_elapsed:
                return instant + (_instant(self.start, zone) - _instant(self.start, self.zone))
            # Use the series' usual time of day if a clock change had displaced this occurrence from it.
            usual = datetime.combine(_wall(instant, self.zone), self.start.time())
            return _instant(usual if _instant(usual, self.zone) == instant else _wall(instant, self.zone), zone)

        skipped, added = (_in_order(map(moved, instants)) for instants in (self.skipped, self.added))
        return replace(self, zone=zone, skipped=skipped, added=added)

    def restarted(self, first: datetime, replacing: datetime | None = None) -> "Recurrence":
        """The series moved to a new first occurrence, with what is left of its COUNT and its skipped days.

        `replacing` is the occurrence that was due next. Without it, the one on the same day or nearest is assumed.
        """
        old, wall = self.pattern, _wall(first, self.zone)
        replacing = replacing or self._nearest(first)

        new_times = _new_times(old, wall.time())

        def at_new_time(instants: Iterable[datetime]) -> list[datetime]:
            if not old.rule.is_once_a_day:
                walls = (_wall(instant, self.zone) for instant in instants if instant > first)
                moved = (datetime.combine(at, new_times.get(at.time(), at.time())) for at in walls)
                return [_instant(at, self.zone) for at in moved]
            days = (_wall(instant, self.zone).date() for instant in instants)
            return [_instant(datetime.combine(day, wall.time()), self.zone) for day in days if day > wall.date()]

        added = at_new_time(instant for instant in self.added if instant > replacing)
        if not self.rule:
            return replace(self.on_dates([first, *added], self.zone), skipped=_in_order(at_new_time(self.skipped)))
        lead = self.days_ahead * DAY
        rule = _with_times(_following(old, wall + lead), new_times)
        if rule.course and rule.course.first_day == self.start.date() and replacing <= _instant(self.start, self.zone):
            rule = rule.with_first_day(wall.date())  # a course that hasn't begun yet starts on the new day
        if rule.count:
            spent = sum(1 for _ in takewhile(lambda at: self.due_for(at) < replacing, self._by_rule(_LONG_AGO)))
            rule = replace(rule, count=max(rule.count - spent, 1))
        if rule.until and rule.is_once_a_day:
            rule = replace(rule, until=_last_day_kept(rule.until, self.start))
        start = (wall + lead if lead else wall).replace(tzinfo=self.zone)
        series = self.build(str(rule), start, self.zone, self.calendar, at_new_time(self.skipped))
        return replace(series.including(added), lead=lead)

    @property
    def days_ahead(self) -> int:
        """How many dates before the rule's own days it is due."""
        return (self.start.date() - (self.start - self.lead).date()).days

    def to_json(self) -> dict[str, Any]:
        """The stored form. Keys may be added, but none may change its meaning."""
        return {
            "version": 1,
            "rule": self.rule,
            "zone": self.zone.key,
            "calendar": self.calendar,
            "start": self.start.isoformat(),
            "fold": self.start.fold,
            "skipped": [instant.isoformat() for instant in self.skipped],
            "added": [instant.isoformat() for instant in self.added],
            "lead_seconds": int(self.lead.total_seconds()),
        }

    @classmethod
    def from_json(cls, data: dict[str, Any]) -> "Recurrence":
        return cls(
            rule=data["rule"],
            zone=stored_zone(data["zone"]) or ZoneInfo(data["zone"]),  # a series can't go on without its zone
            calendar=data["calendar"],
            start=datetime.fromisoformat(data["start"]).replace(fold=data["fold"]),
            skipped=_in_order(map(datetime.fromisoformat, data["skipped"])),
            added=_in_order(map(datetime.fromisoformat, data["added"])),
            lead=timedelta(seconds=data["lead_seconds"]),
        )

    def _by_rule(self, since: datetime) -> Iterator[datetime]:
        """The rule's own times within COUNT and UNTIL: all those after `since`, and perhaps some before."""
        start = _instant(self.start, self.zone)
        if not self.rule:
            return iter([start])
        rule = self.pattern.rule
        instants: Iterator[datetime] = chain([start], self.pattern.instants(max(start, since), since.year))
        if rule.count:
            instants = self._within_count(instants, start, rule.count)
        if rule.until is None:
            return instants
        until = _instant(rule.until, self.zone)
        return takewhile(lambda instant: instant.replace(microsecond=0) <= until, instants)

    def _within_count(self, instants: Iterator[datetime], start: datetime, count: int) -> Iterator[datetime]:
        """Cut the instants at the rule's COUNT.

        Counting is slow, so it starts only when the end may be near, once a year.
        """
        rule = self.pattern.rule
        most_a_day = 90_000 // rule.step_seconds + 1 if rule.is_elapsed else len(self.pattern.times)
        safe_until, year, last = start + min(max(count // most_a_day - 3, 0), 36_500) * DAY, None, None
        for instant in instants:
            if instant > safe_until and not last and instant.year != year:
                last = _last_counted(self.pattern, start, count, year := instant.year)
            if last and instant > last:
                return
            yield instant

    def _nearest(self, instant: datetime) -> datetime:
        day = _wall(instant, self.zone).date()
        reach = {"WEEKLY": 7, "MONTHLY": 31, "YEARLY": 366}.get(self.pattern.rule.frequency, 1) * DAY
        around = takewhile(lambda other: other <= instant + reach, self.occurrences(instant - reach))
        return min(around, key=lambda at: (_wall(at, self.zone).date() != day, abs(at - instant)), default=instant)


@lru_cache(maxsize=1024)
def _last_counted(pattern: Pattern, start: datetime, count: int, year: int) -> datetime | None:
    """The last instant under a COUNT, or None if that comes after `year`."""
    return pattern.nth_after(start, count - 1, year) if count > 1 else start


def shifted(instant: datetime, offset: timedelta, zone: ZoneInfo) -> datetime:
    """Add an offset as RFC 5545 does: whole days by the calendar, and the rest as elapsed time."""
    days = int(offset / DAY) * DAY
    if days:
        instant = _instant(_wall(instant, zone) + days, zone)
    return instant.astimezone(UTC) + (offset - days)


def offset_between(instant: datetime, other: datetime, zone: ZoneInfo) -> timedelta:
    """The offset that `shifted` would need to get from `instant` to `other`."""
    days = int((_wall(other, zone) - _wall(instant, zone)) / DAY) * DAY
    return days + (other.astimezone(UTC) - shifted(instant, days, zone))


def _wall(instant: datetime, zone: ZoneInfo) -> datetime:
    return instant.astimezone(zone).replace(tzinfo=None)


def _instant(wall: datetime, zone: ZoneInfo) -> datetime:
    return wall.replace(tzinfo=zone).astimezone(UTC)


def _in_order(instants: Iterable[datetime]) -> tuple[datetime, ...]:
    return tuple(sorted({instant.astimezone(UTC) for instant in instants}))


def _fitted(rule: Rule, start: datetime, calendar: Calendar | None) -> Rule:
    """The rule checked against its calendar, and without parts that would only mislead."""
    if rule.frequency == "HOURLY" and rule.minutes == (start.minute,):
        rule = replace(rule, minutes=())
    if calendar == "lunar":
        solar_parts = rule.weekdays or rule.year_days or rule.week_numbers or rule.positions
        if solar_parts or rule.frequency not in ("MONTHLY", "YEARLY") or 31 in rule.month_days:
            raise Refusal("rule-not-lunar")
    if calendar == "cn_workday" and rule.weekdays == MONDAY_TO_FRIDAY and not rule.positions:
        if rule.frequency == "WEEKLY" and rule.interval == 1:
            return replace(rule, frequency="DAILY", weekdays=())
        if rule.frequency == "DAILY" or rule.is_within_a_day:
            return replace(rule, weekdays=())
    return rule


def _aligned(pattern: Pattern) -> Pattern:
    """The pattern, moved to start on a day that its rule picks. Refuses a rule that picks none."""
    rule, start, zone = pattern.rule, pattern.start, pattern.zone
    if rule.clocks:
        return _at_first_clock(pattern)
    # "Every other Monday", said on a Tuesday, begins on the coming Monday.
    search = pattern if rule.is_within_a_day else replace(pattern, written=replace(rule, interval=1))
    found = next(search.instants(_instant(datetime.combine(start, datetime.min.time()), zone) - _TICK), None)
    if found is None:
        raise Refusal("rule-never-fires")
    day, times = next(search.days(start.date()), (None, []))
    if day == start.date():
        return pattern
    start = _wall(found, zone) if rule.is_within_a_day or day is None else datetime.combine(day, times[0])
    moved = replace(pattern, start=start)
    return moved if moved.rule == rule else replace(moved, written=rule)


def _at_first_clock(pattern: Pattern) -> Pattern:
    """The pattern starting at the first of its times of day that is not before its start."""
    since = pattern.start.replace(second=0, microsecond=0)
    days = replace(pattern, written=replace(pattern.rule, interval=1)).days(since.date())
    walls = (datetime.combine(day, clock) for day, times in days for clock in times)
    if (start := next((wall for wall in walls if wall >= since), None)) is None:
        raise Refusal("rule-never-fires")
    moved = replace(pattern, start=start)
    return moved if moved.rule == pattern.rule else replace(moved, written=pattern.rule)


def _new_times(old: Pattern, wanted: time) -> dict[time, time]:
    """Each time of day's new value, so that `wanted` is one: the nearest moves there, or a whole window shifts."""
    rule = old.rule
    if rule.is_within_a_day or (rule.is_once_a_day and not rule.clocks) or (rule.positions and not rule.clocks):
        return {}
    nearest = min(old.times, key=lambda clock: abs(minute_of_day(clock) - minute_of_day(wanted)))
    minutes = minute_of_day(wanted) - minute_of_day(nearest)
    if not minutes:
        return {}
    return {clock: later_by(clock, minutes if rule.window or clock == nearest else 0) for clock in old.times}


def _with_times(rule: Rule, new_times: dict[time, time]) -> Rule:
    if not new_times:
        return rule
    if window := rule.window:
        minutes = minute_of_day(new_times[window.opens]) - minute_of_day(window.opens)
        return rule.within(window._replace(opens=new_times[window.opens], closes=later_by(window.closes, minutes)))
    return replace(rule, hours=(), minutes=(), clocks=tuple(sorted(new_times.values())))


def _following(old: Pattern, start: datetime) -> Rule:
    """The old rule, with each part that named only the old time or day now naming the new one."""

    def follow(values: tuple[int, ...], new: int) -> tuple[int, ...]:
        return (new,) if len(values) == 1 else values

    rule = replace(
        old.written, hours=follow(old.rule.hours, start.hour), minutes=follow(old.rule.minutes, start.minute)
    )
    if replace(old, written=replace(old.rule, interval=1)).has_day(start.date()):
        # "The 31st" stays the 31st when its time is changed in February.
        same_days = replace(rule, months=old.rule.months, month_days=old.rule.month_days)
        return rule if replace(old, written=rule, start=start).rule.month_days == old.rule.month_days else same_days
    month, day = solar_to_lunar(start.date())[1:] if old.calendar == "lunar" else (start.month, start.day)
    if len(rule.weekdays) == 1:
        if rule.positions and rule.frequency != "WEEKLY":
            rule = replace(rule, positions=follow(rule.positions, _nth(start.date(), rule.positions[0])))
        nth = rule.weekdays[0].nth
        rule = replace(rule, weekdays=(Weekday(start.weekday(), nth and _nth(start.date(), nth)),))
    return replace(rule, months=follow(rule.months, abs(month)), month_days=follow(rule.month_days, day))


def _nth(day: date, was: int) -> int:
    """The n for which this day is the nth such weekday of its month. A rule for "the last" keeps -1 where it can."""
    is_last = day.day + 7 > monthrange(day.year, day.month)[1]
    return -1 if is_last and (was < 0 or day.day > 28) else (day.day + 6) // 7


def _last_day_kept(until: datetime, start: datetime) -> datetime:
    """An UNTIL that ends the series on the same day, whatever its time of day becomes."""
    return end_of_day(until.date() if until.time() >= start.time().replace(microsecond=0) else until.date() - DAY)
