"""Telegram's errors, and a database that goes away."""

import re

import pytest
from sqlalchemy import update

from handlers.telegram import intake
from models import inbox, outbox
from services.pipeline import dispatcher
from tests.harness import ALICE, BOB, GROUP
from tests.pipeline.faults import failing, refuse
from tests.standins.telegram import Refusal


async def test_429_is_waited_out_in_order_while_other_chats_go_on(bot):
    await bot.remind("tea")
    refuse(bot, ALICE, Refusal.flood(30), times=1)
    await bot.advance(minutes=20)
    assert await bot.say("/id") is None
    assert await bot.say("/id", BOB)
    assert await bot.advance(seconds=29) == []
    assert [sent.text for sent in await bot.advance(seconds=1)] == ["⏰ Reminder: tea", f"Your id is {ALICE}."]


async def test_an_outage_is_retried_with_back_off_for_over_a_day_and_then_it_says_it_is_late(bot):
    await bot.remind("tea")
    tries = refuse(bot, ALICE, Refusal.outage())
    await bot.advance(minutes=20)
    counts = [(await bot.advance(seconds=1), len(tries))[1] for _ in range(7)]
    assert counts == [2, 2, 3, 3, 3, 3, 4]
    await bot.advance(hours=30)
    bot.telegram.fault = None
    [delivery] = await bot.advance(minutes=1)
    assert "It was for Tue 4 Mar, 12:20" in delivery.text


async def test_an_outage_of_weeks_drops_nothing_and_shows_in_the_health_check(bot):
    await bot.remind("tea")
    refuse(bot, ALICE, Refusal.outage())
    await bot.advance(minutes=20)
    assert bot.runtime.healthy
    await bot.advance(minutes=1)
    assert not bot.runtime.healthy
    async with bot.app.db.write() as tx:
        await tx.execute(update(outbox.table).values(attempts=30_000))
    await bot.advance(days=21)
    bot.telegram.fault = None
    assert "tea" in (await bot.advance(minutes=1))[0].text and bot.runtime.healthy


async def test_a_revoked_token_fails_the_health_check_after_a_minute(offline, monkeypatch):
    async def has_started():
        return offline.runtime.healthy

    await offline.eventually(has_started)
    refused = []
    monkeypatch.setattr(intake, "_LONGEST_WAIT", 0.01)
    offline.telegram.fault = lambda call: refused.append(call) or Refusal(401, "Unauthorized")
    offline.telegram.say(GROUP, "chatter, which ends the poll under way", user=BOB)
    await offline.telegram.until(lambda: sum(call.method == "getUpdates" for call in refused) > 1)
    assert offline.runtime.healthy
    offline.clock.advance(minutes=1)
    assert not offline.runtime.healthy
    offline.telegram.fault = None
    assert await offline.say("/id") and offline.runtime.healthy


async def test_storage_errors_use_up_no_attempts(offline, monkeypatch):
    monkeypatch.setattr(dispatcher, "_PAUSE_AFTER_FAILURE", 0)
    with failing(offline, "INSERT INTO jobs") as refused:
        offline.telegram.say(ALICE, "remind me in 5 hours to rest")

        async def has_failed_often():
            return len(refused) > 25

        await offline.eventually(has_failed_often)
    await offline.settle()
    assert "Cancel" in offline.telegram.sent[-1].buttons


async def test_a_series_does_not_pile_up_behind_an_outage(bot):
    await bot.remind("water", rrule="FREQ=HOURLY")
    refuse(bot, ALICE, Refusal.outage())
    for _ in range(4):
        await bot.advance(hours=1)
    bot.telegram.fault = None
    assert len(await bot.advance(minutes=1)) == 1


async def test_cancelling_voids_a_delivery_that_waits_in_the_outbox(bot):
    card = await bot.remind("tea")
    refuse(bot, ALICE, Refusal.flood(30), times=1)
    await bot.advance(minutes=20)
    assert await bot.tap(card, "Cancel") == "Cancelled"
    assert await bot.advance(minutes=1) == []


async def test_a_blocked_bot_stops_trying_and_catches_up_when_unblocked(bot):
    await bot.remind("tea")
    await bot.remind("water", rrule="FREQ=HOURLY")
    tries = refuse(bot, ALICE, Refusal.blocked())
    await bot.advance(minutes=20)
    await bot.advance(days=40)
    assert len(tries) == 1
    bot.telegram.fault = None
    bot.telegram.unblock(ALICE)
    await bot.settle()
    await bot.advance(seconds=1)
    assert len(bot.deliveries("tea")) == len(bot.deliveries("water")) == 1


async def test_being_told_of_a_block_parks_the_chat_without_a_try(bot):
    await bot.remind("tea")
    tries = refuse(bot, ALICE, Refusal.blocked())
    bot.telegram.block(ALICE)
    await bot.settle()
    await bot.advance(minutes=20)
    assert not tries


