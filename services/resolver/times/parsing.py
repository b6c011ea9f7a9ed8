"""One request taken apart: the ask, the time, the task, and what is left over."""

from dataclasses import dataclass, replace
from datetime import datetime
from functools import cached_property

from services.resolver.times.choice import Found
from services.resolver.times.courses import choose_course
from services.resolver.times.layout import Layout
from services.resolver.times.lexicon import Lexicon
from services.resolver.times.other_languages import find_foreign_ask, find_foreign_time
from services.resolver.times.request_words import RequestWords, find_request
from services.resolver.times.text import Extent, blank, fold, masked, overlaps, pattern, without
from services.resolver.times.when import Half, When

_SPACE = r"[\0\x02\s,:;.!?。~-]"
_LONGEST_NOTE = 80
_LONGEST_TIMER_NAME = 24


@dataclass(frozen=True)
class Parsed:
    """A sentence with each of its words put down to the ask, the time or the task."""

    sentence: str
    layout: Layout
    request: RequestWords
    found: Found | None

    @cached_property
    def task(self) -> str:
        return self.title_without([])

    def title_without(self, more: list[Extent]) -> str:
        return self._title(self._time_words + self.questions + more)

    @property
    def has_task_after_ask(self) -> bool:
        """Whether the ask is for more than what was named before it: "…, remind me at 3 to print the slides"."""
        return bool(self.request.words and self.title_without([(0, self.request.words[0][0])]))

    @property
    def half(self) -> Half | None:
        """The half of the day in which the task puts a bare hour.

        The "evening" of "the evening before" doesn't count.
        """
        found, words = self.found, self.layout.words
        of_warnings = [] if not found else found.words if found.event else found.lead_words
        rest = blank(masked(self.layout.text), of_warnings)
        morning, evening = (pattern(tasks).search(rest) for tasks in (words.in_the_morning, words.in_the_evening))
        return "am" if morning else "pm" if evening else None

    @property
    def unused(self) -> list[Extent]:
        """Words of time, repeat or condition that the reminder won't act on."""
        rest = blank(blank(masked(self.layout.text), self._time_words), self.request.words, "\x02")
        conditions = [match.span() for match in pattern(self.layout.words.condition).finditer(rest)]
        times = [each for each in (self.found.unused if self.found else []) if not overlaps(each, conditions)]
        rough = [match.span() for match in pattern(self.layout.words.read_roughly).finditer(self.layout.text)]
        times += [each for each in rough if overlaps(each, self._time_words)]
        return [each for each in conditions + times if not overlaps(each, self.questions)]

    @property
    def is_note(self) -> bool:
        """Whether a sentence with no ask reads as a note to self, and not as talk."""
        words, text, task = self.layout.words, masked(self.layout.text), masked(fold(self.task))
        if self.request.declined or pattern(words.never_a_note).search(text):
            return False
        if self.request.asks or pattern(words.reminder).search(text):
            return bool(self.request.asks)
        has_words = any(each.isalpha() or each == "\1" for each in task)
        if not self.found or self.found.unused or not has_words or len(task) > _LONGEST_NOTE:
            return False
        is_plan = pattern(words.own_plan).match(blank(text, self._time_words, " ").replace("  ", "").strip())
        if is_plan or pattern(words.task_start).match(task):
            return True
        when = self.found.when
        if pattern(words.going_on).match(text) and not (when.has_date or when.every):
            return False  # "and Priya at 3" leaves its verb and its day to an earlier message
        # "Today" and "in the morning" are in much that people say.
        is_loose = not (when.clock or when.delay or when.every) and (when.days_ahead == 0 or not when.has_date)
        return not is_loose and not pattern(words.small_talk).search(blank(text, self._time_words, " ").strip())

    @cached_property
    def questions(self) -> list[Extent]:
        """Questions before a whole request, which are no part of it: "What goes with fish? Remind me at 5…"."""
        text, taken = masked(self.layout.text), self.request.words + self._time_words
        if not self.request.asked or "?" not in text:
            return []
        sentences = pattern(r"[^.!?。]+.?").finditer(text, 0, self.request.words[0][0])
        questions = [each.span() for each in sentences if each[0].endswith("?") and not overlaps(each.span(), taken)]
        return questions if self._title(self._time_words + questions) else []

    @property
    def _time_words(self) -> list[Extent]:
        return self.found.words if self.found else []

    def _title(self, times: list[Extent]) -> str:
        """What is left once the asks and the times are taken out, in the person's own spelling."""
        # \x02 stands for the asks, and \0 for whatever else is taken out.
        words, asks = self.layout.words, self.request.words
        rest = blank(blank(masked(self.layout.text), times), asks, "\x02")
        hanging = (
            rf"({words.before_time})\s?\0",
            rf"\x02[\0\x02\s,:]*({words.after_ask})",
            rf"^{_SPACE}*({words.opening})",
            rf"^({words.going_on})",
            rf"({words.closing}){_SPACE}*$",
        )
        if asks or times:
            # Each word that goes may uncover another: "…please, that I need to".
            for _ in range(3):
                for source in hanging:
                    rest = blank(rest, [match.span(1) for match in pattern(source).finditer(rest)])
        taken = [match.span() for match in pattern(r"[\0\x02]+").finditer(rest)]
        return without(self.sentence, taken)


