"""Joins neighbouring pieces into phrases: a day with its time, a range, a list, a repeat with its limits."""

from collections.abc import Callable
from dataclasses import replace

from services.resolver.times.grammar import Needs, Piece
from services.resolver.times.lexicon import Lexicon
from services.resolver.times.pieces import find_pieces, follows
from services.resolver.times.text import Extent, pattern
from services.resolver.times.when import DATE_FIELDS, TIME_FIELDS, Period, When, listed
from services.resolver.times.words import Words

# A real request has fewer pieces than this. Weighing more against each other would take seconds.
_MOST_PIECES = 48
_Joiner = Callable[[Words, str, Piece, Piece], Piece | None]


def find_phrases(lexicon: Lexicon, text: str, asks: list[Extent]) -> list[Piece]:
    words, pieces = lexicon.words, find_pieces(lexicon, text, asks)
    if len(pieces) > _MOST_PIECES:
        return [replace(pieces[0], when=When(vague=True), needs=Needs.NOTHING)]
    if any(piece.when.every or piece.when.lasting for piece in pieces):
        pieces = _first_and_last_days(words, text, _joined(words, text, pieces, _as_one_day))
    for joiner in (_as_one_time, _as_range, _as_corrected, _as_list):
        pieces = _joined(words, text, pieces, joiner)
    return pieces


def limited(when: When, limit: When) -> When | None:
    """A repeat with something that limits it. In "every day, walk for 30 minutes" it is the walk that lasts."""
    return None if limit.lasting and limit.lasting.seconds and not when.is_within_a_day else when.plus(limit)


def _joined(words: Words, text: str, pieces: list[Piece], joiner: _Joiner) -> list[Piece]:
    joined: list[Piece] = []
    for piece in pieces:
        if joined and (both := joiner(words, text, joined[-1], piece)):
            joined[-1] = both
        else:
            joined.append(piece)
    return joined


def _gap_is(text: str, first: Piece, second: Piece, source: str) -> bool:
    return bool(pattern(source).fullmatch(text, first.end, second.start))


def _is_a_day(when: When) -> bool:
    return when.has_date and when == when.only(*DATE_FIELDS) and len(when.weekdays or ()) < 2


def _as_one_day(words: Words, text: str, first: Piece, second: Piece) -> Piece | None:
    """Joins the pieces of one day, such as "Friday next week", so that an "until" before them takes all of it."""
    apart = pattern(words.starting).search(text, first.end, second.start)
    return (
        _as_one_time(words, text, first, second)
        if _is_a_day(first.when) and _is_a_day(second.when) and not apart
        else None
    )


def _first_and_last_days(words: Words, text: str, pieces: list[Piece]) -> list[Piece]:
    """Marks the days that a repeat starts and ends on, which would else be taken for the days that it is due on."""
    marked: list[Piece] = []
    clocks = [each.when.clock for each in pieces if each.when.clock]
    for piece, following in zip(pieces, [*pieces[1:], None], strict=True):
        before = text[marked[-1].end if marked else 0 : piece.start]
        starting = pattern(rf"{words.starting}\s?$").search(before)
        onwards = pattern(words.onwards).match(text, piece.end)
        opens_range = (
            following and _is_a_day(following.when) and _gap_is(text, piece, following, rf"\s?{words.range_to}\s?")
        )
        until = pattern(rf"{words.until}\s?$").search(before)
        if marked and marked[-1].when.starts:
            until = pattern(rf"\s?{words.range_to}\s?").fullmatch(before) or until
        half = When()
        if starting and clocks and _is_a_day(day := piece.when.without("period")):
            # "Starting tonight" names the first day. Beside one bare hour, it also says which half of the day.
            half = piece.when.only("period") if len(clocks) == 1 and not clocks[0].exact else half
            piece = replace(piece, when=day)
        ends_hours = piece.when.clock and not any(each.when.clock for each in marked)
        if until and (_is_a_day(piece.when) or ends_hours):
            inclusive = pattern(words.inclusive).match(text, piece.end)
            end = inclusive.end() if inclusive else piece.end
            piece = Piece(piece.start - len(until[0]), end, When(until=piece.when), Needs.REPEAT)
        elif _is_a_day(piece.when) and (starting or onwards or opens_range):
            start, end = piece.start - len(starting[0] if starting else ""), onwards.end() if onwards else piece.end
            piece = Piece(start, end, replace(half, starts=piece.when), Needs.REPEAT)
        marked.append(piece)
    return marked


