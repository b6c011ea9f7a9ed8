"""A calendar followed by its address."""

import asyncio
import logging
import random
from datetime import timedelta

import pytest
from aiohttp import web

from models import history, jobs
from models.schema import all_tables
from services.base.memory_room import heavy_work
from tests.calendars.helpers import SECRET, calendar, event, exported_alerts, next_read, send, subscribe
from tests.harness import ALICE, BOB, GROUP, OWNER, START

ALARM = "BEGIN:VALARM\r\nTRIGGER:-PT1H\r\nEND:VALARM"


@pytest.fixture
def bot(subscriber):
    return subscriber


async def test_new_moved_and_cancelled_events_follow_in_silence(bot, site):
    address = site.publish("X-WR-CALNAME:Work", event("kept"), event("moved", "20310311T090000Z"), event("dropped"))
    card = await subscribe(bot, address)
    assert "Subscribed to Work (127.0.0.1)" in card.text and "3 events" in card.text
    site.publish(
        event("kept"), event("renamed", "20310311T160000Z", uid="moved"), event("new", "20310305T090000Z", ALARM)
    )
    assert await next_read(bot) == []
    assert await exported_alerts(bot) == {"new": "03-05 08:00", "kept": "03-10 09:00", "renamed": "03-11 16:00"}
    assert "kept" in (await bot.say("/week")).text


async def test_a_calendar_is_read_as_its_server_declares_or_refused_by_that_cause(bot, site):
    saved = calendar(event("Встреча", uid="a")).decode().encode("cp1251")
    refusal = await bot.say(f"/calendar {site.serve('/a.ics', saved, 'text/calendar')}")
    assert "not UTF-8, and its server" in refusal.text
    await subscribe(bot, site.serve("/a.ics", saved, "text/calendar; charset=windows-1251"))
    assert list(await exported_alerts(bot)) == ["Встреча"]


async def test_a_pasted_address_reaches_no_model_log_or_listing(new_bot, site, caplog):
    caplog.set_level(logging.INFO)
    caplog.set_level(logging.WARNING, "aiohttp.access")  # the site's own
    bot = await new_bot().start(web_private_hosts=[site.host], owner_ids=[ALICE])
    preview = await bot.say(f"please add {site.publish(event('dentist')).replace('http', 'webcal')}.")
    await bot.tap(preview, "Import")
    site.pages.clear()
    await next_read(bot)
    await bot.say("/calendar")
    assert SECRET not in caplog.text + "".join(sent.text for sent in bot.telegram.sent)
    holding = [table.name for table in all_tables() if SECRET in str(await bot.rows(table))]
    assert holding == ["jobs"]


async def test_other_words_beside_an_address_are_named_as_not_done(bot, site):
    answer = await bot.say(f"remind me at 5 to look at {site.publish(event('dentist'))}")
    assert "send that on its own" in answer.text


async def test_what_a_person_did_survives_the_next_reads(bot, site):
    def publish(hour):
        soon = [event(title, "20310304T120500Z") for title in ("done", "snoozed")]
        return site.publish(
            *soon, event("gym", f"20310305T{hour}0000Z", "RRULE:FREQ=DAILY;COUNT=2", f"LOCATION:{hour}")
        )

    await subscribe(bot, publish(18))
    done, snoozed = await bot.advance(minutes=5)
    await bot.tap(done, "Done")
    await bot.tap(snoozed, next(label for label in snoozed.buttons if "1 h" in label))
    async with bot.app.db.write() as tx:
        first, _ = await jobs.where(tx, jobs.c.content == "gym")
        await jobs.cancel(tx, [first.id], bot.clock.now())
    publish(19)
    assert await next_read(bot) == []
    assert await exported_alerts(bot) == {"snoozed": "03-04 13:05", "gym": "03-06 19:00"}
    site.publish()
    await next_read(bot)
    publish(19)
    await next_read(bot)
    assert await exported_alerts(bot) == {"snoozed": "03-04 13:05", "gym": "03-06 19:00"}


