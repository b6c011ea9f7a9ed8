"""Connections and transactions, the same on SQLite and Postgres."""

import asyncio
from collections import defaultdict
from collections.abc import AsyncIterator, Iterable, Iterator, Mapping, Sequence
from contextlib import asynccontextmanager, contextmanager, nullcontext
from functools import cache, partial
from pathlib import Path
from typing import Any, Self

from sqlalchemy import CursorResult, Executable, Table, text
from sqlalchemy.dialects import postgresql, sqlite
from sqlalchemy.engine import URL, make_url
from sqlalchemy.exc import ArgumentError, DataError, IntegrityError, SQLAlchemyError, StatementError
from sqlalchemy.ext.asyncio import AsyncConnection, create_async_engine

from models import postgres
from models.sqlite import connect as connect_to_file

WAIT_SECONDS = 30
SQLITE_CONNECTIONS = 6
_BEGIN_IMMEDIATE = text("BEGIN IMMEDIATE")

Values = Mapping[str, Any] | Sequence[Mapping[str, Any]]  # one row's, or several rows'


class StorageError(Exception):
    """The database did not do what was asked. The caller must assume that nothing was stored."""


@contextmanager
def _as_storage_error(*kinds: type[Exception]) -> Iterator[None]:
    try:
        yield
    except kinds as error:
        if isinstance(error, DataError | IntegrityError) or type(error) is StatementError:
            raise  # these mean a bug of ours, so retrying as for an outage would not help
        cause = getattr(error, "orig", None) or error
        raise StorageError(str(cause).partition("\n")[0] or type(cause).__name__) from error


@cache  # building a statement takes longer than running it
def _insert(is_sqlite: bool, table: Table) -> sqlite.Insert | postgresql.Insert:
    return sqlite.insert(table) if is_sqlite else postgresql.insert(table)


@cache
def _upsert(
    is_sqlite: bool, table: Table, renew: tuple[str, ...], add_up: tuple[str, ...], key: tuple[str, ...]
) -> Executable:
    adding = _insert(is_sqlite, table)
    renewed = {name: adding.excluded[name] for name in renew}
    sums = {name: table.c[name] + adding.excluded[name] for name in add_up}
    return adding.on_conflict_do_update(index_elements=key or list(table.primary_key), set_=renewed | sums)


class Tx:
    """An open connection, which every store function takes first."""

    def __init__(self, connection: AsyncConnection) -> None:
        self.connection = connection
        self.is_sqlite = connection.dialect.name == "sqlite"
        self.touched: set[tuple[str, str | None]] = set()

    async def execute(self, statement: Executable, values: Values | None = None) -> CursorResult[*tuple[Any, ...]]:
        with _as_storage_error(SQLAlchemyError, OSError):
            return await self.connection.execute(statement, values)

    def insert(self, table: Table) -> sqlite.Insert | postgresql.Insert:
        """An insert that can say what happens on conflict."""
        return _insert(self.is_sqlite, table)

    async def upsert(
        self,
        table: Table,
        rows: Values,
        *,
        renew: Iterable[str] = (),
        add_up: Iterable[str] = (),
        key: Iterable[str] = (),
    ) -> None:
        """Insert rows. Where `key` (by default the primary key) exists, overwrite `renew` and add to `add_up`."""
        await self.execute(_upsert(self.is_sqlite, table, tuple(renew), tuple(add_up), tuple(key)), rows)

    @asynccontextmanager
    async def savepoint(self, *, keep: bool = True) -> AsyncIterator[None]:
        """Undo the block's own writes if it raises or `keep` is false. The transaction can go on either way."""
        await self.execute(text("SAVEPOINT block"))
        try:
            yield
        except StorageError:
            raise
        except Exception:
            await self._end_savepoint(keep=False)
            raise
        await self._end_savepoint(keep=keep)

    async def _end_savepoint(self, *, keep: bool) -> None:
        if not keep:
            await self.execute(text("ROLLBACK TO SAVEPOINT block"))
        await self.execute(text("RELEASE SAVEPOINT block"))

    def touch(self, table: Table, channel: str | None = None) -> None:
        """After the commit, wake whoever watches this table in this process, or only those who watch this channel."""
        self.touched.add((table.name, channel))


