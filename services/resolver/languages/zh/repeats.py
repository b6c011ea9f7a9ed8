"""Chinese repeats, and what limits them."""

import re

from services.resolver.languages.zh.dates import WEEK, WEEKDAY, weekday_number
from services.resolver.languages.zh.durations import SPAN, UNIT, read_duration
from services.resolver.languages.zh.numbers import CHINESE_NUMBER, chinese_number
from services.resolver.languages.zh.words import DAYS_OFF, EDGES
from services.resolver.times.grammar import Grammar, Match, Needs
from services.resolver.times.span_readers import after_done, lasting
from services.resolver.times.when import WORKING_WEEK, Duration, TimeOfDay, When, every_span, weekdays_of

GRAMMAR = Grammar(*EDGES)


@GRAMMAR.rule(rf"(?:每隔?|隔)过? ?{SPAN}(?:一次)?")
@GRAMMAR.rule(rf"{SPAN}(?:一次|(?=(?:提醒|叫|喊)我?一次))")
def _every_span(match: Match) -> When:
    span = read_duration(match["span"])
    # 每隔一天 leaves a day out, while 每隔一小时 is hourly.
    return every_span(span + span if "隔" in match[0] and span in (Duration(days=1), Duration(days=7)) else span)


# The digits of 周日10点 are an hour, not more days.
_NEXT_IN_LIST = (
    rf"(?:[、,和及与/到至~-]?{WEEK}|[、和及与/到至~-]|(?<=\d)|(?!\d|一大?早(?!上))){WEEKDAY}(?![点时:十起定次])"
)
_LIST = rf"(?P<list>{WEEKDAY}(?:{_NEXT_IN_LIST}){{0,6}})"


def _weekdays_in(text: str) -> tuple[int, ...]:
    days = [weekday_number(character) for character in re.findall("[一二三四五六日天1-7]", text)]
    return weekdays_of(days, is_range=bool(re.search("[到至~-]", text)))


@GRAMMAR.rule(
    rf"(?P<every>每逢?一?个?(?P<other>隔一?个?|两个?|2)?|(?P<alternate>隔|双(?=周周)))?(?:{WEEK}的?)?{WEEK}{_LIST}"
)
def _weekdays(match: Match) -> When | None:
    days = _weekdays_in(match["list"])
    if not match["every"]:
        return When(weekdays=days) if len(days) > 1 else None
    return When(every="week", weekdays=days, interval=2 if match["other"] or match["alternate"] else None)


@GRAMMAR.rule(r"(?<![周期拜第\d一二三四五六七八九十])每?逢?(?P<list>一三五[七日]?|二四六日?)(?=的?[早晚上中下\d])")
def _alternate_weekdays(match: Match) -> When:
    return When(every="week", weekdays=_weekdays_in(match["list"].replace("七", "日")))


@GRAMMAR.rule(rf"(?P<which>下|这|本)个?{WEEK}的?(?:{WEEK})?{_LIST}")
def _weekdays_of_one_week(match: Match) -> When | None:
    days = _weekdays_in(match["list"])
    return When(weekdays=days, weeks_ahead=int(match["which"] == "下")) if len(days) > 1 else None


@GRAMMAR.rule(rf"(?:除了?|除去|不包括|不含){WEEK}(?:末|{_LIST})(?:[以之]?外)?", Needs.REPEAT)
@GRAMMAR.rule(rf"{WEEK}(?:末|{_LIST})就?(?:除外|不用(?:提醒)?|不要(?:提醒)?|不提醒|休息|跳过|不算)了?", Needs.REPEAT)
def _except(match: Match) -> When:
    return When(skipping=_weekdays_in(match["list"]) if match["list"] else (5, 6))


@GRAMMAR.rule(rf"(?:一?共|总共|重复)(?:提醒)?(?P<count>{CHINESE_NUMBER})次", Needs.REPEAT)
def _count(match: Match) -> When:
    return When(count=chinese_number(match["count"]))


GRAMMAR.rule(
    rf"(?:连续|连着|持续|坚持|为期|一?共|接下来的?|未来的?|今后|往后|连(?=.))(?:提醒|吃|用|服)?{SPAN}", Needs.REPEAT
)(lasting(read_duration))
GRAMMAR.rule(rf"(?<=[,\s])(?:提醒|吃|用|服){SPAN}(?=$|[,。])", Needs.REPEAT)(lasting(read_duration))


