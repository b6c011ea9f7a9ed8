"""Mends what a wrong clock left behind, once it has been set back."""

import itertools
import logging
from collections.abc import Sequence
from dataclasses import replace
from datetime import datetime, timedelta
from typing import Any

from models import claims, jobs, outbox
from models.database import Database, Tx
from services.base.clock import Clock
from services.pipeline.producer import Producer
from services.pipeline.sender import LATE_AFTER

log = logging.getLogger(__name__)

_STEP = timedelta(seconds=1)
_JOBS_TO_A_COMMIT = 50


class ClockCheck:
    """Mends schedules whenever the clock steps back, and at each start, since it may have been corrected meanwhile."""

    def __init__(self, db: Database, clock: Clock, producers: Sequence[Producer[Any]]) -> None:
        self._db, self._clock = db, clock
        self._producers = {producer.source: producer for producer in producers}
        self._last_seen: datetime | None = None

    async def tick(self) -> None:
        now = self._clock.now()
        if self._last_seen is None:
            await self._mend(now, waits_beyond=now + LATE_AFTER)
        elif self._last_seen - now > _STEP:
            log.warning("the clock was set back by %.0f s", (self._last_seen - now).total_seconds())
            await self._mend(now, waits_beyond=now)
        self._last_seen = now

    async def _mend(self, now: datetime, waits_beyond: datetime) -> None:
        async with self._db.write(atomic=False) as tx:
            await outbox.end_waits(tx, waits_beyond, now)
        # A clock that had jumped ahead left late runs that ended in what is now the future. Their series are rewound. A
        # run that was on time by that clock is left alone.
        async with self._db.read() as tx:
            jumped = iter(sorted((await claims.caught_up_after(tx, now + LATE_AFTER, LATE_AFTER)).items()))
        while batch := list(itertools.islice(jumped, _JOBS_TO_A_COMMIT)):
            async with self._db.write() as tx:
                for job_id, due_at in batch:
                    await self._rewind(tx, job_id, due_at, now)

    async def _rewind(self, tx: Tx, job_id: int, due_at: datetime, now: datetime) -> None:
        """Set a series back to the occurrence that was next before the clock jumped ahead."""
        job = await jobs.get(tx, job_id)
        # If now is before the job was created, the present clock is more likely the wrong one, so change nothing.
        if not job or job.state not in ("pending", "done") or job.source not in self._producers or now < job.created_at:
            return
        following = self._producers[job.source].next_occurrence(replace(job, fire_at=due_at), max(now, due_at))
        if following and job.fire_at:
            resumes_at = due_at if due_at > now else following
            if job.state == "done" or resumes_at < job.fire_at:
                await jobs.schedule(tx, job_id, resumes_at)
        await claims.backdate_runs(tx, job_id, now)
