"""Turns a flood away before it is stored, so that it costs next to nothing."""

from collections.abc import Collection
from datetime import datetime, timedelta
from typing import NamedTuple

from services.base.incoming import Incoming
from services.config.settings import Settings

NEWS = ("blocked", "unblocked", "migrated", "left")  # news of the chat itself, which is never rate-limited
RATE_WINDOW = timedelta(seconds=59)
_LEAST_TAPS_ON_ONE_BUTTON = 20
_TAPS_IN_ALL = 3  # a person's limit on all taps, as a multiple of the limit on one button
_PEOPLE_KEPT = 2000
_RESTING = "resting"  # the key under which a person's first rejected message is remembered


class _Seen(NamedTuple):
    sent_at: datetime
    button: tuple[int | None, str] | None  # the message and the data, of a tap


class FloodGate:
    """Remembers the last minute of those who wrote lately. It knows only this process's updates."""

    def __init__(self, settings: Settings) -> None:
        self._settings = settings
        self._admitted: dict[int, dict[str, _Seen]] = {}  # by person, least recent first, and by key

    def admits(self, incoming: Incoming, owners: Collection[int]) -> bool:
        """Whether the update is within its sender's limits. An update that Telegram repeats gets the same answer."""
        if incoming.kind in NEWS or (incoming.kind != "tap" and incoming.user_id in owners):
            return True
        known = self._admitted.pop(incoming.user_id, {})
        recent = {key: each for key, each in known.items() if abs(incoming.sent_at - each.sent_at) <= RATE_WINDOW}
        self._admitted[incoming.user_id] = recent
        if len(self._admitted) > _PEOPLE_KEPT:
            del self._admitted[next(iter(self._admitted))]
        key = incoming.album_id or incoming.key  # an album is one message
        if key not in recent:
            seen = _Seen(incoming.sent_at, (incoming.message_id, incoming.text) if incoming.kind == "tap" else None)
            if self._has_room(seen, recent):
                recent[key] = seen
            elif not seen.button:  # reject all for a minute, or each message that got in would earn another notice
                recent.setdefault(_RESTING, seen)
        return key in recent

    def _has_room(self, seen: _Seen, recent: dict[str, _Seen]) -> bool:
        taps = [each.button for each in recent.values() if each.button]
        if not seen.button:  # one message over the limit is let in, so that the router can say "too many"
            return _RESTING not in recent and len(recent) - len(taps) <= self._settings.messages_per_minute
        most = max(self._settings.messages_per_minute, _LEAST_TAPS_ON_ONE_BUTTON)
        return taps.count(seen.button) < most and len(taps) < _TAPS_IN_ALL * most
