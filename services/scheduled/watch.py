"""A watch looks at its page, and compares it with its last look."""

import asyncio
import json
from dataclasses import dataclass

from models import watched_pages
from models.watched_pages import WatchedPage
from services.app import App
from services.scheduled.page_changes import changed_lines, lines_of
from services.web.pages import read_page


@dataclass(frozen=True)
class Look:
    """What one look at a watched page found."""

    page: WatchedPage | None  # what to store when the run ends; None if the page is unchanged
    changes: list[str]


async def look_at(app: App, job_id: int, url: str) -> Look:
    """Fetch a watched page and compare it with the last look. The first look finds no changes."""
    async with app.db.read() as tx:
        before = await watched_pages.get(tx, job_id, url)
    etag, last_modified = (before.etag, before.last_modified) if before and _is_outline(before) else (None, None)
    text, got = await read_page(url, app.settings, to_compare=True, etag=etag, last_modified=last_modified)
    page = WatchedPage(url, text, got.etag, got.last_modified)
    if got.unchanged or page == before:
        return Look(None, [])
    return Look(page, await asyncio.to_thread(_changes, before, page) if before else [])


def _is_outline(page: WatchedPage) -> bool:
    """Whether the page is stored as an outline. Release 1.1 stored bare lines, which don't mark disabled buttons."""
    return page.text.startswith('{"outline":')


def _changes(before: WatchedPage, after: WatchedPage) -> list[str]:
    outline = json.loads(after.text)["outline"]
    if _is_outline(before):
        return changed_lines(json.loads(before.text)["outline"], outline)
    from services.web.page_text import DISABLED, MAX_CHARACTERS  # imported here, since that module loads an HTML parser

    old, new = before.text, "\n".join(lines_of(outline))
    # long pages were cut at different places in the two formats, so they can't be compared
    if max(len(old), len(new)) > MAX_CHARACTERS * 0.99:
        return []
    bare = ([line.strip("| \t") for line in text.replace(DISABLED, "").split("\n")] for text in (old, new))
    return changed_lines(*([*filter(None, lines)] for lines in bare))
