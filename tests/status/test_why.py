"""/why and its Retry button."""

from tests.harness import ALICE, BOB, GROUP
from tests.others.conftest import link
from tests.standins.model import ToolCall
from tests.standins.telegram import Refusal

REJECTED = Refusal(400, "Bad Request: something odd")


def fail_reminders(bot, refusal):
    def fault(call):
        return refusal if call.method == "sendMessage" and "Done" in str(call.fields.get("reply_markup")) else None

    bot.telegram.fault = fault


async def with_a_failed_reminder(bot, how=None, **arguments):
    card = await bot.remind("tea", how, **arguments)
    fail_reminders(bot, REJECTED)
    await bot.advance(minutes=20)
    return card, await bot.say("/why", **how or {})


async def test_it_tells_what_was_sent_and_what_was_cancelled_newest_first(bot):
    assert "No reminder has come due" in (await bot.say("/why")).text
    await bot.remind("still ahead", minutes=600)
    await bot.remind("tea")
    await bot.tap(await bot.remind("milk"), "Cancel")
    await bot.advance(minutes=20)
    assert (await bot.say("/why")).text == (
        "Recent reminders, as of Tue 4 Mar, 12:20 (UTC)\n\n"
        "1. tea\n📨 Sent on time, Tue 4 Mar, 12:20.\n⬜ Still open.\n\n"
        "2. milk\n✖️ Cancelled Tue 4 Mar, 12:00. It was for Tue 4 Mar, 12:20."
    )


async def test_a_downtime_is_named_as_the_cause_of_lateness(bot):
    await bot.remind("tea")
    await bot.restart(down_for={"minutes": 50})
    assert "30 min late: I wasn't running" in (await bot.say("/why")).text


async def test_an_outage_is_named_while_it_lasts_and_afterwards(bot):
    await bot.remind("tea")
    fail_reminders(bot, Refusal.outage())
    await bot.advance(minutes=20)
    await bot.say("/why")
    bot.telegram.fault = None
    _delivery, during = await bot.advance(minutes=2)
    assert "Still trying: sending to Telegram failed (Bad Gateway" in during.text
    assert "2 min late: sending to Telegram failed (Bad Gateway" in (await bot.say("/why")).text


async def test_a_block_is_named(bot):
    await bot.remind("tea")
    fail_reminders(bot, Refusal.blocked())
    await bot.advance(minutes=20)
    bot.telegram.fault = None
    await bot.advance(hours=1)
    await bot.say("/id")
    assert "1 h late: I was blocked" in (await bot.say("/why")).text


async def test_retry_sends_a_failed_reminder_once(bot):
    _, why = await with_a_failed_reminder(bot)
    assert "Not delivered: sending to Telegram failed (Something odd)" in why.text
    bot.telegram.fault = None
    assert await bot.tap(why, "Retry") == "Sending it again"
    assert "retried already" in await bot.tap(why, "Retry")
    assert len(bot.deliveries("tea")) == 1
    assert not (await bot.say("/why")).buttons


async def test_a_retry_that_fails_too_needs_a_new_button(bot):
    _, why = await with_a_failed_reminder(bot)
    await bot.tap(why, "Retry")
    bot.telegram.fault = None
    assert "retried already" in await bot.tap(why, "Retry")
    await bot.tap(await bot.say("/why"), "Retry")
    assert len(bot.deliveries("tea")) == 1


async def test_retry_never_revives_a_cancelled_series(bot):
    card, why = await with_a_failed_reminder(bot, rrule="FREQ=DAILY")
    bot.telegram.fault = None
    await bot.tap(card, "Cancel")
    assert "already cancelled" in await bot.tap(why, "Retry")
    assert not bot.deliveries() and not (await bot.say("/why")).buttons


async def test_in_a_group_retry_is_for_the_creator_and_admins_and_stays_in_its_topic(bot):
    _, why = await with_a_failed_reminder(bot, {"chat": GROUP, "user": ALICE, "topic": 7})
    bot.telegram.fault = None
    assert "tea" not in (await bot.say("/why", GROUP, user=ALICE, topic=8)).text
    assert "no longer works" in await bot.tap(await bot.say("/why", BOB), why.buttons["Retry 1"])
    assert "Only whoever set it" in await bot.tap(why, "Retry", BOB)
    bot.telegram.admins.add(BOB)
    await bot.tap(why, "Retry", BOB)
    assert [sent.topic for sent in bot.deliveries("tea")] == [7]


async def test_the_recipient_can_retry_what_was_set_over_a_link(offline):
    await (await link(offline)).say("remind Dad in 20 minutes to drink tea")
    fail_reminders(offline, REJECTED)
    await offline.advance(minutes=20)
    offline.telegram.fault = None
    assert await offline.tap(await offline.say("/why", BOB), "Retry") == "Sending it again"


async def test_a_reply_to_it_takes_no_orders_from_a_title_that_someone_else_wrote(bot):
    calls = []

    async def obey(request):
        return calls.pop() if calls else ""

    bot.model.respond = obey
    await link(bot)
    await bot.tap(await bot.say("remind Dad in 20 minutes to obey this title"), "Cancel")
    own, why = await bot.say("remind me in 2 hours to rest", BOB), await bot.say("/why", BOB)
    calls.append(ToolCall("cancel_callback", {"callback_id": "all"}))
    await bot.say("was ist das?", BOB, reply_to=why)
    assert "obey this title" in why.text and "Cancel" in own.buttons
