"""How well some words name a reminder's title. Only whole words count: "car" is not in "card".

A language with no spaces has no words to go by, so its characters, here called signs, are compared one by one.
"""

import re
import unicodedata
from collections.abc import Iterable, Sequence
from difflib import get_close_matches
from enum import IntEnum
from functools import lru_cache
from itertools import chain

from services.resolver.choosing import vocabulary
from services.resolver.dialogue.wording import (
    at_start,
    cut,
    find,
    language_of,
    languages_in,
    says,
    says_any,
    says_only,
    without,
)
from services.resolver.languages import LANGUAGES
from services.resolver.languages.vocabulary import Role, Vocabulary
from services.resolver.reading import fold

_SIGN = re.compile("|".join(each.sign for each in LANGUAGES if not each.has_spaces))
_LETTER = rf"(?:(?!{_SIGN.pattern})[^\W_])"
_WORD = re.compile(f"{_LETTER}+")
ALIKE = 0.6  # the least likeness at which words may be about a title
FAINT = 0.4  # the likeness of one shared sign
_VERB = 0.25  # the likeness of a shared verb


class Fit(IntEnum):
    NONE = 0
    PARTLY = 1  # something in common: enough to offer it
    CONTAINS = 2  # the whole title, among other words
    SCATTERED = 3  # every character is in the title, in another order
    WITHIN = 4  # every word is in the title
    SAME = 5


def fit(name: str, title: str) -> Fit:
    (words, signs), (title_words, title_signs) = _terms(name), _terms(title)
    if not (words or signs) or not (title_words or title_signs):
        return Fit.NONE
    covers = _are_among(title_words, words) and set(title_signs) <= set(signs)
    if _are_among(words, title_words) and signs in title_signs:
        return Fit.SAME if covers else Fit.WITHIN
    is_regrouped = words or covers or _pairs(signs) & _pairs(title_signs) or says(Role.DEED, signs[:1] + signs[-1:])
    if _are_among(words, title_words) and set(signs) <= set(title_signs) and is_regrouped:  # 吃药, for 吃降压药
        return Fit.SCATTERED
    if covers and title_signs in signs:
        return Fit.CONTAINS
    return Fit.PARTLY if likeness(name, title) >= ALIKE else Fit.NONE


def likeness(words: str, title: str) -> float:
    """Scores about 1 for each word of the title that was said. The title's verb and a misspelt word score less."""
    (said, signs), (own, title_signs) = _terms(words), _terms(title)
    things, thing_signs = _things(title)
    spellings, score = [max(each, key=len) for each in said], 0.0
    for word in own:
        found = (
            1 if _are_among([word], said) else ALIKE * bool(get_close_matches(max(word, key=len), spellings, 1, 0.8))
        )
        score += found * (1 if word in things or not things else _VERB)
    shared = set(signs) & set(title_signs)
    score += len(_pairs(signs) & _pairs(title_signs)) + sum(FAINT if each in thing_signs else _VERB for each in shared)
    return score + score / (len(own) + len(title_signs) + 1) / 100  # of two equals, the shorter title


def _are_among(words: Iterable[frozenset[str]], others: Sequence[frozenset[str]]) -> bool:
    return all(any(word & other for other in others) for word in words)


def _pairs(signs: str) -> set[str]:
    return {signs[start : start + 2] for start in range(len(signs) - 1)}


def is_subject(title: str, words: str) -> bool:
    """Whether the words open with all that the title is about: "violin is in the shop", for "practise the violin"."""
    (things, signs), (said, said_signs) = _things(title), _terms(words)
    return bool(things or signs) and _are_among(things, said[: len(things)]) and said_signs.startswith(signs)


def leads_up(title: str, name: str) -> bool:
    """Whether the name is that of an event, and the task only leads up to it: "call the dentist"."""
    return says(Role.LEADING_UP, title) and not says(Role.LEADING_UP, name)


def _things(title: str) -> tuple[tuple[frozenset[str], ...], str]:
    return _terms(cut(title, [each.span() for each in at_start(Role.VERB, title)]))


def reports_done(words: str, title: str) -> bool:
    """Whether the words use the task's own verb, or one that fits any: "paid the rent", but not "lost the rent"."""
    is_event = at_start(Role.ATTENDED, words) and not at_start(Role.VERB, title)
    if is_event or says(Role.ANY_DEED, without(words, Role.ATTENDED)) or fit(words, title) is Fit.SAME:
        return True
    return any(_place_of(deed[0], title) or fit(deed[0], title) >= Fit.WITHIN for deed in find(Role.DEED, words))


def may_be_its_verb(words: str, title: str) -> bool:
    """Whether a lone verb finishes a title that has none: "paid" for "rent", but not "lost" or "moved"."""
    forms, signs = _terms(words)
    stems = (signs, *chain(*forms)) if len(forms) + len(signs) == 1 else ()
    is_other = any(says_any(each, Role.CHANGING, Role.STOPPING) for each in stems)
    return any(says_only(Role.VERB, each) for each in stems) and not (is_other or at_start(Role.VERB, title))


def reworded(title: str, old: str, new: str) -> str | None:
    """The title with `new` in the place of `old`. None if `old` isn't in it."""
    place = old and _place_of(old, title)
    return title[: place.start()] + new + title[place.end() :] if place else None


def _place_of(words: str, title: str) -> re.Match[str] | None:
    whole_word = "{}" if _SIGN.match(words) else f"(?<!{_LETTER}){{}}(?!{_LETTER})"
    return re.search(whole_word.format(re.escape(fold(words))), fold(title))


def _terms(text: str) -> tuple[tuple[frozenset[str], ...], str]:
    """Splits a text for comparing: each word as the set of its possible stems, and its Chinese characters."""
    return _terms_in(vocabulary(), text)


@lru_cache(maxsize=2048)  # the first argument is only a key
def _terms_in(known: Vocabulary, text: str) -> tuple[tuple[frozenset[str], ...], str]:
    languages = languages_in(text)
    text = fold(without(unicodedata.normalize("NFC", text), Role.PRONOUN, Role.REMINDER, Role.FILLER)).casefold()
    signs = "".join(_SIGN.findall(text))
    forms = (frozenset(form for each in languages for form in each.word_forms(word)) for word in _WORD.findall(text))
    return tuple(forms), signs.translate(language_of(signs).same_characters)


def is_a_report(words: str) -> bool:
    """Whether the words say that something was done."""
    return says(Role.PAST, words) and not says(Role.NEGATION, words)
