"""The events of a calendar, kept from its preview until Import is tapped."""

from dataclasses import dataclass
from datetime import datetime
from typing import Any

from sqlalchemy import BigInteger, Column, Table, delete, insert, select

from models.database import Tx
from models.schema import Instant, Json, id_column, metadata

table = Table(
    "calendar_previews",
    metadata,
    id_column(),
    Column("chat_id", BigInteger, nullable=False),
    Column("topic_id", BigInteger, nullable=False),
    Column("user_id", BigInteger, nullable=False),
    Column("events", Json, nullable=False),
    Column("expires_at", Instant, nullable=False),
    Column("subscription", Json),
    sqlite_autoincrement=True,
)
c = table.c
_KEPT_PER_PERSON = 5


@dataclass(frozen=True)
class Preview:
    chat_id: int
    topic_id: int
    user_id: int
    events: list[dict[str, Any]]
    expires_at: datetime
    subscription: dict[str, Any] | None = None  # set if the events came from an address


async def add(tx: Tx, preview: Preview) -> int:
    """Store a preview and return its id. A person keeps only their newest few, since each can be megabytes."""
    newest = select(c.id).where(c.user_id == preview.user_id).order_by(c.id.desc()).limit(_KEPT_PER_PERSON - 1)
    await tx.execute(delete(table).where(c.user_id == preview.user_id, c.id.not_in(newest)))
    return int((await tx.execute(insert(table).returning(c.id), vars(preview))).scalar_one())


async def take(tx: Tx, chat_id: int, preview_id: int, now: datetime) -> Preview | None:
    """Delete a preview and return it, so that of two taps on Import only one gets it."""
    taking = delete(table).where(c.id == preview_id, c.chat_id == chat_id, c.expires_at > now)
    row = (await tx.execute(taking.returning(*(c[name] for name in Preview.__dataclass_fields__)))).first()
    return Preview(*row) if row else None
