"""The form for a new reminder, or a change. Only what was typed over is changed, so the rest stays as it is stored."""

from dataclasses import dataclass, replace
from datetime import datetime, timedelta
from itertools import islice

from handlers.pages import days, repeat_fields, whom_fields
from handlers.pages.fields import Fields, whole_number
from handlers.pages.receipts import Receipt, applied
from handlers.pages.rendering import Screen
from handlers.pages.settings import zone_names
from handlers.pages.visit import Visit
from models import jobs
from models.database import Tx
from services.base.errors import Refusal
from services.base.ids import parse_id
from services.controls.acting import actor_of
from services.reminders.model.details import Details
from services.reminders.model.facts import Interval
from services.reminders.model.reminder import Reminder, find
from services.reminders.operations import Change, Edit, Operation, Set
from services.reminders.verbs.apply import rehearse
from services.reminders.verbs.proposals import mark_of
from services.reminders.views import cards, words
from services.reminders.views.button_data import instant_of
from services.timing.recurrence import Calendar
from services.timing.zones import at_wall_time, require_zone, stored_zone

_LEADS = (0, 10, 30, 60, 24 * 60, 7 * 24 * 60)  # minutes
_NAGS = (5, 10, 15, 30, 60, 120, 24 * 60)
_CALENDARS: dict[str, Calendar] = {"lunar": "lunar", "cn_workday": "cn_workday"}
_DATES_SHOWN = 6


def instant(seconds: str) -> datetime:
    return instant_of(whole_number(seconds))


async def locked(tx: Tx, visit: Visit, reminder_id: int) -> Reminder:
    """Lock and read a reminder, so that nothing changes it between the check of its mark and the verb."""
    await jobs.families(tx, [(await find(tx, visit.who, reminder_id)).root_id], [reminder_id])
    return await find(tx, visit.who, reminder_id)


def fields_of(reminder: Reminder, visit: Visit) -> Fields:
    details, zone = reminder.details, reminder.zone_for(visit.who.zone)
    coming = reminder.coming_event(visit.now).astimezone(zone)
    is_zone_known = visit.who.known_zone or details.named_zone or details.repeat
    fields = Fields.of(
        content=reminder.content,
        list=reminder.list_name,
        date=not reminder.is_item and coming.date(),
        time=not reminder.is_item and f"{coming:%H:%M}",
        zone=is_zone_known and zone.key,
        after_done=details.after_done,
        leads=sorted(reminder.leads),
        other_lead=None,
        lead_unit=60,
        nag=details.nag_minutes,
    )
    fields |= repeat_fields.fields_of(reminder.recurrence, coming)
    return fields | whom_fields.fields_of(details, reminder.job.chat_id)


def _blank(visit: Visit) -> Fields:
    who = visit.who
    soon = (visit.now + timedelta(hours=1)).astimezone(who.zone)
    zone, day = who.known_zone and who.zone.key, visit.query.day("day") or soon.date()
    fields = Fields.of(content=visit.typed["title"], date=day, time=f"{soon:%H}:00", zone=zone, leads=[0], lead_unit=60)
    rest = Fields.of(after_done=None, other_lead=None, nag=None)
    return fields | rest | repeat_fields.fields_of(None, soon) | whom_fields.fields_of(Details())


def _leads(fields: Fields) -> tuple[int, ...]:
    other = [(fields.number("other_lead") or 0) * (fields.number("lead_unit") or 1)] if fields["other_lead"] else []
    return (*map(whole_number, fields.all("leads")), *other)


async def _operation(tx: Tx, visit: Visit, old: Reminder | None, shown: Fields, changes: Fields) -> Operation:
    fields, changed = shown | changes, changes.values.keys()
    content = fields["content"] if "content" in changed else None
    list_name = fields["list"] if "list" in changed else None
    if old and old.is_item and changed <= {"content", "list"}:
        return Change(old.id, Edit(content=content, list_name=list_name))
    if not fields["zone"]:
        raise Refusal("page-no-zone")
    people = await whom_fields.choices(tx, visit, old)
    usual_zone = people.zones.get(fields["people"]) or stored_zone(shown["zone"])  # a recipient's own
    zone = usual_zone if usual_zone and "zone" not in changed else require_zone(fields["zone"], visit.who.language)
    if not ((day := fields.day("date")) and (clock := fields.clock("time"))):
        raise Refusal("page-needs-time")
    at = at_wall_time(datetime.combine(day, clock), zone)
    rule = repeat_fields.rule_of(fields)
    calendar = _CALENDARS.get(fields["calendar"]) if rule else None
    after_done = bool(fields["after_done"])
    if old is None:
        named_zone = zone if "zone" in changed or not visit.own_zone else None
        new = Set(fields["content"], at, rule or None, calendar, named_zone, fields.number("nag"), people.whom(fields))
        return replace(new, leads=_leads(fields), after_done=after_done, escalation=people.escalation(fields))
    turns = bool(fields["turns"]) if "turns" in changed else None
    is_new_rule = rule != repeat_fields.rule_of(shown) or "calendar" in changed
    is_moved = changed & {"date", "time"} or ("zone" in changed and not old.recurrence)
    edit = Edit(
        fire_at=at if is_moved else None,
        content=content,
        list_name=list_name,
        zone=zone if "zone" in changed else None,
        rrule=rule if is_new_rule else None,
        calendar=(calendar or "") if is_new_rule else None,
        leads=_leads(fields) if changed & {"leads", "other_lead"} else None,
        nag_minutes=(fields.number("nag") or 0) if "nag" in changed else None,
        after_done=after_done if "after_done" in changed else None,
        whom=replace(people.whom(fields), takes_turns=turns) if changed & whom_fields.WHOM else None,
        escalation=(people.escalation(fields) or "off") if changed & whom_fields.TELLING else None,
    )
    return Change(old.id, edit)


