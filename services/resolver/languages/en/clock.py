"""English times of day."""

from services.resolver.languages.en.numbers import MINUTE_WORDS, WORD_NUMBER, english_number
from services.resolver.languages.en.verbs import TASK_VERB
from services.resolver.languages.en.words import EDGES
from services.resolver.times.grammar import Grammar, Match, Needs
from services.resolver.times.text import pattern
from services.resolver.times.when import WORKING_WEEK, Duration, Period, TimeOfDay, When, listed

GRAMMAR = Grammar(*EDGES)

_HOUR = rf"(?P<hour>\d\d?|{WORD_NUMBER})"
_HALF = r"(?P<half>[ap]\.? ?m\b(?:(?<=\.m)\.)?|(?<=\d)[ap](?![-a-z]))"
_OCLOCK = r"'?o['`]?\s?clock"
_COLON = r"(?: ?: ?|;)(?P<minute>\d\d)(?::(?P<second>\d\d)(?:\.\d{1,6})?)?"
_ANY_MINUTE = rf"(?:[.:;-]| ?h ?| )(?P<minute>\d\d|{MINUTE_WORDS})(?::(?P<second>\d\d))?"
_PLURAL = r" (?:people|children|(?!this|pls|thanks|tues|weds|thurs|\w+days)[a-z]{2,20}[^\Wsu]s)\b"
_NO_COUNT_OR_STREET = rf"(?!{_PLURAL}| \w+ (?:st|street|road|rd|ave|avenue)\b)"
_NO_COLON = r"(?P<hour>0?[1-9]|1[0-2])(?P<minute>15|30|45)"  # other minutes are likelier a number: 911, 500
_BEFORE_AMOUNT = r"\b(?:pay|send|give|owe|lend|transfer|wire|venmo|withdraw|deposit|rent|bill)(?: \w+){0,2} $"
# A bare number is an hour only if no noun follows it: "at 5 to call", but not "at 5 apples" or "at 5 to 6 people".
_NO_NOUN = (
    rf"(?! to \d\d?{_PLURAL})"
    r"(?= ?(?:$|[^\sa-z0-9'-]|-\s)| (?:to|on|in|at|for|and|or|that|about|so|if|when|with|then|i|we|the|this|next|every"
    r"|today|tonight|tonite|tom\w*|tmr\w*|(?:mon|tues?|wed(?:nes)?|thu(?:rs?)?|fri|sat(?:ur)?|sun)(?:day)?s?|daily"
    r"|please|pls|instead|sharp|remind|ping|wake|tell|can|could|don'?t|is|works|ok|not|re|thanks|\w+ time"
    r"|until|till?|starting|each|except|but|because|of|my|too|again|would|will"
    rf"|set|send|weekdays|eastern|pacific|[ecmp][sd]?t|utc|gmt|{TASK_VERB})\b)"
)


def _clock(match: Match, minute: int | None = None) -> When:
    found = match.groupdict()
    written = found["hour"]
    hour = {"noon": 12, "midday": 12, "midnight": 24}.get(written) or english_number(written)
    exact = hour > 12 or written.startswith("0") or written in ("noon", "midday")
    if minute is None:
        minute = english_number(found.get("minute") or "0")
    second = int(found.get("second") or 0)
    half = (found.get("half") or "")[:1]
    if hour > 24 or minute > 59 or second > 59 or (half == "a" and hour > 12):
        return When(vague=True)
    if half:
        hour, exact = hour % 12 + 12 * (half == "p"), True
    return When(clock=TimeOfDay(hour, minute, second, exact))


