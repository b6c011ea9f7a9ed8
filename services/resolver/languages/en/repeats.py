"""English repeats, and what limits them."""

from services.resolver.languages.en.dates import MONTH_NAME, WEEKDAY, weekdays_in
from services.resolver.languages.en.durations import SPAN, UNIT, read_duration, unit_of
from services.resolver.languages.en.numbers import NUMBER, ORDINAL, english_number
from services.resolver.languages.en.words import EDGES, NON_WORKING
from services.resolver.times.grammar import Grammar, Match, Needs
from services.resolver.times.span_readers import after_done, lasting
from services.resolver.times.when import WORKING_WEEK, Duration, Period, TimeOfDay, When, every_span

GRAMMAR = Grammar(*EDGES)

_EVERY = r"(?:every|each|evey|evry)"
_LIST_GAP = r"(?: ?[,/&+-] ?(?:and )?| (?:and|to|through|thru) | )"


@GRAMMAR.rule(
    rf"(?:once )?{_EVERY} (?:single )?(?:(?P<interval>other|alternate|second(?= \w)|third|2nd|3rd) )?(?P<unit>{UNIT})"
)
@GRAMMAR.rule(rf"once (?:an?|per) (?P<interval>)(?P<unit>{UNIT})")
def _every_unit(match: Match) -> When:
    unit = unit_of(" ".join(match["unit"].split()))
    if unit == "workday":
        return When(every="week", weekdays=WORKING_WEEK, vague=bool(match["interval"]) or None)
    interval = english_number(match["interval"] or "1") * (2 if "fortnight" in match["unit"] else 1)
    return When(every=unit, interval=interval if interval > 1 else None)


@GRAMMAR.rule(rf"(?:once )?{_EVERY} {SPAN}")
def _every_span(match: Match) -> When:
    return every_span(read_duration(match["span"]))


@GRAMMAR.rule(rf"{_EVERY} (?P<unit>hour|day) and a half")
def _every_one_and_a_half(match: Match) -> When:
    return every_span(Duration.of(1.5, match["unit"]))


@GRAMMAR.rule(
    rf"(?:{_EVERY} (?P<interval>other|{ORDINAL}|{NUMBER})|(?:on )?alternate)"
    r" (?P<part>morning|afternoon|evening|night)s?"
)
def _every_few_nights(match: Match) -> When:
    return When(every="day", interval=english_number(match["interval"] or "2"), period=Period[match["part"].upper()])


@GRAMMAR.rule(rf"{_EVERY} (?P<other>other |second |alternate )?(?:{WEEKDAY}s?{_LIST_GAP}){{0,6}}{WEEKDAY}s?")
@GRAMMAR.rule(rf"(?P<other>)(?:{WEEKDAY}s?{_LIST_GAP}){{0,6}}{WEEKDAY}(?<=day)s")
def _every_weekday(match: Match) -> When:
    return When(every="week", weekdays=weekdays_in(match[0]), interval=2 if match["other"] else None)


@GRAMMAR.rule(rf"(?:from )?(?:{WEEKDAY}{_LIST_GAP}){{1,6}}{WEEKDAY}")
def _several_weekdays(match: Match) -> When:
    is_habit = match.string.startswith((" nights", " mornings", " evenings", " afternoons"), match.end())
    return When(weekdays=weekdays_in(match[0]), every="week" if is_habit else None)


@GRAMMAR.rule(rf"{_EVERY} (?P<nth>{ORDINAL}|last) (?P<weekday>{WEEKDAY})(?: (?:of|in) (?:the|each|every) month)?")
def _every_nth_weekday(match: Match) -> When:
    return When(every="month", nth=english_number(match["nth"]), weekdays=weekdays_in(match["weekday"]))


@GRAMMAR.rule(rf"{_EVERY} (?P<day>{ORDINAL}(?<!second)|last day)(?: of the month|(?! (?:of )?{MONTH_NAME}\b))")
def _every_day_of_month(match: Match) -> When:
    return When(every="month", day=english_number(match["day"]))


@GRAMMAR.rule(rf"(?:for )?(?P<count>{NUMBER}) times(?! (?:a|per|every|each|daily)\b)", Needs.REPEAT)
def _count(match: Match) -> When:
    return When(count=english_number(match["count"]))


GRAMMAR.rule(
    rf"(?:(?:for|over|during) (?:the (?:next|coming) |next )?|(?:the )?next (?!an? )){SPAN}(?: straight| in a row)?",
    Needs.REPEAT,
)(lasting(read_duration))


@GRAMMAR.rule(
    rf"for (?:the next )?(?P<count>{NUMBER}) (?:nights|mornings|evenings)(?: straight| in a row)?", Needs.REPEAT
)
def _lasting_nights(match: Match) -> When:
    return When(lasting=Duration(days=english_number(match["count"])))


@GRAMMAR.rule(rf"(?P<count>twice|thrice|{NUMBER} ?(?:times|x)) (?:(?:a|per|every|each) day|daily)")
def _times_a_day(match: Match) -> When:
    return When(every="day", times_a_day=english_number(match["count"]))


@GRAMMAR.rule(rf"{_EVERY} (?P<nth>first|last) (?:business |work(?:ing)? ?|week ?)day(?: of the month)?")
def _every_nth_working_day(match: Match) -> When:
    return When(every="month", nth=english_number(match["nth"]), weekdays=WORKING_WEEK)


_DAYS_OFF = rf"(?:{WEEKDAY}|weekend|weekday)s?"


