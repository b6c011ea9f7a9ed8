"""Pausing and resuming. A pause is part of a reminder's timeline, so it ends by itself and leaves nothing behind."""

from collections.abc import Sequence
from dataclasses import replace
from datetime import UTC, datetime, timedelta
from itertools import islice

from models import reminders
from models.database import Tx
from services.app import Context
from services.base.errors import Refusal
from services.base.text import shorten
from services.reminders.booking import require_in_range
from services.reminders.model.reminder import Change, Reminder
from services.reminders.model.timeline import TICK, Pause
from services.reminders.step import Step
from services.timing.phrasing import moment

_NAMED = 20
_RARE = timedelta(days=8)  # between two times of a series


async def pause(
    tx: Tx,
    context: Context,
    chosen: Sequence[Reminder] | None,
    start: datetime | None = None,
    until: datetime | None = None,
) -> Change:
    """Pause these, or all of the speaker's. Pausing all leaves single and yearly ones to come, and names them: a
    holiday from the routine is no reason to miss a flight or a birthday. A single one that is paused by name comes
    when the pause ends."""
    step = Step(tx, context, "pause")
    wanted, paused, singles, moved = _checked(step, start, until), [], [], []
    for family in await step.lock_all(await _theirs(tx, context) if chosen is None else chosen):
        reminder = family.reminder
        reminder.require_may_change(step.who)
        if chosen is not None:
            reminder.require_pending()
        if reminder.details.role == "nag" and wanted.covers(step.now):
            step.cancel(reminder)
        elif not reminder.pending or reminder.details.role == "nag":
            continue
        elif chosen is None and not _is_routine(reminder):
            singles += [reminder] if _falls_within(reminder, wanted) else []
        else:
            paused.append(step.put(_paused(step, reminder, replace(wanted, catches_up=not reminder.subscribed))))
            step.cancel(*(family.nags if wanted.covers(step.now) else ()))
            moved += [each for each in family.moved if _falls_within(each, wanted)] if chosen else []
    if not paused and not singles:
        raise Refusal("nothing-to-pause")
    held = [each for each in paused if not (each.recurrence or each.subscribed) and wanted.covers(each.event_at)]
    left_out = [(each, events) for each in paused if (events := _hard_to_spare(each, wanted))]
    _note_each(step, "pause-leaves-out", left_out)
    for heading, named in (
        ("pause-singles-held", held if len(paused) > 1 else []),
        ("pause-moved-still-come", [each for each in moved if not step.current(each).paused]),
        ("pause-singles-still-come", singles),
    ):
        _note_each(step, heading, [(each, [each.event_at]) for each in named])
    return replace(await step.finish(*paused), unpaused=wanted if singles else None)


async def pause_singles(tx: Tx, context: Context, start: datetime, until: datetime | None) -> Change:
    """Those that pausing all had left to come."""
    theirs = [each for each in await _theirs(tx, context) if not _is_routine(each)]
    within = [each for each in theirs if each.details.role != "nag" and _falls_within(each, Pause(start, until))]
    return await pause(tx, context, within, start, until)


def _is_routine(reminder: Reminder) -> bool:
    return reminder.subscribed or bool(reminder.recurrence and not reminder.is_yearly)


def _falls_within(reminder: Reminder, pause: Pause) -> bool:
    first = next(reminder.alerts(pause.start - TICK), None)
    return first is not None and pause.covers(first.at)


def _checked(step: Step, start: datetime | None, until: datetime | None) -> Pause:
    for instant in filter(None, (start, until)):
        require_in_range(instant, step.now)
    start = max(start or step.now, step.now).astimezone(UTC)
    if until and until <= start:
        raise Refusal("pause-ends-too-soon")
    return Pause(start, until and until.astimezone(UTC))


def _paused(step: Step, reminder: Reminder, wanted: Pause) -> Reminder:
    old = reminder.details.pause
    if old and old.covers(step.now) and (wanted.covers(step.now) or not reminder.recurrence):
        wanted = replace(wanted, start=old.start)  # so that what the running pause holds back isn't forgotten
    details = reminder.details.changed(pause=wanted).with_event(reminder.event_at, step.who.zone)
    return reminder.rewritten(details).rescheduled(reminder.unsent_since(step.now)) or reminder


def _hard_to_spare(reminder: Reminder, pause: Pause) -> list[datetime]:
    """The first two events that the pause leaves out, if the series is rare, like the rent, or runs out inside it."""
    if (series := reminder.recurrence) is None or reminder.subscribed:
        return []
    timeline = reminder.timeline
    coming = timeline.events(pause.start + timedelta(minutes=min(timeline.leads)) - TICK)
    events = [event for event in islice(coming, 2) if pause.covers(timeline.warnings_of(event)[-1][1])]
    if not events:
        return []
    following = series.after(events[0])
    runs_out = pause.until and not series.after(pause.until - TICK)
    return events if runs_out or not following or following - events[0] > _RARE else []


def _note_each(step: Step, heading: str, named: Sequence[tuple[Reminder, Sequence[datetime]]]) -> None:
    """Each with the first of its events."""
    if named:
        step.note(heading)
    for each, (first, *more) in named[:_NAMED]:
        when = moment(first, step.who.zone, step.who.language, step.now)
        step.notes.append(f"• {shorten(each.content, 60)} · {when}" + (" …" if more else ""))
    if len(named) > _NAMED:
        step.note("and-more", count=len(named) - _NAMED)


async def resume(tx: Tx, context: Context, chosen: Sequence[Reminder] | None) -> Change:
    """A series goes on with its next time. A single reminder whose time passed in the pause is sent now."""
    step, resumed = Step(tx, context, "resume"), []
    candidates = await _theirs(tx, context) if chosen is None else chosen
    for family in await step.lock_all([each for each in candidates if each.details.pause]):
        reminder, held = family.reminder, family.reminder.details.pause
        reminder.require_may_change(step.who)
        if not reminder.pending or held is None or held.is_over(step.now):
            continue
        after = reminder.rewritten(reminder.details.changed(pause=None)).rescheduled(reminder.unsent_since(step.now))
        if after is None:
            ended = reminder.rewritten(reminder.details.changed(pause=replace(held, until=step.now)))
            after = ended.rescheduled(step.now - TICK) or ended.ended("done", step.now)
        resumed.append(step.put(after))
    if not resumed:
        raise Refusal("nothing-paused")
    return await step.finish(*resumed)


async def _theirs(tx: Tx, context: Context) -> list[Reminder]:
    return [Reminder(job) for job in await reminders.pending_by(tx, context.who.user_id, context.who.chat_id)]
