"""What was said to the bot and by it, per chat and topic."""

from collections.abc import Sequence
from dataclasses import dataclass
from datetime import datetime
from typing import Any, Literal

from sqlalchemy import BigInteger, Column, Index, Table, Text, bindparam, func, insert, select

from models.database import Tx
from models.schema import Instant, Json, Prose, id_column, metadata

table = Table(
    "history",
    metadata,
    id_column(),
    Column("chat_id", BigInteger, nullable=False),
    Column("topic_id", BigInteger, nullable=False),
    Column("user_id", BigInteger, nullable=False),
    Column("role", Text, nullable=False),
    Column("text", Prose, nullable=False),
    Column("said_at", Instant, nullable=False),
    Column("author", Prose, nullable=False),
    Column("zone", Text, nullable=False),
    Column("workings", Json, key="replay"),
    Column("outside", Text),
    Index("history_in_chat", "chat_id", "topic_id", "id"),
    sqlite_autoincrement=True,
)
c = table.c


@dataclass(frozen=True)
class Line:
    chat_id: int
    topic_id: int
    user_id: int  # who said it, or whom the bot said it to
    role: Literal["user", "assistant"]
    text: str
    said_at: datetime
    author: str = ""
    zone: str = "UTC"  # the author's, at the time
    # the tool `calls` and the model's `reply` that led to a card, to show in later prompts
    replay: dict[str, Any] | None = None
    # A `source` holds outside text, such as a forward or the gist of a page. An `echo` was written while a source was
    # in the prompt, and so may repeat it.
    outside: Literal["source", "echo"] | None = None


SELECT_LINE = select(*(c[name] for name in Line.__dataclass_fields__))
_ADD = insert(table)
_HERE = (c.chat_id == bindparam("chat")) & (c.topic_id == bindparam("topic"))
_RECENT = SELECT_LINE.where(_HERE).order_by(c.id.desc()).limit(bindparam("most"))
_COUNTED = _RECENT.add_columns(select(func.count()).where(_HERE).correlate(None).scalar_subquery())


async def add(tx: Tx, lines: Sequence[Line]) -> None:
    if lines:
        await tx.execute(_ADD, [vars(line) for line in lines])


async def newest_first(tx: Tx, chat_id: int, topic_id: int, most: int) -> list[Line]:
    return [Line(*row) for row in await tx.execute(_RECENT, {"chat": chat_id, "topic": topic_id, "most": most})]


async def newest_and_count(tx: Tx, chat_id: int, topic_id: int, most: int) -> tuple[list[Line], int]:
    """The same lines as `newest_first`, with the number of lines that the topic has in all."""
    rows = (await tx.execute(_COUNTED, {"chat": chat_id, "topic": topic_id, "most": most})).all()
    return [Line(*tuple(row)[:-1]) for row in rows], rows[0][-1] if rows else 0


async def said_by_the_bot(tx: Tx, chat_id: int, most: int) -> list[str]:
    """The bot's newest messages in a chat, from all topics."""
    said = select(c.text).where(c.chat_id == chat_id, c.role == "assistant")
    return list((await tx.execute(said.order_by(c.id.desc()).limit(most))).scalars())
