"""From a message to its clauses, each with the things that it may ask for. No reminder is looked at yet."""

import re
from collections.abc import Iterator
from dataclasses import dataclass, field, replace
from datetime import datetime
from functools import cache, lru_cache

from services.dialogue.references import Reference, Time, is_only_time, read_reference, times_in
from services.dialogue.wording import HAN, LANGUAGES, cut, find, group, has_words, says, trimmed, without
from services.dialogue.words.vocabulary import Act, ActRule, Scope
from services.timing.resolver import fold, resolve

LONGEST = 300  # characters; a longer message can only be a request for new reminders
_MOST_CLAUSES = 8
_LONGEST_TIME = 60
_LONGEST_EXCUSE = 6
_BREAK = re.compile(
    r"(?:[;!?。\n…]|(?<![ap]\.m)(?<!\bno)\.(?!\w))+|,(?!\d\d\d)| [-–—] |(?<=[\u3400-\u9fff]) (?=[\u3400-\u9fff])|(?<=[\u3400-\u9fff]) (?=\d+[点:个分小])"
)
_QUESTIONS = (Act.LIST, Act.AGENDA, Act.NEXT, Act.WHEN, Act.STATUS, Act.WHO, Act.HELP, Act.LANGUAGE)
# These can be said with the words of a request. No other act is read in "remind me to cancel the gym".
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
_ON_A_DAY = (Act.MOVE, Act.POSTPONE, Act.ADVANCE, Act.SKIP, Act.SILENCE, Act.CANCEL)
_FILLERS = {
    Act.AGENDA: ("agenda_filler",),
    Act.WARN: ("warning_filler",),
    Act.NAG: ("warning_filler",),
    Act.WHO: ("any_deed",),
}


@dataclass(frozen=True)
class Wish:
    """One way to read a clause."""

    rule: ActRule
    words: str
    about: Reference = field(default_factory=Reference)
    time: str = ""  # the new one
    title: str = ""
    old: str = ""
    place: str = ""
    people: str = ""
    scope: Scope | None = None
    start: Time | None = None  # "from Monday on"
    corrects: bool = False
    at: int = 0  # where its clause starts in the message

    @property
    def act(self) -> Act:
        return self.rule.act


@dataclass(frozen=True)
class Clause:
    """Words between two marks of punctuation, or around an "and"."""

    start: int
    words: str
    wishes: tuple[Wish, ...]  # likeliest first
    is_request: bool  # it says "remind me"
    stands_apart: bool  # it opens a sentence, or says "also"
    is_empty: bool  # no more than "oh" or "just today"


@dataclass(frozen=True)
class _Manner:
    """What holds for a whole message, in whichever clause it is said."""

    corrects: bool
    scope: Scope | None
    day: str


_PLAIN = _Manner(False, None, "")


def read_clauses(text: str, now: datetime) -> list[Clause]:
    if len(text) > LONGEST:
        return []
    manner = _manner(text)
    extents = [part for extent in _between_marks(text, now) for part in _around_joins(text, extent, manner, now)]
    extents = [part for extent in extents for part in _run_together(text, extent, manner, now)]
    return [_clause(text, extent, manner, now) for extent in extents] if len(extents) <= _MOST_CLAUSES else []


def bare(words: str) -> str:
    """Without the "please", "actually" and "thanks" around them."""
    for kind, form in (("opening", "^(?:{})"), ("closing", "(?:{})$")):
        while found := find(kind, words := trimmed(words), form):
            words = cut(words, [found[0].span()])
    return words


def _manner(text: str) -> _Manner:
    corrects = says("correcting", text)
    if once := find("once", text):
        return _Manner(corrects, "one", next(filter(None, (group(match, "day", text) for match in once)), ""))
    if always := find("always", text):
        return _Manner(corrects, "all", next(filter(None, (group(match, "day", text) for match in always)), ""))
    return _Manner(corrects, None, "")


def _between_marks(text: str, now: datetime) -> list[tuple[int, int]]:
    folded = fold(text.replace("\n", ";"))
    contrasts = [match.span() for match in find("contrasting", text)]
    marks = [mark.span() for mark in _BREAK.finditer(folded) if not any(a <= mark.start() < b for a, b in contrasts)]
    extents: list[tuple[int, int]] = []
    for (_, start), (end, _) in zip([(0, 0), *marks], [*marks, (len(text), 0)], strict=True):
        if not text[start:end].strip():
            continue
        if extents and _continues(text[slice(*extents[-1])], folded[extents[-1][1] : start], text[start:end], now):
            start = extents.pop()[0]
        extents.append((start, end))
    return extents


