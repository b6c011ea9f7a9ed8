"""Later, on a delivery or on an item's card, and the choices that it opens."""

from dataclasses import replace

from models import shown
from services.app import Turn
from services.base.errors import Refusal
from services.base.messages import Message, Span
from services.controls.acting import act_and_confirm
from services.controls.card_buttons import snooze_until
from services.reminders.model.reminder import find
from services.reminders.operations import Dismiss, Undate
from services.reminders.views import cards, later
from services.reminders.views.button_data import DropButton, LaterButton, NoDateButton, PutOffButton, instant_of
from services.reminders.views.delivery import answering


async def open_choices(turn: Turn, tapped: LaterButton) -> None:
    who, now = turn.who, turn.app.clock.now()
    async with turn.finish() as tx:
        reminder = await find(tx, who, tapped.reminder_id)
        reminder.require_may_answer(who)
        choices = later.choices(reminder.id, tapped.at, who, now)
        hint = Span(f"\n\n{who.say('later-or-type')}", "italic")
        if tapped.at is None:
            card = await cards.card(tx, who, reminder, now)
            opened = replace(card, spans=(*card.spans, hint), buttons=(*card.buttons[:1], *choices))
            await turn.edit_tapped(tx, opened if card.buttons else card)
            return
        mails = await shown.as_message(tx, who.chat_id, turn.incoming.message_id or 0)
        spans = Message.from_json(mails[0].body).spans if mails else Message.plain(f"⏰ {reminder.content}").spans
        buttons = (answering(reminder, tapped.at, who.language, is_opened=True), *choices)
        await turn.edit_tapped(tx, Message(spans if hint in spans else (*spans, hint), buttons))


async def put_off(turn: Turn, tapped: PutOffButton) -> str:
    if turn.who.known_zone is None:
        raise Refusal("zone-none")
    return await snooze_until(
        turn, tapped.reminder_id, tapped.at, later.time_of(tapped.until, turn.who, turn.app.clock.now())
    )


async def take_date_off(turn: Turn, tapped: NoDateButton) -> None:
    async with turn.finish() as tx:
        await turn.edit_tapped(
            tx, await act_and_confirm(tx, turn.context, Undate(tapped.reminder_id, instant_of(tapped.at)))
        )


async def drop(turn: Turn, tapped: DropButton) -> None:
    async with turn.finish() as tx:
        await turn.edit_tapped(
            tx, await act_and_confirm(tx, turn.context, Dismiss(tapped.reminder_id, instant_of(tapped.at)))
        )


BUTTONS = (open_choices, put_off, take_date_off, drop)
