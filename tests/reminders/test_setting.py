"""Setting a reminder through the model, and what is refused."""

import pytest

from models import jobs
from tests.harness import ALICE, BOB, GROUP, WORDING
from tests.standins.model import HttpError, ToolCall


def register(content, fire_at, **more):
    return ToolCall("register_callback", {"content": content, "fire_at": fire_at, **more})


async def test_reply_and_card_are_one_message_built_from_the_row(bot):
    card = await bot.turn(register("stretch", bot.later(minutes=20)), "Good idea!")
    assert bot.telegram.sent == [card]
    assert card.text == "Good idea!\n\n⏰ stretch\nTue 4 Mar, 12:20 (UTC) · in 20 min"
    assert list(card.buttons) == ["Cancel"]


async def test_typing_shows_during_a_turn(bot):
    async def once_typing(request):
        await bot.telegram.until(lambda: [call for call in bot.telegram.calls if call.method == "sendChatAction"])
        return "Hi."

    assert (await bot.turn(once_typing)).text == "Hi."


async def test_the_model_sees_the_time_of_the_message_in_the_speakers_zone(bot):
    await bot.say("/timezone Tokyo")
    await bot.turn("Hi.", date=bot.clock.now().timestamp() - 5 * 3600)
    assert bot.model.requests[-1].text == "[2031-03-04T16:00:00+09:00 Tuesday] hello"
    assert "2031-03-04, and the next days: Tue 03-04, Wed 03-05" in bot.model.requests[-1].system


async def test_a_time_with_no_offset_is_in_the_speakers_zone(bot):
    await bot.say("/timezone Shanghai")
    result = await bot.call("register_callback", content="run", fire_at="2031-03-05T08:00:00.250")
    assert result["fire_at"] == "2031-03-05T08:00:00.250+08:00"


@pytest.mark.parametrize(
    "arguments, cause",
    [
        ({"content": "tea", "fire_at": "2031-03-04T11:59:00Z"}, "has passed"),
        ({"content": "tea", "fire_at": "soon"}, "ISO 8601"),
        ({"content": "tea", "fire_at": "2031-03-09"}, "ISO 8601"),
        ({"content": "tea", "fire_at": "2031-02-30T08:00"}, "ISO 8601"),
        ({"content": "tea", "fire_at": "9999-12-31T23:59:59-12:00"}, "100 years"),
        ({"content": "tea", "fire_at": "0001-01-01T00:00:00+12:00"}, "past"),
        ({"content": "tea"}, "fire_at"),
        ({"content": " ", "fire_at": "2031-03-05T08:00"}, "something to remind"),
        ({"content": "x" * 1001, "fire_at": "2031-03-05T08:00"}, "1,000"),
        ({"content": "tea", "fire_at": "2031-03-05T08:00", "timezone": "Berln"}, "Europe/Berlin"),
        ({"content": "tea", "fire_at": "2031-03-05T08:00", "rrule": "FREQ=SECONDLY"}, "minute"),
    ],
)
async def test_a_bad_request_stores_nothing_and_names_the_cause(bot, arguments, cause):
    result = await bot.call("register_callback", **arguments)
    assert result["ok"] is False and cause in result["error"]
    assert not [job for job in await bot.rows(jobs.table) if job.source == "user_reminder"]
    assert not bot.telegram.sent[-1].buttons


async def test_a_full_chat_says_so_whatever_the_model_says(new_bot):
    bot = await new_bot().start(max_pending_callbacks_per_chat=2)
    await bot.turn([register(name, bot.later(minutes=5)) for name in ("one", "two", "three")], "There you go.")
    assert "Not set" in bot.telegram.sent[-1].text
    assert [sent.text for sent in await bot.advance(minutes=5)] == ["⏰ Reminder: one", "⏰ Reminder: two"]


async def test_a_time_that_passed_while_the_message_waited_is_reported_as_missed(bot):
    an_hour_ago = bot.clock.now().timestamp() - 3600
    answer = await bot.turn(register("oven off", bot.later(minutes=-30)), "Oh.", date=an_hour_ago)
    assert "missed" in answer.text and "oven off" in answer.text and not answer.buttons


async def test_a_slow_turn_does_not_miss_a_reminder_seconds_away(bot):
    await bot.turn(register("now", bot.later(seconds=-5)), "OK.", date=bot.clock.now().timestamp() - 10)
    assert bot.deliveries("now")


async def test_the_same_call_twice_in_a_turn_is_one_reminder(bot):
    call = register("tea", bot.later(minutes=5))
    await bot.turn([call, call], call, "OK.")
    assert len(bot.telegram.sent) == 1
    assert len(await bot.advance(minutes=5)) == 1


