"""Floods of taps and messages cost little, and hold up nobody else."""

from models import inbox
from services.base.messages import Message
from services.pipeline import outgoing
from tests.harness import ALICE, BOB, GROUP
from tests.standins.telegram import Refusal


async def test_a_flood_on_one_button_is_answered_but_not_stored_and_other_buttons_still_work(new_bot, telegram):
    bot = await new_bot().start(llm_model=None, messages_per_minute=20)
    card, menu = await bot.say("remind me in 5 hours to stretch"), await bot.say("/language")
    for _ in range(60):
        telegram.tap(menu, "English")
    await telegram.until(lambda: len(telegram.toasts) == 60, 20)
    assert sum("too fast" in toast.text for toast in telegram.toasts) == 40
    assert len(await bot.rows(inbox.table)) == 22
    assert await bot.tap(card, "Cancel") == "Cancelled"
    await bot.advance(minutes=1)
    assert not await bot.tap(menu, "1:language:en")


async def test_only_the_newest_waiting_edit_of_a_message_is_sent(offline, telegram):
    first, second = await offline.say("/id"), await offline.say("/id")
    telegram.fault = lambda call: Refusal.outage() if call.method == "editMessageText" else None
    for text, sent in (("one", first), ("other", second), ("two", first), ("three", first)):
        async with offline.app.db.write() as tx:
            edit = Message(Message.plain(text).spans, replaces=sent.id)
            await outgoing.post(tx, ALICE, [edit], offline.clock.now())
        await offline.settle()
    telegram.fault = None
    await offline.advance(minutes=1)
    assert [(each.text, len(each.edits)) for each in (first, second)] == [("three", 1), ("other", 1)]


async def test_messages_far_over_the_rate_are_never_stored_and_get_one_notice_a_minute(new_bot, telegram):
    bot = await new_bot().start(llm_model=None, messages_per_minute=3)
    for _ in range(6):
        for _ in range(30):
            telegram.say(ALICE, "/id")
        await bot.settle()
        await bot.advance(seconds=10)
    assert len(await bot.rows(inbox.table)) == 4 and len(telegram.messages(ALICE, "too fast")) == 1
    assert "Your id" in (await bot.say("/id", BOB)).text
    assert "Your id" in (await bot.say("/id")).text


async def test_a_button_does_not_edit_a_message_of_another_kind(offline):
    card = await offline.say("remind me in 5 hours to stretch")
    await offline.tap(card, "1:language:en")
    assert not card.edits


async def test_an_erase_tap_on_anothers_card_does_not_overwrite_it(offline):
    card = await offline.say("/remind us in 5 hours to ship", GROUP, user=ALICE)
    await offline.tap(card, f"1:forget-erase:{BOB}", user=BOB)
    assert not card.edits and offline.telegram.sent[-1] is not card
