"""The form: it changes what was typed over, and nothing else."""

import pytest

from models import jobs, people
from tests.calendars.helpers import calendar, event, send
from tests.harness import ALICE, BOB, GROUP
from tests.others.conftest import link

# Each rule, and the kind of repeat that the form shows it as.
RULES = {
    "FREQ=MINUTELY;INTERVAL=45": "MINUTELY",
    "FREQ=HOURLY;INTERVAL=2;BETWEEN=09:00-17:00;BYDAY=MO,TU": "HOURLY",
    "FREQ=DAILY;BYHOUR=8,20;BYMINUTE=0": "DAILY",
    "FREQ=DAILY;BYTIME=08:00,20:30;COUNT=9": "DAILY",
    "FREQ=WEEKLY;INTERVAL=2;BYDAY=MO,FR;UNTIL=20311224": "WEEKLY",
    "FREQ=MONTHLY;BYMONTHDAY=15,-1": "MONTHLY",
    "FREQ=MONTHLY;BYDAY=-1FR": "MONTHLY",
    "FREQ=YEARLY;BYMONTH=11;BYDAY=4TH": "YEARLY",
    "FREQ=DAILY;CYCLE=21,7off": "DAILY",
    "FREQ=DAILY;STEPS=3:40 mg%2C with food,*:5 mg": "DAILY",
    "FREQ=WEEKLY;SEASON=1115-0315": "WEEKLY",
    "FREQ=DAILY;STEPS=3:a,6/2:b": "rule",
    "RDATE=20310307T0900,20310309T1400": "dates",
    "FREQ=MONTHLY;BYDAY=MO,TU,WE,TH,FR;BYSETPOS=-1": "rule",
    "FREQ=MONTHLY;BYDAY=1MO,3FR": "rule",
    "FREQ=MONTHLY;BYMONTHDAY=-3": "rule",
    "FREQ=YEARLY;BYWEEKNO=20;BYDAY=MO": "rule",
}


async def stored(bot):
    return (await bot.rows(jobs.table))[0]


@pytest.mark.parametrize(("rule", "kind"), RULES.items())
async def test_every_repeat_is_shown_whole_and_survives_new_words(bot, alice, rule, kind):
    await alice.open("/edit")
    await alice.press("Save", content="pills", date="2031-03-05", time="08:00", repeat="rule", rule=rule, leads=[0, 7])
    before = await stored(bot)
    await alice.edit("pills")
    assert alice.value("repeat") == [kind]
    dates = alice.text(".dates")
    await alice.press("Save", content="tablets")
    after = await stored(bot)
    assert (after.content, after.data, after.fire_at) == ("tablets", before.data, before.fire_at)
    await alice.edit("tablets")
    assert dates and alice.text(".dates") == dates


async def test_the_next_dates_are_shown_before_anything_is_saved(bot, alice):
    await alice.open("/edit")
    await alice.press("Show the dates", time="19:00", repeat="MONTHLY", weekdays=["TU"], nth=2, count=3)
    assert alice.text(".dates") == "Tue 11 Mar 19:00 Tue 8 Apr 19:00 Tue 13 May 19:00"
    assert await bot.rows(jobs.table) == []


async def test_a_changed_repeat_goes_on_with_what_is_left_of_its_count(bot, alice):
    await bot.say("remind me every day at 11:00 to stretch, 4 times")
    await bot.advance(hours=23)
    await alice.edit("stretch")
    await alice.press("Save", every=2)
    await alice.edit("stretch")
    assert alice.text(".dates") == "Thu 6 Mar 11:00 Sat 8 Mar 11:00 Mon 10 Mar 11:00"


async def test_time_warnings_and_nagging_are_changed_on_the_card_too(bot, alice):
    card = await bot.say("remind me tomorrow at 9am to call the bank")
    await alice.edit("call the bank")
    await alice.press("Save", time="10:30", other_lead=2, nag=15)
    assert all(each in card.text for each in ("10:30", "2 h before", "at the time", "every 15 min"))
    await alice.press("Undo")
    assert "09:00" in card.text and "before" not in card.text


