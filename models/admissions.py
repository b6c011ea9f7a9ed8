"""The people and groups that were let in, and strangers who wrote lately. The settings may name more to serve."""

from collections.abc import Collection
from datetime import datetime
from typing import Literal

from sqlalchemy import BigInteger, Column, Table, Text, delete, func, select

from models import people
from models.database import Tx
from models.schema import Instant, Prose, among, metadata

# An `owner` opened the claim link, a `guest` was let in by an owner, and a `known` user dates from a release that
# served everyone. A stranger is `told` that the bot is private, may then have `asked` to join, and may be `ignored`.
Standing = Literal["owner", "guest", "known", "told", "asked", "ignored"]
LET_IN: tuple[Standing, ...] = ("owner", "guest", "known")

table = Table(
    "admissions",
    metadata,
    Column("chat_id", BigInteger, primary_key=True, autoincrement=False),  # for a person, their user id
    Column("standing", Text, nullable=False),
    Column("title", Prose),  # of a group
    Column("expires_at", Instant),  # set only for strangers, whose rows are pruned
)
c = table.c
IDS_LET_IN = select(c.chat_id).where(c.standing.in_(LET_IN))


async def put(
    tx: Tx, chat_id: int, standing: Standing, title: str | None = None, expires_at: datetime | None = None
) -> None:
    values = {"standing": standing, "expires_at": expires_at} | ({"title": title} if title else {})
    await tx.upsert(table, {"chat_id": chat_id} | values, renew=values)


async def standing_of(tx: Tx, chat_id: int, now: datetime) -> Standing | None:
    """A person's or group's standing. The row stays locked until the transaction ends."""
    live = select(c.standing).where(c.chat_id == chat_id, c.expires_at.is_(None) | (c.expires_at > now))
    return (await tx.execute(live.with_for_update())).scalar()


_ANY_LET_IN = IDS_LET_IN.where(among(c.chat_id, "ids"))
_CLAIMED = select(c.chat_id).where(c.standing == "owner")


async def any_let_in(tx: Tx, ids: Collection[int]) -> bool:
    return (await tx.execute(_ANY_LET_IN, {"ids": ids})).first() is not None


async def owners(tx: Tx) -> tuple[int, ...]:
    return tuple((await tx.execute(_CLAIMED)).scalars())


async def count(tx: Tx, standing: Standing, now: datetime) -> int:
    """How many strangers have this standing now."""
    counting = select(func.count()).where(c.standing == standing, c.expires_at > now)
    return int((await tx.execute(counting)).scalar_one())


async def let_in(tx: Tx) -> list[int]:
    return list((await tx.execute(IDS_LET_IN.order_by(c.chat_id.desc()))).scalars())


_TITLES = select(c.chat_id, c.title).where(among(c.chat_id, "ids"))
_NAMES = select(people.c.user_id, people.c.name, people.c.username).where(among(people.c.user_id, "ids"))


async def names(tx: Tx, ids: Collection[int]) -> dict[int, str]:
    """A group's title, or a person's name and username, where they are known."""
    found = {row.chat_id: row.title for row in await tx.execute(_TITLES, {"ids": ids})}
    for user_id, name, username in await tx.execute(_NAMES, {"ids": ids}):
        found[user_id] = f"{name} @{username}" if username else name
    return {chat_id: name for chat_id, name in found.items() if name}


async def remove(tx: Tx, chat_id: int) -> None:
    await tx.execute(delete(table).where(c.chat_id == chat_id))


async def remove_all(tx: Tx, standing: Standing) -> None:
    await tx.execute(delete(table).where(c.standing == standing))
