"""An event as the reminder that is stored for it."""

from datetime import datetime
from zoneinfo import ZoneInfo

from services.calendars.entries import CalendarEntry
from services.reminders.model.details import Details
from services.reminders.model.timeline import Pause


def as_reminder(
    entry: CalendarEntry, own_zone: ZoneInfo, now: datetime, pause: Pause | None = None
) -> tuple[Details, datetime | None]:
    """Its details and its first alert. A single event whose alarms have all passed is due at its own time."""
    leads = entry.leads or (0,)
    if entry.recurrence is None and entry.alerts()[-1] <= now:
        leads = tuple(dict.fromkeys((*leads, 0)))
    details = Details(
        named_zone=None if entry.zone == own_zone else entry.zone.key,
        repeat=entry.recurrence.to_json() if entry.recurrence else None,
        leads=() if leads == (0,) else leads,
        place=entry.place,
        link=entry.link,
        pause=pause,
    )
    return details.timed(entry.fire_at, entry.zone, now)
