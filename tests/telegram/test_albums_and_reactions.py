"""Messages that come in several parts, and edits that are none."""

import asyncio

import pytest

from models import inbox, jobs
from services.base.memory_room import heavy_work
from services.chat import albums
from tests.harness import ALICE, BOB, GROUP, Gate

SEEING = {"llm_options": {"model_info": {"supports_vision": True}}}


@pytest.fixture(autouse=True)
def patient(monkeypatch):
    """An album then waits until the test moves the clock."""
    monkeypatch.setattr(albums, "_QUIET_SECONDS", 600)
    monkeypatch.setattr(albums, "_AFTER_A_CRASH_SECONDS", 600)


async def send_part(bot, number, caption=None, chat=ALICE, size=50, album="77"):
    """Returns once the bot has dealt with the update."""
    file_id = f"ticket-{number}"
    bot.telegram.files[file_id] = b"\xff\xd8\xff" + bytes([number])
    photo = {"file_id": file_id, "file_unique_id": file_id, "file_size": size, "width": 800, "height": 600}
    bot.telegram.say(chat, user=ALICE, photo=[photo], media_group_id=album, **{"caption": caption} if caption else {})
    await bot.telegram.until(lambda: not bot.telegram.unconfirmed)


async def answers(bot, chat=ALICE):
    async def is_answered():
        bot.clock.advance(milliseconds=1)
        return all(row.finished_at for row in await bot.rows(inbox.table))

    await bot.eventually(is_answered)
    await bot.settle()
    return [sent.text for sent in bot.telegram.sent if sent.chat_id == chat]


def pictures(bot):
    return str(bot.model.requests[-1].body).count("data:image")


@pytest.mark.parametrize("captioned", [0, 2])
async def test_an_album_is_one_message_and_holds_up_no_other_chat(new_bot, captioned):
    bot = await new_bot().start(**SEEING, messages_per_minute=1)
    for number in range(3):
        await send_part(bot, number, "where to?" if number == captioned else None)
    bot.telegram.say(BOB, "/id")
    await bot.telegram.until(lambda: bot.telegram.messages(BOB))
    bot.script.turns.append("To Rome.")
    assert await answers(bot) == ["To Rome."] and pictures(bot) == 3


async def test_a_stop_between_the_parts_loses_none(new_bot, monkeypatch):
    monkeypatch.setattr("services.runtime.GRACE_SECONDS", 0)
    bot = await new_bot().start(**SEEING)
    await send_part(bot, 0, "where to?")
    await bot.stop()
    await bot.start()
    await send_part(bot, 1)
    bot.script.turns.append("To Rome.")
    assert await answers(bot) == ["To Rome."] and pictures(bot) == 2


async def test_an_album_with_no_caption_gets_one_answer(bot):
    for number in range(3):
        await send_part(bot, number)
    assert len(await answers(bot)) == 1


async def test_in_a_group_only_an_album_that_is_for_the_bot_is_stored(new_bot):
    bot = await new_bot().start(**SEEING)
    await send_part(bot, 9, "my holiday", GROUP, album="other")
    assert await bot.rows(inbox.table) == []
    await send_part(bot, 0, f"@{bot.telegram.username} where to?", GROUP)
    await send_part(bot, 1, chat=GROUP)
    bot.script.turns.append("To Rome.")
    assert await answers(bot, GROUP) == ["To Rome."] and pictures(bot) == 2


async def test_waiting_for_an_albums_later_photo_holds_no_room(new_bot):
    bot, slow = await new_bot().start(**SEEING), Gate(None)
    bot.telegram.fault = lambda call: slow(call) if call.fields.get("file_id") == "ticket-1" else None
    bot.script.turns.append("Two tickets.")
    for number in range(2):
        await send_part(bot, number, None if number else "where to?", size=2_000_000)
    answered = asyncio.create_task(answers(bot))
    await asyncio.wait_for(slow.reached.wait(), 10)
    async with asyncio.timeout(3), heavy_work():
        slow.opened.set()
    assert await answered == ["Two tickets."] and pictures(bot) == 2


async def test_the_pictures_that_there_is_no_room_for_are_named(new_bot):
    bot = await new_bot().start(**SEEING)
    for number in range(3):
        await send_part(bot, number, None if number else "where to?", size=2_500_000)
    bot.script.turns.append("To Rome.")
    assert "only 2 of the 3" in (await answers(bot))[-1] and pictures(bot) == 2


async def edit(bot, update, text=None):
    before = len(bot.telegram.sent)
    bot.telegram.edit(update, text or update["message"]["text"])
    await bot.settle()
    return bot.telegram.sent[before:]


async def test_a_reaction_to_an_old_request_does_not_set_it_again(offline):
    await offline.say("remind me tomorrow at 9am to run")
    request = offline.last_update
    await offline.tap((await offline.advance(days=1))[0], "Done")
    await offline.restart(down_for={"days": 40})
    assert await edit(offline, request) == [] and not [
        row for row in await offline.rows(jobs.table) if not row.finished_at
    ]


async def test_a_reaction_to_a_request_that_was_declined_asks_nobody_again(bot):
    await bot.turn("Which run do you mean?", text="remind me some time to run")
    assert await edit(bot, bot.last_update) == [] and len(bot.model.requests) == 1


async def test_a_real_edit_counts_also_when_it_goes_back_or_comes_late(offline):
    await offline.say("remind me on 20 May at 9am to run")
    request = offline.last_update
    for hour in (10, 9):
        await edit(offline, request, f"remind me on 20 May at {hour}am to run")
        assert [row.fire_at.hour for row in await offline.rows(jobs.table) if not row.finished_at] == [hour]
    await offline.restart(down_for={"days": 10})
    await edit(offline, request, "remind me on 20 May at 11am to run")
    assert [row.fire_at.hour for row in await offline.rows(jobs.table) if not row.finished_at] == [11]
