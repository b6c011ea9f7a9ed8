"""Which language a message is in, and so whose words read it. One language's words never act in another's sentence."""

import asyncio
import re
from collections import Counter
from collections.abc import Iterator
from contextlib import AbstractContextManager, contextmanager
from contextvars import ContextVar
from dataclasses import dataclass
from datetime import UTC, datetime
from functools import cache
from importlib import import_module
from pathlib import Path

from locales import LANGUAGES
from services.base.language import is_chinese
from services.resolver import languages
from services.resolver.languages import LEXICON
from services.resolver.languages.others import DIGITS_ALONE, OTHER_WORDS
from services.resolver.languages.vocabulary import Vocabulary
from services.resolver.times.mentions import find_times
from services.resolver.times.text import fold, pattern, prose, squeeze

_FOLDERS = Path(languages.__file__).parent
PACKS = tuple(sorted(path.parent.name for path in _FOLDERS.glob("*/pack.py")))
READ = ("en", "zh", *PACKS)
OTHER = "other"  # any language that has no words here
_SURE, _COMMON = 2, 1
_SURELY_OTHER = 4  # it must outweigh the words that it shares with a neighbour which has a pack
_STRANGE_WORDS = 3  # so many with no telling word among them are likely another language
_WORD = re.compile(r"[^\W\d_]+")
_HAN = re.compile(r"[\u4e00-\u9fff]")
_loaded = {"en": LEXICON, "zh": LEXICON}  # a sentence may mix these two


@dataclass(frozen=True)
class Choice:
    """The language that a message is read in."""

    code: str = "en"
    is_guess: bool = False  # the message may be in a language that isn't read, so what it asks for is only proposed


# Like `OWN_HOURS`, it holds for all that is read in one turn.
CHOICE = ContextVar("language_read", default=Choice())  # noqa: B039


def vocabulary() -> Vocabulary:
    return vocabulary_of(CHOICE.get().code)


def vocabulary_of(code: str) -> Vocabulary:
    if code not in _loaded:
        from services.resolver.packs.building import build

        if code == OTHER:
            made = Vocabulary([build(DIGITS_ALONE)], OTHER_WORDS)
        else:
            made = Vocabulary([build(import_module(f"{languages.__name__}.{code}.pack").PACK)], places_in=code)
        _loaded.setdefault(code, made)
    return _loaded[code]


async def read_as(text: str, hint: str, app_language: str | None = None) -> None:
    """Chooses the language for the rest of this task. A pack takes a while to compile, so a thread loads it."""
    choice = choose(text, hint, app_language)
    if choice.code not in _loaded:
        await asyncio.to_thread(_load, choice.code)
    CHOICE.set(choice)


def _load(code: str) -> None:
    find_times(vocabulary_of(code), "9:00", datetime.now(UTC))


def in_language_of(text: str) -> AbstractContextManager[None]:
    """For an earlier message, which need not be in the language of the one that is being answered."""
    return in_language(choose(text, CHOICE.get().code).code)


@contextmanager
def in_language(code: str) -> Iterator[None]:
    token = CHOICE.set(Choice(code))
    try:
        yield
    finally:
        CHOICE.reset(token)


def choose(text: str, hint: str, app_language: str | None = None) -> Choice:
    """`hint` is the chat's language, and `app_language` the tag of the person's app, such as pt-br."""
    app = re.split("[-_]", (app_language or "en").lower())[0]
    if hint == "en" and app in PACKS and app not in LANGUAGES:  # it is read, but the bot can't answer in it
        hint = app
    hint = hint if hint in (*READ, OTHER) else "en"
    words, scores = _words(text), _scores(text)
    code = _shown(scores, hint) or hint
    if code == OTHER or scores[code] >= _SURE:
        return Choice(code, is_guess=code == OTHER)
    unknown = [word for word in words if not (_weight(code, word) or _HAN.search(word))]
    has_other_letters = any(not (each.isascii() or each in _letters(code)) for word in unknown for each in word)
    is_strange = not scores[code] and sum(word.isascii() for word in unknown) >= _STRANGE_WORDS
    return Choice(code, is_guess=has_other_letters or is_strange or (bool(unknown) and app not in READ))


def shown_by(text: str, hint: str) -> str | None:
    """None where the words don't show a language."""
    return _shown(_scores(text), hint)


def _shown(scores: Counter[str], hint: str) -> str | None:
    """One common word is too little to leave the chat's language for, and a draw stays with it."""
    best = max(scores, key=lambda code: (scores[code] + (code == hint), code == hint))
    return best if scores[best] >= (_COMMON if best == hint else _SURE) else None


def _words(text: str) -> set[str]:
    return set(_WORD.findall(prose(squeeze(text))))


def _scores(text: str) -> Counter[str]:
    said, words = prose(squeeze(text)), _words(text)
    scores = Counter({code: sum(_weight(code, word) for word in words) for code in ("en", *PACKS)})
    if not pattern(OTHER_WORDS.has_grammar).search(said):
        scores[OTHER] = _SURELY_OTHER * len(set(re.findall(OTHER_WORDS.telling, said)))
    if _HAN.search(said) and not scores[OTHER]:
        scores["zh"] = sum(scores.values()) + _SURE if is_chinese(said) else _SURE
    return scores


def _weight(code: str, word: str) -> int:
    code, word = (code, fold(word)) if code in PACKS else ("en", word)  # "thé" is no English
    return next((weight for weight, (whole, starts) in _telling(code) if word in whole or word.startswith(starts)), 0)


def _letters(code: str) -> str:
    return str(import_module(f"{languages.__name__}.{code}.telling").LETTERS) if code in PACKS else ""


@cache
def _telling(code: str) -> list[tuple[int, tuple[frozenset[str], tuple[str, ...]]]]:
    """The whole words of each weight, and the starts of words, which are written with a * after them."""
    module = import_module(f"{languages.__name__}.{code}.telling")
    listed = {_SURE: fold(module.SURE).split(), _COMMON: fold(module.COMMON).split()}
    return [
        (weight, (frozenset(words), tuple(word[:-1] for word in words if word.endswith("*"))))
        for weight, words in listed.items()
    ]
