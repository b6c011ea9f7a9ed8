"""What a time phrase says, before it is set against the calendar."""

from collections.abc import Callable
from dataclasses import dataclass, replace
from datetime import date, timedelta
from enum import Enum
from typing import Any, Literal
from zoneinfo import ZoneInfo

from services.timing.courses import Season
from services.timing.rules import Calendar

# "times" is for "three times a day" with no hours, and "course" for one that can't be followed whole.
Doubt = Literal["missing", "past", "unclear", "times", "course"]
Half = Literal["am", "pm"]  # of the day
WORKING_WEEK = (0, 1, 2, 3, 4)


class Period(Enum):
    """A part of the day, with the hour that it stands for alone."""

    SMALL_HOURS = 5
    EARLY = 7
    MORNING = 9
    NOON = 12
    AFTERNOON = 15
    DUSK = 18
    EVENING = 19
    NIGHT = 20

    @property
    def hours(self) -> range:
        """Those of the day that people may mean by it."""
        if self is Period.NOON:
            return range(11, 15)
        return range(12) if self.value < 12 else range(12, 19) if self is Period.AFTERNOON else range(16, 24)


@dataclass(frozen=True)
class TimeOfDay:
    hour: int  # 24 is the midnight that ends the day
    minute: int = 0  # negative in "ten to four"
    second: int = 0
    exact: bool = False  # whether the hour is already on the 24-hour clock


@dataclass(frozen=True)
class Duration:
    """Months and days are kept apart from seconds, as their length depends on the date."""

    months: int = 0
    days: int = 0
    seconds: int = 0
    workdays: int = 0  # Monday to Friday
    cn_workdays: int = 0  # with China's holidays and make-up days

    def __add__(self, other: "Duration") -> "Duration":
        return Duration(
            *(mine + theirs for mine, theirs in zip(vars(self).values(), vars(other).values(), strict=True))
        )

    def __neg__(self) -> "Duration":
        return Duration(*(-value for value in vars(self).values()))

    def __abs__(self) -> "Duration":
        return Duration(*(abs(value) for value in vars(self).values()))

    @property
    def roughly(self) -> timedelta:
        return timedelta(days=self.months * 30 + self.days + self.workdays + self.cn_workdays, seconds=self.seconds)

    @classmethod
    def of(cls, amount: float, unit: str) -> "Duration":
        if unit == "workday":
            return cls(workdays=round(amount))
        if unit == "cn_workday":
            return cls(cn_workdays=round(amount))
        if unit in ("year", "month"):
            months, rest = divmod(amount * (12 if unit == "year" else 1), 1)
            return cls(months=int(months), days=round(rest * 30))
        if unit == "week":
            return cls(days=int(amount * 7))  # whole days, so that a week and a half doesn't end at night
        if unit == "day":
            days, rest = divmod(amount, 1)
            return cls(days=int(days), seconds=round(rest * 86_400))
        return cls(seconds=round(amount * {"hour": 3600, "minute": 60, "second": 1}[unit]))


@dataclass(frozen=True)
class SaidStep:
    """One step of a course."""

    length: int | None = None  # in its unit, and in days once the course is whole. None goes on for ever
    unit: str = ""  # a bare number has its neighbour's
    is_off: bool = False
    label: str = ""
    pace: "When | None" = None  # where it differs from the step before


