"""Messages about items, which are things with no time, and about their lists."""

from collections.abc import Sequence
from dataclasses import replace
from datetime import timedelta

from services.base.text import shorten
from services.reminders.model.facts import Note
from services.reminders.model.reminder import Reminder
from services.reminders.operations import AddItems, Cancel, Complete, Edit, Operation, Undate, Verb
from services.reminders.verbs.proposals import Choice, Reply
from services.resolver.dialogue.parts import Part, changing, doing
from services.resolver.dialogue.references import times_in
from services.resolver.dialogue.requests import naming_unused, only_points, origin_of, titled
from services.resolver.dialogue.situation import Situation
from services.resolver.dialogue.targets import best_fitting
from services.resolver.dialogue.titles import Fit, fit, is_a_report
from services.resolver.dialogue.wording import at_start, cut_at, says, trimmed, whole
from services.resolver.languages.vocabulary import Role
from services.resolver.reading import resolve

_MOST_OFFERED = 6
_JUST_ADDED = timedelta(minutes=5)


def read(text: str, situation: Situation) -> list[Part]:
    readers = (_undating, adding, _adding_on, _clearing, _on_items, _changing)
    return next(filter(None, (reader(text, situation) for reader in readers)), [])


def _undating(text: str, situation: Situation) -> list[Part]:
    if (said := whole(Role.NO_DATE, text)) is None:
        return []
    focus = situation.focus
    shown = focus.reminders if focus.is_just_now and focus.kind in ("card", "delivery") else ()
    match shown if only_points(said["name"]) else _fitting(said["name"], situation.known):
        case [one] if not one.is_item:
            return [doing("undate", Undate(one.id, focus.occurrence_of(one)))]
    return []


def adding(text: str, situation: Situation) -> list[Part]:
    said = whole(Role.ADD_ITEMS, text) or whole(Role.LIST_HEADING, text)
    if not (said and said["name"]) or says(Role.REMINDER, said["list"]):
        return []
    name, request = said["name"], situation.request
    reading = resolve(name, situation.now)
    if not said["list"] and reading.fire_at and (reading.is_terse or reading.is_request):  # else "Sunday papers"
        return []
    if only_points(name):  # "add this to my reading list"
        if not (request.things or (request.quoted and request.quoted.text and not request.quoted.from_bot)):
            return []
        title, origin = titled(request, name, situation.who)
        return [doing("note", AddItems((title,), said["list"] or None, origin))]
    is_one_task = not said["list"] and at_start(Role.VERB, name)  # "call Mum and Dad"
    contents = [name] if is_one_task else _split(name)
    return [doing("note", AddItems(tuple(contents), said["list"] or None, origin_of(request)))]


def hinted_at(situation: Situation) -> list[Part]:
    """Reads "we need milk" and "books to read: Dune" as items. They are no orders, so this is only proposed."""
    said = None if situation.times else whole(Role.HINT_OF_ITEMS, trimmed(situation.request.text))
    if not said or only_points(said["name"]):
        return []
    return [doing("note", AddItems(tuple(_split(said["name"])), said["list"] or None, origin_of(situation.request)))]


def _adding_on(text: str, situation: Situation) -> list[Part]:
    """Adds to the list that was just added to: "and jam"."""
    own = [each for each in situation.items if each.job.user_id == situation.who.user_id]
    said, focus = whole(Role.ONE_MORE_ITEM, text), situation.focus
    if not (said and own and situation.now - own[-1].job.created_at <= _JUST_ADDED) or times_in(text, situation.now):
        return []
    is_shown_last = focus.kind == "card" and all(each.is_item for each in focus.reminders)
    more = AddItems(tuple(_split(said["name"])), own[-1].details.list_name, origin_of(situation.request))
    return [doing("note", more)] if is_shown_last else []


def _clearing(text: str, situation: Situation) -> list[Part]:
    said = whole(Role.CLEAR_LIST, text)
    if not said or not (said["list"] or says(Role.TO_DO, text)):
        return []
    ids = tuple(each.id for each in situation.items if each.list_name.casefold() == said["list"].casefold())
    return [doing("cancel", Cancel(ids))] if ids else []


def _split(names: str) -> list[str]:
    return [each for each in map(trimmed, cut_at(Role.BETWEEN_ITEMS, names)) if each]


def _on_items(text: str, situation: Situation) -> list[Part]:
    """Ticks or removes items. If a reminder fits the words too, the rest of the dialogue decides."""
    ticked, removed = whole(Role.TICK_ITEMS, text), whole(Role.REMOVE_ITEMS, text)
    reported = [each for each in situation.items if is_a_report(text) and fit(text, each.content) is Fit.SAME]
    if len(reported) == 1 and text.casefold() != reported[0].content.casefold() and not _fitting(text, situation.known):
        return [doing("complete", Complete(reported[0].id))]
    if (said := ticked or removed) is None or says(Role.NEGATION, text) or says(Role.QUESTION, text):
        return []
    items = [each for each in situation.items if said["list"].casefold() in ("", each.list_name.casefold())]
    names = [said["name"]] if _fitting(said["name"], items) else _split(said["name"])
    found = {name: _fitting(name, items) for name in names}
    if not any(found.values()) or (not said["list"] and any(_fitting(each, situation.known) for each in names)):
        return []
    verb: Verb = "complete" if ticked else "cancel"

    def operation(item: Reminder) -> Operation:
        return Complete(item.id) if ticked else Cancel((item.id,))

    parts = [doing(verb, operation(alike[0])) for alike in found.values() if len(alike) == 1]
    for alike in (each[:_MOST_OFFERED] for each in found.values() if each[1:]):
        labels = (" · ".join(filter(None, (shorten(each.content, 40), each.list_name))) for each in alike)
        choices = tuple(Choice(label, (operation(each),)) for label, each in zip(labels, alike, strict=True))
        parts.append(Part(verb, reply=Reply(Note("question-which-item"), choices), asks=True))
    unknown = naming_unused([name for name, alike in found.items() if not alike])
    return [replace(parts[0], remarks=unknown), *parts[1:]]


def _changing(text: str, situation: Situation) -> list[Part]:
    """Gives an item a time, moves it to another list, or renames it."""
    said = whole(Role.CHANGE_ITEM, text)
    if not said or len(found := only_items(said["name"], situation)) != 1:
        return []
    reading, other_list = resolve(said["when"], situation.now, asked=True), whole(Role.LIST_HEADING, said["when"])
    if other_list and not other_list["name"]:
        return [changing(found[0], Edit(list_name=other_list["list"]))]
    if reading.fire_at and only_points(reading.content):
        edit = Edit(reading.fire_at, rrule=reading.rrule, calendar=reading.calendar)
        return [changing(found[0], edit, reading)] if situation.who.known_zone or not reading.needs_zone else []
    is_reworded = says(Role.RENAMING, text) and not times_in(said["when"], situation.now)
    return [changing(found[0], Edit(content=said["when"]))] if is_reworded else []


def only_items(name: str, situation: Situation) -> list[Reminder]:
    """The items that have this name. Returns none if a reminder has it too."""
    return [] if _fitting(name, situation.known) else _fitting(name, situation.items)


def _fitting(name: str, among: Sequence[Reminder]) -> list[Reminder]:
    found, best = best_fitting(name, among)
    return found if best >= Fit.WITHIN else []
