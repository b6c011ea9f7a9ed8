"""Finds what is due and hands it to the worker."""

from collections.abc import Sequence
from datetime import datetime, timedelta
from typing import Any

from models import claims
from models.database import Database
from services.base.clock import Clock
from services.pipeline.producer import Producer
from services.pipeline.sender import LATE_AFTER
from services.pipeline.timer import SWEEP_SECONDS
from services.pipeline.worker import NEWEST_BATCH, OLDEST_BATCH, Worker


class Scanner:
    """Each tick ends the runs that are due and claims those that come up."""

    def __init__(self, db: Database, clock: Clock, producers: Sequence[Producer[Any]], worker: Worker) -> None:
        self._db, self._clock, self._worker = db, clock, worker
        self._producers = {producer.source: producer for producer in producers}
        self._reconciled_at = clock.now()
        self._may_hold_strays = False  # true after a claim that seemed to fail, but may have been committed

    async def tick(self) -> datetime | None:
        """End the runs that are ready, claim those that come up, and return when to be called again."""
        await self._worker.finish_ready()
        if abs(self._clock.now() - self._reconciled_at).total_seconds() >= SWEEP_SECONDS:
            if self._may_hold_strays or self._worker.held_run_ids:
                await self._worker.reconcile()
            self._reconciled_at, self._may_hold_strays = self._clock.now(), False
        async with self._db.read(reserved=True) as tx:
            earliest = await claims.earliest(tx, tuple(self._producers))
        # oldest first, since some producers share their capacity
        oldest_first = sorted(earliest.items(), key=lambda pair: pair[1])
        instants = [await self._claim(self._producers[source], due) for source, due in oldest_first]
        return min(filter(None, (*instants, self._worker.next_instant())), default=None)

    async def _claim(self, producer: Producer[Any], earliest: datetime) -> datetime | None:
        """Claim a producer's due jobs. Each producer has its own capacity, so slow jobs never delay a reminder."""
        now, room = self._clock.now(), self._worker.room_for(producer)
        lead = producer.lead
        if lead and room <= 0:  # with no room to prepare more, claim only what is already due, and send it unprepared
            lead, room = timedelta(0), OLDEST_BATCH
        if earliest > now + lead:
            return earliest - lead
        if room <= 0:
            return None
        had_strays, self._may_hold_strays = self._may_hold_strays, True  # stays true if the commit gets no answer
        async with self._db.write(reserved=True) as tx:
            most, owner = min(room, OLDEST_BATCH), self._worker.owner
            claimed = await claims.claim_due(tx, producer.source, now + lead, most, owner)
            # a backlog is left, so also claim the newest, which can still be on time
            if producer.urgent and len(claimed) == most and claimed[-1].due_at < now:
                after = max(claimed[-1].due_at, now - LATE_AFTER)
                claimed += await claims.claim_newest(tx, producer.source, after, now, NEWEST_BATCH, owner)
            ahead = await claims.current_jobs(tx, [run.job.id for run in claimed if run.due_at > now])
        self._may_hold_strays = had_strays
        for run in claimed:
            self._worker.take(producer, run, ahead.get(run.job.id))
        return now if claimed else None
