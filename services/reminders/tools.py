"""The model's tools that change reminders. Each reads its arguments and calls a verb."""

import re
from datetime import UTC, time

from models.database import Tx
from services.app import Arguments, Context, Result, tool
from services.assistant.prompt import iso
from services.base.errors import Refusal
from services.base.messages import Message
from services.reminders import cards, morning, verbs
from services.reminders.asking import ask
from services.reminders.booking import ChatFull, Missed
from services.reminders.model.reminder import Change, Reminder, find
from services.reminders.second_opinion import SAME_TIME, Offer, other_reading
from services.reminders.tool_arguments import (
    MOST_IDS,
    AgendaArgs,
    CancelArgs,
    CompleteArgs,
    PauseArgs,
    RegisterArgs,
    RescheduleArgs,
    ResumeArgs,
    day_or_instant,
    instant,
    is_none,
    start_of,
)
from services.resolver.reading import Reading, read_requests, revise
from services.timing.iso_time import read_time
from services.timing.zones import require_zone


@tool(schedules=True, counts_as_step=False, replayed=True, refusal_told=True, verb="set")
async def register_callback(tx: Tx, context: Context, args: RegisterArgs) -> Result:
    """Set a reminder in this chat. Call it once for each reminder."""
    who, incoming = context.who, context.request
    named_zone = require_zone(args.timezone) if args.timezone else None
    if named_zone == who.known_zone or (args.timezone or "").upper() == "UTC" == who.zone.key:
        named_zone = None  # models like to repeat the zone that they were shown
    fire_at = instant(args.fire_at, named_zone or who.zone)
    readings = read_requests(incoming.text, incoming.sent_at.astimezone(who.zone))
    # Of several requests in one message, this call is the one with its time.
    own = [each for each in readings if not readings[1:] or fire_at in (each.fire_at, each.event_at, each.alternative)]
    reading = (own or readings)[0]
    if not who.known_zone and not named_zone and _needs_zone(args.fire_at, reading):
        return await _ask_for_zone(tx, context)
    request = verbs.NewReminder(
        args.content,
        fire_at,
        None if is_none(args.rrule) else args.rrule,
        args.calendar,
        named_zone,
        args.nag_minutes or None,
        args.for_user or ("everyone" if own and reading.for_everyone else None),
        args.lead_minutes or (),
        args.after_done,
    )
    try:
        change = await verbs.set_reminder(tx, context, request)
    except (Missed, ChatFull) as refusal:  # no retry can mend these, so the person hears it whatever the model says
        return Result(error=str(refusal), cards=[Message.plain(refusal.text(who.language))])
    offer = other_reading(change.reminder, reading, context.app.clock.now()) if own else None
    return await _result(tx, context, change, offer)


@tool(counts_as_step=False, replayed=True, refusal_told=True, verb="cancel")
async def cancel_callback(tx: Tx, context: Context, args: CancelArgs) -> Result:
    """Cancel pending reminders, or skip one occurrence of a repeat."""
    is_skip = args.on or args.scope == "next"
    if args.callback_id.lower() == "all" and not is_skip:
        return await _result(tx, context, await verbs.cancel_all(tx, context))
    chosen = await _find_joined(tx, context, args.callback_id)
    if not is_skip:
        return await _result(tx, context, await verbs.cancel(tx, context, *chosen))
    days = [day_or_instant(args.on, each.zone_for(context.who.zone)) if args.on else None for each in chosen]
    results = [
        await _result(tx, context, await verbs.skip(tx, context, each, day))
        for each, day in zip(chosen, days, strict=True)
    ]
    return _together(results)


@tool(schedules=True, counts_as_step=False, replayed=True, refusal_told=True, verb="change")
async def reschedule_callback(tx: Tx, context: Context, args: RescheduleArgs) -> Result:
    """Change a reminder; give only what changes. For one that was already sent, a new time snoozes it."""
    who, reminder = context.who, await find(tx, context.who, args.callback_id)
    fire_at = instant(args.fire_at, who.zone) if args.fire_at else None
    if args.fire_at and not who.known_zone:
        said_at = context.request.sent_at.astimezone(who.zone)
        if _needs_zone(args.fire_at, revise(context.request.text, reminder.event_at, said_at)):
            return await _ask_for_zone(tx, context)
    on = day_or_instant(args.on, reminder.zone_for(who.zone)) if args.on else None
    is_for_one = reminder.recurrence and (on or args.scope == "next")
    edit = verbs.Edit(
        fire_at,
        args.content,
        "" if is_none(args.rrule) else args.rrule,
        "" if args.calendar == "NONE" else args.calendar,
        args.lead_minutes,
        args.nag_minutes,
        args.after_done,
        args.for_user,
    )
    is_snooze = args.scope == "snooze" and (reminder.recurrence or reminder.job.last_run_at)
    is_sent = reminder.job.state == "done" and not reminder.is_only_warned(context.app.clock.now())
    if fire_at and (is_sent or is_snooze):
        quoted = context.request.quoted
        change = await verbs.snooze(tx, context, reminder, fire_at, message_id=quoted.message_id if quoted else None)
    elif is_for_one and (fire_at or args.content or args.lead_minutes or args.nag_minutes):
        change = await verbs.move(
            tx, context, reminder, fire_at, args.content, on, leads=args.lead_minutes, nag_minutes=args.nag_minutes
        )
    elif is_for_one and edit == verbs.Edit():
        change = await verbs.skip(tx, context, reminder, on)
    else:
        change = await verbs.change(tx, context, reminder, edit)
    return await _result(tx, context, change)


