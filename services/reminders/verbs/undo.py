"""Undo: putting reminders back as the log has them, as far as the clock allows."""

from dataclasses import replace
from datetime import datetime, timedelta
from functools import reduce

from models import occurrences, reminders, undo_log
from models.occurrences import Record
from models.undo_log import LogRow
from services.base.errors import Refusal
from services.base.text import shorten
from services.reminders.model.facts import Note, Value
from services.reminders.model.reminder import Reminder
from services.reminders.operations import Undo
from services.reminders.verbs import escalations, hours, members, morning_agenda
from services.reminders.verbs.outcome import Effect
from services.reminders.verbs.step import UNDO_WITHIN, Step

_NOTES_SHOWN = 10


class NothingToUndo(Refusal):
    pass


async def undo(step: Step, asked: Undo) -> Effect:
    """Take back all that one message or tap changed."""
    tx, who = step.tx, step.who
    step_id = await undo_log.last_step(tx, who.chat_id, who.user_id, step.now) if asked.step is None else asked.step
    if not (step_id and (taken := await undo_log.of_step(tx, who.chat_id, step_id, step.now))):
        raise NothingToUndo("nothing-to-undo" if asked.step is None else "undo-too-late")
    mornings = [row for row in taken.values() if morning_agenda.is_logged_in(row)]
    own_hours = [row for row in taken.values() if hours.is_logged_in(row)]
    absences = [row for row in taken.values() if members.is_logged_in(row)]
    rows = [row for row in taken.values() if row not in (*mornings, *own_hours, *absences)]
    held = await step.lock_ids([row.job_id for row in rows])
    rows = [row for row in rows if row.job_id in held]
    for row in rows:
        if row.user_id != who.user_id:
            if held[row.job_id].job.chat_id != who.chat_id:  # being an admin here gives no say there
                raise Refusal("button-not-yours")
            held[row.job_id].require_may_change(who)
    overtaken = await undo_log.changed_since(tx, list(held), max(taken))
    left = {row.job_id for row in rows if row.kind == "job" and not held[row.job_id].follows_up} & overtaken
    if left and all(held[row.job_id].root_id in left for row in rows):
        raise Refusal("undo-changed-since")
    undoable = [row for row in rows if row.kind != "job" or row.job_id not in overtaken]
    answers = [row for row in reversed(undoable) if row.kind == "occurrence"]
    put_back = [_put_back(step, row, held) for row in reversed(undoable) if row.kind != "occurrence"]
    for job_id in left:
        _tell(step, "undo-left-changed", held[job_id])
    await _require_room(step, rows, held)
    if not await undo_log.remove(tx, who.chat_id, step_id):
        raise NothingToUndo("undo-too-late")
    match [await _reopen(step, row) for row in answers]:
        case [Record() as reopened] if reopened.lapses_at > step.now:
            step.note("undo-open-again", when=step.moment(reopened.event_at, held[reopened.job_id]))
    for old in held.values():
        if old.details.escalation not in (None, step.current(old).details.escalation) and not old.job.parent_id:
            await escalations.watch_open(step, step.current(old))
    for row in reversed(mornings):
        await morning_agenda.put_back(step, row)
    for row in reversed(own_hours):
        await hours.put_back(step, row)
    for row in reversed(absences):
        await members.put_back(step, row)
    if (more := len(step.notes) - _NOTES_SHOWN) > 0:
        step.notes[_NOTES_SHOWN:] = [Note("and-more", {"count": more})]
    touched = [held[job_id] for job_id in dict.fromkeys(row.job_id for row in rows)]
    ids = {each.id for each in touched}
    shown = [each for each in touched if each.job.parent_id not in ids and each.is_seen_by(who)]
    return replace(
        await step.finish("undo", *([] if own_hours else shown), can_be_undone=False),
        in_vain=not (answers or mornings or own_hours or absences or any(put_back)),
    )


def _tell(step: Step, kind: str, reminder: Reminder, **values: Value) -> None:
    """Add a note on a reminder, unless it is in another chat, as one that quiet hours changed may be."""
    if reminder.is_seen_by(step.who):
        step.note(kind, content=shorten(reminder.content, 60), **values)


