import asyncio

import aiohttp
import pytest
from aiohttp import web
from telegram import Bot, ForceReply, InlineKeyboardButton, InlineKeyboardMarkup, ReplyParameters
from telegram.error import BadRequest, ChatMigrated, Conflict, Forbidden, NetworkError, TimedOut

from tests.standins.server import LoopbackServer
from tests.standins.telegram import Fault, Refusal, TelegramStandIn
from tests.standins.telegram_rules import built

CANCEL = InlineKeyboardMarkup([[InlineKeyboardButton("✖ Cancel", callback_data="c:1")]])


@pytest.fixture
async def telegram():
    async with TelegramStandIn(clock=lambda: 1_800_000_000) as telegram:
        yield telegram


@pytest.fixture
async def bot(telegram):
    async with Bot(telegram.token, f"{telegram.url}/bot", f"{telegram.url}/file/bot") as bot:
        yield bot


@pytest.fixture
async def post(telegram):
    async with aiohttp.ClientSession() as session:

        async def post(method, **fields):
            async with session.post(f"{telegram.url}/bot{telegram.token}/{method}", json=fields) as response:
                return await response.json()

        yield post


async def test_a_conversation_with_a_tap_and_an_edit(telegram, bot):
    poll = asyncio.create_task(bot.get_updates(timeout=5))
    telegram.say(-100, "😀 @duebot_test_bot /list", user=7, topic=3)
    (update,) = await poll
    assert list(update.message.parse_entities().values()) == ["@duebot_test_bot", "/list"]
    await update.message.reply_text("123", reply_markup=CANCEL)
    (card,) = telegram.messages(-100, "123")
    assert (card.topic, card.reply_to, card.buttons) == (3, update.message.id, {"✖ Cancel": "c:1"})

    telegram.tap(card, "Cancel", 7)
    (tap,) = await bot.get_updates(offset=update.update_id + 1)
    assert tap.callback_query.data == "c:1"
    await tap.callback_query.answer("Gone")
    await tap.callback_query.edit_message_text("Cancelled")
    with pytest.raises(BadRequest, match="not modified"):
        await tap.callback_query.edit_message_text("Cancelled")
    assert (card.text, card.buttons, telegram.toasts[0].text, telegram.violations) == ("Cancelled", {}, "Gone", [])


async def test_every_kind_of_update_is_one_that_aiogram_reads(telegram, bot):
    from aiogram.types import Update

    await bot.send_message(7, "When?", reply_markup=ForceReply(selective=True))
    updates = [
        telegram.edit(telegram.say(7, "at 8", reply_to=telegram.sent[0]), "at 9"),
        telegram.upload(7, b"ogg", kind="voice"),
        telegram.added_to_group(-5, 7),
        telegram.block(7),
        telegram.unblock(7),
    ]
    kinds = [built(Update).model_validate(update).event_type for update in updates]
    assert kinds == ["edited_message", "message", *["my_chat_member"] * 3]
    assert len(await bot.get_updates()) == 6
    assert telegram.sent[0].force_reply


async def test_a_repeated_update_gets_past_the_offset_once(telegram, bot):
    update = telegram.say(7, "hello")
    offset = (await bot.get_updates())[0].update_id + 1
    telegram.repeat(update)
    assert {again.update_id for again in await bot.get_updates(offset)} == {update["update_id"]}
    assert await bot.get_updates(offset) == ()


async def test_a_second_poller_ends_the_first(telegram, bot, post):
    first = asyncio.create_task(bot.get_updates(timeout=5))
    await telegram.until(lambda: telegram.calls[-1].method == "getUpdates")
    await post("getUpdates")
    with pytest.raises(Conflict):
        await first


async def test_files_go_both_ways(telegram, bot):
    file_id = telegram.upload(7, b"in", "a.ics")["message"]["document"]["file_id"]
    assert await (await bot.get_file(file_id)).download_as_bytearray() == b"in"
    await bot.send_document(7, b"out", filename="b.ics")
    assert (telegram.documents[0].name, telegram.documents[0].content) == ("b.ics", b"out")


@pytest.mark.parametrize(
    "fields",
    [
        {"text": " "},
        {"text": "😀" * 2049},
        {"colour": "red"},
        {"entities": [{"type": "bold", "offset": 1, "length": 2}]},
        {"text": "😀", "entities": [{"type": "bold", "offset": 0, "length": 1}]},
        {"reply_markup": {"inline_keyboard": [[{"text": "a", "callback_data": "好" * 22}]]}},
        {"reply_markup": {"inline_keyboard": [[{"text": "a", "callback": "b"}]]}},
    ],
)
async def test_a_wrong_request_is_refused_and_noted(telegram, post, fields):
    assert (await post("sendMessage", **{"chat_id": 7, "text": "hi"} | fields))["error_code"] == 400
    assert (len(telegram.violations), telegram.sent) == (1, [])


async def test_a_reply_to_a_missing_message_must_allow_for_it(telegram, bot):
    with pytest.raises(BadRequest, match="not found"):
        await bot.send_message(7, "hi", reply_parameters=ReplyParameters(99))
    await bot.send_message(7, "hi", reply_parameters=ReplyParameters(99, allow_sending_without_reply=True))
    assert telegram.sent[0].reply_to is None


@pytest.mark.parametrize(("chats", "gap"), [(range(1, 32), 0), ([7] * 6, 0), ([-7] * 21, 2)])
async def test_one_message_too_many_is_told_to_wait(telegram, post, chats, gap):
    telegram.rate_limits, telegram.clock = True, lambda: gap * len(telegram.sent)
    *accepted, refused = [await post("sendMessage", chat_id=chat, text="hi") for chat in chats]
    assert all(answer["ok"] for answer in accepted)
    assert refused["parameters"]["retry_after"] >= 1


@pytest.mark.parametrize(
    ("fault", "error", "arrived"),
    [
        (Refusal.blocked(), Forbidden, 0),
        (Refusal.migrated(-1001), ChatMigrated, 0),
        (Fault.DROP_BEFORE, NetworkError, 0),
        (Fault.DROP_AFTER, NetworkError, 1),
        (Fault.HANG, TimedOut, 0),
    ],
)
async def test_faults(telegram, bot, fault, error, arrived):
    telegram.fault = lambda call: fault
    with pytest.raises(error):
        await bot.send_message(7, "hi", read_timeout=0.1 if fault is Fault.HANG else 5)
    assert len(telegram.sent) == arrived


async def test_a_webhook_is_called_until_it_accepts(telegram, bot):
    secrets = []

    class Hook(LoopbackServer):
        async def handle(self, request):
            secrets.append(request.headers["X-Telegram-Bot-Api-Secret-Token"])
            return web.Response(status=500 if len(secrets) == 1 else 200)

    async with Hook() as hook:
        await bot.set_webhook(hook.url, secret_token="s3")
        telegram.say(7, "hello")
        await telegram.until(lambda: not telegram.unconfirmed)
    assert secrets == ["s3", "s3"]
