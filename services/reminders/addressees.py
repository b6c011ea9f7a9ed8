"""Whom a reminder in a group is for."""

import re

from models import people
from models.database import Tx
from models.people import Person
from services.app import Context
from services.base.errors import Refusal
from services.reminders.model.details import Addressee, Details

MAX_ADDRESSEES = 20
_ME = ("me", "myself", "我")
_EVERYONE = ("us", "us all", "everyone", "everybody", "all", "the team", "我们", "咱们", "大家", "所有人", "全体成员")
_BETWEEN_NAMES = re.compile(r"\s*(?:[,，、;&]|\band\b|和|(?=@))\s*")


async def addressed(tx: Tx, context: Context, details: Details, named: str | None) -> Details:
    """The details for those named, as in "@sam @priya", "me and Ada Lovelace" or "everyone"."""
    details, who = details.for_people(()).changed(everyone=False), context.who
    if not who.in_group or not (named := (named or "").strip()):
        return details
    names = [name for part in _BETWEEN_NAMES.split(named) for name in _split_after_username(part) if name]
    if any(name.lower() in _EVERYONE for name in names):
        return details.changed(everyone=True)
    if all(name.lower() in _ME for name in names):
        return details
    if len(names) > MAX_ADDRESSEES:
        raise Refusal("addressees-too-many", most=MAX_ADDRESSEES)
    members = await people.in_group(tx, who.chat_id)
    if whole := _known(context, members, named.removeprefix("@")):  # a name may have a comma or an "and" in it
        return details.for_people([whole])
    found = [person for name in names for person in _people_called(context, members, name)]
    return details.for_people(list({each.user_id or each.name.lower(): each for each in found}.values()))


def _split_after_username(part: str) -> list[str]:
    return part[1:].split(maxsplit=1) if re.match(r"@\w+\s+(me|我)$", part) else [part.removeprefix("@")]


def _people_called(context: Context, members: list[Person], name: str) -> list[Addressee]:
    if known := _known(context, members, name):
        return [known]
    if re.fullmatch(r"[A-Za-z]\w{1,31}", name, re.ASCII):
        return [Addressee(name=f"@{name}", username=name)]
    several = [_known(context, members, word) for word in name.split()]
    if not all(several):
        raise Refusal("addressee-unknown", name=name[:64])
    return [each for each in several if each]


def _known(context: Context, members: list[Person], name: str) -> Addressee | None:
    if name.lower() in _ME:
        return Addressee.of(context.who)
    for shown, user_id in context.request.mentions.items():
        if name.lower() == shown.lower():
            return Addressee(name=shown, user_id=user_id)
    for person in members:
        if name.lower() == (person.username or "").lower():
            return Addressee(name=f"@{person.username}", username=person.username, user_id=person.user_id)
        if name.lower() == person.name.lower() and f"@{name}" not in context.request.text:
            return Addressee(name=person.name, user_id=person.user_id)
    return None
