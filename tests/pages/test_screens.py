"""Seeing and answering what is there."""

import asyncio

from handlers.pages import screens
from handlers.pages.rendering import Screen
from tests.harness import ALICE, BOB, GROUP, Gate
from tests.others.conftest import in_group, link


async def test_every_empty_screen_says_what_to_do_first(alice):
    assert "Type your first reminder" in await alice.open()
    assert "Start one below" in await alice.open("/lists")
    assert "Set a reminder that repeats" in await alice.open("/history")
    assert "Add a reminder" in await alice.open("/search")


async def test_a_tick_mends_the_delivery_and_can_be_undone(bot, alice):
    await bot.say("remind me in 5 minutes to stretch")
    [delivery] = await bot.advance(minutes=5)
    assert "Still open 1 stretch" in await alice.open()
    assert "Ticked off stretch" in await alice.press("Tick off “stretch”")
    assert delivery.text == "✅ stretch"
    assert "Still open 1 stretch" in await alice.press("Undo")
    assert "Done" in delivery.buttons


async def test_what_is_open_is_snoozed_or_moved(bot, alice):
    await bot.say("remind me in 5 minutes to stretch")
    await bot.advance(minutes=5)
    await alice.open()
    assert "Coming stretch snoozed 13:05" in await alice.press("+1 h")
    assert await bot.advance(hours=1)
    await alice.open()
    await alice.follow("Another time")
    await alice.press("Move", when="2031-03-04T17:00")
    assert not await bot.advance(hours=3, minutes=54)
    assert await bot.advance(minutes=1)


async def test_a_snooze_in_the_chat_is_not_overwritten_unseen(bot, alice):
    await bot.say("remind me in 5 minutes to stretch")
    [delivery] = await bot.advance(minutes=5)
    await alice.open()
    await bot.tap(delivery, "+10 min")
    shown = await alice.press("+1 h")
    assert "changed meanwhile" in shown and "12:15" in shown


async def test_the_week_and_month_unfold_repeats_without_what_is_skipped_moved_or_paused(bot, alice):
    card = await bot.say("remind me every day at 9am to stretch")
    for label, typed in (("Skip this time", {}), ("Move", {"when": "2031-03-06T15:00"})):
        await alice.open("/week")
        await alice.follow("09:00stretch")
        await alice.press(label, **typed)
    await alice.press("Pause", start="2031-03-08", until="2031-03-10")
    assert "Paused from" in card.text
    await alice.open("/week")
    assert [each.text() for each in alice.page.css(".week time")] == ["15:00", "09:00", "09:00"]
    assert (await alice.open("/month?day=2031-04-01")).count("stretch") == 35


async def test_a_full_day_leaves_out_its_routines_first_and_a_frequent_repeat_is_one_row(bot, alice):
    for hour in (6, 7, 8):
        await bot.say(f"remind me every day at {hour}am to stretch")
    await bot.say("remind me every 2 minutes to blink")
    await bot.say("remind me on 20 March at 11pm to catch the train")
    assert "20 catch the train" in await alice.open("/month")
    assert (await alice.open("?day=2031-03-20")).count("blink") == 2  # that day's, and the next one's


async def test_a_paused_repeat_is_found_resumed_and_cancelled(bot, alice):
    card = await bot.say("remind me every day at 9am to stretch")
    await bot.say("/pause")
    assert "Paused stretch" in await alice.open("/search")
    await alice.follow("stretch")
    await alice.press("Resume")
    assert "Paused" not in card.text
    await alice.press("Cancel reminder")
    assert "Cancelled" in card.text
    await alice.press("Undo")
    assert await bot.advance(hours=21)


async def test_lists_are_kept_and_searched(bot, alice):
    await alice.open("/lists")
    await alice.press("Add", list="shopping", items="milk\r\n\r\n<b>eggs</b>")
    assert "<b>eggs</b>" in await alice.press("Add", items="jam")
    await alice.press("Tick off “milk”")
    assert "milk" not in (await bot.say("/todo")).text
    await alice.press("Put back “milk”")
    assert "milk" in (await bot.say("/todo shopping")).text
    assert "No date jam shopping" in await alice.open("/search?q=JAM")
    await alice.follow("jam")
    await alice.follow("Edit")
    await alice.press("Save", content="honey", list="market")
    assert "market 1 honey" in await alice.open("/lists")


async def test_looking_back_shows_the_days_and_the_streak(bot, alice):
    await bot.say("remind me every day at 11:00 to stretch")
    for is_done in (True, False, True, True):
        [delivery] = await bot.advance(hours=24)
        if is_done:
            await bot.tap(delivery, "Done")
    await alice.sign_in(ALICE)
    assert "2 in a row" in await alice.open("/history")
    days = [(each.attributes["title"][-2:], each.attributes["class"]) for each in alice.page.css(".grid [title]")]
    assert days == [("05", "done"), ("06", "missed"), ("07", "done"), ("08", "done")]
    assert "Since 5 Mar 2031 3 done · 1 missed" in await alice.follow("stretch")


async def test_a_sentence_is_shown_before_it_is_saved(bot, alice):
    shown = await alice.press("Add", text="yoga every other Wednesday at 7pm")
    assert "Wed 5 Mar 19:00 Wed 19 Mar 19:00" in shown
    assert "yoga" not in (await bot.say("/list")).text
    await alice.press("Save")
    assert "yoga" in (await bot.say("/list")).text
    await alice.press("Undo")
    assert "yoga" not in (await bot.say("/list")).text


