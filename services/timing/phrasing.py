"""Instants, lengths of time and repeat rules as plain text for a person."""

from datetime import datetime, timedelta
from zoneinfo import ZoneInfo

from locales import Language, say
from services.timing.calendar_words import clock_words, date_words
from services.timing.rule_phrasing import caveats, describe

__all__ = ["caveats", "clock_time", "describe", "length_of_time", "moment"]


def moment(instant: datetime, zone: ZoneInfo, language: Language, now: datetime) -> str:
    """An instant in words, such as "Fri 25 Dec, 08:00", with the year when it isn't this one."""
    local = instant.astimezone(zone)
    this_year = local.year == now.astimezone(zone).year
    return _formatted(local, "time-format-moment" if this_year else "time-format-moment-year", language)


def clock_time(instant: datetime, zone: ZoneInfo, language: Language, now: datetime) -> str:
    """The shortest clear form, for a button: "15:47", "Sat 15:47", "3 Jan 15:47"."""
    local, today = instant.astimezone(zone), now.astimezone(zone).date()
    days_away = (local.date() - today).days
    if days_away == 0:
        return clock_words(local.time(), language)
    if 0 < days_away < 7:
        return _formatted(local, "time-format-weekday", language)
    is_clear = local.year == today.year or 0 < days_away < 300
    return _formatted(local, "time-format-date" if is_clear else "time-format-date-year", language)


def length_of_time(length: timedelta, language: Language) -> str:
    """A length of time in its two largest units, rounded: "10 s", "2 h 5 min", "3 days"."""
    seconds = abs(length.total_seconds())
    if seconds < 59.5:
        return say(language, "time-seconds", count=_rounded(seconds))
    if (minutes := _rounded(seconds / 60)) < 24 * 60:
        amounts = {"time-hours": minutes // 60, "time-minutes": minutes % 60}
    elif (hours := _rounded(seconds / 3600)) < 7 * 24:
        amounts = {"time-days": hours // 24, "time-hours": hours % 24}
    else:
        amounts = {"time-days": _rounded(hours / 24)}
    parts = [say(language, unit, count=count) for unit, count in amounts.items() if count]
    return parts[0] if len(parts) == 1 else say(language, "time-two-units", larger=parts[0], smaller=parts[1])


def _rounded(amount: float) -> int:
    return int(amount + 0.5)


def _formatted(local: datetime, pattern_key: str, language: Language) -> str:
    return f"{date_words(local.date(), pattern_key, language)} {clock_words(local.time(), language)}"
