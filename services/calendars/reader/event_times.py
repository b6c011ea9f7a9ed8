"""When one event or task of a calendar file takes place, and when its alarms go off."""

import json
import re
from collections.abc import Iterable, Iterator
from contextlib import suppress
from dataclasses import replace
from datetime import UTC, date, datetime, time, timedelta
from functools import cached_property
from itertools import islice, takewhile
from typing import TypeVar, get_args
from zoneinfo import ZoneInfo

from icalendar import vDuration

from services.base.errors import Refusal
from services.calendars.entries import FURTHEST_LEAD, MAX_LEADS, SERIES_PROPERTY
from services.calendars.reader.components import Component
from services.calendars.reader.lines import Property
from services.calendars.reader.repeat_rules import read_rule
from services.calendars.reader.time_zones import FileZones
from services.timing.patterns import DAY
from services.timing.recurrence import Calendar, Recurrence, offset_between, shifted
from services.timing.zones import UTC_ZONE

ALL_DAY_DUE = timedelta(hours=9)
_MINUTE = timedelta(minutes=1)
_MOST_LISTED_DATES = 2_000
_MOST_DATES_READ = 20_000  # past ones included

When = TypeVar("When", bound=date)


def read_times(found: Property, zones: FileZones, floating: ZoneInfo) -> list[date]:
    """The dates and aware times in one property. Of a period, only the start matters."""
    times: list[date] = []
    for item in filter(None, found.value.upper().split(",")):
        text = re.sub(r"[-:\s]|\.[0-9]+", "", item.partition("/")[0])
        if re.fullmatch("[0-9]{8}Z?", text):
            times.append(date.fromisoformat(text.removesuffix("Z")))
            continue
        if not re.fullmatch("[0-9]{8}T[0-9]{4}([0-9]{2})?Z?", text):
            raise ValueError("not a time")
        tzid = found.parameters.get("TZID")
        zone = UTC_ZONE if text.endswith("Z") else zones.named(tzid) if tzid else floating
        times.append(datetime.fromisoformat(text).replace(tzinfo=zone))
    if not times:
        raise ValueError("no time")
    return times


