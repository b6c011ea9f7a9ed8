"""German times, dates, lengths and repeats."""

from services.resolver.languages.meanings import DAILY, EVE, MONTHLY, VAGUE, WEEKENDS, WEEKLY, WORKDAYS, YEARLY
from services.resolver.languages.shape import Form, Numbers, Times
from services.resolver.times.feasts import fixed, from_easter
from services.resolver.times.grammar import Needs
from services.resolver.times.when import Duration, Period, TimeOfDay, When

_TEENS = "zehn elf zwölf dreizehn vierzehn fünfzehn sechzehn siebzehn achtzehn neunzehn"
_CARDINALS = f"ein(?:s|e[mnrs]?)?|'?ne[mnr]? zw(?:ei|o) drei vier fünf sechs sieben acht neun {_TEENS}"
_ORDINALS = f"ers zwei drit vier fünf sechs sieb ach neun {_TEENS}"
_TENS = {"zwanzig": 20, "dreißig": 30, "vierzig": 40, "fünfzig": 50, "sechzig": 60, "neunzig": 90}
_A = "(?:(?:ein|'?n)(?:e[mnr]?)? )?"
_NUMBERS = Numbers(
    cardinals={f"(?:{word})": value for value, word in enumerate(_CARDINALS.split(), 1)} | _TENS,
    ordinals={f"{stem}te[mnrs]?": value for value, stem in enumerate(_ORDINALS.split(), 1)}
    | {"zwanzigste[mnr]?": 20, "dreißigste[mnr]?": 30, "letzte[mnr]?": -1},
    fractions={f"{_A}halb(?:e[nrs]?)?|1/2": 0.5, f"{_A}viertel|1/4": 0.25, f"{_A}drei ?viertel|3/4": 0.75}
    | {"anderthalb|ein(?:und)?einhalb": 1.5, "zweieinhalb": 2.5, "dreieinhalb": 3.5, "viereinhalb": 4.5},
    joiner="und",
    ones_first=True,
)
_WEEKDAYS = ("montag", "diens?tag", "mit+woch", "don+ers?tag", "freitag", "samstag|sonnabend", "sonntag")
_MONTHS = (
    *("jan(?:uar)?|jänner", "feb(?:ruar)?", "märz|mrz", "apr(?:il)?", "mai", "juni?", "juli?", "aug(?:ust)?"),
    *("sep(?:t|tember)?", "okt(?:ober)?", "nov(?:ember)?", "dez(?:ember)?"),
)
WEEKDAY, MONTH = (f"(?:{'|'.join(names)})" for names in (_WEEKDAYS, _MONTHS))
_AT = r"(?:(?:so )?(?:um|gegen)(?: ca\.?| circa| etwa| punkt)?|punkt)"
_UNITS = (
    r"(?:sek|min|st(?:un)?d|tage?n?\b|wochen?\b|monate?n?\b|jahre?n?\b|h\b|mal\b|euro|prozent|grad|kg|mg|ml|km"
    r"|tropfen|€|°)"
)
_NO_ARTICLE = r"(?!eine|'?ne[mnr]?\b|ein\b(?! uhr))"  # "um eine Stunde" names no hour
_HOUR = f"{_NO_ARTICLE}<hour>"
# A bare number is an hour only if no noun follows it: "morgen 5 an den Müll", but not "morgen 5 Eier".
_NO_NOUN = (
    r"(?= ?(?:$|[^\s\w.]|\.$)| (?:an|ans|am|um|daran|dass|und|oder|bis|heute|morgens?|früh|abends?|\w*mittags?|bitte"
    rf"|erinnern?|wecken|nochmal|statt|sondern|draus|ein|stellen|verschieben|{WEEKDAY})\b)"
)
# "Am 3." is a day, but not in "am 3. Stock" or "am 3. Montag".
_NO_THING = rf"(?!\.? (?:{WEEKDAY}|tag|\w+tag|stock|platz|gleis|advent|mal|uhr|etage|versuch)\b| ?{_UNITS})"
_ROUND = rf"(?:(?<=\d[05])|(?<=ig)|(?<=zehn))(?! ?{_UNITS})"  # round minutes need no unit: "8 Uhr 30 Zahnarzt"
_SET_FOR = "|".join(rf"(?<={noun}\s{to}\s)" for noun in ("wecker", "alarm", "erinnerung") for to in ("auf", "fur"))
_BEFORE_DEN = "|".join(("^", *(rf"(?<={word}\s)" for word in ("auf", "ab", "fur", "tag", "woch", ","))))
_ALONE_OR_AFTER_DAY = "|".join(("^", *(rf"(?<={end}\s)" for end in ("morgen", "tag", "tags", "woch", "lich"))))
_SPOKEN = (
    "(?:<to>(?: min(?:uten)?)? vor |<minute>(?: min(?:uten)?)? nach )?(?=halb )<past> ?<coming_hour>"
    "|(?=viertel|drei ?viertel)<past> <coming_hour>"
    f"|(?:<to>(?: min(?:uten)?)? vor|<past>(?: min(?:uten)?)? (?:nach|über)) (?:{_HOUR}|<twelve>)"
)
_EVERY = "(?:(?:an )?jede[mnrs]?)"
_THIS = "(?:diese[mnrs]?)"
_NEXT = "(?:(?:de[rs] |die )?(?:nächste|kommende|folgende)[mnrs]?)"
_OF_THE_MONTH = "(?:des monats|im monat|vom monat)"
_EACH_MONTH = "(?:(?:eines )?jede[ns] monats?|in jedem monat)"
_ABOUT = r"(?:(?:etwa|ca\.?|circa|ungefähr|genau|so|weiteren) )?"
_BEFORE = "(?:vorher|davor|zuvor|im voraus|vorab|vor(?: beginn)?|bevor es (?:losgeht|beginnt|anfängt))"

