"""A calendar file as components, parsed a few at a time so that years of history take little memory.

icalendar parses each line. Its whole-file parser is not used: that one remembers every file's time zone definitions for
the life of the process, so one person's file could change how the next one's is read.
"""

import re
from collections import defaultdict
from collections.abc import Iterable, Iterator
from dataclasses import dataclass, field

from services.base.errors import Refusal
from services.calendars.entries import PART_PROPERTY, SERIES_PROPERTY
from services.calendars.reader.lines import Property, SourceFile, TooComplex, lines_named, parse_line
from services.calendars.reader.places import PLACE_PROPERTIES

_BOUNDARY = re.compile(
    rb"(?:\A[ \t]*+|[\r\n])(?:\xef\xbb\xbf)?(BEGIN|END)[ \t]*+:[ \t]*+(VCALENDAR|VEVENT|VTODO|VTIMEZONE)\b",
    re.IGNORECASE,
)
_SCHEDULING = "DTSTART DTEND DUE DURATION RRULE RDATE EXDATE EXRULE RECURRENCE-ID TRIGGER ACTION REPEAT"
_STANDING = "UID SUMMARY SEQUENCE STATUS ATTENDEE COMPLETED PERCENT-COMPLETE X-MICROSOFT-CDO-ALLDAYEVENT"
_OF_THE_FILE = "METHOD X-WR-CALNAME X-WR-TIMEZONE TZID TZOFFSETFROM TZOFFSETTO"
_KEPT = lines_named(
    *f"BEGIN END {_SCHEDULING} {_STANDING} {_OF_THE_FILE}".split(), *PLACE_PROPERTIES, SERIES_PROPERTY, PART_PROPERTY
)
_UID_OR_EDGE = lines_named("UID", "BEGIN", "END")
_LONGEST_LINE = 200_000
_LONGEST_DESCRIPTION = 8_000
_DEEPEST = 8
_MOST_EVENTS = 150_000
_MOST_LINES_AT_ONCE = 100_000

Extent = tuple[int, int]  # where a component starts and ends in the file's bytes


@dataclass(slots=True)
class Component:
    """A BEGIN…END block, with its lines by name and still unparsed."""

    name: str
    lines: dict[str, list[str]] = field(default_factory=dict)
    children: list["Component"] = field(default_factory=list)

    def all(self, name: str) -> list[Property]:
        """All properties of this name.

        Raises ValueError for a malformed one; lines that nobody asks for are never parsed.
        """
        return [found for found in map(parse_line, self.lines.get(name, ())) if found.value]

    def get(self, name: str) -> Property | None:
        return next(iter(self.all(name)), None)

    def text(self, name: str) -> str:
        """The value, or nothing if it is absent or malformed."""
        try:
            found = self.get(name)
        except ValueError:
            return ""
        return found.value if found else ""

    def parts(self, *names: str) -> list["Component"]:
        return [child for child in self.children if child.name in names]


class CalendarIndex:
    """Where the parts of one VCALENDAR are. A series and its changed occurrences may lie anywhere in it."""

    def __init__(self, file: SourceFile) -> None:
        self._file = file
        self._own: list[Extent] = []
        self._zones: list[Extent] = []
        self._by_uid: dict[str | int, list[Extent]] = defaultdict(list)

    def add(self, name: bytes, extent: Extent) -> None:
        if name in (b"VEVENT", b"VTODO"):
            self._by_uid[self._uid(extent) or extent[0]].append(extent)
        elif name == b"VTIMEZONE":
            self._zones.append(extent)
        elif extent[1] - extent[0] > len("\r\n"):
            self._own.append(extent)

    def _uid(self, extent: Extent) -> str:
        """The event's own UID, and not that of an alarm inside it, which may come first."""
        depth = 0
        for name, line in self._file.lines(_UID_OR_EDGE, *extent):
            if name == "UID" and depth <= 1:
                return self._file.text(line, 1000).partition(":")[2].strip()
            depth += {"BEGIN": 1, "END": -1}.get(name, 0)
        return ""

    def header(self) -> Component:
        """The calendar's own properties, with its time zones as children."""
        lines = {name: each for part in self._parse(self._own) for name, each in part.lines.items()}
        return Component("VCALENDAR", lines, [zone for part in self._parse(self._zones) for zone in part.children])

    def families(self, guest: str) -> Iterator[list[Component]]:
        """The events and tasks that share a UID. Of their attendees, who may be thousands, only `guest` is kept."""
        for extents in self._by_uid.values():
            yield [event for part in self._parse(extents, guest) for event in part.children]

    def _parse(self, extents: Iterable[Extent], guest: str = "") -> Iterator[Component]:
        kept = 0
        for extent in extents:
            open_ones = [Component("")]
            for name, line in self._file.lines(_KEPT, *extent):
                if name == "ATTENDEE" and not (guest and self._file.holds(line, guest)):
                    continue
                if name in ("BEGIN", "END"):
                    _nest(open_ones, self._file.text(line, 80).partition(":")[2].strip().upper(), name == "BEGIN")
                else:
                    text = self._file.text(line, _LONGEST_DESCRIPTION if name == "DESCRIPTION" else _LONGEST_LINE)
                    open_ones[-1].lines.setdefault(name, []).append(text)
                if (kept := kept + 1) > _MOST_LINES_AT_ONCE:
                    raise TooComplex
            yield open_ones[0]


def _nest(open_ones: list[Component], name: str, begins: bool) -> None:
    """Open or close a component. A component that lacks its END is closed by the next BEGIN of its kind."""
    names = [component.name for component in open_ones]
    if name and name in names:
        del open_ones[names.index(name) :]
    if begins:
        del open_ones[_DEEPEST:]
        open_ones[-1].children.append(component := Component(name))
        open_ones.append(component)


def index_calendars(file: SourceFile) -> Iterator[CalendarIndex]:
    """An index of each VCALENDAR in the file. Refuses a file that has none, or that is cut short."""
    calendar, is_open, inside, start = None, False, b"", 0
    for count, boundary in enumerate(_BOUNDARY.finditer(file.data)):
        file.pace()
        if count > 2 * _MOST_EVENTS:
            raise TooComplex
        # A missing END does no harm: the next event closes the one before it.
        if calendar and is_open:
            calendar.add(inside, (start, boundary.start()))
        begins, name = boundary[1].upper() == b"BEGIN", boundary[2].upper()
        inside, start = (name, boundary.start()) if begins and name != b"VCALENDAR" else (b"", boundary.end())
        if name == b"VCALENDAR":
            if calendar and is_open:
                yield calendar
            calendar, is_open = CalendarIndex(file) if begins else calendar, begins
    if calendar is None:
        raise Refusal("ics-not-a-calendar")
    if is_open:
        raise Refusal("ics-cut-short")