@pytest.mark.parametrize("when", ["tomorrow", "every day"])
async def test_another_zone_keeps_the_time_on_the_clock(bot, alice, when):
    card = await bot.say(f"remind me {when} at 9am to call Kenji")
    await alice.edit("call Kenji")
    await alice.press("Save", zone="Tokyo")
    assert "Wed 5 Mar, 09:00 (Tokyo)" in card.text
    assert await bot.advance(hours=12)


async def test_an_error_keeps_what_was_typed(bot, alice):
    await alice.open("/edit")
    assert "has passed" in await alice.press("Save", content="call <Mum>", date="2030-01-01", leads=[60])
    assert [alice.value(name) for name in ("content", "date", "leads")] == [["call <Mum>"], ["2030-01-01"], ["60"]]


async def test_a_form_that_is_sent_twice_sets_one_reminder(bot, alice):
    await alice.open("/edit")
    page, address = alice.page, alice.address
    for _ in range(2):
        alice.page, alice.address = page, address
        await alice.press("Save", content="stretch")
    assert len(await bot.rows(jobs.table)) == 1


async def test_a_change_in_the_chat_is_shown_first_and_then_kept(bot, alice):
    card = await bot.say("remind me tomorrow at 9am to call the bank")
    await alice.edit("call the bank")
    await bot.say("make it 11am", reply_to=card)
    shown = await alice.press("Save", content="call the vet")
    assert "changed meanwhile" in shown and "11:00" in shown and "bank" in card.text
    await alice.press("Save")
    assert "call the vet" in card.text and "11:00" in card.text


async def test_a_sentences_reading_is_taken_into_the_form(bot, alice):
    await alice.press("Add", text="yoga every other Wednesday at 7pm")
    await alice.press("Edit")
    await alice.press("Save", time="20:00")
    await alice.edit("yoga")
    assert alice.text(".dates").startswith("Wed 5 Mar 20:00 Wed 19 Mar 20:00")


async def test_whom_it_is_for_in_a_group(bot, alice):
    await bot.say("/list", GROUP, user=BOB, username="bob")
    card = await bot.say("/remind @carol tomorrow at 9am to buy milk", GROUP, user=ALICE)
    await alice.open(f"/edit?chat={GROUP}&id=1")
    await alice.press("Save", people=["@carol", BOB])
    assert "for @carol, @bob" in card.text
    await alice.follow("Edit")
    await alice.press("Save", repeat="DAILY", turns="True")
    await alice.open(f"/week?chat={GROUP}")
    assert alice.text(".week small").startswith("@carol's turn @bob's turn @carol's turn")


async def test_a_course_is_laid_out_in_steps_whose_order_counts(bot, alice):
    await alice.open("/edit")
    steps = {"step.days": [1, 2], "step.off": ["", "off"], "step.label": ["40 mg", ""]}
    await alice.press("Save", content="pills", date="2031-03-05", time="08:00", repeat="DAILY", rounds=2, **steps)
    await alice.edit("pills")
    assert alice.text(".dates") == "Wed 5 Mar 08:00 40 mg Sat 8 Mar 08:00 40 mg"
    await alice.press("Save", **{"step.days": [2, 1]})
    assert (await alice.open("/week")).count("40 mg") == 4


async def test_a_reminder_for_someone_linked_is_on_their_clock_and_shows_nothing_else_of_theirs(bot, new_visitor):
    await link(bot)
    await bot.say("remind me every day at 3pm to see the lawyer", BOB)
    alice = await new_visitor(ALICE)
    await alice.open("/edit")
    await alice.press("Save", content="pills", date="2031-03-04", time="14:00", repeat="DAILY", people=BOB, tell=ALICE)
    await alice.edit("pills")
    await alice.press("Save", content="tablets")
    [delivery] = await bot.advance(hours=2)
    assert delivery.chat_id == BOB
    assert "tablets" in (await bot.advance(minutes=30))[0].text and bot.telegram.sent[-1].chat_id == ALICE
    await bot.tap(delivery, "Done")
    shown = await alice.open("/history")
    assert "Dad" in shown and "1 in a row" in shown
    for screen in ("", "/week", "/month", "/history", "/search", "/search?q=law", "/reminder?id=1"):
        assert "lawyer" not in await alice.open(screen)
    bob = await new_visitor(BOB)
    await bob.open("/search")
    shown = await bob.follow("tablets")
    assert "Cancel reminder" in shown and "Edit" not in shown and "Dad" not in bob.html
    await bob.open(bob.address.replace("reminder", "edit"))
    assert bob.status == 422


