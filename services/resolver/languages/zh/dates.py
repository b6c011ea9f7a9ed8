"""Chinese dates, solar and lunar."""

from dataclasses import replace

from services.resolver.languages.zh.numbers import CHINESE_SMALL, chinese_number
from services.resolver.languages.zh.words import EDGES
from services.resolver.times.feasts import chinese_break, chinese_festival, fixed, from_easter, weekday_from
from services.resolver.times.grammar import Grammar, Match, Needs
from services.resolver.times.when import WORKING_WEEK, Period, When, listed
from services.timing.chinese_calendar import DAYS_OFF, FESTIVALS

GRAMMAR = Grammar(*EDGES)

WEEK = r"(?:周|星期|礼拜)"
WEEKDAY = r"(?:[一二三四五六日天]|[1-7](?![点:]|\d(?![\d点:])))"
_WHICH = r"(?P<which>下{1,3}|上{1,3}|这一?|本)一?个?"
_LUNAR = r"(?:农历|阴历|旧历)"
_MONTH = rf"(?P<month>{CHINESE_SMALL}|元) ?月份?"
# 3号楼 is a building and 5号线 a metro line.
_DAY = rf"(?P<day>{CHINESE_SMALL}) ?(?:日|号(?![楼线门床位房馆厅桌院口窗车机柜池店路]|电池|选手|会议室|航站|站台|教室))"
_LUNAR_MONTH = rf"(?P<leap>闰)?(?P<month>{CHINESE_SMALL}|[正冬腊])月"
_LUNAR_DAY = rf"(?P<first>初)?(?P<day>(?(first)(?:10|[1-9一二三四五六七八九十])|{CHINESE_SMALL}))[日号]?"
_NAMED_MONTHS = {"元": 1, "正": 1, "冬": 11, "腊": 12}


def weekday_number(character: str) -> int:
    return 6 if character in "日天" else chinese_number(character) - 1


def _ahead(which: str) -> int:
    return which.count("下") - which.count("上")


def _date(match: Match) -> When:
    found = match.groupdict()
    name = found.get("month")
    month = _NAMED_MONTHS.get(name) or chinese_number(name) if name else None
    if month and found.get("leap"):
        month = -month
    day = chinese_number(found["day"]) if found.get("day") else None
    return When(vague=True) if 0 in (day, month) else When(month=month, day=day)


GRAMMAR.rule(rf"(?:[公阳]历)?{_MONTH} ?(?P<day>{CHINESE_SMALL})(?: ?[日号]|(?![\d点时:个]))")(_date)
GRAMMAR.rule(rf"(?<![第零一二三四五六七八九十百a-z]){_DAY}(?![游后])")(_date)
GRAMMAR.rule(rf"(?<=月)(?P<day>{CHINESE_SMALL})(?![\d点时:个一二三四五六七八九十])", Needs.COMPANY)(_date)
GRAMMAR.rule(r"(?P<month>\d\d?)[./-](?P<day>\d\d?)[日号]")(_date)
GRAMMAR.rule(r"(?P<month>1[0-2]|[1-9])\.(?P<day>[1-9])(?= ?提醒)")(_date)
# 10.15 is a date where another time of day follows it.
GRAMMAR.rule(
    rf"(?P<month>1[0-2]|0?[1-9])\.(?P<day>[0-3]?\d)(?= ?(?:那天|当天|[上中下]午|[早晚]上|\(?{WEEK})| \d\d?[:点])"
)(_date)
GRAMMAR.rule(_MONTH, Needs.COMPANY)(_date)


@GRAMMAR.rule(rf"{_LUNAR}的? ?(?:{_LUNAR_MONTH})?{_LUNAR_DAY}(?![月年\d])")
@GRAMMAR.rule(rf"(?=闰|[正冬腊]月|.{{1,2}}月[初廿]){_LUNAR_MONTH}{_LUNAR_DAY}")
@GRAMMAR.rule(r"(?<=月)初(?P<day>[一二三四五六七八九十])(?!点)")
def _lunar_date(match: Match) -> When:
    return _date(match).overlaid(When(calendar="lunar"))