def _continues(before: str, mark: str, after: str, now: datetime) -> bool:
    """As in "to Friday, 4pm", "cancel 1, 3" and 体检 改到周五."""
    if mark == " ":
        return has_words(bare(before)) and not _space_parts(before, after, now)
    if mark == "," and is_only_time(bare(before), now) and not times_in(bare(before), now)[0].mention.length:
        wishes = _wishes(after, _PLAIN, now)
        if any(wish.act in _ON_A_DAY and not wish.rule.weak for wish in wishes):
            return True  # "tomorrow, make it 8"
    ends_in_time = any(each.mention.end == len(before.rstrip()) for each in times_in(before, now))
    is_number = re.fullmatch(r"[\d\s#]+(?:and[\d\s#]+)?", after) and before[-1].isdigit()
    return mark == "," and bool(is_number or (ends_in_time and is_only_time(bare(after), now)))


def _space_parts(before: str, after: str, now: datetime) -> bool:
    """In Chinese a space stands for a comma, or for nothing."""
    if says("excuse", before) or says("objection", before) or find("adding", after, "^(?:{})(?!.{{0,2}}$)"):
        return True
    if says("objection", after) and is_only_time(bare(before), now):
        return True
    if find("closing", before, "(?:{})$") and not times_in(before, now):
        return True
    earlier = list(_wishes(before, _PLAIN, now))
    if any(not (wish.rule.weak or wish.time or wish.about.name) for wish in earlier):
        return True
    later = [wish for wish in _wishes(after, _PLAIN, now) if wish.time]
    if later and any(wish.act is Act.MOVE and not wish.time for wish in earlier):
        return True  # 体检改一下 周五
    if later and says("again_last", after) and not times_in(before, now):
        return True
    return says("reason", before) and bool(later or (earlier and resolve(after, now).is_request))


def _around_joins(text: str, extent: tuple[int, int], manner: _Manner, now: datetime) -> Iterator[tuple[int, int]]:
    """An "and" parts two clauses only if each has a verb of its own."""
    start, end = extent
    for join in sorted(find("joining", text[start:end]), key=re.Match.start):
        if any(each.mention.start < join.start() < each.mention.end for each in times_in(text[extent[0] : end], now)):
            continue  # "3 hours and 1 hour before"
        left, right = text[start : extent[0] + join.start()], text[extent[0] + join.end() : end]
        is_new = find("new_entry", right, "^(?:{})") and times_in(right, now)
        is_reason = says("concluding", join[0])  # "it's a holiday so skip it"
        if (is_new or _has_verb(right, manner, now)) and (is_reason or _has_verb(left, manner, now)):
            yield start, extent[0] + join.start()
            start = extent[0] + join.end()
    yield start, end


def _run_together(text: str, extent: tuple[int, int], manner: _Manner, now: datetime) -> list[tuple[int, int]]:
    """Clauses typed with no comma: "busy ping me at 3", 走不开三点再叫我, 机票删了体检改周六."""
    start, end = extent
    words = text[start:end]
    for at in (ask.start() for ask in find("ask_after_excuse", words)):
        is_apart = _is_reason(words[:at]) or (
            says("again", words[at:]) and words.isascii() and len(bare(words[:at]).split()) > 2
        )
        if is_apart and not times_in(words[:at], now):
            return [(start, start + at), (start + at, end)]
    if not HAN.search(words):
        return [extent]
    for again in find("again_last", words):
        for time in times_in(words[: again.start()], now):
            at = time.mention.start
            if has_words(bare(words[:at])) and is_only_time(words[at : again.start()], now):
                # A few words before the time are likelier a name than a reason: 体检三点再叫我.
                return [(start, start + at), (start + at, end)] if _is_reason(words[:at]) else [extent]
    if resolve(words, now).is_request:
        return [extent]
    ends = [mark.end() for mark in find("clause_end", words)]
    for at in ends:  # 还没到家呢晚20分钟
        if says("excuse", words[:at]) and any(each.time for each in _wishes(words[at:], _PLAIN, now)):
            return [(start, start + at), (start + at, end)]
    for at in sorted({*ends, *(each.mention.end for each in times_in(words, now))}):
        left = [each for each in _wishes(words[:at], _PLAIN, now) if at in ends or (each.time and each.about.name)]
        right = (each for each in _wishes(words[at:], _PLAIN, now) if at in ends or each.about.name)
        if left and any(each.act in (*_ON_A_DAY, Act.PAUSE) for each in right):
            return [(start, start + at), (start + at, end)]
    return [extent]


