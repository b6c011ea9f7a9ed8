"""Reminders as a calendar file that other programs read the same way."""

import json
import re
from collections.abc import Sequence
from datetime import UTC, datetime, timedelta
from zoneinfo import ZoneInfo

from icalendar import Alarm, Calendar, Event, vRecur, vText

from locales import Language, say
from services.base.text import without_controls
from services.calendars.entries import PART_PROPERTY, SERIES_PROPERTY
from services.calendars.identity import uid_of
from services.calendars.writer.slots import EventLayout, Slot, lay_out
from services.calendars.writer.zone_rules import zone_definition
from services.reminders.model.reminder import Reminder
from services.timing.phrasing import describe, moment

_ALERTS_IN_ALL = 40_000  # shared among a file's series
_ALERTS_OF_ONE = range(20, 5000)
_ZONE_YEARS = 10
_END = b"END:VCALENDAR\r\n"


class _Text(vText):
    """Text that keeps a backslash before an N. icalendar would take that pair for a line break."""

    def to_ical(self) -> bytes:
        return b"".join(vText(part).to_ical() for part in re.split(r"(?<=\\)(?=N)", self))


def write_calendar(reminders: Sequence[Reminder], zone: ZoneInfo, now: datetime, language: Language) -> str:
    """The calendar's text, for a reader with this zone and language. This can take seconds, so call it in a thread."""
    calendar = Calendar()
    calendar.add("version", "2.0")
    calendar.add("prodid", "-//duebot//reminders//EN")
    calendar.add("x-wr-calname", "duebot")
    share = _ALERTS_IN_ALL // max(sum(1 for each in reminders if each.details.repeat), 1)
    most_alerts = min(max(share, _ALERTS_OF_ONE.start), _ALERTS_OF_ONE.stop)
    # each event is serialised at once, since thousands of component objects would take much memory
    events: list[bytes] = []
    last_years: dict[str, int] = {}
    for reminder in reminders:
        layout = lay_out(reminder, reminder.zone_for(zone), now, most_alerts)
        events += [event.to_ical() for event in _events(reminder, layout, now, language)]
        for slot in layout.slots:
            key = str(slot.start.tzinfo)
            last_years[key] = max(last_years.get(key, now.year), min(slot.start.year, now.year + 50))
    last_years.pop("UTC", None)
    if not events:  # a calendar must hold at least one component
        last_years[zone.key] = now.year
    zones = [zone_definition(key, now.year - 1, year + _ZONE_YEARS) for key, year in last_years.items()]
    return b"".join([calendar.to_ical().removesuffix(_END), *zones, *events, _END]).decode()


def _events(reminder: Reminder, layout: EventLayout, now: datetime, language: Language) -> list[Event]:
    series, uid = reminder.recurrence, uid_of(reminder.job)
    notes = [reminder.details.link] if reminder.details.link else []
    if series and layout.listed_until:
        last = moment(layout.listed_until, series.zone, language, now)
        notes.append(say(language, "ics-listed-until", rule=describe(series, language), last=last))
    events = [_event(reminder, slot, "\n".join(notes), now) for slot in layout.slots]
    # A paused series isn't embedded, since an import would lose the pause. Its parts are then imported as written.
    is_carried = series is not None and not reminder.timeline.pause
    # A course has several rules at the same time of day, so their UIDs need the date too.
    rule_part = "%H%M-%Y%m%d" if series and series.pattern.rule.course else "%H%M"
    for number, (event, slot) in enumerate(zip(events, layout.slots, strict=True)):
        is_main = number == 0 and (is_carried or slot.rule is not None or series is None)
        part = f"{slot.start:{rule_part}}" if slot.rule else f"{slot.start.astimezone(UTC):%Y%m%dT%H%M%S}"
        event.add("uid", uid if is_main else f"{uid}/{part}")
        if is_carried and not is_main:
            event.add(PART_PROPERTY, uid)
    if series and is_carried and events:
        # Record how the event was written, so that an import can tell whether it was edited since.
        main = layout.slots[0]
        rule = _rrule(main).to_ical().decode() if main.rule else ""  # type: ignore[no-untyped-call]
        look = {"begins": int(main.start.timestamp()), "written_as": [rule, len(main.excluded)]}
        whole = series.to_json() | {"leads": reminder.leads} | look
        events[0].add(SERIES_PROPERTY, vText(json.dumps(whole, separators=(",", ":"))))
    return events


def _event(reminder: Reminder, slot: Slot, note: str, now: datetime) -> Event:
    content, details = without_controls(reminder.content_at(slot.start)), reminder.details
    event = Event()
    event.add("dtstamp", now.astimezone(UTC))
    event.add("summary", _Text(content))
    event.add("dtstart", slot.start)
    for name, value in (("location", details.place), ("url", details.link), ("description", note)):
        if value:
            event.add(name, value if name == "url" else _Text(value))
    if slot.rule:
        event.add("rrule", _rrule(slot))
    if slot.excluded:
        event.add("exdate", slot.excluded)
    for trigger in slot.triggers:
        event.add_component(_alarm(content, trigger))
    return event


def _rrule(slot: Slot) -> vRecur:
    until = {"UNTIL": [slot.until.astimezone(UTC)]} if slot.until else {}
    return vRecur(vRecur.from_ical(str(slot.rule)) | until)


def _alarm(content: str, trigger: timedelta) -> Alarm:
    alarm = Alarm()
    alarm.add("action", "DISPLAY")
    alarm.add("description", _Text(content))
    alarm.add("trigger", trigger)
    return alarm
