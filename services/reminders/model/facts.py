"""What a verb tells beside its result, as values. They become words only when a reader's language is known."""

from dataclasses import dataclass, field
from datetime import date, datetime, time, timedelta
from zoneinfo import ZoneInfo

from locales import Fact, Language, say
from services.timing.calendar_words import clock_words, date_words
from services.timing.hours import Quiet
from services.timing.phrasing import length_of_time, moment
from services.timing.zones import zone_label


@dataclass(frozen=True)
class Moment(Fact):
    at: datetime
    zone: ZoneInfo
    now: datetime
    names_zone: bool = False

    def in_words(self, language: Language) -> str:
        when = moment(self.at, self.zone, language, self.now)
        return say(language, "card-when", moment=when, zone=ZoneName(self.zone)) if self.names_zone else when


@dataclass(frozen=True)
class Moments(Fact):
    moments: tuple[Moment, ...]
    has_more: bool = False

    def in_words(self, language: Language) -> str:
        return " · ".join([*(each.in_words(language) for each in self.moments), *["…"] * self.has_more])


@dataclass(frozen=True)
class Day(Fact):
    day: date

    def in_words(self, language: Language) -> str:
        return date_words(self.day, "time-format-day", language)


@dataclass(frozen=True)
class Clock(Fact):
    clock: time

    def in_words(self, language: Language) -> str:
        return clock_words(self.clock, language)


@dataclass(frozen=True)
class Length(Fact):
    minutes: int

    def in_words(self, language: Language) -> str:
        return length_of_time(timedelta(minutes=self.minutes), language)


@dataclass(frozen=True)
class Interval(Fact):
    """A length of time, worded to follow "every"."""

    every_minutes: int

    def in_words(self, language: Language) -> str:
        return say(language, "nag-interval", minutes=self.every_minutes, length=Length(self.every_minutes))


@dataclass(frozen=True)
class Names(Fact):
    names: tuple[str, ...]

    def in_words(self, language: Language) -> str:
        return say(language, "list-separator").join(self.names) or say(language, "someone")


@dataclass(frozen=True)
class ZoneName(Fact):
    named: ZoneInfo

    def in_words(self, language: Language) -> str:
        return zone_label(self.named, language)


Value = int | str | Moment | Moments | Day | Clock | Quiet | Length | Interval | Names | ZoneName


@dataclass(frozen=True)
class Note(Fact):
    """One thing that the person should hear. Its kind is the key of the locale message that says it."""

    kind: str
    values: dict[str, Value] = field(default_factory=dict)

    def in_words(self, language: Language) -> str:
        return say(language, self.kind, **self.values)
