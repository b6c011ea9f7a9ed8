"""English dates, and dates in digits."""

import re
from zoneinfo import ZoneInfo

from services.resolver.languages.en.feasts import FEASTS
from services.resolver.languages.en.numbers import MINUTE_WORDS, ORDINAL, WORD_NUMBER, english_number
from services.resolver.languages.en.verbs import TASK_VERB
from services.resolver.languages.en.words import EDGES
from services.resolver.times.grammar import Grammar, Match, Needs
from services.resolver.times.text import has_chinese, pattern
from services.resolver.times.when import WORKING_WEEK, TimeOfDay, When, listed, weekdays_of

GRAMMAR = Grammar(*EDGES)

_MONTHS = ("jan", "feb", "mar", "apr", "may", "jun", "jul", "aug", "sep", "oct", "nov", "dec")
_WEEKDAY_INITIALS = {"mo": 0, "tu": 1, "te": 1, "we": 2, "th": 3, "fr": 4, "fi": 4, "sa": 5, "su": 6}
# Loose enough for the usual misspellings: "wensday", "thrusday", "firday".
_FULL_WEEKDAY = r"(?:mon|t[ue][ues]{1,2}|we[dnes]{2,5}|th[urse]{2,4}|fri|fir|sat[uer]{1,3}|sun)(?:day|dya)"
WEEKDAY = rf"(?:{_FULL_WEEKDAY}|mon|tues?|weds?|thu(?:rs?)?|fri|sat|sun)"
MONTH_NAME = (
    r"(?:jan(?:uary)?|feb(?:r?uary)?|mar(?:ch)?|apr(?:il)?|may|june?|july?|aug(?:ust)?|sep(?:t|tember)?"
    r"|oct(?:ober)?|nov(?:ember)?|dec(?:ember)?)"
)
_MONTH = rf"(?P<month>{MONTH_NAME})"
_NO_CLOCK = r"(?! ?(?:[ap]\.?m\b|o'?clock|:\d|(?:min|minute|hour|day|week)s?\b))"
_DAY = rf"(?P<day>{ORDINAL}|\d\d?|{WORD_NUMBER}){_NO_CLOCK}"
_YEAR = (
    rf"(?P<year>(?:19|20|21)\d\d|'\d\d|two thousand(?: (?:and )?{WORD_NUMBER})?|(?:nineteen|twenty) {MINUTE_WORDS})"
    + _NO_CLOCK
)
_GAP = r" ?[-/.,]? ?"
_AHEAD = {"this": 0, "current": 0, "same": 0, "next": 1, "nxt": 1, "following": 1, "coming": 1, "upcoming": 1}
_AHEAD |= {"last": -1, "previous": -1, "past": -1}
_WHICH = rf"(?:the |this )?(?P<which>{'|'.join(_AHEAD)})"
# "on the 3rd", but not "on the 3rd floor".
_NO_NOUN = (
    r"(?= ?(?:$|[^\sa-z-])| (?:to|of|at|in|on|for|and|or|that|about|so|if|with|then|i|we|around|by|this|next|every"
    r"|each|is|was|until|till?|through|starting|monthly|please|pls|instead|remind|ping|can|could|don'?t|from|morning"
    rf"|afternoon|evening|night|{WEEKDAY})\b)"
)
_BEFORE_BARE_DAY = r"(?:on(?: the)?|the(?= (?:twenty|thirty))|for the(?= \d\d?\W?$))"


def weekdays_in(text: str) -> tuple[int, ...]:
    days = [_WEEKDAY_INITIALS[name[:2]] for name in re.findall(WEEKDAY, text)]
    return weekdays_of(days, is_range=bool(re.search(r"-|\b(?:to|through|thru)\b", text)))


def is_habit(days: Match) -> bool:
    """As "Tuesday nights" is. In "tuesday nights game" only an apostrophe is missing."""
    plural = pattern(rf" (?:night|morning|evening|afternoon)s(?:{_NO_NOUN}| (?:\d|{TASK_VERB}\b))")
    return bool(plural.match(days.string, days.end()))


def month_number(name: str) -> int:
    return _MONTHS.index(name[:3]) + 1