@dataclass(frozen=True)
class When:
    """Each field is something that the words said. Pieces that say different things add up to a phrase."""

    clock: TimeOfDay | None = None
    period: Period | None = None
    through: "When | None" = None  # the end of a range, of which the rest is the start
    others: "tuple[When, ...] | None" = None  # the rest of a list: "at 8, at noon and at 6"
    same_time: bool | None = None  # "this time tomorrow"

    days_ahead: int | None = None
    weeks_ahead: int | None = None
    months_ahead: int | None = None
    years_ahead: int | None = None
    weekdays: tuple[int, ...] | None = None  # Monday is 0
    which: Literal["next", "coming"] | None = None  # of a weekday
    nth: int | None = None  # the nth such weekday of the month; -1 is the last
    day: int | None = None  # -1 is the month's last
    month: int | None = None  # negative for a leap month
    month_of_quarter: int | None = None  # 1 to 3
    year: int | None = None
    swappable: bool | None = None  # 7/6 is July in one country and June in another
    feast: Callable[[date], date] | None = None  # its first date on or after the one given
    calendar: Calendar | None = None

    delay: Duration | None = None  # from now
    shift: Duration | None = None  # from the rest of the phrase: "two days before Christmas"

    every: str | None = None  # a unit, as for Duration.of
    interval: int | None = None
    count: int | None = None
    lasting: Duration | None = None
    starts: "When | None" = None
    until: "When | None" = None
    skipping: tuple[int, ...] | None = None  # weekdays
    times_a_day: int | None = None
    on_some_days: bool | None = None  # "twice a week", which needs its days named
    past_the_hour: int | None = None  # minutes
    after_done: bool | None = None
    first: "When | None" = None  # the day of a first time, from which the repeat goes on
    months: tuple[int, ...] | None = None
    season: Season | None = None
    steps: tuple[SaidStep, ...] | None = None  # empty for a course that can't be read
    rounds: int | None = None  # of the steps; 0 is for ever

    zone: ZoneInfo | None = None
    vague: bool | None = None  # words of time that name no instant

    def said(self) -> dict[str, Any]:
        return {name: value for name, value in vars(self).items() if value is not None}

    def only(self, *names: str) -> "When":
        return When(**{name: value for name, value in self.said().items() if name in names})

    def overlaid(self, other: "When") -> "When":
        return When(**(vars(self) | other.said()))

    def plus(self, other: "When") -> "When | None":
        """Both together, or None if they compete."""
        mine, theirs = self.said(), other.said()
        if self.every and other.every and self.every != other.every:
            # "Hourly on weekdays" and "daily, Monday to Friday": one of the two only says on which days.
            pair: list[When] = [self, other]
            days, pace = sorted(pair, key=lambda when: (when.is_within_a_day, when.every != "day"))
            if days.interval or not (days.every == "day" or (days.weekdays and pace.is_within_a_day)):
                return None
            return replace(days, every=None).plus(pace)
        for name in mine.keys() & theirs.keys():
            if name == "period" and abs(mine[name].value - theirs[name].value) <= 2:
                continue
            if name in ("clock", "delay") or mine[name] != theirs[name]:
                return None
        both = self.overlaid(other)
        if both.feast and both.month:
            return None
        if both.delay and both.delay.seconds and (both.clock or both.period or both.has_date) and not both.every:
            return None
        return both

    @property
    def members(self) -> "tuple[When, ...]":
        """The times of a list, as they were said. Any other phrase is a list of one."""
        return (self.without("others"), *self.others) if self.others else (self,)

    @property
    def has_date(self) -> bool:
        return any(getattr(self, name) is not None for name in DATE_FIELDS)

    @property
    def only_shifts(self) -> bool:
        """Whether it only says how far from another time: "ten minutes before", "the night before"."""
        return bool(self.shift) and self == self.only("shift", "period")

    @property
    def is_lead(self) -> bool:
        """Whether it places a warning by an event's time: "an hour before", "the day before at 8"."""
        if not self.shift or abs(self.shift) != -self.shift:
            return False
        return self == self.only("shift", "others", *(() if self.shift.seconds else TIME_FIELDS))

    @property
    def has_time(self) -> bool:
        return bool(self.clock or self.period)

    @property
    def is_within_a_day(self) -> bool:
        return self.every in ("hour", "minute")

    def without(self, *names: str) -> "When":
        return When(**{name: value for name, value in self.said().items() if name not in names})


DATE_FIELDS = (
    *("days_ahead", "weeks_ahead", "months_ahead", "years_ahead", "weekdays", "which", "nth"),
    *("day", "month", "month_of_quarter", "year", "swappable", "feast", "calendar"),
)
TIME_FIELDS = ("clock", "period")
COURSE_FIELDS = ("months", "season", "steps", "rounds")
REPEAT_FIELDS = (
    *("every", "interval", "count", "lasting", "starts", "until"),
    *("skipping", "times_a_day", "past_the_hour", "after_done"),
    *("first", *COURSE_FIELDS),
)


def every_span(span: Duration) -> When:
    """The largest unit that the span is a whole number of."""
    seconds = span.days * 86_400 + span.seconds
    if span.months and not seconds:
        years, months = divmod(span.months, 12)
        return When(every="month", interval=span.months) if months else When(every="year", interval=years)
    if span.days and not span.seconds and not span.months:
        weeks, days = divmod(span.days, 7)
        return When(every="day", interval=span.days) if days else When(every="week", interval=weeks)
    if span.months or not seconds or seconds % 60:
        return When(vague=True)
    hours, rest = divmod(seconds, 3600)
    return When(every="minute", interval=seconds // 60) if rest else When(every="hour", interval=hours)


def weekdays_of(named: list[int], *, is_range: bool) -> tuple[int, ...]:
    """From Monday on. A range of two days takes in those between, and may wrap: "Friday to Monday"."""
    if is_range and len(named) == 2:
        named = [(named[0] + step) % 7 for step in range((named[1] - named[0]) % 7 + 1)]
    return tuple(sorted(set(named)))


def listed(*whens: When) -> When:
    """Several times as one."""
    first, *rest = (each for when in whens for each in when.members)
    return replace(first, others=tuple(rest) or None)