class CalendarEvent:
    """The times of one VEVENT or VTODO. Raises Refusal if it can't become a reminder, and ValueError if malformed.

    Its rule and its alarms count from its start. Its "own time", which the reminder shows, is the start too, except
    that an all-day event has 09:00 and a task its deadline.
    """

    def __init__(
        self, component: Component, zones: FileZones, now: datetime, replaced: Iterable[Property] = ()
    ) -> None:
        """`replaced` are the RECURRENCE-IDs of its changed occurrences."""
        self._component, self._zones, self._now, self._replaced = component, zones, now, replaced
        self._is_task = component.name == "VTODO"
        self._triggers = [
            trigger for alarm in component.parts("VALARM")[: 2 * MAX_LEADS] for trigger in _triggers_of(alarm)
        ]
        self.repeats = "RRULE" in component.lines or "RDATE" in component.lines
        names = ("DUE", "DTSTART") if self._is_task and not self.repeats else ("DTSTART", "DUE")
        found = next(filter(None, map(component.get, names)), None) or self._alarm_of_a_task()
        start = read_times(found, zones, zones.floating)[0]
        if isinstance(start, datetime) and start.tzinfo is UTC_ZONE and zones.declared:
            start = start.astimezone(zones.declared)  # so that a series follows that zone's clock changes
        self._start = start if isinstance(start, datetime) else datetime.combine(start, time(), zones.default)
        self.zone = self._start.tzinfo if isinstance(self._start.tzinfo, ZoneInfo) else zones.default
        flagged = component.text("X-MICROSOFT-CDO-ALLDAYEVENT").upper() == "TRUE" and self._start.time() == time()
        self.all_day = flagged or not isinstance(start, datetime)

    def _alarm_of_a_task(self) -> Property:
        fixed = [trigger for trigger, _ in self._triggers if self._is_task and _is_fixed(trigger)]
        if not fixed:
            raise Refusal("ics-no-start")
        return max(fixed, key=lambda trigger: trigger.value)

    @cached_property
    def series(self) -> Recurrence:
        """The event's own times as a series, even if it has only one."""
        return self._exported[0] if self._exported else self._series()

    @property
    def was_exported(self) -> bool:
        """Whether duebot exported this event with its whole series.

        Other events in the file are then only parts of it.
        """
        return bool(self._exported)

    def leads(self, at: datetime, zone: ZoneInfo) -> tuple[int, ...]:
        """The event's alarms, in minutes before the occurrence at `at`.

        For a series, only the alarms that repeat with it.
        """
        if self._exported:
            return self._exported[1]
        if self.repeats:
            return _in_minutes(self._own_offset - offset for offset in self._offsets)
        alarms = [*(self._after_start(offset) for offset in self._offsets), *self.fixed_alarms]
        return _in_minutes(-offset_between(at, alarm, zone) for alarm in alarms)

    @cached_property
    def fixed_alarms(self) -> list[datetime]:
        """The alarms that go off once, at an absolute time."""
        alarms = []
        for trigger, delay in self._triggers:
            with suppress(ValueError, OverflowError, Refusal):
                if _is_fixed(trigger):
                    alarms.append(self._moment(self._times([trigger])[0]).astimezone(UTC) + delay)
        if self._is_task and self.all_day and self._start in alarms:
            alarms[alarms.index(self._start)] = self._after_start(ALL_DAY_DUE)
        return [alarm for alarm in alarms if self.repeats or abs(alarm - self._start) <= FURTHEST_LEAD]

    def was_deleted(self, original: date) -> bool:
        """Whether an EXDATE names the occurrence that a changed one stands for."""
        at = self.due_time_of(original)
        return at in self._deleted or (isinstance(original, datetime) and self._day_of(original) in self._deleted)

    def ends_before(self, original: date) -> bool:
        return replace(self.series, skipped=()).after(self.due_time_of(original) - _MINUTE) is None

    def occurrence_name(self, at: datetime) -> str:
        """A name for one occurrence: its date if that is unique, so that it survives a change of the time of day."""
        series = self.series
        if series.rule and series.pattern.rule.is_once_a_day and "RDATE" not in self._component.lines:
            return shifted(at, series.lead, series.zone).astimezone(series.zone).date().isoformat()
        return at.astimezone(UTC).isoformat()

    def due_time_of(self, original: date) -> datetime:
        """When the occurrence that a RECURRENCE-ID names would have been due."""
        return self._due_for(original, self.series)

    @cached_property
    def _deleted(self) -> set[date]:
        named = self._times(self._component.all("EXDATE"))
        return {self._due_for(when, self.series) for when in named} | {day for day in named if type(day) is date}

    def _times(self, properties: Iterable[Property]) -> list[date]:
        times = (when for found in properties for when in read_times(found, self._zones, self.zone))
        return _at_most(times, _MOST_DATES_READ)

    def _moment(self, when: date) -> datetime:
        return when if isinstance(when, datetime) else datetime.combine(when, time(), self.zone)

    @property
    def lasts_minutes(self) -> int:
        """How long the event lasts from its due time, or 0 if its end can't be read."""
        with suppress(ValueError, OverflowError, Refusal):
            length = self._end_offset - (ALL_DAY_DUE if self.all_day else timedelta())
            return 0 if self._is_task else min(max(length, timedelta()), 366 * DAY) // timedelta(minutes=1)
        return 0

    @cached_property
    def _end_offset(self) -> timedelta:
        if end := self._component.get("DUE" if self._is_task else "DTEND"):
            return self._since_start(self._times([end])[0])
        if duration := self._component.text("DURATION"):
            return _duration(duration)
        return DAY if self.all_day and not self._is_task else timedelta()

    @cached_property
    def _is_due_on_a_date(self) -> bool:
        due = self._component.get("DUE") if self._is_task else None
        return self.all_day if due is None else not isinstance(self._times([due])[0], datetime)

    @cached_property
    def _own_offset(self) -> timedelta:
        """How long after the event's start its own time is.

        An all-day event with an alarm on that day takes the alarm's time.
        """
        base = self._end_offset if self._is_task else timedelta()
        if not self._is_due_on_a_date:
            return base
        fixed = [] if self.repeats else map(self._since_start, self.fixed_alarms)
        on_the_day = [offset for offset in (*self._offsets, *fixed) if base <= offset < base + DAY]
        return max(on_the_day, default=base + ALL_DAY_DUE)

    @cached_property
    def _offsets(self) -> list[timedelta]:
        """How long after the event's start each relative alarm goes off. An unreadable alarm is skipped."""
        offsets = []
        for trigger, delay in self._triggers:
            with suppress(ValueError, OverflowError, Refusal):
                if not _is_fixed(trigger):
                    offsets.append(self._offset(trigger) + delay)
        return [offset for offset in offsets if abs(offset) <= FURTHEST_LEAD]

    def _offset(self, trigger: Property) -> timedelta:
        start = self._component.get("DTSTART")
        if trigger.parameters.get("RELATED", "").upper() == "END" or start is None:
            offset = _duration(trigger.value) + self._end_offset
        else:
            offset = _duration(trigger.value) + self._since_start(self._times([start])[0])
        # To-do apps give each task an alarm "at the deadline". If that is a date, use the morning and not midnight.
        at_a_date = self._is_task and self._is_due_on_a_date and offset == self._end_offset
        return offset + ALL_DAY_DUE if at_a_date else offset

    def _since_start(self, when: date) -> timedelta:
        """The offset that `_after_start` turns into this time."""
        if self.all_day:
            return self._moment(when).astimezone(self.zone).replace(tzinfo=None) - self._start.replace(tzinfo=None)
        return offset_between(self._start, self._moment(when), self.zone)

    def _after_start(self, offset: timedelta) -> datetime:
        return (self._start + offset).astimezone(UTC) if self.all_day else shifted(self._start, offset, self.zone)

    def _day_of(self, when: date) -> date:
        """The date that a time stands for.

        Midnight names its own date in any zone; other times go by the event's zone.
        """
        if not isinstance(when, datetime):
            return when
        if not self.all_day:
            return when.astimezone(self.zone).date()
        return (when if when.time() == time() else when.astimezone(self._zones.author or self.zone)).date()

    def _due_for(self, when: date, series: Recurrence) -> datetime:
        """When the occurrence that starts at `when` is due."""
        if self.all_day or not isinstance(when, datetime):
            when = datetime.combine(self._day_of(when), series.start.time(), self.zone)
        return series.due_for(when).astimezone(UTC)

    def _series(self) -> Recurrence:
        offset = self._own_offset
        start, lead = (self._start + offset % DAY, -offset.days * DAY) if self.all_day else (self._start, -offset)
        series = replace(self._by_rule(start) or Recurrence.on_dates([start], self.zone), lead=lead)
        since = self._now - DAY  # past dates are dropped, or years of them would exceed the limit on listed dates
        added = (self._due_for(when, series) for when in self._times(self._component.all("RDATE")))
        skipped = (
            self._due_for(each, series)
            for when in self._times([*self._component.all("EXDATE"), *self._replaced])
            if self._day_of(when) >= (since + lead - DAY).date()
            for each in ([when] if isinstance(when, datetime) else _all_on(when, series))
        )
        return series.including(_bounded(added, since)).without(*_bounded(skipped, since))

    def _by_rule(self, start: datetime) -> Recurrence | None:
        texts = {found.value.upper() for found in self._component.all("RRULE")}
        if len(texts) > 1 or self._component.get("EXRULE"):
            raise Refusal("ics-rule-unsupported")
        if not texts:
            return None
        if series := read_rule(texts.pop(), start, self.zone, all_day=self.all_day, author=self._zones.author):
            return series
        raise Refusal("ics-past" if start <= self._now else "ics-cancelled")

    @cached_property
    def _exported(self) -> tuple[Recurrence, tuple[int, ...]] | None:
        """The series and leads that duebot stored in an event it exported. None if the event has been edited since."""
        if not (text := self._component.text(SERIES_PROPERTY)) or self._replaced:
            return None
        try:
            written = json.loads(text)
            stored = Recurrence.from_json(written)
            if stored.calendar not in (None, *get_args(Calendar)) or abs(stored.lead) > FURTHEST_LEAD:
                return None
            first, since = stored.start.replace(tzinfo=stored.zone), self._now - DAY
            checked = Recurrence.build(stored.rule or f"RDATE={first:%Y%m%d}", first, stored.zone, stored.calendar)
            checked = checked.including(_bounded(stored.added, since)).without(*_bounded(stored.skipped, since))
            series = replace(checked, lead=stored.lead)
            leads = _in_minutes(lead * _MINUTE for lead in written.get("leads", (0,)))
            rule, exdates = self._component.text("RRULE"), self._times(self._component.all("EXDATE"))
            if [rule, len(exdates)] != written.get("written_as", ["", 0]):
                return None
            if "written_as" in written:
                return (series, leads) if written["begins"] == self._start.timestamp() else None
            return (series, leads) if series.includes(self._start) else None
        except (Refusal, ValueError, LookupError, TypeError, AttributeError, OSError, OverflowError, RecursionError):
            return None


