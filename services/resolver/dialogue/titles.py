"""How well some words name a reminder's title. Only whole words count: "car" is not in "card"."""

import re
import unicodedata
from difflib import get_close_matches
from enum import IntEnum
from functools import lru_cache

from services.resolver.dialogue.wording import HAN, cut_at, find, language_of, says, without
from services.resolver.languages.vocabulary import Role
from services.resolver.reading import fold

_WORD = re.compile(r"[^\W_\u3400-\u9fff]+")


class Fit(IntEnum):
    NONE = 0
    PARTLY = 1  # something in common: enough to offer it
    CONTAINS = 2  # the whole title, among other words
    SCATTERED = 3  # every character is in the title, in another order
    WITHIN = 4  # every word is in the title
    SAME = 5


def fit(name: str, title: str) -> Fit:
    (words, han), (title_words, title_han) = _terms(name), _terms(title)
    found = [any(word & other for other in title_words) for word in words]
    pairs = {han[start : start + 2] for start in range(len(han) - 1)}
    shares_pair = any(pair in title_han for pair in pairs)
    covers = all(any(word & other for other in words) for word in title_words) and set(title_han) <= set(han)
    if not (words or han) or not (title_words or title_han):
        return Fit.NONE
    if all(found) and han in title_han:
        return Fit.SAME if covers else Fit.WITHIN
    if all(found) and set(han) <= set(title_han) and (shares_pair or covers or any(found) or _is_deed(han)):
        return Fit.SCATTERED
    # In 明天出差别提醒我瑜伽, the words after the verb name it, and those before give a reason.
    last = next(
        (han for each in reversed(" ".join(cut_at(Role.REASON_END, name)).split()) if (han := _terms(each)[1])), ""
    )
    if (covers and title_han in han) or (len(last) > 1 and last in title_han):
        return Fit.CONTAINS
    is_misspelt = any(get_close_matches(max(word), [max(each) for each in title_words], 1, 0.8) for word in words)
    is_related = any(found) or shares_pair or is_misspelt or (han and set(han) <= set(title_han))
    return Fit.PARTLY if is_related else Fit.NONE


def reports_done(words: str, title: str) -> bool:
    """Whether the words use the task's own verb, or one that fits any: "paid the rent", but not "lost the rent"."""
    deeds = [match[0] for match in find(Role.DEED, words)]
    return (
        says(Role.ANY_DEED, words)
        or any(fit(deed, title) >= Fit.WITHIN for deed in deeds)
        or fit(words, title) is Fit.SAME
    )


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


def _is_deed(han: str) -> bool:
    """As in 药吃, of 药吃了, for 吃降压药."""
    return says(Role.DEED, han[-1])


@lru_cache(maxsize=2048)
def _terms(text: str) -> tuple[tuple[frozenset[str], ...], str]:
    """Each word as the forms that it may be of, and the Chinese characters."""
    text = fold(without(unicodedata.normalize("NFC", text), Role.PRONOUN, Role.REMINDER, Role.FILLER)).casefold()
    han = "".join(HAN.findall(text))
    forms = (frozenset(language_of(word).word_forms(word)) for word in _WORD.findall(text))
    return tuple(forms), han.translate(language_of(han).same_characters)
