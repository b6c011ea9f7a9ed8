"""From a message to its clauses, each with the things that it may ask for. No reminder is looked at yet."""

import re
from collections.abc import Iterator
from dataclasses import dataclass, replace
from datetime import datetime

from services.resolver.dialogue.references import is_only_numbers, is_only_time, read_reference, times_in
from services.resolver.dialogue.wishes import ON_A_DAY, PLAIN, Manner, Wish, bare, read_manner, read_wishes
from services.resolver.dialogue.wording import at_end, at_start, find, has_words, says, says_any, without
from services.resolver.languages.vocabulary import Act, ActRule, Role
from services.resolver.reading import find_course, fold, resolve
from services.resolver.times.text import blank, overlaps

LONGEST = 300  # characters; a longer message can only be a request for new reminders
_MOST_CLAUSES = 8
_LONGEST_EXCUSE = 6
_BREAK = r"(?:[;!?。…]|\.(?!\w))+|,(?!\d\d\d)| - "
ENQUIRIES = (Act.LIST, Act.AGENDA, Act.AGENDA_TOO, Act.NEXT, Act.WHEN, Act.STATUS, Act.WHO)
_HARMLESS = (*ENQUIRIES, Act.HELP, Act.LANGUAGE, Act.NOT_YET, Act.THANKS, Act.NOD, Act.KEEP)
_VERBLESS = (Act.REWORD, Act.WARN, Act.AGENDA, Act.AGENDA_TOO)
# Acts that can be said with the words of a request. No other act is read in "remind me to cancel the gym".
_IN_REQUESTS = (
    Act.AGAIN,
    Act.SNOOZE,
    Act.WARN,
    Act.NAG,
    Act.THANKS,
    Act.UNSUPPORTED,
    Act.RESUME,
    Act.INCLUDE,
    Act.ASSIGN,
)


@dataclass(frozen=True)
class Clause:
    """Words between two marks of punctuation, or around an "and"."""

    start: int
    end: int
    words: str
    wishes: tuple[Wish, ...]  # likeliest first
    is_request: bool  # it says "remind me"
    stands_apart: bool  # it opens a sentence, or says "also"
    is_empty: bool  # no more than "oh" or "just today"
    is_question: bool  # it wants an answer, which "can you move it?" doesn't

    @property
    def is_outright(self) -> bool:
        """Whether it is a request, a question or an order, and so no bare name or task."""
        return self.is_request or self.is_question or any(not each.rule.weak for each in self.wishes)


def read_clauses(text: str, now: datetime) -> list[Clause]:
    if len(text) > LONGEST:
        return []
    manner = read_manner(text)
    extents = [part for extent in _between_marks(text, now) for part in _around_joins(text, extent, manner, now)]
    extents = [part for extent in extents for part in _run_together(text, extent, now)]
    if (course := find_course(text)) and (parts := [each for each in extents if overlaps(each, [course])]):
        extents = sorted({*extents} - {*parts} | {(parts[0][0], parts[-1][1])})
    return [_clause(text, extent, manner, now) for extent in extents] if len(extents) <= _MOST_CLAUSES else []


def _between_marks(text: str, now: datetime) -> list[tuple[int, int]]:
    folded = fold(text.replace("\n", ";"))
    contrasts = [match.span() for match in find(Role.CONTRASTING, text)]
    dots = [(match.end() - 1, match.end()) for match in find(Role.ABBREVIATION, text)]
    found = (*re.finditer(_BREAK, blank(folded, dots)), *find(Role.SPACE_AS_COMMA, folded))
    marks = sorted(mark.span() for mark in found if not any(a <= mark.start() < b for a, b in contrasts))
    extents: list[tuple[int, int]] = []
    for (_, start), (end, _) in zip([(0, 0), *marks], [*marks, (len(text), 0)], strict=True):
        if not text[start:end].strip():
            continue
        if extents and _continues(text[slice(*extents[-1])], folded[extents[-1][1] : start], text[start:end], now):
            start = extents.pop()[0]
        extents.append((start, end))
    return extents


