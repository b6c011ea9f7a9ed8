"""Starting and cancelling a task, and the list in which the model finds its id."""

from collections.abc import Sequence

from pydantic import Field

from models import jobs, tasks
from models.database import Tx
from models.jobs import Job, NewJob
from services.app import Arguments, Context, Result, Scene, tool
from services.assistant.loop import Transcript
from services.assistant.snapshot import as_data, render_list
from services.base.errors import Refusal
from services.base.ids import parse_id
from services.base.text import shorten

MAX_RUNNING = 5  # in a chat
_SNAPSHOT_TOKENS = 500


class DelegateArgs(Arguments):
    task: str = Field(min_length=1, max_length=4000, description="What to do, in full and in the person's language.")


class CancelTaskArgs(Arguments):
    task_id: str = Field(description="Its id in the list of running tasks.")


@tool(schedules=True, guards_itself=True)
async def delegate_task(tx: Tx, context: Context, args: DelegateArgs) -> Result:
    """Start longer work in the background, such as research or a draft. Its result comes to this chat by itself.
    It starts now, has your tools for looking things up, and can't set reminders."""
    who = context.who
    running = await tasks.running(tx, who.chat_id)
    asked = (who.user_id, who.topic_id, args.task)
    job = next((each for each in running if (each.user_id, each.topic_id, each.content) == asked), None)
    if job is None:
        if len(running) >= MAX_RUNNING:
            raise Refusal("task-too-many", most=MAX_RUNNING)
        new = NewJob(
            tasks.SOURCE,
            args.task,
            chat_id=who.chat_id,
            topic_id=who.topic_id,
            user_id=who.user_id,
            message_id=context.request.message_id,
            # Outside text may have shaped the task's words, so the task starts from what this turn has seen.
            data=Transcript(seen=context.seen).model_dump(mode="json", exclude_defaults=True),
        )
        job = await jobs.add(tx, new, context.app.clock.now())
    return Result({"task_id": str(job.id)})


@tool(counts_as_step=False, replayed=True, refusal_told=True, proposable=True)
async def cancel_delegate_task(tx: Tx, context: Context, args: CancelTaskArgs) -> Result:
    """Stop a running task, so that it reports nothing."""
    who, number = context.who, parse_id(args.task_id.removeprefix("#"))
    job = await jobs.get(tx, number) if number else None
    if job is None or job.source != tasks.SOURCE or job.chat_id != who.chat_id:
        raise Refusal("task-unknown")
    if job.user_id != who.user_id and not who.is_admin:
        raise Refusal("task-not-yours")
    if not await jobs.cancel(tx, [job.id], context.app.clock.now()):
        raise Refusal("task-over")
    await jobs.rewrite(tx, job.id, job.content, {})
    return Result()


async def read_section(tx: Tx, scene: Scene) -> str:
    return render_running(await tasks.running(tx, scene.who.chat_id))


def render_running(running: Sequence[Job]) -> str:
    lines = (f"task_id {job.id}: {as_data(shorten(job.content, 80))}" for job in running)
    return render_list("Running tasks", lines, _SNAPSHOT_TOKENS)
