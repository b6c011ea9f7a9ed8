"""Any job can be made to wait for an owner's tap."""

from datetime import timedelta

import pytest

from models import approvals, jobs, retention
from models.jobs import NewJob
from services.app import Capability
from services.approvals.asking import ask_approval, chat_to_ask
from services.base.errors import Refusal
from services.base.ids import TERMINAL_ID
from services.base.messages import Message
from services.config.settings import Settings
from services.pipeline.producer import Producer
from tests.harness import ALICE, GROUP, OWNER, START
from tests.standins.telegram import Refusal as TelegramRefusal


class Launch(Producer):
    source = "launch"

    async def prepare(self, run):
        return None

    def render(self, run, prepared, reader, now):
        return Message.plain("Lift-off")


@pytest.fixture
async def bot(new_bot):
    bot = new_bot()
    bot.extra = [Capability(producers=[lambda app: Launch()])]
    return await bot.start()


async def ask(bot, chat=OWNER, topic=0, summary="Launch the *rocket*", **fields):
    job = NewJob("launch", "rocket", chat_id=chat or OWNER, **fields)
    async with bot.app.db.write() as tx:
        await ask_approval(tx, bot.app, chat_id=chat, topic_id=topic, summary=summary, job=job)
    await bot.settle()
    return bot.telegram.sent[-1] if bot.telegram.sent else None


def launches(bot):
    return sum(sent.text == "Lift-off" for sent in bot.telegram.sent)


async def test_approving_runs_the_job_once_and_leaves_a_record(bot):
    card = await ask(bot, GROUP, topic=7, user_id=ALICE)
    assert (card.topic, list(card.buttons), launches(bot)) == (7, ["Approve", "Deny"], 0)
    assert "Launch the *rocket*" in card.text and "within 5 minutes" in card.text
    approve = card.buttons["Approve"]
    await bot.advance(minutes=4)
    assert await bot.tap(card, approve, OWNER) == "Approved."
    assert await bot.tap(card, approve, OWNER) == "This request is already closed."
    await bot.advance(minutes=10)
    assert launches(bot) == 1
    assert (card.text, card.buttons) == ("✅ Approved by Person42\nLaunch the *rocket*", {})
    [row] = await bot.rows(approvals.table)
    assert (row.asked_by, row.outcome, row.decided_by, row.job) == (ALICE, "approved", OWNER, None)
    assert row.decided_at == START + timedelta(minutes=4)


async def test_taps_at_the_same_moment_run_it_once(bot):
    card = await ask(bot)
    for _ in range(5):
        bot.telegram.tap(card, "Approve")
    await bot.settle()
    assert launches(bot) == 1


async def test_deny_is_final(bot):
    card = await ask(bot)
    approve = card.buttons["Approve"]
    await bot.tap(card, "Deny")
    await bot.tap(card, approve)
    assert not launches(bot) and card.text.startswith("🚫 Denied by Person42")


@pytest.mark.parametrize("label", ["Approve", "Deny"])
async def test_even_a_group_admins_tap_changes_nothing(bot, label):
    bot.telegram.admins.add(ALICE)
    card = await ask(bot, GROUP, user_id=ALICE)
    assert "Only the bot's owner" in await bot.tap(card, label, ALICE)
    assert not launches(bot) and not card.edits


async def test_a_tap_counts_only_in_the_cards_chat(bot):
    card, elsewhere = await ask(bot, GROUP), await bot.say("/id", OWNER)
    for data in (card.buttons["Approve"], "1:approve:999", "1:approve:x", "1:approve"):
        assert await bot.tap(elsewhere, data) == "That button no longer works."
    assert not launches(bot)


async def test_after_five_minutes_the_card_says_that_it_expired(bot):
    card = await ask(bot)
    approve = card.buttons["Approve"]
    assert not await bot.advance(minutes=5)
    assert card.text.startswith("⌛ Not approved in time") and not card.buttons
    await bot.tap(card, approve)
    assert not launches(bot)
    assert [(row.outcome, row.decided_by) for row in await bot.rows(approvals.table)] == [("expired", None)]


async def test_a_late_tap_runs_nothing_even_if_the_timer_is_behind(bot):
    card = await ask(bot)
    [timer] = await bot.rows(jobs.table)
    async with bot.app.db.write() as tx:
        await jobs.hold(tx, timer.id, "paused")
    await bot.advance(minutes=5)
    assert "expired" in await bot.tap(card, "Approve")
    assert not launches(bot)


async def test_a_card_that_telegram_held_up_is_followed_by_its_outcome(bot):
    bot.telegram.fault = lambda call: TelegramRefusal(502, "Bad Gateway") if call.method == "sendMessage" else None
    await ask(bot)
    await bot.advance(minutes=5)
    bot.telegram.fault = None
    assert (await bot.advance(minutes=1))[-1].text.startswith("⌛")


async def test_a_request_survives_a_restart(bot):
    card = await ask(bot)
    await bot.restart(down_for={"minutes": 2})
    await bot.tap(card, "Approve")
    assert launches(bot) == 1


async def test_a_cancelled_parent_withdraws_the_request(bot):
    async with bot.app.db.write() as tx:
        parent = await jobs.add(tx, NewJob("launch", "daily", state="standby"), START)
    card = await ask(bot, parent_id=parent.id)
    async with bot.app.db.write() as tx:
        await jobs.cancel(tx, [parent.id], START)
    assert "cancelled" in await bot.tap(card, "Approve")
    assert not launches(bot) and "cancelled" in card.text


async def test_a_job_with_a_key_is_asked_about_once(bot):
    card = await ask(bot, key="launch-1")
    await ask(bot, key="launch-1")
    await bot.tap(card, "Deny")
    await ask(bot, key="launch-1")
    assert bot.telegram.sent == [card]


async def test_someone_who_asked_in_private_hears_the_owners_no(bot):
    card = await ask(bot, ALICE, user_id=ALICE)
    assert card.chat_id == OWNER
    await bot.tap(card, "Deny")
    assert [sent.text for sent in bot.telegram.messages(ALICE)] == [card.text]


async def test_the_card_speaks_the_chats_language(bot):
    await bot.say("/id", OWNER, language="zh-hans")
    card = await ask(bot, 0, summary="发射")
    assert (card.chat_id, list(card.buttons)) == (OWNER, ["批准", "拒绝"])


async def test_the_record_is_kept_for_thirty_days(bot):
    await bot.tap(await ask(bot), "Deny")
    for days, left in ((30, 1), (31, 0)):
        await retention.prune(bot.app.db, START + timedelta(days=days))
        assert len(await bot.rows(approvals.table)) == left


@pytest.mark.parametrize("chat", [0, ALICE, GROUP])
async def test_with_no_owner_there_is_nobody_to_ask(offline, chat):
    async with offline.app.db.read() as tx:
        with pytest.raises(Refusal, match="OWNER_IDS"):
            await chat_to_ask(tx, chat, Settings(telegram_bot_token="1:a"))


async def test_whoever_is_at_the_terminal_is_an_owner(offline):
    async with offline.app.db.read() as tx:
        assert await chat_to_ask(tx, TERMINAL_ID, Settings(telegram_bot_token="1:a")) == TERMINAL_ID
        assert await chat_to_ask(tx, 0, Settings()) == TERMINAL_ID
