"""Days that English speakers call by name. Where countries differ, the date is the American one."""

from collections.abc import Callable, Sequence
from datetime import date, timedelta

InYear = Callable[[int], date]
# From a break's first and last day, and today.
_EDGES: dict[str, Callable[[date, date, date], date]] = {
    "before": lambda first, _last, _today: first - timedelta(1),
    "first": lambda first, _last, _today: first,
    "during": lambda first, last, today: min(max(first, today), last),
    "last": lambda _first, last, _today: last,
    "after": lambda _first, last, _today: last + timedelta(1),
}


def _fixed(month: int, day: int) -> InYear:
    return lambda year: date(year, month, day)


def _weekday_from(month: int, day: int, weekday: int) -> InYear:
    return lambda year: date(year, month, day) + timedelta((weekday - date(year, month, day).weekday()) % 7)


def _from_easter(days: int) -> InYear:
    def in_year(year: int) -> date:
        from dateutil.easter import easter

        return easter(year) + timedelta(days)

    return in_year


def _next(in_year: InYear) -> Callable[[date], date]:
    return lambda start: day if (day := in_year(start.year)) >= start else in_year(start.year + 1)


def chinese_festival(name: str) -> Callable[[date], date]:
    def on_or_after(start: date) -> date:
        from services.timing.chinese_calendar import festival_date

        return festival_date(name, start)

    return on_or_after


def chinese_break(names: Sequence[str], edge: str) -> Callable[[date], date]:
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


_IN_YEAR = {
    r"new year'?s? eve|nye": _fixed(12, 31),
    r"new year(?:'?s| day)": _fixed(1, 1),
    r"(?:mlk|martin luther king(?: jr\.?)?) day": _weekday_from(1, 15, 0),
    r"groundhog day": _fixed(2, 2),
    r"(?:(?:saint|st\.?) )?valentine(?:'?s| day)": _fixed(2, 14),
    r"president'?s'? day": _weekday_from(2, 15, 0),
    r"(?:international )?women'?s day": _fixed(3, 8),
    r"(?:saint|st\.?) (?:patrick|paddy)(?:'?s)?": _fixed(3, 17),
    r"april fool'?s?'?": _fixed(4, 1),
    r"ash wednesday": _from_easter(-46),
    r"palm sunday": _from_easter(-7),
    r"good friday": _from_easter(-2),
    r"easter(?: sunday)?": _from_easter(0),
    r"easter monday": _from_easter(1),
    r"earth day": _fixed(4, 22),
    r"may day|(?:international )?workers'? day": _fixed(5, 1),
    r"mother'?s'? day": _weekday_from(5, 8, 6),
    r"memorial day": _weekday_from(5, 25, 0),
    r"father'?s'? day": _weekday_from(6, 15, 6),
    r"juneteenth": _fixed(6, 19),
    r"independence day": _fixed(7, 4),
    r"labou?r day": _weekday_from(9, 1, 0),
    r"columbus day": _weekday_from(10, 8, 0),
    r"hallowe'?en": _fixed(10, 31),
    r"veteran'?s'? day": _fixed(11, 11),
    r"thanksgiving": _weekday_from(11, 22, 3),
    r"black friday": _weekday_from(11, 23, 4),
    r"cyber monday": _weekday_from(11, 26, 0),
    r"(?:christmas|xmas) eve": _fixed(12, 24),
    r"christmas|xmas": _fixed(12, 25),
    r"boxing day": _fixed(12, 26),
}
FEASTS = {names: _next(in_year) for names, in_year in _IN_YEAR.items()} | {
    r"(?:chinese|lunar) new year|spring festival": chinese_festival("春节"),
    r"mid[ -]autumn (?:festival|day)": chinese_festival("中秋节"),
    r"dragon boat festival": chinese_festival("端午节"),
}
# Those that the Chinese calendar does not list.
BORROWED_FEASTS = {
    "母亲节": _next(_IN_YEAR[r"mother'?s'? day"]),
    "父亲节": _next(_IN_YEAR[r"father'?s'? day"]),
    "感恩节": _next(_IN_YEAR["thanksgiving"]),
    "复活节": _next(_from_easter(0)),
    "万圣节": _next(_fixed(10, 31)),
    "愚人节": _next(_fixed(4, 1)),
    "植树节": _next(_fixed(3, 12)),
    "双十一|双11|光棍节": _next(_fixed(11, 11)),
    "双十二|双12": _next(_fixed(12, 12)),
}
