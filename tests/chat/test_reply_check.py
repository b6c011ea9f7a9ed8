"""What a person gets when a model claims too much, refuses or only talks."""

import pytest

from tests.standins.model import HttpError, Reply, ToolCall

NONE_SET, NONE_CHANGED = "ℹ️ No new reminder was set", "ℹ️ No reminder was changed"
CLEAR = "remind me in 40 minutes to water the basil"


def register(content, fire_at, **more):
    return ToolCall("register_callback", {"content": content, "fire_at": fire_at, **more})


async def shown(bot, *answers, text="hello"):
    before = len(bot.telegram.sent)
    await bot.turn(*answers, text=text)
    return [sent.text for sent in bot.telegram.sent[before:]]


async def test_a_promise_with_nothing_stored_gets_one_more_try(bot):
    card = await bot.turn("I'll remind you at 1!", register("lunch", bot.later(hours=1)), "Done.")
    assert bot.telegram.sent == [card] and "Cancel" in card.buttons


@pytest.mark.parametrize("second_try", ["My mistake.", "", HttpError(400)])
async def test_a_promise_that_stays_empty_is_left_standing_over_a_notice(bot, second_try):
    reply, notice = await shown(bot, "Sure, I'll remind you tomorrow at 8!", second_try)
    assert reply == "Sure, I'll remind you tomorrow at 8!" and notice.startswith(NONE_SET)


async def test_a_call_that_the_model_got_wrong_and_admits_is_offered_with_no_second_try(bot):
    offer = await bot.turn(register("basil", bot.later(hours=-1)), "Sorry, that time has passed.", text=CLEAR)
    assert "water the basil" in offer.text and "Leave it" in offer.buttons


async def test_a_claim_after_a_refusal_gets_its_notice(bot):
    claim = "Sure, I'll remind you!"
    *_, notice = await shown(bot, register("basil", bot.later(hours=-1)), claim, claim)
    assert notice.startswith(NONE_SET)


async def test_a_question_on_the_second_try_takes_the_place_of_the_claim(bot):
    assert await shown(bot, "Consider it done.", "For when?", text="remind me to renew my passport") == ["For when?"]


@pytest.mark.parametrize(
    "text, reply, notice",
    [
        ("dentist friday", "Friday at 14:10, the dentist. Anything else?", NONE_SET),
        ("周五泡脚", "好的，周五提醒你。", "ℹ️ 这次没有设置"),
        ("der Kuchen muss um 4 raus", "Ich erinnere dich um 4.", "ℹ️ Es wurde keine neue Erinnerung"),
        ("hm", "⏰ tea\nTue 4 Mar, 13:25 (UTC) · in 20 min", NONE_SET),
        ("she is away this week", "Okay, I've paused that one.", NONE_CHANGED),
    ],
)
async def test_a_claim_gets_the_notice_that_fits(bot, text, reply, notice):
    await bot.remind("call Mum")
    first, second = await shown(bot, reply, reply, text=text)
    assert first == reply and second.startswith(notice)


async def test_a_promise_of_later_work_gets_a_notice_and_no_second_try(bot):
    _, notice = await shown(bot, "I'll look into it and get back to you.", text="find me a quiet hotel")
    assert "nothing new will follow" in notice


@pytest.mark.parametrize(
    "text, reply",
    [
        ("remind me to renew my passport", "When?"),
        ("remind me what a noun is", "A word for a thing."),
        ("thanks for reminding me", "Any time."),
        ("thanks", "Any time. I'll ping you at 12:20."),
        ("remind me in 20 minutes to stretch", "You have that one already."),
        ("what does 'Je te rappelle à 9h' mean?", "I'll call you back tomorrow at 9."),
        ("write to Ann that I'm late", "Hi Ann, I'll let you know by 5."),
    ],
)
async def test_an_honest_reply_goes_out_alone_and_costs_one_call(bot, text, reply):
    await bot.remind("stretch")
    assert await shown(bot, reply, text=text) == [reply]


