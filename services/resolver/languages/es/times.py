"""Spanish times, dates, lengths and repeats."""

from services.resolver.languages.meanings import DAILY, EVE, MONTHLY, VAGUE, WEEKENDS, WEEKLY, WORKDAYS, YEARLY
from services.resolver.languages.shape import Form, Numbers, Times
from services.resolver.times.grammar import Needs
from services.resolver.times.when import Duration, Period, TimeOfDay, When

_ONE_TO_NINETEEN = (
    "un[ao]? dos tres cuatro cinco s[eé]is siete ocho nueve diez once doce trece catorce quince dieciséis diecisiete "
    "dieciocho diecinueve"
)
_NUMBERS = Numbers(
    cardinals={word: value for value, word in enumerate(_ONE_TO_NINETEEN.split(), 1)}
    | {"veint[ei]": 20, "treinta": 30, "cuarenta": 40, "cincuenta": 50, "sesenta": 60, "noventa": 90},
    ordinals={"primer[oa]?": 1, "segund[oa]": 2, "tercer[oa]?": 3, "cuart[oa]": 4, "quint[oa]": 5, "últim[oa]": -1},
    fractions={"medi[ao]": 0.5, "(?:un )?cuarto(?: de(?! la))?": 0.25, "tres cuartos(?: de)?": 0.75, "un par de": 2},
    joiner=" y |",
)
_WEEKDAYS = ("lunes", "martes", "miér?coles?", "jueves", "vierne[sz]", "sá[bv]ados?", "domingos?")
WEEKDAY = f"(?:{'|'.join(_WEEKDAYS)})"
_MONTHS = (
    *("ene(?:ro)?", "feb(?:rero)?", "mar(?:zo)?", "abr(?:il)?", "may(?:o)?", "jun(?:io)?", "jul(?:io)?"),
    *("ago(?:sto)?", "sep?t(?:iembre)?|sep", "oct(?:ubre)?", "nov(?:iembre)?", "dic(?:iembre)?"),
)
INFINITIVE = (
    r"(?!(?:lugar|ayer|taller|primer|tercer|alquiler|mujer|hogar|celular|azúcar|bar"
    r"|par)\b)\w*[aei]r(?:[mts]e|l[aeo]s?|nos){0,2}"
)
_AT = r"(?:a|para|sobre|hacia|como a|a eso de|tipo) las?"
_HOURS = r"(?: ?(?:horas|hrs?|hs?)\b\.?| en punto)"
_MINUTES = (
    r"(?:[:.,'h]<mm>| (?=\d\d|quince|veint|treinta|cuarenta|cincuenta)<minute>(?! de (?!la )| \w+s\b)"
    r"| (?:y|con) <past>(?: minutos)?| menos <to>(?: minutos)?)"
)
_CLOCK = rf"<hour>{_MINUTES}?(?: ?<am_pm>|{_HOURS})?"
# A bare number is an hour or a day only if no noun follows it: "mañana 5 llamar", but not "mañana 5 huevos".
_NO_NOUN = (
    r"(?= ?(?:$|[^\s\w])| (?:a|al|de la|del|en|el|por|para|que|y|o|con|hoy|mañana|pasado|est[ae]|cada|todos|los|hasta"
    rf"|porfa|mejor|tengo|hay|es|recu\w+|avísame|{INFINITIVE})\b)"
)
_NO_UNIT = r"(?! (?:de la (?:mañana|tarde|noche)|minutos|horas|días|semanas|meses)\b)"
_DAY = r"<day>(?:\.?[º°]|e?ro|o)?"
_EVERY = "(?:cada|tod[oa]s l[oa]s)"
_NEXT = "(?:próxim[oa]|siguiente)"
_TO_COME = "(?:que viene|que entra|próxim[oa]|siguiente|entrante)"
_ABOUT = "(?:(?:un[oa]s|como|aproximadamente|otr[oa]s?) )?"
_FROM_NOW = "(?:a partir de|desde) (?:ahora|hoy)"
_BEFORE = "(?:antes(?: del?)?|de (?:antelación|anticipación|adelanto))"
_WEEKEND = r"(?:fin de semana|finde)"

