"""What the chat calls: `read` a message outside any transaction, into a plan of operations and replies."""

import asyncio
import logging
import re
from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from dataclasses import dataclass, replace
from datetime import timedelta

from models import reminders
from models.database import StorageError
from models.questions import Question
from services.app import Context
from services.base.incoming import Incoming
from services.base.text import fingerprint, shorten
from services.reminders.model.reminder import Reminder
from services.reminders.operations import Edit
from services.resolver.choosing import CHOICE
from services.resolver.dialogue import (
    decisions,
    escalations,
    links,
    others,
    pasted_lists,
    recipients,
    requests,
    rotas,
    situation,
    whole_messages,
)
from services.resolver.dialogue.answers import for_someone, read_answer
from services.resolver.dialogue.bare_words import as_title, may_be_a_task
from services.resolver.dialogue.clauses import Clause, read_clauses
from services.resolver.dialogue.parts import Part, changing, saying
from services.resolver.dialogue.places import LONGEST_PLACE, awaits_zone, place_named
from services.resolver.dialogue.ranking import Wording, doubts
from services.resolver.dialogue.situation import Situation
from services.resolver.dialogue.titles import Fit, fit
from services.resolver.dialogue.understanding import Understanding, readings, understand
from services.resolver.dialogue.wording import says, trimmed
from services.resolver.languages.vocabulary import Role
from services.resolver.reading import Reading, prepare, read_as, resolve
from services.timing.gazetteer import find_place

log = logging.getLogger(__name__)

_LINK = re.compile(r"https?://\S+")
_TITLE_START = 20  # characters that every view shows
_SAME_BREATH = timedelta(minutes=1)


@dataclass(frozen=True)
class Plan:
    """What a message asks for."""

    understood: Understanding
    answers: Question | None = None
    is_outdated: bool = False  # there is nothing left to answer
    is_shortcut: bool = False  # so plain that no model is asked
    notes: Sequence[str] = ()  # what a model can't tell from the message's words
    is_overheard: bool = False  # it may be a member's talk to the others
    outside_titles: Sequence[str] = ()  # how the titles that someone else wrote begin
    quotes_outside: bool = False  # it replies to a message that holds what someone else wrote
    hides_quote: bool = False  # it replies to a linked person's reminder, which the model is to know by its id alone

    def shows_outside(self, answer: str, request: Incoming) -> bool:
        return any(each in answer and each not in request.text for each in self.outside_titles)

    @property
    def parts(self) -> list[Part]:
        return [part for part in self.understood.parts if part.verb]

    @property
    def readings(self) -> list[Reading]:
        """The times and titles of the new reminders."""
        return [part.reading for part in self.parts if part.verb == "set" and part.reading]

    @property
    def is_request(self) -> bool:
        return any(each.is_request for each in self.readings)

    @property
    def is_clear(self) -> bool:
        """Whether the message asks only for new reminders, each with one reading, and has no words left over."""
        is_sure = [
            part.verb == "set" and part.is_clear and part.reading and not part.reading.alternative
            for part in self.parts
        ]
        return bool(is_sure) and all(is_sure) and self.understood.is_whole and not self.understood.unused


@contextmanager
def may_fail() -> Iterator[None]:
    """Wraps a use of the resolver. A sentence that it trips on is merely not understood, and costs no model's turn."""
    try:
        yield
    except StorageError:
        raise
    except Exception:
        log.exception("the resolver failed")


def names_a_time(context: Context, words: str) -> bool:
    with may_fail():
        return bool(resolve(words, context.request.sent_at.astimezone(context.who.zone)).fire_at)
    return False


async def read(context: Context) -> Plan:
    plan = Plan(Understanding())
    with may_fail():
        plan = await _read(context)
    quoted, is_overheard = context.request.quoted, situation.unloaded(context).is_overheard
    return replace(
        plan, is_overheard=is_overheard, quotes_outside=plan.quotes_outside or bool(quoted and quoted.forwarded)
    )


