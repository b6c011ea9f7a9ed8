"""The command line, as a process."""

import json
from pathlib import Path

import pytest

from services.base.errors import SetupError
from services.config.hosting import wiped_disk
from services.config.settings import Settings
from services.controls.importing import import_reminders
from tests.harness import ALICE


async def test_with_no_token_the_terminal_chat_does_the_job(duebot):
    typed = "半小时后提醒我关火\nremind me in 20 minutes to stretch\n#1\n"
    first = await duebot(stdin=typed)
    assert first.status == 0 and "(Tokyo)" in first.out and "Cancelled: 关火" in first.out
    listing = (await duebot("chat", stdin="/list\n")).out
    assert "stretch" in listing and "关火" not in listing


async def test_parse_prints_a_line_for_each_sentence(duebot):
    cases = [{"sentence": text, "now": "2027-03-13T20:00:00"} for text in ("remind me tomorrow at 8am to run", "hi")]
    done = await duebot(
        "parse", stdin="\ufeff" + "\r\n\r\n".join(map(json.dumps, cases)), DEFAULT_TIMEZONE="America/New_York"
    )
    found, nothing = map(json.loads, done.out.splitlines())
    assert found == {"fire_at": "2027-03-14T08:00:00-04:00", "content": "run", "rrule": None}
    assert nothing["fire_at"] is None


async def test_parse_says_why_a_reading_is_not_sure(duebot):
    chat = {"now": "2027-04-12T08:00:00", "pending": {"pay the rent": "2027-04-15T17:00:00"}}
    cases = [chat | {"sentence": text} for text in ("cancel the rent", "cancel the rent?", "Sam paid the rent")]
    done = await duebot("parse", "--why", stdin="\n".join(map(json.dumps, cases)))
    found = [(each["sure"], each["readings"]) for each in map(json.loads, done.out.splitlines())]
    assert found[0] == (True, [{"does": ["Cancel “pay the rent”"], "doubts": [], "left_over": []}])
    assert not found[1][0] and ["it is a question"] in [each["doubts"] for each in found[1][1]]
    assert not found[2][0] and found[2][1][0]["does"] == ["✓ pay the rent"]


@pytest.mark.parametrize("arguments, named", [(["import", "nowhere.jsonl"], "nowhere.jsonl"), (["fly"], "fly")])
async def test_a_wrong_argument_is_named_in_one_line(duebot, offline, arguments, named):
    done = await duebot(*arguments)
    assert done.status != 0 and named in done.err and len(done.err.splitlines()) == 1


async def test_a_rejected_token_is_named_and_not_shown(duebot, telegram):
    done = await duebot("run", TELEGRAM_BOT_TOKEN="1:rejected-token", TELEGRAM_API_URL=telegram.url)
    assert done.status == 1 and "duebot: TELEGRAM_BOT_TOKEN" in done.err and "rejected-token" not in done.err


@pytest.mark.parametrize(
    "address, environment, is_wiped",
    [
        ("sqlite:///a.db", {"DYNO": "worker.1"}, True),
        ("postgres://h/d", {"DYNO": "web.1"}, False),
        ("sqlite:////nowhere/a.db", {"FLY_APP_NAME": "bot"}, True),
        ("sqlite:////nowhere/a.db", {"RENDER": "true"}, True),
        ("sqlite:////app/a.db", {"RAILWAY_PROJECT_ID": "1", "RAILWAY_VOLUME_MOUNT_PATH": "/data"}, True),
        ("sqlite:////data/a.db", {"RAILWAY_PROJECT_ID": "1", "RAILWAY_VOLUME_MOUNT_PATH": "/data"}, False),
        ("sqlite:///a.db", {"KUBERNETES_SERVICE_HOST": "localhost"}, False),
    ],
)
def test_a_disk_that_the_host_wipes_is_known_by_the_hosts_own_variables(address, environment, is_wiped):
    assert bool(wiped_disk(Settings(database_url=address), environment)) == is_wiped


@pytest.mark.parametrize(
    "command, settings, cause",
    [
        ("run", {"DYNO": "worker.1"}, "Postgres"),
        *((command, {}, "no database at /") for command in ("import a.jsonl", "cron list", "profile 1", "doctor")),
    ],
)
async def test_a_command_in_the_wrong_place_makes_no_database(duebot, command, settings, cause):
    done = await duebot(*command.split(), DATABASE_URL="", **settings)
    assert done.status == 1 and cause in done.out + done.err and not list(Path().iterdir())


async def test_a_start_says_where_it_made_the_database_and_a_missing_profile_deletes_no_routine(duebot):
    profile = "routines: {brief: {everyMs: 3600000, prompt: Sum up, notify: {channel: log}}}"
    assert "made a new database at " in (await duebot("chat", ASSISTANT_PROFILE_TEXT=profile)).err
    await duebot("chat")
    assert "brief" in (await duebot("cron", "list")).out
    await duebot("chat", ASSISTANT_PROFILE_TEXT="version: 1")
    assert "brief" not in (await duebot("cron", "list")).out


def row(content="tea", **changes):
    return json.dumps(
        {"chat_id": ALICE, "user_id": ALICE, "content": content, "fire_at": "2031-03-04T13:00Z"} | changes
    )


@pytest.mark.parametrize("encoding", ["utf-8-sig", "utf-16"])
async def test_an_import_is_outside_the_cap_safe_to_repeat_and_delivered(duebot, offline, encoding):
    Path("in.jsonl").write_text(f"{row('关火')}\r\n\r\n{row(chat_id=str(ALICE))}\r\n", encoding)
    assert "Imported 2 " in (await duebot("import", "in.jsonl", MAX_PENDING_CALLBACKS_PER_CHAT="1")).out
    assert await import_reminders(offline.app, [row("关火"), row()]) == (0, 2)
    assert [sent.text for sent in await offline.advance(hours=1)] == ["⏰ 提醒：关火", "⏰ Reminder: tea"]


@pytest.mark.parametrize(
    "bad, cause",
    [
        ("{broken", "JSON"),
        (row(fire_at="tomorrow"), "ISO 8601"),
        (row(" "), "something to remind"),
        (row(chat_id=None), "chat_id"),
    ],
)
async def test_one_bad_line_fails_the_whole_import_by_number(offline, bad, cause):
    with pytest.raises(SetupError, match=f"line 2: .*{cause}"):
        await import_reminders(offline.app, [row(), bad])
    assert await offline.advance(hours=1) == []


async def test_the_same_letters_in_another_unicode_form_are_the_same_reminder(offline):
    assert await import_reminders(offline.app, [row("caf\u00e9"), row("cafe\u0301")]) == (1, 1)


async def test_the_terminal_chat_makes_no_invitation(duebot):
    shown = (await duebot("chat", stdin="/people\n#1\n")).out
    assert "on Telegram" in shown and "t.me" not in shown
