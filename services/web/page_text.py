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
DISABLED = "🚫"  # follows the words of a button or an option that can't be used
_MAX_MEMORY = 56 * 2**20  # what a 512 MB host has to spare
_MOST_ENTRIES = 50
# Marker lines that open and close a group of lines. Unicode reserves these two characters for internal use.
_OPEN, _CLOSE = "\ufdd0", "\ufdd1"
_DEEPEST = 40

_FEED_START = re.compile(r"<(?:rss|feed|rdf:RDF)\s")
_UNSEEN = "script, style, template, svg, iframe, [hidden]"
_SURROUNDINGS = "nav, :is(footer, aside):not(main *, [role=main] *)"  # a shop's "in stock" may be in an aside of main
_BLOCK_NAMES = """
    address article aside blockquote br button caption dd details div dt fieldset figcaption footer form h1 h2 h3 h4 h5
    h6 header hr label li main nav ol option p pre section summary table tr ul
"""
_BLOCKS = frozenset(_BLOCK_NAMES.split())
_HEADINGS = ("h1", "h2", "h3", "h4", "h5", "h6", "dt")
_DISABLED = "[disabled], [aria-disabled=true], :is(a, button, label, li, option, [role=button]).disabled"


def readable(text: str, url: str, kind: str, *, to_compare: bool) -> str:
    """A download as text. With `to_compare`, the result is JSON for a watch to compare, without the page's menus.

    That JSON is an `outline` of lines, in which the lines of one item are a list of their own.
    """
    lines = _marked_text(text, url, kind, to_compare).split("\n")
    if not to_compare:
        return "\n".join(line for line in lines if line not in (_OPEN, _CLOSE))[:MAX_CHARACTERS]
    outline = _outline(lines)
    return json.dumps({"outline": outline}, ensure_ascii=False, separators=(",", ":")) if outline else ""


def _marked_text(text: str, url: str, kind: str, to_compare: bool) -> str:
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


def _outline(lines: list[str]) -> list[object]:
    open_parts: list[list[object]] = [[]]
    room = MAX_CHARACTERS

    def close() -> None:
        part = open_parts.pop()
        open_parts[-1] += [part] if len(part) > 1 and len(open_parts) < _DEEPEST else part

    for line in filter(None, map(str.strip, lines)):
        if line == _OPEN:
            open_parts.append([])
        elif line == _CLOSE and len(open_parts) > 1:
            close()
        elif room > 0:
            open_parts[-1].append(line[:room])
            room -= len(line) + 1
    while len(open_parts) > 1:
        close()
    return open_parts[0]


def _values(value: object, path: str) -> Iterator[str]:
    """A line for each JSON value with its path, such as `items.price: 12`, so that a changed line says what changed."""
    if isinstance(value, dict | list) and value:
        yield _OPEN
        for key, each in value.items() if isinstance(value, dict) else ((None, each) for each in value):
            yield from _values(each, path if key is None else f"{path}.{key}" if path else key)
        yield _CLOSE
    else:
        yield f"{path}: {json.dumps(value, ensure_ascii=False)}".removeprefix(": ")


def _feed(text: str, url: str) -> str:
    import feedparser

    # Pass a file, since feedparser would take a string for an address to open. The header overrides the XML's charset.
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
            _OPEN,
            f"- {entry.get('title', '')}{_link(url, entry.get('link'))} {entry.get('published', '')}",
            summary[:400],
            _CLOSE,
        ]
    return "\n".join(filter(None, map(str.strip, lines)))


def _page(tree: LexborHTMLParser, url: str, to_compare: bool) -> str:
    """An HTML page as text. Its main part goes first, since only the start of a long page reaches the model."""
    for node in reversed(tree.css(f"{_UNSEEN}, {_SURROUNDINGS}" if to_compare else _UNSEEN)):
        node.decompose()
    if to_compare:
        _mark_disabled(tree)
    if base := tree.css_first("base[href]"):
        url = _link(url, base.attributes["href"]).strip(" <>") or url
    title, main = tree.css_first("title"), tree.css_first("main, [role=main]")
    pieces = [" ".join(title.text().split()) if title else "", "\n"]
    if main and main != tree.body:
        pieces += [*_pieces(main, url, to_compare), "\n"]
        main.decompose()
    pieces += _pieces(tree.body, url, to_compare) if tree.body else ()
    return "\n".join(filter(None, (" ".join(line.split()).strip("| ") for line in "".join(pieces).split("\n"))))


def _mark_disabled(tree: LexborHTMLParser) -> None:
    """Put DISABLED after each disabled control. A tick box has no words of its own, so its label is marked."""
    nodes, ids = [], set()
    for node in tree.css(_DISABLED):
        is_labelled = node.tag == "input" and node.parent and node.parent.tag == "label"
        nodes.append(node.parent if is_labelled and node.parent else node)
        ids.add(node.id)
    nodes += [label for label in tree.css("label[for]") if label.attributes["for"] and label.attributes["for"] in ids]
    marked = set[int]()
    for node in (each for each in nodes if each.mem_id not in marked):
        inside = [*node.traverse(include_text=True)]
        marked.update(each.mem_id for each in inside)
        texts = [each for each in inside if (each.text_content or "").strip()]
        for text in texts:
            text.insert_after(f" {DISABLED}")
        if not texts and (node.tag == "button" or _label(node).strip()):
            node.insert_after(f" {DISABLED}")


def _pieces(root: LexborNode, url: str, to_compare: bool) -> Iterator[str]:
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
            children = [*node.iter(include_text=True)]
            waiting += [
                link or (" | " if node.tag in ("td", "th") else edge),
                *reversed([*_grouped(children)] if to_compare and _holds_whole_lines(node) else children),
            ]


def _holds_whole_lines(node: LexborNode) -> bool:
    """Whether a node's text is made of whole lines, as that of a block is, or of a link around a product's blocks."""
    if node.tag in _BLOCKS or node.tag == "body":
        return True
    parts = [each for each in node.iter(include_text=True) if each.is_element_node or (each.text_content or "").strip()]
    return bool(parts) and parts[0].tag in _BLOCKS and parts[-1].tag in _BLOCKS


def _grouped(children: list[LexborNode]) -> Iterator[LexborNode | str]:
    """The children between group markers. Each heading opens an inner group with what follows it."""
    opening, closing, headings = f"\n{_OPEN}\n", f"\n{_CLOSE}\n", list[int]()
    yield opening
    for child in children:
        if child.tag in _HEADINGS:
            rank = _HEADINGS.index(child.tag)
            while headings and headings[-1] >= rank:
                headings.pop()
                yield closing
            headings.append(rank)
            yield opening
        yield child
    yield closing * (len(headings) + 1)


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
    sys.stdout.buffer.write(found.encode(errors="replace"))