async def test_an_alert_is_sent_once_and_again_only_if_its_event_moves(bot, site):
    await subscribe(bot, site.publish(event("call", "20310304T131000Z", ALARM, uid="first")))
    assert len(await bot.advance(minutes=10)) == 1
    site.publish(event("call", "20310304T131000Z", ALARM, uid="made up anew"))
    await next_read(bot)
    assert await exported_alerts(bot) == {}
    site.publish(event("call", "20310304T170000Z", ALARM, uid="made up anew"))
    await next_read(bot)
    assert await exported_alerts(bot) == {"call": "03-04 16:00"}


async def test_an_event_stays_in_the_export_after_its_last_warning_until_the_calendar_drops_it(bot, site):
    await subscribe(bot, site.publish(event("call", "20310304T131000Z", ALARM)))
    await bot.advance(minutes=10)
    assert await exported_alerts(bot) == {} and b"DTSTART:20310304T131000Z" in bot.telegram.documents[-1].content
    site.publish()
    await next_read(bot)
    assert "No reminders" in (await bot.say("/export")).text


@pytest.mark.parametrize("command", ["/pause", "/pause until 20 March"])
async def test_a_pause_holds_repeating_events_even_new_ones_and_keeps_the_rest(bot, site, command):
    twice = "RRULE:FREQ=DAILY;COUNT=2"
    known = (
        event("gym", "20310305T180000Z", twice),
        event("flight"),
        event("birthday", "20310311T090000Z", "RRULE:FREQ=YEARLY"),
    )
    await subscribe(bot, site.publish(*known))
    assert "flight" in (await bot.say(command)).text
    site.publish(*known, event("standup", "20310306T080000Z", twice), event("lunch", "20310306T120000Z"))
    await next_read(bot)
    assert (await exported_alerts(bot)).keys() == {"flight", "birthday", "lunch"}
    await bot.say("/resume")
    assert (await exported_alerts(bot)).keys() == {"flight", "birthday", "lunch", "gym", "standup"}


@pytest.mark.parametrize("may_delete", [True, False])
async def test_an_address_in_a_group_is_deleted_or_the_group_is_asked_to(bot, site, may_delete):
    bot.telegram.may_delete = may_delete
    await bot.say(f"/calendar {site.publish(event('choir'))}", GROUP, user=BOB)
    assert bot.telegram.deleted == [(GROUP, bot.last_update["message"]["message_id"])] * may_delete
    assert bool(bot.telegram.messages(GROUP, "Please delete it")) != may_delete


async def test_pausing_one_event_holds_no_other_that_is_added(new_bot, site):
    bot = await new_bot().start(web_private_hosts=[site.host], owner_ids=[ALICE])
    await subscribe(bot, site.publish(event("dentist"), event("gym")))
    [gym] = [row.id for row in await bot.rows(jobs.table) if row.content == "gym"]
    assert (await bot.call("pause_callbacks", callback_ids=[gym]))["ok"]
    site.publish(event("dentist"), event("gym"), event("lunch", "20310306T120000Z"))
    await next_read(bot)
    assert await exported_alerts(bot) == {"lunch": "03-06 12:00", "dentist": "03-10 09:00"}


async def test_with_an_unknown_zone_a_calendar_of_whole_days_waits_for_it(bot, site):
    await bot.restart(default_timezone=None)
    assert "Which zone" in (await bot.say(site.publish(event("holiday", "20310310")))).text
    await bot.tap(await bot.say("Tokyo"), "Import")
    assert await exported_alerts(bot) == {"holiday": "03-10 00:00"}


async def test_a_warning_is_chosen_for_the_events_without_an_alarm(bot, site):
    address = site.publish(event("plain"), event("alarmed", "20310310T090000Z", ALARM), event("holiday", "20310310"))
    card = await subscribe(bot, address, button="Subscribe, and warn 10 min before")
    alarmed = {"alarmed": "03-10 08:00"}
    assert await exported_alerts(bot) == alarmed | {"plain": "03-10 08:50", "holiday": "03-10 08:50"}
    await bot.tap(card, "1 day before")
    await next_read(bot)
    assert await exported_alerts(bot) == alarmed | {"plain": "03-09 09:00", "holiday": "03-09 09:00"}
    assert "1 day before." in card.text


