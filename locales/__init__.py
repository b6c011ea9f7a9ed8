"""Every word that a person sees: one folder of Fluent files per language, one file per capability."""

import re
from abc import ABC, abstractmethod
from functools import cache
from pathlib import Path

from fluent.runtime import FluentBundle, FluentResource
from fluent.syntax import FluentParser
from fluent.syntax.ast import Resource

_ROOT = Path(__file__).parent

Language = str  # the name of a folder here, which is its ISO 639-1 code
ENGLISH: Language = "en"
LANGUAGES: tuple[Language, ...] = (ENGLISH, *sorted({path.parent.name for path in _ROOT.glob("*/*.ftl")} - {ENGLISH}))


class Fact(ABC):
    """A value for a message that reads differently in each language, such as a date. `say` words it."""

    @abstractmethod
    def in_words(self, language: Language) -> str: ...


def say(language: Language, key: str, /, **values: object) -> str:
    """The plain text of one message, in English if the language lacks it.

    Numbers get digit grouping, so pass ids and years as strings."""
    return _filled(language, key, values) if values else _fixed(language, key)


@cache
def in_every_language(key: str) -> dict[Language, str]:
    """A message that has no placeholder, from each language that has it. None is loaded for this."""
    found = {}
    for language in LANGUAGES:
        source = "\n".join(_files(language))
        if start := re.search(rf"^{key} *=", source, re.MULTILINE):
            bundle = FluentBundle([ENGLISH], use_isolating=False)  # another would load that language's CLDR data
            bundle.add_resource(Resource([FluentParser().parse_entry(source[start.start() :])]))
            found[language] = _formatted(bundle, key, {})
    return found


@cache
def typed_words(key: str) -> frozenset[str]:
    """What a `typed-` message lists, in all languages: a command's argument is too short to show its own."""
    return frozenset(word.strip().lower() for words in in_every_language(key).values() for word in words.split(","))


def _files(language: Language) -> list[str]:
    return [path.read_text(encoding="utf-8-sig") for path in sorted((_ROOT / language).glob("*.ftl"))]


@cache
def _bundle(language: Language) -> FluentBundle:
    bundle = FluentBundle([language], use_isolating=False)
    for source in _files(language):
        bundle.add_resource(FluentResource(source))
    return bundle


@cache
def _fixed(language: Language, key: str) -> str:
    return _filled(language, key, {})


def _filled(language: Language, key: str, values: dict[str, object]) -> str:
    worded = {name: each.in_words(language) if isinstance(each, Fact) else each for name, each in values.items()}
    try:
        return _formatted(_bundle(language), key, worded)
    except LookupError:  # the message is missing, or names a message or a placeholder that is
        if language == ENGLISH:
            raise
        return _filled(ENGLISH, key, values)


def _formatted(bundle: FluentBundle, key: str, values: dict[str, object]) -> str:
    pattern = bundle.get_message(key).value
    if pattern is None:
        raise LookupError(f"message {key} has no text")
    text, errors = bundle.format_pattern(pattern, values)
    if errors:
        raise LookupError(f"message {key}: {errors[0]}")
    return str(text)
