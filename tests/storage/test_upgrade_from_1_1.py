"""What release 1.1 sent goes on working.

It wrote `format_0008/reminders.sql` on Tuesday 4 March 2031 until 12:10 UTC. Bob has the ferns (job 1), whose card
offers a repeat, and was asked when to buy stamps. Alice has a nagging stretch that has just come (2), the daily gym
(3), of which she was asked "this one or all?", and the bank (4). She moved the group's reminder for two people (5).
"""

from pathlib import Path

import pytest

from models import history, jobs, occurrences, outbox, runs, undo_log
from tests.harness import ALICE, BOB, GROUP
from tests.storage.first_release import store

ROWS = (Path(__file__).parent / "format_0008/reminders.sql").read_text(encoding="utf-8").splitlines()[1:]
SENT = {
    2: (BOB, "1:repeat:1"),
    6: (ALICE, "1:cancel:3"),
    8: (ALICE, "1:move:4:1930507200"),
    10: (GROUP, "1:cancel:5"),
    12: (GROUP, "1:undo:5:135357239777803"),
    13: (ALICE, "1:done:2:1930392600", "1:snooze:2:10:1930392600"),
    15: (ALICE, "1:which:14:0:3:all", "1:leave:14:0"),
    17: (BOB, "1:when:16:0:morning"),
}


@pytest.fixture
async def upgraded(new_bot, database_url):
    tables = [each.table.name for each in (jobs, runs, occurrences, undo_log, outbox, history)]
    new_ids = [f"SELECT setval(pg_get_serial_sequence('{name}', 'id'), 100)" for name in tables]
    await store(
        database_url, "0008", *(row.replace(":", "\\:") for row in ROWS), *new_ids * ("postgres" in database_url[:8])
    )
    bot = new_bot()
    bot.clock.advance(minutes=11)
    for _ in range(30):  # the ids of messages go on from those in the dump
        bot.telegram.say(GROUP, "chatter", user=BOB)
    bot.old = {message_id: bot.telegram.recall(message_id, *each) for message_id, each in SENT.items()}
    return await bot.start(llm_model=None)


@pytest.mark.parametrize(
    "message_id, button, then",
    [
        (2, "repeat", "every day"),
        (8, "move", "Wed 5 Mar, 20:00"),
        (12, "undo", "Fri 7 Mar, 17:00 (UTC) · in 3 days 5 h\n👤 for @sam, @priya"),
        (13, "done", "✅ stretch"),
        (13, "snooze", "12:21"),
        (15, "which", "19:00"),
        (15, "leave", "nothing changed"),
        (17, "when", "buy stamps\nWed 5 Mar, 09:00"),
    ],
)
async def test_a_button_does_what_it_did(upgraded, message_id, button, then):
    message = upgraded.old[message_id]
    await upgraded.tap(message, button, user=ALICE if message.chat_id == GROUP else None)
    assert then in message.text


async def test_a_question_is_answered_in_words_and_the_old_messages_are_mended(upgraded):
    assert "19:00" in (await upgraded.say("all of them")).text
    assert not upgraded.old[15].buttons and "19:00" in upgraded.old[6].text


async def test_a_reply_to_a_delivery_ticks_it_off_and_ends_its_nagging(upgraded):
    await upgraded.say("done", reply_to=upgraded.old[13])
    assert upgraded.old[13].text == "✅ stretch"
    assert not await upgraded.advance(hours=2)


async def test_what_was_open_no_longer_lapses_after_a_week(upgraded):
    assert [row.lapses_at for row in await upgraded.rows(occurrences.table)] == [occurrences.NEVER]
