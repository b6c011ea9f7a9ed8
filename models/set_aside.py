"""Rows that can't be read are moved here as they stand, so that they stop nothing and can still be looked into."""

import json
from collections.abc import Sequence
from dataclasses import dataclass
from datetime import datetime
from typing import Any

from sqlalchemy import (
    JSON,
    BigInteger,
    Column,
    ColumnElement,
    Table,
    Text,
    cast,
    delete,
    insert,
    select,
    type_coerce,
)

from models import inbox, jobs, outbox, runs
from models.database import Tx
from models.retention import KEEP
from models.schema import EPOCH, MICROSECOND, Instant, Json, all_tables, id_column, metadata

_MOST_ROWS = 5000  # rows read from one table in one search

table = Table(
    "set_aside",
    metadata,
    id_column(),
    Column("chat_id", BigInteger, nullable=False),
    Column("user_id", BigInteger, nullable=False),
    Column("from_table", Text, nullable=False),
    Column("stored", Json, nullable=False),
    Column("expires_at", Instant, nullable=False),
    sqlite_autoincrement=True,
)


@dataclass(frozen=True)
class RawRow:
    """A row as the database holds it, with its JSON as text and its instants as numbers."""

    table: Table
    stored: dict[str, Any]

    def decoded(self) -> dict[str, Any]:
        """The row's Python values. Raises for a damaged row, as any statement that read it would."""
        return {column.key: _decoded(column, self.stored[column.key]) for column in self.table.c}

    def number(self, column: str) -> int:
        value = self.stored.get(column)
        return value if isinstance(value, int) else 0


def _decoded(column: Column[Any], value: Any) -> Any:
    if value is not None and isinstance(column.type, JSON):
        return json.loads(value)
    if value is not None and isinstance(column.type, Instant):
        return EPOCH + value * MICROSECOND
    return value


def _raw(column: Column[Any]) -> ColumnElement[Any]:
    if isinstance(column.type, JSON):
        return cast(column, Text)
    return type_coerce(column, BigInteger) if isinstance(column.type, Instant) else column


async def _raw_rows(tx: Tx, source: Table, which: ColumnElement[bool], *order: ColumnElement[Any]) -> list[RawRow]:
    found = await tx.execute(select(*map(_raw, source.c)).where(which).order_by(*order).limit(_MOST_ROWS))
    return [RawRow(source, dict(zip(source.c.keys(), row, strict=True))) for row in found]


async def rows_in_motion(tx: Tx, due_by: datetime) -> list[RawRow]:
    """The rows that the scanner, the sender and the dispatcher may be about to read."""
    # finds text in the column, which SQLite sorts after all numbers
    is_no_instant = jobs.c.wake_at > datetime.max.replace(tzinfo=EPOCH.tzinfo)
    is_running = jobs.c.id.in_(select(runs.c.job_id).where(runs.c.owner.is_not(None)))
    return [
        *await _raw_rows(tx, jobs.table, is_no_instant | is_running),
        *await _raw_rows(tx, jobs.table, jobs.c.wake_at <= due_by, jobs.c.wake_at),
        *await _raw_rows(tx, jobs.table, jobs.c.wake_at <= due_by, jobs.c.wake_at.desc()),
        *await _raw_rows(tx, outbox.table, outbox.c.finished_at.is_(None), outbox.c.id),
        *await _raw_rows(tx, outbox.table, outbox.c.finished_at.is_(None), outbox.c.id.desc()),
        *await _raw_rows(tx, inbox.table, inbox.c.finished_at.is_(None), inbox.c.id),
    ]


async def rows_of_chat(tx: Tx, chat_id: int) -> list[RawRow]:
    """A chat's newest rows from every table, with the unfinished ones first."""
    found = []
    for source in all_tables():
        if "chat_id" in source.c and source is not table:
            unfinished = [source.c.finished_at.is_not(None)] if "finished_at" in source.c else []
            newest = (column.desc() for column in source.primary_key)
            found += await _raw_rows(tx, source, source.c.chat_id == chat_id, *unfinished, *newest)
    return found


async def jobs_of_source(tx: Tx, source: str) -> list[RawRow]:
    """One producer's newest jobs, with the unfinished ones first."""
    return await _raw_rows(tx, jobs.table, jobs.c.source == source, jobs.c.finished_at.is_not(None), jobs.c.id.desc())


async def move_here(tx: Tx, rows: Sequence[RawRow], now: datetime) -> list[RawRow]:
    """Move rows out of their tables and into `set_aside`. Returns the rows that still existed."""
    moved = []
    for row in rows:
        same = (column == row.stored[column.key] for column in row.table.primary_key)
        if (await tx.execute(delete(row.table).where(*same))).rowcount:
            moved.append(row)
            stored = {name: repr(value) if isinstance(value, bytes) else value for name, value in row.stored.items()}
            whose = {"chat_id": row.number("chat_id"), "user_id": row.number("user_id")}
            kept = {"from_table": row.table.name, "stored": stored, "expires_at": now + KEEP}
            await tx.execute(insert(table), whose | kept)
            tx.touch(row.table)
    await runs.drop_open(tx, [row.number("id") for row in moved if row.table is jobs.table])
    return moved