@pytest.mark.parametrize("when", ["tomorrow", "every day"])
async def test_a_sentence_for_someone_linked_keeps_their_clock_in_the_form(bot, new_visitor, when):
    await link(bot)
    alice = await new_visitor(ALICE)
    await alice.press("Add", text=f"remind Dad {when} at 9am to take his pills, and tell me if he doesn't")
    await alice.press("Edit")
    assert (alice.value("people"), alice.value("tell")) == ([str(BOB)], [str(ALICE)])
    await alice.press("Save")
    assert not await bot.advance(hours=20, minutes=59)
    assert [each.chat_id for each in await bot.advance(minutes=1)] == [BOB]


async def test_an_item_takes_no_repeat_without_a_time(bot, alice):
    await bot.say("add milk to the shopping list")
    await alice.open("/edit?id=1")
    assert "Give it a date" in await alice.press("Save", content="oat milk", repeat="WEEKLY")
    assert "every Saturday" in await alice.press("Save", date="2031-03-08", time="10:00")


async def test_an_imported_event_keeps_its_late_alarm_and_its_own_dates(bot, alice):
    alarms = (f"BEGIN:VALARM\r\nACTION:DISPLAY\r\nTRIGGER:{at}\r\nEND:VALARM" for at in ("PT15M", "-PT7M"))
    lines = "RRULE:FREQ=WEEKLY", "RDATE:20310312T120000Z", *alarms
    preview = await send(bot, calendar(event("choir", "20310310T090000Z", *lines)))
    await bot.tap(preview, next(iter(preview.buttons)))
    before = await stored(bot)
    await alice.edit("choir")
    assert alice.value("leads") == ["-15", "7"] and "dates or an alarm of its own" in alice.text()
    await alice.press("Save", content="band")
    assert ((await stored(bot)).content, (await stored(bot)).data["leads"]) == ("band", before.data["leads"])
    assert (await stored(bot)).data["repeat"] == before.data["repeat"]


async def test_an_item_that_gets_a_time_keeps_its_new_list_and_who_is_to_hear(bot, new_visitor):
    await link(bot)
    await bot.say("add milk to the shopping list")
    alice = await new_visitor(ALICE)
    await alice.open("/search?q=milk")
    await alice.follow("milk")
    await alice.follow("Edit")
    assert "up to 40" in await alice.press("Save", list="x" * 41)
    await alice.press("Save", list="dairy", date="2031-03-04", time="08:00", tell=BOB)
    await bot.advance(hours=1)
    assert [each.chat_id for each in await bot.advance(minutes=30)] == [BOB]
    await bot.tap(bot.deliveries()[0], "Later")
    await bot.tap(bot.deliveries()[0], "No date")
    assert "milk" in (await bot.say("/todo dairy")).text


async def test_two_members_with_one_name_each_get_their_own_turn(bot, alice):
    await bot.say("/remind tomorrow at 9am to put the bins out", GROUP, user=ALICE)
    for user in (BOB, BOB + 1):
        await bot.say("/id", GROUP, user=user)
        async with bot.app.db.write() as tx:
            await people.set_name(tx, user, "Alex", None)
    await alice.open(f"/edit?chat={GROUP}&id=1")
    await alice.press("Save", people=[BOB, BOB + 1], repeat="DAILY", turns="True")
    sent = [each for _ in range(2) for each in await bot.advance(days=1)]
    mentioned = [[one["url"] for one in each.entities if "url" in one] for each in sent]
    assert mentioned == [[f"tg://user?id={user}"] for user in (BOB, BOB + 1)]
