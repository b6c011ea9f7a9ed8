"""Bringing a subscription's reminders in step with its calendar, without undoing what a person did to them."""

from collections.abc import Collection, Iterable, Mapping, Sequence
from dataclasses import replace
from datetime import datetime, timedelta
from zoneinfo import ZoneInfo

from models import calendars, reminders
from models.database import Tx
from models.jobs import Job
from services.calendars.entries import CalendarEntry
from services.calendars.identity import is_same_event, look_of, mark, new_name, source_mark
from services.calendars.matching import earlier_names
from services.calendars.subscription import MAX_EVENTS, SeenEvent, Subscription
from services.pipeline.speakers import Member
from services.reminders.model.reminder import Reminder
from services.reminders.model.timeline import PausePeriod
from services.reminders.operations import AddEvents, Cancel, Event, Operation, UpdateEvents, WithdrawEvents
from services.reminders.verbs.apply import apply
from services.reminders.verbs.outcome import Actor

_WITHDRAWN_KEPT = timedelta(days=2)  # longer than Undo lasts, so that no Undo names a deleted row
_OWN_COMPARED = 2000


async def apply_read(
    tx: Tx, job: Job, subscription: Subscription, entries: Sequence[CalendarEntry], zone: ZoneInfo, now: datetime
) -> Subscription:
    """Add, change and withdraw reminders. `zone` is the subscriber's."""
    seen, warning = subscription.seen, subscription.warning
    names = earlier_names(seen, entries, now)
    fresh = {name or new_name(entry.uid, now): entry for name, entry in zip(names, entries, strict=True)}
    stored = {name: Reminder(row) for name, row in (await calendars.events_of(tx, job, seen)).items()}
    absent = {name: each for name, each in stored.items() if name not in fresh}

    dropped = {name: each.id for name, each in absent.items() if _is_awaited(each, seen.get(name), now)}
    await withdraw(tx, job, list(dropped.values()), zone, now)
    await calendars.drop_withdrawn(tx, job, now - _WITHDRAWN_KEPT)

    known = [(stored[name], seen[name], entry) for name, entry in fresh.items() if name in stored]
    if (update := _update_of(known, warning)).events:
        await _apply(tx, job, update, zone, now)

    # If an event was seen at this same time and has no reminder, that reminder ended and was pruned. Don't add it
    # again.
    added = {
        name: _warned(entry, warning)
        for name, entry in fresh.items()
        if name not in stored and not (name in seen and seen[name].at == entry.fire_at)
    }
    pause = _pause_of_all((each for each in stored.values() if each.details.routine), now)
    await _add(tx, job, added, pause, zone, now)

    # Remember absent events that a person cancelled or finished, so that this still holds if they come back.
    remembered = {
        name: seen[name]
        for name, each in absent.items()
        if name in seen and name not in dropped and (seen[name].at > now or each.job.state != "done")
    }
    return subscription.changed(seen=remembered | {name: SeenEvent.of(entry) for name, entry in fresh.items()})


def _is_awaited(reminder: Reminder, seen: SeenEvent | None, now: datetime) -> bool:
    """Whether an event that is missing from the calendar should be withdrawn.

    An event that has begun is always missing from a read, yet may have a snooze or a late alert to come, so it stays.
    """
    has_begun = (seen.at if seen else reminder.event_at) <= now
    return not has_begun and (reminder.job.finished_at is None or reminder.is_only_warned(now))


def _warned(entry: CalendarEntry, warning: int) -> CalendarEntry:
    return replace(entry, leads=entry.leads or (warning,))


