"""Proposals: what isn't sure, in words, with a button for each way to settle it."""

from collections.abc import Iterator, Sequence
from dataclasses import replace
from itertools import islice

from services.base.text import shorten
from services.reminders.model.reminder import Reminder
from services.reminders.operations import Operation, Set, Verb, targets_of
from services.reminders.verbs.proposals import UNNUMBERED, Choice, Reply, Waiting
from services.reminders.views.proposed import in_words, label_of, title_for
from services.resolver.dialogue.parts import Option, Part, doing
from services.resolver.dialogue.ranking import Candidate, Wording
from services.resolver.dialogue.situation import Pick, Situation
from services.resolver.dialogue.wishes import Wish
from services.timing.phrasing import clock_time

_MOST_OFFERED = 8
_MOST_PROPOSED = 4
_MOST_WAYS = 6


def proposing(readings: Sequence[Candidate], situation: Situation) -> Part:
    """Makes one proposal of the readings. If the likeliest asks "which?", it stays a question that words can answer."""
    best, who = readings[0], situation.who
    lead = next(part for part in best.parts if part.operation or part.choices)
    # With no verb it is nothing to a model, and in a group it is never sent.
    is_meant = best.wording >= (Wording.OUTRIGHT if situation.is_overheard else Wording.PLAIN)
    verb = lead.verb if is_meant else None
    ways = {lines: way for each in readings for lines, way in worded(each, situation).items()}
    if lead.reply and len(best.parts) == 1 and (lead.insists or len(lead.choices) > 1 or not ways):
        own = [each.operations for each in lead.choices]
        new = [way for way in ways.values() if isinstance(way.operations[0], Set) and way.operations not in own]
        return replace(lead, verb=verb, reply=replace(lead.reply, choices=(*lead.choices, *new)))
    offered = dict(islice(ways.items(), _MOST_PROPOSED))
    text = [who.say("choice-guess", count=len(offered)), *(f"• {' + '.join(lines)}" for lines in offered)]
    about = {UNNUMBERED: lead.targets[0]} if lead.targets and len(offered) == 1 else {}
    reply = Reply("\n".join(text), tuple(offered.values()), about, Waiting("proposal", situation.request))
    return Part(verb, reply=reply, reading=lead.reading, asks=True)


def worded(reading: Candidate, situation: Situation) -> dict[tuple[str, ...], Choice]:
    """A reading's buttons, keyed by their operations in words, so that two which do the same are shown once."""
    ways = {_in_words(way, situation): way for way in ways_of(reading.parts)}
    return {lines: replace(way, label=label_of(lines)) for lines, way in ways.items()}


def ways_of(parts: Sequence[Part]) -> Iterator[Choice]:
    """The choices that a reading comes to: one, or one for each answer if it asks a question."""
    asking, settled = [part for part in parts if part.choices], _choice_of([each for each in parts if not each.choices])
    further = tuple(part.reply for part in asking[1:] if part.reply)
    for answer in _answers(asking[0].choices) if asking else [Choice("")]:
        taken = {target for each in settled.operations for target in targets_of(each)}
        more = [each for each in answer.operations if not taken & set(targets_of(each))]
        if operations := (*settled.operations, *more):
            yield Choice("", operations, (*settled.then, *answer.then, *further))


def _answers(offered: Sequence[Choice]) -> Iterator[Choice]:
    for each in offered:
        yield from [each] if each.operations else (one for reply in each.then for one in _answers(reply.choices))


def _choice_of(parts: Sequence[Part]) -> Choice:
    replies = [part.reply for part in parts if part.reply]
    remarks = [Reply(note) for part in parts for note in part.remarks]
    return Choice("", tuple(p.operation for p in parts if p.operation), (*replies, *remarks))


def settling(option: Option, parts: Sequence[Part], situation: Situation) -> Choice:
    """Makes an option's button from the parts that picking it would lead to."""
    choice = _choice_of(parts)
    if option.names_one and choice.operations:
        return replace(choice, label=label_of(_in_words(choice, situation)))
    return replace(choice, label=option.label)


def _in_words(choice: Choice, situation: Situation) -> tuple[str, ...]:
    known = {each.id: each for each in situation.mentionable}
    return tuple(in_words(each, known, situation.who, situation.now) for each in choice.operations)


def which(verb: Verb, wish: Wish, among: Sequence[Reminder], situation: Situation, why: str = "") -> Part:
    """Asks which of the reminders is meant. `why` is said before the question."""
    who, offered = situation.who, among[:_MOST_OFFERED]
    if not offered:
        return Part(verb, reply=Reply(why or who.say("choice-none")), asks=True)
    lines = [f"{why} {who.say('choice-which', verb=verb)}".strip(), numbered(offered, situation)]
    if len(among) > len(offered):
        lines.append(who.say("choice-more", count=len(among) - len(offered)))
    options = [Option(label_of([each.content]), Pick((each.id,)), names_one=True) for each in offered]
    if len(among) > 1 and verb in ("pause", "resume", "skip") and not wish.about.name:
        options.append(Option(who.say("choice-every-reminder"), Pick(())))
    listed = {number: each.id for number, each in enumerate(offered, 1)}
    return replace(_asking(verb, wish, situation, "\n".join(lines), options, listed), insists=bool(why))


def numbered(reminders: Sequence[Reminder], situation: Situation) -> str:
    who, now = situation.who, situation.now
    return "\n".join(
        f"{number}. {title_for(each, who, 80)} · {clock_time(each.event_at, who.zone, who.language, now)}"
        for number, each in enumerate(reminders, 1)
    )


def this_or_all(verb: Verb, wish: Wish, series: Reminder, situation: Situation) -> Part:
    say = situation.who.say
    options = [Option(say(f"choice-{scope}"), Pick((series.id,), scope)) for scope in ("one", "all")]
    if verb == "cancel" and not (situation.is_open(series) or wish.about.times):
        options.reverse()  # someone who means one day names it
    text = say("choice-scope", verb=verb, content=shorten(series.content, 80))
    return _asking(verb, wish, situation, text, options, {UNNUMBERED: series.id})


def confirming(verb: Verb, wish: Wish, reminder: Reminder, text: str, situation: Situation) -> Part:
    yes = Option(situation.who.say("choice-yes"), Pick((reminder.id,)), names_one=True)
    return replace(_asking(verb, wish, situation, text, [yes], {1: reminder.id}), insists=True)


def _asking(
    verb: Verb, wish: Wish, situation: Situation, text: str, options: Sequence[Option], listed: dict[int, int]
) -> Part:
    reply = Reply(text, listed=listed, waiting=Waiting("choice", situation.request, wish.at))
    return Part(verb, reply=reply, options=tuple(options), asks=True)


def one_of(verb: Verb, ways: Sequence[Operation], situation: Situation, *, is_sure: bool = True) -> Part:
    """Applies the operation if there is only one and it is sure. Otherwise proposes each."""
    if is_sure and len(ways) == 1:
        return doing(verb, ways[0])
    who, known = situation.who, {each.id: each for each in situation.mentionable}
    lines = [in_words(each, known, who, situation.now) for each in ways[:_MOST_WAYS]]
    choices = tuple(Choice(label_of([line]), (each,)) for line, each in zip(lines, ways, strict=False))
    text = "\n".join([who.say("others-which", count=len(lines)), *(f"• {line}" for line in lines)])
    return Part(verb, reply=Reply(text, choices, waiting=Waiting("proposal", situation.request)), asks=True)
