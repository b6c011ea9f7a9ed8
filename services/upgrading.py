"""Who may create or migrate a database. Starting the bot does; other commands need it to be current already."""

import asyncio
import logging
import sys
import time

from models import leases
from models.database import Database
from models.migrations import CURRENT, known_format, migrate
from models.sqlite import join_file
from services.backups import keep_backup
from services.base.clock import Clock
from services.base.errors import SetupError
from services.config.settings import Settings
from services.pipeline.lease import LEASE

log = logging.getLogger(__name__)

_LOOK_SECONDS = 0.5


class MigrationDue(SetupError):
    """The database has the format of an older release."""


async def require_current(db: Database) -> None:
    if (found := await known_format(db)) is None:
        raise SetupError(
            f"there is no database at {db.place}. Go to the bot's folder, or set DATABASE_URL; "
            "`duebot init` or a first start makes one"
        )
    if found != CURRENT:
        raise MigrationDue(f"a migration from format {found} to {CURRENT} is due; `duebot run` does it as it starts")


async def older_bot_runs(db: Database) -> bool:
    """Whether an older release is at work on the database. A migration would break it."""
    if await known_format(db) in (None, CURRENT):
        return False
    if db.file and sys.platform != "win32":
        mark, alone = join_file(db.file)
        mark.close()
        return not alone
    # Just after a database outage, a live bot's lease has expired too. So watch whether any lease gets renewed.
    first, give_up_at = await _last_expiry(db), time.monotonic() + LEASE.total_seconds()
    while first and time.monotonic() < give_up_at:
        await asyncio.sleep(_LOOK_SECONDS)
        if (latest := await _last_expiry(db)) != first:
            return latest is not None
    return False


async def _last_expiry(db: Database) -> object:
    async with db.read() as tx:
        return await leases.last_expiry(tx)


async def wait_for_older_bot(db: Database) -> None:
    log.warning("an older duebot is running on this database; this one migrates it and starts once that has stopped")
    while await older_bot_runs(db):  # noqa: ASYNC110
        await asyncio.sleep(_LOOK_SECONDS)


async def make_current(db: Database, settings: Settings) -> None:
    """Make the database, or migrate it. A SQLite file is backed up first."""

    async def back_up(found: str) -> None:
        if db.file:
            copy = await keep_backup(db.file, settings, Clock().now(), f"-format-{found}")
            log.info("backed up the database to %s", copy)
        log.info("migrating the database from format %s to %s", found, CURRENT)

    is_new = await known_format(db) is None
    await migrate(db, back_up=back_up)
    if is_new:
        log.info("made a new database at %s", db.place)
