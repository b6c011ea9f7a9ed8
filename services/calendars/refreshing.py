"""The job that reads a subscribed calendar again and again."""

import asyncio
import logging
from datetime import datetime, timedelta

from locales import say
from models import calendars, jobs
from models.claims import Run
from models.database import Tx
from models.jobs import Job
from services.app import App
from services.base.errors import Refusal
from services.base.messages import Message, Span
from services.calendars.subscription import Read, Subscription, read_address
from services.calendars.sync import apply_read
from services.pipeline.producer import Producer, Reader
from services.pipeline.speakers import creator_of, usual_zone
from services.timing.zones import UTC_ZONE

log = logging.getLogger(__name__)

_TELL_AFTER = timedelta(days=1)


class SubscriptionProducer(Producer[Read | Refusal]):
    """Rereads a subscribed calendar.

    A failed read changes nothing, and after a day of failures the chat is told once.
    """

    source = calendars.SOURCE
    capacity = 64  # high, since most runs are only waiting for their servers
    max_attempts = 1

    def __init__(self, app: App) -> None:
        self._app = app
        # refreshes take one of the two places for files, and leave the other for a person's upload
        self._one_at_a_time = asyncio.Lock()

    async def prepare(self, run: Run) -> Read | Refusal:
        async with self._app.db.read() as tx:
            who = await creator_of(tx, run.job, self._app.settings)
        try:
            return await read_address(self._app, who, Subscription.model_validate(run.job.data), self._one_at_a_time)
        except Refusal as refusal:
            log.info("calendar not read: job=%d cause=%s", run.job.id, refusal.key)
            # a fresh Refusal, since the traceback would keep the downloaded body in memory
            return Refusal(refusal.key, **refusal.values)

    def next_occurrence(self, job: Job, after: datetime) -> datetime:
        return after + timedelta(seconds=self._app.settings.calendar_refresh_seconds)

    def require_readable(self, job: Job) -> None:
        if not job.finished_at:
            Subscription.model_validate(job.data)

    def is_slow_to_record(self, prepared: Read | Refusal | None) -> bool:
        return isinstance(prepared, Read) and prepared.contents is not None

    async def record(
        self, tx: Tx, run: Run, prepared: Read | Refusal | None, error: Refusal | None, now: datetime
    ) -> None:
        job, subscription = run.job, Subscription.model_validate(run.job.data)
        if not isinstance(prepared, Read):
            is_told = subscription.told_of_failure or _is_time_to_tell(subscription, now)
            subscription = subscription.changed(
                failing_since=subscription.failing_since or now, told_of_failure=is_told
            )
        else:
            subscription = subscription.changed(**prepared.changes)
            if prepared.contents:
                zone = await usual_zone(tx, job.user_id, self._app.settings) or UTC_ZONE
                subscription = await apply_read(tx, job, subscription, prepared.contents.entries, zone, now)
        await jobs.rewrite(tx, job.id, subscription.label, subscription.to_json())

    def render(self, run: Run, prepared: Read | Refusal | None, reader: Reader, now: datetime) -> Message | None:
        if isinstance(prepared, Refusal):
            return self.render_failure(run, prepared.text(reader.language), reader, now)
        return None

    def render_failure(self, run: Run, error: str, reader: Reader, now: datetime) -> Message | None:
        subscription = Subscription.model_validate(run.job.data)  # as it was before `record`
        if not _is_time_to_tell(subscription, now):
            return None
        text = say(reader.language, "calendar-failing", name=subscription.label, cause=error)
        return Message((Span(text),), outside="titles" if subscription.name else None)  # its server chose the name


def _is_time_to_tell(subscription: Subscription, now: datetime) -> bool:
    return not subscription.told_of_failure and now - (subscription.failing_since or now) >= _TELL_AFTER
