from datetime import UTC, datetime, timedelta
from zoneinfo import ZoneInfo

import pytest

from models import jobs
from services.base.errors import Refusal, SetupError
from services.scheduled.triggers import on_cron
from tests.harness import START, Gate

BERLIN = ZoneInfo("Europe/Berlin")


def following(expression, start, count):
    trigger, instants = on_cron(expression, BERLIN), [start.astimezone(UTC)]
    for _ in range(count):
        instants.append(trigger.after(instants[-1], instants[-1]))
    return [instant.astimezone(BERLIN) for instant in instants[1:]]


@pytest.mark.parametrize("day, name", [("0", "Sun"), ("7", "Sun"), ("1", "Mon"), ("fri", "Fri")])
def test_weekdays_count_from_sunday(day, name):
    assert f"{following(f'0 8 * * {day}', START, 1)[0]:%a %H:%M}" == f"{name} 08:00"


@pytest.mark.parametrize("expression", ["30 2 * * *", "15 30 2 * * *"])
@pytest.mark.parametrize("start", [datetime(2031, 3, 28, 12, tzinfo=UTC), datetime(2031, 10, 24, 12, tzinfo=UTC)])
def test_a_daily_job_runs_once_a_day_across_a_clock_change(expression, start):
    runs = following(expression, start, 3)
    assert [run.day - start.day for run in runs] == [1, 2, 3]
    assert f"{runs[0]:%H:%M}" == f"{runs[2]:%H:%M}" == "02:30"


def test_the_repeated_hour_gives_no_instant_in_the_past():
    second_time_round = datetime(2031, 10, 26, 1, 10, tzinfo=UTC)
    assert following("30 2 * * *", second_time_round, 1)[0].day == 27


@pytest.mark.parametrize("expression", ["30 2 * * *", "15 30 2 * * *", "30 1-3 * * *", "*/20 * * * *"])
@pytest.mark.parametrize("change", [datetime(2027, 3, 28, 1, tzinfo=UTC), datetime(2027, 10, 31, 1, tzinfo=UTC)])
def test_a_catch_up_is_for_the_last_time_that_was_due(expression, change):
    trigger, due = on_cron(expression, BERLIN), [change - timedelta(days=2)]
    while due[-1] < change + timedelta(hours=3):
        due.append(trigger.after(due[-1], due[-1]))
    for now in (change + timedelta(minutes=minutes) for minutes in range(-120, 180, 10)):
        assert trigger.latest(due[0], now) == max(at for at in due if at <= now)


@pytest.mark.parametrize("expression", ["61 * * * *", "often", "0 8 * *", "0 0 31 2 *", "*/0 * * * *", ""])
def test_a_cron_that_is_invalid_or_never_comes_is_refused(expression):
    with pytest.raises(Refusal, match="isn't a cron expression"):
        on_cron(expression, BERLIN)


async def test_a_cron_with_no_zone_from_anywhere_is_refused(bot, add):
    await bot.restart(default_timezone=None)
    with pytest.raises(SetupError, match=r"--tz.*time zone"):
        await add("--cron", "0 8 * * *")
    assert "T08:00:00.000+09:00" in await add("--cron", "0 8 * * *", "--tz", "Tokyo")


async def test_an_interval_keeps_its_phase_and_downtime_costs_one_run(bot, add, listed):
    await add("--every", 600)
    assert not await bot.advance(seconds=599)
    bot.script.background.append("Caught up.")
    await bot.restart(down_for={"hours": 5, "seconds": 100})
    assert [sent.text for sent in bot.telegram.sent] == ["Caught up."]
    assert datetime.fromisoformat((await listed())["j"]["next_run_at"]) == START + timedelta(hours=5, minutes=20)


async def test_an_interval_is_shown_unrounded(add):
    assert "Every 1 min 30 s," in await add("--every", 90)