async def _read(context: Context) -> Plan:
    incoming = context.request
    # A forward's words are never read, so they don't choose the language.
    await read_as("" if incoming.forwarded else incoming.text, context.who.language, incoming.language_code)
    await prepare(incoming.text)
    here = situation.unloaded(context)
    clauses, plain = await asyncio.to_thread(_read_alone, here)
    if plain and not _concerns_others(plain, here):
        return Plan(plain)
    async with context.app.db.read() as tx:
        here = await situation.load(tx, context)
        made = await reminders.asked_in(tx, incoming.chat_id, incoming.message_id or 0) if incoming.edited else []
    if place := place_named(clauses, here):
        here = replace(here, place=await find_place(place, context.who.language))
    edited = list(map(Reminder, made))
    plan = await asyncio.to_thread(_plan_with_others, clauses, here)
    known = (*here.pending, *here.items, *(each.reminder for each in here.arrived), *here.focus.reminders)
    outside = {
        each.id: " ".join(each.content.split())[:_TITLE_START] for each in known if each.is_outside_in(incoming.chat_id)
    }
    quoted = incoming.quoted
    is_shown = (
        quoted and quoted.from_bot and (here.focus.is_outside or any(each in quoted.text for each in outside.values()))
    )
    # The model is shown outside reminders without their titles, and so couldn't tell which is meant.
    hints = [
        f"probably about the reminder with id {each}" for part in plan.parts for each in part.targets if each in outside
    ]
    # Without the sender's words in the prompt, the recipient's own "done" or "later" needs no tap.
    focus = here.focus
    is_of_one_delivery = focus.is_replied_to and focus.kind == "delivery" and len(focus.reminders) == 1
    hides_quote = is_of_one_delivery and focus.reminders[0].is_received_by(context.who)
    return replace(
        plan,
        is_outdated=_is_outdated(plan, edited, here, context),
        notes=[*_notes(edited, here), *hints],
        outside_titles=list(outside.values()),
        quotes_outside=bool(is_shown) and not hides_quote,
        hides_quote=hides_quote,
    )


def _read_alone(here: Situation) -> tuple[list[Clause], Understanding | None]:
    """Splits the message into clauses. Also reads a plain request whole, since that needs no look at the chat."""
    incoming = here.request
    if lines := pasted_lists.read(here):
        return [], Understanding(lines)
    if incoming.edited or incoming.resumed or incoming.forwarded:
        return [], None
    clauses = read_clauses(incoming.text, here.now)
    if incoming.command and requests.readings_of(incoming, here)[0].fire_at:
        # "/remind cancel the gym on Friday" is a thing to do.
        clauses = [replace(each, wishes=tuple(w for w in each.wishes if w.about.leans_on_focus)) for each in clauses]
    if incoming.captioned and not incoming.quoted:  # "Friday 5pm" is then the time for the photo
        clauses = [replace(each, wishes=tuple(w for w in each.wishes if not w.is_offhand)) for each in clauses]
    if incoming.quoted or any(each.wishes for each in clauses):
        return clauses, None
    new = requests.as_new(here)
    is_plain = all(part.reading and part.reading.is_request and part.reading.content for part in new.parts)
    is_sure = new.parts and not (doubts(new) or any(part.asks for part in new.parts))
    return clauses, Understanding(new.parts) if is_plain and is_sure else None


def _concerns_others(plain: Understanding, here: Situation) -> bool:
    """Whether a request can't be read without a look at who is linked, or in the group."""
    names_one = any(part.reading and (part.reading.for_name or part.reading.for_users) for part in plain.parts)
    return (names_one and not here.who.in_group) or others.is_spoken_of(here.request.text, in_group=here.who.in_group)


def _plan_with_others(clauses: Sequence[Clause], here: Situation) -> Plan:
    """A message that is wholly about a link, a rota or an escalation is plain enough that no model is asked."""
    incoming = here.request
    if incoming.forwarded or incoming.edited or incoming.resumed:
        return _plan(clauses, here)
    if part := _about_others(clauses, here):
        return Plan(Understanding([part]), is_shortcut=part.verb != "list")
    if others.is_asked_for(here) and (new := requests.as_new(here)).parts:
        points = all(part.reading and requests.only_points(part.reading.content) for part in new.parts)
        for question in filter(_is_about_thing, here.answerable[:1] if points else ()):
            return Plan(for_someone(question, here), question, is_shortcut=True)
        own = [replace(requests.as_own(here), wording=Wording.GUESSED)] if says(Role.PASSING_ON, incoming.text) else []
        return Plan(understand([new, *own], here))
    plan = _plan(clauses, here)
    if plan.answers:
        return plan
    understood = recipients.for_recipient(
        plan.understood, here, lambda there: _plan(read_clauses(there.request.text, there.now), there).understood
    )
    if doubt := escalations.instead_of_stopping(understood, here):
        return Plan(Understanding([doubt]), is_shortcut=True)
    return replace(plan, understood=understood)


def _about_others(clauses: Sequence[Clause], here: Situation) -> Part | None:
    """Reads a whole message about other people that sets nothing new."""
    text = trimmed(here.request.text)
    if here.who.in_group:
        return escalations.read(text, here) or rotas.read(text, here)
    found = links.read(clauses, here) or escalations.read(text, here)
    return found or recipients.asking_if_done(text, here) or links.naming(clauses, here)


