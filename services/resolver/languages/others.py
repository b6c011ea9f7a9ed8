"""The few words of languages with no pack that the resolver must know, to hand a sentence to dateparser or to ask."""

from services.resolver.languages.shape import Numbers, Pack, Times
from services.resolver.times.words import NO_WORDS, OtherWords, Words


def _words(source: str) -> str:
    return rf"\b(?:{source})\b"


# Words of time that English does not share, by dateparser's name for the language.
_MARKERS = {
    "fr": _words(
        r"demain|aujourd['’]hui|dans \d+|lundi|mardi(?! gras)|mercredi|jeudi|vendredi|samedi|dimanche|tous les"
        r"|janvier|février|avril|juin|juillet|août|septembre|octobre|novembre|décembre"
    ),
    "it": _words(
        r"(?:dopo)?domani|oggi|stasera|minuti|[tf]ra \d+|(?:lune|marte|mercole|giove|vener)d[ìi]|sabato|domenica|ogni"
    ),
    "nl": _words(r"overmorgen|vandaag|vanavond|maandag|dinsdag|woensdag|donderdag|vrijdag|zaterdag|zondag|elke"),
    "pl": _words(
        r"(?:po)?jutr[oz]e?|dzisiaj|dziś|poniedziałek|wtorek|środ[aę]|czwartek|piątek|sobot[aę]|niedziel[aę]|codziennie"
    ),
    "tr": _words(r"yarın|bugün|dakika|pazartesi|salı|çarşamba|perşembe|cuma|cumartesi"),
    "id": _words(r"besok|lusa|hari ini|menit|senin|selasa|rabu|kamis|jumat|sabtu|setiap"),
    "vi": _words(r"ngày mai|hôm nay|phút|giờ"),
    "uk": _words(r"сьогодні|післязавтра|хвилин\w*|годин\w*|понеділок|вівторок|середу|п['’]ятницю|суботу|неділю|щодня"),
    "ar": r"غدا|غدًا|اليوم|دقيقة|دقائق|الساعة",
    "hi": r"कल|आज|परसों|मिनट|बजे",
    "ko": r"내일|오늘|모레|요일|매일",
    "ja": r"(?:明日|今日|明後日|曜日|毎日|分後|時間後)[^一-鿿]{0,8}[ぁ-ゖ]",
}
_ASKS = _words(
    r"rappel(?:le|ez)[- ](?:moi|nous)(?: de)?|ricordami(?: di)?|herinner (?:me|mij)|przypomnij(?: mi)?"
    r"|нагад(?:ай|уй)(?:те)?(?: мені)?|recorda['’]?m(?: de)?"
)
# More words that tell a language from its neighbour which has a pack: Italian, French, Catalan, Dutch, Ukrainian,
# Belarusian, Serbian and Bulgarian.
_NEIGHBOURS = _words(
    r"alle \d+(?: di| e|[:.]\d\d)|(?:del|al|dal|nel)l[ao']|il|gli|per|sono|annulla|cancella|sposta|fatto|grazie|mattina"
    r"|pomeriggio"
    r"|promemoria|settimana|giorn[io]|ore|chiamare|comprare|pagare|prendere"
    r"|heures?|à \d+ ?h\w* (?:le|d'|du)|une|avec|pour|soir|matin|semaine|chaque|jours?|annule|merci|appeler|acheter"
    r"|demà|avui|a les \d+|dilluns|dimarts|dimecres|dijous|divendres|dissabte|diumenge|matí|vespre|setmana|amb|trucar"
    r"|uur|om (?:\d+|half|kwart)|het|een|niet|naar|voor|iedere|ochtend|morgen(?:ochtend|avond|middag)|bellen|kopen"
    r"|tot (?:morgen|ziens|straks)"
    r"|\w*[іїєґўјљњћђџ]\w*|о \d+|вранці|ввечері|тижд\w+|кожн\w+|скасуй|дякую|утре|днес|напомни ми|всеки"
    r"|\w+(?:пити|нити|бити|рати|вати|сати|зяти)|да (?:купя|се|взема|платя)"
)
# dateparser reads none of these, and would drop them without a word.
_REPEATS = _words(r"chaque|tou(?:te)?s les|ogni|elke|iedere|codziennie|setiap|щодня|кожн\w+|her") + "|매일|毎"
_UNREAD = (
    _words(r"soir|midi|sera|stasera|vanavond|вечора|дня|ночі|après-demain|prochaine?|prossim[oa]|наступн\w+")
    + r"|(?<!dans )\b\d\d?h\d*\b|[\d一二三四五六七八九十]時(?!間)|午[前後]|今[朝夜晩]"
)  # dateparser takes 9h and 9時, nine o'clock, for nine hours
_HOUR_WORDS = r"\b(?:à|alle|om|o|jam|saat|lúc|в|о) \d|\dh|[時시]|बजे|الساعة"
# With one of these the sentence is English, whatever names it holds: "call Domingo at 5".
_ENGLISH = r"\b(?:the|to|at|with|and|tomorrow|today|tonight|every|\d+ ?[ap]m)\b"
_JAPANESE = "[ぁ-ゖ]+|毎|曜日"
# Chinese characters are Chinese if nothing is Japanese, or if some words are Chinese alone: "提醒我看となりのトトロ".
_CHINESE = rf"^(?!(?s:.*)(?:{_JAPANESE}))(?s:.*)[一-鿿]|提醒|[今明后後]天|\d[点點]"

OTHER_WORDS = OtherWords(
    markers=_MARKERS,
    telling="|".join((*_MARKERS.values(), _ASKS, _NEIGHBOURS, _JAPANESE)),
    has_grammar=f"{_ENGLISH}|{_CHINESE}",
    asks=_ASKS,
    repeats=_REPEATS,
    unread=_UNREAD,
    hour=_HOUR_WORDS,
)
# Where dateparser has no word to go by, times in digits are still read.
DIGITS_ALONE = Pack(
    times=Times(
        numbers=Numbers(cardinals={}, ordinals={}, fractions={}, joiner=NO_WORDS),
        months=(),
        weekdays=(),
        short_weekdays=(),
        units={},
        lengths={},
        plus=NO_WORDS,
        through=NO_WORDS,
        tables={},
        forms=(),
        as_delay="{}",
    ),
    asks=(),
    words=Words(),
    rules=(),
    roles={},
)
