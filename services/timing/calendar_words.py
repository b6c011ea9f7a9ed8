"""Days, months and times of day, in the forms that each language's messages ask Babel for."""

from datetime import date, time
from functools import lru_cache
from typing import Literal

from babel.dates import format_date, format_time

from locales import Language, say

WEEKDAY_KEYS = ("mon", "tue", "wed", "thu", "fri", "sat", "sun")


@lru_cache(maxsize=256)  # Babel is slow, and a burst of reminders names the same day and time
def date_words(day: date, pattern_key: str, language: Language) -> str:
    return format_date(day, say(language, pattern_key), locale=language)


def clock_words(clock: time, language: Language) -> str:
    return _clock_words(clock.hour, clock.minute, language)


@lru_cache(maxsize=256)
def _clock_words(hour: int, minute: int, language: Language) -> str:
    return format_time(time(hour, minute), say(language, "time-format-clock"), locale=language)


def weekday_words(day: int, use: Literal["each", "on", "but", "nth"], language: Language) -> str:
    """A weekday's name in the form for this use. Monday is 0."""
    name = date_words(date.fromisocalendar(2000, 1, day + 1), "time-format-day-name", language)
    return say(language, "rule-weekday", name=name, weekday=WEEKDAY_KEYS[day], use=use)


def month_words(month: int, use: Literal["of", "in", "from", "to"], language: Language) -> str:
    name = date_words(date(2000, month, 1), "time-format-month-name", language)
    return say(language, "rule-month", name=name, month=month, use=use)
