"""The secret in the address of a chat's calendar feed."""

from typing import NamedTuple

from sqlalchemy import BigInteger, Column, Table, Text, delete, select

from models.database import Tx
from models.schema import metadata

table = Table(
    "calendar_feeds",
    metadata,
    Column("chat_id", BigInteger, primary_key=True, autoincrement=False),
    Column("user_id", BigInteger, nullable=False),  # who asked for it, so that their /forget revokes it
    Column("token", Text, nullable=False, unique=True),
)
c = table.c


class Feed(NamedTuple):
    chat_id: int
    user_id: int


async def open_feed(tx: Tx, chat_id: int, user_id: int, new_token: str) -> str:
    """Return the chat's token. `new_token` is stored only if the chat has none yet."""
    await tx.execute(
        tx.insert(table).on_conflict_do_nothing(), {"chat_id": chat_id, "user_id": user_id, "token": new_token}
    )
    return str((await tx.execute(select(c.token).where(c.chat_id == chat_id))).scalar_one())


async def token_of(tx: Tx, chat_id: int) -> str | None:
    return (await tx.execute(select(c.token).where(c.chat_id == chat_id))).scalar_one_or_none()


async def find(tx: Tx, token: str) -> Feed | None:
    row = (await tx.execute(select(c.chat_id, c.user_id).where(c.token == token))).first()
    return Feed(*row) if row else None


async def revoke(tx: Tx, chat_id: int) -> bool:
    return bool((await tx.execute(delete(table).where(c.chat_id == chat_id))).rowcount)
