"""Waiting after "too many requests". One chat waits, or the whole bot if several chats get that answer in a row."""

from datetime import datetime
from typing import NamedTuple

_SEVERAL = 3


class _Wait(NamedTuple):
    since: datetime  # kept so that the wait ends if the clock is set back
    until: datetime

    def covers(self, now: datetime) -> bool:
        return self.since <= now < self.until


class Throttling:
    """The waits that a channel has asked for."""

    def __init__(self) -> None:
        self._since_success: dict[int, _Wait] = {}
        self._overall: _Wait | None = None
        self._after_edits: dict[int, _Wait] = {}

    def note_success(self) -> None:
        self._since_success.clear()

    def note_refusal(self, chat_id: int, now: datetime, until: datetime, *, of_edit: bool = False) -> None:
        wait = _Wait(now, until)
        if of_edit:
            self._after_edits[chat_id] = wait
        self._since_success = _running(self._since_success, now) | {chat_id: wait}
        if len(self._since_success) >= _SEVERAL:
            self._overall = _Wait(now, min(each.until for each in self._since_success.values()))

    def resting(self, now: datetime) -> set[int]:
        """The chats that must wait after a throttled edit.

        A throttled message holds back its chat through the outbox.
        """
        self._after_edits = _running(self._after_edits, now)
        return set(self._after_edits)

    def paused_until(self, now: datetime) -> datetime | None:
        return self._overall.until if self._overall and self._overall.covers(now) else None


def _running(waits: dict[int, _Wait], now: datetime) -> dict[int, _Wait]:
    return {chat_id: wait for chat_id, wait in waits.items() if wait.covers(now)}