@GRAMMAR.rule(
    rf"(?:except|but(?: not)?|not|excluding|apart from|other than|besides|skip(?:ping)?)(?: on| for| at)?(?: the)? "
    rf"(?:{_DAYS_OFF}(?:{_LIST_GAP}| or )){{0,5}}{_DAYS_OFF}",
    Needs.REPEAT,
)
def _except(match: Match) -> When:
    named = (5, 6) * ("weekend" in match[0]) + WORKING_WEEK * ("weekday" in match[0])
    return When(skipping=weekdays_in(match[0]) + named)


_DONE = (
    r"(?:(?:i|we) (?:last \w+ (?:it|them|her|him)|(?:took|had) (?:the|my) last (?:one|dose))"
    r"|(?:i|we)(?:'ve| have|'m| am)? (?:last )?(?:do|did|done|finish(?:ed)?|complete[d]?|mark(?:ed)?|tick(?:ed)?"
    r"|(?:took|taken?|had|used?|gave|given?)(?= (?:it|them|one|a dose|last)\b| ?$| ?[,.]))"
    r"(?: it| them| so| one| a dose)?(?: (?:as )?done| off| last)?"
    r"|it(?:'s| is| was) (?:last )?(?:done|finished|completed|taken)|(?:each |the |last )?completion|taking (?:it|them)"
    r"|(?:(?:the |my )?(?:last|previous)|each|every) (?:dose|pill|tablet|feed)"
    r"|the (?:last|previous) (?:time|one)(?: i (?:did|took) it)?|done)"
)


GRAMMAR.rule(rf"(?:{_EVERY} |again )?{SPAN} (?:after|from|since) (?:each time |every time |when )?{_DONE}")(
    after_done(read_duration)
)
GRAMMAR.word(
    rf"(?:count(?:ing|ed) )?(?:after|from|since) (?:each time |when |the day )?{_DONE}",
    When(after_done=True),
    Needs.REPEAT,
)
GRAMMAR.word(r"everyday|(?:7|seven) days a week|all week long", When(every="day"))
GRAMMAR.word(r"(?:on )?alternate days", When(every="day", interval=2))
GRAMMAR.word(
    r"(?:on )?(?:week|work|working|business) ?days|during the (?:work ?)?week",
    When(every="week", weekdays=WORKING_WEEK),
)
GRAMMAR.word(rf"(?:{_EVERY} )?{NON_WORKING}", When(every="week", weekdays=(5, 6)))
GRAMMAR.word(
    rf"(?:the )?(?:first|last) (?:business |work(?:ing)? ?)day of {_EVERY} week", When(every="week", vague=True)
)
GRAMMAR.word(r"weekday", When(every="week", weekdays=WORKING_WEEK), Needs.CUE)
GRAMMAR.word(rf"{_EVERY} weekend(?: day)?|(?:on )?(?:the )?weekends", When(every="week", weekdays=(5, 6)))
_A_DATE = rf"(?:\d\d?(?:st|nd|rd|th)?(?: of)? ?)?{MONTH_NAME}|\d\d?/\d|christmas"
GRAMMAR.word(rf"{_EVERY}(?= (?:{_A_DATE}))", When(every="year"))
GRAMMAR.word(rf"{_EVERY}(?= \d\d?(?::\d\d| ?[ap]\.?m\b))", When(every="day"))
# Which end of "every 4 to 6 hours" to take is for the person to say.
GRAMMAR.word(rf"{_EVERY} {NUMBER}(?: ?- ?| to | or ){NUMBER} ?{UNIT}", When(vague=True))
GRAMMAR.table(
    "<word>",
    {
        "hourly": When(every="hour"),
        "daily": When(every="day"),
        "weekly": When(every="week"),
        "bi-?weekly|fortnightly": When(every="week", interval=2),
        "monthly": When(every="month"),
        "every quarter|each quarter|quarterly": When(every="month", interval=3),
        "yearly|annually|annual": When(every="year"),
    },
    Needs.CUE,
)
GRAMMAR.table(
    "(?:on|at) the <word>",
    {"hour|top of the hour": When(past_the_hour=0), "half hour": When(past_the_hour=30)},
    Needs.REPEAT,
)
GRAMMAR.word(
    r"(?:during|in) (?:the )?(?:work(?:ing)?|business|office) hours",
    When(clock=TimeOfDay(9, exact=True), through=When(clock=TimeOfDay(17, exact=True)), weekdays=WORKING_WEEK),
    Needs.REPEAT,
)
GRAMMAR.word(r"from now(?: on)?|(?:starting|beginning) now|going forward|indefinitely|for ?ever", When(), Needs.REPEAT)
GRAMMAR.word(r"for the rest of (?:the|this) week", When(until=When(weekdays=(6,))), Needs.REPEAT)
GRAMMAR.word(r"for the rest of (?:the|this) month", When(until=When(day=-1)), Needs.REPEAT)
GRAMMAR.word(r"for the rest of (?:the|this) year", When(until=When(month=12, day=31)), Needs.REPEAT)
GRAMMAR.word(r"for the rest of (?:the |to)day", When(until=When(days_ahead=0)), Needs.REPEAT)
GRAMMAR.word(rf"(?:twice|{NUMBER} times) (?:an?|per|every|each) week", When(every="week", on_some_days=True))
GRAMMAR.word(rf"(?:twice|{NUMBER} times) (?:an?|per|every|each) (?:hour|month|year)", When(vague=True))
GRAMMAR.word(
    rf"{_EVERY} (?:few|several|couple) {UNIT}|every (?:so often|now and (?:then|again))|regularly|periodically"
    r"|(?:on )?(?:odd|even)(?:[ -]numbered)? days",
    When(vague=True),
)
