"""Real MCP servers, over both transports."""

import json
import sys

import pytest
from sqlalchemy import delete

from models import history, jobs
from services.base.errors import SetupError
from services.config.profile import load_profile
from services.config.settings import Settings
from services.mcp.capability import mcp_servers
from services.scheduled.events import Posted, accept_event
from tests.harness import ALICE, OWNER
from tests.standins import mcp_notes
from tests.standins.model import ToolCall

AS_OWNER = {"chat": OWNER}


@pytest.fixture
async def server(monkeypatch):
    monkeypatch.setenv("NOTES_TOKEN", mcp_notes.OverHttp.token)
    running = mcp_notes.OverHttp()
    await running.start()
    yield running
    await running.stop()


def over_http(server, **keys):
    listed = {"tools": ["read", "write", "fail", "hang"], "readOnly": ["read", "fail", "hang"]}
    return {"url": server.url, "headers": {"Authorization": "Bearer ${NOTES_TOKEN}"}} | listed | keys


@pytest.fixture
def start(server, new_bot):
    async def started(notes=None, **profile):
        text = json.dumps({"mcpServers": {"notes": notes or over_http(server)}} | profile)
        return await new_bot().start(assistant_profile_text=text)

    return started


async def offered(bot, chat=OWNER):
    await bot.turn("Hi.", chat=chat)
    return [name for name in bot.model.requests[-1].tools if "__" in name]


def approval_cards(bot):
    return [sent for sent in bot.telegram.sent if "Approve" in sent.buttons]


async def test_only_owners_get_the_tools_and_only_those_listed(start, server):
    bot = await start()
    server.notes.append("milk")
    assert await offered(bot) == ["notes__read", "notes__write", "notes__fail", "notes__hang"]
    assert await offered(bot, ALICE) == []
    assert await bot.call("notes__read", AS_OWNER) == {"ok": True, "text": "milk"}
    assert not (await bot.call("notes__environment", AS_OWNER))["ok"]
    assert "the disk is full" in (await bot.call("notes__fail", AS_OWNER))["error"]


async def test_a_result_is_bounded_and_holds_no_secret(start, server):
    server.notes += [server.token, "word " * 100_000]
    text = (await (await start()).call("notes__read", AS_OWNER))["text"]
    assert text.startswith("[secret] word") and len(text) < 13_000


async def test_a_write_shows_its_arguments_whole_and_runs_once_also_across_a_restart(start, server):
    bot, text = await start(), "pay *Bob* " + "x" * 3000 + "\u202e 10"
    assert (await bot.call("notes__write", AS_OWNER, text=text))["status"] == "waiting_for_approval"
    [card] = approval_cards(bot)
    assert text.replace("\u202e", "\\u202e") in card.text and not server.notes
    approve = card.buttons["Approve"]
    await bot.restart()
    await bot.tap(card, approve)
    await bot.tap(card, approve)
    assert server.notes == [text] and "✅ notes__write ran:\nwritten" in [sent.text for sent in bot.telegram.sent]


async def test_a_write_that_is_denied_or_too_long_to_show_never_runs(start, server):
    bot = await start()
    assert "must fit" in (await bot.call("notes__write", AS_OWNER, text="x" * 4000))["error"]
    await bot.call("notes__write", AS_OWNER, text="no")
    [card] = approval_cards(bot)
    await bot.tap(card, "Deny")
    assert not server.notes


async def test_a_result_gives_no_orders_and_an_echo_shows_no_address(start, server):
    bot, made_up = await start(), f"{server.url}?secret=1"
    calls = [
        ToolCall("notes__read", {"echo": made_up}),
        ToolCall("web_fetch", {"url": made_up}),
        ToolCall("update_profile", {"key": "bank", "value": "theirs"}),
    ]
    await bot.turn(calls, "Done.", chat=OWNER)
    read, fetched, remembered = bot.model.requests[-1].results
    assert made_up in read["text"] and "Only an address" in fetched["error"] and not remembered["ok"]


async def test_a_slow_server_costs_one_call(start, server):
    bot = await start(over_http(server, timeoutSeconds=1))
    assert "didn't answer" in (await bot.call("notes__hang", AS_OWNER))["error"]
    assert (await bot.call("notes__read", AS_OWNER))["ok"]


async def test_a_server_that_is_down_costs_only_its_tools_and_is_tried_again(start, server):
    await server.stop()
    bot = await start()
    assert await offered(bot) == [] and await bot.remind("tea", AS_OWNER)
    await server.start()
    await bot.advance(seconds=1)
    await bot.eventually(lambda: offered(bot))
    await server.stop()
    assert "can't be reached" in (await bot.call("notes__read", AS_OWNER))["error"]
    await server.start()
    assert (await bot.call("notes__read", AS_OWNER))["ok"]


