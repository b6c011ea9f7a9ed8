"""In a group, people also talk to each other under the bot's messages, and a reminder may be several people's."""

from services.reminders.model.reminder import Reminder
from services.resolver.dialogue import choices
from services.resolver.dialogue.parts import Part, saying
from services.resolver.dialogue.situation import Situation
from services.resolver.dialogue.wishes import Wish
from services.resolver.dialogue.wording import says
from services.resolver.languages.vocabulary import Act, Role

_NO_VERB = (Act.BARE_TIME, Act.FLIP)
_TALK = saying("answer-unchanged")  # with no verb, so in a group it is never sent
_ABSENCES = (Act.SKIP, Act.SILENCE, Act.PAUSE)


def screened(part: Part | None, wish: Wish, reminder: Reminder, situation: Situation) -> Part | None:
    """Keeps a part, makes it a question if it affects other members, or drops it if it was only their talk."""
    if part is None or part.verb is None or situation.pick or not situation.who.in_group:
        return part
    text, is_offhand = situation.request.text, wish.is_offhand
    is_talk = situation.is_overheard and is_offhand
    # "Can we do 10?" and "done?" ask the team.
    is_proposal = situation.is_overheard and says(Role.PROPOSAL, text) and not says(Role.ASKING_THE_BOT, text)
    if part.verb in ("complete", "snooze", "set"):
        is_for_all = reminder.details.everyone and wish.act in _NO_VERB  # "in 5", under the stand-up
        is_unwanted = is_talk and (is_for_all or not reminder.may_answer(situation.who))
        return _TALK if is_unwanted or (is_proposal and not _is_only_theirs(reminder, situation)) else part
    if _is_only_theirs(reminder, situation):
        return part
    is_own_absence = (is_offhand or wish.act in _ABSENCES) and says(Role.OWN_PART, text)
    if not reminder.may_change(situation.who):
        return _TALK if is_talk or is_proposal or (situation.is_overheard and is_own_absence) else part
    if part.asks or not (is_own_absence or is_proposal):
        return part
    if is_talk:
        return _TALK
    question = situation.who.say("choice-for-all", content=reminder.content)
    return choices.confirming(part.verb, wish, reminder, question, situation)


def _is_only_theirs(reminder: Reminder, situation: Situation) -> bool:
    if reminder.is_shared:
        return False
    who = situation.who
    return reminder.people[0].is_member(who) if reminder.people else reminder.job.user_id == who.user_id
