"""Reminders as the model reads them, in its snapshot and from `list_callbacks`. A row names only what isn't usual."""

from collections import Counter
from collections.abc import Sequence
from datetime import datetime, timedelta
from zoneinfo import ZoneInfo

from locales import ENGLISH
from models import links
from models.database import Tx
from services.app import Scene
from services.assistant.prompt import stamp
from services.assistant.snapshot import as_data, estimate_tokens, paragraphs, render_list
from services.base.text import shorten
from services.pipeline.speakers import Speaker
from services.reminders.model import occurrences
from services.reminders.model.occurrences import Occurrence
from services.reminders.model.reminder import Reminder, items_here, pending_here
from services.reminders.views import words
from services.reminders.views.members import member_names

_PENDING_ROWS = 50
_PENDING_TOKENS = 3500
_RECENT_ROWS = 12
_RECENT_TOKENS = 400
_LISTS_TOKENS = 100
_ITEM_ROWS = 20
_ITEM_TOKENS = 300
_TURNS_SHOWN = 6
_RECENT = timedelta(days=1)
_SHORT = 80
_SKIPS_SHOWN = 10


async def read_section(tx: Tx, scene: Scene) -> str:
    who, now = scene.who, scene.now
    pending = await pending_here(tx, who, _PENDING_ROWS + 1, subscribed=False)
    found = await occurrences.recent_here(tx, who, now, since=now - _RECENT, most=_RECENT_ROWS)
    recent = [each for each in found if (each.done_at or now) > now - _RECENT]
    names = await member_names(tx, who) if pending or recent else {}
    rows = (occurrence_row(each, who, now, names, _SHORT) for each in recent)
    soonest = render_pending(pending[:_PENDING_ROWS], who, now, names)
    soonest += "\nMore are pending after these. list_callbacks finds them." * (len(pending) > _PENDING_ROWS)
    lately, lists = render_list("Reminders sent lately", rows, _RECENT_TOKENS), await _lists(tx, who.chat_id)
    linked = [] if who.in_group else [as_data(each.name) for each in await links.of(tx, who.user_id) if each.is_sender]
    return "\n\n".join(
        filter(None, (soonest, lately, lists, render_list("Linked, for for_user", linked, _LISTS_TOKENS)))
    )


async def _lists(tx: Tx, chat_id: int) -> str:
    """The newest items with their ids, so that a tick needs no look-up. If any are left out, each list's size."""
    items = await items_here(tx, chat_id)
    rows = [item_row(each, _SHORT) for each in reversed(items) if not each.is_outside][:_ITEM_ROWS]
    newest = render_list("Items with no time", rows, _ITEM_TOKENS)
    if len(rows) == len(items) and sum(map(estimate_tokens, rows)) <= _ITEM_TOKENS:
        return newest
    sizes = Counter(each.list_name for each in items)
    lists = (f"{as_data(name) if name else 'no list'}: {size}" for name, size in sizes.items())
    return paragraphs(newest, render_list("All items, by list; list_callbacks shows them", lists, _LISTS_TOKENS))


def item_row(item: Reminder, most: int | None = None) -> str:
    title = as_data(shorten(item.content, most) if most else item.content)
    return f"id {item.id}: {title}" + (f" (list {as_data(item.list_name)})" if item.list_name else "")


def render_pending(pending: Sequence[Reminder], who: Speaker, now: datetime, names: dict[int, str]) -> str:
    rows = (pending_row(each, who, now, names, _SHORT) for each in pending)
    return render_list("Pending reminders", rows, _PENDING_TOKENS)


