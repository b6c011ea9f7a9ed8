"""`duebot doctor`."""

from datetime import datetime, timedelta
from pathlib import Path

import pytest

from models import jobs
from services.config.settings import Settings
from services.runtime import open_app
from services.status.checks import check_models
from tests.standins.mcp_desk import Desk
from tests.standins.model import HttpError, ToolCall


@pytest.fixture(autouse=True)
async def database(database_url):
    async with open_app(Settings(database_url=database_url), ()):
        pass


def a_reminder(request):
    now = datetime.fromisoformat(request.text[1:].split()[0])
    return ToolCall("register_callback", {"content": "bread", "fire_at": (now + timedelta(minutes=20)).isoformat()})


def failures(done):
    return [line for line in done.out.splitlines() if line.startswith("FAIL")]


async def test_a_sound_set_up_passes(duebot, telegram, model):
    model.respond.turns += [a_reminder, "Done."]
    done = await duebot("doctor", TELEGRAM_BOT_TOKEN=telegram.token, TELEGRAM_API_URL=telegram.url, **model.settings())
    assert done.status == 0 and not failures(done)
    for expected in (f"@{telegram.username}", "Privacy mode: on", "Webhook: none", "Database: ", "trial reminder"):
        assert expected in done.out
    assert [call.method for call in telegram.calls] == ["getMe", "getWebhookInfo"]


async def test_the_trial_offers_the_tools_of_mcp_servers(duebot, model):
    model.respond.turns += [a_reminder, "Done."]
    async with Desk() as desk:
        done = await duebot("doctor", ASSISTANT_PROFILE_TEXT=desk.profile, **model.settings())
    assert done.status == 0 and {"desk__look", "desk__book"} <= set(model.requests[0].tools)


async def test_each_fault_gets_its_line_and_no_secret_is_shown(duebot, telegram, model):
    model.respond.turns.append("Hello!")
    Path("assistant.profile.yml").write_text("persnoa: {}")
    done = await duebot(
        "doctor", TELEGRAM_BOT_TOKEN="1:wrong-secret", TELEGRAM_API_URL=telegram.url, **model.settings()
    )
    profile, token, tools = failures(done)
    assert "persnoa" in profile and "TELEGRAM_BOT_TOKEN" in token and "called no tool" in tools
    assert done.status == 1 and "wrong-secret" not in done.out + done.err


async def test_a_foreign_webhook_a_wiped_disk_and_a_missing_database_fail(duebot, telegram):
    telegram.webhook = {"url": "https://elsewhere.example/hidden-path"}
    settings = {"TELEGRAM_BOT_TOKEN": telegram.token, "TELEGRAM_API_URL": telegram.url, "DYNO": "worker.1"}
    done = await duebot("doctor", DATABASE_URL="sqlite:///nowhere/duebot.db", **settings)
    webhook, disk, database = failures(done)
    assert "elsewhere.example" in webhook and "hidden-path" not in webhook
    assert "Heroku wipes" in disk and "no database at" in database


async def test_a_wrong_setting_is_named(duebot):
    done = await duebot("doctor", OWNER_IDS="me")
    assert done.status == 1 and "OWNER_IDS" in failures(done)[0]


@pytest.mark.parametrize(
    "action, cause", [("handler: absent", "absent"), ("prompt: p, requireApproval: true", "OWNER_IDS")]
)
async def test_a_routine_that_would_stop_the_start_fails(duebot, telegram, action, cause):
    Path("assistant.profile.yml").write_text(f"routines: {{r: {{everyMs: 60000, notify: {{channel: log}}, {action}}}}}")
    done = await duebot("doctor", TELEGRAM_BOT_TOKEN=telegram.token, TELEGRAM_API_URL=telegram.url)
    [line] = failures(done)
    assert done.status == 1 and "routines.r" in line and cause in line


async def test_the_trial_uses_the_real_tools_and_a_replayed_call_and_stores_nothing(bot):
    bot.script.turns += [a_reminder, "Done."]
    [(fine, line)] = await check_models(bot.app)
    first, second = bot.model.requests
    assert fine and "240 tokens" in line
    assert "cron_add" in first.tools and any(each.calls for each in first.messages) and second.results[0]["ok"]
    assert not await bot.rows(jobs.table)


async def test_each_model_is_tried_alone_and_the_providers_own_error_is_shown(new_bot):
    bot = await new_bot().start(llm_fallback_model="openai/gpt-4o-mini")
    bot.script.turns += [a_reminder, HttpError(400, "property x is unsupported"), a_reminder, "Done."]
    (first_fine, first), (second_fine, second) = await check_models(bot.app)
    assert not first_fine and "call 2 of 2" in first and "property x is unsupported" in first
    assert second_fine and "reads photos" in second and "retires it" in second


async def test_a_call_that_the_tool_refuses_fails_the_trial(bot):
    bot.script.turns.append(ToolCall("register_callback", {"content": "bread", "fire_at": "soon"}))
    [(fine, line)] = await check_models(bot.app)
    assert not fine and "called the tool wrongly" in line and "soon" in line


async def test_a_key_that_the_provider_repeats_is_not_shown(duebot, model):
    model.respond.turns.append(HttpError(401, "Incorrect API key provided: stand-in-key"))
    [line] = failures(await duebot("doctor", **model.settings()))
    assert "Incorrect API key" in line and "LLM_API_KEY" in line and "stand-in-key" not in line
