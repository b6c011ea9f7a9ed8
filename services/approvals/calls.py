"""A tool's call that waits for an owner: asking once, and carrying it out at most once."""

import json
from abc import ABC, abstractmethod
from collections.abc import Callable
from datetime import datetime, timedelta
from typing import Any, TypeVar

from locales import Language, say
from models import approvals, chats, jobs
from models.claims import Run
from models.database import Tx
from models.jobs import Job, NewJob
from services.app import App, Context, Result
from services.approvals.asking import ask_approval, chat_to_ask
from services.base.errors import NoAnswer, Refusal
from services.base.language import stored_or_guessed
from services.base.messages import Message, Outside, Span
from services.base.text import short_hash, shorten
from services.pipeline.producer import Producer, Reader

Answer = TypeVar("Answer")

_FRESH_FOR = timedelta(minutes=2)  # an approval goes stale: whoever approved an unlocking may have left the door

_WAITING = (
    "Nothing has happened yet. An owner was sent a card, and this runs only if they tap Approve on it; the outcome "
    "is then posted without you. Say that it is waiting for approval. Don't say that it is done, and don't call again."
)


async def ask_to_call(
    context: Context,
    *,
    source: str,
    content: str,
    data: dict[str, Any],
    identity: list[object],
    summary: Callable[[Language], str],
) -> Result:
    """On approval, a job of this `source` gets `content` and `data`. A run asks once for each `identity`."""
    app, who = context.app, context.who
    async with app.db.read() as tx:
        asked_in = await chat_to_ask(tx, who.chat_id, app.settings)
    key = f"{source}:{_request_hash(context, identity)}"
    job = NewJob(
        source,
        content,
        chat_id=who.chat_id or asked_in,
        topic_id=who.topic_id,
        user_id=who.user_id,
        key=key,
        parent_id=context.job.id if context.job else None,
        data=data,
    )
    async with app.db.write() as tx:
        if (earlier := await approvals.get_by_key(tx, key)) and earlier.outcome:
            raise Refusal("approval-already-answered", outcome=earlier.outcome)
        language = stored_or_guessed((await chats.get(tx, asked_in)).language, content)
        asker = "approval-asked-by-person" if context.incoming else "approval-asked-by-job"
        byline = say(language, asker, name=shorten(who.name, 64) or str(who.user_id))
        if context.seen.outside:
            byline += f"\n{say(language, 'approval-after-outside-text')}"
        await ask_approval(
            tx, app, chat_id=who.chat_id, topic_id=who.topic_id, summary=summary(language), byline=byline, job=job
        )
    elsewhere = [Message.plain(who.say("approval-owner-asked"))] if context.incoming and asked_in != who.chat_id else []
    return Result({"done": False, "status": "waiting_for_approval", "note": _WAITING}, elsewhere)


def _request_hash(context: Context, identity: list[object]) -> str:
    """A name for this request that stays the same when a turn is resumed or a run retried, so it is asked once."""
    job = context.job
    origin = (job.id, job.fire_at) if job else (context.request.key, context.request.sent_at)
    return short_hash(json.dumps([origin, context.who.chat_id, *identity], sort_keys=True, default=str), 64)


class ApprovedCallProducer(Producer[Answer | Refusal], ABC):
    """Makes a call that an owner approved, at most once. A failure is reported, and never tried again."""

    max_attempts = 1
    outside: Outside = None  # set this if a call's answer may hold text that anyone wrote

    def __init__(self, app: App) -> None:
        self._app = app

    @abstractmethod
    async def check(self, job: Job) -> None:
        """Refuses a call that can't be made now. It must change nothing, since a restart may repeat it."""

    @abstractmethod
    async def call(self, job: Job) -> Answer:
        """Raises NoAnswer if the call may have been carried out, and another Refusal if it surely wasn't."""

    @abstractmethod
    def report(self, job: Job, answer: Answer, language: Language) -> str:
        """What the chat is told of a call that was answered."""

    def describe(self, job: Job, language: Language) -> str:
        """The call in one line."""
        return job.content

    def data_to_keep(self, job: Job) -> dict[str, Any]:
        """What stays in the job's row once the approval is used."""
        return {}

    async def prepare(self, run: Run) -> Answer | Refusal:
        job = run.job
        if job.data.get("spent"):
            return NoAnswer("approved-call-interrupted")
        if self._app.clock.now() - job.created_at > _FRESH_FOR:
            return Refusal("approved-call-too-late")
        try:
            await self.check(job)
        except Refusal as refusal:
            return Refusal(refusal.key, **refusal.values)  # never a NoAnswer, since the call hasn't gone out
        async with self._app.db.write() as tx:  # commits before the call goes out, so that no crash can repeat it
            if not await self._spend(tx, job):
                return NoAnswer("approved-call-interrupted")
        try:
            return await self.call(job)
        except Refusal as refusal:
            return refusal

    def render(self, run: Run, prepared: Answer | Refusal | None, reader: Reader, now: datetime) -> Message:
        outcome, language = NoAnswer("approved-call-interrupted") if prepared is None else prepared, reader.language
        if not isinstance(outcome, Refusal):
            return Message((Span(self.report(run.job, outcome, language)),), outside=self.outside)
        key = "approved-call-unsure" if isinstance(outcome, NoAnswer) else "approved-call-not-run"
        return Message(
            (Span(say(language, key, call=self.describe(run.job, language), reason=outcome.text(language))),),
            outside=self.outside,
        )

    def render_failure(self, run: Run, error: str, reader: Reader, now: datetime) -> Message:
        return self.render(run, None, reader, now)

    async def record(
        self, tx: Tx, run: Run, prepared: Answer | Refusal | None, error: Refusal | None, now: datetime
    ) -> None:
        await self._spend(tx, run.job)  # so that a call that never went out leaves no arguments behind either

    async def _spend(self, tx: Tx, job: Job) -> bool:
        """Use up the approval. False if it was used already, or withdrawn."""
        stored = await jobs.get(tx, job.id)
        if stored is None or stored.state == "cancelled" or stored.data.get("spent"):
            return False
        await jobs.rewrite(tx, job.id, job.content, self.data_to_keep(job) | {"spent": True})
        return True
