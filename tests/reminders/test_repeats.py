"""Series, and the zones that they follow."""

import re

from tests.harness import ALICE, BOB, GROUP
from tests.standins.model import ToolCall


async def daily(bot, first="2031-03-05T08:00", rrule="FREQ=DAILY", **more):
    return await bot.remind("run", fire_at=first, rrule=rrule, **more)


async def next_due(bot):
    pending = re.split(r"(?:Pending reminders|待办提醒).*\n", (await bot.say("/list")).text)[1]
    return pending.splitlines()[1].split(" · ")[0]


async def test_the_card_says_the_rule_and_a_delivery_can_stop_the_series(bot):
    card = await daily(bot, rrule="FREQ=WEEKLY;BYDAY=MO,TU,WE,TH,FR")
    assert "Wed 5 Mar, 08:00" in card.text and "every weekday" in card.text
    [delivery] = await bot.advance(hours=20)
    await bot.tap(delivery, "Done")
    assert await next_due(bot) == "Thu 6 Mar, 08:00"
    await bot.tap(delivery, "Stop repeating")
    assert await bot.advance(days=7) == []


async def test_a_series_keeps_its_wall_clock_time_over_a_clock_change(bot):
    await daily(bot, "2031-03-08T08:00", timezone="America/New_York")
    assert len(await bot.advance(days=4, hours=1)) == 1
    assert await bot.advance(hours=22, minutes=59) == []
    assert len(await bot.advance(minutes=1)) == 1
    assert await next_due(bot) == "Mon 10 Mar, 08:00 (New York)"


async def test_a_time_that_a_clock_change_skips_is_shown_as_it_will_fire(bot):
    await bot.say("/timezone New York")
    assert "Sun 9 Mar, 03:30" in (await bot.remind("odd", fire_at="2031-03-09T02:30")).text


async def test_downtime_gives_one_catch_up(bot):
    await daily(bot)
    await bot.restart(down_for={"days": 5})
    assert len(bot.deliveries("run")) == 1
    assert await next_due(bot) == "Mon 10 Mar, 08:00"


async def test_a_series_with_a_count_ends(bot):
    await daily(bot, rrule="FREQ=DAILY;COUNT=2")
    assert [len(await bot.advance(days=1)) for _ in range(3)] == [1, 1, 0]
    assert "Stop repeating" not in bot.deliveries()[-1].buttons


async def test_skip_leaves_out_one_occurrence_however_often_it_is_tapped(bot):
    card = await daily(bot)
    data = card.buttons["Skip next"]
    await bot.tap(card, data)
    await bot.tap(card, data)
    assert [len(await bot.advance(days=1)) for _ in range(3)] == [0, 1, 1]


async def test_one_occurrence_moves_and_the_series_stays(bot):
    card = await daily(bot)
    await bot.call("reschedule_callback", callback_id=card.callback_id, fire_at="2031-03-05T10:00", scope="next")
    assert await bot.advance(hours=21) == []
    assert len(await bot.advance(hours=1)) == 1
    assert await next_due(bot) == "Thu 6 Mar, 08:00"


async def test_the_whole_series_moves(bot):
    card = await daily(bot)
    await bot.call("reschedule_callback", callback_id=card.callback_id, fire_at="2031-03-05T09:00")
    await bot.advance(days=1)
    assert await next_due(bot) == "Thu 6 Mar, 09:00"


async def test_snoozing_one_occurrence_leaves_the_series_alone(bot):
    await daily(bot)
    [delivery] = await bot.advance(hours=20)
    await bot.tap(delivery, "+1 h")
    assert len(await bot.advance(hours=1)) == 1
    assert await next_due(bot) == "Thu 6 Mar, 08:00"


async def test_a_lunar_birthday_follows_the_lunar_date(bot):
    card = await bot.remind(
        "妈妈生日", {"text": "提醒我"}, fire_at="2031-10-01T09:00", rrule="FREQ=YEARLY", calendar="lunar"
    )
    assert "每年农历八月十五" in card.text
    await bot.advance(days=211)
    assert "9月19日" in await next_due(bot)


