"""The buttons on cards and deliveries. Each checks the chat and the person anew, and leaves its own message true."""

from collections.abc import AsyncIterator, Awaitable, Callable
from contextlib import asynccontextmanager
from dataclasses import replace
from datetime import timedelta
from functools import partial

from models.database import Tx
from services.app import Context, Turn
from services.base.errors import Refusal
from services.base.messages import Message
from services.reminders import cards, verbs
from services.reminders.button_data import (
    CancelButton,
    DoneButton,
    FinishEarlyButton,
    MoveButton,
    PauseButton,
    PauseSinglesButton,
    ReminderButton,
    RepeatAsOfferedButton,
    ResumeButton,
    SkipButton,
    SnoozeButton,
    StopNaggingButton,
    StopSeriesButton,
    UndoButton,
    UndoDoneButton,
    UndoSeveralButton,
    instant_of,
    seconds_of,
)
from services.reminders.delivery import SNOOZE_MINUTES
from services.reminders.delivery_mending import when_done, while_open
from services.reminders.model.reminder import Change, Reminder, find
from services.reminders.undoing import NothingToUndo
from services.timing.recurrence import shifted

# Refusals that say nothing against the card, which keeps its buttons.
_CARD_STANDS = ("reminder-not-yours", "reminder-for-others", "reminder-unknown", "undo-changed-since", "undo-chat-full")


@asynccontextmanager
async def finishing(turn: Turn, tapped: ReminderButton) -> AsyncIterator[tuple[Tx, Context, Reminder]]:
    async with turn.finish() as tx:
        yield tx, turn.context, await find(tx, turn.who, tapped.reminder_id)


async def _on_card(
    turn: Turn, tapped: ReminderButton, verb: Callable[[Tx, Context, Reminder], Awaitable[Change]], toast: str
) -> str:
    """Carry out a verb, and show the result in the card's place. A card that turns out to be stale is mended."""
    try:
        async with finishing(turn, tapped) as (tx, context, reminder):
            await turn.edit_tapped(tx, await cards.confirm(tx, context, await verb(tx, context, reminder)))
    except Refusal as refusal:
        if refusal.key in _CARD_STANDS:
            raise
        async with finishing(turn, tapped) as (tx, context, reminder):
            await turn.edit_tapped(tx, await cards.card(tx, turn.who, reminder, turn.app.clock.now()))
        return refusal.text(turn.who.language)
    return turn.who.say(toast)


async def cancel(turn: Turn, tapped: CancelButton) -> str:
    return await _on_card(turn, tapped, verbs.cancel, "toast-cancelled")


async def skip_if_next(tx: Tx, context: Context, reminder: Reminder, due: int) -> Change:
    if reminder.pending and seconds_of(reminder.event_at) != due:
        raise Refusal("toast-not-next")
    return await verbs.skip(tx, context, reminder)


async def skip(turn: Turn, tapped: SkipButton) -> str:
    return await _on_card(turn, tapped, partial(skip_if_next, due=tapped.due), "toast-skipped")


async def move(turn: Turn, tapped: MoveButton) -> str:
    edit = verbs.Edit(instant_of(tapped.to))
    return await _on_card(turn, tapped, partial(verbs.change, edit=edit), "toast-moved")


async def repeat_as_offered(turn: Turn, tapped: RepeatAsOfferedButton) -> str:
    async def take_offer(tx: Tx, context: Context, reminder: Reminder) -> Change:
        if reminder.details.offered_repeat is None:
            raise Refusal("button-stale")
        fire_at, rrule, calendar = reminder.details.offered_repeat
        return await verbs.change(tx, context, reminder, verbs.Edit(fire_at, rrule=rrule, calendar=calendar or ""))

    return await _on_card(turn, tapped, take_offer, "toast-changed")


async def finish_early(turn: Turn, tapped: FinishEarlyButton) -> str:
    return await _on_card(turn, tapped, partial(verbs.complete, event_at=instant_of(tapped.at)), "toast-done")


async def pause(turn: Turn, tapped: PauseButton) -> str:
    return await _on_card(turn, tapped, lambda tx, context, one: verbs.pause(tx, context, [one]), "toast-paused")