_TABLES = {
    "period": {
        "mañanas?|mañanita": When(period=Period.MORNING),
        "tardes?": When(period=Period.AFTERNOON),
        "noches?": When(period=Period.NIGHT),
        "madrugadas?": When(period=Period.SMALL_HOURS),
    },
    "twelve": {
        "medio ?día": When(clock=TimeOfDay(12, exact=True)),
        "media ?noche": When(clock=TimeOfDay(24, exact=True)),
    },
    "near_day": {
        "hoy(?: mismo)?": When(days_ahead=0),
        "pasado mañana": When(days_ahead=2),
        "mañana|maniana|mña?na?|mañna|mañan": When(days_ahead=1),
        "ayer|anoche": When(days_ahead=-1),
        "ante(?:s de )?ayer|antier": When(days_ahead=-2),
    },
    "pace": {
        "diariamente|a diario|todos los días de la semana": DAILY,
        "semanalmente": WEEKLY,
        "mensualmente": MONTHLY,
        "anualmente": YEARLY,
        "cada otro día|día por medio|días alternos|un día sí y (?:otro|uno|un día) no": When(every="day", interval=2),
        "entre semana|(?:los |en )?días (?:laborables|laborales|hábiles|de semana)": WORKDAYS,
        "(?:todos )?los (?:fines de semana|findes)|cada (?:fin de semana|finde)": WEEKENDS,
    },
    "paced": {
        "diari[oa]": DAILY,
        "semanal": WEEKLY,
        "quincenal": When(every="week", interval=2),
        "mensual": MONTHLY,
        "anual": YEARLY,
    },
}
_CLOCKS = (
    Form(f"{_AT} {_CLOCK}(?! (?:personas|cosas|primeras|niñas|chicas|amigas))"),
    Form(rf"{_AT} (?=\d{{3,4}}\b)<hh><mm>(?: ?<am_pm>|{_HOURS})?"),
    Form(r"(?:(?<=alarma\s)|(?<=recordatorio\s))para <hour>(?=\W*$)"),
    Form(f"(?:a|para) <hour>{_MINUTES}? ?<am_pm>"),
    Form(f"las? {_CLOCK}{_NO_NOUN}", needs=Needs.CUE),
    Form(f"<hour>{_MINUTES}?(?: ?<am_pm>| en punto|(?= de la (?:mañana|tarde|noche|madrugada)))"),
    Form(f"<hh>[:.]<mm>{_HOURS}|<hh>h<mm>"),
    Form(f"<hour>{_MINUTES}?(?: ?hs?)?{_NO_NOUN}", needs=Needs.COMPANY),
    Form(r"<hh>(?:\.<mm>| ?(?:hs?|hrs))", needs=Needs.COMPANY),
    Form("(?:al? (?:las )?)?<to>(?: minutos)? para las? <hour>(?: ?<am_pm>)?"),
    Form("(?:al? (?:la )?|(?:a las )?(?:12|doce) (?:del|de la) )?<twelve>(?: y <past>)?"),
    Form("del medio ?día|del día", When(period=Period.NOON), Needs.COMPANY),
    Form("a (?:esta|la misma)(?: misma)? hora", When(same_time=True), Needs.COMPANY),
    Form("(?:temprano )?(?:por|en|a|durante|x) la <period>(?: temprano)?"),
    Form("de (?:la )?<period>(?<!de\\smañana)", needs=Needs.COMPANY),
    Form(r"(?<!\bmás\s)(?=noche|tarde)<period>", needs=Needs.COMPANY),
    Form("al amanecer|en el desayuno|a la hora del? desayun(?:o|ar)", When(period=Period.EARLY)),
    Form("en el almuerzo|a la hora del? (?:almuerzo|almorzar|comer|la comida)", When(period=Period.NOON)),
    Form("al (?:atardecer|anochecer)|a la hora de (?:cenar|la cena)", When(period=Period.EVENING)),
    Form("temprano|a primera hora", When(period=Period.EARLY), Needs.COMPANY),
    Form("a media mañana", When(clock=TimeOfDay(11, exact=True))),
    Form("a media tarde", When(clock=TimeOfDay(17, exact=True))),
    Form("hoy más tarde|más tarde hoy", When(days_ahead=0, vague=True)),
    Form("esta <period>", When(days_ahead=0)),
)
_DATES = (
    Form(r"(?:el día de )?(?<!\bla\s)(?<!\buna\s)<near_day>"),
    Form("(?:el |este )?(?:día )?<weekday>"),
    Form(r"(?<!\bal\s)(?<!\bdel\s)(?:el )?<short_weekday>\.?", needs=Needs.COMPANY),
    Form(f"(?:el |este )?(?:{_NEXT} <weekday>|<weekday> {_TO_COME})", When(which="coming")),
    Form("(?:el )?<weekday> pasado(?! mañana)", When(weeks_ahead=-1)),
    Form(f"(?:el )?(?:día )?{_DAY}(?: de | ?[-/] ?| )<month>(?:(?: del?|,)? <year>)?"),
    Form(f"<month> <dd>{_NO_UNIT}{_NO_NOUN}"),
    Form(rf"(?:el )?día {_DAY}{_NO_UNIT}|el <dd>{_NO_NOUN}|el {_DAY}(?= del? (?:cada|este|mes|próximo))"),
    Form(rf"(?:el )?<weekday>,? (?=1[3-9]|[23]\d)<dd>(?! ?h){_NO_NOUN}|el <weekday> <dd>(?= a las? )"),
    Form(r"(?![13]/[24] )<dd>/<mo>(?! de )|el (?:día )?<dd>[-./]<mo>"),
    Form("(?:el )?<nth> <weekday>(?: del mes|(?= del? ))"),
    Form("(?:en|de) <month>(?: del? <year>)?", needs=Needs.COMPANY),
    Form("(?:de )?<near_day> en (?:ocho|8)(?: días)?", When(shift=Duration(days=7))),
    Form("esta semana", When(weeks_ahead=0)),
    Form(f"(?:la )?(?:{_NEXT} semana|semana {_TO_COME})|la otra semana", When(weeks_ahead=1)),
    Form("este mes", When(months_ahead=0)),
    Form(f"(?:el )?(?:{_NEXT} mes|mes {_TO_COME})", When(months_ahead=1)),
    Form(f"(?:el )?(?:{_NEXT} año|año {_TO_COME})", When(years_ahead=1)),
    Form(f"(?:el|este) {_WEEKEND}", When(weekdays=(5,))),
    Form(f"el (?:{_NEXT} {_WEEKEND}|{_WEEKEND} {_TO_COME})", When(weekdays=(5,), which="coming")),
    Form(
        "(?:a |el )?(?:fin(?:al(?:es)?)?|último día)(?: del? mes|(?= de (?:cada|este) mes)| de <month>)", When(day=-1)
    ),
    Form("(?:a |el )?(?:principios?|primeros|inicios?|primer día)(?: del? mes|(?= de cada mes))", When(day=1)),
    Form("(?:en |para |el día de )navidad", When(month=12, day=25)),
)
_LENGTHS = (
    Form(f"(?:en|dentro de|de aquí a|pasad[oa]s|después de) {_ABOUT}<delay>(?: más| {_FROM_NOW})?"),
    Form(f"<delay> {_FROM_NOW}"),
    Form(r"(?:(?<=temporizador\s)|(?<=alarma\s)|(?<=recordatorio\s))(?:de|para|por) <delay>(?! antes)"),
    Form(f"(?:con )?<lead> {_BEFORE}"),
    Form("(?:el día (?:antes|anterior)|la víspera)(?: del?)?", EVE),
    Form("la <period> (?:antes|anterior)", EVE),
    Form("<after> después(?: del?)?"),
    Form("a la hora(?= ?(?:$|[,.]))|el mismo día", When(shift=Duration()), Needs.COMPANY),
    Form("(?:en|dentro de) (?:un (?:rat(?:it)?o|momento)|un[oa]s (?:minutos|horas|días|semanas))", VAGUE),
)
_REPEATS = (
    Form(f"(?:{_EVERY}|una vez (?:al|a la|por|cada)) <every_unit>"),
    Form("(?:una vez )?cada <every>"),
    Form(f"{_EVERY} <period>", DAILY),
    Form(f"(?:{_EVERY}|los)(?: días)? <weekdays>", WEEKLY),
    Form(r"de (?=\w+ a (?!la))<weekdays>", WEEKLY),
    Form(r"(?=\w+[-,/ ]+(?:y )?(?:lun|mar|mié|jue|vie|sáb|dom))<weekdays>", needs=Needs.COMPANY),
    Form("cada <interval> <weekday>", WEEKLY),
    Form(f"{_EVERY} <nth> <weekday> del? mes", MONTHLY),
    Form(f"(?:(?:el|los) )?(?:días? )?{_DAY} de (?:cada mes|todos los meses)", MONTHLY),
    Form(f"{_EVERY} (?:días? <day>|<dd>{_NO_NOUN})(?: del? mes)?|cada <day> del? mes", MONTHLY),
    Form("cada <day> de <month>", YEARLY),
    Form("cada fin(?:al)? de mes", When(every="month", day=-1)),
    Form("<pace>"),
    Form("<paced>", needs=Needs.CUE),
    Form("<times_a_day> veces (?:al|por|cada) día", DAILY),
    Form(r"\w+ veces (?:al|a la|por) (?:semana|mes|año)|de vez en cuando|cada (?:tanto|rato)", VAGUE),
    Form(r"cada \w+(?: ?- ?| [aou] )\w+ (?:minutos|horas|días|semanas)", VAGUE),
    Form("<count> veces", needs=Needs.REPEAT),
    Form("(?:durante|por)(?: l[oa]s próxim[oa]s)? <lasting>(?: seguid[oa]s)?", needs=Needs.REPEAT),
    Form("(?:excepto|menos|salvo)(?: el| los)? <skipping>", needs=Needs.REPEAT),
    Form("(?:excepto|menos|salvo)(?: el| los)? fin(?:es)? de semana", When(skipping=(5, 6)), Needs.REPEAT),
    Form("a partir de ahora|de ahora en adelante", needs=Needs.REPEAT),
)

