"""A chat's reminders at an address of their own."""

import re
import socket
from datetime import timedelta

import aiohttp
import pytest

from tests.calendars.helpers import app_alerts, calendar, event
from tests.harness import ALICE, BOB, GROUP, START
from tests.standins.site import Site


@pytest.fixture
async def bot(new_bot):
    with socket.socket() as free:
        free.bind(("127.0.0.1", 0))
        port = free.getsockname()[1]
    return await new_bot().start(llm_model=None, port=port, feed_url=f"http://127.0.0.1:{port}")


async def feed(bot, chat=ALICE, **how):
    return re.search(r"http\S+\.ics", (await bot.say("/feed", chat, **how)).text)[0]


async def titles(address):
    """None if there is no such feed."""
    async with aiohttp.ClientSession() as session, session.get(address) as response:
        if response.status == 404:
            return None
        assert response.content_type == "text/calendar"
        return list(app_alerts(await response.text(), START, START + timedelta(days=30)))


async def test_a_feed_follows_its_own_chat_until_it_is_turned_off(bot):
    await bot.say("remind me in 3 hours to shop", BOB)
    address = await feed(bot)
    assert await titles(address) == []
    await bot.say("remind me in 3 hours to run")
    assert await titles(address) == ["run"] and await feed(bot) == address
    assert await titles(address.replace(".ics", "x.ics")) is None
    assert "own feed" in (await bot.say(address)).text
    await bot.say("/feed off")
    assert await titles(address) is None and await feed(bot) != address


async def test_a_feed_leaves_out_subscribed_events(bot):
    async with Site() as site:
        await bot.restart(web_private_hosts=[site.host], owner_ids=[ALICE])
        await bot.tap(await bot.say(site.serve("/a.ics", calendar(event("dentist")))), "Import")
    assert await titles(await feed(bot)) == []


async def test_a_groups_feed_is_for_admins_and_forget_revokes_it(bot):
    assert "only an admin" in (await bot.say("/feed", GROUP, user=ALICE)).text
    bot.telegram.admins.add(ALICE)
    await bot.say("/feed", GROUP, user=ALICE)
    assert not bot.telegram.messages(GROUP, "/feed/") and bot.telegram.messages(GROUP, "privately")
    addresses = re.search(r"http\S+", bot.telegram.messages(ALICE)[-1].text)[0], await feed(bot)
    assert await titles(addresses[0]) == []
    question = await bot.say("/forget")
    await bot.tap(question, next(iter(question.buttons)))
    assert [await titles(address) for address in addresses] == [None, None]


async def test_the_feed_of_someone_who_is_no_longer_served_stops_until_they_are(bot):
    address = await feed(bot)
    await bot.restart(open_to_everyone=False)
    assert await titles(address) is None
    await bot.restart(allowed_ids=[ALICE])
    assert await titles(address) == []


async def test_without_a_public_address_there_is_no_feed(offline):
    assert "FEED_URL" in (await offline.say("/feed")).text
