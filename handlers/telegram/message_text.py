"""The words of a Telegram message, with the addresses that are hidden behind some of them."""

from collections.abc import Iterator
from typing import Any

from telegram import Message, MessageEntity

from models.schema import storable


def text_of(message: Message) -> str:
    """A message's text or caption. A link that is hidden behind words becomes `words (address)`."""
    # python-telegram-bot doesn't know this field yet, and such a message has no `text`.
    if rich := message.api_kwargs.get("rich_message"):
        return storable("\n".join(filter(None, _lines(rich))))
    entities = message.entities if message.text else message.caption_entities
    # entities give their offsets in UTF-16 units
    rest = (message.text or message.caption or "").encode("utf-16-le", "surrogatepass")
    text = ""
    for link in sorted((each for each in entities if each.type == MessageEntity.TEXT_LINK), key=lambda e: -e.offset):
        start, end = 2 * link.offset, 2 * (link.offset + link.length)
        text = _with_address(_decoded(rest[start:end]), link.url) + _decoded(rest[end:]) + text
        rest = rest[:start]
    return storable(_decoded(rest) + text)


def _decoded(units: bytes) -> str:
    return units.decode("utf-16-le", "replace")


def _with_address(words: str, url: str | None) -> str:
    is_hidden = url and url.startswith(("http:", "https:", "webcal:")) and url.rstrip("/") not in words
    return f"{words} ({url})" if is_hidden else words


def _lines(block: Any) -> Iterator[str]:
    """A line for each paragraph, heading, list item or table cell."""
    if isinstance(block, list):
        for each in block:
            yield from _lines(each)
    elif isinstance(block, dict):
        yield from (_inline(block.get(name)) for name in ("summary", "text"))
        for name in ("blocks", "items", "cells"):
            yield from _lines(block.get(name))
        yield _inline(block.get("caption"))


def _inline(text: Any) -> str:
    if isinstance(text, list):
        return "".join(map(_inline, text))
    if isinstance(text, dict):
        return _with_address(_inline(text.get("text") or text.get("alternative_text")), text.get("url"))
    return text or ""
