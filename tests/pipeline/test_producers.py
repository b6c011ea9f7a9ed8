"""A producer that exists only here goes through the pipeline unchanged."""

import asyncio
from datetime import timedelta

import pytest

from models import history, inbox, jobs, outbox, runs
from models.jobs import NewJob
from services.app import Capability
from services.base.messages import Message
from services.pipeline.producer import GiveUp, Producer
from tests.harness import ALICE, Gate


class Weather(Producer):
    source = "weather"
    capacity = 2
    retry_seconds = 10

    def __init__(self):
        self.outcomes = []

    async def prepare(self, run):
        outcome = self.outcomes.pop(0) if self.outcomes else "sunny"
        if isinstance(outcome, Exception):
            raise outcome
        return await outcome(run) if callable(outcome) else outcome

    def render(self, run, prepared, reader, now):
        return Message.plain(f"{run.job.content}: {prepared.lower()}")

    def render_failure(self, run, error, reader, now):
        return Message.plain(f"No forecast: {error}")

    def next_occurrence(self, job, after):
        return after + timedelta(days=1) if job.data.get("daily") else None


@pytest.fixture
def weather():
    return Weather()


@pytest.fixture
async def bot(new_bot, weather):
    bot = new_bot()
    bot.extra = [Capability(producers=[lambda app: weather])]
    return await bot.start(max_pending_callbacks_per_chat=1)


async def add(bot, source="weather", **fields):
    async with bot.app.db.write() as tx:
        return await jobs.add(tx, NewJob(source, "Oslo", chat_id=ALICE, user_id=ALICE, **fields), bot.clock.now())


async def state(bot, job):
    async with bot.app.db.read() as tx:
        job = await jobs.get(tx, job.id)
    return job.state, job.last_status, job.retry_count


async def test_a_job_with_no_time_runs_now(bot):
    job = await add(bot)
    await bot.settle()
    assert [sent.text for sent in bot.telegram.sent] == ["Oslo: sunny"]
    assert await state(bot, job) == ("done", "ok", 0)


async def test_another_producers_job_is_no_reminder(bot):
    job = await add(bot, fire_at=bot.clock.now() + timedelta(hours=1))
    await bot.remind("under the cap")
    assert "Oslo" not in bot.model.requests[-1].system + (await bot.say("/list")).text
    assert not (await bot.call("cancel_callback", callback_id=job.id))["ok"]
    assert await state(bot, job) == ("pending", None, 0)


async def test_a_job_that_no_producer_here_knows_is_left_for_one_that_does(bot):
    unknown = await add(bot, "from_a_newer_release")
    await add(bot)
    await bot.telegram.until(lambda: bot.telegram.sent)
    assert await state(bot, unknown) == ("pending", None, 0)


async def test_failures_back_off_and_end_in_one_notice(bot, weather):
    weather.outcomes = [OSError("no signal")] * 3
    job = await add(bot)
    await bot.settle()
    assert await state(bot, job) == ("pending", "error", 0)
    assert await bot.advance(seconds=10) == await bot.advance(seconds=19) == []
    assert [sent.text for sent in await bot.advance(seconds=1)] == ["No forecast: OSError: no signal"]
    assert await state(bot, job) == ("dead", "dead", 2)
    assert len(await bot.rows(runs.table)) == 1


async def test_a_repeating_job_goes_on_after_a_dead_run(bot, weather):
    weather.outcomes = [GiveUp("run-timed-out")]
    await add(bot, data={"daily": True})
    await bot.settle()
    assert [sent.text for sent in await bot.advance(days=1)] == ["Oslo: sunny"]


async def test_a_bug_in_one_producer_stops_no_other_run(bot, weather):
    await bot.remind("tea")
    weather.outcomes = [None]
    job = await add(bot, fire_at=bot.clock.now() + timedelta(minutes=20))
    assert [sent.text for sent in await bot.advance(minutes=20)] == ["⏰ Reminder: tea"]
    assert (await state(bot, job))[0] == "dead"


async def test_slow_jobs_are_bounded_and_delay_no_reminder(bot, weather):
    await bot.remind("tea")
    weather.outcomes = gates = [Gate("slow") for _ in range(3)]
    first, second, third = gates
    for _ in range(3):
        await add(bot)
    await asyncio.gather(first.reached.wait(), second.reached.wait())
    bot.clock.advance(minutes=20)
    await bot.telegram.until(lambda: bot.deliveries("tea"))
    assert not third.reached.is_set()


async def test_cancel_wins_over_a_run_under_way(bot, weather):
    weather.outcomes = [gate := Gate("too late")]
    job = await add(bot, data={"daily": True})
    await gate.reached.wait()
    async with bot.app.db.write() as tx:
        assert await jobs.cancel(tx, [job.id], bot.clock.now())
    gate.opened.set()
    assert await bot.advance(days=2) == []
    assert (await state(bot, job))[0] == "cancelled"


async def test_a_run_cut_by_a_restart_runs_again(bot, weather):
    weather.outcomes = [gate := Gate("never")]
    await add(bot)
    await gate.reached.wait()
    await bot.restart()
    assert [sent.text for sent in bot.telegram.sent] == ["Oslo: sunny"]


async def test_a_silent_job_sends_nothing(bot):
    job = await add(bot, notify={"channel": "silent"})
    await bot.settle()
    assert not bot.telegram.sent and await state(bot, job) == ("done", "ok", 0)


async def test_finished_work_is_pruned_after_thirty_days_and_pending_work_is_not(bot):
    await add(bot)
    await bot.remind("next year", minutes=365 * 24 * 60)
    await bot.advance(days=29)
    assert await bot.rows(history.table) and await bot.rows(outbox.table)
    await bot.advance(days=2)

    async def pruned():
        bot.clock.advance(hours=1)
        return not any([await bot.rows(table) for table in (history.table, inbox.table, outbox.table)])

    await bot.eventually(pruned)
    assert "Oslo" not in str(await bot.rows(jobs.table))
    assert "next year" in (await bot.say("/list")).text


async def test_a_value_that_cannot_be_stored_stops_no_other_run(bot, weather):
    await bot.remind("tea")
    weather.next_occurrence = lambda job, after: after.replace(tzinfo=None)
    await add(bot, fire_at=bot.clock.now() + timedelta(minutes=19))
    await bot.advance(minutes=19)
    assert [sent.text for sent in await bot.advance(minutes=1)] == ["⏰ Reminder: tea"]
