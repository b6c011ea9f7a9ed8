"""Setting a reminder, and the checks that a changed one passes too."""

import unicodedata
from collections.abc import Sequence
from dataclasses import dataclass, replace
from datetime import UTC, datetime, timedelta
from zoneinfo import ZoneInfo

from models import jobs, reminders
from models.database import Tx
from models.jobs import Job, NewJob
from services.app import Context
from services.base.errors import Refusal
from services.base.incoming import RESUMED
from services.base.text import short_hash
from services.reminders.addressees import addressed
from services.reminders.model.details import Details
from services.reminders.model.reminder import Change, Reminder
from services.reminders.step import Step
from services.reminders.words import minutes, moment_and_zone
from services.timing.phrasing import moment
from services.timing.recurrence import Calendar, Recurrence

MAX_CONTENT = 1000
MAX_YEARS_AHEAD = 100
MAX_LEADS = 10
MAX_LEAD_DAYS = 366
_JUST_PASSED = timedelta(minutes=1)  # a slow turn doesn't make "in 5 seconds" a missed reminder


class Missed(Refusal):
    """The time was ahead when it was asked for, and passed while the message waited."""


class ChatFull(Refusal):
    pass


@dataclass(frozen=True)
class NewReminder:
    """What was asked for, before it is checked and stored."""

    content: str
    fire_at: datetime  # with leads, the time of the event itself
    rrule: str | None = None
    calendar: Calendar | None = None
    named_zone: ZoneInfo | None = None
    nag_minutes: int | None = None
    for_user: str | None = None
    leads: Sequence[int] = ()  # minutes before the event; 0 is the event itself
    after_done: bool = False


def checked_content(content: str) -> str:
    if not content.strip():
        raise Refusal("content-empty")
    if len(content) > MAX_CONTENT:
        raise Refusal("content-too-long", most=MAX_CONTENT)
    return content.strip()


def checked_leads(leads: Sequence[int]) -> tuple[int, ...]:
    """Longest first, and none for a reminder that is sent only at its event."""
    distinct = sorted(set(leads), reverse=True)
    if len(distinct) > MAX_LEADS or any(not 0 <= lead <= MAX_LEAD_DAYS * 24 * 60 for lead in distinct):
        raise Refusal("leads-out-of-range", most=MAX_LEADS, days=MAX_LEAD_DAYS)
    return () if distinct == [0] else tuple(distinct)


def require_in_range(fire_at: datetime, now: datetime) -> None:
    if not 1970 < fire_at.year <= now.year + MAX_YEARS_AHEAD:
        raise Refusal("time-out-of-range", years=MAX_YEARS_AHEAD)


def fingerprint(text: str) -> str:
    return short_hash(unicodedata.normalize("NFC", text))


def require_ahead(fire_at: datetime, context: Context, content: str) -> None:
    who, now = context.who, context.app.clock.now()
    require_in_range(fire_at, now)
    when = moment_and_zone(fire_at, who.zone, who.language, now)
    if fire_at <= min(now, context.request.sent_at):
        raise Refusal("time-past", when=when, now=moment(now, who.zone, who.language, now))
    if fire_at < now - _JUST_PASSED:
        raise Missed("time-missed", when=when, content=content)


async def set_reminder(tx: Tx, context: Context, request: NewReminder) -> Change:
    """Store the reminder, or raise a Refusal with nothing changed."""
    step, incoming = Step(tx, context, "set"), context.request
    content = checked_content(request.content)
    event_at, details = await _details(step, request, content)
    fire_at: datetime | None = event_at
    if details.leads:
        details, fire_at = details.timed(event_at, context.who.zone, min(step.now, incoming.sent_at))
    if fire_at is None:
        raise Refusal("leads-all-past")
    # The same content and time from the same turn is the same reminder.
    turn_key = f"turn:{incoming.key.removesuffix(RESUMED)}:"
    key = turn_key + fingerprint(f"{content}{fire_at}{details.addressee}")
    job = await jobs.get_by_key(tx, key)
    if job and job.state != "cancelled":
        return await step.finish(Reminder(job))
    if job := job or await _superseded_by_edit(tx, context, turn_key, content, fire_at):
        old = (await step.lock(Reminder(job))).reminder
        reminder = step.put(_rewritten(old, key, content, details, fire_at, step.now))
    else:
        await require_room(tx, context)
        place = context.who.chat_id, context.who.topic_id, context.who.user_id
        new = NewJob(reminders.SOURCE, content, fire_at, *place, key, None, incoming.message_id, details.to_json())
        reminder = await step.add(new)
    note_passed_warnings(step, reminder)
    return await step.finish(reminder)


async def require_room(tx: Tx, context: Context) -> None:
    most = context.app.settings.max_pending_callbacks_per_chat
    if await reminders.count_toward_cap(tx, context.who.chat_id) >= most:
        raise ChatFull("chat-full", most=most)


def note_passed_warnings(step: Step, reminder: Reminder) -> None:
    """A warning that was asked for and can't be given is named."""
    if not reminder.details.leads:
        return
    for lead, at in reminder.timeline.warnings_of(reminder.event_at):
        if at <= step.now and at < reminder.fire_at:
            step.note("lead-passed", length=minutes(lead, step.who.language))


async def _details(step: Step, request: NewReminder, content: str) -> tuple[datetime, Details]:
    """The first event, and all else that is stored."""
    context, incoming, series = step.context, step.context.request, None
    try:
        require_ahead(request.fire_at, context, content)
    except Missed:
        if not request.rrule:  # a series that was missed in a downtime goes out as its catch-up
            raise
    if request.rrule:
        zone = request.named_zone or context.who.zone
        series = Recurrence.build(request.rrule, request.fire_at, zone, request.calendar)
    quoted = incoming.quoted.message_id if incoming.quoted and not incoming.quoted.from_bot else None
    details = Details(
        named_zone=request.named_zone.key if request.named_zone else None,
        repeat=series.to_json() if series else None,
        after_done=request.after_done and bool(series and series.rule),
        leads=checked_leads(request.leads),
        nag_minutes=request.nag_minutes,
        reply_to=incoming.message_id if incoming.captioned else quoted,
        asked_as=fingerprint(incoming.completes or incoming.text),
    )
    event_at = series.first if series else request.fire_at.astimezone(UTC)
    return event_at, await addressed(step.tx, context, details, request.for_user)


def _rewritten(old: Reminder, key: str, content: str, details: Details, fire_at: datetime, now: datetime) -> Reminder:
    keyed = Reminder(replace(old.job, key=key))
    new = keyed.rewritten(details, content).due(fire_at)
    if new.recurrence and old.recurrence:  # what was sent, skipped or paused stays so
        kept = details.changed(
            repeat=new.recurrence.without(*old.recurrence.skipped).to_json(), pause=old.details.pause
        )
        return new.rewritten(kept).rescheduled(now) or new
    return new


async def _superseded_by_edit(tx: Tx, context: Context, turn_key: str, content: str, fire_at: datetime) -> Job | None:
    """The reminder that an edited message had made in this one's place. Among several, it must be recognisable."""
    incoming = context.request
    if not incoming.edited or incoming.message_id is None:
        return None
    made = await reminders.asked_in(tx, incoming.chat_id, incoming.message_id)
    left = [job for job in made if job.finished_at is None and not (job.key or "").startswith(turn_key)]
    alike = [job for job in left if job.content == content] or [job for job in left if job.fire_at == fire_at]
    return next(iter(left if len(made) == 1 else alike), None)
