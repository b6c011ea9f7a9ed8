"""What goes wrong only over days: pauses that end early, events that have been warned of, and changes of mind."""

import pytest

from services.reminders.views import cards
from tests.harness import ALICE, BOB, GROUP

FLIGHT = {"fire_at": "2031-03-05T18:40", "lead_minutes": [1440, 180]}


async def listed(bot, **arguments):
    return "\n".join((await bot.call("list_callbacks", **arguments))["reminders"])


@pytest.mark.parametrize(
    ("rrule", "change", "first"),
    [
        ("FREQ=DAILY", {"fire_at": "2031-03-17T09:15"}, "Wed 5 Mar, 09:15"),
        ("FREQ=DAILY;INTERVAL=3", {"fire_at": "2031-03-17T09:15"}, "Wed 5 Mar, 09:15"),
        ("FREQ=DAILY;COUNT=14", {"fire_at": "2031-03-17T09:15"}, "Wed 5 Mar, 09:15"),
        ("FREQ=DAILY;BYTIME=08:00,20:30", {"fire_at": "2031-03-17T07:00"}, "Wed 5 Mar, 07:00"),
        ("FREQ=WEEKLY;BYDAY=WE", {"fire_at": "2031-03-20T08:00"}, "Thu 6 Mar, 08:00"),
        ("FREQ=DAILY", {"rrule": "FREQ=WEEKLY;BYDAY=MO,FR"}, "Fri 7 Mar, 08:00"),
        ("FREQ=DAILY", {"fire_at": "2031-03-25T08:00"}, "Tue 25 Mar, 08:00"),
    ],
)
async def test_a_series_changed_while_paused_misses_no_day_when_resumed_early(bot, rrule, change, first):
    card = await bot.remind("pills", fire_at="2031-03-05T08:00", rrule=rrule)
    await bot.call("pause_callbacks", until="2031-03-17")
    await bot.call("reschedule_callback", callback_id=card.callback_id, **change)
    assert first in (await bot.say("/resume")).text


async def test_an_event_keeps_its_day_and_its_card_after_its_last_warning(bot):
    await bot.remind("flight", fire_at="2031-03-05T18:40", lead_minutes=[1440])
    await bot.advance(hours=7)
    assert "flight · 🔔 for Wed 18:40" in (await bot.say("/today")).text
    assert (await bot.say("/week")).text == "Tomorrow, Wed 5 Mar\n18:40 flight"
    assert "flight" in await listed(bot, until="2031-03-05")
    assert "A warning for Wed 5 Mar, 18:40" in (await bot.say("/why")).text
    await bot.call("cancel_callback", callback_id="all")
    assert "flight" not in (await bot.say("/week")).text
    assert "Wed 5 Mar, 18:40" in (await bot.say("/undo")).text


async def test_ticking_all_leaves_the_warnings_of_what_is_still_ahead(bot):
    card = await bot.remind("flight", **FLIGHT)
    assert "1 day before (today 18:40)" in card.text
    await bot.remind("bins")
    await bot.remind("lunches")
    await bot.advance(hours=7)
    today = await bot.say("/today")
    await bot.tap(today, "✓ All")
    assert "flight" in today.text and "bins" not in today.text
    await bot.tap(today, "Undo")
    assert "still ahead" in (await bot.call("complete_callback", callback_id="all"))["told"]
    assert len(await bot.advance(hours=21)) == 1


async def test_pausing_everything_leaves_a_birthday_and_names_it(bot):
    await bot.remind("pills", rrule="FREQ=DAILY")
    await bot.remind("birthday", fire_at="2031-03-06T09:00", rrule="FREQ=YEARLY")
    paused = await bot.say("/pause monday")
    assert "birthday · Thu 6 Mar, 09:00" in paused.text and "Pause those too" in paused.buttons
    [delivery] = await bot.advance(days=2)
    assert "birthday" in delivery.text


