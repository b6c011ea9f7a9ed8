"""Asking for a history, a search or a list of items."""

from services.resolver.dialogue.parts import Search
from services.resolver.dialogue.requests import only_points
from services.resolver.dialogue.situation import Situation
from services.resolver.dialogue.wording import at_start, cut, says, whole, without
from services.resolver.languages.vocabulary import Role


def search(text: str, situation: Situation) -> Search | None:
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