@dataclass(frozen=True)
class Preview:
    """What saving would come to."""

    reminder: Reminder | None = None
    dates: tuple[datetime, ...] = ()
    notes: tuple[str, ...] = ()
    error: str = ""
    fields: Fields | None = None


def _preview_of(reminder: Reminder, visit: Visit) -> Preview:
    dates = () if reminder.is_item else tuple(islice(days.events(reminder, visit.now), _DATES_SHOWN))
    # A reminder that is asked for in a group and comes privately gets no fields, since the form can't express that.
    is_elsewhere = not reminder.is_seen_by(visit.who)
    return Preview(reminder, dates, fields=None if is_elsewhere else fields_of(reminder, visit))


async def preview(tx: Tx, visit: Visit, operation: Operation) -> Preview:
    """Rehearse the operation, so that the dates shown are those that saving would store."""
    language = visit.who.language
    try:
        effect = (await rehearse(tx, actor_of(visit.context()), [operation])).effect
    except Refusal as refusal:
        return Preview(error=refusal.text(language))
    return replace(_preview_of(effect.reminder, visit), notes=tuple(each.in_words(language) for each in effect.notes))


def _typed_over(visit: Visit) -> Fields:
    return visit.typed.changes_from(Fields.from_json(visit.typed["shown"] or "{}"))


def _with_own(usual: tuple[int, ...], own: list[str]) -> list[int]:
    """The usual lengths in minutes plus the reminder's own, since a calendar's alarm may be of any length or sign."""
    return sorted({*usual, *(minutes for each in own if 0 < abs(minutes := parse_id(each) or 0) < 10**9)})


async def show(visit: Visit) -> Screen:
    """The form, with what was typed laid over the reminder as it now stands. A sentence's reading comes as `draft`."""
    who, typed, reminder_id = visit.who, visit.typed, visit.query.number("id")
    async with visit.app.db.read() as tx:
        old = await find(tx, who, reminder_id) if reminder_id else None
        if old:
            old.require_may_change(who)
        people = await whom_fields.choices(tx, visit, old)
        card = await cards.card(tx, who, old, visit.now) if old else None
    standing = fields_of(old, visit) if old else _blank(visit)
    if typed["shown"] and not old:
        standing = Fields.from_json(typed["shown"])
    changes = Fields.from_json(typed["draft"]).changes_from(standing) if typed["draft"] else _typed_over(visit)
    result = _preview_of(old, visit) if old else Preview()
    if changes.values or not old:
        try:
            async with visit.app.db.write() as tx:
                titled = changes if (standing | changes)["content"] else changes | Fields.of(content="…")
                operation = await _operation(tx, visit, old, standing, titled)
                if not (old and operation == Change(old.id, Edit())):
                    result = await preview(tx, visit, operation)
        except Refusal as refusal:
            result = Preview(error=refusal.text(who.language))
    fields = standing | changes
    values = {
        "old": old,
        "fields": fields,
        "shown": standing,
        "meanwhile": card.text if old and card and typed["mark"] not in ("", mark_of(old)) else "",
        "preview": result,
        "people": [(key, each.name) for key, each in people.people.items()],
        "listeners": [(key, each.name) for key, each in people.listeners.items()],
        "leads": [(each, words.lead_name(each, who.language)) for each in _with_own(_LEADS, fields.all("leads"))],
        "nags": [
            (each, who.say("page-nag-every", length=Interval(each))) for each in _with_own(_NAGS, [fields["nag"]])
        ],
        "zones": zone_names(),
    }
    return Screen("edit", values | repeat_fields.options(who.language))


async def save(tx: Tx, visit: Visit, _: str) -> Receipt:
    reminder_id = visit.query.number("id")
    old = await locked(tx, visit, reminder_id) if reminder_id else None
    if old and visit.typed["mark"] != mark_of(old):
        raise Refusal("page-changed")
    operation = await _operation(tx, visit, old, Fields.from_json(visit.typed["shown"]), _typed_over(visit))
    is_same = old and operation == Change(old.id, Edit())
    receipt = Receipt(visit.who.say("answer-unchanged")) if is_same else await applied(tx, visit, operation)
    return replace(receipt, goes_to="reminder" if old else "", reminder_id=reminder_id)
