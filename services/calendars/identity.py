"""What ties a reminder to a calendar's event, so that neither is made twice."""

from datetime import datetime

from models import reminders
from models.jobs import Job
from services.base.text import short_hash

_IMPORTED = "ics:"


def uid_of(job: Job) -> str:
    """The UID that it is exported with. The time in it keeps two installations' ids apart."""
    return f"{job.id}-{job.created_at:%Y%m%dT%H%M%S%f}@duebot"


def mark(uid: str) -> str:
    """A short name for an event, fit for a key or a button. Its UID may be any text."""
    return short_hash(uid, 24)


def job_key(chat_id: int, uid: str) -> str:
    return f"{_IMPORTED}{chat_id}:{mark(uid)}"


def source_mark(job: Job) -> str | None:
    """The mark of the event that it was imported or subscribed from, if any."""
    return job.key.rpartition(":")[2] if job.key and job.key.startswith((_IMPORTED, reminders.SUBSCRIBED)) else None


def look_of(content: str, at: datetime) -> str:
    """A hash of title and time, by which a person would call two events the same, whatever their UIDs."""
    return short_hash(f"{' '.join(content.casefold().split())} {int(at.timestamp())}")
