"""The buttons on /list, /todo and an agenda. The list is then shown again, with a way back."""

from dataclasses import replace
from datetime import timedelta

from models.database import Tx
from services.app import Turn
from services.base.errors import Refusal
from services.base.messages import Span
from services.base.text import shorten
from services.controls.acting import act
from services.reminders.model.reminder import find
from services.reminders.operations import (
    Cancel,
    Complete,
    CompleteAll,
    Dismiss,
    DismissAll,
    Operation,
    Skip,
    SnoozeAll,
    Undate,
    Undo,
)
from services.reminders.verbs.outcome import Effect
from services.reminders.views import agenda, cards, listing, todo, words
from services.reminders.views import button_data as data
from services.reminders.views.button_data import instant_of
from services.reminders.views.confirmations import with_undo


async def turn_page(turn: Turn, tapped: data.ListPageButton) -> None:
    await _on_list(turn, tapped.page, None)


async def cancel(turn: Turn, tapped: data.CancelInListButton) -> str:
    async with turn.app.db.read() as tx:
        reminder = await find(tx, turn.who, tapped.reminder_id)
    is_pending = reminder.pending or reminder.is_only_warned(turn.app.clock.now())
    await _on_list(turn, tapped.page, Cancel((tapped.reminder_id,)) if is_pending else None)
    return turn.who.say("toast-cancelled" if is_pending else "toast-not-pending")


async def tick_in_list(turn: Turn, tapped: data.TickInListButton) -> str:
    await _on_list(turn, tapped.page, Complete(tapped.reminder_id, instant_of(tapped.at)))
    return turn.who.say("toast-done")


async def drop(turn: Turn, tapped: data.DropInListButton) -> None:
    await _on_list(turn, tapped.page, Dismiss(tapped.reminder_id))


async def skip(turn: Turn, tapped: data.SkipInListButton) -> str:
    try:
        await _on_list(turn, tapped.page, Skip(tapped.reminder_id, only_if_next=instant_of(tapped.due)))
    except Refusal as refusal:
        await _on_list(turn, tapped.page, None)
        return refusal.text(turn.who.language)
    return turn.who.say("toast-skipped")


async def undo(turn: Turn, tapped: data.UndoInListButton) -> str:
    await _on_list(turn, tapped.page, Undo(tapped.step))
    return turn.who.say("toast-undone")


async def open_card(turn: Turn, tapped: data.OpenCardButton) -> None:
    async with turn.finish() as tx:
        await turn.send(tx, await cards.show(tx, turn.context, await find(tx, turn.who, tapped.reminder_id)))


async def _on_list(turn: Turn, page: int, operation: Operation | None) -> None:
    async with turn.finish() as tx:
        effect = (await act(tx, turn.context, operation)).effect if operation else None
        message = await listing.page(tx, turn.who, page, turn.app.clock.now())
        if effect and effect.step:
            message = with_undo(message, data.UndoInListButton(page=page, step=effect.step), turn.who)
        if effect and effect.notes:
            message = replace(message, spans=(*message.spans, Span("\n"), words.notes(effect.notes, turn.who)))
        await turn.edit_tapped(tx, message)


async def open_list(turn: Turn, tapped: data.OpenListButton) -> None:
    async with turn.finish() as tx:
        await turn.send(tx, await todo.first_page(tx, turn.who, turn.app.clock.now(), tapped.list))


async def turn_todo_page(turn: Turn, tapped: data.TodoPageButton) -> None:
    async with turn.finish() as tx:
        await turn.edit_tapped(tx, await todo.page(tx, turn.who, tapped))


async def tick_item(turn: Turn, tapped: data.TickItemButton) -> None:
    """Tick or untick an item. If it has since been given a time or removed, the list is only shown afresh."""
    async with turn.finish() as tx:
        item, ticked = await find(tx, turn.who, tapped.reminder_id), None
        if item.is_item and item.job.state != "cancelled":
            ticked = (await act(tx, turn.context, (Complete if tapped.ticks else Undate)(item.id))).effect.reminder
        at = data.TodoPageButton(list=tapped.list, page=tapped.page, since=tapped.since)
        await turn.edit_tapped(tx, await todo.page(tx, turn.who, at, ticked))


async def move_overdue(turn: Turn, tapped: data.MoveOverdueButton) -> str:
    who = turn.who
    tomorrow = turn.app.clock.now().astimezone(who.zone).date() + timedelta(days=1)
    return await _for_all(turn, tapped.days, SnoozeAll(tomorrow, sent_by=instant_of(tapped.shown_at)), "toast-moved")


async def tick(turn: Turn, tapped: data.TickButton) -> str:
    async with turn.finish() as tx:
        effect = await _on_agenda(tx, turn, tapped.days, Complete(tapped.reminder_id, instant_of(tapped.at)))
    done = turn.who.say("delivery-done", content=shorten(effect.reminder.content, 60))
    return done + words.notes(effect.notes, turn.who).text


async def tick_all(turn: Turn, tapped: data.TickAllButton) -> str:
    return await _for_all(
        turn, tapped.days, CompleteAll(not turn.who.topic_id, instant_of(tapped.shown_at)), "toast-done"
    )


async def switch_buttons(turn: Turn, tapped: data.AgendaButton) -> None:
    async with turn.finish() as tx:
        now = turn.app.clock.now()
        await turn.edit_tapped(tx, await agenda.message(tx, turn.who, now, days=tapped.days, drops=bool(tapped.drops)))


async def drop_on_agenda(turn: Turn, tapped: data.DropOnAgendaButton) -> str:
    async with turn.finish() as tx:
        dismissing = Dismiss(tapped.reminder_id, instant_of(tapped.at))
        effect = await _on_agenda(tx, turn, tapped.days, dismissing)
    return turn.who.say("card-dismissed", content=shorten(effect.reminder.content, 60))


async def drop_all(turn: Turn, tapped: data.DropAllButton) -> str:
    return await _for_all(turn, tapped.days, DismissAll(instant_of(tapped.shown_at)), "toast-dropped")


async def _for_all(turn: Turn, days: int, operation: Operation, toast: str) -> str:
    """Apply an operation to all that is open. If nothing is open any more, the agenda is only shown afresh."""
    async with turn.finish() as tx:
        try:
            effect = await _on_agenda(tx, turn, days, operation)
        except Refusal as refusal:
            if refusal.key not in ("nothing-open", "nothing-overdue"):
                raise
            await turn.edit_tapped(tx, await agenda.message(tx, turn.who, turn.app.clock.now(), days=days))
            return refusal.text(turn.who.language)
    return turn.who.say(toast, count=len(effect.reminders)) + words.notes(effect.notes, turn.who).text


async def untick(turn: Turn, tapped: data.UndoTickButton) -> str:
    async with turn.finish() as tx:
        await _on_agenda(tx, turn, tapped.days, Undo(tapped.step))
    return turn.who.say("toast-undone")


async def _on_agenda(tx: Tx, turn: Turn, days: int, operation: Operation) -> Effect:
    effect = (await act(tx, turn.context, operation)).effect
    message = await agenda.message(tx, turn.who, turn.app.clock.now(), days=days, drops=isinstance(operation, Dismiss))
    if effect.step:
        message = with_undo(message, data.UndoTickButton(step=effect.step, days=days), turn.who)
    await turn.edit_tapped(tx, message)
    return effect


BUTTONS = (
    *(turn_page, cancel, tick_in_list, drop, skip, undo, open_card),
    *(open_list, turn_todo_page, tick_item),
    *(tick, tick_all, move_overdue, untick, switch_buttons, drop_on_agenda, drop_all),
)
