"""Cancelling, moving, snoozing and listing."""

import pytest

from tests.harness import ALICE, BOB, GROUP
from tests.standins.model import ToolCall

IN_GROUP = {"chat": GROUP, "user": ALICE}


async def test_a_tap_cancels_that_reminder_alone_even_after_a_restart(bot):
    dropped, _ = await bot.remind("dropped"), await bot.remind("kept")
    data = dropped.buttons["Cancel"]
    await bot.restart()
    assert await bot.tap(dropped, data) == "Cancelled"
    assert (dropped.text, list(dropped.buttons)) == ("✖️ Cancelled: dropped", ["Undo"])
    assert "already cancelled" in await bot.tap(dropped, data)
    assert [sent.text for sent in await bot.advance(minutes=20)] == ["⏰ Reminder: kept"]


async def test_cancelling_wins_over_a_reminder_that_is_already_worded(bot):
    card = await bot.remind("tea", fire_at=bot.later(seconds=10))
    await bot.tap(card, "Cancel")
    assert await bot.advance(seconds=10) == []


async def test_cancel_on_one_already_sent_says_so(bot):
    card = await bot.remind("tea")
    await bot.advance(minutes=20)
    assert "already been sent" in await bot.tap(card, "Cancel")
    assert not card.buttons


async def test_cancelling_through_the_model_also_edits_the_old_card(bot):
    card = await bot.remind("tea")
    assert (await bot.call("cancel_callback", callback_id=int(card.callback_id)))["ok"]
    assert not card.buttons
    assert await bot.advance(minutes=20) == []


@pytest.mark.parametrize("callback_id", ["{bobs}", "999", "x", "9" * 30, "-1"])
async def test_an_id_that_is_not_this_chats_is_unknown(bot, callback_id):
    bobs = await bot.remind("tea", {"chat": BOB})
    result = await bot.call("cancel_callback", callback_id=callback_id.format(bobs=bobs.callback_id))
    assert result == {"ok": False, "error": "There is no such reminder in this chat."}
    assert len(await bot.advance(minutes=20)) == 1


@pytest.mark.parametrize(
    "data", ["", "1", "2:cancel:1", "1:cancel", "1:cancel:x", f"1:cancel:{2**63}", "1:nope:1", "1:snooze:1:999999999"]
)
async def test_made_up_button_data_gets_a_plain_answer(bot, data):
    card = await bot.remind("tea")
    card.markup = {}
    assert await bot.tap(card, data) == "That button no longer works."


async def test_a_button_works_only_in_its_reminders_chat(bot):
    alices, bobs = await bot.remind("tea"), await bot.remind("coffee", {"chat": BOB})
    assert "no such reminder" in await bot.tap(bobs, alices.buttons["Cancel"])


async def test_in_a_group_only_the_creator_or_an_admin_may_cancel(bot):
    card = await bot.remind("ship", IN_GROUP)
    assert "Only whoever" in await bot.tap(card, "Cancel", user=BOB)
    assert not (await bot.call("cancel_callback", IN_GROUP | {"user": BOB}, callback_id=card.callback_id))["ok"]
    bot.telegram.admins.add(BOB)
    assert await bot.tap(card, "Cancel", user=BOB) == "Cancelled"


async def test_rescheduling_moves_it_and_a_bad_time_leaves_it(bot):
    card = await bot.remind("tea")
    assert not (await bot.call("reschedule_callback", callback_id=card.callback_id, fire_at="2020-01-01T00:00"))["ok"]
    assert (await bot.call("reschedule_callback", callback_id=card.callback_id, fire_at="2031-03-04T13:00"))["ok"]
    assert "13:00" in card.text
    assert await bot.advance(minutes=59) == []
    assert len(await bot.advance(minutes=1)) == 1


async def test_editing_the_message_rewrites_its_reminder(bot):
    await bot.remind("tea")
    bot.script.turns += [ToolCall("register_callback", {"content": "coffee", "fire_at": bot.later(minutes=30)}), "OK."]
    bot.telegram.edit(bot.last_update, "coffee in 30")
    await bot.settle()
    assert [sent.text for sent in await bot.advance(minutes=30)] == ["⏰ Reminder: coffee"]


async def test_editing_small_talk_or_a_spent_request_does_nothing(offline):
    await offline.say("hello")
    offline.telegram.edit(offline.last_update, "hello there")
    await offline.say("remind me in 1 minute to stretch")
    await offline.advance(minutes=1)
    offline.telegram.edit(offline.last_update, "remind me in 5 minutes to stretch")
    assert await offline.advance(minutes=0) == await offline.advance(minutes=10) == []


