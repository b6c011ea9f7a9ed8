"""Questions with buttons, for when it isn't sure what is meant. Each becomes a proposal."""

from collections.abc import Sequence

from services.base.text import shorten
from services.reminders.model.reminder import Reminder
from services.reminders.operations import Verb
from services.reminders.verbs.proposals import UNNUMBERED, Reply, Waiting
from services.resolver.dialogue.parts import Option, Part
from services.resolver.dialogue.situation import Pick, Situation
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
    listed = dict(enumerate(offered, 1))
    options = [
        Option(f"{n}. {shorten(each.content, _LABEL_CHARACTERS)}", Pick((each.id,))) for n, each in listed.items()
    ]
    if len(among) > 1 and verb in ("pause", "resume", "skip") and not wish.about.name:
        options.append(Option(who.say("choice-every-reminder"), Pick(())))
    if is_unknown and not wish.about.says_reminder and resolve(wish.words, situation.now).fire_at:
        options.append(Option(who.say("choice-as-new"), None))
    return _asking(verb, wish, situation, text, options, {n: each.id for n, each in listed.items()})


def numbered(reminders: Sequence[Reminder], situation: Situation) -> str:
    who, now = situation.who, situation.now
    return "\n".join(
        f"{number}. {shorten(each.content, 80)} · {clock_time(each.event_at, who.zone, who.language, now)}"
        for number, each in enumerate(reminders, 1)
    )


def this_or_all(verb: Verb, wish: Wish, series: Reminder, situation: Situation) -> Part:
    say = situation.who.say
    options = [
        Option(say("choice-one"), Pick((series.id,), "one")),
        Option(say("choice-all"), Pick((series.id,), "all")),
    ]
    text = say("choice-scope", verb=verb, content=shorten(series.content, 80))
    return _asking(verb, wish, situation, text, options, {UNNUMBERED: series.id})


def confirming(verb: Verb, wish: Wish, reminder: Reminder, text: str, situation: Situation) -> Part:
    yes = Option(situation.who.say("choice-yes"), Pick((reminder.id,)))
    return _asking(verb, wish, situation, text, [yes], {1: reminder.id})


def this_or_new(wish: Wish, shown: Reminder, situation: Situation) -> Part:
    say = situation.who.say
    options = [Option(say("choice-yes"), Pick((shown.id,))), Option(say("choice-as-new"), None)]
    text = say("choice-move", content=shorten(shown.content, 80), time=wish.time)
    return _asking("change", wish, situation, text, options, {1: shown.id})


def _asking(
    verb: Verb, wish: Wish, situation: Situation, text: str, options: Sequence[Option], listed: dict[int, int]
) -> Part:
    reply = (
        Reply(text, listed=listed, waiting=Waiting("choice", situation.request, wish.at)) if options else Reply(text)
    )
    return Part(verb, reply=reply, options=tuple(options), asks=True)
