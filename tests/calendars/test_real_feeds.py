"""Calendars as other programs number, cancel and name things, and what those programs need of ours."""

import io
from datetime import UTC, datetime, timedelta
from zoneinfo import ZoneInfo

import pytest
from aiohttp import web
from dateutil.tz import tzical
from icalendar import Calendar

from models import calendars, jobs
from services.calendars.ics import read_calendar
from services.calendars.identity import may_be_a_counter
from services.calendars.writer.calendar_text import write_calendar
from services.calendars.writer.zone_rules import zone_definition
from services.reminders.model.details import Details
from tests.calendars.helpers import calendar, event, exported_alerts, next_read, send, stored, subscribe
from tests.harness import START

UUID = "0b7c6d1e-4a52-4f0e-9d3a-6c1f2e8b9a70"


@pytest.fixture
def bot(subscriber):
    return subscriber


def numbered(rows):
    """From "gym:10 zoo:12", events on those days of March whose UIDs are their positions."""
    pairs = (row.split(":") for row in rows.split())
    return [event(title, f"203103{day}T090000Z", uid=f"term-{n}@school") for n, (title, day) in enumerate(pairs)]


async def days(bot):
    found = await exported_alerts(bot)
    return " ".join(sorted(f"{title}:{at[3:5]}" for title, times in found.items() for at in times.split(", ")))


async def cancel(bot, row):
    title, day = row.split(":")
    async with bot.app.db.write() as tx:
        ids = [job.id for job in await jobs.where(tx, jobs.c.content == title) if job.fire_at.day == int(day)]
        await jobs.cancel(tx, ids, bot.clock.now())


def titles(*events):
    return [entry.content for entry in read_calendar(calendar(*events), ZoneInfo("UTC"), START).entries]


@pytest.mark.parametrize(
    ("before", "cancelled", "after", "left"),
    [
        ("a:10 b:11 c:12", "b:11", "b:11 c:12", "c:12"),
        ("a:10 b:11 c:12", "b:11", "new:09 a:10 b:11 c:12", "a:10 c:12 new:09"),
        ("a:10 b:11 c:12", "a:10", "c:12 b:11 a:10", "b:11 c:12"),
        ("a:10 b:11 c:12", "b:11", "a:10 c:12", "a:10 c:12"),
        ("a:10 b:11 c:12", "b:11", "b:15 c:12", "c:12"),
        ("a:10 b:11", "b:11", "a:10 b:15", "a:10"),
        ("a:10 b:11", "b:11", "a:10 renamed:11", "a:10"),
        ("a:10 b:11", "b:11", "a:10 other:20", "a:10 other:20"),
        ("a:10 b:10 c:10", "a:10", "new:10 b:10 a:10", "b:10 new:10"),
        ("bin:10 bin:17 bin:24", "bin:17", "bin:17 bin:24 bin:31", "bin:24 bin:31"),
        ("bin:10 bin:17 bin:24", "bin:10", "bin:17 bin:24 bin:31", "bin:17 bin:24 bin:31"),
    ],
)
async def test_a_cancel_stays_with_its_event_in_a_numbered_feed(bot, site, before, cancelled, after, left):
    await subscribe(bot, site.publish(*numbered(before)))
    await cancel(bot, cancelled)
    site.publish(*numbered(after))
    for _ in range(2):
        await next_read(bot)
        assert await days(bot) == left


async def test_the_number_of_a_cancelled_event_that_has_passed_is_free(bot, site):
    await subscribe(bot, site.publish(*numbered("bin:05")))
    await cancel(bot, "bin:05")
    await bot.advance(days=2)
    site.publish(*numbered("bin:12"))
    await next_read(bot)
    assert await days(bot) == "bin:12"


async def test_a_real_uid_holds_through_a_new_title_and_time(bot, site):
    await subscribe(bot, site.publish(event("a", uid=UUID)))
    await cancel(bot, "a:10")
    site.publish(event("b", "20310312T090000Z", uid=UUID))
    await next_read(bot)
    assert await days(bot) == ""


def test_which_uids_may_be_counters():
    assert all(map(may_be_a_counter, ["7", "0@default", "schoolcalendarevent12", f"{UUID}-3", "https://a.example/e/3"]))
    real = [UUID, f"{UUID}/2031-03-10", "4k2j9d8s7f6g5h4j3k2l1m0n9b@google.com", "040000008200E00074C5B7101A82E008"]
    assert not any(map(may_be_a_counter, real))


