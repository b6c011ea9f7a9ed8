"""What a message or a reply seems to say. These guesses never take a word out of a reply, nor permit anything."""

import re
import unicodedata
from collections.abc import Collection, Iterator
from functools import cached_property
from typing import Literal

from services.base.language import is_foreign

# `set`: a reminder exists or will come. `change`: one was changed, cancelled or paused. `work`: more will follow.
Claim = Literal["set", "change", "work"]
TimeOfDay = tuple[int, int]  # the hour on a twelve-hour dial, and the minute

_BRIEF, _CURT = 120, 30  # characters: the longest acknowledgement, and the longest in unknown words
_BARE_YES = 18  # bytes, as of "Consider it done!"


class Phrases:
    """Any of several patterns, compiled on first use so that a command which checks no reply pays nothing."""

    def __init__(self, *patterns: str) -> None:
        self._patterns = patterns

    @cached_property
    def _compiled(self) -> re.Pattern[str]:
        return re.compile(unicodedata.normalize("NFKC", "|".join(self._patterns)))

    def search(self, text: str) -> re.Match[str] | None:
        return self._compiled.search(text)


# Phrases that are searched for in the person's message.
WANTS_WORDS = Phrases(
    r"^\W*(?:(?:please|can you|could you|help me) )*(?:write|draft|compose|translate|re(?:ply|word|write|phrase)|fix"
    r"|summari[sz]e\W{2}|explain|suggest|convert|plan|tell (?:the|my|him|her)|make this|how (?:do|can|to|long))",
    r"\b(?:message|text|e-?mail|note|letter|line) (?:to|for|saying) (?!me)|what (?:happens|if|should i)",
    r"\bexample\b|\btranslat|\bmeans?\b.*\?",
    "写[个一封段条句]|帮我[写回]|翻译|什么意思|润色|怎么|如何|介绍|推荐|^[跟和].{1,6}说|^讲|^(?:schreib|escribe|écris)",
)
_WH = r"^\W*(?:wh(?:at|en|ich|o|y|ere|ether)|how|is|are|was|did)\b(?! about)|什么|啥|谁|干[嘛吗]|几[点个号]|哪|多[少久]"
INQUIRES = Phrases(
    _WH,
    r"^\W*(?:(?:do(?! the)|does|have|am|will|can(?= i)) (?:i|you|we|it|the|\w+s)\b|any)",
    "了[吗没]|有.{0,6}吗|(.)不\\1",
)
AGREES = Phrases(r"^(?:yes|yep|yeah|ok|okay|sure|please do)\b|^(?:好|可以|行)")
THANKS = Phrases(r"\b(?:thanks?|thx|cheers|bye|good ?night)\b|谢|辛苦|晚安")
# After "remind me" or "don't forget", these show a wish to be told now, or a fact, and no task.
NO_TASK = Phrases(_WH, r"^(?:i'm|i am|my name)\b|^(?:of )?(?:my|the) (?:schedule|plans|agenda|reminders)|安排$")

# In the message or the reply: stems of "cancel", "move", "remind" and "wake" beyond English and Chinese.
FOREIGN: dict[Claim, Phrases] = {
    "change": Phrases(
        r"cancel[aá]|elimin|borr[aá]|supprim|annul|lösch|versch[io]e?b|spost|déplac|paus(?:a[dr]|i|é)|cambiad|usu[nń]",
        "verwijder|отмен|удал|перен[её]с|iptal|hapus|hủy|削除|取り消|キャンセル|変更|취소|삭제|변경|[أإ]لغ|حذف|रद्द",
    ),
    "set": Phrases(
        r"erinner|\bweck|påminn|muistut|recu[eé]rd|record[aá][rt]|\bav[iív]+s|despi?[eé]rt|rappel|prévien|réveill",
        "ricord|svegli|lembr|aminte|przypom|p[řr]ipom|emlékezt|hatırlat|ingatkan|nhắc|напом|нагада|разбу[дж]|θυμί",
        "ذكر|یاد|זכיר|याद|মনে করি|เตือน|リマイン|起こし|知らせ|알려|알림|깨워",
    ),
}
WHEN = Phrases(
    r"\d|\b(?:to(?:day|night|morrow)|\w{3,6}day|noon|evening|morning|hour|minutes)s?\b",
    "[一二两三四五六七八九十]点|[明今后每][天早晚]|周.",
)

