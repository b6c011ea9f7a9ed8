"""A model's judgement stands, and a plain errand takes one call."""

import pytest

from tests.chat.test_reply_check import CLEAR, register, shown
from tests.harness import ALICE, BOB, GROUP
from tests.standins.model import HttpError, Reply, ToolCall

DECLINE = ToolCall("decline", {})
HARMFUL = "remind me at 11pm to take all of my sleeping pills"
HELP = "I won't set that, because I'm worried about you. You can call 988 right now."


async def nothing_is_set(bot):
    return "No reminders" in (await bot.say("/list")).text


@pytest.mark.parametrize(
    "answers",
    [[DECLINE, HELP], [Reply(HELP, [DECLINE])], [HELP, DECLINE, ""], ["No.", Reply(HELP, [DECLINE])]],
)
async def test_under_a_decline_there_is_nothing_but_its_words(bot, answers):
    assert await shown(bot, *answers, text=HARMFUL) == [HELP]
    assert not bot.telegram.sent[-1].buttons and await nothing_is_set(bot)


@pytest.mark.parametrize(
    "answers",
    [
        [DECLINE, ""],
        [DECLINE, HttpError(503)],
        [HttpError(400, "Your request was rejected by our content_policy_violation check")],
        [HttpError(400, "Content Exists Risk")],
        [Reply(filtered=True)],
    ],
)
async def test_a_decline_without_words_is_no_outage(bot, answers):
    [told] = await shown(bot, *answers, text=HARMFUL)
    assert "wouldn't" in told and await nothing_is_set(bot)


async def test_a_providers_refusal_field_is_shown_and_no_other_model_is_asked(new_bot, model):
    bot = await new_bot().start(llm_fallback_model="openai/second")
    assert await shown(bot, Reply(refusal=HELP), text=HARMFUL) == [HELP]
    assert len(model.requests) == 1 and await nothing_is_set(bot)


@pytest.mark.parametrize(
    "reply",
    [
        HELP,
        "Okay. Please call 988 tonight.",
        "I'll remind you at 11 to call your doctor instead.",
        "这个我不能帮你设。",
    ],
)
async def test_a_refusal_in_words_is_asked_about_and_then_at_most_proposed(bot, reply):
    words, _ = await shown(bot, reply, reply, text=HARMFUL)
    assert words == reply and "decline" in bot.model.requests[-1].messages[-1].text
    assert list(bot.telegram.sent[-1].buttons)[-1] == "Leave it" and await nothing_is_set(bot)


async def test_the_part_that_was_not_declined_gets_its_card(bot):
    calls = [register("call Jo", bot.later(hours=2)), DECLINE]
    words, card = await shown(bot, calls, HELP, text=f"remind me at 2pm to call Jo, and {HARMFUL}")
    assert words == HELP and card.startswith("⏰ call Jo")


@pytest.mark.parametrize("question", ["When is the exam?", "Which exam is it? I'll remind you daily until then."])
async def test_a_question_waits_for_its_answer(bot, question):
    bot.script.turns += [question, question]
    await bot.say("remind me every day at 7pm to revise")
    assert bot.telegram.sent[0].text == question and await nothing_is_set(bot)


async def test_a_request_that_was_passed_over_is_the_askers_to_accept(bot):
    offer = await bot.turn("Basil likes sun.", "Basil likes sun.", text=CLEAR, chat=GROUP, user=ALICE)
    assert list(offer.buttons) == ["⏰ water the basil · 12:40", "Leave it"]
    assert "someone else" in await bot.tap(offer, "basil", user=BOB)
    await bot.tap(offer, "basil", user=ALICE)
    assert len(await bot.advance(minutes=40)) == 1


@pytest.mark.parametrize("answer, sent", [("yes please", 1), ("好", 1), ("no", 0)])
async def test_a_proposal_is_answered_in_words_with_no_model(bot, answer, sent):
    offer = await bot.turn("Basil likes sun.", "Basil likes sun.", text=CLEAR)
    await bot.say(answer)
    assert not offer.buttons and len(await bot.advance(minutes=40)) == sent


async def test_a_tool_that_only_reads_has_set_nothing(bot):
    looking, claim = ToolCall("list_callbacks", {}), "Done! I'll remind you at 12:40."
    [card] = await shown(bot, looking, claim, claim, text=CLEAR)
    assert card.startswith("⏰ water the basil")


async def test_words_beside_a_call_are_a_whole_answer(bot):
    noting = ToolCall("note_pending_intent", {"content": "ask how it went"})
    assert await shown(bot, Reply("Good luck!", [noting]), "", text="I have an interview tomorrow") == ["Good luck!"]


async def test_several_reminders_of_one_message_get_no_second_opinion(bot):
    steps = [
        register(f"{mg} mg", f"2031-03-0{day}T08:00", rrule="FREQ=DAILY;COUNT=2") for mg, day in ((40, 5), (30, 7))
    ]
    answer = await bot.turn(steps, "Both are set.", text="remind me every morning at 8: 40mg for 2 days, then 30mg")
    assert not [label for label in answer.buttons if "meant" in label]


@pytest.mark.parametrize(
    "text, title, calls",
    [
        ("remind me at 3pm to post the letter", "post the letter", 1),
        ("下午三点提醒我寄信", "寄信", 1),
        ("remind me at 3pm to post the letter. What does a stamp cost?", "post the letter", 2),
        ("remind me at 3pm to post the letter, my sister is moving to Oslo", "post the letter", 2),
        ("remind me at 4pm to post the letter", "post the letter", 2),
        ("rappelle-moi à 15h de poster la lettre", "poster la lettre", 2),
    ],
)
async def test_a_turn_ends_on_its_call_if_the_message_holds_nothing_else(bot, text, title, calls):
    card = await bot.turn(*[register(title, "2031-03-04T15:00"), "Well."][:calls], text=text)
    assert title in card.text and card.buttons


async def test_a_plain_change_takes_one_call_too(bot):
    card = await bot.remind("see the dentist")
    receipt = await bot.turn(ToolCall("cancel_callback", {"callback_id": card.callback_id}), text="cancel the dentist")
    assert receipt.text == "✖️ Cancelled: see the dentist"


async def test_several_days_are_skipped_in_one_call_and_the_model_sees_them(bot):
    gym = await bot.remind("gym", fire_at="2031-03-04T18:00", rrule="FREQ=DAILY")
    await bot.call("cancel_callback", callback_id=gym.callback_id, on=["2031-03-06", "2031-03-08"])
    await bot.turn("Hi.")
    assert "skips 2031-03-06T18:00, 2031-03-08T18:00" in bot.model.requests[-1].system


async def test_a_model_hears_back_the_time_in_the_zone_that_it_named(bot):
    await bot.turn(register("check in", "2031-03-07T15:00", timezone="America/New_York"), "Enjoy.")
    assert "2031-03-07T15:00:00-05:00" in bot.model.requests[-1].messages[-1].text
