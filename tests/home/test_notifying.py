"""The `ha` channel."""

import pytest
from aiohttp import web

from models import jobs, outbox
from models.jobs import NewJob
from tests.harness import OWNER


async def notify(bot, **address):
    async with bot.app.db.write() as tx:
        job = NewJob("user_reminder", "water the fern", notify={"channel": "ha", **address})
        await jobs.add(tx, job, bot.clock.now())
    await bot.settle()


def answering(status):
    async def answer(request):
        return web.Response(status=status)

    return answer


async def test_a_message_reaches_the_notify_service(bot, home):
    await notify(bot, service="notify.phone", target=["kitchen"], data={"tag": "fern"})
    [(service, body)] = home.calls
    assert "water the fern" in body.pop("message")
    assert (service, body) == ("notify.phone", {"target": ["kitchen"], "data": {"tag": "fern"}})


async def test_send_message_is_addressed_to_an_entity(bot, home):
    await notify(bot, service="notify.send_message", target="notify.hall")
    assert home.calls[0][1]["entity_id"] == "notify.hall"


async def test_a_target_can_name_no_other_domain(bot, home):
    for service in ("lock.unlock", "notify.x/../../script/let_in", None):
        await notify(bot, service=service)
    await bot.telegram.until(lambda: len(bot.telegram.messages(OWNER, "needs a notify service")) == 3)
    assert not home.calls


@pytest.mark.parametrize("status", [503, 400])
async def test_a_message_waits_out_a_home_that_is_down_or_still_loading(bot, home, status):
    home.fault = answering(status)
    await notify(bot, service="notify.phone")
    home.fault = None
    await bot.advance(seconds=2)
    assert [(row.state, row.attempts) for row in await bot.rows(outbox.table)] == [("sent", 1)]


async def test_the_owner_hears_of_a_service_that_does_not_exist(bot, home):
    home.fault = answering(400)
    await notify(bot, service="notify.old_phone")
    for _ in range(9):
        await bot.advance(minutes=1)
    [notice] = await bot.telegram.until(lambda: bot.telegram.messages(OWNER, "water the fern"))
    assert "notify.old_phone" in notice.text


async def test_a_broken_service_is_given_up(bot, home):
    home.fault = answering(500)
    await notify(bot, service="notify.phone")
    for _ in range(9):
        await bot.advance(minutes=1)
    await bot.telegram.until(lambda: bot.telegram.messages(OWNER, "couldn't deliver"))
    assert len(home.calls) == 9


async def test_a_sign_in_page_is_not_taken_for_a_delivery(bot, home):
    async def sign_in(request):
        return web.Response(text="<html>Sign in</html>")

    home.fault = sign_in
    await notify(bot, service="notify.phone")
    assert await bot.telegram.until(lambda: bot.telegram.messages(OWNER, "couldn't deliver"))
