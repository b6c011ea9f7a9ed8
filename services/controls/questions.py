"""Asking: for what a request lacks, or which of several things it meant."""

from dataclasses import replace
from datetime import timedelta

from models import proposals as stored_proposals
from models import questions, shown
from models.database import Tx
from models.questions import About, Question
from services.app import Context
from services.base.errors import Refusal
from services.base.messages import Button, Message
from services.controls.acting import actor_of
from services.pipeline import outgoing
from services.reminders.model.facts import Note
from services.reminders.verbs import proposals
from services.reminders.verbs.proposals import Reply, Waiting
from services.reminders.views.button_data import ProposalButton, TimeButton

_ANSWER_WITHIN = timedelta(hours=12)
_EVENING = 18  # the hour after which "this evening" is not offered


async def ask(tx: Tx, context: Context, about: About, key: str) -> Message:
    """Keep the message at hand for the answer to complete, and return the question."""
    return await put(tx, context, Reply(Note(key), waiting=Waiting(about, context.request)))


async def put(tx: Tx, context: Context, reply: Reply, number: int | None = None) -> Message:
    """Store what waits for an answer to this reply, and return its message.

    A question is known by the id of the message that it replies to. One that takes another's place keeps that `number`.
    """
    who, expires_at, waiting = context.who, context.app.clock.now() + _ANSWER_WITHIN, reply.waiting
    text = reply.text if isinstance(reply.text, str) else reply.text.in_words(who.language)
    message, proposal_id = replace(Message.plain(text), listed=reply.listed), None
    if reply.choices:
        proposal_id = await proposals.propose(tx, actor_of(context), reply.choices, expires_at)
        buttons = [ProposalButton(id=proposal_id, choice=n).button(each.label) for n, each in enumerate(reply.choices)]
        buttons.append(ProposalButton(id=proposal_id).button(who.say("choice-leave")))
        message = replace(message, buttons=tuple((each,) for each in buttons))
    if waiting is None:
        return message
    number = (context.request.message_id or 0) if number is None else number
    request = waiting.request.model_dump(mode="json", exclude_defaults=True, exclude={"resumed"})
    question = Question(who.user_id, who.chat_id, number, waiting.part, waiting.about, request, expires_at, proposal_id)
    await questions.ask(tx, question)
    rows = (_likely_times(context, question),) if reply.offers_times else message.buttons
    return replace(message, buttons=rows, asks=True, question=(number, waiting.part) if rows else None)


def _likely_times(context: Context, question: Question) -> tuple[Button, ...]:
    who = context.who
    is_late = context.app.clock.now().astimezone(who.zone).hour >= _EVENING
    return tuple(
        TimeButton(number=question.number, part=question.part, which=which).button(who.say(f"likely-{which}"))
        for which in ("hour", "evening", "morning")
        if not (which == "evening" and is_late)
    )


async def close(tx: Tx, context: Context, question: Question) -> None:
    """A question is answered once. If that was in words, its buttons go."""
    who, now = context.who, context.app.clock.now()
    if not await questions.mark_answered(tx, question):
        raise Refusal("answer-too-late")
    if question.proposal_id:
        await stored_proposals.take(tx, who.chat_id, question.proposal_id, now)
    if context.request.kind != "tap":
        await take_buttons_off(tx, context, question)


async def take_buttons_off(tx: Tx, context: Context, question: Question) -> None:
    who, now = context.who, context.app.clock.now()
    for mail in await shown.lately(tx, who.chat_id, who.topic_id, now - _ANSWER_WITHIN):
        asked = Message.from_json(mail.body)
        if mail.message_id and asked.question == (question.number, question.part):
            answered = Message(asked.spans, replaces=mail.message_id, listed=asked.listed)
            await outgoing.post(tx, who.chat_id, [answered], now, topic_id=who.topic_id, user_id=who.user_id)
            return
