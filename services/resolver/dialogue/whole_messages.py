"""Messages that are read whole, before any clause is: on items, own hours, what is overdue, and looking back."""

import re

from services.reminders.operations import Complete, DismissAll, SnoozeAll
from services.resolver.dialogue import items
from services.resolver.dialogue.own_hours import read_hours
from services.resolver.dialogue.parts import Part, Search, doing
from services.resolver.dialogue.references import times_in
from services.resolver.dialogue.requests import asking_zone, only_points
from services.resolver.dialogue.situation import Situation
from services.resolver.dialogue.wording import at_end, at_start, cut, says, trimmed, whole, without
from services.resolver.languages.vocabulary import Role
from services.resolver.reading import resolve

_THUMB_UP = re.compile("(?:👍[\U0001f3fb-\U0001f3ff\ufe0f]?)+")


def read(situation: Situation) -> list[Part]:
    """Empty if the whole message is not one of these."""
    text = trimmed(situation.request.text)
    if "\n" in text:
        return []
    if situation.request.edited:
        return items.adding(text, situation)
    if _THUMB_UP.fullmatch(text) and (focus := situation.focus).is_replied_to and focus.kind == "delivery":
        theirs = [each for each in focus.reminders if each.may_answer(situation.who)]
        return [doing("complete", Complete(each.id, focus.occurrence_of(each))) for each in theirs]
    if looking := _search(text, situation):
        return [Part("list", shown=looking)]
    if (situation.ends_in_question_mark or at_end(Role.QUESTION, text)) and not says(Role.REQUESTING, text):
        return []
    if hours := read_hours(text):
        needs_zone = hours.quiet not in (None, "off") and not situation.who.known_zone
        return [asking_zone(situation.request, "hours", "hours-zone-question") if needs_zone else doing("hours", hours)]
    if whole(Role.DROP_OVERDUE, text):
        return [doing("skip", DismissAll())]
    return _move_overdue(text, situation) or items.read(text, situation)


def _search(text: str, situation: Situation) -> Search | None:
    """A history, a search, or a list of items."""
    if said := whole(Role.LOOK_BACK, text):
        deed = without(said["name"], Role.PRONOUN, Role.FILLER)  # whose verb may be in any title, or not in its own
        return Search("history", cut(deed, [each.span() for each in at_start(Role.VERB, deed) if " " in deed]))
    if said := whole(Role.FIND, text):
        return Search("find", said["name"])
    said, names = whole(Role.SHOW_ITEMS, text), {each.list_name.casefold() for each in situation.items}
    # "My list" and "reminder list" are /list, and "guest list" may be a thing to do.
    if said and (said["list"].casefold() in names - {""} or (not said["list"] and says(Role.TO_DO, text))):
        return Search("todo", said["list"])
    is_asked = said and said["list"] and says(Role.SHOWING, text) and not says(Role.REMINDER, text)
    return Search("todo", said["list"]) if said and is_asked and not only_points(said["list"]) else None


def _move_overdue(text: str, situation: Situation) -> list[Part]:
    said = whole(Role.MOVE_OVERDUE, text)
    reading = said and resolve(said["when"], situation.now, asked=True)
    if not (said and reading and reading.fire_at and not reading.rrule and only_points(reading.content)):
        return []
    has_hour = any(each.has_hour for each in times_in(said["when"], situation.now))
    return [doing("snooze", SnoozeAll(reading.fire_at.date(), reading.fire_at.time() if has_hour else None))]
