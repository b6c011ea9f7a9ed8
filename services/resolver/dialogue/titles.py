"""How well some words name a reminder's title. Only whole words count: "car" is not in "card"."""

import re
import unicodedata
from collections.abc import Iterable, Sequence
from difflib import get_close_matches
from enum import IntEnum
from functools import lru_cache

from services.resolver.dialogue.wording import HAN, at_start, cut, find, language_of, says, without
from services.resolver.languages.vocabulary import Role
from services.resolver.reading import fold

_WORD = re.compile(r"[^\W_\u3400-\u9fff]+")
ALIKE = 0.6  # the least likeness at which words may be about a title
FAINT = 0.4  # that of one Chinese character
_VERB = 0.25


class Fit(IntEnum):
    NONE = 0
    PARTLY = 1  # something in common: enough to offer it
    CONTAINS = 2  # the whole title, among other words
    SCATTERED = 3  # every character is in the title, in another order
    WITHIN = 4  # every word is in the title
    SAME = 5


def fit(name: str, title: str) -> Fit:
    (words, han), (title_words, title_han) = _terms(name), _terms(title)
    if not (words or han) or not (title_words or title_han):
        return Fit.NONE
    covers = _are_among(title_words, words) and set(title_han) <= set(han)
    if _are_among(words, title_words) and han in title_han:
        return Fit.SAME if covers else Fit.WITHIN
    is_regrouped = words or covers or _pairs(han) & _pairs(title_han) or says(Role.DEED, han[:1] + han[-1:])
    if _are_among(words, title_words) and set(han) <= set(title_han) and is_regrouped:  # 吃药, for 吃降压药
        return Fit.SCATTERED
    if covers and title_han in han:
        return Fit.CONTAINS
    return Fit.PARTLY if likeness(name, title) >= ALIKE else Fit.NONE


def likeness(words: str, title: str) -> float:
    """About 1 for each word of the title that is among the words. Its verb counts for little, and a typo for less."""
    (said, han), (own, title_han) = _terms(words), _terms(title)
    things, thing_han = _terms(cut(title, [each.span() for each in at_start(Role.VERB, title)]))
    spellings, score = [max(each, key=len) for each in said], 0.0
    for word in own:
        found = (
            1 if _are_among([word], said) else ALIKE * bool(get_close_matches(max(word, key=len), spellings, 1, 0.8))
        )
        score += found * (1 if word in things or not things else _VERB)
    shared = set(han) & set(title_han)
    score += len(_pairs(han) & _pairs(title_han)) + sum(FAINT if each in thing_han else _VERB for each in shared)
    return score + score / (len(own) + len(title_han) + 1) / 100  # of two equals, the shorter title


def _are_among(words: Iterable[frozenset[str]], others: Sequence[frozenset[str]]) -> bool:
    return all(any(word & other for other in others) for word in words)


def _pairs(han: str) -> set[str]:
    return {han[start : start + 2] for start in range(len(han) - 1)}


def reports_done(words: str, title: str) -> bool:
    """Whether the words use the task's own verb, or one that fits any: "paid the rent", but not "lost the rent"."""
    is_event = at_start(Role.ATTENDED, words) and not at_start(Role.VERB, title)
    if is_event or says(Role.ANY_DEED, without(words, Role.ATTENDED)) or fit(words, title) is Fit.SAME:
        return True
    return any(deed[0] in title or fit(deed[0], title) >= Fit.WITHIN for deed in find(Role.DEED, words))


def reworded(title: str, old: str, new: str) -> str | None:
    """The title with `new` for `old`; with no `old`, for the word that looks most like it. None if that isn't there."""
    if not old:
        alike = get_close_matches(fold(new), _WORD.findall(fold(title)), 1, 0.6)
        old = alike[0] if alike else ""
    whole_word = "{}" if HAN.match(old) else "(?<![a-z0-9]){}(?![a-z0-9])"
    if not (place := old and re.search(whole_word.format(re.escape(fold(old))), fold(title))):
        return None
    before, after = title[: place.start()], title[place.end() :]
    return new if before and fold(new).startswith(fold(before)) else before + new + after


@lru_cache(maxsize=2048)
def _terms(text: str) -> tuple[tuple[frozenset[str], ...], str]:
    """Each word as the forms that it may be of, and the Chinese characters."""
    text = fold(without(unicodedata.normalize("NFC", text), Role.PRONOUN, Role.REMINDER, Role.FILLER)).casefold()
    han = "".join(HAN.findall(text))
    forms = (frozenset(language_of(word).word_forms(word)) for word in _WORD.findall(text))
    return tuple(forms), han.translate(language_of(han).same_characters)