def _put_back(step: Step, row: LogRow, held: dict[int, Reminder]) -> bool:
    reminder = step.current(held[row.job_id])
    if row.kind == "created":
        step.cancel(reminder, *(each for each in held.values() if each.job.parent_id == reminder.id))
    elif restored := _restored(step, reminder, row):
        quiet, zone = restored.details.quiet, step.who.zone
        has_moved_zone = quiet and restored.job.user_id == step.who.user_id and quiet.zone != zone.key
        step.put(
            hours.with_quiet(restored, quiet.hours, zone, step.now)
            if quiet and has_moved_zone and restored.pending
            else restored
        )
    else:
        return False
    return True


async def _reopen(step: Step, row: LogRow) -> Record | None:
    """Take back a Done or a dismissal, and return the reopened occurrence. None if there is none to reopen."""
    tx, event_at, lapses_at = step.tx, datetime.fromisoformat(row.before["event_at"]), row.before["lapses_at"]
    if (record := await occurrences.get(tx, row.job_id, event_at)) is None:
        return None
    await occurrences.remove_completion(tx, row.job_id, event_at, row.user_id)
    if record.sent_at is None and not await occurrences.completions_of(tx, [record]):
        await occurrences.remove(tx, row.job_id, event_at)
        return None
    if record.done_at:
        reopened = replace(record, done_at=None)
    elif lapses_at:
        reopened = replace(record, lapses_at=datetime.fromisoformat(lapses_at), dismissed=False)
    else:
        return None
    await step.save_occurrence(reopened, record)
    return reopened


def _restored(step: Step, reminder: Reminder, row: LogRow) -> Reminder | None:
    """The reminder as the log has it. None, with a note, if its only time has passed: no new time is guessed."""
    before, now = row.before, step.now
    fire_at = datetime.fromisoformat(before["fire_at"])
    old = Reminder(replace(reminder.job, content=before["content"], data=before["data"], fire_at=fire_at))
    if rota := reminder.details.rota:  # turns that have come since stay taken
        since = [at for at, _ in rota.given if fire_at <= at <= now]
        old = reduce(Reminder.with_turn_taken, since, old)
    if item_of := before.get("item_of"):
        old = Reminder(replace(old.job, user_id=item_of[0], topic_id=item_of[1])).undated()
    else:
        old = Reminder(replace(old.job, source=reminders.SOURCE))
    if before["state"] == "standby":
        return old
    if before["state"] in ("done", "cancelled", "dead"):
        return Reminder(replace(old.job, state=before["state"], wake_at=None, finished_at=old.job.finished_at or now))
    if before["state"] == "paused":
        return old.rescheduled(now)
    if fire_at > now:
        return old.due(fire_at)
    if old.details.role == "nag":
        return old.due(now + timedelta(minutes=old.details.nag_minutes or 1))
    restored = old.rescheduled(now)
    if restored is None or (old.job.last_run_at or old.job.created_at) < fire_at:
        when = step.moment(fire_at, old)
        _tell(step, "undo-one-passed" if restored else "undo-passed", old, when=when)
    return restored


async def _require_room(step: Step, rows: list[LogRow], held: dict[int, Reminder]) -> None:
    """Refuse an Undo that takes the chat over its cap, but only if reminders set since have used up the room."""
    roots = [each for each in held.values() if not (each.job.parent_id or each.subscribed or each.details.across)]
    gained = sum(_takes_room(step.current(each)) - _takes_room(each) for each in roots)
    if gained <= 0:
        return
    chat_id, most = step.who.chat_id, step.actor.most_pending
    is_over = await reminders.count_toward_cap(step.tx, chat_id) + gained > most
    if is_over and await reminders.count_toward_cap(step.tx, chat_id, set_since=rows[0].expires_at - UNDO_WITHIN):
        raise Refusal("undo-chat-full", most=most)


def _takes_room(reminder: Reminder) -> bool:
    return reminder.pending and not reminder.is_item
