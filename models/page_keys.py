"""What opens the web page: one-time links, and the sessions that they are exchanged for. Only hashes are stored."""

from datetime import datetime
from typing import Any, NamedTuple

from sqlalchemy import BigInteger, Boolean, Column, Index, Table, Text, delete, insert, select, update

from models.database import Tx
from models.schema import Instant, Json, metadata
from models.start_links import hash_of

_MOST_KEPT = 20  # links for one person, and as many sessions

table = Table(
    "page_keys",
    metadata,
    Column("hash", Text, primary_key=True),
    Column("user_id", BigInteger, nullable=False),
    Column("is_link", Boolean, nullable=False),
    Column("receipt", Json),  # what the session's last change did, to show on the next screen
    Column("expires_at", Instant, nullable=False),
    Index("page_keys_by_person", "user_id"),
)
c = table.c


class Session(NamedTuple):
    key: str
    user_id: int
    receipt: dict[str, Any] | None


async def add(tx: Tx, key: str, user_id: int, expires_at: datetime, *, is_link: bool) -> None:
    newest_first = select(c.hash).where(c.user_id == user_id, c.is_link == is_link).order_by(c.expires_at.desc())
    await tx.execute(delete(table).where(c.hash.in_(newest_first.offset(_MOST_KEPT - 1))))
    row = {"hash": hash_of(key), "user_id": user_id, "is_link": is_link, "expires_at": expires_at}
    await tx.execute(insert(table), row)


async def link_owner(tx: Tx, key: str, now: datetime) -> int | None:
    return (await tx.execute(select(c.user_id).where(c.hash == hash_of(key), c.is_link, c.expires_at > now))).scalar()


async def use_link(tx: Tx, key: str) -> bool:
    """Use up a one-time link. False if another request used it first."""
    return (await tx.execute(delete(table).where(c.hash == hash_of(key), c.is_link))).rowcount > 0


async def session(tx: Tx, key: str, now: datetime) -> Session | None:
    live = select(c.user_id, c.receipt).where(c.hash == hash_of(key), ~c.is_link, c.expires_at > now)
    row = (await tx.execute(live)).first()
    return Session(key, *row) if row else None


async def leave_receipt(tx: Tx, key: str, receipt: dict[str, Any]) -> None:
    await tx.execute(update(table).where(c.hash == hash_of(key)).values(receipt=receipt))


async def revoke_all(tx: Tx, user_id: int) -> None:
    await tx.execute(delete(table).where(c.user_id == user_id))
