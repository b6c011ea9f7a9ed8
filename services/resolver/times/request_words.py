"""The words that ask for a reminder, as against those that say what or when."""

import re
from dataclasses import dataclass, field

from services.resolver.times.languages import WORDS, asks_for, bare_length
from services.resolver.times.pieces import find_pieces
from services.resolver.times.text import Extent, blank, fold, masked, overlaps, pattern
from services.resolver.times.when import Half
from services.resolver.times.words import Ask

_DEFAULT_NAG_MINUTES = 10
_MOST_ASKS = 30
_ALL = r"(?i)@(?:all|here|channel|everyone)\b"  # as other chat apps write it
_Found = tuple[Ask, re.Match[str]]


@dataclass(frozen=True)
class RequestWords:
    """What a sentence says about the reminding itself."""

    words: list[Extent] = field(default_factory=list)  # "remind me", and what else is no part of the task
    first_ask: list[Extent] = field(default_factory=list)
    asks: tuple[Ask, ...] = ()
    declined: bool = False  # "don't remind me", "did you remind me"
    half: Half | None = None  # where the task puts a bare hour
    nag_minutes: int | None = None
    nags_at_once: bool = False  # it names how often, so that no other time is needed
    for_users: tuple[str, ...] = ()
    for_speaker_too: bool = False
    for_everyone: bool = False
    for_name: str | None = None

    @property
    def asked(self) -> bool:
        return any(ask.explicit for ask in self.asks)


def find_request(sentence: str, text: str) -> RequestWords:
    """`text` is the sentence, folded."""
    text = masked(text)
    morning, evening = (pattern(words).search(text) for words in (WORDS.in_the_morning, WORDS.in_the_evening))
    half: Half | None = "am" if morning else "pm" if evening else None
    candidates = _candidates(text)
    declined = [match.span() for ask, match in candidates if ask.explicit and _is_declined(text, match)]
    found = _chosen(text, [each for each in candidates if not overlaps(each[1].span(), declined)])
    if declined and all(ask.weak for ask, _ in found):
        return RequestWords(declined=True, half=half)
    words = [extent for _, match in found for extent in _extents(match)]
    nag_minutes, nag_words = _nagging(text) if found else (None, [])
    whom = pattern(_ALL).sub("everyone", " ".join(_groups(sentence, found, "whom")))
    users, unnamed = tuple(dict.fromkeys(pattern(r"@(\w+)").findall(whom))), fold(pattern(r"@\w+").sub("", whom))
    return RequestWords(
        words=sorted(words + nag_words),
        first_ask=_extents(found[0][1]) if found else [],
        asks=tuple(ask for ask, _ in found),
        half=half,
        nag_minutes=nag_minutes,
        nags_at_once=bool(nag_minutes and pattern(WORDS.nag_interval).search(text)),
        for_users=users,
        for_speaker_too=bool(users and pattern(WORDS.speaker).search(unnamed)),
        for_everyone=bool(pattern(WORDS.everyone).search(unnamed)),
        for_name=next(iter(_groups(sentence, found, "name")), None),
    )


def _candidates(text: str) -> list[_Found]:
    """From left to right, the plainest and longest first."""
    found = [(ask, match) for ask in asks_for(text) for match in list(pattern(ask.source).finditer(text))[:_MOST_ASKS]]
    return sorted(found, key=lambda each: (each[0].weak, not each[0].explicit, each[1].start(), -each[1].end()))


def _is_declined(text: str, match: re.Match[str]) -> bool:
    # Polite words are part of the match, and "don't you remind me" has one between the refusal and the verb.
    before = text[max(0, match.start() - 40) : match.start()]
    return bool(
        pattern(f"{WORDS.not_asking}$").search(before) or pattern(WORDS.not_asking_after).match(text, match.end())
    )


def _chosen(text: str, candidates: list[_Found]) -> list[_Found]:
    chosen: list[_Found] = []
    for ask, match in candidates:
        if not chosen:
            if ask.explicit or not pattern(WORDS.managing).search(text):
                chosen.append((ask, match))
        elif not ask.weak and match.start() >= (end := chosen[-1][1].end()):
            starts_clause = pattern(rf"(?:^|{WORDS.boundary})\s*$").search(text[end : match.start()])
            is_the_task = pattern(WORDS.before_task).search(text, 0, match.start()) and "@" in match[0]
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


def _nagging(text: str) -> tuple[int | None, list[Extent]]:
    """The minutes between nags, and the words that ask for them."""
    until = pattern(WORDS.until_done).search(text)
    if not (until or pattern(WORDS.nag).search(text)):
        return None, []
    words = [until.span()] if until else []
    if not (every := pattern(WORDS.nag_interval).search(blank(text, words))):
        return _DEFAULT_NAG_MINUTES, words
    length = bare_length(every[0])
    pace = next((piece.when for piece in find_pieces(every[0], []) if piece.when.is_within_a_day), None)
    minutes = length[2].seconds // 60 if length else 60 if pace and pace.every == "hour" else 1
    return max(1, minutes), [*words, every.span()]