async def test_a_snooze_brings_it_back_once_however_often_it_is_tapped(bot):
    await bot.remind("tea")
    [delivery] = await bot.advance(minutes=20)
    data = delivery.buttons["+10 min"]
    await bot.tap(delivery, data)
    await bot.tap(delivery, data)
    assert "12:30" in delivery.text
    assert len(await bot.advance(minutes=10)) == 1


async def test_replying_to_a_delivery_snoozes_it_without_the_model(bot):
    await bot.remind("关火", {"text": "提醒我关火"})
    [delivery] = await bot.advance(minutes=20)
    await bot.say("再过10分钟", reply_to=delivery)
    assert [sent.text for sent in await bot.advance(minutes=10)] == ["⏰ 提醒：关火"]


async def test_the_model_can_snooze_one_that_was_sent(bot):
    card = await bot.remind("tea")
    await bot.advance(minutes=20)
    assert (await bot.call("reschedule_callback", callback_id=card.callback_id, fire_at=bot.later(hours=1)))["ok"]
    assert len(await bot.advance(hours=1)) == 1


async def test_snoozes_are_outside_the_cap(new_bot):
    bot = await new_bot().start(max_pending_callbacks_per_chat=1)
    await bot.remind("tea")
    [delivery] = await bot.advance(minutes=20)
    await bot.tap(delivery, "+10 min")
    await bot.remind("coffee", minutes=10)
    assert len(await bot.advance(minutes=10)) == 2


async def test_it_nags_until_done(bot):
    await bot.remind("pills", nag_minutes=5)
    [first] = await bot.advance(minutes=20)
    assert [sent.text for sent in await bot.advance(minutes=5)] == ["⏰ Still to do: pills"]
    await bot.tap(first, "Done")
    assert first.text == "✅ pills"
    assert await bot.advance(hours=1) == []


async def test_nagging_ends_by_itself(bot):
    await bot.remind("pills", minutes=5, nag_minutes=5)
    for _ in range(13):
        await bot.advance(minutes=5)
    assert len(bot.deliveries("pills")) == 11


async def test_the_list_pages_and_cancels(offline):
    for n in range(1, 10):
        await offline.say(f"remind me in {n} hours to water plant {'abcdefghi'[n - 1]}")
    listing = await offline.say("/list")
    assert "plant f" in listing.text and "plant g" not in listing.text
    await offline.tap(listing, "Next")
    assert "9. water plant i" in listing.text
    for n in (9, 8, 7):
        await offline.tap(listing, f"Cancel {n}")
    assert "1. water plant a" in listing.text and "Next ›" not in listing.buttons
    assert len(await offline.advance(hours=9)) == 6
    assert "Pending" not in (await offline.say("/list")).text


async def test_cancelling_a_nagging_reminder_by_its_card_ends_the_nags(bot):
    card = await bot.remind("pills", nag_minutes=5)
    await bot.advance(minutes=20)
    await bot.tap(card, "Cancel")
    assert card.text == "✖️ Cancelled: pills"
    assert await bot.advance(hours=1) == []


async def edit(bot, text, *calls):
    bot.script.turns += [[ToolCall("register_callback", call) for call in calls], "OK."] if calls else []
    bot.telegram.edit(bot.last_update, text)
    await bot.settle()


async def test_an_edit_of_a_message_with_two_reminders_rewrites_the_one_that_changed(bot):
    pills, mum = ({"content": name, "fire_at": bot.later(hours=hours)} for name, hours in (("pills", 1), ("Mum", 2)))
    await bot.turn([ToolCall("register_callback", call) for call in (pills, mum)], "OK.")
    await edit(bot, "Mum later", mum | {"fire_at": bot.later(hours=3)})
    assert [len(await bot.advance(hours=1)) for _ in range(3)] == [1, 0, 1]


async def test_an_edit_that_leaves_the_words_alone_undoes_no_later_change(offline):
    await offline.say("remind me at 3pm to run")
    request = offline.last_update
    await offline.say("make it 5pm")
    offline.telegram.edit(request, "remind me at 3pm to run")
    await offline.settle()
    assert "17:00" in (await offline.say("/list")).text


async def test_mending_a_typo_in_a_running_series_sends_nothing_again(offline):
    await offline.say("remind me every day at 8am to take pils")
    await offline.advance(days=3)
    await edit(offline, "remind me every day at 8am to take pills")
    assert not offline.deliveries("pills")
    assert [sent.text for sent in await offline.advance(hours=20)] == ["⏰ Reminder: take pills"]


async def test_cancel_in_reply_to_a_snooze_leaves_the_series(offline):
    await offline.say("remind me every day at 1pm to run")
    [delivery] = await offline.advance(hours=1)
    await offline.tap(delivery, "+10 min")
    await offline.say("cancel", reply_to=delivery)
    assert [len(await offline.advance(hours=12)) for _ in range(2)] == [0, 1]
