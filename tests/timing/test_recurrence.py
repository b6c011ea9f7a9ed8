import json
from datetime import UTC, datetime, timedelta
from itertools import islice
from zoneinfo import ZoneInfo

import pytest

from services.base.errors import Refusal
from services.timing.recurrence import Recurrence

NEW_YORK, SHANGHAI = ZoneInfo("America/New_York"), ZoneInfo("Asia/Shanghai")


def at(wall, zone=NEW_YORK):
    return datetime.fromisoformat(wall).replace(tzinfo=zone)


def series(rule, first, calendar=None, zone=NEW_YORK):
    return Recurrence.build(rule, at(first, zone), zone, calendar)


def walls(recurrence, count=4, form="%m-%d %H:%M"):
    return [f"{instant.astimezone(recurrence.zone):{form}}" for instant in islice(recurrence.occurrences(), count)]


def days(recurrence, count=4):
    return " ".join(walls(recurrence, count, "%y-%m-%d"))


@pytest.mark.parametrize(
    ("rule", "key"),
    [
        (None, "rule-invalid"),
        ("every day", "rule-invalid"),
        ("FREQ=DAILY;FREQ=WEEKLY", "rule-invalid"),
        ("FREQ=", "rule-bad-part"),
        ("FREQ=DAILY;BYEASTER=0", "rule-bad-part"),
        ("FREQ=DAILY;BYHOUR=24", "rule-bad-part"),
        ("FREQ=MONTHLY;BYMONTHDAY=0", "rule-bad-part"),
        ("FREQ=WEEKLY;BYDAY=XX", "rule-bad-part"),
        ("FREQ=DAILY;UNTIL=20271301", "rule-bad-part"),
        ("FREQ=DAILY;INTERVAL=0", "rule-out-of-range"),
        ("FREQ=DAILY;COUNT=99999999", "rule-out-of-range"),
        ("FREQ=MONTHLY;BYDAY=6MO", "rule-misfit"),
        ("FREQ=SECONDLY;INTERVAL=59", "rule-too-fast"),
        ("FREQ=DAILY;BYSECOND=0,30", "rule-too-fast"),
        ("FREQ=YEARLY;BYMONTH=2;BYMONTHDAY=30", "rule-never-fires"),
        ("FREQ=MINUTELY;BYMONTH=4;BYMONTHDAY=31", "rule-never-fires"),
        ("FREQ=MONTHLY;BYDAY=1MO;BYMONTHDAY=20", "rule-never-fires"),
        ("FREQ=DAILY;BYSETPOS=2", "rule-never-fires"),
        ("FREQ=WEEKLY;BYDAY=MO;BYSETPOS=2", "rule-never-fires"),
        ("FREQ=HOURLY;INTERVAL=2;BYHOUR=9", "rule-never-fires"),
        ("FREQ=DAILY;UNTIL=20200101", "rule-ends-before-start"),
    ],
)
def test_a_rule_that_cannot_work_is_refused(rule, key):
    with pytest.raises(Refusal) as refused:
        series(rule, "2027-01-04 08:00")
    assert refused.value.key == key
    assert refused.value.text("en") != refused.value.text("zh")


def test_a_rule_is_stored_in_one_form():
    assert series("rrule:byday=fr, mo;interval=1;freq=weekly;", "2027-01-04 08:00").rule == "FREQ=WEEKLY;BYDAY=MO,FR"


@pytest.mark.parametrize("until", ["20270106", "2027-01-06", "20270106T080000", "20270106T130000Z"])
def test_until_includes_its_own_occurrence(until):
    assert days(series(f"FREQ=DAILY;UNTIL={until}", "2027-01-04 08:00:00.250")) == "27-01-04 27-01-05 27-01-06"