def _continues(before: str, mark: str, after: str, now: datetime) -> bool:
    """Whether two pieces are one clause despite the mark between them: "to Friday, 4pm", "cancel 1, 3"."""
    if mark == " ":
        return has_words(bare(before)) and not _space_parts(before, after, now)
    if mark == "," and is_only_time(bare(before), now) and not times_in(bare(before), now)[0].length:
        wishes = read_wishes(after, PLAIN, now)
        if any(wish.act in ON_A_DAY and not wish.rule.weak for wish in wishes):
            return True  # "tomorrow, make it 8"
    ends_in_time = any(each.end == len(before.rstrip()) for each in times_in(before, now))
    is_number = is_only_numbers(after) and before[-1].isdigit()
    return mark == "," and bool(is_number or (ends_in_time and is_only_time(bare(after), now)))


def _space_parts(before: str, after: str, now: datetime) -> bool:
    """Whether a space in Chinese stands for a comma. The one in 体检 改到周五 doesn't."""
    first, second, goes_on = _deeds(before, now), _deeds(after, now), times_in(after, now)
    if says_any(before, Role.EXCUSE, Role.OBJECTION) or any(not (w.rule.weak or (goes_on and w.time)) for w in first):
        return True
    if any(each.about.name for each in second) and not is_only_time(bare(before), now):
        return True
    if any(each.about.name for each in first) and not (second or goes_on):
        return True
    is_reason = says(Role.REASON, before) or (says(Role.AGAIN_LAST, after) and not times_in(before, now))
    return is_reason and (any(read_wishes(after, PLAIN, now)) or resolve(after, now).is_request)


def _deeds(words: str, now: datetime) -> list[Wish]:
    """What the words may ask for, leaving out the wishes that almost any words fit."""
    return [each for each in read_wishes(words, PLAIN, now) if not (each.rule.weak and each.act in _VERBLESS)]


def _around_joins(text: str, extent: tuple[int, int], manner: Manner, now: datetime) -> Iterator[tuple[int, int]]:
    """Splits at an "and" only where both sides have a verb of their own."""
    start, end = extent
    for join in sorted(find(Role.JOINING, text[start:end]), key=re.Match.start):
        if any(each.start < join.start() < each.end for each in times_in(text[extent[0] : end], now)):
            continue  # "3 hours and 1 hour before"
        left, right = text[start : extent[0] + join.start()], text[extent[0] + join.end() : end]
        is_new = at_start(Role.NEW_ENTRY, right) and times_in(right, now)
        is_reason = says(Role.CONCLUDING, join[0])  # "it's a holiday so skip it"
        if (is_new or _has_verb(right, manner, now)) and (is_reason or _has_verb(left, manner, now)):
            yield start, extent[0] + join.start()
            start = extent[0] + join.end()
    yield start, end


def _run_together(text: str, extent: tuple[int, int], now: datetime) -> list[tuple[int, int]]:
    """Splits an order from its reason where no comma does: "busy ping me at 3", 走不开三点再叫我."""
    start, end = extent
    words = text[start:end]
    asks = [ask.start() for ask in find(Role.ASK_AFTER_EXCUSE, words)]
    asks += [each.start for each in times_in(words, now)[:1] if says(Role.AGAIN_LAST, words)]
    is_again = says(Role.AGAIN, words)
    cuts = [
        at
        for at in asks
        if says_any(words[:at], Role.EXCUSE, Role.REASON, Role.OBJECTION) or (is_again and words[:at].count(" ") > 2)
        if not times_in(words[:at], now)
    ]
    if not resolve(words, now).is_request:
        cuts += [
            each.start()
            for each in find(Role.REASON_START, words)
            if any(read_wishes(words[: each.start()], PLAIN, now))
        ]
    return [(start, start + cuts[0]), (start + cuts[0], end)] if cuts else [extent]


