"""Fetching a page as text."""

import json
import re
from dataclasses import replace
from pathlib import Path

from services.base.child_process import run_python
from services.base.decoding import WrongEncoding, decode
from services.base.errors import Refusal
from services.base.text import without_controls
from services.config.settings import Settings
from services.web.client import Download, download

MAX_BYTES = 2 * 2**20  # of a longer page, only this much is read
_START_BYTES = 2**19  # what is read of a page whose markup is too dense for the child's memory
_HEAD_BYTES = 4096
# Finds a page's declared charset. A declaration of UTF-16 is ignored: if it can be read as ASCII, it is wrong.
_CHARSET = re.compile(
    rb"""<(?:meta\s[^<>]*?charset|\?xml\s[^<>]*?encoding)\s*=[\s"']*+(?!utf-16)([\w-]+)""", re.IGNORECASE
)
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
    """A page's text, with each link after its words as `<address>`.

    The text is empty if the download is `unchanged`.
    """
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
    if not any(kind in got.content_type for kind in _TEXT_TYPES):
        raise Refusal("web-not-text")
    try:
        output, got = await _in_child(got, to_compare)
    except OSError:
        raise Refusal("web-unreadable") from None
    if not (text := without_controls(output.decode()).strip()):
        raise Refusal("web-no-text")
    return text, got


def _text_of(got: Download) -> str:
    """Decode a body. The charset in the server's header overrules that of a `<meta>` or an XML declaration."""
    is_markup = "html" in got.content_type or got.body.lstrip().startswith(b"<")
    in_markup = _CHARSET.search(got.body, 0, _HEAD_BYTES) if is_markup else None
    try:
        text = decode(
            got.body, got.charset or (in_markup[1].decode() if in_markup else None), is_whole=not got.shortened
        )
    except WrongEncoding:
        raise Refusal("web-not-text" if b"\0" in got.body[:1000] else "web-wrong-encoding") from None
    if "\0" in text[:1000]:
        raise Refusal("web-not-text")
    return text


async def _in_child(got: Download, to_compare: bool) -> tuple[bytes, Download]:
    about = {"url": got.url, "kind": got.content_type, "to_compare": to_compare}
    given = f"{json.dumps(about)}\n{_text_of(got)}".encode()
    try:
        return await run_python(_PROGRAM, stdin=given, seconds=_SECONDS_TO_READ), got
    except ChildProcessError:
        if len(got.body) <= _START_BYTES:
            raise
    return await _in_child(replace(got, body=got.body[:_START_BYTES], shortened=True), to_compare)