async def test_a_repeated_update_is_answered_once(bot):
    await bot.remind("tea")
    bot.telegram.repeat(bot.last_update)
    await bot.settle()
    assert len(bot.telegram.sent) == 1


async def test_the_card_goes_out_even_if_the_model_fails_after_storing(bot):
    card = await bot.turn(register("tea", bot.later(minutes=5)), HttpError(503), text="tea soon, please")
    assert bot.telegram.sent == [card] and "Cancel" in card.buttons


@pytest.mark.parametrize("failure", [HttpError(503), ""])
async def test_the_resolver_steps_in_when_the_model_fails_or_is_mute(bot, failure):
    card = await bot.turn(failure, text="半小时后提醒我关火")
    assert card.text == "⏰ 关火\n3月4日 周二 12:30（UTC）· 30分钟后"
    assert list(card.buttons) == ["取消"]


async def test_a_timestamp_that_the_model_copied_is_not_shown(bot):
    stamp = "[2031-03-04T12:00:00+00:00 Tuesday] "
    assert (await bot.turn(f"{stamp}Hi!")).text == "Hi!"
    bot.script.wording = f"{stamp}Time to stretch."
    await bot.remind("stretch", minutes=1)
    await bot.advance(seconds=40)
    assert [sent.text for sent in await bot.advance(seconds=20)] == ["Time to stretch."]


async def test_a_wording_that_only_repeats_the_instruction_gives_way_to_the_template(bot):
    bot.script.wording = lambda request: request.body["messages"][-1]["content"]
    await bot.remind("stretch", minutes=1)
    await bot.advance(seconds=40)
    assert [sent.text for sent in await bot.advance(seconds=20)] == ["⏰ Reminder: stretch"]


async def test_a_model_a_day_off_gets_a_second_opinion_one_tap_away(bot):
    card = await bot.turn(register("call", "2031-03-06T15:47"), "OK.", text="remind me tomorrow at 3:47pm to call")
    assert "Thu 6 Mar" in card.text
    await bot.tap(card, "I meant Wed 15:47")
    assert "Wed 5 Mar, 15:47" in card.text and list(card.buttons) == ["Cancel", "Undo"]
    assert len(await bot.advance(days=1, hours=4)) == 1


async def test_the_snapshot_lists_the_reminders_of_this_chat_and_topic_alone(bot):
    await bot.remind("bob's secret", {"chat": BOB})
    await bot.remind("other topic", {"chat": GROUP, "user": ALICE, "topic": 5})
    mine = await bot.remind("ship it", {"chat": GROUP, "user": ALICE, "topic": 7})
    await bot.turn("Hi.", chat=GROUP, user=BOB, topic=7)
    prompt = str(bot.model.requests[-1].body["messages"])
    assert f'id {mine.callback_id}: "ship it" at 2031-03-04T12:20:00+00:00 Tuesday' in prompt
    assert "secret" not in prompt and "other topic" not in prompt


@pytest.mark.parametrize("provider", ["anthropic", "gemini"])
async def test_the_main_job_works_in_other_providers_formats(new_bot, model, provider):
    bot = await new_bot().start(**{name.lower(): value for name, value in model.settings(provider).items()})
    await bot.turn(ToolCall("make_coffee", {}), "I'll remind you!", register("tea", bot.later(minutes=1)), "Set.")
    await bot.advance(seconds=45)
    [delivery] = await bot.advance(seconds=15)
    assert delivery.text == f"{WORDING}\n⏰ tea"
    assert (await bot.turn("You're welcome.")).text == "You're welcome."


async def test_the_history_shows_a_card_as_the_call_that_made_it(bot):
    await bot.turn(register("tea", "soon"), register("tea", bot.later(minutes=5)), "Enjoy!")
    await bot.turn("Hi.")
    _, asked, called, result, replied, _ = bot.model.requests[-1].body["messages"]
    assert [call["id"] for call in called["tool_calls"]] == [result["tool_call_id"]]
    assert (asked["role"], replied["content"]) == ("user", "Enjoy!") and '"ok": true' in result["content"]


async def test_when_one_of_two_is_refused_the_person_hears_it(bot):
    notice = await bot.turn([register("tea", bot.later(hours=1)), register("run", bot.later(hours=-1))], "Both set!")
    assert "One part was not done" in notice.text and "has passed" in notice.text


async def test_the_apps_language_offers_a_zone_that_one_tap_takes(new_bot):
    bot = await new_bot().start(llm_model=None, default_timezone=None)
    question = await bot.say("remind me tomorrow at 8am to call Jo", language="it")
    await bot.tap(question, "I'm on Rome time")
    assert "Wed 5 Mar, 08:00 (Rome)" in bot.telegram.sent[-1].text
