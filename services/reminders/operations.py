"""What can be asked, as plain data. Every way in makes these, and `verbs.apply` carries them out.

A proposal stores them as JSON under the name in `op`, so a name or a field changes only with a migration.
"""

from collections.abc import Sequence
from dataclasses import dataclass
from datetime import date, datetime, time
from functools import cache
from typing import Annotated, Any, Literal
from zoneinfo import ZoneInfo

from pydantic import AwareDatetime, Discriminator, JsonValue, TypeAdapter

from services.base.incoming import Thing
from services.reminders.model.details import Addressee, Escalation
from services.reminders.model.timeline import PausePeriod
from services.timing.hours import Quiet
from services.timing.recurrence import Calendar

Verb = Literal[
    "set", "change", "skip", "snooze", "complete", "dismiss", "cancel", "pause", "resume", "undo",
    "agenda", "zone", "rezone", "hours", "note", "undate", "list", "link", "away",
]  # fmt: skip
Occasion = AwareDatetime | date  # one occurrence of a series, or all those of a day


@dataclass(frozen=True)
class Whom:
    """Whom a reminder is for: by default, whoever sets it. From a private chat, it can be for one linked person."""

    people: tuple[Addressee, ...] = ()
    everyone: bool = False
    takes_turns: bool | None = None  # None keeps a rota that is there
    privately: bool = False  # asked for in a group, the reminder arrives in the speaker's own chat


@dataclass(frozen=True)
class Origin:
    """Where in a chat a reminder was asked for. The verbs only store and compare these values."""

    message_id: int | None = None
    reply_to: int | None = None  # the message that the reminder is about
    asked_as: str | None = None  # a fingerprint of the request
    is_edit: bool = False  # the request is an edited message, and replaces what that message had set
    is_outside: bool = False  # someone else wrote the reminder's words
    things: tuple[Thing, ...] = ()  # the photos, files and forwards that came with the request


@dataclass(frozen=True)
class Edit:
    """What to change. None keeps what is there."""

    fire_at: datetime | None = None  # with leads, the time of the event itself
    content: str | None = None
    rrule: str | None = None  # "" ends the repeating
    calendar: Calendar | Literal[""] | None = None  # "" is the Gregorian calendar
    leads: tuple[int, ...] | None = None
    nag_minutes: int | None = None  # 0 stops the nagging
    after_done: bool | None = None
    whom: Whom | None = None
    is_outside: bool = False  # someone else wrote the new words
    rings_at_night: bool | None = None
    list_name: str | None = None  # an item's new list; "" is no list
    things: tuple[Thing, ...] = ()  # further attachments to send with the reminder
    escalation: Escalation | Literal["off"] | None = None
    zone: ZoneInfo | None = None  # the zone whose clocks the reminder is to follow


@dataclass(frozen=True)
class Set:
    content: str
    fire_at: datetime  # with leads, the time of the event itself
    rrule: str | None = None
    calendar: Calendar | None = None
    named_zone: ZoneInfo | None = None
    nag_minutes: int | None = None
    whom: Whom = Whom()
    leads: tuple[int, ...] = ()  # minutes before the event; 0 is the event itself
    after_done: bool = False
    origin: Origin = Origin()
    escalation: Escalation | None = None
    op: Literal["set"] = "set"


@dataclass(frozen=True)
class AddItems:
    contents: tuple[str, ...]
    list_name: str | None = None
    origin: Origin = Origin()
    op: Literal["add_items"] = "add_items"


@dataclass(frozen=True)
class Undate:
    """Turn a reminder, or one of its occurrences, into an item with no time. A ticked item is unticked."""

    reminder_id: int
    event_at: datetime | None = None
    op: Literal["undate"] = "undate"


@dataclass(frozen=True)
class Change:
    """Change a reminder, or its whole series."""

    reminder_id: int
    edit: Edit
    op: Literal["change"] = "change"


@dataclass(frozen=True)
class ChangeOne:
    """Change one occurrence alone, by default the coming one."""

    reminder_id: int
    edit: Edit
    on: Occasion | None = None
    op: Literal["change_one"] = "change_one"