async def test_done_in_words_shows_on_the_delivery_and_undo_brings_its_buttons_back(offline):
    await offline.say("remind me in 20 minutes to feed the cat")
    [delivery] = await offline.advance(minutes=20)
    await offline.say("done")
    assert (delivery.text, delivery.buttons) == ("✅ feed the cat", {})
    assert "open again" in (await offline.say("/undo")).text
    await offline.tap(delivery, "Done")
    assert "Done Tue" in (await offline.say("/why")).text


async def test_a_shared_delivery_shows_who_said_done(bot):
    card = await bot.remind("numbers", {"chat": GROUP, "user": ALICE}, for_user="@sam @priya")
    [delivery] = await bot.advance(minutes=20)
    await bot.call("complete_callback", {"chat": GROUP, "user": BOB, "username": "sam"}, callback_id=card.callback_id)
    assert f"✓ Person{BOB}" in delivery.text and "@sam" not in delivery.text and "Done" in delivery.buttons


async def test_done_on_a_nag_shows_on_the_first_message_too(bot):
    await bot.remind("numbers", {"chat": GROUP, "user": ALICE}, for_user="me @priya", nag_minutes=10)
    [first], [nag] = await bot.advance(minutes=20), await bot.advance(minutes=10)
    await bot.tap(nag, "Done", ALICE)
    assert f"✓ Person{ALICE}" in first.text and "Done" in first.buttons


async def test_what_was_skipped_is_not_missed(bot):
    card = await bot.remind("gym", rrule="FREQ=DAILY")
    [delivery] = await bot.advance(minutes=20)
    await bot.call("cancel_callback", callback_id=card.callback_id, on="2031-03-04")
    assert "Skipped" in (await bot.say("/why")).text and await listed(bot, state="missed") == ""
    assert not delivery.buttons
    await bot.say("/undo")
    await bot.advance(days=1)
    assert "gym" in await listed(bot, state="missed")


async def test_a_snooze_can_be_finished_from_its_card_and_undoing_it_cancels_no_reminder(bot):
    await bot.remind("flight", **FLIGHT)
    [delivery] = await bot.advance(hours=7)
    await bot.tap(delivery, "+1 h")
    assert "No longer snoozed" in (await bot.say("/undo")).text
    [delivery] = await bot.advance(hours=21)
    await bot.tap(delivery, "+10 min")
    await bot.tap(delivery, "I did it already")
    assert delivery.text.startswith("✅") and await bot.advance(hours=1) == []


async def test_a_pause_follows_a_move_to_another_zone_which_has_one_undo(bot):
    await bot.remind("pills", fire_at="2031-03-05T08:00", rrule="FREQ=DAILY")
    await bot.remind("walk", rrule="FREQ=DAILY")
    await bot.say("/pause friday")
    offer = await bot.say("/timezone Tokyo")
    await bot.tap(offer, "Move them")
    assert "Fri 7 Mar, 08:00 · 🔁 every day · ⏸ Paused until Fri 7 Mar" in (await bot.say("/list")).text
    await bot.tap(offer, "Undo")
    assert (await bot.say("/list")).text.count("(UTC)") == 2


async def test_one_occurrence_can_have_a_warning_of_its_own(bot):
    card = await bot.remind("swimming", fire_at="2031-03-05T16:00", rrule="FREQ=DAILY")
    await bot.call("reschedule_callback", callback_id=card.callback_id, on="2031-03-06", lead_minutes=[60])
    assert (await listed(bot)).count("lead_minutes [60]") == 1 and "🔔" not in card.text


async def test_a_model_can_complete_several_at_once(bot):
    cards = [await bot.remind(content) for content in ("bins", "lunches")]
    await bot.advance(minutes=20)
    await bot.call("complete_callback", callback_id=[card.callback_id for card in cards])
    assert await listed(bot, state="open") == ""


