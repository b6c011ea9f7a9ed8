"""English courses and seasons."""

import re

from services.resolver.languages.en.dates import MONTH_NAME, month_number
from services.resolver.languages.en.numbers import NUMBER, ORDINAL, english_number
from services.resolver.times.grammar import Grammar, Match
from services.resolver.times.lexicon import CourseWords
from services.resolver.times.seasons import all_months_but, in_months, one_stretch, season_between
from services.resolver.times.when import Duration, SaidStep, When

GRAMMAR = Grammar(r"(?=[a-z0-9])(?<![a-z0-9$£€¥#_])(?<!\d[.:/])", r"(?![a-z0-9%_]|[.:]\d)")  # "5 on/2 off" is two

_UNIT = r"(?P<unit>day|night|week|wk|fortnight|month)s?"
_LENGTH = rf"(?:(?P<count>{NUMBER}|an?)(?: more| further)?[ -]?)?{_UNIT}"
_BARE = rf"(?P<count>{NUMBER})(?P<unit>)"
_WHICH = r"(?:the )?(?:first|next|second|third|following|last|final|remaining|another|a further)"
_NO_OTHER_TIME = r"(?! (?:before|after(?! that)|from(?! \w+day| tomorrow)|later|ago|ahead|early|prior|a week|in adv))"
_BREAK = r"(?:break|pause|rest|gap|breather)"
_ENDS = r"(?= ?(?:$|[,;.]|and |then |starting |at ))"


def _step(match: Match, *, is_off: bool = False) -> When | None:
    count, word = english_number(match["count"] or "1"), match["unit"]
    unit = {"night": "day", "wk": "week", "fortnight": "week"}.get(word, word)
    return When(steps=(SaidStep(count * (2 if word == "fortnight" else 1), unit, is_off),)) if count else None


GRAMMAR.rule(
    rf"(?:(?:on )?(?:for|over|during|x) (?:{_WHICH} )?|{_WHICH} (?!week|month|day)|the (?:first|second|third) )"
    rf"{_LENGTH}(?: more| straight| in a row| on{_ENDS}| on(?= \d))?(?! off| {_BREAK})"
)(_step)
GRAMMAR.rule(
    rf"(?<!every\s)(?<!each\s)(?<!in\s)(?<!after\s)(?<!other\s)(?=[^a]|a (?:week|month) o[nf]\b){_LENGTH}"
    rf"(?(count){_NO_OTHER_TIME}(?: on\b(?! (?:the|\w+days?)\b)| of(?= \d))?|[ -]on\b(?! (?:the|\w+days?)\b))"
)(_step)
GRAMMAR.rule(rf"(?:on )?for (?:another )?{_BARE}(?: more)?{_ENDS}")(_step)
GRAMMAR.rule(rf"{_BARE}[ -]on(?=(?:[ ,/-]|and|then){{1,8}}{NUMBER}[ -](?:days? )?off|{_ENDS})")(_step)


@GRAMMAR.rule(
    rf"(?:for )?(?:an? (?=\w+[ -]\w+ {_BREAK}))?{_LENGTH}(?:'s?)?(?:[ -]off|(?: of)? {_BREAK}| without(?: it)?)"
)
@GRAMMAR.rule(
    rf"(?:(?:an? )?{_BREAK}|stop(?:ping)?|off|skip(?:ping)?|wait|nothing|none|no pills?) (?:it )?(?:for |of )?{_LENGTH}"
)
@GRAMMAR.rule(rf"{_BARE}[ -]off")
@GRAMMAR.rule(rf"(?:(?:an? )?{_BREAK}|stop|off) for {_BARE}{_ENDS}")
def _break(match: Match) -> When | None:
    return _step(match, is_off=True)


_AGAIN = r"(?:repeat(?:ing|ed|s)?(?: (?:that|this|it|the cycle))?|start (?:again|over)|begin again|so on|on repeat)"
_THEN_AGAIN = r"(?:and )?(?:then )?"


@GRAMMAR.rule(rf"{_THEN_AGAIN}(?:{_AGAIN} )?(?:for )?(?P<count>{NUMBER}) (?:cycles|rounds)")
@GRAMMAR.rule(rf"{_THEN_AGAIN}{_AGAIN} (?P<count>{NUMBER}) times")
def _rounds(match: Match) -> When:
    return When(rounds=english_number(match["count"]))


@GRAMMAR.rule(
    rf"(?:{_THEN_AGAIN}{_AGAIN} every|(?<=days\s)(?:(?:out )?of |in )?(?:every|each)|out of(?: every)?) "
    rf"(?P<count>{NUMBER})(?: (?P<unit>day|week)s|{_ENDS})"
)
def _period(match: Match) -> When:
    count = english_number(match["count"])
    return When(rounds=0, lasting=Duration.of(count, match["unit"])) if match["unit"] else When(rounds=0, count=count)


GRAMMAR.word(r"(?:and )?then stop(?= ?(?:$|[,.!]))", When(rounds=1))
GRAMMAR.word(
    rf"{_THEN_AGAIN}{_AGAIN}(?: for ?ever| indefinitely)?(?! every| daily)|in a (?:cycle|loop)", When(rounds=0)
)

_YEARLY = r"(?:(?:every|each) year|yearly|annually)"
_DAY = rf"(?:{ORDINAL}|\d\d?)"
_END = (
    rf"(?:(?:the )?(?:{_DAY}(?: of)? |(?:start|beginning|end|middle) of |mid[ -]?)?{MONTH_NAME}"
    rf"(?: {_DAY}(?! ?[ap]m|:))?)"
)
_TO = r"(?: ?- ?| (?:to|till?|until|through(?: to)?|thru) )"
_MONTHS = rf"{MONTH_NAME}(?:(?:,? (?:and|or|&) |, ){MONTH_NAME}){{0,10}}(?! \d)"


