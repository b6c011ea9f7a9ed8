"""Times that need more than the grammar: China's official holidays, and towns from the gazetteer."""

from datetime import date, datetime
from zoneinfo import ZoneInfo

import pytest

from services.resolver.reading import find_times, read_as, resolve

SHANGHAI = ZoneInfo("Asia/Shanghai")


def on(day):
    """At 08:10 on a day of 2026, when 1 to 7 October are off and Saturday the 10th is worked."""
    return datetime.fromisoformat(f"2026-{day} 08:10").replace(tzinfo=SHANGHAI)


@pytest.mark.parametrize(
    ("today", "words", "due"),
    [
        ("09-28", "国庆后第一个工作日", "10-08 09:00"),
        ("09-28", "节后第一天", "10-08 09:00"),
        ("10-05", "十一假期结束后", "10-08 09:00"),
        ("10-08", "国庆后第一天下午3点", "10-08 15:00"),
        ("09-28", "放假前一天下午", "09-30 15:00"),
        ("09-01", "中秋前最后一个工作日", "09-24 09:00"),
        ("10-03", "国庆假期最后一天", "10-07 09:00"),
        ("01-10", "春节后上班第一天", "02-24 09:00"),
        ("09-28", "三个工作日后", "10-08 08:10"),
        ("10-08", "两个工作日后上午10点", "10-10 10:00"),
    ],
)
def test_days_around_a_holiday_follow_the_official_calendar(today, words, due):
    reading = resolve(f"{words}提醒我交材料", on(today))
    assert (reading.content, f"{reading.fire_at:%Y-%m-%d %H:%M}") == ("交材料", f"2026-{due}")


@pytest.mark.parametrize(("today", "first"), [("09-28", 1), ("10-03", 3)])
def test_a_holiday_is_all_that_is_left_of_it(today, first):
    (mention,) = find_times("国庆期间暂停所有提醒", on(today))
    assert mention.days == (date(2026, 10, first), date(2026, 10, 7))


def test_a_repeat_during_a_holiday_ends_with_it():
    reading = resolve("国庆期间每天早上8点提醒我浇花", on("09-28"))
    assert (f"{reading.fire_at:%m-%d %H:%M}", reading.rrule) == ("10-01 08:00", "FREQ=DAILY;UNTIL=20261007T155959Z")


async def test_a_japanese_hour_is_not_taken_for_a_length():
    await read_as("明日の9時に会議をリマインドして", "en")
    assert resolve("明日の9時に会議をリマインドして", on("09-28"), asked=True).fire_at is None


async def test_a_request_can_name_the_time_of_any_town(offline):
    card = await offline.say("remind me on 10 June at 9am Leeds time to call Sam")
    assert "call Sam" in card.text and "09:00 (London)" in card.text


async def test_a_japanese_app_keeps_a_message_in_kanji_from_switching_to_chinese(offline):
    await offline.say("了解", language="ja")
    assert "reminders" in (await offline.say("/list", language="ja")).text
