"""Pausing, skipping and moving any occurrence, cancelling many, and taking it all back."""

import asyncio
import json

import pytest

from handlers.telegram.platform import TelegramPlatform
from models import outbox
from services.controls.importing import import_reminders
from tests.harness import ALICE, BOB, GROUP
from tests.standins.model import ToolCall
from tests.standins.telegram import Refusal


async def daily(bot, content="pills", **more):
    return await bot.remind(content, fire_at="2031-03-04T13:00", rrule="FREQ=DAILY", **more)


async def sent_each_day(bot, days):
    return [len(await bot.advance(days=1)) for _ in range(days)]


async def test_a_pause_between_two_dates_ends_by_itself_and_leaves_no_pile(bot):
    await daily(bot)
    await bot.call("pause_callbacks", **{"from": "2031-03-05", "until": "2031-03-07"})
    assert "Paused from Wed 5 Mar until Fri 7 Mar" in (await bot.say("/list")).text
    assert await sent_each_day(bot, 5) == [1, 0, 0, 1, 1]
    assert "Paused" not in (await bot.say("/list")).text


async def test_an_open_ended_pause_from_a_later_date_waits_for_resume(bot):
    await daily(bot)
    await bot.call("pause_callbacks", **{"from": "2031-03-05"})
    assert await sent_each_day(bot, 3) == [1, 0, 0]
    assert "Paused until you resume it" in (await bot.say("/list")).text
    assert "Fri 7 Mar, 13:00" in (await bot.say("/resume")).text
    assert await sent_each_day(bot, 1) == [1]


async def test_pausing_all_names_a_single_one_and_lets_it_come_unless_told(bot):
    await daily(bot)
    await bot.remind("dentist", fire_at="2031-03-05T09:00")
    await bot.remind("flowers", fire_at="2031-03-06T09:00")
    receipt = await bot.say("/pause friday")
    assert "still come on time:\n• dentist · Wed 5 Mar, 09:00\n• flowers" in receipt.text
    assert [sent.text for sent in await bot.advance(hours=21)] == ["⏰ Reminder: dentist"]
    await bot.tap(receipt, "Pause those too")
    assert "It will come on Fri 7 Mar, 09:00 instead." in receipt.text
    assert await bot.advance(hours=47) == []
    assert [sent.text for sent in await bot.advance(hours=1)] == ["⏰ Reminder: flowers\n📅 Thu 6 Mar, 09:00 (UTC)"]


async def test_a_single_one_paused_past_its_time_comes_on_resume(bot):
    card = await bot.remind("tea")
    await bot.call("pause_callbacks", callback_ids=[card.callback_id])
    assert await bot.advance(days=2) == []
    await bot.tap(card, "Resume")
    assert len(bot.deliveries("tea")) == 1


@pytest.mark.parametrize(
    "typed, shown",
    [
        ("/pause", "until you resume it"),
        ("/pause Monday", "until Mon 10 Mar"),
        ("/pause until 2031-03-20", "until Thu 20 Mar"),
        ("/pause 2 weeks", "until Tue 18 Mar"),
        ("/pause for 3 hours", "until Tue 4 Mar, 15:00"),
        ("/pause friday 6pm", "until Fri 7 Mar, 18:00"),
        ("/pause 下周一", "3月10日（周一）恢复"),
        ("/pause 两周", "3月18日"),
        ("/pause whenever", "can't tell when"),
    ],
)
async def test_the_pause_command_reads_its_end(bot, typed, shown):
    await daily(bot)
    assert shown in (await bot.say(typed)).text


async def test_any_occurrence_can_be_skipped_or_moved(bot):
    card = await daily(bot)
    assert (
        "Skipped: Wed 5 Mar"
        in (await bot.call("cancel_callback", callback_id=card.callback_id, on="2031-03-05"))["told"]
    )
    await bot.call("reschedule_callback", callback_id=card.callback_id, on="2031-03-06", fire_at="2031-03-07T15:00")
    assert await sent_each_day(bot, 5) == [1, 0, 0, 2, 1]
    assert (
        "nothing coming on Sat 1 Mar"
        in (await bot.call("cancel_callback", callback_id=card.callback_id, on="2031-03-01"))["error"]
    )


@pytest.mark.parametrize(
    "calendar, rule, change, shown",
    [
        ("lunar", "FREQ=YEARLY", {"rrule": "FREQ=MONTHLY"}, "calendar lunar"),
        ("lunar", "FREQ=YEARLY", {"rrule": "FREQ=WEEKLY"}, "FREQ=WEEKLY)"),
        ("cn_workday", "FREQ=DAILY", {"rrule": "FREQ=DAILY;COUNT=5"}, "calendar cn_workday"),
        ("cn_workday", "FREQ=DAILY", {"calendar": "NONE"}, "FREQ=DAILY)"),
    ],
)
async def test_a_changed_repeat_keeps_its_calendar_where_that_makes_sense(bot, calendar, rule, change, shown):
    card = await bot.remind("x", rrule=rule, calendar=calendar)
    await bot.call("reschedule_callback", callback_id=card.callback_id, **change)
    assert shown in (await bot.call("list_callbacks"))["reminders"][0]


