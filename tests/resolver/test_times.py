"""Sentences in, reminders out."""

import subprocess
import sys
from datetime import datetime
from pathlib import Path
from zoneinfo import ZoneInfo

import pytest

from services.resolver.reading import complete, resolve, revise

ZONE = ZoneInfo("Europe/London")
NOW = datetime(2030, 5, 14, 10, 20, tzinfo=ZONE)  # a Tuesday


def at(text):
    return datetime.fromisoformat(f"2030-{text}").replace(tzinfo=ZONE)


@pytest.mark.parametrize(
    "sentence, due, content",
    [
        ("remind me in an hour and a half to flip the roast", "05-14 11:50", "flip the roast"),
        ("remind me in 1h30m to leave", "05-14 11:50", "leave"),
        ("set a timer for 10 minutes", "05-14 10:30", ""),
        ("Remind me at 5 p.m. tomorrow to Call <b>Al</b> & co", "05-15 17:00", "Call <b>Al</b> & co"),
        ("remind me at half seven tonight to go", "05-14 19:30", "go"),
        ("remind me tomorrow to ring Ana at 5pm", "05-15 17:00", "ring Ana"),
        ("remind me at 5pm to book a table for Friday", "05-14 17:00", "book a table for Friday"),
        ("remind me to prepare for the 3pm talk at 2pm", "05-14 14:00", "prepare for the 3pm talk"),
        ("remind me to take 1/2 tablet at 9pm please", "05-14 21:00", "take 1/2 tablet"),
        ("remind me a week on friday to chase it", "05-24 09:00", "chase it"),
        ("remind me two days before Christmas to shop", "12-23 09:00", "shop"),
        ("remind me 10 minutes before my talk at 3pm", "05-14 14:50", "my talk"),
        ("remind me on the first friday of july to file", "07-05 09:00", "file"),
        ("wake me up at 6", "05-15 06:00", ""),
        ("remind me at 9am Berlin time to join", "05-15 08:00", "join"),
        ("一小时二十分钟后提醒我关火", "05-14 11:40", "关火"),
        ("5分钟后提醒我zqbcf", "05-14 10:25", "zqbcf"),
        ("周三十点提醒我开会", "05-15 10:00", "开会"),
        ("明天提醒我早一点出门", "05-15 09:00", "早一点出门"),
        ("晚上8点提醒我明天开会", "05-14 20:00", "明天开会"),
        ("明天下午3点开会，提前10分钟提醒我", "05-15 14:50", "开会"),
        ("今晚1点提醒我看球", "05-15 01:00", "看球"),
        ("麻烦下週三下午兩點提醒我開會", "05-22 14:00", "開會"),
        ("中秋节前一天提醒我买月饼", "09-11 09:00", "买月饼"),
        ("remind me wensday at 3pm to swim", "05-15 15:00", "swim"),
        ("rmind me tomorow am to swim", "05-15 09:00", "swim"),
        ("hiya, remind me in 10 minuets to stir, cheers", "05-14 10:30", "stir"),
        ("remind me nxt mon at 6;30pm to swim", "05-20 18:30", "swim"),
        ("remind me tomorrow to cap it at 5 to 6 people", "05-15 09:00", "cap it at 5 to 6 people"),
        ("remind me between 5 and 6pm to call", "05-14 17:00", "call"),
        ("remind me tomorrow 11-1pm to stay in", "05-15 11:00", "stay in"),
        ("remind me in 5-10 minutes to stir", "05-14 10:25", "stir"),
        ("in 3 hrs 30 remind me to leave", "05-14 13:50", "leave"),
        ("remind me this time next week to check", "05-21 10:20", "check"),
        ("remind me mid-July to book", "07-15 09:00", "book"),
        ("remind me the night before July 4 to buy ice", "07-03 20:00", "buy ice"),
        ("flight on July 4, remind me the night before", "07-03 20:00", "flight"),
        ("remind me to turn the heating on at 6pm", "05-14 18:00", "turn the heating on"),
        ("remind me to read John 3:16 at 8pm", "05-14 20:00", "read John 3:16"),
        ("remind me to read chapter 11 tomorrow", "05-15 09:00", "read chapter 11"),
        ("remind me to sit in the sun at 2", "05-14 14:00", "sit in the sun"),
        ("remind me tomorrow about the 3pm talk", "05-15 09:00", "the 3pm talk"),
        ("remind me tonight at 8 about tomorrow's exam", "05-14 20:00", "tomorrow's exam"),
        ("can I get a reminder at 4pm re the form", "05-14 16:00", "the form"),
        ("I'm away for the 27", "05-27 09:00", "I'm away"),
        ("下午3点到5点提醒我开会", "05-14 15:00", "开会"),
        ("周日10点提醒我跑步", "05-19 10:00", "跑步"),
        ("半个钟后提醒我还花呗", "05-14 10:50", "还花呗"),
        ("十来分钟到了叫我关火", "05-14 10:30", "关火"),
        ("再有10分钟提醒我出门", "05-14 10:30", "出门"),
        ("聽日朝早8點提醒我返工", "05-15 08:00", "返工"),
        ("明个早8题醒我上课", "05-15 08:00", "上课"),
        ("明天这个时候提醒我吃药", "05-15 10:20", "吃药"),
        ("今晚凌晨2点提醒我抢票", "05-15 02:00", "抢票"),
        ("7.1提醒我交房租", "07-01 09:00", "交房租"),
        ("国庆3号提醒我返程", "10-03 09:00", "返程"),
        ("记得pm 3:30提醒我买菜", "05-14 15:30", "买菜"),
        ("帮我定一个下午5点的提醒，拿快递", "05-14 17:00", "拿快递"),
        ("5点半跟我说一声去拿药", "05-14 17:30", "去拿药"),
        ("晚上8点的火车，提前一小时叫我", "05-14 19:00", "火车"),
        ("remind me to pay invoice 2045 on June 5", "06-05 09:00", "pay invoice 2045"),
        ("周五一早提醒我出门", "05-17 09:00", "出门"),
        ("跨年夜11点50提醒我倒数", "12-31 23:50", "倒数"),
    ],
)
def test_a_sentence_gives_its_time_and_content(sentence, due, content):
    reading = resolve(sentence, NOW)
    assert (reading.fire_at, reading.content, reading.rrule) == (at(due), content, None)


