"""Undo: putting reminders back as the log has them, as far as the clock allows."""

from dataclasses import replace
from datetime import datetime, timedelta

from models import occurrences, reminders, undo_log
from models.database import Tx
from models.undo_log import LogRow
from services.app import Context
from services.base.errors import Refusal
from services.base.text import shorten
from services.reminders import morning
from services.reminders.model.reminder import Change, Reminder
from services.reminders.step import UNDO_WITHIN, Step
from services.timing.phrasing import moment

_NOTES_SHOWN = 10


class NothingToUndo(Refusal):
    pass


async def undo(tx: Tx, context: Context, step_id: int | None = None) -> Change:
    """Take back one step, or all that the speaker's last message or tap changed in this chat."""
    step, who = Step(tx, context, "undo"), context.who
    if step_id is None:
        taken = await undo_log.of_last_turn(tx, who.chat_id, who.user_id, step.now)
    else:
        taken = await undo_log.of_step(tx, who.chat_id, step_id, step.now)
    if not taken:
        raise NothingToUndo("nothing-to-undo" if step_id is None else "undo-too-late")
    mornings = [row for row in taken.values() if morning.is_logged_in(row)]
    rows = [row for row in taken.values() if not morning.is_logged_in(row)]
    held = await step.lock_ids([row.job_id for row in rows])
    rows = [row for row in rows if row.job_id in held]
    for row in rows:
        if row.user_id != who.user_id:
            held[row.job_id].require_may_change(who)
    overtaken = await undo_log.changed_since(tx, who.chat_id, max(taken))
    left = {row.job_id for row in rows if row.kind == "job" and not held[row.job_id].follows_up} & overtaken
    if left and all(held[row.job_id].root_id in left for row in rows):
        raise Refusal("undo-changed-since")
    undoable = [row for row in rows if row.kind != "job" or row.job_id not in overtaken]
    answers = [row for row in reversed(undoable) if row.kind == "occurrence"]
    put_back = [_put_back(step, row, held) for row in reversed(undoable) if row.kind != "occurrence"]
    for job_id in left:
        step.note("undo-left-changed", content=shorten(held[job_id].content, 60))
    await _require_room(step, rows, held)
    if not await undo_log.remove(tx, who.chat_id, {row.step for row in taken.values()}):
        raise NothingToUndo("undo-too-late")
    for row in answers:
        await _reopen(step, row)
    if len(answers) == 1 and (reopened := next(iter(step.answered.values()), None)) and reopened.lapses_at > step.now:
        zone = held[reopened.job_id].zone_for(who.zone)
        step.note("undo-open-again", when=moment(reopened.event_at, zone, who.language, step.now))
    for row in reversed(mornings):
        await morning.put_back(step, row)
    if (more := len(step.notes) - _NOTES_SHOWN) > 0:
        step.notes[_NOTES_SHOWN:] = [who.say("and-more", count=more)]
    touched = [held[job_id] for job_id in dict.fromkeys(row.job_id for row in rows)]
    ids = {each.id for each in touched}
    shown = [each for each in touched if each.job.parent_id not in ids]
    return replace(await step.finish(*shown), in_vain=not (answers or mornings or any(put_back)))


def _put_back(step: Step, row: LogRow, held: dict[int, Reminder]) -> bool:
    reminder = step.current(held[row.job_id])
    if row.kind == "created":
        step.cancel(reminder, *(each for each in held.values() if each.job.parent_id == reminder.id))
    elif restored := _restored(step, reminder, row):
        step.put(restored)
    else:
        return False
    return True


async def _reopen(step: Step, row: LogRow) -> None:
    tx, event_at, lapses_at = step.tx, datetime.fromisoformat(row.before["event_at"]), row.before["lapses_at"]
    if (record := await occurrences.get(tx, row.job_id, event_at)) is None:
        return
    await occurrences.remove_completion(tx, row.job_id, event_at, row.user_id)
    if record.sent_at is None and not await occurrences.completions_of(tx, [record]):
        await occurrences.remove(tx, row.job_id, event_at)
    elif record.done_at:
        await step.save_occurrence(replace(record, done_at=None), record)
    elif lapses_at:
        await step.save_occurrence(
            replace(record, lapses_at=datetime.fromisoformat(lapses_at), dismissed=False), record
        )


def _restored(step: Step, reminder: Reminder, row: LogRow) -> Reminder | None:
    """None where its only time has passed meanwhile. That is said, and no other time is guessed."""
    before, now = row.before, step.now
    fire_at = datetime.fromisoformat(before["fire_at"])
    old = Reminder(replace(reminder.job, content=before["content"], data=before["data"], fire_at=fire_at))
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
        when = moment(fire_at, old.zone_for(step.who.zone), step.who.language, now)
        step.note("undo-one-passed" if restored else "undo-passed", content=shorten(old.content, 60), when=when)
    return restored


async def _require_room(step: Step, rows: list[LogRow], held: dict[int, Reminder]) -> None:
    """What was there may always come back, unless reminders set since have taken its place."""
    roots = [each for each in held.values() if not each.job.parent_id and not each.subscribed]
    gained = sum(step.current(each).pending - each.pending for each in roots)
    if gained <= 0:
        return
    chat_id, most = step.who.chat_id, step.context.app.settings.max_pending_callbacks_per_chat
    is_over = await reminders.count_toward_cap(step.tx, chat_id) + gained > most
    if is_over and await reminders.count_toward_cap(step.tx, chat_id, set_since=rows[0].expires_at - UNDO_WITHIN):
        raise Refusal("undo-chat-full", most=most)
