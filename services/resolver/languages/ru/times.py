"""Russian times, dates, lengths and repeats."""

from zoneinfo import ZoneInfo

from services.resolver.languages.meanings import DAILY, EVE, MONTHLY, VAGUE, WEEKENDS, WEEKLY, WORKDAYS, YEARLY
from services.resolver.languages.shape import Form, Numbers, Times
from services.resolver.times.grammar import Needs
from services.resolver.times.when import WORKING_WEEK, Duration, Period, TimeOfDay, When

_TEENS = ("один", "две", "три", "четыр", "пят", "шест", "сем", "восем", "девят")
_FIVE_TO_THIRTY = {"пят": 5, "шест": 6, "девят": 9, "десят": 10, "двадцат": 20, "тридцат": 30} | {
    f"{stem}надцат": value for value, stem in enumerate(_TEENS, 11)
}
_ODD_MINUTES = {"десять": 10, "пятнадцать": 15, "двадцать": 20, "тридцать": 30, "сорок": 40}
_TH = "(?:ого|ое|ый|ой|ую|ая|ому)"
_NUMBERS = Numbers(
    cardinals={f"{stem}[ьи]": value for stem, value in _FIVE_TO_THIRTY.items()}
    | {"од(?:ин|ну|ной|ного)": 1, "дв(?:а|е|ух|ум|ое)": 2, "тр(?:и|ёх|ём|ое)": 3, "четыр(?:е|ёх|ём)": 4, "сем[ьи]": 7}
    | {"восемь|восьми": 8, "сорока?": 40, "пятьдесят": 50, "шестьдесят": 60, "девяносто": 90},
    ordinals={f"{stem}{_TH}": value for stem, value in _FIVE_TO_THIRTY.items()}
    | {f"{stem}{_TH}": value for stem, value in {"перв": 1, "втор": 2, "четвёрт": 4, "седьм": 7, "восьм": 8}.items()}
    | {"трет(?:ьего|ье|ий|ью|ья)": 3, "последн(?:ий|юю|ее|его|яя)": -1},
    fractions={
        "полтор[аы]|полутора": 1.5,
        "половин(?:[аеуы]|ой)|пол(?!день|ноч|у)-?": 0.5,
        "четверт[ьи]": 0.25,
        "пар(?:у|очку|ы)": 2,
    },
    joiner=" ",
)
WEEKDAYS = (
    *(f"{stem}(?:ам|[ау])?" for stem in ("понедельник", "вторник")),
    "сред(?:ам|[ауые])",
    "четверг(?:ам|[ау])?",
    *(f"{stem}(?:ам|[ауые])" for stem in ("пятниц", "суббот")),
    "воскресень(?:ям|[еяю])",
)
_MONTHS = (
    *("янв(?:ар[ьяе])?", "фев(?:рал[ьяе]|р)?", "мар(?:т[ае]?)?", "апр(?:ел[ьяе])?", "ма[йяе]", "июн[ьяе]?"),
    *("июл[ьяе]?", "авг(?:уст[ае]?)?", "сен(?:тябр[ьяе]|т)?", "окт(?:ябр[ьяе])?", "ноя(?:бр[ьяе]|б)?"),
    "дек(?:абр[ьяе])?",
)
INFINITIVE = (
    r"(?!(?:о?пять|девять|десять|\w+дцать|мать|кровать|печать|память|сеть|путь|хоть|чуть"
    r"|[жчш]есть|\w*часть)\b)"
    r"\w*(?:[аяеиыуо]ть|[нв]ести|[зйд]ти|(?:пе|мо|ле|ри)чь|есть|асть)(?:с[яь])?"
)
_MONTH = f"(?:{'|'.join(_MONTHS)})"
_AT = "(?:в|к|около)"
_OCLOCK = r" ?(?:час(?:а|ов|ам)?|ч(?![а-я])\.?)"
# A number before one of these counts or names something, and is no time: "в 5 подъезд", "в 2 раза".
_NO_COUNT = (
    r"(?!-?[а-я]|-(?:[йемх]|го|ом)\b"
    rf"| (?:{_MONTH}|числ[оау]|мин(?:ут\w*)?|раза?|лет|недел[иь]|дней|шт(?:ук\w*)?|руб\w*|кг|л"
    r"|км|мг|процент\w*|(?:кабинет|подъезд|класс|корпус|вагон|дом|этаж|ряд)[еу]?|(?:школ|квартир|палат|групп)[еу]"
    r"|(?:поликлиник|больниц|глав)[еу]|аудитори[июя]|человек\w*|персон\w*|\w{3,}[ая]х)\b)"
)
# With no "в" before it, a number is an hour only if no noun follows: "завтра 18 позвонить", but not "завтра 10 яиц".
_NO_NOUN = rf"(?= ?(?:$|[^\s\w-])| (?:в|во|и|а|или|до|по|про|о|об|на|сегодня|завтра|кажд\w+|напом\w+|{INFINITIVE})\b)"
_DIGITS = r"(?:[:.,]<mm>|-(?=\d[05])<mm>)"
_MINUTES = (
    rf"(?:{_DIGITS}(?:{_OCLOCK})?|{_OCLOCK}(?: <minute> мин(?:ут[уы]?)?| ?<mm>{_NO_COUNT})?| ноль[ -]ноль"
    rf"| (?:ноль |(?=\d\d|\w+(?:цать|сять|сят|рок)\b))<minute>(?: мин(?:ут[уы]?)?|{_NO_COUNT}(?! (?:час|дн)))"
    r"| с (?=пол|четв)<past>)"
)
_DAY_ENDS = "завтра день дневно будням ник никам еду едам ерг ергам ицу ицам оту отам нье ньям"
_AFTER_A_DAY = "|".join(rf"(?<={end}\s)" for end in _DAY_ENDS.split())
_OF_DAY = "(?: <of_day>)?"
_TH_DIGITS = "(?:-?(?:о?го|о?е|му))?"
_EVERY = "кажд(?:ый|ую|ое|ые|ого|ой)"
_NEXT = r"(?:след(?:ующ\w{2,3}|\.)?|будущ\w{2,3})"
_THIS = r"(?:эт(?:от|у|о|ой|ом|ого|их|и)|ближайш\w{2,3})"
_ABOUT = "(?:(?:примерно|где-то|ровно|ещё) )?"

