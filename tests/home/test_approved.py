"""A guarded action, from the request to the report."""

import asyncio
import json
import logging

import pytest

from models import approvals, jobs, outbox
from services.home import client
from tests.harness import ALICE, GROUP, OWNER, Gate
from tests.standins.model import ToolCall

UNLOCK = {"alias": "front door", "action": "unlock"}


def cards(bot):
    return [sent for sent in bot.telegram.sent if {"Approve", "批准"} & sent.buttons.keys()]


async def ask(bot, how=None, **arguments):
    await bot.call("home_call", how or {"chat": OWNER}, **UNLOCK | arguments)
    return cards(bot)[-1]


def hang_on(method, reached=None):
    async def hang(request):
        if request.method == method:
            if reached:
                reached.set()
            await asyncio.Event().wait()

    return hang


async def test_a_lock_opens_only_after_the_tap_and_only_once(bot, home):
    result = await bot.call("home_call", {"chat": OWNER}, **UNLOCK)
    assert result["done"] is False and result["note"].startswith("Nothing has happened yet")
    [card] = cards(bot)
    assert "Front door: unlock\nAsked by Person42." in card.text
    approve = card.buttons["Approve"]
    await bot.restart()
    assert not home.calls
    await bot.tap(card, approve)
    await bot.tap(card, approve)
    assert home.calls == [("lock.unlock", {"entity_id": "lock.front_door"})]
    assert bot.telegram.sent[-1].text == "🏠 Front door: unlock\nIt is now unlocked."


async def test_the_card_and_the_report_speak_chinese(bot):
    card = await ask(bot, {"chat": OWNER, "text": "把前门打开", "language": "zh"})
    assert "Front door：开锁" in card.text
    bot.telegram.tap(card, "批准", language="zh")
    await bot.settle()
    assert bot.telegram.sent[-1].text == "🏠 Front door：开锁\n当前状态：已开锁。"


@pytest.mark.parametrize("alias, service", [("let in", "script.turn_on"), ("garage", "cover.open_cover")])
async def test_turning_on_a_script_or_a_garage_waits_too(bot, home, alias, service):
    await bot.call("home_turn_on", {"chat": OWNER}, alias=alias)
    assert not home.calls
    await bot.tap(cards(bot)[0], "Approve")
    assert home.services == [service]


async def test_a_no_a_wait_or_the_askers_own_tap_opens_nothing(start, home):
    bot = await start({"users": [ALICE]})
    denied, ignored = [await ask(bot, {"chat": GROUP, "user": ALICE}) for _ in range(2)]
    await bot.tap(denied, "Deny", OWNER)
    await bot.tap(ignored, "Approve", ALICE)
    await bot.advance(minutes=5)
    assert [row.outcome for row in await bot.rows(approvals.table)] == ["denied", "expired"]
    assert not home.calls


async def test_family_asks_in_private_and_hears_the_result_there(start):
    bot = await start({"users": [ALICE]})
    card = await ask(bot, {"chat": ALICE})
    assert card.chat_id == OWNER and "Person1001" in card.text
    assert "I've asked them" in bot.telegram.messages(ALICE)[-1].text
    await bot.tap(card, "Approve")
    assert "now unlocked" in bot.telegram.messages(ALICE)[-1].text


async def test_with_no_owner_the_request_is_refused(start, home):
    bot = await start({"users": [ALICE]}, owner_ids=[])
    assert "OWNER_IDS" in (await bot.call("home_call", **UNLOCK))["error"]
    assert not home.calls


async def test_a_code_reaches_the_lock_and_is_shown_or_kept_nowhere(bot, home, caplog):
    caplog.set_level(logging.INFO)
    card = await ask(bot, data={"code": "zebra7"})
    assert "code: ••••" in card.text
    await bot.tap(card, "Approve")
    assert home.calls[0][1]["code"] == "zebra7"
    stored = [await bot.rows(table) for table in (approvals.table, jobs.table, outbox.table)]
    assert "zebra7" not in str([tuple(row) for rows in stored for row in rows]) + caplog.text


