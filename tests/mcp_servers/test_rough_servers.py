"""Servers that keep to the protocol only roughly, and the gateways before them."""

import json
import re

import pytest
from aiohttp import web
from jsonschema import Draft202012Validator

from services.mcp.schemas import portable
from tests.harness import OWNER
from tests.standins.mcp_desk import Desk

AS_OWNER = {"chat": OWNER}


@pytest.fixture
async def desk():
    async with Desk() as desk:
        yield desk


@pytest.fixture
def start(desk, new_bot):
    return lambda: new_bot().start(assistant_profile_text=desk.profile)


async def book(bot, **arguments):
    await bot.call("desk__book", AS_OWNER, **arguments)
    await bot.tap(next(sent for sent in bot.telegram.sent if "Approve" in sent.buttons), "Approve")
    return bot.telegram.sent[-1].text


async def test_a_session_that_is_lost_with_a_400_is_made_again(start, desk):
    bot = await start()
    assert (await bot.call("desk__look", AS_OWNER))["ok"]
    desk.sessions.clear()
    assert (await bot.call("desk__look", AS_OWNER))["ok"]
    desk.sessions.clear()
    assert "ran" in await book(bot) and [name for name, _ in desk.calls] == ["look", "look", "book"]


@pytest.mark.parametrize(
    ("status", "as_json", "told"),
    [(502, False, "unknown"), (504, True, "unknown"), (500, False, "unknown"), (400, True, "failed:\nNo room")],
)
async def test_a_write_that_met_a_5xx_has_an_unknown_outcome(start, desk, status, as_json, told):
    error = {"jsonrpc": "2.0", "id": None, "error": {"code": -32603, "message": "No room"}}
    desk.result = web.json_response(error, status=status) if as_json else web.Response(status=status, text="nginx")
    assert told in await book(await start()) and len(desk.calls) == 1


async def test_odd_names_are_offered_plain_and_reach_the_server_as_its_own(start, desk):
    names = ("$filter", "filter", "ids[]", "城市", "x" * 70)
    desk.schemas["look"] = {"type": "object", "properties": {name: {} for name in names}, "required": ["$filter"]}
    arguments = dict(zip(("filter_2", "filter", "ids", "argument", "x" * 58), "abcde", strict=True))
    assert (await (await start()).call("desk__look", AS_OWNER, **arguments))["ok"]
    assert desk.calls == [("look", dict(zip(names, "abcde", strict=True)))]


@pytest.mark.parametrize("schema", [None, {}, {"type": "array", "properties": [], "required": True}])
async def test_a_malformed_schema_costs_no_other_tool(start, desk, schema):
    desk.schemas["book"] = schema
    assert (await (await start()).call("desk__look", AS_OWNER))["ok"]


@pytest.mark.parametrize(
    "odd",
    [
        {"type": "array", "items": {"type": "object", "properties": {"@odata.type": {}}}},
        {"type": "String", "required": True},
        {"type": "number", "exclusiveMinimum": True},
        {"anyOf": 7},
        {"type": "object", "patternProperties": {".": {"$ref": "#/$defs/0"}}},
        {"enum": [str(n) for n in range(50_000)]},
        {"$ref": "#/$defs/0"},
    ],
)
def test_any_schema_is_offered_in_a_form_that_providers_take(odd):
    levels = {str(n): {"properties": {key: {"$ref": f"#/$defs/{n + 1}"} for key in "abcd"}} for n in range(30)}
    offered, _ = portable({"type": "object", "properties": {"it": odd}, "$defs": levels})
    Draft202012Validator.check_schema(offered)
    text = json.dumps(offered)
    assert len(text) < 60_000 and not re.search(r'"(\$ref|@odata.type)":', text)


@pytest.mark.parametrize(
    ("texts", "data", "is_error", "shown"),
    [
        (["Found 1."], {"rooms": [12]}, False, 'Found 1.\n{"rooms": [12]}'),
        (["Taken."], {"free": 14}, True, 'Taken.\n{"free": 14}'),
        ([], {"rooms": []}, False, '{"rooms": []}'),
        (['{"a":1}'], {"a": 1}, False, '{"a":1}'),
        (["1", "2"], {"result": [1, 2]}, False, "1\n2"),
    ],
)
async def test_structured_content_is_given_unless_the_text_repeats_it(start, desk, texts, data, is_error, shown):
    content = [{"type": "text", "text": text} for text in texts]
    desk.result = {"content": content, "structuredContent": data, "isError": is_error}
    assert (await (await start()).call("desk__look", AS_OWNER))["error" if is_error else "text"] == shown