async def test_a_calendar_without_a_rule_makes_no_series(bot):
    assert "🔁" not in (await bot.remind("tea", calendar="lunar")).text


async def test_cancel_everything_is_one_message_and_one_undo_for_any_number(bot):
    rows = (
        {"chat_id": ALICE, "user_id": ALICE, "content": f"task {n}", "fire_at": bot.later(days=1)} for n in range(300)
    )
    await import_reminders(bot.app, map(json.dumps, rows))
    await bot.call("cancel_callback", callback_id="all")
    [receipt] = bot.telegram.sent
    assert "Cancelled 300 reminders" in receipt.text and "No reminders" in (await bot.say("/list")).text
    await bot.restart()
    await bot.tap(receipt, "Undo")
    assert "Undone for 300" in receipt.text and (await bot.call("list_callbacks"))["more"] == 250


async def test_undo_takes_back_a_whole_turn_and_then_the_one_before(bot):
    card = await bot.remind("tea")
    again = ToolCall("register_callback", {"content": "coffee", "fire_at": bot.later(hours=1)})
    await bot.turn([ToolCall("cancel_callback", {"callback_id": card.callback_id}), again], "OK.")
    await bot.say("/undo")
    assert "tea" in (listing := (await bot.say("/list")).text) and "coffee" not in listing and "Cancel" in card.buttons
    await bot.say("/undo")
    assert "nothing to undo" in (await bot.say("/undo")).text
    assert await bot.advance(hours=1) == []


async def test_a_time_that_passed_meanwhile_is_said_and_not_guessed(bot):
    card = await bot.remind("tea")
    await bot.tap(card, "Cancel")
    await bot.advance(hours=1)
    await bot.tap(card, "Undo")
    assert "was for Tue 4 Mar, 12:20, which has passed" in card.text and "Undone" not in card.text
    assert await bot.advance(days=1) == [] and not bot.deliveries()


async def test_undo_lasts_a_day_and_waits_for_a_later_change(bot):
    card = await daily(bot)
    await bot.tap(card, "Skip next")
    first = card.buttons["Undo"]
    await bot.tap(card, "Skip next")
    second = card.buttons["Undo"]
    assert "Undo the later change first" in await bot.tap(card, first)
    await bot.advance(hours=25)
    assert "over a day old" in await bot.tap(card, second)


async def test_in_a_group_a_stranger_undoes_nothing(bot):
    card = await bot.remind("ship", {"chat": GROUP, "user": ALICE})
    await bot.tap(card, "Cancel", user=ALICE)
    assert "Only whoever" in await bot.tap(card, "Undo", user=BOB)
    assert "nothing to undo" in (await bot.say("/undo", GROUP, user=BOB)).text
    assert await bot.tap(card, "Undo", user=ALICE) == "Undone"


async def test_undo_does_not_get_round_the_cap(new_bot):
    bot = await new_bot().start(max_pending_callbacks_per_chat=1)
    card = await bot.remind("tea")
    await bot.tap(card, "Cancel")
    await bot.remind("coffee")
    assert "limit" in await bot.tap(card, "Undo")


async def test_a_card_changed_before_it_was_sent_shows_the_new_time(bot):
    bot.telegram.fault = lambda call: Refusal.outage() if call.method == "sendMessage" else None
    made = await bot.call("register_callback", content="tea", fire_at="2031-03-04T15:00")
    await bot.call("reschedule_callback", callback_id=made["callback_id"], fire_at="2031-03-04T16:00")
    bot.telegram.fault = None
    assert ["16:00" in sent.text for sent in await bot.advance(minutes=5)] == [True, True]


@pytest.mark.parametrize(
    "text, stored, label, repeats",
    [
        ("remind me tomorrow at 3pm to run", "FREQ=WEEKLY", "I meant just once, Wed 15:00", False),
        ("remind me every wednesday at 3pm to run", None, "I meant every Wednesday", True),
    ],
)
async def test_an_invented_or_missing_repeat_is_mended_by_one_tap(bot, text, stored, label, repeats):
    card = await bot.turn(
        ToolCall("register_callback", {"content": "run", "fire_at": "2031-03-05T15:00", "rrule": stored}), text=text
    )
    assert label in card.buttons
    await bot.tap(card, label)
    assert "Wed 5 Mar, 15:00" in card.text and ("🔁" in card.text) == repeats


async def test_a_card_changed_while_in_flight_is_edited_once_it_has_arrived(offline, monkeypatch):
    send, in_flight, let_go = TelegramPlatform.send, asyncio.Event(), asyncio.Event()

    async def slow(platform, mail, message):
        in_flight.set()
        await let_go.wait()
        return await send(platform, mail, message)

    async def is_confirmed():
        return len(await offline.rows(outbox.table)) == 2

    monkeypatch.setattr(TelegramPlatform, "send", slow)
    offline.telegram.say(ALICE, "remind me at 3pm to run")
    await in_flight.wait()
    offline.telegram.say(ALICE, "make it 4pm")
    await offline.eventually(is_confirmed)
    let_go.set()
    await offline.settle()
    await offline.advance(seconds=3)
    assert ["16:00" in sent.text for sent in offline.telegram.sent] == [True, True]