async def test_a_change_of_zone_offers_to_move_the_series_that_named_none(bot):
    await daily(bot)
    await bot.remind("call", fire_at="2031-03-20T09:00", rrule="FREQ=WEEKLY", timezone="Europe/Berlin")
    offer = await bot.say("/timezone Tokyo")
    assert "One repeating reminder" in offer.text
    await bot.tap(offer, "Move them")
    listing = (await bot.say("/list")).text
    assert "(Tokyo)\n1. run\nWed 5 Mar, 08:00" in listing and "09:00 (Berlin)" in listing


async def test_a_groups_card_shows_the_other_zones_known_there(bot):
    await bot.say("/timezone Berlin", GROUP, user=ALICE)
    await bot.say("/timezone Tokyo", GROUP, user=BOB)
    card = await bot.remind("ship", {"chat": GROUP, "user": ALICE}, fire_at="2031-03-07T17:00")
    assert "Fri 7 Mar, 17:00 (Berlin)" in card.text and "Tokyo Sat 01:00" in card.text


async def test_with_no_zone_the_models_clock_time_waits_for_one(new_bot):
    bot = await new_bot().start(default_timezone=None)
    call = ToolCall("register_callback", {"content": "run", "fire_at": "2031-03-05T08:00"})
    question = await bot.turn(call, "Where are you?", text="remind me tomorrow at 8am to run")
    assert "Which time zone" in question.text and question.force_reply
    card = await bot.turn(call, text="Berlin")
    assert "Wed 5 Mar, 08:00 (Berlin)" in card.text


async def test_with_no_zone_the_models_relative_time_just_works(new_bot):
    bot = await new_bot().start(default_timezone=None)
    await bot.remind("tea", {"text": "remind me in 20 minutes"})
    assert len(await bot.advance(minutes=20)) == 1


async def test_a_shared_location_sets_the_zone(bot):
    answer = await bot.say("", location={"latitude": 35.68, "longitude": 139.69})
    assert answer.text == "Your time zone is now Tokyo, where it's 21:00."


async def test_a_shared_location_changes_a_zone_that_was_set_only_on_a_tap(bot):
    await bot.say("/timezone Berlin")
    question = await bot.say("", location={"latitude": 35.68, "longitude": 139.69})
    assert "Berlin" in (await bot.say("/timezone")).text
    await bot.tap(question, "Change to Tokyo")
    assert "Tokyo" in (await bot.say("/timezone")).text


async def test_the_model_can_snooze_the_occurrence_just_sent(bot):
    card = await daily(bot)
    await bot.advance(hours=20)
    await bot.call("reschedule_callback", callback_id=card.callback_id, fire_at="2031-03-05T08:10", scope="snooze")
    assert len(await bot.advance(minutes=10)) == 1
    assert await next_due(bot) == "Thu 6 Mar, 08:00"


async def test_moving_a_series_west_does_not_double_today(bot):
    card = await daily(bot)
    await bot.advance(hours=21)
    await bot.tap(await bot.say("/timezone New York"), "Move them")
    assert "Thu 6 Mar, 08:00 (New York)" in card.text
    assert await bot.advance(hours=12) == []


async def test_with_no_zone_a_move_to_a_clock_time_waits_for_one(new_bot):
    bot = await new_bot().start(default_timezone=None)
    card = await bot.remind("tea", {"text": "remind me in 20 minutes"})
    move = ToolCall("reschedule_callback", {"callback_id": card.callback_id, "fire_at": "2031-03-04T21:00"})
    assert "Which time zone" in (await bot.turn(move, "Hm.", text="make it 9pm")).text
    assert "21:00 (Berlin)" in (await bot.turn(move, "Moved.", text="Berlin")).text
