"""English durations: delays, and warnings ahead of an event."""

import re

from services.resolver.languages.en.dates import WEEKDAY, weekdays_in
from services.resolver.languages.en.numbers import NUMBER, english_number
from services.resolver.languages.en.verbs import TASK_VERB
from services.resolver.languages.en.words import EDGES
from services.resolver.times.grammar import Grammar, Match, Needs
from services.resolver.times.text import pattern
from services.resolver.times.when import Duration, When, listed

GRAMMAR = Grammar(*EDGES)

_UNITS = {
    "second": r"sec(?:ond)?s?|(?<=[\d])s",
    "minute": r"min(?:[uite]{2,4}|t)?s?|mn|(?<=[\d])m|(?<=\d\s)m",
    "hour": r"h(?:ou|uo|o)?rs?|(?<=\d)h|(?<=\d\s)h",
    "workday": r"(?:business|work(?:ing)?|week)\s?days?",
    "day": r"days?|(?<=\d)d",
    "week": r"weeks?|wks?|(?<=\d)w|fortnights?",
    "month": r"months?|mos?|mths?",
    "year": r"years?|yrs?|(?<=\d)y",
}
UNIT = rf"(?:{'|'.join(_UNITS.values())})(?![a-z])"
_FRACTION = r"(?:half(?:\san?)?|(?:three\s|a\s)?quarters?(?:\sof)?(?:\san)?|(?:1/2|[13]/4)(?:(?:\sof)?\san?)?)"
_AMOUNT = rf"(?:(?:an?\s)?{_FRACTION}|(?:a\s)?couple(?:\sof)?|\d{{0,4}}\.\d\d?|\d,\d(?!\d)|{NUMBER}|an?(?=\s))"
_AND_A_HALF = r"(?:\sand\s(?:a\s)?(?:half|quarter))"
_TERM = rf"({_AMOUNT})({_AND_A_HALF})?(?:\s?more|\sextra)?[\s-]{{0,2}}({UNIT})({_AND_A_HALF}(?!\s(?:an\s)?{UNIT}))?"
# "1h30" and "3 hours 30", but not "in 2 hours 30 guests arrive".
_ODD_MINUTES = (
    r"(?<=\dh)\d\d|(?:(?<=hour)|(?<=hours)|(?<=hr)|(?<=hrs)|(?<=\dh))\s(?:and\s)?[0-5]?\d(?=$|,|\s(?:to|remind)\b)"
)
SPAN = rf"(?P<span>{_TERM}(?:(?:,?\s(?:and\s)?)?{_TERM}){{0,3}}(?:{_ODD_MINUTES})?)"
_ABOUT = r"(?:(?:about|around|like|roughly|approx(?:imately)?|exactly|just|another) |~)?"


def unit_of(text: str) -> str:
    # The digit stands for the amount that the one-letter units must follow.
    return next(unit for unit, source in _UNITS.items() if pattern(source).fullmatch(f"1{text}", 1))


def _amount(text: str) -> float:
    if "half" in text or "1/2" in text:
        return 0.5
    if "quarter" in text or "/4" in text:
        return 0.75 if "three" in text or "3/" in text else 0.25
    return 2 if "couple" in text else float(text.replace(",", ".")) if re.search("[.,]", text) else english_number(text)


def read_duration(text: str) -> Duration:
    total = Duration()
    for amount, half, unit, later_half in pattern(_TERM).findall(text):
        number = _amount(amount) + (_amount(half or later_half) if half or later_half else 0)
        total += Duration.of(number * (2 if "fortnight" in unit else 1), unit_of(" ".join(unit.split())))
    if minutes := pattern(r"(\d\d?)$").search(text):
        total += Duration.of(int(minutes[1]), "minute")
    return total


@GRAMMAR.rule(rf"(?:in|after|within) ?(?:the next )?{_ABOUT}{SPAN}(?:'?s?'? time| from now| or (?:so|two)| later)?")
@GRAMMAR.rule(rf"{_ABOUT}{SPAN} (?:from now|later|hence|from (?:right )?now on)")
@GRAMMAR.rule(
    rf"(?:(?<=timer\s)|(?<=alarm\s)|(?<=reminder\s)|(?<=countdown\s))(?:for |of )?(?!\w+ days a week){SPAN}"
    r"(?! (?:before|after|from|prior|ahead|earl|in adv))"
)
@GRAMMAR.rule(rf"{SPAN}(?= (?:timer|countdown|alarm))", Needs.CUE)
@GRAMMAR.rule(rf"(?<=remind\sme\s){SPAN}(?= to [a-z]|$)")
def _delay(match: Match) -> When:
    return When(delay=read_duration(match["span"]))


@GRAMMAR.rule(rf"in {_ABOUT}(?P<least>{NUMBER})(?: ?- ?| to | or ){NUMBER} ?(?P<unit>{UNIT})")
def _delay_range(match: Match) -> When:
    return When(delay=read_duration(f"{english_number(match['least'])} {match['unit']}"))


