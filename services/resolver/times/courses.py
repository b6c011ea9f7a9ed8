"""Finds the words of a course or a season, which are taken out before the rest of the sentence is read for its time."""

from dataclasses import replace
from functools import lru_cache

from services.resolver.times.choice import Found, choose_time
from services.resolver.times.course_steps import UNREAD, StepReader, Taken, said_without
from services.resolver.times.grammar import Piece
from services.resolver.times.layout import Layout
from services.resolver.times.lexicon import CourseWords, Lexicon
from services.resolver.times.text import Extent, blank, masked, overlaps, pattern
from services.resolver.times.when import DATE_FIELDS, When

_DOSE_HOURS = 4  # a repeat at this interval or longer isn't over when its first day is


def choose_course(layout: Layout, sentence: str, *, only_time: bool = False) -> tuple[Layout, Found | None]:
    """Chooses the time as `choose_time` does, with a course taken out first. Also returns the layout of the rest."""
    if not (words := layout.lexicon.main_language(layout.text).courses):
        return layout, choose_time(layout, only_time=only_time)
    pieces = _pieces(layout.text, words)
    season = _season(layout, pieces)
    course = StepReader(layout.without(season.words), sentence, words, pieces).read()
    taken = [*season.words, *course.words]
    taken += _signs(layout.without(taken), r"\( +\)") if taken else []
    before = layout.without(taken)
    links = _links(before, words, is_course=bool(course.words))
    rest = before.without(links)
    found = choose_time(rest, only_time=only_time)
    if taken:
        found = found or Found(When(), [], alone=True)
        found = replace(found, when=_repeating(found.when, season.when).overlaid(course.when))
    if not found:
        return layout, None
    if not any(each.every for each in found.when.members):
        return rest, replace(found, unused=found.unused + _signs(rest, words.surely_a_course))
    unread = [span] if course.when == UNREAD and (span := _span(course)) else []
    left = blank(rest.text, found.words, " ")
    signs = [each for each in _signs(rest, words.maybe_a_course) if left[slice(*each)].strip()]
    unread += [each for each in signs if not overlaps(each, found.unused)]
    when = _from_first_time(before, found, words)
    return rest, replace(found, when=when, words=found.words + taken + links, unused=found.unused + unread)


@lru_cache(maxsize=64)
def find_course(lexicon: Lexicon, text: str) -> Extent | None:
    """From the first to the last word of the steps in a folded text."""
    if not (words := lexicon.main_language(text).courses):
        return None
    return _span(StepReader(Layout(lexicon, text, []), text, words, _pieces(text, words)).read())


def _span(taken: Taken) -> Extent | None:
    return (min(taken.words)[0], max(taken.words)[1]) if taken.words else None


@lru_cache(maxsize=256)  # one message is read several times
def _pieces(text: str, words: CourseWords) -> tuple[Piece, ...]:
    chosen: list[Piece] = []
    for piece in sorted(words.grammar.pieces(masked(text)), key=lambda each: (each.start, -each.end)):
        if not chosen or piece.start >= chosen[-1].end:
            chosen.append(piece)
    return tuple(chosen)


def _signs(layout: Layout, source: str) -> list[Extent]:
    return [match.span() for match in pattern(source).finditer(masked(layout.text))]


def _season(layout: Layout, pieces: tuple[Piece, ...]) -> Taken:
    """Months are a season only beside a repeat: not in "book the flat from April to October"."""
    seasons = [each for each in pieces if not each.when.steps and each.when.rounds is None]
    if not seasons:
        return Taken()
    extents, when = [(each.start, each.end) for each in seasons], seasons[0].when
    rest = said_without(layout, extents)
    if rest.every and rest.every != "year":
        return Taken(UNREAD if seasons[1:] else when.without("every"), extents)
    if not when.every or rest.every or seasons[1:] or rest.only(*DATE_FIELDS) != rest.only("weekdays", "day", "nth"):
        return Taken()
    # "Each year from April to October, on Saturday" has no other word for its repeat.
    months = len(when.months or ()) or 12
    if rest.day or rest.nth:
        return Taken(replace(when, every="month"), extents) if months > 1 else Taken()
    if rest.weekdays or (rest.has_time and months > 2):
        return Taken(replace(when, every="week" if rest.weekdays else "day"), extents)
    return Taken()


def _repeating(when: When, season: When) -> When:
    """Makes a course's time a repeat, since it is one even where no word says "every"."""
    when = when.overlaid(season)
    if when.every:
        return when
    if when.weekdays and when.weekdays[1:]:
        return replace(when, every="week")
    first = when.only(*DATE_FIELDS, "delay")
    return replace(when.without(*first.said()), every="day", first=first if first.said() else None)


def _links(layout: Layout, words: CourseWords, *, is_course: bool) -> list[Extent]:
    """The "then" and "after that" that lead to a repeat, which must not stay in the title."""
    repeats = [each for each in layout.phrases if each.when.every]
    links = _signs(layout, words.thereafter) if repeats or is_course else []
    for repeat in (each for each in repeats if not each.when.has_time or each.when.through):
        if then := pattern(rf"{words.then_repeat}$").search(layout.text, 0, repeat.start):
            follows_time = any(each.end <= then.start() <= each.end + 2 for each in layout.phrases)
            links += [then.span()] if follows_time or layout.without(links).ends_clause(repeat) else []
    return links


def _from_first_time(layout: Layout, found: Found, words: CourseWords) -> When:
    """In "tomorrow at 7, then every 8 hours", tomorrow is only the first time's."""
    when = found.when
    used = [each for each in layout.phrases if overlaps((each.start, each.end), found.words)]
    if not (repeat := next((each for each in used if each.when.every), None)):
        return when
    opening = next((each.when for each in used if each.start < repeat.start and not each.when.is_lead), When())
    first, says_then = opening.only(*DATE_FIELDS, "delay"), layout.follows(repeat, words.then_repeat)
    if when.others:
        return repeat.when.without("others").overlaid(UNREAD) if says_then and opening.has_time else when
    is_dose = when.every == "hour" and (when.interval or 1) >= _DOSE_HOURS and when.clock and not when.through
    if not (is_dose or says_then or _signs(layout, words.thereafter)):
        return when
    if first.said():
        return replace(when.without(*first.said()).overlaid(repeat.when.only(*DATE_FIELDS)), first=first)
    if when.is_within_a_day and when.has_date and not when.weekdays:
        return replace(when.without(*DATE_FIELDS), first=when.only(*DATE_FIELDS))
    return when
