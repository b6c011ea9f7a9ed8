"""Pausing and resuming. A pause is part of a reminder's timeline, so it ends by itself and leaves nothing behind."""

from collections.abc import Sequence
from dataclasses import replace
from datetime import UTC, datetime, timedelta
from itertools import islice

from models import reminders
from services.base.errors import Refusal
from services.base.text import shorten
from services.reminders.model.facts import Moment
from services.reminders.model.reminder import Reminder, find_all
from services.reminders.model.timeline import TICK, PausePeriod
from services.reminders.operations import Pause, PauseSingles, Resume
from services.reminders.verbs.checks import require_in_range
from services.reminders.verbs.outcome import Effect
from services.reminders.verbs.step import Step

_NAMED = 20
_RARE = timedelta(days=8)  # with a longer gap between its times, a series' paused events are named to the person


async def pause(step: Step, asked: Pause) -> Effect:
    """Pause the named reminders, or all of the actor's routines.

    Pausing all leaves single and yearly reminders running, and names them: a holiday from the routine is no reason to
    miss a flight or a birthday. A single reminder that is paused by name comes when the pause ends.
    """
    chosen, wanted = asked.reminder_ids, _checked(step, asked.start, asked.until)
    paused, singles, moved = [], [], []
    for family in await step.lock_all(await _chosen_or_theirs(step, chosen)):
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
    return replace(await step.finish("pause", *paused), unpaused=wanted if singles else None)


async def pause_singles(step: Step, asked: PauseSingles) -> Effect:
    singles = [each for each in await _chosen_or_theirs(step, None) if not _is_routine(each)]
    period = PausePeriod(asked.start, asked.until)
    within = tuple(each.id for each in singles if each.details.role != "nag" and _falls_within(each, period))
    return await pause(step, Pause(within, asked.start, asked.until))


def _is_routine(reminder: Reminder) -> bool:
    return reminder.details.routine or bool(reminder.recurrence and not reminder.is_yearly)


def _falls_within(reminder: Reminder, pause: PausePeriod) -> bool:
    first = next(reminder.alerts(pause.start - TICK), None)
    return first is not None and pause.covers(first.at)


def _checked(step: Step, start: datetime | None, until: datetime | None) -> PausePeriod:
    for instant in filter(None, (start, until)):
        require_in_range(instant, step.now)
    start = max(start or step.now, step.now).astimezone(UTC)
    if until and until <= start:
        raise Refusal("pause-ends-too-soon")
    return PausePeriod(start, until and until.astimezone(UTC))


def _paused(step: Step, reminder: Reminder, wanted: PausePeriod) -> Reminder:
    old = reminder.details.pause
    if old and old.covers(step.now) and (wanted.covers(step.now) or not reminder.recurrence):
        wanted = replace(wanted, start=old.start)  # so that what the running pause holds back isn't forgotten
    details = reminder.details.changed(pause=wanted).with_event(reminder.event_at, step.who.zone)
    return reminder.rewritten(details).rescheduled(reminder.unsent_since(step.now)) or reminder


def _hard_to_spare(reminder: Reminder, pause: PausePeriod) -> list[datetime]:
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
    """Note a heading, and under it each reminder with the first of its events."""
    if named:
        step.note(heading)
    for each, (first, *more) in named[:_NAMED]:
        when = step.moment(first, each) if each.details.across else Moment(first, step.who.zone, step.now)
        step.note("pause-events" if more else "pause-event", content=shorten(each.content, 60), when=when)
    if len(named) > _NAMED:
        step.note("and-more", count=len(named) - _NAMED)


async def resume(step: Step, asked: Resume) -> Effect:
    """A series goes on with its next time. A single reminder whose time passed in the pause is sent now."""
    candidates, resumed = await _chosen_or_theirs(step, asked.reminder_ids), []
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
    return await step.finish("resume", *resumed)


async def _chosen_or_theirs(step: Step, ids: Sequence[int] | None) -> list[Reminder]:
    if ids is not None:
        return await find_all(step.tx, step.who, ids)
    return [Reminder(job) for job in await reminders.pending_by(step.tx, step.who.user_id, step.who.chat_id)]
