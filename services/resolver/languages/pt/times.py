"""Portuguese times, dates, lengths and repeats. With no accents "às" reads as the article "as", and "é" as "e"."""

from services.resolver.languages.meanings import DAILY, EVE, MONTHLY, VAGUE, WEEKENDS, WEEKLY, WORKDAYS, YEARLY
from services.resolver.languages.shape import Form, Numbers, Times
from services.resolver.times.grammar import Needs
from services.resolver.times.when import WORKING_WEEK, Duration, Period, TimeOfDay, When

_ONE_TO_NINETEEN = (
    "uma? dois|duas três quatro cinco seis sete oito nove dez onze doze treze (?:qu|c)atorze quinze dez[ea]sseis "
    "dez[ea]ssete dezoito dez[ea]nove"
)
_NUMBERS = Numbers(
    cardinals={word: value for value, word in enumerate(_ONE_TO_NINETEEN.split(), 1)}
    | {"vinte": 20, "trinta": 30, "quarenta": 40, "cinquenta": 50, "sessenta": 60, "noventa": 90},
    ordinals={"primeir[oa]": 1, "segund[oa]": 2, "terceir[oa]": 3, "quart[oa]": 4, "quint[oa]": 5, "últim[oa]": -1},
    fractions={"mei[ao]": 0.5, "um quarto(?: de)?": 0.25},
    joiner=" e ",
)
# Monday to Friday are also ordinals, so they are no day before these nouns: "segunda via" is a second copy.
_FEIRA = (
    r"s?(?:[\s-]feiras?|(?!s?\s(?:via|parcela|dose|vez|chamada|etapa|fase|parte|série|opção|prova|aula|sessão|mão"
    r"|edição|temporada|prestação|opinião|página|básica|semana|quinzena)\b))"
)
_WORKDAYS = enumerate(("segunda", "terça", "quarta", "quinta", "sexta"), 2)
WEEKDAYS = (*(rf"(?:{name}{_FEIRA}|{nth}[ªa]?[\s-]feira)" for nth, name in _WORKDAYS), "sábados?", "domingos?")
_MONTHS = (
    *("jan(?:eiro)?", "fev(?:ereiro)?", "mar(?:ço)?", "abr(?:il)?", "maio?", "jun(?:ho)?", "jul(?:ho)?"),
    *("ago(?:sto)?", "set(?:embro)?", "out(?:ubro)?", "nov(?:embro)?", "dez(?:embro)?"),
)
INFINITIVE = r"(?!(?:lugar|celular|mulher|açúcar|bar|par|mar|qualquer|uber|super|quer)\b)\w*[aei]r(?:-\w+)?"
_ABOUT = "(?:(?:umas|uns|tipo|mais|cerca de|mais ou menos|aproximadamente|exatamente) )?"
# After another number, "às" stays outside the time, since it may join the ends of a range: "das 9h às 18h".
_AT = (
    r"(?:(?<![\dh]\s)(?<!horas\s)(?<![\dh]\spara\s)(?<!\baté\s)(?:(?:(?:para|pra|lá para|tipo) )?às|(?:lá )?pras) "
    r"|(?:(?:lá )?pelas|(?:por volta|perto|em torno) das|umas) |(?<=\bàs\s)|(?<=\bpras\s))"
)
_H = r"(?:horas?|hrs?|hs?)"
_AND_MINUTES = r" e <past>(?! ?h| \w+(?<!minuto)s\b(?<!todos)(?<!todas))(?: ?min(?:utos?)?)?"
_WRITTEN = rf"(?: ?{_H} ?<mm>(?: ?m(?:in)?)?(?! ?h|/| de \w+o\b)|:<mm> ?{_H}| ?(?:hrs?|hs?)(?:{_AND_MINUTES})?)"
_SPOKEN = rf"<hour>(?:[:.,]<mm>(?: ?{_H})?|(?: horas?)?(?:{_AND_MINUTES})?)(?: ?<am_pm>)?"
# "6h" is always six in the morning, while "3h" may be the afternoon, or three hours.
_LATE, _EARLY = r"(?=0?[6-9]\D|1\d|2[0-3]|0)<hour24>", r"(?=[1-5]\D|24)<hh>"
_OF_DAY = "da (?:manhã|tarde|noite|madrugada)"
SMALL_WORDS = (
    "[ao]s?|aos?|d[aeo]s?|n[ao]s?|em|para|pr[ao]s?|por|que|e|ou|com|hoje|hj|amanhã|depois|tod[oa]s?|até|mas|menos"
    "|eu|me|tenho|tem|preciso|mesmo|então|tá|dia|sábado|domingo|segunda|terça|quarta|quinta|sexta|lembr\\w+"
)
# A bare number is an hour only if no noun follows it. After "as", only a plural noun counts: "as 3 caixas".
_NO_NOUN = rf"(?= ?(?:$|[^\s\w])| (?:{SMALL_WORDS}|{INFINITIVE})\b)"
_NO_PLURAL = rf"(?:{_NO_NOUN}|(?! \w+s\b))"
_NO_CLOCK = rf"(?! ?(?:{_H}|min|minutos|dias|vezes|{_OF_DAY}|e meia)\b)"
_EVERY = "(?:tod[oa]s?(?: [oa]s?)?|(?:a )?cada)"
_THIS = "[nd]?es[st][ae]"
_THE = "(?:[nd]?[oa] )?"
_TO_COME = "(?:q(?:ue)? vem|próxim[oa])"
_WEEKEND = "(?:(?:fi(?:m|ns)|fina(?:l|is)) de semana|fds)"
_DAY = "(?:[nd]?o )?dia"
_OF_MONTH = r"(?: d[eo] mês(?! q| seg)|(?= (?:d[eo]|des[st]e|de cada|de todo|do próximo) mês)| de <month>)"