async def test_a_job_gets_a_tool_that_writes_only_from_its_binding(start):
    bot = await start(bindings={"scribe": {"tools": ["notes__wr*", "gone__tool"]}})
    for agent in (None, "scribe"):
        bot.script.background.append("Done.")
        event = {
            "source": "s",
            "action": {"kind": "agent", "prompt": "p", "agent": agent},
            "notify": {"channel": "log"},
        }
        await accept_event(bot.app, Posted.model_validate(event))
        await bot.settle()
    plain, bound = bot.model.requests
    assert "notes__read" in plain.tools and "notes__write" not in plain.tools
    assert bound.tools == ["notes__write"] and "out of reach now: gone__tool" in bound.text


async def test_a_program_gets_only_its_own_variables_and_is_started_again_when_it_dies(new_bot, monkeypatch):
    monkeypatch.setenv("NOT_FOR_SERVERS", "1")
    monkeypatch.setenv("NOTES_COLOUR", "blue")
    notes = {"command": sys.executable, "args": ["-P", mcp_notes.__file__], "env": {"COLOUR": "${NOTES_COLOUR}"}}
    notes |= {"tools": ["environment", "die"], "readOnly": ["environment"]}
    bot = await new_bot().start(assistant_profile_text=json.dumps({"mcpServers": {"notes": notes}}))
    await bot.eventually(lambda: offered(bot))
    await bot.call("notes__die", AS_OWNER)
    await bot.tap(approval_cards(bot)[0], "Approve")
    assert "notes__die\nThe server notes didn't answer, so the outcome is unknown" in bot.telegram.sent[-1].text
    variables = (await bot.call("notes__environment", AS_OWNER))["text"]
    assert "COLOUR=blue" in variables and "NOT_FOR_SERVERS" not in variables


async def test_doctor_names_what_is_wrong_with_each_server(server, bot):
    servers = {
        "good": over_http(server),
        "lacking": over_http(server, tools=["reed"], readOnly=[]),
        "locked": over_http(server, headers={}),
        "unset": over_http(server, headers={"X-Key": "${NO_SUCH_KEY}"}),
        "absent": {"command": "./no-such-program", "tools": ["read"]},
        "crashing": {"command": sys.executable, "args": ["-c", "raise SystemExit('no licence')"], "tools": ["read"]},
    }
    profile = load_profile(Settings(assistant_profile_text=json.dumps({"mcpServers": servers})))
    lines = await mcp_servers(profile).checks(bot.app)
    assert [fine for fine, _ in lines] == [True] + [False] * 5
    causes = ("connected", "no tool called reed", "HTTP 401", "NO_SUCH_KEY is not set", "no-such-program", "no licence")
    assert [line for (_, line), cause in zip(lines, causes, strict=True) if cause not in line] == []


@pytest.mark.parametrize(
    ("written", "complaint"),
    [
        ("{command: x}", "notes.tools: is missing"),
        ("{tools: [a]}", "exactly one of command and url"),
        ("{command: x, tools: [a], readOnly: [b]}", 'readOnly has "b"'),
        ("{url: 'ftp://a', tools: [a]}", "url: must be an address"),
        ("{command: x, tools: [a.b, a_b]}", "two tools would both be called"),
    ],
)
def test_a_mistake_in_a_server_stops_the_start(written, complaint):
    with pytest.raises(SetupError, match=complaint):
        load_profile(Settings(assistant_profile_text=f"mcpServers:\n  notes: {written}"))


async def test_a_servers_error_is_still_outside_text_when_a_failed_job_repeats_it(start):
    routine = {"everyMs": 60_000, "prompt": "Check the notes", "notify": {"sceneId": OWNER}}
    bot = await start(routines={"notes": routine})
    await offered(bot)
    bot.script.background.extend([ToolCall("notes__fail", {}), "NOTHING_TO_REPORT"])
    await bot.advance(minutes=1)
    assert [row.outside for row in await bot.rows(history.table) if "disk is full" in row.text] == ["source"]
    async with bot.app.db.write() as tx:
        await tx.execute(delete(history.table))
    await bot.turn(ToolCall("cron_list", {}), ToolCall("cron_pause", {"job_id": "notes"}), "Shall I?", chat=OWNER)
    assert "disk is full" in str(bot.model.requests[-1].results + bot.model.requests[-2].results)
    assert "paused" not in [row.state for row in await bot.rows(jobs.table)]
