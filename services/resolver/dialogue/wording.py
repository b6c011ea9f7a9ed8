"""The words of the language that is being read, ready to search with."""

import re
from collections.abc import Iterable, Iterator
from functools import lru_cache

from services.resolver.choosing import vocabulary
from services.resolver.languages.vocabulary import Language, Role, Vocabulary
from services.resolver.reading import fold
from services.resolver.times.text import blank, pattern

EDGE = ' \t\n,.!?;:~。、…"“”„«»「」¿¡'
_PARTS = ("name", "list", "when", "giver", "taker", "about")


def languages_in(text: str) -> tuple[Language, ...]:
    return _languages_in(vocabulary(), text)


@lru_cache(maxsize=64)
def _languages_in(known: Vocabulary, text: str) -> tuple[Language, ...]:
    return tuple(language for language in known.languages if language.is_in(text))


def language_of(text: str) -> Language:
    return languages_in(text)[0]


def language_with(role: Role, text: str) -> Language:
    """The language whose words for this role are in the text. One word alone may not show its language."""
    return next(
        each for each in languages_in(text) if role in each.roles and pattern(each.roles[role]).search(fold(text))
    )


def find(role: Role, text: str, form: str = "{}") -> tuple[re.Match[str], ...]:
    """Where the words of one role stand in the text. `form` is a pattern around them."""
    return _find(vocabulary(), role, text, form)


@lru_cache(maxsize=512)
def _find(known: Vocabulary, role: Role, text: str, form: str) -> tuple[re.Match[str], ...]:
    folded = fold(text)
    sources = (form.format(each.roles[role]) for each in _languages_in(known, text) if role in each.roles)
    return tuple(match for source in sources for match in pattern(source).finditer(folded) if match[0])


def at_start(role: Role, text: str) -> tuple[re.Match[str], ...]:
    return find(role, text, "^(?:{})")


def at_end(role: Role, text: str) -> tuple[re.Match[str], ...]:
    return find(role, text, "(?:{})$")


def says(role: Role, text: str) -> bool:
    return bool(find(role, text))


def says_any(text: str, *roles: Role) -> bool:
    return any(find(role, text) for role in roles)


def says_only(role: Role, text: str) -> bool:
    return bool(find(role, trimmed(text), "^(?:{})$"))


def without(text: str, *roles: Role) -> str:
    for role in roles:
        text = cut(text, (match.span() for match in find(role, text)))
    return text


def cut(text: str, extents: Iterable[tuple[int, int]]) -> str:
    """The text with one space in the place of each extent."""
    return " ".join(blank(text, extents, " ").split())


def whole(role: Role, text: str) -> dict[str, str] | None:
    """The named parts of a text that is all one form of words."""
    if not (found := find(role, text, "^(?:{})$")):
        return None
    parts = {name: " ".join(_groups(found[0], name, text)) for name in _PARTS}
    return parts | {"list": language_of(text).list_names.get(fold(parts["list"]), parts["list"])}


def group(match: re.Match[str], name: str, text: str) -> str:
    """A group's words as they were typed."""
    return next(_groups(match, name, text), "")


def _groups(match: re.Match[str], name: str, text: str) -> Iterator[str]:
    """The words of the groups with this name. `day2` counts as `day`, since a pattern can't use a name twice."""
    keys = (key for key, value in match.groupdict().items() if value and key.rstrip("23") == name)
    return (text[slice(*match.span(key))].strip() for key in keys)


def trimmed(text: str) -> str:
    folded = fold(text)
    return text[len(folded) - len(folded.lstrip(EDGE)) : len(folded.rstrip(EDGE))]


def has_words(text: str) -> bool:
    return any(character.isalnum() for character in text)


def cut_at(role: Role, text: str) -> list[str]:
    """The pieces between the words of that role."""
    edges = [0, *(edge for match in sorted(find(role, text), key=re.Match.start) for edge in match.span()), len(text)]
    return [text[start:end] for start, end in zip(edges[::2], edges[1::2], strict=True)]
