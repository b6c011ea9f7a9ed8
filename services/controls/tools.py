"""The model's tools that change reminders. Each turns its arguments into operations."""

import re
from collections.abc import Sequence
from dataclasses import replace
from datetime import UTC, datetime, time
from typing import Literal
from zoneinfo import ZoneInfo

from models import shown
from models.database import Tx
from services.app import Arguments, Context, Result, in_chat, tool
from services.assistant.prompt import iso
from services.base.errors import Refusal
from services.base.ids import parse_id
from services.base.messages import Message
from services.base.text import shorten
from services.controls.acting import act
from services.controls.addressees import people_meant, read_member, read_whom
from services.controls.questions import ask, put
from services.controls.second_opinion import SAME_TIME, reading_for
from services.controls.tool_arguments import (
    MOST_IDS,
    AgendaArgs,
    AwayArgs,
    CancelArgs,
    CompleteArgs,
    ItemsArgs,
    PassTurnArgs,
    PauseArgs,
    RegisterArgs,
    RescheduleArgs,
    ResumeArgs,
    day_or_instant,
    instant,
    is_none,
    start_of,
)
from services.pipeline.speakers import Speaker
from services.reminders import operations
from services.reminders.model import occurrences
from services.reminders.model.details import Addressee, Escalation
from services.reminders.model.facts import Note
from services.reminders.model.reminder import Reminder, ahead_here, find, find_all
from services.reminders.operations import Edit, Operation, Whom, operations_to_json
from services.reminders.verbs.change import keeping_place
from services.reminders.verbs.checks import ChatFull, Missed
from services.reminders.verbs.outcome import to_json
from services.resolver.dialogue.others import Telling, is_spoken_of, link_to, offer_instead
from services.resolver.dialogue.requests import origin_of
from services.resolver.dialogue.situation import load, unloaded
from services.resolver.dialogue.titles import Fit, fit
from services.resolver.dialogue.turn import may_fail
from services.resolver.reading import Reading, revise
from services.timing.iso_time import read_time
from services.timing.zones import require_zone, stored_zone

_DELIVERIES_SEARCHED = 50


@tool(schedules=True, counts_as_step=False, replayed=True, refusal_told=True, guards_itself=True)
async def register_callback(tx: Tx, context: Context, args: RegisterArgs) -> Result:
    """Set a reminder. Call it once for each reminder."""
    who = context.who
    named_zone = require_zone(args.timezone) if args.timezone else None
    if named_zone == who.known_zone or (args.timezone or "").upper() == "UTC" == who.zone.key:
        named_zone = None  # models like to repeat the zone that they were shown
    fire_at = instant(args.fire_at, named_zone or who.zone)
    reading, is_its_own = reading_for(context, fire_at)
    concerns_others = (
        args.for_user or (reading and reading.for_name) or is_spoken_of(context.request.text, in_group=who.in_group)
    )
    here = await load(tx, context) if concerns_others else unloaded(context)
    whom, telling = await people_meant(tx, context, args, reading if is_its_own else None, here)
    recipient = None if who.in_group else next(iter(whom.people), None)
    link = link_to(recipient, here)
    if link and (theirs := stored_zone(link.zone)) and not named_zone:
        fire_at = _on_their_clock(args.fire_at, theirs, who.zone, reading)
    elif not who.known_zone and not named_zone and _needs_zone(args.fire_at, reading):
        return await _ask_for_zone(tx, context)
    asked = operations.Set(
        args.content,
        fire_at,
        None if is_none(args.rrule) else args.rrule,
        args.calendar,
        named_zone,
        args.nag_minutes or None,
        whom,
        tuple(args.lead_minutes or ()),
        args.after_done,
        replace(origin_of(context.request), is_outside=_is_outside(context, args.content)),
        _escalation(args, telling, fire_at, who),
    )
    if recipient and not link:
        title = args.content if recipient.name in args.content else f"{recipient.name}: {args.content}"
        offer = offer_instead(replace(asked, content=title, whom=Whom(), escalation=None), recipient, here)
        return Result(error=str(Refusal("link-offer-for-model")), cards=[await put(tx, context, offer)])
    try:
        return await do(tx, context, asked)
    except (Missed, ChatFull) as refusal:  # a retry can't help, so tell the person whatever the model says
        return Result(error=str(refusal), cards=[Message.plain(refusal.text(who.language))])