GRAMMAR.rule(rf"{_HOUR}(?:{_ANY_MINUTE})?(?: ?{_OCLOCK})? ?{_HALF}(?:-?ish)?")(_clock)
GRAMMAR.rule(rf"(?P<hour>\d\d?)(?P<minute>[0-5]\d) ?{_HALF}")(_clock)
GRAMMAR.rule(rf"(?P<hour>\d\d?){_COLON}(?: ?{_HALF}| ?(?:{_OCLOCK}|h|hrs|-?ish)|(?! at \d))")(_clock)
GRAMMAR.rule(rf"(?<![\d\s]\s)(?<!\d)(?P<half>[ap]m) ?(?P<hour>\d\d?){_COLON}")(_clock)
GRAMMAR.rule(rf"{_HOUR} ?(?:{_OCLOCK}|-?ish)")(_clock)
GRAMMAR.rule(r"(?:at|@) ?(?P<hour>\d\d?) ?h(?: ?(?P<minute>\d\d))?")(_clock)
GRAMMAR.rule(r"(?P<hour>\d\d?)h(?P<minute>\d\d)")(_clock)
GRAMMAR.rule(rf"(?:at|@) ?(?P<hour>[01]\d|2[0-3]|\d)(?P<minute>[0-5]\d)(?: ?(?:hours|hrs|h)|{_NO_NOUN})")(_clock)
GRAMMAR.rule(rf"at (?P<hour>{WORD_NUMBER}) (?P<minute>{WORD_NUMBER})(?: ?{_HALF}|{_NO_NOUN})")(_clock)
GRAMMAR.rule(rf"(?:at|@|around|by|sharply at) ?{_HOUR}(?:{_ANY_MINUTE})?{_NO_NOUN}")(_clock)
GRAMMAR.rule(rf"{_HOUR}(?:[ .-](?P<minute>{MINUTE_WORDS}|(?<=\.)\d\d))?{_NO_NOUN}", Needs.COMPANY)(_clock)
GRAMMAR.rule(rf"(?P<hour>{WORD_NUMBER})[ -](?P<minute>{MINUTE_WORDS}){_NO_NOUN}", Needs.CUE)(_clock)
GRAMMAR.rule(rf"(?:(?<=,\s)|(?<=\band\s)|(?<=\bme\s)|^)(?P<hour>\d\d?)(?= to {TASK_VERB}\b)")(_clock)
_SET_FOR = "|".join(rf"(?<={noun}\sfor\s)" for noun in ("alarm", "alarms", "reminder", "reminders", "alert"))
GRAMMAR.rule(rf"(?:{_SET_FOR}){_HOUR}(?:{_ANY_MINUTE})?{_NO_NOUN}")(_clock)
GRAMMAR.rule(rf"(?:{_SET_FOR})(?P<hour>[01]?\d|2[0-3])(?P<minute>[0-5]\d){_NO_NOUN}")(_clock)
GRAMMAR.rule(rf"at {_HOUR}{_NO_COUNT_OR_STREET}", Needs.COMPANY)(_clock)
GRAMMAR.rule(rf"at {_NO_COLON}{_NO_COUNT_OR_STREET}")(_clock)
GRAMMAR.rule(rf"(?:(?<=\bme\sat\s)|(?<=^at\s)){_HOUR}(?:{_ANY_MINUTE})?")(_clock)


@GRAMMAR.rule(rf"{_NO_COLON}{_NO_NOUN}", Needs.COMPANY)
def _without_colon(match: Match) -> When | None:
    """A time in "dentist 1030 tomorrow", and an amount in "send Jo 130 tomorrow"."""
    return None if pattern(_BEFORE_AMOUNT).search(match.string, 0, match.start()) else _clock(match)


@GRAMMAR.rule(
    rf"(?:(?P<quarters>(?:a |one |three )?quarters?|half)|(?P<minutes>\d\d?|{WORD_NUMBER})(?P<unit> ?min(?:ute)?s?)?)"
    rf"[ -](?P<way>past|after|to|till?|before)[ -](?P<hour>\d\d?|{WORD_NUMBER}|noon|midday|midnight)"
    rf"(?:[: ](?P<minute>\d\d|{MINUTE_WORDS}))?(?: ?{_OCLOCK})?(?: ?{_HALF})?"
)
def _past_or_to(match: Match) -> When | None:
    if quarters := match["quarters"]:
        minutes = 30 if quarters == "half" else 45 if "three" in quarters else 15
    else:
        minutes = english_number(match["minutes"])
        is_range = minutes % 5 or match["minute"] or match.string[: match.start()].endswith("from ")
        counts = match[0][-1].isdigit() and pattern(_PLURAL).match(match.string, match.end())
        if match["way"] != "past" and not match["unit"] and (is_range or counts):
            return None
    offset = minutes if match["way"] in ("past", "after") else -minutes
    return _clock(match, english_number(match["minute"] or "0") + offset)


_RANGE_END = r"(?P<end>\d\d?)(?:[:.](?P<end_minute>\d\d))? ?(?P<end_half>[ap])(?:\.m\.?|m\b)"
_RANGE_START = r"(?P<hour>\d\d?)(?:[:.](?P<minute>\d\d))?"


@GRAMMAR.rule(rf"(?:between|from) {_RANGE_START}(?: ?{_HALF})? ?(?:and|to|till?|until|through|-) ?{_RANGE_END}")
@GRAMMAR.rule(rf"{_RANGE_START}(?: ?{_HALF})? ?- ?{_RANGE_END}")
def _range(match: Match) -> When:
    """The start is in the morning in "11-1pm"."""
    start = _clock(match)
    last = int(match["end"]) % 12 + 12 * (match["end_half"] == "p")
    end = When(clock=TimeOfDay(last, int(match["end_minute"] or 0), exact=True))
    if not start.clock or start.clock.exact:
        return start.overlaid(When(through=end))
    hour = start.clock.hour % 12
    afternoon = (match["end_half"] == "p") == (hour <= int(match["end"]) % 12)
    return When(clock=TimeOfDay(hour + 12 * afternoon, start.clock.minute, exact=True), through=end)


