"""How the bot stands with each person in a chat, and the chat's mood."""

from dataclasses import dataclass
from datetime import date, datetime

from sqlalchemy import BigInteger, Column, Integer, Table, Text, bindparam, select, update

from models.database import Tx
from models.schema import Instant, Prose, metadata

MAX_DAYS = 30

relationships = Table(
    "relationships",
    metadata,
    Column("chat_id", BigInteger, primary_key=True),
    Column("user_id", BigInteger, primary_key=True),
    Column("days", Integer, nullable=False),
    Column("last_day", Text, nullable=False),
    Column("address", Prose),
)

moods = Table(
    "moods",
    metadata,
    Column("chat_id", BigInteger, primary_key=True, autoincrement=False),
    Column("name", Text, nullable=False),
    Column("strength", Integer, nullable=False),
    Column("felt_at", Instant, nullable=False),
    Column("expires_at", Instant, nullable=False),
)


@dataclass(frozen=True)
class Relationship:
    chat_id: int
    user_id: int
    days: int  # the number of days on which they have talked, up to MAX_DAYS
    last_day: str
    address: str | None  # how they like to be addressed


@dataclass(frozen=True)
class Mood:
    chat_id: int
    name: str
    strength: int
    felt_at: datetime
    expires_at: datetime


_THEIRS = (relationships.c.chat_id == bindparam("chat")) & (relationships.c.user_id == bindparam("user"))
_RELATIONSHIP = select(relationships).where(_THEIRS)
_MOOD = select(moods).where(moods.c.chat_id == bindparam("chat"))


async def relationship(tx: Tx, chat_id: int, user_id: int) -> Relationship | None:
    row = (await tx.execute(_RELATIONSHIP, {"chat": chat_id, "user": user_id})).first()
    return Relationship(*row) if row else None


async def count_day(tx: Tx, chat_id: int, user_id: int, day: date) -> None:
    known = await relationship(tx, chat_id, user_id)
    if known is None or known.last_day < day.isoformat():
        counted = {"days": min(known.days + 1, MAX_DAYS) if known else 1, "last_day": day.isoformat()}
        await tx.upsert(relationships, {"chat_id": chat_id, "user_id": user_id, **counted}, renew=counted)


async def set_address(tx: Tx, chat_id: int, user_id: int, address: str | None) -> None:
    await tx.execute(update(relationships).where(_THEIRS), {"chat": chat_id, "user": user_id, "address": address})


async def mood(tx: Tx, chat_id: int) -> Mood | None:
    row = (await tx.execute(_MOOD, {"chat": chat_id})).first()
    return Mood(*row) if row else None


async def set_mood(tx: Tx, felt: Mood) -> None:
    await tx.upsert(moods, vars(felt), renew=vars(felt))
