"""Several processes on one database, the webhook, and the health check."""

import asyncio
import socket
from datetime import timedelta

import aiohttp
import pytest

from models import claims, inbox, jobs, leases, outbox
from models.jobs import NewJob
from services.base.incoming import Incoming
from services.pipeline.lease import LEASE
from services.pipeline.sender import MAX_UNRECORDED
from tests.harness import ALICE
from tests.pipeline.faults import failing


def free_port():
    with socket.socket() as probe:
        probe.bind(("127.0.0.1", 0))
        return probe.getsockname()[1]


async def load(bot, count, **when):
    due = bot.clock.now() + timedelta(**when)
    async with bot.app.db.write() as tx:
        batch = [NewJob("user_reminder", f"errand {n}", due, 5000 + n, user_id=5000 + n) for n in range(count)]
        await jobs.add_many(tx, batch, bot.clock.now())


async def all_sent(bot, count):
    async def probe():
        return [row.state for row in await bot.rows(outbox.table)] == ["sent"] * count

    await bot.eventually(probe)


async def test_processes_that_start_together_send_each_reminder_once(new_bot, telegram):
    bots = await asyncio.gather(*(new_bot().start(llm_model=None) for _ in range(3)))
    assert sum(bot.runtime.leads for bot in bots) == 1
    await load(bots[0], 250, seconds=5)
    bots[0].clock.advance(seconds=5)
    await all_sent(bots[0], 250)
    assert len({sent.chat_id for sent in telegram.sent}) == len(telegram.sent) == 250


async def test_another_process_takes_over_from_one_that_stops(new_bot):
    first = await new_bot().start(llm_model=None)
    second = await new_bot().start(llm_model=None)
    await first.say("remind me in 20 minutes to stretch")
    await first.stop()
    assert len(await second.advance(minutes=20)) == 1
    assert "Your id" in (await second.say("/id")).text


async def test_a_dead_processs_work_is_taken_over_when_its_lease_ends(offline):
    now = offline.clock.now()
    waiting = Incoming(key="k", kind="command", command="id", chat_id=ALICE, user_id=ALICE, sent_at=now)
    async with offline.app.db.write() as tx:
        await leases.renew(tx, "dead", [], now, now + LEASE)
        await jobs.add(tx, NewJob("user_reminder", "tea", chat_id=7, user_id=7), now)
        await inbox.add(tx, [waiting.for_inbox()])
        assert await claims.claim_due(tx, "user_reminder", now, 1, "dead")
        assert await inbox.claim(tx, "telegram", "dead", 1, turns_too=True)
    sent = await offline.advance(seconds=LEASE.total_seconds())
    assert {each.text for each in sent} == {"⏰ Reminder: tea", f"Your id is {ALICE}."}


async def test_a_stop_in_a_burst_repeats_nothing_and_few_sends_are_ever_in_doubt(offline, telegram):
    let_through = asyncio.Event()
    sends = lambda: [call for call in telegram.calls if call.method == "sendMessage"]  # noqa: E731

    async def slow(call):
        if call.method == "sendMessage":
            await let_through.wait()

    telegram.fault = slow
    await load(offline, 40, seconds=0)
    await telegram.until(lambda: len(sends()) >= 10)
    stopping = asyncio.create_task(offline.stop())
    assert len(sends()) <= MAX_UNRECORDED
    let_through.set()
    await stopping
    await offline.restart()
    assert len({sent.chat_id for sent in telegram.sent}) == len(telegram.sent) == 40


@pytest.fixture
async def web(new_bot):
    port = free_port()
    bot = await new_bot().start(llm_model=None, port=port, public_url=f"http://127.0.0.1:{port}")
    async with aiohttp.ClientSession(f"http://127.0.0.1:{port}") as bot.http:
        yield bot


async def post(bot, body, secret=None):
    headers = {"X-Telegram-Bot-Api-Secret-Token": secret or bot.telegram.webhook["secret_token"]}
    async with bot.http.post("/telegram/webhook", data=body, headers=headers) as response:
        return response.status


async def test_the_webhook_does_the_job_without_polling(web):
    await web.say("remind me in 20 minutes to stretch")
    assert len(await web.advance(minutes=20)) == 1
    assert "getUpdates" not in {call.method for call in web.telegram.calls}


async def test_the_webhook_wants_its_secret_and_says_yes_only_after_storing(web):
    chat, person = '{"id": 1, "type": "private"}', '{"id": 1, "is_bot": false, "first_name": "A"}'
    update = (
        f'{{"update_id": 1, "message": {{"message_id": 1, "date": 1, "text": "hi", "chat": {chat}, "from": {person}}}}}'
    )
    assert await post(web, update, secret="wrong") == 403
    assert await post(web, "not json") == 400
    with failing(web, "INSERT INTO inbox"):
        assert await post(web, update) == 503
    assert not await web.rows(inbox.table)
    assert await post(web, update) == 200
    assert len(await web.rows(inbox.table)) == 1


async def test_the_health_check_follows_the_database(web):
    async def answers(status):
        web.clock.advance(seconds=1)
        async with web.http.get("/healthz") as response:
            return response.status == status

    assert await web.eventually(lambda: answers(200))
    with failing(web, ""):
        assert await web.eventually(lambda: answers(503))
    assert await web.eventually(lambda: answers(200))