async def test_a_model_that_repeats_itself_gets_one_card(bot):
    call = ToolCall("home_call", UNLOCK)
    await bot.turn(call, ToolCall("home_call", UNLOCK | {"alias": "FRONT DOOR"}), "Waiting.", chat=OWNER)
    assert len(cards(bot)) == 1


async def test_a_model_cannot_ask_again_after_a_no(bot):
    again, results = Gate(ToolCall("home_call", UNLOCK)), []
    bot.script.turns.extend(
        [ToolCall("home_call", UNLOCK), again, lambda asked: results.extend(asked.results) or "No."]
    )
    bot.telegram.say(OWNER, "open up")
    [card] = await bot.telegram.until(lambda: cards(bot))
    bot.telegram.tap(card, "Deny")
    await bot.telegram.until(lambda: bot.telegram.toasts)
    again.opened.set()
    await bot.settle()
    assert "denied" in results[-1]["error"] and not cards(bot)


async def test_a_time_out_is_an_unknown_outcome_and_never_retried(bot, home, monkeypatch):
    card = await ask(bot)
    monkeypatch.setattr(client, "TIMEOUT_SECONDS", 1)
    home.fault = hang_on("POST")
    await bot.tap(card, "Approve")
    await bot.advance(minutes=1)
    assert "outcome is unknown" in bot.telegram.sent[-1].text and len(home.calls) == 1


async def test_a_time_out_before_the_command_is_no_unknown_outcome(bot, home, monkeypatch):
    card = await ask(bot)
    monkeypatch.setattr(client, "TIMEOUT_SECONDS", 0.05)
    home.fault = hang_on("GET")
    await bot.tap(card, "Approve")
    assert "didn't run. Home Assistant timed out" in bot.telegram.sent[-1].text and not home.calls


async def approve_and_stop_during(method, bot, home):
    card, reached = await ask(bot), asyncio.Event()
    home.fault = hang_on(method, reached)
    bot.telegram.tap(card, "Approve")
    await asyncio.wait_for(reached.wait(), 10)
    await bot.stop()
    home.fault = None


async def test_a_command_cut_by_a_stop_is_not_sent_again(bot, home):
    await approve_and_stop_during("POST", bot, home)
    await bot.restart()
    assert "outcome is unknown" in bot.telegram.sent[-1].text and len(home.calls) == 1


async def test_a_stop_before_the_command_loses_nothing(bot, home):
    await approve_and_stop_during("GET", bot, home)
    await bot.restart(down_for={"seconds": 30})
    assert home.services == ["lock.unlock"]


async def test_an_old_approval_opens_nothing(bot, home):
    await approve_and_stop_during("GET", bot, home)
    await bot.restart(down_for={"minutes": 3})
    assert "too late now" in bot.telegram.sent[-1].text and not home.calls


async def test_an_alias_that_moved_opens_neither_door(bot, home):
    card = await ask(bot)
    await bot.restart(assistant_profile_text=json.dumps({"devices": {"Front door": "lock.back_door"}}))
    await bot.tap(card, "Approve")
    assert "didn't run" in bot.telegram.sent[-1].text and not home.calls


async def test_a_lock_that_jams_is_reported_as_it_is(bot, home):
    card = await ask(bot)
    home.put("lock.front_door", "jammed")
    home.stuck.add("lock.front_door")
    await bot.tap(card, "Approve")
    assert bot.telegram.sent[-1].text.endswith("“Front door” is jammed so far.")


async def test_forget_keeps_the_record_without_the_person_and_withdraws_their_request(start, home):
    bot = await start({"users": [ALICE]})
    await bot.tap(await ask(bot, {"chat": ALICE}), "Deny")
    card = await ask(bot, {"chat": ALICE})
    approve = card.buttons["Approve"]
    await bot.tap(await bot.say("/forget"), "erase")
    assert card.text == "🚫 The request was cancelled, so it didn't run\nFront door: unlock"
    await bot.tap(card, approve)
    rows = await bot.rows(approvals.table)
    assert [(row.outcome, row.asked_by) for row in rows] == [("denied", 0), ("withdrawn", 0)] and not home.calls
    assert f"Person{ALICE}" not in str([rows, await bot.rows(outbox.table)])
