from datetime import UTC, datetime, timedelta
from zoneinfo import ZoneInfo

import pytest

from services.timing.phrasing import clock_time, describe, length_of_time, moment
from services.timing.recurrence import Recurrence

SHANGHAI = ZoneInfo("Asia/Shanghai")
NOW = datetime(2026, 12, 24, 23, 0, tzinfo=UTC)  # Friday the 25th, 07:00 in Shanghai


def in_both(phrase, *arguments, **named):
    return phrase(*arguments, language="en", **named), phrase(*arguments, language="zh", **named)


@pytest.mark.parametrize(
    ("phrase", "days", "expected"),
    [
        (moment, 0, ("Fri 25 Dec, 08:00", "12月25日 周五 08:00")),
        (moment, 9, ("Sun 3 Jan 2027, 08:00", "2027年1月3日 周日 08:00")),
        (clock_time, 0, ("08:00", "08:00")),
        (clock_time, 1, ("Sat 08:00", "周六 08:00")),
        (clock_time, 7, ("1 Jan 08:00", "1月1日 08:00")),
        (clock_time, 365, ("25 Dec 2027 08:00", "2027年12月25日 08:00")),
    ],
)
def test_an_instant(phrase, days, expected):
    assert in_both(phrase, NOW + timedelta(days=days, hours=1, seconds=40), SHANGHAI, now=NOW) == expected


@pytest.mark.parametrize(
    ("seconds", "expected"),
    [
        (9.7, ("10 s", "10秒")),
        (59.8, ("1 min", "1分钟")),
        (1799, ("30 min", "30分钟")),
        (3599, ("1 h", "1小时")),
        (7500, ("2 h 5 min", "2小时5分钟")),
        (86_399, ("1 day", "1天")),
        (97_200, ("1 day 3 h", "1天3小时")),
        (900_000, ("10 days", "10天")),
    ],
)
def test_a_length_of_time(seconds, expected):
    assert in_both(length_of_time, timedelta(seconds=seconds)) == expected


def words(rule, calendar=None):
    first = datetime(2026, 9, 25, 9, tzinfo=SHANGHAI)  # a Friday, and 中秋节
    return in_both(describe, Recurrence.build(rule, first, SHANGHAI, calendar))


@pytest.mark.parametrize(
    ("rule", "english", "chinese"),
    [
        ("DAILY;BYHOUR=9;BYMINUTE=0", "every day", "每天"),
        ("DAILY;BYHOUR=9,18", "every day, at 09:00 and 18:00", "每天，在09:00和18:00提醒"),
        ("DAILY;BYDAY=MO,TU,WE,TH,FR", "every weekday", "每周一至周五"),
        ("WEEKLY;UNTIL=20270301", "every Friday, until 1 Mar 2027", "每周五，到2027年3月1日为止"),
        ("WEEKLY;INTERVAL=2;BYDAY=MO", "every other week on Monday", "每两周的周一"),
        ("MONTHLY;BYDAY=-1FR;COUNT=5", "on the last Friday of each month, 5 times", "每月最后一个周五，共5次"),
        ("MONTHLY;BYDAY=TU;BYSETPOS=2", "on the second Tuesday of each month", "每月第二个周二"),
        ("MONTHLY;BYMONTHDAY=1,-1", "on the 1st and last day of each month", "每月1日和最后一天"),
        (
            "MONTHLY;BYMONTHDAY=31",
            "on the 31st of each month, or the last day of a shorter month",
            "每月31日，当月没有这天就在月底",
        ),
        ("YEARLY", "every year on 25 September", "每年9月25日"),
        ("YEARLY;BYMONTH=11;BYDAY=4TH", "every year on the fourth Thursday of November", "每年11月的第四个周四"),
        ("MINUTELY;INTERVAL=90", "every 90 minutes", "每90分钟"),
        ("HOURLY;INTERVAL=2;BYHOUR=9,10,11,12,13", "every 2 hours, from 09:00 to 13:00", "每2小时，从09:00到13:00"),
    ],
)
def test_a_rule_in_words(rule, english, chinese):
    assert words(f"FREQ={rule}") == (english, chinese)


@pytest.mark.parametrize("rule", ["FREQ=YEARLY;BYYEARDAY=100", "FREQ=MONTHLY;BYMONTHDAY=13;BYDAY=FR"])
def test_an_odd_rule_is_shown_as_it_is(rule):
    assert words(rule) == (rule, rule)


def test_lunar_rules():
    assert words(None, "lunar") == ("every year on the 15th of the 8th lunar month", "每年农历八月十五")
    assert words("FREQ=MONTHLY;BYMONTHDAY=1,15", "lunar")[1] == "农历每月初一和十五"
    assert words("FREQ=YEARLY;BYMONTH=12;BYMONTHDAY=30", "lunar")[1] == "每年除夕"


def test_working_days_say_that_they_take_in_make_up_days():
    assert words(None, "cn_workday") == ("every working day in China (make-up days included)", "每个工作日（含调休）")