def _is_reason(words: str) -> bool:
    return says("excuse", words) or says("reason", words)


def _has_verb(words: str, manner: _Manner, now: datetime) -> bool:
    wishes = _wishes(words, replace(manner, corrects=False, scope=None), now)
    return any(
        wish.act not in (Act.BARE_TIME, Act.REWORD, Act.WARN, Act.AGENDA, Act.AGENDA_TOO) for wish in wishes
    ) or (has_words(words) and resolve(words, now).is_request and not any(wish.act is Act.WARN for wish in wishes))


def _clause(text: str, extent: tuple[int, int], manner: _Manner, now: datetime) -> Clause:
    start, words = extent[0], text[slice(*extent)].strip()
    reading = resolve(words, now)
    if reading.is_request and not says("correcting", text[: extent[1]]) and times_in(text[extent[1] :], now):
        manner = replace(manner, corrects=False)  # "…at 4, no wait, 6" corrects itself, and no older reminder
    wishes = list(_wishes(words, manner, now))
    if reading.is_request and not fold(bare(words)).startswith("把"):
        if says("again_last", words):  # 体检周六再提醒我 moves it
            moves = _wishes(words, replace(manner, corrects=True), now)
            wishes += [replace(wish, corrects=manner.corrects) for wish in moves if wish.act is Act.MOVE]
        wishes = [wish for wish in wishes if _fits_a_request(wish)]
        if (reading.content or says("again", words)) and (times := times_in(words, now)):
            task = without(reading.content, "once", "always", "interjection")
            is_excuse = (
                says("again", words) and says("excuse", task) and len(task) <= _LONGEST_EXCUSE
            )  # 三点再叫我吧我在忙
            about = read_reference("" if is_excuse else task, now)
            time = " ".join(each.words for each in times)
            wishes.append(Wish(_REQUEST_AGAIN, words, about, time, scope=manner.scope, corrects=manner.corrects))
    # "Remind me at 5 to call Sam" is a new reminder, even if there is one like it.
    is_repeated = manner.corrects or manner.scope or says("besides", words)
    wishes = [wish for wish in wishes if wish.act is not Act.AGAIN or is_repeated or not wish.about.name]
    if says("hesitation", bare(words)):
        wishes = [wish for wish in wishes if wish.act in (*_QUESTIONS, Act.NOT_YET, Act.THANKS, Act.NOD, Act.KEEP)]
    before = fold(text[:start].replace("\n", ";")).rstrip()
    stands_apart = before.endswith((*".;!?。", "also")) or bool(find("adding", words, "^(?:{})"))
    is_empty = not has_words(bare(without(words, "once", "always", "correcting")))
    return Clause(
        start, words, tuple(replace(wish, at=start) for wish in wishes), reading.is_request, stands_apart, is_empty
    )


def _fits_a_request(wish: Wish) -> bool:
    if wish.act is Act.POSTPONE and wish.rule.weak:
        return bool(HAN.search(wish.words))
    if wish.act is Act.MOVE and wish.rule.weak and wish.about.name and HAN.search(wish.words):
        return says("again_last", wish.words) or wish.scope == "all"
    return wish.act in _IN_REQUESTS or (wish.act is Act.WHEN and wish.words.isascii())


_REQUEST_AGAIN = ActRule(Act.AGAIN, "", "actually remind me at 4 to call the vet", weak=True)


