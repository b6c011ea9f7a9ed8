"""The people whom a message names: the speaker, @names, those who are linked, and a group's members."""

import re
from collections.abc import Iterator
from dataclasses import replace
from typing import NamedTuple

from services.reminders.model.details import Addressee
from services.resolver.dialogue.situation import Situation
from services.resolver.dialogue.wording import find, language_of, trimmed
from services.resolver.languages.vocabulary import Role
from services.resolver.reading import fold
from services.resolver.times.text import pattern
from services.resolver.times.words import USERNAME
from services.timing.zones import stored_zone

_WITHIN_A_WORD = r"(?<=\w)\w"


class Named(NamedTuple):
    person: Addressee
    start: int
    end: int


def _known(situation: Situation) -> dict[str, Addressee]:
    """The people who can be named, by folded name. A name that two share is left out, unless the speaker gave it."""
    pairs = [(each.name, Addressee(name=each.name, user_id=each.user_id)) for each in situation.members]
    pairs += [(each.own_name, Addressee(name=each.name, user_id=each.other_id)) for each in situation.links[::-1]]
    known = {
        fold(name): person
        for name, person in pairs
        if name and len({other.user_id for same, other in pairs if fold(same) == fold(name)}) == 1
    }
    known |= {fold(name): Addressee(name=name, user_id=each) for name, each in situation.request.mentions.items()}
    for link in sorted(situation.links, key=lambda each: each.is_sender):
        names = filter(None, (link.called, link.username and f"@{link.username}"))
        known |= {fold(name): Addressee(name=link.name, user_id=link.other_id) for name in names}
    return {_as_reminded(name): person for name, person in known.items()} | known


def _as_reminded(name: str) -> str:
    """The form that a name takes after "remind", in a language that inflects it."""
    endings = language_of(name).name_endings.items()
    return next((name.removesuffix(own) + new for own, new in endings if name.endswith(own)), name)


def role_at(role: Role, text: str, position: int) -> re.Match[str] | None:
    return next((match for match in find(role, text) if match.start() == position), None)


def named_at(text: str, start: int, situation: Situation) -> Named | None:
    """The person whose name starts at this position. Someone unknown gets neither an id nor a username."""
    folded, known, own = fold(text), _known(situation), role_at(Role.ONES_OWN, text, start)
    if pattern(_WITHIN_A_WORD).match(folded, start):
        return None
    for at in (start, *([own.end()] if own else [])):
        for name in sorted(known, key=len, reverse=True):
            if folded.startswith(name, at) and not pattern(_WITHIN_A_WORD).match(folded, at + len(name)):
                return Named(known[name], start, at + len(name))
    if mention := pattern(USERNAME).match(folded, start):
        name = text[start : mention.end()]
        return Named(Addressee(name=name, username=name[1:]), start, mention.end())
    if speaker := role_at(Role.ONESELF, text, start):
        return Named(Addressee.of(situation.who), start, speaker.end())
    kin = role_at(Role.KIN, text, start)
    return Named(Addressee(name=text[start : kin.end()]), start, kin.end()) if kin else None


def listed_at(text: str, start: int, situation: Situation) -> list[Named]:
    """The people who are named one after another from this position."""
    found: list[Named] = []
    while (named := named_at(text, start, situation)) and not role_at(Role.POSSESSIVE, text, named.end):
        found.append(named)
        if (between := role_at(Role.BETWEEN_PEOPLE, text, named.end)) is None:
            break
        start = between.end()
    return found


def all_named(text: str, situation: Situation) -> Iterator[Named]:
    return filter(None, (named_at(text, start, situation) for start in range(len(text))))


def person(words: str, situation: Situation) -> Addressee:
    """The person whom these words name. They must be one name and nothing else, or "my"."""
    words = trimmed(words)
    if role_at(Role.ONES_OWN, f"{words} ", 0) and " " not in words:
        return Addressee.of(situation.who)
    named = named_at(words, 0, situation)
    return named.person if named and named.end == len(words) else Addressee(name=words)


def on_clock(zone_key: str | None, situation: Situation) -> Situation:
    """The same situation in another zone, so that times are read as they are where someone else lives."""
    if (zone := stored_zone(zone_key)) is None:
        return situation
    return replace(situation, who=replace(situation.who, known_zone=zone), now=situation.now.astimezone(zone))