def _each_year(source: str) -> str:
    return rf"(?:but )?(?P<yearly>{_YEARLY},? )?(?:only )?{source}(?: inclusive| only)?(?P<again>,? (?:of )?{_YEARLY})?"


def _is_yearly(match: Match) -> bool:
    return bool(match["yearly"] or match["again"])


def _month_and_day(words: str) -> When:
    name = re.search(rf"{MONTH_NAME}\b", words)
    day = re.search(rf"\b{_DAY}\b|mid", words)
    return When(month=name and month_number(name[0]), day=day and (english_number(day[0]) or 15))


@GRAMMAR.rule(
    _each_year(
        rf"(?:(?:from|during|in) |(?P<between>between ))?(?P<first>{_END})(?(between) and |{_TO})(?P<last>{_END})"
        r"(?:,? (?:(?P<year>20\d\d)|(?P<which>this|next) year))?"
    )
)
def _season(match: Match) -> When | None:
    first, last = _month_and_day(match["first"]), _month_and_day(match["last"])
    if match["year"]:
        return one_stretch(first, last.overlaid(When(year=int(match["year"]))))
    if match["which"]:
        return one_stretch(first.overlaid(When(years_ahead=int(match["which"] == "next"))), last)
    return season_between(first, last, is_yearly=_is_yearly(match))


def _months_in(words: str) -> list[int]:
    return [month_number(name) for name in re.findall(rf"\b{MONTH_NAME}\b", words)]


@GRAMMAR.rule(_each_year(rf"(?:in|during|throughout) (?P<months>{_MONTHS})"))
def _some_months(match: Match) -> When | None:
    return in_months(_months_in(match["months"]), is_yearly=_is_yearly(match))


@GRAMMAR.rule(
    rf"(?:except|but not|not|excluding|apart from)(?: in| during| for| from)? "
    rf"(?:(?P<range>{MONTH_NAME}{_TO}{MONTH_NAME})|{_MONTHS})"
)
def _other_months(match: Match) -> When:
    return all_months_but(_months_in(match[0]), is_range=bool(match["range"]))


_COUNTED = (
    r"mg|mcg|ug|g|ml|iu|units?|milligrams?|grams?|(?:tablet|tab|pill|capsule|cap|drop|puff|spray|dose|scoop|sachet"
    r"|teaspoon|tsp|spoon|cup|cigarette|rep|lap|page|mile|minute|min|push-?up|piece)s?|patch(?:es)?|km"
)
_NUMBER = rf"(?:\d+[.,/]\d+|½|(?:(?:{NUMBER})(?: and a half)?|half(?: an?)?|a quarter(?: of a)?|an?(?= )))"
_OFF = r"(?:days?|weeks?|months?|\d+)[ -]off\b"
_ON_AND_OFF = rf"\b\w+ (?:\w+ )?on\b[^.;]{{1,16}}?\b{_OFF}"

COURSES = CourseWords(
    grammar=GRAMMAR,
    then=r"\b(?:(?:and )?(?<!from )then|followed by|(?:and )?after (?:that|which)|and finally)\b",
    then_repeat=r"\b(?:and )?(?:then|after that|thereafter),? (?:again |repeat(?:ing)? (?:it )?)?",
    thereafter=(
        r"\b(?:after that|thereafter|from then on|afterwards)(?= *(?:$|[,.!]|(?:to|for|until) ))"
        r"|\b(?:with )?(?:the )?first (?:dose|one|time)(?: is)?(?= (?:at|on|in|to\w+|\w+day) )"
    ),
    between_steps=r"[,;/&+]|\b(?:and|with)\b|(?<=on)-",
    amount=(
        rf"(?<![\w.:])(?<!every )(?<!in )(?P<label>(?P<number>{_NUMBER})"
        rf"(?: ?(?P<unit>{_COUNTED})\b(?! before| after)|(?<=\d)(?= \0)))(?: (?:a|per) day\b)?(?: of\b)?"
    ),
    filler=(
        r"\b(?:take|taking|have|use|do|go|only|just|at|on|of|to|it|them|the|down|up|back|again|dose|finally|thereafter"
        r"|from then on|after that|(?:drop|reduce|taper|switch|increase|decrease|lower|cut)(?:ing)?)\b|[@:]"
    ),
    once=r"\bonce\b",
    on=r"\bon$",
    surely_a_course=_ON_AND_OFF,
    maybe_a_course=(
        rf"{_ON_AND_OFF}|\b(?!my|the|his|her)\w+ {_OFF}[^,.;]*"
        r"|\b(?:taper|reduc|decreas|increas|dropp?|halv)(?:e|ing)? (?:\w+ ){0,3}?"
        r"(?:(?:by|to) (?:\d|half|one)|(?:every|each) \d)[^,.;]*|\bdays \d+ ?(?:-|to) ?\d+"
        r"|\b(?:in|during|over|through(?:out)?) (?:the )?(?:spring|summer|autumn|fall|winter|term|\w+ season)\b"
        r"|\bthen (?:\w+ ){0,2}(?:[\w.]+ ?(?:mg|ml|tablets?|pills?)|once|twice)\b[^,.;]*|\btaper\w*"
        r"|\b(?:(?:i'?m on|today is) day \d+|(?:started|began) (?:on|last|yesterday|\d)[^,.;]*)"
        r"|\bthen (?:\d+|one|two|half)(?= ?(?:$|[,.]|a day|daily))"
        r"|\bout of (?:every )?\d+|\bafter (?:i|we) last\b[^,.;]*"
        rf"|\b(?:until|till|through) {MONTH_NAME}(?= ?(?:$|[,.]|to |at ))"
    ),
)