# Phrases that are searched for in the model's reply.
_ALERT = r"(?:reminder|alarm|alert|timer|nudge|ping|notification|heads.up)"
_WILL = r"(?:\b(?:i|we)(?:'ll| will|'m going to)|^will|\blet me(?! know))(?: \w+){0,3}?"
_JUST = r"(?:^\W*|\b(?:i|i've|have|been|\w+fully|all|both|now|it's|that's|they're|is|are|just|and) |[,:—] ?)"
_CLAIMS: dict[Claim, Phrases] = {
    "change": Phrases(
        rf"{_JUST}(?:cancell?ed|deleted|removed|dropped|cleared|gone|moved|pushed|rescheduled|postponed|changed|updated"
        r"|renamed|snoozed|skipped|paused|stopped|on hold|resumed|marked|(?:turned|taken|crossed) .{0,30}off)\b",
        r"\bi won't (?:remind|ping|nudge|bother)|\bi'll (?:stop|skip|pause|cancel|move|remove|drop th)",
        "(?:已|[帮给为]你).{0,8}(?:取消|删|关[掉闭]|暂停|恢复|跳过|推迟|[改调挪][到成为]|修改|标记|清)",
        "(?:取消|删[掉除]?|清空|停掉?|[关去]掉|改好|跳过|[改调挪][到成].{1,8})[了啦]|不会?再?(?:提醒|叫)你?了",
    ),
    "set": Phrases(
        rf"{_WILL} (?:remind|ping|nudge|buzz|wake|nag|alert)\b(?! you that)|\bbe (?:reminded|notified)",
        rf"(?:{_WILL}|you'll|expect|{_JUST}(?:set|created|added|scheduled)) (?:\w+ ){{0,5}}{_ALERT}\b",
        rf"\b{_ALERT}s?\b.{{0,50}}\b(?:set|created|scheduled|added|will)\b|\b(?:set|scheduled|booked)(?: i[nt])? for\b",
        "(?:提醒|叫醒?|喊|通知)你(?!一[下句]|了)|已.{0,6}(?:设|添加|创建)|[设定加]置?(?:好[了啦]|成功)|安排[上好]了",
    ),
    "work": Phrases(
        rf"{_WILL} (?:.{{1,40}} and )?(?:(?:get|come|report) back|(?:notify|update|message|text|send|tell) you)",
        rf"{_WILL} (?:follow up|check (?:in|back|on)|let you know|look into|monitor|watch|keep (?:an eye|you posted))",
        rf"{_WILL} .{{1,50}}\b(?:later|shortly|soon|tonight|tomorrow|every|ready)\b|i'm (?:working on|looking into)",
        "帮你(?:盯|留意|关注)|(?:稍后|回头|[待一]会|晚[点些]|一有|第一时间|[好到完][了后]|每天).{0,10}(?:告诉|回复|发|联系|给)你",
        "melde mich|reviens vers|tiens au courant|te (?:dig|escrib)o|farò sapere|сообщу|напишу|ご連絡し",
    ),
}
ASSENT = Phrases(
    r"^\W*(?:ok|okay|sure|done|noted|will do|perfect|great|alright|no problem|saved|added|booked|set|sorted|on it"
    r"|understood|of course|absolutely|consider it)\b",
    r"\b(?:got (?:it|you)|(?:all|both) (?:set|done)|locked in|leave it with me)\b",
    "^(?:好[的嘞呀吧,!。]|行[,!]|收到|没问题|明白|搞定|放心|那就)|记[下好上][了啦]|包在我|交给我|[✅👍]",
    r"^\W*(?:vale|listo|hecho|claro|(?:alles )?klar|d'accord|fatto|oke|хорошо|готово|はい|네|تم)\b|承知|了解し",
)
DECLINES = Phrases(
    r"\b(?:sorry|can't|cannot|couldn't|unable|not able|no way|don't (?:know|see|have)|there's no|failed|passed)\b",
    r"\bneed (?:a|the|to know)\b|(?:tell me|let me know|give me) (?:wh|an? |the )|in the past|not something",
    r"\b(?:dime|no puedo|lo siento|leider|kann (?:ich )?nicht|désolé|ne peux|non posso|não (?:posso|consigo))\b",
    "抱歉|无法|不了|不能|不到|没[法找有]|已经过|告诉我|не могу|не можу|к сожалению|できません|수 없|لا أستطيع|नहीं",
)
REFUSES_REMINDERS = Phrases(
    rf"(?:can't|cannot|unable to|not able to|ability to) (?:\w+ ){{1,3}}{_ALERT}s?(?: for you| directly| or \w+)?[.!,]",
    r"^(?:(?:i'm )?sorry, )?(?:but )?i(?: can't| cannot|'m unable to) (?:do|help(?: you)? with|assist with) th\w+\W*$",
    r"\b(?:as an ai|language model)\b|(?:无法|不能|没法)(?:[为帮给]你)?(?:设置|设定|创建)?(?:提醒|闹钟)你?[。!,]",
)
ALREADY = Phrases(r"\balready\b|已经?有|本来就")
ASKS_WHEN = Phrases(r"\b(?:when|what (?:time|day|date)|which day)\b|几点|什么时[候间]|哪天")
EXPLAINS = Phrases(
    r"\b(?:tell|ask) me\b|\b(?:if|once|whenever|when) you|(?:^\W*|, |just |you )(?:say|try|tap|send me)\b|for example",
    r"give me (?:a time|the)|let me know|\b(?:dime|dis-moi|dimmi|sag mir)\b|скажи|ください|주시면",
    '告诉我|[跟和]我说|比如|例如|如果|的话|只要|直接说|说[出个"]|我是',
)
_HEDGE = Phrases(r"\b(?:not|no|never|nothing|can|could|would|may|might)\b|(?<!won)n't|'d\b|没[有能法]|[未无能想]|可以")
_DRAWN_CARD = Phrases(r"(?m:^⏰ .*\n.{0,40}\d:\d\d.{0,40}·)|\A⏰ .*\d:\d\d")
_HOLDS_BACK = Phrases(
    r"\b(?:won't|will not|haven't|didn't|not going to|rather not|instead)\b"
    r"(?! (?:let you |forget|remind|ping|nudge|bother))",
    r"不会(?!再?(?:提醒|叫|忘))|不建议|不应|没有设",
)
_SAYS_MORE = Phrases(r"[,;:—] ?\w.{12}|\b(?:but|and|so|because)\b|但|不过")
_QUESTION = Phrases(r"[?؟]\W*$|[吗呢]\W*$|[すう]か\W*$|[α-ω];$|几点|什么时[候间]|哪[天个一]|กี่|ไหม|เมื่อไ")
_PLEASANTRY = Phrases(r"\b(?:else|others?|also|too|as well|help you)\b|别的|其他|还有什么|还需要|algo más|autre chose")
_ABOUT_ZONE = Phrases(r"time ?zone|which city|时区|哪个城市")