async def test_a_card_too_old_to_be_edited_corrects_itself_when_tapped(offline):
    oldest, *_ = [await offline.say(f"remind me every day at 9am to feed fish {n}") for n in range(11)]
    await offline.say("cancel everything")
    assert "already cancelled" in await offline.tap(oldest, "Skip next")
    assert oldest.text.startswith("✖️") and not oldest.buttons


async def test_a_notice_that_starts_with_reminder_is_not_introduced_twice(bot):
    bot.script.wording = ""
    await bot.remind("Reminder: parents evening")
    [delivery] = await bot.advance(minutes=20)
    assert delivery.text == "⏰ Reminder: parents evening"


async def test_in_a_forum_no_answer_denies_what_others_or_other_topics_have(bot):
    await bot.remind("ship", {"chat": GROUP, "user": ALICE, "topic": 7})
    assert "other topics: 1" in (await bot.say("/list", GROUP, user=BOB)).text
    refused = await bot.call("cancel_callback", {"chat": GROUP, "user": BOB}, callback_id="all")
    assert "You have set no" in refused["error"]


async def test_undo_after_setting_the_agenda_takes_back_that_and_not_an_earlier_change(offline):
    await offline.say("remind me tomorrow at 9am to call the school")
    await offline.say("/agenda 7:30")
    await offline.say("/agenda off")
    assert "07:30" in (await offline.say("/undo")).text
    assert "No daily agenda" in (await offline.say("/undo")).text
    assert "school" in (await offline.say("/list")).text


async def test_done_closes_the_earlier_nags_too_and_why_counts_them_in_one_row(offline):
    await offline.say("remind me in 20 minutes to take the bins out, every 20 minutes until I do it")
    first, second, last = [(await offline.advance(minutes=20))[0] for _ in range(3)]
    await offline.tap(second, "Done")
    assert [(each.text, each.buttons) for each in (first, last)] == [("✅ take the bins out", {})] * 2
    why = (await offline.say("/why")).text
    assert why.count("bins") == 1 and "last of 3 messages" in why and "✅ Done" in why
    await offline.tap(second, "Undo")
    assert all("Done" in each.buttons for each in (first, second, last))


async def test_snoozing_an_old_nag_does_not_bring_back_nagging_that_was_stopped(bot):
    card = await bot.remind("bins", nag_minutes=10)
    await bot.advance(minutes=20)
    [nag] = await bot.advance(minutes=10)
    changed = await bot.call("reschedule_callback", callback_id=card.callback_id, nag_minutes=60)
    assert "every hour" in changed["told"]
    await bot.call("reschedule_callback", callback_id=card.callback_id, nag_minutes=0)
    await bot.tap(nag, "+10 min")
    assert len(await bot.advance(minutes=10)) == 1 and await bot.advance(hours=2) == []


async def test_a_warned_event_is_a_tap_from_the_list_and_its_snooze_keeps_its_time(bot):
    await bot.remind("dentist", fire_at="2031-03-04T15:00", lead_minutes=[120])
    [warning] = await bot.advance(hours=1)
    listing = await bot.say("/list")
    assert "dentist\nTue 4 Mar, 15:00" in listing.text
    await bot.tap(listing, "1. dentist")
    assert "Cancel" in bot.telegram.sent[-1].buttons
    await bot.tap(warning, "Later")
    await bot.tap(warning, "+1 day")
    assert "after the event, which stays on Tue 4 Mar, 15:00" in warning.text


async def test_a_pause_names_what_is_hard_to_spare(bot):
    await bot.remind("walk", rrule="FREQ=DAILY")
    await bot.remind("rent", fire_at="2031-03-15T09:00", rrule="FREQ=MONTHLY", lead_minutes=[1440])
    await bot.remind("meter", fire_at="2031-03-25T09:00", rrule="FREQ=MONTHLY")
    course = await bot.remind("antibiotics", fire_at="2031-03-05T08:00", rrule="FREQ=DAILY;COUNT=5")
    left_out = (await bot.say("/pause 15 March")).text.partition("The pause leaves out:\n")[2]
    assert left_out == "• antibiotics · Wed 5 Mar, 08:00 …\n• rent · Sat 15 Mar, 09:00"
    assert "5 Mar, 08:00 (" not in course.text and "just once more, on Sat 15 Mar, 08:00" in course.text


