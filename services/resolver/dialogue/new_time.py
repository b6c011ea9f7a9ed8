"""The instant that a wish's words give, beside the one that the reminder has now."""

from dataclasses import replace
from datetime import UTC, date, datetime, timedelta

from services.reminders.model.reminder import Reminder
from services.resolver.dialogue.parts import Part, saying
from services.resolver.dialogue.references import times_in
from services.resolver.dialogue.situation import Situation
from services.resolver.dialogue.wishes import Wish
from services.resolver.dialogue.wording import says
from services.resolver.languages.vocabulary import Act, Role
from services.resolver.reading import Reading, TimeMention, revise
from services.timing.patterns import DAY, WEEK

_USUAL_SNOOZE = timedelta(minutes=10)
_TIMER = timedelta(hours=2)
BY_LENGTH = (Act.POSTPONE, Act.ADVANCE, Act.SNOOZE)


def read_shift(wish: Wish, situation: Situation) -> timedelta | None:
    """How far a reminder moves, if the words give a length and no new time."""
    if wish.act in BY_LENGTH and (wish.time.isdecimal() or not wish.time):
        minutes = timedelta(minutes=int(wish.time)) if wish.time else _USUAL_SNOOZE
        return -minutes if wish.act is Act.ADVANCE else minutes
    times = times_in(wish.time, situation.now)
    if len(times) != 1 or times[0].edge == "until" or times[0].repeats:
        return None
    length = times[0].length or next((each.shift.roughly for each in times[0].leads if each.shift), None)
    if length and (wish.act is Act.ADVANCE or says(Role.EARLIER, wish.time) or times[0].leads):
        return -abs(length)
    return length if wish.act in BY_LENGTH or says(Role.LATER, wish.time) else None


def shifted_by(start: datetime, length: timedelta) -> datetime:
    """Adds a length. Whole days keep the wall time over a clock change, and hours don't."""
    return start + length if not length % DAY else (start.astimezone(UTC) + length).astimezone(start.tzinfo)


def read_new_time(wish: Wish, current: datetime, situation: Situation) -> Reading:
    last_hour = 12 if current - situation.now < _TIMER else 23
    if wish.act is Act.FLIP:
        at = current.replace(hour=current.hour % 12 + (12 if says(Role.AFTERNOON, wish.time) else 0))
    elif wish.time.isdecimal() and wish.act not in BY_LENGTH and last_hour < int(wish.time) < 100:
        at = shifted_by(situation.now, timedelta(minutes=int(wish.time)))  # "make that 35", of a timer
    elif monday := _week_named(wish, situation):
        at = datetime.combine(monday + DAY * current.weekday(), current.timetz())
    elif shift := read_shift(wish, situation):
        at = shifted_by(current, shift)
    else:
        reading = _in_the_same_half(revise(wish.time, current, situation.now), wish, current)
        return _in_the_same_week(reading, wish, current)
    unread = revise("", current, situation.now)
    return replace(unread, fire_at=at if at > situation.now else None, doubt="past", needs_zone=wish.act is Act.FLIP)


def _week_named(wish: Wish, situation: Situation) -> date | None:
    """The Monday of "next week", said with no day or hour. The weekday then stays."""
    match times_in(wish.time, situation.now):
        case [TimeMention(days=(first, last), has_clock=False, length=None)] if last - first == WEEK - DAY:
            return first if first.weekday() == 0 else None
    return None


def _in_the_same_half(reading: Reading, wish: Wish, current: datetime) -> Reading:
    """For a reminder at 20:00, "every day at 7" and "tomorrow at 9" are in the evening."""
    at = reading.fire_at
    if at is None or at.hour >= 12 or abs(at.hour + 12 - current.hour) > 2 or says(Role.HALF, wish.time):
        return reading
    if "BYTIME" in (reading.rrule or "") or not reading.needs_zone:  # several times, or a length of time
        return reading
    return replace(reading, fire_at=at.replace(hour=at.hour + 12), alternative=at)


def _in_the_same_week(reading: Reading, wish: Wish, current: datetime) -> Reading:
    """In "next week's is on Wednesday", and in "sorry, Wednesday" of a day next week, Wednesday is in that week."""
    at = reading.fire_at
    if not at or reading.rrule or says(Role.THIS_VERY, wish.time) or not says(Role.WEEKDAY, wish.time):
        return reading
    is_a_week_early = (at + WEEK).isocalendar()[:2] == current.isocalendar()[:2]
    is_meant = wish.corrects or any(says(Role.STRETCH, each.words) for each in wish.about.times)
    return replace(reading, fire_at=at + WEEK, alternative=at) if is_a_week_early and is_meant else reading


def why_unusable(reading: Reading, reminder: Reminder, situation: Situation) -> Part | None:
    if reading.needs_zone and not situation.who.known_zone:
        return saying("zone-none", verb="change")
    if reading.fire_at is None:
        return saying("move-past" if reading.doubt == "past" else "move-unread", reminder, "change")
    return None
