"""A database's format, and bringing it up to date. Safe when several processes start together."""

from collections.abc import Awaitable, Callable
from pathlib import Path

from sqlalchemy import Connection, column, func, inspect, select, table

from models.database import Database, StorageError, Tx

FOLDER = Path(__file__).parent
# Each migration's file name starts with its revision, so a current database needs no Alembic import.
FORMATS = sorted(path.name.partition("_")[0] for path in FOLDER.glob("versions/[0-9]*.py"))
CURRENT = FORMATS[-1]
_STORED = select(table("alembic_version", column("version_num")))
IS_CURRENT = _STORED.scalar_subquery() == CURRENT  # false once a newer release has migrated the database
_LOCK_KEY = 0x6475_6562_6F74  # "duebot"


async def migrate(db: Database, to: str = CURRENT, back_up: Callable[[str], Awaitable[None]] | None = None) -> None:
    """Bring the database to a format. `back_up` is first called with the old format, while nobody else can write."""
    if await known_format(db) == to:
        return
    async with db.write() as tx:
        if not tx.is_sqlite:
            await tx.execute(select(func.pg_advisory_xact_lock(_LOCK_KEY)))
        if back_up and (found := await _stored_format(tx)) and found != to:
            await back_up(found)
        await tx.connection.run_sync(_upgrade, to)


async def known_format(db: Database) -> str | None:
    """The database's format, or None if duebot has never used it. A missing file is not created."""
    if db.file and not db.file.exists():
        return None
    async with db.read() as tx:
        found = await _stored_format(tx)
    if found and found not in FORMATS:
        raise StorageError(f"its format {found} was written by a newer duebot; upgrade this one")
    return found


async def is_current(tx: Tx) -> bool:
    return bool((await tx.execute(select(IS_CURRENT))).scalar())


async def _stored_format(tx: Tx) -> str | None:
    if not await tx.connection.run_sync(lambda connection: inspect(connection).has_table("alembic_version")):
        return None
    return (await tx.execute(_STORED)).scalar_one_or_none()


def _upgrade(connection: Connection, to: str) -> None:
    from alembic import command
    from alembic.config import Config

    config = Config(attributes={"connection": connection})
    config.set_main_option("script_location", str(FOLDER).replace("%", "%%"))
    command.upgrade(config, to)
