"""A message in plain words: the model answers if it can, and the resolver if it can't."""

from collections.abc import Sequence
from dataclasses import replace

from models import history, inbox
from models.database import Tx
from models.history import Line
from services.app import Turn
from services.assistant.attached import text_for_model
from services.assistant.prompt import as_message
from services.base.errors import Refusal
from services.base.messages import TITLES_LEFT_OUT, Message, Span
from services.base.text import shorten
from services.chat.errands import is_errand, is_read_whole
from services.chat.model_turn import Answer, ModelTurn
from services.chat.photos import with_photo
from services.controls import proposals
from services.controls.questions import add_to_run, ask, put
from services.controls.second_opinion import second_opinion
from services.controls.sentences import carry_out, confirm_all
from services.reminders.verbs.outcome import from_json
from services.resolver.dialogue import turn as dialogue
from services.resolver.dialogue.turn import Plan
from services.resolver.dialogue.understanding import Understanding

MAX_MESSAGE_CHARACTERS = 4096
MAX_CARDS = 10
_CARD_REPLY_CHARACTERS = 2000


async def converse(turn: Turn) -> None:
    """Answer `turn.incoming.text`."""
    text, settings = turn.incoming.text, turn.app.settings
    if len(text) > MAX_MESSAGE_CHARACTERS:
        raise Refusal("message-too-long", most=MAX_MESSAGE_CHARACTERS)
    if turn.incoming.forwarded:
        async with turn.app.db.write() as tx:
            if await add_to_run(tx, turn.context):
                await inbox.finish(tx, turn.item, turn.app.clock.now())
                turn.finished = True
                return
    plan, resuming = await dialogue.read(turn.context), turn.item.transcript is not None
    if plan.is_outdated and not resuming:
        return
    line, answer = _as_line(turn, plan), None
    is_for_resolver = plan.is_shortcut or (settings.resolver_first and plan.is_clear and is_read_whole(plan, text))
    message, photo_notice = (
        (None, None) if is_for_resolver and not resuming else await with_photo(turn, as_message(line))
    )
    photo_notice = None if any(part.verb == "note" for part in plan.parts) else photo_notice  # an item just keeps it
    if message and (settings.llm_model or resuming):
        model_turn = ModelTurn(turn, plan)
        async with turn.typing():
            answer = await model_turn.answer(line.text, message)
        plan = model_turn.plan

    async def finish(answer: Answer | None) -> None:
        async with turn.finish() as tx:
            messages = await (_messages(tx, turn, plan, answer) if answer else carry_out(tx, turn.context, plan))
            messages += [Message.plain(photo_notice)] if photo_notice else []
            if messages:  # there are none for chatter in a group
                await _send(tx, turn, plan, line, messages, answer)

    try:
        await finish(answer)
    except Refusal as refusal:
        if answer is None or not (answer.owed or answer.passed_over):
            raise
        # What the model did is stored already, and needs its card whatever became of the rest.
        await finish(replace(answer, owed=(), passed_over=(), notice=refusal.text(turn.who.language)))


async def remind_command(turn: Turn) -> None:
    """/remind. With nothing after it the bot asks, since a reply to the bot gets through a group's privacy mode."""
    if turn.incoming.text or turn.incoming.quoted:
        await converse(turn)
        return
    async with turn.finish() as tx:
        await turn.send(tx, await ask(tx, turn.context, "time", "remind-what"))


def _as_line(turn: Turn, plan: Plan) -> Line:
    """The message as the model and the history get it."""
    who, incoming = turn.who, turn.incoming
    noted = text_for_model(
        incoming.model_copy(update={"quoted": None}) if plan.hides_quote else incoming, list(plan.notes)
    )
    line = Line(who.chat_id, who.topic_id, who.user_id, "user", noted, incoming.sent_at, who.name, who.zone.key)
    return replace(line, outside="source") if incoming.forwarded or plan.quotes_outside else line