def _has_verb(words: str, manner: Manner, now: datetime) -> bool:
    wishes = list(read_wishes(words, replace(manner, corrects=False, scope=None), now))
    if any(wish.act is Act.WARN and not wish.about.name for wish in wishes):
        return False  # the second of two warnings
    has_order = any(wish.act not in (Act.BARE_TIME, *_VERBLESS) for wish in wishes)
    return has_order or (has_words(words) and resolve(words, now).is_request)


def _clause(text: str, extent: tuple[int, int], manner: Manner, now: datetime) -> Clause:
    start, words = extent[0], text[slice(*extent)].strip()
    reading = resolve(words, now)
    if reading.is_request and not says(Role.CORRECTING, text[: extent[1]]) and times_in(text[extent[1] :], now):
        manner = replace(manner, corrects=False)  # "…at 4, no wait, 6" corrects itself, and no older reminder
    wishes = list(read_wishes(words, manner, now))
    if find_course(words):
        wishes = [wish for wish in wishes if wish.act is Act.MOVE and find_course(wish.time)]
    if reading.is_request and not at_start(Role.ORDER_START, bare(words)):
        wishes = _in_request(words, reading.content, wishes, manner, now)
    # "Remind me at 5 to call Sam" is a new reminder, even if there is one like it.
    is_repeated = manner.corrects or manner.scope or says(Role.BESIDES, words)
    wishes = [wish for wish in wishes if wish.act is not Act.AGAIN or is_repeated or not wish.about.name]
    if says(Role.HESITATION, bare(words)) or at_start(Role.HESITATION, words):
        wishes = [wish for wish in wishes if wish.act in _HARMLESS]
    before = fold(text[:start].replace("\n", ";")).rstrip()
    is_added = at_end(Role.BEFORE_ADDED, before) or at_start(Role.ADDING, words)
    stands_apart = before.endswith((*".;!?。",)) or bool(is_added)
    is_empty = not (has_words(bare(words)) and has_words(bare(without(words, Role.ONCE, Role.ALWAYS, Role.CORRECTING))))
    placed = tuple(replace(wish, at=start) for wish in wishes)
    is_question = not reading.is_request and _is_question(words, text[extent[1] :])
    return Clause(*extent, words, placed, reading.is_request, stands_apart, is_empty, is_question)


def _is_question(words: str, rest: str) -> bool:
    asks = re.match(r"[\s!.…]*\?", fold(rest)) or says(Role.QUESTION, bare(words) or words)
    return bool(asks) and not says(Role.REQUESTING, words)


def _in_request(words: str, content: str, wishes: list[Wish], manner: Manner, now: datetime) -> list[Wish]:
    """What a clause that says "remind me" may ask of a reminder that exists."""
    if says(Role.AGAIN_LAST, words):  # 体检周六再提醒我 moves it
        moves = read_wishes(words, replace(manner, corrects=True), now)
        wishes = wishes + [replace(wish, corrects=manner.corrects) for wish in moves if wish.act is Act.MOVE]
    wishes = [wish for wish in wishes if _fits_a_request(wish)]
    if (content or says(Role.AGAIN, words)) and (times := times_in(words, now)):
        task = without(content, Role.ONCE, Role.ALWAYS, Role.INTERJECTION)
        # 三点再叫我吧我在忙
        is_excuse = says(Role.AGAIN, words) and says(Role.EXCUSE, task) and len(task) <= _LONGEST_EXCUSE
        about, time = read_reference("" if is_excuse else task, now), " ".join(each.words for each in times)
        wishes.append(Wish(_REQUEST_AGAIN, words, about, time, scope=manner.scope, corrects=manner.corrects))
    return wishes


def _fits_a_request(wish: Wish) -> bool:
    if wish.act is Act.MOVE and wish.rule.weak and wish.about.name:
        return says(Role.AGAIN_LAST, wish.words) or wish.scope == "all"
    return wish.act in _IN_REQUESTS or wish.rule.in_requests


_REQUEST_AGAIN = ActRule(Act.AGAIN, "", "actually remind me at 4 to call the vet", weak=True)
