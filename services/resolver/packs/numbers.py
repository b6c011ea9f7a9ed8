"""Numbers in digits, and in the words of a pack."""

from collections.abc import Iterable, Mapping
from typing import TypeVar

from services.resolver.languages.shape import Numbers
from services.resolver.times.text import pattern
from services.resolver.times.words import NO_WORDS

Meaning = TypeVar("Meaning")


def any_of(sources: Iterable[str]) -> str:
    return f"(?:{'|'.join(sources) or NO_WORDS})"


def look_up(table: Mapping[str, Meaning], words: str) -> Meaning | None:
    """The meaning of some words, from a table whose keys are patterns."""
    words = " ".join(words.split())
    return next((meaning for source, meaning in table.items() if pattern(source).fullmatch(words)), None)


def number_words(numbers: Numbers, table: Mapping[str, int]) -> str:
    """A pattern for the cardinals or the ordinals up to 99. In "twenty-first", only the last word is an ordinal."""
    first, last = (
        any_of(word for word, value in words.items() if (value >= 20 if is_tens else 0 < value < 10))
        for words, is_tens in ((numbers.cardinals, not numbers.ones_first), (table, numbers.ones_first))
    )
    return f"(?:{first}(?:{numbers.joiner}){last}|{any_of(table)})"


def value_of(numbers: Numbers, words: str) -> float:
    """The value of digits, a cardinal or an ordinal."""
    if digits := pattern(r"\d+(?:[.,]\d+)?").match(words):
        return float(digits[0].replace(",", "."))
    table = {**numbers.cardinals, **numbers.ordinals}
    if (value := look_up(table, words)) is not None:
        return value
    both = pattern(f"({any_of(numbers.cardinals)})(?:{numbers.joiner})({any_of(table)})").fullmatch(
        " ".join(words.split())
    )
    return sum(look_up(table, word) or 0 for word in both.groups()) if both else 0
