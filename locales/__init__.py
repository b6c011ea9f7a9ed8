"""Every word that a person sees: one folder of Fluent files per language, one file per capability."""

from abc import ABC, abstractmethod
from functools import cache
from pathlib import Path
from typing import Literal

from fluent.runtime import FluentBundle, FluentResource

Language = Literal["en", "zh"]
LANGUAGES: tuple[Language, ...] = ("en", "zh")


class Fact(ABC):
    """A value for a message that reads differently in each language, such as a date. `say` words it."""

    @abstractmethod
    def in_words(self, language: Language) -> str: ...


@cache
def _bundle(language: Language) -> FluentBundle:
    bundle = FluentBundle([language], use_isolating=False)
    for path in sorted((Path(__file__).parent / language).glob("*.ftl")):
        bundle.add_resource(FluentResource(path.read_text(encoding="utf-8")))
    return bundle


def say(language: Language, key: str, /, **values: object) -> str:
    """The plain text of one message. Numbers get digit grouping, so pass ids and years as strings."""
    return _filled(language, key, values) if values else _fixed(language, key)


@cache
def _fixed(language: Language, key: str) -> str:
    return _filled(language, key, {})


def _filled(language: Language, key: str, values: dict[str, object]) -> str:
    bundle = _bundle(language)
    pattern = bundle.get_message(key).value
    if pattern is None:
        raise LookupError(f"{language} message {key} has no text")
    worded = {name: each.in_words(language) if isinstance(each, Fact) else each for name, each in values.items()}
    text, errors = bundle.format_pattern(pattern, worded)
    if errors:
        raise LookupError(f"{language} message {key}: {errors[0]}")
    return str(text)
