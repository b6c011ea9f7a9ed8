"""Things to bring up when the moment comes. They have no time, so they are not jobs."""

from dataclasses import dataclass
from datetime import datetime

from sqlalchemy import BigInteger, Column, Index, Table, bindparam, delete, select

from models import people
from models.database import Tx
from models.schema import Instant, Prose, id_column, metadata

table = Table(
    "intents",
    metadata,
    id_column(),
    Column("chat_id", BigInteger, nullable=False),
    Column("user_id", BigInteger, nullable=False),
    Column("content", Prose, nullable=False),
    Column("noted_at", Instant, nullable=False),
    Column("expires_at", Instant, nullable=False),
    Index("intents_in_chat", "chat_id"),
    sqlite_autoincrement=True,
)
c = table.c


@dataclass(frozen=True)
class Intent:
    id: int
    user_id: int  # in whose turn it was noted
    name: str | None
    content: str
    noted_at: datetime


_PENDING = (
    select(c.id, c.user_id, people.c.name, c.content, c.noted_at)
    .outerjoin(people.table, people.c.user_id == c.user_id)
    .where(c.chat_id == bindparam("chat"), c.expires_at > bindparam("now"))
    .order_by(c.id.desc())
)


async def pending(tx: Tx, chat_id: int, now: datetime) -> list[Intent]:
    """The chat's intents that have not expired, newest first."""
    return [Intent(*row) for row in await tx.execute(_PENDING, {"chat": chat_id, "now": now})]


async def add(tx: Tx, chat_id: int, user_id: int, content: str, now: datetime, expires_at: datetime) -> int:
    row = {"chat_id": chat_id, "user_id": user_id, "content": content, "noted_at": now, "expires_at": expires_at}
    return int((await tx.execute(tx.insert(table).returning(c.id), row)).scalar_one())


async def remove(tx: Tx, chat_id: int, intent_id: int) -> bool:
    return (await tx.execute(delete(table).where(c.id == intent_id, c.chat_id == chat_id))).rowcount > 0
