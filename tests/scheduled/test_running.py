import asyncio
import runpy
import sys
import threading
from pathlib import Path

import pytest

from models import outbox
from services.app import Arguments, Capability, Result, outside_tool
from services.base.errors import Refusal
from services.base.messages import Message
from services.pipeline.channel import Unreachable
from services.scheduled.log_channel import LogChannel
from tests.harness import ALICE, GROUP, OWNER, Gate
from tests.standins.model import HttpError, ToolCall


def broken(args):
    raise ValueError("no such sensor")


async def test_an_agent_sees_its_chat_and_cannot_schedule(bot, add):
    await bot.remind("water the ferns", {"chat": OWNER}, minutes=600)
    await add("--every", 60)
    bot.script.background.extend([ToolCall("cron_add", {"prompt": "again", "every_seconds": 1}), "All is well."])
    [sent] = await bot.advance(seconds=60)
    request = bot.model.requests[-1]
    assert "water the ferns" in request.system and "Sum up my day" in request.text
    assert not {"cron_add", "cron_resume", "delegate_task", "register_callback"} & set(request.tools)
    assert "All is well." in sent.text and "A step failed (cron_add)" in sent.text


async def test_a_retry_repeats_no_tool_and_the_tools_card_goes_out(bot, add):
    presses = []

    @outside_tool(offered=lambda context: True)
    async def press(context, args: Arguments):
        """Press it."""
        presses.append(context.job.id)
        return Result(cards=[Message.plain("Pressed once.")])

    bot.extra = [Capability(tools=[press])]
    await bot.restart()
    await add("--every", 600)
    bot.script.background.extend([ToolCall("press", {}), HttpError(500, "down"), "I did nothing."])
    assert not await bot.advance(seconds=600)
    [sent] = await bot.advance(seconds=30)
    assert len(presses) == 1 and "Pressed once." in sent.text


@pytest.mark.parametrize("is_async", [False, True])
async def test_a_handler_takes_arguments_and_its_text_stays_text(bot, add, install, is_async):
    def plain(args):
        return f"*{args['n'] + 1}*"

    async def awaited(args):
        return plain(args)

    install(awaited if is_async else plain)
    await add("--handler", "probe", "--args", '{"n": 1}', "--every", 60)
    assert [sent.text for sent in await bot.advance(seconds=60)] == ["*2*"]


@pytest.mark.parametrize("handler, cause", [(lambda args: 7, "must return text"), (sys.exit, "SystemExit")])
async def test_a_wayward_handler_fails_its_run_alone(bot, add, install, handler, cause):
    install(handler)
    await bot.restart(job_max_attempts=1)
    await add("--handler", "probe", "--every", 60)
    assert cause in (await bot.advance(seconds=60))[0].text


async def test_retries_back_off_the_target_hears_once_and_the_job_goes_on(bot, add, install, listed):
    install(broken)
    await add("--handler", "probe", "--every", 3600)
    assert not await bot.advance(hours=1)
    assert (await listed())["j"]["last_status"] == "error"
    assert not await bot.advance(seconds=30) and not await bot.advance(seconds=59)
    [notice] = await bot.advance(seconds=1)
    assert "no such sensor" in notice.text
    await bot.restart()
    job = (await listed())["j"]
    assert (job["last_status"], job["retry_count"], job["enabled"]) == ("dead", 2, True)
    assert "no such sensor" in job["last_error"] and job["last_run_at"]
    for seconds in (3600, 30, 60):
        assert not await bot.advance(seconds=seconds)
    install(lambda args: "Back.")
    assert [sent.text for sent in await bot.advance(hours=1)] == ["Back."]


async def test_without_notify_on_failure_a_dead_job_is_only_listed(bot, add, install, listed):
    install(broken)
    await bot.restart(job_max_attempts=1)
    await add("--handler", "probe", "--at", bot.later(minutes=1), "--no-notify-on-failure")
    assert not await bot.advance(minutes=1)
    assert (await listed())["j"]["last_status"] == "dead"


async def test_a_handler_that_ran_out_of_time_is_not_started_beside_itself(bot, add, install, listed):
    calls, release = [], threading.Event()
    install(lambda args: calls.append(1) or (release.wait() and None))
    await bot.restart(job_timeout_seconds=0.2)
    await add("--handler", "probe", "--every", 600)
    await bot.advance(seconds=600)
    assert "ran out of time" in (await listed())["j"]["last_error"]
    await bot.advance(seconds=30)
    release.set()
    assert "still busy" in (await listed())["j"]["last_error"] and len(calls) == 1


async def test_agents_and_handlers_share_one_bound_and_hold_up_no_reminder(bot, add, install):
    calls = []
    install(lambda args: calls.append(1))
    await bot.restart(job_max_concurrency=1)
    await bot.remind("tea", minutes=2)
    await add("--at", bot.later(seconds=10))
    await add("--handler", "probe", "--at", bot.later(seconds=20), id="second")
    bot.script.background.append(gate := Gate("Slow."))
    bot.clock.advance(seconds=10)
    await gate.reached.wait()
    bot.clock.advance(seconds=110)
    await bot.telegram.until(lambda: bot.deliveries("tea"))
    assert not calls
    gate.opened.set()
    await bot.settle()
    assert calls == [1]


