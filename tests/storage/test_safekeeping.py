"""Private files, daily backups, and who may migrate."""

import asyncio
import socket
import sqlite3
from contextlib import closing
from datetime import timedelta
from pathlib import Path

import aiohttp
import pytest
from sqlalchemy import text

from handlers.cli import run
from handlers.cli.session import Session
from models import inbox, leases
from models.database import Database
from models.migrations import CURRENT, known_format
from models.sqlite import join_file
from services import upgrading
from services.backups import keeping_copies, write_backup
from services.base.child_process import run_python
from services.base.errors import SetupError
from services.base.incoming import Incoming
from services.chat.router import accept
from services.config.settings import Settings
from tests.harness import ALICE, START
from tests.storage.first_release import store
from tests.storage.test_upgrade_from_1_1 import ROWS


@pytest.fixture
async def on_file(new_bot):
    return await new_bot().start(llm_model=None, database_url="sqlite:///bot.db", backup_keep=2)


def query(file, statement):
    with closing(sqlite3.connect(file)) as connection:
        return connection.execute(statement).fetchall()


async def test_the_database_and_its_side_files_are_private_even_if_they_were_not(on_file):
    for file in Path().glob("bot.db*"):
        file.chmod(0o644)
    await on_file.restart()
    assert [file.stat().st_mode & 0o777 for file in Path().glob("bot.db*")] == [0o600] * 4


async def test_a_child_process_gets_no_secret(monkeypatch):
    monkeypatch.setenv("SOME_PROVIDERS_KEY", "hunter2")
    shown = await run_python("-c", "import os; print(os.environ)")
    assert b"PATH" in shown and b"hunter2" not in shown


async def test_each_day_has_a_backup_the_oldest_go_and_the_file_itself_is_whole(on_file):
    await on_file.say("remind me in 500 hours to lock up")
    Path("backups").mkdir()
    Path("backups/bot-mine.db").touch()

    async def is_copied():
        today = Path(f"backups/bot-{on_file.clock.now():%Y-%m-%d}.db")
        return today.exists() and b"lock up" in Path("bot.db").read_bytes()

    for _ in range(3):
        async with keeping_copies(on_file.app):
            await on_file.eventually(is_copied)
        await on_file.advance(days=1)
    kept = sorted(Path("backups").iterdir())
    assert [file.name for file in kept] == ["bot-2031-03-05.db", "bot-2031-03-06.db", "bot-mine.db"]
    assert query(kept[0], "SELECT content FROM jobs") == [("lock up",)] and kept[0].stat().st_mode & 0o777 == 0o600


async def test_an_older_format_is_copied_as_it_is_and_only_a_start_migrates_it(database_url):
    await store(database_url, "0008", *ROWS)
    async with Database(database_url) as db:
        await write_backup(db, Path("copy.db"))
        with pytest.raises(upgrading.MigrationDue, match="0008"):
            await upgrading.require_current(db)
        await upgrading.make_current(db, Settings())
        assert await known_format(db) == CURRENT
    copies = [Path("copy.db"), *Path().glob("backups/*-format-0008.db")]
    assert len(copies) == (2 if db.file else 1)
    for copy in copies:
        assert query(copy, "SELECT * FROM alembic_version") == [("0008",)]
        assert query(copy, "SELECT count(*) FROM jobs WHERE notify IS NULL AND json_type(data) = 'object'")[0][0] >= 5


async def test_a_start_waits_for_an_older_release_and_is_healthy_meanwhile(database_url, monkeypatch, caplog):
    await store(database_url, "0008")
    with socket.create_server(("127.0.0.1", 0)) as free:
        port = free.getsockname()[1]
    monkeypatch.setattr(upgrading, "_LOOK_SECONDS", 0.01)
    session = Session(lambda settings, profile: ())
    session.settings = Settings(database_url=database_url, host="127.0.0.1", port=port)
    async with Database(database_url) as old, aiohttp.ClientSession(f"http://127.0.0.1:{port}") as http:
        mark = old.file and join_file(old.file)[0]
        async with old.write() as tx:
            await leases.renew(tx, "old", [], START, START)
        starting, until = asyncio.create_task(run._prepare_database(session, may_wait=True)), START
        while "an older duebot is running" not in caplog.text and not starting.done():
            async with old.write() as tx:
                await leases.renew(tx, "old", [], START, until := until + timedelta(seconds=1))
        statuses = [(await http.get("/healthz")).status, (await http.post("/telegram/webhook")).status]
        assert statuses == [200, 503] and await known_format(old) == "0008"
        async with old.write() as tx:
            await leases.give_up(tx, "old")
        if mark:
            mark.close()
        await starting
        assert await known_format(old) == CURRENT


async def test_a_process_that_finds_a_newer_format_takes_no_more_work(offline):
    await offline.say("remind me in 1 hour to stretch")
    async with offline.app.db.write() as tx:
        await tx.execute(text("UPDATE alembic_version SET version_num = '9999'"))
    await accept(offline.app, [Incoming(key="a", kind="text", chat_id=ALICE, user_id=ALICE, sent_at=START)])
    offline.clock.advance(hours=2)
    with pytest.raises(SetupError, match="newer duebot"):
        await run._until_outdated(offline.runtime)
    assert (await offline.rows(inbox.table))[-1].attempts == 0
    assert not offline.deliveries() and not offline.runtime.healthy
