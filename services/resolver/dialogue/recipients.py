"""What a sender says of the reminders that they set for a linked person, whose clock may differ."""

from collections.abc import Callable
from dataclasses import replace

from services.reminders.operations import Complete, OnSome, targets_of
from services.resolver.dialogue import people
from services.resolver.dialogue.choices import one_of
from services.resolver.dialogue.parts import Days, Part
from services.resolver.dialogue.situation import Situation
from services.resolver.dialogue.targets import resembling
from services.resolver.dialogue.titles import Fit, fit
from services.resolver.dialogue.understanding import Understanding
from services.resolver.dialogue.wording import find, says, trimmed, without
from services.resolver.languages.vocabulary import Role


def asking_if_done(text: str, situation: Situation) -> Part | None:
    """Answers "Did Dad take his pills?" with that reminder's card, which shows whether he did."""
    if not (says(Role.ASKING_IF_DONE, text) and (theirs := _of_one_recipient(situation))):
        return None
    came = [each.reminder for each in theirs.arrived]
    sent = list({each.id: each for each in (*came, *theirs.pending)}.values())
    meant = resembling(without(trimmed(theirs.request.text), Role.ASKING_IF_DONE), sent)
    return Part("list", shown=(meant or sent)[0] if meant or len(sent) == 1 else None)


def for_recipient(
    understood: Understanding, situation: Situation, read_again: Callable[[Situation], Understanding]
) -> Understanding:
    """Reads a message again if it is about a recipient's reminder: without their name, and on their clock."""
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


def _of_one_recipient(situation: Situation) -> Situation | None:
    """If the message names a recipient, narrows the situation to their reminders and cuts their name out."""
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


def _with_ticks_asked(understood: Understanding, situation: Situation, *, is_named: bool) -> Understanding:
    """The sender's tick ends the other's nags, and "took the pills" may be of their own.

    So it is sure only for a reminder that has come, in a message that names the recipient or replies about it.
    """
    focus, sent = situation.focus, {each.id: each for each in situation.mentionable if each.is_sent_by(situation.who)}

    def checked(part: Part) -> Part:
        if not (isinstance(tick := part.operation, Complete) and (theirs := sent.get(tick.reminder_id))):
            return part
        is_sure = situation.is_open(theirs) and (is_named or (focus.is_replied_to and focus.holds(theirs)))
        return one_of("complete", [tick], situation, is_sure=is_sure)

    return replace(understood, parts=[checked(each) for each in understood.parts])


def _targets(understood: Understanding) -> set[int]:
    return {each for part in understood.parts for operation in part.operations for each in targets_of(operation)}


def _only(ids: tuple[int, ...], part: Part) -> Part:
    """Narrows "all" to these reminders, when it is said of one recipient's."""
    if isinstance(part.operation, OnSome) and part.operation.reminder_ids is None:
        return replace(part, operation=replace(part.operation, reminder_ids=ids))
    return part
