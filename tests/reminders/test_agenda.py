"""/today, /week, the morning agenda, and /list's rows."""

from datetime import timedelta

import pytest

from models import jobs, reminders
from models.jobs import NewJob
from services.reminders.model.details import Details
from tests.harness import ALICE, BOB, GROUP


async def subscribe(bot, content, minutes):
    details = Details(place="Room 4", link="https://meet.example/a_b").to_json()
    due = bot.clock.now() + timedelta(minutes=minutes)
    async with bot.app.db.write() as tx:
        event = NewJob(reminders.SOURCE, content, due, ALICE, 0, ALICE, f"sub:{content}", data=details)
        await jobs.add(tx, event, bot.clock.now())


async def test_today_shows_what_is_open_and_coming_and_ticks_them(bot):
    await bot.remind("bank"), await bot.remind("parcel"), await bot.remind("post")
    await bot.remind("pills", fire_at="2031-03-04T14:00", rrule="FREQ=DAILY;BYTIME=14:00,20:30")
    await bot.remind("flight", fire_at="2031-03-05T18:40", lead_minutes=[1440])
    await bot.advance(minutes=20)
    today = await bot.say("/today")
    assert today.text.endswith("Today, Tue 4 Mar\n14:00, 20:30 pills\n18:40 flight · 🔔 for Wed 18:40")
    assert today.text.startswith("Still open\n1. bank · 12:20\n2. parcel")
    assert list(today.buttons) == ["✓ 1", "✓ 2", "✓ 3", "✓ All", "Overdue → tomorrow", "Drop…"]
    await bot.tap(today, "✓ 1")
    assert "bank" not in today.text and "parcel" in today.text
    await bot.tap(today, "✓ All")
    assert "Still open" not in today.text
    await bot.tap(today, "Undo")
    assert "parcel" in today.text and "post" in today.text


async def test_the_week_unfolds_series_and_stays_short(bot):
    for n in range(10):
        await bot.remind(f"drink {n}", rrule="FREQ=HOURLY")
    await bot.remind("flight", fire_at="2031-03-09T00:10", lead_minutes=[1440])
    week = (await bot.say("/week")).text
    assert week.count("drink 0") == 7 and "Sun 9 Mar\n00:10 flight\n" in week and "more" in week
    assert len(week.splitlines()) < 70


async def test_a_forums_general_covers_every_topic_and_says_whose(bot):
    await bot.remind("ship", {"chat": GROUP, "user": ALICE, "topic": 7})
    await bot.remind("test", {"chat": GROUP, "user": ALICE, "topic": 8}, for_user="@bobby")
    general = (await bot.say("/today", GROUP, user=BOB)).text
    assert f"ship · Person{ALICE}" in general and "test · @bobby" in general
    assert "test" not in (await bot.say("/today", GROUP, user=BOB, topic=7)).text
    assert "👤 @bobby" in (await bot.say("/list", GROUP, user=BOB, topic=8)).text


async def test_the_morning_agenda_comes_on_days_with_something_until_it_is_turned_off(bot):
    await bot.remind("dentist", fire_at="2031-03-06T14:00")
    assert "07:30 (UTC)" in (await bot.say("/agenda 7:30")).text
    assert await bot.advance(hours=19, minutes=30) == []
    assert [sent.text for sent in await bot.advance(days=1)] == ["Today, Thu 6 Mar\n14:00 dentist"]
    await bot.say("/agenda off")
    assert [sent.text for sent in await bot.advance(days=1)] == [bot.deliveries()[0].text]


@pytest.mark.parametrize(
    "typed, shown",
    [
        ("7", "07:00"),
        ("7：30", "07:30"),
        ("8pm", "20:00"),
        ("早上七点半", "07:30"),
        ("25:00", "not a time"),
        ("", "/agenda 7:30"),
    ],
)
async def test_the_agenda_command_reads_its_time(offline, typed, shown):
    assert shown in (await offline.say(f"/agenda {typed}")).text


async def test_the_list_opens_and_undoes(bot):
    await bot.remind("pills", rrule="FREQ=DAILY")
    listing = await bot.say("/list")
    assert list(listing.buttons) == ["1. pills", "Cancel 1"]
    await bot.tap(listing, "Cancel 1")
    await bot.tap(listing, "Undo")
    await bot.tap(listing, "1. pills")
    card = bot.telegram.sent[-1]
    assert list(card.buttons) == ["Cancel", "Skip next", "✓ I did it already", "Pause"]
    await bot.tap(card, "Pause")
    assert card.text == "⏰ pills\n🔁 every day\n⏸ Paused until you resume it"


async def test_subscribed_events_are_in_the_agenda_but_outside_the_list_the_cap_and_cancel_all(new_bot):
    bot = await new_bot().start(max_pending_callbacks_per_chat=1)
    await subscribe(bot, "standup", 30)
    await bot.remind("tea")
    assert "standup" not in (await bot.say("/list")).text and "standup" in (await bot.say("/today")).text
    await bot.call("cancel_callback", callback_id="all")
    assert "standup" in (await bot.call("list_callbacks", until="2031-03-04"))["reminders"][0]
    assert (await bot.advance(minutes=30))[0].text == "⏰ Reminder: standup\n📍 Room 4\n🔗 https://meet.example/a_b"


async def test_a_subscribed_event_inside_a_pause_passes_in_silence(bot):
    await subscribe(bot, "standup", 30)
    answer = await bot.say("/pause 2 hours")
    await bot.tap(answer, next(label for label in answer.buttons if label != "Undo"))
    assert await bot.advance(hours=1) == await bot.advance(hours=2) == []
    assert "subscribed" not in (await bot.say("/list")).text


async def test_the_model_sees_whose_it_is_and_how_it_repeats_and_can_read_it_whole(bot):
    how, content = {"chat": GROUP, "user": ALICE}, "word " * 100 + "end"
    await bot.remind(content, how, rrule="FREQ=YEARLY", calendar="lunar", timezone="Asia/Tokyo", nag_minutes=5)
    assert content in (await bot.call("list_callbacks", how, query="END"))["reminders"][0]
    shown = bot.model.requests[-1].system
    assert f'calendar lunar; zone Asia/Tokyo; nags every 5 min; set by "Person{ALICE}"' in shown