async def test_a_subscription_as_release_1_1_stored_it_goes_on(bot, site):
    holiday = event("holiday", "20310320")
    await subscribe(bot, site.publish(*numbered("a:10 b:11 c:12"), holiday))
    await cancel(bot, "b:11")
    async with bot.app.db.write() as tx:
        [job] = await jobs.where(tx, jobs.c.source == calendars.SOURCE)
        seen = {}
        for name, each in job.data["seen"].items():
            uid, old_key = each.pop("uid"), jobs.c.key == calendars.event_key(job, name)
            seen[uid] = each | ({"leads": [0]} if "03-20" in each["at"] else {})
            await tx.execute(jobs.table.update().where(old_key).values(key=calendars.event_key(job, uid)))
        await jobs.rewrite(tx, job.id, job.content, job.data | {"seen": seen})
    before = await bot.rows(jobs.table)
    await next_read(bot)
    assert (await bot.rows(jobs.table))[1:] == before[1:]
    site.publish(*numbered("b:11 c:12"), holiday)
    await next_read(bot)
    assert await days(bot) == "c:12 holiday:20"


@pytest.mark.parametrize(
    ("first", "second", "both"),
    [("a:10", "b:20", "a:10 b:20"), ("bin:10 bin:11", "bin:20 bin:21", "bin:10 bin:11 bin:20 bin:21")],
)
async def test_another_files_events_with_the_same_numbers_come_in(bot, first, second, both):
    for rows in (first, second):
        await bot.tap(await send(bot, calendar(*numbered(rows))), "Import")
    assert await days(bot) == both
    assert not (await send(bot, calendar(*numbered(first)))).buttons


async def test_a_subscription_takes_over_no_import_that_only_shares_a_number(bot, site):
    await bot.tap(await send(bot, calendar(*numbered("a:10"))), "Import")
    await subscribe(bot, site.publish(*numbered("b:20")))
    assert await days(bot) == "a:10 b:20"


async def test_a_calendar_that_answers_only_browsers_is_read(bot, site):
    site.pages["/a.ics"] = lambda request: web.Response(
        body=calendar(event("a")), status=200 if "Chrome/" in request.headers["User-Agent"] else 500
    )
    await subscribe(bot, f"{site.url}/a.ics")
    assert await days(bot) == "a:10"


def test_a_title_that_outlook_marks_as_cancelled_is_left_out():
    gone = ["Canceled: a", "CANCELLED:a", "Abgesagt: a", "Annulé\xa0: a", "已取消：a", "Отменено: a", "İptal edildi: a"]
    kept = ["Canceled flights: what now", "Cancel: gym", "Re: Canceled: a", "取消订阅"]
    assert sorted(titles(*map(event, gone + kept))) == sorted(kept)
    assert titles(event("Cancelled: ask for a refund", uid="1-2031@duebot")), "it is a person's own reminder"


def answer(status, who="mira"):
    return f"ATTENDEE;CN=Someone;PARTSTAT={status}:MAILTO:{who[:2]}\r\n {who[2:]}@example.org"


@pytest.mark.parametrize(
    ("series", "title", "occurrence", "left"),
    [
        (answer("ACCEPTED"), "Canceled: a", answer("ACCEPTED"), "a:10 a:12"),
        (answer("ACCEPTED"), "a", answer("DECLINED", "Mira"), "a:10 a:12"),
        (answer("DECLINED"), "a", answer("ACCEPTED"), "a:11"),
        (answer("DECLINED"), "a", "", ""),
        (answer("DECLINED", "samira"), "a", answer("DECLINED", "jo"), "a:10 a:11 a:12"),
    ],
)
async def test_what_is_called_off_holds_for_a_series_or_one_occurrence(bot, site, series, title, occurrence, left):
    whole = event("a", "20310310T090000Z", "RRULE:FREQ=DAILY;COUNT=3", series)
    one = event(title, "20310311T090000Z", "RECURRENCE-ID:20310311T090000Z", occurrence, uid="a")
    await subscribe(bot, site.publish("X-WR-CALNAME:mira@example.org", whole, one))
    assert await days(bot) == left


