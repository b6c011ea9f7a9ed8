"""New reminders, and the questions about their time and zone."""

from collections.abc import Sequence
from dataclasses import replace
from datetime import datetime

from services.base.incoming import Incoming, Quoted, Thing
from services.base.text import fingerprint, shorten
from services.pipeline.speakers import Speaker
from services.reminders.model.details import Addressee
from services.reminders.model.facts import Note
from services.reminders.model.reminder import Reminder
from services.reminders.operations import AddItems, Origin, Set, Verb, Whom
from services.reminders.verbs.proposals import Reply, Waiting
from services.reminders.views.words import is_anniversary
from services.resolver.choosing import CHOICE, OTHER, in_language_of
from services.resolver.dialogue import others
from services.resolver.dialogue.parts import Part, doing, languages_read
from services.resolver.dialogue.ranking import Candidate, Wording
from services.resolver.dialogue.situation import Situation
from services.resolver.dialogue.targets import resembling
from services.resolver.dialogue.titles import Fit, fit
from services.resolver.dialogue.wishes import bare
from services.resolver.dialogue.wording import at_start, has_words, says, says_any, without
from services.resolver.languages import BARE_REQUEST
from services.resolver.languages.vocabulary import Role
from services.resolver.reading import Reading, complete, may_be_talk, read_requests

QUOTED_CHARACTERS = 200


def as_new(situation: Situation, text: str | None = None) -> Candidate:
    """The reminders that a message asks for, outright or as a note to self. `text` is the part of it to read."""
    return others.read(situation if text is None else situation.with_request(text=text), as_own)


def as_own(situation: Situation) -> Candidate:
    request = situation.request
    readings, quoted = readings_of(request, situation), request.quoted
    points = request.captioned or (quoted and not quoted.from_bot)
    is_asked = request.command or request.resumed or any(each.is_request for each in readings)
    if is_asked or (points and all(each.fire_at and only_points(each.content) for each in readings)):
        wording, is_named = Wording.OUTRIGHT, True
    elif all(each.is_terse for each in readings) and not situation.is_overheard:
        is_guess = not points and any(
            is_fragment(each, situation) or _goes_on(each, situation) or may_be_talk(each, situation.now)
            for each in readings
        )
        wording = Wording.GUESSED if is_guess else Wording.PLAIN
        is_named = not any(_like(each, situation) or resembling(each.content, situation.waiting) for each in readings)
    else:
        return Candidate((), Wording.GUESSED)
    if CHOICE.get().is_guess and any(each.fire_at for each in readings):
        wording = Wording.GUESSED
    left_over = [words for each in readings if each.fire_at for words in each.unused]
    return Candidate(_setting(request, readings, situation), wording, is_named, left_over)


def is_fragment(note: Reading, situation: Situation) -> bool:
    """Whether a note's title is no task of its own."""
    title, sentence = note.content, note.sentence
    if says(Role.ONCE, sentence) or (says(Role.ALWAYS, sentence) and not note.rrule):
        return True
    if says_any(title, Role.CHANGING, Role.STOPPING) and resembling(title, situation.known):
        return True
    if situation.waiting and at_start(Role.PAST, title) and not at_start(Role.VERB, title):  # "ordered, comes Friday"
        return True
    is_talk = says_any(title, Role.REMARK, Role.OCCASION, Role.EXCUSE, Role.OBJECTION)
    return is_talk or bool(title and only_points(bare(title))) or (says(Role.PRONOUN, title) and bool(situation.known))


def _goes_on(note: Reading, situation: Situation) -> bool:
    """Whether a note is likelier a new time for a reminder: one replied to, one just come, or a like one that day."""
    focus, is_task = situation.focus, at_start(Role.VERB, note.content)
    day = note.starts_at and note.starts_at.astimezone(situation.who.zone).date()
    has_come = focus.kind == "delivery" and focus.is_just_now and any(map(situation.is_open, focus.reminders))
    is_soon = day == situation.now.date() and not (note.rrule or is_task)
    if (focus.is_replied_to and focus.reminders) or (has_come and is_soon):
        return True
    like = _like(note, situation)
    return any(situation.is_open(each) for each in like) or any(
        at.date() == day for each in like for at in situation.coming(each)
    )


