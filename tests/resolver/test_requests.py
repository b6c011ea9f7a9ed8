"""What a reading says beyond its time, and the times that a follow-up mentions."""

import threading
from datetime import date, datetime, timedelta
from itertools import islice
from zoneinfo import ZoneInfo

import pytest

from services.resolver.reading import complete, find_times, prepare, read_as, read_requests, resolve, revise
from services.resolver.times import other_languages
from services.timing.recurrence import Recurrence
from tests.resolver.readings import NOW, when

BERLIN = ZoneInfo("Europe/Berlin")


@pytest.mark.parametrize(
    "sentence, due, content, rule",
    [
        (
            "remind me at 6pm to open https://example.org/deals/black-friday",
            "05-12 18:00",
            "open https://example.org/deals/black-friday",
            None,
        ),
        ("remind me at 6pm to open https://example.org/today", "05-12 18:00", "open https://example.org/today", None),
        ("remind me at 6pm to delete mails older than March 1", "05-12 18:00", "delete mails older than March 1", None),
        ("晚上8点提醒我写每日总结", "05-12 20:00", "写每日总结", None),
        ("连续3天早上8点提醒我吃药", "05-13 08:00", "吃药", "FREQ=DAILY;COUNT=3"),
        ("明天下午七八点提醒我取快递", "05-13 19:00", "取快递", None),
        ("6月21号后的2天提醒我复查", "06-23 09:00", "复查", None),
        ("remind me on 03.06. at 10:00 to renew", "06-03 10:00", "renew", None),
        ("remind me tomorrow at 8\nbuy eggs", "05-13 08:00", "buy eggs", None),
        ("remind me tomorrow at 8 buy eggs", "05-13 08:00", "buy eggs", None),
        ("remind me in 2,5h to check the oven", "05-12 16:40", "check the oven", None),
    ],
)
def test_sentences_of_the_kinds_that_other_bots_misread(sentence, due, content, rule):
    reading = resolve(sentence, datetime(2027, 5, 12, 14, 10, tzinfo=BERLIN))
    assert (f"{reading.fire_at:%Y-%m-%d %H:%M}", reading.content, reading.rrule) == (f"2027-{due}", content, rule)


def test_a_yearly_29_february_comes_every_year_and_on_the_29th_when_there_is_one():
    reading = resolve("remind me every year on Feb 29 of Kim's birthday", datetime(2026, 12, 25, 10, tzinfo=BERLIN))
    series = Recurrence.build(reading.rrule, reading.fire_at, BERLIN)
    assert (reading.content, reading.fire_at) == ("Kim's birthday", datetime(2027, 2, 28, 9, tzinfo=BERLIN))
    assert [f"{at:%Y-%m-%d}" for at in islice(series.occurrences(), 3)] == ["2027-02-28", "2028-02-29", "2029-02-28"]


@pytest.mark.parametrize(
    "message, is_clear",
    [
        ("remind me tomorrow at 3pm to call Jo", True),
        ("半小时后提醒我关火", True),
        ("call Jo tomorrow at 3pm", False),
        ("remind me to call Jo", False),
        ("remind me at 8 to call Jo", False),
        ("remind me at 3pm to call Jo if she is in", False),
        ("what goes with fish? And remind me at 3pm to shop", False),
        ("remind Sam at 3pm to call Jo", False),
        ("remind me tomorrow after work to call Jo", False),
        ("remind me at 3pm to call Jo and at 4pm to leave", False),
    ],
)
def test_a_clear_request_asks_outright_and_has_one_reading(message, is_clear):
    assert {reading.is_clear for reading in read_requests(message, NOW)} == {is_clear}


@pytest.mark.parametrize(
    "text, content, users",
    [
        ("5pm cancel the gym", "cancel the gym", ()),
        ("5pm set an alarm", "set an alarm", ()),
        ("me at 5pm to run", "run", ()),
        ("@kim 5pm run", "run", ("kim",)),
        ("下午5点提醒我跑步", "跑步", ()),
        ("下午5点 跑步", "跑步", ()),
    ],
)
def test_the_command_is_the_ask(text, content, users):
    reading = resolve(text, NOW, asked=True)
    assert (reading.is_request, when(reading), reading.content, reading.for_users) == (
        True,
        "05-14 17:00",
        content,
        users,
    )


@pytest.mark.parametrize(
    "text, expected",
    [
        ("domani alle 18:30 chiamare", "05-15 18:30"),
        ("dans 20 minutes thé", "05-14 10:40"),
        ("après-demain à 18:30 appeler", "unclear"),
        ("demain à 6:30 du soir appeler", "unclear"),
        ("tous les jours à 18:30 appeler", "unclear"),
        ("demain à 9h dentiste", "unclear"),
        ("call Domingo at 5pm", "05-14 17:00"),
    ],
)
async def test_another_language_is_read_by_dateparser_or_asked_about(text, expected):
    await read_as(text, "en")
    assert when(resolve(text, NOW, asked=True)) == expected


async def test_dateparser_is_loaded_off_the_event_loop_and_only_when_needed(monkeypatch):
    threads = []
    monkeypatch.setattr(other_languages, "find_foreign_time", lambda *_: threads.append(threading.current_thread()))
    for text in ("tomorrow at 5", "明天5点", "mañana a las 18:30", "domani alle 18:30"):
        await read_as(text, "en")
        await prepare(text)
    assert len(threads) == 1 and threads != [threading.current_thread()]


