"""Text from outside, made short, safe to show, or comparable."""

import hashlib
import re
import unicodedata
from functools import cache

_CONTROL = re.compile(r"[\0-\x08\x0b-\x1f\x7f-\x9f]")
_INVISIBLE = ("Cc", "Cf", "Cs", "Zl", "Zp")  # Unicode categories


def shorten(text: str, most: int) -> str:
    """One line of at most that many characters."""
    line = " ".join(text.split())
    return line if len(line) <= most else line[: most - 1] + "…"


def cut_off(text: str, most: int) -> str:
    """The first so many characters, with "…" if more followed. Unlike `shorten`, this keeps the lines."""
    return text if len(text) <= most else f"{text[:most]}…"


def without_controls(text: str) -> str:
    """Text without control characters except tab and newline, so that it can't steer a terminal or break a file."""
    return _CONTROL.sub("", text)


def with_controls_spelled(line: str) -> str:
    """Text with invisible characters written as escapes, so that an operator can see that they are there."""
    return "".join(ascii(each)[1:-1] if unicodedata.category(each) in _INVISIBLE else each for each in line)


def short_hash(text: str, length: int = 16) -> str:
    """A short hash of a text. Keys in the database are built from it, so the algorithm must never change."""
    return hashlib.sha256(text.encode(errors="replace")).hexdigest()[:length]


def fingerprint(text: str) -> str:
    """A hash that is the same whether accents were typed as one character or as two."""
    return short_hash(unicodedata.normalize("NFC", text))


@cache
def any_word(words: frozenset[str], before: str = "") -> re.Pattern[str]:
    """A pattern for any of these words: as a whole word, or anywhere for a script that is written without spaces."""
    longest_first = sorted(words, key=len, reverse=True)
    each = (re.escape(word) if _is_wide(word[0]) else rf"\b{re.escape(word)}\b" for word in longest_first)
    return re.compile(f"{before}(?:{'|'.join(each)})", re.IGNORECASE)


def _is_wide(character: str) -> bool:
    return unicodedata.east_asian_width(character) == "W"
