"""Asking for what just arrived once more."""


async def test_remind_me_again_keeps_the_task(offline):
    await offline.say("remind me in 5 minutes to feed the cat")
    await offline.advance(minutes=5)
    await offline.say("Remind me again in 2h")
    assert not await offline.advance(minutes=119)
    assert [sent.text for sent in await offline.advance(minutes=1)] == ["⏰ Reminder: feed the cat"]


async def test_an_excuse_that_begins_like_a_place_still_snoozes(offline):
    await offline.say("remind me in 5 minutes to feed the cat")
    await offline.advance(minutes=5)
    await offline.say("I'm in a really long meeting, snooze 1 hour")
    assert not await offline.advance(minutes=59)
    assert [sent.text for sent in await offline.advance(minutes=1)] == ["⏰ Reminder: feed the cat"]
