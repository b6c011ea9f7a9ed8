"""Messages that switch on or off being told when a reminder isn't done."""

from services.pipeline.speakers import Member
from services.reminders.model.reminder import Reminder
from services.reminders.operations import Cancel, Change, Dismiss, Edit, Pause, Skip, targets_of
from services.resolver.dialogue import others, people
from services.resolver.dialogue.choices import one_of
from services.resolver.dialogue.parts import Part
from services.resolver.dialogue.situation import Situation
from services.resolver.dialogue.understanding import Understanding
from services.resolver.dialogue.wording import has_words, says, says_only
from services.resolver.languages.vocabulary import Role


def read(text: str, situation: Situation) -> Part | None:
    """Reads "and tell me if he hasn't", or "stop telling me", said of a reminder that is already set."""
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
    return one_of("change", ways, situation, is_sure=is_sure) if ways else None


def instead_of_stopping(understood: Understanding, situation: Situation) -> Part | None:
    """ "Stop telling me about the pills" must not stop them for the one who takes them. Both readings are offered."""
    who, asked = situation.who, (each for part in understood.parts for each in part.operations)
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
    return one_of("change", [*silencing, *stopping], situation, is_sure=False)


def _watches(who: Member, reminder: Reminder) -> bool:
    """Whether this member is the one who is told if other members haven't done the reminder."""
    escalation = reminder.details.escalation
    return bool(escalation and escalation.listener.is_member(who) and reminder.people)
