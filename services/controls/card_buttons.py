"""The buttons on cards, summaries and deliveries. Each makes an operation, and leaves its own message true."""

from dataclasses import replace
from datetime import datetime, timedelta

from models import shown
from services.app import Turn
from services.base.errors import Refusal
from services.base.messages import Message
from services.controls.acting import act, act_and_confirm
from services.reminders import operations
from services.reminders.model.reminder import find
from services.reminders.operations import Cancel, Change, Complete, Edit, Operation, Skip, Snooze, Undo
from services.reminders.verbs.undo import NothingToUndo
from services.reminders.views import button_data as data
from services.reminders.views import cards, words
from services.reminders.views.button_data import instant_of, seconds_of
from services.reminders.views.card_mending import confirm_in_summary, summary_at
from services.reminders.views.confirmations import with_undo
from services.reminders.views.delivery import SNOOZE_MINUTES
from services.reminders.views.delivery_mending import when_done, while_open
from services.timing.recurrence import shifted

# These refusals don't mean that the card is stale, so it is left as it is.
_CARD_STANDS = ("reminder-not-yours", "reminder-for-others", "reminder-unknown", "undo-changed-since", "undo-chat-full")


async def on_card(turn: Turn, tapped: data.ReminderButton, operation: Operation, toast: str) -> str:
    """Show the result in the card's place. A card that turns out to be stale is mended."""
    try:
        await _in_place(turn, operation)
    except Refusal as refusal:
        if refusal.key in _CARD_STANDS:
            raise
        async with turn.finish() as tx:
            reminder = await find(tx, turn.who, tapped.reminder_id)
            await turn.edit_tapped(tx, await cards.card(tx, turn.who, reminder, turn.app.clock.now()))
        return refusal.text(turn.who.language)
    return turn.who.say(toast)


async def _in_place(turn: Turn, operation: Operation) -> None:
    async with turn.finish() as tx:
        await turn.edit_tapped(tx, await act_and_confirm(tx, turn.context, operation))


async def cancel(turn: Turn, tapped: data.CancelButton) -> str:
    return await on_card(turn, tapped, Cancel((tapped.reminder_id,)), "toast-cancelled")


async def skip(turn: Turn, tapped: data.SkipButton) -> str:
    return await on_card(turn, tapped, Skip(tapped.reminder_id, only_if_next=instant_of(tapped.due)), "toast-skipped")


async def finish_early(turn: Turn, tapped: data.FinishEarlyButton) -> str:
    return await on_card(turn, tapped, Complete(tapped.reminder_id, instant_of(tapped.at)), "toast-done")


async def pause(turn: Turn, tapped: data.PauseButton) -> str:
    return await on_card(turn, tapped, operations.Pause((tapped.reminder_id,)), "toast-paused")


async def resume(turn: Turn, tapped: data.ResumeButton) -> str:
    return await on_card(turn, tapped, operations.Resume((tapped.reminder_id,)), "toast-resumed")


async def stop_nagging(turn: Turn, tapped: data.StopNaggingButton) -> str:
    return await on_card(turn, tapped, Change(tapped.reminder_id, Edit(nag_minutes=0)), "toast-changed")


async def also_at_event(turn: Turn, tapped: data.AlsoAtEventButton) -> str:
    async with turn.app.db.read() as tx:
        leads = (await find(tx, turn.who, tapped.reminder_id)).leads
    return await on_card(turn, tapped, Change(tapped.reminder_id, Edit(leads=(*leads, 0))), "toast-changed")


async def every_year(turn: Turn, tapped: data.EveryYearButton) -> str:
    return await on_card(turn, tapped, Change(tapped.reminder_id, Edit(rrule="FREQ=YEARLY")), "toast-changed")


async def undo(turn: Turn, tapped: data.UndoButton) -> str:
    return await on_card(turn, tapped, Undo(tapped.step), "toast-undone")


async def pause_singles(turn: Turn, tapped: data.PauseSinglesButton) -> str:
    _require_own(turn, tapped.user_id)
    until = instant_of(tapped.until) if tapped.until else None
    await _in_place(turn, operations.PauseSingles(instant_of(tapped.start), until))
    return turn.who.say("toast-paused")


async def move_series_to_zone(turn: Turn, tapped: data.MoveSeriesToZoneButton) -> None:
    _require_own(turn, tapped.user_id)
    await _in_place(turn, operations.Rezone())


def _require_own(turn: Turn, user_id: int) -> None:
    if user_id != turn.who.user_id:
        raise Refusal("button-not-yours")


