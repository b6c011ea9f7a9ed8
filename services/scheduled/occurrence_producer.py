"""The producer that runs an occurrence's action, and words its result for the target."""

from datetime import datetime
from zoneinfo import ZoneInfo

from locales import say
from models import chats, job_runs, jobs, scheduled, watched_pages
from models.claims import Run
from models.database import Tx
from models.job_runs import Ending, JobRun
from services.app import App
from services.assistant.loop import Transcript
from services.base.errors import Refusal
from services.base.messages import Message, Span
from services.base.text import shorten
from services.config.profile import Profile
from services.pipeline.access import is_owner
from services.pipeline.producer import GiveUp, Producer, Reader
from services.scheduled import occurrences
from services.scheduled.agent import Answer, run_prompt
from services.scheduled.callables import Callables
from services.scheduled.job_data import Handler, JobOccurrence, NotRun
from services.timing.phrasing import length_of_time, moment

RunResult = Answer | NotRun | str  # a handler's result is a string


class OccurrenceProducer(Producer[RunResult]):
    """Runs one occurrence of a job: its prompt or its handler."""

    source = scheduled.OCCURRENCE

    def __init__(self, profile: Profile, app: App) -> None:
        self._app, self._profile, self._callables = app, profile, Callables()
        self.follow_job_settings(app.settings)

    async def prepare(self, run: Run) -> RunResult:
        row, occurrence = run.job, JobOccurrence.of(run.job)
        action = occurrence.work.action
        # A blocked chat's scheduled jobs are parked, but its events keep coming.
        if occurrence.cause == "event" and row.notify is None:
            async with self._app.db.read() as tx:
                if (await chats.get(tx, row.chat_id)).blocked:
                    return NotRun.BLOCKED
        if occurrence.is_too_late(self._app.clock.now()):
            return NotRun.LATE
        async with self._app.db.read() as tx:
            if row.user_id and not await is_owner(tx, row.user_id, self._app.settings):
                raise GiveUp("job-owner-gone")
        if occurrence.work.require_approval and not occurrence.approved:
            raise GiveUp("approval-no-owner")
        if isinstance(action, Handler):
            return await self._callables.call(row.parent_id or row.id, action, occurrence.event)
        return await run_prompt(self._app, self._profile, row, occurrence, action)

    def render(self, run: Run, prepared: RunResult | None, reader: Reader, now: datetime) -> Message | None:
        occurrence = JobOccurrence.of(run.job)
        if prepared is None or not _has_message(prepared):
            return None
        if prepared is NotRun.LATE:
            zone = ZoneInfo(occurrence.zone) if occurrence.zone else reader.zone
            due = moment(occurrence.due_at, zone, reader.language, now)
            late = length_of_time(now - occurrence.due_at, reader.language)
            text = say(reader.language, "job-skipped", title=occurrence.work.title, due=due, late=late)
            return Message.plain(text)
        parts = _told(prepared, reader) if isinstance(prepared, Answer) else [Span(prepared)]
        parts += [Span(occurrence.work.watch)] if occurrence.work.watch else []
        # In the log, only a heading shows which job a message is from.
        in_log = run.job.notify == {"channel": "log"}
        heading = occurrence.work.label or (occurrence.job_id if in_log else None)
        spans = [Span(heading, "bold"), Span("\n")] if heading else []
        for part in parts:
            spans += [part, Span("\n\n")]
        is_outside = prepared.transcript.seen.outside if isinstance(prepared, Answer) else occurrence.event
        return Message(tuple(spans[:-1]), outside="text" if is_outside or occurrence.work.watch else None)

    def render_failure(self, run: Run, error: str, reader: Reader, now: datetime) -> Message | None:
        occurrence = JobOccurrence.of(run.job)
        if not occurrence.tells_failure:
            return None
        key = "job-failed" if occurrence.job_id else "job-failed-event"
        text = say(reader.language, key, title=occurrence.work.title, error=error)
        is_outside = occurrence.transcript and occurrence.transcript.seen.outside  # the error may be a server's words
        return Message((Span(text),), outside="text" if is_outside else None)

    async def record(self, tx: Tx, run: Run, prepared: RunResult | None, error: Refusal | None, now: datetime) -> None:
        row, occurrence, flaw = run.job, JobOccurrence.of(run.job), _flaw(prepared)
        await jobs.rewrite(tx, row.id, row.content, occurrence.after_running().to_json())
        # an event that brought its own action has no parent job
        job = await jobs.get(tx, row.parent_id) if row.parent_id else row
        if job is None:
            return
        status: Ending = "dead" if error else "error" if flaw else "ok"
        await scheduled.set_result(tx, job.id, now, status, str(error) if error else flaw, run.failures)
        answer = prepared if isinstance(prepared, Answer) else Answer(transcript=occurrence.transcript or Transcript())
        ending: Ending = "quiet" if status == "ok" and not _has_message(prepared) else status
        tools = [shorten(name, 64) for name in (*answer.transcript.succeeded, *answer.transcript.failed)]
        await job_runs.add(tx, job.id, JobRun(now, ending, tools, answer.transcript.cost))
        if answer.page:  # stored in the same commit as the message, so that no crash loses a change or reports it twice
            await watched_pages.put(tx, job.id, answer.page)
        if job is row:
            return
        # A scheduled result replaces an older one that is still unsent. A watch is the exception: each change is news.
        replaces_earlier = occurrence.cause == "schedule" and not occurrence.work.watch
        if replaces_earlier and (occurrence.tells_failure if error else _has_message(prepared)):
            await occurrences.void_stale_results(tx, job, now)
        await scheduled.let_go_of_finished(tx, job.id, but=row.id)
        await occurrences.start_next(tx, job, now)


def _has_message(outcome: RunResult | None) -> bool:
    if isinstance(outcome, Answer):
        return bool(outcome.text or outcome.changes or outcome.transcript.cards or outcome.transcript.failed)
    return bool(outcome) and outcome is not NotRun.BLOCKED


def _told(answer: Answer, reader: Reader) -> list[Span]:
    """The parts of a run's message. Tools' cards and failures are included, whatever the model said about them."""
    transcript = answer.transcript
    parts = [Span(answer.text, "markdown")] if answer.text else []
    if answer.changes:
        parts.append(Span("\n".join([say(reader.language, "job-page-changed"), *answer.changes])))
    if answer.notice:
        parts.append(Span(say(reader.language, answer.notice), "italic"))
    parts += [Span(card.text) for card in transcript.cards]
    if transcript.failed:
        parts.append(Span(say(reader.language, "job-tool-failed", **answer.failed_steps)))
    return parts


def _flaw(outcome: RunResult | None) -> str | None:
    if isinstance(outcome, NotRun):
        return outcome.value
    if isinstance(outcome, Answer) and outcome.transcript.failed:
        return shorten(f"{outcome.transcript.failed[-1]}: {outcome.transcript.last_error}", 300)
    return None
