"""A backup is a SQLite file that duebot can run on, whichever database it came from."""

import asyncio
import os
from collections.abc import AsyncIterator, Iterator
from contextlib import asynccontextmanager, contextmanager
from datetime import datetime
from glob import escape
from pathlib import Path
from tempfile import TemporaryDirectory

from models import copying, journal
from models.database import Database, StorageError
from models.migrations import CURRENT, known_format, migrate
from services.app import App
from services.base.errors import SetupError
from services.config.settings import Settings
from services.pipeline.timer import Timer

_CHECKPOINT_SECONDS = 20
_LOOK_SECONDS = 600  # how often to check whether today's backup exists


async def write_backup(db: Database, target: Path) -> None:
    """Copy the database to a new file, in whatever format it has now. This is safe beside a running bot."""
    _require_new(target)
    with _draft_of(target) as draft:
        await _snapshot(db.file or await _as_file(db, draft.with_name("rows.db")), draft)
        _publish(draft, target)


def _publish(draft: Path, target: Path) -> None:
    try:
        target.hardlink_to(draft)  # unlike a rename, this fails if the name was taken meanwhile
    except OSError:  # the name is taken, or the file system has no hard links
        _require_new(target)
        draft.rename(target)


async def keep_backup(file: Path, settings: Settings, now: datetime, note: str = "") -> Path:
    """Add a dated copy of a SQLite file to the backup folder, and delete those beyond BACKUP_KEEP."""
    target = _folder(file, settings) / f"{file.stem}-{now:%Y-%m-%d}{note}.db"
    with _draft_of(target, make_folder=True) as draft:
        await _snapshot(file, draft)
        draft.replace(target)
        dated = _kept(file, settings, "[0-9][0-9][0-9][0-9]-[0-9][0-9]-[0-9][0-9]")
        for old in sorted(dated, key=lambda each: (each == target, each.stat().st_mtime))[: -settings.backup_keep]:
            old.unlink()
    return target


def _folder(file: Path, settings: Settings) -> Path:
    return settings.backup_folder.expanduser() if settings.backup_folder else file.parent / "backups"


def _kept(file: Path, settings: Settings, day: str) -> list[Path]:
    """The backups of that day that `keep_backup` made.

    Other names are left alone: they may be the operator's copies.
    """
    folder, name = _folder(file, settings), f"{escape(file.stem)}-{day}"
    return [*folder.glob(f"{name}.db"), *folder.glob(f"{name}-format-*.db")]


@asynccontextmanager
async def keeping_copies(app: App) -> AsyncIterator[None]:
    """On SQLite, make a backup each day. Also checkpoint often, so that a plain copy of an idle file is complete."""

    async def back_up() -> None:
        now = app.clock.now()
        if app.db.file and not _kept(app.db.file, app.settings, f"{now:%Y-%m-%d}"):
            await keep_backup(app.db.file, app.settings, now)

    async def checkpoint() -> None:
        async with app.db.read() as tx:
            await journal.checkpoint(tx)

    timers = [
        Timer("the daily backup", back_up, app.clock, sweep=_LOOK_SECONDS, retry=_LOOK_SECONDS),
        Timer("checkpointing", checkpoint, app.clock, sweep=_CHECKPOINT_SECONDS),
    ]
    for timer in timers if app.db.file else ():
        timer.start()
    try:
        yield
    finally:
        await asyncio.gather(*(timer.stop() for timer in timers))


@contextmanager
def _draft_of(target: Path, *, make_folder: bool = False) -> Iterator[Path]:
    """A temporary path beside the target. A backup gets its real name only once it is complete."""
    try:
        if make_folder:
            target.parent.mkdir(0o700, parents=True, exist_ok=True)
        with TemporaryDirectory(prefix=".duebot-backup-", dir=target.parent) as folder:
            yield Path(folder, "backup.db")
    except OSError as error:
        raise SetupError(f"{target}: can't be written: {error.strerror}") from None


async def _snapshot(file: Path, draft: Path) -> None:
    if not await asyncio.to_thread(file.is_file):
        raise SetupError(f"{file}: there is no such file")
    try:
        await asyncio.to_thread(copying.snapshot_file, file, draft)
    except StorageError as error:
        raise SetupError(f"{file}: can't be copied: {error}") from None


async def _as_file(source: Database, file: Path) -> Path:
    if (found := await known_format(source)) is None:
        raise SetupError("DATABASE_URL: duebot has never used that database, so there is nothing to back up")
    async with Database(f"sqlite:///{file}") as copy:
        await migrate(copy, found)
        async with copy.write() as tx:
            await copying.copy_rows(source, tx)
    return file


def _require_new(target: Path) -> None:
    if os.path.lexists(target):
        raise SetupError(f"{target}: it exists already, and a backup overwrites nothing")


async def restore_backup(db: Database, file: Path) -> None:
    """Copy a backup into an empty database, all of it or nothing."""
    taken = SetupError("DATABASE_URL: that database holds data already; restore into an empty one")
    if await known_format(db) not in (None, CURRENT):
        raise taken
    with TemporaryDirectory(prefix="duebot-restore-") as folder:
        # A backup of an older format has to be migrated, so work on a copy and leave the operator's file as it is.
        await _snapshot(file, copy := Path(folder, "copy.db"))
        async with Database(f"sqlite:///{copy}") as source:
            await _bring_up_to_date(source, file)
            await migrate(db)
            async with db.write() as tx:
                if not await copying.is_empty(tx):
                    raise taken
                await copying.copy_rows(source, tx)
            await db.close()  # detaches the copy, so that its folder can be deleted


async def _bring_up_to_date(backup: Database, name: Path) -> None:
    try:
        if await known_format(backup) is None:
            raise SetupError(f"{name}: not a duebot backup")
        await migrate(backup)
    except StorageError as error:
        raise SetupError(f"{name}: {error}") from None
