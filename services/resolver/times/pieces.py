"""The pieces of time in a sentence: of all that the rules match, those that don't overlap."""

from functools import lru_cache

from services.resolver.times.grammar import Needs, Piece
from services.resolver.times.languages import WORDS, grammars_for
from services.resolver.times.named_zones import zone_pieces
from services.resolver.times.text import Extent, masked, pattern

_MENTION = r"(?<!\w)@[a-z]\w{0,31}"


def find_pieces(text: str, asks: list[Extent]) -> list[Piece]:
    """The longest reading at each place, from left to right."""
    text = pattern(f"{_MENTION}|{WORDS.names}").sub(lambda match: "\1" * len(match[0]), masked(text))
    found = [*_matched(text), *zone_pieces(text)]
    found.sort(key=lambda piece: (piece.start, -piece.end, piece.needs.value))
    chosen: list[Piece] = []
    for piece in found:
        if any(start <= piece.start < end for start, end in asks) or _is_label(text, piece):
            continue
        if not chosen or piece.start >= chosen[-1].end:
            chosen.append(piece)
        elif piece.end > chosen[-1].end and _yields(text, chosen[-1], piece):
            chosen[-1] = piece
    return chosen


@lru_cache(maxsize=256)  # one message is read several times: for its verbs, for its requests, to check a model
def _matched(text: str) -> tuple[Piece, ...]:
    return tuple(piece for grammar in grammars_for(text) for piece in grammar.pieces(text))


def follows(text: str, piece: Piece, words: str) -> bool:
    """Whether the piece comes right after words of this pattern."""
    return bool(pattern(f"(?:{words})$").search(text[max(0, piece.start - 32) : piece.start]))


def _is_label(text: str, piece: Piece) -> bool:
    """As the number in "read chapter 11 tomorrow" is."""
    is_number = piece.needs is Needs.COMPANY and (piece.when.clock or piece.when.year)
    return bool(is_number and (follows(text, piece, WORDS.label) or pattern(WORDS.unit).match(text, piece.end)))


def _yields(text: str, earlier: Piece, later: Piece) -> bool:
    """Whether "at 5" gives way to "5 pm" or "5 past six": the later one differs only by a preposition at its start."""
    return bool(pattern(rf"{WORDS.glue}{{1,4}}").fullmatch(text, earlier.start, later.start))
