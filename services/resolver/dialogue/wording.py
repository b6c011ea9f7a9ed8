"""Both languages' words, ready to search with. One message may mix them."""

import re
from collections.abc import Iterable
from functools import cache, lru_cache

from services.resolver.dialogue.words import chinese, english
from services.resolver.times import fold

LANGUAGES = (english.WORDS, chinese.WORDS)
NUMBERS = english.WORDS.numbers | chinese.WORDS.numbers
HAN = re.compile("[\u3400-\u9fff]")
EDGE = ' \t\n,.!?;:~。、…"“”「」'


@cache
def _patterns(kind: str, form: str) -> tuple[re.Pattern[str], ...]:
    # ASCII, so that an English word ends where Chinese begins.
    return tuple(re.compile(form.format(getattr(language, kind)), re.ASCII) for language in LANGUAGES)


@lru_cache(maxsize=512)
def find(kind: str, text: str, form: str = "{}") -> tuple[re.Match[str], ...]:
    """Where the words of one field of `Vocabulary` stand in the text. `form` is a pattern around them."""
    folded = fold(text)
    return tuple(match for pattern in _patterns(kind, form) for match in pattern.finditer(folded) if match[0])


def says(kind: str, text: str) -> bool:
    return bool(find(kind, text))


def says_only(kind: str, text: str) -> bool:
    return bool(find(kind, trimmed(text), "^(?:{})$"))


def without(text: str, *kinds: str) -> str:
    for kind in kinds:
        text = cut(text, (match.span() for match in find(kind, text)))
    return text


def cut(text: str, extents: Iterable[tuple[int, int]]) -> str:
    """With one space in the place of each extent."""
    characters = list(text)
    for start, end in extents:
        characters[start:end] = " " * (end - start)
    return " ".join("".join(characters).split())


def group(match: re.Match[str], name: str, text: str) -> str:
    """A group's words as they were typed. `day2` counts as `day`, since a pattern can't use a name twice."""
    found = (key for key, value in match.groupdict().items() if value and key.rstrip("23") == name)
    return next((text[slice(*match.span(key))].strip() for key in found), "")


def trimmed(text: str) -> str:
    folded = fold(text)
    return text[len(folded) - len(folded.lstrip(EDGE)) : len(folded.rstrip(EDGE))]


def has_words(text: str) -> bool:
    return any(character.isalnum() for character in text)


def cut_at(kind: str, text: str) -> list[str]:
    """The pieces between the words of that kind."""
    edges = [0, *(edge for match in sorted(find(kind, text), key=re.Match.start) for edge in match.span()), len(text)]
    return [text[start:end] for start, end in zip(edges[::2], edges[1::2], strict=True)]
