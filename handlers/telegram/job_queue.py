"""The scanner on python-telegram-bot's JobQueue. The queue holds the next tick, and never a reminder."""

import asyncio
import time
from contextlib import suppress
from typing import Any

from apscheduler.jobstores.base import JobLookupError
from telegram import Bot
from telegram.ext import ApplicationBuilder, CallbackContext, Job, JobQueue

from services.base.clock import Clock
from services.pipeline.timer import SWEEP_SECONDS, Tick, Timer

_NEVER_DROPPED = {"misfire_grace_time": None}  # by default, the queue drops a run that is a second late
_OVERDUE_SECONDS = 0.5


class JobQueueTimer(Timer):
    """Runs each tick as a one-off job, which schedules the next. The timer's own task only brings that job forward."""

    def __init__(
        self, bot: Bot, name: str, tick: Tick, clock: Clock, wake: asyncio.Event, sweep: float = SWEEP_SECONDS
    ) -> None:
        super().__init__(name, tick, clock, wake, sweep)
        self._queue: JobQueue[Any] = JobQueue()
        # There is no Updater, since it would confirm updates before they are stored. The Application is kept in an
        # attribute because the queue holds only a weak reference to it.
        self._application = ApplicationBuilder().bot(bot).updater(None).job_queue(self._queue).build()
        self._next: Job[Any] | None = None  # None during a tick
        self._next_at = 0.0  # on the monotonic clock
        self._ticking = asyncio.Lock()
        self._woken_in_tick = False

    async def _run(self) -> None:
        await self._queue.start()
        self._arm(0)
        while not self._stopping:
            await self._clock.wait(self._wake, self._sweep)
            woken, late_by = self._wake.is_set(), time.monotonic() - self._next_at
            self._wake.clear()
            if self._next is None:
                self._woken_in_tick |= woken
            # The queue follows the wall clock. If that is set back, the queue would leave an overdue tick waiting.
            elif (woken and late_by < 0) or late_by > _OVERDUE_SECONDS:
                self._arm(0)
        async with self._ticking:
            self._queue.scheduler.pause()  # otherwise stopping could cut off a job that starts meanwhile
            await self._queue.stop()

    def _arm(self, seconds: float) -> None:
        if self._next:
            with suppress(JobLookupError):  # the queue has just started it
                self._next.schedule_removal()
        self._next = self._queue.run_once(self._on_job, seconds, name=self._name, job_kwargs=_NEVER_DROPPED)
        self._next_at = time.monotonic() + seconds

    async def _on_job(self, context: CallbackContext[Any, Any, Any, Any]) -> None:
        if context.job is not self._next or self._stopping:
            return
        self._next, self._woken_in_tick = None, False
        async with self._ticking:
            seconds = await self._tick_once()
            self._arm(0 if self._woken_in_tick else max(seconds, 0))