def _wishes(words: str, manner: _Manner, now: datetime) -> Iterator[Wish]:
    whole = bare(words)
    core = bare(without(whole, "once", "always", "interjection"))
    rejected = [match for match in find("rejected", core) if _is_time_or_half(group(match, "old", core), now)]
    if rejected and (rest := bare(cut(core, [rejected[0].span()]))):
        core = whole = rest
        manner = replace(manner, corrects=True)
    for rule in _rules(bool(HAN.search(words))):
        if rule.corrects and not (manner.corrects or (manner.scope and rule.act is Act.MOVE)):
            continue
        text = whole if "{title}" in rule.pattern else core
        # "Thanks" and "ok" are courtesies around another clause, and can be a clause too.
        text = text or (trimmed(words) if rule.act in (Act.THANKS, Act.NOD, Act.HELP, Act.DISMISS) else "")
        if text and (wish := _apply(rule, text, manner, now)):
            yield replace(wish, words=words)
    # English puts a day before the verb too: "tonight do it at 10".
    first = next(iter(times_in(core, now)), None)
    if first and first.mention.start == 0 and first.mention.days and core.isascii() and not first.mention.has_clock:
        for wish in _wishes(core[first.mention.end :], replace(manner, scope="one", day=first.words), now):
            if wish.act in _ON_A_DAY and (not wish.rule.corrects or says("stretch", first.words)):
                yield replace(wish, words=words)


def _is_time_or_half(words: str, now: datetime) -> bool:
    return is_only_time(words, now) or fold(words) in ("am", "pm", "a.m", "p.m")


@cache
def _rules(with_chinese: bool) -> list[ActRule]:
    english, chinese = LANGUAGES
    return [*chinese.rules, *english.rules] if with_chinese else [*english.rules]


@cache
def _compiled(pattern: str) -> re.Pattern[str]:
    """`{about}` takes the space after a verb, or nothing, so that "move to 5" and "move it to 5" share a rule."""
    filled = pattern.removesuffix("{time}").replace("{about}", "(?P<about>.*?)").replace("{title}", "(?P<title>.+?)")
    return re.compile(filled, re.ASCII)


def _apply(rule: ActRule, text: str, manner: _Manner, now: datetime) -> Wish | None:
    match, time = _match(rule, text, now)
    if match is None:
        return None
    if when := group(match, "when", text):
        if not is_only_time(when, now):
            return None
        time = when
    day = manner.day if manner.scope == "one" else ""
    stretch, hour = find("stretch", time), without(time, "stretch")
    if stretch and [(each.mention.has_clock, each.mention.days) for each in times_in(hour, now)] == [
        (True, None)
    ]:  # "6:30 this week"
        day, time = time[slice(*stretch[0].span())], hour
    is_length = time.isdecimal() or any(each.mention.length or each.mention.leads for each in times_in(time, now))
    if rule.act in (Act.POSTPONE, Act.ADVANCE) and (not is_length or says("reminder", time)):
        return None
    named = " ".join(filter(None, (group(match, "about", text), group(match, "more", text), day)))
    start = times_in(manner.day, now) if manner.scope == "all" else ()
    return Wish(
        rule,
        text,
        read_reference(named, now, *_FILLERS.get(rule.act, ())),
        time=time or group(match, "half", text),
        title=trimmed(group(match, "title", text)).strip("'‘’"),
        old=trimmed(group(match, "old", text)),
        people=group(match, "people", text),
        place=group(match, "place", text),
        scope=manner.scope or rule.scope,
        start=start[0] if start else None,
        corrects=manner.corrects,
    )


def _match(rule: ActRule, text: str, now: datetime) -> tuple[re.Match[str] | None, str]:
    """For a rule that ends in a time, the longest ending that is one."""
    pattern = _compiled(rule.pattern)
    if not rule.pattern.endswith("{time}"):
        return pattern.fullmatch(fold(text)), ""
    for head, ending in _cuts(text):
        if (match := pattern.fullmatch(head)) and is_only_time(ending, now):
            return match, ending
    return None, ""


@lru_cache(maxsize=16)
def _cuts(text: str) -> list[tuple[str, str]]:
    """Each way to cut between words: the head folded, with and without its last space, and the ending as typed."""
    folded = fold(text)
    return [
        (head, text[at:])
        for at in range(max(0, len(text) - _LONGEST_TIME), len(text))
        if folded[at] != " " and not (at and re.fullmatch(r"[a-z0-9:#']{2}", folded[at - 1 : at + 1]))
        for head in dict.fromkeys((folded[:at], folded[:at].rstrip()))
    ]
