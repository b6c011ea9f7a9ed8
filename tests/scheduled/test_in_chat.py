import pytest

from tests.harness import ALICE, GROUP, OWNER
from tests.standins.model import ToolCall

AS_OWNER = {"chat": OWNER}
IN_GROUP = {"chat": GROUP, "user": OWNER}


async def test_a_job_remembers_the_chat_that_it_was_made_in(bot):
    result = await bot.call("cron_add", IN_GROUP, prompt="Stand-up notes", cron="0 9 * * 3", timezone="Berlin")
    card = bot.telegram.sent[-1]
    assert result["job_id"] in card.text and "09:00 (Berlin)\nNext: Wed 5 Mar, 09:00" in card.text
    bot.script.background.append("Notes.")
    assert [(sent.chat_id, sent.text) for sent in await bot.advance(hours=20)] == [(GROUP, "Notes.")]


async def test_the_tools_list_pause_resume_and_remove(bot):
    job_id = (await bot.call("cron_add", AS_OWNER, prompt="Check", every_seconds=3600))["job_id"]
    for tool, enabled in [("cron_pause", [False]), ("cron_resume", [True]), ("cron_remove", [])]:
        assert (await bot.call(tool, AS_OWNER, job_id=job_id))["ok"]
        assert [job["enabled"] for job in (await bot.call("cron_list", AS_OWNER))["jobs"]] == enabled
    assert "No job" in (await bot.call("cron_pause", AS_OWNER, job_id=job_id))["error"]


@pytest.mark.parametrize(
    "arguments",
    [
        {},
        {"cron": "0 8 * * *", "every_seconds": 60},
        {"at": "2031-03-04T08:00"},
        {"every_seconds": 60, "notify_channel": "ha"},
    ],
)
async def test_a_wrong_job_is_refused(bot, listed, arguments):
    assert not (await bot.call("cron_add", AS_OWNER, prompt="x", **arguments))["ok"]
    assert not await listed()


async def test_only_an_owner_manages_jobs(bot, listed):
    assert not (await bot.call("cron_add", prompt="spend", every_seconds=60))["ok"]
    assert "owner" in (await bot.say("/jobs")).text
    await bot.call("cron_add", IN_GROUP, prompt="Notes", every_seconds=60)
    card = bot.telegram.sent[-1]
    assert "owner" in await bot.tap(card, "Cancel", ALICE) and await listed()
    assert "removed" in await bot.tap(card, "Cancel", OWNER) and not await listed()


async def test_a_group_is_not_shown_a_private_jobs_words(bot, add):
    await add("--every", 600)
    assert "Sum up" in (await bot.say("/jobs", OWNER)).text
    assert "Sum up" not in (await bot.say("/jobs", **IN_GROUP)).text
    assert "Sum up" not in str(await bot.call("cron_list", IN_GROUP))


async def test_the_list_has_pages_and_buttons(bot, add, listed):
    for number in range(1, 7):
        await add("--every", 600, id=f"job{number}")
    page = await bot.say("/jobs", OWNER)
    await bot.tap(page, "Next ›")
    await bot.tap(page, "Pause 6")
    assert "Resume 6" in page.buttons and not (await listed())["job6"]["enabled"]
    await bot.say("/jobs remove job6", OWNER)
    assert "no longer works" in await bot.tap(page, "Resume 6")
    assert "/jobs pause" in (await bot.say("/jobs frobnicate", OWNER)).text


async def test_the_same_job_twice_in_one_turn_is_one_job(bot, listed):
    same = {"prompt": "Check", "every_seconds": 3600}
    calls = [ToolCall("cron_add", arguments) for arguments in (same, same, same | {"notify_channel": "log"})]
    await bot.turn(calls, "OK.", chat=OWNER)
    assert len(await listed()) == 2
    await bot.call("cron_add", AS_OWNER, **same)
    assert len(await listed()) == 3
