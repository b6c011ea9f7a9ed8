"""Chinese courses and seasons."""

import re

from services.resolver.languages.zh.dates import WEEK
from services.resolver.languages.zh.numbers import CHINESE_DIGIT, CHINESE_NUMBER, CHINESE_SMALL, chinese_number
from services.resolver.languages.zh.words import EDGES
from services.resolver.times.grammar import Grammar, Match
from services.resolver.times.lexicon import CourseWords
from services.resolver.times.seasons import all_months_but, in_months, one_stretch, season_between
from services.resolver.times.when import Duration, SaidStep, When

GRAMMAR = Grammar(*EDGES)

_LENGTH = rf"(?<!{CHINESE_DIGIT})(?P<count>{CHINESE_NUMBER}) ?(?P<unit>天|个?{WEEK}|个月)"
_TAKING = r"(?:服用|吃|服|用|喝|贴|涂|打|练|做|上)"
_STOPPING = r"(?:暂停|停药|停用|停服|停|休息|休|歇)"
_NO_OTHER_TIME = r"(?![以之]?前|[以之]?后(?:提醒|开始|[早晚上中下])|一次|(?<=一天)[\d一两二三四半])"


def _step(match: Match, *, is_off: bool = False) -> When | None:
    unit = {"天": "day", "个月": "month", "": ""}.get(match["unit"], "week")
    return When(steps=(SaidStep(count, unit, is_off),)) if (count := chinese_number(match["count"])) else None


GRAMMAR.rule(
    rf"先?(?:连续|连着|持续|坚持|连|一?共)?(?:{_TAKING}|(?<!提)前|头|(?<![每隔第过前])(?<!每个)){_LENGTH}{_NO_OTHER_TIME}"
    rf"(?:药(?=.{{0,3}}{_STOPPING}))?"
)(_step)
GRAMMAR.rule(rf"第(?P<count>)[一二三四1-4](?P<unit>个?{WEEK})")(lambda _: When(steps=(SaidStep(1, "week"),)))
GRAMMAR.rule(r"[做上](?P<count>[一二两三四五六1-6])(?P<unit>)(?=休)")(_step)


@GRAMMAR.rule(rf"{_STOPPING}{_LENGTH}")
@GRAMMAR.rule(r"休(?P<count>[一二两三四五六1-6])(?P<unit>)(?![天周个])")
def _break(match: Match) -> When | None:
    return _step(match, is_off=True)


@GRAMMAR.rule(rf"(?:一?共|总共|重复|循环|连续|{_TAKING}){{1,2}}(?P<count>{CHINESE_NUMBER})(?:个?(?:周期|疗程|循环)|轮)")
@GRAMMAR.rule(rf"(?:如此|这样)?循环(?P<count>{CHINESE_NUMBER})次")
def _rounds(match: Match) -> When:
    return When(rounds=chinese_number(match["count"]))


@GRAMMAR.rule(rf"每?{_LENGTH}为?一个?(?:周期|疗程|循环|轮)")
def _period(match: Match) -> When | None:
    length = Duration.of(chinese_number(match["count"]), "day" if match["unit"] == "天" else "week")
    return None if match["unit"] == "个月" else When(rounds=0, lasting=length)


GRAMMAR.word(
    r"(?:然后)?再?(?:如此|这样|依次|以此|一直|不断)?(?:循环(?:往复)?|反复|重复|类推|周而复始|重新开始)(?:下去)?(?=$|[,。;!])",
    When(rounds=0),
)

_END = rf"{CHINESE_SMALL}(?:月份?(?:{CHINESE_SMALL}[日号]|[初底末]|中旬?)?)"
_MONTHS = rf"(?:{CHINESE_SMALL}(?:月份?)?[、和及与]){{0,10}}{CHINESE_SMALL}月份?(?!{CHINESE_SMALL}[日号]|[初底末中])"
# In 交4月到10月的房租, the months are the rent's.
_DURING = r"(?:期间|之间|间|为止)?(?:的(?=每|周|星期|礼拜|工作日|\d\d?[日号])|(?!的))"


