"""What a kind of job tells the pipeline about itself."""

from collections.abc import Sequence
from dataclasses import dataclass
from datetime import datetime, timedelta
from typing import Generic, TypeVar
from zoneinfo import ZoneInfo

from locales import Language
from models.claims import Run
from models.database import Tx
from models.jobs import Job
from services.base.errors import Refusal
from services.base.messages import Message
from services.config.settings import Settings

Prepared = TypeVar("Prepared")


class GiveUp(Refusal):
    """Raised by `prepare` when trying again can't help. The run is dead at once."""


@dataclass(frozen=True, slots=True)
class Reader:
    """Whom a run's message is for: the language of the job's chat, and the zone and name of its creator."""

    language: Language
    zone: ZoneInfo
    name: str


class Producer(Generic[Prepared]):
    """The code that owns one kind of job. Override what the job needs; the worker brings retries and recovery."""

    source: str  # names this producer in the rows of its jobs

    # With a lead, `prepare` starts that long before the due time and is optional: if it fails or isn't done in time,
    # the run goes ahead with None. With no lead, the run waits for `prepare`, and fails if that fails.
    lead = timedelta(0)
    urgent = False  # its messages go before those of other chats
    capacity = 4  # runs that one process holds at a time
    shares_job_limit = False  # if true, `capacity` is shared among all producers that set this
    timeout_seconds: float = 300
    max_attempts = 3
    retry_seconds: float = 30  # doubles with each failure
    reports_status = True  # false if the job's children, not its own runs, write its last run, status and error

    def follow_job_settings(self, settings: Settings) -> None:
        self.capacity, self.timeout_seconds = settings.job_max_concurrency, settings.job_timeout_seconds
        self.max_attempts, self.retry_seconds = settings.job_max_attempts, settings.job_retry_seconds
        self.shares_job_limit = True

    def require_readable(self, job: Job) -> None:
        """Raise if the job's data can't be read. Its row is then set aside."""
        if not job.finished_at:
            self.next_occurrence(job, job.fire_at or job.created_at)

    async def prepare(self, run: Run) -> Prepared | None:
        """The slow part, outside any transaction. It may be cut short and run again."""
        return None

    def render(self, run: Run, prepared: Prepared | None, reader: Reader, now: datetime) -> Message | None:
        """What to send to the job's target, if anything. With a lead, it is also called ahead of the due time."""
        return None

    def render_failure(self, run: Run, error: str, reader: Reader, now: datetime) -> Message | None:
        """What to send when the last attempt has failed. `error` is in the reader's language."""
        return None

    def next_occurrence(self, job: Job, after: datetime) -> datetime | None:
        return None

    def replaces_unsent(self, job: Job) -> bool:
        """Whether a new message of this job stands for one that still waits, and takes its place in the line."""
        return False

    def is_slow_to_record(self, prepared: Prepared | None) -> bool:
        """Whether `record` will take long.

        Only one such run is ended in each tick, so that reminders get a turn between.
        """
        return False

    async def record_batch(self, tx: Tx, runs: Sequence[Run], now: datetime) -> None:
        """Like `record`, but called once before it for all successful runs that end together, which can be hundreds."""
        return

    async def record(self, tx: Tx, run: Run, prepared: Prepared | None, error: Refusal | None, now: datetime) -> None:
        """Write what must commit with the end of a successful or dead run.

        This is called after the job has advanced and before its message is queued.
        """
        return
