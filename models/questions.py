"""Requests that wait for a person's answer: a time, their zone, which reminder they meant, or a yes."""

from dataclasses import dataclass
from datetime import datetime
from typing import Any, Literal

from sqlalchemy import BigInteger, Column, Integer, Table, Text, bindparam, delete, select

from models.database import Tx
from models.schema import Instant, Json, metadata

About = Literal["time", "zone", "choice", "proposal"]

table = Table(
    "questions",
    metadata,
    Column("user_id", BigInteger, primary_key=True),
    Column("chat_id", BigInteger, primary_key=True),
    Column("number", BigInteger, primary_key=True),
    Column("part", Integer, primary_key=True),
    Column("about", Text, nullable=False),
    Column("request", Json, nullable=False),
    Column("expires_at", Instant, nullable=False),
    Column("proposal_id", BigInteger),
)
c = table.c


@dataclass(frozen=True)
class Question:
    """One row of `questions`."""

    user_id: int
    chat_id: int
    number: int  # the id of the message that the question replies to
    part: int  # which part of that message is in doubt
    about: About
    request: dict[str, Any]
    expires_at: datetime
    proposal_id: int | None = None  # what its buttons offer

    @property
    def holds_request(self) -> bool:
        """Whether words, a command or a file wait for the answer. None does when the bot asks of its own accord."""
        return any(self.request.get(key) for key in ("text", "command", "attachment"))


async def ask(tx: Tx, question: Question) -> None:
    await tx.upsert(table, vars(question), renew=["about", "request", "expires_at", "proposal_id"])


_OPEN_IN = (
    select(table)
    .where(c.user_id == bindparam("user"), c.chat_id == bindparam("chat"), c.expires_at > bindparam("now"))
    .order_by(c.number.desc(), c.part)
)


async def open_in(tx: Tx, chat_id: int, user_id: int, now: datetime) -> list[Question]:
    """A person's unanswered questions in a chat, newest first."""
    return [Question(*row) for row in await tx.execute(_OPEN_IN, {"user": user_id, "chat": chat_id, "now": now})]


async def mark_answered(tx: Tx, question: Question) -> bool:
    """Delete a question. False if it was already answered."""
    same = (key == getattr(question, key.name) for key in table.primary_key)
    return (await tx.execute(delete(table).where(*same))).rowcount > 0


async def close_with_proposal(tx: Tx, user_id: int, proposal_id: int) -> Question | None:
    closing = delete(table).where(c.user_id == user_id, c.proposal_id == proposal_id).returning(table)
    return next((Question(*row) for row in await tx.execute(closing)), None)


async def close_about_zone(tx: Tx, user_id: int, now: datetime) -> list[Question]:
    """Delete and return a person's open questions about their zone, from all chats, oldest first."""
    closing = delete(table).where(c.user_id == user_id, c.about == "zone", c.expires_at > now).returning(table)
    return sorted((Question(*row) for row in await tx.execute(closing)), key=lambda question: question.number)