@dataclass(frozen=True)
class ChangeFrom:
    """Change a series from a day on. Its occurrences before that day stay as they are."""

    reminder_id: int
    edit: Edit
    day: date
    op: Literal["change_from"] = "change_from"


@dataclass(frozen=True)
class Skip:
    """Leave out occurrences, by default the coming one."""

    reminder_id: int
    on: tuple[Occasion, ...] = ()
    only_if_next: datetime | None = None  # the occurrence that the card showed, so that a second tap skips no other
    op: Literal["skip"] = "skip"


@dataclass(frozen=True)
class Snooze:
    """Bring an occurrence back once, by default the open one."""

    reminder_id: int
    until: datetime
    event_at: datetime | None = None
    op: Literal["snooze"] = "snooze"


@dataclass(frozen=True)
class SnoozeAll:
    """Bring all that is overdue for the actor back on one day, each at its own time unless one is given."""

    day: date
    at: time | None = None
    sent_by: datetime | None = None  # leaves out what was sent after the list that the person was looking at
    op: Literal["snooze_all"] = "snooze_all"


@dataclass(frozen=True)
class Complete:
    """Mark an occurrence as done, by default the open one, else the coming one."""

    reminder_id: int
    event_at: datetime | None = None
    op: Literal["complete"] = "complete"


@dataclass(frozen=True)
class CompleteAll:
    """Mark all that is open for the actor as done."""

    all_topics: bool = False
    sent_by: datetime | None = None  # leaves out what was sent after the list that the person was looking at
    op: Literal["complete_all"] = "complete_all"


@dataclass(frozen=True)
class Dismiss:
    """Close what is open without doing it. A series goes on."""

    reminder_id: int
    event_at: datetime | None = None  # the occurrence that a button showed, so that a late tap closes no other
    op: Literal["dismiss"] = "dismiss"


@dataclass(frozen=True)
class DismissAll:
    """Close all that is overdue for the actor without doing it."""

    sent_by: datetime | None = None  # leaves out what was sent after the list that the person was looking at
    op: Literal["dismiss_all"] = "dismiss_all"


@dataclass(frozen=True)
class Cancel:
    reminder_ids: tuple[int, ...] | None = None  # None is all that the actor has set in this chat
    op: Literal["cancel"] = "cancel"


@dataclass(frozen=True)
class Pause:
    reminder_ids: tuple[int, ...] | None = None  # None is all of the actor's routines in this chat
    start: datetime | None = None
    until: datetime | None = None
    op: Literal["pause"] = "pause"


@dataclass(frozen=True)
class PauseSingles:
    """Pause the single and yearly reminders, which a `Pause` of everything leaves running."""

    start: datetime
    until: datetime | None = None
    op: Literal["pause_singles"] = "pause_singles"


@dataclass(frozen=True)
class Resume:
    reminder_ids: tuple[int, ...] | None = None  # None is all of the actor's in this chat
    op: Literal["resume"] = "resume"


@dataclass(frozen=True)
class Undo:
    step: int | None = None  # None is the actor's last in this chat
    op: Literal["undo"] = "undo"


@dataclass(frozen=True)
class SetZone:
    zone: ZoneInfo
    name: str | None = None  # the place that the person named, for the confirmation
    op: Literal["set_zone"] = "set_zone"


@dataclass(frozen=True)
class Rezone:
    """Move the actor's series that follow another clock to the same wall times on their own."""

    op: Literal["rezone"] = "rezone"


@dataclass(frozen=True)
class SetMorningAgenda:
    at: time | None  # None turns the morning agenda off
    op: Literal["set_morning_agenda"] = "set_morning_agenda"


@dataclass(frozen=True)
class SetHours:
    """Set the actor's morning, evening or quiet hours. None keeps what is there."""

    morning: time | None = None
    evening: time | None = None
    quiet: Quiet | Literal["off"] | None = None
    op: Literal["set_hours"] = "set_hours"


