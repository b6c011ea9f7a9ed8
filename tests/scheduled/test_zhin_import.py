import json
from pathlib import Path

import pytest

from services.base.errors import SetupError
from tests.harness import ALICE, OWNER, START

NOW = int(START.timestamp() * 1000)
CRON = {
    "id": 1,
    "cronExpression": "0 0 13 * * *",
    "prompt": "p",
    "enabled": True,
    "notify": {"channel": "im", "sceneId": ALICE},
}
SCHEDULER = {
    "id": "s",
    "name": "Tea",
    "schedule": {"kind": "every", "everyMs": 3_600_000},
    "payload": {"kind": "agent_turn", "message": "p", "deliver": True, "to": str(OWNER)},
    "state": {"nextRunAtMs": NOW - 600_000},
}
ASSISTANT = {
    "id": "a",
    "schedule": {"kind": "at", "atMs": NOW + 60_000},
    "action": {"kind": "agent", "prompt": "p"},
    "notify": {"channel": "im", "target": {"scene": {"platform": "telegram", "sceneId": "77", "kind": "private"}}},
    "somethingNew": 1,
}


def saved(document, name="export.txt", **how):
    Path(name).write_text(json.dumps(document, indent=2), **how)
    return name


@pytest.mark.parametrize(
    "document, chat, minutes",
    [
        ([CRON], ALICE, 60),
        ({"version": 1, "jobs": [SCHEDULER]}, OWNER, 50),
        ({"version": 9, "jobs": [ASSISTANT]}, 77, 1),
    ],
)
async def test_each_file_is_known_by_its_content_and_imports_once(bot, shell, document, chat, minutes):
    name = saved(document, encoding="utf-16", newline="\r\n")
    before = Path(name).read_bytes()
    assert "Imported 1 job;" in await shell("import", name)
    assert "Imported 0 jobs; 1 already" in await shell("import", name)
    assert Path(name).read_bytes() == before
    assert not await bot.advance(minutes=minutes, seconds=-1)
    bot.script.background.append("Moved in.")
    assert [sent.chat_id for sent in await bot.advance(seconds=1)] == [chat]


@pytest.mark.parametrize(
    "change, why",
    [
        ({"notify": {"channel": "im", "platform": "icqq", "sceneId": "group:9"}}, "icqq"),
        ({"notify": {"channel": "ha", "service": "notify.phone"}}, "HOME_ASSISTANT_URL"),
        ({"schedule": {"kind": "at", "atMs": NOW - 1000}, "state": {"lastRunAtMs": NOW}}, "one-off"),
    ],
)
async def test_a_job_that_cannot_run_here_comes_in_paused_with_the_reason(bot, shell, listed, change, why):
    assert why in await shell("import", saved({"jobs": [ASSISTANT | change]}))
    assert not (await listed())["a"]["enabled"] and not await bot.advance(minutes=1)


@pytest.mark.parametrize(
    "change, named",
    [
        ({"notify": None}, '"2": notify: is missing'),
        ({"notify": {"channel": "im"}}, '"2": .*chat id'),
        ({"cronExpression": "often"}, '"2": cronExpression'),
        ({"id": None}, "number 2: id"),
        ({"id": 1, "prompt": "other"}, "two different jobs"),
    ],
)
async def test_one_bad_job_fails_the_whole_import(shell, listed, change, named):
    with pytest.raises(SetupError, match=named):
        await shell("import", saved([CRON, CRON | {"id": 2} | change]))
    assert not await listed()


async def test_another_job_under_a_known_id_is_not_dropped_in_silence(shell):
    await shell("import", saved([CRON]))
    with pytest.raises(SetupError, match="Another job"):
        await shell("import", saved({"jobs": [ASSISTANT | {"id": 1, "action": {"kind": "agent", "prompt": "q"}}]}))


@pytest.mark.parametrize("text, cause", [("// mine\n[]", "comment"), ('{"jobs": [],\n}', "comma"), ("```\n[]", "```")])
async def test_a_slip_in_the_json_is_named(shell, text, cause):
    Path("jobs.json").write_text(text)
    with pytest.raises(SetupError, match=f"jobs.json: line .*{cause}"):
        await shell("import", "jobs.json")


async def test_json_lines_are_still_reminders(bot, shell):
    row = {"chat_id": ALICE, "user_id": ALICE, "content": "tea", "fire_at": bot.later(hours=1)}
    Path("one.json").write_text(json.dumps(row))
    assert "1 reminders" in await shell("import", "one.json")
    with pytest.raises(SetupError, match="JSON Lines"):
        await shell("import", saved([row]))


async def test_a_file_in_data_is_imported_at_start_and_set_aside(bot, listed):
    Path("data").mkdir()
    for _ in range(2):
        saved([CRON], "data/cron-jobs.json")
        await bot.restart()
    assert list(await listed()) == ["1"]
    assert {path.name for path in Path("data").iterdir()} == {"cron-jobs.json.bak", "cron-jobs.json.2.bak"}


@pytest.mark.parametrize("change", [{"cronExpression": "0 9 * * *"}, {"notify": {"channel": "im", "sceneId": OWNER}}])
async def test_another_schedule_or_chat_under_a_known_id_is_refused(shell, change):
    await shell("import", saved([CRON]))
    with pytest.raises(SetupError, match="Another job"):
        await shell("import", saved([CRON | change]))


async def test_a_repeat_is_known_after_the_chats_zone_has_changed(bot, shell):
    await shell("import", saved([CRON]))
    await bot.say("/timezone Tokyo")
    assert "1 already there" in await shell("import", saved([CRON]))


async def test_a_stale_file_in_data_gives_way_to_the_newer_one(bot, listed, caplog):
    caplog.set_level("INFO", "services")
    Path("data").mkdir()
    saved({"jobs": [ASSISTANT]}, "data/assistant-jobs.json")
    saved([CRON | {"id": "a", "prompt": "stale"}, CRON], "data/cron-jobs.json")
    await bot.restart()
    assert {name: job["label"] for name, job in (await listed()).items()} == {"a": "p", "1": "p"}
    assert 'cron-jobs.json: Job "a" is left out' in caplog.text
