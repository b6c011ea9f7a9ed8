"""Asking: for what a request lacks, or which of several things it meant."""

from dataclasses import replace
from datetime import datetime, timedelta

from models import proposals as stored_proposals
from models import questions, shown
from models.database import Tx
from models.questions import About, Question
from services.app import Context
from services.base.errors import Refusal
from services.base.incoming import Incoming, Thing
from services.base.messages import Button, Message
from services.controls.acting import actor_of
from services.pipeline import outgoing
from services.pipeline.speakers import Speaker
from services.reminders.model.facts import Clock, Note
from services.reminders.verbs import proposals
from services.reminders.verbs.proposals import Reply, Waiting
from services.reminders.views.button_data import LikelyZoneButton, ProposalButton, ShareButton, TimeButton
from services.timing.hours import EVENING
from services.timing.zones import likely_zone, zone_label

_ANSWER_WITHIN = timedelta(hours=12)
_RUN = timedelta(seconds=5)  # forwards or files this close together were sent in one go
_MOST_THINGS = 30


async def ask(tx: Tx, context: Context, about: About, key: str) -> Message:
    """Keep the message at hand for the answer to complete, and return the question."""
    return await put(tx, context, Reply(Note(key), waiting=Waiting(about, context.request)))


async def put(tx: Tx, context: Context, reply: Reply, number: int | None = None) -> Message:
    """Store what waits for an answer to this reply, and return its message.

    A question's number is the id of the message that it replies to. A follow-up question is given the `number` of the
    question that it replaces.
    """
    who, expires_at, waiting = context.who, context.app.clock.now() + _ANSWER_WITHIN, reply.waiting
    text = reply.text if isinstance(reply.text, str) else reply.text.in_words(who.language)
    message, proposal_id = replace(Message.plain(text), listed=reply.listed), None
    if reply.choices:
        proposal_id = await proposals.propose(tx, actor_of(context), reply.choices, expires_at)
        labels = [each.label for each in reply.choices]
        if len(set(labels)) < len(labels):  # long labels are cut short, and may then look the same
            labels = [f"{n}. {label}" for n, label in enumerate(labels, 1)]
        buttons = [ProposalButton(id=proposal_id, choice=n).button(label) for n, label in enumerate(labels)]
        buttons += [ShareButton().button(who.say("button-share"))] * reply.offers_link
        buttons.append(ProposalButton(id=proposal_id).button(who.say("choice-leave")))
        message = replace(message, buttons=tuple((each,) for each in buttons))
    if waiting is None:
        return message
    number = (context.request.message_id or 0) if number is None else number
    request = waiting.request.model_dump(mode="json", exclude_defaults=True, exclude={"resumed"})
    question = Question(who.user_id, who.chat_id, number, waiting.part, waiting.about, request, expires_at, proposal_id)
    await questions.ask(tx, question)
    rows = _likely_times(context, question) if reply.offers_times else message.buttons
    if waiting.about == "zone" and not (rows or who.in_group):  # in a group, the question needs its forced reply
        return replace(message, buttons=_likely_zone(context), asks=True)
    return replace(message, buttons=rows, asks=True, question=(number, waiting.part) if rows else None)


def _likely_zone(context: Context) -> tuple[tuple[Button, ...], ...]:
    who = context.who
    if (zone := likely_zone(context.request.language_code or "") or likely_zone(who.language)) is None:
        return ()
    label = who.say("zone-button-likely", zone=zone_label(zone, who.language))
    return ((LikelyZoneButton(zone=zone.key).button(label),),)


def _likely_times(context: Context, question: Question) -> tuple[tuple[Button, ...], ...]:
    who, now = context.who, context.app.clock.now().astimezone(context.who.zone)
    is_late = datetime.combine(now.date(), who.hours.evening or EVENING, who.zone) <= now + timedelta(hours=1)
    *times, no_date = (
        TimeButton(number=question.number, part=question.part, which=which).button(
            who.say("button-no-date") if which == "none" else likely_time(which, who)
        )
        for which in ("hour", "evening", "morning", "none")
        if not (which == "evening" and is_late)
    )
    has_words = Incoming.model_validate(question.request).text  # a bare /remind has nothing to keep
    return (tuple(times), (no_date,)) if has_words else (tuple(times),)


def likely_time(which: str, who: Speaker) -> str:
    """A button's label, which is also read as the answer."""
    own = {"evening": who.hours.evening, "morning": who.hours.morning}.get(which)
    return who.say(f"likely-own-{which}", time=Clock(own)) if own else who.say(f"likely-{which}")


async def add_to_run(tx: Tx, context: Context) -> bool:
    """Attach this forward or file to the open "When?" about another that was sent in the same go. True if it did."""
    who, sent = context.who, context.request
    for question in (await questions.open_in(tx, who.chat_id, who.user_id, context.app.clock.now()))[:1]:
        first = Incoming.model_validate(question.request)
        is_run = first.quoted and first.quoted.message_id == first.message_id and sent.sent_at - first.sent_at <= _RUN
        things = (*first.things, *sent.things, *[Thing(kind="text", value=sent.text)] * (sent.kind != "thing"))
        if is_run and question.about == "time" and len(things) <= _MOST_THINGS:
            joined = first.model_copy(update={"things": things, "sent_at": sent.sent_at})
            await questions.ask(tx, replace(question, request=joined.model_dump(mode="json", exclude_defaults=True)))
            return True
    return False


async def close(tx: Tx, context: Context, question: Question) -> None:
    """Mark a question as answered, or refuse a second answer. An answer in words also removes its buttons."""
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
