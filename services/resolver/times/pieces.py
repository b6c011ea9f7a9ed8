"""The pieces of time in a sentence: of all that the rules match, those that don't overlap."""

from functools import lru_cache

from services.resolver.times.grammar import Needs, Piece
from services.resolver.times.lexicon import Lexicon
from services.resolver.times.named_zones import zone_pieces
from services.resolver.times.text import Extent, masked, pattern
from services.resolver.times.words import Words

_MENTION = r"(?<!\w)@[a-z]\w{0,31}"


def find_pieces(lexicon: Lexicon, text: str, asks: list[Extent]) -> list[Piece]:
    """The longest reading at each place, from left to right."""
    words = lexicon.words
    text = pattern(f"{_MENTION}|{words.names}").sub(lambda match: "\1" * len(match[0]), masked(text))
    found = [*_matched(lexicon, text), *zone_pieces(lexicon, text)]
    found.sort(key=lambda piece: (piece.start, -piece.end, piece.needs.value))
    chosen: list[Piece] = []
    for piece in found:
        if any(start <= piece.start < end for start, end in asks) or _is_label(words, text, piece):
            continue
        if not chosen or piece.start >= chosen[-1].end:
            chosen.append(piece)
        elif piece.end > chosen[-1].end and _yields(words, text, chosen[-1], piece):
            chosen[-1] = piece
    return chosen


@lru_cache(maxsize=256)  # one message is read several times: for its verbs, for its requests, to check a model
def _matched(lexicon: Lexicon, text: str) -> tuple[Piece, ...]:
    return tuple(
        piece for each in lexicon.languages_in(text) for grammar in each.grammars for piece in grammar.pieces(text)
    )


def follows(text: str, piece: Piece, words: str) -> bool:
    """Whether the piece comes right after words of this pattern."""
    return bool(pattern(f"(?:{words})$").search(text[max(0, piece.start - 32) : piece.start]))


def _is_label(words: Words, text: str, piece: Piece) -> bool:
    """Whether a bare number names or counts something, as in "read chapter 11 tomorrow"."""
    is_number = piece.needs is Needs.COMPANY and (piece.when.clock or piece.when.year)
    return bool(is_number and (follows(text, piece, words.label) or pattern(words.unit).match(text, piece.end)))


def _yields(words: Words, text: str, earlier: Piece, later: Piece) -> bool:
    """Whether "at 5" gives way to "5 pm" or "5 past six": the later one differs only by a preposition at its start."""
    return bool(pattern(rf"{words.glue}{{1,4}}").fullmatch(text, earlier.start, later.start))
