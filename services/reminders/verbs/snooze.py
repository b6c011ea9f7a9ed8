"""Bringing a delivered reminder back once."""

from datetime import datetime

from models import occurrences
from services.reminders.model.details import Addressee
from services.reminders.model.reminder import Reminder
from services.reminders.operations import Snooze
from services.reminders.verbs.checks import require_ahead
from services.reminders.verbs.outcome import Effect
from services.reminders.verbs.step import Step


async def snooze(step: Step, asked: Snooze) -> Effect:
    """Another snooze moves the first. Of several people, each has their own."""
    who, family = step.who, await step.lock(asked.reminder_id)
    family.root.require_may_answer(who)
    require_ahead(asked.until, step.actor, family.reminder.content)
    event_at = asked.event_at or await step.event_meant(family) or await _last_sent(step, family.root)
    details = family.reminder.follow_up("snooze", event_at)
    if family.reminder.follows_up:  # an old nag doesn't know that nagging was changed or stopped since
        details = details.changed(nag_minutes=family.root.details.nag_minutes)
    follow_ups = family.following_up(event_at)
    nags = [child for child in follow_ups if child.details.role == "nag"]
    snoozes = [child for child in follow_ups if child.details.role == "snooze"]
    if family.root.is_shared:
        me = next((person for person in family.root.people if person.is_member(who)), Addressee.of(who))
        details = details.changed(people=(me,), everyone=False)
        snoozes = [child for child in snoozes if any(person.is_member(who) for person in child.people)]
        step.leave_out(nags, me)
    else:
        step.cancel(*nags)
    if snoozes:
        return await step.finish("snooze", step.put(snoozes[0].due(asked.until)))
    return await step.finish("snooze", await step.add(family.reminder.child(details, asked.until)))


async def _last_sent(step: Step, root: Reminder) -> datetime:
    """The event of an occurrence that is no longer open, which can still be brought back."""
    sent = await occurrences.latest_sent(step.tx, root.id, 1)
    return sent[0].event_at if sent else root.occurrence
