"""Questions and their answers, with no model."""

import pytest

from tests.harness import ALICE, BOB, GROUP


async def test_a_missing_time_is_asked_for_and_the_answer_completes_it(offline):
    question = await offline.say("remind me to buy milk")
    assert question.text == "When should I remind you?" and "Tomorrow 9am" in question.buttons
    card = await offline.say("tomorrow at 8am")
    assert card.text.startswith("⏰ buy milk\nWed 5 Mar, 08:00")


@pytest.mark.parametrize("answer", ["tomorrow at 8am", "never mind"])
async def test_a_typed_answer_takes_the_buttons_off_the_question(offline, answer):
    question = await offline.say("remind me to buy milk")
    await offline.say(answer)
    assert question.text == "When should I remind you?" and not question.buttons


async def test_a_member_named_without_an_at_sign_is_said_to_be_out_of_reach(offline):
    assert (
        "here. To tag a member"
        in (await offline.say("/remind remind Sam to stretch in 1 hour", GROUP, user=ALICE)).text
    )


async def test_a_past_time_is_asked_about_and_never_guessed(offline):
    assert "already passed" in (await offline.say("remind me today at 9am to run")).text
    assert "run\nTue 4 Mar, 18:00" in (await offline.say("6pm")).text


async def test_in_a_group_a_question_waits_for_the_one_who_was_asked(offline):
    question = await offline.say("/remind ship it", GROUP, user=ALICE)
    assert question.markup == {"force_reply": True, "selective": True} and question.reply_to
    assert await offline.say("in 5 minutes", GROUP, user=BOB, reply_to=question) is None
    assert "ship it" in (await offline.say("in 5 minutes", GROUP, user=ALICE, reply_to=question)).text


async def test_never_mind_drops_the_question(offline):
    await offline.say("remind me in 1 hour to run")
    await offline.say("remind me to buy milk")
    assert (await offline.say("never mind")).text == "OK, never mind."
    assert [sent.text for sent in await offline.advance(hours=1)] == ["⏰ Reminder: run"]


@pytest.mark.parametrize("answer", ["Berlin", "/timezone berlin", "I'm in Berlin"])
async def test_a_clock_time_asks_for_the_zone_once_and_then_finishes(new_bot, answer):
    bot = await new_bot().start(llm_model=None, default_timezone=None)
    await bot.say("remind me to run")
    assert "Which time zone" in (await bot.say("tomorrow at 8am")).text
    assert "run\nWed 5 Mar, 08:00 (Berlin)" in (await bot.say(answer)).text
    assert "(Berlin)" in (await bot.say("remind me tomorrow at 9am to walk")).text


async def test_the_other_common_reading_is_a_button(offline):
    await offline.advance(hours=12, minutes=30)
    card = await offline.say("明天早上8点提醒我交作业")
    before, [offer] = card.text, [label for label in card.buttons if label != "取消"]
    await offline.tap(card, offer)
    assert {"3月5日" in before, "3月5日" in card.text} == {True, False}


async def test_list_cancel_and_move_in_words(offline):
    await offline.say("remind me in 1 hour to buy milk")
    await offline.say("remind me tomorrow at 8am to run")
    assert "Wed 5 Mar, 09:00" in (await offline.say("make it 9 instead")).text
    assert (await offline.say("cancel the milk one")).text == "✖️ Cancelled: buy milk"
    listing = (await offline.say("list")).text
    assert "run" in listing and "milk" not in listing


async def test_an_unclear_cancel_cancels_nothing_and_asks_which(offline):
    await offline.say("remind me in 1 hour to buy milk")
    await offline.say("remind me in 2 hours to boil milk")
    assert "Cancel “boil milk”" in (await offline.say("cancel the milk one")).buttons
    assert len(await offline.advance(hours=2)) == 2


async def test_a_repeat_is_understood(offline):
    assert "每周一" in (await offline.say("每周一早上9点提醒我交周报")).text
    assert [len(await offline.advance(days=7)) for _ in range(2)] == [1, 1]


async def test_a_bare_duration_just_after_a_delivery_snoozes_it(offline):
    await offline.say("remind me in 1 hour to run")
    await offline.advance(hours=1)
    await offline.say("10 more minutes")
    assert [sent.text for sent in await offline.advance(minutes=10)] == ["⏰ Reminder: run"]


async def test_remind_me_about_this_takes_the_quoted_words(offline):
    invoice = offline.telegram.say(GROUP, "invoice 7 is due", user=BOB)
    card = await offline.say("/remind me about this in 1 hour", GROUP, user=ALICE, reply_to=invoice)
    assert card.text.startswith("⏰ invoice 7 is due")


@pytest.mark.parametrize(
    "text",
    ["hello", "what is in 20 hours?", "明天下午3点见"],
)
async def test_anything_else_gets_a_hint_and_sets_nothing(offline, text):
    hint = await offline.say(text)
    assert "/help" in hint.text and not hint.buttons


async def test_a_bare_command_asks_for_the_whole_request(offline):
    await offline.say("/remind")
    assert (await offline.say("buy milk")).text == "When should I remind you?"
    assert (await offline.say("tomorrow")).text.startswith("⏰ buy milk\nWed 5 Mar, 09:00")


@pytest.mark.parametrize("answer, when", [("8", "Tue 4 Mar, 20:00"), ("明天", "3月5日")])
async def test_a_terse_answer_is_enough(offline, answer, when):
    await offline.say("remind me to buy milk")
    assert when in (await offline.say(answer)).text


@pytest.mark.parametrize(
    "text", ["dentist tomorrow at 8am", "明天早上8点交作业", "/remind cancel the gym tomorrow at 8am"]
)
async def test_a_task_and_a_time_are_request_enough(offline, text):
    assert "08:00" in (await offline.say(text)).text


@pytest.mark.parametrize(
    "reply, snoozes",
    [
        ("snooze 1h", True),
        ("not now, in an hour", True),
        ("give me 60 more minutes", True),
        ("一小时后再提醒我", True),
        ("再等一个小时吧", True),
        ("I did it at 2pm", False),
        ("remind me in 1 hour to buy bread", False),
    ],
)
async def test_a_reply_to_a_delivery_snoozes_it_only_if_that_is_all_it_says(offline, reply, snoozes):
    await offline.say("remind me in 1 hour to run")
    [delivery] = await offline.advance(hours=1)
    await offline.say(reply, reply_to=delivery)
    assert any("run" in sent.text for sent in await offline.advance(hours=1)) == snoozes