@tool(counts_as_step=False, replayed=True, refusal_told=True, verb="complete")
async def complete_callback(tx: Tx, context: Context, args: CompleteArgs) -> Result:
    """Mark a reminder done: its open occurrence, else the coming one."""
    if args.callback_id.lower() == "all":
        return await _result(tx, context, await verbs.complete_all(tx, context))
    chosen = await _find_joined(tx, context, args.callback_id)
    return _together([await _result(tx, context, await verbs.complete(tx, context, each)) for each in chosen])


@tool(counts_as_step=False, replayed=True, refusal_told=True, verb="pause")
async def pause_callbacks(tx: Tx, context: Context, args: PauseArgs) -> Result:
    """Pause reminders. Without ids, all of the speaker's; without until, until resumed."""
    start, until = (start_of(text, context.who.zone) if text else None for text in (args.start, args.until))
    return await _result(tx, context, await verbs.pause(tx, context, await _chosen(tx, context, args), start, until))


@tool(schedules=True, counts_as_step=False, replayed=True, refusal_told=True, verb="resume")
async def resume_callbacks(tx: Tx, context: Context, args: ResumeArgs) -> Result:
    """End a pause. Without ids, all of the speaker's."""
    return await _result(tx, context, await verbs.resume(tx, context, await _chosen(tx, context, args)))


@tool(counts_as_step=False, replayed=True, refusal_told=True, verb="undo")
async def undo_last_change(tx: Tx, context: Context, args: Arguments) -> Result:
    """Undo the speaker's last change to reminders."""
    return await _result(tx, context, await verbs.undo(tx, context))


@tool(schedules=True, counts_as_step=False, refusal_told=True, verb="set")
async def set_daily_agenda(tx: Tx, context: Context, args: AgendaArgs) -> Result:
    """Send this chat its day's reminders each morning."""
    try:
        at = None if args.at.lower() == "off" else time.fromisoformat(args.at.zfill(5)).replace(second=0, tzinfo=None)
    except ValueError:
        raise Refusal("agenda-unreadable", text=args.at[:40]) from None
    return Result(cards=[await morning.set_morning(tx, context, at)])


async def _chosen(tx: Tx, context: Context, args: ResumeArgs) -> list[Reminder] | None:
    ids = args.callback_ids
    return await _find_all(tx, context, ids) if ids and ids != ["all"] else None


def _together(results: list[Result]) -> Result:
    return Result(results[0].data, [card for result in results for card in result.cards])


async def _find_joined(tx: Tx, context: Context, ids: str) -> list[Reminder]:
    return await _find_all(tx, context, re.findall(r"[^\s,]+", ids) or [""])


async def _find_all(tx: Tx, context: Context, ids: list[str]) -> list[Reminder]:
    if len(ids) > MOST_IDS:
        raise Refusal("too-many-ids", most=MOST_IDS)
    return [await find(tx, context.who, each) for each in dict.fromkeys(ids)]


def _needs_zone(fire_at: str, reading: Reading) -> bool:
    """The sentence tells, if the resolver reads this time in it. Otherwise only an offset makes the time certain."""
    if reading.needs_zone and reading.doubt in (None, "past"):
        return True
    written = read_time(fire_at)
    is_the_one_read = reading.fire_at and abs(reading.fire_at - written.replace(tzinfo=UTC)) < SAME_TIME
    return written.tzinfo is None and not is_the_one_read


async def _ask_for_zone(tx: Tx, context: Context) -> Result:
    return Result(error=str(Refusal("zone-needed-for-model")), cards=[await ask(tx, context, "zone", "zone-question")])


async def _result(tx: Tx, context: Context, change: Change, offer: Offer | None = None) -> Result:
    data: dict[str, object] = {"count": len(change.reminders)} if len(change.reminders) != 1 else {}
    if len(change.reminders) == 1 and (one := change.reminder).job.state == "pending":
        data = {"callback_id": str(one.id), "fire_at": iso(one.event_at, context.who.zone)}
    if change.notes:
        data["told"] = " ".join(change.notes)
    return Result(data, [await cards.confirm(tx, context, change, offer)])
