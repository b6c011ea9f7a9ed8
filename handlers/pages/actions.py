"""What the page's buttons do. A button sends `do`: a name, and for a reminder, its id, an event and its mark."""

from collections.abc import Awaitable, Callable
from datetime import datetime, time, timedelta
from typing import get_args

from handlers.pages import form, sentences, settings
from handlers.pages.fields import wall_time, whole_number
from handlers.pages.receipts import Receipt, applied
from handlers.pages.visit import Visit
from models import page_keys
from models.database import Tx
from services.base.errors import Refusal
from services.reminders import operations as ops
from services.reminders.model import occurrences
from services.reminders.model.reminder import Reminder
from services.reminders.verbs.proposals import mark_of
from services.reminders.views import later
from services.reminders.views.button_data import Later
from services.timing.zones import at_wall_time

_SHORT_SNOOZES = {"short": timedelta(minutes=10), "hour": timedelta(hours=1)}


async def carry_out(visit: Visit, screen: str) -> str | None:
    """Do what the form asks, and return the address to go on to. None if the request only asks to see the screen."""
    name, _, argument = visit.typed["do"].partition(":")
    if not name:
        return None
    async with visit.app.db.write() as tx:
        if name in _OTHERS:
            receipt = await _OTHERS[name](tx, visit, argument)
        else:
            receipt = await applied(tx, visit, await _on_reminder(tx, visit, name, argument))
        stored = {"key": visit.key, "text": receipt.text, "buttons": receipt.buttons}
        await page_keys.leave_receipt(tx, visit.session.key, stored)
    if receipt.goes_to is not None:
        return visit.url(receipt.goes_to, id=receipt.reminder_id, after=visit.key)
    return visit.same_url(screen, after=visit.key, **({"at": None} if screen == "reminder" else {}))


async def _on_reminder(tx: Tx, visit: Visit, name: str, argument: str) -> ops.Operation:
    reminder_id, seconds, mark, *_ = *argument.split(":"), "", ""
    reminder = await form.locked(tx, visit, whole_number(reminder_id))
    at, typed, zone = form.instant(seconds) if seconds else None, visit.typed, reminder.zone_for(visit.who.zone)
    if mark != mark_of(reminder):
        raise Refusal("page-changed")
    match name.split("-"):
        case ["done"]:
            return ops.Complete(reminder.id, at)
        case ["undate"]:
            return ops.Undate(reminder.id, at)
        case ["snooze", choice] if at:
            await _require_still_open(tx, visit, reminder, at)
            return ops.Snooze(reminder.id, _snoozed_until(visit, reminder, choice), at)
        case ["move"]:
            edit = ops.Edit(at_wall_time(wall_time(typed["when"]), zone))
            return ops.ChangeOne(reminder.id, edit, at) if reminder.recurrence else ops.Change(reminder.id, edit)
        case ["skip"] if at:
            return ops.Skip(reminder.id, (at,))
        case ["dismiss"] if at:
            await _require_still_open(tx, visit, reminder, at)
            return ops.Dismiss(reminder.id, at)
        case ["pause"]:
            days = typed.day("start"), typed.day("until")
            start, until = (datetime.combine(day, time(), zone) if day else None for day in days)
            return ops.Pause((reminder.id,), start, until)
        case ["resume"]:
            return ops.Resume((reminder.id,))
        case ["cancel"]:
            return ops.Cancel((reminder.id,))
        case ["ring"]:
            return ops.Change(reminder.id, ops.Edit(rings_at_night=True))
    raise Refusal("button-stale")


async def _require_still_open(tx: Tx, visit: Visit, reminder: Reminder, at: datetime) -> None:
    """Refuse if the occurrence was done or snoozed in the chat meanwhile, which the reminder's mark doesn't show."""
    occurrence = await occurrences.get(tx, reminder, at)
    is_snoozed = not reminder.is_shared and (reminder.id, at) in await occurrences.snoozed(tx, visit.who.chat_id)
    if is_snoozed or not (occurrence and occurrence.state(visit.now) == "open"):
        raise Refusal("page-changed")


def _snoozed_until(visit: Visit, reminder: Reminder, choice: str) -> datetime:
    if choice in _SHORT_SNOOZES:
        return visit.now + _SHORT_SNOOZES[choice]
    if named := next((each for each in get_args(Later) if each == choice), None):
        return later.time_of(named, visit.who, visit.now)
    return at_wall_time(wall_time(visit.typed["when"]), reminder.zone_for(visit.who.zone))


async def _undo(tx: Tx, visit: Visit, step: str) -> Receipt:
    return await applied(tx, visit, ops.Undo(whole_number(step)))


async def _move_overdue(tx: Tx, visit: Visit, shown_at: str) -> Receipt:
    return await applied(tx, visit, ops.SnoozeAll(visit.today + timedelta(1), sent_by=form.instant(shown_at)))


async def _drop_overdue(tx: Tx, visit: Visit, shown_at: str) -> Receipt:
    return await applied(tx, visit, ops.DismissAll(form.instant(shown_at)))


async def _add_items(tx: Tx, visit: Visit, _: str) -> Receipt:
    contents = tuple(line for line in visit.typed["items"].splitlines() if line.strip())
    return await applied(tx, visit, ops.AddItems(contents, visit.typed["list"] or None))


_OTHERS: dict[str, Callable[[Tx, Visit, str], Awaitable[Receipt]]] = {
    "undo": _undo,
    "overdue": _move_overdue,
    "drop": _drop_overdue,
    "items": _add_items,
    "save": form.save,
    "accept": sentences.accept,
    "zone": settings.set_zone,
    "rezone": settings.rezone,
    "hours": settings.set_hours,
    "language": settings.set_language,
    "out": settings.sign_out,
}
