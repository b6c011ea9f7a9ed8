"""Messages about other people that set nothing new: links, turns, being away, and what was set for someone."""

from collections.abc import Callable, Iterator, Sequence
from dataclasses import replace
from datetime import datetime, time

from models.links import Link
from services.pipeline.speakers import Member
from services.reminders.model.details import Addressee
from services.reminders.model.reminder import Reminder
from services.reminders.operations import (
    Away,
    Cancel,
    Change,
    Complete,
    Dismiss,
    Edit,
    EndLink,
    NameLink,
    OnSome,
    Operation,
    PassTurn,
    Pause,
    SetLinkZone,
    Skip,
    Verb,
    targets_of,
)
from services.reminders.verbs.proposals import UNNUMBERED, Choice, Reply, Waiting, all_in
from services.reminders.views.proposed import in_words, label_of
from services.resolver.dialogue import others, people, stops
from services.resolver.dialogue.clauses import Clause
from services.resolver.dialogue.parts import Days, Part, doing, saying
from services.resolver.dialogue.references import read_reference, times_in, without_times
from services.resolver.dialogue.situation import Situation
from services.resolver.dialogue.targets import best_fitting, resembling
from services.resolver.dialogue.titles import Fit, fit
from services.resolver.dialogue.understanding import Understanding
from services.resolver.dialogue.wishes import Wish
from services.resolver.dialogue.wording import at_start, find, has_words, says, says_only, trimmed, whole, without
from services.resolver.languages.vocabulary import Act, ActRule, Role

_LONGEST_NAME = 3  # words
_LONGEST_NOD = 5  # words
_MOST_OFFERED = 6
_THUMB_UP = "👍"
_DOUBTING = frozenset("?？👎❌🤔")


def read(clauses: Sequence[Clause], situation: Situation) -> Part | None:
    """None if the whole message is not one of these."""
    text = trimmed(situation.request.text)
    if situation.who.in_group:
        return _telling(text, situation) or _on_turns(text, situation) or _away(text, situation)
    found = filter(None, (reader(text, situation) for reader in (_telling, _living, _ending_link, _asking_if_done)))
    return _yes(clauses, situation) or next(found, None) or _naming(clauses, situation)


def _one_of(verb: Verb, ways: Sequence[Operation], situation: Situation, *, is_sure: bool = True) -> Part:
    """The only way if it is sure, and else a proposal."""
    if is_sure and len(ways) == 1:
        return doing(verb, ways[0])
    who, known = situation.who, {each.id: each for each in situation.mentionable}
    lines = [in_words(each, known, who, situation.now) for each in ways[:_MOST_OFFERED]]
    choices = tuple(Choice(label_of([line]), (each,)) for line, each in zip(lines, ways, strict=False))
    text = "\n".join([who.say("others-which", count=len(lines)), *(f"• {line}" for line in lines)])
    return Part(verb, reply=Reply(text, choices, waiting=Waiting("proposal", situation.request)), asks=True)


def _yes(clauses: Sequence[Clause], situation: Situation) -> Part | None:
    """Under a reminder that came over a link, "yes" means Done. "OK" may only mean "I will", so it gets a ✓ to tap.

    No question waits behind that ✓, or a second "OK" would be taken for its answer.
    """
    focus, who, text = situation.focus, situation.who, situation.request.text
    came = [each for each in focus.reminders if each.details.across and not each.is_sent_by(who)]
    arrivals = [
        (each, arrival) for each in came if situation.is_open(each) and (arrival := situation.last_arrival(each))
    ]
    if not (arrivals and focus.is_fresh) or focus.kind == "question" or says(Role.NEGATION, text):
        return None
    events = [(each, focus.occurrence_of(each) or arrival.event_at) for each, arrival in arrivals]
    ticks = {each.content_at(at): Complete(each.root_id, at) for each, at in events}
    is_plain = is_plain_yes(text)
    is_asked = (focus.kind == "delivery" or focus.ends_in_question) and len(
        {each.root_id for each in focus.reminders}
    ) == 1
    if is_asked and (is_plain or (focus.is_replied_to and _THUMB_UP in text and not has_words(text))):
        return doing("complete", next(iter(ticks.values())))
    if not (is_plain or _only_nods(clauses, text)):
        return None
    choices = tuple(Choice(label_of([f"✓ {content}"]), (each,)) for content, each in ticks.items())
    question = who.say("link-is-it-done", content=who.say("list-separator").join(ticks))
    listed = {UNNUMBERED: events[0][0].root_id} if len(ticks) == 1 else {}
    return Part("complete", reply=Reply(question, choices, listed=listed), asks=True)


