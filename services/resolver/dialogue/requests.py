"""New reminders, and the questions about their time and zone."""

from collections.abc import Sequence
from dataclasses import replace
from datetime import datetime

from models.database import Tx
from services.app import Context
from services.base.incoming import Incoming, Quoted
from services.base.messages import Message, Span
from services.base.text import shorten
from services.reminders import cards, verbs
from services.reminders.asking import ask, keep
from services.reminders.booking import NewReminder, require_room
from services.resolver.dialogue.button_data import TimeButton
from services.resolver.dialogue.parts import Part
from services.resolver.dialogue.situation import Situation
from services.resolver.dialogue.wording import has_words, without
from services.resolver.languages.vocabulary import Role
from services.resolver.reading import Reading, complete, read_requests

QUOTED_CHARACTERS = 200
_EVENING = 18  # the hour after which "this evening" is not offered
_BARE_REQUEST = "remind me"


def readings_of(request: Incoming, situation: Situation) -> list[Reading]:
    if request.completes is not None:
        return [complete(request.completes, request.text, situation.now, asked=True)]
    return read_requests(request.text, situation.now, asked=request.command is not None)


def about_forward(forward: Incoming) -> Incoming:
    """A forward is what a reminder is about. Its words are never read for a time or an order."""
    quoted = Quoted(message_id=forward.message_id or 0, text=forward.text, from_bot=False, forwarded=True)
    return forward.model_copy(update={"text": _BARE_REQUEST, "quoted": quoted, "forwarded": False, "command": None})


def answered(request: Incoming, answer: Incoming, text: str) -> Incoming:
    """The answer takes the place of the request, with all that the request was tied to."""
    completes = request.text or None  # a bare /remind asked for the whole request
    changed = {"key": answer.key, "text": text, "sent_at": answer.sent_at, "completes": completes}
    return request.model_copy(update=changed | {"command": request.command or "remind"})


def setting(request: Incoming, readings: Sequence[Reading], situation: Situation) -> list[Part]:
    """What needs the zone waits for it, as one message, and the rest is set at once."""
    if request.resumed:
        readings = [each for each in readings if each.needs_zone] or readings
    if request.quoted and request.quoted.from_bot and len(situation.focus.reminders) == 1:
        # "This" is the reminder, and not the whole of its card.
        quoted = request.quoted.model_copy(update={"text": situation.focus.reminders[0].content})
        request = request.model_copy(update={"quoted": quoted})
    parts, waiting = [], []
    for position, reading in enumerate(readings):
        if reading.needs_zone and not situation.who.known_zone and reading.doubt in (None, "past"):
            waiting.append(reading)
        elif reading.starts_at is None or reading.fire_at is None:
            parts.append(_asking_time(request, reading, position, is_one_of_several=len(readings) > 1))
        else:
            parts.append(_set(request, reading, reading.starts_at))
    return [*parts, _asking_zone(request, waiting[0])] if waiting else parts


def only_points(content: str) -> bool:
    """As "this" does, or no words at all."""
    return not has_words(without(content, Role.POINTING, Role.PRONOUN, Role.FILLER))


def _set(request: Incoming, reading: Reading, starts_at: datetime) -> Part:
    async def run(tx: Tx, context: Context) -> Message:
        who, content = context.who, reading.content
        if request.quoted and request.quoted.text and only_points(content):
            content = shorten(request.quoted.text, QUOTED_CHARACTERS)
        people = [*(f"@{name}" for name in reading.for_users), *["me"] * reading.for_speaker_too]
        new = NewReminder(
            content or who.say("content-unnamed"),
            starts_at,
            reading.rrule,
            reading.calendar,
            reading.zone,
            reading.nag_minutes,
            "everyone" if reading.for_everyone else ", ".join(people) or None,
            leads=reading.leads,
            after_done=reading.after_done,
        )
        asked = replace(context, incoming=request)
        card = await cards.confirm(tx, asked, await verbs.set_reminder(tx, asked, new), reading.alternative)
        if reading.for_name:
            where = "group" if who.in_group else "private"
            card = _with_note(card, who.say("name-unreachable", name=reading.for_name, where=where))
        return with_unused(card, reading.unused, context)

    is_clear = reading.is_request and not reading.unused
    return Part("set", run, reading=reading, is_clear=is_clear)


def with_unused(message: Message, unused: Sequence[str], context: Context) -> Message:
    if not unused:
        return message
    return _with_note(message, context.who.say("words-unused", words=shorten("; ".join(unused), QUOTED_CHARACTERS)))


def _with_note(message: Message, note: str) -> Message:
    return replace(message, spans=(*message.spans, Span(f"\n\n{note}", "italic")))


def _asking_zone(request: Incoming, reading: Reading) -> Part:
    async def run(tx: Tx, context: Context) -> Message:
        return await ask(tx, replace(context, incoming=request), "zone", "zone-question")

    return Part("set", run, reading=reading, is_clear=reading.is_request)


def _asking_time(request: Incoming, reading: Reading, position: int, *, is_one_of_several: bool) -> Part:
    """An answer that didn't help leaves the request itself waiting."""
    waiting = request.model_copy(update={"text": request.completes or reading.sentence, "completes": None})

    async def run(tx: Tx, context: Context) -> Message:
        who = context.who
        if not request.edited:
            await require_room(tx, context)
        question = await keep(tx, context, "time", waiting, position)
        is_forward = request.quoted and request.quoted.forwarded and reading.doubt == "missing"
        text = who.say("when-forwarded" if is_forward else f"when-{reading.doubt or 'missing'}")
        if is_one_of_several:
            text = f"{shorten(reading.content, 80)}: {text}"
        is_late = context.app.clock.now().astimezone(who.zone).hour >= _EVENING
        likely = [
            TimeButton(number=question.number, part=position, which=which).button(who.say(f"likely-{which}"))
            for which in ("hour", "evening", "morning")
            if not (which == "evening" and is_late)
        ]
        # In a group only a forced reply reaches a bot in privacy mode, and a message can't have both.
        has_buttons = not who.in_group and reading.doubt not in ("unclear", "times")
        message = Message.plain(text, likely) if has_buttons else Message.plain(text)
        return with_unused(replace(message, asks=True), reading.unused, context)

    return Part("set", run, reading=reading, asks=True)
