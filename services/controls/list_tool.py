"""The model's tool for looking reminders up."""

from datetime import datetime
from itertools import islice, takewhile
from zoneinfo import ZoneInfo

from models.database import Tx
from models.retention import KEEP_RECORD
from services.app import Context, Result, tool
from services.assistant.prompt import stamp
from services.assistant.snapshot import as_data
from services.controls.tool_arguments import ListArgs, end_of, start_of
from services.reminders.model import occurrences
from services.reminders.model.reminder import Reminder, ahead_here, items_here, pending_here
from services.reminders.model.timeline import TICK
from services.reminders.verbs.checks import require_in_range
from services.reminders.views import model_view
from services.reminders.views.members import member_names

_SEARCHED = 2000
_LISTED = 50
_TIMES_LISTED = 10


@tool(offered=lambda context: True, read_only=True)
async def list_callbacks(tx: Tx, context: Context, args: ListArgs) -> Result:
    """Look up reminders and calendar events, with their whole text. open means sent and not done."""
    who, now = context.who, context.app.clock.now()
    start = start_of(args.start, who.zone) if args.start else None
    until = end_of(args.until, who.zone) if args.until else None
    for instant in filter(None, (start, until)):
        require_in_range(instant, now)
    names, wanted = await member_names(tx, who), (args.query or "").casefold().split()

    def matches(reminder: Reminder) -> bool:
        return all(word in f"{reminder.content} {reminder.list_name}".casefold() for word in wanted)

    if args.state == "pending":
        # A plain listing matches /list. A search also covers what the agenda has, such as subscribed events.
        is_search = start or until or wanted
        pending = await (ahead_here(tx, who, now) if is_search else pending_here(tx, who, _SEARCHED, subscribed=False))
        found = [each for each in pending if matches(each) and each.details.role != "nag"]
        timed = ((each, _times_within(each, start, until, now) if start or until else None) for each in found)
        rows = [
            (each, model_view.pending_row(each, who, now, names) + _listed_times(each, times, who.zone))
            for each, times in timed
            if times != []
        ]
    elif args.state == "undated":
        rows = [(each, model_view.item_row(each)) for each in await items_here(tx, who.chat_id) if matches(each)]
    else:
        since = now if args.state == "open" else now - KEEP_RECORD
        recent = await occurrences.recent_here(
            tx, who, now, args.state, since=since, most=_SEARCHED, all_topics=not who.topic_id
        )
        rows = [
            (each.reminder, model_view.occurrence_row(each, who, now, names))
            for each in recent
            if matches(each.reminder)
            and any((start or at) <= at <= (until or at) for at in (each.event_at, each.done_at) if at)
        ]
    listed, more = rows[:_LISTED], len(rows) - _LISTED
    return Result(
        {"reminders": [row for _, row in listed]} | ({"more": more} if more > 0 else {}),
        from_outside=any(reminder.is_outside_in(who.chat_id) for reminder, _ in listed),
    )


def _times_within(reminder: Reminder, start: datetime | None, until: datetime | None, now: datetime) -> list[datetime]:
    """The reminder's events in that range or, if there are none, its alerts there."""
    after, pause = max(start or now, now) - TICK, reminder.details.pause
    for times in (reminder.timeline.events(after), (alert.at for alert in reminder.alerts(after))):
        within = islice(takewhile(lambda at: at <= (until or at), times), _SEARCHED)
        if found := list(islice((at for at in within if not (pause and pause.covers(at))), _TIMES_LISTED)):
            return found
    return []


def _listed_times(reminder: Reminder, times: list[datetime] | None, zone: ZoneInfo) -> str:
    if not (times and reminder.recurrence):
        return ""
    turns = ((stamp(at, zone), reminder.turn_of(at)) for at in times)
    return "; in that range: " + ", ".join(f"{at} {as_data(name)}" if name else at for at, name in turns)