@pytest.mark.parametrize("told", [True, False])
async def test_a_group_that_became_a_supergroup_keeps_its_reminders_and_language(bot, told):
    await bot.say("/language zh", -5, user=ALICE)
    await bot.remind("first", {"chat": -5, "user": ALICE})
    await bot.remind("second", {"chat": -5, "user": ALICE}, minutes=40)
    refuse(bot, -5, Refusal.migrated(GROUP))
    if told:
        await bot.say("", GROUP, user=ALICE, migrate_from_chat_id=-5)
    assert [sent.chat_id for sent in await bot.advance(minutes=20)] == [GROUP]
    listing = await bot.say("/list", GROUP, user=BOB)
    assert "second" in listing.text and "待办" in listing.text


async def test_a_deleted_topic_falls_back_to_the_chat(bot):
    await bot.remind("ship", {"chat": GROUP, "user": ALICE, "topic": 5})
    refuse(bot, GROUP, Refusal.thread_not_found(), when=lambda call: call.fields.get("message_thread_id"))
    assert [(sent.chat_id, sent.topic) for sent in await bot.advance(minutes=20)] == [(GROUP, None)]


async def test_markup_that_telegram_refuses_goes_out_plain(bot):
    refuse(bot, ALICE, Refusal(400, "Bad Request: can't parse entities"), when=lambda call: call.fields.get("entities"))
    answer = await bot.turn("**Hello**")
    assert (answer.text, answer.entities) == ("Hello", [])


async def test_a_long_reply_is_split_and_a_fault_midway_repeats_no_part(bot):
    words = [f"word{n}" for n in range(1200)]
    refuse(bot, ALICE, Refusal.outage(), times=1, when=lambda call: bot.telegram.sent)
    await bot.turn(" ".join(words))
    await bot.advance(seconds=1)
    assert re.findall(r"word\d+", " ".join(sent.text for sent in bot.telegram.sent)) == words


async def test_the_creator_hears_once_of_a_delivery_that_failed_for_good(bot):
    await bot.remind("ship", {"chat": GROUP, "user": ALICE})
    refuse(bot, GROUP, Refusal(400, "Bad Request: chat not found"))
    [notice] = await bot.advance(minutes=20)
    assert notice.chat_id == ALICE and "Chat not found" in notice.text and "ship" in notice.text
    assert await bot.advance(days=1) == []


async def until_refused(bot, refused):
    async def probe():
        return refused

    await bot.eventually(probe)


@pytest.mark.parametrize("statements", ["INSERT INTO inbox", "INSERT INTO jobs", "INSERT INTO outbox"])
async def test_nothing_is_confirmed_while_it_cannot_be_stored_and_nothing_is_lost(offline, statements):
    with failing(offline, statements) as refused:
        offline.telegram.say(ALICE, "remind me in 20 minutes to stretch")
        await until_refused(offline, refused)
        assert not offline.telegram.sent
    await offline.settle()
    assert "Cancel" in offline.telegram.sent[0].buttons
    assert len(await offline.advance(minutes=20)) == 1


@pytest.mark.parametrize("statements", ["", "INSERT INTO outbox", "UPDATE outbox"])
async def test_a_database_that_comes_back_finds_the_scanner_alive_and_nothing_doubled(offline, statements):
    await offline.say("remind me in 20 minutes to stretch")
    with failing(offline, statements) as refused:
        offline.clock.advance(minutes=20)
        await until_refused(offline, refused)
    await offline.advance(seconds=1)
    assert len(offline.deliveries("stretch")) == 1


async def test_a_muted_group_gets_its_reminder_once_the_mute_is_lifted(bot):
    await bot.remind("ship", {"chat": GROUP, "user": ALICE})
    refuse(bot, GROUP, Refusal(400, "Bad Request: not enough rights to send text messages to the chat"), times=1)
    await bot.advance(minutes=20)
    assert [sent.chat_id for sent in await bot.advance(seconds=1)] == [GROUP]


async def test_a_reminder_passes_edits_that_wait_in_its_chat(bot):
    card, _ = await bot.remind("dropped"), await bot.remind("kept", minutes=1)
    bot.telegram.fault = lambda call: Refusal.outage() if call.method == "editMessageText" else None
    await bot.tap(card, "Cancel")
    assert [sent.text for sent in await bot.advance(minutes=1)] == ["⏰ Reminder: kept"]


async def test_an_item_that_can_never_be_read_stops_holding_up_its_chat(offline, monkeypatch):
    monkeypatch.setattr(dispatcher, "_PAUSE_AFTER_FAILURE", 0)
    async with offline.app.db.write() as tx:
        await inbox.add(tx, [inbox.NewItem("odd", "telegram", ALICE, ALICE, True, offline.clock.now(), {"kind": "?"})])
    assert "Your id" in (await offline.say("/id")).text