def _year(text: str | None) -> int | None:
    if not text:
        return None
    if text.startswith(("nineteen", "twenty")):
        century, rest = text.split(maxsplit=1)
        return english_number(century) * 100 + english_number(rest)
    year = english_number(text.lstrip("'"))
    return year if year > 99 else year + (2000 if year < 70 else 1900)


def _date(match: Match) -> When | None:
    found = match.groupdict()
    day = english_number(found["day"]) if found.get("day") else None
    name = found.get("month")
    month = None if not name else int(name) if name.isdigit() else month_number(name)
    if day is not None and not 1 <= day <= 31:
        return None
    weekdays = weekdays_in(found.get("weekday") or "") or None
    return When(day=day, month=month, year=_year(found.get("year")), weekdays=weekdays)


GRAMMAR.rule(rf"{_MONTH}{_GAP}(?:the )?{_DAY}(?:{_GAP}(?:of )?(?<!\d){_YEAR})?")(_date)
GRAMMAR.rule(rf"(?:the )?{_DAY}(?: day)?(?: of | ?[-/.]? ?){_MONTH}(?:{_GAP}(?:of )?{_YEAR})?")(_date)
GRAMMAR.rule(rf"(?P<day>\d\d?)[-/.]?{_MONTH}[-/.]?(?P<year>\d\d)")(_date)
GRAMMAR.rule(rf"{_MONTH}[-/](?P<day>\d\d?)[-/](?P<year>\d\d)")(_date)
GRAMMAR.rule(rf"{_YEAR}{_GAP}{_MONTH}{_GAP}{_DAY}")(_date)
GRAMMAR.rule(rf"{_YEAR}{_GAP}{_DAY}(?: of |{_GAP}){_MONTH}")(_date)
GRAMMAR.rule(rf"(?P<day>\d\d?)[-/.]{_YEAR}[-/.]{_MONTH}")(_date)
GRAMMAR.rule(rf"{_MONTH}[-/.]{_YEAR}[-/.](?P<day>\d\d?)")(_date)
GRAMMAR.rule(r"(?P<year>(?:19|20)\d\d)(?P<gap> ?[-/.\\] ?| )(?P<month>\d\d?)(?P=gap)(?P<day>\d\d?)")(_date)
GRAMMAR.rule(r"(?P<year>20[0-4]\d)(?P<month>0[1-9]|1[0-2])(?P<day>[0-3]\d)")(_date)
GRAMMAR.rule(rf"the (?![a-z]+ {WEEKDAY})(?P<day>{ORDINAL})(?: day)?{_NO_NOUN}")(_date)
GRAMMAR.rule(rf"(?![a-z]+ {WEEKDAY})(?P<day>{ORDINAL})(?: day)?{_NO_NOUN}", Needs.CUE)(_date)
GRAMMAR.rule(rf"{_BEFORE_BARE_DAY} (?P<day>\d\d?|{WORD_NUMBER}(?<!\sone)){_NO_CLOCK}{_NO_NOUN}")(_date)
GRAMMAR.rule(rf"(?:(?<=\bme\s)|^)on the (?P<day>{ORDINAL})")(_date)
GRAMMAR.rule(rf"(?P<weekday>{WEEKDAY}),? (?P<day>1[3-9]|[23]\d){_NO_CLOCK}{_NO_NOUN}")(_date)
GRAMMAR.rule(rf"(?:in|of) {_MONTH}(?:,? {_YEAR})?(?!{_GAP}(?:\d|{ORDINAL}))", Needs.COMPANY)(_date)
GRAMMAR.rule(rf"(?:(?:in|of) )?{_YEAR}", Needs.COMPANY)(_date)


@GRAMMAR.rule(r"(?P<year>\d{4})-(?P<month>\d\d)-(?P<day>\d\d)t(\d\d):(\d\d)(?::(\d\d)(?:\.\d{1,6})?)?(?P<utc>z)?")
def _iso(match: Match) -> When:
    hour, minute, second = (int(match[group] or 0) for group in (4, 5, 6))
    if not (date := _date(match)) or hour > 24 or max(minute, second) > 59:
        return When(vague=True)
    return date.overlaid(
        When(clock=TimeOfDay(hour, minute, second, True), zone=ZoneInfo("UTC") if match["utc"] else None)
    )