def _like(note: Reading, situation: Situation) -> list[Reminder]:
    """The reminders that a note may be meant to change. "Send Jo's invoice" is its own task beside one for Al."""
    alike, is_task = resembling(note.content, situation.known), at_start(Role.VERB, note.content)
    return [each for each in alike if not is_task or fit(note.content, each.content) > Fit.PARTLY]


def readings_of(request: Incoming, situation: Situation) -> list[Reading]:
    if request.completes is not None:
        return [complete(request.completes, request.text, situation.now, asked=True)]
    return read_requests(request.text, situation.now, asked=request.command is not None)


def about_forward(forward: Incoming) -> Incoming:
    """Turns a forward into a request about it. Its own words are never read for a time or an order."""
    quoted = Quoted(message_id=forward.message_id or 0, text=forward.text, from_bot=False, forwarded=True)
    whole = (Thing(kind="text", value=forward.text),) if len(forward.text) > QUOTED_CHARACTERS else ()
    asking = {"text": BARE_REQUEST, "quoted": quoted, "forwarded": False, "command": None}
    return forward.model_copy(update=asking | {"things": (*forward.things, *whole)})


def title_of(things: Sequence[Thing], who: Speaker) -> str:
    """A title for a photo, file or link that came with no words."""
    first = things[0].name or who.say("thing", kind=things[0].kind)
    return who.say("things", first=first, more=len(things) - 1) if things[1:] else first


def answered(request: Incoming, answer: Incoming, text: str) -> Incoming:
    """The request, with an answer to "When?" as its text. It keeps the request's reply, attachments and ids."""
    completes = request.text or None  # a bare /remind asked for the whole request
    changed = {"key": answer.key, "text": text, "sent_at": answer.sent_at, "completes": completes}
    return request.model_copy(update=changed | {"command": request.command or "remind"})


def _setting(request: Incoming, readings: Sequence[Reading], situation: Situation) -> list[Part]:
    """Makes the parts for new reminders. Those that need an unknown zone wait for it together, and the rest are set."""
    if request.resumed:
        readings = [each for each in readings if each.needs_zone] or readings
    if request.quoted and request.quoted.from_bot and len(situation.focus.reminders) == 1:
        # "This" is the reminder, and not the whole of its card.
        [shown] = situation.focus.reminders
        quoted = request.quoted.model_copy(update={"text": shown.content, "forwarded": shown.is_outside})
        request = request.model_copy(update={"quoted": quoted})
    parts, waiting = [], []
    for position, reading in enumerate(readings):
        if reading.needs_zone and not situation.who.known_zone and reading.doubt in (None, "past"):
            waiting.append(reading)
        elif reading.starts_at is None or reading.fire_at is None:
            parts.append(_asking_time(request, reading, position, situation.who, is_one_of_several=len(readings) > 1))
        else:
            parts.append(_set(request, reading, reading.starts_at, situation.who))
    zone = (replace(asking_zone(request), reading=each, is_clear=each.is_request, asks=False) for each in waiting[:1])
    return [*parts, *zone]


def only_points(content: str) -> bool:
    """Whether a title is only a word like "this", or is empty."""
    return not has_words(without(content, Role.POINTING, Role.PRONOUN, Role.FILLER))


def origin_of(request: Incoming) -> Origin:
    quoted = request.quoted.message_id if request.quoted and not request.quoted.from_bot else None
    about = request.message_id if request.captioned else quoted
    return Origin(
        request.message_id, about, fingerprint(request.completes or request.text), request.edited, things=request.things
    )


def addressee(name: str, who: Speaker) -> Addressee:
    """`name` is an @name, or a word for the speaker."""
    return Addressee(name=name, username=name[1:]) if name.startswith("@") else Addressee.of(who)


