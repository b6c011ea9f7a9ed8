"""What people sent, stored before the platform is told that we have it."""

from collections.abc import Collection, Sequence
from dataclasses import dataclass
from datetime import datetime
from typing import Any

from sqlalchemy import (
    BigInteger,
    Boolean,
    Column,
    ColumnElement,
    Index,
    Integer,
    Table,
    Text,
    bindparam,
    case,
    exists,
    func,
    select,
    update,
)

from models.database import StorageError, Tx
from models.migrations import IS_CURRENT
from models.schema import Instant, Json, among, id_column, metadata

table = Table(
    "inbox",
    metadata,
    id_column(),
    Column("key", Text, nullable=False, unique=True),  # outlives the payload, to recognise a repeated update
    Column("platform", Text, nullable=False),
    Column("chat_id", BigInteger, nullable=False),
    Column("user_id", BigInteger, nullable=False),
    Column("ordered", Boolean, nullable=False),  # false for a tap, which waits for no turn
    Column("sent_at", Instant, nullable=False),
    Column("payload", Json),
    Column("transcript", Json),
    Column("owner", Text),
    Column("attempts", Integer, nullable=False, server_default="0"),
    Column("finished_at", Instant),
    Column("message_id", BigInteger),
    Column("wording", Text),  # a fingerprint of the text, to tell whether an edit changed it
    sqlite_autoincrement=True,
)
c = table.c
_OPEN = c.finished_at.is_(None)
Index("inbox_open", c.chat_id, c.id, sqlite_where=_OPEN, postgresql_where=_OPEN)
Index("inbox_by_sender", c.user_id, c.sent_at)


class LostLease(StorageError):
    """Another attempt has taken over this inbox item, so the current attempt must commit nothing."""


@dataclass(frozen=True)
class NewItem:
    key: str
    platform: str
    chat_id: int
    user_id: int
    ordered: bool
    sent_at: datetime
    payload: dict[str, Any]
    message_id: int | None = None
    wording: str | None = None


@dataclass(frozen=True)
class Item:
    """One row of the inbox, claimed by this process."""

    id: int
    owner: str
    attempts: int
    payload: dict[str, Any]
    transcript: dict[str, Any] | None


async def add(tx: Tx, batch: Sequence[NewItem]) -> None:
    if batch:
        tx.touch(table)
        await tx.execute(tx.insert(table).on_conflict_do_nothing(), [vars(item) for item in batch])


_earlier = table.alias("earlier")
_HAS_EARLIER_TURN = exists().where(
    _earlier.c.chat_id == c.chat_id, _earlier.c.finished_at.is_(None), _earlier.c.ordered, _earlier.c.id < c.id
)
CLAIMABLE = _OPEN & c.owner.is_(None) & (~c.ordered | ~_HAS_EARLIER_TURN)
_READY = (
    select(c.id)
    .where(CLAIMABLE, c.platform == bindparam("of_platform"), ~c.ordered | bindparam("turns_too", type_=Boolean))
    .where(IS_CURRENT)
    .order_by(c.ordered, c.id)
    .limit(bindparam("most"))
    .with_for_update(skip_locked=True)
    .correlate(None)
)
_TAKE = (
    update(table)
    .where(c.id.in_(_READY))
    .values(owner=bindparam("taker"), attempts=c.attempts + 1)
    .returning(c.id, c.owner, c.attempts, c.payload, c.transcript)
)


async def claim(tx: Tx, platform: str, owner: str, most: int, *, turns_too: bool) -> list[Item]:
    """Take taps, and the oldest message of each chat where no turn is running."""
    taken = await tx.execute(_TAKE, {"of_platform": platform, "most": most, "turns_too": turns_too, "taker": owner})
    return sorted((Item(*row) for row in taken), key=lambda item: item.id)


_WHILE_HELD = update(table).where(
    c.id == bindparam("item"), c.owner == bindparam("holder"), c.attempts == bindparam("attempt")
)


async def save_transcript(tx: Tx, item: Item, transcript: dict[str, Any]) -> None:
    await _change(tx, item, transcript=transcript)


async def replace_payload(tx: Tx, item: Item, payload: dict[str, Any]) -> None:
    await _change(tx, item, payload=payload)


async def finish(tx: Tx, item: Item, now: datetime) -> None:
    tx.touch(table)
    await _change(tx, item, finished_at=now, owner=None, payload=None, transcript=None)


async def _change(tx: Tx, item: Item, **values: Any) -> None:
    held = {"item": item.id, "holder": item.owner, "attempt": item.attempts}
    if not (await tx.execute(_WHILE_HELD, held | values)).rowcount:
        raise LostLease


async def release_idle(tx: Tx, owner: str, running: Collection[int], at_fault: Collection[int]) -> None:
    """Free this process's items that no task is answering. Only those `at_fault` are charged an attempt."""
    attempts = case((c.id.in_(at_fault), c.attempts), else_=c.attempts - 1)
    await _release(tx, (c.owner == owner) & c.id.not_in(running), attempts=attempts)


async def release_abandoned(tx: Tx, alive: Collection[str]) -> None:
    await _release(tx, c.owner.is_not(None) & c.owner.not_in(alive))


async def _release(tx: Tx, which: ColumnElement[bool], **values: Any) -> None:
    if (await tx.execute(update(table).where(_OPEN, which).values(owner=None, **values))).rowcount:
        tx.touch(table)


_BUSY = select(c.chat_id).where(_OPEN, c.ordered, among(c.chat_id, "chats"))


async def busy_chats(tx: Tx, among: Collection[int]) -> set[int]:
    """The chats with a message that still awaits its answer."""
    return set((await tx.execute(_BUSY, {"chats": list(among)})).scalars())


_SENT_LATELY = (
    select(func.count())
    .where(c.user_id == bindparam("user"), c.sent_at.between(bindparam("since"), bindparam("until")), c.ordered)
    .where(c.id <= bindparam("item"))
)


async def count_sent(tx: Tx, item: Item, user_id: int, since: datetime, until: datetime) -> int:
    """How many messages the person sent in that time, up to and including this one."""
    found = await tx.execute(_SENT_LATELY, {"user": user_id, "since": since, "until": until, "item": item.id})
    return int(found.scalar_one())


async def earlier_wording(tx: Tx, item: Item, user_id: int, chat_id: int, message_id: int | None) -> str | None:
    """The fingerprint that this message's text had before the current edit."""
    same = c.user_id == user_id, c.chat_id == chat_id, c.message_id == message_id, c.id < item.id
    return (
        await tx.execute(select(c.wording).where(*same, c.wording.is_not(None)).order_by(c.id.desc()).limit(1))
    ).scalar()


async def album_parts(tx: Tx, chat_id: int, album_id: str) -> dict[int, dict[str, Any]]:
    """The payloads of an album's unanswered parts, by item id."""
    parts = select(c.id, c.payload).where(_OPEN, c.chat_id == chat_id, c.payload["album_id"].as_string() == album_id)
    return {row.id: row.payload for row in await tx.execute(parts)}


async def absorb(tx: Tx, item: Item, payload: dict[str, Any], others: Collection[int], now: datetime) -> None:
    """Merge the `others` into this item, so that an album counts as one message."""
    await replace_payload(tx, item, payload)
    await tx.execute(update(table).where(c.id.in_(others)).values(finished_at=now, payload=None, ordered=False))


async def has_open(tx: Tx, platform: str) -> bool:
    return (await tx.execute(select(c.id).where(_OPEN, c.platform == platform).limit(1))).first() is not None