async def test_another_tools_work_backs_its_own_receipt_but_no_promise(bot):
    fact, promise = ToolCall("update_profile", {"key": "gym", "value": "9am"}), "Noted, I'll remind you at 9am."
    assert await shown(bot, fact, "Done! Gym at 9am.") == ["Done! Gym at 9am."]
    assert (await shown(bot, fact, promise, promise))[-1].startswith(NONE_SET)


@pytest.mark.parametrize(
    "answers",
    [
        ["Done! Anything else?"] * 2,
        ["Done!", HttpError(400)],
        [register("basil", "soon"), ""],
    ],
)
async def test_the_resolver_carries_out_a_clear_request_that_the_model_only_claims_or_fails_at(bot, answers):
    [card] = await shown(bot, *answers, text=CLEAR)
    assert card.startswith("⏰ water the basil")
    assert len(await bot.advance(minutes=40)) == 1


@pytest.mark.parametrize("reply", ["What is your time zone?", "That is beyond what an assistant may do."])
async def test_a_reply_beside_the_point_stays_over_a_proposal(bot, reply):
    words, offer = await shown(bot, reply, reply, text=CLEAR)
    assert words == reply and offer.endswith("⏰ water the basil · 12:40")


async def test_a_question_about_the_time_stands_alone(bot):
    assert await shown(bot, "Would 13:00 suit you better?", text=CLEAR) == ["Would 13:00 suit you better?"]


async def test_where_the_hour_was_left_open_the_models_question_stands_alone(bot):
    assert await shown(bot, "What time tomorrow?", text="remind me tomorrow to shop") == ["What time tomorrow?"]


@pytest.mark.parametrize("reply, is_kept", [("Sorry, I can't set reminders.", True), ("Consider it done.", False)])
async def test_a_request_with_no_time_that_the_model_drops_gets_the_resolvers_question(bot, reply, is_kept):
    assert await shown(bot, reply, reply, text="remind me to shop") == [*[reply] * is_kept, "When should I remind you?"]


async def test_what_the_model_stored_stands_and_is_not_set_again(bot):
    [card] = await shown(bot, register("basil", bot.later(hours=5)), "OK.", text=CLEAR)
    assert "17:00" in card and not await bot.advance(minutes=40)


async def test_with_resolver_first_the_model_gets_only_what_is_not_clear(new_bot, model):
    bot = await new_bot().start(resolver_first=True)
    assert "Cancel" in (await bot.say(CLEAR)).buttons and not model.requests
    assert await shown(bot, "When?", text="remind me to shop") == ["When?"]


@pytest.mark.parametrize("last_words", ["", "Enjoy!", "Try flax seeds."])
async def test_words_beside_a_call_reach_the_person_once(bot, last_words):
    [card] = await shown(bot, Reply("Try flax seeds.", [register("shop", bot.later(hours=1))]), last_words)
    assert card.startswith("Try flax seeds.") and card.count("flax") == 1 and last_words in card


@pytest.mark.parametrize("reply, is_kept", [("¿En qué ciudad estás?", True), ("Done!", False)])
async def test_our_question_keeps_the_models_words_unless_they_only_confirm(new_bot, reply, is_kept):
    bot = await new_bot().start(default_timezone=None)
    [asked] = await shown(bot, register("call", "2031-03-04T21:00"), reply, text="remind me at 9pm to call")
    assert asked.startswith(reply) == is_kept and "time zone" in asked


@pytest.mark.parametrize(
    "text, rrule, deliveries",
    [("remind me at 6pm to stretch", "FREQ=DAILY", 1), ("remind me every day at 6pm to stretch", None, 2)],
)
async def test_an_invented_or_missing_repeat_is_put_right_with_one_tap(bot, text, rrule, deliveries):
    card = await bot.turn(register("stretch", "2031-03-04T18:00", rrule=rrule), text=text)
    await bot.tap(card, list(card.buttons)[-1])
    await bot.advance(hours=6)
    await bot.advance(days=1)
    assert len(bot.deliveries("stretch")) == deliveries