def _escalation(args: RegisterArgs, telling: Telling | None, due: datetime, who: Speaker) -> Escalation | None:
    if args.escalate_minutes:
        return Escalation(telling.listener if telling else Addressee.of(who), args.escalate_minutes)
    return telling.escalation(due) if telling else None


def _on_their_clock(fire_at: str, theirs: ZoneInfo, own: ZoneInfo, reading: Reading | None) -> datetime:
    """The instant that a model's `fire_at` means for a recipient in another zone.

    Models write "8pm" with the speaker's offset, and "in an hour" with none. The sentence tells which it was.
    """
    at = instant(fire_at, own)
    if reading and reading.starts_at and abs(reading.starts_at - at) < SAME_TIME:
        return at.astimezone(own).replace(tzinfo=theirs) if reading.needs_zone else at
    return instant(fire_at, theirs)


@tool(counts_as_step=False, replayed=True, refusal_told=True, guards_itself=True)
async def add_items(tx: Tx, context: Context, args: ItemsArgs) -> Result:
    """Keep things that have no time, such as to-dos or shopping."""
    origin = replace(origin_of(context.request), is_outside=any(_is_outside(context, each) for each in args.items))
    return await do(tx, context, operations.AddItems(tuple(args.items), args.list_name, origin))


@tool(counts_as_step=False, replayed=True, refusal_told=True, guards_itself=True)
async def cancel_callback(tx: Tx, context: Context, args: CancelArgs) -> Result:
    """Cancel reminders, pending or open, or skip occurrences of a repeat."""
    who, now, is_skip = context.who, context.app.clock.now(), args.on or args.scope == "next"
    if args.callback_id.lower() == "all" and not is_skip:
        return await do(tx, context, operations.Cancel())
    named = await find_all(tx, who, _joined_ids(args.callback_id))
    opened = {each.reminder.id for each in await occurrences.open_here(tx, who, now, all_topics=True)}
    sent = [each for each in named if each.id in opened and each.job.state == "done" and not each.is_only_warned(now)]
    asked: list[Operation] = [operations.Dismiss(each.id) for each in sent]
    rest = [each for each in named if each not in sent]
    if is_skip:
        days = [each.strip() for each in (args.on or "").split(",") if each.strip()][:MOST_IDS]
        asked += [
            operations.Skip(each.id, tuple(day_or_instant(day, each.zone_for(who.zone)) for day in days))
            for each in rest
        ]
    elif rest:
        asked.append(operations.Cancel(tuple(each.id for each in rest)))
    return await do(tx, context, *asked)


@tool(schedules=True, counts_as_step=False, replayed=True, refusal_told=True, guards_itself=True)
async def reschedule_callback(tx: Tx, context: Context, args: RescheduleArgs) -> Result:
    """Change a reminder; give only what changes. For one that was already sent, a new time snoozes it."""
    who, reminder = context.who, await find(tx, context.who, *_ids([args.callback_id]))
    if is_none(args.fire_at):
        return await do(tx, context, operations.Undate(reminder.id))
    if args.fire_at and not who.known_zone:
        reading = None
        with may_fail():
            reading = revise(context.request.text, reminder.event_at, context.request.sent_at.astimezone(who.zone))
        if _needs_zone(args.fire_at, reading):
            return await _ask_for_zone(tx, context)
    edit = Edit(
        instant(args.fire_at, _clock_for(reminder, who)) if args.fire_at else None,
        args.content,
        "" if is_none(args.rrule) else args.rrule,
        "" if args.calendar == "NONE" else args.calendar,
        None if args.lead_minutes is None else tuple(args.lead_minutes),
        args.nag_minutes,
        args.after_done,
        None if args.for_user is None else await read_whom(tx, context, args.for_user),
        _is_outside(context, args.content),
        escalation=_changed_escalation(reminder, args.escalate_minutes, who),
    )
    if not args.starting and keeping_place(reminder, edit, context.app.clock.now()) is None:
        return Result(error=str(Refusal("course-unplaced-for-model")))
    asked = [await _rescheduling(tx, context, reminder, edit, args)]
    is_for_one = isinstance(asked[0], operations.Snooze | operations.ChangeOne)
    if is_for_one and edit.escalation not in (None, reminder.details.escalation or "off"):
        asked.append(operations.Change(reminder.id, Edit(escalation=edit.escalation)))  # it belongs to the whole series
    return await do(tx, context, *asked)


