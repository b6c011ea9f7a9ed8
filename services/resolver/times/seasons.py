"""What months beside a repeat mean, in any language. Those that are said to be yearly have `every`."""

from calendar import monthrange
from dataclasses import replace

from services.resolver.times.when import When
from services.timing.courses import Season, months_from


def season_between(first: When, last: When, *, is_yearly: bool) -> When | None:
    """Reads a range of months as a season. A range of dates is one only if it is said to be yearly."""
    opens, closes, every = first.month or 0, last.month or 0, "year" if is_yearly else None
    if not _are_months([opens, closes]):
        return None
    if not (first.day or last.day):
        return When(months=months_from(opens, closes), every=every)
    last_day = last.day or monthrange(2000, closes)[1]
    return When(season=Season((opens, first.day or 1), (closes, last_day)), every=every) if is_yearly else None


def one_stretch(first: When, last: When) -> When | None:
    """Reads a range with a year at one end as a single stretch. The other end's year follows from it."""
    if not _are_months([first.month or 0, last.month or 0]):
        return None
    turns = int((last.month or 0) < (first.month or 0))
    if last.year:
        return When(starts=replace(first, year=last.year - turns), until=last)
    ahead = None if first.years_ahead is None else first.years_ahead + turns
    return When(starts=first, until=replace(last, year=first.year and first.year + turns, years_ahead=ahead))


def in_months(months: list[int], *, is_yearly: bool) -> When | None:
    """Reads named months as a season. One month alone isn't, since "every Saturday in June" means the coming June."""
    is_season = _are_months(months) and (is_yearly or months[1:])
    return When(months=tuple(months), every="year" if is_yearly else None) if is_season else None


def all_months_but(months: list[int], *, is_range: bool) -> When:
    left_out = months_from(*months) if is_range else months
    return When(months=tuple(month for month in range(1, 13) if month not in left_out))


def _are_months(numbers: list[int]) -> bool:
    return all(1 <= number <= 12 for number in numbers)
