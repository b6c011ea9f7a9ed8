"""Whom a model's `for_user` names, as in "@sam @priya", "me and Ada Lovelace" or "everyone"."""

import re
from dataclasses import replace

from models import people
from models.database import Tx
from models.people import Person
from services.app import Context
from services.base.errors import Refusal
from services.controls.tool_arguments import RegisterArgs
from services.reminders.model.details import Addressee
from services.reminders.operations import Whom
from services.resolver.dialogue import others, situation
from services.resolver.dialogue import people as people_named
from services.resolver.dialogue.others import Telling
from services.resolver.dialogue.parts import Part
from services.resolver.dialogue.requests import as_new
from services.resolver.dialogue.situation import Situation
from services.resolver.dialogue.turn import may_fail
from services.resolver.reading import Reading

_ME = ("me", "myself", "我")
_EVERYONE = ("us", "us all", "everyone", "everybody", "all", "the team", "我们", "咱们", "大家", "所有人", "全体成员")
_BETWEEN_NAMES = re.compile(r"\s*(?:[,，、;&]|\band\b|和|(?=@))\s*")


async def people_meant(
    tx: Tx, context: Context, args: RegisterArgs, reading: Reading | None, here: Situation
) -> tuple[Whom, Telling | None]:
    """Whom a model's new reminder is for, and who is to hear if it isn't done.

    What the model left out is taken from the person's own words, if those ask for a single reminder.
    """
    who, asked, parts = context.who, others.Asked(""), list[Part]()
    if not context.request.forwarded:
        with may_fail():
            asked = others.take(context.request.text, here)
            parts = list(as_new(here).parts) if asked.text != context.request.text else []
    is_single = len(parts) == 1
    if named := args.for_user or (None if who.in_group or not reading else reading.for_name):
        whom = await read_whom(tx, context, named)
    else:
        whom = Whom((asked.rota or asked.named) if is_single else (), bool(reading and reading.for_everyone))
    takes_turns = who.in_group and (args.take_turns or bool(is_single and asked.rota))
    is_private = whom.privately or (asked.privately and all(each.is_member(who) for each in whom.people))
    telling = asked.telling if is_single or args.escalate_minutes else None
    return replace(whom, takes_turns=takes_turns, privately=is_private), telling


async def read_whom(tx: Tx, context: Context, named: str) -> Whom:
    if not context.who.in_group:
        is_own = named.strip().lower() in (*_ME, *_EVERYONE, "privately", context.who.name.lower())
        person = people_named.person(named, await situation.load(tx, context))
        return Whom() if is_own or person.is_member(context.who) else Whom((person,))
    if named.strip().lower() == "privately":
        return Whom(privately=True)
    names = [name for part in _BETWEEN_NAMES.split(named.strip()) for name in _split_after_username(part) if name]
    if any(name.lower() in _EVERYONE for name in names):
        return Whom(everyone=True)
    members = await people.in_group(tx, context.who.chat_id)
    if whole := _known(context, members, named.strip().removeprefix("@")):  # a name may have a comma or an "and" in it
        return Whom((whole,))
    return Whom(tuple(person for name in names for person in _people_called(context, members, name)))


async def read_member(tx: Tx, context: Context, named: str) -> Addressee:
    """The one member of this group who is named."""
    match (await read_whom(tx, context, named)).people:
        case [person]:
            return person
    raise Refusal("addressee-unknown", name=named[:64])


def _split_after_username(part: str) -> list[str]:
    return part[1:].split(maxsplit=1) if re.match(r"@\w+\s+(me|我)$", part) else [part.removeprefix("@")]


def _people_called(context: Context, members: list[Person], name: str) -> list[Addressee]:
    if known := _known(context, members, name):
        return [known]
    # A first name made into an @name could ping a stranger.
    is_first_name = re.search(rf"(?<![@\w]){re.escape(name)}\b", context.request.text, re.IGNORECASE | re.ASCII)
    if re.fullmatch(r"[A-Za-z]\w{1,31}", name, re.ASCII) and not is_first_name:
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
