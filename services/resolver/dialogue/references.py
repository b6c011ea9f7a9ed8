"""The words that say which reminder is meant, and which of its occurrences."""

import re
from dataclasses import dataclass, replace
from datetime import datetime, tzinfo
from functools import lru_cache

from services.resolver.choosing import vocabulary
from services.resolver.dialogue import wording
from services.resolver.dialogue.wording import cut, find, group, language_with, says, without
from services.resolver.languages.vocabulary import Role, Vocabulary
from services.resolver.reading import OWN_HOURS, TimeMention, find_times, fold
from services.timing.hours import Hours
from services.timing.patterns import DAY

LAST = -1  # as a position in a list, where the one before it is -2


@dataclass(frozen=True)
class Reference:
    """Such as "the dentist one", "tomorrow's", "#2", "everything" or "that"."""

    name: str = ""
    times: tuple[TimeMention, ...] = ()
    positions: tuple[int, ...] = ()
    count: int = 0  # of coming occurrences: 1 for "the next one"
    is_everything: bool = False
    is_each: bool = False  # of those that have the name
    is_pronoun: bool = False
    is_newest: bool = False
    says_reminder: bool = False

    @property
    def leans_on_focus(self) -> bool:
        return not (self.name or self.positions or self.is_everything or self.is_newest)


def times_in(text: str, now: datetime) -> tuple[TimeMention, ...]:
    return _times_in(text, now, now.tzinfo, OWN_HOURS.get(), vocabulary()) if text else ()


@lru_cache(maxsize=128)  # many rules try the same words. The last three arguments are only keys.
def _times_in(
    text: str, now: datetime, zone: tzinfo | None, hours: Hours, known: Vocabulary
) -> tuple[TimeMention, ...]:
    times: list[TimeMention] = []
    today = now.date()
    for time in find_times(text, now):
        follows_today = times and times[-1].days == (today, today)
        if follows_today and time.length and time.days and time.days[0] == today and not time.edge:
            time = replace(time, days=(today + DAY, time.days[1] + DAY))  # "today and the next two days"
        times.append(replace(time, edge="until") if time.days and says(Role.BEFORE, time.words) else time)
    return tuple(times)


def without_times(text: str, times: tuple[TimeMention, ...]) -> str:
    return cut(text, ((each.start, each.end) for each in times))


def is_only_time(text: str, now: datetime) -> bool:
    times = times_in(text, now)
    return bool(times) and not wording.has_words(without(without_times(text, times), Role.AROUND_TIME))


def is_only_numbers(text: str) -> bool:
    """Such as "2", "#1, #3" and "reminders 2 and 4", which are places in a list."""
    return bool(re.fullmatch(r"(?:[,&#\s]*\d{1,2}(?!\d))+", fold(without(text, Role.AMONG_NUMBERS))))


def read_reference(text: str, now: datetime, *fillers: Role) -> Reference:
    """`fillers` are further roles of words that name nothing here."""
    if is_only_numbers(text):
        return Reference(positions=tuple(map(int, re.findall(r"\d+", text))), says_reminder="#" in fold(text))
    if last := find(Role.LAST_FEW, text):
        return Reference(positions=tuple(range(-_number(Role.LAST_FEW, last[0], text), 0)), says_reminder=True)
    numbered = find(Role.POSITION, text)
    positions = tuple(_number(Role.POSITION, match, text) for match in numbered)
    says_reminder = says(Role.REMINDER, text) or bool(positions)
    text = without(cut(text, (match.span() for match in numbered)), Role.NO_TIME)
    times = times_in(text, now)
    text = without_times(text, times)
    times = tuple(replace(each, words=time.words) for time in times for each in time.listed or (time,))
    if parts := find(Role.PART_OF_DAY, text):
        before = language_with(Role.PART_OF_DAY, text).before_part_of_day
        times += tuple(
            replace(each, words=match[0]) for match in parts for each in times_in(before + match[0], now)[:1]
        )
        text = without(text, Role.PART_OF_DAY)
    coming = find(Role.COMING, text)
    name = without(text, Role.NEWEST, Role.COMING, *fillers, Role.EVERYTHING, Role.PRONOUN, Role.REMINDER)
    name = name if wording.has_words(without(name, Role.FILLER)) else ""
    return Reference(
        name=name,
        times=times,
        positions=positions,
        count=_number(Role.COMING, coming[0], text) if coming else 0,
        is_everything=not name and (says(Role.EVERYTHING, text) or says(Role.PLURAL, text)),
        is_each=bool(name) and says(Role.EACH, text),
        is_pronoun=says(Role.PRONOUN, text),
        is_newest=not name and says(Role.NEWEST, text),
        says_reminder=says_reminder,
    )


def weekdays_in(text: str, now: datetime) -> list[TimeMention]:
    """Each weekday that is named, also one that is no time by itself: "sat"."""
    named = (language_with(Role.WEEKDAY, text).before_weekday + each[0] for each in find(Role.WEEKDAY, text))
    return [time for each in named for time in times_in(each, now)[:1]]


def people_in(words: str) -> list[str]:
    """Each @name as it was typed, and each word for the speaker."""
    found = (*re.finditer(r"@\w+", words, re.ASCII), *find(Role.SPEAKER, words))
    return [match[0] for match in sorted(found, key=re.Match.start)]


def _number(role: Role, match: re.Match[str], text: str) -> int:
    word = group(match, "n", text) or group(match, "count", text) or "1"
    return int(word) if word.isdecimal() else language_with(role, text).number(fold(word))
