"""Hearing that something isn't done."""

import pytest

from tests.harness import ALICE, BOB, GROUP
from tests.others.conftest import SAM, in_group, texts

PILLS = "remind Dad every day at 1pm to take his pills and tell me if he hasn't"


@pytest.fixture
async def due(linked):
    assert "within 30 min" in (await linked.say(PILLS)).text
    await linked.advance(hours=1)
    return linked


async def test_the_sender_hears_once_across_a_restart_and_again_when_it_is_done(due):
    assert not await due.advance(minutes=29)
    await due.restart(down_for={"minutes": 5})
    assert not await due.advance(hours=5)
    assert len(due.telegram.messages(ALICE, "Dad hasn't marked")) == 1
    await due.tap(due.deliveries()[0], "Done")
    assert len(due.telegram.messages(ALICE, "Dad has done it after all")) == 1


async def test_done_in_time_tells_nobody_unless_it_is_taken_back(due):
    await due.tap(due.deliveries()[0], "Done")
    assert not await due.advance(hours=1)
    await due.say("/undo", BOB)
    assert due.telegram.messages(ALICE, "hasn't marked")


async def test_snoozing_puts_it_off_by_three_hours_at_most(due):
    for _ in range(3):
        await due.tap(due.deliveries()[-1], "+1 h")
        assert not texts(await due.advance(hours=1), ALICE)
    await due.tap(due.deliveries()[-1], "+1 h")
    assert not await due.advance(minutes=29)
    assert texts(await due.advance(minutes=1), ALICE)


@pytest.mark.parametrize(("side", "is_told"), [(BOB, True), (ALICE, False)])
async def test_only_the_sender_can_call_it_off_by_dropping_it(due, side, is_told):
    await due.tap(await due.say("/list", side), "Drop 1")
    assert bool(texts(await due.advance(hours=1), ALICE)) == is_told


async def test_one_can_ask_it_about_oneself_in_either_direction(linked):
    await linked.say("/language en")
    await linked.say("remind me in 10 minutes to take my insulin, if I don't, tell Person1001", BOB)
    await linked.say("10分钟后提醒我跑步，要是我1小时内没跑就告诉Dad")
    await linked.advance(minutes=10)
    assert "Dad hasn't marked this as done: take my insulin" in texts(await linked.advance(minutes=30), ALICE)[0]
    assert "跑步" in texts(await linked.advance(minutes=30), BOB)[0]


async def test_nobody_else_hears_of_a_reminder_over_a_link(linked):
    assert "only you" in (await linked.say("remind Dad at 8pm to rest and tell Dad if he hasn't")).text


@pytest.mark.parametrize(
    ("ending", "shown"),
    [
        (" and let me know if he doesn't within an hour", "1 h"),
        (". If it isn't done by 9:30pm, tell me", "1 h 30 min"),
        (", tell me after 10 minutes if he hasn't taken them", "10 min"),
    ],
)
async def test_ways_to_name_the_delay(linked, ending, shown):
    card = await linked.say(f"remind Dad at 8pm to take his pills{ending}")
    assert card.text.startswith("⏰ take his pills\n")
    assert card.text.endswith(f"within {shown}")


async def test_telling_someone_may_be_the_task(linked):
    assert "📣" not in (await linked.say("remind me at 5pm to tell Dad if I don't do it")).text


async def test_in_a_group_it_names_those_who_have_not(flat):
    await in_group(flat, ALICE, "remind @sam @priya in an hour to pay the rent and tell me if they haven't")
    [delivery] = await flat.advance(hours=1)
    await flat.tap(delivery, "Done", SAM)
    assert texts(await flat.advance(minutes=30), GROUP)[0].startswith("@anna ⚠️ @priya hasn't")


@pytest.mark.parametrize("when", ["at 1pm", "every day at 1pm"])
async def test_it_can_be_asked_for_once_the_reminder_has_come(linked, when):
    await linked.say(f"remind Dad {when} to take his pills")
    await linked.advance(hours=1)
    assert "within 10 min" in (await linked.say("tell me if he hasn't in 10 minutes")).text
    assert "hasn't marked" in texts(await linked.advance(minutes=10), ALICE)[0]


async def test_a_new_delay_holds_for_the_reminder_that_has_come(due):
    assert "within 10 min" in (await due.say("tell me if he hasn't in 10 minutes")).text
    assert "hasn't marked" in texts(await due.advance(minutes=10), ALICE)[0]
    assert not texts(await due.advance(hours=1), ALICE)


async def test_it_can_be_asked_for_again_after_it_was_taken_off(due):
    await due.say("don't tell me")
    assert not await due.advance(hours=1)
    await due.say("tell me if he hasn't in 10 minutes")
    assert "hasn't marked" in texts(await due.advance(minutes=10), ALICE)[0]


async def test_it_can_be_asked_for_under_an_occurrence_that_was_moved(linked):
    await linked.say("remind Dad every day at 1pm to take his pills")
    moved = await linked.say("move today's pills to 2pm")
    assert "replaces only" in moved.text
    which = await linked.say("tell me if he hasn't in 10 minutes", reply_to=moved)
    await linked.tap(which, "1. Change")
    await linked.advance(hours=2)
    assert "hasn't marked" in texts(await linked.advance(minutes=10), ALICE)[0]


async def test_undoing_a_new_delay_brings_back_the_old_one(due):
    await due.say("tell me if he hasn't in 2 hours")
    await due.say("/undo")
    assert "hasn't marked" in texts(await due.advance(minutes=30), ALICE)[0]


async def test_stop_telling_me_never_stops_the_reminder(due):
    for said in ("no more alerts for the pills", "stop telling me tonight", "stop telling me about the pills at night"):
        offer = await due.say(said)
        assert "tell nobody" in offer.text
    await due.tap(offer, "Change")
    assert "Shall I?" in (await due.say("stop telling me about the pills")).text
    assert [each.chat_id for each in await due.advance(days=1)] == [BOB]


@pytest.mark.parametrize("way", ["button", "sentence"])
async def test_the_sender_can_tick_it_off_which_ends_the_nags(linked, way):
    await linked.say(f"{PILLS}, nag him every 40 minutes")
    [delivery] = await linked.advance(hours=1)
    [alarm] = await linked.advance(minutes=30)
    await linked.say("yes")
    assert "Done" in delivery.buttons
    await (linked.tap(alarm, "✓ Dad did it") if way == "button" else linked.say("Dad took his pills"))
    assert delivery.text == "✅ take his pills\n✓ Person1001"
    assert not await linked.advance(hours=1)
    assert not linked.telegram.messages(ALICE, "after all")


async def test_quiet_hours_hold_ones_nags_and_not_the_telling(linked):
    await linked.say("/hours quiet 12:05-20:00", BOB)
    await linked.say("nag me in 2 minutes to take my insulin, if I don't, tell Person1001", BOB)
    assert texts(await linked.advance(minutes=2), BOB)
    assert [each.chat_id for each in await linked.advance(minutes=30)] == [ALICE]


async def test_tell_me_with_no_if_is_proposed_and_stays_out_of_the_title(linked):
    offer = await linked.say("remind Dad at 8pm to take his pills and tell me after an hour")
    await linked.tap(offer, "take his pills")
    assert offer.text.startswith("⏰ take his pills\n")
    assert offer.text.endswith("within 1 h")