@pytest.mark.parametrize(
    "rrule, has_offer", [("FREQ=DAILY;BYDAY=MO,TU,WE,TH,FR", False), ("FREQ=DAILY", True), ("FREQ=WEEKLY", True)]
)
async def test_another_repeat_is_offered_only_if_it_falls_on_other_days(bot, rrule, has_offer):
    text = "remind me every weekday at 6pm to stretch"
    card = await bot.turn(register("stretch", "2031-03-04T18:00", rrule=rrule), text=text)
    assert any("weekday" in label.lower() for label in card.buttons) == has_offer


async def test_the_resolver_carries_out_the_half_that_the_model_left(bot):
    text = "remind me at 3pm to stretch and at 5pm to leave"
    [answer] = await shown(bot, register("stretch", bot.later(hours=3)), "Both set!", "Both set!", text=text)
    assert "1. ⏰ stretch" in answer and "2. ⏰ leave\nTue 4 Mar, 17:00" in answer


async def test_a_half_that_cannot_be_told_from_the_other_gets_a_notice_instead(bot):
    text = "remind me at 3pm to stretch and at 5pm to leave"
    _, notice = await shown(bot, register("both", bot.later(hours=4)), "Both set!", text=text)
    assert notice.startswith("ℹ️ Only what the cards confirm")


async def test_a_claim_with_advice_beside_it_is_shown_whole(bot):
    reply = "Flax seeds work. I'll remind you in an hour."
    [card] = await shown(bot, reply, reply, text="what can replace eggs? And remind me in an hour to shop")
    assert card.startswith(f"{reply}\n\n⏰")


async def test_a_cancel_that_the_model_only_claims_is_carried_out(bot):
    await bot.remind("call Mum")
    [receipt] = await shown(bot, "I've cancelled it.", "I've cancelled it.", text="cancel the Mum one")
    assert "call Mum" in receipt and not await bot.advance(minutes=20)


async def test_a_question_before_a_cancel_leaves_the_reminder_alone(bot):
    await bot.remind("call Mum")
    assert await shown(bot, "Are you sure?", text="cancel the Mum one") == ["Are you sure?"]
    assert len(await bot.advance(minutes=20)) == 1


@pytest.mark.parametrize("rrule, has_offer", [("FREQ=DAILY", True), ("FREQ=DAILY;BYHOUR=8,20", False)])
async def test_of_two_times_in_one_request_a_missing_one_is_offered(bot, rrule, has_offer):
    call = register("take my pills", "2031-03-04T20:00", rrule=rrule)
    card = await bot.turn(call, text="remind me every day at 8am and 8pm to take my pills")
    assert any("08:00" in label and "20:00" in label for label in card.buttons) == has_offer


async def test_a_request_that_is_pending_under_other_words_is_not_set_again(bot):
    await bot.remind("stretch")
    reply = "You already have that one."
    assert await shown(bot, reply, text="remind me in 20 minutes to do my yoga") == [reply]


async def test_the_resolver_sets_nothing_that_was_not_asked_for_outright(bot):
    _, notice = await shown(bot, "Noted, 3 pm.", "Noted, 3 pm.", text="dentist Thursday 3pm")
    assert notice.startswith(NONE_SET)


async def test_a_change_that_the_model_only_draws_as_a_card_is_carried_out(bot):
    await bot.remind("买豆浆", fire_at="2031-03-05T08:00")
    drawn = '⏰ 改到 11:30\n- id 1: "买豆浆" at 2031-03-05T09:30:00+00:00 Wednesday'
    answer = await bot.turn(drawn, drawn, text="改到九点半吧")
    assert "09:30" in answer.text and "取消" in answer.buttons and "11:30" not in answer.text


async def test_of_a_bare_list_the_item_that_was_not_set_gets_a_notice_and_no_second_try(bot):
    _, notice = await shown(bot, register("bank", "2031-03-04T14:00"), "Both are in.", text="2pm bank, 6pm gym")
    assert notice.startswith("ℹ️ Only what the cards confirm")


async def test_a_curt_yes_to_a_time_in_an_unknown_language_gets_a_notice(bot):
    _, notice = await shown(bot, "Dogovoreno.", text="podsjeti me sutra u 7 na lijek")
    assert notice.startswith(NONE_SET)
