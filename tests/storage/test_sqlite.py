"""However a write ends, the file's one write lock is given back."""

import asyncio
import sqlite3
from contextlib import closing, suppress

import pytest
from sqlalchemy import event, text
from sqlalchemy.exc import IntegrityError

from models.database import Database


@pytest.fixture
async def db(tmp_path):
    database = Database(f"sqlite:///{tmp_path}/notes.db")
    async with database.write() as tx:
        await tx.execute(text("CREATE TABLE notes (body)"))
    yield database
    await database.close()


@pytest.fixture
def other_process(db):
    with closing(sqlite3.connect(db.file, isolation_level=None)) as connection:
        yield connection


async def write_and_fail(db):
    async with db.write() as tx:
        await tx.execute(text("INSERT INTO notes VALUES ('ours')"))
        raise LookupError


async def test_a_write_that_fails_is_undone(db, other_process):
    with pytest.raises(LookupError):
        await write_and_fail(db)
    other_process.execute("INSERT INTO notes VALUES ('theirs')")
    assert other_process.execute("SELECT body FROM notes").fetchall() == [("theirs",)]


@pytest.mark.parametrize(("last", "kept"), [("b", 3), ("a", 1)])
async def test_a_statement_for_many_rows_is_one_commit_even_outside_a_transaction(db, other_process, last, kept):
    other_process.execute("CREATE UNIQUE INDEX once ON notes (body)")
    with suppress(IntegrityError):
        async with db.write(atomic=False) as tx:
            await tx.execute(text("INSERT INTO notes VALUES (:body)"), [{"body": "a"}, {"body": last}])
    other_process.execute("INSERT INTO notes VALUES ('theirs')")
    assert other_process.execute("SELECT count(*) FROM notes").fetchone() == (kept,)


async def test_a_write_cancelled_while_it_waits_for_the_lock_does_not_keep_it(db, other_process):
    asked = asyncio.Event()
    event.listen(db.engine.sync_engine, "before_cursor_execute", lambda *_: asked.set())
    other_process.execute("BEGIN IMMEDIATE")
    waiting = asyncio.create_task(write_and_fail(db))
    await asked.wait()
    waiting.cancel()
    other_process.execute("COMMIT")
    with suppress(asyncio.CancelledError):
        await waiting
    other_process.execute("INSERT INTO notes VALUES ('theirs')")
    assert other_process.execute("SELECT body FROM notes").fetchall() == [("theirs",)]
