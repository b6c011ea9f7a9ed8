"""One thing that a message asks for, decided and ready to be carried out."""

from collections.abc import Awaitable, Callable
from dataclasses import dataclass
from typing import Literal

from models.database import Tx
from services.app import Context
from services.base.messages import Message
from services.reminders import cards, verbs
from services.reminders.model.reminder import Reminder
from services.reminders.verbs import Change, Edit
from services.resolver.dialogue import focus
from services.resolver.reading import Reading

Verb = Literal["set", "change", "skip", "snooze", "complete", "pause", "resume", "cancel", "undo", "list", "zone"]
Run = Callable[[Tx, Context], Awaitable[Message]]


@dataclass(frozen=True)
class Part:
    """With no verb it only answers, as to thanks."""

    verb: Verb | None
    run: Run
    targets: tuple[int, ...] = ()  # the ids of the reminders meant, if they are known
    reading: Reading | None = None  # of the time, for a new reminder or a change
    is_clear: bool = False  # asked for outright, and it needs no question
    asks: bool = False  # it changes nothing until a question is answered


def saying(key: str, about: Reminder | None = None, verb: Verb | None = None, **values: object) -> Part:
    """An answer that changes nothing. With `about`, that reminder stays in focus."""

    async def run(tx: Tx, context: Context) -> Message:
        message = Message.plain(context.who.say(key, **values))
        return focus.about(message, about) if about else message

    return Part(verb, run, asks=verb is not None)


def doing(
    verb: Verb, act: Callable[..., Awaitable[Change]], *reminders: Reminder, reading: Reading | None = None
) -> Part:
    """`act` gets the transaction, the context and the reminders."""

    async def run(tx: Tx, context: Context) -> Message:
        return await cards.confirm(
            tx, context, await act(tx, context, *reminders), reading.alternative if reading else None
        )

    return Part(verb, run, tuple(each.id for each in reminders), reading, is_clear=True)


def changing(reminder: Reminder, edit: Edit, reading: Reading | None = None) -> Part:
    return doing("change", lambda tx, context, each: verbs.change(tx, context, each, edit), reminder, reading=reading)
