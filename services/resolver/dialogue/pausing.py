"""Pausing and resuming, and the days that a pause takes in."""

from collections.abc import Sequence
from datetime import date, datetime, time
from functools import partial

from services.reminders.model.reminder import Reminder
from services.reminders.operations import Pause, Resume
from services.resolver.dialogue.parts import Part, doing, saying
from services.resolver.dialogue.situation import Situation
from services.resolver.dialogue.wishes import Wish
from services.resolver.dialogue.wording import says
from services.resolver.languages.vocabulary import Role
from services.timing.patterns import DAY


def pause(wish: Wish, reminders: Sequence[Reminder] | None, situation: Situation) -> Part:
    """None is all of the speaker's."""
    start, until = _stretch(wish, situation)
    if wish.about.times and not (start or until):
        return saying("pause-unclear", verb="pause")
    return doing("pause", Pause(_ids(reminders), start, until))


def _ids(reminders: Sequence[Reminder] | None) -> tuple[int, ...] | None:
    return tuple(each.id for each in reminders) if reminders else None


def _stretch(wish: Wish, situation: Situation) -> tuple[datetime | None, datetime | None]:
    """A pause "until Monday" ends as Monday begins. "This week" and "from Monday to Friday" take in their last day."""
    now = situation.now
    midnight = partial(_midnight, situation=situation)
    start, until, length = None, None, None
    is_open_ended = says(Role.EXCLUSIVE, wish.words) and not says(Role.INCLUSIVE, wish.words)
    for each in filter(None, (wish.start, *wish.about.times)):
        mention = each.mention
        first, last = mention.days or (None, None)
        if mention.length and mention.edge != "until" and (not first or first == last):
            length = mention.length
        elif mention.edge == "until" and (first == last or first is None or first > now.date()):
            is_included = says(Role.INCLUSIVE, wish.words) or (start is not None and not is_open_ended)
            until = mention.at if mention.has_clock or not first else midnight(first + DAY * is_included)
        elif first and last and (each is wish.start or (mention.edge == "from" and first == last)):
            start = midnight(first)
        elif first and last:
            ends_before = is_open_ended and first != last and says(Role.EXCLUSIVE, each.words)
            start, until = start or midnight(first), midnight(last if ends_before else last + DAY)
    if length:
        until = (start or now) + length
    return start if start and start > now else None, until


def _midnight(day: date, situation: Situation) -> datetime:
    return datetime.combine(day, time(), situation.who.zone)


def resume(wish: Wish, reminders: Sequence[Reminder] | None, situation: Situation) -> Part:
    """ "Resume on Monday" is a pause that ends then."""
    later = [each.mention.days[0] for each in wish.about.times if each.mention.days]
    if later and later[0] > situation.now.date():
        return doing("pause", Pause(_ids(reminders), until=_midnight(later[0], situation)))
    return doing("resume", Resume(_ids(reminders)))
