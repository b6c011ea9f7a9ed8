"""What each `<slot>` of a pack's forms matches, and what the matched words mean."""

import re
from collections import defaultdict
from collections.abc import Callable
from dataclasses import replace
from functools import partial
from itertools import count

from services.resolver.languages.meanings import VAGUE
from services.resolver.languages.shape import Form, Times
from services.resolver.packs.numbers import any_of, look_up, number_words, value_of
from services.resolver.times.grammar import Grammar, Match
from services.resolver.times.lexicon import Length
from services.resolver.times.text import pattern
from services.resolver.times.when import WORKING_WEEK, Duration, TimeOfDay, When, every_span, listed, weekdays_of

# A time is whole words, and no part of a price, a phone number or a code.
_EDGES = r"(?<![\w$£€#])(?<!\d[.:/])", r"(?![\w%]|[.:/]\d)"
_SLOT = re.compile(r"(?<!\?P)<([a-z_]+\d*)>")
_HOURS = ("hour", "hh", "hour24", "coming_hour")
# Times in digits, which every pack reads.
_IN_DIGITS = (
    Form("<hh>:<mm>(?: ?<am_pm>)?"),
    Form(r"<hh>(?:\.<mm>)? ?<am_pm>"),
    Form("<year>-<mo>-<dd>"),
    Form(r"<dd>/<mo>/<yy>|<dd>\.<mo>\.<yy>|<dd>-<mo>-<year>"),
)

_Said = dict[str, list[str]]  # the words in each slot


