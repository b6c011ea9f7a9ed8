"""How a scheduled job's last few runs went. Nothing that a run read or said is stored here."""

from collections.abc import Collection
from dataclasses import dataclass
from datetime import datetime
from typing import Literal

from sqlalchemy import BigInteger, CheckConstraint, Column, Index, Table, Text, delete, insert, select

from models.database import Tx
from models.retention import KEEP
from models.schema import Instant, Json, id_column, metadata
from models.spend import Cost

KEPT = 5  # for each job

# A `quiet` run went well and had nothing to say.
Ending = Literal["ok", "quiet", "error", "dead"]

table = Table(
    "job_runs",
    metadata,
    id_column(),
    Column("job_id", BigInteger, nullable=False),
    Column("ran_at", Instant, nullable=False),
    Column("ending", Text, nullable=False),
    Column("tools", Json, nullable=False),
    Column("cost", Json, nullable=False),
    Column("expires_at", Instant, nullable=False),
    CheckConstraint("ending IN ('ok', 'quiet', 'error', 'dead')", name="ending"),
    Index("job_runs_of_job", "job_id", "id"),
    sqlite_autoincrement=True,
)
c = table.c


@dataclass(frozen=True, slots=True)
class JobRun:
    ran_at: datetime
    ending: Ending
    tools: list[str]  # the tool's name, once for each call
    cost: Cost


async def add(tx: Tx, job_id: int, run: JobRun) -> None:
    values = {"ran_at": run.ran_at, "ending": run.ending, "tools": run.tools, "cost": run.cost.model_dump()}
    await tx.execute(insert(table).values(job_id=job_id, expires_at=run.ran_at + KEEP, **values))
    newest = select(c.id).where(c.job_id == job_id).order_by(c.id.desc()).limit(KEPT)
    await tx.execute(delete(table).where(c.job_id == job_id, c.id.not_in(newest)))


async def newest_first(tx: Tx, job_ids: Collection[int]) -> dict[int, list[JobRun]]:
    """The kept runs of each job, by job id."""
    found: dict[int, list[JobRun]] = {job_id: [] for job_id in job_ids}
    for row in await tx.execute(select(table).where(c.job_id.in_(job_ids)).order_by(c.id.desc())):
        found[row.job_id].append(JobRun(row.ran_at, row.ending, row.tools, Cost.model_validate(row.cost)))
    return found
