"""Operations that are offered instead of applied. A tap picks one choice, once."""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field
from datetime import datetime
from functools import cache

from pydantic import TypeAdapter

from models import occurrences, proposals, reminders
from models.database import Tx
from models.proposals import Proposal
from models.questions import About
from services.base.errors import Refusal
from services.base.ids import is_person
from services.base.incoming import Incoming
from services.base.text import short_hash
from services.reminders.model.facts import Note
from services.reminders.model.reminder import Reminder
from services.reminders.operations import Complete, Dismiss, Operation, Skip, Snooze, targets_of
from services.reminders.verbs.outcome import Actor

UNNUMBERED = 0  # a key of `listed`: the message is about this reminder, but is not its card


class Outdated(Refusal):
    """What was proposed no longer makes sense."""


@dataclass(frozen=True)
class Waiting:
    """A request that is kept until an answer in words completes it."""

    about: About
    request: Incoming
    part: int = -1  # which part of the request is in doubt; by default the whole


@dataclass(frozen=True)
class Reply:
    """Words that change nothing. With choices, they are a proposal."""

    text: str | Note
    choices: tuple[Choice, ...] = ()
    listed: dict[int, int] = field(default_factory=dict)  # the ids of the reminders that it names, by number
    waiting: Waiting | None = None
    offers_times: bool = False  # add buttons with likely answers to "when?"
    offers_link: bool = False  # add a button that makes a /share link


@dataclass(frozen=True)
class ToolCall:
    """A model's call of a tool for something other than reminders, such as memory or jobs."""

    name: str
    arguments: str
    links: tuple[str, ...] = ()  # the addresses that the model had been given or shown


@dataclass(frozen=True)
class Choice:
    """One button of a proposal."""

    label: str
    operations: tuple[Operation, ...] = ()
    then: tuple[Reply, ...] = ()  # what is said after the tap, such as a further question
    calls: tuple[ToolCall, ...] = ()


@cache
def _choice_as_json() -> TypeAdapter[Choice]:
    return TypeAdapter(Choice)


async def propose(
    tx: Tx, actor: Actor, choices: Sequence[Choice], expires_at: datetime, on_card_of: int | None = None
) -> int:
    """Store the choices for this actor; return the id that their buttons carry."""
    stored = [_choice_as_json().dump_python(each, mode="json") for each in choices]
    marks = await _marks(tx, actor, [each for choice in choices for each in all_in(choice)])
    return await proposals.add(
        tx, Proposal(actor.who.chat_id, actor.who.user_id, on_card_of, stored, marks, expires_at)
    )


async def take(tx: Tx, actor: Actor, proposal_id: int, number: int | None) -> tuple[Proposal, Choice | None]:
    """End a proposal, and return the choice with that number for the caller to apply. None stands for "Leave it"."""
    who, proposal = actor.who, await proposals.take(tx, actor.who.chat_id, proposal_id, actor.now)
    # An anonymous admin writes as the group, but taps as themselves.
    if proposal is None or not (proposal.user_id == who.user_id or (who.is_admin and not is_person(proposal.user_id))):
        raise Refusal("answer-too-late")
    if number is None:
        return proposal, None
    if not 0 <= number < len(proposal.choices):
        raise Refusal("button-stale")
    choice = _choice_as_json().validate_python(proposal.choices[number])
    standing = await _marks(tx, actor, list(all_in(choice)))
    if any(proposal.marks.get(name, mark) != mark for name, mark in standing.items()):
        raise Outdated("answer-gone")
    return proposal, choice


def all_in(choice: Choice) -> Iterator[Operation]:
    yield from choice.operations
    yield from (each for reply in choice.then for further in reply.choices for each in all_in(further))


async def _marks(tx: Tx, actor: Actor, operations: Sequence[Operation]) -> dict[str, str]:
    """Fingerprints of the reminders that these operations name. A tap is refused if any has changed since."""
    ids = {each for operation in operations for each in targets_of(operation)}
    found = {job.id: Reminder(job) for job in await reminders.with_ids(tx, actor.who.chat_id, ids)} if ids else {}
    marks = {str(each.id): mark_of(each) for each in found.values()}
    for operation in filter(_leaves_occurrence_open, operations):
        for reminder in (found[each] for each in targets_of(operation) if each in found):
            sent = await occurrences.latest_sent(tx, reminder.root_id, 1)
            marks[f"{reminder.id} now"] = short_hash(str([(each.event_at, each.done_at) for each in sent]))
    return marks


def mark_of(reminder: Reminder) -> str:
    """A fingerprint that changes when the reminder is edited or cancelled, but not when a series merely comes round."""
    event_at = None if reminder.recurrence else reminder.event_at
    return short_hash(f"{reminder.content} {reminder.details.to_json()} {event_at} {reminder.job.state == 'cancelled'}")


def _leaves_occurrence_open(operation: Operation) -> bool:
    """Whether the operation means "the current occurrence", which changes when a series comes round or is answered."""
    if isinstance(operation, Complete | Snooze | Dismiss):
        return operation.event_at is None
    return isinstance(operation, Skip) and not operation.on
