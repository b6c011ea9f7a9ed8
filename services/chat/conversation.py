"""A message in plain words: the model answers if it can, and the resolver does what the model leaves undone."""

import logging
from collections.abc import Sequence
from dataclasses import dataclass, field, replace
from functools import partial
from typing import Any

from models import history, inbox
from models.database import StorageError, Tx
from models.history import Line
from services.app import Context, Scene, Turn
from services.assistant.attached import text_for_model
from services.assistant.loop import ToolLoop, Transcript
from services.assistant.prompt import FROM_THE_SYSTEM, as_message, build_prompt
from services.base.errors import Refusal
from services.base.language import is_foreign
from services.base.messages import Message, Span
from services.base.text import shorten
from services.chat import reply_patterns
from services.chat.own_words import asks_for
from services.chat.photos import with_photo
from services.chat.reply_check import Finding, check_reply
from services.controls.questions import ask
from services.controls.sentences import carry_out, confirm_all
from services.llm.model import ChatMessage, ModelUnavailable
from services.reminders.verbs.outcome import from_json
from services.reminders.views.cards import imitates_card
from services.resolver.dialogue import turn as dialogue
from services.resolver.dialogue.parts import Part
from services.resolver.dialogue.turn import Plan
from services.resolver.dialogue.understanding import Understanding

log = logging.getLogger(__name__)

MAX_MESSAGE_CHARACTERS = 4096
MAX_REPLY_CHARACTERS = 16_000
MAX_CARDS = 10
_CARD_REPLY_CHARACTERS = 2000
# It gives the facts and no order, since an obedient model would otherwise set a duplicate.
_SECOND_TRY = (
    f"{FROM_THE_SYSTEM} Your reply was not sent yet. Words alone set or change nothing: only the tool calls above "
    "did. If the person wants something that those and the pending reminders don't cover, call the tool for it, or "
    "ask for what is missing. Never set again what is pending. Then give your whole reply again."
)


@dataclass(frozen=True)
class _Answer:
    """What the model's part of a turn came to."""

    words: str = ""
    transcript: Transcript = field(default_factory=Transcript)
    calls: Sequence[dict[str, Any]] = ()  # for the history
    notice: str | None = None
    left: Sequence[Part] = ()  # for the resolver to carry out


async def converse(turn: Turn) -> None:
    """Answer `turn.incoming.text`."""
    if len(turn.incoming.text) > MAX_MESSAGE_CHARACTERS:
        raise Refusal("message-too-long", most=MAX_MESSAGE_CHARACTERS)
    context, settings = turn.context, turn.app.settings
    plan = await dialogue.read(context)
    if plan.is_request and not plan.understood.unused:
        turn.titles_asked_for = [each.content for each in plan.readings]
    resuming = turn.item.transcript is not None
    if plan.is_outdated and not resuming:
        return
    line, answer = _as_line(context, plan), None
    is_for_resolver = plan.is_shortcut or (settings.resolver_first and _is_nothing_but_requests(context, plan))
    message, photo_notice = (
        (None, None) if is_for_resolver and not resuming else await with_photo(turn, as_message(line))
    )
    if message and (settings.llm_model or resuming):
        answer, plan = await _ask_model(turn, context, plan, line, message)

    async def finish(answer: _Answer | None) -> None:
        async with turn.finish() as tx:
            messages = await _messages(tx, turn, context, plan, answer)
            await _send(tx, turn, line, [*messages, *([Message.plain(photo_notice)] if photo_notice else [])], answer)

    try:
        await finish(answer)
    except Refusal as refusal:
        if answer is None or not answer.left:
            raise
        # What the model did is stored already, and needs its card whatever became of the rest.
        await finish(replace(answer, left=(), notice=refusal.text(turn.who.language)))


async def remind_command(turn: Turn) -> None:
    """With nothing after it, the command asks, so that privacy mode lets the answer through."""
    if turn.incoming.text or turn.incoming.quoted:
        await converse(turn)
        return
    async with turn.finish() as tx:
        await turn.send(tx, await ask(tx, turn.context, "time", "remind-what"))


def _is_nothing_but_requests(context: Context, plan: Plan) -> bool:
    """A question in a sentence of its own wants an answer that only a model has."""
    sentences = reply_patterns.sentences(reply_patterns.plain(context.request.text))
    return plan.is_clear and not (len(sentences) > 1 and any(map(reply_patterns.INQUIRES.search, sentences)))


def _as_line(context: Context, plan: Plan) -> Line:
    """The message as the model and the history get it."""
    who, incoming = context.who, context.request
    noted = text_for_model(incoming, list(plan.notes))
    return Line(who.chat_id, who.topic_id, who.user_id, "user", noted, incoming.sent_at, who.name, who.zone.key)


async def _ask_model(
    turn: Turn, context: Context, plan: Plan, line: Line, message: ChatMessage
) -> tuple[_Answer | None, Plan]:
    """No answer leaves the whole turn to the resolver. The plan is read again if a tool changed the zone."""
    read_in, context.asked_for = context.who.known_zone, partial(asks_for, context)

    async def save(tx: Tx, transcript: Transcript) -> None:
        await inbox.save_transcript(tx, turn.item, transcript.model_dump(mode="json"))

    async def check(reply: str) -> Finding | None:
        nonlocal plan
        if context.who.known_zone != read_in:
            plan = await dialogue.read(context)
        words = reply or _with_words_beside_calls("", loop.transcript)
        return await check_reply(context, turn.incoming.text, words, plan.parts, loop.transcript)

    async with turn.typing():
        so_far = Transcript.model_validate(turn.item.transcript or {})
        loop = ToolLoop(context, await context.offered_tools(), so_far, save)
        prompt = await _prompt(turn, line, message)
        reply = await _run(loop, prompt) if prompt else ""
        finding = await check(reply) if reply or loop.transcript.messages else None
        if reply and finding and finding.deserves_second_try:
            reply = await _second_try(loop, prompt, reply)
            finding = await check(reply)
    return _as_answer(context, plan, loop, reply, finding), plan