_TABLES = {
    "period": {
        "morgen|früh|vormittag": When(period=Period.MORNING),
        "mittag": When(period=Period.NOON),
        "nachmittag": When(period=Period.AFTERNOON),
        "abend": When(period=Period.EVENING),
        "nacht": When(period=Period.NIGHT),
    },
    "twelve": {"mitternacht": When(clock=TimeOfDay(24, exact=True))},
    "near_day": {
        "heute?": When(days_ahead=0),
        "morgen|moren|morgne|mrgn": When(days_ahead=1),
        "über ?morgen": When(days_ahead=2),
        "gestern": When(days_ahead=-1),
        "vorgestern": When(days_ahead=-2),
    },
    "feast": {
        "heilig(?:en? )?abend": When(feast=fixed(12, 24)),
        "s[iy]lvester": When(feast=fixed(12, 31)),
        "neujahr": When(feast=fixed(1, 1)),
        "valentinstag": When(feast=fixed(2, 14)),
        "karfreitag": When(feast=from_easter(-2)),
        "ostersonntag": When(feast=from_easter(0)),
        "ostermontag": When(feast=from_easter(1)),
    },
    "pace": {
        "minütlich": When(every="minute"),
        "halbstündlich": When(every="minute", interval=30),
        "stündlich": When(every="hour"),
        r"(?:tag)?täglich|tä?gl\.?": DAILY,
        "(?:werk|wochen|arbeits)(?:tags|täglich)": WORKDAYS,
        "wöchentlich": WEEKLY,
        "zweiwöchentlich|(?:14-?|vierzehn)täg(?:ig|lich)": When(every="week", interval=2),
        "monatlich": MONTHLY,
        "vierteljährlich|quartalsweise": When(every="month", interval=3),
        "halbjährlich": When(every="month", interval=6),
        "(?:all)?jährlich": YEARLY,
    },
}
_CLOCKS = (
    # Germans write the 24-hour clock, so 7:30 and "morgen um 6 Uhr" are in the morning.
    Form(rf"(?:{_AT} )?(?=[6-9]|1[0-2])<hour24>(?::<mm>(?: ?(?:uhr|h))?|\.<mm> ?uhr)"),
    Form(f"(?:{_ALONE_OR_AFTER_DAY})(?:um )?(?=[6-9]|1[01])<hour24> ?uhr"),
    Form(rf"(?:{_AT} )?{_HOUR}(?:[:.,]<mm>)? ?uhr(?: ?(?!ein|ne)<minute>(?:{_ROUND}|{_NO_NOUN}))?"),
    Form(rf"{_AT} {_HOUR}(?:[:.,]<mm>)?(?: ?<am_pm>|(?<=\d\d)h|(?! ?{_UNITS}| \w+ (?:zu )?kümmern))"),
    Form(rf"{_AT} (?=\d)<hh>(?:h<mm>| <mm>{_NO_NOUN})"),
    Form(rf"(?:{_AT} )?(?:{_SPOKEN})(?: ?uhr)?(?! ?{_UNITS})"),
    Form(
        rf"(?:{_AT} )?(?=[1-5]\b)<hh>(?:[:.]<mm>)?(?: ?uhr)? (?:nachts|in der nacht)", When(period=Period.SMALL_HOURS)
    ),
    Form(rf"{_HOUR}(?:\.<mm>)?{_NO_NOUN}|<hh>\.<mm>(?!\.)|<hh> ?h", needs=Needs.COMPANY),
    Form(rf"(?:{_SET_FOR}){_HOUR}(?:\.<mm>)?{_NO_NOUN}"),
    Form(f"(?:{_AT} )?<twelve>"),
    Form(
        "(?:zu|um) (?:dieser|diese|der gleichen|die gleiche|derselben) (?:uhr)?zeit",
        When(same_time=True),
        Needs.COMPANY,
    ),
    Form("zur (?:gleichen|selben) (?:uhr)?zeit", When(same_time=True), Needs.COMPANY),
    Form(
        "(?:am(?: frühen| späten)?|in der|gegen) <period>e?|(?:früh|spät)?<period>s"
        "|(?:zu|um die) (?=mittag)<period>szeit"
    ),
    Form("(?!morgen)<period>", needs=Needs.COMPANY),
    Form("(?=mittag)<period>", needs=Needs.CUE),
    Form("am nächsten (?:<period>|tag)", When(days_ahead=1)),
    Form("diese[nr]? <period>", When(days_ahead=0)),
)
_DATES = (
    Form(r"(?<!guten\s)(?<!\bden\s)(?<!\bam\s)<near_day>(?: ?<period>)?"),
    Form(f"(?:{_THIS} )?<weekday>(?: ?<period>)?"),
    Form(r"(?!so\b(?!\.))<short_weekday>\.?(?=,? ?(?:$|\d|um |an |de[mn] |früh|\w*mittag|abend))", needs=Needs.COMPANY),
    Form(r"am <short_weekday>\.?"),
    Form("nächste[nr]? <weekday>(?: ?<period>)?", When(which="next")),
    Form("kommende[nr]? <weekday>(?: ?<period>)?", When(which="coming")),
    Form("(?:letzte|vergangene|vorige)[nr]? <weekday>(?! (?:im|des|jede[ns]) )", When(weeks_ahead=-1)),
    Form(
        rf"(?:de[mn] )?(?<!\bum\s){_NO_ARTICLE}<day>(?:\.|ten)? ?(?!jan (?!um|\d))<month>"
        rf"(?:\.?,? <year>|(?<!\w{{4}})(?<!mai)\.)?"
    ),
    Form(r"(?:de[mn] )?<dd>\. ?<mo>\.(?: ?<year>|<yy>)?|(?:am|de[mn]|zum) <dd>[./]<mo>"),
    Form(rf"(?:am|zum|(?:{_BEFORE_DEN})de[mn]) (?:<dd>\.|<dd>(?:ten|{_NO_NOUN})|<ordinal_day>){_NO_THING}"),
    Form(rf"(?:de[mn] )?(?:<dd>\.|<ordinal_day>)(?: tag)?(?: {_OF_THE_MONTH}|(?= (?:{_NEXT}|{_THIS}) monats?))"),
    Form(rf"<nth>\.? <weekday>(?: {_OF_THE_MONTH}|(?= im {MONTH}| {_EACH_MONTH}))"),
    Form("im <month>(?: <year>)?", needs=Needs.COMPANY),
    Form(f"{_THIS} woche", When(weeks_ahead=0)),
    Form(f"{_NEXT} woche", When(weeks_ahead=1)),
    Form("(?:der )?übernächste[nr]? (?:woche|<weekday>)", When(weeks_ahead=2)),
    Form(f"{_THIS} monats?", When(months_ahead=0)),
    Form(f"{_NEXT} monats?", When(months_ahead=1)),
    Form(f"{_NEXT} jahr(?:es)?", When(years_ahead=1)),
    Form(f"(?:am|übers|fürs|aufs|(?:auf )?das|{_THIS}|kommendes) wochenende", When(weekdays=(5,))),
    Form("nächste[ns] wochenende", When(weekdays=(5,), which="next")),
    Form("ende (?:der|dieser) woche", When(weekdays=(4,))),
    Form(
        "monatsende|monatsletzten|ende (?:(?:des |dieses )?monats?|<month>)|letzten (?:tag )?im <month>", When(day=-1)
    ),
    Form("monatsanfang|monatsersten|anfang (?:des monats|<month>)", When(day=1)),
    Form(f"<feast>(?={_NO_NOUN}| um )"),
)
_LENGTHS = (
    Form(f"(?:in|nach) {_ABOUT}<delay>(?: ab jetzt)?|<delay> (?:ab jetzt|von jetzt(?: an)?)"),
    Form(
        r"(?:(?<=timer\s)|(?<=wecker\s)|(?<=alarm\s)|(?<=erinnerung\s))(?:auf |für |von |über )?<delay>(?! vor| davor)"
    ),
    Form(r"<amount>[ -]<unit>(?=[ -](?:timer|wecker|alarm))"),
    Form(f"<lead> {_BEFORE}|mit <lead> vorlauf"),
    Form(
        "(?:am |den )?(?:tag (?:vorher|davor|zuvor)|vortag|(?=abend)<period> (?:vorher|davor))",
        EVE,
    ),
    Form("am vorabend", When(shift=Duration(days=-1), period=Period.EVENING)),
    Form(r"(?<!\bin\s)<after> (?:danach|nach(?! hinten| vorn))"),
    Form("zum termin(?: selbst)?|am (?:selben|gleichen) tag|am tag selbst", When(shift=Duration()), Needs.COMPANY),
    Form(r"in (?:ein paar|einigen|wenigen) (?:minuten|stunden|tagen|wochen|monaten)|kurz (?:vor|nach) \w+", VAGUE),
)
_REPEATS = (
    Form(f"(?:{_EVERY}|einmal (?:am|pro|im|die|in der)|1x (?:am|pro|im|die)) <every_unit>"),
    Form(rf"{_EVERY} (?!erste|letzte|1\.)<interval>\.? <every_unit>(?! (?:des|im) monat)"),
    Form("(?:alle|jede[ns]?) <every>"),
    Form(f"(?:{_EVERY}|immer am) <period>|immer <period>s", DAILY),
    Form(f"(?:{_EVERY}|immer(?: am)?|alle) <weekdays>(?: ?<period>s?)?", WEEKLY),
    Form(rf"(?:immer )?(?={WEEKDAY}s\b)<weekdays>|<weekday><period>s", WEEKLY),
    Form(r"(?:von )?(?=\w+\.?(?: bis | ?- ?)(?:fr|sa))(?=mo)<weekdays>", WEEKLY),
    Form(rf"(?:von )?{WEEKDAY} bis (?!freitag|samstag){WEEKDAY}(?= um | \d)", VAGUE),
    Form(
        "(?:jeden tag|täglich) (?:in )?dieser? woche|diese woche (?:jeden tag|täglich)",
        When(every="day", until=When(weekdays=(6,))),
    ),
    Form(r"(?=\w+\.?(?:, | und |/| (?:di|mi|do|fr|sa)\b))<weekdays>", needs=Needs.COMPANY),
    Form(rf"{_EVERY} (?!erste|letzte|1\.)<interval>\.? <weekday>", WEEKLY),
    Form(rf"{_EVERY} (?:<nth>\.? <weekday> {_OF_THE_MONTH}|(?=erste|letzte|1\.)<nth>\.? <weekday>)", MONTHLY),
    Form(rf"(?:<dd>\.|<ordinal_day>)(?: tag)? {_EACH_MONTH}", MONTHLY),
    Form(rf"(?:{_EVERY}|immer (?:am|zum)) (?:<dd>\.|<ordinal_day>)(?:(?: tag)? {_OF_THE_MONTH}|{_NO_THING})", MONTHLY),
    Form(f"{_EACH_MONTH}|(?:{_EVERY}|immer (?:am|zum))(?= monats(?:ende|anfang|erste|letzte))", MONTHLY),
    Form(rf"(?:{_EVERY}|immer am) <day>\.? ?<month>", YEARLY),
    Form("jedes quartal", When(every="month", interval=3)),
    Form("(?:einmal |1x )?<pace>"),
    Form("<pace>e[nrs]?", needs=Needs.CUE),
    Form("(?:immer )?(?:unter der woche|(?:an |alle )?(?:allen |den )?(?:werk|wochen|arbeits)tagen?)", WORKDAYS),
    Form(
        "jedes wochenende|immer am wochenende|(?:an )?(?:den |die )?wochenenden|wochenends",
        WEEKENDS,
    ),
    Form("(?!ein|1)<times_a_day>[ -]?(?:mal|x) (?:täglich|am tag|pro tag)", DAILY),
    Form(r"(?!ein|1)\w+[ -]?(?:mal|x) (?:(?:die|pro|im|in der) (?:woche|monat|jahr)|wöchentlich|monatlich)", VAGUE),
    Form(r"regelmäßig|ab und zu|alle paar \w+|jeden tag nächste woche|nächste woche (?:jeden tag|täglich)", VAGUE),
    Form("(?:insgesamt )?(?!ein)<count>[ -]?mal", needs=Needs.REPEAT),
    Form("(?:für (?:die nächsten )?|die nächsten )<lasting>(?: lang)?|<lasting> (?:lang|in folge)", needs=Needs.REPEAT),
    Form("(?:außer|(?:aber |nur )?nicht)(?: am| an)? <skipping>", needs=Needs.REPEAT),
    Form("(?:außer|(?:aber |nur )?nicht) (?:am wochenende|an wochenenden)", When(skipping=(5, 6)), Needs.REPEAT),
    Form("ab (?:jetzt|sofort)|von (?:jetzt|nun) an", needs=Needs.REPEAT),
)

