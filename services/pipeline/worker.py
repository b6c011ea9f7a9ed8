"""Holds claimed runs while they are prepared, and ends them when they are due."""

import asyncio
import heapq
import logging
from collections import Counter, defaultdict
from collections.abc import Callable, Sequence
from contextlib import suppress
from dataclasses import dataclass, replace
from datetime import datetime, timedelta
from typing import Any, NamedTuple

from models import claims, inbox, outbox, runs
from models.claims import Current, Run, Settlement
from models.database import Database, StorageError, Tx
from services.base.clock import Clock
from services.base.errors import Refusal
from services.base.language import stored_or_guessed
from services.base.messages import Message
from services.base.text import shorten
from services.config.settings import Settings
from services.pipeline import outgoing
from services.pipeline.bad_rows import BadRows
from services.pipeline.producer import GiveUp, Producer, Reader
from services.pipeline.retries import retry_run_at
from services.pipeline.speakers import zone_or_default
from services.pipeline.timer import SWEEP_SECONDS
from services.timing.zones import UTC_ZONE

log = logging.getLogger(__name__)

MAX_DEFERRAL = timedelta(seconds=10)
_BUSY_RECHECK = timedelta(milliseconds=100)
# A tick takes runs from both ends of a backlog, so that what comes due meanwhile can still be on time.
OLDEST_BATCH, NEWEST_BATCH = 100, 20
_MAX_INTERRUPTIONS = 10  # a run that keeps dying with its process may be what kills it
_DRAFT_KEEPS = timedelta(seconds=5)  # after its due time; a message may say how long is left until an event


class _Draft(NamedTuple):
    """A run's message, rendered ahead of its due time so that a burst has less to do when that comes."""

    current: Current
    message: Message | None


@dataclass
class _Held:
    producer: Producer[Any]
    run: Run
    ready_at: datetime | None  # None while the run waits for `prepare`
    task: asyncio.Task[None] | None = None
    draft: _Draft | None = None
    prepared: Any = None
    error: Refusal | None = None
    deferred_at: datetime | None = None


