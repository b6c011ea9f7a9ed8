"""Taps on a proposal, or on a likely time. The question turns into what came of it."""

import asyncio
from collections.abc import Callable, Sequence
from dataclasses import replace

from models import proposals as stored_proposals
from models.database import Tx
from models.questions import About, Question
from services.app import Turn
from services.base.errors import Refusal
from services.base.messages import Message
from services.controls import proposals
from services.controls.card_buttons import on_card
from services.controls.questions import likely_time
from services.controls.sentences import carry_out
from services.reminders.operations import Change, Edit
from services.reminders.views.button_data import (
    AnswerButton,
    AsNewButton,
    ChoiceButton,
    LeaveButton,
    MoveButton,
    ProposalButton,
    RepeatAsOfferedButton,
    TimeButton,
    instant_of,
)
from services.resolver.dialogue import answers, situation
from services.resolver.dialogue.focus import Focus
from services.resolver.dialogue.parts import saying
from services.resolver.dialogue.situation import Pick, Situation
from services.resolver.dialogue.turn import Plan
from services.resolver.dialogue.understanding import Understanding


async def tap_proposal(turn: Turn, tapped: ProposalButton) -> str | None:
    async with turn.finish() as tx:
        messages, was_on_card = await proposals.accept(tx, turn.context, tapped.id, tapped.choice)
        await _show_instead(tx, turn, messages)
    return turn.who.say("toast-changed") if was_on_card else None


async def tap_time(turn: Turn, tapped: TimeButton) -> None:
    if tapped.which == "none":
        return await _as_if_typed(turn, tapped, "time", answers.undated)
    words = likely_time(tapped.which, turn.who)
    return await _as_if_typed(turn, tapped, "time", lambda question, here: answers.timed(question, words, here))


async def _as_if_typed(
    turn: Turn, tapped: AnswerButton, about: About, read: Callable[[Question, Situation], Understanding]
) -> None:
    async with turn.app.db.read() as tx:
        here = replace(await situation.load(tx, turn.context), focus=Focus())
    asked = (tapped.number, tapped.part, about)
    question = next((each for each in here.questions if (each.number, each.part, each.about) == asked), None)
    if question is None:
        raise Refusal("answer-too-late")
    understood = await asyncio.to_thread(read, question, here)
    plan = Plan(understood if understood.parts else Understanding([saying("answer-gone")]), question)
    async with turn.finish() as tx:
        await _show_instead(tx, turn, await carry_out(tx, turn.context, plan, number=question.number))


async def _show_instead(tx: Tx, turn: Turn, messages: Sequence[Message]) -> None:
    await turn.edit_tapped(tx, messages[0])
    await turn.send(tx, *messages[1:])


# Release 1.1 sent these in place of proposals, and a sent button keeps working.


async def tap_choice(turn: Turn, tapped: ChoiceButton) -> None:
    pick = Pick((tapped.reminder_id,) if tapped.reminder_id else (), tapped.scope)
    await _as_if_typed(turn, tapped, "choice", lambda question, here: answers.picked(question, pick, here))


async def tap_as_new(turn: Turn, tapped: AsNewButton) -> None:
    await _as_if_typed(turn, tapped, "choice", lambda question, here: answers.picked(question, None, here))


async def tap_leave(turn: Turn, tapped: LeaveButton) -> None:
    await _as_if_typed(turn, tapped, "choice", lambda question, here: Understanding([saying("answer-unchanged")]))


async def tap_other_time(turn: Turn, tapped: MoveButton) -> str:
    return await on_card(turn, tapped, Change(tapped.reminder_id, Edit(instant_of(tapped.to))), "toast-changed")


async def tap_other_repeat(turn: Turn, tapped: RepeatAsOfferedButton) -> str | None:
    async with turn.app.db.read() as tx:
        proposal_id = await stored_proposals.on_card_of(tx, tapped.reminder_id)
    return await tap_proposal(turn, ProposalButton(id=proposal_id or 0, choice=0))


BUTTONS = (tap_proposal, tap_time, tap_choice, tap_as_new, tap_leave, tap_other_time, tap_other_repeat)
