"""The chat in a terminal."""

import re

import aiohttp
from yarl import URL

from handlers.terminal import Terminal
from services.base.messages import Button, Message, Span
from services.base.version import VERSION

UP = "\x1b[A"


async def test_a_reminder_leaves_the_half_typed_line_and_earlier_lines_come_back(screen):
    chat = await screen("chat")
    await chat.shows(">")
    chat.type("remind me in 2 seconds to stretch\r")
    await chat.shows("Cancel")
    chat.type("remind me in 5 hours to wa")
    await chat.shows("Done")
    chat.type("ter\r")
    await chat.shows("⏰ water")
    chat.type(f"{UP} the ferns\r")
    await chat.shows("⏰ water the ferns")
    chat.type("quit\r")
    assert await chat.process.wait() == 0


async def test_a_bare_number_presses_a_button_unless_it_answers_a_question():
    terminal = Terminal()
    await terminal.send(None, Message((Span("A card"),), ((Button("Cancel", "1:cancel:7"),),), replaces=5))
    assert terminal.read("1") | {"tap_id": "#1"} == terminal.read("#1")
    assert terminal.read("2")["kind"] == "text"
    await terminal.send(None, Message((Span("When?"),), asks=True, replaces=5))
    assert (terminal.read("1")["kind"], terminal.read("#1")["kind"]) == ("text", "tap")


async def test_the_version_is_printed(duebot):
    assert (await duebot("--version")).out == f"duebot {VERSION}\n"


async def test_a_piped_line_that_is_not_utf8_is_left_out_and_the_rest_is_read(duebot):
    done = await duebot(stdin="remind me in 5 hours to caf\udce9\nremind me in 6 hours to stretch\n")
    assert "not UTF-8" in done.err and "stretch" in done.out and "caf" not in done.out


async def test_app_serves_the_page_on_loopback_with_no_setting(screen):
    chat = await screen("chat")
    await chat.shows(">")
    chat.type("remind me in 2 hours to stretch\r/app\r")
    link = URL(re.search(r"http://127\.0\.0\.1:\d+/app/in\?key=[\w-]+", await chat.shows(r"key=[\w-]{32}"))[0])
    async with aiohttp.ClientSession(cookie_jar=aiohttp.CookieJar(unsafe=True)) as browser:
        answer = await browser.post(link, headers={"Origin": str(link.origin())})
        assert "stretch" in await answer.text()
    chat.type("quit\r")
    assert await chat.process.wait() == 0
