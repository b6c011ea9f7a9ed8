"""Moving all that is overdue at once."""

from services.reminders.operations import SnoozeAll
from services.resolver.dialogue.parts import Part, doing
from services.resolver.dialogue.references import times_in
from services.resolver.dialogue.requests import only_points
from services.resolver.dialogue.situation import Situation
from services.resolver.dialogue.wording import whole
from services.resolver.languages.vocabulary import Role
from services.resolver.reading import resolve


def move_all(text: str, situation: Situation) -> list[Part]:
    said = whole(Role.MOVE_OVERDUE, text)
    reading = said and resolve(said["when"], situation.now, asked=True)
    if not (said and reading and reading.fire_at and not reading.rrule and only_points(reading.content)):
        return []
    mentions = [each.mention for each in times_in(said["when"], situation.now)]
    has_hour = any(each.has_clock or each.hours for each in mentions)
    return [doing("snooze", SnoozeAll(reading.fire_at.date(), reading.fire_at.time() if has_hour else None))]