async def test_a_sentence_with_no_time_can_be_kept_with_none(bot, alice):
    assert "no time in that" in await alice.press("Add", text="fix the gate")
    assert alice.value("text")[0] == "fix the gate"
    assert "To do 1 fix the gate" in await alice.press("Save")
    await alice.open()
    await alice.press("Add", text="add milk and eggs to the shopping list")
    assert "shopping 2 milk eggs" in await alice.press("Save")


async def test_a_question_in_the_chat_takes_no_sentence_of_the_pages_for_its_answer(bot, alice):
    await bot.say("remind me to call the bank")
    assert "⏰ dentist" in await alice.press("Add", text="dentist tomorrow at 3pm")
    assert "bank" not in await alice.press("Add", text="tomorrow at 3pm")


async def test_zone_hours_and_language_are_set_and_undone(bot, alice):
    await bot.say("remind me every day at 9am to stretch")
    await alice.open("/settings")
    assert "Berlin" in await alice.press("Save", zone="Berlln") and alice.value("zone") == ["Berlln"]
    await alice.press("Save", zone="berlin")
    await alice.press("Undo")
    assert "UTC" in (await bot.say("/timezone")).text
    await alice.press("Save", zone="Tokyo")
    await alice.press("Move them")
    assert "09:00 stretch" in await alice.open("/week")
    await alice.open("/settings")
    await alice.press("Save", 1, morning="07:30", quiet_start="22:00", quiet_end="06:00")
    assert "22:00–06:00" in (await bot.say("/hours")).text
    await alice.press("No quiet hours")
    assert "no quiet hours" in (await bot.say("/hours")).text
    assert "时区" in await alice.press("中文")
    assert "Time zone" in await alice.press("撤销")


async def test_hours_changed_in_the_chat_are_not_overwritten_unseen(bot, alice):
    await alice.open("/settings")
    await bot.say("/hours morning 6:00")
    assert "changed meanwhile" in await alice.press("Save", 1, morning="08:00")
    await bot.say("/hours evening 20:00")
    await alice.press("Save", 1)
    assert "morning is 08:00, and your evening 20:00" in (await bot.say("/hours")).text


async def test_a_groups_card_stays_in_its_language(bot, new_visitor):
    await bot.say("/language zh", BOB)
    card = await bot.say("/remind me in 2 hours to order pizza", GROUP, user=BOB)
    bob = await new_visitor(BOB)
    await bob.open(f"/reminder?chat={GROUP}&id=1")
    await bob.press("取消提醒")
    assert "Cancelled" in card.text and "已取消" in bob.text(".toast")


async def test_a_row_that_was_moved_in_the_chat_leads_to_its_new_time(bot, alice):
    card = await bot.say("remind me at 3pm to stretch")
    await alice.open()
    await bot.say("make it 5pm", reply_to=card)
    assert "15:00" not in await alice.follow("stretch")
    await alice.press("Tick off")
    assert not await bot.advance(hours=6)


async def test_a_day_far_ahead_shows_every_kind_of_repeat(bot, alice):
    for text in ("每年农历八月十五早上9点提醒我打电话", "每个工作日早上8点提醒我打卡", "remind me every hour to blink"):
        await bot.say(text)
    for screen in ("", "/week", "/month"):
        assert "blink" in await alice.open(f"{screen}?day=2199-12-20")


async def test_what_is_overdue_is_dropped_or_moved(bot, alice):
    await bot.say("\n".join(f"chore{n} today at 1pm" for n in range(3)))
    await bot.advance(hours=1)
    await alice.open()
    assert "Still open 2" in await alice.press("Drop it")
    assert "Still open" not in await alice.press("Drop all overdue")
    await alice.press("Undo")
    await alice.press("Overdue → tomorrow")
    assert len(await bot.advance(days=1)) == 2


async def test_a_sender_sees_whose_is_open_on_which_clock_and_drops_it(bot, new_visitor):
    await link(bot)
    await bot.say("remind Dad at 1pm to eat")
    await bot.advance(hours=1)
    alice = await new_visitor(ALICE)
    assert "08:00 · Dad, 13:00 (London)" in await alice.open()
    assert "13:00 (London) 👤 Dad" in await alice.follow("eat")
    await alice.press("Drop it")
    assert "Still open" not in await alice.open()


async def test_a_shared_reminder_names_only_those_who_are_not_done(bot, new_visitor):
    await in_group(bot, ALICE, "remind @anna @bob at 1pm to clean the oven")
    await bot.advance(hours=1)
    alice = await new_visitor(ALICE)
    await alice.open(f"?chat={GROUP}")
    await alice.press("Tick off “clean the oven”")
    assert alice.text(".open small") == "13:00 · @bob" and not alice.page.css("button.tick")


async def test_one_persons_slow_screens_delay_nobody_else(bot, alice, new_visitor, monkeypatch):
    bob, gate = await new_visitor(BOB), Gate(Screen("missing", {}))
    monkeypatch.setitem(screens.BY_NAME, "month", gate)
    slow = asyncio.gather(*(alice.open("/month") for _ in range(3)))
    await gate.reached.wait()
    async with asyncio.timeout(20):
        for _ in range(2):
            await bob.open()
    gate.opened.set()
    await slow
