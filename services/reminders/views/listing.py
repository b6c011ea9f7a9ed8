"""/list: a chat's pending reminders, a page at a time."""

from datetime import datetime

from models import reminders
from models.database import Tx
from services.base.messages import Button, Message, Span, in_rows
from services.base.paging import page_of, rows_needed
from services.base.text import shorten
from services.pipeline.speakers import Speaker
from services.reminders.model.reminder import Reminder, only_warned_here, pending_here
from services.reminders.views import cards, words
from services.reminders.views.button_data import (
    CancelInListButton,
    ListPageButton,
    OpenCardButton,
    SkipInListButton,
    seconds_of,
)
from services.reminders.views.members import as_viewer, member_names
from services.timing.phrasing import clock_time, moment
from services.timing.zones import zone_label

PAGE_SIZE = 8
_WARNED_SHOWN = 5


async def page(tx: Tx, who: Speaker, number: int, now: datetime) -> Message:
    who = await as_viewer(tx, who)
    pending = await pending_here(tx, who, rows_needed(number, PAGE_SIZE), subscribed=False)
    shown = page_of(pending, number, PAGE_SIZE)
    subscribed = await reminders.count_subscribed(tx, who.chat_id, who.topic_id)
    foot = [who.say("list-subscribed", count=subscribed)] if subscribed else []
    if who.in_group and not who.topic_id and (elsewhere := await reminders.count_in_topics(tx, who.chat_id)):
        foot.append(who.say("list-other-topics", count=elsewhere))
    if warned := await _warned_buttons(tx, who, now):
        foot.append(who.say("list-warned"))
    if not shown.rows:
        return Message.plain("\n".join([who.say("list-empty"), *foot]), *warned)
    names = await member_names(tx, who)
    spans = [Span(who.say("list-title", zone=zone_label(who.zone, who.language)))]
    for position, reminder in shown.rows:
        spans += [Span(f"\n\n{position}. "), Span(shorten(reminder.content, 200), "bold")]
        spans.append(words.lines(_row(reminder, who, now, names)))
    if foot := [*cards.caveats((reminder for _, reminder in shown.rows), who, now), *foot]:
        spans += [Span("\n"), words.lines(foot)]
    rows = [_buttons(reminder, position, shown.number, who) for position, reminder in shown.rows]
    turns = shown.turning_buttons(who.language, lambda page: ListPageButton(page=page))
    listed = {position: reminder.id for position, reminder in shown.rows}
    return Message(tuple(spans), (*rows, *warned, *in_rows(turns)), listed=listed)


async def _warned_buttons(tx: Tx, who: Speaker, now: datetime) -> list[tuple[Button, ...]]:
    """An event that has had its last warning is not pending, and gets no row. Its card is still one tap away."""
    warned = [each for each in await only_warned_here(tx, who.chat_id, now, who.topic_id) if not each.subscribed]
    return [
        (OpenCardButton(reminder_id=each.id).button(_label(each, who, now)),)
        for each in sorted(warned, key=lambda each: each.event_at)[:_WARNED_SHOWN]
    ]


def _label(event: Reminder, who: Speaker, now: datetime) -> str:
    return f"📅 {shorten(event.content, 24)} · {clock_time(event.event_at, who.zone, who.language, now)}"


def _row(reminder: Reminder, who: Speaker, now: datetime, names: dict[int, str]) -> list[str]:
    details, zone, facts = reminder.details, reminder.zone_for(who.zone), []
    if not reminder.has_no_next_time:
        telling = moment if zone == who.zone else words.moment_and_zone
        facts.append(telling(reminder.event_at, zone, who.language, now))
    if details.role:
        facts.append(who.say(f"list-{details.role}"))
    if whom := words.for_whom(reminder, who.language) or names.get(reminder.job.user_id):
        facts.append(f"👤 {whom}")
    leads = who.say("list-separator").join(words.lead_name(lead, who.language) for lead in details.leads)
    repeat = cards.repeat_line(reminder, who)
    return [" · ".join(facts), leads and f"🔔 {leads}", repeat, cards.pause_lines(reminder, who, now)]


def _buttons(reminder: Reminder, n: int, page: int, who: Speaker) -> tuple[Button, ...]:
    row = [CancelInListButton(reminder_id=reminder.id, page=page).button(who.say("button-cancel-nth", n=n))]
    if reminder.recurrence and reminder.job.state != "paused":
        skipping = SkipInListButton(reminder_id=reminder.id, page=page, due=seconds_of(reminder.event_at))
        row.append(skipping.button(who.say("button-skip-nth", n=n)))
    return *row, OpenCardButton(reminder_id=reminder.id).button(who.say("button-open-nth", n=n))
