"""Keeps the bot inside a 512 MB host, whatever arrives at once: work that needs much memory waits for room."""

import asyncio
import gc
import math
import sys
from collections.abc import AsyncIterator, Awaitable, Callable
from contextlib import AbstractAsyncContextManager, AsyncExitStack, ExitStack, asynccontextmanager, suppress
from contextvars import ContextVar
from functools import partial
from typing import IO
from weakref import WeakKeyDictionary

HEAVY_MEGABYTES = 80
SPOOLED_BYTES = 2**17  # a download stays in memory up to this size, and beyond it goes to a temporary file
_COPIES_OF_A_FILE = 13  # as measured: downloaded, encoded, and copied on its way through litellm


class Room:
    """A budget of megabytes that tasks borrow from, first come first served."""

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
_SMALL_ATTACHMENTS = Room(10)  # separate, so that an everyday photo or voice note waits for no heavy work
_WANTED = ContextVar[list[Callable[[], Awaitable[None]]]]("wanted")  # takes the room; empty once that is done


@asynccontextmanager
async def heavy_work(megabytes: int = HEAVY_MEGABYTES) -> AsyncIterator[None]:
    """Hold room for heavy work. The default is all of it, which a child process or a large attachment needs."""
    async with _HEAVY_WORK.hold(megabytes):
        await asyncio.to_thread(_hand_back_freed_memory)
        yield


@asynccontextmanager
async def once_downloaded(room: AbstractAsyncContextManager[None]) -> AsyncIterator[None]:
    """Hold `room` from the block's first `into_memory`, so that waiting for the network holds up nobody."""
    async with AsyncExitStack() as held:
        token = _WANTED.set([partial(held.enter_async_context, room)])
        try:
            yield
        finally:
            _WANTED.reset(token)


async def into_memory(download: IO[bytes]) -> bytes:
    """Read a download and close it, after waiting for the room that `once_downloaded` was given."""
    with download:
        if wanted := _WANTED.get(None):
            await wanted.pop()()
        download.seek(0)
        return download.read()


def room_for_attachment(size: int) -> AbstractAsyncContextManager[None]:
    """Room for photos or a voice note of so many bytes (0 if unknown), until the model has answered."""
    megabytes = math.ceil(size * _COPIES_OF_A_FILE / 2**20) or _SMALL_ATTACHMENTS.megabytes
    is_small = megabytes <= _SMALL_ATTACHMENTS.megabytes
    return once_downloaded(_SMALL_ATTACHMENTS.hold(megabytes) if is_small else _large_attachment())


@asynccontextmanager
async def _large_attachment() -> AsyncIterator[None]:
    async with heavy_work():
        yield
        gc.collect()  # litellm leaves each request in a reference cycle


def _hand_back_freed_memory() -> None:
    """Return freed memory to the system. glibc would keep it for this process, where a child process can't use it."""
    if sys.platform == "linux":
        import ctypes

        with suppress(AttributeError):  # other C libraries have no malloc_trim
            ctypes.CDLL(None).malloc_trim(0)
