"""/todo: the items, by list. What is ticked stays in its place, so that nothing moves under a thumb."""

from datetime import datetime
from itertools import groupby

from models.database import Tx
from services.base.messages import Button, Message, Span, in_rows
from services.base.paging import page_of
from services.base.text import short_hash, shorten
from services.pipeline.speakers import Speaker
from services.reminders.model.reminder import Reminder, items_here
from services.reminders.views.button_data import OpenListButton, TickItemButton, TodoPageButton, instant_of, seconds_of

PAGE_SIZE = 20
_CONTENT_SHOWN = 100
_LABEL_CHARACTERS = 22
EVERY_LIST = "all"


async def message(tx: Tx, who: Speaker, now: datetime, list_name: str = "") -> Message:
    """The first page of /todo. With a name, it shows only that list, or the one list whose name starts that way."""
    names = {each.list_name.casefold(): each.list_name for each in await items_here(tx, who.chat_id) if each.list_name}
    wanted = " ".join(list_name.casefold().split())
    alike = (
        [wanted] if wanted in names else [each for each in names if each.startswith(wanted) or wanted.startswith(each)]
    )
    if wanted and len(alike) != 1:
        others = [who.say("todo-lists", lists=who.say("list-separator").join(names.values()))] if names else []
        return Message.plain("\n".join([who.say("todo-empty-list", name=shorten(list_name, 40)), *others]))
    return await first_page(tx, who, now, _mark(alike[0]) if wanted else EVERY_LIST)


async def first_page(tx: Tx, who: Speaker, now: datetime, mark: str) -> Message:
    # `since` is a second ahead, so that an item which was ticked just before /todo isn't shown.
    return await page(tx, who, TodoPageButton(list=mark, page=0, since=seconds_of(now) + 1))


def opening(item: Reminder, who: Speaker) -> Button:
    """The button that sends the list which this item is on."""
    return OpenListButton(list=_mark(item.list_name)).button(who.say("button-open-list"))


async def page(tx: Tx, who: Speaker, at: TodoPageButton, ticked: Reminder | None = None) -> Message:
    items = {each.id: each for each in await items_here(tx, who.chat_id, instant_of(at.since))}
    items |= {ticked.id: ticked} if ticked and ticked.is_item else {}
    chosen = [each for each in items.values() if at.list in (EVERY_LIST, _mark(each.list_name))]
    shown = page_of(sorted(chosen, key=lambda each: (each.list_name.casefold(), each.id)), at.page, PAGE_SIZE)
    if not shown.rows:
        return Message.plain(who.say("todo-empty"))
    spans, rows = list[Span](), list[tuple[Button, ...]]()
    for name, group in groupby((item for _, item in shown.rows), key=lambda each: each.list_name):
        on_list = list(group)
        spans += [Span("\n\n"), Span(name or who.say("todo-title"), "bold"), *map(_row, on_list)]
        rows += in_rows([_tick(each, at) for each in on_list], 2)
    turns = shown.turning_buttons(who.language, lambda number: at.model_copy(update={"page": number}))
    is_outside = any(item.is_outside for _, item in shown.rows)
    return Message(tuple(spans[1:]), (*rows, *in_rows(turns)), outside="titles" if is_outside else None)


def _mark(list_name: str) -> str:
    """A short hash of a list's name, since the name itself may be too long for a button's data."""
    return short_hash(list_name.casefold(), 8)


def _row(item: Reminder) -> Span:
    words = shorten(item.content, _CONTENT_SHOWN) + " 📎" * bool(item.details.things)
    return Span(f"\n⬜ {words}") if item.pending else Span(f"\n✅ {words}", "italic")


def _tick(item: Reminder, at: TodoPageButton) -> Button:
    data = TickItemButton(list=at.list, page=at.page, since=at.since, reminder_id=item.id, ticks=int(item.pending))
    return data.button(f"{'✓' if item.pending else '↩'} {shorten(item.content, _LABEL_CHARACTERS)}")
