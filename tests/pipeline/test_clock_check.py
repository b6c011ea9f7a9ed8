"""A wall clock that is wrong for a while."""

from datetime import timedelta

import pytest

from models import history, jobs, leases
from services.pipeline.lease import LEASE
from services.pipeline.pruner import Pruner
from tests.harness import ALICE, START, FakeClock
from tests.pipeline.faults import refuse
from tests.standins.telegram import Refusal


async def until_due_at(bot, instant):
    async def probe():
        return instant in [job.fire_at for job in await bot.rows(jobs.table) if job.state == "pending"]

    await bot.eventually(probe)


@pytest.mark.parametrize("restarted", [False, True])
@pytest.mark.parametrize("rule", ["FREQ=DAILY", "FREQ=DAILY;COUNT=5"])
async def test_a_series_goes_on_after_a_jump_ahead_is_corrected(bot, restarted, rule):
    await bot.remind("pills", minutes=60, rrule=rule)
    assert len(await bot.advance(days=20)) == 1
    await (bot.restart({"days": -20}) if restarted else bot.advance(days=-20))
    await until_due_at(bot, START + timedelta(hours=1))
    assert [len(await bot.advance(hours=hours)) for hours in (1, 24)] == [1, 1]


async def test_a_step_back_repeats_nothing_that_was_sent_on_time(bot):
    await bot.remind("pills", minutes=60, rrule="FREQ=DAILY")
    await bot.advance(hours=1)
    await bot.restart({"minutes": -30})
    await bot.say("/id")
    assert not await bot.advance(minutes=30)


async def test_a_step_back_does_not_block_a_chat_with_a_retry_pending(offline):
    await offline.say("remind me in 20 minutes to stretch")
    refuse(offline, ALICE, Refusal.outage(), times=1)
    await offline.advance(minutes=20)
    await offline.say("/id", 7)  # by now the clock check has seen this time
    offline.clock.advance(hours=-1)
    await offline.telegram.until(offline.deliveries)
    assert "Your id" in (await offline.say("/id")).text


async def test_a_lease_from_before_a_step_back_does_not_keep_the_lead(new_bot):
    bot = await new_bot().start(llm_model=None)
    await bot.stop()
    async with bot.app.db.write() as tx:
        ahead = START + timedelta(days=1)
        await leases.renew(tx, "dead", ["telegram"], ahead, ahead + LEASE)
        assert (await leases.renew(tx, "next", ["telegram"], START, START + LEASE))["telegram"] == "next"
    await bot.app.db.close()


@pytest.mark.parametrize("restarted", [False, True])
async def test_a_jump_ahead_deletes_nothing_until_the_new_time_has_held_for_hours(offline, restarted):
    await offline.say("remind me in 20 minutes to stretch")
    db, clock = offline.app.db, FakeClock()
    pruner = Pruner(db, clock)
    clock.advance(days=400)
    pruner = Pruner(db, clock) if restarted else pruner
    for hours, is_kept in ((0, True), (5, True), (1, False)):
        clock.advance(hours=hours)
        await pruner.tick()
        assert bool(await offline.rows(history.table)) == is_kept
