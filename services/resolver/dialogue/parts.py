"""One thing that a message asks for, as plain data."""

from dataclasses import dataclass
from datetime import date
from typing import Literal, NamedTuple

from locales import in_every_language
from services.reminders.model.facts import Note, Value
from services.reminders.model.reminder import Reminder
from services.reminders.operations import Change, Edit, Operation, Verb, targets_of
from services.reminders.verbs.proposals import UNNUMBERED, Choice, Reply, all_in
from services.resolver.choosing import READ
from services.resolver.dialogue.situation import Pick
from services.resolver.reading import Reading


class Days(NamedTuple):
    first: date
    last: date


class Search(NamedTuple):
    view: Literal["todo", "find", "history"]
    words: str


Shown = Reminder | Days | Search | None  # a card, an agenda, a search, or the list


class Option(NamedTuple):
    """One way to settle a doubt."""

    label: str
    pick: Pick
    names_one: bool = False  # then its button says what it would do to that reminder


@dataclass(frozen=True, eq=False)
class Part:
    """An operation to apply, else a reply, else something to show. With no verb it only answers, as to thanks."""

    verb: Verb | None
    operation: Operation | None = None
    reply: Reply | None = None
    shown: Shown = None
    options: tuple[Option, ...] = ()  # `decisions.decide` turns them into the reply's choices
    remarks: tuple[Note, ...] = ()  # to go under its answer
    reading: Reading | None = None  # of the time, for a new reminder or a change
    is_clear: bool = False  # sure, and asked for outright
    asks: bool = False  # it changes nothing until a question is answered
    insists: bool = False  # its question says why it asks, so a proposal keeps those words

    @property
    def choices(self) -> tuple[Choice, ...]:
        return self.reply.choices if self.reply else ()

    @property
    def operations(self) -> list[Operation]:
        """The operation that it applies, and all that its buttons would."""
        return [*filter(None, [self.operation]), *(each for choice in self.choices for each in all_in(choice))]

    @property
    def targets(self) -> tuple[int, ...]:
        """The ids of the reminders meant, if they are known."""
        return targets_of(self.operation) if self.operation else ()


def saying(key: str, about: Reminder | None = None, verb: Verb | None = None, **values: Value) -> Part:
    """An answer that changes nothing. With `about`, that reminder stays in focus."""
    reply = Reply(Note(key, values), listed={UNNUMBERED: about.id} if about else {})
    return Part(verb, reply=reply, asks=verb is not None)


def doing(verb: Verb, operation: Operation, reading: Reading | None = None) -> Part:
    return Part(verb, operation, reading=reading, is_clear=True)


def changing(reminder: Reminder, edit: Edit, reading: Reading | None = None) -> Part:
    return doing("change", Change(reminder.id, edit), reading)


def languages_read() -> Note:
    """Names the languages that are read, for someone who writes in another."""
    names = in_every_language("language-name")
    return Note("languages-read", {"names": ", ".join(names[code] for code in READ if code in names)})
