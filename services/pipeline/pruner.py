"""Deletes old rows, unless the clock may be wrong."""

from datetime import datetime, timedelta

from models import retention
from models.database import Database
from services.base.clock import Clock

_LEAP = timedelta(days=1)
_SILENCE = timedelta(days=7)
_STEADY_FOR = timedelta(hours=6)  # short enough that a host that restarts daily still gets to prune


class Pruner:
    """Prunes, but first waits some hours after a long silence in the outbox.

    The silence may mean that the clock has jumped ahead, which would make every row look old enough to delete.
    """

    def __init__(self, db: Database, clock: Clock) -> None:
        self._db, self._clock = db, clock
        self._last_seen = self._steady_since = clock.now()

    async def tick(self) -> datetime | None:
        now = self._clock.now()
        if abs(now - self._last_seen) > _LEAP:
            self._steady_since = now
        self._last_seen = now
        if now - self._steady_since < _STEADY_FOR and await self._follows_a_silence(now):
            return None
        return now if await retention.prune(self._db, now) else None

    async def _follows_a_silence(self, now: datetime) -> bool:
        """Whether the outbox shows a long gap.

        The last day is ignored, since a jump sends a burst of overdue reminders.
        """
        async with self._db.read() as tx:
            last = await retention.last_message_before(tx, now - _LEAP)
        return last is not None and now - last > _SILENCE
