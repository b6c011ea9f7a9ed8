"""A calendar file's events as entries. An event that can't be read is left out, and the others are kept."""

import re
from collections import Counter
from collections.abc import Iterator
from contextlib import suppress
from dataclasses import replace
from datetime import UTC, date, datetime, timedelta
from functools import cached_property
from itertools import islice, takewhile
from zoneinfo import ZoneInfo

from services.base.errors import Refusal
from services.base.text import shorten, without_controls
from services.calendars.entries import (
    FURTHEST_LEAD,
    NEEDS_ZONE,
    PART_PROPERTY,
    SERIES_PROPERTY,
    CalendarContents,
    CalendarEntry,
    Harvest,
)
from services.calendars.identity import mark
from services.calendars.reader.called_off import is_cancelled, is_declined
from services.calendars.reader.components import Component, index_calendars
from services.calendars.reader.event_times import CalendarEvent, read_times
from services.calendars.reader.lines import SourceFile, TooComplex
from services.calendars.reader.places import place_and_link
from services.calendars.reader.ranges import can_be_cut, part_before, part_from
from services.calendars.reader.time_zones import FileZones
from services.timing.patterns import DAY
from services.timing.recurrence import Recurrence, offset_between, shifted

_LONGEST_TITLE = 1_000
_LONGEST_UID = 200
_MOST_DATES_KEPT = 100_000  # the extra and skipped dates of all series together
_DATE = re.compile("(?<![0-9])[0-9]{8}(?![0-9])")
_TIMED = ("DTSTART", "DTEND", "DUE", "RDATE", "RRULE", "TRIGGER")


def read(file: SourceFile, zone: ZoneInfo | None, now: datetime, most: int, until: datetime | None) -> CalendarContents:
    """Read a file's events. With `until`, each occurrence up to then becomes an entry of its own."""
    harvest, dates_kept = Harvest(most), 0
    exported: set[str] = set()
    for calendar in index_calendars(file):
        header = calendar.header()
        name = header.text("X-WR-CALNAME")  # Google names a calendar after its owner
        harvest.name = harvest.name or shorten(without_controls(name), 60)
        zones, withdrawn = FileZones(header, zone, now), header.text("METHOD").upper() == "CANCEL"
        for components in calendar.families(guest=name):
            if len(components) == 1 and _is_long_past(components[0], now):
                harvest.leave_out(components[0].text("SUMMARY"), Refusal("ics-past"))
            elif components and components[0].text(PART_PROPERTY) not in exported:
                family = _Family(components, zones, now, withdrawn, name)
                for entry in family.entries(harvest, until, file):
                    harvest.add(entry)
                    dates_kept += len(entry.recurrence.added + entry.recurrence.skipped) if entry.recurrence else 0
                if family.master and family.master.was_exported:
                    exported.add(family.uid)
            if dates_kept > _MOST_DATES_KEPT:
                raise TooComplex
    return harvest.contents()


def _is_long_past(component: Component, now: datetime) -> bool:
    """A quick test for an event whose dates are all past, with no rule or alarm running on.

    Most of an export is such.
    """
    lines = [
        line.upper() for part in (component, *component.children) for n in _TIMED for line in part.lines.get(n, ())
    ]
    is_timed_task = component.name == "VTODO" and "DURATION" in component.lines
    if SERIES_PROPERTY in component.lines or is_timed_task or _starts_a_range(component):
        return False
    if any(re.match(r"TRIGGER.*:\+?P\d|RRULE(?!.*UNTIL=\d)", line) for line in lines):
        return False
    dates = _DATE.findall(" ".join(lines))
    return bool(dates) and max(dates) < f"{now - 3 * DAY:%Y%m%d}"


