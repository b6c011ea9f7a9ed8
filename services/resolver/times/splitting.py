"""A message that asks for several reminders, cut into one request for each."""

from dataclasses import dataclass, replace
from datetime import datetime
from itertools import pairwise

from services.resolver.times.choice import Found
from services.resolver.times.grammar import Needs
from services.resolver.times.layout import Layout
from services.resolver.times.lexicon import Lexicon
from services.resolver.times.lists import each_of, following
from services.resolver.times.parsing import Parsed, parse
from services.resolver.times.repeats import fit_one_rule
from services.resolver.times.text import blank, fold, overlaps, pattern
from services.resolver.times.when import When

_MOST_CLAUSES = 60
_LONGEST_RUN_ON_TASK = 8
_UNREAD = Found(When(vague=True), [], alone=False)


@dataclass(frozen=True)
class _Clause:
    start: int
    end: int
    parsed: Parsed
    starts_line: bool
    is_item: bool  # of a list with bullets or numbers


def split(lexicon: Lexicon, message: str, now: datetime) -> list[Parsed]:
    """Returns one request at least. A later one takes its ask, and a day that it leaves out, from the one before."""
    whole = parse(lexicon, message, now)
    for mend in (
        _with_whole_delay,
        _with_correction_in_place,
        _with_an_ask_for_each_person,
        _with_commas,
        _with_asks_apart,
    ):
        if (mended := mend(whole)) != message:
            message, whole = mended, parse(lexicon, mended, now)
    clauses = _clauses(message, whole.layout, now)
    requests: list[Parsed] = []
    ask = _ask_of(whole)
    earlier: When | None = None
    groups = _groups(lexicon, message, clauses, now)
    for group in groups if len(groups) > 1 else []:
        parsed = _as_one(lexicon, message, group, now)
        if _is_heading(group):
            ask, earlier = _ask_of(parsed) or ask, parsed.found.when if parsed.found else earlier
            continue
        if ask and not parsed.request.asked:
            asked = parse(lexicon, f"{ask} {parsed.sentence}", now)
            parsed = replace(asked, found=_UNREAD) if parsed.found is _UNREAD else asked
        if parsed.found and earlier:
            parsed = replace(parsed, found=replace(parsed.found, when=following(parsed.found.when, earlier)))
        ask, earlier = _ask_of(parsed) or ask, parsed.found.when if parsed.found else earlier
        requests.append(parsed)
    if not ask and not all(each.is_note for each in requests if each.found):
        requests = []  # talk that names several times
    return [each for parsed in requests or [whole] for each in _one_rule_each(parsed)]


def _with_whole_delay(parsed: Parsed) -> str:
    """After "in 10 minutes", both "make it 20 minutes" and "make it 20" stand for "in 20 minutes"."""
    layout, message = parsed.layout, parsed.sentence
    old = next((each for each in layout.phrases if each.when.delay), None)
    if not old:
        return message
    corrected = pattern(rf"{layout.words.before_corrected}([^,.。!]+?)(?=$|[,.。!]| {layout.words.purpose})")
    for marker in corrected.finditer(layout.text, old.end):
        (start, end), new = marker.span(1), marker[1]
        if pattern(layout.words.also_in_tasks).fullmatch(layout.text[marker.start() : start].lstrip(" ,.")):
            continue
        if (length := layout.lexicon.bare_length(new)) and length[:2] == (0, len(new)):
            is_delay = any(each.when.delay and each.start < end and start < each.end for each in layout.phrases)
            if is_delay or layout.is_clock(start, end):
                continue
            return message[:start] + layout.lexicon.main_language(new).as_delay.format(new) + message[end:]
        is_number = new.isdecimal() and not pattern(f"{layout.words.before_hour}$").search(layout.text, 0, start)
        if is_number and not pattern(r"\.\d").match(layout.text, end):
            delay, numbers = pattern(r"\d+").subn(new, message[old.start : old.end])
            return message[:start] + delay + message[end:] if numbers == 1 else message
    return message