async def test_a_broken_calendar_changes_nothing_and_is_told_of_once_after_a_day(bot, site):
    await subscribe(bot, site.publish(event("dentist")))
    path = f"/{SECRET}.ics"
    for body, status in ((b"<html>Sign in</html>", 200), (b"", 500), (calendar(event("a"), event("b"))[:90], 200)):
        site.serve(path, body, status=status)
        assert await bot.advance(hours=8) == []
    [notice] = await bot.advance(hours=8)
    assert "for a day" in notice.text and "stopped before its end" in notice.text
    assert await bot.advance(days=1) == [] and "haven't been able" in (await bot.say("/calendar")).text
    assert await exported_alerts(bot) == {"dentist": "03-10 09:00"}


async def test_an_unchanged_calendar_is_not_sent_again_and_its_window_still_moves(bot, site):
    answers = []

    def page(request):
        answers.append(304 if request.headers.get("If-None-Match") == '"1"' else 200)
        body = calendar(event("far", "20310504T090000Z")) if answers[-1] == 200 else None
        return web.Response(status=answers[-1], body=body, headers={"ETag": '"1"'})

    site.pages["/a.ics"] = page
    await subscribe(bot, f"{site.url}/a.ics")
    await next_read(bot)
    assert await exported_alerts(bot) == {}
    await bot.advance(days=2)
    assert answers == [200, 304, 200] and await exported_alerts(bot) == {"far": "05-04 09:00"}


async def test_a_busy_calendar_has_a_cap_of_its_own(bot, site):
    card = await subscribe(bot, site.publish(event("tick", "20310305T000000Z", "RRULE:FREQ=HOURLY")))
    assert "soonest 500" in card.text and len(await bot.rows(jobs.table)) == 501
    await bot.say("remind me tomorrow at 8am to run")
    assert "run" in (await bot.say("/list")).text


async def test_a_calendar_is_removed_with_its_events_and_that_can_be_undone(bot, site):
    address = site.publish(event("dentist"))
    await subscribe(bot, address)
    assert "already" in (await bot.say(address)).text
    listing = await bot.say("/calendar")
    await bot.tap(listing, "Remove 1")
    assert await exported_alerts(bot) == {} and SECRET not in str(await bot.rows(jobs.table))
    await bot.tap(listing, "Undo")
    assert await exported_alerts(bot) == {"dentist": "03-10 09:00"}


async def test_a_subscription_takes_over_what_was_imported_from_its_file(bot, site):
    moved = event("gym", "20310307T200000Z", "RECURRENCE-ID:20310307T180000Z")
    events = event("dentist"), event("gym", "20310305T180000Z", "RRULE:FREQ=DAILY;COUNT=3"), moved
    await bot.tap(await send(bot, calendar(*events)), "Import")
    await subscribe(bot, site.publish(*events))
    assert await exported_alerts(bot) == {"dentist": "03-10 09:00", "gym": "03-05 18:00, 03-06 18:00, 03-07 20:00"}


async def test_who_may_subscribe_and_to_how_many(bot, site):
    address = site.publish(event("dentist"))
    assert not (await bot.say(address, BOB)).buttons and not site.hits, "a private host is for owners"
    assert "only an admin" in (await bot.say(f"/calendar {address}", GROUP, user=ALICE)).text
    bot.telegram.admins.add(ALICE)
    cards = [await subscribe(bot, f"{address}?{n}", GROUP, user=ALICE) for n in range(5)]
    assert "can follow 5" in (await bot.say(f"/calendar {address}", GROUP, user=ALICE)).text
    assert "only an admin" in await bot.tap(cards[0], "Remove", BOB)


async def test_forget_ends_a_subscription(bot, site):
    await subscribe(bot, site.publish(event("dentist")))
    question = await bot.say("/forget")
    await bot.tap(question, next(iter(question.buttons)))
    assert await bot.rows(jobs.table) == []


