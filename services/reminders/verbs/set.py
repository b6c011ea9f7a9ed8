"""Setting a reminder."""

from dataclasses import replace
from datetime import UTC, datetime

from models import jobs, reminders
from models.jobs import Job, NewJob
from services.base.errors import Refusal
from services.base.text import fingerprint
from services.reminders.model.details import Across, Details
from services.reminders.model.reminder import Reminder
from services.reminders.model.timeline import TICK
from services.reminders.operations import Origin, Set
from services.reminders.verbs import checks, links
from services.reminders.verbs.escalations import checked_escalation
from services.reminders.verbs.hours import under_quiet
from services.reminders.verbs.items import item_named
from services.reminders.verbs.outcome import Effect
from services.reminders.verbs.step import Step
from services.timing.recurrence import Recurrence
from services.timing.zones import stored_zone


async def set_reminder(step: Step, asked: Set) -> Effect:
    who, content = step.who, checks.checked_content(asked.content)
    chat_id, across = await links.destination(step, asked.whom, asked.named_zone)
    event_at, details = await _details(step, asked, content, across)
    if asked.escalation:
        details = details.changed(escalation=await checked_escalation(step, details, asked.escalation, chat_id))
    if chat_id != who.chat_id:  # the message to reply to isn't in the chat that gets the reminder
        details = details.changed(reply_to=None)
    fire_at: datetime | None = event_at
    if details.leads or details.quiet:
        details, fire_at = details.timed(event_at, who.zone, min(step.now, step.actor.asked_at, event_at - TICK))
    if fire_at is None and not details.leads:  # every time falls in quiet hours, so ring anyway rather than never
        details, fire_at = details.changed(quiet=None), event_at
    if fire_at is None:
        raise Refusal("leads-all-past")
    # The same content, time and people from the same request is the same reminder.
    of_request = f"turn:{step.actor.request}:"
    key = of_request + fingerprint(f"{content}{fire_at}{details.people or None}{chat_id if across else ''}")
    job = await jobs.get_by_key(step.tx, key)
    if job and job.state != "cancelled":
        return await step.finish("set", Reminder(job))
    if job := job or await _superseded_by_edit(step, asked.origin, of_request, content, fire_at, chat_id):
        [family] = await step.lock_all([Reminder(job)])
        reminder = step.put(_rewritten(family.reminder, key, content, details, fire_at, step.now))
    elif not (who.in_group or across or details.repeat or details.things) and (item := await item_named(step, content)):
        await checks.require_room(step.tx, step.actor)
        details = details.changed(list_name=item.details.list_name, things=item.details.things)
        reminder = step.put(_rewritten(item, key, content, details, fire_at, step.now))
        step.note("item-given-a-time")
    else:
        if not across:  # a link has its own limit, so that the sender learns nothing of the chat's
            await checks.require_room(step.tx, step.actor, chat_id=chat_id)
        place = chat_id, who.topic_id if chat_id == who.chat_id else 0, who.user_id
        asked_in = asked.origin.message_id if across or chat_id == who.chat_id else None
        new = NewJob(reminders.SOURCE, content, fire_at, *place, key, None, asked_in, details.to_json())
        reminder = await step.add(new)
    checks.note_passed_warnings(step, reminder)
    return await step.finish("set", reminder)


async def _details(step: Step, asked: Set, content: str, across: Across | None) -> tuple[datetime, Details]:
    """The time of the new reminder's first event, and its details."""
    try:
        checks.require_ahead(asked.fire_at, step.actor, content)
    except checks.Missed:
        if not asked.rrule:  # a series is still set, and its missed first time is sent late
            raise
    zone = asked.named_zone or stored_zone(across.zone if across else None) or step.who.zone
    series = Recurrence.build(asked.rrule, asked.fire_at, zone, asked.calendar) if asked.rrule else None
    details = Details(
        named_zone=asked.named_zone.key if asked.named_zone else None,
        repeat=series.to_json() if series else None,
        after_done=asked.after_done and bool(series and series.rule),
        leads=checks.checked_leads(asked.leads),
        nag_minutes=checks.checked_nagging(asked.nag_minutes),
        reply_to=asked.origin.reply_to,
        asked_as=asked.origin.asked_as,
        is_outside=asked.origin.is_outside,
        things=asked.origin.things,
        across=across,
    )
    event_at = series.first if series else asked.fire_at.astimezone(UTC)
    details = await checks.addressed(step, details, asked.whom)
    return event_at, under_quiet(details, step.who.hours.quiet, step.who.zone, step.actor.asked_at)


def _rewritten(old: Reminder, key: str, content: str, details: Details, fire_at: datetime, now: datetime) -> Reminder:
    keyed = Reminder(replace(old.job, key=key))
    new = keyed.rewritten(details, content).due(fire_at)
    if new.recurrence and old.recurrence:  # what was sent, skipped or paused stays so
        kept = details.changed(
            repeat=new.recurrence.without(*old.recurrence.skipped).to_json(), pause=old.details.pause
        )
        return new.rewritten(kept).rescheduled(now) or new
    return new


async def _superseded_by_edit(
    step: Step, origin: Origin, of_request: str, content: str, at: datetime, chat_id: int
) -> Job | None:
    """The reminder that the message had set before it was edited, for the new one to replace.

    If the message had set several, the words or the time must match.
    """
    if not origin.is_edit or origin.message_id is None:
        return None
    made = await reminders.asked_in(step.tx, step.who.chat_id, origin.message_id)
    left = [job for job in made if job.finished_at is None and not (job.key or "").startswith(of_request)]
    left = [job for job in left if job.chat_id == chat_id]
    alike = [job for job in left if job.content == content] or [job for job in left if job.fire_at == at]
    return next(iter(left if len(made) == 1 else alike), None)
