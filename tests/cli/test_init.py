"""`duebot init`."""

import re
import socket
import sys
from pathlib import Path

import pytest

from services.config.profile import load_profile
from services.config.settings import load_settings
from tests.cli.conftest import ENTRY
from tests.harness import ALICE, BOB

ENV, PROFILE = Path(".env"), Path("assistant.profile.yml")
KEY = "k#ey'\\\"$1"


async def test_the_answers_become_files_that_the_bot_reads(duebot, telegram):
    answers = [
        telegram.token,
        "42",
        "上海",
        "openai/local",
        KEY,
        "http://127.0.0.1:1/v1",
        "说话简短: 别啰嗦",
        "7:30",
    ]
    done = await duebot("init", stdin="\ufeff" + "\r\n".join(answers), TELEGRAM_API_URL=telegram.url)
    assert done.status == 0 and telegram.token not in done.out + done.err and telegram.username in done.out
    settings = load_settings()
    assert (
        settings.telegram_bot_token.get_secret_value() == telegram.token
        and settings.llm_api_key.get_secret_value() == KEY
    )
    assert (settings.owner_ids, settings.allowed_ids, settings.default_timezone) == ((42,), (), None)
    assert "Asia/Shanghai" in (await duebot("profile", "42")).out
    profile = load_profile(settings)
    assert profile.persona.soul == "说话简短: 别啰嗦" and "morningBrief" in profile.routines
    assert "30 7 * * *" in PROFILE.read_text()
    assert ENV.stat().st_mode & 0o777 == 0o600


async def test_with_no_input_it_writes_files_that_work(duebot):
    done = await duebot("init")
    assert done.status == 0 and done.out.endswith(f"To start the bot: {sys.executable} {ENTRY}\n")
    assert ENV.exists() and load_profile(load_settings()).persona.soul


@pytest.mark.parametrize(
    "typed, named", [("my-secret\n", "TELEGRAM_BOT_TOKEN"), ("\n@me\n", "OWNER_IDS"), ("\n\nBerln\n", "Europe/Berlin")]
)
async def test_a_wrong_piped_answer_is_named_and_nothing_is_written(duebot, typed, named):
    done = await duebot("init", stdin=typed)
    assert done.status == 1 and named in done.err and "my-secret" not in done.err
    assert not ENV.exists() and not PROFILE.exists()


async def test_files_change_only_on_a_yes_and_other_settings_and_owners_stay(duebot):
    before = "# mine\nPORT=8080\nexport owner_ids=7\nALLOWED_IDS=7,8\n"
    ENV.write_text(before)
    PROFILE.write_text("agents: Mine.\n")
    await duebot("init", stdin="\n42\n")
    assert ENV.read_text() == before
    await duebot("init", stdin="\n42\n\n\ny\nn\n")
    assert ENV.read_text() == "# mine\nPORT=8080\nALLOWED_IDS=7,8\nOWNER_IDS=7,42\n"
    assert PROFILE.read_text() == "agents: Mine.\n"


async def test_a_token_is_kept_when_telegram_cannot_be_reached(duebot):
    with socket.socket() as closed:
        closed.bind(("127.0.0.1", 0))
        done = await duebot("init", stdin="1:a\n", TELEGRAM_API_URL=f"http://127.0.0.1:{closed.getsockname()[1]}")
    assert "unchecked" in done.out and "TELEGRAM_BOT_TOKEN=1:a" in ENV.read_text()


async def test_whoever_opens_the_link_is_the_owner_and_no_message_is_lost(screen, telegram):
    init = await screen("init", TELEGRAM_API_URL=telegram.url)
    await init.answer("Bot token", "1:mistyped")
    await init.shows("rejected")
    await init.answer("Bot token", telegram.token)
    await init.answer("Become its owner", "")
    code = re.search(rf"t.me/{telegram.username}\?start=(\S+)", await init.shows(r"start=\S+\s"))[1]
    telegram.say(BOB, "/start guess")
    telegram.say(ALICE, f"/start {code}")
    for question, answer in (("Time zone", ""), ("Model", "")):
        await init.answer(question, answer)
    assert await init.process.wait() == 0
    assert load_settings().owner_ids == (ALICE,)
    assert len(telegram.unconfirmed) == 2 and "my owner" in telegram.messages(ALICE)[0].text
