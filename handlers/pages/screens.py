"""What each screen reads. None of them changes anything."""

import asyncio
from calendar import Calendar
from collections.abc import Awaitable, Callable, Sequence
from dataclasses import dataclass
from datetime import date, datetime, time, timedelta
from itertools import groupby, islice
from typing import get_args

from babel import Locale

from handlers.pages import days, form, sentences, settings
from handlers.pages.rendering import Screen
from handlers.pages.visit import Visit
from models import occurrences as records
from models.database import Tx
from services.base.messages import plain_text
from services.base.paging import Page, page_of
from services.reminders.model import occurrences
from services.reminders.model.reminder import Reminder, ahead_here, find, items_here
from services.reminders.model.timeline import TICK, whole_second
from services.reminders.views import cards, later, looking_back, words
from services.reminders.views.button_data import Later
from services.reminders.views.members import member_names

# These keep a screen small and quick, however much a chat holds.
_ROWS, _OPEN_ROWS, _ROWS_IN_WEEK, _ROWS_IN_MONTH, _ROWS_ASIDE = 60, 20, 14, 3, 6
_ITEMS, _GRIDS, _WEEKS_IN_GRID, _WEEKS_IN_YEAR, _DATES = 150, 6, 20, 53, 6


def _page(visit: Visit, rows: Sequence[object], size: int, name: str = "page") -> Page[object]:
    return page_of(rows, visit.query.number(name) or 0, size)


def _snoozes(visit: Visit) -> list[tuple[str, str]]:
    """The choices for putting something off, as on a delivery."""
    who = visit.who
    ahead = [each for each in get_args(Later) if visit.own_zone and later.time_of(each, who, visit.now) > visit.now]
    short = [("short", who.say("button-snooze-short")), ("hour", who.say("button-snooze-hour"))]
    return [*short, *((each, who.say(f"button-later-{each}")) for each in ahead)]


async def _unfolded(
    visit: Visit, pending: Sequence[Reminder], first: date, count: int, most: int | None = None
) -> list[days.Day]:
    return await asyncio.to_thread(days.unfold, pending, first, count, visit.who.zone, visit.now, most)


async def _ahead(visit: Visit) -> list[Reminder]:
    async with visit.app.db.read() as tx:
        return await ahead_here(tx, visit.who, visit.now)


async def day(visit: Visit) -> Screen:
    who, now, shown = visit.who, visit.now, visit.query.day("day") or visit.today
    start, following = datetime.combine(shown, time(), who.zone), shown + timedelta(1)
    async with visit.app.db.read() as tx:
        pending, items = await ahead_here(tx, who, now), await items_here(tx, who.chat_id)
        opened = await occurrences.open_here(tx, who, now, all_topics=True) if shown == visit.today else []
        done = await records.done_between(tx, who.chat_id, start, start + timedelta(1), _OPEN_ROWS)
        names = await member_names(tx, who)
    snoozed = occurrences.snoozed_among(pending)
    opened = [each for each in opened if each.reminder.is_shared or (each.reminder.id, each.event_at) not in snoozed]
    coming = (await _unfolded(visit, pending, shown, 1))[0].rows
    today = {(row.reminder.root_id, whole_second(at)) for row in coming for at in row.times}
    opened = [each for each in opened if not (each.is_ahead(now) and (each.reminder.id, each.event_at) in today)]
    [next_day] = await _unfolded(visit, pending, following, 1, _ROWS_ASIDE)
    overdue = [each.reminder for each in opened if each.is_open_for(who) and not each.is_ahead(now)]
    values = {
        "day": shown,
        "previous": shown - timedelta(1),
        "opened": _page(visit, sorted(opened, key=lambda each: each.event_at), _OPEN_ROWS, "open"),
        "open_count": len(opened),
        "may_move_all": visit.own_zone and len(overdue) > 1,
        "may_drop_all": sum(each.may_stop(who) for each in overdue) > 1,
        "coming": _page(visit, coming, _ROWS),
        "done": [(Reminder(job), at) for job, at in done],
        "next_day": next_day,
        "lists": [(name, len(on_list)) for name, on_list in _by_list(items)][:_ROWS_ASIDE],
        "is_empty": not (pending or items or opened or done),
        "snoozes": _snoozes(visit),
        "names": names,
    }
    return Screen("day", values)


async def week(visit: Visit) -> Screen:
    first = visit.query.day("day") or visit.today
    values = {
        "days": await _unfolded(visit, await _ahead(visit), first, 7, _ROWS_IN_WEEK),
        "previous": first - timedelta(7),
        "following": first + timedelta(7),
    }
    return Screen("week", values)


async def month(visit: Visit) -> Screen:
    first = (visit.query.day("day") or visit.today).replace(day=1)
    cells = list(Calendar(Locale(visit.who.language).first_week_day).itermonthdates(first.year, first.month))
    values = {
        "month": first,
        "days": await _unfolded(visit, await _ahead(visit), cells[0], len(cells), _ROWS_IN_MONTH),
        "previous": (first - timedelta(1)).replace(day=1),
        "following": (first + timedelta(31)).replace(day=1),
    }
    return Screen("month", values)


def _by_list(items: Sequence[Reminder]) -> list[tuple[str, list[Reminder]]]:
    in_order = sorted(items, key=lambda each: each.list_name.casefold())
    return [(name, list(group)) for name, group in groupby(in_order, key=lambda each: each.list_name)]


