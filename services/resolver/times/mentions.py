"""Every time that a sentence mentions, for whoever reads the words between them: "pause the gym until Monday"."""

from dataclasses import dataclass, replace
from datetime import date, datetime, timedelta
from typing import Literal

from services.resolver.times.choice import Found, is_offered
from services.resolver.times.courses import find_course
from services.resolver.times.days import stretch
from services.resolver.times.grammar import Needs, Piece
from services.resolver.times.layout import Layout
from services.resolver.times.lexicon import Lexicon
from services.resolver.times.lists import each_of, following
from services.resolver.times.schedules import find_schedule, minutes_ahead
from services.resolver.times.text import blank, fold, masked, pattern, squeeze
from services.resolver.times.when import DATE_FIELDS, When

_MOST_LENGTHS = 8


@dataclass(frozen=True)
class TimeMention:
    """One time phrase, with its place in the text."""

    start: int
    end: int
    words: str = ""  # as they were typed
    days: tuple[date, date] | None = None  # the first and the last; today counts, however late it is
    at: datetime | None = None  # its next instant
    has_clock: bool = False
    hours: range | None = None  # of a part of the day that is named with no clock time
    length: timedelta | None = None
    is_run: bool = False  # the length is how long something goes on: "for five days"
    leads: tuple[When, ...] = ()  # warnings ahead of an event
    repeats: bool = False
    skipping: tuple[int, ...] = ()  # the weekdays of "except Sundays"
    edge: Literal["from", "until"] | None = None
    listed: "tuple[TimeMention, ...]" = ()  # each day of "the 8th and the 10th", which leaves out the 9th

    @property
    def has_hour(self) -> bool:
        """A clock time, or a part of the day."""
        return bool(self.has_clock or self.hours)

    @property
    def picks(self) -> bool:
        """Whether it can tell one occurrence from another."""
        return bool(self.days or self.has_hour)

    def is_ahead(self, now: datetime) -> bool:
        return not (self.days and self.days[1] < now.date())

    def is_after_today(self, now: datetime) -> bool:
        return bool(self.days and self.days[0] > now.date())

    def names_a_moment(self, now: datetime) -> bool:
        """ "Today" and "this week" are in much that people say, and are no new time."""
        return self.is_after_today(now) or not self.days or self.has_hour

    def minutes_before(self, event_at: datetime) -> list[int]:
        """The minutes ahead of each warning that it names, leaving out any that would come after the event."""
        return [minutes for lead in self.leads if (minutes := minutes_ahead(event_at, lead)) >= 0]


def find_times(lexicon: Lexicon, text: str, now: datetime) -> list[TimeMention]:
    layout = Layout(lexicon, fold(text[: len(squeeze(text))]), [])
    courses = [extent] if (extent := find_course(lexicon, layout.text)) else []
    layout = layout.without(courses)
    phrases = [each for each in layout.phrases if layout.is_meant(each) or is_offered(layout, each)]
    phrases = [each for each in phrases if not _is_a_length(layout, each)]
    mentions = [mention for phrase in phrases if (mention := _mention(layout, phrase, now))]
    mentions = [each for each in mentions if not _opens_a_length(layout, each)]
    mentions += [TimeMention(*each, repeats=True) for each in courses]
    # A bare number that was taken for an hour may be the start of a length: "an hour", "2 weeks".
    rest = blank(masked(layout.text), [(each.start, each.end) for each in mentions])
    for _ in range(_MOST_LENGTHS):
        if not (length := lexicon.bare_length(rest)):
            break
        start, end = layout.extent(Piece(length[0], length[1], When()))
        mentions.append(TimeMention(start, end, length=length[2].roughly))
        rest = blank(rest, [(start, end)])
    return [replace(each, words=text[each.start : each.end]) for each in sorted(mentions, key=lambda each: each.start)]


def _is_a_length(layout: Layout, phrase: Piece) -> bool:
    """Whether a phrase is only a length. "2h" is two hours by itself, and a clock time beside a day."""
    words = layout.text[phrase.start : phrase.end]
    length = layout.lexicon.bare_length(words) if phrase.needs is Needs.COMPANY else None
    return length is not None and length[:2] == (0, len(words))