class _Family:
    """The events that share a UID: a series and its changed occurrences."""

    def __init__(
        self, components: list[Component], zones: FileZones, now: datetime, withdrawn: bool, owner: str
    ) -> None:
        uid = components[0].text("UID") or _fingerprint(components[0])
        self.uid = uid if len(uid) <= _LONGEST_UID else mark(uid)
        self._zones, self._now, self._withdrawn, self._owner = zones, now, withdrawn, owner
        # Of several revisions of one event or occurrence, only the latest counts.
        latest: Counter[str] = Counter()
        for component in components:
            latest[_occurrence(component)] = max(latest[_occurrence(component)], _revision(component))
        current = (member for member in components if _revision(member) == latest[_occurrence(member)])
        members = list({_fingerprint(member): member for member in current}.values())
        self._masters = [member for member in members if not _occurrence(member)]
        self._changed = [member for member in members if _occurrence(member)]
        self._ranges = [member for member in self._changed if _starts_a_range(member)]

    @cached_property
    def master(self) -> CalendarEvent | None:
        """The series that the changed occurrences belong to, if the file has it and it can be read."""
        with suppress(Refusal, ValueError, OverflowError):
            if len(self._masters) == 1 and (event := self._event(self._masters[0])).series:
                return event
        return None

    def entries(self, harvest: Harvest, until: datetime | None, file: SourceFile) -> Iterator[CalendarEntry]:
        for component in (*self._masters, *self._changed):
            file.pace()
            try:
                yield from self._entries(component, until, harvest)
            except Refusal as reason:
                harvest.leave_out(self._title(component), reason)
            except (ValueError, OverflowError):
                harvest.leave_out(self._title(component), Refusal("ics-broken-event"))

    def _title(self, component: Component) -> str:
        return component.text("SUMMARY") or (self._masters[0].text("SUMMARY") if self._masters else "")

    def _event(self, component: Component) -> CalendarEvent:
        if not _occurrence(component):
            singles = (member for member in self._changed if not _starts_a_range(member))
            replaced = [found for member in singles for found in member.all("RECURRENCE-ID")]
            # A range can move an occurrence that was deleted in the past to a coming day.
            since = self._now - FURTHEST_LEAD if self._ranges else self._now
            return CalendarEvent(component, self._zones, since, replaced)
        # Some programs copy the series' rule into a changed occurrence.
        lines = {name: lines for name, lines in component.lines.items() if name not in ("RRULE", "RDATE", "EXDATE")}
        return CalendarEvent(Component(component.name, lines, component.children), self._zones, self._now)

    def _entries(self, component: Component, until: datetime | None, harvest: Harvest) -> list[CalendarEntry]:
        if _is_long_past(component, self._now):
            raise Refusal("ics-past")
        self._require_wanted(component)
        event = (None if _occurrence(component) else self.master) or self._event(component)
        series, zones = self._series_of(component, event), self._zones
        # A single event written in UTC says nothing about where its owner lives, so it gets the reader's zone.
        is_series = event.repeats or event.was_exported or _starts_a_range(component)
        zone = zones.default if series.zone.key == "UTC" and zones.knows_default and not is_series else series.zone
        leads = event.leads(event.series.first, zone)
        # An alarm may go off after its event, so an event that has just begun can still count.
        coming = series.after(self._now + timedelta(minutes=min((0, *leads))))
        if coming is None:
            raise Refusal("ics-past")
        uid = self._uid_of(component, event, by_day=until is not None)
        if not (content := series.unlabelled(self._title(component))):
            raise Refusal("ics-no-title")
        if len(content) > _LONGEST_TITLE:
            raise Refusal("ics-too-long", limit=_LONGEST_TITLE)
        if series.zone is zones.default and not zones.knows_default:
            raise Refusal(NEEDS_ZONE)
        entry = CalendarEntry(uid, content, coming, zone, None, leads, *place_and_link(component.text))
        one_offs = _one_off_leads(event.fixed_alarms, series, self._now) if event.repeats else {}
        if until is None:
            return _as_series(entry, series, one_offs, self._now) if is_series else [entry]
        # An event beyond the window still belongs in it if its first alarm falls inside.
        last = until + timedelta(minutes=max((0, *leads)))
        last = min(last, harvest.cut_at or last)
        whole = self.master if self.master and _starts_a_range(component) else event
        # a moved occurrence is as routine as its series
        of_series = self.master if self.master and _occurrence(component) else event
        entry = replace(
            entry, routine=of_series.repeats and not of_series.series.is_yearly, lasts_minutes=event.lasts_minutes
        )
        unmoved = series.lead - whole.series.lead
        times = takewhile(lambda at: at <= last, series.occurrences(coming - timedelta(seconds=1)))
        return [
            replace(
                entry,
                uid=f"{uid}/{whole.occurrence_name(shifted(at, unmoved, series.zone))}" if is_series else uid,
                content=series.labelled(content, at),
                fire_at=at,
                leads=tuple(sorted({*(leads or (0,)), *one_offs[at]}, reverse=True)) if at in one_offs else leads,
            )
            for at in islice(times, harvest.most + 1)
        ]

    def _require_wanted(self, component: Component) -> None:
        whole = self._masters if len(self._masters) == 1 else []
        if self._withdrawn or any(map(is_cancelled, (component, *whole))):
            raise Refusal("ics-cancelled")
        if is_declined(self._owner, component, *whole):
            raise Refusal("ics-declined")
        status = component.text("STATUS").upper()
        is_ticked = component.text("COMPLETED") or component.text("PERCENT-COMPLETE") == "100"
        # A repeating task keeps the time when it was last completed.
        is_on_again = status in ("NEEDS-ACTION", "IN-PROCESS") and "RRULE" in component.lines
        if status == "COMPLETED" or (is_ticked and not is_on_again):
            raise Refusal("ics-completed")

    def _series_of(self, component: Component, event: CalendarEvent) -> Recurrence:
        """The times that this component stands for. Each "this and following" change takes over from the one before."""
        if not self._ranges or (_occurrence(component) and not _starts_a_range(component)):
            return event.series
        master = self.master
        if master is None or not can_be_cut(master.series):
            raise Refusal("ics-rule-unsupported")
        cuts = [self._first_replaced(member, master) for member in self._ranges]
        if event is master:
            return part_before(master.series, min(cuts))
        first = self._first_replaced(component, master)
        following = min((cut for cut in cuts if cut > first), default=None)
        series = part_before(master.series, following) if following else master.series
        return part_from(series, first, event.series.first)

    def _first_replaced(self, component: Component, master: CalendarEvent) -> datetime:
        [replaces, *_] = component.all("RECURRENCE-ID")
        return master.due_time_of(read_times(replaces, self._zones, master.zone)[0])

    def _uid_of(self, component: Component, event: CalendarEvent, by_day: bool) -> str:
        """The entry's UID. Refuses a changed occurrence that its series has since dropped."""
        if not (replaces := component.get("RECURRENCE-ID")):
            # Some programs give different events the same UID, so those are told apart by their contents.
            return self.uid if len(self._masters) == 1 else f"{self.uid}/{_fingerprint(component)}"
        master = self.master
        original: date = read_times(replaces, self._zones, (master or event).zone)[0]
        if master and _starts_a_range(component):
            if by_day:  # its occurrences keep the names that they had in the series
                return self.uid
        elif master:
            is_stale = _revision(component) < _revision(self._masters[0]) and master.ends_before(original)
            if is_stale or master.was_deleted(original):
                raise Refusal("ics-cancelled")
            if by_day:
                return f"{self.uid}/{master.occurrence_name(master.due_time_of(original))}"
        return f"{self.uid}/{(original.astimezone(UTC) if isinstance(original, datetime) else original).isoformat()}"


