"""Words that no rule has read. They may go on about a reminder that is set, or be a note of their own."""

from collections.abc import Sequence

from services.reminders.model.reminder import Reminder
from services.reminders.operations import Edit
from services.resolver.dialogue import choices
from services.resolver.dialogue.clauses import LONGEST, Clause
from services.resolver.dialogue.deciding import decide
from services.resolver.dialogue.parts import Part, changing
from services.resolver.dialogue.references import times_in
from services.resolver.dialogue.situation import Situation
from services.resolver.dialogue.titles import Fit, fit
from services.resolver.dialogue.wishes import Wish
from services.resolver.dialogue.wording import at_start, says
from services.resolver.languages.vocabulary import Act, ActRule, Role
from services.resolver.reading import resolve

WHOLE_MESSAGE = LONGEST  # as the place of a question in its message. No clause starts there.
_MOVE = ActRule(Act.MOVE, "", "after my shift, 5pm")


def follow_up(clauses: Sequence[Clause], new: Sequence[Part], situation: Situation) -> list[Part]:
    """What to do in place of `new`, the reminders that the words would set. Nothing, if those stand."""
    if len(new) == 1 and (restated := _restated(new[0], situation)):
        return [choices.this_or_new(_move(situation), restated, situation)]
    shown, text = _just_shown(situation), situation.request.text
    if not (shown and clauses) or len(new) > 1 or any(part.asks for part in new):
        return []
    times = times_in(text, situation.now)
    if not times:
        return [] if new else _naming(shown, situation)
    reading = resolve(text, situation.now)
    task = reading.content
    ends_in_time = len(clauses) > 1 and any(wish.act is Act.BARE_TIME for wish in clauses[-1].wishes)
    has_come = situation.focus.kind == "delivery" and situation.is_open(shown) and len(times) == 1 and not reading.rrule
    is_same_task = has_come and fit(task, shown.content) >= Fit.SCATTERED  # 明天去开, under 开发票
    if is_same_task and (reading.is_terse or says(Role.PUTTING_OFF, text)):
        return moving_shown(situation)
    if has_come and new and ends_in_time and (not task or says(Role.OCCASION, task)):
        return moving_shown(situation)
    # "Dentist, Friday 4pm" has a day of its own and 取快递，6点 a verb. "The shop shuts, 4pm" may be the new hour.
    is_note = new and (times[-1].mention.days or at_start(Role.DEED, task))
    is_doubtful = not is_note if ends_in_time else not new and (is_same_task or says(Role.PROPOSING, task))
    if is_doubtful and not reading.is_request and not says(Role.PROPOSAL, text):
        return [choices.this_or_new(_move(situation), shown, situation)]
    return []


def moving_shown(situation: Situation) -> list[Part]:
    """To the last time in the message. After a "yes", the situation's choice says which reminder."""
    return decide(_move(situation), situation)


def _restated(new: Part, situation: Situation) -> Reminder | None:
    """ "Dentist Thursday 10am" may be the new hour of a dentist on that Thursday. "Pills 8pm" names no day."""
    reading, times = new.reading, times_in(situation.request.text, situation.now)
    if not (reading and reading.starts_at) or reading.is_request or reading.rrule or situation.request.command:
        return None
    if len(times) != 1 or not (times[0].mention.days and times[0].mention.has_clock):
        return None
    at = reading.starts_at.astimezone(situation.who.zone)
    that_day = [
        each
        for each in situation.pending
        if fit(reading.content, each.content) >= Fit.WITHIN and each.event_at.astimezone(at.tzinfo).date() == at.date()
    ]
    if len(that_day) != 1:
        return None
    [old] = that_day
    return old if old.event_at != at and not old.recurrence and old.may_change(situation.who) else None


def _just_shown(situation: Situation) -> Reminder | None:
    focus, request = situation.focus, situation.request
    if focus.kind not in ("card", "delivery") or not focus.is_just_now or len(focus.reminders) != 1:
        return None
    if request.command or situation.is_overheard or (request.quoted and not request.quoted.from_bot):
        return None
    [shown] = focus.reminders
    return shown if shown.may_answer(situation.who) and (shown.pending or situation.is_open(shown)) else None


def _move(situation: Situation) -> Wish:
    text = situation.request.text
    return Wish(_MOVE, text, time=times_in(text, situation.now)[-1].words, at=WHOLE_MESSAGE)


def _naming(shown: Reminder, situation: Situation) -> list[Part]:
    """ "Remind me at 2", and then what for. Words are a task if they would be a note with a time before them."""
    text, now = situation.request.text, situation.now
    is_unnamed = shown.pending and shown.content == situation.who.say("content-unnamed")
    if not (is_unnamed and resolve(f"09:00 {text}", now).is_terse):
        return []
    return [changing(shown, Edit(content=resolve(text, now, asked=True).content or text))]