TIMES = Times(
    numbers=_NUMBERS,
    months=_MONTHS,
    weekdays=_WEEKDAYS,
    short_weekdays=(
        "mo|montags",
        "di|dienstags",
        "mi|mittwochs",
        "do|donnerstags",
        "fr|freitags",
        "sa|samstags",
        "so|sonntags",
    ),
    units={
        "second": "sekunden?|se[kc]|s",
        "minute": "minuten?|minütchen|mins?|m",
        "hour": "stunden?|stündchen|std|h",
        "workday": "(?:werk|arbeits|wochen)tag(?:en?)?",
        "day": "tag(?:en?)?",
        "week": "wochen?",
        "month": "monat(?:en?)?",
        "year": "jahr(?:en?)?",
    },
    lengths={},
    plus="und(?: am| jeden)?",
    through="bis",
    tables=_TABLES,
    forms=(*_CLOCKS, *_DATES, *_LENGTHS, *_REPEATS),
    am_pm=r"pm|[ap]\.m\.?|am(?= ?(?:$|[^\s\w]))",  # "am" in "um 3 am Freitag" means "on"
    as_delay="in {}",
    routines={
        "(?:nach dem|beim) aufstehen|vor de[mr] (?:arbeit|schule|frühstück)": TimeOfDay(7, 30, exact=True),
        "nach dem mittag(?:essen)?": TimeOfDay(13, exact=True),
        "nach der arbeit|(?:nach|zum) feierabend": TimeOfDay(18, exact=True),
        "nach dem abend(?:essen|brot)": TimeOfDay(20, exact=True),
        "vor dem (?:schlafen(?: ?gehen)?|zubettgehen)": TimeOfDay(22, exact=True),
    },
    unread=(
        rf"jede[mnrs]? \w+|(?<=\d\s)uhr|(?:über)?nächste[mnrs]? (?:tag|quartal|sommer|winter|herbst|frühling|{MONTH})"
        rf"|(?:anfang|mitte|ende|im) {MONTH}|(?:anfang|mitte|ende|halb|viertel|immer)(?= ?\0)|kw ?\d+|\w*feiertag\w*"
        r"|(?:an|zu|vor|nach|bis) (?:ostern|pfingsten|weihnachten)|sonnen(?:auf|unter)gang"
        r"|(?:in|vor|nach) der mittagspause|bis (?:zum )?ende"
        rf"|(?:von|ab|bis) {MONTH}|(?:\d+|zwei|drei|vier|sieben) (?:tage|wochen?|monate)"  # a season, or a course
        r"|mo|di|mi|do|fr|sa|so(?= ?\0)|(?<=[\0\x02]\s)(?:am|an \w+em|in den|in(?= \d)) \w+"
    ),
)
