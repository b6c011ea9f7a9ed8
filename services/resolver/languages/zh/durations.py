"""Chinese durations: delays, and warnings ahead of an event."""

import re

from services.resolver.languages.zh.dates import WEEK
from services.resolver.languages.zh.numbers import CHINESE_DIGIT, CHINESE_NUMBER, chinese_number
from services.resolver.languages.zh.words import EDGES
from services.resolver.times.grammar import Grammar, Match, Needs
from services.resolver.times.text import pattern
from services.resolver.times.when import Duration, Period, When, listed

GRAMMAR = Grammar(*EDGES)

_UNITS = {
    "second": r"秒钟?|s(?![a-z])",
    "minute": r"分钟?|刻钟|mins?",
    "hour": r"小时|钟头?|h(?![a-z])",
    "cn_workday": r"工作日",
    "day": r"天|日",
    "week": WEEK,
    "month": r"月",
    "year": r"年",
}
UNIT = f"(?:{'|'.join(_UNITS.values())})"
_AMOUNT = rf"(?:\d{{1,4}}\.\d\d?|{CHINESE_DIGIT}点[一二三四五六七八九](?=个?小时)|{CHINESE_NUMBER}|[半俩仨])"
# 3月 and 5日 are dates, so a month is counted with 个 or after 半.
_TERM = rf"({_AMOUNT})来?\s?(?:个|(?<=半)|(?!月))(半)?\s?({UNIT})(半(?!个?{UNIT}))?"
_ROUGHLY = r"[一二两三四五六七八九]{2}"  # 两三天 is "two or three days", and not 23
SPAN = rf"(?<!{CHINESE_DIGIT})(?!{_ROUGHLY})(?P<span>{_TERM}(?:[零又\s]?{_TERM}){{0,2}})"


def read_duration(text: str) -> Duration:
    total = Duration()
    for amount, half, word, later_half in pattern(_TERM).findall(text):
        whole, _, fraction = amount.replace("点", ".").replace("半", "0.5").partition(".")
        number = chinese_number(whole) + chinese_number(fraction or "0") / 10 ** len(fraction)
        unit = next(unit for unit, source in _UNITS.items() if pattern(source).fullmatch(word))
        total += Duration.of((number + 0.5 * bool(half or later_half)) * (15 if word == "刻钟" else 1), unit)
    return total


@GRAMMAR.rule(rf"(?:再?[过等]个? ?)?{SPAN} ?(?:左右)?(?:[以之过]?后|(?:[以之]?内|到了)(?= ?(?:提醒|叫|喊)))")
@GRAMMAR.rule(rf"(?:再?(?<![超不经错难])过|再?等|再有|倒计时|计时|定时)个? ?{SPAN}")
# The 一天 of 找一天提醒我 and 最后一天提醒我 is a day, and no length.
@GRAMMAR.rule(
    rf"(?<![后找挑选抽哪某有那这同头第]){SPAN}(?=的?(?:倒计时|计时|闹钟|闹铃|定时)|的提醒| ?(?:提醒|叫|喊)我(?!一次))"
)
def _delay(match: Match) -> When:
    return When(delay=read_duration(match["span"]))


@GRAMMAR.rule(rf"{SPAN}[以之]?前")
def _ago(match: Match) -> When | None:
    return None if match["span"].endswith("日") else When(delay=-read_duration(match["span"]))


@GRAMMAR.rule(
    rf"(?:分别)?(?:提[前早]|(?<![今明一清每])早(?=.{{2,6}}(?:提醒|叫|喊|通知|告诉|[跟和]我说))) ?"
    rf"(?P<list>{SPAN}(?:(?:[、,和及跟与]|以及|还有){_TERM}){{0,4}})"
)
@GRAMMAR.rule(
    rf"(?:开始|开场|出发|起飞|到期|截止)?(?<![以目当面])之?前的?(?P<list>{SPAN})"
    r"(?= ?[再就先各都]?(?:提醒|叫|喊|通知|告诉|[和、及]|[早晚]上|[上中下]午))"
)
@GRAMMAR.rule(rf"(?<=.)[之以]?前的?(?P<list>{SPAN})", Needs.COMPANY)
def _leads(match: Match) -> When:
    return listed(*(When(shift=-read_duration(words)) for words in re.split("[、,和及跟与]|还有", match["list"])))


GRAMMAR.word(r"(?:前|头)一?(?:天晚上|晚)", When(shift=Duration(days=-1), period=Period.NIGHT))
GRAMMAR.word(
    r"(?<![^,、和及再\s])(?:当天|到点|到时间?(?!候)|准[时点]|开始时|开始的时候)了?",
    When(shift=Duration()),
    Needs.COMPANY,
)


@GRAMMAR.rule(rf"(?<=[^然最])[之以]?后的?第?{SPAN}", Needs.COMPANY)
def _after(match: Match) -> When:
    return When(shift=read_duration(match["span"]))


def bare_delay(text: str) -> tuple[int, int, Duration] | None:
    """A duration with nothing to mark it as a delay, as in an answer: 10分钟, 推迟半小时."""
    match = pattern(rf"(?<![点月\d])(?!十分(?![钟吧后])[一-鿿]){SPAN}(?<!日)").search(text)
    return match and (*match.span(), read_duration(match["span"]))


GRAMMAR.word(rf"过几个?{UNIT}|[十好]?几个?{UNIT}[以之]?后|{CHINESE_NUMBER}个?多个?{UNIT}[以之]?后", When(vague=True))
GRAMMAR.word(
    rf"(?:每隔?|[隔过等吃]|提[前早]|连[续着]|持续|坚持){_ROUGHLY}个?{UNIT}后?|{_ROUGHLY}个?{UNIT}(?:[以之]?后|一次|(?=提醒))",
    When(vague=True),
)
