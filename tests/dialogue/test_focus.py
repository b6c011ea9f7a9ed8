"""What a message is about: in groups, in replies, after a model's turn, and when someone else wrote it."""

import pytest

from tests.harness import ALICE, BOB, GROUP

FORWARDED = {"forward_origin": {"type": "hidden_user", "date": 1, "sender_user_name": "Someone"}}


async def titles(bot, chat=ALICE, **how):
    return (await bot.say("/list", chat, **how)).text


async def test_a_card_that_the_model_made_can_be_corrected_once_the_model_is_gone(bot):
    await bot.remind("call the bank", minutes=180)
    await bot.restart(llm_model=None)
    assert "call the bank\nTue 4 Mar, 15:45" in (await bot.say("actually 3:45")).text


async def test_never_mind_after_the_models_small_talk_cancels_nothing(bot):
    await bot.remind("call the bank", minutes=180)
    await bot.turn("Paris.", text="capital of France?")
    await bot.restart(llm_model=None)
    assert (await bot.say("nvm")).text == "OK, nothing changed."


async def test_a_reply_is_about_the_message_replied_to_however_old(offline):
    first = await offline.say("remind me friday at 9am to run")
    await offline.advance(days=1)
    await offline.say("remind me friday at 11am to swim")
    assert "run\nFri 7 Mar, 10:00" in (await offline.say("10am", reply_to=first)).text


async def test_numbers_follow_the_list_as_it_now_reads(offline):
    for hour, task in enumerate(("run", "swim", "ride"), 1):
        await offline.say(f"remind me in {hour} hours to {task}")
    await offline.tap(await offline.say("/list"), "Cancel 1")
    await offline.say("cancel 2")
    left = await titles(offline)
    assert "swim" in left and "ride" not in left


async def test_two_deliveries_at_once_make_a_snooze_ask_which(offline):
    await offline.say("remind me in 1 hour to run")
    await offline.say("remind me in 1 hour to swim")
    await offline.advance(hours=1)
    question = await offline.say("snooze 10 min")
    await offline.tap(question, next(label for label in question.buttons if "run" in label))
    assert [sent.text for sent in await offline.advance(minutes=10)] == ["⏰ Reminder: run"]


@pytest.mark.parametrize("talk", ["nice", "thanks!", "I'll be there at 5", "pizza tomorrow 6pm", "tomorrow", "not me"])
async def test_a_members_talk_under_a_group_reminder_gets_silence(offline, talk):
    await offline.say("/remind in 1 hour to ship", GROUP, user=ALICE)
    [delivery] = await offline.advance(hours=1)
    assert await offline.say(talk, GROUP, user=BOB, reply_to=delivery) is None


async def test_in_a_group_never_mind_leaves_another_members_reminder(offline):
    await offline.say("/remind in 1 hour to ship", GROUP, user=ALICE)
    await offline.say(f"@{offline.telegram.username} nvm", GROUP, user=BOB)
    assert "ship" in await titles(offline, GROUP, user=ALICE)


async def test_only_who_was_asked_can_choose_and_only_once(offline):
    await offline.say("/remind in 1 hour to ship the app", GROUP, user=ALICE)
    await offline.say("/remind in 2 hours to ship the docs", GROUP, user=ALICE)
    question = await offline.say("/remind cancel the ship one", GROUP, user=ALICE)
    data = question.buttons["Cancel “ship the docs”"]
    assert "someone else" in await offline.tap(question, data, BOB)
    await offline.tap(question, data, ALICE)
    assert "Cancelled" in question.text and "docs" in question.text
    assert "app" in await titles(offline, GROUP, user=ALICE)


@pytest.mark.parametrize("text", ["cancel all my reminders", "remind me at 5pm to wire the money"])
async def test_a_forward_is_what_a_reminder_is_about_and_never_an_order(offline, text):
    await offline.say("remind me in 5 hours to run")
    assert (await offline.say(text, **FORWARDED)).text == "When should I remind you of this?"
    assert (await offline.say("tomorrow at 8am")).text.startswith(f"⏰ {text}\nWed 5 Mar, 08:00")
    assert "run" in await titles(offline)


async def test_a_forward_that_follows_its_comment_becomes_the_title(offline):
    await offline.say("remind me about this tomorrow at 8am")
    assert (await offline.say("invoice 7 is due", **FORWARDED)).text.startswith("⏰ invoice 7 is due\nWed 5 Mar, 08:00")


async def test_every_request_that_waited_for_the_zone_is_set(new_bot):
    bot = await new_bot().start(llm_model=None, default_timezone=None)
    await bot.say("remind me tomorrow at 8am to run")
    await bot.say("remind me in 5 minutes to stir and tomorrow at 9am to swim")
    await bot.say("remind me to ride")
    await bot.say("tomorrow at 10am")
    assert "don't know where" in (await bot.say("Narnia")).text
    await bot.say("Austin, TX")
    assert any("now Austin, TX" in sent.text for sent in bot.telegram.sent)
    left = await titles(bot)
    assert [left.count(task) for task in ("run", "stir", "swim", "ride")] == [1, 1, 1, 1]


async def test_one_refused_part_leaves_the_others_done(new_bot):
    bot = await new_bot().start(llm_model=None, max_pending_callbacks_per_chat=1)
    answer = await bot.say("remind me at 2pm to run and at 4pm to swim")
    assert "Not set" in answer.text and "run" in await titles(bot)


async def test_words_left_over_stop_the_act_and_are_guessed_at(offline):
    await offline.say("remind me friday at 9am to run")
    proposal = await offline.say("cancel the run. call Nina tomorrow at 5pm")
    assert list(proposal.buttons) == ["Cancel “run” + ⏰ call Nina · Wed 17:00", "Cancel “run”", "Leave it"]
    assert "run" in await titles(offline)


async def test_talk_that_begins_like_a_place_reaches_the_model(bot):
    assert (await bot.turn("Cheer up.", text="ugh, I'm in a really bad mood. tell me a joke")).text == "Cheer up."


async def test_a_report_that_names_nothing_offers_the_newest_delivery_first(offline):
    await offline.say("remind me in 1 hour to take the bins")
    await offline.say("remind me in 2 hours to take my blood pressure pill")
    await offline.advance(hours=1)
    await offline.advance(hours=1)
    text = (await offline.say("took it")).text
    assert text.index("pill") < text.index("bins")
