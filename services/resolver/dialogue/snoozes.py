"""Hearing of a reminder once more, while it keeps its own time."""

from dataclasses import replace

from services.reminders.model.reminder import Reminder
from services.reminders.operations import Edit, Set, Snooze, Whom
from services.resolver.dialogue.focus import FRESH
from services.resolver.dialogue.new_time import BY_LENGTH, read_shift, shifted_by, why_unusable
from services.resolver.dialogue.parts import Part, changing, doing, saying
from services.resolver.dialogue.references import read_reference
from services.resolver.dialogue.requests import origin_of
from services.resolver.dialogue.situation import Situation
from services.resolver.dialogue.targets import best_fitting
from services.resolver.dialogue.titles import Fit, leads_up
from services.resolver.dialogue.wishes import Wish, bare
from services.resolver.dialogue.wording import says
from services.resolver.languages.vocabulary import Act, ActRule, Role
from services.resolver.reading import revise


def is_about_delivery(wish: Wish, reminder: Reminder, situation: Situation) -> bool:
    focus, today = situation.focus, situation.now.date()
    is_of_coming = wish.about.count or any(each.days not in (None, (today, today)) for each in wish.about.times)
    if is_of_coming or (reminder.pending and reminder.details.role):
        return False
    is_current = not reminder.pending or wish.act is Act.SNOOZE or situation.since_arrival(reminder) <= FRESH
    return (focus.kind == "delivery" and focus.holds(reminder)) or (situation.is_open(reminder) and is_current)


def putting_off(words: str, situation: Situation) -> Wish | None:
    """Reads a time with no verb, beside the name of an open reminder, as a snooze: "the report in an hour"."""
    about, now = read_reference(bare(words), situation.now, Role.SNOOZE_FILLER), situation.now
    if len(about.times) != 1 or says(Role.PAST, about.name):
        return None
    [time], (found, best) = about.times, best_fitting(about.name, situation.known)
    is_open = best >= Fit.SCATTERED and all(map(situation.is_open, found))
    is_pointed = time.length or about.says_reminder or about.is_pronoun
    is_meant = is_open and (is_pointed or not leads_up(found[0].content, about.name))
    if not (is_meant and time.is_ahead(now) and time.names_a_moment(now)) or time.repeats:
        return None
    return Wish(ActRule(Act.SNOOZE, "", "", weak=True), words, replace(about, times=()), time.words)


def snooze(wish: Wish, reminder: Reminder, situation: Situation) -> Part | None:
    now, arrival, focus = situation.now, situation.last_arrival(reminder), situation.focus
    if not wish.time and wish.act is not Act.SNOOZE:
        return saying("move-to-when", reminder, "snooze", content=reminder.content)
    if wish.act is Act.FLIP or (wish.act is Act.BARE_TIME and not (focus.is_replied_to or focus.age <= FRESH)):
        return None
    is_pointed = says(Role.BESIDES, wish.words) or focus.is_replied_to
    if wish.act is Act.AGAIN and not (situation.is_open(reminder) or is_pointed):
        return None  # it is done, so "remind me in 10 minutes" is a new timer
    came_at = arrival.event_at.astimezone(now.tzinfo) if arrival else now
    reading, shift = None, read_shift(wish.as_act(Act.SNOOZE), situation)
    # A bare "15" is minutes, but "6", "630" and "make it 10" are times of day.
    is_round = wish.act is Act.BARE_TIME and wish.time in map(str, range(5, 100, 5))
    is_hour = wish.time.isdecimal() and not (is_round or wish.act in BY_LENGTH)
    if shift and not is_hour:
        until = shifted_by(now, abs(shift))
    else:
        reading = revise(wish.time, min(came_at, now), now)
        if problem := why_unusable(reading, reminder, situation):
            return problem
        until = reading.fire_at or now
    if reading and reading.rrule:
        return once_more(wish, reminder, situation)
    if reminder.recurrence and until in situation.coming(reminder):
        return saying("comes-then", reminder, content=reminder.content)
    return doing("snooze", Snooze(reminder.id, until, focus.occurrence_of(reminder)))


def as_well(wish: Wish, reminder: Reminder, situation: Situation) -> Part | None:
    """Adds another time for "Friday too" or "again at 5". After a snooze, "again at 5" moves that snooze instead."""
    is_too, is_again = says(Role.TOO, wish.words), wish.act is Act.AGAIN and says(Role.BESIDES, wish.words)
    if wish.corrects or wish.about.name or not wish.time or read_shift(wish, situation):
        return None
    if is_again and not is_too and reminder.pending and reminder.details.role == "snooze":
        reading = revise(wish.time, situation.now, situation.now)
        return why_unusable(reading, reminder, situation) or changing(reminder, Edit(fire_at=reading.fire_at), reading)
    is_added = (is_again and not says(Role.PUTTING_OFF, wish.words)) or (is_too and situation.focus.is_just_now)
    return once_more(wish, reminder, situation) if is_added else None


def once_more(wish: Wish, reminder: Reminder, situation: Situation) -> Part:
    reading = revise(wish.time, reminder.event_at.astimezone(situation.who.zone), situation.now)
    if reading.fire_at in situation.coming(reminder):
        return saying("comes-then", reminder, content=reminder.content)
    is_own = reminder.job.user_id == situation.who.user_id
    new = Set(
        reminder.content,
        reading.fire_at or situation.now,
        reading.rrule,
        reading.calendar,
        whom=Whom(reminder.people, reminder.details.everyone) if is_own else Whom(),
        origin=replace(origin_of(situation.request), is_outside=reminder.is_outside),
    )
    return why_unusable(reading, reminder, situation) or doing("set", new, reading)