@GRAMMAR.rule(r"(?<!\d-)(?P<a>\d\d?)(?P<gap> ?[-/.\\] ?)(?P<b>\d\d?)(?P=gap)(?P<year>(?:19|20)?\d\d)(?!-\d)")
@GRAMMAR.rule(rf"(?<!\d-)(?P<a>\d\d?)/(?P<b>\d\d?)(?:,? {_YEAR})?{_NO_NOUN}")
@GRAMMAR.rule(rf"^(?P<a>\d\d?)/(?P<b>1[3-9]|[23]\d)(?:,? {_YEAR})?(?= [a-z])(?! inch)")
@GRAMMAR.rule(rf"(?<!\d-)(?P<a>\d\d?)[-/](?P<b>\d\d?)(?!-\d){_NO_CLOCK}(?:,? {_YEAR})?", Needs.CUE)
@GRAMMAR.rule(rf"on (?P<a>\d\d?)\.(?P<b>\d\d?){_NO_CLOCK}(?:,? {_YEAR})?")
def _digits(match: Match) -> When | None:
    month, day = int(match["a"]), int(match["b"])
    # Chinese puts a year first, so a date that ends in one is borrowed from the day-first countries.
    day_first = match["year"] and (has_chinese(match.string) or "." in match[0])
    if month > 12 or (day_first and day <= 12):
        month, day = day, month
    if not (1 <= month <= 12 and 1 <= day <= 31) or match[0] == "24/7":
        return None
    swappable = month != day <= 12 and (bool(match["year"]) or not has_chinese(match.string))
    return When(month=month, day=day, year=_year(match["year"]), swappable=swappable or None)


@GRAMMAR.rule(r"(?P<day>[0-3]?\d)\.(?P<month>[01]?\d)\.(?= (?:at|um|to|\d)|(?<=\d\d\.\d\d\.) ?$)", Needs.CUE)
def _dotted(match: Match) -> When | None:
    """With a dot after each number, the day comes first."""
    return _date(match) if 1 <= int(match["month"]) <= 12 else None


_TOMORROW = r"(?:(?:to|2)m{1,2}[oa]?r{1,3}o{0,2}w|tomm?orr?o|tmrw?|tmo?w|tomo[rz]?|2mor{1,2}o)"
GRAMMAR.word(r"today|tdy|this day|todays", When(days_ahead=0))
GRAMMAR.word(r"later (?:on )?today(?! (?:at|around|by) )", When(days_ahead=0, vague=True))
GRAMMAR.word(rf"{_TOMORROW}s?|(?:the )?(?:next|following) day|the day after(?= ?(?:$|[,.?!]|at ))", When(days_ahead=1))
GRAMMAR.word(rf"(?:the )?day after {_TOMORROW}|overmorrow", When(days_ahead=2))
GRAMMAR.word(r"yesterday", When(days_ahead=-1))
GRAMMAR.word(r"(?:the )?day before yesterday", When(days_ahead=-2))


@GRAMMAR.rule(rf"{_FULL_WEEKDAY}|tues|thurs|fri|thu|tue")
@GRAMMAR.rule(rf"(?<!\bthe\s)(?<!\b(?:my|we|he)\s)(?<!\b[ai]\s){WEEKDAY}(?:(?<!day)\.)?", Needs.CUE)
def _weekday(match: Match) -> When:
    return When(weekdays=weekdays_in(match[0]), every="week" if is_habit(match) else None)


@GRAMMAR.rule(rf"{_WHICH} (?P<weekday>{WEEKDAY}|weekend)(?! of )")
def _which_weekday(match: Match) -> When:
    weekdays = weekdays_in(match["weekday"]) or (5,)
    if _AHEAD[match["which"]] < 0:
        return When(weekdays=weekdays, weeks_ahead=-1)
    if match["which"] in ("next", "nxt", "following"):
        return When(weekdays=weekdays, which="next")
    return When(weekdays=weekdays, which="coming" if "coming" in match["which"] else None)


@GRAMMAR.rule(rf"(?:the )?(?P<weekday>{WEEKDAY}) after next")
def _weekday_after_next(match: Match) -> When:
    return When(weekdays=weekdays_in(match["weekday"]), weeks_ahead=2)


