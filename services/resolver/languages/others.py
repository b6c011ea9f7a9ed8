"""The few words of other languages that the resolver must know, to hand a sentence to dateparser or to ask."""

from services.resolver.times.words import OtherWords


def _words(source: str) -> str:
    return rf"\b(?:{source})\b"


# Words of time that English does not share, by dateparser's name for the language.
_MARKERS = {
    "de": _words(
        r"(?:über)?morgen|heute|minuten|stunden?|tagen|wochen?|uhr|montag|dienstag|mittwoch|donnerstag|freitag"
        r"|samstag|sonntag|januar|februar|märz|juni|juli|oktober|dezember|jeden|täglich"
    ),
    "pt": _words(
        r"amanh[ãa]|hoje|daqui a|\w+-feira|às \d+|todos os"
        r"|de (?:janeiro|fevereiro|março|maio|junho|julho|setembro|outubro|novembro|dezembro)"
    ),
    "es": _words(
        r"ma[ñn]ana|hoy|minutos|horas?|d[íi]as|semanas?|lunes|martes|mi[ée]rcoles|jueves|viernes|s[áa]bado|domingo"
        r"|de (?:enero|febrero|marzo|abril|mayo|junio|julio|agosto|septiembre|octubre|noviembre|diciembre)"
    ),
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
    "ru": _words(
        r"(?:после)?завтра|сегодня|через|понедельник|вторник|сред[ау]|четверг|пятниц[ау]|суббот[ау]|воскресенье|кажд\w+"
        r"|января|февраля|марта|апреля|мая|июня|июля|августа|сентября|октября|ноября|декабря"
    ),
    "ar": r"غدا|غدًا|اليوم|دقيقة|دقائق|الساعة",
    "hi": r"कल|आज|परसों|मिनट|बजे",
    "ko": r"내일|오늘|모레|요일|매일",
    "ja": r"(?:明日|今日|明後日|曜日|毎日|分後|時間後)[^一-鿿]{0,8}[ぁ-ゖ]",
}
_ASKS = _words(
    r"recu[ée]rda(?:me|nos)(?: que| de)?|erinnere? (?:mich|uns)(?: bitte)?|rappel(?:le|ez)[- ](?:moi|nous)(?: de)?"
    r"|lembr[ea]-me(?: de)?|me lembr[ea](?: de)?|ricordami(?: di)?|herinner (?:me|mij)|przypomnij(?: mi)?"
    r"|напомни(?:те)?(?: мне| нам)?|нагадай(?: мені)?"
)
# dateparser reads none of these, and would drop them without a word.
_REPEATS = (
    _words(
        r"cada|tod[oa]s (?:l?[oa]s)|jede[nrs]?|täglich|chaque|tou(?:te)?s les|ogni|elke|iedere|codziennie"
        r"|setiap|кажд\w+|щодня"
    )
    + "|매일|毎"
)
_UNREAD = (
    _words(
        r"tarde|noche|noite|abends?|nachmittags?|soir|midi|sera|stasera|vanavond|вечер\w*|дня|ночи|pasado"
        r"|après-demain|depois"
        r"|próxim[oa]|nächste[nr]?|prochaine?|prossim[oa]|следующ\w+"
    )
    + r"|[\d一二三四五六七八九十]時(?!間)|午[前後]|今[朝夜晩]"
)  # it takes 9時, nine o'clock, for nine hours
_HOUR_WORDS = r"uhr|\b(?:um|las?|à|às|alle|om|o|jam|saat|lúc|в|о) \d|\dh|[時시]|बजे|الساعة"
# With one of these the sentence is English, whatever names it holds: "call Domingo at 5".
_ENGLISH = r"\b(?:the|to|at|with|and|tomorrow|today|tonight|every|minutes|\d+ ?[ap]m)\b"
_CHINESE = rf"^(?!(?s:.*){_MARKERS['ja']})(?s:.*)[一-鿿]"

OTHER_WORDS = OtherWords(
    markers=_MARKERS,
    has_grammar=f"{_ENGLISH}|{_CHINESE}",
    asks=_ASKS,
    repeats=_REPEATS,
    unread=_UNREAD,
    hour=_HOUR_WORDS,
)
