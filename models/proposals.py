"""Changes that were offered to a person, and wait for their tap."""

from dataclasses import dataclass
from datetime import datetime
from typing import Any

from sqlalchemy import BigInteger, Column, Table, delete, insert, select

from models.database import Tx
from models.schema import Instant, Json, id_column, metadata

table = Table(
    "proposals",
    metadata,
    id_column(),
    Column("chat_id", BigInteger, nullable=False),
    Column("user_id", BigInteger, nullable=False),
    Column("job_id", BigInteger),
    Column("choices", Json, nullable=False),
    Column("marks", Json, nullable=False),
    Column("expires_at", Instant, nullable=False),
    sqlite_autoincrement=True,
)
c = table.c


@dataclass(frozen=True)
class Proposal:
    """One row of `proposals`."""

    chat_id: int
    user_id: int  # whom it was offered to
    job_id: int | None  # the reminder on whose card it is offered
    choices: list[Any]
    marks: dict[str, Any]  # by reminder id, its state when this was offered; a tap is refused if that changed
    expires_at: datetime


_COLUMNS = [c[name] for name in Proposal.__dataclass_fields__]
_ADD = insert(table).returning(c.id)


async def add(tx: Tx, proposal: Proposal) -> int:
    return int((await tx.execute(_ADD, vars(proposal))).scalar_one())


async def take(tx: Tx, chat_id: int, proposal_id: int, now: datetime) -> Proposal | None:
    """Delete a proposal and return it, so that of two taps only one gets it. A refusal rolls the deletion back."""
    taking = delete(table).where(c.id == proposal_id, c.chat_id == chat_id, c.expires_at > now).returning(*_COLUMNS)
    return next((Proposal(*row) for row in await tx.execute(taking)), None)


async def on_card_of(tx: Tx, job_id: int) -> int | None:
    """The id of the first proposal that was offered on a reminder's card."""
    return (await tx.execute(select(c.id).where(c.job_id == job_id).order_by(c.id).limit(1))).scalar()
