"""Who goes first when more is due than Telegram takes. Times are simulated seconds."""

import asyncio
from datetime import timedelta
from zoneinfo import ZoneInfo

import pytest

from models import inbox, jobs, outbox
from services.base.messages import Message
from services.pipeline import outgoing
from services.pipeline.pacing import Pace
from services.reminders.views.delivery import ReminderProducer
from services.timing.recurrence import Recurrence
from tests.harness import ALICE, BOB, GROUP, START
from tests.pipeline.simulation import World, elapsed, running_world, simulated
from tests.standins.telegram_rules import FloodControl

DAY = 86_400


def crowd(count, due):
    return [(10_000 + n, f"errand {n}", due) for n in range(count)]


@simulated
async def test_a_peak_drains_at_telegrams_rate_while_a_reply_and_a_timer_go_ahead():
    async with running_world() as world:
        await world.store([*crowd(450, 5), (BOB, "eggs", 9)])
        await world.until(7)
        await world.ask_id(ALICE)
        await world.ask_id(last_in_line := 10_449)
        await world.until(25)
    assert len(world.arrivals) == 453 and not world.refusals
    assert 453 / (world.arrivals[-1].at - 5) > 0.95 * 30
    assert world.times(ALICE)[0] < 8.5 and 9 <= world.times(BOB)[0] < 10.5
    assert world.times(last_in_line, "errand") < world.times(last_in_line, "Your id") < [9]


@simulated
async def test_a_day_old_backlog_holds_up_no_reply_and_no_timer_even_in_their_own_chat():
    async with running_world() as world:
        await world.store([*crowd(600, -DAY), *((BOB, f"old {n}", n - DAY) for n in range(20)), (BOB, "eggs", 2)])
        await world.store((ALICE, f"old {n}", n - DAY) for n in range(20))
        await world.until(1)
        await world.ask_id(ALICE)
        await world.until(5)
    assert world.times(ALICE, "Your id")[0] < 4 and world.times(BOB, "eggs")[0] < 5
    assert len(world.arrivals) > 120 and not world.refusals


@simulated
async def test_chats_with_a_long_backlog_hide_no_chat_behind_them():
    async with running_world() as world:
        await world.store((GROUP - n // 100, f"old {n}", n - DAY) for n in range(300))
        await world.store([(ALICE, "tea", -3600)])
        await world.until(2)
    assert world.times(ALICE)[0] < 1 and all(world.times(GROUP - n)[0] < 1 for n in range(3))


@simulated
async def test_a_reminder_that_waited_for_an_answer_does_not_go_to_the_back():
    async with running_world() as world:
        await world.store([(ALICE, "tea", 5), *crowd(300, 5)])
        async with world.app.db.write() as tx:  # a turn that another process takes two seconds over
            await inbox.add(tx, [inbox.NewItem("slow", "elsewhere", ALICE, ALICE, True, START, {})])
        await world.until(7)
        async with world.app.db.write() as tx:
            [turn] = await inbox.claim(tx, "elsewhere", "other", 1, turns_too=True)
            await inbox.finish(tx, turn, START)
        await world.until(9)
    assert 7 < world.times(ALICE, "tea")[0] < 8.5


@simulated
async def test_runs_that_are_held_for_wording_do_not_keep_a_sooner_one_waiting(monkeypatch):
    monkeypatch.setattr(ReminderProducer, "capacity", 50)
    async with running_world() as world:
        await world.store(crowd(60, 25))
        await world.until(1)
        await world.store([(ALICE, "tea", 3)])
        await world.until(4)
    assert 3 <= world.times(ALICE)[0] < 3.3


@simulated
async def test_series_that_compete_for_a_groups_allowance_take_turns():
    first = START + timedelta(seconds=5)
    repeat = Recurrence.build("FREQ=MINUTELY;INTERVAL=1", first, ZoneInfo("UTC"), None).to_json()
    async with running_world() as world:
        await world.store(((GROUP, f"<{n}>", 5) for n in range(30)), data={"repeat": repeat})
        await world.until(180)
    for number in range(30):
        minutes = {at // 60 for at in world.times(GROUP, f"<{number}>")}
        assert minutes & {0, 1} and minutes & {1, 2}
    assert len(world.arrivals) == 60 and not world.refusals


@pytest.mark.parametrize("chat, edits", [(GROUP, True), (GROUP, False), (ALICE, True)])
@simulated
async def test_answers_leave_room_in_a_chats_allowance_for_its_reminders(chat, edits):
    async with running_world() as world:
        await world.store([(chat, "ship", 28)])
        for number in range(1, 60):
            message = Message(Message.plain(f"page {number}").spans, replaces=number if edits else None)
            async with world.app.db.write() as tx:
                await outgoing.post(tx, chat, [message], world.app.clock.now())
            await asyncio.sleep(0.5)
        await world.until(31)
    assert 28 <= world.times(chat, "ship")[0] < 29.6 and not world.refusals


@simulated
async def test_a_429_in_several_chats_stops_all_sending_for_as_long_as_it_says():
    async with running_world() as world:
        world.closed_until = 20
        await world.store(crowd(100, 5))
        await world.until(26)
    assert len(world.refusals) <= 20 and len(world.arrivals) == 100


@simulated
async def test_a_crowd_whose_answers_are_slow_to_come_leaves_room_for_a_reply():
    async with running_world() as world:
        world.latency = lambda: 11 if elapsed() < 3 else 0.2
        await world.store(crowd(40, 1))
        await world.until(4)
        await world.ask_id(ALICE)
        await world.until(5)
    assert world.times(ALICE)[0] < 4.5


@simulated
async def test_mail_that_was_read_ahead_goes_once_holds_up_no_reply_and_can_still_be_withdrawn(monkeypatch):
    monkeypatch.setattr(World, "pace", Pace())
    async with running_world() as world:
        world.latency = lambda: 0.04
        monkeypatch.setattr(FloodControl, "admit", lambda *_: None)  # as for a bot that pays for broadcasts
        await world.store([*crowd(90, 5), (BOB, "eggs", 5), *crowd(400, 5)])
        await world.until(5.01)
        await world.ask_id(ALICE)
        async with world.app.db.write() as tx:
            [eggs] = await jobs.where(tx, jobs.c.chat_id == BOB)
            assert await outbox.void_deliveries(tx, [eggs.id], world.app.clock.now())
        await world.until(10)
    assert len(world.arrivals) == 491 and not world.times(BOB) and world.times(ALICE)[0] < 5.2


@simulated
async def test_a_stop_hears_a_slow_answer_but_hands_over_in_time_though_one_hangs():
    async with running_world() as world:
        world.latency = iter((11, 600)).__next__
        await world.store(crowd(2, 1))
        await world.until(2)
    assert len(world.arrivals) == 1 and elapsed() < 15
