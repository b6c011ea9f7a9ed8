"""Pausing and resuming, and the days that a pause takes in."""

from collections.abc import Sequence
from datetime import date, datetime, time

from services.reminders.model.reminder import Reminder
from services.reminders.operations import Pause, Resume
from services.resolver.dialogue.parts import Part, doing, saying
from services.resolver.dialogue.situation import Situation
from services.resolver.dialogue.wishes import Wish
from services.resolver.dialogue.wording import at_start, says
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
    now, times = situation.now, [each for each in (wish.start, *wish.about.times) if each]
    start, until, length = None, None, None
    for each in times:
        mention = each.mention
        first, last = mention.days or (None, None)
        if first and at_start(Role.RESTARTING, wish.words.partition(each.words)[2]):
            until = _midnight(first, situation)
        elif mention.length and mention.edge != "until" and first == last:
            length = mention.length
        elif mention.edge == "until" and (first is None or first == last or first > now.date()):
            last_day = first and first + DAY * _takes_in_last(wish.words, is_range=start is not None)
            until = _midnight(last_day, situation) if last_day and not mention.has_clock else mention.at
        elif first and (each is wish.start or (mention.edge == "from" and first == last)):
            start = _midnight(first, situation)
        elif first and last:
            is_in = first == last or _takes_in_last(each.words, is_range=True) or says(Role.INCLUSIVE, wish.words)
            start, until = start or _midnight(first, situation), _midnight(last + DAY * is_in, situation)
    return start if start and start > now else None, (start or now) + length if length else until


def _takes_in_last(words: str, *, is_range: bool) -> bool:
    return says(Role.INCLUSIVE, words) or (is_range and not says(Role.EXCLUSIVE, words))


def _midnight(day: date, situation: Situation) -> datetime:
    return datetime.combine(day, time(), situation.who.zone)


def resume(wish: Wish, reminders: Sequence[Reminder] | None, situation: Situation) -> Part:
    """ "Resume on Monday" is a pause that ends then."""
    later = [each.mention.days[0] for each in wish.about.times if each.mention.days]
    if later and later[0] > situation.now.date():
        return doing("pause", Pause(_ids(reminders), until=_midnight(later[0], situation)))
    return doing("resume", Resume(_ids(reminders)))