def is_plain_yes(text: str) -> bool:
    rest = without(text, Role.PLAIN_YES, Role.AROUND_YES)
    return says(Role.PLAIN_YES, text) and not has_words(rest) and _DOUBTING.isdisjoint(rest)


def _only_nods(clauses: Sequence[Clause], text: str) -> bool:
    """Whether a short message agrees or thanks, and asks for nothing: "ok will do", "yes Margaret"."""
    acts = {wish.act for each in clauses for wish in each.wishes}
    if not acts <= {Act.NOD, Act.THANKS} or any(each.is_request for each in clauses):
        return False
    is_nod = acts or says(Role.PLAIN_YES, text) or not has_words(without(text, Role.AROUND_YES))
    return bool(is_nod) and len(text.split()) <= _LONGEST_NOD


def _naming(clauses: Sequence[Clause], situation: Situation) -> Part | None:
    """The answer to "What do you call them?", which is the one question that replies to no message."""
    text, asked = trimmed(situation.request.text), [each for each in situation.links if each.awaits_name]
    if not asked or situation.focus.kind != "question" or any(situation.focus.questions[:1]):
        return None
    name = trimmed(without(without(text, Role.CALLING), Role.ONES_OWN))
    is_name = len(name.split()) <= _LONGEST_NAME and has_words(name) and not times_in(name, situation.now)
    is_yes_or_no = says_only(Role.YES, name) or says_only(Role.NO, name)
    is_talk = any(each.is_outright for each in clauses) or at_start(Role.VERB, name) or is_yes_or_no
    is_answer = is_name and (says(Role.CALLING, text) or not is_talk)
    return doing("link", NameLink(asked[0].other_id, name)) if is_answer else None


def whereabouts(situation: Situation) -> tuple[Link, str] | None:
    """Of "Dad is in London": the link to him, and the words for the place."""
    said = whole(Role.LIVING_IN, trimmed(situation.request.text)) if situation.links else None
    link = others.link_to(people.person(said["name"], situation), situation) if said else None
    return (link, said["about"]) if link and said else None


def _living(text: str, situation: Situation) -> Part | None:
    """Only proposed, since it may be news of a trip, and the sender can't take it back."""
    if not (situation.place and (told := whereabouts(situation))):
        return None
    link, _ = told
    return _one_of("link", [SetLinkZone(link.other_id, situation.place.zone, link.name)], situation, is_sure=False)


def _ending_link(text: str, situation: Situation) -> Part | None:
    if not (situation.links and (said := whole(Role.ENDING_LINK, text))):
        return None
    named = people.person(said["name"], situation).user_id
    ends = [
        EndLink(each.other_id, each.is_sender, each.name) for each in situation.links if named in (None, each.other_id)
    ]
    return _one_of("link", ends, situation, is_sure=False) if ends else None


def _telling(text: str, situation: Situation) -> Part | None:
    """ "And tell me if he hasn't", of a reminder that is set."""
    rest, telling = others.take_telling(text, situation)
    if not (says_only(Role.TELL_NOBODY, text) or (telling and not has_words(rest))):
        return None
    mine = [each for each in situation.known if each.may_change(situation.who) and not each.follows_up]
    mine = [each for each in mine if telling or each.details.escalation]
    named = {each.person.user_id for each in people.all_named(text, situation)} - {situation.who.user_id}
    theirs = [each for each in mine if each.job.chat_id in named]
    shown = [each for each in theirs or mine if situation.focus.holds(each)]
    ways = []
    for each in shown or theirs or mine:
        if telling is None:
            ways.append(Change(each.id, Edit(escalation="off")))
        elif escalation := telling.escalation(each.event_at.astimezone(each.zone_for(situation.who.zone))):
            ways.append(Change(each.id, Edit(escalation=escalation)))
    # "Stop telling me tonight" asks for less than the change would do.
    is_sure = bool(shown and (telling or not situation.times)) and not situation.is_overheard
    return _one_of("change", ways, situation, is_sure=is_sure) if ways else None