def naming_unused(unused: Sequence[str]) -> tuple[Note, ...]:
    return (Note("words-unused", {"words": shorten("; ".join(unused), QUOTED_CHARACTERS)}),) if unused else ()


def titled(request: Incoming, content: str, who: Speaker) -> tuple[str, Origin]:
    """A new reminder's title and origin.

    "This" stands for the message replied to, or for what came with the request.
    """
    origin = origin_of(request)
    if request.quoted and request.quoted.text and only_points(content):
        return shorten(request.quoted.text, QUOTED_CHARACTERS), replace(origin, is_outside=request.quoted.forwarded)
    if request.things and only_points(content):
        return title_of(request.things, who), replace(origin, is_outside=bool(request.things[0].name))
    return content, origin


def as_item(request: Incoming, situation: Situation) -> Part:
    """Keeps a request that was asked "When?" as an item with no date."""
    with in_language_of(request.text):
        content, origin = titled(request, readings_of(request, situation)[0].content, situation.who)
    return doing("note", AddItems((content,), origin=origin))


def is_bare_words(request: Incoming) -> bool:
    """Whether a waiting request is one that `offering_item` asked about."""
    return request.kind == "text" and request.command is not None


def offering_item(situation: Situation) -> Part:
    """Bare words may be a thing to do, or mere talk. So they are asked about, and not taken."""
    request, who = situation.request.model_copy(update={"command": "remind"}), situation.who
    text = who.say("when-bare-words", content=shorten(request.text, 80))
    return Part(None, reply=Reply(text, waiting=Waiting("time", request, 0), offers_times=True))


def _set(request: Incoming, reading: Reading, starts_at: datetime, who: Speaker) -> Part:
    content, origin = titled(request, reading.content, who)
    remarks = (Note("name-unreachable", {"name": reading.for_name}),) if reading.for_name else ()
    people = [addressee(f"@{name}", who) for name in reading.for_users] + [Addressee.of(who)] * reading.for_speaker_too
    new = Set(
        content or who.say("content-unnamed"),
        starts_at,
        reading.rrule,
        reading.calendar,
        reading.zone,
        reading.nag_minutes,
        Whom(tuple(people), reading.for_everyone),
        (*reading.leads, 0) if _wants_the_day_too(reading) else reading.leads,
        reading.after_done,
        origin,
    )
    return Part("set", new, remarks=remarks, reading=reading, is_clear=reading.is_request and not reading.unused)


def _wants_the_day_too(reading: Reading) -> bool:
    """A warning days ahead of a birthday is for the present. The greeting is still due on the day."""
    return min(reading.leads, default=0) >= 24 * 60 and is_anniversary(reading.content)


def asking_zone(request: Incoming, verb: Verb = "set", question: str = "zone-question") -> Part:
    return Part(verb, reply=Reply(Note(question), waiting=Waiting("zone", request)), asks=True)


def _asking_time(request: Incoming, reading: Reading, position: int, who: Speaker, *, is_one_of_several: bool) -> Part:
    """Asks "When?". After an answer that didn't help, the first request is what keeps waiting."""
    waiting = request.model_copy(update={"text": request.completes or reading.sentence, "completes": None})
    quoted = request.quoted
    is_forward = quoted and quoted.forwarded and not quoted.from_bot and reading.doubt == "missing"
    text = who.say("when-forwarded" if is_forward else f"when-{reading.doubt or 'missing'}")
    if is_one_of_several:
        text = f"{shorten(reading.content, 80)}: {text}"
    # In a group only a forced reply reaches a bot in privacy mode, and a message can't have both.
    offers_times = not who.in_group and reading.doubt not in ("unclear", "times", "course")
    reply = Reply(text, waiting=Waiting("time", waiting, position), offers_times=offers_times)
    remarks = (languages_read(),) if CHOICE.get().code == OTHER else naming_unused(reading.unused)
    return Part("set", reply=reply, remarks=remarks, reading=reading, asks=True)
