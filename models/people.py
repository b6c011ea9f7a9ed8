"""People, and the chats in which they have addressed the bot."""

from dataclasses import dataclass
from typing import Any

from sqlalchemy import BigInteger, Column, Index, Table, Text, bindparam, delete, select, update

from models import chats
from models.database import Tx
from models.schema import Json, Prose, metadata

table = Table(
    "people",
    metadata,
    Column("user_id", BigInteger, primary_key=True, autoincrement=False),
    Column("name", Prose, nullable=False, server_default=""),
    Column("username", Prose),
    Column("zone", Text),
    Column("hours", Json),
)
c = table.c

members = Table(
    "members",
    metadata,
    Column("chat_id", BigInteger, primary_key=True),
    Column("user_id", BigInteger, primary_key=True),
    Column("away", Json),
    Index("members_by_person", "user_id"),
)


@dataclass(frozen=True)
class Person:
    user_id: int
    name: str
    username: str | None
    zone: str | None
    hours: dict[str, Any] | None


_GET = select(table).where(c.user_id == bindparam("user"))


async def get(tx: Tx, user_id: int) -> Person | None:
    row = (await tx.execute(_GET, {"user": user_id})).first()
    return Person(*row) if row else None


async def set_name(tx: Tx, user_id: int, name: str, username: str | None) -> None:
    await tx.upsert(table, {"user_id": user_id, "name": name, "username": username}, renew=["name", "username"])


async def set_zone(tx: Tx, user_id: int, zone: str | None) -> None:
    await tx.upsert(table, {"user_id": user_id, "zone": zone}, renew=["zone"])


async def set_hours(tx: Tx, user_id: int, hours: dict[str, Any]) -> None:
    await tx.upsert(table, {"user_id": user_id, "hours": hours}, renew=["hours"])


async def join(tx: Tx, chat_id: int, user_id: int) -> None:
    await tx.execute(tx.insert(members).on_conflict_do_nothing(), {"chat_id": chat_id, "user_id": user_id})


async def groups_of(tx: Tx, user_id: int) -> dict[int, str]:
    """A person's groups by id, with their titles where known. Groups that removed the bot are left out."""
    query = select(members.c.chat_id, chats.c.title).outerjoin(chats.table, chats.c.chat_id == members.c.chat_id)
    query = query.where(members.c.user_id == user_id, chats.c.blocked.is_not(True)).order_by(members.c.chat_id)
    return {chat_id: title or "" for chat_id, title in await tx.execute(query)}


async def in_group(tx: Tx, chat_id: int) -> list[Person]:
    query = select(table).join(members, members.c.user_id == c.user_id).where(members.c.chat_id == chat_id)
    return [Person(*row) for row in await tx.execute(query.order_by(c.user_id))]


async def leave(tx: Tx, chat_id: int, user_id: int) -> None:
    await tx.execute(delete(members).where(members.c.chat_id == chat_id, members.c.user_id == user_id))


async def set_away(tx: Tx, chat_id: int, user_id: int, away: dict[str, str] | None) -> None:
    await tx.execute(
        update(members).where(members.c.chat_id == chat_id, members.c.user_id == user_id).values(away=away)
    )


async def absences(tx: Tx, chat_id: int) -> dict[int, dict[str, str]]:
    """The latest absence that each member announced, by user id. Past absences are included."""
    found = select(members.c.user_id, members.c.away).where(members.c.chat_id == chat_id, members.c.away.is_not(None))
    return {row.user_id: row.away for row in await tx.execute(found)}
