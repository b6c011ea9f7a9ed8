"""Keeps the bot inside a 512 MB host, whatever arrives at once: work that needs much memory waits for room."""

import asyncio
import sys
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager, suppress
from weakref import WeakKeyDictionary


class Room:
    """So many megabytes, handed out in the order of asking. Don't ask for a room while you hold some of it."""

    def __init__(self, megabytes: int) -> None:
        self.megabytes = megabytes
        self._by_loop = WeakKeyDictionary[asyncio.AbstractEventLoop, tuple[asyncio.Lock, asyncio.Semaphore]]()

    @asynccontextmanager
    async def hold(self, megabytes: int) -> AsyncIterator[None]:
        fresh = asyncio.Lock(), asyncio.Semaphore(self.megabytes)
        queue, free = self._by_loop.setdefault(asyncio.get_running_loop(), fresh)
        taken = 0
        try:
            async with queue:
                while taken < min(megabytes, self.megabytes):
                    await free.acquire()
                    taken += 1
            await asyncio.to_thread(_hand_back_freed_memory)
            yield
        finally:
            for _ in range(taken):
                free.release()


def _hand_back_freed_memory() -> None:
    """glibc keeps what the last holder freed, where a child process can't use it."""
    if sys.platform == "linux":
        import ctypes

        with suppress(AttributeError):  # another C library
            ctypes.CDLL(None).malloc_trim(0)


HEAVY_WORK = Room(80)  # one child process, or two calendar files
ATTACHMENTS = Room(16)  # photos and voice notes. Apart, since a turn with a photo may go on to need a child process