def _one_off_leads(alarms: list[datetime], series: Recurrence, now: datetime) -> dict[datetime, list[int]]:
    """A series' alarms at fixed times, each as a lead of the occurrence that follows it."""
    leads: dict[datetime, list[int]] = {}
    for alarm in alarms:
        if alarm > now and (at := series.after(alarm - timedelta(seconds=1))) and at - alarm <= FURTHEST_LEAD:
            leads.setdefault(at, []).append(round(-offset_between(at, alarm, series.zone) / timedelta(minutes=1)))
    return leads


def _as_series(
    entry: CalendarEntry, series: Recurrence, one_offs: dict[datetime, list[int]], now: datetime
) -> list[CalendarEntry]:
    """The series, and a single entry for each occurrence that needs an alert that the others don't have."""
    if entry.alerts()[-1] <= now:  # the coming occurrence's alarms have all passed, so alert at its own time
        if series.after(entry.fire_at) is None:
            return [entry]
        one_offs = one_offs | {entry.fire_at: [0]}
    usual = set(entry.leads or (0,))
    singles = [
        replace(entry, uid=f"{entry.uid}/{at.isoformat()}", fire_at=at, leads=tuple(sorted(extra, reverse=True)))
        for at, leads in one_offs.items()
        if (extra := set(leads) - usual)
    ]
    if series.rule:
        since = min(now, entry.fire_at - timedelta(seconds=1))
        skipped, added = (tuple(at for at in dates if at > since) for dates in (series.skipped, series.added))
        return [replace(entry, recurrence=replace(series, skipped=skipped, added=added)), *singles]
    dates = [entry.fire_at, *series.occurrences(entry.fire_at)]
    return [replace(entry, recurrence=Recurrence.on_dates(dates, series.zone) if dates[1:] else None), *singles]


def _occurrence(component: Component) -> str:
    return "".join(component.lines.get("RECURRENCE-ID", ()))


def _starts_a_range(component: Component) -> bool:
    return "THISANDFUTURE" in _occurrence(component).upper()


def _revision(component: Component) -> int:
    text = component.text("SEQUENCE")[:9]
    return int(text) if text.isdecimal() else 0


def _fingerprint(component: Component) -> str:
    return mark("\n".join(map(component.text, ("SUMMARY", "DTSTART", "DUE", "RRULE", "RECURRENCE-ID"))))
