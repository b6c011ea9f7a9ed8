"""An export alerts when the bot would send, as another program reads it, and imports as what it was."""

from dataclasses import replace
from datetime import UTC, datetime, timedelta
from itertools import islice, takewhile
from zoneinfo import ZoneInfo

import pytest
from hypothesis import Phase, assume, given, reject, settings
from hypothesis import strategies as st
from icalendar import Calendar

from services.base.errors import Refusal
from services.calendars.ics import read_calendar
from services.calendars.writer.calendar_text import write_calendar
from services.reminders.model.details import Details
from services.reminders.model.timeline import PausePeriod
from services.timing.recurrence import Recurrence
from tests.calendars.helpers import app_alerts, stored
from tests.timing.test_recurrence_properties import RULES, starts

BERLIN, ELSEWHERE = ZoneInfo("Europe/Berlin"), ZoneInfo("Asia/Tokyo")
NOW = datetime(2027, 1, 20, tzinfo=UTC)


def series(rule, first="2027-01-25 08:00", calendar=None):
    return Recurrence.build(rule, datetime.fromisoformat(first).replace(tzinfo=BERLIN), BERLIN, calendar)


def repeating(recurrence, now=NOW, **details):
    return stored(*Details(repeat=recurrence.to_json(), **details).timed(recurrence.after(now), recurrence.zone, now))


def exported(reminder, now=NOW, zone=BERLIN):
    return write_calendar([reminder], zone, now, "en")


def coming(recurrence, count=30):
    return list(islice(recurrence.occurrences(NOW), count))


def assert_faithful(reminder, now, length):
    sent = [alert.at for alert in takewhile(lambda alert: alert.at <= now + length, reminder.alerts())]
    # Two events may alert at one instant, where the bot sends one message.
    alerted = app_alerts(exported(reminder, now), now, now + length).get("rent", [])
    assert sorted(set(alerted)) == sorted(set(sent))
    assert len(reminder.leads) > 1 or len(alerted) == len(set(alerted))


SUB_DAILY = [
    "FREQ=HOURLY;INTERVAL=5",
    "FREQ=MINUTELY;INTERVAL=90",
    "FREQ=HOURLY;INTERVAL=8;BYDAY=SA,SU",
    "FREQ=HOURLY;BYHOUR=1,2,3,4",
    "FREQ=DAILY;BYTIME=02:30,20:15",
    "FREQ=MINUTELY;INTERVAL=45;BETWEEN=23:00-03:30;BYDAY=SA,SU",
]


@settings(derandomize=True, deadline=None, max_examples=50, phases=[Phase.generate])
@given(
    starts(),
    st.sampled_from([*SUB_DAILY * 2, *RULES, "FREQ=DAILY", "FREQ=MONTHLY;BYMONTHDAY=30"]),
    st.sampled_from(["", "", ";COUNT=7", ";UNTIL=20271109"]),
    st.sampled_from([(0,), (0,), (30,), (180, 0), (1440, 60), (1440, 0), (-20,)]),
    st.sets(st.integers(0, 8), max_size=2),
    st.none() | st.tuples(st.integers(0, 100), st.none() | st.integers(1, 100)),
)
def test_an_export_agrees_with_recurring_ical_events(first, rule, end, leads, skips, paused):
    now = first.astimezone(UTC) - timedelta(hours=2, seconds=1)
    try:
        recurrence = Recurrence.build(rule + end, first, first.tzinfo)
    except Refusal:  # this rule ends before its first occurrence
        reject()
    recurrence = recurrence.without(*(at for n, at in enumerate(islice(recurrence.occurrences(), 9)) if n in skips))
    pause = None
    if paused:
        start = now + timedelta(hours=paused[0])
        pause = PausePeriod(start=start, until=paused[1] and start + timedelta(hours=paused[1]))
    assume(recurrence.after(now))
    reminder = repeating(recurrence, now, leads=leads, pause=pause)
    assume(reminder.job.fire_at)
    assert_faithful(reminder, now, timedelta(days=10 if recurrence.pattern.rule.frequency != "MONTHLY" else 200))


@pytest.mark.parametrize(
    "recurrence",
    [
        *(series("FREQ=MONTHLY", f"2027-01-{day} 08:00") for day in (28, 29, 30, 31)),
        series("FREQ=YEARLY", "2028-02-29 08:00"),
        series(None, calendar="lunar"),
        series("FREQ=MONTHLY;BYMONTHDAY=15,30"),
        replace(series("FREQ=MONTHLY;BYMONTHDAY=1"), lead=timedelta(hours=9)).including([NOW + timedelta(days=50)]),
    ],
    ids=lambda recurrence: recurrence.calendar or recurrence.rule,
)
def test_other_calendars_agree_for_years(recurrence):
    assert_faithful(repeating(recurrence, leads=(4320, 0)), NOW, timedelta(days=1500))


@pytest.mark.parametrize(
    "rule", [None, "FREQ=MONTHLY;BYDAY=MO,TU,WE,TH,FR;BYSETPOS=-1", "FREQ=DAILY;BYTIME=08:50,18:00"]
)
def test_working_days_are_a_rule_with_the_holidays_left_out_and_the_make_up_days_added(rule):
    now = datetime(2026, 1, 10, tzinfo=UTC)
    reminder = repeating(series(rule, "2026-01-12 08:50", "cn_workday"), now)
    assert_faithful(reminder, now, timedelta(days=500))
    assert len(Calendar.from_ical(exported(reminder, now)).events) < 30