def _opens_a_length(layout: Layout, mention: TimeMention) -> bool:
    """Whether a bare number is the start of a length, and no hour: the 30 of 30分钟."""
    is_no_hour = layout.text[mention.start : mention.end].isdecimal() and not (mention.at or mention.days)
    length = layout.lexicon.bare_length(layout.text[mention.start :]) if is_no_hour else None
    return length is not None and length[0] == 0


def _mention(layout: Layout, phrase: Piece, now: datetime) -> TimeMention | None:
    try:
        whole = _with_edge(layout, phrase, _meaning(layout, phrase, now))
        whens = _each_day(phrase.when) if whole.days and not whole.edge else []
        listed = (_meaning(layout, replace(phrase, when=each), now) for each in whens if whens[1:])
        return replace(whole, listed=tuple(listed))
    except (OverflowError, ValueError):
        return None


def _meaning(layout: Layout, phrase: Piece, now: datetime) -> TimeMention:
    when, mention = phrase.when, TimeMention(*layout.extent(phrase))
    if when.is_lead:
        return replace(mention, leads=tuple(each for each in when.members if each.shift))
    if phrase.needs is Needs.REPEAT and when.lasting:
        length, is_from_now = (
            when.lasting.roughly,
            pattern(layout.words.insists_on_run).search(layout.text, phrase.start, phrase.end),
        )
        days = (now.date(), now.date() + length - timedelta(1)) if is_from_now and length.days else None
        return replace(mention, length=length, days=days, is_run=True)
    if phrase.needs is Needs.REPEAT:
        when = when.starts or when.until or When(vague=True)
    is_one_weekday = when == when.only("weekdays") and len(when.weekdays or ()) == 1
    if is_one_weekday and layout.follows(phrase, rf"{layout.words.until}\s?"):
        when = replace(when, which="coming")  # "until Monday", said on a Monday
    return replace(
        mention,
        days=None if when.every else _days(layout, phrase, when, now.date()),
        at=find_schedule(Found(when, [], alone=True), now, None).fire_at,
        has_clock=bool(when.clock),
        hours=when.period.hours if when.period and not (when.clock or when.others or when.through) else None,
        length=when.delay.roughly if when.delay else None,
        repeats=bool(when.every),
        skipping=phrase.when.skipping or (),
    )


def _each_day(when: When) -> list[When]:
    weekdays = when.weekdays or ()
    return each_of(when) if len(weekdays) < 3 else [replace(when, weekdays=(day,)) for day in weekdays]


def _days(layout: Layout, phrase: Piece, when: When, today: date) -> tuple[date, date] | None:
    stretches = [
        stretch(each.only(*DATE_FIELDS, "delay"), today)
        for each in _each_day(when)
        if each.has_date or (each.delay and not each.delay.seconds)
    ]
    if not (found := [each for each in stretches if each]):
        return None
    first, last = min(each[0] for each in found), max(each[1] for each in found)
    if when.through and when.through.has_date:
        end = following(when.through, when)
        last = (stretch(end, first if end == end.only("weekdays") else today) or (last, last))[1]
    if pattern(layout.words.weekend).search(layout.text[phrase.start : phrase.end]):
        if today.weekday() == 6 and when.weeks_ahead is None and not when.which and first == last:
            return today, today
        last += timedelta(last.weekday() == 5)
    return (max(first, today) if last >= today else first), last


def _with_edge(layout: Layout, phrase: Piece, mention: TimeMention) -> TimeMention:
    before = layout.text[: phrase.start]
    until = pattern(rf"{layout.words.until}\s?$").search(before)
    starting, onwards = (
        pattern(rf"{layout.words.starting}\s?$").search(before),
        pattern(layout.words.onwards).match(layout.text, phrase.end),
    )
    if phrase.needs is Needs.REPEAT:
        return replace(mention, edge="from" if phrase.when.starts else "until" if phrase.when.until else None)
    if until:
        inclusive = pattern(layout.words.inclusive).match(layout.text, phrase.end)
        return replace(mention, start=until.start(), end=inclusive.end() if inclusive else mention.end, edge="until")
    if (starting or onwards) and not phrase.when.through:
        start = starting.start() if starting else mention.start
        return replace(mention, start=start, end=onwards.end() if onwards else mention.end, edge="from")
    return mention