async def test_a_job_that_is_too_late_is_skipped_and_reported(bot, add, listed):
    await add("--cron", "0 22 * * *", "--label", "十点关灯")
    [notice] = await bot.advance(hours=15)
    assert "十点关灯" in notice.text and "22:00" in notice.text and not bot.model.requests
    job = (await listed())["j"]
    assert "Skipped" in job["last_error"] and job["next_run_at"].startswith("2031-03-05T22:00")


async def test_lateness_counts_from_the_latest_missed_time(bot, add):
    await add("--cron", "0 22 * * *")
    bot.script.background.append("Lights off.")
    assert [sent.text for sent in await bot.advance(days=3, hours=10, minutes=5)] == ["Lights off."]


async def test_a_job_sets_its_own_limit_on_lateness(bot, add):
    await add("--at", bot.later(minutes=1), "--max-late", 60)
    [notice] = await bot.advance(minutes=3)
    assert "skipped" in notice.text


async def test_a_one_off_runs_once_and_stays_listed(bot, add, listed):
    await add("--at", bot.later(minutes=1))
    bot.script.background.append("Once.")
    assert len(await bot.advance(minutes=1)) == 1
    assert not await bot.advance(days=1)
    job = (await listed())["j"]
    assert (job["enabled"], job["next_run_at"], job["last_status"]) == (False, None, "ok")


async def test_a_job_never_overlaps_itself_and_a_request_waits_its_turn(bot, add, shell, listed):
    await add("--every", 60)
    bot.script.background.extend([gate := Gate("First."), "Second."])
    bot.clock.advance(seconds=60)
    await gate.reached.wait()
    await shell("cron", "run", "j")
    bot.clock.advance(seconds=60)

    async def turn_has_passed():
        return (await bot.rows(jobs.table))[0].fire_at > bot.clock.now()

    await bot.eventually(turn_has_passed)
    assert len(bot.model.requests) == 1 and (await listed())["j"]["last_status"] is None
    gate.opened.set()
    await bot.settle()
    assert [sent.text for sent in bot.telegram.sent] == ["First.", "Second."]


async def test_pausing_and_running_by_hand_leave_the_phase_alone(bot, add, shell, listed):
    await add("--every", 600)
    await shell("cron", "pause", "j")
    assert not await bot.advance(minutes=25)
    bot.script.background.append("By hand.")
    await shell("cron", "run", "j")
    await bot.settle()
    assert bot.telegram.sent[-1].text == "By hand." and not (await listed())["j"]["enabled"]
    await shell("cron", "resume", "j")
    assert (await listed())["j"]["next_run_at"].startswith("2031-03-04T12:30")


@pytest.mark.parametrize(
    "arguments, to, named",
    [
        (["--every", 0], ["--chat", 1], "--every"),
        (["--every", "nan"], ["--chat", 1], "--every"),
        (["--at", "2020-01-01T08:00"], ["--chat", 1], "--at"),
        (["--at", "2031-03-04T11:00"], ["--chat", 1], "--at.*has passed"),
        (["--cron", "0 8 * * *", "--tz", "Berln"], ["--chat", 1], "--tz.*Berlin"),
        (["--every", 60, "--handler", "absent"], ["--chat", 1], "--handler.*absent"),
        (["--every", 60, "--handler", "absent", "--args", "[1]"], ["--chat", 1], "--args"),
        (["--every", 60, "--owner", 7], ["--chat", 1], "OWNER_IDS"),
        (["--every", 60], [], "no notify target"),
        (["--every", 60], ["--notify-channel", "im"], "--chat"),
        (["--every", 60], ["--chat", "@me"], "no chat id"),
        (["--every", 60], ["--notify-channel", "ha"], "--notify-service"),
        (["--every", 60], ["--notify-service", "notify.phone"], "HOME_ASSISTANT_URL"),
    ],
)
async def test_a_wrong_argument_is_named(add, listed, arguments, to, named):
    with pytest.raises(SetupError, match=named):
        await add(*arguments, to=to)
    assert not await listed()