TIMES = Times(
    numbers=_NUMBERS,
    months=_MONTHS,
    weekdays=_WEEKDAYS,
    short_weekdays=("lun", "mar", "mié", "jue", "vie", "sáb", "dom"),
    units={
        "second": "segundos?|segs?",
        "minute": "minut(?:it)?os?|mins?|m",
        "hour": "hor(?:it)?as?|hrs?|hs?",
        "workday": "días? (?:hábil|laborable|laboral)(?:es)?",
        "day": "días?",
        "week": "semanas?",
        "month": "mes(?:es)?",
        "year": "años?",
    },
    lengths={"hora y media": Duration(seconds=5400), "otra hora": Duration(seconds=3600)},
    plus="y(?: los| el)?|con",
    through="al?|hasta(?: el)?",
    tables=_TABLES,
    forms=(*_CLOCKS, *_DATES, *_LENGTHS, *_REPEATS),
    as_delay="en {}",
    routines={
        "al (?:despertar|levantar)(?:me)?": TimeOfDay(7, 30, exact=True),
        "después del? (?:comer|almorzar|almuerzo)": TimeOfDay(15, exact=True),
        "después del trabajo|al salir del trabajo": TimeOfDay(18, exact=True),
        "después de (?:cenar|la cena)": TimeOfDay(21, 30, exact=True),
        "antes de (?:dormir|acostarme)": TimeOfDay(22, exact=True),
    },
    unread=(
        r"cada \w+|y (?:media|cuarto|pico)|menos cuarto|pasado(?= ?\0)|próxim[oa](?= ?\0)|que viene|madrugada"
        r"|(?:principios|mediados|finales) de|semana santa|nochebuena|nochevieja|año nuevo|festivos|feriados|quincena"
        r"|día de (?:la madre|reyes|muertos|acción de gracias)|día del padre|san valentín"
        r"|días (?:sí|de descanso)|descans\w+ \d+ días"
        r"|(?<!de\s)(?:\d+|una?|dos|tres|cinco|siete|diez) (?:días|semanas?|mes(?:es)?)(?=\W*$)"  # a course
    ),
)
