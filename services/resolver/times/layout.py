"""Where a phrase stands in its sentence, which tells what it is the time of."""

from bisect import bisect_left
from collections.abc import Sequence
from dataclasses import dataclass, replace
from functools import cached_property

from services.resolver.times.grammar import Needs, Piece
from services.resolver.times.lexicon import Lexicon
from services.resolver.times.phrases import find_phrases
from services.resolver.times.pieces import follows
from services.resolver.times.text import Extent, blank, masked, pattern
from services.resolver.times.words import Words

_LONGEST_FILLER = 200


@dataclass(frozen=True)
class Layout:
    """A folded sentence, with the places of its asks, its time phrases and its clauses."""

    lexicon: Lexicon
    text: str
    asks: list[Extent]
    taken: Sequence[Extent] = ()  # words that were read already, and are blanks in `text`

    @property
    def words(self) -> Words:
        return self.lexicon.words

    @cached_property
    def phrases(self) -> list[Piece]:
        if not self.taken:
            return find_phrases(self.lexicon, self.text, self.asks)
        # Rules look only a few blanks ahead, so they are shown the text closed up.
        marked = pattern(" +").sub(lambda gap: " ".ljust(len(gap[0]), "\0"), self.text)
        places = [place for place, character in enumerate(marked) if character != "\0"]
        asks = [(bisect_left(places, start), bisect_left(places, end)) for start, end in self.asks]
        phrases = find_phrases(self.lexicon, marked.replace("\0", ""), asks)
        return [replace(each, start=places[each.start], end=places[each.end - 1] + 1) for each in phrases]

    @cached_property
    def boundaries(self) -> list[Extent]:
        covered = blank(masked(self.text), [*self.taken, *((each.start, each.end) for each in self.phrases)], "\1")
        # An ask may begin with "and", but a comma within one divides nothing.
        return [
            match.span()
            for match in pattern(self.words.boundary).finditer(covered)
            if not any(start < match.start() and match.end() <= end for start, end in self.asks)
        ]

    @cached_property
    def _without_asks(self) -> str:
        return blank(self.text, self.asks, " ")

    def without(self, taken: Sequence[Extent]) -> "Layout":
        return replace(self, text=blank(self.text, taken, " "), taken=(*self.taken, *taken)) if taken else self

    def is_clock(self, start: int, end: int) -> bool:
        """Whether these words are within a sure clock time, though they look like a length: the 16h of "às 16h"."""
        clocks = (each for each in self.phrases if each.when.clock and each.needs is Needs.NOTHING)
        return any(each.start <= start and end <= each.end for each in clocks)

    def clause_of(self, phrase: Piece) -> Extent:
        start = max((end for _, end in self.boundaries if end <= phrase.start), default=0)
        return start, min((start for start, _ in self.boundaries if start >= phrase.end), default=len(self.text))

    def extent(self, phrase: Piece) -> Extent:
        """The phrase with the little words that go with it."""
        before = self.text[max(0, phrase.start - 32) : phrase.start]
        # "Turn the heating on tomorrow", "log in at 5".
        if pattern(self.words.self_introduced).match(self.text, phrase.start) and follows(
            self.text, phrase, self.words.particle
        ):
            before = ""
        introduction = pattern(rf"(?:{self.words.introduction}\s{{0,4}}){{1,3}}$").search(before)
        tail = pattern(f"{self.words.tail}{{0,2}}").match(self.text, phrase.end)
        return phrase.start - (len(introduction[0]) if introduction else 0), tail.end() if tail else phrase.end

    def follows(self, phrase: Piece, words: str) -> bool:
        return follows(self.text, phrase, words)

    def is_after_ask(self, phrase: Piece) -> bool:
        start = self.extent(phrase)[0]
        return any(end <= phrase.start and self._is_empty(end, max(end, start)) for _, end in self.asks)

    def is_before_ask(self, phrase: Piece) -> bool:
        end = self.extent(phrase)[1]
        return any(start >= phrase.end and self._is_empty(min(start, end), start) for start, _ in self.asks)

    def touches_ask(self, phrase: Piece) -> bool:
        return self.is_after_ask(phrase) or self.is_before_ask(phrase)

    def are_neighbours(self, one: Piece, other: Piece) -> bool:
        gap = self._without_asks[min(one.end, other.end) : max(one.start, other.start)]
        return bool(pattern(self.words.between_pieces).fullmatch(" ".join(gap.split())))

    def starts_clause(self, phrase: Piece) -> bool:
        return self._says_nothing(self.clause_of(phrase)[0], self.extent(phrase)[0])

    def ends_clause(self, phrase: Piece) -> bool:
        return self._says_nothing(self.extent(phrase)[1], self.clause_of(phrase)[1])

    def fills_clause(self, phrase: Piece) -> bool:
        return self.starts_clause(phrase) and self.ends_clause(phrase)

    def ends_sentence(self, phrase: Piece) -> bool:
        return self._says_nothing(self.extent(phrase)[1], len(self.text))

    def owns(self, phrase: Piece) -> bool:
        return bool(pattern(self.words.owning).match(self.text, phrase.end))

    def describes(self, phrase: Piece) -> bool:
        """Whether the time belongs to the task: "the 6pm class", "a table for Friday", 周六的课."""
        return self.owns(phrase) or self.follows(phrase, self.words.describing)

    def is_in_statement(self, phrase: Piece) -> bool:
        return bool(pattern(self.words.statement).search(self.text, *self.clause_of(phrase)))

    def is_meant(self, phrase: Piece) -> bool:
        """Whether words that are only sometimes a time are one here."""
        when = phrase.when
        if phrase.needs is Needs.COMPANY:
            # "Every hour, drink water from 9 to 5".
            return bool(when.through) and any(other.when.is_within_a_day for other in self.phrases)
        if not self.asks and when.delay and when.delay.seconds and self.follows(phrase, self.words.did):
            return False  # "I ran 5k in 25 minutes"
        if phrase.needs is not Needs.CUE:
            return True
        closes = self.ends_clause(phrase) and (when.every or self.starts_clause(phrase))
        closes = closes or (phrase.start == 0 and self.text.startswith(":", phrase.end))  # "wed: dentist"
        before_time = when.every and any(
            other.start > phrase.start and self.are_neighbours(phrase, other) for other in self.phrases
        )
        return bool(self.follows(phrase, self.words.cue) or closes or before_time or self.touches_ask(phrase))

    def _is_empty(self, start: int, end: int) -> bool:
        return bool(pattern(rf"[\s,:]{{0,6}}{self.words.beside_ask}?\s?").fullmatch(self.text, start, end))

    def _says_nothing(self, start: int, end: int) -> bool:
        rest = self._without_asks[start:end]
        filler = pattern(rf"{self.words.sign_off}|{self.words.again}|[\s,.:;!?。~()]")
        return len(rest) < _LONGEST_FILLER and not filler.sub("", rest)
