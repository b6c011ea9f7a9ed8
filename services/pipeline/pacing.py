"""Staying under a channel's rate limits. Times here are seconds on a monotonic clock."""

from collections import deque
from collections.abc import Sequence
from dataclasses import dataclass
from typing import NamedTuple

from models.lanes import Limited
from services.base.ids import is_group

_LONGEST_WINDOW = 60


@dataclass(frozen=True)
class Quota:
    """A limit of `sends` in any period of `seconds`."""

    sends: int
    seconds: float  # a minute at most
    kept_for_deliveries: int = 0


@dataclass(frozen=True)
class Steady:
    """One send a second, after a burst of so many."""

    burst: int


Limit = Quota | Steady


@dataclass(frozen=True)
class Pace:
    per_second: int = 0  # over all chats; 0 is no limit
    in_private: Sequence[Limit] = ()
    in_group: Sequence[Limit] = ()


class _Flight(NamedTuple):
    began: float
    answered: float


class OverallPacer:
    """The limit over all chats. There is a slot for each send per second, which frees a second after its last use."""

    def __init__(self, per_second: int) -> None:
        self._per_second = per_second
        self._landed: deque[_Flight] = deque()
        self._taken = 0  # slots in use by sends under way
        self._round_trips: deque[float] = deque(maxlen=100)

    def starts(self, now: float, most: int) -> list[float]:
        """When each of the next sends may begin. Returns fewer than `most` if the other slots still await an answer."""
        if not self._per_second:
            return [now] * most
        unused = self._per_second - self._taken - len(self._landed)
        quickest = min(self._round_trips, default=0)
        return ([now] * min(unused, most) + [max(now, _free_at(flight, quickest)) for flight in self._landed])[:most]

    def take(self) -> None:
        """Occupy the slot of the first time that `starts` returned."""
        if self._per_second:
            if self._taken + len(self._landed) == self._per_second:
                self._landed.popleft()
            self._taken += 1

    def note(self, began: float, answered: float, *, was_taken: bool) -> None:
        if self._per_second:
            self._taken -= 1
            self._landed.append(_Flight(began, answered))
            if was_taken:  # only successes are timed, since a failure can be quicker than a real round trip
                self._round_trips.append(answered - began)


def _free_at(flight: _Flight, quickest: float) -> float:
    """When the slot's next send may begin, so that it reaches the channel a second after this one did.

    If this send was slow, the delay may have been on its way there, so most of its extra time is added to the wait.
    """
    slower = max(flight.answered - flight.began - quickest, 0)
    return flight.began + slower - min(slower / 3, quickest / 4) + 1


@dataclass
class _Chat:
    sends: list[float]
    paced_until: float


class ChatPacer:
    """Each chat's own limits.

    A send is timed from its answer, the latest moment when the channel can have counted it.
    """

    def __init__(self, pace: Pace) -> None:
        self._pace = pace
        self._chats: dict[int, _Chat] = {}  # least recently used first
        # By chat id, until when the chat is in each of the three states of `Limited`.
        self._resting: dict[int, float] = {}
        self._deliveries_only: dict[int, float] = {}
        self._crowded: dict[int, float] = {}

    def note(self, chat_id: int, now: float) -> None:
        before = self._chats.pop(chat_id, None) or _Chat([], now)
        sends = [*(at for at in before.sends if now - at < _LONGEST_WINDOW), now]
        self._chats[chat_id] = chat = _Chat(sends, max(before.paced_until, now) + 1)
        for limit in self._pace.in_group if is_group(chat_id) else self._pace.in_private:
            most, kept = (limit.burst, 0) if isinstance(limit, Steady) else (limit.sends, limit.kept_for_deliveries)
            for state, used in (
                (self._resting, most),
                (self._deliveries_only, most - kept),
                (self._crowded, most // 2),
            ):
                if (until := _has_used_until(chat, limit, used)) > max(now, state.get(chat_id, now)):
                    state[chat_id] = until
        while now - self._chats[oldest := next(iter(self._chats))].sends[-1] >= _LONGEST_WINDOW:
            del self._chats[oldest]

    def limited(self, now: float, also_resting: set[int]) -> Limited:
        for state in (self._resting, self._deliveries_only, self._crowded):
            for chat_id in [chat_id for chat_id, until in state.items() if until <= now]:
                del state[chat_id]
        return Limited(also_resting | self._resting.keys(), set(self._deliveries_only), set(self._crowded))

    def next_opening(self) -> float | None:
        """When a limit that now holds may lift."""
        return min((*self._resting.values(), *self._deliveries_only.values()), default=None)


def _has_used_until(chat: _Chat, limit: Limit, sends: int) -> float:
    """Until when the chat counts as having used at least `sends` of this limit."""
    if isinstance(limit, Steady):
        return chat.paced_until - sends + 1
    return chat.sends[-sends] + limit.seconds if len(chat.sends) >= sends else 0
