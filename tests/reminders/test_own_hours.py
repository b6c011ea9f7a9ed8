"""A person's morning, evening and quiet hours."""

from datetime import timedelta

import pytest

from tests.harness import ALICE, BOB, GROUP


async def hours_rung(bot, content, hours=24):
    rung = []
    for _ in range(hours):
        rung += [bot.clock.now().hour for sent in await bot.advance(hours=1) if content in sent.text]
    return rung


@pytest.mark.parametrize(
    "said, told",
    [
        ("morning means 7:30 for me", "morning is 07:30"),
        ("my evening starts at 8", "evening 20:00"),
        ("/hours Morning 6 evening 18:45", "06:00, and your evening 18:45"),
        ("/hours quiet 23:00-7:00", "23:00–07:00"),
        ("/hours quiet 19:00-7:00", "19:00–07:00"),
        ("/hours quiet 9:00–17:00", "09:00–17:00"),
        ("quiet hours 10 to 6", "22:00–06:00"),
        ("don't disturb me between 11pm and 7am", "23:00–07:00"),
        ("我的早上是7点半", "早上是 07:30"),
        ("免打扰晚上11点到早上7点", "23:00–07:00"),
        ("/hours morning 25:00", "can't read"),
        ("/hours morning 7pm", "before 14:00"),
        ("/hours quiet 23:00-23:00", "different end"),
    ],
)
async def test_hours_are_set_in_words_and_set_no_reminder(offline, said, told):
    assert told in (await offline.say(said)).text and not await offline.advance(days=2)


async def test_parts_of_the_day_are_each_persons_own(offline):
    await offline.say("/hours morning 7:30 evening 20:15")
    for said, at in (("on friday", "07:30"), ("tomorrow morning", "07:30"), ("tonight", "20:15"), ("at 6pm", "18:00")):
        assert at in (await offline.say(f"remind me {said} to call Jo")).text
    assert "09:00" in (await offline.say("remind me on friday to call Jo", BOB)).text
    question = await offline.say("remind me to stretch")
    await offline.tap(question, "Tomorrow 07:30")
    assert "Wed 5 Mar, 07:30" in question.text


async def test_a_model_sets_hours_and_is_told_them(bot):
    assert (await bot.call("set_hours", morning="06:45", quiet="22:00-06:00"))["ok"]
    await bot.turn("Hi.")
    assert "Their morning is 06:45" in bot.model.requests[-1].system


async def test_quiet_hours_leave_out_a_short_interval_but_no_dose_or_named_time(offline):
    await offline.say("/hours quiet 23:00-7:00")
    water = await offline.say("remind me every 2 hours to drink water")
    dose = await offline.say("remind me every 4 hours to take the drops")
    taxi = await offline.say("remind me tomorrow at 3am to catch the taxi")
    assert "not in your quiet hours" in water.text and all("rings in your quiet" in each.text for each in (dose, taxi))
    assert await hours_rung(offline, "water") == [14, 16, 18, 20, 22, 8, 10, 12]
    assert len(offline.deliveries("drops")) == 6 and offline.deliveries("taxi")


@pytest.mark.parametrize("order", [1, -1])
async def test_a_first_time_that_was_named_rings(offline, order):
    for said in ["/hours quiet 23:00-7:00", "remind me every 2 hours starting tomorrow at 2am to check the lambs"][
        ::order
    ]:
        await offline.say(said)
    assert await hours_rung(offline, "lambs") == [2, 8, 10, 12]


async def test_setting_quiet_hours_names_what_they_cut_and_a_tap_exempts_it(offline):
    for task in ("drink water", "turn the patient"):
        await offline.say(f"remind me every 3 hours to {task}")
    answer = await offline.say("/hours quiet 23:00-7:00")
    assert "• drink water\n• turn the patient" in answer.text
    await offline.tap(answer, "turn the patient")
    assert await hours_rung(offline, "patient") == [15, 18, 21, 0, 3, 6, 9, 12]
    assert len(offline.deliveries("water")) == 5


@pytest.mark.parametrize("ending", ["/undo", "/hours quiet off"])
async def test_a_card_offers_quiet_hours_and_they_can_be_ended(offline, ending):
    card = await offline.say("remind me every 3 hours to drink water")
    await offline.tap(card, "Quiet")
    assert "not in your quiet hours" in card.text
    assert "no quiet hours" in (await offline.say(ending)).text
    assert len(await hours_rung(offline, "water")) == 8


async def test_nags_wait_for_the_end_of_quiet_hours(offline):
    await offline.say("/hours quiet 23:00-7:00")
    await offline.say("remind me at 10pm to lock up and nag me every hour")
    assert await hours_rung(offline, "lock up", 20) == [22, 7, 8]


async def test_quiet_hours_silence_nothing_that_others_set_or_wait_on(offline):
    await offline.say("/hours quiet 23:00-7:00")
    await offline.say("/remind us every 3 hours to check the pump", GROUP, user=ALICE)
    await offline.say("/remind me every 3 hours to stretch", GROUP, user=BOB)
    assert len(await hours_rung(offline, "pump")) == len(offline.deliveries("stretch")) == 8


async def test_quiet_hours_move_with_the_zone(offline):
    await offline.say("/hours quiet 23:00-7:00")
    await offline.say("remind me every 3 hours to drink water")
    await offline.say("skip the next water")
    await offline.say("/timezone Asia/Tokyo")
    await offline.say("/undo")
    assert await hours_rung(offline, "water") == [0, 3, 6, 9, 12]


async def test_an_export_leaves_out_the_quiet_hours(offline):
    import icalendar
    import recurring_ical_events

    await offline.say("/hours quiet 23:00-7:00")
    await offline.say("remind me every hour to drink water")
    await offline.say("/export")
    calendar, now = icalendar.Calendar.from_ical(offline.telegram.documents[-1].content), offline.clock.now()
    events = recurring_ical_events.of(calendar).between(now, now + timedelta(days=14))
    assert {each.start.hour for each in events} == set(range(7, 23))


async def test_undoing_hours_in_a_group_names_no_private_reminder_and_is_theirs_alone(offline):
    offline.telegram.admins.add(BOB)
    await offline.say("remind me every 2 hours to take secret pills")
    await offline.say("/remind me every hour to stretch", GROUP, user=ALICE)
    answer = await offline.say("/hours quiet 23:00-7:00", GROUP, user=ALICE)
    assert await offline.tap(answer, "Undo", user=BOB) and "Undo" in answer.buttons
    await offline.tap(answer, "Undo", user=ALICE)
    assert "no quiet hours" in answer.text and not offline.telegram.messages(GROUP, "secret")


async def test_only_what_would_ring_in_quiet_hours_is_named(offline):
    await offline.say("remind me every 20 minutes until 2pm to stir")
    await offline.say("remind me tomorrow at 3am to catch the flight and nag me every 5 minutes")
    answer = await offline.say("/hours quiet 23:00-7:00")
    assert "stir" not in answer.text and "🔔 catch the flight" in answer.buttons


@pytest.mark.parametrize("said", ["/hours quiet 23:00-7:00", "quiet hours 11pm to 7am"])
async def test_quiet_hours_wait_for_an_unknown_zone(new_bot, said):
    bot = await new_bot().start(llm_model=None, default_timezone=None)
    assert "time zone" in (await bot.say(said)).text
    assert "23:00–07:00" in (await bot.say("Europe/London")).text
