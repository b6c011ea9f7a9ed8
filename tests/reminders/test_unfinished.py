"""What came and wasn't done stays in sight, can be put off, and is on record for a year."""

import re

import pytest

from locales import LANGUAGES
from models import jobs, occurrences, retention
from tests.harness import ALICE, BOB, GROUP


async def prune(bot):
    for _ in range(2):
        await retention.prune(bot.app.db, bot.clock.now())


async def test_a_single_reminder_is_open_until_it_is_done_or_dropped(offline):
    for task in ("file the tax return", "renew the visa"):
        await offline.say(f"remind me at 1pm to {task}")
    await offline.advance(hours=1)
    await offline.advance(days=400)
    await prune(offline)
    assert "tax return" in (await offline.say("/today")).text
    listing = await offline.say("/list")
    await offline.tap(listing, "✓ 1")
    await offline.tap(listing, "Drop 1")
    assert "Nothing is open" in (await offline.say("/today")).text


async def test_a_backlog_is_folded_and_leaves_room_for_what_is_coming(offline):
    await offline.say("\n".join(f"chore{n} today at 1pm" for n in range(12)))
    await offline.say("remind me on friday to pay the rent")
    await offline.advance(hours=1)
    listing = await offline.say("/list")
    assert "pay the rent" in listing.text and "Also still open: 9" in listing.text and len(listing.buttons) == 13
    assert "4 older" in (await offline.say("/today")).text


@pytest.mark.parametrize("how", ["move everything overdue to tomorrow", "把过期的都移到明天", "a tap"])
async def test_all_that_is_overdue_moves_in_one_step_but_no_dose_is_doubled(offline, how):
    for asked in ("at 1pm to file the tax", "at 2pm to renew the visa", "every day at 1pm to take the pills"):
        await offline.say(f"remind me {asked}")
    await offline.advance(hours=3)
    await (offline.tap(await offline.say("/today"), "Overdue") if how == "a tap" else offline.say(how))
    came = [[sent.text.split()[-1] for sent in await offline.advance(hours=hours)] for hours in (21, 1, 1)]
    assert [sorted(each) for each in came] == [[], ["pills", "tax"], ["visa"]]


@pytest.mark.parametrize(
    "choice, when",
    [
        ("Tonight", "Tue 4 Mar, 20:00"),
        ("Tomorrow morning", "Wed 5 Mar, 07:30"),
        ("The weekend", "Sat 8 Mar, 07:30"),
        ("Next week", "Mon 10 Mar, 07:30"),
        ("+1 day", "Wed 5 Mar, 13:00"),
        ("No date", "No date"),
    ],
)
async def test_later_opens_days_by_the_persons_hours(offline, choice, when):
    await offline.say("/hours morning 7:30 evening 20:00")
    await offline.say("remind me at 1pm to call Jo")
    [delivery] = await offline.advance(hours=1)
    assert list(delivery.buttons) == ["Done", "+10 min", "+1 h", "Later"]
    await offline.tap(delivery, "Later")
    await offline.tap(delivery, choice)
    assert when in delivery.text and "Still open" not in (await offline.say("/today")).text


async def test_no_date_for_one_occurrence_leaves_its_series(offline):
    await offline.say("remind me every day at 1pm to water the plants")
    [delivery] = await offline.advance(hours=1)
    await offline.tap(delivery, "Later")
    await offline.tap(delivery, "No date")
    assert "water the plants" in (await offline.say("/todo")).text and len(await offline.advance(days=1)) == 1


@pytest.mark.parametrize(
    "sign, how, is_done",
    [("👍", "reply", True), ("👍🏽", "reply", True), ("👍", "react", True), ("👎", "react", False)],
)
async def test_a_thumb_up_on_a_delivery_is_done(bot, sign, how, is_done):
    await bot.remind("call Jo")
    [delivery] = await bot.advance(minutes=20)
    if how == "reply":
        await bot.say(sign, reply_to=delivery)
    else:
        bot.telegram.react(delivery, sign)
        await bot.settle()
    assert ("Done" not in delivery.buttons) == is_done


async def test_another_members_thumb_does_nothing_and_gets_no_answer(offline):
    card = await offline.say("/remind me at 1pm to call Jo", GROUP, user=ALICE)
    [delivery] = await offline.advance(hours=1)
    offline.telegram.react(delivery, "👍", BOB)
    offline.telegram.react(card, "👍", ALICE)
    await offline.settle()
    assert "Done" in delivery.buttons and offline.telegram.sent == [card, delivery]


async def test_history_has_a_mark_for_each_day_and_the_streak(offline):
    await offline.say("remind me every day at 1pm to take the pills")
    await offline.advance(hours=1)
    for answer in ("done", "", "done", "skip today", "done", "done"):
        await (offline.say(answer, reply_to=offline.deliveries()[-1]) if answer else offline.settle())
        await offline.advance(days=1)
    for asked in ("/history", "/history PILLS", "when did I last take my pills?"):
        assert "●○●–●●·\n3 in a row · last done Sun 9 Mar, 13:00" in (await offline.say(asked)).text


