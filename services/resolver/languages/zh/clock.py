"""Chinese times of day."""

from services.resolver.languages.zh.numbers import CHINESE_SMALL, chinese_number
from services.resolver.languages.zh.words import EDGES
from services.resolver.times.grammar import Grammar, Match, Needs
from services.resolver.times.when import Period, TimeOfDay, When, listed

GRAMMAR = Grammar(*EDGES)

# 三点五公里 is a decimal, and the 两 of 三点两个人 counts people.
_COUNTED = r"[个位件份本杯瓶片粒颗次块元斤米克倍万亿人号楼路起下些定直共样]|公[里斤]|小时|分钟"
_MINUTE = (
    rf"(?:(?P<half>半)(?!小时|个)|过? ?(?P<quarters>[一三13])刻钟?|整(?![理改治顿合体个])|正(?!式|在|常)"
    rf"|(?P<way>[过差])? ?(?P<minute>{CHINESE_SMALL})(?!\d) ?(?:分钟?(?: ?(?P<second>{CHINESE_SMALL}) ?秒)?"
    rf"|(?<![点时 ][一二两三四五六七八九])(?!{_COUNTED}|[点时月])))"
)
_HOUR = rf"(?<![第零一二两三四五六七八九十百])(?P<hour>{CHINESE_SMALL})"
_AFTER_DAY = rf"(?:(?<=[周期拜][一二三四五六]|初[一二三四五六七八九]|五一)|(?<=双十[一二]))(?P<hour>{CHINESE_SMALL})"
_NOT_POINTS = (
    r"(?![点儿]|建议|意见|要求|原因|理由|内容|看法|注意|[一二三四五六七八九\d]{1,2}(?:[倍万亿米斤元]|公[里斤]|个?小时))"
)
_REST = rf" ?[点时]{_NOT_POINTS}钟?(?: ?{_MINUTE})?(?:多钟?(?![喝吃穿带买看做]))?"


def _clock(match: Match) -> When | None:
    found = match.groupdict()
    hour = chinese_number(match["hour"])
    minute = 30 if found.get("half") else 15 * chinese_number(found.get("quarters") or "0")
    minute = minute or chinese_number(found.get("minute") or "0")
    second = chinese_number(found.get("second") or "0")
    if hour > 24 or minute > 59 or second > 59:
        return When(vague=True)
    exact = hour > 12 or match["hour"][0] in "0零〇"
    return When(clock=TimeOfDay(hour, -minute if found.get("way") == "差" else minute, second, exact))


# 一点 is "a little" and 一时 "for a while" as often as they are one o'clock.
_ONLY_ONE = (
    r"一[点时](?![钟半整]|一刻|三刻|[二三四五]?十(?!分[^提叫喊的,\s])|零[一二三四五六七八九]|\d|[一二三四五六七八九]分)"
)
GRAMMAR.rule(rf"(?!{_ONLY_ONE})(?:{_HOUR}){_REST}")(_clock)
GRAMMAR.rule(rf"{_AFTER_DAY}{_REST}")(_clock)
GRAMMAR.rule(rf"(?<![第十有早晚快慢多少好差])(?={_ONLY_ONE})(?P<hour>一)点(?![点儿也都])", Needs.COMPANY)(_clock)
GRAMMAR.rule(r"(?:^|(?<=[到成在])|(?<=[,\s]))(?P<hour>一)点(?= ?(?:$|吧|提醒|叫|喊|记得|的时候|左右))")(_clock)
GRAMMAR.rule(r"(?:(?<=提醒我)|(?<=^))(?P<hour>一)点(?=[去开到给出睡起吃])")(_clock)
GRAMMAR.rule(rf"{_HOUR}(?= ?[到至~-] ?{CHINESE_SMALL}点)")(_clock)
GRAMMAR.rule(r"(?P<hour>\d\d?):(?P<minute>\d\d)(?:分(?!钟)|(?=[a-z]{3}))")(_clock)
GRAMMAR.rule(
    rf"(?P<way>差)(?:(?P<quarters>[一三13])刻|(?P<minute>{CHINESE_SMALL})分)钟?到?(?P<hour>{CHINESE_SMALL})点钟?"
)(_clock)
# 早8 and 晚上9, with the 点 left out.
_BARE_HOUR = rf"\d\d?(?![\d\s.:点时分秒天周月年a-z-]|{_COUNTED})|{CHINESE_SMALL}(?= ?(?:$|,|提醒|叫|喊|记得))"
GRAMMAR.rule(rf"(?:(?<=[早晚])|(?<=[早晚]上|[上中下]午))(?P<hour>{_BARE_HOUR})", Needs.COMPANY)(_clock)

