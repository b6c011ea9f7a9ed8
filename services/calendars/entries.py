"""What is read from a calendar or a contacts file."""

from collections import Counter
from dataclasses import dataclass, field, replace
from datetime import datetime, timedelta
from typing import Any, Self
from zoneinfo import ZoneInfo

from services.base.errors import Refusal
from services.reminders.operations import Event
from services.timing.recurrence import Recurrence, shifted

# A series that one RRULE can't express is exported as several events. The first holds the series itself in one
# property, and the others name the first in another, so that importing the file gives one reminder again.
SERIES_PROPERTY = "X-DUEBOT-SERIES"
PART_PROPERTY = "X-DUEBOT-PART-OF"
# Why a floating or all-day event is left out when its reader's zone is unknown.
NEEDS_ZONE = "ics-needs-zone"
MAX_LEADS = 10
FURTHEST_LEAD = timedelta(days=366)
TITLES_KEPT = 3
_MOST_REASONS = 50


@dataclass(frozen=True, slots=True)
class CalendarEntry:
    """An event that can become a reminder."""

    uid: str
    content: str
    fire_at: datetime  # the event's own time; for a series, the coming one
    zone: ZoneInfo
    recurrence: Recurrence | None = None
    leads: tuple[int, ...] = ()  # its alarms, in minutes before it, the earliest first
    place: str | None = None
    link: str | None = None
    routine: bool = False  # this is one occurrence of a series that comes more often than yearly
    lasts_minutes: int = 0  # from `fire_at`

    def alerts(self) -> list[datetime]:
        """The alert times of the coming event, in order. With no alarm, there is one at the event's own time."""
        return [shifted(self.fire_at, -timedelta(minutes=lead), self.zone) for lead in self.leads or (0,)]

    def as_event(self, key: str) -> Event:
        repeat = self.recurrence.to_json() if self.recurrence else None
        return Event(
            key,
            self.content,
            self.fire_at,
            self.zone,
            repeat,
            self.leads,
            self.place,
            self.link,
            self.routine,
            self.lasts_minutes,
        )

    def to_json(self) -> dict[str, Any]:
        plain: dict[str, Any] = {
            "uid": self.uid,
            "content": self.content,
            "fire_at": self.fire_at.isoformat(),
            "zone": self.zone.key,
        }
        repeat = self.recurrence.to_json() if self.recurrence else None
        plain |= {"routine": self.routine, "lasts_minutes": self.lasts_minutes}
        return plain | {"repeat": repeat, "leads": self.leads, "place": self.place, "link": self.link}

    @classmethod
    def from_json(cls, stored: dict[str, Any]) -> Self:
        fire_at, zone = datetime.fromisoformat(stored["fire_at"]), ZoneInfo(stored["zone"])
        recurrence = Recurrence.from_json(stored["repeat"]) if stored["repeat"] else None
        leads = tuple(stored["leads"])
        more = stored["place"], stored["link"], stored.get("routine", False), stored.get("lasts_minutes", 0)
        return cls(stored["uid"], stored["content"], fire_at, zone, recurrence, leads, *more)


@dataclass(frozen=True)
class LeftOut:
    """An event that doesn't become a reminder, and why."""

    content: str  # empty for an event without a title
    reason: Refusal
    count: int = 1  # more than 1 if this also stands for unnamed events with the same reason

    @property
    def cause(self) -> tuple[object, ...]:
        return self.reason.key, *self.reason.values.values()


@dataclass(frozen=True)
class CalendarContents:
    entries: list[CalendarEntry]  # soonest first
    left_out: list[LeftOut]
    name: str = ""


@dataclass
class Harvest:
    """Gathers a file's contents in bounded memory: the soonest entries, and a few titles for each reason."""

    most: int
    name: str = ""
    _entries: dict[str, CalendarEntry] = field(default_factory=dict)
    _named: dict[tuple[object, ...], list[LeftOut]] = field(default_factory=dict)
    _unnamed: Counter[tuple[object, ...]] = field(default_factory=Counter)
    cut_at: datetime | None = None  # set once the harvest is full; no later entry can get in

    def add(self, entry: CalendarEntry) -> None:
        self._entries[entry.uid] = entry
        if len(self._entries) >= 2 * self.most:
            self._trim()

    def leave_out(self, title: str, reason: Refusal) -> None:
        left_out = LeftOut(title[:100], reason.with_traceback(None))
        # each unknown zone is a reason of its own, so their number must be bounded
        if reason.key == "ics-unknown-zone" and len(self._named) >= _MOST_REASONS:
            left_out = replace(left_out, reason=Refusal("ics-broken-event"))
        named = self._named.setdefault(left_out.cause, [])
        if len(named) < TITLES_KEPT:
            named.append(left_out)
        else:
            self._unnamed[left_out.cause] += 1

    def contents(self) -> CalendarContents:
        self._trim()
        left_out = []
        for cause, (*others, last) in self._named.items():
            left_out += [*others, replace(last, count=1 + self._unnamed[cause])]
        return CalendarContents(list(self._entries.values()), left_out, self.name)

    def _trim(self) -> None:
        in_order = sorted(self._entries.values(), key=lambda entry: (entry.fire_at, entry.uid))
        self._entries = {entry.uid: entry for entry in in_order[: self.most]}
        for entry in in_order[self.most :]:
            self.cut_at = in_order[self.most - 1].fire_at
            self.leave_out(entry.content, Refusal("ics-beyond-the-soonest", most=self.most))
