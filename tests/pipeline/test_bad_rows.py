"""A row that can't be read is set aside and told of, and all else goes on."""

import json

import pytest
from sqlalchemy import text

from models import set_aside
from tests.harness import ALICE, BOB, OWNER
from tests.pipeline.faults import refuse
from tests.standins.telegram import Refusal


async def spoil(bot, statement):
    if not bot.app.db.file and "oops" in statement:
        pytest.skip("Postgres refuses such a value")
    async with bot.app.db.write() as tx:
        assert (await tx.execute(text(statement))).rowcount


async def told(bot, chat, words):
    return await bot.telegram.until(lambda: [sent for sent in bot.telegram.messages(chat) if words in sent.text])


@pytest.mark.parametrize("damage", ["data = '{oops'", """data = '{"leads": "x"}'""", "fire_at = 'oops'"])
async def test_a_due_job_stops_no_other(offline, damage):
    await offline.say("remind me in 20 minutes to call mum")
    await offline.say("remind me in 20 minutes to stretch", BOB)
    await spoil(offline, f"UPDATE jobs SET {damage} WHERE content = 'call mum'")
    await offline.advance(minutes=20)
    assert offline.deliveries("stretch") and await told(offline, ALICE, "“call mum” is damaged")
    [notice] = await told(offline, OWNER, "set_aside")
    [kept] = await offline.rows(set_aside.table)
    assert "call mum" not in notice.text and kept.stored["content"] == "call mum"


@pytest.mark.parametrize("damage", ["'{oops'", "'[]'"])
async def test_a_waiting_message_stops_no_other(offline, damage):
    refuse(offline, ALICE, Refusal.outage(), times=1)
    await offline.say("/help")
    await spoil(offline, f"UPDATE outbox SET body = {damage} WHERE finished_at IS NULL")
    await offline.advance(seconds=5)
    assert await told(offline, ALICE, "damaged before I could send") and await told(offline, OWNER, "outbox")
    assert await offline.say("/id", BOB)


async def test_a_job_that_is_not_due_yet_does_not_break_its_chats_list(offline):
    await offline.say("remind me in 5 days to call mum")
    await offline.say("remind me in 6 days to stretch")
    await spoil(offline, "UPDATE jobs SET data = '[]' WHERE content = 'call mum'")
    assert "stretch" in (await offline.say("/list")).text
    assert await told(offline, ALICE, "“call mum” is damaged")


async def test_a_zone_that_no_longer_exists_is_asked_for_again(offline):
    await offline.say("/timezone Berlin")
    await offline.say("remind me in 20 minutes to stretch")
    await spoil(offline, "UPDATE people SET zone = 'Europe/Atlantis'")
    await offline.advance(minutes=20)
    assert offline.deliveries("stretch")
    assert "Which time zone" in (await offline.say("remind me tomorrow at 9am to call mum")).text


async def test_a_damaged_routine_does_not_stop_the_start_and_is_made_again(new_bot):
    routine = {"event": {"source": "door"}, "prompt": "Say who came", "notify": {"channel": "log"}}
    bot = await new_bot().start(assistant_profile_text=json.dumps({"routines": {"door": routine}}))
    await spoil(bot, "UPDATE jobs SET data = '[]'")
    await bot.restart()
    assert await told(bot, OWNER, "set_aside")
    assert "Say who came" in (await bot.say("/jobs", OWNER)).text