def test_a_lunar_series_is_an_event_for_each_date_and_says_how_far():
    events = Calendar.from_ical(exported(repeating(series(None, "2027-09-15 20:00", "lunar")))).events
    assert len({event["UID"] for event in events}) == 10 and "2036" in events[0]["DESCRIPTION"]
    assert not any("RDATE" in event or "RRULE" in event for event in events)


@pytest.mark.parametrize("key", ["Europe/Berlin", "Etc/GMT-8", "CET", "UTC"])
def test_a_single_reminder_reads_back_with_its_text_zone_leads_and_place(key):
    content, at, zone = "a, b; c: 交房租\nEND:VEVENT\nC:\\data " + "长" * 80, NOW + timedelta(days=3), ZoneInfo(key)
    details = Details(leads=(1440, 60), place="Room 4, upstairs", link="https://example.org/a?b=1,2")
    text = exported(stored(*details.timed(at, zone, NOW), content), zone=zone)
    [read] = read_calendar(text.encode(), ZoneInfo("UTC"), NOW).entries
    assert (read.content, read.fire_at, read.zone) == (content, at, zone)
    assert (read.leads, read.place, read.link) == (details.leads, details.place, details.link)


@pytest.mark.parametrize("at", ["2027-10-31 01:30Z", "2027-03-28 01:10Z"])
def test_a_single_reminder_at_a_clock_change(at):
    reminder = stored(*Details(leads=(1440, 90)).timed(datetime.fromisoformat(at), BERLIN, NOW))
    assert_faithful(reminder, NOW, timedelta(days=365))
    assert read_calendar(exported(reminder).encode(), BERLIN, NOW).entries[0].leads == (1440, 90)


@pytest.mark.parametrize(
    "recurrence",
    [
        series("FREQ=WEEKLY;INTERVAL=2;BYDAY=MO,FR;WKST=SU", "2025-01-06 08:00"),
        series("FREQ=DAILY;UNTIL=20270201").without(datetime(2027, 1, 27, 7, tzinfo=UTC)),
        series("FREQ=DAILY;COUNT=20;UNTIL=20270201"),
        series("FREQ=HOURLY;INTERVAL=100"),
        series("FREQ=DAILY;BYTIME=08:00,20:30"),
        series("FREQ=MONTHLY", "2027-01-31 08:00"),
        series("FREQ=MONTHLY;SKIP=OMIT", "2027-01-31 08:00"),
        series("FREQ=MONTHLY;BYMONTHDAY=15,30"),
        series(None, calendar="lunar"),
        series(None, calendar="cn_workday").without(datetime(2027, 1, 27, 7, tzinfo=UTC)),
        replace(series("FREQ=MONTHLY;BYMONTHDAY=1"), lead=timedelta(hours=9)).including([NOW + timedelta(days=50)]),
        Recurrence.on_dates([NOW + timedelta(days=days) for days in (1, 5, 200)], BERLIN),
    ],
    ids=lambda recurrence: recurrence.calendar or recurrence.rule,
)
def test_a_series_reads_back_as_one_entry(recurrence):
    [entry] = read_calendar(exported(repeating(recurrence, leads=(600, 0))).encode(), ELSEWHERE, NOW).entries
    assert (entry.zone, entry.recurrence.calendar, entry.leads) == (BERLIN, recurrence.calendar, (600, 0))
    assert coming(entry.recurrence) == coming(recurrence)


def test_an_export_defines_its_zones():
    calendar = Calendar.from_ical(exported(repeating(series("FREQ=WEEKLY"))))
    assert [zone.tz_name for zone in calendar.timezones] == ["Europe/Berlin"]


@pytest.mark.parametrize(("old", "new"), [("20270915T200000", "20270914T200000"), ('{"version"', "{broken")])
def test_a_lunar_event_that_was_edited_is_read_as_its_dates(old, new):
    text = exported(repeating(series(None, "2027-09-15 20:00", "lunar"))).replace(old, new)
    entries = read_calendar(text.encode(), BERLIN, NOW).entries
    assert len(entries) == 10 and not any(entry.recurrence for entry in entries)


def test_a_lunar_event_as_the_first_release_wrote_it_is_one_series():
    whole = (
        r'{"version":1\,"rule":"FREQ=YEARLY"\,"zone":"Europe/Berlin"\,"calendar":"lunar"\,'
        r'"start":"2027-09-15T20:00:00"\,"fold":0\,"skipped":[]\,"added":[]\,"lead_seconds":0}'
    )
    dates = "DTSTART;TZID=Europe/Berlin:20270915T200000\nRDATE;TZID=Europe/Berlin:20281003T200000"
    text = f"BEGIN:VCALENDAR\nBEGIN:VEVENT\nSUMMARY:moon\n{dates}\nX-DUEBOT-SERIES:{whole}\nEND:VEVENT\nEND:VCALENDAR"
    assert read_calendar(text.encode(), BERLIN, NOW).entries[0].recurrence.calendar == "lunar"