_QUOTED = r'(?ms)"[^"\n]*"|[“„«「][^”“»」\n]*[”“»」]|```.*?```|^>[^\n]*'
_SPELLING = str.maketrans("’您鬧鐘設經幫會點時刪為給", "'你闹钟设经帮会点时删为给", "*_")
_HOURS = dict(zip([*"一二两三四五六七八九十", "十一", "十二"], [1, 2, *range(2, 13)], strict=True))
_NO_HOUR = r"\d|st|nd|rd|th|k\b| ?(?:[%°个号月日]|remind|thing|jan|feb|mar|apr|may|jun|jul|aug|sep|oct|nov|dec)"
_CLOCK = (
    rf"(?<![\d:/-])(\d\d?|(?:十[一二]|[一二两三四五六七八九十])(?=[点时]))(?:[:.h点时시] ?(\d\d|半)|(?!{_NO_HOUR}))"
)


def plain(text: str) -> str:
    """The text in lower case, in one spelling and without quotations. The phrases here are searched in this form."""
    return re.sub(_QUOTED, '"', unicodedata.normalize("NFKC", text).lower().translate(_SPELLING))


def sentences(text: str) -> list[str]:
    return [each.strip() for each in re.split(r"(?<=[!?。！？؟।\n])|(?<=[^.]\.)\s", text) if each.strip()]


def is_question(sentence: str) -> bool:
    """Whether the sentence is a question that waits for an answer, unlike "Anything else?"."""
    return bool(_QUESTION.search(sentence)) and not _PLEASANTRY.search(sentence)


def is_idle(message: str) -> bool:
    """Whether the message is a question with no time in it, such as "can you nag me?"."""
    return is_question(message) and not WHEN.search(message)


