"""One message has one answer, and its Undo takes back all of it."""

from services.controls import second_opinion
from services.resolver.dialogue import turn as dialogue
from tests.harness import ALICE, BOB, GROUP
from tests.standins.model import ToolCall


async def listed(bot, *chat, **how):
    return (await bot.say("/list", *chat, **how)).text


async def test_a_models_calls_are_one_answer_with_one_undo(bot):
    dentist, parcel = [(await bot.remind(title, minutes=300)).callback_id for title in ("dentist", "parcel")]
    before, sent = await listed(bot), len(bot.telegram.sent)
    calls = [
        ToolCall("cancel_callback", {"callback_id": dentist}),
        ToolCall("reschedule_callback", {"callback_id": parcel, "fire_at": bot.later(hours=24)}),
        ToolCall("register_callback", {"content": "ferns", "fire_at": bot.later(hours=2)}),
    ]
    answer = await bot.turn(calls, "All sorted.")
    assert bot.telegram.sent[sent:] == [answer]
    assert answer.text.splitlines() == [
        *("All sorted.", "", "1. ✖️ Cancelled: dentist", ""),
        *("2. ⏰ parcel", "Wed 5 Mar, 12:00 (UTC) · in 1 day", "", "3. ⏰ ferns", "Tue 4 Mar, 14:00 (UTC) · in 2 h"),
    ]
    await bot.tap(answer, "Undo")
    assert await listed(bot) == before
    assert answer.text.startswith("↩️ Undone.") and list(answer.buttons) == ["Cancel 1", "More 1", "Cancel 2", "More 2"]


async def test_each_of_several_new_reminders_is_cancelled_by_one_tap(offline):
    answer = await offline.say("remind me at 2pm to run and at 4pm to swim")
    assert await offline.tap(answer, "Cancel 1") == "Cancelled"
    assert "1. ✖️ Cancelled: run" in answer.text and "Cancel 1" not in answer.buttons
    await offline.tap(answer, "Undo")
    await offline.tap(answer, "Cancel 2")
    assert [sent.text.splitlines()[0] for sent in await offline.advance(hours=5)] == ["⏰ Reminder: run"]


async def test_an_answer_about_several_follows_a_later_change_and_its_numbers_can_be_used(offline):
    answer = await offline.say("remind me at 2pm to run and at 4pm to swim")
    await offline.say("move 2 to 5pm")
    assert "2. ⏰ swim\nTue 4 Mar, 17:00" in answer.text


async def test_a_bystander_can_neither_cancel_nor_undo(offline):
    answer = await offline.say("/remind me at 2pm to run and at 4pm to swim", GROUP, user=ALICE)
    for label in ("Cancel 1", "Undo"):
        assert "Only whoever set it" in await offline.tap(answer, label, user=BOB)
    left = await listed(offline, GROUP, user=BOB)
    assert "run" in left and "swim" in left


async def test_orders_in_one_sentence_are_undone_together(offline):
    for text in ("remind me at 2pm to call the vet", "remind me daily at 6pm to go to the gym"):
        await offline.say(text)
    before = await listed(offline)
    answer = await offline.say("cancel the vet and skip the gym today")
    assert "Cancelled: call the vet" in answer.text and "Skipped: Tue 4 Mar, 18:00" in answer.text
    await offline.tap(answer, "Undo")
    assert await listed(offline) == before


async def test_a_move_from_a_later_day_is_undone_whole(offline):
    await offline.say("remind me daily at 6pm to go to the gym")
    before = await listed(offline)
    answer = await offline.say("move the gym to 7pm starting Saturday")
    week = (await offline.say("/week")).text
    assert (week.count("18:00 go to the gym"), week.count("19:00 go to the gym")) == (4, 3)
    await offline.tap(answer, "Undo")
    assert await listed(offline) == before


async def test_a_model_can_change_a_series_from_a_later_day(bot):
    gym = await bot.remind("gym", fire_at="2031-03-04T18:00", rrule="FREQ=DAILY;COUNT=6")
    await bot.call(
        "reschedule_callback", callback_id=gym.callback_id, fire_at="2031-03-08T19:00", starting="2031-03-08"
    )
    week = (await bot.say("/week")).text
    assert (week.count("18:00 gym"), week.count("19:00 gym")) == (4, 2)
    far = await bot.remind("pills", rrule="FREQ=DAILY")
    refused = await bot.call("reschedule_callback", callback_id=far.callback_id, content="x", starting="2031-06-01")
    assert "at most 10 times" in refused["error"]


async def test_a_new_zone_holds_for_the_rest_of_the_turn(bot):
    calls = [
        ToolCall("update_profile", {"key": "timezone", "value": "Asia/Tokyo"}),
        ToolCall("register_callback", {"content": "call", "fire_at": "2031-03-05T09:00"}),
    ]
    card = await bot.turn(calls, "OK.")
    assert (
        "Tokyo" in bot.telegram.sent[-2].text and "Wed 5 Mar, 09:00 (Tokyo)" in card.text and "Cancel" in card.buttons
    )


async def test_a_failure_of_the_resolver_costs_no_models_turn(bot, monkeypatch):
    def trip(*_):
        raise ValueError

    monkeypatch.setattr(dialogue, "read_clauses", trip)
    monkeypatch.setattr(second_opinion, "read_requests", trip)
    assert "stretch" in (await bot.remind("stretch")).text


async def test_a_summary_that_is_edited_keeps_all_that_is_still_true(offline):
    lines = ["remind me at 1pm to call Jo", "remind me tomorrow at 8 to run"]
    answer = await offline.say("\n".join([*lines, *(f"remind me on friday at 1pm to do chore{n}" for n in range(10))]))
    await offline.tap((await offline.advance(hours=1))[0], "Done")
    for change in (lambda: offline.say("cancel chore0"), lambda: offline.tap(answer, "Cancel 4")):
        await change()
        assert "1. ✅ call Jo" in answer.text and "3. ✖️ Cancelled" in answer.text
        assert answer.text.count("and 2 more") == 1 and "2. I meant Wed 20:00" in answer.buttons