@GRAMMAR.rule(rf"^in (?P<minutes>\d\d?)(?= {TASK_VERB}\b)")
@GRAMMAR.rule(rf"in (?!\d{{4}})(?P<minutes>{NUMBER})(?= to [a-z]| ?$| {TASK_VERB}\b)", Needs.CUE)
def _bare_minutes(match: Match) -> When | None:
    minutes = english_number(match["minutes"])
    return When(delay=Duration.of(minutes, "minute")) if 5 <= minutes <= 90 and minutes % 5 == 0 else When(vague=True)


@GRAMMAR.rule(rf"{SPAN} ago")
def _ago(match: Match) -> When:
    return When(delay=-read_duration(match["span"]))


@GRAMMAR.rule(rf"(?:in )?{SPAN} (?:from|after)")
@GRAMMAR.rule(r"(?P<span>the (?:day|week)) after")
@GRAMMAR.rule(rf"(?P<span>(?:a|one|two|2) weeks?)(?= (?:on {WEEKDAY}|today|tomorrow))")
def _after(match: Match) -> When:
    return When(shift=read_duration(match["span"].replace("the ", "a ")))


# In "the week after, the 22nd", the date says the same again.
GRAMMAR.word(r"the (?:day|week) (?:after|before),(?= (?:on )?the \d)", When(), Needs.COMPANY)

_AHEAD = (
    r"(?:before(?: ?hand| time| that| then| it(?: starts| begins|'s due| is due)?| each(?: one)?(?= ?(?:$|[,.])))?"
    r"|prior(?: to| of)?|ahead(?: of time| of)?|early|earlier|(?:in )?advance(?: of)?|b4|out(?= ?(?:$|[,.]|and )))"
)
_AND = r"(?:, (?:and )?| (?:and|&) )"
_ONE_LEAD = rf"(?:{_TERM}|the (?:day|week)|day|week)"


@GRAMMAR.rule(rf"(?:in |with )?(?P<list>(?:(?:{_ONE_LEAD}|(?<!\bat\s)\d\d?)(?:{_AND}| )){{0,4}}{_ONE_LEAD}) {_AHEAD}")
@GRAMMAR.rule(rf"(?:with )?(?:an? )?(?P<list>{_TERM})(?:'s?)? (?:warning|notice|heads[- ]up)")
def _leads(match: Match) -> When:
    """ "A day and three hours before" is two warnings, but "an hour and ten minutes before" is one."""
    spans: list[Duration] = []
    words = re.sub(r"(?:^|(?<=and )|(?<=, ))(?:the )?(?=day|week)", "a ", match["list"])
    # In "30 and 10 minutes before" the last unit serves for all.
    words = re.sub(r"(?<![.\d])\d+(?=,| and (?!a half)| &)", lambda number: f"{number[0]} {words.split()[-1]}", words)
    for term in pattern(_TERM).finditer(words):
        span = read_duration(term[0])
        is_odd_minutes = (
            len(spans) == 1 and spans[0].seconds and spans[0].seconds % 3600 == 0 and 0 < span.seconds < 3600
        )
        spans[-1:] = [spans[-1] + span] if is_odd_minutes and "," not in words else [*spans[-1:], span]
    return listed(*(When(shift=-span) for span in spans)) if spans else When(vague=True)


GRAMMAR.word(
    r"(?:when|as) it (?:starts|begins|happens|is due)|when it'?s (?:time|due)"
    r"|at (?:the )?(?:start(?: time)?|time)(?: itself)?"
    r"|on time|(?<=and\s)at (?:kick-?off|take-?off|departure|showtime)(?: time)?"
    r"|(?:on )?the (?:same |actual )?day(?: itself| of)?(?= ?(?:$|[,.]|at |and |too|as well))",
    When(shift=Duration()),
    Needs.COMPANY,
)


@GRAMMAR.rule(rf"(?P<count>{NUMBER}) (?P<weekday>{WEEKDAY})s? from (?:now|today)")
def _weekdays_from_now(match: Match) -> When:
    weeks = Duration.of(english_number(match["count"]) - 1, "week")
    return When(weekdays=weekdays_in(match["weekday"]), which="coming", delay=weeks)


def bare_delay(text: str) -> tuple[int, int, Duration] | None:
    """A duration with nothing to mark it as a delay, as in an answer: "10 more minutes", "snooze 1h"."""
    match = pattern(rf"(?<![a-z0-9.]){SPAN}|\banother (?P<unit>{UNIT})").search(text)
    return match and (*match.span(), read_duration(match["span"] or f"a {match['unit']}"))


GRAMMAR.word(rf"in (?:a )?(?:few|several|some) {UNIT}|in a (?:bit|(?:little )?while|moment|sec)", When(vague=True))
# "In 1:30" may be a length or a clock time.
GRAMMAR.word(r"(?:^|(?<=\bme\s))in \d\d?:\d\d(?: hours| hrs)?(?! ?[ap]m)", When(vague=True))
