"""Spans as Telegram messages: plain text plus entities, so that nothing ever needs escaping."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from datetime import datetime, timedelta
from typing import Any

from handlers.telegram.markdown import Mark, read_markdown
from models.schema import storable
from services.base.messages import Span

MAX_UNITS = 4096
MAX_ENTITIES = 100

_BREAKS = ("\n\n", "\n", " ", "。")
_TIME_FORMATS = {"time": "t", "date and time": "wdt", "time left": "r"}
_LAST_UNIX_TIME = 2**31 - 1  # Telegram keeps it in 32 bits
_FURTHEST_TIME = timedelta(days=1097)  # a day short of Telegram's limit, in case its clock differs from ours
_MOST_TIME_UNITS = 31


@dataclass(frozen=True)
class Chunk:
    """What fits in one message."""

    text: str
    entities: tuple[dict[str, Any], ...]  # as the Bot API spells them


def render(spans: Sequence[Span], now: datetime) -> list[Chunk]:
    """The messages that show `spans`, in order; none if there is nothing to see."""
    text = ""
    marks: list[Mark] = []
    for span in spans:
        start = len(text)
        piece = storable(span.text)
        if span.style == "markdown":
            piece, found = read_markdown(piece)
            marks += (mark._replace(start=start + mark.start, end=start + mark.end) for mark in found)
        elif piece and span.style != "plain":
            marks.append(Mark(start, start + len(piece), span.style))
        text += piece
        if piece and span.mention is not None:
            marks.append(Mark(start, len(text), "text_link", url=f"tg://user?id={span.mention}"))
        if span.instant and _can_be_live(piece, span.instant, now):
            unix_time = int(span.instant.timestamp())
            time: dict[str, int | str] = {"unix_time": unix_time, "date_time_format": _TIME_FORMATS[span.shown_as]}
            marks.append(Mark(start, len(text), "date_time", time=time))
    marks.sort(key=lambda mark: (mark.start, -mark.end))
    if len(marks) <= MAX_ENTITIES and _units(text) <= MAX_UNITS:
        return [_chunk(text, marks)] if text.strip() else []
    return [chunk for chunk in _split(text, marks) if chunk.text.strip()]


def _can_be_live(text: str, instant: datetime, now: datetime) -> bool:
    """Whether Telegram accepts this as a live time. It would refuse the whole message over one that is out of range."""
    is_in_range = 1 <= instant.timestamp() <= _LAST_UNIX_TIME and instant - now <= _FURTHEST_TIME
    return is_in_range and 0 < _units(text) <= _MOST_TIME_UNITS


def _split(text: str, marks: list[Mark]) -> Iterator[Chunk]:
    start = 0
    while start < len(text):
        end = start + _fitting(text[start : start + MAX_UNITS])
        if len(marks) > MAX_ENTITIES:
            end = min(end, marks[MAX_ENTITIES].start)
        if end < len(text):
            end = _natural_break(text, start, end)
        inside = [
            mark._replace(start=max(mark.start, start) - start, end=min(mark.end, end) - start)
            for mark in marks[:MAX_ENTITIES]
            if mark.start < end
        ]
        yield _chunk(text[start:end], inside)
        marks[:MAX_ENTITIES] = [mark for mark in marks[:MAX_ENTITIES] if mark.end > end]
        start = end


def _fitting(text: str) -> int:
    """How many characters of `text` fit in a message; half a surrogate pair is left out."""
    return len(text.encode("utf-16-le")[: 2 * MAX_UNITS].decode("utf-16-le", "ignore"))


def _natural_break(text: str, start: int, limit: int) -> int:
    # A break in the first half is a last resort, since it would leave a very short message.
    for earliest in ((start + limit) // 2, start):
        for separator in _BREAKS:
            if (found := text.rfind(separator, earliest, limit)) > start:
                return found + len(separator)
    return limit


def _chunk(text: str, marks: list[Mark]) -> Chunk:
    return Chunk(text, tuple(_entity(text, mark) for mark in marks))


def _entity(text: str, mark: Mark) -> dict[str, Any]:
    extent = {"offset": _units(text[: mark.start]), "length": _units(text[mark.start : mark.end])}
    optional = {"url": mark.url, "language": mark.language, **(mark.time or {})}
    return {"type": mark.kind, **extent, **{name: value for name, value in optional.items() if value}}


def _units(text: str) -> int:
    return len(text) if text.isascii() else len(text.encode("utf-16-le")) // 2
