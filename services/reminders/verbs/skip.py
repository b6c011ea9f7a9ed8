"""Leaving occurrences out: those to come are skipped, and one that has come is dismissed."""

from collections.abc import Sequence
from datetime import datetime, time, timedelta
from itertools import takewhile
from zoneinfo import ZoneInfo

from models import occurrences as records
from services.base.errors import Refusal
from services.reminders.model import occurrences
from services.reminders.model.facts import Day, Moments
from services.reminders.model.reminder import Reminder
from services.reminders.model.timeline import TICK, whole_second
from services.reminders.operations import Cancel, Dismiss, DismissAll, Occasion, Skip
from services.reminders.verbs.cancel import cancel
from services.reminders.verbs.checks import require_in_range
from services.reminders.verbs.complete import open_for_actor
from services.reminders.verbs.outcome import Effect
from services.reminders.verbs.step import Family, Step

_SKIPS_NAMED = 5


async def skip(step: Step, asked: Skip) -> Effect:
    """Leave out occurrences. Skipping the last that is left cancels the reminder."""
    family = await step.lock(asked.reminder_id)
    root = family.reminder
    if asked.only_if_next and root.pending and whole_second(root.event_at) != asked.only_if_next:
        raise Refusal("toast-not-next")
    root.require_may_change(step.who)
    root.require_pending()
    events = [event for on in asked.on or [None] for event in events_on(step, root, on)]
    moved = [child for on in asked.on for child in moved_on(family, on)]
    # "Skip today" may mean an occurrence that has already come and is still open.
    opened, zone = await step.open_record(root), root.zone_for(step.who.zone)
    sent = [opened.event_at] if opened and any(_is_on(opened.event_at, on, zone) for on in asked.on) else []
    if not (skipped := sorted({*events, *sent, *(child.event_at for child in moved)})):
        raise none_on(step, next(iter(asked.on), None))
    if (rest := without(step, root.with_turns_back([*events, *sent]), events)) is None:
        return await cancel(step, Cancel((root.id,)))
    step.put(rest)
    step.cancel(*moved)
    await step.withdraw(family, *events[:_SKIPS_NAMED], *sent)
    named = tuple(step.moment(event, root) for event in skipped[:_SKIPS_NAMED])
    step.note("skipped", when=Moments(named, has_more=len(skipped) > _SKIPS_NAMED))
    return await step.finish("skip", root)


async def dismiss(step: Step, asked: Dismiss) -> Effect:
    family = await step.lock(asked.reminder_id)
    family.root.require_may_stop(step.who)
    if asked.event_at:
        record = await records.get(step.tx, family.root.id, asked.event_at)
        if not (record and record.state(step.now) == "open"):
            raise Refusal("occurrence-closed")
    else:
        record = await step.open_record(family.root)
    if record:
        step.put(family.root.with_turns_back([record.event_at]))
        await step.withdraw(family, record.event_at)
    elif follow_ups := [child for child in family.children if child.follows_up]:
        step.cancel(*follow_ups)
    else:
        raise Refusal("nothing-open")
    # a single reminder that is still pending has warnings left to stop
    if family.root.pending and not family.root.recurrence:
        step.cancel(family.root)
    return await step.finish("dismiss", family.root)


async def dismiss_all(step: Step, asked: DismissAll) -> Effect:
    """What is snoozed or only warned of isn't overdue, and stays. So does what only someone else may stop."""
    opened = await open_for_actor(step, asked.sent_by, all_topics=not step.who.topic_id)
    snoozed = await occurrences.snoozed(step.tx, step.who.chat_id)
    overdue = [each for each in opened if not (each.is_ahead(step.now) or (each.reminder.id, each.event_at) in snoozed)]
    own = [each for each in overdue if each.reminder.may_stop(step.who)]
    if not own:
        raise Refusal("reminder-not-yours" if overdue else "nothing-overdue")
    families = {family.root.id: family for family in await step.lock_all([each.reminder for each in own])}
    for each in own:
        family = families[each.reminder.id]
        step.put(step.current(family.root).with_turns_back([each.event_at]))
        await step.withdraw(family, each.event_at)
    if left := len(overdue) - len(own):
        step.note("overdue-not-yours", count=left)
    return await step.finish("dismiss", *(family.root for family in families.values()))


def events_on(step: Step, reminder: Reminder, on: Occasion | None) -> list[datetime]:
    """The reminder's coming events on that day or at that time. With `on=None`, just the next event."""
    if on is None:
        return [reminder.coming_event(step.now)]
    zone = reminder.zone_for(step.who.zone)
    start = on if isinstance(on, datetime) else datetime.combine(on, time(), zone)
    require_in_range(start, step.now)
    if reminder.recurrence is None:
        return [reminder.event_at] if _is_on(reminder.event_at, start.astimezone(zone).date(), zone) else []
    after = max(whole_second(start) - TICK, reminder.unsent_since(step.now))
    return list(takewhile(lambda event: _is_on(event, on, zone), reminder.timeline.events(after)))


def moved_on(family: Family, on: Occasion) -> list[Reminder]:
    return [child for child in family.moved if _is_on(child.event_at, on, family.root.timeline.zone)]


def _is_on(event_at: datetime, on: Occasion, zone: ZoneInfo) -> bool:
    if isinstance(on, datetime):
        return timedelta() <= event_at - whole_second(on) < timedelta(minutes=1)
    return event_at.astimezone(zone).date() == on


def without(step: Step, reminder: Reminder, events: Sequence[datetime]) -> Reminder | None:
    """The reminder with these events left out. None if no event remains."""
    if reminder.recurrence is None:
        return None if events else reminder
    details = reminder.details.changed(repeat=reminder.recurrence.without(*events).to_json())
    return reminder.rewritten(details).rescheduled(reminder.unsent_since(step.now))


def none_on(step: Step, on: Occasion | None) -> Refusal:
    return Refusal("none-on-that-day", day=Day(on or step.now))