@GRAMMAR.rule(rf"{_WHICH} (?P<unit>week|wk|month|year)(?:'s)?")
@GRAMMAR.rule(r"(?:the )?(?P<unit>week|month|year) (?P<which>after) next")
def _which_unit(match: Match) -> When:
    ahead = _AHEAD.get(match["which"], 2)
    if match["unit"] == "month":
        return When(months_ahead=ahead)
    return When(years_ahead=ahead) if match["unit"] == "year" else When(weeks_ahead=ahead)


_NTH = r"(?:the )?(?P<nth>first|second|third|fourth|fifth|last|[1-5](?:st|nd|rd|th))"


@GRAMMAR.rule(rf"{_NTH} (?P<weekday>{WEEKDAY})(?: (?:of|in) (?:the|a) month|(?= (?:of|in|every|each|next|monthly)\b))")
def _nth_weekday(match: Match) -> When:
    return When(nth=english_number(match["nth"]), weekdays=weekdays_in(match["weekday"]))


@GRAMMAR.rule(
    rf"(?P<every>every )?{_NTH} (?:and|&) {_NTH.replace('nth', 'other')} (?P<weekday>{WEEKDAY})s?(?: of the month)?"
)
def _two_nth_weekdays(match: Match) -> When:
    days = When(weekdays=weekdays_in(match["weekday"]), every="month" if match["every"] else None)
    return listed(*(days.overlaid(When(nth=english_number(match[which]))) for which in ("nth", "other")))


@GRAMMAR.rule(rf"{_NTH} (?:business |work(?:ing)? ?|week ?)day(?: (?:of|in) (?:the|a) month)?(?! of (?:\w+ )?week)")
def _nth_working_day(match: Match) -> When:
    return When(nth=english_number(match["nth"]), weekdays=WORKING_WEEK)


GRAMMAR.word(rf"(?:the )?(?:first|second|third|fourth) {WEEKDAY}", When(vague=True))


@GRAMMAR.rule(rf"{_NTH} week(?= (?:of|in) )")
def _nth_week(match: Match) -> When:
    return When(nth=english_number(match["nth"]))


_OF_A_MONTH = rf"(?: of)?(?: (?:the )?month|(?= (?:(?:the )?(?:this|next|every|each) month|{_MONTH}\b)))"
GRAMMAR.word(rf"(?:the )?(?:end|last day){_OF_A_MONTH}|month[ -]end|eom", When(day=-1))
GRAMMAR.word(rf"(?:the )?(?:start|beginning|first day|first|1st){_OF_A_MONTH}", When(day=1))
GRAMMAR.word(rf"(?:the )?(?:middle|mid){_OF_A_MONTH}|mid(?=-(?:{'|'.join(_MONTHS)}))", When(day=15))
# Five o'clock to some and midnight to others.
GRAMMAR.word(rf"(?:the )?end of(?: the| this)?(?: day|(?= (?:today|{_TOMORROW}|{WEEKDAY})\b))", When(vague=True))
GRAMMAR.word(r"(?:this |the )?day(?:'s)? end", When(vague=True))
GRAMMAR.word(r"of the month", When(), Needs.COMPANY)
GRAMMAR.word(r"(?:the )?end of (?:the )?year|(?:the )?end(?= of (?:this|next) year)", When(month=12, day=31))
GRAMMAR.word(r"(?:the )?end of (?:the )?week|eow|(?:the )?end(?= of (?:this|next) week)", When(weekdays=(4,)))
GRAMMAR.word(
    r"(?:(?:on|at|over) |^(?=the weekend$)|(?<=\bto\s)|(?<=til\s)|(?<=till\s))the weekend", When(weekdays=(5,))
)


@GRAMMAR.rule(rf"{_MONTH}\.?(?:,? {_YEAR})?(?!{_GAP}\d)", Needs.COMPANY)
def _month_after_of(match: Match) -> When | None:
    """Only after words like "of" and "every", since May and April are people too."""
    return _date(match) if match.string[: match.start()].endswith(("of ", "every ", "mid ", "mid-", "end ")) else None


_FEASTS = {names: When(feast=feast) for names, feast in FEASTS.items()}
GRAMMAR.table(r"(?:the )?(?:next )?<word>(?: day)?", _FEASTS, Needs.CUE)
GRAMMAR.table(rf"(?:the )?(?:next )?<word>(?: day)?(?! in {_MONTH}){_NO_NOUN}", _FEASTS)