async def test_a_run_cut_by_a_restart_runs_again(bot, add):
    await add("--at", bot.later(minutes=1))
    bot.script.background.extend([gate := Gate("Lost."), "Again."])
    bot.clock.advance(minutes=1)
    await gate.reached.wait()
    await bot.restart()
    gate.opened.set()
    assert [sent.text for sent in bot.telegram.sent] == ["Again."]


async def test_removal_wins_over_a_run_under_way_and_frees_the_id(bot, add, shell, listed):
    await add("--every", 60)
    bot.script.background.append(gate := Gate("Too late."))
    bot.clock.advance(seconds=60)
    await gate.reached.wait()
    with pytest.raises(Refusal, match="Another job"):
        await add("--every", 60)
    await shell("cron", "remove", "j")
    gate.opened.set()
    await bot.advance(minutes=5)
    assert not bot.telegram.sent and not await listed()
    await add("--every", 60)
    assert list(await listed()) == ["j"]


async def test_a_failed_notification_is_retried_without_the_action(bot, add, install, monkeypatch, caplog):
    calls, send = [], LogChannel.send

    async def failing(self, mail, message):
        raise Unreachable("down")

    install(lambda args: calls.append(1) or "one\n\x1b[2Jtwo")
    caplog.set_level("INFO", "services")
    monkeypatch.setattr(LogChannel, "send", failing)
    await add("--handler", "probe", "--at", bot.later(seconds=1), to=["--notify-channel", "log"])
    await bot.advance(seconds=1)
    monkeypatch.setattr(LogChannel, "send", send)
    await bot.advance(seconds=5)
    assert calls == [1] and "j\n    one\n    \\x1b[2Jtwo" in caplog.messages and not bot.telegram.sent


async def test_a_silent_job_leaves_only_its_state(bot, add, listed):
    await add("--every", 60, to=["--notify-channel", "silent"])
    bot.script.background.append("Unheard.")
    await bot.advance(seconds=60)
    assert not await bot.rows(outbox.table) and (await listed())["j"]["last_status"] == "ok"


async def test_an_owners_job_stops_when_they_are_an_owner_no_more(bot, add, listed):
    await add("--every", 60, "--owner", OWNER)
    await bot.restart(owner_ids=[ALICE])
    [notice] = await bot.advance(seconds=60)
    assert "no longer an owner" in notice.text and not bot.model.requests


async def test_each_run_waits_for_an_owners_approval(bot, add, install):
    calls = []
    install(lambda args: calls.append(1))
    await add("--handler", "probe", "--every", 600, "--require-approval", to=["--notify-channel", "log"])
    [card] = await bot.advance(seconds=600)
    assert card.chat_id == OWNER and not calls
    await bot.tap(card, "Approve")
    assert calls == [1]
    await bot.tap((await bot.advance(seconds=600))[0], "Deny")
    assert calls == [1]


async def test_with_nobody_to_approve_nothing_runs(bot, add):
    await add("--every", 60, "--require-approval", to=["--chat", GROUP])
    await bot.restart(owner_ids=[])
    [notice] = await bot.advance(seconds=60)
    assert "failed" in notice.text and not bot.model.requests
    with pytest.raises(Refusal):
        await add("--every", 60, "--require-approval", id="other")


async def test_two_processes_run_an_occurrence_once(bot, new_bot, add, install):
    calls = []
    install(lambda args: calls.append(1))
    other = await new_bot().start()
    await add("--handler", "probe", "--every", 4)  # in all, less than a lease, which a jump of the clock would end
    for _ in range(3):
        bot.clock.advance(seconds=4)
        await asyncio.gather(bot.settle(), other.settle())
    assert len(calls) == 3


async def test_the_example_handler_speaks_only_when_the_disk_is_filling(bot, add, install):
    install(runpy.run_path(Path(__file__).parents[2] / "examples/disk-space/duebot_disk_space.py")["check"])
    for percent in (0, 101):
        await add("--handler", "probe", "--args", f'{{"warn_at": {percent}}}', "--every", 60, id=percent)
    [sent] = await bot.advance(seconds=60)
    assert "% full" in sent.text


async def test_a_run_that_ends_together_with_the_next_turn_keeps_its_result(bot, add, listed, monkeypatch):
    await bot.restart(job_max_attempts=1)
    await add("--every", 60)
    bot.script.background.extend([first := Gate(""), second := Gate("")])
    bot.clock.advance(seconds=60)
    await first.reached.wait()
    worker = bot.runtime.worker

    async def both_are_ready():
        return len(worker.held_run_ids) == 2 and not worker.preparing

    with monkeypatch.context() as held_back:
        held_back.setattr(worker, "finish_ready", lambda: asyncio.sleep(0))
        first.opened.set()
        bot.clock.advance(seconds=60)
        await bot.eventually(both_are_ready)
    await second.reached.wait()
    assert (await listed())["j"]["last_status"] == "dead"
    second.opened.set()
    await bot.settle()
    assert len(bot.telegram.sent) == 1
