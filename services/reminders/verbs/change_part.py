"""Changing a part of a series. An occurrence that differs from its series becomes a child of it."""

from dataclasses import replace
from datetime import datetime, time
from functools import reduce
from itertools import islice, takewhile

from models.jobs import NewJob
from services.base.errors import Refusal
from services.reminders.model.reminder import Reminder
from services.reminders.model.timeline import TICK
from services.reminders.operations import Change, ChangeFrom, ChangeOne, Edit
from services.reminders.verbs.change import change, change_family, edited_details
from services.reminders.verbs.checks import checked_content, require_ahead, require_in_range
from services.reminders.verbs.outcome import Effect
from services.reminders.verbs.skip import events_on, moved_on, none_on, without
from services.reminders.verbs.step import Step

MOST_KEPT = 10  # occurrences that stay as they are, before a change from a later day


async def change_one(step: Step, asked: ChangeOne) -> Effect:
    """Give one occurrence its own time, words, warnings or nagging. Anything else belongs to the whole series."""
    family, on, edit = await step.lock(asked.reminder_id), asked.on, asked.edit
    root, edit = family.reminder, replace(edit, rrule=None, calendar=None, after_done=None, whom=None, escalation=None)
    root.require_may_change(step.who)
    if asked.edit.whom and edit == Edit():
        raise Refusal("only-whole-series")
    if moved := next(iter(moved_on(family, on)), None) if on else None:
        return await change(step, Change(moved.id, edit))
    root.require_pending()
    if root.recurrence is None:
        return await change_family(step, family, edit)
    if not (events := events_on(step, root, on)):
        raise none_on(step, on)
    event_at = min(events, key=lambda at: abs(at - (edit.fire_at or at)))
    if (rest := without(step, root.with_turn_taken(event_at), [event_at])) is None:
        return await change_family(step, family, replace(edit, rrule=""))
    content = root.content_at(event_at) if edit.content is None else checked_content(edit.content)
    if edit.fire_at:
        require_ahead(edit.fire_at, step.actor, content)
    edited = root.rewritten(edited_details(root.for_one(event_at), edit))
    at = edit.fire_at or event_at
    if (child := _by_itself(edited, at, min(step.now, at - TICK), content)) is None:
        raise Refusal("leads-all-past")
    step.put(rest)
    await step.withdraw(family, event_at)
    step.note("moved-one", when=step.moment(event_at, root))
    return await step.finish("change", await step.add(child))


async def change_from(step: Step, asked: ChangeFrom) -> Effect:
    family, edit = await step.lock(asked.reminder_id), asked.edit
    root, zone = family.reminder, family.reminder.zone_for(step.who.zone)
    root.require_may_change(step.who)
    start = datetime.combine(asked.day, time(), zone)
    require_in_range(start, step.now)
    if not (root.pending and root.recurrence):
        return await change_family(step, family, edit)
    if edit.fire_at and edit.fire_at < start:  # a time before that day gives only the new time of day
        edit = replace(edit, fire_at=datetime.combine(asked.day, edit.fire_at.astimezone(zone).time(), zone))
    unsent_since = root.unsent_since(step.now)
    kept = list(islice(takewhile(lambda at: at < start, root.timeline.events(unsent_since)), MOST_KEPT + 1))
    if len(kept) > MOST_KEPT:
        raise Refusal("change-from-too-far", most=MOST_KEPT)
    if (rest := without(step, reduce(Reminder.with_turn_taken, kept, root), kept)) is None:
        raise none_on(step, asked.day)
    pause = root.details.pause
    for event_at in kept:
        if not (pause and pause.covers(event_at)) and (
            child := _by_itself(root.rewritten(root.for_one(event_at)), event_at, unsent_since)
        ):
            await step.add(child)
    return await change_family(step, replace(family, reminder=rest, root=rest), edit)


def _by_itself(series: Reminder, event_at: datetime, after: datetime, content: str | None = None) -> NewJob | None:
    """A child job for one occurrence of the series. None if all its alerts have passed."""
    single = series.details.changed(repeat=None, pause=None, role="moved")
    details, due = single.timed(event_at, series.timeline.zone, after)
    return series.child(details, due, content) if due else None
