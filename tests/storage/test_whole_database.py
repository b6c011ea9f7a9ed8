"""What works on every table at once: a restore, a group's move, /forget and pruning, with links and sessions in it."""

from datetime import timedelta
from pathlib import Path

from models import links, page_keys, people, retention, start_links
from models.database import Database
from models.schema import all_tables
from services.backups import restore_backup, write_backup
from tests.harness import ALICE, BOB, GROUP
from tests.others.conftest import PRIYA, SAM, USERNAMES, link, texts

OLD_GROUP = -777


async def fill(bot):
    """Alice has a link to Bob, an escalating reminder that has come, a /share link and a page session."""
    await link(bot)
    await bot.say("remind Dad every day at 1pm to take his pills and tell me if he hasn't")
    await bot.say("/share")
    await bot.advance(hours=1)
    async with bot.app.db.write() as tx:
        await page_keys.add(tx, "session", ALICE, bot.clock.now() + timedelta(days=7), is_link=False)
        await page_keys.leave_receipt(tx, "session", {"text": "pills"})


async def contents(bot):
    return {table.name: await bot.rows(table) for table in all_tables() if table.name != "leases"}


async def test_a_restore_brings_back_every_row_and_the_escalation_still_comes(new_bot, database_url):
    bot = await new_bot().start(llm_model=None, database_url="sqlite:///old.db")
    await fill(bot)
    before = await contents(bot)
    assert before["links"] and before["page_keys"] and before["start_links"]
    await write_backup(bot.app.db, Path("copy.db"))
    await bot.stop()
    async with Database(database_url) as db:
        await restore_backup(db, Path("copy.db"))
    await bot.start(database_url=database_url)
    assert await contents(bot) == before
    assert "Dad hasn't marked" in texts(await bot.advance(minutes=30), ALICE)[0]


async def test_a_bot_that_has_only_logged_its_claim_link_can_be_restored_into(new_bot, database_url):
    bot = await new_bot().start(llm_model=None, database_url="sqlite:///old.db")
    await bot.say("remind me in 20 minutes to stretch")
    await write_backup(bot.app.db, Path("copy.db"))
    await bot.restart(database_url=database_url, owner_ids=[])
    assert await bot.rows(start_links.table)
    async with Database(database_url) as db:
        await restore_backup(db, Path("copy.db"))
    assert not await bot.rows(start_links.table)
    assert "stretch" in (await bot.say("/list")).text


async def test_a_supergroup_keeps_its_rota_its_absences_and_an_escalation_under_way(offline):
    async def say(user, text):
        await offline.say(f"@{offline.telegram.username} {text}", OLD_GROUP, user=user, username=USERNAMES[user])

    for user in (SAM, PRIYA):
        await offline.say("/id", OLD_GROUP, user=user, username=USERNAMES[user])
    await say(ALICE, "@sam, @priya and I take turns with the bins every day at 7pm")
    await say(SAM, "I'm away until Friday")
    await say(ALICE, "remind @priya in an hour to pay the rent and tell me if she hasn't")
    await offline.advance(hours=1)
    await offline.say("", GROUP, user=ALICE, username="anna", migrate_from_chat_id=OLD_GROUP)
    stored = [row for table in all_tables() if "chat_id" in table.c for row in await offline.rows(table)]
    assert OLD_GROUP not in {row.chat_id for row in stored}
    assert [row.user_id for row in await offline.rows(people.members) if row.away] == [SAM]
    assert "@priya hasn't" in texts(await offline.advance(minutes=30), GROUP)[0]
    assert "@priya" in texts(await offline.advance(hours=6), GROUP)[0]


async def test_forget_leaves_no_row_of_the_senders_and_none_of_their_words(offline):
    await fill(offline)
    await offline.tap(await offline.say("/forget"), f"1:forget-erase:{ALICE}")
    left = await contents(offline)
    assert [name for name, rows in left.items() if any(getattr(row, "user_id", 0) == ALICE for row in rows)] == []
    assert [name for name, rows in left.items() if "pills" in str(rows)] == []


async def test_pruning_takes_old_sessions_and_share_links_and_leaves_the_link(offline):
    await fill(offline)
    await retention.prune(offline.app.db, offline.clock.now() + timedelta(days=400))
    assert not await offline.rows(page_keys.table) and not await offline.rows(start_links.table)
    assert [(row.user_id, row.chat_id) for row in await offline.rows(links.table)] == [(ALICE, BOB)]
