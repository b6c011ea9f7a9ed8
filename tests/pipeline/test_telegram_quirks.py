"""What the real Telegram does beside its plain errors."""

import asyncio

import pytest

from handlers.telegram import platform
from models import jobs
from services.base import errors
from services.base.memory_room import into_memory
from services.base.messages import Button, Message, Span
from services.pipeline import outgoing
from tests.harness import ALICE, BOB, GROUP, START
from tests.pipeline.faults import refuse
from tests.standins.telegram import Fault, Refusal

OLD_GROUP = -5
FANCY = (Span("Tea ", "bold"), Span("at noon", instant=START)), ((Button("Go", "1:go", "success"),),)


async def post(bot, message, chat=ALICE):
    async with bot.app.db.write() as tx:
        await outgoing.post(tx, chat, [message], bot.clock.now())
    await bot.settle()
    return bot.telegram.sent[-1]


def looks(sent):
    return [each["type"] for each in sent.entities], sent.markup["inline_keyboard"][0][0].get("style")


async def test_colours_and_live_times_are_sent(offline):
    assert looks(await post(offline, Message(*FANCY))) == (["bold", "date_time"], "success")


@pytest.mark.parametrize("refused", ["'style'", "date_time"])
@pytest.mark.parametrize("as_edit", [False, True])
async def test_a_message_goes_without_them_if_they_are_refused(offline, refused, as_edit):
    first = await post(offline, Message.plain("Hello"))
    offline.telegram.fault = lambda call: Refusal(400, "Bad Request: no") if refused in str(call.fields) else None
    sent = await post(offline, Message(*FANCY, replaces=first.id if as_edit else None))
    assert (sent.text, looks(sent)) == ("Tea at noon", (["bold"], None))


@pytest.mark.parametrize(
    "status, description",
    [
        (400, "Bad Request: have no write access to the chat"),
        (400, "Bad Request: CHAT_GUEST_SEND_FORBIDDEN"),
        (400, "Bad Request: FROZEN_METHOD_INVALID"),
        (403, "Forbidden: not enough rights to send text messages to the chat"),
    ],
)
async def test_a_refusal_that_passes_is_waited_out(offline, status, description):
    await offline.say("remind me in 20 minutes to stretch")
    refuse(offline, ALICE, Refusal(status, description), times=1)
    assert not await offline.advance(minutes=20)
    assert len(await offline.advance(seconds=1)) == 1


@pytest.mark.parametrize("fault", [Fault.DROP_AFTER, Fault.HANG, Refusal(504, "Gateway Timeout")])
async def test_tries_with_no_answer_are_spaced_out_whatever_failed_before(offline, monkeypatch, fault):
    await offline.say("remind me in 20 minutes to stretch")
    refuse(offline, ALICE, Refusal.outage())
    for minutes in (20, 1, 1, 1, 1):
        await offline.advance(minutes=minutes)
    monkeypatch.setattr(platform, "_SEND_SECONDS", 0.2 if fault is Fault.HANG else 20)
    tries = refuse(offline, ALICE, fault)
    assert [(await offline.advance(seconds=s), len(tries))[1] for s in (60, 2, 1, 11, 1, 47)] == [1, 1, 2, 2, 3, 3]


async def test_a_supergroup_replies_to_no_message_of_the_old_group(offline):
    about = offline.telegram.say(OLD_GROUP, "the invoice", user=BOB)
    await offline.say("/remind in 20 minutes", OLD_GROUP, user=ALICE, reply_to=about)
    assert about["message"]["message_id"] in (await offline.rows(jobs.table))[0].data.values()
    await offline.say("/remind to call Mum", OLD_GROUP, user=ALICE)
    await offline.say("", GROUP, user=ALICE, migrate_from_chat_id=OLD_GROUP)
    [delivery] = await offline.advance(minutes=20)
    assert delivery.chat_id == GROUP and not delivery.fields.get("reply_parameters")


async def test_mail_that_waits_when_a_group_moves_replies_to_nothing_and_edits_nothing(offline):
    card = await offline.say("/remind in 20 minutes to ship", OLD_GROUP, user=ALICE)
    offline.telegram.fault = lambda call: Refusal.outage() if "text" in call.fields and call.chat_id else None
    await offline.tap(card, "Cancel", ALICE)
    await offline.say("/id", OLD_GROUP, user=ALICE)
    await offline.say("", GROUP, user=ALICE, migrate_from_chat_id=OLD_GROUP)
    offline.telegram.fault = None
    await offline.advance(minutes=1)
    [call] = [call for call in offline.telegram.calls if call.chat_id == GROUP and call.status == 200]
    assert call.method == "sendMessage" and not call.fields.get("reply_parameters")


@pytest.mark.parametrize("told", [True, False])
async def test_an_allowed_group_stays_allowed_as_a_supergroup(new_bot, told):
    bot = await new_bot().start(llm_model=None, allowed_ids=[OLD_GROUP])
    await bot.say("/remind in 20 minutes to ship", OLD_GROUP, user=ALICE)
    if told:
        bot.telegram.say(GROUP, user=ALICE, migrate_from_chat_id=OLD_GROUP)
    else:
        refuse(bot, OLD_GROUP, Refusal.migrated(GROUP))
        await bot.advance(minutes=20)
    assert "Cancel" in (await bot.say("/remind in 5 hours to sail", GROUP, user=BOB)).buttons
    await bot.restart()
    assert "sail" in (await bot.say("/list", GROUP, user=BOB)).text
    assert "private" in (await bot.say("/list", GROUP - 1, user=BOB)).text


async def test_people_who_ask_together_share_one_look_at_the_admins(offline):
    telegram = platform.TelegramPlatform(offline.app.settings, offline.telegram.token)
    offline.telegram.admins.add(BOB)
    assert await asyncio.gather(*(telegram.is_admin(GROUP, user) for user in (ALICE, BOB))) == [False, True]
    assert [call.method for call in offline.telegram.calls if call.chat_id == GROUP] == ["getChatAdministrators"]
    offline.telegram.admins.clear()
    assert not await telegram.is_admin(GROUP, BOB)
    await telegram.close()


@pytest.mark.parametrize("where", ["files/big", "a local server's disk"])
async def test_a_file_comes_whole_and_one_larger_than_it_was_said_to_be_is_refused(
    offline, monkeypatch, tmp_path, where
):
    offline.telegram.files["big"] = content = b"0123456789" * 50_000
    (local := tmp_path / "big").write_bytes(content)
    found = {"file_id": "big", "file_unique_id": "big", "file_path": where if "/" in where else str(local)}
    monkeypatch.setattr(offline.telegram, "_api_get_file", lambda call: found)
    telegram = platform.TelegramPlatform(offline.app.settings, offline.telegram.token)
    assert await into_memory(await telegram.download("big", len(content))) == content
    with pytest.raises(errors.Refusal) as refused:
        await telegram.download("big", len(content) - 1)
    assert refused.value.key == "file-too-large"
    await telegram.close()
