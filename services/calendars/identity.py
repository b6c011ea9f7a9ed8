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
# Parts of a UID whose digits are not a counter: a UUID, a long random word, and the date that we add for one
# occurrence.
_COUNTS_NOTHING = re.compile(
    r"[0-9a-f]{8}(?:-[0-9a-f]{4}){3}-[0-9a-f]{12}|(?=\d*[a-z]+\d+[a-z]+\d+[a-z])[a-z0-9]{16,}|/\d{4}-\d\d-\d\d.*",
    re.IGNORECASE,
)


def uid_of(job: Job) -> str:
    """The UID under which a reminder is exported. Its creation time keeps two installations' ids apart."""
    return f"{job.id}-{job.created_at:%Y%m%dT%H%M%S%f}{_OUR_DOMAIN}"


def is_exported(uid: str) -> bool:
    return _OUR_DOMAIN in uid


def may_be_a_counter(uid: str) -> bool:
    """Whether a UID may be a mere counter, such as `3@default`, which a later read may give to another event."""
    return not is_exported(uid) and any(map(str.isdigit, _COUNTS_NOTHING.sub("", uid)))


def is_same_event(entry: CalendarEntry, reminder: Reminder) -> bool:
    """Whether a reminder that was made from the entry's UID is still that event, and not one that reused a counter."""
    is_alike = entry.content.casefold() == reminder.content.casefold() or entry.fire_at == reminder.event_at
    return is_alike or not may_be_a_counter(entry.uid)


def mark(uid: str) -> str:
    """A short name for an event, fit for a key or a button. Its UID may be any text."""
    return short_hash(uid, 24)


def new_name(uid: str, now: datetime) -> str:
    """The last part of a new reminder's key.

    It includes the time, to differ from an earlier event with the same UID.
    """
    return f"{short_hash(now.isoformat(), 8)}:{mark(uid)}"


def job_key(chat_id: int, entry: CalendarEntry) -> str:
    return f"{_IMPORTED}{chat_id}:{look_of(entry.content, entry.fire_at)}:{mark(entry.uid)}"


def source_mark(job: Job) -> str | None:
    """The `mark` of the event that a reminder was imported or subscribed from, if any."""
    return job.key.rpartition(":")[2] if job.key and job.key.startswith((_IMPORTED, reminders.SUBSCRIBED)) else None


def look_of(content: str, at: datetime) -> str:
    """A hash of title and time. A person would call two events with the same look the same, whatever their UIDs."""
    return short_hash(f"{' '.join(content.casefold().split())} {int(at.timestamp())}")
