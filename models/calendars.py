"""Queries for subscribed calendars.

A subscription is a job that reads a calendar. Each event is a reminder whose key starts with that job's id.
"""

from collections.abc import Collection, Iterable
from datetime import UTC, datetime

from sqlalchemy import ColumnElement, delete

from models import jobs, reminders
from models.database import Tx
from models.jobs import Job, c

SOURCE = "calendar_subscription"
_WITHDRAWN = "gone:"


def _reminders_of(chat_id: int) -> ColumnElement[bool]:
    return (c.chat_id == chat_id) & (c.source == reminders.SOURCE)


def event_key(subscription: Job, name: str = "") -> str:
    return f"{reminders.SUBSCRIBED}{subscription.id}:{name}"


async def subscriptions(tx: Tx, chat_id: int) -> list[Job]:
    """The chat's subscriptions, oldest first."""
    found = await jobs.where(tx, c.chat_id == chat_id, c.source == SOURCE, c.finished_at.is_(None))
    return sorted(found, key=lambda job: job.id)


async def subscribed_events(tx: Tx, chat_id: int) -> list[Job]:
    return await jobs.where(tx, _reminders_of(chat_id), c.finished_at.is_(None), c.key.startswith(reminders.SUBSCRIBED))


async def warned_of(tx: Tx, chat_id: int, now: datetime, most: int) -> list[Job]:
    """The reminders whose last warning has gone out, and whose event may still be ahead."""
    is_recent = c.data["event_at"].as_string() >= f"{now.astimezone(UTC):%Y-%m-%d}"
    return await jobs.where(tx, _reminders_of(chat_id), c.state == "done", is_recent, limit=most)


async def events_of(tx: Tx, subscription: Job, names: Collection[str]) -> dict[str, Job]:
    """Lock a subscription's pending events, and its finished ones among `names`. Returns them by name."""
    prefix = event_key(subscription)
    wanted = c.key.in_([prefix + name for name in names]) | (c.key.startswith(prefix) & c.finished_at.is_(None))
    found = await jobs.where(tx, _reminders_of(subscription.chat_id), wanted, lock=True)
    return {(job.key or "").removeprefix(prefix): job for job in found}


def withdrawn_keys(subscription: Job, job_ids: Iterable[int]) -> dict[int, str]:
    """New keys for the reminders of events that have left the calendar.

    Their old keys become free, so an event that comes back is added again and not mistaken for a cancelled one.
    """
    return {job_id: event_key(subscription, f"{_WITHDRAWN}{job_id}") for job_id in job_ids}


async def drop_withdrawn(tx: Tx, subscription: Job, before: datetime) -> None:
    """Delete withdrawn events that were never sent, or a calendar that changes at every read would pile up rows."""
    withdrawn = c.key.startswith(event_key(subscription, _WITHDRAWN)) & c.last_run_at.is_(None)
    await tx.execute(delete(jobs.table).where(_reminders_of(subscription.chat_id), withdrawn, c.finished_at < before))
