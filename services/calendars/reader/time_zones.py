"""The IANA zones that a calendar file's TZIDs stand for."""

import re
from collections.abc import Iterator
from datetime import UTC, datetime, timedelta
from functools import cached_property
from itertools import islice
from zoneinfo import ZoneInfo

from icalendar.timezone.windows_to_olson import WINDOWS_TO_OLSON

from services.base.errors import Refusal
from services.calendars.reader.components import Component
from services.timing.recurrence import Recurrence
from services.timing.zones import UTC_ZONE, find_zone

_WINDOWS_ZONES = {name.casefold(): key for name, key in WINDOWS_TO_OLSON.items()} | {"tzone://microsoft/utc": "UTC"}
_STATED_OFFSET = re.compile(r"\((?:UTC|GMT) ?([+-]\d\d?)[:.]?(\d\d)\)")
_NORTH_AMERICA = re.compile("[ck]anad|канад|加拿大|カナダ|캐나다", re.IGNORECASE)  # "(US & Canada)" in any language
_BY_HOURS_BEHIND = {4: "Atlantic", 5: "Eastern", 6: "Central", 7: "Mountain", 8: "Pacific"}
# Places in Windows' display names that aren't known by themselves.
_WINDOWS_PLACES = {
    "alaska": "alaskan",
    "aleutian islands": "aleutian",
    "arizona": "us mountain",
    "baja california": "pacific standard time (mexico)",
    "city of buenos aires": "argentina",
    "hawaii": "hawaiian",
    "indiana (east)": "us eastern",
    "salvador": "bahia",
    "saskatchewan": "canada central",
    "west central africa": "w. central africa",
}
_YEAR = timedelta(days=366)
_MOST_OBSERVANCES = 100
_MARGIN = timedelta(hours=2)
_LAST_ZONE = "Etc/GMT+12"  # stands in for an unknown zone: a wall time that has passed there has passed everywhere


class FileZones:
    """The zones of one calendar. `default` is the zone of the person reading it, which all-day events are placed in."""

    def __init__(self, calendar: Component, default: ZoneInfo | None, now: datetime) -> None:
        self.default = default or ZoneInfo.no_cache(_LAST_ZONE)
        self.knows_default = default is not None
        self._now = now
        self._definitions = {definition.text("TZID"): definition for definition in calendar.parts("VTIMEZONE")}
        self._found: dict[str, ZoneInfo | None] = {}
        self.declared = self._find(name) if (name := calendar.text("X-WR-TIMEZONE")) else None
        # Google gives every shared calendar, such as that of a country's holidays, the zone UTC.
        if default is None and self.declared and self.declared.key != "UTC":
            self.default, self.knows_default = self.declared, True
        self.floating = self.declared or self.default

    @cached_property
    def author(self) -> ZoneInfo | None:
        """The zone that the file was written in, if it tells."""
        return self.declared or (self._find(*self._definitions) if len(self._definitions) == 1 else None)

    def named(self, tzid: str) -> ZoneInfo:
        if zone := self._find(tzid):
            return zone
        raise Refusal("ics-unknown-zone", name=tzid[:64])

    def _find(self, tzid: str) -> ZoneInfo | None:
        if tzid not in self._found:
            self._found[tzid] = _by_name(tzid) or self._by_definition(tzid) or self._by_display_name(tzid)
        return self._found[tzid]

    def _by_display_name(self, tzid: str) -> ZoneInfo | None:
        """The zone for a Windows display name.

        A place at the stated offset is preferred, since two may share a name.
        """
        stated = _stated_offset(tzid)

        def offsets(zone: ZoneInfo) -> set[timedelta]:
            return {at.astimezone(zone).utcoffset() or timedelta() for at in (self._now, self._now + _YEAR / 2)}

        if mentioned := list(_mentioned(tzid)):
            return min(mentioned, key=lambda zone: min(offsets(zone)) != stated)
        # With no known place, the offset alone is enough if no zone at that offset changes its clocks.
        known = filter(None, map(find_zone, sorted(_WINDOWS_ZONES.values()) if stated else ()))
        there = [zone for zone in known if min(offsets(zone)) == stated]
        return there[0] if there and all(len(offsets(zone)) == 1 for zone in there) else None

    def _by_definition(self, tzid: str) -> ZoneInfo | None:
        """For a made-up name such as "Customized Time Zone", a real zone that matches the file's definition."""
        if tzid not in self._definitions:
            return None
        try:
            offsets = _offsets(self._definitions[tzid], self._now)
        except (Refusal, ValueError, OverflowError):
            return None
        hours = offsets[0][1] / timedelta(hours=1)
        others = map(find_zone, [f"UTC{hours:+g}", *sorted(_WINDOWS_ZONES.values())])
        for zone in (*_mentioned(tzid), self.default, *others):
            if zone and all(instant.astimezone(zone).utcoffset() == offset for instant, offset in offsets):
                return zone
        return None