@dataclass(frozen=True)
class NameLink:
    """Store what a sender calls the recipient."""

    other_id: int
    name: str
    op: Literal["name_link"] = "name_link"


@dataclass(frozen=True)
class SetLinkZone:
    """Say where a link's recipient lives, if they haven't."""

    other_id: int
    zone: ZoneInfo
    name: str = ""  # the recipient's name, for the words of a proposal
    op: Literal["set_link_zone"] = "set_link_zone"


@dataclass(frozen=True)
class EndLink:
    """End a link, and the reminders that were set over it."""

    other_id: int
    as_sender: bool
    name: str = ""  # the other person's name, for the words of a proposal
    is_erasing: bool = False  # the actor's data is being erased, so the other isn't told their name
    op: Literal["end_link"] = "end_link"


@dataclass(frozen=True)
class PassTurn:
    """Give one turn of a rota to someone else."""

    reminder_id: int
    giver: Addressee | None = None  # by default, whoever's turn is open or next
    taker: Addressee | None = None  # by default, whoever follows them
    is_swap: bool = False  # the giver takes the taker's next turn in exchange
    since: datetime | None = None  # the turn to pass is the giver's first at or after this time
    op: Literal["pass_turn"] = "pass_turn"


@dataclass(frozen=True)
class Away:
    """Leave a member, by default the actor, out of a group's reminders until then. With no `until`, they are back."""

    until: datetime | None
    start: datetime | None = None
    person: Addressee | None = None
    op: Literal["away"] = "away"


@dataclass(frozen=True)
class Leave:
    """The actor has left the group."""

    op: Literal["leave"] = "leave"


@dataclass(frozen=True)
class Event:
    """An event of a calendar. `key` ties its reminder to it."""

    key: str
    content: str
    at: datetime
    zone: ZoneInfo
    repeat: dict[str, Any] | None = None  # a `Recurrence`, which may hold more than a rule can say
    leads: tuple[int, ...] = ()
    place: str | None = None
    link: str | None = None
    routine: bool = False  # the event is one occurrence of a series that repeats more often than yearly
    lasts_minutes: int = 0


@dataclass(frozen=True)
class AddEvents:
    events: tuple[Event, ...]
    pause: PausePeriod | None = None
    op: Literal["add_events"] = "add_events"


@dataclass(frozen=True)
class UpdateEvents:
    """Bring reminders in step with their events, by id. Only those in `retimed` get the event's time and alarms."""

    events: dict[int, Event]
    retimed: frozenset[int] = frozenset()
    op: Literal["update_events"] = "update_events"


@dataclass(frozen=True)
class WithdrawEvents:
    """End the reminders of events that have left their calendar. Each gets a new key that marks it as withdrawn."""

    keys: dict[int, str]
    op: Literal["withdraw_events"] = "withdraw_events"


OnOne = Change | ChangeOne | ChangeFrom | Skip | Snooze | Complete | Dismiss | Undate | PassTurn
OnSome = Cancel | Pause | Resume
OnAll = CompleteAll | SnoozeAll | DismissAll | PauseSingles
Settings = SetZone | Rezone | SetMorningAgenda | SetHours
OnPeople = NameLink | SetLinkZone | EndLink | Away | Leave
OnEvents = AddEvents | UpdateEvents | WithdrawEvents
Operation = Annotated[
    Set | AddItems | OnOne | OnSome | OnEvents | OnPeople | OnAll | Undo | Settings,
    Discriminator("op"),
]


def targets_of(operation: Operation) -> tuple[int, ...]:
    """The ids of the reminders that an operation names."""
    if isinstance(operation, OnOne):
        return (operation.reminder_id,)
    return (operation.reminder_ids or ()) if isinstance(operation, OnSome) else ()


@cache
def _as_json() -> TypeAdapter[list[Operation]]:
    return TypeAdapter(list[Operation])


def operations_to_json(operations: Sequence[Operation]) -> list[JsonValue]:
    return list(_as_json().dump_python(list(operations), mode="json"))


def operations_from_json(stored: Sequence[JsonValue]) -> list[Operation]:
    return _as_json().validate_python(stored)
