"""Who may set reminders in whose private chat.

A reminder over a link is a job with the link's `user_id` (the sender) and `chat_id` (the recipient).
"""

from dataclasses import dataclass
from datetime import datetime
from zoneinfo import ZoneInfo

from sqlalchemy import (
    BigInteger,
    Boolean,
    Column,
    ColumnElement,
    Index,
    Table,
    bindparam,
    cast,
    delete,
    false,
    select,
    update,
)

from models import chats, people
from models.database import Tx
from models.schema import Instant, Prose, metadata

table = Table(
    "links",
    metadata,
    Column("user_id", BigInteger, primary_key=True),  # the sender
    Column("chat_id", BigInteger, primary_key=True),  # the recipient
    Column("called", Prose),  # what the sender calls the recipient
    # this is the link whose name the sender was last asked for
    Column("awaits_name", Boolean, nullable=False, server_default=false()),
    Column("created_at", Instant, nullable=False),
    Index("links_by_recipient", "chat_id"),
)
c = table.c


@dataclass(frozen=True)
class Link:
    """One link, as one of its two people sees it."""

    other_id: int
    is_sender: bool  # true if the viewer may remind the other person
    called: str | None  # the viewer's name for the other person; only a sender has one
    own_name: str  # this and the next three describe the other person
    username: str | None
    zone: str | None
    has_blocked: bool
    awaits_name: bool

    @property
    def name(self) -> str:
        return self.called or self.own_name


def seen_from(chat_id: ColumnElement[int], user_id: ColumnElement[int]) -> ColumnElement[bool]:
    """A condition for the rows that the chat in the parameter `chat` may read.

    Those are its own rows, and the rows that its person set in other chats over links that still stand.
    """
    chat = bindparam("chat", type_=BigInteger)
    reached = select(cast(chat, BigInteger)).union_all(select(c.chat_id).where(c.user_id == chat))
    return chat_id.in_(reached) & ((chat_id == chat) | (user_id == chat))


_SENDS = c.user_id == bindparam("user")
_RECEIVES = c.chat_id == bindparam("user")
_OF = (
    select(
        people.c.user_id,
        _SENDS,
        c.called,
        people.c.name,
        people.c.username,
        people.c.zone,
        chats.c.blocked,
        c.awaits_name,
    )
    # the sum of both ids, minus the viewer's, is the other person's
    .join_from(table, people.table, people.c.user_id == c.user_id + c.chat_id - bindparam("user"))
    .outerjoin(chats.table, chats.c.chat_id == people.c.user_id)
    .where(_SENDS | _RECEIVES)
    .order_by(c.created_at, c.user_id, c.chat_id)
)


async def of(tx: Tx, user_id: int, default_zone: ZoneInfo | None = None) -> list[Link]:
    """A person's links in both directions, oldest first."""
    default = default_zone.key if default_zone else None
    return [
        Link(
            other_id,
            bool(sends),
            called if sends else None,
            name,
            username,
            zone or default,
            bool(blocked),
            bool(sends and awaits),
        )
        for other_id, sends, called, name, username, zone, blocked, awaits in await tx.execute(_OF, {"user": user_id})
    ]


async def hold(tx: Tx, sender_id: int, recipient_id: int) -> bool:
    """Whether the link exists. If so, it is locked, so nobody can end it before the transaction does."""
    found = select(c.user_id).where(c.user_id == sender_id, c.chat_id == recipient_id).with_for_update()
    return (await tx.execute(found)).first() is not None


async def add(tx: Tx, sender_id: int, recipient_id: int, now: datetime) -> None:
    row = {"user_id": sender_id, "chat_id": recipient_id, "created_at": now}
    await tx.execute(tx.insert(table).on_conflict_do_nothing(), row)


async def name(tx: Tx, sender_id: int, recipient_id: int, called: str) -> None:
    await tx.execute(
        update(table).where(c.user_id == sender_id, c.chat_id == recipient_id).values(called=called, awaits_name=False)
    )


async def await_name(tx: Tx, sender_id: int, recipient_id: int) -> None:
    await tx.execute(update(table).where(c.user_id == sender_id).values(awaits_name=c.chat_id == recipient_id))


async def remove(tx: Tx, sender_id: int, recipient_id: int) -> None:
    await tx.execute(delete(table).where(c.user_id == sender_id, c.chat_id == recipient_id))
