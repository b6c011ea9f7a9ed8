"""/list: what is open and what is pending in a chat, a page at a time. Each has one row, with two buttons."""

from collections.abc import Sequence
from dataclasses import dataclass
from datetime import datetime

from models import reminders
from models.database import Tx
from services.base.messages import Button, Message, Span, in_rows
from services.base.paging import page_of, rows_needed
from services.base.text import shorten
from services.pipeline.speakers import Speaker
from services.reminders.model import occurrences
from services.reminders.model.reminder import Reminder, items_here, only_warned_here, pending_here
from services.reminders.views import cards, words
from services.reminders.views.button_data import (
    CancelInListButton,
    DropInListButton,
    ListPageButton,
    OpenCardButton,
    TickInListButton,
    seconds_of,
)
from services.reminders.views.members import as_viewer, member_names
from services.timing.phrasing import moment
from services.timing.zones import zone_label

PAGE_SIZE = 6
_OPEN_FIRST = 3  # further open rows come after the pending ones, so that a backlog can't bury those
_LABEL_CHARACTERS = 18


@dataclass(frozen=True)
class _Row:
    reminder: Reminder
    open_for: datetime | None = None  # the event of an occurrence that came and is not done


async def page(tx: Tx, who: Speaker, number: int, now: datetime) -> Message:
    who = await as_viewer(tx, who)
    pending = await pending_here(tx, who, rows_needed(number, PAGE_SIZE), subscribed=False)
    warned = [each for each in await only_warned_here(tx, who.chat_id, now, who.topic_id) if not each.subscribed]
    ahead = sorted([*pending, *warned], key=lambda each: each.fire_at if each.pending else each.event_at)
    opened = await _open_rows(tx, who, now)
    shown = page_of([*opened[:_OPEN_FIRST], *map(_Row, ahead), *opened[_OPEN_FIRST:]], number, PAGE_SIZE)
    foot = await _elsewhere(tx, who, len(opened) - _OPEN_FIRST)
    if not shown.rows:
        return Message.plain("\n".join([who.say("list-empty"), *foot]))
    names, spans, heading = await member_names(tx, who), list[Span](), ""
    for position, row in shown.rows:
        above, zone = heading, zone_label(who.zone, who.language)
        heading = who.say("agenda-open") if row.open_for else who.say("list-title", zone=zone)
        spans += [Span("\n\n"), Span(heading, "italic")] if heading != above else []
        content = row.reminder.content_at(row.open_for or row.reminder.event_at)
        spans += [Span(f"\n{position}. "), Span(shorten(content, 200), "bold")]
        is_sent = row.reminder.is_sent_by(who) and not row.open_for
        outcome = await cards.last_outcome(tx, row.reminder, who, now) if is_sent else ""
        spans.append(words.lines([_facts(row, who, now, names), outcome]))
    if foot := [*cards.caveats((row.reminder for _, row in shown.rows), who, now), *foot]:
        spans += [Span("\n"), words.lines(foot)]
    rows = [_buttons(row, position, shown.number, who) for position, row in shown.rows]
    turns = shown.turning_buttons(who.language, lambda page: ListPageButton(page=page))
    listed = {position: row.reminder.id for position, row in shown.rows}
    return Message(tuple(spans[1:]), (*rows, *in_rows(turns)), listed=listed)


async def _open_rows(tx: Tx, who: Speaker, now: datetime) -> Sequence[_Row]:
    """The open occurrences, except those that are snoozed or only warned of, which are listed as pending."""
    found = [each for each in await occurrences.open_here(tx, who, now) if not each.reminder.subscribed]
    snoozed = await occurrences.snoozed(tx, who.chat_id) if found else set()
    return [
        _Row(each.reminder, each.event_at)
        for each in found
        if not (each.is_ahead(now) or (each.reminder.id, each.event_at) in snoozed)
    ]


async def _elsewhere(tx: Tx, who: Speaker, more_open: int) -> list[str]:
    is_general = who.in_group and not who.topic_id
    counts = {
        "list-more-open": more_open,
        "list-undated": len(await items_here(tx, who.chat_id)),
        "list-subscribed": await reminders.count_subscribed(tx, who.chat_id, who.topic_id),
        "list-other-topics": await reminders.count_in_topics(tx, who.chat_id) if is_general else 0,
    }
    return [who.say(key, count=count) for key, count in counts.items() if count > 0]


def _facts(row: _Row, who: Speaker, now: datetime, names: dict[int, str]) -> str:
    reminder = row.reminder
    details, zone, facts = reminder.details, reminder.zone_for(who.zone), []
    whom = words.whose(reminder, who, row.open_for) or names.get(reminder.job.user_id)
    if row.open_for:
        is_sent = reminder.is_sent_by(who)
        came = (
            words.on_both_clocks(row.open_for, reminder, who, now)
            if is_sent
            else words.recent_moment(row.open_for, who, now)
        )
        return " · ".join(filter(None, (came, whom and f"👤 {whom}")))
    if not reminder.has_no_next_time:
        telling = moment if zone == who.zone else words.moment_and_zone
        facts.append(telling(reminder.event_at, zone, who.language, now))
    leads = who.say("list-separator").join(words.lead_name(lead, who.language) for lead in details.leads)
    facts += [who.say(f"list-{details.role}") if details.role else "", f"👤 {whom}" if whom else ""]
    facts += [f"🔔 {leads}" if leads and reminder.pending else "", cards.repeat_line(reminder, who)]
    return " · ".join(filter(None, (*facts, cards.pause_lines(reminder, who, now))))


def _buttons(row: _Row, n: int, page: int, who: Speaker) -> tuple[Button, ...]:
    reminder_id, title = row.reminder.id, f"{n}. {shorten(row.reminder.content, _LABEL_CHARACTERS)}"
    if row.open_for:
        ticking = TickInListButton(reminder_id=reminder_id, page=page, at=seconds_of(row.open_for))
        dropping = DropInListButton(reminder_id=reminder_id, page=page)
        return ticking.button(f"✓ {title}"), dropping.button(who.say("button-drop-nth", n=n))
    cancelling = CancelInListButton(reminder_id=reminder_id, page=page)
    return OpenCardButton(reminder_id=reminder_id).button(title), cancelling.button(who.say("button-cancel-nth", n=n))