_TABLES = {
    "period": {
        "manhãs?|manhãzinha": When(period=Period.MORNING),
        "tardes?": When(period=Period.AFTERNOON),
        "tardinha|tardezinha": When(period=Period.DUSK),
        "noites?|noitinha": When(period=Period.NIGHT),
        "madrugadas?": When(period=Period.SMALL_HOURS),
    },
    "twelve": {
        "meio[ -]?dia": When(clock=TimeOfDay(12, exact=True)),
        "meia[ -]?noite|12 ?h da noite": When(clock=TimeOfDay(24, exact=True)),
    },
    "moment": {
        "(?:no )?(?:fim|final|finalzinho) d[ae] tarde|ao (?:entardecer|anoitecer)": When(period=Period.DUSK),
        "(?:na )?hora do almoço": When(period=Period.NOON),
        "(?:na )?hora d[oa] jantar?": When(period=Period.EVENING),
        "(?:de|pela) manhã (?:bem )?cedo|(?:logo|bem) cedo|cedinho|ao amanhecer": When(period=Period.EARLY),
    },
    "near_day": {
        "(?:ainda )?(?:hoje|hj)(?: mesmo)?": When(days_ahead=0),
        "(?:depois|dps) de (?:amanhã|amn)": When(days_ahead=2),
        "amanhã|amanh|amn|amnh": When(days_ahead=1),
        "ontem": When(days_ahead=-1),
        "anteontem": When(days_ahead=-2),
    },
    "pace": {
        "de hora em hora": When(every="hour"),
        "diariamente|todo santo dia": DAILY,
        "dia sim,? (?:e )?dia não|(?:em )?dias alternados": When(every="day", interval=2),
        "semanalmente": WEEKLY,
        "quinzenalmente|semana sim,? semana não": When(every="week", interval=2),
        "mensalmente": MONTHLY,
        "anualmente": YEARLY,
        "(?:(?:n|todos )?os |em )?dias (?:úteis|d[ae] semana)|(?:todo|em) dia d[ae] semana|durante a semana": WORKDAYS,
        "de 2[ªa] a 6[ªa](?:[ -]feira)?": WORKDAYS,
        f"(?:{_EVERY}|[an]os) {_WEEKEND}": WEEKENDS,
    },
    "paced": {"diári[oa]": DAILY, "semanal": WEEKLY, "mensal": MONTHLY, "anual": YEARLY},
}
_CLOCKS = (
    Form(rf"(?:{_AT}|das )?{_LATE}{_WRITTEN}(?! antes| depois(?! de amanhã))"),
    Form(rf"(?:{_AT}|das |à (?=1)){_EARLY}{_WRITTEN}"),
    Form(rf"(?<!timer\s)(?:para|pra) (?:{_EARLY}{_WRITTEN}|<hour> horas)(?! antes| depois| mais| pra frente)"),
    Form(rf"(?<!\bde\s)(?<![aei]r\s){_EARLY}{_WRITTEN}", needs=Needs.COMPANY),
    Form(rf"{_AT}{_SPOKEN}{_NO_PLURAL}(?! ?/)"),
    Form(rf"(?:das|à(?= uma| 1)) {_SPOKEN}{_NO_NOUN}(?! ?/)"),
    Form(rf"{_SPOKEN}(?: em ponto|(?= {_OF_DAY}))"),
    Form(rf"(?=1[3-9] horas|2[0-3] horas|\w+ e meia){_SPOKEN}", needs=Needs.CUE),
    Form(
        rf"(?<!\d,\s)(?!um\b|uma (?!e |hora)|(?<=[aeio]r\s|de\s)(?:[1-4]|uma|duas|três) hora){_SPOKEN}{_NO_NOUN}",
        needs=Needs.COMPANY,
    ),
    Form(r"(?<=\d,\s)<hh>(?=,| e \d)", needs=Needs.COMPANY),
    Form(
        r"(?:às |aos |faltando )?(?=5|1[05]|2[05]|cinco|dez|quinze|vinte|um quarto)<to>(?: ?min(?:utos)?)? "
        rf"(?:para [ao]s?|pr[ao]s?) (?:<hour>(?: ?{_H})?{_NO_PLURAL}|<twelve>)"
    ),
    Form(f"(?:(?:ao?|[dn][ao]|pro|pel[ao]) )?<twelve>(?:{_AND_MINUTES})?"),
    Form(f"(?:(?:[dn]?[ao] mesm[ao]|{_THIS}(?: mesm[ao])?) )(?:hora|horário)", When(same_time=True), Needs.COMPANY),
    Form(r"(?:de|à|pela|durante a|na parte da) <period>"),
    Form("[dn]a <period>", needs=Needs.COMPANY),
    Form(r"(?<!\bmais\s)(?<!\bboa\s)<period>", needs=Needs.COMPANY),
    Form(r"(?<!\bmais\s)cedo", When(period=Period.EARLY), Needs.COMPANY),
    Form("<moment>"),
    Form(f"{_THIS} <period>", When(days_ahead=0)),
)
_DATES = (
    Form("<near_day>"),
    Form(rf"(?:n[oa] |{_THIS} |(?<=até\s)[oa] |(?<=para\s)[oa] )?(?<!\ba\s)(?<!\buma\s)<weekday>(?: agora)?"),
    Form(r"(?<!\bva[im]\s)(?<!\b(?:vou|que)\s)(?<!\bde\s)(?:n[oa] )?<short_weekday>\.?", needs=Needs.COMPANY),
    Form(f"(?:{_THIS} |{_THE})(?:próx(?:im[oa])? <weekday>|<weekday> {_TO_COME})", When(which="coming")),
    Form(f"{_THE}<weekday> passad[oa]", When(weeks_ahead=-1)),
    Form(rf"(?:{_DAY} )?<day>[º°o]?(?: de | ?[-/] ?| )<month>(?:(?: de |,? |/)<year>)?"),
    Form(rf"(?<!\bbom\s){_DAY} (?!um\b|segund|quart|quint)<day>[º°]?{_NO_CLOCK}"),
    Form(rf"(?:{_DAY} )?(?!1/[234]\b|24/7)<dd>/<mo>(?:/<yy>)?|{_DAY} <dd>(?:[-./]| do )<mo>(?:(?:[-./]| de )<year>)?"),
    Form(rf"{_THE}<nth>[ºª°]? <weekday>(?: do mês(?! q)|(?= d[eo] (?:cada|todo|mês|próximo))| de <month>)"),
    Form(rf"{_THE}<nth>[º°o]? dia útil(?: do mês(?! q))?", When(weekdays=WORKING_WEEK)),
    Form("(?:em|de) <month>(?: de <year>)?", needs=Needs.COMPANY),
    Form(f"{_THIS} semana", When(weeks_ahead=0)),
    Form(f"{_THE}(?:próxima semana|semana {_TO_COME})", When(weeks_ahead=1)),
    Form(f"{_THIS} mês", When(months_ahead=0)),
    Form(f"{_THE}(?:próximo mês|mês {_TO_COME})", When(months_ahead=1)),
    Form(f"{_THE}(?:próximo ano|ano {_TO_COME})", When(years_ahead=1)),
    Form(f"(?:{_THIS} |{_THE}){_WEEKEND}", When(weekdays=(5,))),
    Form(f"{_THE}(?:próximo {_WEEKEND}|{_WEEKEND} {_TO_COME})", When(weekdays=(5,), which="coming")),
    Form(f"{_THE}(?:fim|final|último dia){_OF_MONTH}", When(day=-1)),
    Form(f"{_THE}(?:começo|início|primeiro dia){_OF_MONTH}", When(day=1)),
    Form("no (?:dia d[eo] )?natal", When(month=12, day=25)),
    Form("na véspera d[eo] natal", When(month=12, day=24)),
)
_LENGTHS = (
    Form(f"(?:em|daqui(?: a| há)?|daki(?: a)?|dentro de|após|depois de) {_ABOUT}<delay>"),
    Form(r"(?:(?<=timer\s)|(?<=alarme\s)|(?<=temporizador\s)|(?<=cronômetro\s))de <delay>(?! antes)"),
    Form("(?:com )?(?:uns |umas )?<lead> (?:antes(?: d[aeo]s?)?|de antecedência)|com antecedência de <lead>"),
    Form("(?:no dia anterior|na véspera)(?: d[aeo])?", EVE),
    Form("na <period> (?:anterior|da véspera)", EVE),
    Form("<after> (?:depois(?! de amanhã)(?: d[aeo]s?)?|após)"),
    Form("na hora(?= ?(?:$|[,.]))|no (?:mesmo |próprio )?dia(?= ?(?:$|[,.]))", When(shift=Duration()), Needs.COMPANY),
    Form(r"daqui a pou(?:co|quinho)|(?:em|daqui(?: a)?) (?:alg)?u(?:ns|mas) (?:minutos|horas|dias|semanas)", VAGUE),
    Form("(?:hoje|hj) mais tarde(?! às)|(?:faz|há) <lasting>", VAGUE),
    Form("(?:no )?(?:fim|final|começo|início|meio) d[ao] (?:dia|manhã|noite|tarde|semana|ano|expediente)", VAGUE),
)
_REPEATS = (
    Form("(?:todos? (?:os )?|todas? (?:as )?|(?:a )?cada |(?:uma vez|1 vez|1x) (?:por|ao|na|no) )<every_unit>"),
    Form("(?:a )?cada <every>"),
    Form(r"(?:de )?(?P<twice>\w+)(?: em |/(?=\d+ ?h))(?=(?P=twice)(?!\d))<every>"),
    Form("(?:toda|todas as|(?:a )?cada) <period>", DAILY),
    Form(rf"(?:{_EVERY}|às|aos|n[ao]s|(?=\w+s\b)) ?<weekdays>", WEEKLY),
    Form(r"(?:de )?(?=[\w-]+(?: feira)? (?:a|até) (?:seg|ter|qu[ai]|sex|sáb|dom))<weekdays>", WEEKLY),
    Form(r"(?:n[ao] )?(?=[\w-]+(?: feira)?[\s,/-]+(?:e )?(?:n[ao] )?(?:seg|ter|qu[ai]|sex|sáb|dom))<weekdays>"),
    Form(f"{_EVERY} <nth>[ºª°]? <weekday> d[eo] mês", MONTHLY),
    Form(f"{_EVERY} <nth>[º°o]? dia útil(?: do mês)?", When(every="month", weekdays=WORKING_WEEK)),
    Form(f"{_EVERY} (?:fim|final|último dia) d[eo] mês", When(every="month", day=-1)),
    Form(f"{_EVERY} (?:começo|início|primeiro dia) d[eo] mês", When(every="month", day=1)),
    Form(rf"todo (?:o )?dia (?!um\b)<day>[º°]?{_NO_CLOCK}(?! e \d){_NO_PLURAL}(?: do mês)?", MONTHLY),
    Form("todo (?:dia )?<day>[º°]? de <month>|todo dia <dd>/<mo>", YEARLY),
    Form(rf"(?:todo |todos os |nos |no )?dias? \d\d?(?:, \d\d?)* e \d\d?{_NO_CLOCK}", VAGUE),
    Form(rf"todos os dias \d\d?{_NO_CLOCK}(?! e \d){_NO_NOUN}", VAGUE),
    Form("<weekday> sim,? (?:e )?<weekday> não", When(every="week", interval=2)),
    Form("<pace>"),
    Form("<paced>", needs=Needs.CUE),
    Form("<times_a_day>(?: vezes| ?x) (?:ao|por|no) dia", DAILY),
    Form(r"(?:\w+ vezes|[2-9] ?x) (?:ao|por|n[ao]) (?:semana|mês|ano)|de vez em quando", VAGUE),
    Form("<count> vezes", needs=Needs.REPEAT),
    Form("(?:durante|por|(?:pel|n|durante )[oa]s próxim[oa]s) <lasting>(?: seguid[oa]s)?", needs=Needs.REPEAT),
    Form("(?:exceto|menos|tirando|fora)(?: [na]?[ao]s?| de)? <skipping>", needs=Needs.REPEAT),
    Form(f"(?:exceto|menos|tirando|fora)(?: [na]?os?| de)? {_WEEKEND}", When(skipping=(5, 6)), Needs.REPEAT),
    Form("a partir de agora|de agora em diante|daqui (?:pra|para) frente", needs=Needs.REPEAT),
)

