"""Changing a reminder, or its whole series."""

import re
from contextlib import suppress
from dataclasses import replace
from datetime import date, datetime, time, timedelta
from itertools import islice

from services.base.errors import Refusal
from services.reminders.model.details import Details
from services.reminders.model.facts import Interval, Length
from services.reminders.model.reminder import Reminder
from services.reminders.model.timeline import TICK
from services.reminders.operations import Change, Edit
from services.reminders.verbs.checks import (
    addressed,
    checked_content,
    checked_leads,
    checked_list_name,
    checked_nagging,
    note_passed_warnings,
    require_ahead,
    require_room,
)
from services.reminders.verbs.escalations import change_escalation
from services.reminders.verbs.hours import under_quiet
from services.reminders.verbs.outcome import Effect
from services.reminders.verbs.step import Family, Step
from services.reminders.verbs.zone import in_zone
from services.timing.recurrence import Calendar, Recurrence
from services.timing.rules import Rule

_COMPARED = 40  # occurrences that are compared to tell whether two series are the same


async def change(step: Step, asked: Change) -> Effect:
    return await change_family(step, await step.lock(asked.reminder_id, or_item=True), asked.edit)


async def change_family(step: Step, family: Family, edit: Edit) -> Effect:
    """Change a pending reminder, or its whole series. Nagging and escalation can also be changed once it is sent."""
    if edit == Edit():
        raise Refusal("nothing-to-change")
    if family.root.is_item:
        return await _change_item(step, family, edit)
    # A snooze or a nag has only its own time and words. Any other change is to the reminder that it follows up.
    is_of_whole = replace(edit, fire_at=None, content=None) != Edit()
    old = family.root if is_of_whole and family.reminder.follows_up else family.reminder
    old.require_may_change(step.who)
    if old.job.state == "done" and edit == Edit(nag_minutes=edit.nag_minutes, escalation=edit.escalation):
        new = step.put(old.rewritten(edited_details(old.details, edit)))
        if edit.nag_minutes:  # a sent reminder's card doesn't show nagging, so a note does
            step.note("nagging-changed", length=Interval(edit.nag_minutes))
    else:
        if not old.is_only_warned(step.now):
            old.require_pending()
        new = step.put(await _edited(step, old, edit))
    if edit.escalation:
        await change_escalation(step, family, edit.escalation)
        new = step.current(new)
        if (told := new.details.escalation) and not new.pending:
            step.note("card-tells", name=told.listener.name, length=Length(told.minutes))
    if old.id == family.root.id:
        await _carry_to_follow_ups(step, family, new, edit)
    if edit.fire_at or edit.leads:
        note_passed_warnings(step, new)
    if edit.fire_at and old.details.leads:  # close the occurrence that warned of the old time
        await step.withdraw(family, old.occurrence)
    return await step.finish("change", new)


async def _change_item(step: Step, family: Family, edit: Edit) -> Effect:
    """An item that gets a time becomes a reminder of the actor's, in the actor's topic."""
    item = family.root
    item.require_pending()
    if edit.list_name is not None:
        item = item.rewritten(item.details.changed(list_name=checked_list_name(edit.list_name) or None))
    if edit.fire_at:
        await require_room(step.tx, step.actor)
        timed = Reminder(replace(item.job, user_id=step.who.user_id, topic_id=step.who.topic_id)).due(edit.fire_at)
        timed = step.put(await _edited(step, timed, edit))
        if edit.escalation:
            await change_escalation(step, family, edit.escalation)
        note_passed_warnings(step, timed)
        return await step.finish("change", timed)
    if edit.content is None and edit.list_name is None:
        raise Refusal("item-has-no-time")
    details = item.details.changed(is_outside=edit.is_outside) if edit.content is not None else item.details
    content = item.content if edit.content is None else checked_content(edit.content)
    return await step.finish("change", step.put(item.rewritten(details, content)))


async def _edited(step: Step, old: Reminder, edit: Edit) -> Reminder:
    content = old.content if edit.content is None else checked_content(edit.content)
    if edit.fire_at:
        require_ahead(edit.fire_at, step.actor, content)
    if edit.zone:
        old = in_zone(old, edit.zone, step.now) or old
        named = None if edit.zone == step.who.known_zone and not old.details.across else edit.zone.key
        old = old.rewritten(old.details.changed(named_zone=named, zone=None))
    event_at = edit.fire_at or old.coming_event(step.now)
    series = _series(old, edit, event_at, step)
    details = old.details.changed(repeat=series.to_json() if series else None)
    after_done = details.after_done if edit.after_done is None else edit.after_done
    details = details.changed(after_done=after_done and bool(series and series.rule))
    details = edited_details(details, edit)
    if edit.whom is not None:
        is_for_another = details.across or not all(each.is_member(step.who) for each in edit.whom.people)
        if edit.whom.privately if step.who.in_group else is_for_another:
            raise Refusal("link-cannot-move")
        details = await addressed(step, details, edit.whom)
    if not series and details.rota:
        details = details.changed(rota=None).for_people(old.on_duty(old.event_at))
    if old.job.user_id == step.who.user_id or details.people or details.everyone or details.rings_at_night:
        details = under_quiet(details, step.who.hours.quiet, step.who.zone, old.job.created_at)
    if edit.fire_at and not series:  # a new time ends the pause, since the person expects the reminder then
        details = details.changed(pause=None)
    after = min(step.now, edit.fire_at - TICK) if edit.fire_at else old.unsent_since(step.now)
    new = old.rewritten(details.with_event(event_at, step.who.zone), content).due(event_at).rescheduled(after)
    if new is None:
        raise Refusal("leads-all-past")
    return new