class Database:
    """The pool of connections. `read` and `write` hand out a Tx, and `watch` announces commits.

    A `reserved` connection doesn't queue behind chat turns. The scanner and the sender use one to stay on time.
    """

    def __init__(self, address: str) -> None:
        url = parse_address(address)
        self.file = Path(url.database or "") if url.get_backend_name() == "sqlite" else None
        # names the database in messages, without its password
        self.place = str(self.file.resolve()) if self.file else f"{url.host or ''}/{url.database or ''}"
        self._access = _File(url) if self.file else _Postgres(url)
        self.engine, self.reserved_engine = self._access.engines
        self._watchers: defaultdict[tuple[str, str | None], list[asyncio.Event]] = defaultdict(list)

    @asynccontextmanager
    async def read(self, *, reserved: bool = False) -> AsyncIterator[Tx]:
        """A connection with no transaction: each statement sees what is committed when it starts."""
        async with nullcontext() if reserved else self._access.turn_to_connect():
            with _as_storage_error(Exception):  # drivers raise their own kinds while connecting
                connection = await (self.reserved_engine if reserved else self.engine).connect()
            try:
                yield Tx(connection)
            finally:
                with _as_storage_error(SQLAlchemyError, OSError):
                    await asyncio.shield(connection.close())

    @asynccontextmanager
    async def write(self, *, reserved: bool = False, atomic: bool = True) -> AsyncIterator[Tx]:
        """One transaction. Open no second one inside it, and make no network call.

        With `atomic=False` each statement commits by itself, which saves two round trips.
        """
        async with self._access.turn_to_write(reserved), self.read(reserved=reserved) as tx:
            if atomic:
                await self._access.begin(tx)
            yield tx
            if atomic:
                await self._access.commit(tx)
        for touched in tx.touched:
            for watcher in self._watchers[touched]:
                watcher.set()

    def watch(self, table: Table, channel: str | None = None) -> asyncio.Event:
        """An event that is set whenever this process commits new work to the table."""
        changed = asyncio.Event()
        for each in {None, channel}:
            self._watchers[table.name, each].append(changed)
        return changed

    async def __aenter__(self) -> Self:
        return self

    async def __aexit__(self, *exception: object) -> None:
        await self.close()

    async def close(self) -> None:
        for engine in {self.engine, self.reserved_engine}:
            await engine.dispose()


class _File:
    """Access to SQLite, which allows one writer. Writers queue here, since its own busy handler sleeps and retries."""

    def __init__(self, url: URL) -> None:
        opening = partial(connect_to_file, Path(url.database or ""), WAIT_SECONDS)
        pool = {"pool_size": SQLITE_CONNECTIONS, "max_overflow": 0, "pool_use_lifo": True}
        engine = create_async_engine(url, async_creator=opening, hide_parameters=True, **pool)
        self.engines = engine, engine
        self._queue, self._writing = asyncio.Lock(), asyncio.Lock()

    def turn_to_connect(self) -> nullcontext[None]:
        return nullcontext()

    @asynccontextmanager
    async def turn_to_write(self, reserved: bool) -> AsyncIterator[None]:
        async with nullcontext() if reserved else self._queue, self._writing:
            yield

    async def begin(self, tx: Tx) -> None:
        await tx.execute(_BEGIN_IMMEDIATE)

    async def commit(self, tx: Tx) -> None:
        with _as_storage_error(SQLAlchemyError, OSError):
            await tx.connection.commit()


class _Postgres:
    """Access to Postgres. A new connection is opened only when all open ones are busy and the server has room."""

    def __init__(self, url: URL) -> None:
        self._server = postgres.Server(url, WAIT_SECONDS)
        self.engines = (
            self._server.engine(postgres.MOST_CONNECTIONS),
            self._server.engine(postgres.RESERVED_CONNECTIONS),
        )

    @asynccontextmanager
    async def turn_to_connect(self) -> AsyncIterator[None]:
        with _as_storage_error(TimeoutError):
            async with asyncio.timeout(WAIT_SECONDS):
                await self._server.free_connections.acquire()
        try:
            yield
        finally:
            self._server.free_connections.release()

    def turn_to_write(self, reserved: bool) -> nullcontext[None]:
        return nullcontext()

    async def begin(self, tx: Tx) -> None:
        with _as_storage_error(Exception):
            await postgres.run_script(tx.connection, self._server.begin)

    async def commit(self, tx: Tx) -> None:
        with _as_storage_error(Exception):
            await postgres.run_script(tx.connection, "COMMIT")


def parse_address(address: str) -> URL:
    """Read an address as a PaaS gives it. The ValueError never repeats it, since it may hold a password."""
    try:
        url = make_url(address)
    except (ArgumentError, ValueError):
        raise ValueError("not a database address; use sqlite:///FILE or postgres://USER@HOST/NAME") from None
    match url.get_backend_name():
        case "sqlite" if url.database and url.database != ":memory:":
            return url.set(drivername="sqlite+aiosqlite")
        case "postgres" | "postgresql":
            return url.set(drivername="postgresql")
    raise ValueError("only a SQLite file (sqlite:///FILE) and Postgres (postgres://USER@HOST/NAME) are supported")
