"""What the model has cost, per UTC day, person, purpose and job. Person 0 is work that nobody asked for."""

from collections.abc import Collection
from datetime import UTC, datetime
from typing import Literal, NamedTuple, Self

from pydantic import BaseModel, ConfigDict
from sqlalchemy import BigInteger, Column, Float, Table, Text, bindparam, func, select

from models.database import Tx
from models.schema import Instant, Prose, among, metadata

Purpose = Literal["chat", "wording", "digest", "job", "task", "voice", "check"]

table = Table(
    "spend",
    metadata,
    Column("day", Instant, primary_key=True),
    # This is not called `user_id`, or /forget would delete the row and so refill the person's budget.
    Column("payer", BigInteger, primary_key=True),
    Column("purpose", Text, primary_key=True),
    Column("job", Prose, primary_key=True),
    Column("calls", BigInteger, nullable=False),
    Column("tokens", BigInteger, nullable=False),
    Column("cached", BigInteger, nullable=False),
    Column("counted", BigInteger, nullable=False),
    Column("unpriced", BigInteger, nullable=False),
    Column("dollars", Float, nullable=False),
)
c = table.c


class Cost(BaseModel):
    """What one call to a model used, or several together."""

    model_config = ConfigDict(frozen=True)

    calls: int = 0
    tokens: int = 0
    cached: int = 0  # of the tokens, those read from the provider's cache
    counted: int = 0  # the tokens charged to the budgets; a cached token counts for its share of the full price
    unpriced: int = 0  # of the tokens, those of a model with no known price, which `dollars` leaves out
    dollars: float = 0

    def __add__(self, other: Self) -> Self:
        return type(self)(**{name: amount + getattr(other, name) for name, amount in self})


class Spend(NamedTuple):
    """One day's tokens, as the budgets count them."""

    total: int
    own: int
    total_wording: int
    own_wording: int
    of_owners: int


def _day(now: datetime) -> datetime:
    return now.astimezone(UTC).replace(hour=0, minute=0, second=0, microsecond=0)


async def add(tx: Tx, payer: int, purpose: Purpose, job: str, cost: Cost, now: datetime) -> None:
    key = {"day": _day(now), "payer": payer, "purpose": purpose, "job": job}
    await tx.upsert(table, key | dict(cost), add_up=Cost.model_fields)


_OWN, _WORDING, _COUNTED = c.payer == bindparam("payer"), c.purpose == "wording", func.sum(c.counted)
_OF_OWNERS = among(c.payer, "owners") | ((c.payer == 0) & (c.purpose != "digest"))
_TODAY = select(
    _COUNTED,
    _COUNTED.filter(_OWN),
    _COUNTED.filter(_WORDING),
    _COUNTED.filter(_OWN, _WORDING),
    _COUNTED.filter(_OF_OWNERS),
).where(c.day == bindparam("day"))


async def today(tx: Tx, payer: int, now: datetime, owners: Collection[int] = ()) -> Spend:
    found = await tx.execute(_TODAY, {"payer": payer, "day": _day(now), "owners": owners})
    return Spend(*(int(each or 0) for each in found.one()))


class DaysSpend(NamedTuple):
    day: datetime
    purpose: str
    job: str
    cost: Cost


async def since(tx: Tx, start: datetime) -> list[DaysSpend]:
    """What all people together spent, by day, purpose and job, from the UTC day of `start`."""
    keys, sums = (c.day, c.purpose, c.job), [func.sum(c[name]).label(name) for name in Cost.model_fields]
    rows = await tx.execute(select(*keys, *sums).where(c.day >= _day(start)).group_by(*keys))
    return [DaysSpend(row.day, row.purpose, row.job, Cost.model_validate(row, from_attributes=True)) for row in rows]
