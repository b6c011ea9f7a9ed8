"""The words that ask for a reminder, as against those that say what or when."""

import re
from dataclasses import dataclass, field
from functools import lru_cache

from services.resolver.times.lexicon import Lexicon
from services.resolver.times.pieces import find_pieces
from services.resolver.times.text import Extent, blank, fold, masked, overlaps, pattern
from services.resolver.times.words import Ask, Words

_MINUTES_IN = {"hour": 60, "day": 24 * 60}
_DEFAULT_NAG_MINUTES = 10
_MOST_ASKS = 30
_Found = tuple[Ask, re.Match[str]]


@dataclass(frozen=True)
class RequestWords:
    """What a sentence says about the reminding itself."""

    words: list[Extent] = field(default_factory=list)  # "remind me", and what else is no part of the task
    first_ask: list[Extent] = field(default_factory=list)
    asks: tuple[Ask, ...] = ()
    declined: bool = False  # "don't remind me", "did you remind me"
    nag_minutes: int | None = None
    nags_at_once: bool = False  # it names how often, so that no other time is needed
    for_users: tuple[str, ...] = ()
    for_speaker_too: bool = False
    for_everyone: bool = False
    for_name: str | None = None

    @property
    def asked(self) -> bool:
        return any(ask.explicit for ask in self.asks)


def find_request(lexicon: Lexicon, sentence: str, text: str) -> RequestWords:
    """`text` is the sentence, folded."""
    words, text = lexicon.words, masked(text)
    candidates = _candidates(lexicon, text)
    declined = [match.span() for ask, match in candidates if ask.explicit and _is_declined(words, text, match)]
    found = _chosen(words, text, [each for each in candidates if not overlaps(each[1].span(), declined)])
    if declined and all(ask.weak for ask, _ in found):
        return RequestWords(declined=True)
    taken = [extent for _, match in found for extent in _extents(match)]
    nag_minutes, nag_words = _nagging(lexicon, text) if found else (None, [])
    whom = " ".join(_groups(sentence, found, "whom"))
    names = (name for name in pattern(r"@\w+").findall(whom) if not pattern(words.mention_of_all).match(fold(name)))
    users = tuple(dict.fromkeys(name.removeprefix("@") for name in names))
    return RequestWords(
        words=sorted(taken + nag_words),
        first_ask=_extents(found[0][1]) if found else [],
        asks=tuple(ask for ask, _ in found),
        nag_minutes=nag_minutes,
        nags_at_once=bool(nag_minutes and pattern(words.nag_interval).search(text)),
        for_users=users,
        for_speaker_too=bool(users and pattern(words.speaker).search(fold(whom))),
        for_everyone=bool(pattern(words.everyone).search(fold(whom))),
        for_name=next(iter(_groups(sentence, found, "name")), None),
    )


@lru_cache(maxsize=32)  # one message is read several times
def _candidates(lexicon: Lexicon, text: str) -> list[_Found]:
    """Every match of an ask, the plainest first, and then from left to right."""
    asks = [ask for language in lexicon.languages_in(text) for ask in language.asks]
    found = [(ask, match) for ask in asks for match in list(pattern(ask.source).finditer(text))[:_MOST_ASKS]]
    return sorted(found, key=lambda each: (each[0].weak, not each[0].explicit, each[1].start(), -each[1].end()))


def _is_declined(words: Words, text: str, match: re.Match[str]) -> bool:
    # Polite words are part of the match, and "don't you remind me" has one between the refusal and the verb.
    before = text[max(0, match.start() - 40) : match.start()]
    return bool(
        pattern(f"{words.not_asking}$").search(before) or pattern(words.not_asking_after).match(text, match.end())
    )


def _chosen(words: Words, text: str, candidates: list[_Found]) -> list[_Found]:
    chosen: list[_Found] = []
    for ask, match in candidates:
        if not chosen:
            if ask.explicit or not pattern(words.managing).search(text):
                chosen.append((ask, match))
        elif not ask.weak and match.start() >= (end := chosen[-1][1].end()):
            starts_clause = pattern(rf"(?:^|{words.boundary})\s*$").search(text[end : match.start()])
            is_the_task = pattern(words.before_task).search(text, 0, match.start()) and "@" in match[0]
            if (ask.anywhere or starts_clause) and not is_the_task:
                chosen.append((ask, match))
    return chosen


def _extents(match: re.Match[str]) -> list[Extent]:
    """The match, less the words in it that are of the time or the task."""
    kept = [match.span(name) for name, words in match.groupdict().items() if words and name.startswith("keep")]
    edges = [match.start(), *(edge for extent in kept for edge in extent), match.end()]
    return [(start, end) for start, end in zip(edges[::2], edges[1::2], strict=True) if start < end]


def _groups(source: str, found: list[_Found], name: str) -> list[str]:
    return [
        source[slice(*match.span(group))]
        for _, match in found
        for group, words in match.groupdict().items()
        if words and group.startswith(name)
    ]


def _nagging(lexicon: Lexicon, text: str) -> tuple[int | None, list[Extent]]:
    """The minutes between nags, and the words that ask for them."""
    until = pattern(lexicon.words.until_done).search(text)
    if not (until or pattern(lexicon.words.nag).search(text)):
        return None, []
    words = [until.span()] if until else []
    if not (every := pattern(lexicon.words.nag_interval).search(blank(text, words))):
        return _DEFAULT_NAG_MINUTES, words
    length = lexicon.bare_length(every[0])
    pace = next((piece.when.every for piece in find_pieces(lexicon, every[0], []) if piece.when.every), "")
    minutes = length[2].seconds // 60 + length[2].days * _MINUTES_IN["day"] if length else _MINUTES_IN.get(pace, 1)
    return max(1, minutes), [*words, every.span()]