@GRAMMAR.rule(rf"(?:(?<=hour\s)|(?<=hours\s)|(?<=hourly\s)|(?<=from\s)){_RANGE_START} ?- ?(?P<end>\d\d?){_NO_NOUN}")
def _bare_range(match: Match) -> When:
    return _clock(match).overlaid(When(through=When(clock=TimeOfDay(int(match["end"])))))


@GRAMMAR.rule(rf"half {_HOUR}(?: ?{_HALF}|{_NO_NOUN})", Needs.CUE)
@GRAMMAR.rule(rf"{_HOUR} and a half(?: ?{_HALF}|{_NO_NOUN})", Needs.CUE)
def _half_past(match: Match) -> When:
    return _clock(match, 30)


_TWELVE = r"(?:(?:12(?::00)?|twelve)(?: ?o'?clock)? ?)?"
GRAMMAR.word(rf"{_TWELVE}(?:noon(?:-?ish)?|mid[ -]?day)(?: 12)?", When(clock=TimeOfDay(12, exact=True)))
GRAMMAR.word(rf"{_TWELVE}mid[ -]?night", When(clock=TimeOfDay(24, exact=True)))
GRAMMAR.word(r"(?:this|(?:the )?(?:same|current)) time", When(same_time=True), Needs.COMPANY)
GRAMMAR.word(r"mid[ -]?morning", When(clock=TimeOfDay(10, exact=True)))
GRAMMAR.word(r"mid[ -]?afternoon", When(clock=TimeOfDay(14, exact=True)))
GRAMMAR.word(r"(?:the )?end of (?:the )?work(?:ing)? ?day|eod|close of business", When(clock=TimeOfDay(17, exact=True)))

_EARLY_OR_LATE = r"(?:(?:early|late|later)[ -])?"
_PERIODS = {
    "morning|morn": Period.MORNING,
    "afternoon|arvo": Period.AFTERNOON,
    "evening|eve": Period.EVENING,
    "night|nite": Period.NIGHT,
}


def _period_rule(source: str, when: When, needs: Needs = Needs.NOTHING) -> None:
    GRAMMAR.table(source, {words: when.overlaid(When(period=period)) for words, period in _PERIODS.items()}, needs)


_period_rule(rf"{_EARLY_OR_LATE}(?:in the|at|during the) {_EARLY_OR_LATE}<word>", When())
_period_rule(rf"{_EARLY_OR_LATE}<word>s?", When(), Needs.COMPANY)
_period_rule(rf"{_EARLY_OR_LATE}this <word>", When(days_ahead=0))
_period_rule(r"(?:the )?next <word>", When(days_ahead=1))
_period_rule(r"last <word>", When(days_ahead=-1))
_period_rule(r"(?:every|each) <word>", When(every="day"))
_period_rule(r"(?:on )?the <word> before", When(shift=Duration(days=-1)))
_period_rule(r"the <word> after", When(shift=Duration(days=1)))
_period_rule(
    r"(?:on )?(?:the <word> of(?! (?:the )?(?:\d|jan|feb|mar|apr|may|ju[nl]|aug|sep|oct|nov|dec)))",
    When(shift=Duration()),
)
_period_rule(r"the <word>(?= of )", When(), Needs.COMPANY)
_period_rule(r"that <word>", When(shift=Duration()))
_period_rule(r"(?:every|each|on) week ?(?:day )?<word>s?", When(every="week", weekdays=WORKING_WEEK))
GRAMMAR.word(
    rf"{_EARLY_OR_LATE}(?:tonights?|tonite|2nite|tonigh|tongiht|to night)", When(period=Period.NIGHT, days_ahead=0)
)
GRAMMAR.word(r"(?<!\bi\s)a\.?m\.?(?! i\b)", When(period=Period.MORNING), Needs.COMPANY)
GRAMMAR.word(r"p\.?m\.?", When(period=Period.AFTERNOON), Needs.COMPANY)
GRAMMAR.word(
    r"morning,? noon,? and night",
    listed(*(When(every="day", period=each) for each in (Period.MORNING, Period.NOON, Period.NIGHT))),
)
GRAMMAR.word(r"nightly", When(period=Period.NIGHT, every="day"), Needs.CUE)
GRAMMAR.word(r"first thing(?: in the morning)?", When(period=Period.MORNING), Needs.CUE)
GRAMMAR.word(r"at (?:dawn|sunrise|breakfast(?: ?time)?)", When(period=Period.EARLY))
GRAMMAR.word(r"(?:at )?lunch ?time|at lunch", When(period=Period.NOON))
GRAMMAR.word(r"(?:at )?(?:dinner|supper) ?time|at (?:dinner|supper)", When(period=Period.EVENING))
GRAMMAR.word(r"(?:at )?bed ?time", When(clock=TimeOfDay(22, exact=True)), Needs.CUE)
