"""The parts of a repeat rule that lay out a course, for which RFC 5545 has no form.

`CYCLE=21,7off` goes round, for ever or for `ROUNDS=6`. `STEPS=3:40 mg,7:30 mg` is gone through once.
A step is its days, or `*` for a last one with no end; `/2` for every other day; `@1+3` for only the first and third
of the rule's times of day; and its own words. `FROM=20310307` is the first day, so that a changed rule keeps its place.
"""

import re
from collections.abc import Iterator
from dataclasses import dataclass
from datetime import date, time, timedelta
from typing import NamedTuple
from urllib.parse import quote, unquote

from services.base.errors import Refusal

MAX_STEPS = 20
MAX_LABEL = 60
_STEP = re.compile(
    r"\s*(?P<days>[1-9][0-9]{0,2}|\*)d?\s*(?:(?P<off>off)"
    r"|(?:/(?P<every>[1-9][0-9]?))?(?:@(?P<times>[1-9](?:\+[1-9])*))?\s*(?::(?P<label>.*))?)\s*",
    re.IGNORECASE | re.DOTALL,
)


class Step(NamedTuple):
    days: int | None  # None for a last step that has no end
    label: str = ""  # what its deliveries add to the reminder's words
    is_off: bool = False
    every: int = 1  # the step applies every so many days, counted from its first
    times: tuple[int, ...] = ()  # which of the rule's times of day apply, counted from 1; empty for all

    @classmethod
    def parse(cls, text: str) -> "Step":
        match = _STEP.fullmatch(text)
        if not match or len(label := " ".join(unquote(match["label"] or "").split())) > MAX_LABEL:
            raise Refusal("rule-bad-step", step=text[:MAX_LABEL], most=MAX_LABEL)
        days = None if match["days"] == "*" else int(match["days"])
        if match["off"] or label.lower() == "off":
            return cls(days, is_off=True)
        times = sorted({int(each) for each in (match["times"] or "").split("+") if each})
        return cls(days, label, every=int(match["every"] or 1), times=tuple(times))

    def __str__(self) -> str:
        label = re.sub("[%,;]", lambda mark: quote(mark[0]), self.label)
        marked = {"/": self.every > 1 and self.every, "@": "+".join(map(str, self.times)), ":": label}
        parts = (f"{mark}{value}" for mark, value in marked.items() if value)
        return f"{self.days or '*'}{'off' * self.is_off}{''.join(parts)}"

    def among(self, times: list[time]) -> list[time]:
        """The times of day, among the rule's, that this step uses."""
        return [clock for n, clock in enumerate(times, 1) if n in self.times] if self.times else times


@dataclass(frozen=True)
class Course:
    """Steps of whole days, one after another."""

    steps: tuple[Step, ...]
    rounds: int | None = 1  # None goes round for ever
    first_day: date = date.min  # `date.min` until the series is built

    def __post_init__(self) -> None:
        ending = self.steps[:-1] if self.rounds == 1 else self.steps
        is_plain = len({step._replace(days=1) for step in self.steps}) == 1 and not self.steps[0].label
        if len(self.steps) > MAX_STEPS or is_plain or not all(step.days for step in ending):
            raise Refusal("rule-bad-course", most=MAX_STEPS)

    def __str__(self) -> str:
        parts = {
            "STEPS" if self.rounds == 1 else "CYCLE": ",".join(map(str, self.steps)),
            "ROUNDS": self.rounds != 1 and self.rounds,
            "FROM": self.first_day != date.min and f"{self.first_day:%Y%m%d}",
        }
        return ";".join(f"{name}={value}" for name, value in parts.items() if value)

    @property
    def length(self) -> int:
        """The number of days in one round."""
        return sum(step.days or 0 for step in self.steps)

    @property
    def last_day(self) -> date | None:
        is_endless = not (self.rounds and self.steps[-1].days)
        return None if is_endless else self.first_day + timedelta(self.length * (self.rounds or 1) - 1)

    def stretches(self) -> Iterator[tuple[Step, date, date | None]]:
        """Each step of the first round, with its first and last day."""
        first = self.first_day
        for step in self.steps:
            yield step, first, first + timedelta(step.days - 1) if step.days else None
            first += timedelta(step.days or 0)

    def step_on(self, day: date) -> Step | None:
        """The step that applies on a day, or None if nothing is due that day."""
        if day < self.first_day or day > (self.last_day or day):
            return None
        if self.rounds != 1:
            day = self.first_day + timedelta((day - self.first_day).days % self.length)
        step, first = next((step, first) for step, first, last in self.stretches() if day <= (last or day))
        return None if step.is_off or (day - first).days % step.every else step

    def is_continued_by(self, other: "Course", day: date) -> bool:
        """Whether the other course opens with the steps that are over by that day, and at least with the first."""
        over = sum(1 for _, _, last in self.stretches() if last and last < day) or 1
        return other.steps[:over] == self.steps[:over]

    def labelled(self, content: str, day: date) -> str:
        """The reminder's text with that day's label. Another step's label is replaced, so it never names two doses."""
        if not ((step := self.step_on(day)) and step.label):
            return content
        labels = sorted({each.label for each in self.steps if each.label}, key=len, reverse=True)
        source = rf"(?<![0-9a-z.,/])(?:{'|'.join(map(re.escape, labels))})(?![0-9a-z])"
        replaced, found = re.subn(source, lambda _: step.label, content, flags=re.IGNORECASE)
        return replaced if found == 1 else f"{content} {step.label}"


class Season(NamedTuple):
    """From one month and day to another, each year. Whole months need only BYMONTH."""

    opens: tuple[int, int]
    closes: tuple[int, int]

    def __str__(self) -> str:
        return "-".join(f"{month:02}{day:02}" for month, day in self)

    def covers(self, day: date) -> bool:
        since, until = self.opens <= (day.month, day.day), (day.month, day.day) <= self.closes
        return since and until if self.opens <= self.closes else since or until


def months_from(first: int, last: int) -> tuple[int, ...]:
    """The months from `first` to `last`, both included, running over the new year if need be."""
    return tuple((first - 1 + n) % 12 + 1 for n in range((last - first) % 12 + 1))