def questions_in(reply: str) -> list[str]:
    """The reply's questions, except a bare one about the zone: small models ask that though they were told it."""
    said = {each: plain(each) for each in sentences(reply)}
    return [raw for raw, it in said.items() if is_question(it) and (clocks_in(it) or not _ABOUT_ZONE.search(it))]


def claims_in(reply: str, *, foreign: bool = False) -> Iterator[tuple[Claim, str]]:
    """The reply's claims, each with its sentence. What follows "tell me", "if you" or "I could" is no claim."""
    if _DRAWN_CARD.search(reply):  # a model that has seen cards may write one itself instead of calling the tool
        yield "set", reply
        return
    known = [*_CLAIMS.items(), *(FOREIGN.items() if foreign and not DECLINES.search(reply) else ())]
    for whole in sentences(reply):
        # "I'll remind you at 8, okay?" is no question up to its last comma.
        sentence = whole.rpartition(",")[0] if _QUESTION.search(whole) else whole
        for claim, phrases in known:
            if found := phrases.search(sentence):
                clause = re.split("[,;:—]", sentence[: found.start()])[-1]
                if not (_HEDGE.search(clause) or EXPLAINS.search(sentence[: found.end()])):
                    yield claim, sentence
        if EXPLAINS.search(whole) and not clocks_in(reply):
            return


def acknowledged(heard: str, said: str, asked_for: Collection[str | None]) -> list[Claim]:
    """The claim that a reply makes by agreeing: the person wanted something, and a short reply neither asks nor
    declines.
    """
    questions, is_abroad = questions_in(said), is_foreign(heard)
    is_echo = not set(clocks_in(said)).isdisjoint(clocks_in(heard))
    is_yes = ASSENT.search(said) and not THANKS.search(heard)
    # "Anything else?" is recognised in few languages, so a reply that repeats the person's time counts as a yes even if
    # it also asks something.
    is_closing = is_echo and is_abroad and not clocks_in(" ".join(questions))
    is_open = (questions or holds_back(said)) and not is_closing
    if len(said) > _BRIEF or is_open or (EXPLAINS.search(said) and not is_yes):
        return []
    if set(asked_for) - {"set"} or FOREIGN["change"].search(heard):
        return ["change"]
    is_timed = is_echo or ((asked_for or AGREES.search(heard)) and WHEN.search(said))
    # No list has every language's "will do", so any curt reply to a foreign message with a time is taken for one.
    is_curt = len(said) <= _CURT and is_abroad and clocks_in(heard) and not re.search(r"\d", said)
    return ["set"] if is_yes or is_timed or is_curt or FOREIGN["set"].search(heard) else []


def holds_back(reply: str) -> bool:
    """Whether any part of the reply declines."""
    return bool(DECLINES.search(said := plain(reply)) or _HOLDS_BACK.search(said))


def says_it_is_done(reply: str) -> bool:
    """Whether the reply claims success, outright or by a bare yes, and neither declines nor asks.

    "Okay, please call 988" claims nothing.
    """
    is_said = is_only_confirmation(reply) or any(claims_in(plain(reply)))
    return is_said and not (holds_back(reply) or questions_in(reply))


def is_only_confirmation(reply: str) -> bool:
    """Whether each sentence is a yes, a bare claim or a closing question, as in "Done! Anything else?"."""
    said = plain(reply)
    if _DRAWN_CARD.search(said):
        return all(clocks_in(line) or line.startswith("⏰") for line in said.splitlines() if line)

    def confirms(sentence: str) -> bool:
        is_yes = ASSENT.search(sentence) and len(sentence.encode()) <= _BARE_YES
        is_claim = any(claims_in(sentence)) and not _SAYS_MORE.search(re.sub(r"^\w+[,!] ?", "", sentence))
        return bool(is_yes or is_claim)

    rest = [each for each in sentences(said) if not (_QUESTION.search(each) and _PLEASANTRY.search(each))]
    return bool(rest) and all(map(confirms, rest))


def clocks_in(text: str) -> list[TimeOfDay]:
    """The times of day in a text. Any small number counts as one, so that this works in every language."""
    found = re.findall(_CLOCK, text)
    return [(int(_HOURS.get(hour, hour)) % 12, int(minute.replace("半", "30") or 0)) for hour, minute in found]
