"""A person's own hours. Their quiet hours are copied onto each reminder that they affect."""

from dataclasses import replace
from datetime import datetime, time, timedelta
from zoneinfo import ZoneInfo

from models import people, reminders
from models.undo_log import LogRow
from services.base.errors import Refusal
from services.base.text import shorten
from services.reminders.model.details import Details
from services.reminders.model.facts import Clock, Note
from services.reminders.model.reminder import Reminder
from services.reminders.model.timeline import QuietHours
from services.reminders.operations import SetHours
from services.reminders.verbs.outcome import Effect
from services.reminders.verbs.step import Step
from services.timing.hours import EVENING, MORNING, Hours, Quiet

_LONGEST_QUIET = timedelta(hours=16)


async def set_hours(step: Step, asked: SetHours) -> Effect:
    who, hours = step.who, chosen(step.who.hours, asked)
    if not (hours.morning or MORNING) < time(14) or not (hours.evening or EVENING) >= time(14):
        raise Refusal("hours-out-of-range")
    if hours.quiet and not timedelta() < hours.quiet.length <= _LONGEST_QUIET:
        raise Refusal("quiet-out-of-range", most=_LONGEST_QUIET // timedelta(hours=1))
    if hours.quiet and not who.known_zone:
        raise Refusal("zone-none")
    await people.set_hours(step.tx, who.user_id, hours.model_dump(mode="json", exclude_none=True))
    step.log(0, "created", {"hours": who.hours.model_dump(mode="json", exclude_none=True)})
    step.notes += as_notes(hours)
    theirs = await spread_quiet(step, hours.quiet, who.zone) if asked.quiet else []
    # Another chat's reminders are not named in this one.
    here = [each for each in theirs if each.job.chat_id == who.chat_id and not each.follows_up]
    at_night = [each for each in here if hours.quiet and each.would_ring_in(hours.quiet, who.zone)]
    for each in at_night:
        if not each.details.quiet:
            step.note("hours-still-rings", content=shorten(each.content, 60))
    return await step.finish("hours", *(each for each in at_night if each.details.quiet))


def chosen(hours: Hours, asked: SetHours) -> Hours:
    quiet = None if asked.quiet == "off" else asked.quiet or hours.quiet
    return Hours(morning=asked.morning or hours.morning, evening=asked.evening or hours.evening, quiet=quiet)


async def spread_quiet(step: Step, quiet: Quiet | None, zone: ZoneInfo) -> list[Reminder]:
    """Copy these quiet hours onto the actor's reminders in every chat. Returns the reminders that changed."""
    theirs = map(Reminder, await reminders.pending_by(step.tx, step.who.user_id))
    touched = [each for each in theirs if each.details != under_quiet(each.details, quiet, zone, each.job.created_at)]
    held = [family.reminder for family in await step.lock_all(touched)]
    return [step.put(with_quiet(each, quiet, zone, step.now)) for each in held if each.pending]


def with_quiet(old: Reminder, quiet: Quiet | None, zone: ZoneInfo, now: datetime) -> Reminder:
    """The reminder rescheduled for these quiet hours. A repeat that they would silence entirely keeps ringing."""
    new = old.rewritten(under_quiet(old.details, quiet, zone, old.job.created_at))
    if new.details.is_frequent:
        return new.rescheduled(old.unsent_since(now)) or old.rewritten(old.details.changed(quiet=None))
    is_held_nag = new.details.role == "nag" and new.details.quiet
    return new.due(quiet.wait_out(new.fire_at, zone)) if quiet and is_held_nag else new


def under_quiet(details: Details, quiet: Quiet | None, zone: ZoneInfo, set_at: datetime) -> Details:
    """The details with these quiet hours, if they apply: only to a person's own frequent repeats and nags.

    The first time is spared if the person named it, which shows in its not being just one interval after `set_at`.
    """
    is_own = not (details.people or details.across or details.everyone or details.rings_at_night)
    if not (quiet and is_own and (details.is_frequent or details.nag_minutes)):
        return details.changed(quiet=None)
    spared = None
    if details.is_frequent and (series := details.timeline(set_at).series):
        unnamed = set_at + timedelta(seconds=series.pattern.rule.step_seconds)
        spared = series.first if abs(series.first - unnamed) > timedelta(minutes=1) else None
    return details.changed(quiet=QuietHours(quiet, zone.key, spared))


async def follow_zone(step: Step, zone: ZoneInfo) -> None:
    """Move the actor's quiet hours to their new zone. This isn't logged, since a change of zone has no Undo."""
    unlogged = Step(step.tx, replace(step.actor, has_undo=False))
    await spread_quiet(unlogged, step.who.hours.quiet, zone)
    await unlogged.finish("zone")


def is_logged_in(row: LogRow) -> bool:
    return "hours" in row.before


async def put_back(step: Step, row: LogRow) -> None:
    if row.user_id != step.who.user_id:
        raise Refusal("button-not-yours")
    await people.set_hours(step.tx, row.user_id, row.before["hours"])
    step.notes += as_notes(Hours.model_validate(row.before["hours"]))


def as_notes(hours: Hours) -> list[Note]:
    morning, evening = (Clock(each) for each in (hours.morning or MORNING, hours.evening or EVENING))
    quiet = Note("hours-quiet", {"hours": hours.quiet}) if hours.quiet else Note("hours-no-quiet")
    return [Note("hours-parts", {"morning": morning, "evening": evening}), quiet]
