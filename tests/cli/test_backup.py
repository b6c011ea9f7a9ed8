"""`duebot backup` and `duebot restore`."""

import re
from pathlib import Path

import pytest
from sqlalchemy import delete

from models import copying, jobs
from services.config.settings import Settings
from services.runtime import open_app
from tests.storage.first_release import load_sqlite, start_after_dump


async def test_a_bot_runs_on_a_backup_taken_beside_a_running_one(offline, duebot, tmp_path):
    await offline.say("remind me in 20 minutes to stretch")
    assert (await duebot("backup", "copy.db")).status == 0
    assert [path.name for path in Path().iterdir() if not path.name.startswith("duebot.db")] == ["copy.db"]
    assert Path("copy.db").stat().st_mode & 0o777 == 0o600
    await offline.restart(database_url=f"sqlite:///{tmp_path}/copy.db")
    assert [sent.text for sent in await offline.advance(minutes=20)] == ["⏰ Reminder: stretch"]


async def test_a_backup_of_release_1_0_is_restored(new_bot, duebot):
    load_sqlite("old.db")
    assert (await duebot("restore", "old.db")).status == 0
    assert "see the dentist" in (await (await start_after_dump(new_bot)).say("/list")).text


async def test_a_restore_fills_only_an_empty_database_and_reuses_no_id(new_bot, duebot, database_url, tmp_path):
    old = f"sqlite:///{tmp_path}/old.db"
    bot = await new_bot().start(llm_model=None, database_url=old)
    await bot.say("每天早上8点提醒我吃药")
    pruned = await bot.say("remind me in 5 minutes to blink")
    async with bot.app.db.write() as tx:
        await tx.execute(delete(jobs.table).where(jobs.c.content == "blink"))
    before = await bot.rows(jobs.table)
    await duebot("backup", "copy.db", DATABASE_URL=old)
    saved = Path("copy.db").read_bytes()
    assert (await duebot("restore", "copy.db")).status == 0
    assert "holds data already" in (await duebot("restore", "copy.db")).err
    assert Path("copy.db").read_bytes() == saved
    await bot.restart(database_url=database_url)
    assert await bot.rows(jobs.table) == before
    assert (await bot.say("remind me in 9 minutes to drink")).buttons["Cancel"] != pruned.buttons["Cancel"]


async def test_rows_written_during_a_copy_are_not_in_it(offline, monkeypatch):
    await offline.say("remind me in 20 minutes to stretch")
    await offline.say("remind me in 30 minutes to drink")
    copy_table = copying._copy_table

    async def copy_while_writing(tx, into, table):
        await copy_table(tx, into, table)
        async with offline.app.db.write() as other:
            await jobs.add(other, jobs.NewJob("other", "later", state="paused"), offline.clock.now())

    before = await offline.rows(jobs.table)
    monkeypatch.setattr(copying, "_copy_table", copy_while_writing)
    monkeypatch.setattr(copying, "_BATCH", 1)
    async with open_app(Settings(database_url="sqlite:///copy.db"), ()) as copy, copy.db.write() as tx:
        await copying.copy_rows(offline.app.db, tx)
        assert len(await jobs.where(tx)) == len(before)


@pytest.mark.parametrize(
    "arguments, cause",
    [
        (["backup", "notes.txt"], "exists already"),
        (["backup", "nowhere/copy.db"], "can't be written"),
        (["backup", "copy.db"], "no such file|never used"),
        (["restore", "notes.txt"], "not a database"),
    ],
)
async def test_a_refusal_is_one_line_and_leaves_no_file(duebot, arguments, cause):
    Path("notes.txt").write_text("mine " * 100)
    done = await duebot(*arguments)
    assert done.status == 1 and re.search(cause, done.err) and len(done.err.splitlines()) == 1
    assert [path.name for path in Path().iterdir()] == ["notes.txt"] and Path("notes.txt").read_text() == "mine " * 100
