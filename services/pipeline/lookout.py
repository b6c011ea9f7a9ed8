"""Notices what no commit of this process announces: another process's writes, and mail whose wait is over."""

import asyncio
from collections.abc import Mapping, Sequence
from datetime import datetime

from models import lookout
from models.database import Database
from services.base.clock import Clock


class Lookout:
    """Wakes the timers that have work. One query serves them all, so an idle bot barely touches the database."""

    def __init__(
        self,
        db: Database,
        clock: Clock,
        sources: Sequence[str],
        platform: str,
        *,
        scanner: asyncio.Event,
        dispatcher: asyncio.Event,
        senders: Mapping[str, asyncio.Event],
    ) -> None:
        self._db, self._clock, self._sources, self._platform = db, clock, tuple(sources), platform
        self._scanner, self._dispatcher, self._senders = scanner, dispatcher, senders
        self._earliest: Sequence[datetime | None] = ()

    async def tick(self) -> None:
        now = self._clock.now()
        async with self._db.read(reserved=True) as tx:
            work = await lookout.look(tx, self._sources, self._platform, tuple(self._senders), now)
        if work.earliest != self._earliest or min(filter(None, work.earliest), default=now) < now:
            self._scanner.set()
        self._earliest = work.earliest
        if work.has_updates:
            self._dispatcher.set()
        for sender, has_mail in zip(self._senders.values(), work.has_mail, strict=True):
            if has_mail:
                sender.set()
