"""Which of a file's events a chat can take. This runs for the preview, and again when Import is tapped."""

from collections import Counter, defaultdict
from collections.abc import Sequence
from dataclasses import replace
from datetime import datetime

from models import calendars, reminders
from models.database import Tx
from services.base.errors import Refusal
from services.calendars.entries import CalendarContents, CalendarEntry, LeftOut
from services.calendars.identity import is_same_event, job_key, look_of, mark, may_be_a_counter, source_mark, uid_of
from services.reminders.model.reminder import Reminder
from services.reminders.verbs.checks import MAX_YEARS_AHEAD

_CHILDREN_COMPARED = 1000  # extra rows to read, since snoozes and nags are pending without counting toward the cap


async def select_entries(
    tx: Tx, chat_id: int, entries: Sequence[CalendarEntry], cap: int, now: datetime
) -> CalendarContents:
    """The entries to import. Those that are past, that the chat already has, or that exceed its cap are left out."""
    own = await reminders.pending(tx, chat_id, None, cap + _CHILDREN_COMPARED, subscribed=False)
    pending = [Reminder(job) for job in (*own, *await calendars.subscribed_events(tx, chat_id))]
    room = cap - await reminders.count_toward_cap(tx, chat_id)
    keys, by_mark = {each.job.key for each in pending}, defaultdict(list)
    for each in pending:
        for name in (mark(uid_of(each.job)), source_mark(each.job)):
            by_mark[name].append(each)
    titles = Counter(entry.content for entry in entries)
    looks = {(look_of(each.content, each.event_at), bool(each.details.repeat)) for each in pending}
    taken: list[CalendarEntry] = []
    left_out = []
    for entry in entries:
        due = _next_due(entry, now)
        look = look_of(entry.content, due or now), bool(entry.recurrence)
        # A counter UID with a repeated title identifies nothing: next year's file of bin days reuses this year's
        # numbers.
        is_one_of_many = titles[entry.content] > 1 and may_be_a_counter(entry.uid)
        has_changed = not is_one_of_many and any(is_same_event(entry, each) for each in by_mark[mark(entry.uid)])
        if due is None:
            reason = Refusal("ics-past")
        elif due.year > now.year + MAX_YEARS_AHEAD:
            reason = Refusal("ics-too-far")
        elif look in looks:
            reason = Refusal("ics-here-already")
        elif has_changed or job_key(chat_id, replace(entry, fire_at=due)) in keys:
            reason = Refusal("ics-here-but-changed")
        elif len(taken) >= room:
            reason = Refusal("ics-no-room", most=cap)
        else:
            looks.add(look)
            taken.append(replace(entry, fire_at=due))
            continue
        left_out.append(LeftOut(entry.content, reason))
    return CalendarContents(taken, left_out)


def _next_due(entry: CalendarEntry, now: datetime) -> datetime | None:
    """When an entry is next due, if ever. Its time may have passed between the preview and the tap."""
    if max(entry.fire_at, *entry.alerts()) > now:
        return entry.fire_at
    return entry.recurrence.after(now) if entry.recurrence else None
