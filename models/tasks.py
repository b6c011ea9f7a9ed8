"""A delegated task is a job, and the report of how it ended is that job's child."""

from sqlalchemy import bindparam, select

from models import jobs
from models.database import Tx
from models.jobs import Job, c

SOURCE = "delegated_task"
COMPLETION = "task_completion"

_RUNNING = (
    select(jobs.table).where(c.chat_id == bindparam("chat"), c.source == SOURCE, c.finished_at.is_(None)).order_by(c.id)
)


async def running(tx: Tx, chat_id: int) -> list[Job]:
    """A chat's unfinished tasks, including those that wait for their turn or for a retry."""
    return [Job(*row) for row in await tx.execute(_RUNNING, {"chat": chat_id})]
