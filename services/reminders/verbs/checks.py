"""What a new reminder and a changed one both have to pass."""

from collections.abc import Iterable, Sequence
from datetime import datetime, timedelta
from itertools import chain, count

from models import people, reminders
from models.database import Tx
from services.base.errors import Refusal
from services.reminders.model.details import Addressee, Details
from services.reminders.model.facts import Length, Moment
from services.reminders.model.reminder import Reminder
from services.reminders.model.rota import Rota
from services.reminders.operations import Whom
from services.reminders.verbs.outcome import Actor
from services.reminders.verbs.step import Step

MAX_CONTENT = 1000
MAX_YEARS_AHEAD = 100
MAX_LEADS = 10
MAX_LEAD_DAYS = 366
MAX_NAG_DAYS = 7
MAX_ADDRESSEES = 20
MAX_LIST_NAME = 40
_JUST_PASSED = timedelta(minutes=1)  # a time this recent still counts, so that a slow turn doesn't miss "in 5 seconds"


class Missed(Refusal):
    """The time was ahead when it was asked for, and passed while the request waited."""


class ChatFull(Refusal):
    pass


def checked_content(content: str) -> str:
    if not content.strip():
        raise Refusal("content-empty")
    if len(content) > MAX_CONTENT:
        raise Refusal("content-too-long", most=MAX_CONTENT)
    return content.strip()


def checked_list_name(name: str) -> str:
    if len(name := " ".join(name.split())) > MAX_LIST_NAME:
        raise Refusal("list-name-too-long", most=MAX_LIST_NAME)
    return name


def checked_leads(leads: Sequence[int]) -> tuple[int, ...]:
    """The leads, longest first. Empty for a reminder that is sent only at its event."""
    distinct = sorted(set(leads), reverse=True)
    if len(distinct) > MAX_LEADS or any(not 0 <= lead <= MAX_LEAD_DAYS * 24 * 60 for lead in distinct):
        raise Refusal("leads-out-of-range", most=MAX_LEADS, days=MAX_LEAD_DAYS)
    return () if distinct == [0] else tuple(distinct)


def checked_nagging(minutes: int | None) -> int | None:
    """The minutes between nags. None for a reminder that doesn't nag."""
    if not 0 <= (minutes or 0) <= MAX_NAG_DAYS * 24 * 60:
        raise Refusal("nagging-out-of-range", days=MAX_NAG_DAYS)
    return minutes or None


def require_in_range(fire_at: datetime, now: datetime) -> None:
    if not 1970 < fire_at.year <= now.year + MAX_YEARS_AHEAD:
        raise Refusal("time-out-of-range", years=MAX_YEARS_AHEAD)


def require_ahead(fire_at: datetime, actor: Actor, content: str) -> None:
    zone, now = actor.who.zone, actor.now
    require_in_range(fire_at, now)
    when = Moment(fire_at, zone, now, names_zone=True)
    if fire_at <= min(now, actor.asked_at):
        raise Refusal("time-past", when=when, now=Moment(now, zone, now))
    if fire_at < now - _JUST_PASSED:
        raise Missed("time-missed", when=when, content=content)


async def require_room(tx: Tx, actor: Actor, wanted: int = 1, chat_id: int | None = None) -> None:
    if await reminders.count_toward_cap(tx, chat_id or actor.who.chat_id) + wanted > actor.most_pending:
        raise ChatFull("chat-full", most=actor.most_pending)


async def addressed(step: Step, details: Details, whom: Whom) -> Details:
    """The details with `whom` applied. A person named by username gets their id, if the group has seen them."""
    who, details = step.who, details.changed(everyone=whom.everyone and step.who.in_group)
    if not who.in_group or whom.everyone or all(each.is_member(who) for each in whom.people):
        return details.among(())
    if len(whom.people) > MAX_ADDRESSEES:
        raise Refusal("addressees-too-many", most=MAX_ADDRESSEES)
    members = {
        each.username.lower(): Addressee(name=f"@{each.username}", username=each.username, user_id=each.user_id)
        for each in await people.in_group(step.tx, who.chat_id)
        if each.username
    }
    named = (each if each.user_id else members.get((each.username or "").lower(), each) for each in whom.people)
    distinct = _named_apart({each.user_id or each.name.lower(): each for each in named}.values())
    away = await people.absences(step.tx, who.chat_id)
    details = details.among(
        [
            Addressee.model_validate(each.model_dump() | {"away": away[each.user_id]}) if each.user_id in away else each
            for each in distinct
        ]
    )
    if whom.takes_turns and not (details.repeat and details.people[1:]):
        raise Refusal("rota-needs-more")
    return details if whom.takes_turns is None else details.changed(rota=Rota() if whom.takes_turns else None)


def _named_apart(named: Iterable[Addressee]) -> list[Addressee]:
    """A second Alex becomes "Alex (2)", since a rota and the nags tell a reminder's people apart by name."""
    by_name: dict[str, Addressee] = {}
    for each in named:
        names = chain([each.name], (f"{each.name} ({n})" for n in count(2)))
        name = next(one for one in names if one not in by_name)
        by_name[name] = each.model_copy(update={"name": name})
    return list(by_name.values())


def note_passed_warnings(step: Step, reminder: Reminder) -> None:
    """Tell the person of each warning that they asked for whose time has already passed."""
    if not reminder.details.leads:
        return
    for lead, at in reminder.timeline.warnings_of(reminder.event_at):
        if at <= step.now and at < reminder.fire_at:
            step.note("lead-passed", length=Length(lead))
