"""Takes items from the inbox: in order within a chat, side by side across chats."""

import asyncio
import logging
from collections import Counter
from collections.abc import Awaitable, Callable

from models import inbox
from models.database import Database, StorageError
from models.inbox import Item
from services.pipeline.retries import backoff_seconds

log = logging.getLogger(__name__)

_MAX_TURNS = 64
_CLAIM_BATCH = 16
_PAUSE_AFTER_FAILURE = 1
_LONGEST_PAUSE = 300


class Dispatcher:
    """Claims what is ready in the inbox, and runs `handle` on each item in a task of its own."""

    def __init__(self, db: Database, platform: str, owner: str, handle: Callable[[Item], Awaitable[None]]) -> None:
        self.wake = db.watch(inbox.table)
        self._db, self._platform, self._owner, self._handle = db, platform, owner, handle
        self._running: dict[asyncio.Task[None], int] = {}
        self._may_hold_strays = False
        self._at_fault: set[int] = set()  # ids of items whose turn failed for a cause other than the database
        self._storage_errors: Counter[int] = Counter()  # by item id, how many turns in a row the database has failed

    async def tick(self) -> None:
        # A stray is an item that the database says is ours, though no task is answering it, because its claim or its
        # turn failed.
        strays, self._may_hold_strays = self._may_hold_strays, False
        try:
            async with self._db.write(atomic=False) as tx:
                if strays:
                    at_fault = set(self._at_fault)
                    await inbox.release_idle(tx, self._owner, set(self._running.values()), at_fault)
                    self._at_fault -= at_fault
                turns_too = len(self._running) < _MAX_TURNS
                items = await inbox.claim(tx, self._platform, self._owner, _CLAIM_BATCH, turns_too=turns_too)
        except Exception:
            self._may_hold_strays = True
            raise
        for item in items:
            self._running[asyncio.create_task(self._run(item))] = item.id
        if len(items) >= _CLAIM_BATCH:
            self.wake.set()

    async def stop(self, grace: float) -> None:
        """Give turns a moment to end. The rest resume from their transcripts in the next process."""
        if self._running:
            _, unfinished = await asyncio.wait(self._running, timeout=grace)
            for task in unfinished:
                task.cancel()
            await asyncio.gather(*unfinished, return_exceptions=True)

    async def _run(self, item: Item) -> None:
        try:
            await self._handle(item)
            del self._storage_errors[item.id]
        except Exception as error:
            log.warning("turn will be taken up again: item=%d cause=%s", item.id, type(error).__name__)
            # such a turn is retried without end and may call the model each time, so back off
            if isinstance(error, StorageError):
                self._storage_errors[item.id] += 1
                await asyncio.sleep(
                    backoff_seconds(self._storage_errors[item.id], _PAUSE_AFTER_FAILURE, _LONGEST_PAUSE)
                )
            else:
                await asyncio.sleep(_PAUSE_AFTER_FAILURE)
                self._at_fault.add(item.id)
            self._may_hold_strays = True
            self.wake.set()
        finally:
            if len(self._running) >= _MAX_TURNS:
                self.wake.set()
            if task := asyncio.current_task():
                del self._running[task]
