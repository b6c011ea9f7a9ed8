"""The running bot: the pipeline's timers, started and stopped in the right order."""

import asyncio
import logging
import sys
from collections.abc import AsyncIterator, Awaitable, Callable, Sequence
from contextlib import asynccontextmanager
from functools import partial

from models import jobs
from models.database import Database, StorageError
from models.migrations import migrate
from services.app import App, Capability
from services.base.clock import Clock
from services.base.errors import SetupError
from services.chat.router import handle
from services.config.profile import NO_PROFILE, Profile
from services.config.settings import Settings
from services.llm.model import Model
from services.pipeline.bad_rows import BadRows
from services.pipeline.clock_check import ClockCheck
from services.pipeline.dispatcher import Dispatcher
from services.pipeline.lease import RENEW_SECONDS, ProcessLease
from services.pipeline.lookout import Lookout
from services.pipeline.outage import Outage
from services.pipeline.platform import Platform
from services.pipeline.pruner import Pruner
from services.pipeline.scanner import Scanner
from services.pipeline.sender import Sender
from services.pipeline.timer import Tick, Timer
from services.pipeline.worker import Worker

log = logging.getLogger(__name__)

GRACE_SECONDS = 8
_ANSWER_SECONDS = 12  # how long a stop waits for the answers to sends under way
_STOP_SECONDS = 21  # a PaaS kills 30 s after SIGTERM
_HEALTHY_WITHIN = 15
# How long the event loop may have to wait for a busy thread, at each step of a delivery. Python's default is 5 ms.
_THREAD_TURN_SECONDS = 0.0005
# A commit or the lookout wakes whichever timer has work. These are the ticks in between, as a safety net.
_SCAN_SECONDS, _SELDOM_SECONDS = 2, 30


@asynccontextmanager
async def open_app(
    settings: Settings, capabilities: Sequence[Capability], clock: Clock | None = None, profile: Profile = NO_PROFILE
) -> AsyncIterator[App]:
    """An App with nothing running yet. This migrates the database, so a command first checks `services.upgrading`."""
    db, clock = Database(settings.database_url.get_secret_value()), clock or Clock()
    try:
        try:
            await migrate(db)
        except StorageError as error:
            raise SetupError(f"DATABASE_URL: can't use the database: {error}") from None
        yield App(settings, db, clock, Model(settings, db, clock), capabilities, profile)
    finally:
        for capability in capabilities:
            if capability.on_stop:
                await capability.on_stop()
        await db.close()


class Runtime:
    """The moving parts of one process. `scanner_timer` makes the timer that drives the scanner."""

    def __init__(
        self,
        app: App,
        platform: Platform,
        scanner_timer: Callable[[str, Tick, Clock, asyncio.Event, float], Timer] = Timer,
    ) -> None:
        self._app, self._platform = app, platform
        db, clock, settings = app.db, app.clock, app.settings
        channels = [platform, *(channel for each in app.capabilities for channel in each.channels)]
        producers = [build(app) for each in app.capabilities for build in each.producers]
        self._lease = lease = ProcessLease(db, clock, [channel.name for channel in channels])
        self.outdated, self.polling = lease.outdated, Outage(clock)

        due = db.watch(jobs.table)
        self.bad_rows = bad_rows = BadRows(db, clock, settings, producers)
        guarding = bad_rows.guarding
        self.worker = Worker(db, clock, settings, bad_rows, lease.id, due.set)
        answer = guarding(partial(handle, app, platform, clear_chat=bad_rows.clear_chat))
        self._dispatcher = Dispatcher(db, platform.name, lease.id, answer)
        self._senders = {
            each.name: Sender(db, clock, settings, each, partial(lease.holds, each.name)) for each in channels
        }
        lookout = Lookout(
            *(db, clock, [producer.source for producer in producers], platform.name),
            scanner=due,
            dispatcher=self._dispatcher.wake,
            senders={name: sender.wake for name, sender in self._senders.items()},
        )
        scanner = Scanner(db, clock, producers, self.worker)
        self._renewing = Timer("leases", lease.renew, clock, sweep=RENEW_SECONDS)
        self._scanning = scanner_timer("scanner", guarding(scanner.tick), clock, due, _SCAN_SECONDS)
        self._taking_work = [
            self._scanning,
            Timer("inbox", guarding(self._dispatcher.tick), clock, self._dispatcher.wake, _SELDOM_SECONDS),
            Timer("clock check", ClockCheck(db, clock, producers).tick, clock),
            Timer("pruning", Pruner(db, clock).tick, clock, sweep=3600),
        ]
        self._sending = [
            Timer("lookout", lookout.tick, clock),
            *(
                Timer(f"{name} outbox", guarding(each.tick), clock, each.wake, _SELDOM_SECONDS)
                for name, each in self._senders.items()
            ),
        ]

    @property
    def leads(self) -> bool:
        """Whether this is the one process that polls the platform and sends to it."""
        return self._lease.holds(self._platform.name)

    @property
    def healthy(self) -> bool:
        """Whether this process can do its work.

        The scanner and the leases use the database at every tick, so they test it.
        """
        if self.outdated.is_set() or self.polling.is_long or self._senders[self._platform.name].outage.is_long:
            return False
        if any(timer.is_stalled for timer in self._sending):
            return False
        return self._renewing.worked_within(_HEALTHY_WITHIN) and self._scanning.worked_within(_HEALTHY_WITHIN)

    @asynccontextmanager
    async def running(self) -> AsyncIterator[None]:
        for capability in self._app.capabilities:
            if capability.on_start:
                await self.bad_rows.despite_bad_jobs(partial(capability.on_start, self._app))
        sys.setswitchinterval(_THREAD_TURN_SECONDS)
        await self._lease.arrive()
        for timer in (self._renewing, *self._taking_work, *self._sending):
            timer.start()
        try:
            yield
        finally:
            await _attempt(asyncio.wait_for(self._stop(), _STOP_SECONDS))

    async def _stop(self) -> None:
        """Take no new work, let what is under way end, and only then give up the leases."""
        await asyncio.gather(*(timer.stop() for timer in self._taking_work))
        await asyncio.gather(self._dispatcher.stop(GRACE_SECONDS), _attempt(self.worker.stop(GRACE_SECONDS)))
        await asyncio.gather(*(timer.stop() for timer in self._sending))
        await asyncio.gather(*(_attempt(sender.stop(_ANSWER_SECONDS)) for sender in self._senders.values()))
        await self._renewing.stop()
        await self._lease.leave()


async def _attempt(step: Awaitable[None]) -> None:
    try:
        await step
    except (StorageError, TimeoutError) as error:
        log.warning("stopping without a clean hand-over; the leases will run out: %r", error)
