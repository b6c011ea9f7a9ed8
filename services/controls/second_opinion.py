"""Another reading of a request, one tap away on its card: "I meant…"."""

from collections.abc import Sequence
from dataclasses import dataclass
from datetime import date, datetime, timedelta
from itertools import groupby, islice

from models.database import Tx
from services.app import Context
from services.base.errors import Refusal
from services.base.messages import Button
from services.base.text import shorten
from services.controls.acting import actor_of
from services.reminders.model.reminder import Reminder
from services.reminders.operations import Change, Edit
from services.reminders.verbs.outcome import Effect
from services.reminders.verbs.proposals import Choice, propose
from services.reminders.views.button_data import ProposalButton
from services.resolver.dialogue.parts import Part
from services.resolver.dialogue.turn import may_fail
from services.resolver.reading import Reading, read_requests
from services.timing.phrasing import clock_time, describe
from services.timing.recurrence import Calendar, Recurrence

SAME_TIME = timedelta(minutes=1)
_ALERTS_SEARCHED = 8
_COMPARED = 12  # days; two rules may be spelled differently and mean the same


@dataclass(frozen=True)
class Offer:
    """The whole schedule that one tap would set instead. With no `rrule` or `calendar`, it is a single reminder."""

    fire_at: datetime
    rrule: str | None = None
    calendar: Calendar | None = None
    same_rule: bool = True  # only the time differs


async def offer_buttons(tx: Tx, context: Context, offers: Sequence[tuple[Reminder, Offer]]) -> dict[int, Button]:
    """An "I meant…" button for each reminder, by id. Each is a proposal that lasts until the time that it offers."""
    buttons = {}
    for reminder, offer in offers:
        if reminder.pending and (label := _label(context, reminder, offer)):
            edit = Edit(offer.fire_at)
            if not offer.same_rule:
                edit = Edit(offer.fire_at, rrule=offer.rrule or "", calendar=offer.calendar or "")
            choices = [Choice(label, (Change(reminder.id, edit),))]
            proposal_id = await propose(tx, actor_of(context), choices, offer.fire_at, on_card_of=reminder.id)
            buttons[reminder.id] = ProposalButton(id=proposal_id, choice=0).button(label)
    return buttons


def _label(context: Context, reminder: Reminder, offer: Offer) -> str | None:
    """The label of an offer's button. None if the offer's rule is invalid."""
    who, zone = context.who, reminder.zone_for(context.who.zone)
    if offer.same_rule or not offer.rrule:
        meant = clock_time(offer.fire_at, zone, who.language, context.app.clock.now())
        return who.say("button-other-time" if offer.same_rule else "button-just-once", time=meant)
    try:
        rule = describe(Recurrence.build(offer.rrule, offer.fire_at, zone, offer.calendar), who.language)
    except Refusal:
        return None
    return who.say("button-other-time", time=shorten(rule, 40))


def second_opinion(asked: Sequence[Part], effects: Sequence[Effect], now: datetime) -> list[tuple[Reminder, Offer]]:
    """The resolver's reading, where it differs from what a model set. `asked` is the whole of the message.

    It is offered only for one request that became one reminder. Where a model made several, as of a tapering dose, the
    resolver's one reading would fit none of them.
    """
    match asked, effects:
        case [Part(verb="set", reading=Reading() as reading)], [Effect(verb="set", reminders=(reminder,))]:
            return [(reminder, offer)] if (offer := _other_reading(reminder, reading, now)) else []
    return []


def is_due_as_read(reminder: Reminder, reading: Reading) -> bool:
    """Whether a coming alert or event of the reminder is at the time that was read, or at its likely alternative."""
    coming = [at for alert in islice(reminder.alerts(), _ALERTS_SEARCHED) for at in alert]
    return any(abs(at - read) < SAME_TIME for at in coming for read in (reading.fire_at, reading.alternative) if read)


def reading_for(context: Context, fire_at: datetime) -> tuple[Reading | None, bool]:
    """What the resolver reads in the message, and whether a call for this time surely means that request."""
    with may_fail():
        readings = read_requests(context.request.text, context.request.sent_at.astimezone(context.who.zone))
        own = [
            each for each in readings if not readings[1:] or fire_at in (each.fire_at, each.event_at, each.alternative)
        ]
        return (own or readings)[0], bool(own)
    return None, False


def _other_reading(reminder: Reminder, reading: Reading, now: datetime) -> Offer | None:
    """What the model stored stands, but a time or a repeat that the resolver is sure of is offered beside it."""
    if not reading.fire_at or reading.fire_at <= now:
        return None
    # A model may store "an hour before 4pm" as a warning of the event, or as a plain reminder at 3.
    read_at = reading.event_at if reading.event_at and reminder.details.leads else reading.fire_at
    if _repeats_otherwise(reminder, reading):
        # Where only the day was named, the model's choice of hour is as good as ours.
        fire_at = read_at if reading.sure or reading.rrule else reminder.event_at
        return Offer(fire_at, reading.rrule, reading.calendar, same_rule=False)
    if _is_due_at(reminder, reading.fire_at) or _is_due_at(reminder, reading.event_at):
        return Offer(reading.alternative) if reading.alternative else None
    return Offer(read_at) if reading.sure or _is_due_at(reminder, reading.alternative) else None


def _is_due_at(reminder: Reminder, instant: datetime | None) -> bool:
    return instant is not None and any(abs(instant - own) < SAME_TIME for own in (reminder.fire_at, reminder.event_at))


def _repeats_otherwise(reminder: Reminder, reading: Reading) -> bool:
    """Whether the model invented, missed or altered a repeat. False if the resolver left words unread."""
    stored, repeats = reminder.recurrence, bool(reading.rrule or reading.calendar)
    if reading.unused or not (reading.is_request or reading.is_terse):
        return False
    if not (stored and repeats):
        return bool(stored) != repeats
    try:
        # The rule is built from the stored start, so that a mere difference in the time of day doesn't count.
        read = Recurrence.build(reading.rrule, stored.first, stored.zone, reading.calendar, stored.skipped)
    except Refusal:
        return False
    # A model seldom invents an end or a course, while the resolver may have left "for a week" in the title.
    return reading.sure and _days(read) != _days(stored) and (_is_limited(read) or not _is_limited(stored))


def _is_limited(series: Recurrence) -> bool:
    rule = series.pattern.rule
    return bool(rule.count or rule.until or rule.course)


def _days(series: Recurrence) -> list[tuple[date, int]]:
    """The series' first days, each with its number of times. The first counts as 0, since some may have passed."""
    days = groupby(each.astimezone(series.zone).date() for each in series.occurrences())
    return [
        (day, len(list(islice(times, 50))) if number else 0)
        for number, (day, times) in enumerate(islice(days, _COMPARED))
    ]
