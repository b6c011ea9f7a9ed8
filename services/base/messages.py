"""What the bot says, in a form that any platform can show. The outbox stores it as JSON."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass, field
from datetime import datetime
from typing import Any, Literal, Self

from pydantic import TypeAdapter

from models.outbox import Kind
from services.base.incoming import Thing

ButtonStyle = Literal["success", "danger", "primary"]  # green, red and blue
# What a message holds that neither the bot nor the chat's people wrote: reminders' titles, or text such as a page's.
Outside = Literal["titles", "text"] | None
# stands in the history for a message with such titles
TITLES_LEFT_OUT = "(a message about reminders whose words are someone else's)"


@dataclass(frozen=True)
class Span:
    """A run of text. Only the `markdown` style is ever parsed, so what people wrote stays text."""

    text: str
    style: Literal["plain", "bold", "italic", "code", "markdown"] = "plain"
    mention: int | None = None
    # Set if the text names this instant, so that a client can show it in its reader's zone. Not every client does, so
    # the text must be right by itself.
    instant: datetime | None = None
    shown_as: Literal["time", "date and time", "time left"] = "date and time"
    is_live: bool = False  # in a summary: part of its numbered cards, which a later edit replaces


@dataclass(frozen=True)
class Button:
    label: str
    data: str = ""
    style: ButtonStyle | None = None
    web_app: str | None = None  # the address of a Mini App that it opens, in place of sending data


def in_rows(buttons: Sequence[Button], per_row: int = 4) -> tuple[tuple[Button, ...], ...]:
    return tuple(tuple(buttons[start : start + per_row]) for start in range(0, len(buttons), per_row))


@dataclass(frozen=True)
class Document:
    name: str
    text: str


@dataclass(frozen=True)
class Message:
    """One message to send, or an edit of one that was sent."""

    spans: tuple[Span, ...]
    buttons: tuple[tuple[Button, ...], ...] = ()
    reply_to: int | None = None
    replaces: int | None = None  # the id of a sent message to edit instead
    asks: bool = False  # the message is a question, whose answer must reach the bot
    document: Document | None = None
    things: tuple[Thing, ...] = ()  # files and contacts, sent just ahead of it
    job_id: int | None = None  # the job that it is about
    listed: dict[int, int] = field(default_factory=dict)  # for a numbered list: the job that each number stands for
    late_note: str | None = None  # added if it goes out over a minute after it was due
    undo_step: int | None = None  # the change that its Undo button takes back
    question: tuple[int, int] | None = None  # the number and part of the waiting request that its buttons answer
    outside: Outside = None
    # The outbox stores these two in columns of their own, not in the JSON.
    is_live: bool = False  # the message shows reminders as they are now, so it is edited when they change
    occurrence: datetime | None = None  # the event that a reminder's delivery is for

    @classmethod
    def plain(cls, text: str, *rows: Iterable[Button]) -> Self:
        return cls((Span(text),), tuple(map(tuple, rows)))

    @property
    def text(self) -> str:
        return plain_text(self.spans)

    @property
    def kind(self) -> Kind:
        if self.asks:
            return "question"
        if self.is_live:
            return "card" if self.job_id else "summary"
        return "list" if self.listed else "receipt" if self.job_id or self.undo_step else "other"

    def to_json(self) -> dict[str, Any]:
        stored: dict[str, Any] = _MESSAGE.dump_python(self, mode="json", exclude_defaults=True, exclude=_IN_COLUMNS)
        return stored

    @staticmethod
    def from_json(stored: dict[str, Any]) -> "Message":
        return _MESSAGE.validate_python(stored)


_MESSAGE = TypeAdapter(Message)
_IN_COLUMNS = {"is_live", "occurrence"}


def plain_text(spans: Iterable[Span]) -> str:
    return "".join(span.text for span in spans)
