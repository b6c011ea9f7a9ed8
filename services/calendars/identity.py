"""What ties a reminder to a calendar's event, so that neither is made twice."""

import re
from datetime import datetime

from models import reminders
from models.jobs import Job
from services.base.text import short_hash
from services.calendars.entries import CalendarEntry
from services.reminders.model.reminder import Reminder

_IMPORTED = "ics:"
_OUR_DOMAIN = "@duebot"
# A UUID, a long random word, and the day that we add for one occurrence of a series.
_COUNTS_NOTHING = re.compile(
    r"[0-9a-f]{8}(?:-[0-9a-f]{4}){3}-[0-9a-f]{12}|(?=\d*[a-z]+\d+[a-z]+\d+[a-z])[a-z0-9]{16,}|/\d{4}-\d\d-\d\d.*",
    re.IGNORECASE,
)


def uid_of(job: Job) -> str:
    """The UID that it is exported with. The time in it keeps two installations' ids apart."""
    return f"{job.id}-{job.created_at:%Y%m%dT%H%M%S%f}{_OUR_DOMAIN}"


def is_exported(uid: str) -> bool:
    return _OUR_DOMAIN in uid


def may_be_a_counter(uid: str) -> bool:
    """Such as `3@default` or `term-12`, which another file, or the next read, may give to another event."""
    return not is_exported(uid) and any(map(str.isdigit, _COUNTS_NOTHING.sub("", uid)))


def is_same_event(entry: CalendarEntry, reminder: Reminder) -> bool:
    """For a reminder that was made from the entry's UID."""
    is_alike = entry.content.casefold() == reminder.content.casefold() or entry.fire_at == reminder.event_at
    return is_alike or not may_be_a_counter(entry.uid)


def mark(uid: str) -> str:
    """A short name for an event, fit for a key or a button. Its UID may be any text."""
    return short_hash(uid, 24)


def new_name(uid: str, now: datetime) -> str:
    """Ends the key of a new reminder. The time keeps it apart from an earlier event with the same UID."""
    return f"{short_hash(now.isoformat(), 8)}:{mark(uid)}"


def job_key(chat_id: int, entry: CalendarEntry) -> str:
    return f"{_IMPORTED}{chat_id}:{look_of(entry.content, entry.fire_at)}:{mark(entry.uid)}"


def source_mark(job: Job) -> str | None:
    """The mark of the event that it was imported or subscribed from, if any."""
    return job.key.rpartition(":")[2] if job.key and job.key.startswith((_IMPORTED, reminders.SUBSCRIBED)) else None


def look_of(content: str, at: datetime) -> str:
    """A hash of title and time, by which a person would call two events the same, whatever their UIDs."""
    return short_hash(f"{' '.join(content.casefold().split())} {int(at.timestamp())}")
