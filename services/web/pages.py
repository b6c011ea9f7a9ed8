"""Fetching a page as text."""

import json
from dataclasses import replace
from pathlib import Path

from services.base.child_process import run_python
from services.base.errors import Refusal
from services.base.text import without_controls
from services.config.settings import Settings
from services.web.client import Download, download

MAX_BYTES = 2 * 2**20  # of a longer page, the start is read
_START_BYTES = 2**19  # what is read of a page whose markup is too dense for the child's memory
_SECONDS_TO_READ = 10
_PROGRAM = str(Path(__file__).with_name("page_text.py"))
_TEXT_TYPES = ("text/", "json", "+xml", "/xml", "javascript", "yaml", "octet-stream")


async def read_page(
    address: str,
    settings: Settings,
    *,
    to_compare: bool = False,
    etag: str | None = None,
    last_modified: str | None = None,
) -> tuple[str, Download]:
    """Each link follows its words as `<address>`. There is no text if the download is `unchanged`."""
    got = await download(
        address,
        max_bytes=MAX_BYTES,
        private_hosts=settings.web_private_hosts,
        etag=etag,
        last_modified=last_modified,
        start_will_do=True,
    )
    if got.unchanged:
        return "", got
    if not any(kind in got.content_type for kind in _TEXT_TYPES) or (b"\0" in got.body[:1000] and not got.charset):
        raise Refusal("web-not-text")
    try:
        output, got = await _in_child(got, to_compare)
    except OSError:
        raise Refusal("web-unreadable") from None
    if not (text := without_controls(output.decode()).strip()):
        raise Refusal("web-no-text")
    return text, got


async def _in_child(got: Download, to_compare: bool) -> tuple[bytes, Download]:
    about = {"url": got.url, "kind": got.content_type, "charset": got.charset or "", "to_compare": to_compare}
    given = f"{json.dumps(about)}\n".encode() + got.body
    try:
        return await run_python(_PROGRAM, stdin=given, seconds=_SECONDS_TO_READ), got
    except ChildProcessError:
        if len(got.body) <= _START_BYTES:
            raise
    return await _in_child(replace(got, body=got.body[:_START_BYTES], shortened=True), to_compare)