@GRAMMAR.rule(r"大年初(?P<day>[一二三四五六七八九十])")
def _new_year(match: Match) -> When:
    return When(calendar="lunar", month=1, day=chinese_number(match["day"]))


@GRAMMAR.rule(r"(?P<year>(?:19|20|21)?\d\d|[一二][零〇九][零〇一二三四五六七八九]{2}) ?年", Needs.COMPANY)
def _year(match: Match) -> When:
    year = chinese_number(match["year"])
    return When(year=year if year > 99 else 2000 + year)


@GRAMMAR.rule(rf"(?:{_WHICH} ?)?{WEEK}(?:的?{WEEK})? ?(?P<weekday>{WEEKDAY}|末)")
def _weekday(match: Match) -> When | None:
    weekday = 5 if match["weekday"] == "末" else weekday_number(match["weekday"])
    # The 下 of 提醒一下周五 and the 上 of 晚上周会 belong to the word before.
    if match["which"] and match.string[match.start() - 1 : match.start() + 1] in ("一下", "晚上", "早上", "马上"):
        return None
    ahead = _ahead(match["which"]) if match["which"] else None
    return When(weekdays=(weekday,), weeks_ahead=None if match["weekday"] == "末" and not ahead else ahead)


@GRAMMAR.rule(rf"(?<![一晚早马]){_WHICH}(?P<unit>{WEEK}|月)(?![报会饼])")
def _which_unit(match: Match) -> When:
    ahead = _ahead(match["which"])
    return When(months_ahead=ahead) if match["unit"] == "月" else When(weeks_ahead=ahead)


@GRAMMAR.rule(rf"(?:第(?P<nth>[一二三四五1-5])|最后一)个{WEEK}(?P<weekday>{WEEKDAY})")
def _nth_weekday(match: Match) -> When:
    return When(nth=chinese_number(match["nth"]) if match["nth"] else -1, weekdays=(weekday_number(match["weekday"]),))


@GRAMMAR.rule(r"(?:第(?P<nth>[一二三四五1-5])|最后一)个工作日")
def _nth_working_day(match: Match) -> When:
    return When(nth=chinese_number(match["nth"]) if match["nth"] else -1, weekdays=WORKING_WEEK, calendar="cn_workday")


GRAMMAR.table(
    "<word>",
    {
        "今天|今日|今儿个?|今个儿?": When(days_ahead=0),
        "明天|明日|明儿个?|明个儿?|次日|听日": When(days_ahead=1),
        "后天|后日|后儿个?": When(days_ahead=2),
        "大后天": When(days_ahead=3),
        "大大后天": When(days_ahead=4),
        "昨天|昨日": When(days_ahead=-1),
        "前天": When(days_ahead=-2),
        "今明两天": listed(When(days_ahead=0), When(days_ahead=1)),
        "明后两?天": listed(When(days_ahead=1), When(days_ahead=2)),
        "今年": When(years_ahead=0),
        "明年|来年": When(years_ahead=1),
        "后年": When(years_ahead=2),
        "去年|前年": When(years_ahead=-1),
    },
)
GRAMMAR.word(r"(?:月|(?<=月))(?:[底末]|的?最后一[天日])|(?<=[号日][和、及跟])最后一[天日]", When(day=-1))
GRAMMAR.word(r"(?:月|(?<=月))(?:初(?![一二三四五六七八九十](?!点))|的?第一天)", When(day=1))
GRAMMAR.word(r"(?:月|(?<=月))中旬?(?!午)", When(day=15))
GRAMMAR.word(r"(?:(?:这个?|本)?季度?|(?<=季度))(?:[底末]|的?最后一[天日])", When(day=-1, month_of_quarter=3))
GRAMMAR.word(r"(?:(?:下个?)?季度|(?<=季度))(?:初|的?第一天)", When(day=1, month_of_quarter=1))
GRAMMAR.word(r"(?:年|(?<=年))[底末]", When(month=12, day=31))
GRAMMAR.word(r"(?:今天)?(?:晚|迟)(?:些|一些|点)时候", When(days_ahead=0, vague=True))
GRAMMAR.word(r"这两天", When(days_ahead=0, through=When(days_ahead=1), vague=True))
GRAMMAR.word(r"跨年夜", When(month=12, day=31, period=Period.NIGHT))
GRAMMAR.word(rf"每逢(?={_LUNAR}(?!.{{1,2}}月))", When(every="month"))
GRAMMAR.word(rf"每逢(?={_LUNAR}.{{1,2}}月)", When(every="year"))
GRAMMAR.word(_LUNAR, When(calendar="lunar"), Needs.COMPANY)
GRAMMAR.word(r"下一?个工作日", When(calendar="cn_workday", which="coming"))

