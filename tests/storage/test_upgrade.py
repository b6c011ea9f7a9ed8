"""Databases that release 1.0 wrote go on working."""

from dataclasses import replace

import asyncpg
import pytest

from tests.harness import BOB, GROUP
from tests.storage.first_release import DUMPS, load_sqlite, start_after_dump


@pytest.fixture
async def upgraded(new_bot, database_url):
    if database_url.startswith("sqlite"):
        load_sqlite(database_url.removeprefix("sqlite:///"))
    else:
        connection = await asyncpg.connect(database_url)
        await connection.execute((DUMPS / "postgres.sql").read_text(encoding="utf-8"))
        await connection.close()
    return await start_after_dump(new_bot)


async def tap_old(bot, message_id, data):
    """Press a button of a message that the stand-in never saw."""
    markup = {"inline_keyboard": [[{"text": "old", "callback_data": data}]]}
    old = replace(await bot.say("/id"), id=message_id, markup=markup)
    return await bot.tap(old, data)


async def test_what_was_pending_is_listed_and_sent(upgraded):
    listing = (await upgraded.say("/list")).text
    assert all(content in listing for content in ("take pills", "call the bank", "stretch", "see the dentist"))
    assert "每年农历八月十五" in (await upgraded.say("/list", BOB)).text
    assert [sent.text for sent in await upgraded.advance(minutes=29)] == ["⏰ Still to do: call the bank"]
    await upgraded.advance(hours=19, minutes=30)
    assert upgraded.deliveries("stretch")
    assert [(sent.chat_id, sent.text) for sent in upgraded.deliveries("ship")] == [(GROUP, "@bobby ⏰ Reminder: ship")]


async def test_what_was_sent_before_is_neither_open_nor_missed(upgraded):
    assert "Still open" not in (await upgraded.say("/today")).text
    why = (await upgraded.say("/why")).text
    assert "take pills" in why and not any(word in why for word in ("open", "Missed", "Done"))


async def test_an_old_done_button_is_stale_and_the_next_nag_has_one_that_works(upgraded):
    assert await tap_old(upgraded, 13, "1:done:1") == "That button no longer works."
    [nag] = await upgraded.advance(minutes=29)
    await upgraded.tap(nag, "Done")
    await upgraded.advance(hours=23, minutes=30)
    assert len(upgraded.deliveries("call the bank")) == len(upgraded.deliveries("take pills")) == 1


async def test_old_cancel_and_skip_buttons_work_and_can_be_undone(upgraded):
    assert await tap_old(upgraded, 8, "1:cancel:4") == "Cancelled"
    assert "see the dentist" in (await upgraded.say("/undo")).text
    assert await tap_old(upgraded, 2, "1:skip:1:1930482000") == "Skipped"
    assert "take pills\nThu 6 Mar, 13:00" in (await upgraded.say("/list")).text
