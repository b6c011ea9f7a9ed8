"""This process among others: it renews its leases, takes free roles, and frees the work of the dead."""

import asyncio
import time
import uuid
from collections.abc import Sequence
from datetime import timedelta
from typing import IO

from models import claims, inbox, leases, migrations, outbox
from models.database import Database
from models.sqlite import join_file
from services.base.clock import Clock

LEASE = timedelta(seconds=14)
RENEW_SECONDS = 2
# A process stops acting in a role well before its lease ends, so that two processes never act in it at once.
_TRUSTED_SECONDS = 8


class ProcessLease:
    """Shows other processes that this one is alive, and which roles it holds."""

    def __init__(self, db: Database, clock: Clock, roles: Sequence[str]) -> None:
        self.id = uuid.uuid4().hex
        self._db, self._clock, self._wanted = db, clock, roles
        self.outdated = asyncio.Event()  # a newer release has migrated the database
        self._held: set[str] = set()
        self._renewed_at = 0.0
        self._file_mark: IO[bytes] | None = None

    def holds(self, role: str) -> bool:
        return role in self._held and time.monotonic() - self._renewed_at < _TRUSTED_SECONDS

    async def arrive(self) -> None:
        if self._db.file:
            async with self._db.write() as tx:
                self._file_mark, alone = join_file(self._db.file)
                if alone:
                    await leases.clear(tx)
        await self.renew()

    async def renew(self) -> None:
        async with self._db.write(reserved=True, atomic=False) as tx:
            began, now = time.monotonic(), self._clock.now()
            held = await leases.extend(tx, self.id, self._wanted, now, now + LEASE)
        self._held, self._renewed_at = await self._take_over() if held is None else held, began

    async def _take_over(self) -> set[str]:
        async with self._db.write(reserved=True) as tx:
            if not await migrations.is_current(tx):
                self.outdated.set()
                return set()
            now = self._clock.now()
            owners = await leases.renew(tx, self.id, self._wanted, now, now + LEASE)
            await inbox.release_abandoned(tx, set(owners.values()))
            await claims.release_abandoned(tx, set(owners.values()))
            tx.touch(outbox.table)  # wakes the senders, in case this process has just gained their role
        return {role for role, owner in owners.items() if owner == self.id}

    async def leave(self) -> None:
        """Give up the leases. The next process to renew then takes over this one's roles and work."""
        self._held = set()
        try:
            async with self._db.write() as tx:
                await leases.give_up(tx, self.id)
        finally:
            if self._file_mark:
                self._file_mark.close()
