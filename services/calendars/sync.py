"""Bringing a subscription's reminders in step with its calendar, without undoing what a person did to them."""

from collections.abc import Iterable, Sequence
from dataclasses import replace
from datetime import datetime, timedelta
from zoneinfo import ZoneInfo

from models import calendars, reminders
from models.database import Tx
from models.jobs import Job
from services.calendars.entries import CalendarEntry
from services.calendars.identity import look_of, mark, source_mark
from services.calendars.subscription import MAX_EVENTS, SeenEvent, Subscription
from services.pipeline.speakers import Member
from services.reminders.model.reminder import Reminder
from services.reminders.model.timeline import PausePeriod
from services.reminders.operations import AddEvents, Cancel, Event, Operation, UpdateEvents, WithdrawEvents
from services.reminders.verbs.apply import apply
from services.reminders.verbs.outcome import Actor

_WITHDRAWN_KEPT = timedelta(days=2)  # longer than an Undo can name one
_OWN_COMPARED = 2000


async def apply_read(
    tx: Tx, job: Job, subscription: Subscription, entries: Sequence[CalendarEntry], zone: ZoneInfo, now: datetime
) -> Subscription:
    """Add, change and withdraw reminders. `zone` is the subscriber's."""
    fresh = {mark(entry.uid): entry for entry in entries}
    seen = dict(subscription.seen)
    stored = await calendars.events_of(tx, job, {*fresh, *seen})
    await _follow_new_uids(tx, job, fresh, seen, stored)

    withdrawn = []
    for name, row in stored.items():
        # What has begun is no longer read, and may still have a snooze or a late alert to come.
        has_begun = (seen[name].at if name in seen else Reminder(row).event_at) <= now
        if name not in fresh and not has_begun and (row.finished_at is None or Reminder(row).is_only_warned(now)):
            withdrawn.append(row.id)
            seen.pop(name, None)
    await withdraw(tx, job, withdrawn, zone, now)
    await calendars.drop_withdrawn(tx, job, now - _WITHDRAWN_KEPT)

    added, updated, retimed = [], {}, set()
    for name, entry in fresh.items():
        before, after = seen.get(name), SeenEvent.of(entry)
        warned = replace(entry, leads=entry.leads or (subscription.warning,))
        if before != after and name in stored:
            reminder, has_moved = Reminder(stored[name]), before is None or before.at != after.at
            # A cancel is for good. Done, or an alert that was sent, was for the old time.
            if reminder.job.state != "cancelled" and (reminder.pending or has_moved):
                content = reminder.content if before and before.title == after.title else entry.content
                at = entry.fire_at if has_moved else reminder.event_at
                updated[reminder.id] = replace(warned, content=content, fire_at=at).as_event(reminder.job.key or "")
                retimed |= {reminder.id} if has_moved or (before and before.leads != after.leads) else set()
        elif name not in stored and (before is None or before.at != after.at):  # else it ended, and was pruned
            added.append((name, warned))
        seen[name] = after
    if updated:
        await _apply(tx, job, UpdateEvents(updated, frozenset(retimed)), zone, now)
    await _add(tx, job, added, _pause_of_all(stored.values(), now), zone, now)
    # One that a person cancelled is remembered while it is out of the calendar, until its time.
    kept = {
        name: each
        for name, each in seen.items()
        if name in fresh or (name in stored and (each.at > now or stored[name].finished_at is None))
    }
    return subscription.changed(seen=kept)


async def _follow_new_uids(
    tx: Tx, job: Job, fresh: dict[str, CalendarEntry], seen: dict[str, SeenEvent], stored: dict[str, Job]
) -> None:
    """Some servers make up new UIDs at every read. An event with the title and time of one that went is that one."""
    gone = {each.look: name for name, each in seen.items() if name not in fresh}
    renamed = {}
    for name, entry in fresh.items():
        is_new = name not in seen and name not in stored
        if is_new and (old := gone.pop(look_of(entry.content, entry.fire_at), None)):
            seen[name] = seen.pop(old)
            if row := stored.pop(old, None):
                stored[name], renamed[row.id] = replace(row, key=calendars.event_key(job, name)), name
    await calendars.rename_events(tx, job, renamed)


async def withdraw(tx: Tx, job: Job, ids: Sequence[int], zone: ZoneInfo, now: datetime) -> None:
    if ids:
        await _apply(tx, job, WithdrawEvents(calendars.withdrawn_keys(job, ids)), zone, now)


async def _apply(tx: Tx, job: Job, operation: Operation, zone: ZoneInfo, now: datetime) -> None:
    """A calendar acts for its subscriber, who was an admin if this is a group."""
    subscriber = Member(job.chat_id, job.topic_id, job.user_id, "", None, zone, is_admin=True)
    await apply(tx, Actor(subscriber, f"calendar:{job.id}", now, now, MAX_EVENTS, has_undo=False), [operation])


def _pause_of_all(rows: Iterable[Job], now: datetime) -> PausePeriod | None:
    """Someone who paused everything for a holiday also means the meetings that are added meanwhile.

    Someone who paused only some events doesn't, so there is a pause only if every pending event has one.
    """
    pauses = [Reminder(row).details.pause for row in rows if row.finished_at is None]
    running = [each for each in pauses if each and not each.is_over(now)]
    return running[0] if running and len(running) == len(pauses) else None


async def _add(
    tx: Tx,
    job: Job,
    added: Sequence[tuple[str, CalendarEntry]],
    pause: PausePeriod | None,
    zone: ZoneInfo,
    now: datetime,
) -> None:
    if not added:
        return
    # The calendar takes over the events that were imported from a file of it, which would else come twice.
    marks = {mark(uid) for _, entry in added for uid in (entry.uid, entry.uid.rpartition("/")[0])}
    looks = {look_of(entry.content, entry.fire_at) for _, entry in added}  # a moved occurrence has another mark
    own = map(Reminder, await reminders.pending(tx, job.chat_id, None, _OWN_COMPARED, subscribed=False))
    doubles = [
        each.id
        for each in own
        if (source := source_mark(each.job)) and (source in marks or look_of(each.content, each.event_at) in looks)
    ]
    if doubles:
        await _apply(tx, job, Cancel(tuple(doubles)), zone, now)
    events = tuple(entry.as_event(calendars.event_key(job, name)) for name, entry in added)
    await _apply(tx, job, AddEvents(events, pause), zone, now)


async def change_warning(
    tx: Tx, job: Job, subscription: Subscription, minutes: int, zone: ZoneInfo, now: datetime
) -> Subscription:
    """For the pending events that have no alarm of their own."""
    warned = {}
    for name, row in (await calendars.events_of(tx, job, ())).items():
        each, seen = Reminder(row), subscription.seen.get(name)
        if seen and not seen.leads and each.event_at > now:
            place, link = each.details.place, each.details.link
            warned[each.id] = Event(
                row.key or "", each.content, each.event_at, each.zone_for(zone), None, (minutes,), place, link
            )
    await _apply(tx, job, UpdateEvents(warned, frozenset(warned)), zone, now)
    return subscription.changed(warning=minutes)