_TABLES = {
    "of_day": {
        "утра": When(period=Period.MORNING),
        "дня|днём": When(period=Period.NOON),
        "вечера": When(period=Period.EVENING),
        "ночи|ночью": When(period=Period.NIGHT),
    },
    "period": {
        "рано утром|утром пораньше": When(period=Period.EARLY),
        "утром|с утра|по ?утру|утречком": When(period=Period.MORNING),
        "в обед|(?:ближе )?к обеду": When(period=Period.NOON),
        "днём|после обеда|во второй половине дня": When(period=Period.AFTERNOON),
        "поздно вечером": When(period=Period.EVENING, clock=TimeOfDay(10)),
        "вечер(?:ом|ком)|(?:ближе )?к вечеру|под вечер": When(period=Period.EVENING),
    },
    "part": {"утр(?:о|ам)": When(period=Period.MORNING), "вечер(?:ам)?": When(period=Period.EVENING)},
    "named_hour": {
        "полдень|полудн[яю]": When(clock=TimeOfDay(12, exact=True)),
        "полночь|полуночи": When(clock=TimeOfDay(24, exact=True)),
    },
    "one": {"часу?": When(clock=TimeOfDay(1))},
    "round_minutes": {str(each): When(delay=Duration.of(each, "minute")) for each in (5, 10, 15, 20, 30, 40)},
    "near_day": {
        "сегодня|седня|сёня": When(days_ahead=0),
        "после ?-?завтра": When(days_ahead=2),
        "завтр[ао]": When(days_ahead=1),
        "вчера": When(days_ahead=-1),
        "позавчера": When(days_ahead=-2),
    },
    "days_own": {r"сегодняшн\w+": When(days_ahead=0), r"завтрашн\w+": When(days_ahead=1)},
    "pace": {
        "ежечасно": When(every="hour"),
        "ежедневно": DAILY,
        "еженедельно": WEEKLY,
        "ежемесячно": MONTHLY,
        "ежеквартально|раз в квартал|каждый квартал": When(every="month", interval=3),
        "ежегодно": YEARLY,
        "(?:по|в) будн(?:ям|и|им дням|ие дни)|по рабочим дням|в рабочие дни": WORKDAYS,
        "по выходным(?: дням)?|каждые выходные": WEEKENDS,
    },
    "paced": {"ежедневное": DAILY, "еженедельное": WEEKLY, "ежемесячное": MONTHLY, "ежегодное": YEARLY},
}
_CLOCKS = (
    # Six in the evening is written 18:20, so 6:20 on a day to come is in the morning.
    Form(f"(?:{_AFTER_A_DAY})в (?=[4-6][:.])<hour24>[:.]<mm>(?! вечер| дн[яё])"),
    Form(f"{_AT} <hour>(?:{_MINUTES}|{_NO_COUNT}){_OF_DAY}"),
    Form(f"(?:часов|часа|часиков|часам) [вк] <hour>{_OF_DAY}"),
    Form(f"<hour>(?:{_MINUTES} <of_day>| (?!дня|ночи)<of_day>)"),
    Form(rf"(?<=будильник\s)на <hour>(?:{_MINUTES}|{_NO_COUNT}){_OF_DAY}"),
    # "На 2 часа" may as well be a length.
    Form(f"на <hour> (?:часов|ночи)(?! (?:раньше|позже|вперёд|назад)){_OF_DAY}", needs=Needs.CUE),
    Form(r"<hh>(?:\.(?!0[1-9]|1[0-2])|-(?=00|30|45))<mm>" + _NO_COUNT, needs=Needs.CUE),
    Form(rf"(?<!\d-\d\d-)(?!2[5-9]|[3-9]\d)<hour>(?: <mm>)?{_NO_NOUN}", needs=Needs.COMPANY),
    Form(f"<hh> (?=00|15|30|45)<mm>{_NO_COUNT}", needs=Needs.COMPANY),
    Form(rf"(?<=\bс\s)<hour>(?:{_OCLOCK})?(?= до )|(?<=\bдо\s)<hour>(?:{_OCLOCK})?{_NO_COUNT}", needs=Needs.COMPANY),
    Form(f"(?:{_AT} <one>{_OF_DAY}|<one> <of_day>)(?! пик)"),
    Form(rf"(?:{_AT} |(?<=\bна\s)|^|(?=пол[^\s]))(?=пол|четв)<past> ?<coming_hour>{_NO_COUNT}{_OF_DAY}"),
    Form(rf"(?:в )?<past> минут[уы]? (?=\w+го\b)<coming_hour>{_NO_COUNT}{_OF_DAY}"),
    Form(f"(?:в )?без <to>(?: минут)? (?:<hour>(?:{_OCLOCK})?|<one>){_OF_DAY}"),
    Form(f"(?:{_AT} )?<named_hour>"),
    Form("(?:в|на) (?:это|то) же(?: самое)? время|в это время", When(same_time=True), Needs.COMPANY),
    Form(f"(?=днём|ночью)<of_day> в <hour>(?:{_MINUTES}|{_NO_COUNT})"),
    Form("<period>"),
    Form("<part>|(?=утра|вечера)<of_day>", needs=Needs.COMPANY),
    Form(r"(?<=\bна\s)<part>|(?<=\bдо\s)(?=утра|вечера)<of_day>"),
    Form("этим <period>", When(days_ahead=0)),
    Form("(?:по )?мск|по москве|по московскому(?: времени)?", When(zone=ZoneInfo("Europe/Moscow")), Needs.COMPANY),
    Form(f"после <hour>{_NO_COUNT}|ночью|в конце (?:рабочего )?дня|в течение дня", VAGUE),
)
_DATES = (
    Form("<near_day>"),
    Form(r"^ ?<days_own>"),  # elsewhere in a request, "завтрашнюю встречу" is a part of the task
    Form(f"(?:во? )?(?:{_THIS} )?<weekday>"),
    Form(r"во? <short_weekday>\.?"),
    Form(r"<short_weekday>\.?", needs=Needs.CUE),
    Form(f"(?:в )?{_NEXT} (?:<weekday>|<short_weekday>)", When(which="next")),
    Form(r"(?:в )?прошл\w{2,3} <weekday>", When(weeks_ahead=-1)),
    Form(rf"<day>{_TH_DIGITS} ?<month>\b(?:\.? <year>(?: ?(?:года|г\b\.?))?)?"),
    Form(f"<day>{_TH_DIGITS} числ[оау]|<dd>-?о?(?:го|е)(?! (?:класса|этажа|место))"),
    Form(rf"<dd>{_TH_DIGITS}(?=(?: и|,| по) \d\d?{_TH_DIGITS} (?:числа|{_MONTH})\b)"),
    Form(rf"(?=[а-я ]+го\b)<ordinal_day>{_NO_NOUN}", needs=Needs.CUE),
    Form(r"<dd>[./](?=\d\d)<mo>(?! (?:кг|г|м?л|[кс]?м|мг|тыс|руб\w*|утра|вечера)\b)"),
    Form(r"<near_day> \d\d?\.(?:0[1-9]|1[0-2])(?! в \d)", VAGUE),  # a time, or the date once more
    Form("(?:во? )?<nth> <weekday>(?: месяца|(?= каждого| следующего)| <month>)"),
    Form(r"(?:в )?<nth> рабочий день(?: месяца)?", When(weekdays=WORKING_WEEK)),
    Form("в <month>", needs=Needs.COMPANY),
    Form(
        r"(?:на )?эт(?:ой|у) недел[еию]|(?:(?<=планы\s)|(?<=меня\s)|(?<=что\s))на неделю|на неделе",
        When(weeks_ahead=0),
    ),
    Form(f"(?:на )?(?:{_NEXT}|той) недел[еию]", When(weeks_ahead=1)),
    Form("(?:в )?эт(?:ом|ого) месяц[еа]", When(months_ahead=0)),
    Form(f"(?:в )?{_NEXT} месяц[еа]?", When(months_ahead=1)),
    Form(f"(?:в )?{_NEXT} год[уа]", When(years_ahead=1)),
    Form(f"(?:на|в) (?:{_THIS} )?выходны[ех]", When(weekdays=(5,))),
    Form(f"(?:на|в) {_NEXT} выходны[ех]", When(weekdays=(5,), which="next")),
    Form("(?:в )?(?:кон(?:це|ца|ец)|последний день|последнее число)(?: месяца|(?= каждого)| <month>)", When(day=-1)),
    Form("(?:в )?(?:начал[еао]|первый день)(?: месяца|(?= каждого| следующего месяца))", When(day=1)),
    Form("(?:в )?кон(?:це|ца) недели", When(weekdays=(4,))),
)
_LENGTHS = (
    Form(r"(?:(?<=напоминай\s)|(?<=напоминай\sмне\s))через день", When(every="day", interval=2)),
    Form(r"(?<!напомни\s)(?<!напомни\sмне\s)через день", VAGUE),  # once, or every other day
    Form(f"(?:через|спустя) {_ABOUT}<delay>"),
    Form(f"через <round_minutes>{_NO_NOUN}"),
    Form(r"<unit> через <amount>|через <amount> ?- ?\d\d? <unit>"),
    Form(r"(?:(?<=таймер\s)|(?<=засеки\s))(?:на )?<delay>"),
    Form(f"(?:заранее,? )?за {_ABOUT}<lead>(?: до(?: (?:этого|начала|него|неё|события))?| заранее)?"),
    Form("накануне", EVE),
    Form("<after> спустя|через <after> после"),
    Form("в (?:сам|тот же) день|в (?:само|назначенное) время|в момент начала", When(shift=Duration()), Needs.COMPANY),
    Form(r"через (?:несколько|какое-то|некоторое) \w+|на днях|в (?:начале|середине) (?:<month>|недели|месяца)", VAGUE),
)
_REPEATS = (
    Form(f"(?:{_EVERY}(?: (?=втор|трет)<interval>)?|(?:один )?раз в) <every_unit>"),
    Form(f"(?:(?:через )?{_EVERY}|(?:один )?раз в) <every>"),
    Form("(?:каждое|каждый|по) <part>", DAILY),
    Form("каждую ночь(?= в )", When(every="day", period=Period.NIGHT)),
    Form(
        f"(?:{_EVERY}|по(?! (?:понедельник|вторник|среду|четверг|пятницу|субботу|воскресенье)\\b)) <weekdays>", WEEKLY
    ),
    Form(r"со? (?=\w+ по )<weekdays>", WEEKLY),
    Form(r"(?:во? )?(?=\w+(?:,? | и (?:во? )?|[,/-])(?:пн|вт|ср|че?т|пя?т|с[уб]|во?с))<weekdays>", needs=Needs.CUE),
    Form(f"{_EVERY} (?=втор)<interval> <weekday>(?! месяца)", WEEKLY),
    Form(f"{_EVERY} <nth> <weekday>(?: месяца)?", MONTHLY),
    Form(f"{_EVERY} <day>{_TH_DIGITS} числ[оа](?: месяца)?|каждое <dd>-?о?е|по <dd>(?:-?м)? числам", MONTHLY),
    Form(f"<dd>{_TH_DIGITS} каждого месяца", MONTHLY),
    Form(f"{_EVERY} <day>{_TH_DIGITS} <month>", YEARLY),
    Form("<pace>"),
    Form("<paced>", needs=Needs.CUE),
    Form("<times_a_day> раза? в (?:день|сутки)", DAILY),
    Form(r"(?:\w+ раза|\d+ раз|[дт]\w+жды) в (?:день|сутки|неделю|месяц|год|час)|время от времени|периодически", VAGUE),
    Form("<count> раза?", needs=Needs.REPEAT),
    Form("(?:в течени[еи]|на протяжении|следующие|ближайшие) <lasting>|<lasting> подряд", needs=Needs.REPEAT),
    Form("кроме <skipping>", needs=Needs.REPEAT),
    Form("кроме выходных", When(skipping=(5, 6)), Needs.REPEAT),
)

