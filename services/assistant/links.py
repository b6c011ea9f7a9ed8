"""Web addresses in running text."""

import re
from collections.abc import Iterable
from urllib.parse import unquote

# Greedy, since nothing marks where an address ends: a bracket or a Chinese word after it may be part of it.
_REST = r"""[^\s"<>\\`，。；：！？、（）“”]"""
LINK = re.compile(rf"https?://{_REST}+", re.IGNORECASE)
# Also matches an address without its scheme, as people write them. It takes "notes.txt" for one too.
_LINK_OR_HOST = re.compile(rf"{LINK.pattern}|(?<![a-z0-9.-])[a-z0-9-]+\.[a-z0-9]{_REST}*", re.IGNORECASE)

_SCHEME = re.compile(r"^https?://(www\.)?", re.IGNORECASE)
_STARTS = r"(?:(?<=://)|(?<![a-z0-9._/@=-]))(?:www\.)?"
_ENDS = r"/?(?![a-z0-9_%=&~+/@-]|[.?:][a-z0-9])"


def addresses_in(text: str) -> list[str]:
    """The addresses in a person's or a prompt's text, with or without a scheme. Each may run on too far."""
    return _LINK_OR_HOST.findall(text)


def readings_of(link: str) -> list[str]:
    """The addresses that a greedy match may stand for, longest first, since its end may belong to the sentence."""
    cuts = (link, re.split(r"[^!-~]", link)[0])
    return list(dict.fromkeys(each for cut in cuts for each in (cut, cut.rstrip(".,;:!?)]'"))))


def is_written_in(address: str, texts: Iterable[str]) -> bool:
    """Whether this very address stands in one of the texts, perhaps without its scheme or with other escapes.

    A longer or a shorter one doesn't count, since whoever alters an address can put a message into it.
    """
    host, slash, rest = _SCHEME.sub("", address.strip()).partition("#")[0].partition("/")
    path = re.escape(unquote(slash + rest).removesuffix("/"))
    pattern = re.compile(f"{_STARTS}{re.escape(host)}(?-i:{path}){_ENDS}", re.IGNORECASE)
    return bool(host) and any(pattern.search(unquote(text)) for text in texts)