async def _prompt(turn: Turn, line: Line, message: ChatMessage) -> list[ChatMessage]:
    """Empty if a capability's section has a bug. The turn then goes on as if the model were down."""
    try:
        return await build_prompt(turn.app, Scene(turn.who, turn.app.clock.now(), line.text), message, with_calls=True)
    except StorageError:
        raise
    except Exception:
        log.exception("the prompt can't be built: item=%d", turn.item.id)
        return []


async def _run(loop: ToolLoop, prompt: Sequence[ChatMessage]) -> str:
    try:
        return await loop.run(prompt)
    except ModelUnavailable:
        return ""


async def _second_try(loop: ToolLoop, prompt: Sequence[ChatMessage], first: str) -> str:
    """The first reply may have been honest after all, so the second replaces it only with a card or a question."""
    shown_before = loop.transcript.cards, loop.transcript.effects
    loop.transcript.messages += [{"role": "assistant", "content": first}, {"role": "user", "content": _SECOND_TRY}]
    second = await _run(loop, prompt)
    if (loop.transcript.cards, loop.transcript.effects) != shown_before:
        return second or reply_patterns.without_claims(first)
    return second if reply_patterns.questions_in(second) else first


def _as_answer(context: Context, plan: Plan, loop: ToolLoop, reply: str, finding: Finding | None) -> _Answer | None:
    done, say = loop.transcript, context.who.say
    answer = _Answer(_with_words_beside_calls(reply, done), done, loop.calls_to_replay())
    if not (done.cards or done.effects):
        is_refusal = reply_patterns.REFUSES_REMINDERS.search(reply_patterns.plain(reply))
        if plan.is_request and is_refusal and not (finding and finding.owed):
            return None
        if not reply and not (finding and finding.owed):  # it failed or fell silent
            if plan.is_request or not (done.succeeded or answer.words):
                return None
            return replace(answer, notice=say("model-stopped-midway"))
    if finding is None:
        return answer
    if not finding.owed:
        return replace(answer, notice=say(finding.notice))
    # A message that is nothing but an exact request leaves the model nothing to say but a question.
    is_exact = _is_nothing_but_requests(context, plan) and all(
        part.reading and part.reading.sure for part in finding.owed
    )
    only_questions = is_exact or imitates_card(answer.words)
    words = (
        " ".join(reply_patterns.questions_in(answer.words))
        if only_questions
        else reply_patterns.without_claims(answer.words)
    )
    notice = say("only-this-done") if len(finding.owed) < finding.unmet else None
    return replace(answer, words=words, notice=notice, left=finding.owed)


def _with_words_beside_calls(reply: str, transcript: Transcript) -> str:
    """Many models answer a question beside a tool call, and have nothing to add once it returns."""
    beside = [(each.get("content") or "").strip() for each in transcript.messages if each.get("tool_calls")]
    said = [*(each for each in dict.fromkeys(beside) if each not in reply), reply]
    return "\n\n".join(said).strip()[:MAX_REPLY_CHARACTERS]


async def _messages(tx: Tx, turn: Turn, context: Context, plan: Plan, answer: _Answer | None) -> list[Message]:
    """The model's words open the first card, so that one reminder is one message."""
    if answer is None:
        return await carry_out(tx, context, plan)
    done, say = answer.transcript, turn.who.say
    effects, refusal = from_json(done.effects), done.refusal
    if answer.left:
        left = plan.understood if len(answer.left) == len(plan.parts) else Understanding(answer.left)
        changed = await carry_out(tx, context, replace(plan, understood=left), effects)
    else:
        changed = await confirm_all(tx, context, effects)
    cards = [*changed, *done.cards]
    shown, notices = cards[:MAX_CARDS], [answer.notice]
    if cards and refusal and not answer.left:  # one call of several was refused, which the model may not admit
        notices = [say("partly-done", cause=refusal)]
    if len(cards) > MAX_CARDS:
        notices.append(say("more-cards", count=len(cards) - MAX_CARDS))
    words = answer.words
    if shown and shown[0].asks:  # the card asks already, though perhaps not in their language
        is_theirs = is_foreign(turn.incoming.text)
        words = words if is_theirs else reply_patterns.without_claims(words, keep_questions=False)
    if words and shown and len(words) <= _CARD_REPLY_CHARACTERS:
        shown[0] = replace(shown[0], spans=(Span(words, "markdown"), Span("\n\n"), *shown[0].spans))
    elif words:
        shown.insert(0, Message((Span(words, "markdown"),), asks=turn.who.in_group and words.endswith(("?", "？"))))
    return [*shown, *(Message.plain(notice) for notice in notices if notice)]


async def _send(tx: Tx, turn: Turn, line: Line, messages: Sequence[Message], answer: _Answer | None) -> None:
    if not messages:  # chatter in a group
        return
    first, *rest = messages
    said, now = "\n\n".join(each.text for each in messages), turn.app.clock.now()
    replay = {"calls": answer.calls, "reply": answer.words} if answer and answer.calls else None
    await history.add(tx, [line, replace(line, role="assistant", text=said, said_at=now, author="", replay=replay)])
    if turn.incoming.transcribed:
        heard = Span(turn.who.say("heard", text=shorten(turn.incoming.text, 500)) + "\n\n", "italic")
        first = replace(first, spans=(heard, *first.spans))
    await turn.send(tx, first, *rest)
    for capability in turn.app.capabilities:
        if capability.after_turn:
            await capability.after_turn(tx, turn)
