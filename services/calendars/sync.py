"""Bringing a subscription's reminders in step with its calendar, without undoing what a person did to them."""

from collections.abc import Iterable, Sequence
from dataclasses import replace
from datetime import datetime, timedelta
from zoneinfo import ZoneInfo

from models import calendars, jobs, reminders
from models.database import Tx
from models.jobs import Job, NewJob
from services.calendars.entries import CalendarEntry
from services.calendars.event_jobs import as_reminder
from services.calendars.identity import look_of, mark, source_mark
from services.calendars.subscription import SeenEvent, Subscription
from services.reminders.model.details import Details
from services.reminders.model.reminder import Reminder
from services.reminders.model.timeline import Pause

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
    await calendars.withdraw_events(tx, job, withdrawn, now)
    await calendars.drop_withdrawn(tx, job, now - _WITHDRAWN_KEPT)

    added = []
    for name, entry in fresh.items():
        before, after = seen.get(name), SeenEvent.of(entry)
        warned = replace(entry, leads=entry.leads or (subscription.warning,))
        if before != after and name in stored:
            await _update(tx, Reminder(stored[name]), warned, before, after, zone, now)
        elif name not in stored and (before is None or before.at != after.at):  # else it ended, and was pruned
            added.append((name, warned))
        seen[name] = after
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


async def _update(
    tx: Tx,
    reminder: Reminder,
    entry: CalendarEntry,
    before: SeenEvent | None,
    after: SeenEvent,
    zone: ZoneInfo,
    now: datetime,
) -> None:
    has_moved = before is None or before.at != after.at
    # A cancel is for good. Done, or an alert that was sent, was for the old time.
    if reminder.job.state == "cancelled" or not (reminder.pending or has_moved):
        return
    has_new_alarms = has_moved or (before is not None and before.leads != after.leads)
    content = reminder.content if before and before.title == after.title else entry.content
    details = reminder.details.changed(place=entry.place, link=entry.link)
    if not has_new_alarms:
        await jobs.rewrite(tx, reminder.id, content, details.to_json())
        return
    entry = entry if has_moved else replace(entry, fire_at=reminder.event_at)
    await _retime(tx, reminder, replace(entry, content=content), details, zone, now)


async def _retime(
    tx: Tx, reminder: Reminder, entry: CalendarEntry, details: Details, zone: ZoneInfo, now: datetime
) -> None:
    fresh, _ = as_reminder(entry, zone, now)
    details = details.changed(leads=fresh.leads, named_zone=fresh.named_zone, zone=None, done=False, excused=())
    details, due = details.timed(entry.fire_at, entry.zone, now)
    await jobs.rewrite(tx, reminder.id, entry.content, details.to_json())
    if due:
        await jobs.schedule(tx, reminder.id, due)


def _pause_of_all(rows: Iterable[Job], now: datetime) -> Pause | None:
    """Someone who paused everything for a holiday also means the meetings that are added meanwhile.

    Someone who paused only some events doesn't, so there is a pause only if every pending event has one.
    """
    pauses = [Reminder(row).details.pause for row in rows if row.finished_at is None]
    running = [each for each in pauses if each and not each.is_over(now)]
    return running[0] if running and len(running) == len(pauses) else None


async def _add(
    tx: Tx, job: Job, added: Sequence[tuple[str, CalendarEntry]], pause: Pause | None, zone: ZoneInfo, now: datetime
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
    await jobs.cancel(tx, doubles, now)
    batch, place = [], (job.chat_id, job.topic_id, job.user_id)
    for name, entry in added:
        details, due = as_reminder(entry, zone, now, pause)
        if due:
            key = calendars.event_key(job, name)
            batch.append(NewJob(reminders.SOURCE, entry.content, due, *place, key=key, data=details.to_json()))
    await jobs.add_many(tx, batch, now)


async def change_warning(
    tx: Tx, job: Job, subscription: Subscription, minutes: int, zone: ZoneInfo, now: datetime
) -> Subscription:
    """For the pending events that have no alarm of their own."""
    for name, row in (await calendars.events_of(tx, job, ())).items():
        reminder, seen = Reminder(row), subscription.seen.get(name)
        if seen and not seen.leads and reminder.event_at > now:
            entry = CalendarEntry(name, reminder.content, reminder.event_at, reminder.zone_for(zone), leads=(minutes,))
            await _retime(tx, reminder, entry, reminder.details, zone, now)
    return subscription.changed(warning=minutes)