def _with_commas(parsed: Parsed) -> str:
    """Times and tasks may be listed with nothing between them: "at 10 call Jo at 2 pick up Max", 10点烧水11点淘米."""
    layout, words, message = parsed.layout, parsed.layout.words, parsed.sentence
    clocks = [each for each in layout.phrases if each.when.clock or (each.when.delay and each.when.delay.seconds)]
    if len(clocks) < 2 or "\n" in message or not (layout.touches_ask(clocks[0]) or layout.starts_clause(clocks[0])):
        return message
    starts: list[int] = []
    for one, other in pairwise(clocks):
        if layout.clause_of(one) != layout.clause_of(other):
            continue
        start = layout.extent(other)[0]
        task = blank(layout.text, layout.asks, " ")[layout.extent(one)[1] : start].strip()
        if not layout.lexicon.main_language(message).has_spaces:
            is_task = 2 <= len(task) <= _LONGEST_RUN_ON_TASK and task.isalpha()
        else:  # "meet Jo at 2 to talk" is one task, so a verb has to follow at once, or the list has to go on
            goes_on = clocks[2:] or pattern(rf" (?!{words.purpose}){words.task_start}").match(layout.text, other.end)
            is_task = bool(goes_on and task) and not pattern(words.either).fullmatch(task)
        is_in_task = pattern(words.leads_to_time).search(task) or layout.describes(other) or layout.ends_clause(other)
        is_fact = layout.is_in_statement(other) or pattern(words.ending).match(layout.text, other.end)
        if one.when.delay and other.when.delay and other.when.delay.roughly <= one.when.delay.roughly:
            break  # it counts from the task before
        if not is_task or is_in_task or is_fact or other.needs is Needs.COMPANY or layout.touches_ask(other):
            break
        starts.append(start)
    return _parted(parsed, starts)


def _with_asks_apart(parsed: Parsed) -> str:
    """In 周四提醒我办证周五提醒我寄出去, each time opens a request."""
    layout, message = parsed.layout, parsed.sentence
    opening = [each for each in layout.phrases if layout.is_before_ask(each) and not each.when.is_lead]
    if len(opening) < 2 or not layout.starts_clause(opening[0]):
        return message
    starts = [
        layout.extent(each)[0] for each in opening[1:] if not (layout.starts_clause(each) or layout.is_after_ask(each))
    ]
    return _parted(parsed, starts)


def _parted(parsed: Parsed, starts: list[int]) -> str:
    message = parsed.sentence
    comma = parsed.layout.lexicon.main_language(message).comma
    return comma.join(message[start:end] for start, end in pairwise([0, *starts, len(message)]))


def _with_correction_in_place(parsed: Parsed) -> str:
    """Moves the "no wait, 5" of "at 4 to call Jo, no wait, 5" to the time that it corrects."""
    layout, message = parsed.layout, parsed.sentence
    correcting = pattern(rf"(?=\s?[,.。!…-]|\s[^ -~]){layout.words.before_corrected}$")
    for old, new in pairwise(layout.phrases):
        marker = correcting.search(layout.text, old.end, new.start)
        if not marker or not (parsed.request.asked or layout.starts_clause(old)):
            continue
        # With a task of its own after each time, they may be two requests.
        has_task_between = blank(layout.text, layout.asks, " ")[old.end : marker.start()].strip()
        if not has_task_between or layout.ends_sentence(new):
            between, correction = message[old.end : marker.start()], message[marker.start() : new.end]
            return message[: old.end] + correction + between + message[new.end :]
    return message


def _with_an_ask_for_each_person(parsed: Parsed) -> str:
    """In "remind @sam at 2 to test and @priya at 4 to ship", the second name shares the first one's verb."""
    layout, message = parsed.layout, parsed.sentence
    if not parsed.request.for_users:
        return message
    verb = _ask_of(parsed).partition("@")[0]
    for phrase in reversed(layout.phrases[1:]):
        start, end = layout.clause_of(phrase)[0], layout.extent(phrase)[0]
        is_named = pattern(r"\s?@\w+\s?").fullmatch(layout.text, start, end)
        if is_named and not layout.ends_clause(phrase) and not overlaps((start, end), layout.asks):
            message = message[:start] + verb + message[start:]
    return message


def _ask_of(parsed: Parsed) -> str:
    """The words of the first ask, to put before a request that has none."""
    if not parsed.request.asked:
        return ""
    return " ".join(parsed.sentence[start:end].strip() for start, end in parsed.request.first_ask)


def _clauses(message: str, layout: Layout, now: datetime) -> list[_Clause]:
    if len(layout.phrases) < 2 and len(layout.asks) < 2 and "\n" not in message:
        return []
    lexicon, clauses = layout.lexicon, []
    numeral = rf"\d\d?(?:[.)、）](?!\d)|\.(?=\d\d?(?::|{layout.words.after_numeral})))|[(（]\d\d?[)）]|[①-⑳]"
    for line in pattern(r"[^\r\n]+").finditer(message):
        bullet = pattern(rf"\s*(?:[-*•·–—▪◦☐□✅]|{numeral})\s*").match(message, line.start(), line.end())
        start = bullet.end() if bullet else line.start()
        inner = parse(lexicon, message[start : line.end()], now).layout if "\n" in message else layout
        offset = start if inner is not layout else 0
        edges = [
            start,
            *(offset + edge for cut in inner.boundaries if offset + cut[0] >= start for edge in cut),
            line.end(),
        ]
        for first, last in zip(edges[::2], edges[1::2], strict=True):
            if message[first:last].strip():
                parsed = parse(lexicon, message[first:last], now)
                clauses.append(_Clause(first, last, parsed, first == start, bool(bullet) and first == start))
            if len(clauses) > _MOST_CLAUSES:
                return [*clauses[:-1], _unread(lexicon, message, first, now)]
    return clauses


