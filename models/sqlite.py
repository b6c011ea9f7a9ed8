"""SQLite connections: aiosqlite, with one trip to its thread for a statement instead of four.

Waking a thread costs more than most of our statements, and a turn runs some forty of them.
"""

import sqlite3
import sys
import time
from contextlib import suppress
from functools import partial
from pathlib import Path
from threading import Thread
from typing import IO, Any, NamedTuple, Self

import aiosqlite

SYNCHRONOUS = "FULL"  # a commit is on the disk before anything is confirmed
_OWNER_ONLY = 0o600


class _Outcome(NamedTuple):
    """All that a cursor can tell of a statement."""

    rows: list[Any]
    description: Any
    rowcount: int
    lastrowid: int | None


class _FileCursor(sqlite3.Cursor):
    def fetchall(self) -> Any:
        return _Outcome(super().fetchall(), self.description, self.rowcount, self.lastrowid)


class _File(sqlite3.Connection):
    """A connection whose cursors make aiosqlite's `execute_fetchall` return a whole _Outcome."""

    def execute(self, sql: str, parameters: Any = (), /) -> sqlite3.Cursor:
        return self.cursor(_FileCursor).execute(sql, parameters)

    def executemany(self, sql: str, rows: Any, /) -> sqlite3.Cursor:
        """Write all rows or none, as Postgres does. Outside a transaction, SQLite would commit each row by itself."""
        if self.in_transaction:
            return super().executemany(sql, rows)
        with self:
            super().execute("BEGIN IMMEDIATE")
            return super().executemany(sql, rows)


class _Cursor:
    """The part of a cursor that SQLAlchemy uses. Only `execute` and `executemany` go to the thread."""

    def __init__(self, connection: "_Connection") -> None:
        self._connection = connection
        self._rows, self.description, self.rowcount, self.lastrowid = _Outcome([], None, -1, None)

    async def __aenter__(self) -> Self:
        return self

    async def execute(self, sql: str, parameters: Any = ()) -> None:
        self._connection.is_waiting = True
        outcome: Any = await self._connection.execute_fetchall(sql, parameters)
        self._connection.is_waiting = False
        self._rows, self.description, self.rowcount, self.lastrowid = outcome

    async def executemany(self, sql: str, parameters: Any) -> None:
        self.rowcount = (await self._connection.executemany(sql, parameters)).rowcount

    async def fetchall(self) -> list[Any]:
        return self._rows

    async def close(self) -> None:
        return


class _Connection(aiosqlite.Connection):
    # true during a call, and still true if that was cancelled, since the thread may yet begin a transaction
    is_waiting = False

    def cursor(self) -> Any:
        return _Cursor(self)

    async def rollback(self) -> None:
        """Skip the trip to the thread unless a transaction may be open. SQLAlchemy rolls back after every read."""
        if self.is_waiting or self.in_transaction:
            await super().rollback()


def make_private(path: Path) -> None:
    """Make a database file and its side files readable by their owner alone, creating the file if need be.

    An existing file is not opened, since closing it again would drop this process's SQLite locks.
    """
    with suppress(FileExistsError):
        path.touch(_OWNER_ONLY, exist_ok=False)
    for ending in ("", "-wal", "-shm"):  # SQLite gives new side files the mode of the database
        with suppress(FileNotFoundError, PermissionError):  # only a file's owner may change its mode
            Path(f"{path}{ending}").chmod(_OWNER_ONLY)


def _open(path: Path, wait_seconds: float) -> sqlite3.Connection:
    make_private(path.resolve())
    # With no isolation level, `Database.write` begins its own transactions.
    file = sqlite3.connect(path, wait_seconds, isolation_level=None, check_same_thread=False, factory=_File)
    # otherwise one damaged byte would fail the whole statement
    file.text_factory = partial(str, encoding="utf-8", errors="replace")
    give_up_at = time.monotonic() + wait_seconds
    while True:
        try:
            file.executescript(f"PRAGMA journal_mode=WAL; PRAGMA synchronous={SYNCHRONOUS}; PRAGMA secure_delete=ON")
            return file
        except sqlite3.Error as error:
            # When two processes switch a new file to WAL together, one is refused without the usual wait.
            if error.sqlite_errorcode != sqlite3.SQLITE_BUSY or time.monotonic() > give_up_at:
                file.close()
                raise
            time.sleep(0.02)


async def connect(path: Path, wait_seconds: float) -> aiosqlite.Connection:
    """Open a connection whose thread is a daemon, so that a stuck statement can't keep the process alive.

    aiosqlite has no option for that, but a thread inherits it from the thread that creates it.
    """
    made: list[_Connection] = []
    opening = partial(_open, path, wait_seconds)
    maker = Thread(target=lambda: made.append(_Connection(opening, iter_chunk_size=64)), daemon=True)
    maker.start()
    maker.join()
    return await made[0]


def join_file(database: Path) -> tuple[IO[bytes], bool]:
    """Mark this process as running on a SQLite file until the handle closes; also say whether it is the only one.

    The system drops the mark of a killed process at once, so a restart needn't wait for leases to run out.
    """
    make_private(mark := database.with_name(f"{database.name}-running"))
    handle = mark.open("ab")
    if sys.platform == "win32":
        return handle, False
    import fcntl

    try:
        fcntl.flock(handle, fcntl.LOCK_EX | fcntl.LOCK_NB)
        alone = True
    except BlockingIOError:
        alone = False
    fcntl.flock(handle, fcntl.LOCK_SH)
    return handle, alone
