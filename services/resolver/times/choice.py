"""Tells the reminder's time from an event's time, from warnings ahead, and from times that belong to the task."""

from dataclasses import dataclass, field, replace

from services.resolver.times.days import names_a_day
from services.resolver.times.grammar import Needs, Piece
from services.resolver.times.layout import Layout
from services.resolver.times.phrases import limited
from services.resolver.times.text import Extent, blank, pattern
from services.resolver.times.when import DATE_FIELDS, Duration, When, listed

_VAGUE = When(vague=True)
_AT_THE_TIME = When(shift=Duration())


@dataclass(frozen=True)
class Found:
    """What a sentence says about when to remind."""

    when: When  # with leads, the event's time
    words: list[Extent]
    alone: bool  # no other time is mentioned, and none was guessed
    leads: tuple[When, ...] = ()
    lead_words: list[Extent] = field(default_factory=list)  # for each lead
    event: When | None = None  # named before the ask, which gave a time of its own
    event_words: list[Extent] = field(default_factory=list)
    unused: list[Extent] = field(default_factory=list)
    is_deadline: bool = False  # the day that is named is too late


def choose_time(layout: Layout, *, only_time: bool = False) -> Found | None:
    """The time that a sentence gives for its reminder. With `only_time`, a time is what is expected of it."""
    phrases = [each for each in layout.phrases if layout.is_meant(each) or (only_time and is_offered(layout, each))]
    limits = [phrase for phrase in phrases if phrase.needs is Needs.REPEAT]
    leads = _leads(layout, phrases)
    times = [
        phrase for phrase in phrases if phrase not in limits and phrase not in leads and phrase.when != _AT_THE_TIME
    ]
    if not times:
        words = [layout.extent(lead) for lead in leads]
        return Found(leads[0].when, words, alone=True, leads=_each(leads)) if leads else None
    main = max(times, key=lambda phrase: _prominence(layout, phrase))
    is_one_of_two = any(_is_one_of_two(layout, main, other) for other in times if other is not main)
    event = [] if leads or is_one_of_two else _event(layout, main, times)
    when, used = main.when, [main]
    for other in times:
        if other is not main and other not in event and (joined := _join(layout, when, main, other, bool(leads))):
            when = joined
            used.append(other)
    for later in when.others or ():  # "at 8, 2 and 8 UK time"
        when = later.only("zone").overlaid(when)
    for limit in sorted(limits, key=lambda each: not each.when.lasting):  # "for three days" makes the repeat
        if joined := _limit(layout, when, limit, used):
            when = joined
            used.append(limit)
    if any(_unread_beside(layout, phrase) for phrase in used):
        when = when.overlaid(_VAGUE)
    in_task = (
        []
        if any(layout.touches_ask(lead) or layout.ends_clause(lead) or layout.starts_clause(lead) for lead in leads)
        else leads
    )
    words = [layout.extent(phrase) for phrase in used + leads if phrase not in in_task]
    hedged = any(pattern(layout.words.hedge).search(layout.text[start:end]) for start, end in words[: len(used)])
    left = [phrase for phrase in phrases if phrase not in used + leads + event]
    found = Found(
        when,
        words,
        alone=not hedged and not left,
        leads=_each(leads) + _also_at_the_time(layout, main, leads),
        lead_words=[layout.extent(lead) for lead in leads for _ in lead.when.members],
        event=_sum(event),
        event_words=[layout.extent(phrase) for phrase in event],
        unused=[layout.extent(phrase) for phrase in left if _might_matter(layout, phrase, used)],
        is_deadline=when == when.only(*DATE_FIELDS)
        and bool(pattern(layout.words.deadline_day).match(layout.text, words[0][0])),
    )
    return _with_routine(layout, found)


def is_offered(layout: Layout, phrase: Piece) -> bool:
    """Whether a phrase is a time where one is expected. A bare "9" is in "make it 9", but not in "I have 9"."""
    return (
        phrase.needs is not Needs.COMPANY or bool(phrase.when.through) or layout.follows(phrase, layout.words.offering)
    )


def _leads(layout: Layout, phrases: list[Piece]) -> list[Piece]:
    """The phrases that say when to warn. The one in "arrive ten minutes early" belongs to the task."""
    runs: list[list[Piece]] = []
    for phrase in (each for each in layout.phrases if each.when.is_lead):
        gap = pattern(rf"(?:\s?{layout.words.listing}){{0,2}}{layout.words.between_pieces}")
        if runs and gap.fullmatch(layout.text, runs[-1][-1].end, phrase.start):
            runs[-1].append(phrase)
        else:
            runs.append([phrase])
    times = [each for each in phrases if not each.when.is_lead]
    has_own_time = any(layout.is_before_ask(each) and layout.starts_clause(each) for each in times)

    def warns(first: Piece, last: Piece) -> bool:
        placed = layout.is_before_ask(last) or (layout.is_after_ask(first) and not has_own_time)
        closes = layout.ends_clause(last) and not layout.follows(first, layout.words.early_task)
        # "Leave 30 minutes before my meeting at 3" has no other time for the reminder.
        leans = not any(map(layout.touches_ask, times)) and all(each.start > last.start for each in times)
        return placed or bool(leans and times) or (closes and (first in phrases or layout.starts_clause(first)))

    leads = [phrase for run in runs if warns(run[0], run[-1]) for phrase in run]
    return leads if any(lead.when != _AT_THE_TIME for lead in leads) else []


