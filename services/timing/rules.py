"""The text of an RFC 5545 repeat rule: checked, taken apart and written back in one form.

Three things that people ask for have no plain RRULE, so they are written in forms of our own:
`FREQ=DAILY;BYTIME=08:00,20:30`, `FREQ=HOURLY;BETWEEN=09:00-17:00` and `RDATE=20310307T0900,20310309T1400`.
So are a season that is not whole months, `SEASON=1115-0315`, and the courses of `courses.py`.
"""

import re
from dataclasses import dataclass, replace
from datetime import date, datetime, time
from functools import lru_cache
from typing import Literal, NamedTuple
from zoneinfo import ZoneInfo

from services.base.errors import Refusal
from services.timing.courses import Course, Season, Step

Calendar = Literal["lunar", "cn_workday"]

MAX_COUNT = 10_000
WEEKDAY_CODES = ("MO", "TU", "WE", "TH", "FR", "SA", "SU")
_MAX_INTERVAL = 100_000
_MAX_RULE_LENGTH = 1_000
_SECONDS_IN = {"SECONDLY": 1, "MINUTELY": 60, "HOURLY": 3600}
_FREQUENCIES = (*_SECONDS_IN, "DAILY", "WEEKLY", "MONTHLY", "YEARLY")
_UNTIL = re.compile(r"[0-9]{4}-?[0-9]{2}-?[0-9]{2}(?P<time>T.+)?")
_CLOCK = re.compile(r"([01]?[0-9]|2[0-3]):?([0-5][0-9])(?::?00)?")
_STEPS = re.compile(r"(?:^|;)\s*(STEPS|CYCLE)\s*=([^;]*)", re.IGNORECASE)
_MAX_ROUNDS = 50
_MINUTES_IN_A_DAY = 24 * 60
_WEEKDAY = re.compile(rf"([+-]?[1-9][0-9]?)?({'|'.join(WEEKDAY_CODES)})")


class Weekday(NamedTuple):
    day: int  # Monday is 0
    nth: int = 0  # within the month or year: -1 is the last, 0 is every one

    def __str__(self) -> str:
        return f"{self.nth or ''}{WEEKDAY_CODES[self.day]}"


MONDAY_TO_FRIDAY = tuple(Weekday(day) for day in range(5))