TIMES = Times(
    numbers=_NUMBERS,
    months=_MONTHS,
    weekdays=WEEKDAYS,
    short_weekdays=("пн|пон", "вт", "ср", "чт", "пт", "сб", "вс|вск"),
    units={
        "second": "секунд[уы]?|сек",
        "minute": "минут(?:[уыа]|к[уи]|ок|очек)?|мин|м",
        "hour": "час(?:ов|а|ик(?:а|ов)?|ок)?|ч",
        "workday": "(?:рабочи[йх]|будни[йх]) д(?:ень|ня|ней)",
        "day": "день|дн(?:я|ей)|сут(?:ки|ок)",
        "week": "недел(?:ьк[уи]|[юиья])|нед",
        "month": "месяц(?:а|ев)?|мес",
        "year": "года?|лет",
    },
    lengths={
        "минут(?:у|ку|очку)": Duration(seconds=60),
        **{f"час {word}": Duration(seconds=3600 + 60 * minutes) for word, minutes in _ODD_MINUTES.items()},
        "полчасика": Duration(seconds=1800),
        r"(?<!ый\s)час(?:ик|ок)?|(?:(?<=ени[еи]\s)|^)часа": Duration(seconds=3600),
        "день(?! рожд)|сутки": Duration(days=1),
        r"недел(?:ю|ьку)|(?:(?<=ени[еи]\s)|^)недели": Duration(days=7),
        r"месяц|(?:(?<=ени[еи]\s)|^)месяца": Duration(months=1),
        r"(?<!ый\s)год": Duration(months=12),
    },
    plus="и(?: во?| по)?|с(?= пол| четв)",
    through="по",
    tables=_TABLES,
    forms=(*_CLOCKS, *_DATES, *_LENGTHS, *_REPEATS),
    as_delay="через {}",
    routines={
        "как (?:проснусь|встану)|перед (?:работой|завтраком)|до работы": TimeOfDay(7, 30, exact=True),
        "перед обедом|до обеда": TimeOfDay(11, 30, exact=True),
        "после работы|перед ужином": TimeOfDay(18, exact=True),
        "после ужина": TimeOfDay(20, exact=True),
        "перед сном|на ночь": TimeOfDay(22, exact=True),
    },
    unread=(
        rf"{_EVERY} \w+|через (?:\d+|пол\w+|неделю|час)|с (?:копейками|чем-то|лишним)|{_NEXT}(?= ?\0)|(?:не)?чётны[ме]"
        rf"|в (?:начале|середине|конце)(?= ?\0| {_MONTH}\b)|(?:после|до) праздников|на (?:майски[ех]|праздниках)"
        r"|(?<=\0\s)до \d+|(?:на|под|перед) нов\w+ год\w*"
        r"|(?:потом|затем)(?: по)? \d+ (?:мг|дн\w+)|\d+ (?:дн|недел)\w+(?= по \d| перерыв|\W*$)"  # a course
        r"|(?:(?:две|три|пять|семь|десять) (?:дн|недел)\w+|(?<!на\s)(?<!за\s)(?<!ть\s)(?:неделю|месяц))(?=\W*$)"
        r"|весной|летом|осенью|зимой"
        r"|по (?:местному|\w+скому) времени|по времени \w+|(?<=\0\s)по (?:киеву|минску|екб)"
    ),
)
