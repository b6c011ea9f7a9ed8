"""One row for each occurrence of a job that a process has claimed. Rows stay as an audit trail, without content."""

from collections.abc import Sequence

from sqlalchemy import BigInteger, Column, Index, Integer, Table, Text, UniqueConstraint, delete, select

from models.database import Tx
from models.schema import Instant, id_column, metadata

table = Table(
    "runs",
    metadata,
    id_column(),
    Column("job_id", BigInteger, nullable=False),
    Column("due_at", Instant, nullable=False),
    Column("owner", Text),  # the process that is working on it
    Column("attempts", Integer, nullable=False),  # times taken up, including those cut by a restart
    Column("failures", Integer, nullable=False),
    Column("status", Text),  # ok, error (to be retried) or dead
    Column("finished_at", Instant),
    UniqueConstraint("job_id", "due_at"),
    sqlite_autoincrement=True,
)
c = table.c
Index("runs_owned", c.owner, sqlite_where=c.owner.is_not(None), postgresql_where=c.owner.is_not(None))


async def drop_open(tx: Tx, job_ids: Sequence[int]) -> None:
    """Delete these jobs' unfinished runs. That stops a run under way, since a worker commits only if its row exists."""
    await tx.execute(delete(table).where(c.job_id.in_(job_ids), c.finished_at.is_(None)))


async def owned_by(tx: Tx, owner: str) -> set[int]:
    return set((await tx.execute(select(c.id).where(c.owner == owner))).scalars())
