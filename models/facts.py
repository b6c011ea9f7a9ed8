"""What is known of a person, kept apart for each chat in which it was learned."""

from dataclasses import dataclass
from datetime import date, datetime
from typing import Literal

from sqlalchemy import (
    BigInteger,
    Column,
    ColumnElement,
    Index,
    Table,
    Text,
    bindparam,
    delete,
    func,
    select,
    true,
    update,
)

from models import history
from models.database import Tx
from models.retention import KEEP
from models.schema import Instant, Json, Prose, id_column, metadata

MAX_GUESSES = 50  # for one person in one chat; beyond that, the least recently seen guess is deleted

table = Table(
    "facts",
    metadata,
    id_column(),
    Column("chat_id", BigInteger, nullable=False),
    Column("user_id", BigInteger, nullable=False),
    Column("key", Prose, nullable=False),
    Column("value", Prose, nullable=False),
    Column("status", Text, nullable=False),
    Column("source", Text),
    Column("dates", Json, nullable=False),
    Column("updated_at", Instant, nullable=False),
    Index("facts_by_person", "user_id", "chat_id", "key"),
    sqlite_autoincrement=True,
)
c = table.c

# A forgotten key must not be learned again from the messages that were there before it was forgotten.
retractions = Table(
    "retractions",
    metadata,
    Column("chat_id", BigInteger, primary_key=True),
    Column("user_id", BigInteger, primary_key=True),
    Column("key", Prose, primary_key=True),
    Column("last_line", BigInteger, nullable=False),
    Column("expires_at", Instant, nullable=False),
)


@dataclass(frozen=True)
class Subject:
    """What identifies a fact."""

    chat_id: int
    user_id: int
    key: str

    def rows(self, of: Table = table) -> ColumnElement[bool]:
        return (of.c.chat_id == self.chat_id) & (of.c.user_id == self.user_id) & (of.c.key == self.key)


@dataclass(frozen=True)
class Fact:
    id: int
    chat_id: int
    user_id: int
    key: str
    value: str
    status: Literal["tentative", "confirmed"]
    source: Literal["user_confirmed", "auto_promoted"] | None
    dates: list[str]  # the local dates on which it was observed
    updated_at: datetime

    @property
    def subject(self) -> Subject:
        return Subject(self.chat_id, self.user_id, self.key)

    @property
    def stated(self) -> bool:
        return self.source == "user_confirmed"


_STATED, _GUESSED = c.source == "user_confirmed", c.status == "tentative"
_NEWEST_OF_EACH_KIND = (
    select(func.max(c.id))
    .where(c.user_id == bindparam("user"), c.chat_id == bindparam("chat"))
    .group_by(c.key, c.source)
)
_CURRENT = select(table).where(c.id.in_(_NEWEST_OF_EACH_KIND)).order_by(c.updated_at.desc(), c.id.desc())


async def current(tx: Tx, chat_id: int, user_id: int) -> list[Fact]:
    """What is known of a person in a chat, newest first. Of each key and source, only the latest fact counts."""
    return [Fact(*row) for row in await tx.execute(_CURRENT, {"user": user_id, "chat": chat_id})]


async def in_all_chats(tx: Tx, user_id: int) -> list[Fact]:
    query = select(table).where(c.user_id == user_id).order_by(c.chat_id.desc(), c.key, c.id)
    return [Fact(*row) for row in await tx.execute(query)]


async def state(tx: Tx, subject: Subject, value: str, now: datetime) -> None:
    """Replace the person's earlier statement. What was inferred stays as it is."""
    await tx.execute(delete(table).where(subject.rows(), _STATED))
    stated = {"value": value, "status": "confirmed", "source": "user_confirmed", "dates": [], "updated_at": now}
    await tx.execute(tx.insert(table), vars(subject) | stated)


async def observe(tx: Tx, subject: Subject, value: str, day: date, threshold: int, now: datetime) -> None:
    """Count one sighting of a guessed fact. It becomes confirmed once it was seen on `threshold` different days."""
    guess = (await tx.execute(select(c.id, c.dates).where(subject.rows(), _GUESSED).with_for_update())).first()
    dates = guess.dates if guess else []
    changes: dict[str, object] = {"value": value, "updated_at": now}
    if day.isoformat() not in dates:
        changes["dates"] = [*dates, day.isoformat()]
        if len(dates) + 1 >= threshold:
            changes |= {"status": "confirmed", "source": "auto_promoted"}
    if guess:
        await tx.execute(update(table).where(c.id == guess.id).values(changes))
        return
    await tx.execute(tx.insert(table), vars(subject) | {"status": "tentative"} | changes)
    guesses = select(c.id).where(c.user_id == subject.user_id, c.chat_id == subject.chat_id, _GUESSED)
    stalest = guesses.order_by(c.updated_at.desc(), c.id.desc()).offset(MAX_GUESSES)
    await tx.execute(delete(table).where(c.id.in_(stalest)))


async def confirm(tx: Tx, fact: Fact, now: datetime) -> None:
    """Make an inferred fact the person's own statement."""
    await tx.execute(delete(table).where(c.id == fact.id))
    await state(tx, fact.subject, fact.value, now)


async def forget_key(tx: Tx, subject: Subject, now: datetime) -> bool:
    """Delete all facts under a key. False if there were none."""
    await _retract(tx, subject, now)
    return (await tx.execute(delete(table).where(subject.rows()))).rowcount > 0


async def forget(tx: Tx, fact: Fact, now: datetime) -> None:
    """Delete a fact and the weaker ones under its key, which would otherwise take its place."""
    await _retract(tx, fact.subject, now)
    going = {None: _GUESSED, "auto_promoted": _GUESSED | (c.source == "auto_promoted"), "user_confirmed": true()}
    await tx.execute(delete(table).where(fact.subject.rows(), going[fact.source]))


async def _retract(tx: Tx, subject: Subject, now: datetime) -> None:
    last_line = (await tx.execute(select(func.max(history.c.id)))).scalar() or 0
    until = {"last_line": last_line, "expires_at": now + KEEP}
    await tx.upsert(retractions, vars(subject) | until, renew=until)


async def retracted_since(tx: Tx, subject: Subject, line_id: int) -> bool:
    """Whether the key was forgotten after that line of the history was written."""
    query = select(retractions.c.key).where(subject.rows(retractions), retractions.c.last_line >= line_id)
    return (await tx.execute(query)).first() is not None
