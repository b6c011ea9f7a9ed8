"""Taps on the buttons under a question. The question turns into what came of it."""

import asyncio
from collections.abc import Callable
from dataclasses import replace

from models.questions import Question
from services.app import Turn
from services.base.errors import Refusal
from services.resolver.dialogue import answers, situation
from services.resolver.dialogue.button_data import AnswerButton, AsNewButton, ChoiceButton, LeaveButton, TimeButton
from services.resolver.dialogue.focus import Focus
from services.resolver.dialogue.parts import saying
from services.resolver.dialogue.situation import Choice, Situation
from services.resolver.dialogue.turn import Plan, carry_out
from services.resolver.dialogue.understanding import Understanding


async def tap_time(turn: Turn, tapped: TimeButton) -> None:
    words = turn.who.say(f"likely-{tapped.which}")
    await _answer(turn, tapped, lambda question, here: answers.timed(question, words, here))


async def tap_choice(turn: Turn, tapped: ChoiceButton) -> None:
    choice = Choice((tapped.reminder_id,) if tapped.reminder_id else (), tapped.scope)
    await _answer(turn, tapped, lambda question, here: answers.chosen(question, choice, here))


async def tap_as_new(turn: Turn, tapped: AsNewButton) -> None:
    await _answer(turn, tapped, answers.as_new)


async def tap_leave(turn: Turn, tapped: LeaveButton) -> None:
    await _answer(turn, tapped, lambda question, here: Understanding([saying("answer-unchanged")]))


async def _answer(turn: Turn, tapped: AnswerButton, read: Callable[[Question, Situation], Understanding]) -> None:
    async with turn.app.db.read() as tx:
        here = replace(await situation.load(tx, turn.context), focus=Focus())
    about = "time" if isinstance(tapped, TimeButton) else "choice"
    asked = (tapped.number, tapped.part, about)
    question = next((each for each in here.questions if (each.number, each.part, each.about) == asked), None)
    if question is None:
        raise Refusal("answer-too-late")
    understood = await asyncio.to_thread(read, question, here)
    plan = Plan(understood if understood.parts else Understanding([saying("answer-gone")]), question)
    # A further question takes this one's place, and so its number.
    context = replace(turn.context, incoming=turn.incoming.model_copy(update={"message_id": question.number}))
    async with turn.finish() as tx:
        first, *rest = await carry_out(tx, context, plan)
        await turn.edit_tapped(tx, first)
        await turn.send(tx, *rest)
