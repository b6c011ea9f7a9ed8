"""The lunar calendar, its festivals, and mainland China's official working days."""

from collections.abc import Callable
from datetime import date, timedelta
from functools import cache, partial
from typing import NamedTuple

LUNAR_YEARS = range(1900, 2200)
_JULIAN_DAY_OF_ORDINAL_ZERO = 1_721_425


class LunarMonth(NamedTuple):
    number: int  # negative for a leap month
    first_day: date
    length: int

    def day(self, number: int) -> date:
        """The date of a day of this month. Day 30 of a short month is its last day."""
        return self.first_day + timedelta(days=min(number, self.length) - 1)


@cache
def lunar_months(year: int) -> tuple[LunarMonth, ...]:
    """The twelve or thirteen months of a lunar year, in order."""
    from lunar_python import LunarYear

    return tuple(
        LunarMonth(month.getMonth(), _from_julian(month.getFirstJulianDay()), month.getDayCount())
        for month in LunarYear.fromYear(year).getMonthsInYear()
    )


def lunar_to_solar(year: int, month: int, day: int, leap: bool = False) -> date | None:
    """The Gregorian date of a lunar one. None if there is no such date, as for a leap month that the year lacks."""
    if year not in LUNAR_YEARS or month < 1 or not 1 <= day <= 30:
        return None
    number = -month if leap else month
    return next((found.day(day) for found in lunar_months(year) if found.number == number), None)


def solar_to_lunar(day: date) -> tuple[int, int, int]:
    """The lunar year, month and day. A leap month is negative."""
    year = day.year if day >= lunar_months(day.year)[0].first_day else day.year - 1
    month = next(month for month in reversed(lunar_months(year)) if month.first_day <= day)
    return year, month.number, (day - month.first_day).days + 1


def _from_julian(julian_day: float) -> date:
    # A Julian day begins at noon.
    return date.fromordinal(int(julian_day + 0.5) - _JULIAN_DAY_OF_ORDINAL_ZERO)


def _solar_term(year: int, name: str) -> date:
    from lunar_python import Lunar, LunarYear

    days = LunarYear.fromYear(year).getJieQiJulianDays()
    # The list opens with the previous winter, so this year's winter solstice has another name in it.
    return _from_julian(days[Lunar.JIE_QI_IN_USE.index(name)])


def _lunar(month: int, day: int) -> Callable[[int], date | None]:
    return partial(lunar_to_solar, month=month, day=day)


def _solar(month: int, day: int) -> Callable[[int], date]:
    return partial(date, month=month, day=day)


_FESTIVAL_DAYS: dict[str, Callable[[int], date | None]] = {
    "春节 大年初一 农历新年": _lunar(1, 1),
    "元宵节 元宵": _lunar(1, 15),
    "龙抬头": _lunar(2, 2),
    "端午节 端午": _lunar(5, 5),
    "七夕节 七夕": _lunar(7, 7),
    "中元节": _lunar(7, 15),
    "中秋节 中秋": _lunar(8, 15),
    "重阳节 重阳": _lunar(9, 9),
    "腊八节 腊八": _lunar(12, 8),
    "小年": _lunar(12, 23),
    "南方小年": _lunar(12, 24),
    "除夕 除夕夜 大年三十 年三十 大年夜": lambda year: lunar_months(year)[-1].day(30),
    "立春": partial(_solar_term, name="立春"),
    "清明节 清明": partial(_solar_term, name="清明"),
    "夏至": partial(_solar_term, name="夏至"),
    "立秋": partial(_solar_term, name="立秋"),
    "立冬": partial(_solar_term, name="立冬"),
    "冬至": partial(_solar_term, name="DONG_ZHI"),
    "元旦节 元旦": _solar(1, 1),
    "情人节": _solar(2, 14),
    "妇女节": _solar(3, 8),
    "劳动节 五一节 五一劳动节 五一": _solar(5, 1),
    "青年节": _solar(5, 4),
    "儿童节 六一儿童节": _solar(6, 1),
    "教师节": _solar(9, 10),
    "国庆节 国庆": _solar(10, 1),
    "平安夜": _solar(12, 24),
    "圣诞节 圣诞": _solar(12, 25),
}

# Each name, with the festival's date in a given year.
FESTIVALS = {name: in_year for names, in_year in _FESTIVAL_DAYS.items() for name in names.split()}
# The festivals that come with a public holiday.
DAYS_OFF = ("元旦", "春节", "清明", "五一", "端午", "中秋", "国庆")
_LONGEST_BREAK = 10  # days


def festival_date(name: str, on_or_after: date) -> date:
    """The next date of one of `FESTIVALS`."""
    # Last year comes first, as a lunar year runs on into January or February.
    days = (FESTIVALS[name](on_or_after.year + offset) for offset in (-1, 0, 1))
    return next(day for day in days if day and day >= on_or_after)


def is_workday(day: date) -> bool:
    """Whether a day is an official working day, 调休 included. A year not yet announced counts Monday to Friday."""
    if not workdays_known(day.year):
        return day.weekday() < 5
    holidays, working_weekends = _arrangement(day.year)
    return day in working_weekends or (day.weekday() < 5 and day not in holidays)


def next_workday(day: date, *, backwards: bool = False) -> date:
    step = timedelta(-1 if backwards else 1)
    day += step
    while not is_workday(day):
        day += step
    return day


def days_off(name: str, start: date) -> tuple[date, date]:
    """The first and last day off around a festival in `DAYS_OFF`, for the first break not over by `start`."""
    day = festival_date(name, start - timedelta(_LONGEST_BREAK))
    if next_workday(day) <= start:
        day = festival_date(name, day + timedelta(1))
    return next_workday(day, backwards=True) + timedelta(1), next_workday(day) - timedelta(1)


def workdays_known(year: int) -> bool:
    return year in _arranged_years()


def last_known_workday_year() -> int:
    return max(_arranged_years())


@cache
def _arranged_years() -> frozenset[int]:
    # The library computes statutory holidays for any year, but lists the swapped days only once they are announced.
    from holidays.countries.china import ChinaStaticHolidays

    return frozenset(ChinaStaticHolidays.special_public_holidays)


@cache
def _arrangement(year: int) -> tuple[frozenset[date], frozenset[date]]:
    from holidays.countries.china import China

    # A New Year holiday can be paid for with a weekend in the December before it.
    official = China(years=(year, year + 1))  # type: ignore[no-untyped-call]
    return frozenset(official), frozenset(official.weekend_workdays)