GRAMMAR.table(
    "(?:这个?)?<word>(?!好(?![好像]))",
    {
        "凌晨|后半夜": When(period=Period.SMALL_HOURS),
        "清晨|一大早|大清早|清早|黎明": When(period=Period.EARLY),
        "早上|早晨|上午|一早|早间|朝早|上昼": When(period=Period.MORNING),
        "中午|晌午|午间": When(period=Period.NOON),
        "下午(?!茶)|午后|下昼": When(period=Period.AFTERNOON),
        "傍晚|黄昏": When(period=Period.DUSK),
        "晚上|晚间|夜里|夜间|夜晚|深夜|半夜": When(period=Period.NIGHT),
    },
)
_THEN_HOUR = rf"(?= ?{CHINESE_SMALL} ?[点时:]|{_BARE_HOUR})(?!一点(?![半钟]))"
GRAMMAR.word(rf"早{_THEN_HOUR}", When(period=Period.MORNING))
GRAMMAR.word(rf"(?:[晚夜]|午夜){_THEN_HOUR}", When(period=Period.NIGHT))
GRAMMAR.word(r"(?<=[一二三四五六日天号])晚(?![饭餐会点一些安])", When(period=Period.NIGHT), Needs.COMPANY)
GRAMMAR.word(rf"正午{_THEN_HOUR}", When(period=Period.NOON))
GRAMMAR.word(r"这个?(?:时候|时间点?|点儿?)|此时|同一时间", When(same_time=True), Needs.COMPANY)
GRAMMAR.word(r"今天?(?:晚上?|夜里?)的?(?:凌晨|后半夜)", When(period=Period.NIGHT, days_ahead=0))
GRAMMAR.word(r"正午", When(clock=TimeOfDay(12, exact=True)))
GRAMMAR.word(r"午夜", When(clock=TimeOfDay(24, exact=True)))
_DAYS_AHEAD = {"今": 0, "[明听]": 1, "昨": -1}
GRAMMAR.table(
    "<word>儿?(?:早上?|晨|朝早?)", {day: When(period=Period.MORNING, days_ahead=n) for day, n in _DAYS_AHEAD.items()}
)
GRAMMAR.table("<word>儿?(?:晚上?|夜)", {day: When(period=Period.NIGHT, days_ahead=n) for day, n in _DAYS_AHEAD.items()})
GRAMMAR.word(r"每个?早[上晨]?", When(period=Period.MORNING, every="day"))
GRAMMAR.word(r"每个?晚上?|每夜", When(period=Period.NIGHT, every="day"))
GRAMMAR.word(r"每?隔一个?晚上?", When(period=Period.NIGHT, every="day", interval=2))
_MORNING, _NOON, _NIGHT = (When(period=period) for period in (Period.MORNING, Period.NOON, Period.NIGHT))
GRAMMAR.table(
    "<word>(?:各一次)?", {"早晚": listed(_MORNING, _NIGHT), "早中晚": listed(_MORNING, _NOON, _NIGHT)}, Needs.COMPANY
)


@GRAMMAR.rule(r"(?<![周期拜第十])(?P<hour>两(?=三)|[三四五六七八九])[三四五六七八九十]点钟?(?![建意要原])")
def _one_hour_or_the_next(match: Match) -> When | None:
    """七八点 stands for the earlier hour."""
    hour = chinese_number(match["hour"])
    return When(clock=TimeOfDay(hour)) if chinese_number(match[0][1]) == hour + 1 else None
