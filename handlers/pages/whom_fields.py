"""Whom a reminder is for, and who hears if it isn't done, as the fields of a form and back."""

from dataclasses import dataclass, replace
from zoneinfo import ZoneInfo

from handlers.pages.fields import Fields
from handlers.pages.visit import Visit
from models import links, people
from models.database import Tx
from services.base.errors import Refusal
from services.base.ids import is_person
from services.reminders.model.details import Addressee, Details, Escalation
from services.reminders.model.reminder import Reminder
from services.reminders.operations import Whom
from services.timing.zones import stored_zone

WHOM, TELLING = {"people", "everyone", "turns"}, {"tell", "tell_after"}


def _key(person: Addressee) -> str:
    return str(person.user_id or person.name)


@dataclass(frozen=True)
class Choices:
    """The people whom the form offers, keyed by the values that it sends."""

    people: dict[str, Addressee]
    listeners: dict[str, Addressee]
    zones: dict[str, ZoneInfo | None]  # the zones of linked people

    def whom(self, fields: Fields) -> Whom:
        named = tuple(_chosen(self.people, each) for each in fields.all("people"))
        return Whom(named, bool(fields["everyone"]), bool(fields["turns"]))

    def escalation(self, fields: Fields) -> Escalation | None:
        if not fields["tell"]:
            return None
        return Escalation(_chosen(self.listeners, fields["tell"]), fields.number("tell_after") or 0)


def _chosen(offered: dict[str, Addressee], key: str) -> Addressee:
    if key not in offered:
        raise Refusal("page-changed")
    return offered[key]


def _by_key(*named: Addressee) -> dict[str, Addressee]:
    return {_key(each): each for each in named}


async def choices(tx: Tx, visit: Visit, old: Reminder | None) -> Choices:
    """The people to offer. The reminder's own come first, in turn order, even if the group has never seen them."""
    who, details = visit.who, old.details if old else Details()
    told = [details.escalation.listener] if details.escalation else []
    if who.in_group:
        members = [
            Addressee.of(replace(who, user_id=each.user_id, name=each.name, username=each.username))
            for each in await people.in_group(tx, who.chat_id)
            if is_person(each.user_id)
        ]
        return Choices(_by_key(*details.people, *members, *details.people), _by_key(*members, *told), {})
    linked = [] if details.across else await links.of(tx, who.user_id, visit.app.settings.default_timezone)
    others = {link: Addressee(name=link.name, user_id=link.other_id) for link in linked}
    recipients = [] if old else [person for link, person in others.items() if link.is_sender]
    me = [Addressee(name=who.name, user_id=who.user_id)] if recipients or details.across else []
    zones = {_key(person): stored_zone(link.zone) for link, person in others.items()}
    return Choices(_by_key(*recipients), _by_key(*me, *others.values(), *told), zones)


def fields_of(details: Details, chat_id: int = 0) -> Fields:
    escalation = details.escalation
    return Fields.of(
        people=[chat_id] if details.across else list(map(_key, details.people)),
        everyone=details.everyone,
        turns=details.rota is not None,
        tell=escalation and _key(escalation.listener),
        tell_after=escalation.minutes if escalation else Escalation.minutes,
    )
