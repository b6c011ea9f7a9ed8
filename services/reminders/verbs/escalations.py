"""Telling someone that an occurrence isn't done.

Each occurrence gets a job, which checks on it when the delay is up.
"""

from dataclasses import replace
from datetime import datetime, timedelta
from typing import Literal

from models import jobs, occurrences, reminders
from models.jobs import NewJob
from services.base.errors import Refusal
from services.base.ids import is_group
from services.reminders.model.details import Addressee, Details, Escalation
from services.reminders.model.reminder import Reminder
from services.reminders.verbs.links import link_with
from services.reminders.verbs.step import Family, Step

MAX_MINUTES = 7 * 24 * 60
MOST_PUT_OFF = timedelta(hours=3)


async def checked_escalation(step: Step, details: Details, asked: Escalation, chat_id: int) -> Escalation:
    """The escalation to store for a reminder in that chat. Refuses a listener whom the actor may not have told."""
    if not 0 < asked.minutes <= MAX_MINUTES:
        raise Refusal("escalation-out-of-range", days=MAX_MINUTES // (24 * 60))
    who, listener = step.who, asked.listener
    if listener.is_member(who):
        listener = Addressee.of(who) if is_group(chat_id) else Addressee(name=who.name, user_id=who.user_id)
    elif details.across:  # the recipient agreed only to the sender's hearing of it
        raise Refusal("escalation-only-sender")
    elif not is_group(chat_id):
        link = await link_with(step, listener, as_sender=None)
        listener = Addressee(name=link.name, user_id=link.other_id)
    return replace(asked, listener=listener)


def _key(root_id: int, event_at: datetime) -> str:
    return f"escalation:{root_id}:{int(event_at.timestamp())}"


def job_for(reminder: Reminder, escalation: Escalation, event_at: datetime, now: datetime) -> NewJob:
    """The job that checks on an occurrence which is sent now.

    Its `chat_id` and `user_id` name both people, so that /forget by either of them erases it.
    """
    job, due = reminder.job, max(now, event_at) + timedelta(minutes=escalation.minutes)
    if is_group(job.chat_id):
        place = job.chat_id, job.topic_id, job.user_id
    else:
        place = escalation.listener.user_id or job.chat_id, 0, job.chat_id
    data = {"reminder": reminder.root_id, "event_at": event_at.isoformat(), "due": due.isoformat()}
    return NewJob(reminders.ESCALATION, "", due, *place, _key(reminder.root_id, event_at), data=data)


async def change_escalation(step: Step, family: Family, asked: Escalation | Literal["off"]) -> None:
    """An escalation belongs to the whole series, whichever of its occurrences it was asked for under."""
    root = step.current(family.root)
    escalation = None if asked == "off" else await checked_escalation(step, root.details, asked, root.job.chat_id)
    for each in map(step.current, (family.root, family.reminder, *family.children)):
        step.put(each.rewritten(each.details.changed(escalation=escalation)))
    if escalation and escalation != root.details.escalation:
        await watch_open(step, step.current(root))


async def watch_open(step: Step, root: Reminder) -> None:
    """Apply a new escalation to the occurrence that is already open, in place of any earlier one."""
    if not ((escalation := root.details.escalation) and (record := await step.open_record(root))):
        return
    new, key = job_for(root, escalation, record.event_at, step.now), _key(root.id, record.event_at)
    if old := await jobs.get_by_key(step.tx, key):
        if old.data.get("is_told") and old.chat_id == new.chat_id:  # that chat must not hear it twice
            return
        await jobs.cancel(step.tx, [old.id], step.now)
        await jobs.free_keys(step.tx, [key])
    await jobs.add(step.tx, new, step.now)


async def put_off(step: Step, root: Reminder, event_at: datetime, until: datetime) -> None:
    """Delay the escalation of a snoozed occurrence, by `MOST_PUT_OFF` at most."""
    escalation = root.details.escalation
    if escalation and (job := await jobs.get_by_key(step.tx, _key(root.id, event_at))) and job.state == "pending":
        due = datetime.fromisoformat(job.data["due"])
        wanted = until + timedelta(minutes=escalation.minutes)
        await jobs.schedule(step.tx, job.id, min(max(wanted, due), due + MOST_PUT_OFF))


async def follow_answers(step: Step) -> None:
    """Run an escalation's job again when its occurrence is done or reopened, so that the listener is kept informed.

    Dismissing the occurrence cancels the job, but only if the actor may change the reminder.
    """
    for (root_id, event_at), root in step.answered.items():
        if root.details.escalation and (job := await jobs.get_by_key(step.tx, _key(root_id, event_at))):
            record = await occurrences.get(step.tx, root_id, event_at)
            if record and record.dismissed and not record.done_at and root.may_change(step.who):
                await jobs.cancel(step.tx, [job.id], step.now)
            elif job.finished_at:
                await jobs.schedule(step.tx, job.id, max(step.now, datetime.fromisoformat(job.data["due"])))
