"""Messages that are read whole, before any clause is: on items, own hours, what is overdue, and looking back."""

import re

from services.reminders.operations import Complete
from services.resolver.dialogue import items, looking_back, overdue
from services.resolver.dialogue.own_hours import read_hours
from services.resolver.dialogue.parts import Part, doing
from services.resolver.dialogue.requests import asking_zone
from services.resolver.dialogue.situation import Situation
from services.resolver.dialogue.wording import at_end, says, trimmed
from services.resolver.languages.vocabulary import Role
from services.resolver.reading import fold

_THUMB_UP = re.compile("(?:👍[\U0001f3fb-\U0001f3ff\ufe0f]?)+")


def read(situation: Situation) -> list[Part]:
    """Empty if the whole message is not one of these."""
    said = situation.request.text
    text = trimmed(said)
    if "\n" in text:
        return []
    if situation.request.edited:
        return items.adding(text, situation)
    if _THUMB_UP.fullmatch(text) and (focus := situation.focus).is_replied_to and focus.kind == "delivery":
        theirs = [each for each in focus.reminders if each.may_answer(situation.who)]
        return [doing("complete", Complete(each.id, focus.occurrence_of(each))) for each in theirs]
    if looking := looking_back.search(text, situation):
        return [Part("list", shown=looking)]
    if (fold(said).rstrip().endswith("?") or at_end(Role.QUESTION, text)) and not says(Role.REQUESTING, text):
        return []
    if hours := read_hours(text):
        needs_zone = hours.quiet not in (None, "off") and not situation.who.known_zone
        return [asking_zone(situation.request, "hours", "hours-zone-question") if needs_zone else doing("hours", hours)]
    return overdue.move_all(text, situation) or items.read(text, situation)
