"""What a watch saw when it last looked."""

from dataclasses import asdict, dataclass

from sqlalchemy import BigInteger, Column, Table, Text, delete, insert, select

from models.database import Tx
from models.schema import Prose, metadata

table = Table(
    "watched_pages",
    metadata,
    Column("job_id", BigInteger, primary_key=True, autoincrement=False),
    Column("url", Prose, nullable=False),
    Column("text", Prose, nullable=False),
    Column("etag", Text),
    Column("last_modified", Text),
)
c = table.c


@dataclass(frozen=True, slots=True)
class WatchedPage:
    url: str
    text: str
    etag: str | None
    last_modified: str | None


async def get(tx: Tx, job_id: int, url: str) -> WatchedPage | None:
    """What the watch last saw at this address, or None before its first look."""
    query = select(c.url, c.text, c.etag, c.last_modified).where(c.job_id == job_id, c.url == url)
    row = (await tx.execute(query)).first()
    return WatchedPage(*row) if row else None


async def put(tx: Tx, job_id: int, page: WatchedPage) -> None:
    await forget(tx, job_id)
    await tx.execute(insert(table).values(job_id=job_id, **asdict(page)))


async def forget(tx: Tx, job_id: int) -> None:
    await tx.execute(delete(table).where(c.job_id == job_id))
