"""Open until done, warnings ahead, repeats that count from Done, and reminders for several people."""

from datetime import timedelta

import pytest

from models import occurrences, retention, undo_log
from tests.harness import ALICE, BOB, GROUP

CAROL = 1003
IN_GROUP = {"chat": GROUP, "user": ALICE}


async def listed(bot, state, how=None, **more):
    return "\n".join((await bot.call("list_callbacks", how, state=state, **more))["reminders"])


async def test_a_delivery_is_open_until_done_and_why_and_the_model_see_it(bot):
    await bot.remind("pills")
    [delivery] = await bot.advance(minutes=20)
    assert "pills" in await listed(bot, "open") and "Still open" in (await bot.say("/why")).text
    await bot.advance(minutes=5)
    await bot.tap(delivery, "Done")
    assert await listed(bot, "open") == "" and "done 2031-03-04T12:25" in await listed(bot, "done")
    assert "Done Tue 4 Mar, 12:25" in (await bot.say("/why")).text
    await bot.turn("Yes.", text="did I take my pills?")
    assert "(done 2031-03-04T12:25" in bot.model.requests[-1].system


async def test_it_lapses_when_its_series_comes_round_and_never_nags(bot):
    await bot.remind("pills", rrule="FREQ=DAILY;COUNT=2")
    await bot.advance(minutes=20)
    await bot.advance(days=1)
    assert "03-05" in await listed(bot, "open") and "03-04" not in await listed(bot, "open")
    assert "Missed" in (await bot.say("/why")).text
    assert await bot.advance(days=7) == []
    assert "03-05" in await listed(bot, "open") and (await listed(bot, "missed")).count("pills") == 1


async def test_done_on_yesterdays_delivery_leaves_todays_open(bot):
    await bot.remind("pills", rrule="FREQ=DAILY")
    [yesterdays] = await bot.advance(minutes=20)
    await bot.advance(days=1)
    await bot.tap(yesterdays, "Done")
    assert "03-04" in await listed(bot, "done") and "03-05" in await listed(bot, "open")


@pytest.mark.parametrize("rule, sent", [(None, 0), ("FREQ=DAILY", 1)])
async def test_one_finished_early_is_not_sent(bot, rule, sent):
    card = await bot.remind("run", rrule=rule)
    assert "won't be sent" in (await bot.call("complete_callback", callback_id=card.callback_id))["told"]
    assert await bot.advance(minutes=20) == []
    assert "done ahead of Tue 4 Mar, 12:20" in (await bot.say("/why")).text
    assert len(await bot.advance(days=1)) == sent


async def test_done_on_a_snoozed_delivery_ends_the_snooze_and_mends_its_card(bot):
    card = await bot.remind("tea")
    [delivery] = await bot.advance(minutes=20)
    await bot.call("reschedule_callback", callback_id=card.callback_id, fire_at=bot.later(hours=1))
    snooze = bot.telegram.sent[-1]
    await bot.tap(delivery, "Done")
    assert (snooze.text, snooze.buttons) == ("✅ tea", {})
    assert await bot.advance(hours=1) == []


async def test_undoing_done_opens_it_again_with_its_nagging(bot):
    await bot.remind("pills", nag_minutes=5)
    [delivery] = await bot.advance(minutes=20)
    await bot.tap(delivery, "Done")
    await bot.advance(minutes=30)
    await bot.tap(delivery, "Undo")
    assert "Done" in delivery.buttons and "pills" in await listed(bot, "open")
    assert [sent.text for sent in await bot.advance(minutes=5)] == ["⏰ Still to do: pills"]


async def test_nagging_can_be_started_changed_and_stopped_once_it_is_sent(bot):
    card = await bot.remind("pills")
    await bot.advance(minutes=20)
    for minutes, wait, nags in ((5, 5, 1), (30, 29, 0), (0, 60, 0)):
        assert (await bot.call("reschedule_callback", callback_id=card.callback_id, nag_minutes=minutes))["ok"]
        assert len(await bot.advance(minutes=wait)) == nags


async def test_each_warning_tells_the_event_and_done_ends_the_later_ones(bot):
    card = await bot.remind("flight", fire_at="2031-03-07T18:40", lead_minutes=[1440, 180, 0])
    assert "Fri 7 Mar, 18:40" in card.text
    assert "🔔 1 day before (Thu 18:40), 3 h before (Fri 15:40), at the time" in card.text
    [first] = await bot.advance(days=2, hours=6, minutes=40)
    assert first.text == "⏰ Reminder: flight\n📅 Fri 7 Mar, 18:40 (UTC) · in 1 day"
    [second] = await bot.advance(hours=21)
    await bot.tap(second, "Done")
    assert second.text == "✅ flight\nNo more warnings will come for it."
    assert await bot.advance(days=1) == []


async def test_warnings_can_be_added_and_move_with_the_event_even_after_the_last_one(bot):
    card = await bot.remind("meeting", fire_at="2031-03-04T16:00")
    await bot.call("reschedule_callback", callback_id=card.callback_id, lead_minutes=[60])
    assert len(await bot.advance(hours=3)) == 1
    await bot.call("reschedule_callback", callback_id=card.callback_id, fire_at="2031-03-04T18:00")
    assert await listed(bot, "open") == ""
    assert [len(await bot.advance(hours=1)) for _ in range(3)] == [0, 1, 0]


