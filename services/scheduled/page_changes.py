"""What changed between two looks at a page. Reordered items don't count, and nor does "5 minutes ago" growing older."""

import re
from collections import Counter, defaultdict, deque
from collections.abc import Callable, Hashable, Iterator, Sequence
from difflib import SequenceMatcher
from functools import cache
from itertools import islice

from services.base.text import shorten, without_controls

Outline = Sequence["str | Outline"]  # lines, with those that belong together in a list of their own

# links are not compared, since many sites put a new token into them on every visit
_LINK_ADDRESS = re.compile(r" ?<https?://\S+>")
_NUMBER = (
    r"(?:\d{1,3}(?:[.,]\d)?|an?|one|two|three|four|five|six|seven|eight|nine|ten|a few|several|a couple of|half an?)"
)
_UNIT = r"(?:(?:sec(?:ond)?|min(?:ute)?|h(?:ou)?r|day|w(?:ee)?k|mo(?:nth)?|y(?:ea)?r)s?|[smhdwy])"
_CHINESE_LENGTH = (
    r"(?:[\d一二两三四五六七八九十几半数]{1,3} ?[个個]?半?(?:秒[钟鐘]?|分[钟鐘]|小[时時]|天|周|週|星期|[个個]月|年) ?)"
)
_UPDATED = "(?:更新|发布|發布|发表|發表|编辑|回复)"
_AGES = (
    rf"\b(?:(?:about|over|almost|less than|more than) )?(?:{_NUMBER} ?{_UNIT}\.?,? (?:and )?){{1,4}}ago\b",
    r"\b(?:just now|(?:a )?moments? ago|(?:seconds|minutes) ago)\b",
    r"(?:(?<=updated )|(?<=posted )|(?<=edited )|(?<=checked ))(?:today|yesterday|last (?:week|month|year))\b",
    # These count as an age only at the end of a phrase. 3天前预订 is a deadline, and 刚刚到货 is news.
    rf"(?<![\d年月点])(?:大?约)?(?:{_CHINESE_LENGTH}{{1,3}}[之以]?前|刚刚|剛剛)(?={_UPDATED}|\W|$)",
    rf"(?<={_UPDATED}于)[今昨前]天|[今昨前]天(?={_UPDATED})",
    r"\bvor (?:\d+|eine[mr]|wenigen) (?:Sek|Min|St(?:d|unde)|Tag|Woche|Monat|Jahr)\w*",
    r"\b(?:il y a|hace|há) (?:\d+|un[ea]?|uma?) (?:se[cg]|min|heure|hora|jour|d[ií]a|sema|mois|m[eê]s|a[nñ])\w*",
    r"\b(?:\d+ )?(?:сек|мин|час|дн|день|недел|месяц|год|лет)\w*\.? назад",
)
_AGE = re.compile("|".join(_AGES), re.IGNORECASE)
_COMPARED_AT_ONCE = 1500  # lines, since difflib is quadratic
_MOST_SHOWN = 40
_LINE_CHARACTERS = 300


def changed_lines(before: Outline, after: Outline) -> list[str]:
    """The changes as lines that start with + if new, − if gone, or a space if they are only context."""
    words = cache(_words)
    old, new = list(lines_of(before)), list(lines_of(_in_order_of(before, after, words)))
    changes = [without_controls(line) for line in islice(_changes(old, new, words), _MOST_SHOWN + 1)]
    return changes if len(changes) <= _MOST_SHOWN else [*changes[:_MOST_SHOWN], "…"]


def lines_of(part: str | Outline) -> Iterator[str]:
    if isinstance(part, str):
        yield part
    else:
        for each in part:
            yield from lines_of(each)


def _words(line: str) -> str:
    """The part of a line that is compared: no link addresses, ages or spaces."""
    return "".join(_AGE.sub("(age)", _LINK_ADDRESS.sub("", without_controls(line))).split())


