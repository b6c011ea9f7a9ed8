"""A reminder comes due."""

import pytest

from tests.harness import ALICE, BOB, GROUP, WORDING, Gate
from tests.standins.model import HttpError


async def come_due(bot, minutes=20):
    await bot.advance(minutes=minutes, seconds=-20)
    return await bot.advance(seconds=20)


async def test_it_is_worded_ahead_and_sent_at_its_time_and_not_before(bot):
    await bot.remind("stretch")
    assert await bot.advance(minutes=20, milliseconds=-1000) == []
    assert "Pending reminders" not in bot.model.requests[-1].system and not bot.model.requests[-1].tools
    assert await bot.advance(milliseconds=999) == []
    [delivery] = await bot.advance(milliseconds=1)
    assert delivery.text == f"{WORDING}\n⏰ stretch"
    assert list(delivery.buttons) == ["Done", "+10 min", "+1 h", "Later"]
    assert await bot.advance(days=1) == []


@pytest.mark.parametrize(
    "content, wording, shown",
    [
        ("stretch", "Time to **stretch**!", "Time to stretch!"),
        ("<b>a & *b*</b>", "Now: <b>a & *b*</b>", "Now: <b>a & *b*</b>"),
        ("stretch", HttpError(500), "⏰ Reminder: stretch"),
        ("stretch", "", "⏰ Reminder: stretch"),
        ("stretch", "blah " * 1000, "⏰ Reminder: stretch"),
    ],
)
async def test_the_content_arrives_whatever_the_model_writes(bot, content, wording, shown):
    bot.script.wording = wording
    await bot.remind(content)
    assert [sent.text for sent in await come_due(bot)] == [shown]


async def test_a_slow_model_does_not_delay_it(bot):
    bot.script.wording = gate = Gate("Too late.")
    await bot.remind("stretch")
    bot.clock.advance(minutes=20, seconds=-20)
    await gate.reached.wait()
    assert [sent.text for sent in await bot.advance(seconds=20)] == ["⏰ Reminder: stretch"]


async def test_an_edit_discards_the_draft(bot):
    bot.script.wording = "The old words."
    card = await bot.remind("old", fire_at=bot.later(seconds=20))
    bot.script.wording = "The new words."
    await bot.call("reschedule_callback", callback_id=card.callback_id, content="coffee")
    assert [sent.text for sent in await bot.advance(seconds=20)] == ["The new words.\n⏰ coffee"]


async def test_a_language_chosen_in_the_last_seconds_is_the_deliverys(offline):
    await offline.say("remind me in 20 minutes to stretch")
    await offline.advance(minutes=20, seconds=-20)
    await offline.tap(await offline.say("/language"), "1:language:zh")
    assert [sent.text for sent in await offline.advance(seconds=20)] == ["⏰ 提醒：stretch"]


async def test_a_warning_that_is_held_up_says_how_long_is_left_by_then(offline):
    await offline.say("meeting at 1pm, remind me 30 minutes before")
    await offline.advance(minutes=30, seconds=-20)
    [warning] = await offline.advance(minutes=10, seconds=20)
    assert "in 20 min" in warning.text


async def test_a_delivery_joins_the_history(bot):
    await bot.remind("stretch")
    await come_due(bot)
    await bot.turn("Hi.")
    assert WORDING in str(bot.model.requests[-1].messages)


@pytest.mark.parametrize("topic", [None, 77])
async def test_in_a_group_it_goes_to_its_topic_and_mentions_its_creator(bot, topic):
    await bot.remind("ship", {"chat": GROUP, "user": ALICE, "topic": topic})
    await bot.turn("Hi.", chat=GROUP, user=BOB, topic=9)
    [delivery] = await come_due(bot)
    assert (delivery.chat_id, delivery.topic) == (GROUP, topic)
    assert delivery.entities[0]["url"] == f"tg://user?id={ALICE}"


@pytest.mark.parametrize("overdue, says_late", [(60, False), (61, True)])
async def test_one_missed_in_a_downtime_is_sent_at_start_and_says_if_it_is_late(bot, overdue, says_late):
    await bot.remind("stretch")
    await bot.restart(down_for={"minutes": 20, "seconds": overdue})
    [delivery] = bot.deliveries("stretch")
    assert ("late. It was for Tue 4 Mar, 12:20 (UTC)" in delivery.text) == says_late
    await bot.restart()
    assert len(bot.deliveries("stretch")) == 1


async def test_a_busy_chat_gets_its_answer_first(bot):
    await bot.remind("stretch")
    bot.script.turns.append(gate := Gate("Thought it over."))
    bot.telegram.say(ALICE, "hm")
    await gate.reached.wait()
    bot.clock.advance(minutes=20)
    await bot.eventually(lambda: is_deferred(bot))
    gate.opened.set()
    await bot.telegram.until(lambda: bot.telegram.messages(ALICE, "Thought it over."))
    await bot.advance(seconds=1)
    assert [sent.text for sent in bot.telegram.sent[1:]] == ["Thought it over.", "⏰ Reminder: stretch"]


async def test_a_stuck_turn_holds_it_back_ten_seconds_at_most(bot):
    await bot.remind("stretch")
    bot.script.turns.append(gate := Gate("Never mind."))
    bot.telegram.say(ALICE, "hm")
    await gate.reached.wait()
    bot.clock.advance(minutes=20)
    await bot.eventually(lambda: is_deferred(bot))
    bot.clock.advance(seconds=10)
    await bot.telegram.until(lambda: bot.deliveries("stretch"))
    assert not bot.telegram.messages(ALICE, "Never mind.")


async def is_deferred(bot):
    """The worker still holds a run, and has put off its next look at it."""
    instant = bot.runtime.worker.next_instant()
    return instant and instant > bot.clock.now()


async def test_one_about_a_message_replies_to_it_while_it_exists(bot):
    invoice = bot.telegram.say(GROUP, "invoice 7 is due", user=BOB)
    how = {"chat": GROUP, "user": ALICE, "reply_to": invoice}
    await bot.remind("pay", how)
    assert '(in reply to "invoice 7 is due")' in bot.model.requests[0].text
    await bot.remind("pay again", how, minutes=40)
    assert (await bot.advance(minutes=20))[0].reply_to == invoice["message"]["message_id"]
    bot.telegram.delete(GROUP, invoice["message"]["message_id"])
    assert (await bot.advance(minutes=20))[0].reply_to is None


async def test_a_captioned_photo_is_what_the_reminder_replies_to(offline):
    photo = [{"file_id": "p", "file_unique_id": "p", "width": 1, "height": 1}]
    await offline.say("", photo=photo, caption="remind me about this in 20 minutes")
    [delivery] = await offline.advance(minutes=20)
    assert delivery.reply_to == offline.last_update["message"]["message_id"]


async def test_one_for_someone_else_mentions_them_and_lets_them_answer(offline):
    card = await offline.say("/remind @bobby in 20 minutes to ship", GROUP, user=ALICE)
    assert "for @bobby" in card.text
    [delivery] = await offline.advance(minutes=20)
    assert delivery.text == "@bobby ⏰ Reminder: ship"
    assert "That one is for @" in await offline.tap(delivery, "Done", user=555)
    await offline.say("10 more minutes", GROUP, user=BOB, username="Bobby", reply_to=delivery)
    assert [sent.text for sent in await offline.advance(minutes=10)] == ["@bobby ⏰ Reminder: ship"]
