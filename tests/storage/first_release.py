"""A database that release 1.0 wrote.

The dumps in `format_0001` were made by that code on Tuesday 4 March 2031 at 13:00 UTC. Alice has daily pills (job 1),
a nagging call to the bank (2) and a stretch (3), all three just sent and the last snoozed for an hour, and the dentist
on Friday (4). Bob has a lunar yearly one (5), and the group has one for @bobby (6).
"""

import sqlite3
from contextlib import closing
from pathlib import Path

from alembic import command
from alembic.config import Config
from sqlalchemy import text

from models.database import Database
from models.migrations import FOLDER
from tests.harness import BOB, GROUP

DUMPS = Path(__file__).parent / "format_0001"


def load_sqlite(path):
    with closing(sqlite3.connect(path)) as connection:
        connection.executescript((DUMPS / "sqlite.sql").read_text(encoding="utf-8"))


async def start_after_dump(new_bot):
    bot = new_bot()
    bot.clock.advance(hours=1, minutes=1)
    for _ in range(30):  # the ids of updates and messages go on from those in the dump
        bot.telegram.say(GROUP, "chatter", user=BOB)
    return await bot.start(llm_model=None)


async def store(address, revision, *statements):
    def make_tables(connection):
        config = Config(attributes={"connection": connection})
        config.set_main_option("script_location", str(FOLDER))
        command.upgrade(config, revision)

    db = Database(address)
    async with db.write() as tx:
        await tx.connection.run_sync(make_tables)
        for statement in statements:
            await tx.execute(text(statement))
    await db.close()
