"""Matches a calendar's events with those that the last read found.

UIDs alone are not enough: some feeds make up new ones at every read, and many number their events by position.
"""

from collections import Counter, defaultdict
from collections.abc import Callable, Hashable, Mapping, Sequence
from datetime import datetime

from services.calendars.entries import CalendarEntry
from services.calendars.identity import may_be_a_counter
from services.calendars.subscription import SeenEvent


def earlier_names(seen: Mapping[str, SeenEvent], entries: Sequence[CalendarEntry], now: datetime) -> list[str | None]:
    """For each entry, its name in `seen`, or None if it is new. The most reliable kinds of match are tried first."""
    fresh = [SeenEvent.of(entry) for entry in entries]
    counters = {each.uid for each, entry in zip(fresh, entries, strict=True) if may_be_a_counter(entry.uid)}
    names: list[str | None] = [None] * len(fresh)
    # Once an event has begun, a feed may give its number to the next event, so that number no longer identifies it.
    movable = {name: each for name, each in seen.items() if each.at > now or each.uid not in counters}

    def pair(likeness: Callable[[SeenEvent], Hashable], among: Mapping[str, SeenEvent] = movable) -> None:
        """Pair unmatched events that have the same `likeness`. An event whose likeness is false is skipped."""
        waiting, taken = defaultdict(list), set(names)
        for name, each in among.items():
            if name not in taken and likeness(each):
                waiting[likeness(each)].append(name)
        for position, each in enumerate(fresh):
            if names[position] is None and (alike := waiting[likeness(each)]):
                names[position] = alike.pop(0)

    pair(lambda each: (each.uid, each.look), seen)
    pair(lambda each: each.uid not in counters and (each.uid, each.title))
    pair(lambda each: each.look, seen)
    if _has_shifted(seen, fresh, names):
        coming = {name: each for name, each in seen.items() if each.at > now}
        before, after = (Counter(each.title for each in events) for events in (seen.values(), fresh))
        pair(lambda each: before[each.title] == after[each.title] == 1 and each.title, coming)
    else:
        pair(lambda each: (each.uid, each.title))
        pair(lambda each: (each.uid, each.at))
        pair(lambda each: each.uid not in counters and each.uid)
    return names


def _has_shifted(seen: Mapping[str, SeenEvent], fresh: Sequence[SeenEvent], names: Sequence[str | None]) -> bool:
    """Whether a UID has passed from one event to another."""
    reused = {each.uid for each in seen.values()} & {each.uid for each in fresh}
    pairs = ((seen[name].uid, each.uid) for name, each in zip(names, fresh, strict=True) if name)
    return any(old != new and (old in reused or new in reused) for old, new in pairs)