def _clock_for(reminder: Reminder, who: Speaker) -> ZoneInfo:
    """The zone of a time that has no offset: the recipient's for a reminder over a link, else the speaker's."""
    return reminder.zone_for(who.zone) if reminder.is_sent_by(who) else who.zone


def _changed_escalation(reminder: Reminder, minutes: int | None, who: Speaker) -> Escalation | Literal["off"] | None:
    if not minutes:
        return None if minutes is None else "off"
    old = reminder.details.escalation
    return Escalation(old.listener if old else Addressee.of(who), minutes)


async def _rescheduling(tx: Tx, context: Context, reminder: Reminder, edit: Edit, args: RescheduleArgs) -> Operation:
    zone = reminder.zone_for(context.who.zone)
    on = day_or_instant(args.on, zone) if args.on else None
    is_for_one = reminder.recurrence and (on or args.scope == "next")
    is_snooze = args.scope == "snooze" and (reminder.recurrence or reminder.job.last_run_at)
    is_sent = reminder.job.state == "done" and not reminder.is_only_warned(context.app.clock.now())
    if edit.fire_at and (is_sent or is_snooze):
        return operations.Snooze(reminder.id, edit.fire_at, await _event_replied_to(tx, context, reminder))
    if is_for_one and (edit.fire_at or edit.content or edit.leads or edit.nag_minutes or edit.whom):
        return operations.ChangeOne(reminder.id, edit, on)
    if is_for_one and edit == Edit():
        return operations.Skip(reminder.id, (on,) if on else ())
    if args.starting:
        return operations.ChangeFrom(reminder.id, edit, start_of(args.starting, zone).date())
    return operations.Change(reminder.id, edit)


async def _event_replied_to(tx: Tx, context: Context, reminder: Reminder) -> datetime | None:
    quoted = context.request.quoted
    sent = await shown.deliveries(tx, [reminder.root_id], _DELIVERIES_SEARCHED) if quoted else []
    return next((mail.occurrence for mail, _ in sent if quoted and mail.message_id == quoted.message_id), None)


@tool(counts_as_step=False, replayed=True, refusal_told=True, guards_itself=True)
async def complete_callback(tx: Tx, context: Context, args: CompleteArgs) -> Result:
    """Mark a reminder done: its open occurrence, else the coming one."""
    if args.callback_id.lower() == "all":
        return await do(tx, context, operations.CompleteAll())
    return await do(tx, context, *map(operations.Complete, _joined_ids(args.callback_id)))


@tool(counts_as_step=False, replayed=True, refusal_told=True, guards_itself=True)
async def pause_callbacks(tx: Tx, context: Context, args: PauseArgs) -> Result:
    """Pause reminders. Without ids, all of the speaker's; without until, until resumed."""
    by_clock: dict[ZoneInfo, list[int]] = {}
    for each in await find_all(tx, context.who, _chosen(args) or ()):
        by_clock.setdefault(_clock_for(each, context.who), []).append(each.id)
    pauses = []
    for zone, ids in (by_clock or {context.who.zone: []}).items():
        start, until = (start_of(text, zone) if text else None for text in (args.start, args.until))
        pauses.append(operations.Pause(tuple(ids) or None, start, until))
    return await do(tx, context, *pauses)


@tool(schedules=True, counts_as_step=False, replayed=True, refusal_told=True, guards_itself=True)
async def resume_callbacks(tx: Tx, context: Context, args: ResumeArgs) -> Result:
    """End a pause. Without ids, all of the speaker's."""
    return await do(tx, context, operations.Resume(_chosen(args)))


@tool(counts_as_step=False, replayed=True, refusal_told=True, guards_itself=True)
async def undo_last_change(tx: Tx, context: Context, args: Arguments) -> Result:
    """Undo the speaker's last change to reminders."""
    return await do(tx, context, operations.Undo())


@tool(schedules=True, counts_as_step=False, refusal_told=True, guards_itself=True)
async def set_daily_agenda(tx: Tx, context: Context, args: AgendaArgs) -> Result:
    """Send this chat its day's reminders each morning."""
    try:
        at = None if args.at.lower() == "off" else time.fromisoformat(args.at.zfill(5)).replace(second=0, tzinfo=None)
    except ValueError:
        raise Refusal("agenda-unreadable", text=args.at[:40]) from None
    return await do(tx, context, operations.SetMorningAgenda(at))


def _in_group(context: Context) -> bool:
    return in_chat(context) and context.who.in_group


