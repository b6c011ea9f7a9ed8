"""Links, Telegram's signature, sessions, and who may see what."""

import asyncio
import re

import aiohttp
import pytest

from handlers.pages import site
from models import page_keys
from tests.browser import free_port, link_for
from tests.harness import ALICE, BOB, GROUP, OWNER
from tests.pages.visitor import init_data


async def test_a_link_survives_a_preview_and_works_once(bot, new_visitor):
    await bot.say("remind me in 2 hours to feed the cat")
    link, first, second = await link_for(bot, ALICE), await new_visitor(), await new_visitor()
    assert "feed the cat" not in await second.open(link) + await first.open(link)
    assert "feed the cat" in await first.press("Open")
    assert "works only once" in await second.press("Open")
    assert "feed the cat" in await first.open(link)


async def test_a_link_is_no_session_and_ends_after_ten_minutes(bot, new_visitor):
    link, visitor = await link_for(bot, ALICE), await new_visitor()
    async with visitor.client.get(f"{visitor.origin}/app", headers={"X-Session": link.rpartition("=")[2]}) as answer:
        assert answer.status == 403
    await visitor.open(link)
    await bot.advance(minutes=11)
    assert "not signed in" in await visitor.press("Open")


async def test_a_session_ends_after_a_day_and_on_signing_out(bot, new_visitor, alice):
    await bot.advance(hours=25)
    assert "not signed in" in await alice.open()
    phone, desk = await new_visitor(ALICE), await new_visitor(ALICE)
    await desk.open("/settings")
    await desk.press("Sign out everywhere")
    assert "not signed in" in await phone.open()


async def test_forgetting_ends_a_session(bot, alice):
    question = await bot.say("/forget")
    await bot.tap(question, next(iter(question.buttons)))
    assert "not signed in" in await alice.open()
    assert await bot.rows(page_keys.table) == []


async def test_a_session_that_remove_ended_does_not_come_back(bot, new_visitor):
    await bot.restart(open_to_everyone=False)

    async def invite():
        await bot.tap(await bot.say("/people", OWNER), "Invite")
        await bot.say("/start " + re.search(r"start=(\S+)", bot.telegram.sent[-1].text)[1])

    await invite()
    visitor, listed = await new_visitor(ALICE), await bot.say("/people", OWNER)
    assert visitor.status == 200
    await bot.tap(listed, next(label for label in listed.buttons if "Remove" in label))
    await invite()
    assert "not signed in" in await visitor.open()


@pytest.mark.parametrize(
    ("launch", "status"),
    [
        (lambda bot: init_data(bot, ALICE), 200),
        (lambda bot: init_data(bot, ALICE, age=86_401), 403),
        (lambda bot: init_data(bot, ALICE, age=-3600), 403),
        (lambda bot: init_data(bot, ALICE, token="1:other"), 403),
        (lambda bot: init_data(bot, BOB).replace(str(BOB), str(ALICE)), 403),
        (lambda bot: init_data(bot, BOB), 403),  # who isn't served
        (lambda bot: "hash=é", 403),
    ],
)
async def test_only_telegrams_fresh_signature_of_someone_served_signs_in(bot, new_visitor, launch, status):
    await bot.restart(allowed_ids=[ALICE])
    visitor = await new_visitor()
    await visitor.open()
    await visitor.send({"init": launch(bot)}, "/app/in")
    assert visitor.status == status


async def test_on_https_it_is_a_mini_app_with_a_link_a_tap_away(new_bot):
    bot = await new_bot().start(llm_model=None, port=free_port(), feed_url="https://127.0.0.1:8443/bot/")
    invitation = await bot.say("/app")
    assert invitation.markup["inline_keyboard"][0][0]["web_app"] == {"url": "https://127.0.0.1:8443/bot/app"}
    await bot.tap(invitation, "Link for a browser")
    assert "https://127.0.0.1:8443/bot/app/in?key=" in bot.telegram.sent[-1].text


async def test_with_no_address_it_names_the_setting(offline):
    assert "PUBLIC_URL or FEED_URL" in (await offline.say("/app")).text


async def test_in_a_group_the_link_goes_in_private_and_opens_that_group(bot, new_visitor):
    await bot.say("/remind us in 2 hours to order pizza", GROUP, user=BOB)
    await bot.say("/app", GROUP, user=ALICE)
    assert not bot.telegram.messages(GROUP, "http")
    visitor = await new_visitor()
    await visitor.open(bot.telegram.messages(ALICE)[-1].text.split()[-1])
    assert "order pizza" in await visitor.press("Open")


async def test_a_group_shows_only_to_its_members_with_their_rights(bot, alice):
    await bot.say("/remind me in 2 hours to order pizza", GROUP, user=BOB)
    assert "order pizza" not in await alice.open(f"?chat={GROUP}") + await alice.open("/reminder?id=1")
    await bot.say("/list", GROUP, user=ALICE)
    await alice.open()
    await alice.follow(f"Group{-GROUP}")
    assert "Cancel reminder" not in await alice.follow("order pizza")
    bot.telegram.admins.add(ALICE)
    await alice.open(alice.address)
    bot.telegram.admins.clear()
    assert "Only whoever set it" in await alice.press("Cancel reminder")
    bot.telegram.gone.add(ALICE)
    assert "order pizza" not in await alice.open(f"?chat={GROUP}")


async def test_another_persons_reminder_cannot_be_seen_or_changed(bot, new_visitor, alice):
    card, bob = await bot.say("remind me in 2 hours to see the lawyer", BOB), await new_visitor(BOB)
    ticking = bob.page.css_first("button.tick").attributes["value"]
    for address in ("/reminder?id=1", "/edit?id=1", f"?chat={BOB}", "/search?q=law"):
        await alice.open(address)
        assert "lawyer" not in alice.html
    assert "no such reminder" in await alice.send({"do": ticking}, "/app")
    assert not card.edits


async def test_another_site_cannot_make_it_act(bot, alice):
    await alice.send({"do": "items", "items": "milk"}, origin="http://127.0.0.1:9")
    assert alice.status == 403
    assert "milk" not in await alice.open("/lists?do=items&items=milk")


async def test_requests_are_limited_in_size_and_rate(bot, new_visitor, alice, monkeypatch):
    await alice.send({"do": "items", "items": "x" * 70_000})
    assert alice.status == 413
    monkeypatch.setattr(site, "MOST_A_MINUTE", 5)
    await bot.advance(minutes=1)
    bob, stranger = await new_visitor(), await new_visitor()
    for visitor in [alice, stranger] * 6:
        await visitor.open()
    await bob.sign_in(BOB)
    assert (alice.status, stranger.status, bob.status) == (429, 429, 200)
    await bot.advance(minutes=1)
    await alice.open()
    assert alice.status == 200


async def test_values_that_cannot_be_used_are_refused_by_name(bot, alice):
    await bot.say("remind me every day at 9am to stretch")
    for address in ("?day=0001-01-01", "/month?day=soon", "/reminder?id=" + "9" * 30, "/search?page=²"):
        assert "can't use" in await alice.open(address)
    for do in ("done", "done:1", "undo:x", "accept:1:1", "save", "hours", "zone:Nowhere", "fly:1"):
        await alice.send({"do": do}, "/app")
        assert alice.status == 422, do


async def test_a_crowd_of_requests_is_answered(alice):
    async def status():
        async with alice.client.get(alice.address, timeout=aiohttp.ClientTimeout(60)) as answer:
            return answer.status

    assert set(await asyncio.gather(*(status() for _ in range(30)))) == {200}