async def test_find_reaches_what_is_pending_undated_and_done_for_a_year(offline):
    await offline.say("remind me at 1pm to clean the Boiler")
    await offline.say("remind me on 1 June 2033 to service the boiler")
    await offline.say("add boiler fuse and boiler key to the shopping list")
    await offline.say("remind me on 1 June 2033 to sell the boiler", BOB)
    await offline.tap((await offline.advance(hours=1))[0], "Done")
    await offline.say("got the boiler key")
    await offline.advance(days=360)
    await prune(offline)
    found = (await offline.say("/find BOILER")).text
    assert (
        all(each in found for each in ("1. service", "2. boiler fuse", "✅ clean", "✅ boiler key"))
        and "sell" not in found
    )
    await offline.advance(days=10)
    await prune(offline)
    assert "✅" not in (await offline.say("/find boiler")).text
    assert len(await offline.rows(jobs.table)) == 3 and not await offline.rows(occurrences.table)


async def test_a_nagging_reminder_takes_one_row_of_why(offline):
    await offline.say("remind me at 1pm to lock up and nag me every 10 minutes")
    for _ in range(4):
        await offline.advance(hours=2)
    report = (await offline.say("/why")).text
    assert report.count("lock up") == 1 and "4 messages" in report


@pytest.mark.parametrize(
    "title, asked", [("vitamins", "when did i last take my vitamins"), ("维生素", "我上次吃维生素是什么时候")]
)
async def test_looking_back_needs_not_every_word_in_the_title(offline, title, asked):
    await offline.say(f"/remind at 1pm {title}")
    [delivery] = await offline.advance(hours=1)
    await offline.tap(delivery, next(iter(delivery.buttons)))
    assert f"✅ {title}" in (await offline.say(asked)).text


async def test_what_is_overdue_is_dropped_one_by_one_or_all_at_once(offline):
    await offline.say("\n".join(f"chore{n} today at 1pm" for n in range(5)) + "\npills every day at 1pm")
    snoozed, dropped, *_ = await offline.advance(hours=1)
    for delivery, choice in ((snoozed, "Tomorrow morning"), (dropped, "Drop it")):
        await offline.tap(delivery, "Later")
        await offline.tap(delivery, choice)
    today = await offline.say("/today")
    await offline.tap(today, "Drop…")
    await offline.tap(today, "✖ 1")
    assert await offline.tap(today, "Drop all overdue") == "Dropped 3"
    assert "Nothing is open" in today.text and "✅" not in (await offline.say("/history")).text
    await offline.tap(today, "Undo")
    assert await offline.tap(today, "✓ All") and len(await offline.advance(days=1)) == 2


async def test_dropping_all_leaves_what_someone_else_set(offline):
    await offline.say("/remind everyone at 1pm to pay the rent", GROUP, user=BOB)
    await offline.say("/remind me at 1pm to mop", GROUP, user=ALICE)
    await offline.advance(hours=1)
    today = await offline.say("/today", GROUP, user=ALICE)
    await offline.tap(today, "Drop…", user=ALICE)
    assert "someone else set them: 1" in await offline.tap(today, "Drop all", user=ALICE)
    assert "rent" in today.text and "mop" not in today.text


@pytest.mark.parametrize("language", LANGUAGES)
async def test_the_times_that_later_suggests_can_be_typed(offline, language):
    await offline.say(f"/language {language}")
    await offline.say("/remind 13:00 Jo")
    [delivery] = await offline.advance(hours=1)
    await offline.tap(delivery, list(delivery.buttons)[-1])
    examples = re.findall(r"[“„«](.+?)[”“»]", delivery.text)
    for typed, shown in zip(examples, ("17:00", "16:00"), strict=True):
        answer = await offline.say(typed, reply_to=delivery)
        assert shown in answer.text and "⏰ Jo" in answer.text


async def test_who_has_done_their_part_is_still_known_after_months(offline):
    await offline.say("/remind @anna @bob at 1pm to sign the lease", GROUP, user=ALICE, username="anna")
    await offline.say("/id", GROUP, user=BOB, username="bob")
    await offline.advance(hours=1)
    await offline.say("done", GROUP, user=BOB, username="bob", reply_to=offline.deliveries()[0])
    await offline.advance(days=60)
    await prune(offline)
    assert "@bob" not in (today := (await offline.say("/today", GROUP, user=ALICE)).text) and "@anna" in today


@pytest.mark.parametrize("typed", ["drop everything overdue", "clear all the overdue ones", "过期的都不做了"])
async def test_all_that_is_overdue_is_dropped_in_words(offline, typed):
    await offline.say("mop today at 1pm\ndust today at 1pm\ncook today at 5pm")
    await offline.advance(hours=1)
    await offline.say(typed)
    today = (await offline.say("/today")).text
    assert "cook" in today and "mop" not in today and "dust" not in today