async def lists(visit: Visit) -> Screen:
    """What was ticked today stays in its place, so that nothing moves under a thumb."""
    async with visit.app.db.read() as tx:
        items = await items_here(tx, visit.who.chat_id, datetime.combine(visit.today, time(), visit.who.zone))
    by_list = _by_list(items)
    page = page_of([item for _, on_list in by_list for item in on_list], visit.query.number("page") or 0, _ITEMS)
    values = {"page": page, "lists": _by_list([item for _, item in page.rows])}
    return Screen("lists", values)


async def search(visit: Visit) -> Screen:
    """The search screen. With no words it lists all that is pending, so that a paused repeat can be found."""
    wanted = visit.query["q"]
    async with visit.app.db.read() as tx:
        found = await looking_back.matching(tx, visit.who, wanted) if wanted else []
    if not wanted:
        found = [each for each in await _ahead(visit) if not (each.subscribed or each.details.role == "nag")]

    def section(reminder: Reminder) -> str:
        if not (reminder.pending or reminder.is_only_warned(visit.now)):
            return "page-past"
        return "find-undated" if reminder.is_item else "page-paused" if reminder.has_no_next_time else "find-pending"

    order = ["find-pending", "page-paused", "find-undated", "page-past"]
    found.sort(key=lambda each: (order.index(section(each)), abs(each.fire_at - visit.now)))
    page = page_of(found, visit.query.number("page") or 0, _ROWS)
    sections = [(key, list(rows)) for key, rows in groupby((each for _, each in page.rows), key=section)]
    return Screen("search", {"page": page, "sections": sections})


@dataclass(frozen=True)
class Grid:
    """The days of one repeat, a week to a column."""

    reminder: Reminder
    days: list[tuple[date, str]]  # each day with its state, or "" if the repeat didn't come that day
    streak: int
    done: int
    missed: int


async def _grid(tx: Tx, visit: Visit, reminder: Reminder, most_weeks: int) -> Grid:
    who, found = visit.who, await records.states_of(tx, reminder.id, visit.now)
    into_week = (visit.today.weekday() - Locale(who.language).first_week_day) % 7
    lived = (visit.now - found[-1][0]).days // 7 + 2 if found else 0
    weeks = min(max(lived, _WEEKS_IN_GRID), most_weeks)
    shown = [visit.today - timedelta(n) for n in range(7 * (weeks - 1) + into_week, -1, -1)]
    states = dict(islice(looking_back.by_day(found, reminder.zone_for(who.zone)), len(shown)))
    marks = [states.get(each, "") for each in shown]
    streak = looking_back.streak(found)
    return Grid(reminder, list(zip(shown, marks, strict=True)), streak, marks.count("done"), marks.count("missed"))


async def history(visit: Visit) -> Screen:
    async with visit.app.db.read() as tx:
        found = await looking_back.matching(tx, visit.who, "")
        repeats = [each for each in found if each.details.repeat and not each.subscribed]
        repeats.sort(key=lambda each: (not each.pending, not each.job.last_run_at, -days.days_a_week(each), each.id))
        page = page_of(repeats, visit.query.number("page") or 0, _GRIDS)
        grids = [await _grid(tx, visit, each, _WEEKS_IN_GRID) for _, each in page.rows]
    return Screen("history", {"page": page, "grids": grids})


async def reminder(visit: Visit) -> Screen:
    """One reminder's screen, about the occurrence that was tapped, else the open one, else the coming one."""
    who, now = visit.who, visit.now
    async with visit.app.db.read() as tx:
        shown = await find(tx, who, visit.query.number("id") or 0)
        card = await cards.card(tx, who, shown, now)
        sent = await records.latest_sent(tx, shown.id, _DATES)
        snoozed = await occurrences.snoozed(tx, who.chat_id)
        grid = await _grid(tx, visit, shown, _WEEKS_IN_YEAR) if shown.details.repeat and sent else None
    is_live = shown.pending or shown.is_only_warned(now)
    opened = [each.event_at for each in sent if each.state(now) == "open" and shown.job.state != "cancelled"]
    opened = [at for at in opened if at <= now and (shown.is_shared or (shown.id, at) not in snoozed)]
    is_timed = is_live and not shown.is_item
    coming = list(islice(days.events(shown, now), _DATES)) if is_timed else []
    tapped = form.instant(visit.query["at"]) if visit.query["at"] else None
    from_then = islice(days.events(shown, tapped - TICK), 1) if tapped and is_timed else ()
    meant = [each for each in (*opened, *from_then) if whole_second(each) == tapped]  # empty if it has moved
    chosen = next(iter([*meant, *opened, *coming]), None)
    async with visit.app.db.read() as tx:
        occurrence = await occurrences.get(tx, shown, chosen) if chosen and chosen in opened else None
    values = {
        "reminder": shown,
        "open_for": occurrence and words.still_open_for(occurrence, who),
        "facts": (plain_text(card.spans[2:]) if is_live else "" if opened else card.text).strip().splitlines(),
        "is_live": is_live,
        "chosen": chosen,
        "at": shown.occurrence if shown.follows_up else chosen,
        "suggested": now + timedelta(hours=1) if chosen in opened else chosen,
        "may_stop": is_live and shown.may_stop(who),
        "is_open": chosen in opened,
        "coming": coming,
        "zone": shown.zone_for(who.zone),
        "snoozes": _snoozes(visit),
        "grid": grid,
    }
    return Screen("reminder", values)


BY_NAME: dict[str, Callable[[Visit], Awaitable[Screen]]] = {
    "": day,
    "week": week,
    "month": month,
    "lists": lists,
    "search": search,
    "history": history,
    "reminder": reminder,
    "edit": form.show,
    "add": sentences.show,
    "settings": settings.show,
}