class Worker:
    """The runs that this process has claimed, from `prepare` to the transaction that ends them."""

    def __init__(
        self, db: Database, clock: Clock, settings: Settings, bad_rows: BadRows, owner: str, wake: Callable[[], None]
    ) -> None:
        self.owner, self._bad_rows = owner, bad_rows
        self._db, self._clock, self._settings, self._wake = db, clock, settings, wake
        self._held: dict[int, _Held] = {}

    @property
    def preparing(self) -> set[asyncio.Task[None]]:
        return {held.task for held in self._held.values() if held.task and not held.task.done()}

    @property
    def held_run_ids(self) -> set[int]:
        return set(self._held)

    def room_for(self, producer: Producer[Any]) -> int:
        holders = Counter(held.producer for held in self._held.values())
        sharing = [each for each in holders if each.shares_job_limit] if producer.shares_job_limit else [producer]
        return producer.capacity - sum(holders[each] for each in sharing)

    def next_instant(self) -> datetime | None:
        now = self._clock.now()
        # the sweep notices if a run that is still being prepared was cancelled
        recheck, sweep = now + _BUSY_RECHECK, now + timedelta(seconds=SWEEP_SECONDS)
        instants = (recheck if held.deferred_at else held.ready_at or sweep for held in self._held.values())
        return min(instants, default=None)

    def take(self, producer: Producer[Any], run: Run, current: Current | None) -> None:
        """`current` is given for a run that isn't due yet."""
        self._drop(run.id)
        self._held[run.id] = held = _Held(producer, run, run.due_at if producer.lead else None)
        if held.ready_at is None or held.ready_at > self._clock.now():
            held.task = asyncio.create_task(self._prepare(held, current))

    async def _prepare(self, held: _Held, current: Current | None) -> None:
        producer, run = held.producer, held.run
        try:
            if run.attempts - run.failures > _MAX_INTERRUPTIONS:
                raise GiveUp("run-interrupted")
            if current and producer.lead:
                held.draft = _Draft(current, producer.render(run, None, self._reader(current), run.due_at))
            async with asyncio.timeout(producer.timeout_seconds):
                held.prepared = await producer.prepare(run)
        except Exception as error:
            expected = isinstance(error, Refusal | TimeoutError | StorageError)
            log.warning("run failed: job=%d cause=%s", run.job.id, type(error).__name__, exc_info=not expected)
            if not producer.lead:
                held.error = _readable(error)
            if not expected:
                with suppress(StorageError):
                    await asyncio.shield(self._bad_rows.clear_chat(run.job.chat_id))
        if not producer.lead:
            held.ready_at = self._clock.now()
            self._wake()

    async def reconcile(self) -> None:
        """Stop the runs that were cancelled or taken over, and give back claims that committed without our knowing."""
        async with self._db.read(reserved=True) as tx:
            owned = await runs.owned_by(tx, self.owner)
        for run_id in self._held.keys() - owned:
            self._drop(run_id)
        if strays := owned - self._held.keys():
            async with self._db.write(reserved=True) as tx:
                await claims.release(tx, strays)

    async def stop(self, grace: float) -> None:
        """Give running actions a moment to end. What is left is freed with this process's lease."""
        for held in list(self._held.values()):
            if held.producer.lead:
                self._drop(held.run.id)
        if self.preparing:
            await asyncio.wait(self.preparing, timeout=grace)
        unfinished = self.preparing
        for task in unfinished:
            task.cancel()
        await asyncio.gather(*unfinished, return_exceptions=True)
        await self.finish_ready()

    def _drop(self, run_id: int) -> None:
        if (held := self._held.pop(run_id, None)) and held.task:
            held.task.cancel()

    async def finish_ready(self) -> None:
        now = self._clock.now()
        ready = [held for held in self._held.values() if held.ready_at and held.ready_at <= now]
        slow = [held.run.id for held in ready if held.producer.is_slow_to_record(held.prepared)]
        ready = [held for held in ready if held.run.id not in slow[1:]]
        ready.sort(key=lambda held: (held.deferred_at is not None, not held.producer.urgent, held.run.due_at))
        batch, rest = ready[:OLDEST_BATCH], ready[OLDEST_BATCH:]
        newer = [held for held in rest if held.deferred_at or held.run.due_at > batch[-1].run.due_at]
        if batch:
            await self._finish_or_isolate(batch + heapq.nlargest(NEWEST_BATCH, newer, lambda held: held.run.due_at))

    async def _finish_or_isolate(self, batch: Sequence[_Held]) -> None:
        """End a batch of runs.

        If that fails, end them one by one, so that one producer's bug holds back no other run.
        """
        try:
            await self._finish(batch)
        except StorageError:
            raise
        except Exception as error:
            if len(batch) > 1:
                for held in batch:
                    await self._finish_or_isolate([held])
                return
            run, now = batch[0].run, self._clock.now()
            log.exception("run can't be finished: job=%d", run.job.id)
            await self._bad_rows.clear_chat(run.job.chat_id)
            async with self._db.write(reserved=True) as tx:
                if await claims.still_held(tx, [run], self.owner):
                    await claims.settle(
                        tx, [Settlement(run, "dead", str(_readable(error)), "dead", run.due_at, None)], now
                    )
            self._drop(run.id)

    async def _finish(self, batch: Sequence[_Held]) -> None:
        """Ending the runs, advancing their jobs and queuing their messages commit together."""
        async with self._db.write(reserved=True) as tx:
            now = self._clock.now()
            current = await claims.still_held(tx, [held.run for held in batch], self.owner)
            busy = await inbox.busy_chats(tx, {each.job.chat_id for each in current.values()})
            live = [held for held in batch if held.run.id in current]
            deferred = {held.run.id for held in live if held.run.job.chat_id in busy and _defer(held, now)}
            await self._end(tx, [(held, current[held.run.id]) for held in live if held.run.id not in deferred], now)
        for held in batch:
            if held.run.id not in deferred:
                self._drop(held.run.id)

    async def _end(self, tx: Tx, batch: Sequence[tuple[_Held, Current]], now: datetime) -> None:
        settlements = [_settlement(held, replace(held.run, job=current.job), now) for held, current in batch]
        await claims.settle(tx, settlements, now)
        good = defaultdict[Producer[Any], list[Run]](list)
        for (held, _), settled in zip(batch, settlements, strict=True):
            if settled.status == "ok":
                good[held.producer].append(settled.run)
        for producer, ended in good.items():
            await producer.record_batch(tx, ended, now)
        deliveries = []
        for (held, current), settled in zip(batch, settlements, strict=True):
            if settled.status != "error":
                await held.producer.record(tx, settled.run, held.prepared, held.error, now)
                if message := self._render(held, current, settled, now):
                    replaces = held.producer.replaces_unsent(settled.run.job)
                    deliveries.append(outgoing.Delivery(settled.run, message, _priority(held), replaces))
        await outgoing.deliver(tx, deliveries, now)

    def _render(self, held: _Held, current: Current, settled: Settlement, now: datetime) -> Message | None:
        draft, is_on_time = held.draft, now - held.run.due_at < _DRAFT_KEEPS
        if draft and is_on_time and draft.current == current and held.prepared is None:
            return draft.message
        reader = self._reader(current)
        if held.error:
            return held.producer.render_failure(settled.run, held.error.text(reader.language), reader, now)
        return held.producer.render(settled.run, held.prepared, reader, now)

    def _reader(self, current: Current) -> Reader:
        return Reader(
            stored_or_guessed(current.language, current.job.content),
            zone_or_default(current.zone, self._settings) or UTC_ZONE,
            current.name or "",
        )


def _defer(held: _Held, now: datetime) -> bool:
    """Whether a due run should still wait for its chat's turn to be answered. It waits MAX_DEFERRAL at most."""
    held.deferred_at = held.deferred_at or now
    return abs(now - held.deferred_at) < MAX_DEFERRAL


def _priority(held: _Held) -> int:
    if held.deferred_at:  # this run has already waited for a turn, so it must not also wait behind a backlog
        return outbox.DEFERRED
    return outbox.URGENT if held.producer.urgent else outbox.ORDINARY


def _settlement(held: _Held, run: Run, now: datetime) -> Settlement:
    producer, error = held.producer, str(held.error) if held.error else None
    if error and not isinstance(held.error, GiveUp):
        retry_at = retry_run_at(run.failures + 1, producer.max_attempts, producer.retry_seconds, now)
        if retry_at:
            return Settlement(run, "error", error, "pending", run.due_at, retry_at, producer.reports_status)
    status = "dead" if error else "ok"
    # The next occurrence is counted from now, not from the due time, so a long downtime causes one catch-up, not many.
    if following := producer.next_occurrence(run.job, max(now, run.due_at)):
        return Settlement(run, status, error, "pending", following, following, producer.reports_status)
    return Settlement(run, status, error, "dead" if error else "done", run.due_at, None, producer.reports_status)


def _readable(error: Exception) -> Refusal:
    if isinstance(error, Refusal):
        return error
    if isinstance(error, TimeoutError):
        return Refusal("run-timed-out")
    return Refusal("run-broke", error=shorten(f"{type(error).__name__}: {error}", 300))
