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
from types import ModuleType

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
_SURE, _COMMON = 2, 1  # what a word of each list in `telling.py` adds to its language's score
_SURELY_OTHER = 4  # for a word of a language with no pack: it must outweigh the words shared with a neighbour
_STRANGE_WORDS = 3  # a message with this many unknown words, and no known one, is likely in another language
_WORD = re.compile(r"[^\W\d_]+")
_HAN = re.compile(r"[\u4e00-\u9fff]")
_loaded = {"en": LEXICON, "zh": LEXICON}  # English and Chinese share one, since a sentence may mix them


@dataclass(frozen=True)
class Choice:
    """The language that a message is read in."""

    code: str = "en"
    is_guess: bool = False  # the message may be misread in it, so a new reminder is only proposed


# `read_as` sets the choice once for a turn, and all reading in that turn uses it.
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
    """Reads an earlier message in its own language, which may differ from this turn's."""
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
    if hint == "en" and app in PACKS and app not in LANGUAGES:  # a language with a pack, but no translation yet
        hint = app
    hint = hint if hint in (*READ, OTHER) else "en"
    words, scores = _words(text), _scores(text)
    code = _shown(words, scores, hint) or hint
    may_be_japanese = code == "zh" != hint and app == "ja"  # which can be written all in Chinese characters
    if code == OTHER or may_be_japanese or _is_ambiguous(code, text):
        return Choice(code, is_guess=True)
    if scores[code] >= _SURE:
        return Choice(code)
    unknown = [word for word in words if not (_weight(code, word) or _HAN.search(word))]
    has_other_letters = any(not (each.isascii() or each in _letters(code)) for word in unknown for each in word)
    is_strange = not scores[code] and sum(word.isascii() for word in unknown) >= _STRANGE_WORDS
    return Choice(code, is_guess=has_other_letters or is_strange or (bool(unknown) and app not in READ))


def shown_by(text: str, hint: str) -> str | None:
    """The language that a message's own words show, if any."""
    return _shown(_words(text), _scores(text), hint)


def _shown(words: set[str], scores: Counter[str], hint: str) -> str | None:
    """The chat's language gets one more point and wins a draw. Another needs more than one common word."""
    best = max(scores, key=lambda code: (scores[code] + (code == hint), code == hint))
    if best == "en" and hint in PACKS and _only_quotes_english(words, hint):
        return hint
    return best if scores[best] >= (_COMMON if best == hint else _SURE) else None


def _only_quotes_english(words: set[str], code: str) -> bool:
    """Whether the English is a title or a term within the pack's sentence: "vimos la peli Tomorrow Never Dies"."""
    rest = [word for word in words if not _weight("en", word)]
    is_asking = any(word.startswith("remind") for word in words)
    return not is_asking and 2 * len(rest) > len(words) and any(_weight(code, word) for word in rest)


def _is_ambiguous(code: str, text: str) -> bool:
    """Words are matched as typed, so that a pack can doubt "as duas" and trust "às duas"."""
    source = getattr(_telling_file(code), "AMBIGUOUS", None) if code in PACKS else None
    return bool(source and re.search(source, prose(squeeze(text))))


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
    code, word = (code, fold(word)) if code in PACKS else ("en", word)  # English keeps accents: "thé" isn't "the"
    return next((weight for weight, (whole, starts) in _telling(code) if word in whole or word.startswith(starts)), 0)


def _letters(code: str) -> str:
    return str(_telling_file(code).LETTERS) if code in PACKS else ""


def _telling_file(code: str) -> ModuleType:
    return import_module(f"{languages.__name__}.{code}.telling")


@cache
def _telling(code: str) -> list[tuple[int, tuple[frozenset[str], tuple[str, ...]]]]:
    """The whole words of each weight, and the starts of words, which are written with a * after them."""
    module = _telling_file(code)
    listed = {_SURE: fold(module.SURE).split(), _COMMON: fold(module.COMMON).split()}
    return [
        (weight, (frozenset(words), tuple(word[:-1] for word in words if word.endswith("*"))))
        for weight, words in listed.items()
    ]