class Window(NamedTuple):
    """Every so many minutes, afresh each day, from one time of day to another. It may run over midnight."""

    opens: time
    closes: time
    step: int

    @property
    def frequency_and_interval(self) -> tuple[str, int]:
        """The step as a rule writes it: in hours if it is whole hours, and otherwise in minutes."""
        return ("MINUTELY", self.step) if self.step % 60 else ("HOURLY", self.step // 60)

    @property
    def clocks(self) -> tuple[time, ...]:
        length = (minute_of_day(self.closes) - minute_of_day(self.opens)) % _MINUTES_IN_A_DAY
        return tuple(sorted(later_by(self.opens, minutes) for minutes in range(0, length + 1, self.step)))


@dataclass(frozen=True)
class Rule:
    frequency: str
    interval: int = 1
    months: tuple[int, ...] = ()
    week_numbers: tuple[int, ...] = ()
    year_days: tuple[int, ...] = ()
    month_days: tuple[int, ...] = ()
    weekdays: tuple[Weekday, ...] = ()
    hours: tuple[int, ...] = ()
    minutes: tuple[int, ...] = ()
    clocks: tuple[time, ...] = ()  # times of day, in place of every hour with every minute
    window: Window | None = None  # set if `clocks` came from a BETWEEN window; the rule's frequency is then DAILY
    positions: tuple[int, ...] = ()
    week_start: int = 0
    # RFC 7529's SKIP=OMIT: "the 31st" passes over shorter months, as it does in calendar files.
    omits_short_months: bool = False
    count: int | None = None
    until: datetime | None = None  # wall-clock time, inclusive
    season: Season | None = None
    course: Course | None = None

    @classmethod
    @lru_cache(maxsize=512)
    def parse(cls, text: str, zone: ZoneInfo) -> "Rule":
        """Read a rule's text.

        Refuses an invalid one, or one faster than once a minute. UNTIL becomes the zone's wall time.
        """
        parts = _Parts(text)
        rule = cls(
            frequency=parts.choice("FREQ", _FREQUENCIES, default=""),
            interval=parts.number("INTERVAL", _MAX_INTERVAL) or 1,
            months=parts.numbers("BYMONTH", 1, 12),
            week_numbers=parts.numbers("BYWEEKNO", -53, 53),
            year_days=parts.numbers("BYYEARDAY", -366, 366),
            month_days=parts.numbers("BYMONTHDAY", -31, 31),
            weekdays=parts.weekdays(),
            hours=parts.numbers("BYHOUR", 0, 23),
            minutes=parts.numbers("BYMINUTE", 0, 59),
            clocks=tuple(sorted(set(parts.clocks("BYTIME", ",")))),
            positions=parts.numbers("BYSETPOS", -366, 366),
            week_start=WEEKDAY_CODES.index(parts.choice("WKST", WEEKDAY_CODES, default="MO")),
            omits_short_months=parts.choice("SKIP", ("OMIT", "BACKWARD"), default="BACKWARD") == "OMIT",
            count=parts.number("COUNT", MAX_COUNT),
            until=parts.until(zone),
            season=parts.season(),
            course=parts.course(),
        )
        parts.choice("RSCALE", ("GREGORIAN",), default="GREGORIAN")
        # A single BYSECOND is dropped: every occurrence keeps the seconds of the first.
        if len(parts.numbers("BYSECOND", 0, 60)) > 1 or (rule.is_within_a_day and rule.step_seconds < 60):
            raise Refusal("rule-too-fast")
        between = parts.clocks("BETWEEN", "-")
        parts.refuse_the_rest()
        if rule.frequency == "SECONDLY" and rule.interval % 60 == 0:
            rule = replace(rule, frequency="MINUTELY", interval=rule.interval // 60)
        if misfit := rule._misfit():
            raise Refusal("rule-misfit", part=misfit, frequency=rule.frequency)
        return rule._between(between) if between else rule

    def _between(self, ends: list[time]) -> "Rule":
        if len(set(ends)) != len(ends) or len(ends) != 2:
            raise _bad_part("BETWEEN", "-".join(f"{end:%H:%M}" for end in ends))
        if self.frequency not in ("HOURLY", "MINUTELY") or not self.is_elapsed or self.step_seconds >= 86_400:
            raise Refusal("rule-misfit", part="BETWEEN", frequency=self.frequency)
        return replace(self, frequency="DAILY", interval=1).within(Window(ends[0], ends[1], self.step_seconds // 60))

    def within(self, window: Window) -> "Rule":
        return replace(self, window=window, clocks=window.clocks)

    def with_first_day(self, day: date) -> "Rule":
        """The rule with its course, if it has one, starting on that day."""
        return replace(self, course=self.course and replace(self.course, first_day=day))

    def narrowed_as(self, other: "Rule") -> "Rule":
        """The rule with the other rule's course and season, where it has none of its own."""
        months = self.months or (other.months if self.frequency != "YEARLY" != other.frequency else ())
        return replace(self, months=months, season=self.season or other.season, course=self.course or other.course)

    @property
    def is_narrowed(self) -> bool:
        """Whether the rule has a course or a season."""
        return bool(self.course or self.season or (self.months and self.frequency != "YEARLY"))

    @property
    def is_within_a_day(self) -> bool:
        """Whether the rule's interval is in hours or less."""
        return self.frequency in _SECONDS_IN

    @property
    def is_elapsed(self) -> bool:
        """Whether the rule counts elapsed time. A rule that names hours or minutes follows the clock instead."""
        return self.is_within_a_day and not (self.hours or self.minutes)

    @property
    def is_once_a_day(self) -> bool:
        """Whether a day has one occurrence at most."""
        return not self.is_within_a_day and max(map(len, (self.hours, self.minutes, self.clocks))) < 2

    @property
    def end(self) -> datetime | None:
        """When the rule ends, by its UNTIL or its course, whichever is sooner."""
        if not (self.course and self.course.last_day):
            return self.until
        return min(self.until or datetime.max, end_of_day(self.course.last_day))

    @property
    def step_seconds(self) -> int:
        return _SECONDS_IN[self.frequency] * self.interval

    def _misfit(self) -> str | None:
        """The name of a part that has no meaning at this frequency, if there is one."""
        furthest = 0 if self.week_numbers else {"MONTHLY": 5, "YEARLY": 5 if self.months else 53}.get(self.frequency, 0)
        steps = self.course.steps if self.course else ()
        misfits = {
            "STEPS": any(n > max(len(self.clocks), 1) for step in steps for n in step.times),
            "BYWEEKNO": self.week_numbers and self.frequency != "YEARLY",
            "BYSETPOS": self.positions and self.is_within_a_day,
            "BYTIME": self.clocks and (self.is_within_a_day or self.hours or self.minutes),
            "BYHOUR": self.hours and self.frequency == "SECONDLY",
            "BYMINUTE": self.minutes and self.frequency == "SECONDLY",
        } | {f"BYDAY={weekday}": abs(weekday.nth) > furthest for weekday in self.weekdays}
        return next((part for part, wrong in misfits.items() if wrong), None)

    def __str__(self) -> str:
        window = self.window
        frequency, interval = window.frequency_and_interval if window else (self.frequency, self.interval)
        lists = {
            "BYMONTH": self.months,
            "BYWEEKNO": self.week_numbers,
            "BYYEARDAY": self.year_days,
            "BYMONTHDAY": self.month_days,
            "BYDAY": self.weekdays,
            "BYHOUR": self.hours,
            "BYMINUTE": self.minutes,
            "BYTIME": () if window else [f"{clock:%H:%M}" for clock in self.clocks],
            "BYSETPOS": self.positions,
        }
        parts = {
            "FREQ": frequency,
            "INTERVAL": interval > 1 and interval,
            "BETWEEN": window and f"{window.opens:%H:%M}-{window.closes:%H:%M}",
            **{name: ",".join(map(str, values)) for name, values in lists.items()},
            "WKST": self.week_start and WEEKDAY_CODES[self.week_start],
            "SKIP": self.omits_short_months and "OMIT",
            "SEASON": self.season,
            "COUNT": self.count,
            "UNTIL": self.until and re.sub("[-:]", "", self.until.isoformat()).removesuffix("T235959"),
        }
        written = ";".join(f"{name}={value}" for name, value in parts.items() if value)
        return f"{written};{self.course}" if self.course else written


def end_of_day(day: date) -> datetime:
    return datetime.combine(day, time(23, 59, 59))


def minute_of_day(clock: time) -> int:
    return clock.hour * 60 + clock.minute


def later_by(clock: time, minutes: int) -> time:
    return time(*divmod((minute_of_day(clock) + minutes) % _MINUTES_IN_A_DAY, 60))


def listed_dates(text: str, usual: time, zone: ZoneInfo) -> list[datetime] | None:
    """The times in `RDATE=…`, where a date alone is at the usual time. None if the text is any other rule."""
    if not (match := re.fullmatch("(?:RRULE:)?RDATE[=:]([^;]*);?", "".join(text.upper().split()))):
        return None
    if len(text) > _MAX_RULE_LENGTH:
        raise Refusal("rule-invalid")
    dates = []
    for item in match[1].split(","):
        try:
            when = datetime.fromisoformat(item) if "T" in item else datetime.combine(date.fromisoformat(item), usual)
        except ValueError:
            raise _bad_part("RDATE", item) from None
        dates.append(when if when.tzinfo else when.replace(tzinfo=zone))
    return dates


class _Parts:
    """A rule's NAME=VALUE pairs. Each is removed as it is read, which leaves the unknown ones."""

    def __init__(self, text: str) -> None:
        self._steps = _STEPS.search(text)  # taken out first, since the steps' labels must keep their case and spaces
        text = _STEPS.sub("", text, count=1)
        if len(text) > _MAX_RULE_LENGTH:
            raise Refusal("rule-invalid")
        body = "".join(text.upper().split()).removeprefix("RRULE:")
        pairs = [part.partition("=")[::2] for part in body.split(";") if part]
        self._values = dict(pairs)
        if "FREQ" not in self._values or len(self._values) < len(pairs):
            raise Refusal("rule-invalid")

    def choice(self, name: str, choices: tuple[str, ...], default: str) -> str:
        value = self._values.pop(name, default)
        if value not in choices:
            raise _bad_part(name, value)
        return value

    def number(self, name: str, highest: int) -> int | None:
        if (value := self._values.pop(name, None)) is None:
            return None
        if not (value.isdecimal() and 1 <= int(value) <= highest):
            raise Refusal("rule-out-of-range", part=name, highest=highest)
        return int(value)

    def numbers(self, name: str, lowest: int, highest: int) -> tuple[int, ...]:
        if (value := self._values.pop(name, None)) is None:
            return ()
        try:
            numbers = sorted({int(item) for item in value.split(",")})
        except ValueError:
            raise _bad_part(name, value) from None
        if numbers[0] < lowest or numbers[-1] > highest or (lowest < 0 and 0 in numbers):
            raise _bad_part(name, value)
        return tuple(numbers)

    def clocks(self, name: str, separator: str) -> list[time]:
        if (value := self._values.pop(name, None)) is None:
            return []
        matches = [_CLOCK.fullmatch(item) for item in value.replace("24:00", "00:00").split(separator)]
        if not all(matches):
            raise _bad_part(name, value)
        return [time(int(match[1]), int(match[2])) for match in matches if match]

    def weekdays(self) -> tuple[Weekday, ...]:
        if (value := self._values.pop("BYDAY", None)) is None:
            return ()
        weekdays = set()
        for item in value.split(","):
            if not (match := _WEEKDAY.fullmatch(item)):
                raise _bad_part("BYDAY", value)
            weekdays.add(Weekday(WEEKDAY_CODES.index(match[2]), int(match[1] or 0)))
        return tuple(sorted(weekdays))

    def until(self, zone: ZoneInfo) -> datetime | None:
        if (value := self._values.pop("UNTIL", None)) is None:
            return None
        if not (match := _UNTIL.fullmatch(value)):
            raise _bad_part("UNTIL", value)
        try:
            until = datetime.fromisoformat(value)
            if until.year == date.max.year:  # how some calendars write "for ever"
                return None
            if until.tzinfo:
                until = until.astimezone(zone)
        except (ValueError, OverflowError):
            raise _bad_part("UNTIL", value) from None
        return until.replace(tzinfo=None, microsecond=0) if match["time"] else end_of_day(until)

    def season(self) -> Season | None:
        if (value := self._values.pop("SEASON", None)) is None:
            return None
        try:
            opens, closes = (date.fromisoformat(f"2000{end}") for end in value.split("-"))
        except ValueError:
            raise _bad_part("SEASON", value) from None
        return Season((opens.month, opens.day), (closes.month, closes.day))

    def course(self) -> Course | None:
        if not self._steps:
            return None
        rounds = self.number("ROUNDS", _MAX_ROUNDS) if self._steps[1].upper() == "CYCLE" else 1
        course = Course(tuple(map(Step.parse, self._steps[2].split(","))), rounds)
        if (value := self._values.pop("FROM", None)) is None:
            return course
        try:
            first_day = date.fromisoformat(value)
        except ValueError:
            raise _bad_part("FROM", value) from None
        if not 1970 <= first_day.year < 3000:
            raise _bad_part("FROM", value)
        return replace(course, first_day=first_day)

    def refuse_the_rest(self) -> None:
        for name, value in self._values.items():
            raise _bad_part(name, value)


def _bad_part(name: str, value: str) -> Refusal:
    return Refusal("rule-bad-part", part=f"{name}={value}"[:60])