def edited_details(details: Details, edit: Edit) -> Details:
    if edit.content is not None:
        details = details.changed(is_outside=edit.is_outside)
    details = details.changed(things=(*details.things, *edit.things))
    if edit.rings_at_night is not None:
        details = details.changed(rings_at_night=edit.rings_at_night)
    if edit.leads is not None:
        details = details.changed(leads=checked_leads(edit.leads))
    return details if edit.nag_minutes is None else details.changed(nag_minutes=checked_nagging(edit.nag_minutes))


def _series(old: Reminder, edit: Edit, event_at: datetime, step: Step) -> Recurrence | None:
    series = old.recurrence
    rule = (
        (series.as_rrule if series else "") if edit.rrule is None else keeping_place(old, edit, step.now) or edit.rrule
    )
    if not rule:
        return None
    kept = series.calendar if series and _suits(series.calendar, rule) else None
    calendar = kept if edit.calendar is None else edit.calendar or None
    zone, coming = old.zone_for(step.who.zone), old.coming_event(step.now)
    is_same_rule = series and (rule.upper(), calendar) == (series.as_rrule.upper(), series.calendar)
    if is_same_rule and not edit.fire_at:
        return series

    def starting(first: datetime, replacing: datetime) -> Recurrence:
        if series and is_same_rule:
            return series.restarted(first, replacing)
        return Recurrence.build(rule, first, zone, calendar, series.skipped if series else ())

    pause, held = old.details.pause, series.after(step.now) if series else None
    if not (pause and pause.until and held and held < min(coming, pause.until)):
        return starting(event_at, coming)
    if event_at < pause.until:
        return starting(event_at, held)
    # The time given is for after the pause. The days inside it change too, since it may be ended early.
    plain = starting(event_at, coming)
    paused_days = coming.astimezone(zone).date() - held.astimezone(zone).date()
    with suppress(Refusal):
        earlier = starting(event_at.astimezone(zone) - paused_days, held)
        if _same_after_pause(earlier, plain, pause.until):
            return earlier
    return plain


def keeping_place(old: Reminder, edit: Edit, now: datetime) -> str | None:
    """The edit's rule, with the first day of the course that is under way, so that its doses don't start over.

    None if the edit names no first day and may as well mean a new course: it has other steps, or another day.
    """
    series, rule = old.recurrence, edit.rrule or ""
    if not (series and (course := series.pattern.rule.course) and re.search("STEPS=|CYCLE=", rule, re.IGNORECASE)):
        return rule
    new, day = Rule.parse(rule, series.zone), old.coming_event(now).astimezone(series.zone).date()
    if not new.course or new.course.first_day != date.min or day <= course.first_day:
        return rule
    is_put_off = edit.fire_at and edit.fire_at.astimezone(series.zone).date() > day
    is_continued = course.is_continued_by(new.course, day) and not is_put_off
    return str(new.with_first_day(course.first_day)) if is_continued else None


def _same_after_pause(earlier: Recurrence, plain: Recurrence, until: datetime) -> bool:
    """Whether the earlier start adds times only inside the pause, or on the day on which `plain` starts."""
    if (first := plain.after(until - TICK)) is None:
        return False
    day = datetime.combine(first.astimezone(plain.zone).date(), time(), plain.zone)
    theirs, ours = (list(islice(each.occurrences(first - TICK), _COMPARED)) for each in (earlier, plain))
    return theirs == ours and (earlier.after(until - TICK) or first) >= day


def _suits(calendar: Calendar | None, rule: str) -> bool:
    """Whether a series keeps its calendar under a new rule. "Every Saturday" is neither lunar nor of working days."""
    parts = dict(part.partition("=")[::2] for part in rule.upper().removeprefix("RRULE:").split(";"))
    if calendar == "lunar":
        return parts.get("FREQ") in ("MONTHLY", "YEARLY") and "BYDAY" not in parts
    return "FREQ" in parts and not any(day in parts.get("BYDAY", "") for day in ("SA", "SU"))


async def _carry_to_follow_ups(step: Step, family: Family, new: Reminder, edit: Edit) -> None:
    for child in family.children:
        content = new.content if child.content == family.root.content else child.content
        child = step.put(
            child.rewritten(
                child.details.changed(
                    nag_minutes=new.details.nag_minutes,
                    quiet=new.details.quiet,
                    escalation=new.details.escalation,
                    is_outside=child.is_outside or new.is_outside,
                ),
                content,
            )
        )
        if child.details.role == "nag" and edit.nag_minutes:
            step.put(child.due(step.now + timedelta(minutes=edit.nag_minutes)))
        elif child.details.role == "nag" and edit.nag_minutes == 0:
            step.cancel(child)
    if edit.nag_minutes == 0:
        step.note("nagging-stopped")
    elif edit.nag_minutes and not any(child.follows_up for child in family.children):
        record = await step.open_record(new)
        if record and record.event_at <= step.now:
            await step.add(
                new.child(new.follow_up("nag", record.event_at), step.now + timedelta(minutes=edit.nag_minutes))
            )