def rather_the_telling(understood: Understanding, situation: Situation) -> Part | None:
    """ "Stop telling me about the pills" must not stop them for the one who takes them. Both readings are offered."""
    who, asked = situation.who, (each for part in understood.parts for each in _operations(part))
    watched = {each.id: each for each in situation.mentionable if each.is_sent_by(who) or _watches(who, each)}
    stopping = [
        each
        for each in asked
        if isinstance(each, Cancel | Skip | Pause | Dismiss) and watched.keys() & set(targets_of(each))
    ]
    if not (stopping and says(Role.BEING_TOLD, situation.request.text)):
        return None
    told = [watched[one] for each in stopping for one in targets_of(each) if one in watched]
    silencing = dict.fromkeys(Change(each.id, Edit(escalation="off")) for each in told if each.details.escalation)
    return _one_of("change", [*silencing, *stopping], situation, is_sure=False)


def _watches(who: Member, reminder: Reminder) -> bool:
    """Whether they are the one who hears if other members of a group haven't done it."""
    escalation = reminder.details.escalation
    return bool(escalation and escalation.listener.is_member(who) and reminder.people)


def _asking_if_done(text: str, situation: Situation) -> Part | None:
    """ "Did Dad take his pills?" gets that reminder's card, which says so."""
    if not (says(Role.ASKING_IF_DONE, text) and (theirs := _of_one_recipient(situation))):
        return None
    came = [each.reminder for each in theirs.arrived]
    sent = list({each.id: each for each in (*came, *theirs.pending)}.values())
    meant = resembling(without(trimmed(theirs.request.text), Role.ASKING_IF_DONE), sent)
    return Part("list", shown=(meant or sent)[0] if meant or len(sent) == 1 else None)


def _on_turns(text: str, situation: Situation) -> Part | None:
    rotas = [each for each in situation.pending if each.details.rota]
    if rotas and (said := whole(Role.WHOSE_TURN, text)):
        meant = _rotas_meant(said["about"], rotas, situation)
        return Part("list", shown=meant[0] if len(meant) == 1 else None)
    for role in (Role.SWAP_TURNS, Role.HAND_TURN_ON) if rotas else ():
        if not (said := whole(role, text)):
            continue
        giver, taker = (people.person(each, situation) if each else None for each in (said["giver"], said["taker"]))
        giver = giver or (Addressee.of(situation.who) if role is Role.SWAP_TURNS else None)
        named = [each for each in (giver, taker) if each]
        shared = [each for each in rotas if all(any(map(one.is_same, each.people)) for one in named)]
        if not all(each.user_id or each.username for each in named):
            continue
        days = [each.days[0] for each in times_in(said["about"], situation.now) if each.days]
        is_later = days and days[0] > situation.now.date()
        since = datetime.combine(days[0], time(), situation.who.zone) if is_later else None
        if meant := _rotas_meant(said["about"], shared or rotas, situation):
            ways = [PassTurn(each.id, giver, taker, role is Role.SWAP_TURNS, since) for each in meant]
            is_sure = bool(giver or situation.focus.holds(meant[0])) and not situation.ends_in_question_mark
            is_talk = situation.is_overheard and not is_sure
            return None if is_talk else _one_of("change", ways, situation, is_sure=is_sure)
    return None


def _rotas_meant(words: str, rotas: Sequence[Reminder], situation: Situation) -> Sequence[Reminder]:
    name = without(without_times(words, times_in(words, situation.now)), Role.AROUND_TURN)
    if has_words(name):
        return best_fitting(name, rotas)[0]
    return [each for each in rotas if situation.focus.holds(each) and situation.focus.is_just_now] or rotas


def _away(text: str, situation: Situation) -> Part | None:
    """ "I'm away until Friday". If only the speaker's own reminders are at stake, a pause is offered instead."""
    said = whole(Role.BEING_AWAY, text) or whole(Role.BEING_BACK, text)
    if not said or situation.ends_in_question_mark:
        return None
    person, when, who = people.person(said["name"], situation), said["when"], situation.who
    named = [one for each in situation.pending for one in each.people if one.is_same(person)]
    if says_only(Role.BEING_BACK, text):
        return doing("away", Away(None, person=person)) if any(each.away for each in named) else None
    has_own = any(each.recurrence for each in situation.own)
    if not (named or (person.is_member(who) and not has_own and not situation.is_overheard)):
        return None
    about = read_reference(when, situation.now)
    pause = stops.pause(Wish(ActRule(Act.PAUSE, "", ""), when, about), None, situation).operation
    has_unread_day = any(each.isdigit() for each in about.name)
    if has_unread_day or not (isinstance(pause, Pause) and pause.until):
        return None if situation.is_overheard else saying("away-until-when", verb="away")
    if situation.is_overheard and about.name:
        return None
    return _one_of("away", [Away(pause.until, pause.start, person)], situation, is_sure=not about.name)