async def cancel_in_summary(turn: Turn, tapped: data.CancelInSummaryButton) -> str:
    await _in_summary(turn, Cancel((tapped.reminder_id,)))
    return turn.who.say("toast-cancelled")


async def undo_several(turn: Turn, tapped: data.UndoSeveralButton) -> str | None:
    try:
        await _in_summary(turn, Undo(tapped.step))
    except NothingToUndo as too_late:
        async with turn.finish() as tx:
            # a summary's Cancels still work
            if not await summary_at(tx, turn.who.chat_id, turn.incoming.message_id):
                await turn.edit_tapped(tx, Message.plain(too_late.text(turn.who.language)))
        return too_late.text(turn.who.language)
    return None


async def _in_summary(turn: Turn, operation: Operation) -> None:
    """Apply an operation, and show the summary again with its other reminders still on it."""
    async with turn.finish() as tx:
        outcome = await act(tx, turn.context, operation)
        await turn.edit_tapped(tx, await confirm_in_summary(tx, turn.context, outcome))


async def stop_series(turn: Turn, tapped: data.StopSeriesButton) -> str:
    async with turn.finish() as tx:
        reminder = await find(tx, turn.who, tapped.reminder_id)
        reminder.require_may_stop(turn.who)
        stopped = Message.plain(turn.who.say("series-stopped", content=reminder.content))
        if reminder.pending:
            effect = (await act(tx, turn.context, Cancel((reminder.id,)))).effect
            # Undo brings the delivery back with its Done, since the tap may have been meant for that.
            mail = await shown.delivery(tx, turn.who.chat_id, turn.incoming.message_id or 0)
            at = seconds_of(mail.occurrence) if mail and mail.occurrence else None
            undoing = data.UndoDoneButton(reminder_id=reminder.id, step=effect.step or 0, at=at)
            stopped = with_undo(stopped, undoing, turn.who)
        await turn.edit_tapped(tx, stopped)
    return turn.who.say("toast-cancelled")


async def done(turn: Turn, tapped: data.DoneButton) -> None:
    who, event_at = turn.who, instant_of(tapped.at)
    async with turn.finish() as tx:
        # A moved occurrence may have words of its own.
        content = (await find(tx, who, tapped.reminder_id)).content_at(event_at)
        effect = (await act(tx, turn.context, Complete(tapped.reminder_id, event_at))).effect
        root = effect.reminder
        message = await while_open(tx, turn.context, root, event_at) if root.is_shared else None
        message = message or when_done(root, effect.notes, who, turn.app.clock.now(), content)
        if effect.step:
            message = with_undo(message, data.UndoDoneButton(reminder_id=root.id, step=effect.step, at=tapped.at), who)
        await turn.edit_tapped(tx, message)


async def undo_done(turn: Turn, tapped: data.UndoDoneButton) -> str:
    async with turn.finish() as tx:
        message, toast = None, turn.who.say("toast-undone")
        try:
            message = await act_and_confirm(tx, turn.context, Undo(tapped.step))
        except NothingToUndo as too_late:
            toast = too_late.text(turn.who.language)
        if tapped.at:
            root = await find(tx, turn.who, tapped.reminder_id)
            message = await while_open(tx, turn.context, root, instant_of(tapped.at)) or message
        if message:
            await turn.edit_tapped(tx, message)
    return toast


async def snooze(turn: Turn, tapped: data.SnoozeButton) -> str:
    if tapped.minutes not in SNOOZE_MINUTES.values():
        raise Refusal("button-stale")
    until = shifted(turn.app.clock.now(), timedelta(minutes=tapped.minutes), turn.who.zone)
    return await snooze_until(turn, tapped.reminder_id, tapped.at, until)


async def snooze_until(turn: Turn, reminder_id: int, at: int | None, until: datetime) -> str:
    async with turn.finish() as tx:
        is_shared = (await find(tx, turn.who, reminder_id)).is_shared
        outcome = await act(tx, turn.context, Snooze(reminder_id, until, instant_of(at) if at else None))
        card = await cards.card(tx, turn.who, outcome.effect.reminder, turn.app.clock.now())
        card = replace(card, spans=(*card.spans, words.notes(outcome.effect.notes, turn.who)))
        # The others still need the delivery's buttons.
        await (turn.send(tx, card) if is_shared else turn.edit_tapped(tx, card))
    return turn.who.say("toast-snoozed")


BUTTONS = (
    *(cancel, skip, finish_early, pause, resume, stop_nagging, undo, pause_singles, move_series_to_zone),
    *(also_at_event, every_year),
    *(cancel_in_summary, undo_several),
    *(stop_series, done, undo_done, snooze),
)
