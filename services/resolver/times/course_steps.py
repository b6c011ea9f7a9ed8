"""Reads lengths of time as the steps of a course: "40 mg for 3 days, then 30 mg for 7", "3 weeks on, 1 off"."""

from collections.abc import Sequence
from dataclasses import dataclass, field, replace
from functools import cached_property

from services.resolver.times.choice import choose_time
from services.resolver.times.grammar import Match, Piece
from services.resolver.times.layout import Layout
from services.resolver.times.lexicon import CourseWords
from services.resolver.times.text import Extent, blank, masked, overlaps, pattern
from services.resolver.times.when import SaidStep, When
from services.timing.courses import MAX_STEPS

UNREAD = When(steps=())
_NO_STEP = SaidStep()
_PACE = ("every", "interval", "times_a_day", "clock", "period", "others")
_DAYS_IN = {"day": 1, "week": 7, "month": 30}


@dataclass(frozen=True)
class Taken:
    """What some words of a sentence say, and where they are."""

    when: When = field(default_factory=When)
    words: Sequence[Extent] = ()


def said_without(layout: Layout, taken: Sequence[Extent]) -> When:
    return found.when if (found := choose_time(layout.without(taken))) else When()


@dataclass(frozen=True)
class StepReader:
    """Reads the steps. The first step's times are the sentence's, and later steps keep them unless they name others."""

    layout: Layout
    sentence: str
    words: CourseWords
    pieces: Sequence[Piece]  # by the grammar of `words`

    @cached_property
    def _lengths(self) -> list[Piece]:
        return [each for each in self.pieces if each.when.steps][: MAX_STEPS + 1]

    @cached_property
    def _has_time_before(self) -> bool:
        return said_without(self.layout, [(self._lengths[0].end, len(self.layout.text))]).has_time

    def read(self) -> Taken:
        if not self._lengths:
            return Taken()
        first = self._lengths[0]
        later, extents, is_announced = self._later_steps()
        endings = [each for each in self.pieces if each.when.rounds is not None]
        if not (later or endings):
            return Taken()
        taken = [(first.start, first.end), *extents, *((each.start, each.end) for each in endings)]
        head, cut = said_without(self.layout, taken), extents[0][0] if extents else first.end
        has_doses = bool(extents and self._amounts(0, cut) and self._amounts(cut, extents[-1][1]))
        if None in later:
            return Taken(UNREAD, taken) if is_announced and (head.every or has_doses) else Taken()
        if not (head.every or has_doses or self._may_repeat(head)) or not (later or head.every == "day"):
            return Taken()
        steps = [_step_of(first), *filter(None, later)]
        if dose := self._first_dose(cut, steps):
            taken.append(dose.span())
            steps = self._with_doses(steps, dose)
        elif any(step.label for step in steps):  # the task may hold a first amount that wasn't recognised
            return Taken(UNREAD, taken)
        when = _in_rounds(steps, [each.when for each in endings])
        return Taken(when, taken) if later or when != UNREAD else Taken()

    def _later_steps(self) -> tuple[list[SaidStep | None], list[Extent], bool]:
        """The steps after the first, their words, and whether a "then" or a break shows that they are a course."""
        steps, extents, is_announced = list[SaidStep | None](), list[Extent](), False
        end = self._lengths[0].end
        for length in [*self._lengths[1:], None]:
            start, says_then = self._opening(end, length)
            if start is None:
                break
            end = self._closing(length.end if length else start, length)
            step = _NO_STEP if overlaps((start, end), self.layout.asks) else self._step((start, end), length, says_then)
            if step == _NO_STEP:
                break
            steps.append(step)
            extents.append((start, end))
            is_announced |= says_then or bool(length and _step_of(length).is_off)
        return steps, extents, is_announced

    def _may_repeat(self, head: When) -> bool:
        """Whether the rest of the sentence allows a course. "On Friday, tell Sam that I work 4 on, 4 off" doesn't."""
        starting = pattern(f"{self.layout.words.starting}|{self.layout.words.onwards}")
        return not (head.has_date or head.delay) or bool(starting.search(self.layout.text))

    def _opening(self, since: int, length: Piece | None) -> tuple[int | None, bool]:
        """Where the step of that length begins, and whether with "then". With no length, it is an endless last."""
        text, until = self.layout.text, length.start if length else len(self.layout.text)
        if then := pattern(rf"[\s,;.。]{{0,3}}{self.words.then}").search(text, since, until):
            return then.start(), True
        if length is None:
            return None, False
        if mark := pattern(self.words.between_steps).search(text, since, until):
            return mark.start(), False
        return since if self._amounts(0, self._lengths[0].start) else length.start, False

    def _closing(self, since: int, length: Piece | None) -> int:
        """Where a step's words end. It takes in the amount and the pace that follow its length."""
        if length and _step_of(length).is_off:
            return since
        text = self.layout.text
        until = min((each.start for each in self.pieces if each.start >= since), default=len(text))
        paces = [each for each in self._phrases((since, until)) if each.when == each.when.only(*_PACE)]
        own = [(each.start, each.end) for each in paces if not each.when.has_time or self._has_time_before]
        joins = self.words.filler if length else f"{self.words.filler}|{self.words.then}|[,;.。]"
        for start, end in sorted([*own, *(match.span() for match in self._amounts(since, until))]):
            if pattern(joins).sub("", text[since:start]).strip():
                break
            since = end
        return since

    def _step(self, extent: Extent, length: Piece | None, says_then: bool) -> SaidStep | None:
        """Reads one later step. Returns None if it has words that can't be followed."""
        step, text = _step_of(length) if length else _NO_STEP, self.layout.text
        amounts, phrases = self._amounts(*extent), self._phrases(extent)
        pace: When | None = When()
        for phrase in phrases:
            pace = pace and pace.plus(phrase.when)
        is_plain = not (step.is_off or amounts or phrases)
        says_on = length and pattern(self.words.on).search(text, length.start, length.end)
        is_elsewhen = pace and pace.has_time and not step.is_off
        if (is_plain and not length) or (not says_then and (is_elsewhen or (is_plain and not says_on))):
            return _NO_STEP  # "…for 6 months", or another thing at another time
        known = [*self._outside(extent), *((each.start, each.end) for each in phrases)]
        rest = pattern(f"{self.words.then}|{self.words.filler}|{self.words.between_steps}").sub(
            " ", blank(text, known, " ")
        )
        has_new_words = any(word not in text[: extent[0]] or word.isdecimal() for word in rest.split())
        if has_new_words or not pace or pace != pace.only(*_PACE) or amounts[1:] or (step.is_off and phrases):
            return None
        if pace.every == "day" and not pace.interval and pattern(self.words.once).search(text, *extent):
            pace = When(times_a_day=1).overlaid(pace)
        return replace(step, label=self._label(amounts[0]) if amounts else "", pace=pace if phrases else None)

    def _amounts(self, start: int, end: int) -> list[Match]:
        text = blank(masked(self.layout.text), [(each.start, each.end) for each in self.pieces])
        return list(pattern(self.words.amount).finditer(text, start, end))

    def _outside(self, extent: Extent) -> list[Extent]:
        """The words to hide when a step's pace is read: all outside the step, and its own length and amount."""
        others = [(0, extent[0]), (extent[1], len(self.layout.text)), *(each.span() for each in self._amounts(*extent))]
        return others + [(each.start, each.end) for each in self.pieces]

    def _phrases(self, extent: Extent) -> list[Piece]:
        alone = self.layout.without(self._outside(extent))
        return [each for each in alone.phrases if each.when.every or alone.is_meant(each)]

    def _label(self, amount: Match) -> str:
        return self.sentence[slice(*amount.span("label"))]

    def _first_dose(self, until: int, steps: list[SaidStep]) -> Match | None:
        """The amount that later steps change. In "2 tablets of aspirin 500 mg", it is the one in their unit."""
        later = "".join(step.label for step in steps).lower()
        amounts = [each for each in self._amounts(0, until) if each["unit"]] if later else []
        return max(reversed(amounts), key=lambda each: each["unit"][:3] in later, default=None)

    def _with_doses(self, steps: list[SaidStep], dose: Match) -> list[SaidStep]:
        """A step that names no amount keeps the one before, and a bare number keeps its unit."""
        label, unit, whole = self._label(dose), self.sentence[dose.end("number") : dose.end("label")], []
        for step in steps:
            label = step.label + unit * step.label[-1].isdecimal() if step.label else label
            whole.append(replace(step, label=label))
        return whole


def _step_of(length: Piece) -> SaidStep:
    return (length.when.steps or ())[0]


def _in_rounds(said: list[SaidStep], endings: list[When]) -> When:
    """Turns each step's length into days, and counts the rounds. A course that ends in a break goes round for ever."""
    unit, steps = next((step.unit for step in said if step.unit), "day"), []
    for step in said:
        unit = step.unit or unit
        steps.append(replace(step, length=step.length and step.length * _DAYS_IN[unit], unit=unit))
    rounds = max((each.rounds or 0 for each in endings), default=0 if steps[-1].is_off else 1)
    length = sum(step.length or 0 for step in steps)
    periods = (each.lasting.days if each.lasting else (each.count or 0) * _DAYS_IN[unit] for each in endings)
    period = max(periods, default=0) or length
    if period > length and not steps[-1].is_off:
        steps.append(SaidStep(period - length, is_off=True))
    elif period != length or not steps[1:]:
        return UNREAD
    drifts = rounds != 1 and any(step.unit == "month" for step in steps)
    return UNREAD if drifts else When(steps=tuple(steps), rounds=rounds)
