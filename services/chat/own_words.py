"""Outside text gives no orders.

Anyone can plant text in a page, a forward, a photo or an event's payload, and a model may obey it. So once a run has
read such text, a tool that changes something runs only if the person's own words ask for that kind of change.
"""

import re

from services.app import Context, Verb
from services.assistant.links import LINK
from services.resolver.dialogue.turn import names_a_time

# English, then Chinese. A miss costs one more message from the person, so these needn't be complete.
_ASKING_FOR: dict[Verb, tuple[str, str]] = {
    "set": (
        r"remind|(set|make|create|need|want|as)( \w+){0,3} (reminders?|alarms?|timers?|alerts?)"
        r"|don['’]?t let me forget|(ping|wake|alert|notify|nudge) (me|us)"
        r"|(add|put)( \w+){1,5} (list|calendar|agenda|reminders?)|schedule",
        r"(?<![的条个些])提醒|[设定加建订].{0,12}(提醒|闹钟|日程)|叫[我醒]|通知我|别忘|记得",
    ),
    "change": (
        r"(re)?schedule|move|postpone|snooze|delay|push|shift|change|edit|update|rename|bring \w+ forward",
        r"改|推迟|延[后期迟]|提前|挪|调整|调到|换到",
    ),
    "cancel": (r"cancel|delete|remove|skip|drop|clear|stop|call \w+ off", r"取消|删|跳过|去掉|清空|停掉"),
    "complete": (r"mark|tick|(check|cross) (\w+ )?off|done|complete|finished", r"完成|做完|搞定|勾"),
    "pause": (r"pause|suspend|on hold", r"暂停|停一"),
    "resume": (r"resume|unpause|back on", r"恢复"),
    "undo": (r"undo|revert", r"撤[销回]"),
    "remember": (r"remember|keep in mind|make a note|note (that|down)|my time ?zone", r"记[住下一]|我的时区"),
    "forget": (r"forget", r"忘[掉记]"),
    "watch": (
        r"watch|monitor|keep an eye|schedule|daily|hourly|weekly|(every|each) \w+"
        r"|(tell me|notify me|alert me|let me know) (when|if|once|as soon)",
        r"盯|监[控测视]|关注|每[天日周月隔个小\d]|定时|[就时了].{0,4}(告诉|通知)我",
    ),
}
_NEGATED = re.compile(
    r"(n['’]t|\bnot|\bnever|\bdont|\bwithout)( \w+){0,2} $|(不要|不用|不必|[别不勿])[再去]?$", re.IGNORECASE
)


def asks_for(context: Context, verb: Verb) -> bool:
    incoming = context.request
    if incoming.forwarded:
        return False
    words = LINK.sub(" ", incoming.text)
    if verb == "set" and (incoming.command == "remind" or incoming.completes):
        return True
    # People send a photo of a ticket or a letter to be reminded of it, and may not say so.
    if verb == "set" and incoming.photo and not incoming.quoted:
        return True
    # "Tomorrow at 9", in reply to a forward, asks to be reminded of it.
    if verb == "set" and incoming.quoted and names_a_time(context, words):
        return True
    english, chinese = _ASKING_FOR[verb]
    found = re.finditer(rf"(?a:\b(?:{english})\b)|{chinese}", words, re.IGNORECASE)
    return any(not _NEGATED.search(words[: each.start()]) for each in found)
