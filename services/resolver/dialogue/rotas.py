"""What a group says of its rotas: whose turn it is, swaps, and being away."""

from collections.abc import Sequence
from datetime import datetime, time

from services.reminders.model.details import Addressee
from services.reminders.model.reminder import Reminder
from services.reminders.operations import Away, PassTurn, Pause
from services.resolver.dialogue import people, stops
from services.resolver.dialogue.choices import one_of
from services.resolver.dialogue.parts import Part, doing, saying
from services.resolver.dialogue.references import read_reference, times_in, without_times
from services.resolver.dialogue.situation import Situation
from services.resolver.dialogue.targets import best_fitting
from services.resolver.dialogue.wishes import Wish
from services.resolver.dialogue.wording import has_words, says_only, whole, without
from services.resolver.languages.vocabulary import Act, ActRule, Role


def read(text: str, situation: Situation) -> Part | None:
    """Returns None unless the whole message is about a turn or an absence."""
    return _on_turns(text, situation) or _away(text, situation)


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
            return None if is_talk else one_of("change", ways, situation, is_sure=is_sure)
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
    return one_of("away", [Away(pause.until, pause.start, person)], situation, is_sure=not about.name)
