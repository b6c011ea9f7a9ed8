"""What a model can do about links, rotas, items and open reminders. It is Tuesday 4 March 2031, at noon UTC."""

import pytest

from tests.calendars.helpers import exported_alerts
from tests.harness import ALICE, BOB, GROUP
from tests.others.conftest import PRIYA, SAM, USERNAMES, offer_link, texts
from tests.standins.model import ToolCall

IN_GROUP = {"chat": GROUP, "user": ALICE, "username": "anna"}


@pytest.fixture
async def pills(bot):
    """The id of a daily reminder that Alice, in New York, set for 13:00 in London, where Bob is."""
    await bot.say("/timezone New York")
    await bot.tap(await offer_link(bot), "Accept")
    await bot.say("/timezone London", BOB)
    card = await bot.remind("take the pills", fire_at="2031-03-04T13:00", rrule="FREQ=DAILY", for_user=f"Person{BOB}")
    return card.callback_id


@pytest.fixture
async def bins(bot):
    for user in (SAM, PRIYA):
        await bot.say("/id", GROUP, user=user, username=USERNAMES[user])
    rota = {"rrule": "FREQ=DAILY", "for_user": "@sam @priya me", "take_turns": True}
    return (await bot.remind("bins", IN_GROUP, fire_at="2031-03-04T19:00", **rota)).callback_id


async def row(bot, how=None, **arguments):
    return (await bot.call("list_callbacks", how, **arguments))["reminders"][0]


@pytest.mark.parametrize("until", ["2031-03-06", "2031-03-06T00:00:00-05:00"])
async def test_a_pause_ends_on_the_recipients_clock(bot, pills, until):
    await bot.call("pause_callbacks", callback_ids=[pills], until=until)
    assert "until 2031-03-06T00:00:00+00:00" in await row(bot)


async def test_a_reply_to_a_senders_reminder_keeps_its_words_from_the_model_and_needs_no_tap(bot, pills):
    [delivery] = await bot.advance(hours=1)
    how = {"chat": BOB, "text": "the kettle is on first", "reply_to": delivery}
    snooze = {"callback_id": pills, "fire_at": bot.later(minutes=5), "scope": "snooze"}
    assert (await bot.call("reschedule_callback", how, **snooze))["ok"]
    assert (await bot.call("complete_callback", how | {"text": "down the hatch"}, callback_id=pills))["ok"]
    prompt = str(bot.model.requests[-1].body)
    assert f"about the reminder with id {pills}" in prompt and "take the pills" not in prompt


async def test_once_the_model_has_read_a_senders_words_done_waits_for_a_tap(bot, pills):
    [delivery] = await bot.advance(hours=1)
    calls = ToolCall("list_callbacks", {}), ToolCall("complete_callback", {"callback_id": pills})
    offer = await bot.turn(*calls, "Your pills.", chat=BOB, text="what is this?", reply_to=delivery)
    assert "Leave it" in offer.buttons


async def test_an_escalation_is_added_changed_and_removed(bot, pills):
    for minutes in (30, 10):
        await bot.call("reschedule_callback", callback_id=pills, escalate_minutes=minutes)
    await bot.advance(hours=1)
    assert texts(await bot.advance(minutes=10), ALICE)
    assert (await bot.call("complete_callback", callback_id=pills))["ok"]
    assert "done" in await row(bot, state="done")
    await bot.call("reschedule_callback", callback_id=pills, escalate_minutes=0)
    assert "escalate_minutes" not in await row(bot)


async def test_an_item_has_its_id_in_the_prompt(bot):
    [milk] = (await bot.call("add_items", items=["milk"]))["ids"]
    await bot.turn("Hello.")
    assert f'id {milk}: "milk"' in bot.model.requests[-1].system


@pytest.mark.parametrize("minutes", [-1, 7 * 24 * 60 + 1])
async def test_nagging_has_limits(bot, minutes):
    result = await bot.call("register_callback", content="tea", fire_at=bot.later(hours=1), nag_minutes=minutes)
    assert "a minute to 7 days" in result["error"]


async def test_cancelling_a_sent_reminder_closes_it(bot):
    card = await bot.remind("call the bank", nag_minutes=30)
    await bot.advance(minutes=20)
    assert (await bot.call("cancel_callback", callback_id=card.callback_id))["ok"]
    assert (await bot.call("list_callbacks", state="open"))["reminders"] == []
    assert await exported_alerts(bot) == {}


@pytest.mark.parametrize(
    "tool, arguments, turns",
    [
        ("pass_turn", {"taker": "me"}, "@anna @priya @anna"),
        ("pass_turn", {"giver": "@priya", "taker": "me", "swap": True}, "@sam @anna @priya"),
        ("pass_turn", {"taker": "@sam", "on": "2031-03-05"}, "@sam @sam @anna"),
        ("reschedule_callback", {"for_user": "@priya me"}, "@priya @anna"),
    ],
)
async def test_turns_are_passed_and_shown(bot, bins, tool, arguments, turns):
    assert (await bot.call(tool, IN_GROUP, callback_id=bins, **arguments))["ok"]
    shown = ", ".join(f'03-0{4 + n} "{name}"' for n, name in enumerate(turns.split()))
    assert f"take_turns: {shown}" in await row(bot, IN_GROUP)


@pytest.mark.parametrize(
    "reply", ["Sorry, I couldn't: it isn't yours.", "Only whoever set it, or a group admin, gets to change it."]
)
async def test_a_reply_that_passes_on_a_refusal_stands_alone(bot, bins, reply):
    call, before = ToolCall("cancel_callback", {"callback_id": bins}), len(bot.telegram.sent)
    await bot.turn(call, reply, text="delete the bins reminder for good", chat=GROUP, user=BOB)
    assert texts(bot.telegram.sent[before:], GROUP) == [reply]


async def test_who_is_away_is_set_and_shown(bot, bins):
    await bot.call("set_away", IN_GROUP, member="@sam", until="2031-03-06")
    listed = await row(bot, IN_GROUP, **{"from": "2031-03-06", "until": "2031-03-06"})
    assert listed.endswith('Thursday "@sam"') and '"@sam" away until 2031-03-06' in listed
    assert not (await bot.call("set_away", IN_GROUP, member="@sam"))["ok"]
    await bot.call("set_away", IN_GROUP, member="@sam", until="NONE")
    assert "away" not in await row(bot, IN_GROUP)
    await bot.turn("Hello.")
    assert not {"set_away", "pass_turn"} & set(bot.model.requests[-1].tools)