TIMES = Times(
    numbers=_NUMBERS,
    months=_MONTHS,
    weekdays=WEEKDAYS,
    short_weekdays=("seg", "ter", "qua", "qui", "sex", "sáb", "dom"),
    units={
        "second": "segundos?|segs?",
        "minute": "minut(?:inh)?os?|mins?|m",
        "hour": "hor(?:inh)?as?|hrs?|hs?",
        "workday": "dias? (?:útil|úteis)",
        "day": "dias?",
        "week": "semanas?",
        "month": "mês(?:es)?",
        "year": "anos?",
    },
    lengths={},
    plus="e(?: (?:às|aos|n[ao]s?|tod[oa]))?",
    through="a|até",
    tables=_TABLES,
    forms=(*_CLOCKS, *_DATES, *_LENGTHS, *_REPEATS),
    as_delay="em {}",
    routines={
        "(?:ao|quando(?: eu)?) acordar|antes do (?:café|trabalho)": TimeOfDay(7, 30, exact=True),
        "antes d[eo] almoç(?:o|ar)": TimeOfDay(11, 30, exact=True),
        "(?:depois d[eo]|após o) almoç(?:o|ar)": TimeOfDay(13, 30, exact=True),
        "(?:depois do|após o) (?:trabalho|expediente|serviço)": TimeOfDay(18, exact=True),
        "(?:depois d[aeo]|após [ao]) jantar?": TimeOfDay(20, 30, exact=True),
        "(?:antes|na hora) de (?:dormir|deitar)": TimeOfDay(22, exact=True),
    },
    unread=(
        r"a cada \w+|e (?:meia|pouco)(?! \w)|(?<=\0\s)e (?:meia|pouco)|(?:próxim|outr|últim)[oa](?= ?\0)|q(?:ue)? vem"
        r"|(?<=\0\s)(?:seguinte|retrasad[oa]|sim)|meados de|quinzena|feriados?|véspera"
        r"|(?:no|na|depois d[ao]|antes d[ao])"
        r" (?:carnaval|páscoa|ano novo|réveillon|férias)|tod[oa]s? (?:[oa]s )?(?:vez|semestre|trimestre|bimestre)"
        r"|[2-6]ª(?= [ae] | ?\0)|depois \d+ ?mg|dias de (?:pausa|descanso)"
        r"|(?<!de\s)(?:\d+|uma?|d(?:oi|ua)s|três|cinco|sete|dez) (?:dias|semanas?|mês|meses)(?=\W*$)"  # a course
        "|(?:no|pro) dia d(?:as mães|os pais|os namorados|as crianças)"
    ),
)
