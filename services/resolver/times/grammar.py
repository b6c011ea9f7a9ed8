"""Rules that each read one piece of a time phrase."""

import re
from collections.abc import Callable, Iterator
from dataclasses import dataclass
from enum import Enum, auto
from functools import cached_property

from services.resolver.times.text import pattern
from services.resolver.times.when import When

Match = re.Match[str]
Reader = Callable[[Match], When | None]


class Needs(Enum):
    """What must stand beside words that are only sometimes a time: "sat", "5", 一点."""

    NOTHING = auto()
    CUE = auto()  # a preposition, the request itself, or another piece
    COMPANY = auto()  # another piece
    REPEAT = auto()  # a repeat, which it limits: "until Friday", "except Sundays"


@dataclass(frozen=True)
class GrammarRule:
    """A pattern for one piece of a time, and what its match means."""

    source: str
    read: Reader
    needs: Needs


@dataclass(frozen=True)
class Piece:
    """A stretch of a sentence, and what it says about time. A phrase is a piece made of several."""

    start: int
    end: int
    when: When
    needs: Needs = Needs.NOTHING
    rule: GrammarRule | None = None


class Grammar:
    """A set of rules. A test fails for any that no example in tests/resolver/examples uses."""

    def __init__(self, before: str, after: str) -> None:
        """`before` and `after` are patterns for the edges of every rule's match."""
        self._edges = before, after
        self.rules: list[GrammarRule] = []

    def rule(self, source: str, needs: Needs = Needs.NOTHING) -> Callable[[Reader], Reader]:
        """Registers a reader, which may return None to decline its match. A space matches any few blanks."""

        def register(reader: Reader) -> Reader:
            spaced = source.replace(" ?", r"\s{0,4}").replace("[ ", r"[\s").replace(" ", r"(?:\s{1,4})")
            self.rules.append(GrammarRule(f"{self._edges[0]}(?:{spaced}){self._edges[1]}", reader, needs))
            return reader

        return register

    def word(self, source: str, when: When, needs: Needs = Needs.NOTHING) -> None:
        self.rule(source, needs)(lambda _: when)

    def table(self, source: str, meanings: dict[str, When], needs: Needs = Needs.NOTHING) -> None:
        """One rule for many words. Any key of `meanings` may stand at the `<word>` in the source."""

        def read(match: Match) -> When:
            return next(when for index, when in enumerate(meanings.values()) if match[f"word{index}"] is not None)

        words = "|".join(f"(?P<word{index}>{words})" for index, words in enumerate(meanings))
        self.rule(source.replace("<word>", f"(?:{words})"), needs)(read)

    @cached_property
    def _compiled(self) -> list[tuple[GrammarRule, re.Pattern[str]]]:
        return [(rule, pattern(rule.source)) for rule in self.rules]

    def pieces(self, text: str) -> Iterator[Piece]:
        """Every reading by every rule. They may overlap."""
        for rule, compiled in self._compiled:
            position = 0
            while match := compiled.search(text, position):
                if when := rule.read(match):
                    yield Piece(match.start(), match.end(), when, rule.needs, rule)
                position = match.start() + 1
