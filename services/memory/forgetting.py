"""/forget: after a confirming tap, erase all that is held on the person."""

from dataclasses import replace

from models import erasure, journal, links
from models.database import Tx
from services.app import Turn
from services.approvals.cards import show_outcome
from services.base.messages import Message, Span
from services.controls.acting import act
from services.memory.listing import PersonalButton
from services.pipeline import outgoing
from services.pipeline.speakers import in_own_chat
from services.reminders.operations import EndLink


class EraseButton(PersonalButton):
    action = "forget-erase"
    open_to_strangers = True


class KeepButton(PersonalButton):
    action = "forget-keep"
    open_to_strangers = True


async def forget_command(turn: Turn) -> None:
    who = turn.who
    erase = EraseButton(user_id=who.user_id).button(who.say("forget-button-erase"))
    keep = KeepButton(user_id=who.user_id).button(who.say("forget-button-keep"))
    await turn.answer(Message.plain(who.say("forget-question"), [erase], [keep]))


async def tap_keep(turn: Turn, tapped: KeepButton) -> None:
    tapped.require_pressed_by(turn.who)
    async with turn.finish() as tx:
        await turn.edit_tapped(tx, Message.plain(turn.who.say("forget-kept")))


async def tap_erase(turn: Turn, tapped: EraseButton) -> None:
    tapped.require_pressed_by(turn.who)
    who, now = turn.who, turn.app.clock.now()
    async with turn.app.db.read() as tx:
        seen_in = await erasure.chats_with(tx, who.user_id)
    async with turn.finish() as tx:
        await _end_links(tx, turn)
        for withdrawn, card_id in await erasure.erase_person(tx, who.user_id, seen_in, turn.item.id, now):
            await show_outcome(tx, withdrawn, card_id, now)
        # `turn.send` is avoided, since it would store the id of the person who was just erased.
        question_id = None if turn.incoming.foreign_button else turn.incoming.message_id
        erased = Message((Span(who.say("forget-erased")),), replaces=question_id)
        await outgoing.post(tx, who.chat_id, [erased], now, topic_id=who.topic_id)
    await journal.empty(turn.app.db)


async def _end_links(tx: Tx, turn: Turn) -> None:
    """End the person's links first.

    Erasing would delete them silently, and the people at the other end must be told.
    """
    if linked := await links.of(tx, turn.who.user_id):
        at_home = replace(turn.context, who=await in_own_chat(tx, turn.who.user_id, turn.app.settings))
        await act(tx, at_home, *(EndLink(each.other_id, each.is_sender, is_erasing=True) for each in linked))
