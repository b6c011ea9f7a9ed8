"""Links that start a chat with the bot, and work once. Only a hash of the code is stored."""

import hashlib
from datetime import datetime
from typing import Literal, NamedTuple

from sqlalchemy import BigInteger, Column, Table, Text, delete, insert, select

from models.database import Tx
from models.schema import Instant, metadata

Purpose = Literal["claim", "invite", "share"]

table = Table(
    "start_links",
    metadata,
    Column("hash", Text, primary_key=True),
    Column("purpose", Text, nullable=False),
    Column("user_id", BigInteger, nullable=False),  # who made it; 0 for the bot itself
    Column("expires_at", Instant, nullable=False),
)
c = table.c


class StartLink(NamedTuple):
    purpose: Purpose
    user_id: int


def hash_of(code: str) -> str:
    return hashlib.sha256(code.encode()).hexdigest()


async def add(tx: Tx, code: str, link: StartLink, expires_at: datetime) -> None:
    await tx.execute(insert(table), {"hash": hash_of(code), "expires_at": expires_at} | link._asdict())


async def get(tx: Tx, code: str, now: datetime) -> StartLink | None:
    row = (await tx.execute(select(c.purpose, c.user_id).where(c.hash == hash_of(code), c.expires_at > now))).first()
    return StartLink(*row) if row else None


async def take(tx: Tx, code: str, now: datetime) -> StartLink | None:
    taking = delete(table).where(c.hash == hash_of(code), c.expires_at > now).returning(c.purpose, c.user_id)
    row = (await tx.execute(taking)).first()
    return StartLink(*row) if row else None


async def revoke_all(tx: Tx, purpose: Purpose) -> None:
    await tx.execute(delete(table).where(c.purpose == purpose))