def _triggers_of(alarm: Component) -> Iterator[tuple[Property, timedelta]]:
    """An alarm's trigger, with the delay of each time that it goes off."""
    with suppress(ValueError, OverflowError):
        # Apple writes "no alarm" as an alarm that does nothing.
        if alarm.text("ACTION").upper() != "NONE" and (trigger := alarm.get("TRIGGER")):
            yield trigger, timedelta()
            for again in range(1, min(int(alarm.text("REPEAT") or 0), MAX_LEADS) + 1):
                yield trigger, again * _duration(alarm.text("DURATION"))


def _is_fixed(trigger: Property) -> bool:
    return "P" not in trigger.value.upper()


def _in_minutes(leads: Iterable[timedelta]) -> tuple[int, ...]:
    """Leads as whole minutes, longest first. If there are too many, those nearest the event are kept."""
    minutes = {round(lead / _MINUTE) for lead in leads if abs(lead) <= FURTHEST_LEAD}
    return tuple(sorted(minutes, reverse=True)[-MAX_LEADS:])


def _bounded(instants: Iterable[datetime], since: datetime) -> list[datetime]:
    return _at_most((instant for instant in instants if instant > since), _MOST_LISTED_DATES)


def _at_most(dates: Iterable[When], most: int) -> list[When]:
    listed = list(islice(dates, most + 1))
    if len(listed) > most:
        raise Refusal("ics-too-many-dates", limit=_MOST_LISTED_DATES)
    return listed


def _duration(text: str) -> timedelta:
    length: timedelta = vDuration.from_ical(text.upper())  # type: ignore[no-untyped-call]
    return length


def _all_on(day: date, series: Recurrence) -> list[datetime]:
    """The rule's own times on a day that an EXDATE names without a time."""
    usual = datetime.combine(day, series.start.time(), series.zone)
    if series.pattern.rule.is_once_a_day:
        return [usual]
    midnight = datetime.combine(day, time(), series.zone).astimezone(UTC)
    following = series.pattern.instants(midnight - timedelta(seconds=1))
    return [usual, *takewhile(lambda instant: instant.astimezone(series.zone).date() == day, following)]
