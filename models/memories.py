"""Event memories, with an index of their terms that is plain SQL and so the same on both databases."""

from collections.abc import Collection, Mapping, Sequence
from dataclasses import dataclass
from datetime import datetime

from sqlalchemy import (
    BigInteger,
    Column,
    Index,
    Integer,
    Select,
    Table,
    Text,
    bindparam,
    case,
    delete,
    func,
    select,
)

from models.database import Tx
from models.schema import Instant, Prose, id_column, metadata

MAX_PER_CHAT = 10_000  # beyond that, the least important memories are deleted, oldest first

table = Table(
    "memories",
    metadata,
    id_column(),
    Column("chat_id", BigInteger, nullable=False),
    Column("summary", Prose, nullable=False),
    Column("importance", Integer, nullable=False),
    Column("said_at", Instant, nullable=False),
    Index("memories_in_chat", "chat_id", "said_at"),
    sqlite_autoincrement=True,
)
c = table.c

terms = Table(
    "memory_terms",
    metadata,
    Column("chat_id", BigInteger, primary_key=True),
    Column("term", Text, primary_key=True),
    Column("memory_id", BigInteger, primary_key=True),
    Index("memory_terms_by_memory", "memory_id"),
)

# Everyone who spoke in the messages that a memory came from. A /forget by any of them erases the memory.
sources = Table(
    "memory_sources",
    metadata,
    Column("user_id", BigInteger, primary_key=True),
    Column("memory_id", BigInteger, primary_key=True),
    Index("memory_sources_by_memory", "memory_id"),
)


@dataclass(frozen=True)
class Memory:
    id: int
    chat_id: int
    summary: str
    importance: int  # 1 to 5
    said_at: datetime


@dataclass(frozen=True)
class NewMemory:
    summary: str
    importance: int
    said_at: datetime
    terms: Collection[str]
    user_ids: Collection[int]


async def add(tx: Tx, chat_id: int, batch: Sequence[NewMemory]) -> None:
    for each in batch:
        row = {"chat_id": chat_id, "summary": each.summary, "importance": each.importance, "said_at": each.said_at}
        new = {"memory_id": (await tx.execute(tx.insert(table).returning(c.id), row)).scalar_one()}
        await tx.execute(tx.insert(sources), [new | {"user_id": user_id} for user_id in each.user_ids])
        if each.terms:
            await tx.execute(tx.insert(terms), [{**new, "chat_id": chat_id, "term": term} for term in each.terms])
    if batch and (excess := await count(tx, chat_id) - MAX_PER_CHAT) > 0:
        least = select(c.id).where(c.chat_id == chat_id).order_by(c.importance, c.said_at, c.id).limit(excess)
        await remove(tx, (await tx.execute(least)).scalars().all())


async def remove(tx: Tx, ids: Sequence[int] | Select[int]) -> None:
    """Delete memories. `sources` is emptied last, since `ids` may be a query on that table."""
    await tx.execute(delete(terms).where(terms.c.memory_id.in_(ids)))
    await tx.execute(delete(table).where(c.id.in_(ids)))
    await tx.execute(delete(sources).where(sources.c.memory_id.in_(ids)))


def ids_from(user_id: int) -> Select[int]:
    source = sources.alias("source")
    return select(source.c.memory_id).where(source.c.user_id == user_id)


_IN_CHAT = c.chat_id == bindparam("chat")
_NEWEST = select(table).where(_IN_CHAT).order_by(c.said_at.desc(), c.id.desc()).limit(bindparam("most"))
_COUNT = select(func.count()).where(_IN_CHAT)
_FREQUENCIES = (
    select(terms.c.term, func.count().label("found"))
    .where(terms.c.chat_id == bindparam("chat"), terms.c.term.in_(bindparam("terms", expanding=True)))
    .group_by(terms.c.term)
)


async def newest(tx: Tx, chat_id: int, most: int) -> list[Memory]:
    return [Memory(*row) for row in await tx.execute(_NEWEST, {"chat": chat_id, "most": most})]


async def newest_from(tx: Tx, chat_id: int, user_id: int, most: int) -> list[Memory]:
    query = _NEWEST.where(c.id.in_(ids_from(user_id)))
    return [Memory(*row) for row in await tx.execute(query, {"chat": chat_id, "most": most})]


async def count(tx: Tx, chat_id: int) -> int:
    return int((await tx.execute(_COUNT, {"chat": chat_id})).scalar_one())


async def frequencies(tx: Tx, chat_id: int, wanted: Collection[str]) -> dict[str, int]:
    """For each wanted term, how many of the chat's memories contain it. Terms in none are left out."""
    rows = await tx.execute(_FREQUENCIES, {"chat": chat_id, "terms": list(wanted)})
    return {row.term: row.found for row in rows}


async def best_matches(tx: Tx, chat_id: int, weights: Mapping[str, float], most: int) -> list[Memory]:
    """The memories whose terms weigh most; among equals, the newest."""
    best = (
        select(terms.c.memory_id)
        .where(terms.c.chat_id == chat_id, terms.c.term.in_(list(weights)))
        .group_by(terms.c.memory_id)
        .order_by(func.sum(case(dict(weights), value=terms.c.term)).desc(), terms.c.memory_id.desc())
        .limit(most)
    )
    return [Memory(*row) for row in await tx.execute(select(table).where(c.id.in_(best)))]