def _unread(lexicon: Lexicon, message: str, start: int, now: datetime) -> _Clause:
    """The rest of a list that is too long, as one request to ask about, so that none of it is dropped unseen."""
    parsed = replace(parse(lexicon, message[start:], now), found=_UNREAD)
    return _Clause(start, len(message), parsed, starts_line=True, is_item=True)


def _groups(lexicon: Lexicon, message: str, clauses: list[_Clause], now: datetime) -> list[list[_Clause]]:
    groups: list[list[_Clause]] = []
    timed_lines = sum(1 for clause in clauses if clause.starts_line and clause.parsed.found and clause.parsed.task)
    for clause, after in zip(clauses, [*clauses[1:], None], strict=False):
        if not groups:
            groups.append([clause])
            continue
        new = clause.parsed
        if after and not after.starts_line and not new.task and not after.parsed.found:
            new = parse(lexicon, message[clause.start : after.end], now)  # "…; at 4, start dinner"
        in_list = clause.starts_line and timed_lines > 1
        is_entry = new.found and new.task and (new.is_note or new.request.asked)
        is_set_apart = clause.starts_line or _is_added(message, groups[-1][-1], clause)
        if in_list and (clause.is_item or is_entry or (after and _is_heading([clause]))):
            groups.append([clause])
        elif (new.found or new.request.asked) and _starts_request(
            _as_one(lexicon, message, groups[-1], now), new, is_set_apart
        ):
            carried = [] if new.request.asked or _leads_with_time(new) else _after_last_time(groups[-1])
            groups[-1] = groups[-1][: len(groups[-1]) - len(carried)]
            groups.append([*carried, clause])
        else:
            groups[-1].append(clause)
    return groups


def _as_one(lexicon: Lexicon, message: str, group: list[_Clause], now: datetime) -> Parsed:
    return parse(lexicon, message[group[0].start : group[-1].end], now) if group[1:] else group[0].parsed


def _is_heading(group: list[_Clause]) -> bool:
    """Whether a line only introduces those below it, as "Remind me tomorrow:" and "Friday" do."""
    parsed = group[0].parsed
    when = parsed.found.when if parsed.found else When()
    if len(group) > 1 or not group[0].starts_line or when.clock or when.shift or when.vague:
        return False
    line = fold(parsed.sentence).strip()
    return not parsed.task or line.endswith(":") or bool(pattern(parsed.layout.words.counting_tasks).fullmatch(line))


def _is_added(message: str, earlier: _Clause, clause: _Clause) -> bool:
    """Whether "and" or "also" stands between them."""
    return bool(pattern(clause.parsed.layout.words.again).search(fold(message[earlier.end : clause.start])))


def _starts_request(current: Parsed, new: Parsed, is_set_apart: bool) -> bool:
    if not new.task or (new.found and new.found.when.is_lead):
        return False
    if new.request.asked and not all(ask.weak for ask in new.request.asks):
        return current.request.asked and bool(current.task or (current.found and new.found))
    if not (current.found and new.found and current.task):
        return False
    if pattern(new.layout.words.statement).search(new.layout.text) or all(
        map(new.layout.describes, new.layout.phrases)
    ):
        return False
    old, when = current.found.when, new.found.when
    if is_set_apart and _leads_with_time(new):
        return True
    competes = not old.plus(when) or (old.has_date and when.has_date) or (old.delay and when.clock)
    # "Tonight at 8, pack, trip tomorrow" gives a reason. A second request is as exact as the first.
    is_reason = _is_exact(old) and not _is_exact(when) and not is_set_apart
    return bool(competes) and not is_reason and (_leads_with_time(new) or _ends_with_time(current))


def _is_exact(when: When) -> bool:
    return bool(when.has_time or when.delay or when.every)


def _leads_with_time(parsed: Parsed) -> bool:
    return any(map(parsed.layout.starts_clause, parsed.layout.phrases))


def _ends_with_time(parsed: Parsed) -> bool:
    return any(map(parsed.layout.ends_clause, parsed.layout.phrases))


def _after_last_time(group: list[_Clause]) -> list[_Clause]:
    """In "call Tom at 5 and buy eggs and milk at 6", the eggs go with what follows."""
    last = max((index for index, clause in enumerate(group) if clause.parsed.found), default=len(group))
    return group[last + 1 :] if group[last:] and _ends_with_time(group[last].parsed) else []


def _one_rule_each(parsed: Parsed) -> list[Parsed]:
    """ "Mondays at 9 and Fridays at 5" takes two rules, and so two reminders."""
    found = parsed.found
    if not found or not found.when.others:
        return [parsed]
    whens = each_of(found.when)
    if not whens[0].every or fit_one_rule(whens):
        return [parsed]
    return [replace(parsed, found=replace(found, when=when)) for when in whens]
