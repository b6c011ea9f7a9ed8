"""A task is one job and its report another, so a result is stored before anyone tries to send it."""

from datetime import datetime

from pydantic import BaseModel

from locales import say
from models import jobs, tasks
from models.claims import Run
from models.database import Tx
from models.jobs import NewJob
from services.app import App, Context
from services.assistant.background import run_in_background
from services.assistant.loop import Transcript
from services.assistant.snapshot import as_data
from services.base.errors import Refusal
from services.base.ids import is_group
from services.base.messages import Message, Span
from services.base.text import cut_off, shorten
from services.chat.reply_check import check_output
from services.llm.cost import Charge
from services.pipeline import outgoing
from services.pipeline.producer import GiveUp, Producer, Reader
from services.pipeline.speakers import creator_of

MAX_STEPS = 12
_MAX_RESULT_CHARACTERS = 16_000
_TITLE_CHARACTERS = 80

_DO_IT = (
    "Carry out this task, which the person delegated: {task}. Nobody can answer a question now. Your reply is sent "
    "to them as the result, so give the result itself, in full. If you lack a tool or the facts for some of it, say "
    "so plainly, and make nothing up."
)


class TaskResult(BaseModel):
    """A completion's `data` column."""

    result: str = ""
    failed_tools: list[str] = []
    failure: str | None = None  # a locale key
    notice: str | None = None  # the locale key of a warning to add, if the result promises what a task can't do
    is_outside: bool = False  # the task read outside text, such as a page


class TaskProducer(Producer[tuple[TaskResult, Transcript]]):
    """Does a delegated task, and stores its result as a job of its own."""

    source = tasks.SOURCE

    def __init__(self, app: App) -> None:
        self._app = app
        self.follow_job_settings(app.settings)

    async def prepare(self, run: Run) -> tuple[TaskResult, Transcript]:
        app, job = self._app, run.job
        so_far = Transcript.model_validate(job.data)
        async with app.db.read() as tx:
            who = await creator_of(tx, job, app.settings)
        context = Context(app, who, job=job, seen=so_far.seen)
        result, transcript = await run_in_background(
            context,
            job,
            task=_DO_IT.format(task=as_data(job.content)),
            cue=job.content,
            charge=Charge(who.user_id, "task"),
            so_far=so_far,
            as_row_data=lambda transcript: transcript.model_dump(mode="json"),
            max_steps=MAX_STEPS,
        )
        if not result:
            raise GiveUp("task-no-result")
        result = cut_off(result, _MAX_RESULT_CHARACTERS)
        failed = [shorten(name, 40) for name in dict.fromkeys(transcript.failed)]
        notice = await check_output(context, job.content, result, transcript)
        return TaskResult(
            result=result, failed_tools=failed, notice=notice, is_outside=bool(transcript.seen.outside)
        ), transcript

    async def record(
        self, tx: Tx, run: Run, prepared: tuple[TaskResult, Transcript] | None, error: Refusal | None, now: datetime
    ) -> None:
        job = run.job
        # An error with details may name an exception, which belongs in the log. The person gets a general message.
        failure = error.key if error and not error.values else "task-broke"
        outcome, transcript = prepared or (TaskResult(failure=failure), Transcript.model_validate(job.data))
        await jobs.rewrite(tx, job.id, job.content, {})
        await outgoing.post(tx, job.chat_id, transcript.cards, now, topic_id=job.topic_id, user_id=job.user_id)
        completion = NewJob(
            tasks.COMPLETION,
            job.content,
            fire_at=None,
            chat_id=job.chat_id,
            topic_id=job.topic_id,
            user_id=job.user_id,
            parent_id=job.id,
            message_id=job.message_id,
            data=outcome.model_dump(exclude_defaults=True),
        )
        await jobs.add(tx, completion, now)


class CompletionProducer(Producer[None]):
    """Sends a task's stored result. The task already worded it for the person, so no model is needed here."""

    source = tasks.COMPLETION
    capacity = 100

    def render(self, run: Run, prepared: None, reader: Reader, now: datetime) -> Message:
        job, language = run.job, reader.language
        outcome, title = TaskResult.model_validate(job.data), shorten(job.content, _TITLE_CHARACTERS)
        if outcome.failure:
            spans = [Span(say(language, "task-failed", task=title, cause=say(language, outcome.failure)))]
        else:
            spans = [
                Span(say(language, "task-result", task=title), "bold"),
                Span("\n\n"),
                Span(outcome.result, "markdown"),
            ]
        if outcome.failed_tools:
            warning = say(language, "task-tools-failed", tools=", ".join(outcome.failed_tools))
            spans.append(Span(f"\n\n{warning}", "italic"))
        if outcome.notice:
            spans.append(Span(f"\n\n{say(language, outcome.notice)}", "italic"))
        if is_group(job.chat_id) and reader.name:
            spans = [Span(reader.name, mention=job.user_id), Span(" "), *spans]
        return Message(tuple(spans), reply_to=job.message_id, outside="text" if outcome.is_outside else None)
