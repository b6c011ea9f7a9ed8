"""The timer under every moving part."""

import asyncio
import logging
import time
from collections.abc import Awaitable, Callable
from datetime import datetime

from models.database import StorageError
from services.base.clock import Clock
from services.base.errors import SetupError

log = logging.getLogger(__name__)

SWEEP_SECONDS = 0.5  # how soon another process's writes are noticed

Tick = Callable[[], Awaitable[datetime | None]]


class Timer:
    """Calls `tick` when woken, at the instant that the last tick returned, and at each sweep. Errors don't stop it."""

    def __init__(
        self,
        name: str,
        tick: Tick,
        clock: Clock,
        wake: asyncio.Event | None = None,
        sweep: float = SWEEP_SECONDS,
        retry: float = SWEEP_SECONDS,
    ) -> None:
        self._name, self._tick, self._clock, self._sweep, self._retry = name, tick, clock, sweep, retry
        self._wake = wake or asyncio.Event()
        self._task: asyncio.Task[None] | None = None
        self._stopping = False
        self._failing = False
        self._worked_at: float | None = None

    def start(self) -> None:
        self._task = asyncio.create_task(self._run(), name=self._name)

    async def stop(self) -> None:
        """Let the tick under way end, so that no transaction is cut."""
        self._stopping = True
        self._wake.set()
        if self._task:
            await self._task

    @property
    def is_stalled(self) -> bool:
        return self._failing

    def worked_within(self, seconds: float) -> bool:
        return not self._failing and self._worked_at is not None and time.monotonic() - self._worked_at < seconds

    async def _run(self) -> None:
        while not self._stopping:
            self._wake.clear()
            await self._clock.wait(self._wake, await self._tick_once())

    async def _tick_once(self) -> float:
        """Returns the seconds until the next tick."""
        instant = await self._try_tick()
        if self._failing:
            return min(self._sweep, self._retry)
        return self._sweep if instant is None else min((instant - self._clock.now()).total_seconds(), self._sweep)

    async def _try_tick(self) -> datetime | None:
        try:
            instant = await self._tick()
        except Exception as error:
            if not self._failing:  # log an outage once, not at every retry
                expected = isinstance(error, StorageError | SetupError)
                log.error("%s is stalled and keeps trying: %s", self._name, error, exc_info=not expected)
            self._failing = True
            return None
        if self._failing:
            log.info("%s works again", self._name)
        self._failing, self._worked_at = False, time.monotonic()
        return instant