def _month_and_day(words: str) -> When:
    month, *day = map(chinese_number, re.findall(CHINESE_SMALL, words))
    return When(month=month, day=day[0] if day else 15 if "中" in words else None)


@GRAMMAR.rule(
    rf"(?:(?P<yearly>每年)|(?P<which>[今明])年|(?P<year>20\d\d)年|(?<![年历]))的?从?(?<!{CHINESE_DIGIT})"
    rf"(?P<first>{_END}|{CHINESE_SMALL})(?:开始|起)?(?:一?直?到|至|[-~])(?:[次第来明]二?年的?)?(?P<last>{_END}){_DURING}"
)
def _season(match: Match) -> When | None:
    first, last = _month_and_day(match["first"]), _month_and_day(match["last"])
    if match["year"]:
        return one_stretch(first.overlaid(When(year=int(match["year"]))), last)
    if match["which"]:
        return one_stretch(first.overlaid(When(years_ahead=int(match["which"] == "明"))), last)
    return None if "明年" in match[0] else season_between(first, last, is_yearly=bool(match["yearly"]))


def _months_in(words: str) -> list[int]:
    return list(map(chinese_number, re.findall(CHINESE_SMALL, words)))


@GRAMMAR.rule(
    rf"(?:(?P<yearly>每年)的?|(?<![年历到至~-]))(?<!{CHINESE_DIGIT})(?P<months>{_MONTHS})(?![到至~-]){_DURING}"
)
def _some_months(match: Match) -> When | None:
    return in_months(_months_in(match["months"]), is_yearly=bool(match["yearly"]))


_LEFT_OUT = rf"(?:(?P<range>{CHINESE_SMALL}月?[到至~-]{CHINESE_SMALL}月份?)|{_MONTHS})"


@GRAMMAR.rule(rf"除了?{_LEFT_OUT}(?:[以之]?外)?")
@GRAMMAR.rule(rf"{_LEFT_OUT}(?:除外|不用(?:提醒)?|不提醒)")
def _other_months(match: Match) -> When:
    return all_months_but(_months_in(match[0]), is_range=bool(match["range"]))


_COUNTED = r"毫克|微克|毫升|单位|公里|分钟|克|片|粒|颗|滴|袋|包|支|喷|丸|勺|贴|页|组|个(?![月星礼小])|mg|ml|iu|km|g"
_ON_AND_OFF = rf"{_TAKING}{CHINESE_NUMBER}个?(?:天|{WEEK}|月),?{_STOPPING}[^,。]*"

COURSES = CourseWords(
    grammar=GRAMMAR,
    then=r"(?:然后|之后|以后|此后|随后|接着|接下来的?|最后|往后|再|后面?)",
    then_repeat=r"(?:然后|接着|(?<![一-鿿])(?:之后|以后|此后))再?",
    thereafter=r"第一次是?(?=[今明后\d])",
    between_steps=r"[,;、。]",
    amount=(
        rf"(?:(?<=,)先?{_TAKING}?)?(?:每次|一次|一天)?(?<![\d.:点每隔])(?<!{CHINESE_DIGIT})"
        rf"(?P<label>(?P<number>\d+\.\d+|{CHINESE_NUMBER}|半) ?(?P<unit>{_COUNTED})半?)"
    ),
    filler=rf"{_TAKING}|[改减降加增换]量?[到为成至]?|各|的|就|只|一直|维持|跑",
    once=r"一次",
    on=_TAKING,
    surely_a_course=_ON_AND_OFF,
    maybe_a_course=(
        rf"{_ON_AND_OFF}|{_STOPPING}{CHINESE_NUMBER}个?(?:天|{WEEK}|月)|[^,。]{{0,4}}(?:递减|递增|减半|减量|减[\d一两半])[^,。]*"
        r"|[春夏秋冬][天季](?!的)|[寒暑]假(?:期间)?(?!作业|的)|(?:然后|之后)[改减][^,。]*|[^,。]{0,5}一个周期|今天是第.{1,3}天|已经[吃服用]了[^,。]*"
    ),
)