def _in_order_of(old: Outline, new: Outline, words: Callable[[str], str]) -> Outline:
    """The new outline, reordered to match the old. A part that is new stays after its neighbour.

    No line leaves its part, so two products that swap prices still differ.
    """
    places, placed, place = _old_places(old, new, words), [], -1
    for position, part in enumerate(new):
        place = places.get(position, place)
        if position in places and not isinstance(part, str) and not isinstance(was := old[place], str):
            part = _in_order_of(was, part, words)
        placed.append((place, part))
    return [part for _, part in sorted(placed, key=lambda each: each[0])]


def _old_places(old: Outline, new: Outline, words: Callable[[str], str]) -> dict[int, int]:
    """For each new part's position, the position of the old part that it matches.

    An identical part is preferred, then one with the same first line, then the one that shares most lines.
    """

    def whole(part: str | Outline) -> Hashable:
        return words(part) if isinstance(part, str) else frozenset(Counter(map(whole, part)).items())

    def first_line(part: str | Outline) -> Hashable:
        return isinstance(part, str), words(next(lines_of(part)))

    places: dict[int, int] = {}
    left = dict(enumerate(old))
    for likeness in (whole, first_line):
        alike = defaultdict[Hashable, deque[int]](deque)
        for place, part in left.items():
            alike[likeness(part)].append(place)
        for position, part in enumerate(new):
            if position not in places and (found := alike[likeness(part)]):
                places[position] = found.popleft()
                del left[places[position]]
    holders = {words(line): place for place, part in left.items() for line in lines_of(part)}
    for position, part in enumerate(new):
        if position not in places:
            shared = Counter(holders.get(words(line), -1) for line in lines_of(part))
            if candidates := [place for place, _ in shared.most_common() if place in left]:
                places[position] = candidates[0]
                del left[candidates[0]]
    return places


def _changes(old: list[str], new: list[str], words: Callable[[str], str]) -> Iterator[str]:
    """The marked lines.

    A long page is compared in pieces, each from a change to the last line that both sides share.
    """
    old_words, new_words = (list(map(words, lines)) for lines in (old, new))
    while old_words != new_words:
        start = max(_same_start(old_words, new_words) - 1, 0)
        old, new, old_words, new_words = (each[start:] for each in (old, new, old_words, new_words))
        old_end = new_end = _COMPARED_AT_ONCE
        matcher = SequenceMatcher(None, old_words[:old_end], new_words[:new_end])
        if max(len(old), len(new)) > _COMPARED_AT_ONCE:
            # What follows the last match may only seem changed, because its counterpart is in the next piece.
            for match in matcher.get_matching_blocks():
                if match.size and (match.a or match.b):
                    old_end, new_end = match.a + match.size, match.b + match.size
            matcher.set_seqs(old_words[:old_end], new_words[:new_end])
        for group in matcher.get_grouped_opcodes(1):
            for kind, old_from, old_to, new_from, new_to in group:
                yield from _marked(old[old_from:old_to], new[new_from:new_to], is_same=kind == "equal")
        old, old_words, new, new_words = old[old_end:], old_words[old_end:], new[new_end:], new_words[new_end:]


def _marked(gone: list[str], come: list[str], *, is_same: bool) -> Iterator[str]:
    if is_same:
        yield from (f"  {shorten(line, _LINE_CHARACTERS)}" for line in come)
        return
    # New lines matter most, so removed lines get only a quarter of the lines shown.
    yield from (f"− {_where_it_differs(line, come)}" for line in gone[: _MOST_SHOWN // 4])
    yield from (f"+ {_where_it_differs(line, gone)}" for line in come)


def _where_it_differs(line: str, others: list[str]) -> str:
    """A line cut to length so that the part that changed is in view."""
    same = max((_same_start(line, other) for other in others[:_MOST_SHOWN]), default=0)
    start = same - _LINE_CHARACTERS // 3 if len(line) > _LINE_CHARACTERS else 0
    return shorten(f"…{line[start:]}" if start > 0 else line, _LINE_CHARACTERS)


def _same_start(one: Sequence[str], other: Sequence[str]) -> int:
    """How many lines, or characters, the two have in common at their start."""
    pairs = enumerate(zip(one, other, strict=False))
    return next((position for position, (a, b) in pairs if a != b), min(len(one), len(other)))
