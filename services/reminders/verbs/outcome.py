"""Who applies operations, and what comes of it."""

from collections.abc import Collection, Iterable, Sequence
from dataclasses import dataclass, field
from datetime import datetime
from functools import cache
from zoneinfo import ZoneInfo

from pydantic import JsonValue, TypeAdapter

from services.base.errors import Refusal
from services.base.text import short_hash
from services.pipeline.speakers import Member
from services.reminders.model.facts import Note
from services.reminders.model.reminder import Reminder
from services.reminders.model.timeline import PausePeriod
from services.reminders.operations import Operation, Verb


@dataclass(frozen=True)
class Actor:
    """Who asks, and when."""

    who: Member
    request: str  # names the message or tap. Its operations share one Undo, and a repeated `Set` is ignored
    asked_at: datetime
    now: datetime
    most_pending: int  # the cap on pending reminders in one chat
    has_undo: bool = True  # false for a calendar's news, which no person asked for
    served: Collection[int] | None = None  # whom the settings serve; None is everyone
    default_zone: ZoneInfo | None = None

    @property
    def step(self) -> int | None:
        """The request's name as a number that fits a button."""
        return int(short_hash(self.request, 12), 16) if self.has_undo else None


@dataclass(frozen=True)
class Effect:
    """What one operation did."""

    verb: Verb
    reminders: tuple[Reminder, ...] = ()  # the reminders that the operation was about, as it left them
    step: int | None = None  # what an Undo carries; None if there is nothing to take back
    notes: tuple[Note, ...] = ()
    in_vain: bool = False  # an Undo that came too late to put anything back
    unpaused: PausePeriod | None = None  # after pausing all: the period, if single reminders still come within it
    left_behind: int = 0  # after a change of zone: how many series still follow another zone
    operation: Operation | None = None

    @property
    def reminder(self) -> Reminder:
        return self.reminders[0]


@dataclass(frozen=True)
class Notice:
    """What someone other than the actor should hear."""

    chat_id: int
    note: Note
    mention: int | None = None


@dataclass
class Outcome:
    """What a list of operations came to. Each has an effect or a refusal."""

    effects: list[Effect] = field(default_factory=list)
    refusals: list[Refusal] = field(default_factory=list)
    changed: dict[int, Reminder] = field(default_factory=dict)  # every row that was rewritten, by id
    answered: dict[tuple[int, datetime], Reminder] = field(default_factory=dict)  # occurrences closed or opened again
    notices: list[Notice] = field(default_factory=list)

    @property
    def effect(self) -> Effect:
        """The effect, where only one operation was applied."""
        return self.effects[0]


@cache
def _effect_as_json() -> TypeAdapter[Effect]:
    return TypeAdapter(Effect)


def to_json(effects: Iterable[Effect]) -> list[JsonValue]:
    """Effects as JSON, so that a model's turn can keep them in its transcript until it answers."""
    return [_effect_as_json().dump_python(each, mode="json") for each in effects]


def from_json(stored: Sequence[JsonValue]) -> list[Effect]:
    return [_effect_as_json().validate_python(each) for each in stored]
