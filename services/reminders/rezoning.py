"""Moving series to another time zone, at the same times on the clock."""

from collections.abc import Sequence
from dataclasses import replace
from datetime import UTC, datetime, time, timedelta
from zoneinfo import ZoneInfo

from models.database import Tx
from services.app import Context
from services.reminders.answering import withdraw
from services.reminders.model.reminder import Change, Reminder
from services.reminders.step import Step


async def rezone(tx: Tx, context: Context, chosen: Sequence[Reminder], zone: ZoneInfo) -> Change:
    """Move series to the same wall-clock times in another zone. One of which nothing would be left stays."""
    step, moved = Step(tx, context, "change"), []
    for family in await step.lock_all(chosen):
        old = family.reminder
        if new := _in_zone(old, zone, step.now):
            moved.append(step.put(new))
            if old.details.leads and new.occurrence != old.occurrence:
                await withdraw(step, family, old.occurrence)
    return await step.finish(*moved)


def _in_zone(old: Reminder, zone: ZoneInfo, now: datetime) -> Reminder | None:
    if (before := old.recurrence) is None or not old.pending:
        return None

    def same_wall_time(instant: datetime) -> datetime:
        return instant.astimezone(before.zone).replace(tzinfo=zone).astimezone(UTC)

    def same_midnight(instant: datetime) -> datetime:
        is_day_ahead = instant > now and instant.astimezone(before.zone).time() == time()
        return same_wall_time(instant) if is_day_ahead else instant

    series, pause, after = before.moved_to(zone), old.details.pause, now
    if pause:  # "until Monday" means Monday where they now are
        pause = replace(pause, start=same_midnight(pause.start), until=pause.until and same_midnight(pause.until))
    if old.job.state != "paused" and not series.pattern.rule.is_within_a_day:
        # The pending alert on the new clock, so that no day is doubled or dropped. It may be due at once.
        after = same_wall_time(old.fire_at) - timedelta(hours=1, seconds=1)  # an hour's room for a clock change
    return old.rewritten(old.details.changed(repeat=series.to_json(), pause=pause)).rescheduled(after)
