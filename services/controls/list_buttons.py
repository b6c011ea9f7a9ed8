"""The buttons on /list and on an agenda. The list is then shown again, with Undo."""

from dataclasses import replace

from models.database import Tx
from services.app import Turn
from services.base.errors import Refusal
from services.base.messages import Message, Span
from services.base.text import shorten
from services.controls.acting import act
from services.reminders.model.reminder import find
from services.reminders.operations import Cancel, Complete, CompleteAll, Operation, Skip, Undo
from services.reminders.verbs.outcome import Effect
from services.reminders.views import agenda, cards, listing, words
from services.reminders.views import button_data as data
from services.reminders.views.button_data import instant_of


async def turn_page(turn: Turn, tapped: data.ListPageButton) -> None:
    await _on_list(turn, tapped.page, None)


async def cancel(turn: Turn, tapped: data.CancelInListButton) -> str:
    async with turn.app.db.read() as tx:
        is_pending = (await find(tx, turn.who, tapped.reminder_id)).pending
    await _on_list(turn, tapped.page, Cancel((tapped.reminder_id,)) if is_pending else None)
    return turn.who.say("toast-cancelled" if is_pending else "toast-not-pending")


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
            message = _with_undo(message, data.UndoInListButton(page=page, step=effect.step), turn)
        if effect and effect.notes:
            message = replace(message, spans=(*message.spans, Span("\n"), words.notes(effect.notes, turn.who)))
        await turn.edit_tapped(tx, message)


async def tick(turn: Turn, tapped: data.TickButton) -> str:
    async with turn.finish() as tx:
        effect = await _on_agenda(tx, turn, tapped.days, Complete(tapped.reminder_id, instant_of(tapped.at)))
    done = turn.who.say("delivery-done", content=shorten(effect.reminder.content, 60))
    return done + words.notes(effect.notes, turn.who).text


async def tick_all(turn: Turn, tapped: data.TickAllButton) -> str:
    async with turn.finish() as tx:
        try:
            await _on_agenda(tx, turn, tapped.days, CompleteAll(not turn.who.topic_id, instant_of(tapped.shown_at)))
        except Refusal as refusal:
            if refusal.key != "nothing-open":
                raise
            await turn.edit_tapped(tx, await agenda.message(tx, turn.who, turn.app.clock.now(), days=tapped.days))
            return refusal.text(turn.who.language)
    return turn.who.say("toast-done")


async def untick(turn: Turn, tapped: data.UndoTickButton) -> str:
    async with turn.finish() as tx:
        await _on_agenda(tx, turn, tapped.days, Undo(tapped.step))
    return turn.who.say("toast-undone")


async def _on_agenda(tx: Tx, turn: Turn, days: int, operation: Operation) -> Effect:
    effect = (await act(tx, turn.context, operation)).effect
    message = await agenda.message(tx, turn.who, turn.app.clock.now(), days=days)
    if effect.step:
        message = _with_undo(message, data.UndoTickButton(step=effect.step, days=days), turn)
    await turn.edit_tapped(tx, message)
    return effect


def _with_undo(message: Message, undoing: data.UndoInListButton | data.UndoTickButton, turn: Turn) -> Message:
    return replace(message, buttons=(*message.buttons, (undoing.button(turn.who.say("button-undo")),)))


BUTTONS = (turn_page, cancel, skip, undo, open_card, tick, tick_all, untick)