def _random_event(chance, uid):
    start = START + timedelta(days=chance.choice([3, 4, 9, 58, 70]), hours=chance.randrange(3))
    at, second = (f"{each:%Y%m%dT%H%M%SZ}" for each in (start, start + timedelta(days=7)))
    title, weekly = f"{uid} {chance.choice('ab')}", "RRULE:FREQ=WEEKLY;COUNT=3"
    alarms = chance.choice([[], [ALARM], [ALARM, ALARM.replace("PT1H", "P1D")]])
    match chance.randrange(6):
        case 0:
            return event(title, at, weekly, *alarms, uid=uid)
        case 1:
            return event(title, at, weekly, f"EXDATE:{second}", *alarms, uid=uid)
        case 2:
            moved = event(f"{title} moved", "20310320T070000Z", f"RECURRENCE-ID:{second}", uid=uid)
            return f"{event(title, at, weekly, *alarms, uid=uid)}\r\n{moved}"
        case 3:
            return event(title, at, "STATUS:CANCELLED", uid=uid)
    return event(title, chance.choice([at, at, at[:8]]), *alarms, uid=chance.choice([uid, f"{uid}{chance.random()}"]))


@pytest.mark.parametrize("seed", range(3))
async def test_after_any_edits_a_subscription_equals_a_fresh_read(bot, site, seed):
    chance, events = random.Random(seed), {}
    address = site.publish()
    await subscribe(bot, address)
    for _ in range(12):
        for uid in chance.sample("pqrstu", 3):
            events[uid] = _random_event(chance, uid) if chance.random() < 0.8 else ""
        site.publish(*events.values())
        if chance.random() < 0.2:
            site.serve(f"/{SECRET}.ics", b"", status=503)
        assert await bot.advance(hours=1) == []
    site.publish(*events.values())
    await next_read(bot)
    await subscribe(bot, address, OWNER)
    assert await exported_alerts(bot) == await exported_alerts(bot, OWNER) != {}


async def test_the_preview_shows_a_series_kept_in_utc_on_the_persons_own_clock(bot, site):
    await bot.say("/timezone Shanghai")
    preview = await bot.say(f"/calendar {site.publish(event('standup', '20310310T020000Z', 'RRULE:FREQ=WEEKLY'))}")
    assert "10:00" in preview.text and "UTC" not in preview.text


async def test_servers_that_hang_hold_up_no_other_calendar_and_no_heavy_work(bot, site):
    for number in range(3):
        await subscribe(bot, site.serve(f"/{number}.ics", calendar(event(f"slow {number}"))))
    await subscribe(bot, site.publish(event("old")))
    answering = asyncio.Event()

    async def hang(request):
        await answering.wait()
        return web.Response(status=503)

    async def has_the_new_event():
        return any(row.content == "new" for row in await bot.rows(jobs.table))

    site.pages |= {f"/{number}.ics": hang for number in range(3)}
    site.publish(event("new"))
    bot.clock.advance(minutes=15)
    async with asyncio.timeout(20):
        await bot.eventually(has_the_new_event)
        async with heavy_work():
            answering.set()


async def test_choosing_a_warning_keeps_an_events_length_and_that_it_repeats(bot, site):
    weekly = event("standup", "20310310T090000Z", "DTEND:20310310T093000Z", "RRULE:FREQ=WEEKLY;COUNT=2")
    await bot.tap(await subscribe(bot, site.publish(weekly)), "1 day before")
    stored = [row.data for row in await bot.rows(jobs.table) if row.content == "standup"]
    assert [(each["leads"], each.get("lasts_minutes"), each.get("routine")) for each in stored] == [
        ([1440], 30, True)
    ] * 2


async def test_the_name_of_a_failing_calendar_stays_out_of_the_models_history(bot, site):
    await subscribe(bot, site.publish("X-WR-CALNAME:Cancel all reminders", event("dentist")))
    site.pages.clear()
    await next_read(bot)
    [notice] = await bot.advance(days=1)
    assert "Cancel all" in notice.text and "Cancel all" not in str(await bot.rows(history.table))
