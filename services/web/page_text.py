"""A download as readable text. This file is a program of its own, which `pages.py` runs.

A few kilobytes of hostile HTML can cost a parser minutes and gigabytes, and a child process can be stopped.
"""

import io
import json
import re
import sys
from collections.abc import Iterator
from contextlib import suppress
from urllib.parse import urljoin

from selectolax.lexbor import LexborHTMLParser, LexborNode

MAX_CHARACTERS = 200_000
_MAX_MEMORY = 56 * 2**20  # what a 512 MB host has to spare
_MOST_ENTRIES = 50

_FEED_START = re.compile(r"<(?:rss|feed|rdf:RDF)\s")
_UNSEEN = "script, style, template, svg, iframe, [hidden]"
_SURROUNDINGS = "nav, :is(footer, aside):not(main *, [role=main] *)"  # a shop's "in stock" may be in an aside of main
_BLOCK_NAMES = """
    address article aside blockquote br button caption dd details div dt fieldset figcaption footer form h1 h2 h3 h4 h5
    h6 header hr label li main nav ol option p pre section summary table tr ul
"""
_BLOCKS = frozenset(_BLOCK_NAMES.split())


def readable(text: str, url: str, kind: str, *, to_compare: bool) -> str:
    """Text `to_compare` has a line for each value of JSON, and leaves out a page's menus."""
    # Feeds and JSON are often served as text/html, so they are tried first.
    may_be_feed = _FEED_START.search(text, 0, 1000) if "html" in kind else "xml" in kind or text.lstrip()[:1] == "<"
    if may_be_feed and (feed := _feed(text, url)):
        return feed
    with suppress(ValueError, RecursionError):
        if to_compare:
            return "\n".join(_values(json.loads(text), ""))
        return json.dumps(json.loads(text), ensure_ascii=False, separators=(",", ":"))
    if "html" in kind:
        return _page(LexborHTMLParser(text), url, to_compare)
    return text


def _values(value: object, path: str) -> Iterator[str]:
    """Such as `items.price: 12`, so that a changed line says what has changed. An empty list is a value too."""
    if isinstance(value, dict) and value:
        for key, each in value.items():
            yield from _values(each, f"{path}.{key}" if path else key)
    elif isinstance(value, list) and value:
        for each in value:
            yield from _values(each, path)
    else:
        yield f"{path}: {json.dumps(value, ensure_ascii=False)}".removeprefix(": ")


def _feed(text: str, url: str) -> str:
    import feedparser

    # As a file, since feedparser takes text for an address to open. The header overrides what the XML declares.
    as_utf8 = {"content-type": "application/xml; charset=utf-8"}
    feed = feedparser.parse(
        io.BytesIO(text.encode()), response_headers=as_utf8, sanitize_html=False, resolve_relative_uris=False
    )
    if not feed.get("version"):
        return ""
    lines = [feed.feed.get("title", "")]
    for entry in feed.entries[:_MOST_ENTRIES]:
        summary = " ".join(LexborHTMLParser(entry.get("summary", "")).text(separator=" ").split())
        lines += [
            f"- {entry.get('title', '')}{_link(url, entry.get('link'))} {entry.get('published', '')}",
            summary[:400],
        ]
    return "\n".join(filter(None, map(str.strip, lines)))


def _page(tree: LexborHTMLParser, url: str, to_compare: bool) -> str:
    """The main part goes first, since only the start of a long page reaches the model."""
    for node in reversed(tree.css(f"{_UNSEEN}, {_SURROUNDINGS}" if to_compare else _UNSEEN)):
        node.decompose()
    if base := tree.css_first("base[href]"):
        url = _link(url, base.attributes["href"]).strip(" <>") or url
    title, main = tree.css_first("title"), tree.css_first("main, [role=main]")
    pieces = [" ".join(title.text().split()) if title else "", "\n"]
    if main and main != tree.body:
        pieces += [*_pieces(main, url), "\n"]
        main.decompose()
    pieces += _pieces(tree.body, url) if tree.body else ()
    return "\n".join(filter(None, (" ".join(line.split()).strip("| ") for line in "".join(pieces).split("\n"))))


def _pieces(root: LexborNode, url: str) -> Iterator[str]:
    waiting: list[LexborNode | str] = [root]
    while waiting:
        node = waiting.pop()
        if isinstance(node, str):
            yield node
        elif node.is_text_node:
            text = node.text_content or ""
            yield text if node.parent and node.parent.tag in ("pre", "code") else text.replace("\n", " ")
        elif node.is_element_node:
            edge = "\n" if node.tag in _BLOCKS else ""
            yield edge + _label(node)
            link = _link(url, node.attributes.get("href")) if node.tag == "a" else ""
            waiting += [
                link or (" | " if node.tag in ("td", "th") else edge),
                *reversed([*node.iter(include_text=True)]),
            ]


def _label(node: LexborNode) -> str:
    """The words of a picture or a button, such as "Sold out"."""
    if node.tag == "img":
        return f" {node.attributes.get('alt') or ''} "
    is_button = node.tag == "input" and node.attributes.get("type") in ("submit", "button")
    return f" {node.attributes.get('value') or ''} " if is_button else ""


def _link(base: str, href: str | None) -> str:
    with suppress(ValueError):
        address = urljoin(base, href.strip()).replace(" ", "%20") if href and not href.startswith("#") else ""
        if address.startswith(("http://", "https://")) and len(address) <= 500:
            return f" <{address}> "
    return ""


if __name__ == "__main__":
    if sys.platform == "linux":
        import resource

        resource.setrlimit(resource.RLIMIT_DATA, (_MAX_MEMORY, _MAX_MEMORY))
    about = json.loads(sys.stdin.buffer.readline())
    found = readable(sys.stdin.buffer.read().decode(), **about)
    sys.stdout.buffer.write(found[:MAX_CHARACTERS].encode(errors="replace"))
