"""Which reading of a message is the likeliest, and whether it is sure. Only a sure one acts."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from enum import IntEnum, StrEnum

from services.resolver.dialogue.parts import Part


class Wording(IntEnum):
    GUESSED = 0  # no rule read it; or it is a note whose title is a fragment
    PLAIN = 1  # a report, a note to self, or other words that are also ordinary talk
    OUTRIGHT = 2  # an order, or "remind me"


class Doubt(StrEnum):
    QUESTION = "it is a question"
    LEFT_OVER = "words are left over"
    WORDING = "it is no order or plain report"
    NAME = "it doesn't name one reminder beyond doubt"
    RIVAL = "another reading is as likely"


@dataclass(frozen=True)
class Candidate:
    """One reading of a whole message, with the facts that speak for and against it."""

    parts: Sequence[Part]
    wording: Wording
    is_named: bool = True  # false for a note whose title is like that of a reminder which exists
    left_over: Sequence[str] = ()  # words that it doesn't account for, and that may change the meaning
    is_questioned: bool = False
    is_whole: bool = True  # the message says nothing else, not even in passing

    @property
    def changes(self) -> bool:
        return any(part.operation or part.choices for part in self.parts)


def doubts(reading: Candidate, rivals: Iterable[Candidate] = ()) -> list[Doubt]:
    """The reasons why a reading isn't sure. It is sure if there are none."""
    found = {
        Doubt.QUESTION: reading.is_questioned,
        Doubt.LEFT_OVER: reading.left_over,
        Doubt.WORDING: reading.wording is Wording.GUESSED,
        Doubt.NAME: not reading.is_named or any(part.choices for part in reading.parts),
        Doubt.RIVAL: any(_is_close(rival, reading) for rival in rivals),
    }
    return [doubt for doubt, holds in found.items() if holds]


def _is_close(rival: Candidate, reading: Candidate) -> bool:
    """Whether a rival would change something, and is either more outright, or as outright and free of doubt."""
    if rival is reading or not rival.changes or rival.left_over:
        return False
    return rival.wording > reading.wording or (rival.wording is reading.wording and not doubts(rival))


def rank(candidates: Iterable[Candidate]) -> list[Candidate]:
    """Likeliest first. Equals keep their order."""
    return sorted((each for each in candidates if each.parts), key=lambda each: (bool(doubts(each)), -each.wording))
