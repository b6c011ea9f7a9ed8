"""Consistent copies of a whole database, taken while the bot writes to it."""

import os
import sqlite3
from contextlib import closing
from pathlib import Path

from sqlalchemy import JSON, MetaData, Table, delete, insert, select, text, tuple_

from models import leases, spend, start_links
from models.database import Database, StorageError, Tx
from models.schema import Json, all_tables
from models.sqlite import make_private

_BATCH = 2000
_ATTACHED = "source"
# A bot that has only started, or `duebot doctor`, writes these, so their rows don't keep a backup from being restored.
_PASSING = {leases.table.name, spend.table.name, start_links.table.name}


def snapshot_file(source: Path, target: Path) -> None:
    """Copy a SQLite file as of one instant, including its write-ahead log. This call blocks."""
    make_private(target)
    try:
        with closing(sqlite3.connect(f"{source.resolve().as_uri()}?mode=ro", uri=True)) as connection:
            connection.execute("VACUUM INTO ?", [str(target)])
    except sqlite3.Error as error:
        raise StorageError(str(error)) from None
    with target.open("rb+") as file:
        os.fsync(file.fileno())


async def is_empty(tx: Tx) -> bool:
    for table in all_tables():
        if table.name not in _PASSING and (await tx.execute(select(table).limit(1))).first():
            return False
    return True


async def copy_rows(source: Database, into: Tx) -> None:
    """Copy every row, as of one instant, into an empty database of the same format.

    Between two SQLite files, the source stays attached to the target until the target is closed.
    """
    # with the source attached, SQLite copies the rows itself, many times faster
    attached = source.file if into.is_sqlite else None
    if attached:
        await into.execute(text(f"ATTACH DATABASE :file AS {_ATTACHED}"), {"file": str(attached)})
    async with source.read() as tx:
        await tx.execute(text("BEGIN" if tx.is_sqlite else "BEGIN ISOLATION LEVEL REPEATABLE READ READ ONLY"))
        for table in await _tables_in(tx if tx.is_sqlite else into):
            if table.name in _PASSING:
                await into.execute(delete(table))
            if attached:
                theirs = table.to_metadata(MetaData(), schema=_ATTACHED)
                await into.execute(insert(table).from_select(table.c.keys(), select(theirs)))
            else:
                await _copy_table(tx, into, table)
            if "id" in table.c:
                await _set_last_id(into, table, await _last_id(tx, table))


async def _tables_in(file: Tx) -> list[Table]:
    """The tables to copy, read from a SQLite file's own schema, since an older format differs from the declared one."""
    found = MetaData()
    await file.connection.run_sync(found.reflect)
    for column in (each for table in found.sorted_tables for each in table.c if isinstance(each.type, JSON)):
        column.type = Json
    return [table for table in found.sorted_tables if table.name not in (leases.table.name, "alembic_version")]


async def _copy_table(tx: Tx, into: Tx, table: Table) -> None:
    key = table.primary_key.columns
    page = first_page = select(table).order_by(*key).limit(_BATCH)
    while rows := (await tx.execute(page)).mappings().all():
        await into.execute(insert(table), [{column.key: row[column] for column in table.c} for row in rows])
        page = first_page.where(tuple_(*key) > tuple(rows[-1][column.name] for column in key))


async def _last_id(tx: Tx, table: Table) -> int:
    """The highest id that the table ever gave out.

    That row may have been pruned, but its id must not be reused: an old button may still carry it.
    """
    query = (
        "SELECT seq FROM sqlite_sequence WHERE name = :name"
        if tx.is_sqlite
        else "SELECT pg_sequence_last_value(CAST(pg_get_serial_sequence(:name, 'id') AS regclass))"
    )
    return int((await tx.execute(text(query), {"name": table.name})).scalar() or 0)


async def _set_last_id(tx: Tx, table: Table, last: int) -> None:
    values = {"name": table.name, "last": last}
    if tx.is_sqlite:
        await tx.execute(text("DELETE FROM sqlite_sequence WHERE name = :name"), values)
        await tx.execute(text("INSERT INTO sqlite_sequence VALUES (:name, :last)"), values)
    elif last:
        await tx.execute(text("SELECT setval(pg_get_serial_sequence(:name, 'id'), :last)"), values)