def _as_one_time(words: Words, text: str, first: Piece, second: Piece) -> Piece | None:
    if not _gap_is(text, first, second, words.between_pieces) or (
        second.when.clock and follows(text, second, words.subject)
    ):
        return None
    if (first.when.is_lead or second.when.is_lead) and not _lead_joins(text, first, second):
        return None
    if Needs.REPEAT in (first.needs, second.needs):
        repeat, limit = (first, second) if second.needs is Needs.REPEAT else (second, first)
        both = limited(repeat.when, limit.when) if repeat.when.every else None
    else:
        both = first.when.plus(second.when)
    # Two bare numbers do not vouch for each other.
    needs = Needs.COMPANY if first.needs is second.needs is Needs.COMPANY else Needs.NOTHING
    return Piece(first.start, second.end, both, needs) if both else None


def _lead_joins(text: str, first: Piece, second: Piece) -> bool:
    """Whether a lead and its neighbour are one time: "the day before at 8" is, and "6pm, an hour before" isn't."""
    lead, other = (first.when, second.when) if first.when.is_lead else (second.when, first.when)
    if lead.others or other.is_lead or "," in text[first.end : second.start]:
        return False
    if lead.shift and not lead.shift.seconds and other == other.only(*TIME_FIELDS):
        return True
    return bool(other.feast) or (first.when.is_lead and not lead.clock and _gap_is(text, first, second, r"\s*"))


def _as_range(words: Words, text: str, first: Piece, second: Piece) -> Piece | None:
    start, end = first.when, second.when
    opening = text[max(0, first.start - 12) : first.end]
    link = f"{words.range_to}|{words.listing}" if pattern(words.between).search(opening) else words.range_to
    if start.through or start.plus(end) or not _gap_is(text, first, second, rf"\s?(?:{link})\s?"):
        return None
    if Needs.COMPANY in (first.needs, second.needs) and not (start.every or pattern(words.range_from).search(opening)):
        return None
    if not (start.has_time and end.has_time) and not (start.has_date and end.has_date):
        return None
    # What only one end says holds for both: "9 to 5 on weekdays".
    ends = (*TIME_FIELDS * (start.has_time and end.has_time), *DATE_FIELDS * (start.has_date and not end.every))
    both = start.plus(end.without(*ends))
    needs = Needs.COMPANY if first.needs is second.needs is Needs.COMPANY else Needs.NOTHING
    return Piece(first.start, second.end, replace(both, through=end.only(*ends)), needs) if both else None


def _as_corrected(words: Words, text: str, first: Piece, second: Piece) -> Piece | None:
    """ "Tomorrow at 3pm, no, 4" keeps all that the correction leaves unsaid."""
    old, new = first.when, second.when
    if (
        first.needs is Needs.COMPANY
        or old.is_lead != new.is_lead
        or not _gap_is(text, first, second, words.before_corrected)
    ):
        return None
    if old.others or old.through or (old.every and new.has_date and not (old.weekdays and new.weekdays)):
        return Piece(first.start, second.end, When(vague=True))
    if new.delay or new.every:
        kept = old.only(*TIME_FIELDS) if new.every or (new.delay and not new.delay.seconds) else When()
    else:
        kept = old.without("delay") if new.has_date or (old.delay and old.delay.seconds) else old
    if new.has_date:
        # 下周三，不对，周四 stays in that week.
        week = ("weeks_ahead", "which") if old.weekdays and new.only(*DATE_FIELDS) == new.only("weekdays") else ()
        month = ("month", "months_ahead", "calendar") if old.day and new.only(*DATE_FIELDS) == new.only("day") else ()
        kept = kept.without(*(name for name in DATE_FIELDS if name not in week + month))
    if new.period or (new.clock and new.clock.exact):
        kept = kept.without(*TIME_FIELDS) if new.clock or (old.clock and old.clock.exact) else kept
    elif new.clock and old.clock and old.clock.exact and old.clock.hour > 12:
        kept = replace(kept, period=Period.AFTERNOON)
    return Piece(first.start, second.end, kept.overlaid(new))


def _as_list(words: Words, text: str, first: Piece, second: Piece) -> Piece | None:
    if (
        not _gap_is(text, first, second, rf"(?:\s?{words.listing}){{1,2}}{words.between_pieces}|\s?")
        or first.needs is Needs.REPEAT
    ):
        return None
    last, new = first.when.members[-1], second.when
    if last.is_lead or new.is_lead or new.delay or last.plus(new) or first.needs is second.needs is Needs.COMPANY:
        return None
    alike = (last.has_time and new.has_time) or (last.has_date and new.has_date and second.needs is not Needs.COMPANY)
    return Piece(first.start, second.end, listed(first.when, new)) if alike else None