async def resume(turn: Turn, tapped: ResumeButton) -> str:
    return await _on_card(turn, tapped, lambda tx, context, one: verbs.resume(tx, context, [one]), "toast-resumed")


async def stop_nagging(turn: Turn, tapped: StopNaggingButton) -> str:
    return await _on_card(turn, tapped, partial(verbs.change, edit=verbs.Edit(nag_minutes=0)), "toast-changed")


async def pause_singles(turn: Turn, tapped: PauseSinglesButton) -> str:
    if tapped.user_id != turn.who.user_id:
        raise Refusal("button-not-yours")
    until = instant_of(tapped.until) if tapped.until else None
    async with turn.finish() as tx:
        change = await verbs.pause_singles(tx, turn.context, instant_of(tapped.start), until)
        await turn.edit_tapped(tx, await cards.confirm(tx, turn.context, change))
    return turn.who.say("toast-paused")


async def undo(turn: Turn, tapped: UndoButton) -> str:
    return await _on_card(turn, tapped, lambda tx, context, _: verbs.undo(tx, context, tapped.step), "toast-undone")


async def undo_several(turn: Turn, tapped: UndoSeveralButton) -> None:
    async with turn.finish() as tx:
        try:
            message = await cards.confirm(tx, turn.context, await verbs.undo(tx, turn.context, tapped.step))
        except NothingToUndo as too_late:
            message = Message.plain(too_late.text(turn.who.language))
        await turn.edit_tapped(tx, message)


async def stop_series(turn: Turn, tapped: StopSeriesButton) -> str:
    async with finishing(turn, tapped) as (tx, context, reminder):
        reminder.require_may_change(turn.who)
        stopped = Message.plain(turn.who.say("series-stopped", content=reminder.content))
        if reminder.pending:
            confirmation = await cards.confirm(tx, context, await verbs.cancel(tx, context, reminder))
            stopped = replace(confirmation, spans=stopped.spans)
        await turn.edit_tapped(tx, stopped)
    return turn.who.say("toast-cancelled")


async def done(turn: Turn, tapped: DoneButton) -> None:
    who, event_at = turn.who, instant_of(tapped.at) if tapped.at else None
    async with finishing(turn, tapped) as (tx, context, reminder):
        # A button from before occurrences were named must not finish the coming one.
        message_id = None if event_at else turn.incoming.message_id
        change = await verbs.complete(tx, context, reminder, event_at, message_id)
        root = change.reminder
        message = await while_open(tx, context, root, event_at) if event_at and root.is_shared else None
        message = message or when_done(root, change.notes, who, turn.app.clock.now(), reminder.content)
        if change.step:
            undoing = UndoDoneButton(reminder_id=root.id, step=change.step, at=tapped.at).button(who.say("button-undo"))
            message = replace(message, buttons=(*message.buttons, (undoing,)))
        await turn.edit_tapped(tx, message)


async def undo_done(turn: Turn, tapped: UndoDoneButton) -> str:
    async with finishing(turn, tapped) as (tx, context, root):
        try:
            message = await cards.confirm(tx, context, await verbs.undo(tx, context, tapped.step))
        except NothingToUndo as too_late:
            if tapped.at and (reopened := await while_open(tx, context, root, instant_of(tapped.at))):
                await turn.edit_tapped(tx, reopened)
            return too_late.text(turn.who.language)
        if tapped.at:
            root = await find(tx, turn.who, root.id)
            message = await while_open(tx, context, root, instant_of(tapped.at)) or message
        await turn.edit_tapped(tx, message)
    return turn.who.say("toast-undone")


async def snooze(turn: Turn, tapped: SnoozeButton) -> str:
    if tapped.minutes not in SNOOZE_MINUTES.values():
        raise Refusal("button-stale")
    async with finishing(turn, tapped) as (tx, context, reminder):
        until = shifted(turn.app.clock.now(), timedelta(minutes=tapped.minutes), turn.who.zone)
        event_at = instant_of(tapped.at) if tapped.at else None
        change = await verbs.snooze(tx, context, reminder, until, event_at, turn.incoming.message_id)
        card = await cards.card(tx, turn.who, change.reminder, turn.app.clock.now())
        # The others still need the delivery's buttons.
        await (turn.send(tx, card) if reminder.is_shared else turn.edit_tapped(tx, card))
    return turn.who.say("toast-snoozed")
