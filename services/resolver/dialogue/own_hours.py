"""What someone says of their own hours: "morning means 7:30 for me", "quiet hours 11pm to 7am"."""

import re
from datetime import UTC, datetime, time, timedelta
from itertools import product
from typing import Literal

from services.reminders.operations import SetHours
from services.resolver.dialogue.references import times_in, without_times
from services.resolver.dialogue.wording import cut_at, find, has_words, language_of, says, trimmed, without
from services.resolver.languages.vocabulary import Role
from services.timing.hours import Quiet
from services.timing.zones import UTC_ZONE

_ANY_MIDNIGHT = datetime(2030, 1, 7, tzinfo=UTC)
_DEEP_NIGHT = _ANY_MIDNIGHT.replace(hour=3)


def read_hours(text: str, *, is_command: bool = False) -> SetHours | None:
    """Returns None unless the text only sets hours. Without a command, a bare "morning 7:30" is a time for a task."""
    quiet = next(iter(find(Role.OWN_QUIET, text)), None)
    # In 免打扰晚上11点到早上7点, the parts of the day belong to the quiet hours.
    own = [(role, found) for role in (Role.OWN_MORNING, Role.OWN_EVENING) for found in find(role, text)[:1]]
    heads = [(role, found) for role, found in own if not quiet or (found.start() < quiet.start() and is_command)]
    # Where the verb comes last, one before the part of the day tells a time: 改成晚上九点.
    told = text[heads[0][1].end() :] if heads and language_of(text).verb_comes_last else text
    if not (quiet or (heads and (is_command or says(Role.MEANING, told)))):
        return None
    if not heads and quiet:
        hours = _quiet(text[: quiet.start()] + " " + text[quiet.end() :])
        return SetHours(quiet=hours) if hours else None
    heads = sorted([*heads, *([(Role.OWN_QUIET, quiet)] if quiet else [])], key=lambda each: each[1].start())
    if has_words(_bare(text[: heads[0][1].start()])):
        return None
    ends = [*(found.start() for _, found in heads[1:]), len(text)]
    said = {role: text[found.end() : end] for (role, found), end in zip(heads, ends, strict=True)}
    morning, evening = (_clocks(said[role]) if role in said else [] for role in (Role.OWN_MORNING, Role.OWN_EVENING))
    hours = _quiet(said[Role.OWN_QUIET]) if quiet else None
    if sum(map(bool, (morning, evening, hours))) < len(heads):
        return None
    return SetHours(min(morning, key=lambda at: at < time(3), default=None), max(evening, default=None), hours)


def _bare(text: str) -> str:
    return trimmed(without(text, Role.MEANING, Role.AROUND_HOURS))


def _clocks(text: str) -> list[time]:
    """The clock time in the words. If they don't say which half of the day, returns both, the earlier first."""
    words = _bare(text)
    timed = language_of(words).before_hour + words
    match times_in(timed, _ANY_MIDNIGHT):
        case [only] if only.has_clock and (at := only.at) and not only.days:
            if has_words(_bare(without_times(timed, (only,)))):
                return []
            is_exact = says(Role.HALF, words) or re.match(r"0|1[3-9]|2\d", words)
            return [at.time()] if is_exact else [time(at.hour % 12 + half, at.minute) for half in (0, 12)]
    return []


def _quiet(text: str) -> Quiet | Literal["off"] | None:
    """Reads quiet hours. Of the ways to read "10 to 6", it takes the one that runs through the night."""
    if says(Role.OFF, text) and not has_words(_bare(without(text, Role.OFF))):
        return "off"
    sides = [each for each in cut_at(Role.UNTIL_HOUR, text) if has_words(_bare(each))]
    ways = [Quiet(start=start, end=end) for start, end in product(*map(_clocks, sides))] if len(sides) == 2 else []
    likely = [each for each in ways if timedelta(0) < each.length <= timedelta(hours=12)] or ways
    return min(likely, key=lambda each: (not each.covers(_DEEP_NIGHT, UTC_ZONE), each.length), default=None)