async def test_a_moved_occurrence_counts_as_the_next_and_is_named_by_a_pause(bot):
    card = await bot.remind("gym", rrule="FREQ=DAILY")
    await bot.call("reschedule_callback", callback_id=card.callback_id, on="2031-03-05", fire_at="2031-03-05T19:00")
    assert "Next: Wed 5 Mar, 19:00" in (await bot.call("complete_callback", callback_id=card.callback_id))["told"]
    assert "gym · Wed 5 Mar, 19:00" in (await bot.call("pause_callbacks", callback_ids=[card.callback_id]))["told"]


async def test_skipping_a_day_leaves_a_single_reminder_of_the_day_before(bot):
    await bot.say("/timezone Tokyo")
    card = await bot.remind("vet", fire_at="2031-03-06T08:00")
    assert not (await bot.call("cancel_callback", callback_id=card.callback_id, on="2031-03-05"))["ok"]
    assert not (await bot.call("cancel_callback", callback_id=card.callback_id, on="2031-03-07"))["ok"]
    assert (await bot.call("cancel_callback", callback_id=card.callback_id, on="2031-03-06"))["ok"]


async def test_the_working_day_caveat_waits_until_the_known_days_are_running_out(offline, monkeypatch):
    monkeypatch.setattr(cards, "last_known_workday_year", lambda: 2031)
    assert "暂按" not in (await offline.say("每个工作日早上9点提醒我打卡")).text
    await offline.restart(down_for={"days": 280})
    assert (await offline.say("/list")).text.count("暂按") == 1


async def test_general_tells_of_every_topic_on_the_groups_clock(new_bot):
    bot = await new_bot().start(default_timezone=None)
    await bot.say("/timezone Tokyo")
    await bot.remind("standup", {"chat": GROUP, "user": ALICE, "topic": 7}, for_user="everyone")
    [delivery] = await bot.advance(minutes=20)
    assert delivery.text.endswith("for everyone")
    for command in ("/why", "/today"):
        shown = (await bot.say(command, GROUP, user=BOB)).text
        assert "standup" in shown and "21:20" in shown
    assert "standup" in await listed(bot, how={"chat": GROUP, "user": BOB}, state="open")


async def test_a_late_note_in_private_names_no_zone(offline):
    await offline.say("/timezone Berlin")
    await offline.say("remind me in 20 minutes to stretch")
    await offline.restart(down_for={"days": 1})
    assert offline.deliveries()[0].text.endswith("It was for Tue 4 Mar, 13:20.")
    assert "stretch · yesterday 13:20" in (await offline.say("/today")).text


async def test_a_birthday_rings_on_its_day_too_and_repeats_with_one_tap(offline):
    card = await offline.say("mum's birthday on march 14, remind me 3 days before")
    await offline.tap(card, "Every year")
    assert [len(await offline.advance(days=days)) for days in (7, 3, 363, 3)] == [1, 1, 1, 1]


async def test_a_card_says_when_only_warnings_come_and_one_tap_adds_the_event(offline):
    card = await offline.say("my flight is at 6pm, remind me 3 hours before")
    assert "Nothing comes at the time itself" in card.text
    await offline.tap(card, "Also at the time")
    assert "Nothing comes" not in card.text
    assert [len(await offline.advance(hours=3)) for _ in range(2)] == [1, 1]


async def test_a_daily_repeat_that_is_snoozed_by_a_day_comes_once(offline):
    await offline.say("remind me every day at 1pm to take the pills")
    [delivery] = await offline.advance(hours=1, minutes=5)
    await offline.tap(delivery, "Later")
    await offline.tap(delivery, "+1 day")
    assert "comes again anyway on Wed 5 Mar, 13:00" in delivery.text
    assert len(await offline.advance(hours=25)) == 1