def _each(leads: list[Piece]) -> tuple[When, ...]:
    return tuple(each for lead in leads for each in lead.when.members)


def _also_at_the_time(layout: Layout, main: Piece, leads: list[Piece]) -> tuple[When, ...]:
    """ "Remind me at 2 to go, and ten minutes before" asks for both."""
    if not leads or leads[0].start < main.end or not layout.touches_ask(main):
        return ()
    own_ask = layout.is_after_ask(main) or (layout.starts_clause(main) and not layout.ends_clause(main))
    joining = layout.text[max(main.end, layout.clause_of(leads[0])[0] - 6) :]
    return (_AT_THE_TIME,) if own_ask and pattern(layout.words.again).search(joining) else ()


def _prominence(layout: Layout, phrase: Piece) -> tuple[int, ...]:
    when = phrase.when
    before_ask = layout.is_before_ask(phrase)
    return (
        not when.only_shifts,
        before_ask
        and layout.starts_clause(phrase)
        and not layout.is_after_ask(phrase)
        and phrase.start < layout.asks[0][0],
        layout.is_after_ask(phrase) and not layout.owns(phrase),
        before_ask,
        layout.touches_ask(phrase),
        not layout.describes(phrase),
        when != when.only("weeks_ahead", "months_ahead", "years_ahead"),
        bool(when.clock or when.delay or when.every),
    )


def _gap(layout: Layout, main: Piece, other: Piece) -> str:
    """The text between two phrases, whichever comes first."""
    return layout.text[min(main.end, other.end) : max(main.start, other.start)]


def _is_one_of_two(layout: Layout, main: Piece, other: Piece) -> bool:
    """Whether the bot must ask: for "at 10 or at 11", and for two delays, as the second may count from the first."""
    words, gap = layout.words, _gap(layout, main, other)
    link = f"{words.either}|{words.listing}" if main.when.delay and other.when.delay else words.either
    return len(gap) < 20 and bool(pattern(rf"{words.between_pieces}(?:{link}){words.between_pieces}").fullmatch(gap))


def _event(layout: Layout, main: Piece, times: list[Piece]) -> list[Piece]:
    """The phrases that give an event's own time: the "at 4" of "my meeting is at 4, remind me at 3"."""
    if not layout.touches_ask(main):
        return []
    start, end = layout.clause_of(main)
    earlier = [
        each for each in times if each.end <= min(main.start, layout.asks[0][0]) and not layout.fills_clause(each)
    ]
    later = [each for each in times if each.start >= end and not layout.fills_clause(each)]
    phrases = earlier or (later if layout.fills_clause(main) and start == 0 else [])
    when = _sum(phrases)
    return (
        phrases
        if when and ((when.clock and main.when.has_time) or not when.plus(main.when) or _two_days(when, main.when))
        else []
    )


def _two_days(one: When, other: When) -> bool:
    """Whether both name a day. "Remind me on Friday to confirm the 14th" has two, though they don't conflict."""
    return bool((one.has_date or one.delay) and (other.has_date or other.delay) and not (one.every or other.every))


def _sum(phrases: list[Piece]) -> When | None:
    total = When()
    for phrase in phrases:
        total = total.plus(phrase.when) or total
    return total if phrases else None


def _join(layout: Layout, when: When, main: Piece, other: Piece, is_event: bool) -> When | None:
    """Adds a phrase from elsewhere in the sentence to the time. Returns None if it is about something else."""
    both, touches = when.plus(other.when), layout.touches_ask(other)
    gap = _gap(layout, main, other)
    if _is_one_of_two(layout, main, other):
        return when.overlaid(_VAGUE)
    if not both:
        return _rival(layout, when, main, other, gap)
    if other.when.vague:
        return both if when.every else None
    if other.when.shift:
        return both if other.when.only_shifts and touches else None
    if both == when:
        return both if touches or (other.when.every and layout.ends_clause(other)) else None
    if other.when == other.when.only("period") and not (
        layout.ends_clause(other) or touches or layout.starts_clause(other)
    ):
        return None
    if not names_a_day(other.when) and not touches and not (when.every and layout.ends_clause(other)):
        return None
    # With no time beside the ask, "my report is due Friday" and "my 11am call" are all that there is to go by.
    is_only_mentioned = layout.describes(other) and not touches and not is_event
    if is_only_mentioned and not _fills_in(layout, when, main, other):
        return None
    if _two_days(when, other.when) and names_a_day(when):
        return None
    if other.start > main.start and layout.touches_ask(main) and not layout.fills_clause(other):
        if other.when.every and not when.every:
            return both if layout.ends_clause(other) or (touches and not when.has_date) or other.when.clock else None
        if other.when.has_date and when.has_time and not when.every:
            # 晚上8点提醒我明天开会 is for tonight, but "remind me at 5 to call mum tomorrow" is not.
            return both if not pattern(layout.words.reported).search(gap) and layout.ends_sentence(other) else None
    return both


