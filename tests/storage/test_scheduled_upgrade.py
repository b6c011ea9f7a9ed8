"""Routines, imported jobs and calendar previews that earlier releases stored."""

import json
from datetime import UTC, datetime
from pathlib import Path

import pytest

from models import calendar_previews, jobs
from models.database import Database
from models.migrations import migrate
from services.backups import restore_backup
from services.base.errors import SetupError
from services.calendars.entries import CalendarEntry
from services.scheduled.zhin_import import import_jobs
from tests.storage.first_release import DUMPS, store

# From these two, 1.0 made the rows of scheduled.sql. Then `dormant` was resumed, and the others were paused.
PROFILE = """routines:
  resting: {everyMs: 3600000, prompt: Look around, notify: {channel: im, sceneId: "42"}}
  shared: {cron: "0 8 * * *", tz: Asia/Shanghai, prompt: 说说今天's news, maxLateMs: 60000,
    notify: {channel: im, sceneId: "-77", topicId: "3"}}
  dormant: {enabled: false, everyMs: 3600000, prompt: Tidy up, notify: {channel: log}}
"""
LUNCH = {
    "id": "lunch",
    "cronExpression": "0 0 13 * * *",
    "prompt": "Suggest lunch",
    "notify": {"channel": "im", "sceneId": "-77"},
}
ROWS = (DUMPS / "scheduled.sql").read_text(encoding="utf-8").splitlines()[1:]
WRITTEN_AT = datetime(2027, 1, 1, 7, 45, tzinfo=UTC)
AS_LEFT = {"job:resting": "paused", "job:shared": "paused", "job:dormant": "pending", "job:lunch": "paused"}
BECAME_A_SUPERGROUP = "INSERT INTO moves VALUES (-10077, -77)", "UPDATE jobs SET chat_id = -10077 WHERE chat_id = -77"
RESTING_AS_IN_1_1 = ROWS[0].replace("d7c875ac8350d8bd", "7372141bd0b8b4a8")


@pytest.fixture(autouse=True)
def profile(clock):
    clock.advance(seconds=(WRITTEN_AT - clock.now()).total_seconds())  # so that nothing is due
    Path("assistant.profile.yml").write_text(PROFILE, encoding="utf-8")


async def states(bot):
    return {job.key: job.state for job in await bot.rows(jobs.table) if job.key}


async def import_again(bot, job):
    Path("jobs.json").write_text(json.dumps([job]))
    return await import_jobs(bot.app, bot.app.profile, Path("jobs.json"))


@pytest.mark.parametrize(
    ("revision", "statements"),
    [("0001", ROWS), ("0008", [*ROWS, *BECAME_A_SUPERGROUP]), ("0008", [RESTING_AS_IN_1_1, *ROWS[1:]])],
    ids=["1.0", "in a group that moved", "1.1"],
)
async def test_jobs_stay_as_their_owner_left_them(new_bot, database_url, revision, statements):
    await store(database_url, revision, *statements)
    bot = await new_bot().start(default_timezone="Asia/Tokyo")  # `lunch` was imported in UTC
    report = await import_again(bot, LUNCH)
    assert (report.added, report.known) == (0, 1)
    assert await states(bot) == AS_LEFT


async def test_so_they_do_in_a_restored_backup(new_bot, database_url, tmp_path):
    await store(f"sqlite:///{tmp_path}/old.db", "0001", *ROWS)
    async with Database(database_url) as db:
        await restore_backup(db, tmp_path / "old.db")
    assert await states(await new_bot().start()) == AS_LEFT


async def test_what_was_edited_during_the_upgrade_counts_as_changed(new_bot, database_url):
    await store(database_url, "0001", *ROWS)
    Path("assistant.profile.yml").write_text(PROFILE.replace("Look around", "Look again"), encoding="utf-8")
    bot = await new_bot().start()
    assert await states(bot) == AS_LEFT | {"job:resting": "pending"}
    with pytest.raises(SetupError, match='job "lunch"'):
        await import_again(bot, LUNCH | {"cronExpression": "0 0 14 * * *"})


async def test_a_preview_of_release_1_0_can_be_read(database_url):
    old = {"uid": "a", "content": "vet", "fire_at": "2031-03-05T09:00:00+00:00", "zone": "UTC", "repeat": None}
    events = json.dumps([old, old | {"leads": [10], "place": "Room 4", "link": None}]).replace(":", r"\:")
    await store(database_url, "0008", f"INSERT INTO calendar_previews VALUES (1, 7, 0, 7, '{events}', 0, NULL)")
    db = Database(database_url)
    await migrate(db)
    async with db.read() as tx:
        preview = (await tx.execute(calendar_previews.table.select())).one()
    await db.close()
    entries = map(CalendarEntry.from_json, preview.events)
    assert [(each.content, each.leads, each.place) for each in entries] == [("vet", (), None), ("vet", (10,), "Room 4")]
