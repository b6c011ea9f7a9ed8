"""A cron expression in words."""

from collections.abc import Iterable
from datetime import UTC, datetime, time

from cronsim import CronSim

from locales import Language, say
from services.timing.calendar_words import WEEKDAY_KEYS, clock_words, month_words, weekday_words

_MOST_TIMES_LISTED = 6


def describe_cron(expression: str, language: Language) -> str:
    """An expression in words, such as "Every weekday at 08:00". One too complex for words is shown as written."""
    cron = CronSim(expression, datetime(2024, 1, 1, tzinfo=UTC))
    days, times = _days(cron, language), _times(cron, language)
    if days is None or times is None:
        return say(language, "cron-as-written", expression=expression)
    is_every_day = days == say(language, "cron-every-day")
    if _is_listable(cron):
        words = say(language, "cron-days-at", days=days, times=times)
    else:
        words = times if is_every_day else say(language, "cron-days-repeating", days=days, times=times)
    return words[0].upper() + words[1:]


def _is_listable(cron: CronSim) -> bool:
    return len(cron.seconds) == 1 and len(cron.hours) * len(cron.minutes) <= _MOST_TIMES_LISTED


def _times(cron: CronSim, language: Language) -> str | None:
    seconds = [
        hour * 3600 + minute * 60 + second
        for hour in sorted(cron.hours)
        for minute in sorted(cron.minutes)
        for second in sorted(cron.seconds)
    ]
    if _is_listable(cron):
        return _listed((_clock(second, language) for second in seconds), language)
    step = seconds[1] - seconds[0]
    if seconds != list(range(seconds[0], seconds[-1] + 1, step)):
        return None
    unit, length = next(each for each in (("hourly", 3600), ("minutely", 60), ("secondly", 1)) if step % each[1] == 0)
    every = say(language, f"rule-every-{unit}", interval=step // length)
    if seconds[0] == 0 and seconds[-1] + step == 86_400:
        return every
    first, last = _clock(seconds[0], language), _clock(seconds[-1], language)
    return say(language, "cron-within", every=every, first=first, last=last)


def _clock(second: int, language: Language) -> str:
    clock = time(second // 3600, second // 60 % 60, second % 60)
    return clock.isoformat() if clock.second else clock_words(clock, language)


def _days(cron: CronSim, language: Language) -> str | None:
    weekdays = {(day - 1) % 7 for day in cron.weekdays if isinstance(day, int)}  # Monday is 0
    any_weekday, any_date = len(weekdays) == 7, len(cron.days) == 31 and min(cron.days) > 0
    counted = sorted(day for day in cron.weekdays if isinstance(day, tuple))
    if not (any_weekday or any_date) or CronSim.LAST_WEEKDAY in cron.days or (counted and weekdays):
        return None
    if counted:
        nths = (_nth((day - 1) % 7, max(nth, 0), language) for day, nth in counted)
        days = say(language, "cron-monthly", kind="other", days=_listed(nths, language))
    elif any_date and (any_weekday or not cron.day_and):
        days = say(language, "cron-every-day")
    elif any_date:
        kind = "weekdays" if weekdays == set(range(5)) else "other"
        names = _listed((weekday_words(day, "each", language) for day in sorted(weekdays)), language)
        days = say(language, "rule-each-week", kind=kind, days=names, weekday=WEEKDAY_KEYS[min(weekdays)])
    elif not cron.day_and:  # cron matches the date or the weekday, and here every weekday matches
        days = say(language, "cron-every-day")
    else:
        dates = (say(language, "cron-date", day=max(day, 0)) for day in sorted(cron.days, key=abs))
        kind = "dates" if min(cron.days) > 0 else "other"
        days = say(language, "cron-monthly", kind=kind, days=_listed(dates, language))
    if len(cron.months) == 12:
        return days
    months = _listed((month_words(month, "in", language) for month in sorted(cron.months)), language)
    return say(language, "cron-in-months", days=days, months=months)


def _nth(day: int, nth: int, language: Language) -> str:
    return say(language, "cron-nth", nth=nth, day=weekday_words(day, "nth", language), weekday=WEEKDAY_KEYS[day])


def _listed(words: Iterable[str], language: Language) -> str:
    *others, last = words
    if not others:
        return last
    return say(language, "cron-list", others=say(language, "list-separator").join(others), last=last)
