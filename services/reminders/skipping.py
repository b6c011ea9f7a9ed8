"""One occurrence of a series: leaving it out, or moving it by itself."""

from collections.abc import Sequence
from dataclasses import replace
from datetime import date, datetime, time, timedelta
from itertools import takewhile
from zoneinfo import ZoneInfo

from models.database import Tx
from services.app import Context
from services.base.errors import Refusal
from services.reminders import answering
from services.reminders.booking import (
    checked_content,
    require_ahead,
    require_in_range,
)
from services.reminders.cancelling import cancel
from services.reminders.editing import Edit, change, with_alerts
from services.reminders.model.reminder import Change, Reminder
from services.reminders.model.timeline import TICK, whole_second
from services.reminders.step import Family, Step
from services.reminders.words import day_name
from services.timing.phrasing import moment

_SKIPS_NAMED = 5


async def move(
    tx: Tx,
    context: Context,
    reminder: Reminder,
    fire_at: datetime | None,
    content: str | None = None,
    on: date | None = None,
    *,
    leads: Sequence[int] | None = None,
    nag_minutes: int | None = None,
) -> Change:
    """Change one occurrence alone: the coming one, or that of a day. It becomes a child, and the series goes on."""
    step, edit = Step(tx, context, "change"), Edit(fire_at, content, leads=leads, nag_minutes=nag_minutes)
    family = await step.lock(reminder)
    root = family.reminder
    root.require_may_change(step.who)
    if moved := next(iter(_moved_on(family, on)), None) if on else None:
        return await change(tx, context, moved, edit)
    root.require_pending()
    if root.recurrence is None:
        return await change(tx, context, root, edit)
    if not (events := _events_on(step, root, on)):
        raise _none_on(step, on)
    event_at = min(events, key=lambda at: abs(at - (fire_at or at)))
    if (rest := _without(step, root, [event_at])) is None:
        return await change(tx, context, root, replace(edit, rrule=""))
    content = root.content if content is None else checked_content(content)
    if fire_at:
        require_ahead(fire_at, context, content)
    single = with_alerts(root.details, edit).changed(repeat=None, pause=None, role="moved")
    details, due = single.timed(fire_at or event_at, root.timeline.zone, min(step.now, (fire_at or event_at) - TICK))
    if due is None:
        raise Refusal("leads-all-past")
    step.put(rest)
    await answering.withdraw(step, family, event_at)
    step.note("moved-one", when=_moment(step, root, event_at))
    return await step.finish(await step.add(root.child(details, due, content)))


async def skip(tx: Tx, context: Context, reminder: Reminder, *on: date | None) -> Change:
    """Leave out the coming occurrence, or all those of some days. If none is left, that cancels the reminder."""
    step = Step(tx, context, "skip")
    family = await step.lock(reminder)
    root = family.reminder
    root.require_may_change(step.who)
    root.require_pending()
    days = on or (None,)
    events = [event for day in days for event in _events_on(step, root, day)]
    moved = [child for day in days if day for child in _moved_on(family, day)]
    # "Skip today", said of one that has come and is still open.
    opened, zone = await answering.open_record(step, root), root.zone_for(step.who.zone)
    sent = [opened.event_at] if opened and any(day and _is_on(opened.event_at, day, zone) for day in days) else []
    if not (skipped := sorted({*events, *sent, *(child.event_at for child in moved)})):
        raise _none_on(step, days[0])
    if (rest := _without(step, root, events)) is None:
        return await cancel(tx, context, root)
    step.put(rest)
    step.cancel(*moved)
    await answering.withdraw(step, family, *events[:_SKIPS_NAMED], *sent)
    named = [_moment(step, root, event) for event in skipped[:_SKIPS_NAMED]] + ["…"] * (len(skipped) > _SKIPS_NAMED)
    step.note("skipped", when=" · ".join(named))
    return await step.finish(root)


def _events_on(step: Step, reminder: Reminder, on: date | None) -> list[datetime]:
    """Those still to come. A datetime names one occurrence, and None the coming one."""
    if on is None:
        return [reminder.coming_event(step.now)]
    zone = reminder.zone_for(step.who.zone)
    start = on if isinstance(on, datetime) else datetime.combine(on, time(), zone)
    require_in_range(start, step.now)
    if reminder.recurrence is None:
        return [reminder.event_at] if _is_on(reminder.event_at, start.astimezone(zone).date(), zone) else []
    after = max(whole_second(start) - TICK, reminder.unsent_since(step.now))
    return list(takewhile(lambda event: _is_on(event, on, zone), reminder.timeline.events(after)))


def _is_on(event_at: datetime, on: date, zone: ZoneInfo) -> bool:
    if isinstance(on, datetime):
        return timedelta() <= event_at - whole_second(on) < timedelta(minutes=1)
    return event_at.astimezone(zone).date() == on


def _moved_on(family: Family, on: date) -> list[Reminder]:
    return [child for child in family.moved if _is_on(child.event_at, on, family.root.timeline.zone)]


def _without(step: Step, reminder: Reminder, events: Sequence[datetime]) -> Reminder | None:
    """None if nothing is left of it."""
    if reminder.recurrence is None:
        return None if events else reminder
    details = reminder.details.changed(repeat=reminder.recurrence.without(*events).to_json())
    return reminder.rewritten(details).rescheduled(reminder.unsent_since(step.now))


def _none_on(step: Step, on: date | None) -> Refusal:
    return Refusal("none-on-that-day", day=day_name(on or step.now, step.who.language))


def _moment(step: Step, reminder: Reminder, instant: datetime) -> str:
    return moment(instant, reminder.zone_for(step.who.zone), step.who.language, step.now)
