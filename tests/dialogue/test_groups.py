"""A team's talk around the bot's messages, with no model. Alice leads, and Bob is a member."""

import pytest

from models import jobs
from tests.harness import ALICE, BOB, GROUP

CAROL = 1003
NAMES = {ALICE: "alice", BOB: "bob", CAROL: "carol"}


@pytest.fixture
def says(offline):
    async def say(user, text, **how):
        mention = "" if "reply_to" in how or text.startswith("/") else f"@{offline.telegram.username} "
        return await offline.say(mention + text, GROUP, user=user, username=NAMES[user], **how)

    return say


async def scheduled(bot):
    return [(job.content, job.state, job.fire_at, job.data) for job in await bot.rows(jobs.c.id.table)]


async def test_talk_under_the_stand_up_gets_no_answer_and_changes_nothing(offline, says):
    card = await says(ALICE, "/remind us every day at 1pm standup")
    [delivery] = await offline.advance(hours=1)
    before = await scheduled(offline)
    for user, under, talk in [
        (BOB, delivery, "can we do 2 today?"),
        (BOB, delivery, "in 5"),
        (BOB, delivery, "done?"),
        (BOB, delivery, "nvm"),
        (BOB, delivery, "no standup for me tomorrow"),
        (BOB, delivery, "did you do it?"),
        (BOB, card, "3pm is better for me"),
        (ALICE, delivery, "no standup for me tomorrow"),
        (ALICE, delivery, "我明天不去了"),
        (ALICE, card, "forget it Bob, we're not moving it"),
        (ALICE, card, "sorry Bob, 3pm doesn't work"),
        (ALICE, card, "@bob"),
    ]:
        assert await says(user, talk, reply_to=under) is None, talk
    assert await scheduled(offline) == before
    assert "standup" in (await says(ALICE, "no standup tomorrow", reply_to=card)).text
    assert await scheduled(offline) != before


async def test_the_leads_own_absence_is_not_everyones_until_confirmed(offline, says):
    await says(ALICE, "/remind us every day at 1pm standup")
    question = await says(ALICE, "don't remind me about standup tomorrow")
    assert "for others too" in question.text
    await offline.tap(question, next(iter(question.buttons)), ALICE)
    assert any("Skipped: Wed 5 Mar" in each.text for each in offline.telegram.sent)


async def test_whom_it_is_for_can_be_changed(says):
    card = await says(ALICE, "/remind @bob tomorrow at 3pm to deploy")
    for order, people in [
        ("add @carol", "@bob, @carol"),
        ("remove @carol", "@bob"),
        ("also @carol", "@bob, @carol"),
        ("take @bob off it", "@carol"),
        ("add me", "@carol, @alice"),
        ("make it for everyone", "everyone; one tick closes it"),
        ("assign it to @bob", "@bob"),
        ("也提醒 @carol", "@bob, @carol"),
        ("不用提醒 @bob 了", "@carol"),
    ]:
        assert (await says(ALICE, order, reply_to=card)).text.endswith(f"for {people}"), order
    assert (await says(ALICE, "friday too", reply_to=card)).text.endswith("for @carol")


async def test_it_tells_who_has_done_it(offline, says):
    await says(ALICE, "/remind @bob @carol in 1 hour to send the numbers")
    [delivery] = await offline.advance(hours=1)
    await says(BOB, "done", reply_to=delivery)
    for question in (
        "who has done the numbers?",
        "who hasn't sent the numbers?",
        "did carol send the numbers?",
        "who's left?",
    ):
        assert "still open for @carol" in (await says(ALICE, question)).text, question


async def test_an_admins_correction_does_not_land_on_a_card_that_came_between(offline, says):
    offline.telegram.admins.add(ALICE)
    await says(ALICE, "/remind me at 3pm to eat")
    await says(BOB, "/remind me at 5pm to run")
    assert list((await says(ALICE, "actually 4pm")).buttons)[:2] == ["Move “eat” to 16:00", "Move “run” to 16:00"]


async def test_this_under_a_card_is_its_reminder(says):
    card = await says(ALICE, "/remind me at 5pm to ship")
    assert (await says(BOB, "remind me about this at 4pm", reply_to=card)).text.startswith("⏰ ship\nTue 4 Mar, 16:00")


async def test_general_can_speak_of_a_topics_reminder(says):
    await says(ALICE, "/remind us daily at 1pm backend sync", topic=7)
    assert "Skipped: Wed 5 Mar" in (await says(ALICE, "skip the backend sync tomorrow")).text


async def test_a_remark_in_chinese_does_not_change_the_teams_language(says):
    card = await says(ALICE, "/remind us at 5pm to ship")
    await says(BOB, "我晚点到", reply_to=card)
    assert "Pending" in (await says(ALICE, "/list")).text


async def test_me_and_another_is_for_both(says):
    assert (await says(ALICE, "remind me and @bob at 5pm to sync")).text.endswith("for @bob, @alice")