# Feasts that the Chinese calendar does not list.
_BORROWED_FEASTS = {
    "母亲节": weekday_from(5, 8, 6),
    "父亲节": weekday_from(6, 15, 6),
    "感恩节": weekday_from(11, 22, 3),
    "复活节": from_easter(0),
    "万圣节": fixed(10, 31),
    "愚人节": fixed(4, 1),
    "植树节": fixed(3, 12),
    "双十一|双11|光棍节": fixed(11, 11),
    "双十二|双12": fixed(12, 12),
}
_FEASTS = {name: When(feast=chinese_festival(name)) for name in sorted(FESTIVALS, key=len, reverse=True)}
# A short form is often part of another word, as in 元宵 the food, 圣诞树 and 五一广场.
_FULL_NAMES = {name: when for name, when in _FEASTS.items() if name.endswith(("节", "夕", "旦"))}
_FULL_NAMES |= {name: When(feast=feast) for name, feast in _BORROWED_FEASTS.items()}
GRAMMAR.table("<word>(?:那天|当天)?", _FULL_NAMES)
GRAMMAR.table("<word>(?:那天|当天)?", _FEASTS, Needs.CUE)

_ALSO_CALLED = {"十一": "国庆", "劳动": "五一", "过年": "春节"}
_BREAK = rf"(?<![月周期拜双二三第])(?P<name>{'|'.join([*DAYS_OFF, *_ALSO_CALLED])})节?"
_HOLIDAY = r"(?:假期|小?长假|放假|黄金周)"
# With no name, it is the one that is on or comes next.
_ANY_BREAK = rf"(?:{_BREAK}{_HOLIDAY}?|(?<![\u4e00-\u9fff])节|(?<=[我到在])节|小?长假)"


def _break_day(match: Match, edge: str) -> When:
    name = match["name"]
    return When(feast=chinese_break([_ALSO_CALLED.get(name, name)] if name else DAYS_OFF, edge))


@GRAMMAR.rule(rf"{_BREAK}(?:{_HOLIDAY}(?:期间|里)?|期间|[这那]几天)")
def _whole_break(match: Match) -> When:
    return replace(_break_day(match, "during"), through=_break_day(match, "last"))


@GRAMMAR.rule(
    rf"{_ANY_BREAK}(?:结束|[过之以])?后(?:的?(?:上班的?)?第一(?:天上班|天|个工作日)|上班(?=[时那提]))?"
    rf"(?!的?第?{CHINESE_SMALL}个?(?:天|工作日|{WEEK}))"
)
def _after_break(match: Match) -> When:
    return _break_day(match, "after")


@GRAMMAR.rule(rf"{_ANY_BREAK}之?前的?最后一(?:天|个工作日)")
@GRAMMAR.rule(rf"(?:{_BREAK})?(?:{_HOLIDAY}|(?<![\u4e00-\u9fff])节)之?前的?(?:最后)?一(?:天|个工作日)")
def _before_break(match: Match) -> When:
    return _break_day(match, "before")


@GRAMMAR.rule(rf"{_BREAK}{_HOLIDAY}?的?(?:(?P<first>第)|最后)一天")
def _end_of_break(match: Match) -> When:
    return _break_day(match, "first" if match["first"] else "last")
