"""A watch looks at its page, and compares the text with that of its last look."""

import asyncio
import re
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from difflib import SequenceMatcher
from itertools import islice

from models import watched_pages
from models.watched_pages import WatchedPage
from services.app import App
from services.base.text import shorten
from services.web.pages import read_page

_LINK_ADDRESS = re.compile(r" ?<https?://\S+>")  # many sites put a new token into each on every visit
_COMPARED_AT_ONCE = 1500  # lines, since difflib is quadratic
_MOST_SHOWN = 40
_LINE_CHARACTERS = 300


@dataclass(frozen=True)
class Look:
    """What one look at a watched page found."""

    page: WatchedPage | None  # to store with the run's end; None if what is stored stands
    changes: list[str]  # lines that start with + if they are new, − if gone, and a space if they only stand beside one


async def look_at(app: App, job_id: int, url: str) -> Look:
    """The first look finds no changes."""
    async with app.db.read() as tx:
        before = await watched_pages.get(tx, job_id, url)
    etag, last_modified = (before.etag, before.last_modified) if before else (None, None)
    text, got = await read_page(url, app.settings, to_compare=True, etag=etag, last_modified=last_modified)
    page = WatchedPage(url, text, got.etag, got.last_modified)
    if got.unchanged or page == before:
        return Look(None, [])
    return Look(page, await asyncio.to_thread(changed_lines, before.text, text) if before else [])


def changed_lines(before: str, after: str) -> list[str]:
    old, new = (re.split(r"\s*\n\s*", text) for text in (before, after))
    changes = list(islice(_changes(old, new), _MOST_SHOWN + 1))
    return changes if len(changes) <= _MOST_SHOWN else [*changes[:_MOST_SHOWN], "…"]


def _changes(old: list[str], new: list[str]) -> Iterator[str]:
    """A long page is compared in pieces. Each starts at a change, and ends at the last line that both sides have."""
    old_words, new_words = ([_LINK_ADDRESS.sub("", line) for line in lines] for lines in (old, new))
    while old_words != new_words:
        start = max(_same_start(old_words, new_words) - 1, 0)
        old, new, old_words, new_words = (each[start:] for each in (old, new, old_words, new_words))
        old_end = new_end = _COMPARED_AT_ONCE
        matcher = SequenceMatcher(None, old_words[:old_end], new_words[:new_end])
        if max(len(old), len(new)) > _COMPARED_AT_ONCE:
            # What follows the last match may only seem changed, because its counterpart is in the next piece.
            for match in matcher.get_matching_blocks():
                if match.size and (match.a or match.b):
                    old_end, new_end = match.a + match.size, match.b + match.size
            matcher.set_seqs(old_words[:old_end], new_words[:new_end])
        for group in matcher.get_grouped_opcodes(1):
            for kind, old_from, old_to, new_from, new_to in group:
                yield from _marked(old[old_from:old_to], new[new_from:new_to], is_same=kind == "equal")
        old, old_words, new, new_words = old[old_end:], old_words[old_end:], new[new_end:], new_words[new_end:]


def _marked(gone: list[str], come: list[str], *, is_same: bool) -> Iterator[str]:
    if is_same:
        yield from (f"  {shorten(line, _LINE_CHARACTERS)}" for line in come)
        return
    # What is new matters most, so what is gone gets the smaller share of the room.
    yield from (f"− {_where_it_differs(line, come)}" for line in gone[: _MOST_SHOWN // 4])
    yield from (f"+ {_where_it_differs(line, gone)}" for line in come)


def _where_it_differs(line: str, others: list[str]) -> str:
    """A long paragraph is cut so that its change is in view."""
    same = max((_same_start(line, other) for other in others[:_MOST_SHOWN]), default=0)
    start = same - _LINE_CHARACTERS // 3 if len(line) > _LINE_CHARACTERS else 0
    return shorten(f"…{line[start:]}" if start > 0 else line, _LINE_CHARACTERS)


def _same_start(one: Sequence[str], other: Sequence[str]) -> int:
    """How many lines, or characters, they open with in common."""
    pairs = enumerate(zip(one, other, strict=False))
    return next((position for position, (a, b) in pairs if a != b), min(len(one), len(other)))