@pytest.mark.parametrize(
    "doubt, sentences",
    [
        ("missing", ["remind me to buy 2 apples", "remind me to buy christmas presents", "go to the 3rd floor"]),
        ("missing", ["提醒我快一点", "提醒我写三点建议", "提醒我买2号电池", "十分感谢", "晚上好", "一天天的真累"]),
        ("unclear", ["the night before my flight"]),
        ("missing", ["I ran 5k in 25 minutes"]),
        ("past", ["remind me today at 8am to go", "remind me last friday to call", "前天提醒我交表"]),
        ("unclear", ["on Feb 30", "at 25:00", "next week", "in a few hours", "过几天"]),
    ],
)
def test_it_asks_rather_than_guess(doubt, sentences):
    assert {(resolve(s, NOW).fire_at, resolve(s, NOW).doubt) for s in sentences} == {(None, doubt)}


@pytest.mark.parametrize(
    "sentence, first, rule, calendar",
    [
        ("every monday and thursday at 7pm", "05-16 19:00", "FREQ=WEEKLY;BYDAY=MO,TH", None),
        ("every 2 hours", "05-14 12:20", "FREQ=HOURLY;INTERVAL=2", None),
        ("on the last friday of every month", "05-31 09:00", "FREQ=MONTHLY;BYDAY=-1FR", None),
        ("every day at 8pm until May 20", "05-14 20:00", "FREQ=DAILY;UNTIL=20300520T225959Z", None),
        ("每周一三五晚上7点", "05-15 19:00", "FREQ=WEEKLY;BYDAY=MO,WE,FR", None),
        ("每个工作日早上8点", "05-15 08:00", "FREQ=WEEKLY;BYDAY=MO,TU,WE,TH,FR", "cn_workday"),
        ("每年农历八月十五", "09-12 09:00", "FREQ=YEARLY", "lunar"),
    ],
)
def test_a_repeat_becomes_a_rule(sentence, first, rule, calendar):
    reading = resolve(sentence, NOW)
    assert (reading.fire_at, reading.rrule, reading.calendar) == (at(first), rule, calendar)


@pytest.mark.parametrize(
    "sentence, now, likely, other",
    [
        ("next Friday at 2pm", NOW, "05-24 14:00", "05-17 14:00"),
        ("at 8", NOW, "05-14 20:00", "05-15 08:00"),
        ("明天早上8点", at("05-14 00:30"), "05-14 08:00", "05-15 08:00"),
    ],
)
def test_a_second_reading_is_offered(sentence, now, likely, other):
    reading = resolve(sentence, now)
    assert (reading.fire_at, reading.alternative, reading.sure) == (at(likely), at(other), False)


def test_only_a_wall_clock_needs_the_zone():
    sentences = ("in 20 minutes", "every 2 hours", "北京时间晚上9点", "tomorrow at 3:47pm")
    assert [resolve(sentence, NOW).needs_zone for sentence in sentences] == [False, False, False, True]


def test_nagging_someone_else():
    reading = resolve("remind @Sam_1 at 8pm to stretch and keep reminding me every 5 minutes until I do it", NOW)
    assert (reading.for_users[0], reading.nag_minutes, reading.content, reading.rrule) == ("Sam_1", 5, "stretch", None)


@pytest.mark.parametrize(
    "asked, answer, due",
    [
        ("remind me to run", "10 minutes", "05-14 10:30"),
        ("remind me today at 7am to run", "tomorrow then", "05-15 07:00"),
        ("remind me yesterday to run", "5pm", "05-14 17:00"),
        ("remind me next week to run", "friday", "05-24 09:00"),
        ("提醒我run", "半小时", "05-14 10:50"),
    ],
)
def test_an_answer_completes_the_request(asked, answer, due):
    reading = complete(asked, answer, NOW)
    assert (reading.fire_at, reading.content) == (at(due), "run")


def test_a_stray_number_is_no_answer():
    assert complete("remind me to run", "I have 2", NOW).doubt == "missing"


@pytest.mark.parametrize(
    "sentence, due",
    [
        ("make it 9 instead", "05-17 21:00"),
        ("move the 3pm call to 5pm", "05-17 17:00"),
        ("same time tomorrow", "05-15 20:00"),
        ("改到后天", "05-16 20:00"),
        ("再过10分钟", "05-14 10:30"),
        ("snooze 1h", "05-14 11:20"),
        ("push it back 30 minutes", "05-17 20:30"),
        ("提前半小时", "05-17 19:30"),
    ],
)
def test_a_revision_keeps_what_it_leaves_out(sentence, due):
    assert revise(sentence, at("05-17 20:00"), NOW).fire_at == at(due)


def test_ordinary_sentences_do_not_load_dateparser():
    script = (
        "import sys, datetime as d; from services.resolver.reading import resolve;"
        "[resolve(s, d.datetime.now(d.UTC)) for s in ('hello', 'lunch on 3 May', '明天开会')];"
        "sys.exit('dateparser' in sys.modules)"
    )
    assert subprocess.run([sys.executable, "-c", script], cwd=Path(__file__).parents[2]).returncode == 0
