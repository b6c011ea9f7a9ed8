"""Connections to a hosted Postgres: distant, often behind a pooler, and with an address written for other drivers.

No session state outlives a transaction, so a pooler may give each transaction a different server connection. Statements
run in autocommit and a write begins its own transaction, so a read takes one round trip instead of four.
"""

import asyncio
import ssl
import time
from typing import Any

from sqlalchemy import event
from sqlalchemy.engine import URL
from sqlalchemy.exc import DisconnectionError
from sqlalchemy.ext.asyncio import AsyncConnection, AsyncEngine, create_async_engine

RESERVED_CONNECTIONS = 2
FEWEST_CONNECTIONS, MOST_CONNECTIONS = 3, 16  # for turns, beside the reserved ones
_SHARE_OF_THE_LIMIT = 6  # turns take a sixth of what the server allows, which leaves room for other processes
_LIMIT = """
    SELECT least(current_setting('max_connections')::int, nullif(rolconnlimit, -1), nullif(datconnlimit, -1))
    FROM pg_roles, pg_database WHERE rolname = session_user AND datname = current_database()
"""
_CONNECT_SECONDS = 10
_STATEMENTS_KEPT = 500
_TRUSTED_IDLE_SECONDS = 60  # a connection idle for longer is pinged first, since a router may have dropped it
_PING_SECONDS = 3
# Address parameters that only other drivers know. asyncpg would send them to the server, which would refuse them.
_FOR_OTHER_DRIVERS = """
    channel_binding connect_timeout connection_limit gssencmode keepalives keepalives_count keepalives_idle
    keepalives_interval pgbouncer pool_mode pool_timeout ssl sslaccept sslsni statement_cache_size supa
    tcp_user_timeout uselibpqcompat workaround
"""


def connect_arguments(url: URL) -> dict[str, Any]:
    """The arguments of `asyncpg.connect` for this address."""
    query = {name: values[-1] for name, values in url.normalized_query.items()}
    seconds = query.get("connect_timeout", "")
    arguments: dict[str, Any] = {"timeout": int(seconds) if seconds.isdecimal() and int(seconds) else _CONNECT_SECONDS}
    if query.get("sslmode") == "no-verify" or query.get("ssl") in ("true", "1", "require"):
        query["sslmode"] = query.get("sslmode", "require").replace("no-verify", "require")
    if query.get("sslrootcert") == "system":
        del query["sslrootcert"]
        arguments["ssl"] = ssl.create_default_context()
    if query.get("schema") == "public":
        del query["schema"]
    kept = url.set(query=query).difference_update_query(_FOR_OTHER_DRIVERS.split())
    return arguments | {"dsn": kept.render_as_string(hide_password=False)}


class Server:
    """Makes the pools of connections to one database."""

    def __init__(self, url: URL, wait_seconds: int) -> None:
        self._arguments = connect_arguments(url) | {"command_timeout": wait_seconds}
        self._is_pooled = False
        self.connections = FEWEST_CONNECTIONS  # raised once the server reports its limit; behind a pooler it stays
        self.free_connections = asyncio.Semaphore(self.connections)
        # A frozen process must not hold its row locks for good.
        self.begin = f"BEGIN; SET LOCAL idle_in_transaction_session_timeout = '{wait_seconds}s'"

    def engine(self, connections: int) -> AsyncEngine:
        engine = create_async_engine(
            "postgresql+asyncpg://",
            connect_args={
                "async_creator_fn": self._connect,
                "prepared_statement_cache_size": _STATEMENTS_KEPT,
                # Behind a pooler statements are unnamed, and so sent afresh each time: any server connection can run
                # them.
                "prepared_statement_name_func": lambda: "" if self._is_pooled else None,
            },
            isolation_level="AUTOCOMMIT",
            hide_parameters=True,
            pool_size=connections,
            max_overflow=0,
            pool_use_lifo=True,  # reuse warm connections: a statement's first use on one costs an extra round trip
        )
        event.listen(engine.sync_engine, "reset", _roll_back)
        event.listen(engine.sync_engine, "checkout", _require_alive)
        return engine

    async def _connect(self) -> Any:
        import asyncpg  # here, so that a bot on SQLite never loads it

        if not self._is_pooled:
            connection = await asyncpg.connect(**self._arguments)
            # Detect a pooler: it announces a made-up process id that differs from the server's. The address can't tell.
            same = await connection.execute(f"SELECT WHERE pg_backend_pid() = {connection.get_server_pid():d}")
            if same == "SELECT 1":
                if self.connections == FEWEST_CONNECTIONS:
                    self._allow(await connection.fetchval(_LIMIT) // _SHARE_OF_THE_LIMIT)
                return connection
            self._is_pooled = True
            await connection.close()
        return await asyncpg.connect(**self._arguments, statement_cache_size=0)

    def _allow(self, connections: int) -> None:
        while self.connections < min(connections, MOST_CONNECTIONS):
            self.connections += 1
            self.free_connections.release()


async def run_script(connection: AsyncConnection, script: str) -> None:
    """Run statements that have no parameters or results, in one round trip."""
    driver: Any = (await connection.get_raw_connection()).driver_connection
    try:
        await driver.execute(script)
    except BaseException:
        driver.terminate()  # a transaction may or may not be open now, so the connection can't be reused
        raise


def _roll_back(adapted: Any, record: Any, state: Any) -> None:
    driver, record.info["used_at"] = adapted.driver_connection, time.time()
    if state.asyncio_safe and not driver.is_closed() and driver.is_in_transaction():
        adapted.run_async(lambda _: driver.execute("ROLLBACK"))


def _require_alive(adapted: Any, record: Any, proxy: Any) -> None:
    """Ping a connection that has long been idle, so that the pool replaces it if it is dead.

    SQLAlchemy's own `pool_pre_ping` would cost a round trip at every use.
    """
    driver = adapted.driver_connection
    try:
        if driver.is_closed() or abs(time.time() - record.info.get("used_at", time.time())) > _TRUSTED_IDLE_SECONDS:
            adapted.run_async(lambda _: driver.execute("SELECT", timeout=_PING_SECONDS))
    except Exception as error:
        driver.terminate()
        raise DisconnectionError from error