@GRAMMAR.rule(rf"[一每][天日](?P<count>{CHINESE_NUMBER})[次遍回]")
def _times_a_day(match: Match) -> When:
    return When(every="day", times_a_day=chinese_number(match["count"]))


_DONE = (
    r"(?:每次|上次|上一次)?(?:[做弄浇换洗]完|完成|打卡)了?[之以]?后?|(?:每次|上次).{1,2}完.{0,2}?[之以]?后"
    r"|(?:每次|上一?次)[吃服用喂][完过了]?[药用奶]?[之以]?后?"
)


GRAMMAR.rule(rf"距?离?(?:{_DONE})的?,?再?(?:每隔?|间?隔|过){SPAN}[之以]?后?再?(?:[吃服]?一次)?")(
    after_done(read_duration)
)
GRAMMAR.rule(rf"距?离?(?=每次|上一?次)(?:{_DONE}){SPAN}[之以]?后?再?(?:[吃服]?一次|提醒(?!我))?")(
    after_done(read_duration)
)
GRAMMAR.word(
    rf"[从按](?:{_DONE})的?(?:那天|当天|时间|日期)?(?:开始|起)?(?:算起?|计算)", When(after_done=True), Needs.REPEAT
)
GRAMMAR.table(
    "<word>(?:一次|都要(?=$|[,。])|都是$)?",
    {
        "每分钟": When(every="minute"),
        "每个?(?:小时|钟头)": When(every="hour"),
        "每个?整点": When(every="hour", past_the_hour=0),
        "每隔天|隔天一次": When(every="day", interval=2),
        "每天|每日|(?<![一春夏秋冬半整明今后])天天(?![气的])": When(every="day"),
        f"每个?{WEEK}": When(every="week"),
        "隔周(?=.?一次)": When(every="week", interval=2),
        "每个?月": When(every="month"),
        "每个?季度(?!的?(?:最后|第)一个)": When(every="month", interval=3),
        "每年": When(every="year"),
    },
)
GRAMMAR.table(
    "每个?季度的?<word>",
    {
        "最后一个月|(?=最后一个)": When(every="month", interval=3, month_of_quarter=3),
        "第一个月|首月|(?=第一个)": When(every="month", interval=3, month_of_quarter=1),
    },
)
GRAMMAR.word(r"(?<![一-鿿])平[时日](?=的?[早晚上中下\d])", When(every="week", weekdays=WORKING_WEEK))
_OPENS_A_TIME = r"(?=的时候|的?[早晚上中下每\d]|提醒)"
GRAMMAR.word(
    rf"每逢?个?周末|(?:每逢?个?)?(?:(?:双休|休息)日{_OPENS_A_TIME}|{DAYS_OFF})(?:每天)?",
    When(every="week", weekdays=(5, 6)),
)
# Holidays alone, alternating weeks, and the first or last working day of a week have no rule.
GRAMMAR.word(
    rf"(?:每逢?个?)?(?:法定)?节假日{_OPENS_A_TIME}|大小周|单双[周休]|(?<![一-鿿])每?[单双大小]周(?=的?[,周\d])",
    When(vague=True),
)
GRAMMAR.word(rf"每个?{WEEK}的?(?:第一|最后一)个工作日", When(every="week", vague=True))
GRAMMAR.word(
    r"(?:每一?个?|每逢)?(?:工作日|上班日)(?:每天)?", When(every="week", weekdays=WORKING_WEEK, calendar="cn_workday")
)
GRAMMAR.word(r"整点", When(past_the_hour=0), Needs.REPEAT)
GRAMMAR.word(
    r"(?:上班|工作)时间",
    When(clock=TimeOfDay(9, exact=True), through=When(clock=TimeOfDay(18, exact=True)), weekdays=WORKING_WEEK),
    Needs.REPEAT,
)
GRAMMAR.word(r"从?(?:现在|今)(?:开始|起)|以后(?=每)|今后|从今[以往]后", When(), Needs.REPEAT)
GRAMMAR.word(rf"(?:每|一个?){WEEK}{CHINESE_NUMBER}次(?<!一次)", When(every="week", on_some_days=True))
GRAMMAR.word(rf"每隔?几个?{UNIT}|每秒钟?|定期|时不时", When(vague=True))
GRAMMAR.word(rf"每隔?{CHINESE_NUMBER}[到至~或-]{CHINESE_NUMBER}个?{UNIT}", When(vague=True))