def _by_name(tzid: str) -> ZoneInfo | None:
    # Some programs put a path of their own first: /mozilla.org/20050126_1/Europe/Berlin.
    steps = tzid.split("/")
    names = [_WINDOWS_ZONES.get(tzid.casefold(), tzid), "/".join(steps[-3:]), "/".join(steps[-2:])]
    return next(filter(None, map(find_zone, names)), None)


def _stated_offset(tzid: str) -> timedelta | None:
    found = _STATED_OFFSET.match(tzid)
    return timedelta(hours=int(found[1]), minutes=int(found[1][0] + found[2])) if found else None


def _mentioned(tzid: str) -> Iterator[ZoneInfo]:
    """The zones in a name such as "(UTC+01:00) Amsterdam, Berlin, Bern" or "Eastern Time (US & Canada)"."""
    places = re.split("[,，、;:]", re.sub(r"^\(.*?\)", "", tzid[:200]))[:8]
    if _NORTH_AMERICA.search(tzid) and (offset := _stated_offset(tzid)):
        places.insert(0, _BY_HOURS_BEHIND.get(-offset // timedelta(hours=1), ""))
    for place in (each.strip().casefold() for each in places):
        region = _WINDOWS_PLACES.get(place) or place.removesuffix(" (us & canada)").removesuffix(" time")
        key = _WINDOWS_ZONES.get(region) or _WINDOWS_ZONES.get(f"{region} standard time")
        if zone := find_zone(key or place.replace("coordinated universal time", "UTC")):
            yield zone


def _utc_offset(text: str) -> timedelta:
    return datetime.strptime(text, "%z").utcoffset() or timedelta()


def _offsets(definition: Component, now: datetime) -> list[tuple[datetime, timedelta]]:
    """Instants of the coming year, on both sides of each clock change, with the offsets that a VTIMEZONE gives them."""
    changes = []
    for observance in definition.parts("STANDARD", "DAYLIGHT")[-_MOST_OBSERVANCES:]:
        before, after = (_utc_offset(observance.text(name)) for name in ("TZOFFSETFROM", "TZOFFSETTO"))
        # Wall times are labelled UTC here, and the offset is then taken off.
        listed = [text for dates in observance.all("RDATE") for text in dates.value.split(",")]
        walls = [datetime.fromisoformat(text).replace(tzinfo=UTC) for text in (observance.text("DTSTART"), *listed)]
        if rule := observance.text("RRULE"):
            walls += islice(Recurrence.build(rule, walls[0], UTC_ZONE).occurrences(now - _YEAR), 4)
        changes += [(wall - before, after) for wall in walls]
    changes.sort()
    samples = [now + _YEAR * quarter / 4 for quarter in range(4)]
    samples += [at + margin for at, _ in changes if now < at < now + _YEAR for margin in (-_MARGIN, _MARGIN)][:8]
    return [(sample, max(change for change in changes if change[0] <= sample)[1]) for sample in samples]
