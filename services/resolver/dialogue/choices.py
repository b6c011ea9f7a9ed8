"""Questions with buttons, for when it isn't sure what is meant. A tap carries out the verb that was asked for."""

from collections.abc import Callable, Sequence
from dataclasses import replace

from models import shown
from models.database import Tx
from models.questions import Question
from services.app import Context
from services.base.messages import Button, Message
from services.base.text import shorten
from services.pipeline import outgoing
from services.reminders.asking import keep
from services.reminders.model.reminder import Reminder
from services.resolver.dialogue.button_data import AsNewButton, ChoiceButton, LeaveButton, TimeButton
from services.resolver.dialogue.focus import REMEMBERED, UNNUMBERED
from services.resolver.dialogue.parts import Part, Verb
from services.resolver.dialogue.situation import Situation
from services.resolver.dialogue.wishes import Wish
from services.resolver.reading import resolve
from services.timing.phrasing import clock_time

_MOST_OFFERED = 8
_LABEL_CHARACTERS = 28


def which(
    verb: Verb,
    wish: Wish,
    among: Sequence[Reminder],
    situation: Situation,
    *,
    is_unknown: bool = False,
    question: str = "choice-which",
) -> Part:
    """With `is_unknown`, the words named none of them."""
    who, offered = situation.who, among[:_MOST_OFFERED]
    text = who.say(question, verb=verb) if offered else ""
    if is_unknown:
        text = f"{who.say('choice-unknown', name=shorten(wish.about.name, 60))} {text}".strip()
    elif not offered:
        text = who.say("choice-none")
    text = f"{text}\n{numbered(offered, situation)}".strip()
    if len(among) > len(offered):
        text += "\n" + who.say("choice-more", count=len(among) - len(offered))
    may_be_task = is_unknown and not wish.about.says_reminder and resolve(wish.words, situation.now).fire_at
    may_be_all = len(among) > 1 and verb in ("pause", "resume", "skip") and not wish.about.name

    def buttons(number: int) -> list[Button]:
        made = [
            ChoiceButton(number=number, part=wish.at, reminder_id=each.id).button(
                f"{position}. {shorten(each.content, _LABEL_CHARACTERS)}"
            )
            for position, each in enumerate(offered, 1)
        ]
        if may_be_all:
            every = ChoiceButton(number=number, part=wish.at, reminder_id=0)
            made.append(every.button(who.say("choice-every-reminder")))
        if may_be_task:
            made.append(AsNewButton(number=number, part=wish.at).button(who.say("choice-as-new")))
        return made

    return _asking(verb, wish, situation, text, buttons, {n: each.id for n, each in enumerate(offered, 1)})


def numbered(reminders: Sequence[Reminder], situation: Situation) -> str:
    who, now = situation.who, situation.now
    return "\n".join(
        f"{number}. {shorten(each.content, 80)} · {clock_time(each.event_at, who.zone, who.language, now)}"
        for number, each in enumerate(reminders, 1)
    )


def this_or_all(verb: Verb, wish: Wish, series: Reminder, situation: Situation) -> Part:
    who = situation.who

    def buttons(number: int) -> list[Button]:
        return [
            ChoiceButton(number=number, part=wish.at, reminder_id=series.id, scope="one").button(who.say("choice-one")),
            ChoiceButton(number=number, part=wish.at, reminder_id=series.id, scope="all").button(who.say("choice-all")),
        ]

    text = who.say("choice-scope", verb=verb, content=shorten(series.content, 80))
    return _asking(verb, wish, situation, text, buttons, {UNNUMBERED: series.id})


def confirming(verb: Verb, wish: Wish, reminder: Reminder, text: str, situation: Situation) -> Part:
    def buttons(number: int) -> list[Button]:
        yes = ChoiceButton(number=number, part=wish.at, reminder_id=reminder.id)
        return [yes.button(situation.who.say("choice-yes"))]

    return _asking(verb, wish, situation, text, buttons, {1: reminder.id})


def this_or_new(wish: Wish, shown: Reminder, situation: Situation) -> Part:
    who = situation.who

    def buttons(number: int) -> list[Button]:
        return [
            ChoiceButton(number=number, part=wish.at, reminder_id=shown.id).button(who.say("choice-yes")),
            AsNewButton(number=number, part=wish.at).button(who.say("choice-as-new")),
        ]

    text = who.say("choice-move", content=shorten(shown.content, 80), time=wish.time)
    return _asking("change", wish, situation, text, buttons, {1: shown.id})


async def withdraw(tx: Tx, context: Context, question: Question) -> None:
    """Takes the buttons off a question that was answered in words."""
    who, now = context.who, context.app.clock.now()
    place = {"number": question.number, "part": question.part}
    own = {LeaveButton(**place).button("").data, TimeButton(**place, which="hour").button("").data}
    for mail in await shown.lately(tx, who.chat_id, who.topic_id, now - REMEMBERED):
        asked = Message.from_json(mail.body)
        if mail.message_id and any(button.data in own for row in asked.buttons for button in row):
            answered = replace(asked, buttons=(), asks=False, reply_to=None, replaces=mail.message_id)
            return await outgoing.post(tx, who.chat_id, [answered], now, topic_id=who.topic_id, user_id=who.user_id)
    return None


def _asking(
    verb: Verb,
    wish: Wish,
    situation: Situation,
    text: str,
    buttons: Callable[[int], list[Button]],
    listed: dict[int, int],
) -> Part:
    async def run(tx: Tx, context: Context) -> Message:
        number = context.request.message_id or 0
        if not (made := buttons(number)):
            return Message.plain(text)
        await keep(tx, context, "choice", situation.request, wish.at)
        made.append(LeaveButton(number=number, part=wish.at).button(context.who.say("choice-leave")))
        return replace(Message.plain(text, *([each] for each in made)), asks=True, listed=listed)

    return Part(verb, run, asks=True)
