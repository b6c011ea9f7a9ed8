"""Bringing delivered reminders back once."""

from datetime import datetime, time
from itertools import takewhile

from models import occurrences
from services.base.errors import Refusal
from services.base.text import shorten
from services.reminders.model.details import Addressee
from services.reminders.model.reminder import Reminder
from services.reminders.model.timeline import TICK
from services.reminders.operations import Edit, Snooze, SnoozeAll
from services.reminders.verbs import escalations
from services.reminders.verbs.change import change_family
from services.reminders.verbs.checks import require_ahead
from services.reminders.verbs.complete import open_for_actor
from services.reminders.verbs.outcome import Effect
from services.reminders.verbs.step import Family, Step


async def snooze(step: Step, asked: Snooze) -> Effect:
    family = await step.lock(asked.reminder_id, or_item=True)
    if family.root.is_item:
        return await change_family(step, family, Edit(asked.until))
    family.root.require_may_answer(step.who)
    event_at = asked.event_at or await step.event_meant(family) or await _last_sent(step, family.root)
    return await step.finish("snooze", await _bring_back(step, family, event_at, asked.until))


async def snooze_all(step: Step, asked: SnoozeAll) -> Effect:
    """Snooze all that is overdue to one day. A repeat that comes again by then is left, so no dose comes twice."""
    zone, moved = step.who.zone, []
    opened = await open_for_actor(step, asked.sent_by, all_topics=not step.who.topic_id)
    overdue = [each for each in reversed(opened) if not (each.is_ahead(step.now) or each.reminder.subscribed)]
    families = {family.root.id: family for family in await step.lock_all([each.reminder for each in overdue])}
    for each in overdue:
        family, root = families[each.reminder.id], families[each.reminder.id].root
        until = datetime.combine(asked.day, asked.at or each.event_at.astimezone(zone).time(), zone)
        if root.recurrence and root.job.state == "pending" and root.event_at.astimezone(zone).date() <= asked.day:
            step.note("overdue-comes-anyway", content=shorten(root.content, 60))
        elif not any(child.details.role == "snooze" for child in family.following_up(each.event_at)):
            moved.append(await _bring_back(step, family, each.event_at, until))
    if not moved:
        raise Refusal("overdue-only-repeats" if step.notes else "nothing-overdue")
    return await step.finish("snooze", *moved)


async def _bring_back(step: Step, family: Family, event_at: datetime, until: datetime) -> Reminder:
    """Add a snooze, or move the one that is waiting. On a shared reminder, each person has a snooze of their own.

    If the series itself comes again by then on that day, it takes the snooze's place, so that no dose comes twice.
    """
    who = step.who
    require_ahead(until, step.actor, family.reminder.content)
    await escalations.put_off(step, family.root, event_at, until)
    details = family.reminder.follow_up("snooze", event_at).received_in(who.known_zone)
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
    if event_at <= step.now and (again := _comes_again(family.root, until, step.now)):
        step.cancel(*snoozes)
        step.note("snooze-comes-anyway", when=step.moment(again, family.root))
        return family.root
    return step.put(snoozes[0].due(until)) if snoozes else await step.add(family.reminder.child(details, until))


def _comes_again(root: Reminder, until: datetime, now: datetime) -> datetime | None:
    """When the series next rings on the day of `until`, if not after it. A rota's next time is someone else's."""
    if not root.recurrence or root.details.rota:
        return None
    zone = root.recurrence.zone
    midnight = datetime.combine(until.astimezone(zone).date(), time(), zone)
    alerts = takewhile(lambda alert: alert.at <= until, root.alerts(max(now, midnight - TICK)))
    return next((alert.at for alert in alerts if alert.at == alert.event), None)


async def _last_sent(step: Step, root: Reminder) -> datetime:
    """The event of the occurrence that was sent last. It can be snoozed even though it is no longer open."""
    sent = await occurrences.latest_sent(step.tx, root.id, 1)
    return sent[0].event_at if sent else root.occurrence