def _fills_in(layout: Layout, when: When, main: Piece, other: Piece) -> bool:
    """Whether a time that describes something is still the day or the hour that the reminder lacks."""
    if not layout.touches_ask(main):
        return not layout.owns(other) or layout.owns(main) or other.start < main.start
    is_deadline = other.when.clock and layout.ends_sentence(other) and layout.follows(other, layout.words.deadline)
    return other.end <= layout.asks[0][0] or bool(is_deadline) or bool(when.every and layout.ends_clause(other))


def _rival(layout: Layout, when: When, main: Piece, other: Piece, gap: str) -> When | None:
    """Handles a second time that conflicts with the first: it is another alert, a doubt, or (None) the task's own."""
    if len(gap) < 12 and pattern(layout.words.between_pieces).fullmatch(gap) and not layout.describes(other):
        return when.overlaid(_VAGUE)
    if layout.fills_clause(other) and other.start > main.start:
        start = max(main.end, layout.clause_of(other)[0] - 6)
        is_further = layout.touches_ask(other) or pattern(layout.words.again).search(layout.text, start)
        return listed(when, other.when) if is_further else when.overlaid(_VAGUE)
    unplaced = layout.asks and not layout.touches_ask(main) and not layout.describes(other)
    return (
        when.overlaid(_VAGUE)
        if unplaced and other.when.clock and when.clock and not layout.is_in_statement(other)
        else None
    )


def _limit(layout: Layout, when: When, limit: Piece, used: list[Piece]) -> When | None:
    if any(each.every for each in when.members):
        return limited(when, limit.when)
    # "At 8 for the next five days" repeats, though no word says "every".
    is_beside = (
        layout.touches_ask(limit)
        or layout.fills_clause(limit)
        or any(layout.are_neighbours(limit, each) for each in used)
    )
    insists = pattern(layout.words.insists_on_run).search(layout.text, limit.start, limit.end)
    is_run = limit.when.lasting and limit.when.lasting.roughly.days > 1
    if (
        (is_run or limit.when.skipping or limit.when.starts)
        and (is_beside or insists)
        and not (when.has_date or when.delay)
    ):
        return limited(replace(when, every="day"), limit.when)
    return None


def _might_matter(layout: Layout, phrase: Piece, used: list[Piece]) -> bool:
    """Whether a time that was left in the title may have been meant for the bot."""
    if layout.fills_clause(phrase):
        return True
    if phrase.needs is Needs.REPEAT and (lasting := phrase.when.lasting):
        # A second run of days is a further step of a course, which not every language reads.
        is_step = lasting.days and any(each.when.lasting for each in used)
        return bool(is_step) and not layout.lexicon.main_language(layout.text).courses
    if phrase.needs is Needs.REPEAT:
        return bool(phrase.when.said())
    if phrase.when.is_lead and phrase.when != _AT_THE_TIME:
        return not layout.follows(phrase, layout.words.early_task)
    # A day after the ask has as good a claim as one before it: "it ends in May, remind me to cancel on the 25th".
    is_asked_between = any(max(each.end for each in used) <= start < phrase.start for start, _ in layout.asks)
    is_apart = all(layout.is_in_statement(each) or not layout.touches_ask(each) for each in used)
    if is_asked_between and phrase.when.has_date and (is_apart or (phrase.when.clock and layout.touches_ask(phrase))):
        return True
    if layout.describes(phrase) or layout.is_in_statement(phrase):
        return False
    in_own_clause = all(layout.clause_of(phrase)[0] > each.start for each in used)
    return bool(phrase.when.clock and in_own_clause) or bool(phrase.when.every and layout.ends_clause(phrase))


def _unread_beside(layout: Layout, phrase: Piece) -> bool:
    return layout.follows(phrase, layout.words.unread_before) or bool(
        pattern(layout.words.unread_after).match(layout.text, phrase.end)
    )


def _with_routine(layout: Layout, found: Found) -> Found:
    """Takes the hour from words like "after work", so that "tomorrow after work" isn't set for 09:00."""
    when = found.when
    if when.clock or when.is_within_a_day or (when.delay and when.delay.seconds) or when.others:
        return found
    rest = blank(layout.text, found.words + layout.asks)
    routines = (routine for language in layout.lexicon.languages_in(rest) for routine in language.routines.items())
    for words, clock in routines:
        if (match := pattern(words).search(rest)) and not (when.period and abs(when.period.value - clock.hour) > 3):
            opens_title = not rest[: match.start()].strip("\0 ,") or f"\0{match[0]}\0" in rest
            taken = found.words + [match.span()] * opens_title
            return replace(found, when=replace(when, clock=clock), words=taken, alone=False)
    return found