def parse(lexicon: Lexicon, sentence: str, now: datetime) -> Parsed:
    text = fold(sentence)
    request = find_foreign_ask(lexicon.others, sentence) or find_request(lexicon, sentence, text)
    layout = Layout(lexicon, text, request.words)
    foreign = find_foreign_time(lexicon.others, blank(sentence, request.words, " "), now)
    layout, found = (layout, foreign) if foreign else choose_course(layout, sentence)
    found = found or _timer(layout)
    if found and _wants_more(layout, found):
        found = replace(found, when=replace(found.when, vague=True))
    return Parsed(sentence, layout, request, found)


def _timer(layout: Layout) -> Found | None:
    """A word or two and a length of time: "oven 25 min"."""
    length = layout.lexicon.bare_length(masked(layout.text))
    if not length or not length[2].seconds or length[2].days or any(map(layout.is_meant, layout.phrases)):
        return None
    start, end, span = length
    rest = blank(layout.text, layout.asks, " ")
    before, after = rest[:start].strip(" ,.:!。"), rest[end:].strip(" ,.:!。")
    name = before + after
    # After an ask, words beside a length are the task: "remind me to walk 30 minutes".
    if (before and after) or (layout.asks and name) or pattern(rf"{layout.words.describing}$").search(rest[:start]):
        return None
    if pattern(layout.words.statement).search(name):
        return None  # 保养是两个小时
    is_short = len(name) <= _LONGEST_TIMER_NAME and len(name.split()) <= 3
    return Found(When(delay=span), [(start, end)], alone=False) if is_short else None


def _wants_more(layout: Layout, found: Found) -> bool:
    """Whether it asks for a repeat, a warning or several times a day without saying which. One time would be wrong."""
    text = masked(layout.text)
    repeats = any(each.every for each in found.when.members)
    if not repeats and pattern(layout.words.wants_repeat).search(blank(text, found.words + layout.asks[1:])):
        return True
    has_hours = found.when.others or found.when.is_within_a_day or any(each.when.clock for each in layout.phrases)
    if repeats and not has_hours and pattern(layout.words.several_a_day).search(text):
        return True
    has_lead = found.leads or found.when.shift or found.event
    wants_lead = pattern(layout.words.wants_lead).search(text)
    has_own_time = any(
        layout.touches_ask(phrase) and layout.starts_clause(phrase) for phrase in layout.phrases if phrase.when.clock
    )
    return bool(wants_lead and not has_lead and not has_own_time)