async def test_done_on_a_warning_of_a_series_ends_that_occurrence_alone(bot):
    await bot.remind("rent", fire_at="2031-03-15T12:00", rrule="FREQ=MONTHLY", lead_minutes=[2880, 0])
    [warning] = await bot.advance(days=9)
    await bot.tap(warning, "Done")
    assert await bot.advance(days=30) == []
    assert "Tue 15 Apr, 12:00" in (await bot.advance(days=1))[0].text


async def test_a_warning_that_is_already_past_is_named(bot):
    card = await bot.remind("flight", fire_at="2031-03-04T18:00", lead_minutes=[1440, 180])
    assert "too late for the warning 1 day before" in card.text
    refused = await bot.call("register_callback", content="x", fire_at="2031-03-04T18:00", lead_minutes=[1440])
    assert "too late" in refused["error"]


@pytest.mark.parametrize("leads", [[-5], [10**9], list(range(11))])
async def test_leads_out_of_range_are_refused(bot, leads):
    result = await bot.call("register_callback", content="x", fire_at=bot.later(days=3), lead_minutes=leads)
    assert "up to 10 warnings" in result["error"]


async def test_a_repeat_counts_from_done_and_ignored_returns_at_its_interval(bot):
    card = await bot.remind("water plants", minutes=60, rrule="FREQ=DAILY;INTERVAL=3", after_done=True)
    assert "every 3 days, counted from when it was done" in card.text
    await bot.advance(hours=1)
    [again] = await bot.advance(days=3)
    await bot.advance(days=2, hours=4)
    await bot.tap(again, "Done")
    assert "Next: Wed 12 Mar, 13:00" in again.text
    assert [len(await bot.advance(hours=hours)) for hours in (67, 1)] == [0, 1]


async def test_several_people_answer_for_themselves_and_nags_mention_the_rest(bot):
    await bot.say("/id", GROUP, user=BOB, username="bob")
    await bot.remind("report", IN_GROUP, for_user="@bob @carol", nag_minutes=30)
    [delivery] = await bot.advance(minutes=20)
    assert delivery.text.startswith("@bob @carol ")
    await bot.tap(delivery, "Done", user=BOB)
    assert f"✓ Person{BOB}" in delivery.text and "Done" in delivery.buttons
    [nag] = await bot.advance(minutes=30)
    assert nag.text == "@carol ⏰ Still to do: report"
    await bot.call("complete_callback", {"chat": GROUP, "user": CAROL, "username": "carol"}, callback_id="all")
    assert await listed(bot, "open", IN_GROUP) == ""
    assert await bot.advance(hours=1) == []


async def test_a_snooze_is_ones_own_and_a_later_warning_leaves_out_who_is_done(bot):
    for user, name in ((BOB, "bob"), (CAROL, "carol")):
        await bot.say("/id", GROUP, user=user, username=name)
    await bot.remind("demo", IN_GROUP, minutes=120, for_user="@bob, @carol and me", lead_minutes=[60, 0])
    [warning] = await bot.advance(hours=1)
    await bot.tap(warning, "+10 min", user=BOB)
    await bot.tap(warning, "Done", user=CAROL)
    assert "Done" in warning.buttons
    assert (await bot.advance(minutes=10))[0].text.startswith("@bob ⏰")
    assert (await bot.advance(minutes=50))[0].text.startswith(f"@bob Person{ALICE} ⏰")


async def test_one_for_everyone_is_closed_by_any_member(bot):
    assert "for everyone" in (await bot.remind("lunch", IN_GROUP, for_user="us")).text
    [delivery] = await bot.advance(minutes=20)
    await bot.tap(delivery, "Done", user=BOB)
    assert delivery.text == f"✅ lunch\n✓ Person{BOB}"


async def test_forget_and_retention_cover_the_new_rows(bot):
    for user in (ALICE, BOB):
        await bot.remind("secret", {"chat": user})
    for delivery in await bot.advance(minutes=20):
        await bot.tap(delivery, "Done")
    question = await bot.say("/forget")
    await bot.tap(question, next(iter(question.buttons)))
    tables = occurrences.table, occurrences.completions, undo_log.table
    assert [{row.job_id for row in await bot.rows(table)} for table in tables] == [{2}] * 3
    await retention.prune(bot.app.db, bot.clock.now() + timedelta(days=367))
    assert [await bot.rows(table) for table in tables] == [[]] * 3


@pytest.mark.parametrize(
    "content, wording", [("take my pill", "Time to take your pill!"), ("给我妈打电话", "该给你妈打电话啦")]
)
async def test_a_wording_may_say_your_for_my(bot, content, wording):
    bot.script.wording = wording
    await bot.remind(content)
    await bot.advance(minutes=20, seconds=-20)
    assert [sent.text for sent in await bot.advance(seconds=20)] == [wording]
