"""SQLite's write-ahead log."""

from sqlalchemy import text

from models.database import WAIT_SECONDS, Database, Tx


async def checkpoint(tx: Tx) -> None:
    """Write what is in SQLite's write-ahead log to the file itself. This holds up no writer."""
    await tx.execute(text("PRAGMA wal_checkpoint(PASSIVE)"))


async def empty(db: Database) -> None:
    """Truncate the log after an erasure. SQLite overwrites deleted rows in its file, but they would linger here."""
    if db.file:
        async with db.read() as tx:
            await checkpoint(tx)
            # Truncating waits for readers, such as a backup, and blocks writers meanwhile. So give up after half a
            # second.
            await tx.execute(text("PRAGMA busy_timeout=500"))
            try:
                await tx.execute(text("PRAGMA wal_checkpoint(TRUNCATE)"))
            finally:
                await tx.execute(text(f"PRAGMA busy_timeout={WAIT_SECONDS * 1000}"))
