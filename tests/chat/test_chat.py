"""Who is answered, where, and in which language."""

import pytest

from locales import LANGUAGES, say
from models.schema import all_tables
from tests.harness import ALICE, BOB, GROUP, OWNER
from tests.standins.telegram import BOT


async def everything_stored(bot):
    return str([await bot.rows(table) for table in all_tables()])


@pytest.mark.parametrize(
    "text", ["lunch at 12? gossip", "/list@other_bot gossip", "/weather gossip", f"@{BOT['username']}2 gossip"]
)
async def test_group_talk_for_others_is_neither_answered_nor_stored(bot, text):
    assert await bot.say(text, GROUP, user=BOB, topic=3) is None
    stored = await everything_stored(bot)
    assert "gossip" not in stored and str(BOB) not in stored


async def test_in_a_group_a_mention_a_reply_and_a_command_are_answered(bot):
    bot.script.turns += ["One.", "Two.", "When?"]
    first = await bot.say(f"hey @{BOT['username'].upper()}, hi", GROUP, user=ALICE)
    await bot.say("and?", GROUP, user=BOB, reply_to=first)
    await bot.say(f"/remind@{BOT['username']} us", GROUP, user=BOB)
    assert [sent.text for sent in bot.telegram.sent] == ["One.", "Two.", "When?"]


@pytest.mark.parametrize("privacy_mode, advice", [(True, "I only see my commands"), (False, "Mention me")])
async def test_on_joining_it_says_once_in_two_lines_how_to_call_it(new_bot, telegram, privacy_mode, advice):
    telegram.privacy_mode = privacy_mode
    bot = await new_bot().start()
    telegram.added_to_group(GROUP, ALICE)
    await bot.say("", GROUP, user=ALICE, new_chat_members=[BOT])
    [greeting] = telegram.sent
    assert advice in greeting.text and f"/remind@{BOT['username']}" in greeting.text
    assert len(greeting.text.splitlines()) == 2


@pytest.mark.parametrize(
    "messages, app_language, expected",
    [
        ([], "fr", "No reminders"),
        ([], "es-419", "no hay recordatorios"),
        (["/language espanol"], "en", "no hay recordatorios"),
        ([], "zh-hans", "还没有"),
        (["你好"], "en", "还没有"),
        (["你好", "ok"], "en", "还没有"),
        (["你好", "back to English now"], "en", "No reminders"),
        (["¿qué tengo el jueves?"], "en", "no hay recordatorios"),
        (["what is up with you"], "es", "No reminders"),
        (["thank you", "The Lord of the Rings", "«what is up with you»"], "es", "no hay recordatorios"),
        (["gracias", "/find el día de la marmota"], "en", "No reminders"),
        (["please say hi to 王伟"], "en", "No reminders"),
        (["/language en", "你好"], "zh-hans", "No reminders"),
        (["/language 中文", "what is up with you"], "en", "还没有"),
    ],
)
async def test_the_language_is_the_chosen_one_else_the_written_one_else_the_apps(
    offline, messages, app_language, expected
):
    for text in messages:
        await offline.say(text, language=app_language)
    assert expected in (await offline.say("/list", language=app_language)).text


async def test_a_group_has_one_language(offline):
    choice = await offline.say("/language", GROUP, user=ALICE)
    await offline.tap(choice, "中文", user=ALICE)
    assert "还没有" in (await offline.say("/list", GROUP, user=BOB)).text
    assert "No reminders" in (await offline.say("/list")).text


async def test_a_mixed_group_answers_each_in_their_language_and_follows_the_majority(offline):
    async def says(user, text):
        return await offline.say(text, GROUP, user=user)

    await says(ALICE, "/remind us in 20 minutes to ship")
    assert "取消" in (await says(BOB, "/remind 两小时后提醒我们开会")).buttons
    [delivery] = await offline.advance(minutes=20)
    assert "Done" in delivery.buttons and "Pending" in (await says(ALICE, "/list")).text
    for task in ("订餐", "交周报", "发邮件", "关空调"):
        await says(BOB, f"/remind 三小时后提醒我们{task}")
    assert "Cancel" in (await says(ALICE, "/remind us in 10 minutes to stretch")).buttons
    [delivery] = await offline.advance(minutes=10)
    assert "完成" in delivery.buttons


@pytest.mark.parametrize("language", LANGUAGES)
async def test_every_command_answers(offline, language):
    for name in offline.app.commands:
        before = len(offline.telegram.sent) + len(offline.telegram.documents)
        await offline.say(f"/{name}", OWNER, language=language)
        assert len(offline.telegram.sent) + len(offline.telegram.documents) > before, name
        assert say(language, "something-broke") not in offline.telegram.sent[-1].text, name


async def test_a_sticker_is_told_what_the_bot_can_take(bot):
    sticker = {"file_id": "s", "file_unique_id": "s", "type": "regular", "width": 1, "height": 1}
    answer = await bot.say("", sticker=sticker | {"is_animated": False, "is_video": False})
    assert answer.text.startswith("I can't keep that")


async def test_an_update_that_cannot_be_read_holds_up_no_other(offline):
    offline.telegram.push(message={"message_id": "?"})
    assert "No reminders" in (await offline.say("/list")).text


async def test_odd_characters_are_stored_and_sent_safely(offline):
    assert "a\ufffdb" in (await offline.say("remind me in 1 hour to a\0b '; DROP TABLE jobs; --")).text
    assert "DROP TABLE" in (await offline.advance(hours=1))[0].text


async def test_a_flood_gets_one_notice_and_owners_are_exempt(new_bot):
    bot = await new_bot().start(llm_model=None, messages_per_minute=2)
    answers = [await bot.say("/id") for _ in range(5)]
    assert "too fast" in answers[2].text and answers[3:] == [None, None]
    assert all([await bot.say("/id", OWNER) for _ in range(5)])
    await bot.advance(minutes=1)
    assert "Your id" in (await bot.say("/id")).text


async def test_a_backlog_from_a_downtime_is_no_flood(new_bot):
    bot = await new_bot().start(llm_model=None, messages_per_minute=2)
    for hours in (4, 3, 2, 1):
        assert "Your id" in (await bot.say("/id", date=bot.clock.now().timestamp() - hours * 3600)).text
