"""A proposal is applied by one tap, once, by the person who was asked, and only while it makes sense."""

import pytest

from models import proposals
from tests.harness import ALICE, BOB, GROUP


@pytest.fixture
async def asked(offline):
    await offline.say("remind me daily at 6pm to go to the gym")
    offline.clock.advance(hours=1)
    question = await offline.say("move the gym to 7pm")
    assert list(question.buttons) == ["Just this one", "All of them", "Leave it"]
    return question


async def times(bot):
    week = (await bot.say("/week")).text
    return week.count("18:00"), week.count("19:00")


async def test_a_tap_applies_it_once_also_after_a_restart(offline, asked):
    this_one, all_of_them = asked.buttons["Just this one"], asked.buttons["All of them"]
    await offline.restart()
    await offline.tap(asked, this_one)
    for again in (this_one, all_of_them):
        assert "no longer open" in await offline.tap(asked, again)
    assert await times(offline) == (6, 1)
    await offline.tap(asked, "Undo")
    assert await times(offline) == (7, 0)


async def test_an_answer_in_words_uses_it_up(offline, asked):
    this_one = asked.buttons["Just this one"]
    await offline.say("all of them")
    assert not asked.buttons and "no longer open" in await offline.tap(asked, this_one)
    assert await times(offline) == (0, 7)


async def test_a_tap_closes_the_question_to_words(offline, asked):
    await offline.tap(asked, "Leave it")
    await offline.say("all of them")
    assert await times(offline) == (7, 0)


async def test_it_is_refused_once_its_reminder_has_changed(offline, asked):
    await offline.say("rename the gym to swimming")
    assert "has changed since I asked" in await offline.tap(asked, "All of them")
    assert await times(offline) == (7, 0)


async def test_it_expires_and_is_pruned(offline, asked):
    await offline.advance(hours=13)
    assert "no longer open" in await offline.tap(asked, "All of them")
    await offline.restart()
    await offline.eventually(lambda: _is_empty(offline))


async def _is_empty(bot):
    return not await bot.rows(proposals.table)


async def test_only_whoever_was_asked_can_tap_it(offline):
    for title in ("call the vet", "call the bank"):
        await offline.say(f"/remind me friday at 3pm to {title}", GROUP, user=ALICE)
    question = await offline.say("/remind cancel the call", GROUP, user=ALICE)
    vet = next(data for label, data in question.buttons.items() if "vet" in label)
    assert "someone else" in await offline.tap(question, vet, user=BOB)
    assert "no longer open" in await offline.tap(await offline.say("/id"), vet), "nor from another chat"
    await offline.tap(question, vet, user=ALICE)
    assert "Cancelled: call the vet" in question.text


async def test_one_choice_can_lead_to_another(offline):
    for title in ("walk the dog", "feed the dog"):
        await offline.say(f"remind me daily at 6pm to {title}")
    offline.clock.advance(hours=1)
    question = await offline.say("move the dog to 7pm")
    await offline.tap(question, "feed the dog")
    assert "“feed the dog” repeats" in question.text
    await offline.say("just this one")
    assert await times(offline) == (13, 1)


async def test_a_finish_that_was_asked_about_does_not_tick_a_later_occurrence(offline):
    for title in ("morning pills", "evening pills"):
        await offline.say(f"remind me every day at 1pm to take the {title}")
    morning = next(sent for sent in await offline.advance(hours=1) if "morning" in sent.text)
    question = await offline.say("done")
    await offline.tap(morning, "Done")
    assert "has changed since I asked" in await offline.tap(question, "morning")
    assert len(await offline.advance(days=1)) == 2


async def test_another_reading_is_offered_for_one_of_several(offline):
    answer = await offline.say("remind me tomorrow at 8 to call the bank and on friday at 4pm to swim")
    await offline.tap(answer, "1. I meant Wed 20:00")
    assert "1. ⏰ call the bank\nWed 5 Mar, 20:00" in answer.text and "2. ⏰ swim" in answer.text
