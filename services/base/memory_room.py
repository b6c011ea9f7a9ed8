"""Keeps the bot inside a 512 MB host, whatever arrives at once: work that needs much memory waits for room."""

import asyncio
import gc
import math
import sys
from collections.abc import AsyncIterator
from contextlib import ExitStack, asynccontextmanager, suppress
from contextvars import ContextVar
from weakref import WeakKeyDictionary

HEAVY_MEGABYTES = 80
_COPIES_OF_A_FILE = 13  # as measured: downloaded, encoded, and copied on its way through litellm


class Room:
    """So many megabytes, handed out in the order of asking."""

    def __init__(self, megabytes: int) -> None:
        self.megabytes = megabytes
        self._by_loop = WeakKeyDictionary[asyncio.AbstractEventLoop, tuple[asyncio.Lock, asyncio.Semaphore]]()
        self._held = ContextVar[ExitStack]("held")

    @asynccontextmanager
    async def hold(self, megabytes: int) -> AsyncIterator[None]:
        """Wait for so many megabytes, and hold them for the block.

        A holder that asks again, even from a child task, first gives up its earlier share. Otherwise it could wait
        forever for room that it holds itself.
        """
        if earlier := self._held.get(None):
            earlier.close()
        fresh = asyncio.Lock(), asyncio.Semaphore(self.megabytes)
        queue, free = self._by_loop.setdefault(asyncio.get_running_loop(), fresh)
        with ExitStack() as share:
            self._held.set(share)
            async with queue:
                for _ in range(min(megabytes, self.megabytes)):
                    await free.acquire()
                    share.callback(free.release)
            yield


_HEAVY_WORK = Room(HEAVY_MEGABYTES)
_SMALL_ATTACHMENTS = Room(10)  # apart, so that an everyday photo or voice note waits for no slow download


@asynccontextmanager
async def heavy_work(megabytes: int = HEAVY_MEGABYTES) -> AsyncIterator[None]:
    """Hold room for heavy work. The default is all of it, which a child process or a large attachment needs."""
    async with _HEAVY_WORK.hold(megabytes):
        await asyncio.to_thread(_hand_back_freed_memory)
        yield


@asynccontextmanager
async def room_for_attachment(size: int) -> AsyncIterator[None]:
    """For a photo or a voice note of so many bytes, or 0 if that is unknown, until the model has answered."""
    megabytes = math.ceil(size * _COPIES_OF_A_FILE / 2**20) or _SMALL_ATTACHMENTS.megabytes
    if megabytes <= _SMALL_ATTACHMENTS.megabytes:
        async with _SMALL_ATTACHMENTS.hold(megabytes):
            yield
    else:
        async with heavy_work():
            yield
            gc.collect()  # litellm leaves each request in a reference cycle


def _hand_back_freed_memory() -> None:
    """Return freed memory to the system. glibc would keep it for this process, where a child process can't use it."""
    if sys.platform == "linux":
        import ctypes

        with suppress(AttributeError):  # other C libraries have no malloc_trim
            ctypes.CDLL(None).malloc_trim(0)
