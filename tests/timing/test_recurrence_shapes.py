"""The schedules that people keep: when each is due, how it reads, and how it moves."""

from datetime import datetime
from itertools import islice
from zoneinfo import ZoneInfo

import pytest

from services.base.errors import Refusal
from services.timing.phrasing import caveats, describe
from services.timing.recurrence import Recurrence

ZONE = ZoneInfo("Asia/Shanghai")
WEEKDAYS = "BYDAY=MO,TU,WE,TH,FR"


def at(text):
    return datetime.fromisoformat(f"2026-{text}").replace(tzinfo=ZONE)


def build(rule, first="09-25 08:00", calendar=None):
    """25 September 2026 is a Friday."""
    return Recurrence.from_json(Recurrence.build(rule, at(first), ZONE, calendar).to_json())


def times(series, most=4):
    return ", ".join(f"{each.astimezone(ZONE):%m-%d %H:%M}" for each in islice(series.occurrences(), most))


@pytest.mark.parametrize(
    ("rule", "due", "english", "chinese"),
    [
        (
            "FREQ=DAILY;BYTIME=20:30,8:00",
            "09-25 08:00, 09-25 20:30, 09-26 08:00, 09-26 20:30",
            "every day, at 08:00 and 20:30",
            "每天，在08:00和20:30提醒",
        ),
        (
            "FREQ=DAILY;BYTIME=08:00,20:30;COUNT=4",
            "09-25 08:00, 09-25 20:30, 09-26 08:00, 09-26 20:30",
            "every day, at 08:00 and 20:30, for 2 days",
            "每天，在08:00和20:30提醒，连续2天",
        ),
        (
            f"FREQ=HOURLY;INTERVAL=4;BETWEEN=09:00-17:00;{WEEKDAYS}",
            "09-25 09:00, 09-25 13:00, 09-25 17:00, 09-28 09:00",
            "every 4 hours, on weekdays only, from 09:00 to 17:00",
            "每4小时，仅限周一至周五，从09:00到17:00",
        ),
        (
            "FREQ=MINUTELY;INTERVAL=50;BETWEEN=23:00-01:00",
            "09-25 23:00, 09-25 23:50, 09-26 00:40, 09-26 23:00",
            "every 50 minutes, from 23:00 to 01:00",
            "每50分钟，从23:00到01:00",
        ),
        ("FREQ=DAILY;COUNT=3", "09-25 08:00, 09-26 08:00, 09-27 08:00", "every day, for 3 days", "每天，连续3天"),
        (
            "FREQ=WEEKLY;BYDAY=MO,TU,WE,TH,FR,SA",
            "09-25 08:00, 09-26 08:00, 09-28 08:00, 09-29 08:00",
            "every day but Sunday",
            "每天（周日除外）",
        ),
        (
            "FREQ=MONTHLY;BYDAY=1MO",
            "10-05 08:00, 11-02 08:00, 12-07 08:00, 01-04 08:00",
            "on the first Monday of each month",
            "每月第一个周一",
        ),
        (
            f"FREQ=MONTHLY;{WEEKDAYS};BYSETPOS=-1;BYTIME=08:00,16:30",
            "09-30 08:00, 09-30 16:30, 10-30 08:00, 10-30 16:30",
            "on the last weekday of each month, at 08:00 and 16:30",
            "每月最后一个工作日（按周一至周五算），在08:00和16:30提醒",
        ),
        (
            "RDATE=20260925,2026-09-29",
            "09-25 08:00, 09-29 08:00",
            "on Fri 25 Sep and Tue 29 Sep",
            "9月25日（周五）和9月29日（周二）",
        ),
        (
            "RDATE=20260929T1400",
            "09-25 08:00, 09-29 14:00",
            "on Fri 25 Sep 08:00 and Tue 29 Sep 14:00",
            "9月25日（周五） 08:00和9月29日（周二） 14:00",
        ),
    ],
)
def test_a_shape_is_due_and_reads_as_asked(rule, due, english, chinese):
    series = build(rule)
    assert times(series) == due
    assert (describe(series, "en"), describe(series, "zh")) == (english, chinese)
    assert build(series.as_rrule) == series


def test_the_last_working_day_can_be_a_make_up_day():
    series = build(f"FREQ=MONTHLY;{WEEKDAYS};BYSETPOS=-1", "02-01 09:00", "cn_workday")
    assert times(series, 2) == "02-28 09:00, 03-31 09:00"  # a Saturday, worked for the Spring Festival
    assert describe(series, "zh") == "每月最后一个工作日（含调休）"


def test_hours_on_working_days_pass_over_a_holiday():
    series = build(f"FREQ=HOURLY;BETWEEN=09:00-10:00;{WEEKDAYS}", "09-30 09:20", "cn_workday")
    assert times(series, 2) == "09-30 10:00, 10-08 09:00"


def test_a_list_says_the_working_day_caveat_once():
    working, daily = build(None, calendar="cn_workday"), build("FREQ=DAILY")
    assert len(caveats([working, None, working], "en")) == 1
    assert caveats([daily, None], "en") == []


@pytest.mark.parametrize(
    ("rule", "to", "due"),
    [
        ("FREQ=DAILY;BYTIME=08:00,20:30", "09-25 21:00", "09-25 21:00, 09-26 08:00, 09-26 21:00"),
        ("FREQ=DAILY;BYHOUR=8,20", "09-25 08:30", "09-25 08:30, 09-25 20:00, 09-26 08:30"),
        ("FREQ=DAILY;BYTIME=08:00", "09-25 11:00", "09-25 11:00, 09-26 11:00, 09-27 11:00"),
        ("FREQ=HOURLY;BETWEEN=09:00-10:00", "09-25 09:15", "09-25 09:15, 09-25 10:15, 09-26 09:15"),
    ],
)
def test_a_new_time_replaces_the_nearest(rule, to, due):
    assert times(build(rule).restarted(at(to)), 3) == due


def test_a_skipped_dose_stays_skipped_when_its_time_changes():
    series = build("FREQ=DAILY;BYTIME=08:00,20:30").without(at("09-26 08:00"))
    assert times(series.restarted(at("09-25 09:00")), 3) == "09-25 09:00, 09-25 20:30, 09-26 20:30"


@pytest.mark.parametrize(
    "rule",
    [
        "FREQ=DAILY;BYTIME=25:00",
        "FREQ=HOURLY;BYTIME=08:00",
        "FREQ=DAILY;BYTIME=08:00;BYHOUR=9",
        "FREQ=DAILY;BETWEEN=09:00-17:00",
        "FREQ=HOURLY;BETWEEN=09:00",
        "RDATE=tuesday",
        "RDATE=99991231",
    ],
)
def test_a_shape_that_makes_no_sense_is_refused(rule):
    with pytest.raises(Refusal):
        build(rule)