def test_one_request_of_several_can_be_completed_alone():
    _, second = read_requests("remind us at 5pm to ship and remind us to celebrate", NOW)
    reading = complete(second.sentence, "friday 6pm", NOW)
    assert (second.doubt, when(reading), reading.content, reading.for_everyone) == (
        "missing",
        "05-17 18:00",
        "celebrate",
        True,
    )


@pytest.mark.parametrize(
    "request_, answer, expected",
    [
        ("remind me twice a day to take pills", "8am and 8pm", "05-14 20:00 FREQ=DAILY;BYTIME=08:00,20:00"),
        ("exam tomorrow, remind me 10 min before", "3pm", "05-15 14:50 10 before 05-15 15:00"),
        ("exam tomorrow, remind me 10 min before", "in 2 hours", "05-14 12:20"),
        ("remind me before my exam at 3pm", "15 minutes", "05-14 14:45 15 before 05-14 15:00"),
        ("remind me before my exam at 3pm", "an hour before", "05-14 14:00 60 before 05-14 15:00"),
        ("remind me before my exam at 3pm", "2:30", "05-14 14:30"),
        ("set a recurring reminder at 5pm to run", "every monday", "05-20 17:00 FREQ=WEEKLY;BYDAY=MO"),
        ("remind me tomorrow to run", "thanks", "missing"),
    ],
)
def test_an_answer_keeps_the_rest_of_the_request(request_, answer, expected):
    assert when(complete(request_, answer, NOW)) == expected


def test_from_one_time_to_another_moves_to_the_second():
    assert when(revise("from 3pm to 5pm", NOW.replace(hour=15, minute=0), NOW)) == "05-14 17:00"


def test_a_warning_of_whole_days_keeps_its_hour_over_a_clock_change():
    now = datetime(2027, 3, 20, 12, tzinfo=BERLIN)
    reading = resolve("flight on March 29 at 9am, remind me 2 days before", now)
    assert (reading.leads, f"{reading.fire_at:%d %H:%M}") == ((2 * 1440,), "27 09:00")


def test_a_series_whose_warning_has_passed_begins_with_the_next_event():
    reading = resolve("rent is due on the 15th of every month, remind me 3 days before", NOW)
    assert when(reading) == "06-12 09:00 FREQ=MONTHLY;BYMONTHDAY=15 4320 before 06-15 09:00"


def may(first, last=None):
    return date(2030, 5, first), date(2030, 5, last or first)


@pytest.mark.parametrize(
    "text, words, facts",
    [
        ("pause it until Monday", "until Monday", {"days": may(20), "edge": "until"}),
        ("pause it until tuesday", "until tuesday", {"days": may(21)}),
        ("pause it for 2 weeks", "for 2 weeks", {"length": timedelta(14)}),
        ("actually 3:30", "3:30", {"at": NOW.replace(hour=15, minute=30), "has_clock": True}),
        ("what's on this week", "this week", {"days": may(14, 19), "at": None}),
        ("and this weekend?", "this weekend", {"days": may(18, 19)}),
        ("away from may 20 to may 24", "from may 20 to may 24", {"days": may(20, 24)}),
        ("the next 3 days", "the next 3 days", {"days": may(14, 16)}),
        ("make it every night", "every night", {"repeats": True, "days": None}),
        ("skip tonights gym", "tonights", {"days": may(14)}),
        ("move tomorrows gym", "tomorrows", {"days": may(15)}),
        ("从明天开始暂停", "从明天开始", {"days": may(15), "edge": "from"}),
        ("推迟20分钟", "20分钟", {"length": timedelta(minutes=20), "has_clock": False}),
        ("下周有什么", "下周", {"days": may(20, 26)}),
    ],
)
def test_a_mention_has_its_place_and_its_meaning(text, words, facts):
    (mention,) = find_times(text, NOW)
    assert text[mention.start : mention.end] == words
    assert {name: getattr(mention, name) for name in facts} == facts


def test_a_mention_of_two_warnings_has_both():
    (mention,) = find_times("also a day and 30 min before", NOW)
    assert mention.minutes_before(NOW) == [1440, 30]


def test_a_count_or_a_link_is_no_mention():
    assert find_times("delete 2", NOW) == find_times("open https://example.org/friday", NOW) == []


def test_the_end_of_a_list_that_is_too_long_is_asked_about_and_not_dropped():
    *read, rest = read_requests("remind me:\n" + "\n".join(f"5pm call room{n}" for n in range(70)), NOW)
    assert all(each.fire_at for each in read) and rest.doubt == "unclear"
    assert sum(each.content.count("call room") for each in [*read, rest]) == 70


def test_a_sentence_of_nothing_but_times_is_asked_about():
    assert resolve("remind me " + "at 5 " * 800, NOW).doubt == "unclear"


@pytest.mark.parametrize(
    "words, expected",
    [
        ("weekly", "05-16 15:00 FREQ=WEEKLY;BYDAY=TH"),
        ("每月", "05-16 15:00 FREQ=MONTHLY;BYMONTHDAY=16"),
        ("every year at 8am", "05-16 08:00 FREQ=YEARLY"),
        ("every friday", "05-17 15:00 FREQ=WEEKLY;BYDAY=FR"),
    ],
)
def test_a_new_repeat_keeps_the_day_that_it_leaves_out(words, expected):
    assert when(revise(words, NOW.replace(day=16, hour=15, minute=0), NOW)) == expected