def _update_of(known: Iterable[tuple[Reminder, SeenEvent, CalendarEntry]], warning: int) -> UpdateEvents:
    """The changes to make.

    A person's own title, time or warnings are replaced only where the calendar changed that part.
    """
    events, retimed = {}, set()
    for reminder, before, entry in known:
        after, warned = SeenEvent.of(entry), _warned(entry, warning)
        has_moved, is_renamed = before.at != after.at, before.title != after.title
        is_retimed = has_moved or (before.leads or (warning,)) != warned.leads
        # A cancelled reminder stays cancelled. A done or sent one comes back if its event moves to a new time.
        follows = reminder.job.state != "cancelled" and (reminder.pending or has_moved)
        differs = is_renamed or before.where != after.where or reminder.details.routine != entry.routine
        if follows and (is_retimed or differs):
            content = entry.content if is_renamed else reminder.content
            at = entry.fire_at if has_moved else reminder.event_at
            events[reminder.id] = replace(warned, content=content, fire_at=at).as_event(reminder.job.key or "")
            if is_retimed:
                retimed.add(reminder.id)
    return UpdateEvents(events, frozenset(retimed))


async def withdraw(tx: Tx, job: Job, ids: Sequence[int], zone: ZoneInfo, now: datetime) -> None:
    if ids:
        await _apply(tx, job, WithdrawEvents(calendars.withdrawn_keys(job, ids)), zone, now)


async def _apply(tx: Tx, job: Job, operation: Operation, zone: ZoneInfo, now: datetime) -> None:
    """Apply an operation as the subscriber, with an admin's rights, which they needed to subscribe in a group."""
    subscriber = Member(job.chat_id, job.topic_id, job.user_id, "", None, zone, is_admin=True)
    await apply(tx, Actor(subscriber, f"calendar:{job.id}", now, now, MAX_EVENTS, has_undo=False), [operation])


def _pause_of_all(events: Iterable[Reminder], now: datetime) -> PausePeriod | None:
    """The pause that new repeating events should inherit, if every pending one has a pause.

    Someone who paused everything for a holiday also means meetings added meanwhile. Someone who paused a few doesn't.
    """
    pauses = [each.details.pause for each in events if each.job.finished_at is None]
    running = [each for each in pauses if each and not each.is_over(now)]
    return running[0] if running and len(running) == len(pauses) else None


async def _add(
    tx: Tx, job: Job, added: Mapping[str, CalendarEntry], pause: PausePeriod | None, zone: ZoneInfo, now: datetime
) -> None:
    if not added:
        return
    if doubles := await _imported_before(tx, job.chat_id, added.values()):
        await _apply(tx, job, Cancel(doubles), zone, now)
    events = tuple(entry.as_event(calendars.event_key(job, name)) for name, entry in added.items())
    await _apply(tx, job, AddEvents(events, pause), zone, now)


async def _imported_before(tx: Tx, chat_id: int, entries: Collection[CalendarEntry]) -> tuple[int, ...]:
    """The ids of reminders that were imported from a file of this same calendar, and would now be sent twice."""
    by_mark = {mark(uid): entry for entry in entries for uid in (entry.uid, entry.uid.rpartition("/")[0])}
    # also match by title and time, since a moved occurrence has another mark
    looks = {look_of(entry.content, entry.fire_at) for entry in entries}
    doubles = []
    for each in map(Reminder, await reminders.pending(tx, chat_id, None, _OWN_COMPARED, subscribed=False)):
        if source := source_mark(each.job):
            has_its_uid = source in by_mark and is_same_event(by_mark[source], each)
            if has_its_uid or look_of(each.content, each.event_at) in looks:
                doubles.append(each.id)
    return tuple(doubles)


async def change_warning(
    tx: Tx, job: Job, subscription: Subscription, minutes: int, zone: ZoneInfo, now: datetime
) -> Subscription:
    """Set how long ahead to warn of the pending events that have no alarm of their own."""
    warned = {}
    for name, row in (await calendars.events_of(tx, job, ())).items():
        each, seen = Reminder(row), subscription.seen.get(name)
        if seen and not seen.leads and each.event_at > now:
            warned[each.id] = Event(
                row.key or "",
                each.content,
                each.event_at,
                each.zone_for(zone),
                leads=(minutes,),
                place=each.details.place,
                link=each.details.link,
                routine=each.details.routine,
                lasts_minutes=each.details.lasts_minutes,
            )
    await _apply(tx, job, UpdateEvents(warned, frozenset(warned)), zone, now)
    return subscription.changed(warning=minutes)