def _of_one_recipient(situation: Situation) -> Situation | None:
    """If the message names someone whom the speaker reminds: with only those reminders, and without the name."""
    text, sent = situation.request.text, [*situation.pending, *(each.reminder for each in situation.arrived)]
    zones = {each.job.chat_id: each.zone_for(situation.who.zone).key for each in sent if each.is_sent_by(situation.who)}
    for person, start, end in people.all_named(text, situation) if zones else ():
        if person.user_id in zones:
            before = next((each.start() for each in find(Role.BEFORE_OWNER, text) if each.end() == start), start)
            after = people.role_at(Role.POSSESSIVE, text, end)
            rest = text[:before] + text[after.end() if after else end :].lstrip()
            return replace(
                people.on_clock(zones[person.user_id], situation.with_request(text=rest)),
                pending=[each for each in situation.pending if each.job.chat_id == person.user_id],
                arrived=[each for each in situation.arrived if each.reminder.job.chat_id == person.user_id],
                items=(),
            )
    return None


def for_recipient(
    understood: Understanding, situation: Situation, read_again: Callable[[Situation], Understanding]
) -> Understanding:
    """A message about what was set for someone else may name them, and its times are on their clock."""
    who, meant = situation.who, _targets(understood)
    sent = {each.id: each for each in situation.mentionable if each.is_sent_by(who)}
    if not sent or any(part.verb == "set" and part.is_clear for part in understood.parts):
        return understood
    sure = {each for part in understood.parts if part.is_clear for each in part.targets} - sent.keys()
    own = [each.content for each in situation.mentionable if each.id in sure]
    # In "cancel call Dad", the name is a part of the speaker's own title.
    is_own_title = any(fit(title, situation.request.text) >= Fit.WITHIN for title in own)
    if not is_own_title and (theirs := _of_one_recipient(situation)):
        again, ids = read_again(theirs), tuple(each.id for each in theirs.pending)
        again = replace(again, parts=[_only(ids, each) for each in again.parts])
        is_weaker = own and not any(part.operation for part in again.parts)
        if (found := _targets(again)) and found <= sent.keys() and not is_weaker:
            return _with_ticks_asked(again, situation, is_named=True)
        if any(isinstance(part.shown, Days) for part in again.parts):  # "what's on for Dad?"
            return again
    zones = {sent[each].zone_for(who.zone).key if each in sent else who.zone.key for each in meant}
    if len(zones) == 1 and zones != {who.zone.key}:
        understood = read_again(people.on_clock(zones.pop(), situation))
    return _with_ticks_asked(understood, situation, is_named=False)


def _with_ticks_asked(understood: Understanding, situation: Situation, *, is_named: bool) -> Understanding:
    """The sender's tick ends the other's nags, and "took the pills" may be of their own.

    So it is sure only for a reminder that has come, in a message that names the recipient or replies about it.
    """
    focus, sent = situation.focus, {each.id: each for each in situation.mentionable if each.is_sent_by(situation.who)}

    def checked(part: Part) -> Part:
        if not (isinstance(tick := part.operation, Complete) and (theirs := sent.get(tick.reminder_id))):
            return part
        is_sure = situation.is_open(theirs) and (is_named or (focus.is_replied_to and focus.holds(theirs)))
        return _one_of("complete", [tick], situation, is_sure=is_sure)

    return replace(understood, parts=[checked(each) for each in understood.parts])


def _operations(part: Part) -> Iterator[Operation]:
    yield from filter(None, [part.operation])
    yield from (each for choice in part.choices for each in all_in(choice))


def _targets(understood: Understanding) -> set[int]:
    return {each for part in understood.parts for operation in _operations(part) for each in targets_of(operation)}


def _only(ids: tuple[int, ...], part: Part) -> Part:
    """ "All", said of someone's reminders, is all of those."""
    if isinstance(part.operation, OnSome) and part.operation.reminder_ids is None:
        return replace(part, operation=replace(part.operation, reminder_ids=ids))
    return part
