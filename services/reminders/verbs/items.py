"""Items: things to do that have no time yet."""

from collections.abc import Collection
from difflib import get_close_matches

from models import reminders
from models.jobs import NewJob
from services.base.errors import Refusal
from services.base.text import shorten
from services.reminders.model.details import Details
from services.reminders.model.reminder import MAX_ITEMS, Reminder, items_here
from services.reminders.operations import AddItems, Undate
from services.reminders.verbs.checks import checked_content, checked_list_name
from services.reminders.verbs.outcome import Effect
from services.reminders.verbs.step import Step

_MISTYPED = 0.9  # a name this similar to an existing list's, such as "shoping", means that list


async def add_items(step: Step, asked: AddItems) -> Effect:
    """Add items to a list. An item that is there already isn't added again, unless it comes with an attachment."""
    name, origin = checked_list_name(asked.list_name or ""), asked.origin
    kept = await items_here(step.tx, step.who.chat_id)
    names = {each.list_name.casefold() for each in kept}
    meant = get_close_matches(name.casefold(), names, 1, _MISTYPED) if name.isalpha() else [name.casefold()]
    on_list = [each for each in kept if each.list_name.casefold() in meant]
    there = {} if origin.things else {each.content.casefold(): each for each in on_list}
    contents = {each.casefold(): each for each in map(checked_content, asked.contents or [""])}
    if origin.is_edit:
        there |= await _left_by_edit(step, origin.message_id or 0, contents.keys())
    _require_room(kept, len(contents.keys() - there.keys()))
    details = Details(
        list_name=(on_list[0].list_name if on_list else name) or None,
        reply_to=origin.reply_to,
        is_outside=origin.is_outside,
        things=origin.things,
    )
    added = [
        await _add(step, content, details, origin.message_id)
        for folded, content in contents.items()
        if folded not in there
    ]
    doubles = [there[folded] for folded in contents if folded in there]
    if doubles and not origin.is_edit:
        step.note("items-there-already", content=shorten(", ".join(each.content for each in doubles), 200))
    return await step.finish("note", *added or doubles)


async def _left_by_edit(step: Step, message_id: int, wanted: Collection[str]) -> dict[str, Reminder]:
    """Remove the items that an edited message no longer names. Returns the message's other items, ticked or not."""
    made = list(map(Reminder, await reminders.asked_in(step.tx, step.who.chat_id, message_id, reminders.ITEM)))
    gone = [each for each in made if each.pending and each.content.casefold() not in wanted]
    step.cancel(*(family.root for family in await step.lock_all(gone, or_item=True)))
    return {each.content.casefold(): each for each in made if each.job.state != "cancelled" and each not in gone}


async def undate(step: Step, asked: Undate) -> Effect:
    """Turn a reminder into an item.

    The item is a copy where the original must stay: a subscribed event, a reminder over a link, or a series of which
    only one occurrence is meant.
    """
    family = await step.lock(asked.reminder_id, or_item=True)
    root = family.root
    is_copied = root.subscribed or bool(root.details.across or (root.recurrence and asked.event_at))
    (root.require_may_answer if is_copied else root.require_may_change)(step.who)
    if not (root.is_item and root.pending):
        _require_room(await items_here(step.tx, step.who.chat_id), 1)
    if event_at := asked.event_at or await step.event_meant(family):
        await step.withdraw(family, event_at)
    old = root.details
    details = Details(list_name=old.list_name, reply_to=old.reply_to, is_outside=root.is_outside, things=old.things)
    if is_copied:
        content = family.reminder.content_at(event_at or root.event_at)
        return await step.finish("undate", await _add(step, content, details))
    step.cancel(*family.children)
    return await step.finish("undate", step.put(root.rewritten(details).undated()))


async def item_named(step: Step, content: str) -> Reminder | None:
    """The one item with exactly these words, locked. A new reminder takes its place rather than doubling it."""
    same = [
        each for each in await items_here(step.tx, step.who.chat_id) if each.content.casefold() == content.casefold()
    ]
    return (await step.lock(same[0].id, or_item=True)).root if len(same) == 1 else None


async def _add(step: Step, content: str, details: Details, message_id: int | None = None) -> Reminder:
    place = step.who.chat_id, step.who.topic_id, step.who.user_id
    return await step.add(
        NewJob(reminders.ITEM, content, None, *place, message_id=message_id, data=details.to_json(), state="standby")
    )


def _require_room(kept: list[Reminder], wanted: int) -> None:
    if len(kept) + wanted > MAX_ITEMS:
        raise Refusal("items-full", most=MAX_ITEMS)