def pending_row(reminder: Reminder, who: Speaker, now: datetime, names: dict[int, str], most: int | None = None) -> str:
    zone = who.zone
    details, series, own_zone = reminder.details, reminder.recurrence, reminder.zone_for(zone)
    skipped = sorted(at for at in series.skipped if at > now) if series else []
    # The labels of a course's steps are free text, and so are hidden like an outside title.
    hides_steps = most and series and series.pattern.rule.course and reminder.is_outside_in(who.chat_id)
    facts = [
        series and f"repeats {'in steps' if hides_steps else shorten(series.as_rrule, 200)}",
        series and series.calendar and f"calendar {series.calendar}",
        details.after_done and "after_done",
        skipped
        and f"skips {', '.join(f'{at.astimezone(own_zone):%Y-%m-%dT%H:%M}' for at in skipped[:_SKIPS_SHOWN])}"
        + " and more" * (len(skipped) > _SKIPS_SHOWN),
        own_zone != zone and f"zone {own_zone.key}",
        details.leads and f"lead_minutes {list(details.leads)}",
        details.nag_minutes and f"nags every {details.nag_minutes} min",
        details.quiet and f"quiet {details.quiet.hours.in_words(ENGLISH)}",
        details.escalation and f"escalate_minutes {details.escalation.minutes}",
        details.rota and f"take_turns: {_turns(reminder, own_zone)}",
        *(
            f"{as_data(each.name)} away{_period(each.away.start, each.away.until, zone, now)}"
            for each in reminder.people
            if each.away and each.away.until > now
        ),
        details.role,
        details.place and not (most and reminder.is_outside) and f"place {as_data(shorten(details.place, _SHORT))}",
    ]
    if (pause := details.pause) and not pause.is_over(now):
        facts.append(f"paused{_period(pause.start, pause.until, own_zone if reminder.is_sent_by(who) else zone, now)}")
    return _row(reminder, reminder.coming_event(now), who, [*facts, *_whose(reminder, who, names)], most)


def _turns(reminder: Reminder, zone: ZoneInfo) -> str:
    """Who has each turn of the coming round."""
    turns = reminder.coming_turns(min(len(reminder.people), _TURNS_SHOWN))
    return ", ".join(f"{at.astimezone(zone):%m-%d} {as_data(name)}" for at, name in turns)


def _period(start: datetime, until: datetime | None, zone: ZoneInfo, now: datetime) -> str:
    return f" from {stamp(start, zone)}" * (start > now) + f" until {stamp(until, zone) if until else 'resumed'}"


def occurrence_row(
    occurrence: Occurrence, who: Speaker, now: datetime, names: dict[int, str], most: int | None = None
) -> str:
    state = f"done {stamp(occurrence.done_at, who.zone)}" if occurrence.done_at else occurrence.state(now)
    done_by = occurrence.done_by and f"done by {as_data(', '.join(occurrence.done_by))}"
    turn = (name := occurrence.reminder.turn_of(occurrence.event_at)) and f"turn of {as_data(name)}"
    # A look-up would put the sender's words in the prompt, and then Done would wait for a tap.
    is_received = most and state == "open" and occurrence.reminder.is_received_by(who)
    facts = [
        state,
        done_by,
        turn,
        is_received and "complete or snooze it with no look-up",
        *_whose(occurrence.reminder, who, names),
    ]
    return _row(occurrence.reminder, occurrence.event_at, who, facts, most)


def _whose(reminder: Reminder, who: Speaker, names: dict[int, str]) -> list[object]:
    if across := reminder.details.across:
        return [
            f"for {as_data(across.recipient)}, on their clock" if reminder.is_sent_by(who) else "from someone linked"
        ]
    creator, whom = names.get(reminder.job.user_id), words.for_whom(reminder, ENGLISH)
    return [creator and f"set by {as_data(shorten(creator, 40))}", whom and f"for {as_data(shorten(whom, _SHORT))}"]


def _row(reminder: Reminder, at: datetime, who: Speaker, facts: Sequence[object], most: int | None) -> str:
    """One line for the model. `most` is given for the snapshot, and cuts the title to that length.

    The snapshot also hides a title that someone else wrote, since it could give orders in every turn.
    """
    is_hidden = most and reminder.is_outside_in(who.chat_id)
    zone = reminder.zone_for(who.zone) if reminder.is_sent_by(who) else who.zone
    content = shorten(reminder.content, most) if most else reminder.content
    is_cut = is_hidden or (most and len(reminder.content) > most)
    told = "; ".join(str(fact) for fact in (*facts, is_cut and "list_callbacks has the whole text") if fact)
    title = "[words by someone else]" if is_hidden else as_data(content)
    return f"id {reminder.id}: {title} at {stamp(at, zone)}" + (f" ({told})" if told else "")