@pytest.mark.parametrize(
    ("rule", "first", "expected"),
    [
        ("FREQ=WEEKLY;INTERVAL=2;BYDAY=MO", "2027-01-05", "27-01-11 27-01-25 27-02-08 27-02-22"),
        ("FREQ=MONTHLY;BYDAY=-1FR;COUNT=2", "2027-01-01", "27-01-29 27-02-26"),
        ("FREQ=MONTHLY", "2027-01-31", "27-01-31 27-02-28 27-03-31 27-04-30"),
        ("FREQ=MONTHLY;BYMONTHDAY=31", "2027-02-28", "27-02-28 27-03-31 27-04-30 27-05-31"),
        ("FREQ=MONTHLY;BYMONTHDAY=15,30", "2027-02-01", "27-02-15 27-02-28 27-03-15 27-03-30"),
        ("FREQ=MONTHLY;SKIP=OMIT", "2027-01-31", "27-01-31 27-03-31 27-05-31 27-07-31"),
        ("FREQ=MONTHLY;BYMONTH=2,3", "2027-01-31", "27-02-28 27-03-31 28-02-29 28-03-31"),
        ("FREQ=YEARLY", "2028-02-29", "28-02-29 29-02-28 30-02-28 31-02-28"),
        ("FREQ=MONTHLY;BYDAY=FR;BYMONTHDAY=13", "2027-01-01", "27-08-13 28-10-13 29-04-13 29-07-13"),
    ],
)
def test_the_days_of_a_series(rule, first, expected):
    assert days(series(rule, first)) == expected


def test_a_skipped_time_and_a_doubled_time_fire_once():
    assert walls(series("FREQ=DAILY", "2027-03-13 02:30"), 3) == ["03-13 02:30", "03-14 03:30", "03-15 02:30"]
    assert walls(series("FREQ=DAILY", "2027-11-06 01:30"), 3, "%d %z") == ["06 -0400", "07 -0400", "08 -0500"]


def test_named_hours_follow_the_clock():
    office = series("FREQ=HOURLY;INTERVAL=2;BYHOUR=9,11", "2027-03-13 09:00")
    assert walls(office) == ["03-13 09:00", "03-13 11:00", "03-14 09:00", "03-14 11:00"]


def test_an_old_minutely_series_keeps_its_milliseconds():
    old = series("FREQ=MINUTELY;INTERVAL=5", "2001-01-01 00:00:07.125")
    assert old.after(at("2027-06-01 12:01")) == at("2027-06-01 12:05:07.125")


@pytest.mark.parametrize(
    ("rule", "first", "expected"),
    [
        (None, "2026-09-25", "26-09-25 27-09-15 28-10-03 29-09-22"),
        (None, "2027-02-05", "27-02-05 28-01-25 29-02-12 30-02-02"),  # 除夕, on the 29th and later the 30th
        (None, "2025-07-25", "25-07-25 26-07-14 27-07-04 28-07-22"),  # the first of a leap sixth month
        ("FREQ=MONTHLY;BYMONTHDAY=1,15", "2025-07-01", "25-07-09 25-07-25 25-08-08 25-08-23"),
    ],
)
def test_lunar_series(rule, first, expected):
    assert days(series(rule, first, "lunar", SHANGHAI)) == expected


@pytest.mark.parametrize("rule", [None, "FREQ=WEEKLY;BYDAY=MO,TU,WE,TH,FR"])
def test_working_days_follow_the_official_calendar(rule):
    assert days(series(rule, "2025-09-27 08:00", "cn_workday", SHANGHAI)) == "25-09-28 25-09-29 25-09-30 25-10-09"


def test_the_last_working_day_of_a_month_can_be_a_saturday():
    payday = series("FREQ=MONTHLY;BYDAY=MO,TU,WE,TH,FR;BYSETPOS=-1", "2026-02-01 08:00", "cn_workday", SHANGHAI)
    assert days(payday, 1) == "26-02-28"


def test_a_skipped_occurrence_counts_and_stays_skipped_after_a_move():
    skipping = series("FREQ=DAILY;COUNT=3", "2027-03-13 02:30").without(at("2027-03-14 03:30"))
    assert walls(skipping) == walls(skipping.moved_to(SHANGHAI)) == ["03-13 02:30", "03-15 02:30"]


