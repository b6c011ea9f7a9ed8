"""Days that people call by name. Each is a function from a day to the feast's first date on or after it."""

from collections.abc import Callable, Sequence
from datetime import date, timedelta

Feast = Callable[[date], date]
# From a break's first and last day, and today.
_EDGES: dict[str, Callable[[date, date, date], date]] = {
    "before": lambda first, _last, _today: first - timedelta(1),
    "first": lambda first, _last, _today: first,
    "during": lambda first, last, today: min(max(first, today), last),
    "last": lambda _first, last, _today: last,
    "after": lambda _first, last, _today: last + timedelta(1),
}


def _next(in_year: Callable[[int], date]) -> Feast:
    return lambda start: day if (day := in_year(start.year)) >= start else in_year(start.year + 1)


def fixed(month: int, day: int) -> Feast:
    return _next(lambda year: date(year, month, day))


def weekday_from(month: int, day: int, weekday: int) -> Feast:
    """The first such weekday on or after that date."""
    return _next(lambda year: date(year, month, day) + timedelta((weekday - date(year, month, day).weekday()) % 7))


def from_easter(days: int) -> Feast:
    def in_year(year: int) -> date:
        from dateutil.easter import easter

        return easter(year) + timedelta(days)

    return _next(in_year)


def chinese_festival(name: str) -> Feast:
    def on_or_after(start: date) -> date:
        from services.timing.chinese_calendar import festival_date

        return festival_date(name, start)

    return on_or_after


def chinese_break(names: Sequence[str], edge: str) -> Feast:
    """A day of the soonest of these public holidays, or the working day beside it."""

    def on_or_after(start: date) -> date:
        from services.timing.chinese_calendar import days_off, workdays_known

        # The day after a named break may be today, and the day before one that has begun is next year's.
        aheads = (0, 15) if names[1:] else (-1, 0, 15)
        breaks = [days_off(name, start + timedelta(ahead)) for name in names for ahead in aheads]
        soonest = min(day for first, last in breaks if (day := _EDGES[edge](first, last, start)) >= start)
        if not workdays_known(soonest.year):
            raise ValueError("that year's holidays have not been announced")
        return soonest

    return on_or_after
