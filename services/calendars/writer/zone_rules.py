"""A zone as a VTIMEZONE of yearly rules.

icalendar's own is a list of dates, which desktop Outlook ignores, and has each onset on the clock after the change.
"""

from calendar import monthrange
from collections.abc import Iterator
from dataclasses import dataclass
from datetime import UTC, datetime, timedelta
from functools import lru_cache
from zoneinfo import ZoneInfo

from icalendar import Timezone, TimezoneDaylight, TimezoneStandard, vRecur

from services.timing.rules import WEEKDAY_CODES

_WEEK, _MINUTE = timedelta(weeks=1), timedelta(minutes=1)


@dataclass
class _Observance:
    """A clock change, which comes again each year up to `last`, on the days that each of `rules` gives."""

    onset: datetime  # on the clock before the change
    before: timedelta
    after: timedelta
    last: datetime
    rules: list[str]

    def is_followed_by(self, other: "_Observance") -> bool:
        is_alike = (self.before, self.after, self.onset.time()) == (other.before, other.after, other.onset.time())
        return is_alike and other.onset.year == self.last.year + 1 and any(rule in other.rules for rule in self.rules)


@lru_cache(maxsize=64)
def zone_definition(key: str, first_year: int, last_year: int) -> bytes:
    """The zone's VTIMEZONE for these years. A rule that still holds in the last year is written with no end."""
    zone, observances = ZoneInfo(key), list[_Observance]()
    for change in _changes(zone, first_year, last_year):
        if earlier := next((each for each in observances if each.is_followed_by(change)), None):
            earlier.last, earlier.rules = change.onset, [rule for rule in earlier.rules if rule in change.rules]
        else:
            observances.append(change)
    if not observances or observances[0].onset.year > first_year:
        offset, always = _offset(zone, datetime(first_year, 1, 1, tzinfo=UTC)), datetime(1970, 1, 1)
        observances.insert(0, _Observance(always, offset, offset, always, []))
    definition = Timezone()
    definition.add("tzid", key)
    for each in observances:
        part = TimezoneDaylight() if each.after > each.before else TimezoneStandard()
        part.add("dtstart", each.onset)
        part.add("tzoffsetfrom", each.before)
        part.add("tzoffsetto", each.after)
        if each.last != each.onset:
            # UNTIL gets a spare week, since some programs read it as local time.
            until = "" if each.last.year == last_year else f";UNTIL={each.last + _WEEK:%Y%m%dT%H%M%S}Z"
            part.add("rrule", vRecur.from_ical(f"FREQ=YEARLY;{each.rules[0]}{until}"))
        definition.add_component(part)
    return bytes(definition.to_ical())


def _offset(zone: ZoneInfo, instant: datetime) -> timedelta:
    return instant.astimezone(zone).utcoffset() or timedelta()


def _changes(zone: ZoneInfo, first_year: int, last_year: int) -> Iterator[_Observance]:
    at = datetime(first_year, 1, 1, tzinfo=UTC)
    while at.year <= last_year:
        before, step = _offset(zone, at), _WEEK
        if _offset(zone, at + step) != before:
            while step > _MINUTE:  # halves the stretch that holds the change
                half = step // _MINUTE // 2 * _MINUTE
                at, step = (at + half, step - half) if _offset(zone, at + half) == before else (at, half)
            onset = (at + step + before).replace(tzinfo=None)
            yield _Observance(onset, before, _offset(zone, at + step), onset, _rules_for(onset))
        at += step


def _rules_for(onset: datetime) -> list[str]:
    """Every yearly rule that gives this day, those that most programs know first."""
    day, weekday, length = onset.day, WEEKDAY_CODES[onset.weekday()], monthrange(onset.year, onset.month)[1]
    rules = [f"BYDAY=-1{weekday}"] if day > length - 7 else []
    rules += [f"BYDAY={(day + 6) // 7}{weekday}"] if day <= 28 else []
    for first in range(max(day - 6, 1), min(day, length - 6) + 1):  # as in "the first Friday from the 23rd on"
        rules.append(f"BYDAY={weekday};BYMONTHDAY={','.join(map(str, range(first, first + 7)))}")
    return [f"BYMONTH={onset.month};{rule}" for rule in (*rules, f"BYMONTHDAY={day}")]