@pytest.mark.parametrize(
    ("rule", "first", "moved", "expected"),
    [
        ("FREQ=DAILY;BYHOUR=8;BYMINUTE=0", "01-04", "01-06 09:30", ["01-06 09:30", "01-07 09:30", "01-08 09:30"]),
        ("FREQ=DAILY;COUNT=4", "01-04", "01-06 21:00", ["01-06 21:00", "01-07 21:00"]),
        ("FREQ=DAILY;UNTIL=20270107T080000", "01-04", "01-06 09:00", ["01-06 09:00", "01-07 09:00"]),
        ("FREQ=WEEKLY;BYDAY=MO;COUNT=3", "01-04", "01-13 08:00", ["01-13 08:00", "01-20 08:00"]),
        ("FREQ=WEEKLY;BYDAY=MO,FR", "01-04", "01-08 09:00", ["01-08 09:00", "01-11 09:00", "01-15 09:00"]),
        ("FREQ=MONTHLY", "01-31", "02-28 09:00", ["02-28 09:00", "03-31 09:00", "04-30 09:00"]),
        ("FREQ=MONTHLY;BYMONTHDAY=4", "01-04", "02-10 09:00", ["02-10 09:00", "03-10 09:00", "04-10 09:00"]),
        ("FREQ=MONTHLY;BYDAY=-1FR", "01-29", "02-25 09:00", ["02-25 09:00", "03-25 09:00", "04-29 09:00"]),
    ],
)
def test_a_restarted_series(rule, first, moved, expected):
    assert walls(series(rule, f"2027-{first} 08:00").restarted(at(f"2027-{moved}")), 3) == expected


def test_a_restart_keeps_skipped_days_and_counts_from_the_occurrence_it_replaces():
    daily = series("FREQ=DAILY;COUNT=4", "2027-01-04 08:00").without(at("2027-01-11 08:00"))
    postponed = daily.restarted(at("2027-01-10 09:00"), replacing=at("2027-01-05 08:00"))
    assert walls(postponed) == ["01-10 09:00", "01-12 09:00"]


def test_the_stored_form_still_reads():
    stored = """{"version": 1, "rule": "FREQ=DAILY;COUNT=3", "zone": "America/New_York", "calendar": null,
        "start": "2027-01-04T08:00:00", "fold": 0, "skipped": ["2027-01-05T12:45:00+00:00"],
        "added": ["2027-02-01T15:00:00+00:00"], "lead_seconds": 900}"""
    recurrence = Recurrence.from_json(json.loads(stored))
    assert walls(recurrence) == ["01-04 07:45", "01-06 07:45", "02-01 10:00"]
    assert recurrence.to_json() == json.loads(stored)


def test_a_series_can_start_in_the_second_of_a_doubled_hour():
    first = datetime(2027, 11, 7, 6, 30, tzinfo=UTC)
    stored = Recurrence.from_json(Recurrence.build("FREQ=HOURLY", first, NEW_YORK).to_json())
    assert (stored.first, stored.after(first)) == (first, first + timedelta(hours=1))


@pytest.mark.parametrize("rule", ["FREQ=MINUTELY", "FREQ=MINUTELY;BYHOUR=1,2,3", "FREQ=HOURLY;INTERVAL=7;BYDAY=SU,MO"])
def test_a_long_count_ends_at_the_same_instant_wherever_it_is_asked_from(rule):
    zone = ZoneInfo("Europe/Berlin")
    first = datetime(2031, 3, 30, 1, 0, tzinfo=zone)  # an hour before a clock change
    *_, before_last, last = islice(Recurrence.build(rule, first, zone).occurrences(), 2000)
    counted = Recurrence.build(f"{rule};COUNT=2000", first, zone)
    assert list(counted.occurrences(before_last)) == [last] == [counted.last_counted]
