"""The reminders of a calendar's events."""

from dataclasses import replace
from datetime import datetime, timedelta
from zoneinfo import ZoneInfo

from models import jobs, reminders
from models.jobs import NewJob
from services.reminders.model.details import Details
from services.reminders.model.reminder import Reminder, find_all
from services.reminders.operations import AddEvents, Event, UpdateEvents, WithdrawEvents
from services.reminders.verbs.checks import require_room
from services.reminders.verbs.outcome import Effect
from services.reminders.verbs.step import Step
from services.timing.recurrence import shifted


async def add_events(step: Step, asked: AddEvents) -> Effect:
    batch, place = [], (step.who.chat_id, step.who.topic_id, step.who.user_id)
    for event in asked.events:
        given = Details(repeat=event.repeat, pause=asked.pause if event.routine else None)
        details, due = event_details(event, step.who.zone, step.now, given)
        if due:
            batch.append(NewJob(reminders.SOURCE, event.content, due, *place, key=event.key, data=details.to_json()))
    if all(event.key.startswith(reminders.SUBSCRIBED) for event in asked.events):  # the chat's cap doesn't count these
        await jobs.add_many(step.tx, batch, step.now)
        return await step.finish("set")
    await require_room(step.tx, step.actor, len(batch))
    # an event that was sent or cancelled may be added again
    await jobs.free_keys(step.tx, [job.key or "" for job in batch])
    return await step.finish("set", *[await step.add(job) for job in batch])


async def update_events(step: Step, asked: UpdateEvents) -> Effect:
    for family in await step.lock_all(await find_all(step.tx, step.who, list(asked.events))):
        old, event = family.reminder, asked.events[family.reminder.id]
        old.require_may_change(step.who)
        details, due = _described(old.details, event), None
        if old.id in asked.retimed:
            details, due = event_details(
                event, step.who.zone, step.now, details.changed(zone=None, done=False, excused=())
            )
        new = old.rewritten(details, event.content)
        step.put(new.due(due) if due else new)
    return await step.finish("change")


async def withdraw_events(step: Step, asked: WithdrawEvents) -> Effect:
    for family in await step.lock_all(await find_all(step.tx, step.who, list(asked.keys))):
        old = family.reminder
        old.require_may_change(step.who)
        step.cancel(Reminder(replace(old.job, key=asked.keys[old.id])), *family.children)
    return await step.finish("cancel")


def event_details(event: Event, own_zone: ZoneInfo, now: datetime, details: Details) -> tuple[Details, datetime | None]:
    """An event's details and first alert. A single event whose alarms have all passed is due at its own time."""
    leads = event.leads or (0,)
    if event.repeat is None and shifted(event.at, -timedelta(minutes=min(leads)), event.zone) <= now:
        leads = tuple(dict.fromkeys((*leads, 0)))
    named_zone = None if event.zone == own_zone else event.zone.key
    details = _described(details, event).changed(named_zone=named_zone, leads=() if leads == (0,) else leads)
    return details.timed(event.at, event.zone, now)


def _described(details: Details, event: Event) -> Details:
    return details.changed(place=event.place, link=event.link, routine=event.routine, lasts_minutes=event.lasts_minutes)