async def _messages(tx: Tx, turn: Turn, plan: Plan, answer: Answer) -> list[Message]:
    """The turn's messages. The model's words go on top of the first card, so that one reminder is one message."""
    done, say, words = answer.transcript, turn.who.say, answer.words
    cards = [*await _changes(tx, turn, plan, answer), *done.cards]
    shown, notices = cards[:MAX_CARDS], [answer.notice]
    if cards and done.refusal and not answer.owed:  # one call of several was refused, which the model may not admit
        notices = [say("partly-done", cause=done.refusal)]
    if len(cards) > MAX_CARDS:
        notices.append(say("more-cards", count=len(cards) - MAX_CARDS))
    # A refusal, or the words beside a question, get a message of their own, since a later edit would erase them.
    if (
        words
        and shown
        and len(words) <= _CARD_REPLY_CHARACTERS
        and not (answer.is_declined or (shown[0].buttons and shown[0].asks))
    ):
        shown[0] = replace(shown[0], spans=(Span(words, "markdown"), Span("\n\n"), *shown[0].spans))
    elif words:
        shown.insert(0, Message((Span(words, "markdown"),), asks=turn.who.in_group and words.endswith(("?", "？"))))
    return [*shown, *(Message.plain(notice) for notice in notices if notice), *await _proposed(tx, turn, answer)]


async def _changes(tx: Tx, turn: Turn, plan: Plan, answer: Answer) -> list[Message]:
    context, effects = turn.context, from_json(answer.transcript.effects)
    if answer.owed:
        owed = plan.understood if len(answer.owed) == len(plan.parts) else Understanding(answer.owed)
        return await carry_out(tx, context, replace(plan, understood=owed), effects)
    is_comparable = is_read_whole(plan, turn.incoming.text) and not (answer.is_declined or answer.passed_over)
    offers = second_opinion(plan.parts, effects, turn.app.clock.now()) if is_comparable else []
    return await confirm_all(tx, context, effects, offers=offers)


async def _proposed(tx: Tx, turn: Turn, answer: Answer) -> list[Message]:
    """Proposals of what outside text may have dictated, or else of the requests that the model ignored."""
    context, done = turn.context, answer.transcript
    if answer.is_declined:
        return []
    if done.has_proposals:
        return [await proposals.offer_from_transcript(tx, context, done)]
    operations = [part.operation for part in answer.passed_over if part.operation]
    offered = [await proposals.offer(tx, context, "proposal-passed-over", operations)] if operations else []
    return [*offered, *[await put(tx, context, part.reply) for part in answer.passed_over if part.reply]]


async def _send(tx: Tx, turn: Turn, plan: Plan, line: Line, messages: Sequence[Message], answer: Answer | None) -> None:
    seen = answer.transcript.seen.outside if answer else None
    said = "\n\n".join(each.text for each in messages)
    if not seen and plan.shows_outside(said, turn.incoming):
        said = TITLES_LEFT_OUT
    replay = {"calls": answer.calls, "reply": answer.words} if answer and answer.calls else None
    reply = replace(line, role="assistant", text=said, said_at=turn.app.clock.now(), author="", replay=replay)
    await history.add(tx, [line, replace(reply, outside="echo" if seen == "earlier" else "source" if seen else None)])
    first, *rest = (replace(each, outside="text") if seen else each for each in messages)
    if turn.incoming.transcribed:
        heard = Span(turn.who.say("heard", text=shorten(turn.incoming.text, 500)) + "\n\n", "italic")
        first = replace(first, spans=(heard, *first.spans))
    await turn.send(tx, first, *rest)
    has_effects = bool(answer and answer.transcript.effects)
    is_all_reminders = not answer or len(answer.transcript.succeeded) <= len(answer.transcript.effects)
    turn.is_errand = is_all_reminders and is_errand(plan, turn.incoming.text, has_effects=has_effects)
    for capability in turn.app.capabilities:
        if capability.after_turn:
            await capability.after_turn(tx, turn)