@pytest.mark.parametrize(
    ("name", "hour_in_july"),
    [
        ("(UTC-05:00) Eastern Time (US & Canada)", 16),
        ("(GMT-08.00) Pacific Time (US & Canada); Tijuana", 19),
        ("Central Time (US & Canada)", 17),
        ("(UTC-07:00) 山地时间(美国和加拿大)", 18),
        ("(UTC-04:00) Atlantic Time (Canada)", 15),
        ("(UTC-07:00) Arizona", 19),
        ("(UTC-06:00) Central America", 18),
        ("(UTC-06:00) Saskatchewan", 18),
        ("(UTC-10:00) Hawaii", 22),
        ("(UTC-09:00) Alaska", 20),
        ("(UTC-07:00) La Paz, Mazatlan", 19),
        ("(GMT) Greenwich Mean Time : Dublin, Edinburgh, Lisbon, London", 11),
        ("(UTC) Coordinated Universal Time", 12),
        ("(UTC-11:00) Coordinated Universal Time-11", 23),
        ("(UTC+01:00) West Central Africa", 11),
        ("(UTC+08:00) 北京，重庆，香港特别行政区，乌鲁木齐", 4),
        ("(UTC+03:00) Москва, Санкт-Петербург", 9),
        ("(UTC+10:00) Canberra, Melbourne, Sydney", 2),
    ],
)
def test_a_zone_is_known_by_its_windows_display_name(name, hour_in_july):
    text = calendar(event("a", "20310710T120000").replace("DTSTART", f'DTSTART;TZID="{name}"'))
    [entry] = read_calendar(text, ZoneInfo("Asia/Tokyo"), START).entries
    assert entry.fire_at.astimezone(UTC).hour == hour_in_july


@pytest.mark.parametrize(
    "key",
    [
        "America/New_York",
        "Europe/Dublin",
        "Australia/Lord_Howe",
        "America/Santiago",
        "Asia/Jerusalem",
        "Africa/Cairo",
        "Africa/Casablanca",
        "America/Nuuk",
        "Asia/Shanghai",
    ],
)
def test_a_written_zone_keeps_the_real_ones_clocks(key):
    text = zone_definition(key, 2026, 2037).decode()
    written = tzical(io.StringIO(text)).get()
    walls = [datetime(2027, 1, 1, 12) + timedelta(days=n) for n in range(0, 3650, 3)]
    assert [written.utcoffset(wall) for wall in walls] == [ZoneInfo(key).utcoffset(wall) for wall in walls]
    assert "RDATE" not in text


def test_a_zone_is_two_endless_rules_with_onsets_on_the_clock_before_the_change():
    parts = Calendar.from_ical(zone_definition("Europe/Berlin", 2026, 2037)).subcomponents
    assert [(part.name, str(part["DTSTART"].dt), part["RRULE"].to_ical()) for part in parts] == [
        ("DAYLIGHT", "2026-03-29 02:00:00", b"FREQ=YEARLY;BYDAY=-1SU;BYMONTH=3"),
        ("STANDARD", "2026-10-25 03:00:00", b"FREQ=YEARLY;BYDAY=-1SU;BYMONTH=10"),
    ]


def test_an_empty_calendar_has_a_component():
    assert Calendar.from_ical(write_calendar([], ZoneInfo("UTC"), START, "en")).subcomponents


@pytest.mark.parametrize("title", [r"empty C:\New\notes", r"\\NAS\N; a\,b", "two\nlines 100%2C"])
def test_backslashes_come_back_as_written(title):
    reminder = stored(Details(place=title), START + timedelta(days=1), title)
    text = write_calendar([reminder], ZoneInfo("UTC"), START, "en")
    [entry] = read_calendar(text.encode(), ZoneInfo("UTC"), START).entries
    assert entry.content == title and entry.place.split() == title.split()


async def test_an_event_is_open_until_it_is_over(bot, site):
    workshop = event("workshop", "20310304T130000Z", "DTEND:20310304T170000Z")
    await subscribe(bot, site.publish(workshop, event("call", "20310304T130000Z"), event("holiday", "20310305")))
    seen = []
    for hours in (1, 3, 2, 15, 14, 2):
        await bot.advance(hours=hours)
        opened = (await bot.say("/today")).text.partition("Today")[0]
        seen.append([title for title in ("call", "workshop", "holiday") if title in opened])
    assert seen == [["call", "workshop"], ["workshop"], [], ["holiday"], ["holiday"], []]