@tool(offered=_in_group, counts_as_step=False, replayed=True, refusal_told=True, guards_itself=True)
async def pass_turn(tx: Tx, context: Context, args: PassTurnArgs) -> Result:
    """Hand on or swap one turn of a take_turns reminder."""
    who = context.who
    giver, taker = [await read_member(tx, context, name) if name else None for name in (args.giver, args.taker)]
    reminder = await find(tx, who, *_ids([args.callback_id]))
    since = start_of(args.on, reminder.zone_for(who.zone)) if args.on else None
    return await do(tx, context, operations.PassTurn(reminder.id, giver, taker, args.swap, since))


@tool(offered=_in_group, counts_as_step=False, replayed=True, refusal_told=True, guards_itself=True)
async def set_away(tx: Tx, context: Context, args: AwayArgs) -> Result:
    """Leave a member out of this group's reminders and turns while they are away."""
    until, start = (
        start_of(at, context.who.zone) if at and not is_none(at) else None for at in (args.until, args.start)
    )
    return await do(tx, context, operations.Away(until, start, await read_member(tx, context, args.member)))


async def do(tx: Tx, context: Context, *asked: Operation) -> Result:
    """Apply a tool call's operations, all or none, so that the model can tell what happened.

    After outside text, they are only proposed unless the person's own words ask for them.
    """
    if context.seen.outside and not (context.is_asked_for and await context.is_asked_for(tx, asked)):
        return Result(error=str(Refusal("proposed-for-model")), proposed=operations_to_json(asked))
    outcome = await act(tx, context, *asked)
    if outcome.refusals:
        raise outcome.refusals[0]
    first = outcome.effect
    data: dict[str, object] = {"count": len(first.reminders)} if first.reminders[1:] else {}
    if len(first.reminders) == 1 and (one := first.reminder).job.state == "pending":
        data = {"callback_id": str(one.id), "fire_at": iso(one.event_at, one.zone_for(context.who.zone))}
    elif first.verb == "note":
        data = {"ids": [each.id for each in first.reminders]}
    if notes := await _fit_for_the_model(tx, context, first.notes):
        data["told"] = " ".join(each.in_words(context.who.language) for each in notes)
    return Result(data, effects=to_json(outcome.effects))


async def _fit_for_the_model(tx: Tx, context: Context, notes: Sequence[Note]) -> Sequence[Note]:
    """The notes that the model may see: none that names a reminder whose words someone else wrote."""
    if not any("content" in each.values for each in notes):
        return notes
    ahead = await ahead_here(tx, context.who, context.app.clock.now())
    own = {shorten(each.content, 60) for each in ahead if not each.is_outside_in(context.who.chat_id)}
    return [each for each in notes if "content" not in each.values or each.values["content"] in own]


def _is_outside(context: Context, title: str | None) -> bool:
    """Whether the model may have taken the title from outside text, and not from the person's own words."""
    if not (title and context.seen.outside):
        return False
    return context.request.forwarded or fit(title, context.request.text) < Fit.WITHIN


def _chosen(args: ResumeArgs) -> tuple[int, ...] | None:
    return _ids(args.callback_ids) if args.callback_ids and args.callback_ids != ["all"] else None


def _joined_ids(given: str) -> tuple[int, ...]:
    return _ids(re.findall(r"[^\s,]+", given) or [""])


def _ids(given: Sequence[str]) -> tuple[int, ...]:
    """The distinct ids. A text that isn't a number becomes 0, which is then refused as an unknown reminder."""
    if len(given) > MOST_IDS:
        raise Refusal("too-many-ids", most=MOST_IDS)
    return tuple(dict.fromkeys(parse_id(each.removeprefix("#")) or 0 for each in given))


def _needs_zone(fire_at: str, reading: Reading | None) -> bool:
    """Whether this time depends on the person's zone.

    The sentence tells, if the resolver reads this time in it. Otherwise only an offset makes the time certain.
    """
    if reading and reading.needs_zone and reading.doubt in (None, "past"):
        return True
    written = read_time(fire_at)
    is_the_one_read = reading and reading.fire_at and abs(reading.fire_at - written.replace(tzinfo=UTC)) < SAME_TIME
    return written.tzinfo is None and not is_the_one_read


async def _ask_for_zone(tx: Tx, context: Context) -> Result:
    return Result(error=str(Refusal("zone-needed-for-model")), cards=[await ask(tx, context, "zone", "zone-question")])