def _plan(clauses: Sequence[Clause], here: Situation) -> Plan:
    incoming, focus = here.request, here.focus
    if incoming.forwarded:
        return Plan(_forward(here), is_shortcut=incoming.kind == "thing")
    if _LINK.fullmatch(incoming.text) and not (incoming.quoted or incoming.edited or incoming.command):
        return Plan(_forward(here.with_request(kind="thing")), is_shortcut=not focus.ends_in_question)
    if not incoming.command and (kept := whole_messages.read(here)):
        return Plan(Understanding(kept), is_shortcut=focus.is_replied_to and focus.kind == "delivery")
    if incoming.edited or incoming.resumed:
        new = requests.as_new(here)
        return Plan(
            understand([new], here)
            if (new.left_over or CHOICE.get().is_guess) and new.changes
            else Understanding(new.parts, new.left_over)
        )
    if awaits_zone(here) and not any(each.is_request for each in clauses) and (zone := decisions.zone(here)):
        return Plan(Understanding([zone]), is_shortcut=True)
    for question in here.answerable:
        if answer := read_answer(question, clauses, here):
            is_shortcut = question.about in ("choice", "proposal") or _is_about_thing(question)
            return Plan(answer, question, is_shortcut=is_shortcut)
    if naming := as_title(clauses, here):
        return Plan(Understanding([naming], is_whole=False))
    understood = understand(readings(clauses, here), here)
    if not understood.parts and focus.kind == "question" and any(each.about == "zone" for each in here.answerable[:1]):
        return Plan(Understanding([saying("zone-unknown-place", name=shorten(incoming.text, LONGEST_PLACE))]))
    if not understood.parts and may_be_a_task(clauses, here):
        return Plan(Understanding([requests.offering_item(here)], is_whole=False))
    is_plain = [part.verb in ("snooze", "complete") and not part.asks for part in understood.parts]
    answers_delivery = focus.is_replied_to and focus.kind == "delivery" and understood.is_whole
    return Plan(understood, is_shortcut=answers_delivery and bool(is_plain) and all(is_plain))


def _is_about_thing(question: Question) -> bool:
    """A model isn't shown the thing, and so couldn't make it come back."""
    return bool(question.request.get("things")) or question.request.get("kind") == "thing"


def _forward(here: Situation) -> Understanding:
    """Asks when to remind of a forward.

    Telegram sends a forward's comment first, so a "remind me of this at 5" that was just set gets it as its title.
    """
    focus, text, about = here.focus, here.request.text, requests.about_forward(here.request)
    if focus.kind == "card" and focus.age <= _SAME_BREATH and len(focus.reminders) == 1:
        [last] = focus.reminders
        is_new = last.job.user_id == here.who.user_id and here.now - last.job.created_at <= _SAME_BREATH
        is_unnamed = requests.only_points(last.content) or last.content == here.who.say("content-unnamed")
        if last.pending and is_new and is_unnamed:
            titled = Edit(content=shorten(text, requests.QUOTED_CHARACTERS), is_outside=True, things=about.things)
            return Understanding([replace(changing(last, titled), is_clear=False)])
    asking = requests.as_new(replace(here, request=about))
    return Understanding([replace(part, verb=None) for part in asking.parts])


def _is_outdated(plan: Plan, edited: Sequence[Reminder], here: Situation, context: Context) -> bool:
    """Whether nothing is left to do: a model has met the waiting request, or an edit changes no reminder."""
    incoming, now = here.request, context.app.clock.now()
    if incoming.resumed:
        since = [
            each
            for each in here.pending
            if now - each.job.created_at <= _SAME_BREATH and (each.job.message_id or 0) > (incoming.message_id or 0)
        ]
        return bool(plan.readings) and all(
            any(each.event_at == reading.starts_at or fit(each.content, reading.content) is Fit.SAME for each in since)
            for reading in plan.readings
        )
    if not incoming.edited or any(part.verb == "note" for part in plan.parts):
        return False
    if edited:
        same_words = any(each.details.asked_as == fingerprint(incoming.text) for each in edited)
        return same_words or not any(each.pending for each in edited)
    return not any(each.is_request and each.fire_at and each.fire_at > now for each in plan.readings)


def _notes(edited: Sequence[Reminder], here: Situation) -> list[str]:
    incoming, focus, notes = here.request, here.focus, []
    if incoming.resumed:
        notes.append("sent again now that their time zone is known")
    if incoming.edited:
        ids = ", ".join(str(each.id) for each in edited if each.pending) or "none"
        notes.append(f"they edited this message; change, cancel or add to the reminders that it had set: ids {ids}")
    if focus.is_replied_to and len(focus.reminders) == 1:
        notes.append(
            f"about the reminder with id {focus.reminders[0].id}{', just sent' if focus.kind == 'delivery' else ''}"
        )
    return notes
