"""`backup` and `restore`."""

from argparse import Namespace
from pathlib import Path

from handlers.cli.session import Commands, Session
from services.backups import restore_backup, write_backup


def add_parsers(commands: Commands) -> None:
    for command, about in (
        (backup, "copy the database to a new SQLite file; safe beside a running bot"),
        (restore, "copy a backup into an empty database; also the way from SQLite to Postgres"),
    ):
        parser = commands.add_parser(command.__name__, help=about)
        parser.add_argument("file", metavar="FILE", type=Path)
        parser.set_defaults(command=command)


async def backup(args: Namespace, session: Session) -> None:
    async with session.database() as db:
        await write_backup(db, args.file)
    print(f"Backed up to {args.file}. It holds people's messages, so keep it private.")


async def restore(args: Namespace, session: Session) -> None:
    async with session.database() as db:
        await restore_backup(db, args.file)
    print(f"Restored {args.file} into {db.place}.")
    print("Stop any bot that still runs on the old database, or reminders will come twice.")