class Slots:
    """Reads the forms of one pack."""

    def __init__(self, times: Times) -> None:
        self._times, numbers = times, times.numbers
        cardinal, ordinal = number_words(numbers, numbers.cardinals), number_words(numbers, numbers.ordinals)
        fraction, unit = any_of(numbers.fractions), any_of(times.units.values())
        small, amount = rf"\d\d?|{cardinal}", rf"(?:{fraction}|\d{{1,4}}(?:[.,]\d\d?)?|{cardinal})"
        plus = f"(?:{times.plus})"
        self._units = {source: name for name, source in times.units.items()}
        self._weekdays = {f"{name}|{times.short_weekdays[day]}": day for day, name in enumerate(times.weekdays)}
        # "Two and a half hours", "an hour and a half", "half-hour".
        term = (
            rf"(?:(?P<amount>{amount})(?: {plus} (?P<more>{fraction}))? ?(?P<unit>{unit})"
            rf"|(?P<whole>{any_of(times.lengths)}))(?!(?!\d)\w)"
            rf"(?: {plus} (?P<last>{fraction})\b(?! ?{unit}\b))?"
        )
        self._term, term = term, re.sub(r"\?P<\w+>", "?:", term)
        self._length = rf"{term}(?:,?(?: {plus})? ?{term}){{0,2}}(?:(?<=\d\w)[0-5]\d)?"
        weekday = any_of(self._weekdays)
        weekdays = rf"{weekday}(?:(?:\.? ?[,/+-] ?|\.? (?:{plus} |(?:{times.through}) )?){weekday}){{0,6}}"
        self._patterns = {
            **dict.fromkeys(("hh", "hour24", "dd", "mo"), r"\d\d?"),
            **dict.fromkeys(("hour", "minute", "count", "times_a_day"), small),
            **dict.fromkeys(("past", "to"), f"{fraction}|{small}"),
            **dict.fromkeys(("day", "coming_hour", "nth", "interval"), f"{ordinal}|{small}"),
            **dict.fromkeys(("delay", "lead", "after", "every", "lasting"), self._length),
            **dict.fromkeys(("weekdays", "skipping"), weekdays),
            **dict.fromkeys(("unit", "every_unit"), unit),
            "ordinal_day": ordinal,
            "mm": r"[0-5]\d",
            "am_pm": times.am_pm,
            "amount": amount,
            "month": any_of(times.months),
            "year": r"20\d\d",
            "yy": r"(?:20)?\d\d",
            "weekday": any_of(times.weekdays),
            "short_weekday": any_of(times.short_weekdays),
            **{name: any_of(table) for name, table in times.tables.items()},
        }

    def grammar(self) -> Grammar:
        grammar = Grammar(*_EDGES)
        for form in (*self._times.forms, *_IN_DIGITS):
            grammar.rule(self._filled(form.pattern), form.needs)(partial(self._read, form))
        return grammar

    def bare_length(self, text: str) -> Length | None:
        match = pattern(f"{_EDGES[0]}(?:{self._length}){_EDGES[1]}").search(text)
        return match and (*match.span(), self._duration(match[0]))

    def number(self, words: str) -> int:
        return int(value_of(self._times.numbers, words))

    def _filled(self, source: str) -> str:
        """A slot may stand in a form twice, so each of its groups is numbered."""
        numbers = count()
        return _SLOT.sub(lambda slot: f"(?P<{slot[1]}__{next(numbers)}>{self._patterns[slot[1]]})", source)

    def _read(self, form: Form, match: Match) -> When | None:
        said: _Said = defaultdict(list)
        for group, words in match.groupdict().items():
            if words:
                said[group.partition("__")[0]].append(" ".join(words.split()))
        when = form.adds
        for name, table in self._times.tables.items():
            for words in said.get(name, ()):
                when = when.overlaid(look_up(table, words) or When())
        for part in (self._date(said), self._lengths(said), self._repeat(said)):
            if part is None:
                return None
            when = when.overlaid(part)
        return self._with_clock(when, said)

    def _first(self, said: _Said, *slots: str) -> int | None:
        return next((self.number(words) for slot in slots for words in said[slot]), None)

    def _with_clock(self, when: When, said: _Said) -> When:
        """Minutes may also count from a clock time that a table gave: "a quarter past noon"."""
        clock = when.clock
        if slot := next((each for each in _HOURS if said[each]), None):
            hour = self.number(said[slot][0])
            is_exact = hour > 12 or said[slot][0].startswith("0") or slot == "hour24"
            clock = TimeOfDay((hour - 1 or 12) if slot == "coming_hour" else hour, exact=is_exact)
        if not clock:
            return when
        minutes = sum(map(self._minutes, (*said["minute"], *said["mm"], *said["past"])))
        minutes -= sum(map(self._minutes, said["to"]))
        half = "".join(said["am_pm"])[:1]
        if not 0 <= clock.hour <= 24 or abs(minutes) > 59 or (half == "a" and clock.hour > 12):
            return VAGUE
        if half:
            clock = TimeOfDay(clock.hour % 12 + 12 * (half == "p"), exact=True)
        return replace(when, clock=replace(clock, minute=clock.minute + minutes))

    def _minutes(self, words: str) -> int:
        fraction = look_up(self._times.numbers.fractions, words)
        return round(fraction * 60) if fraction else self.number(words)

    def _date(self, said: _Said) -> When | None:
        day, year = self._first(said, "day", "ordinal_day", "dd"), self._first(said, "year", "yy")
        months = {source: number for number, source in enumerate(self._times.months, 1)}
        month = look_up(months, said["month"][0]) if said["month"] else self._first(said, "mo")
        if not (day in (None, -1, *range(1, 32)) and month in (None, *range(1, 13))):
            return None
        weekdays = self._days(" , ".join((*said["weekday"], *said["short_weekday"], *said["weekdays"])))
        year = year and 2000 + year % 100
        return When(day=day, month=month, year=year, weekdays=weekdays, nth=self._first(said, "nth"))

    def _days(self, words: str) -> tuple[int, ...] | None:
        names = list(pattern(rf"(?<!\w){any_of(self._weekdays)}(?!\w)").finditer(words))
        days = [look_up(self._weekdays, name[0]) or 0 for name in names]
        between = words[names[0].end() : names[1].start()] if names[1:] else ""
        is_range = pattern(rf"\.? ?- ?|\.? (?:{self._times.through}) ").fullmatch(between)
        return weekdays_of(days, is_range=bool(is_range)) or None

    def _lengths(self, said: _Said) -> When:
        meanings: dict[str, Callable[[str], When]] = {
            "delay": lambda words: When(delay=self._duration(words)),
            "after": lambda words: When(shift=self._duration(words)),
            "lasting": lambda words: When(lasting=self._duration(words)),
            "every": lambda words: every_span(self._duration(words)),
            "lead": self._leads,
            "unit": lambda words: When(delay=self._duration(f"{''.join(said['amount']) or 1} {words}")),
        }
        when = When()
        for slot, meaning in meanings.items():
            when = when.overlaid(meaning(said[slot][0])) if said[slot] else when
        return when

    def _repeat(self, said: _Said) -> When:
        unit = look_up(self._units, said["every_unit"][0]) if said["every_unit"] else None
        interval = self._first(said, "interval")
        return When(
            every="week" if unit == "workday" else unit,
            weekdays=WORKING_WEEK if unit == "workday" else None,
            interval=interval if interval and interval > 1 else None,
            count=self._first(said, "count"),
            times_a_day=self._first(said, "times_a_day"),
            skipping=self._days("".join(said["skipping"])),
        )

    def _amount(self, words: str) -> float:
        return look_up(self._times.numbers.fractions, words) or value_of(self._times.numbers, words)

    def _terms(self, words: str) -> list[Duration]:
        value, terms = self._amount, []
        for term in pattern(self._term).finditer(words):
            more = value(term["more"] or term["last"] or "0")
            if term["whole"]:
                whole = look_up(self._times.lengths, term["whole"]) or Duration()
                terms.append(whole + Duration(seconds=round(whole.roughly.total_seconds() * more)))
            else:
                terms.append(Duration.of(value(term["amount"]) + more, look_up(self._units, term["unit"]) or "minute"))
        if odd_minutes := pattern(r"\d\d$").search(words):  # "1h30"
            terms.append(Duration.of(int(odd_minutes[0]), "minute"))
        return terms

    def _duration(self, words: str) -> Duration:
        return sum(self._terms(" ".join(words.split())), Duration())

    def _leads(self, words: str) -> When:
        """ "A day and three hours before" is two warnings, but "an hour and ten minutes before" is one."""
        spans = self._terms(words)
        if len(spans) == 2 and spans[0].seconds >= 3600 > spans[1].seconds > 0 and "," not in words:
            spans = [spans[0] + spans[1]]
        return listed(*(When(shift=-span) for span in spans)) if spans else VAGUE
