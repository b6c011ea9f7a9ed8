"""Courses and seasons, from the sentence to the last delivery. It is Tuesday 4 March 2031, at noon."""

from datetime import UTC, datetime
from zoneinfo import ZoneInfo

import pytest

from services.base.errors import Refusal
from services.calendars.ics import read_calendar
from services.timing.recurrence import Recurrence
from tests.calendars.helpers import exported_alerts
from tests.standins.model import ToolCall

TAPER = "remind me every day at 8am to take Prednisone 40 mg for 2 days, then 30 mg for 2 days"
CYCLE = "remind me every day at 9pm to take the pill, 2 days on and 2 off"
DROPS = "remind me at 8am and 8pm to use the drops for 2 days, then once a day for 2 days"


async def doses(bot, days):
    sent = [each for _ in range(days) for each in await bot.advance(days=1)]
    return [each.text.splitlines()[0].rpartition("Prednisone ")[2] for each in sent]


async def coming(bot, count=5):
    return {title: ", ".join(times.split(", ")[:count]) for title, times in (await exported_alerts(bot)).items()}


@pytest.mark.parametrize(
    "said, shown",
    [
        (TAPER, "every day, 40 mg for 2 days, then 30 mg for 2 days, counted from 5 Mar"),
        (CYCLE, "every day, for 2 days, then 2 days off, and round again"),
        (DROPS, "at 08:00 and 20:00, for 2 days, then only at 08:00 for 2 days"),
        ("remind me every sunday from November to February to check the pipes", "from November to February each year"),
        ("每天晚上9点提醒我吃药，吃21天停7天", "每天，连续21天，然后停7天，如此循环"),
        ("每天晚上9点提醒我吃药，吃21天，停7天，共6个周期", "然后停7天，共6轮"),
        ("每天早上8点提醒我吃泼尼松，前3天40毫克，然后改为30毫克吃7天", "40毫克 连续3天，然后30毫克 连续7天"),
        ("每年4月到10月每周六提醒我割草", "每年4月至10月"),
        ("每年11月15日到3月15日每天晚上8点提醒我看锅炉", "每年11月15日至3月15日"),
        ("明天早上7点提醒我吃药，之后每8小时一次", "每8小时"),
    ],
)
async def test_the_card_says_the_course_at_once(offline, said, shown):
    await offline.say("remind me every day at 1pm to take vitamins")
    card = await offline.say(said)
    assert shown in card.text and "⚠️" not in card.text
    assert len((await offline.say("/list")).text.split("🔁")) == 3


async def test_each_delivery_and_each_day_of_the_agenda_names_its_step(offline):
    await offline.say(TAPER)
    week = (await offline.say("/week")).text
    assert (week.count("Prednisone 40 mg"), week.count("Prednisone 30 mg")) == (2, 2)
    assert await doses(offline, 6) == ["40 mg", "40 mg", "30 mg", "30 mg"]


async def test_a_snooze_and_a_moved_dose_keep_their_step(offline):
    await offline.say(TAPER)
    await offline.say("move thursday's prednisone to friday at 7am")
    [first] = await offline.advance(hours=20)
    await offline.tap(first, "+1 h")
    assert await doses(offline, 4) == ["40 mg", "40 mg", "30 mg", "30 mg"]


async def test_done_names_the_step_that_was_taken(offline):
    await offline.say(TAPER)
    [delivery] = await offline.advance(hours=20)
    await offline.tap(delivery, "Done")
    assert "Prednisone 40 mg" in delivery.text


@pytest.mark.parametrize(
    "said, times",
    [
        ("skip the pill tomorrow", "03-08 21:00, 03-09 21:00, 03-12 21:00"),
        ("pause the pill until sunday", "03-09 21:00, 03-12 21:00, 03-13 21:00"),
        ("move the pill to 10pm from now on", "03-05 22:00, 03-08 22:00, 03-09 22:00"),
        ("change the pill to every day at 10pm", "03-05 22:00, 03-08 22:00, 03-09 22:00"),
        ("I took the pill already", "03-05 21:00, 03-08 21:00, 03-09 21:00"),
    ],
)
async def test_a_course_that_has_begun_keeps_its_days_and_undo_brings_it_back(offline, said, times):
    await offline.say(CYCLE)
    await offline.advance(hours=11)
    before = await coming(offline)
    await offline.say(said)
    assert await coming(offline, 3) == {"take the pill": times}
    await offline.say("/undo")
    assert await coming(offline) == before


@pytest.mark.parametrize("said", ["move the prednisone to saturday from now on", "start it on saturday"])
async def test_a_course_that_has_not_begun_moves_whole(offline, said):
    await offline.say(TAPER)
    await offline.say(said)
    assert await coming(offline) == {
        "take Prednisone 40 mg": "03-08 08:00, 03-09 08:00",
        "take Prednisone 30 mg": "03-10 08:00, 03-11 08:00",
    }


async def test_done_before_a_break_says_when_it_goes_on(offline):
    await offline.say(CYCLE)
    await offline.tap((await offline.advance(hours=9))[0], "Done")
    await offline.advance(hours=12)
    assert "Sat 8 Mar, 21:00" in (await offline.say("mark the pill as done")).text


async def test_it_asks_for_the_times_of_day_and_keeps_the_steps(offline):
    question = await offline.say("remind me to use the drops twice a day for 1 day then once a day for 2")
    assert "At which times" in question.text
    await offline.say("8am and 8pm")
    assert await coming(offline) == {"use the drops": "03-05 08:00, 03-05 20:00, 03-06 08:00, 03-07 08:00"}


async def test_a_course_can_be_the_answer_to_when(offline):
    await offline.say("remind me to take the pill")
    await offline.say("every day at 9pm, 2 days on and 2 off")
    assert await coming(offline, 3) == {"take the pill": "03-04 21:00, 03-05 21:00, 03-08 21:00"}


@pytest.mark.parametrize(
    "said, named",
    [
        ("remind me every day at 8am to use the cream for 5 days, then the gel for 5 days", "then the gel"),
        ("remind me every day at 8am to take iron, 1 month on, 1 month off", "1 month off"),
        ("remind me every day at 8am to take 40 mg, reducing by 5 mg every 3 days", "reducing by 5 mg"),
        ("remind me every day at 8am to take 40 mg for 3 days, then 30", "then 30"),
        ("remind me every saturday in the summer to mow", "in the summer"),
        ("remind me every 4 hours for 2 days then every 6 hours for 3 days to use the drops", "that course"),
        ("每天早上8点提醒我吃药，每3天减5毫克", "减5毫克"),
    ],
)
async def test_what_cannot_be_read_whole_is_named_and_not_set(offline, said, named):
    assert named in (await offline.say(said)).text
    assert await coming(offline) == {}


async def test_a_model_sets_steps_through_the_rule(bot):
    rule = "FREQ=DAILY;STEPS=1:1%2C000 IU,1off,*/2:500 IU"
    await bot.remind("Prednisone", fire_at="2031-03-05T08:00", rrule=rule)
    assert await coming(bot, 2) == {
        "Prednisone 1,000 IU": "03-05 08:00",
        "Prednisone 500 IU": "03-07 08:00, 03-09 08:00",
    }


@pytest.mark.parametrize(
    "steps, doses_left",
    [
        ("2:40 mg,2:30 mg", {"Prednisone 30 mg": "03-07 09:00, 03-08 09:00"}),
        ("2:40 mg,1:25 mg", {"Prednisone 25 mg": "03-07 09:00"}),
        ("1:20 mg,1off;FROM=20310307", {"Prednisone 20 mg": "03-07 09:00"}),
        ("2:45 mg,2:30 mg", None),
    ],
)
async def test_a_models_new_rule_does_not_start_a_course_over(bot, steps, doses_left):
    card = await bot.remind("Prednisone", fire_at="2031-03-05T08:00", rrule="FREQ=DAILY;STEPS=2:40 mg,2:30 mg")
    await bot.advance(days=2)
    rule = f"FREQ=DAILY;BYTIME=09:00;STEPS={steps}"
    result = await bot.call("reschedule_callback", callback_id=card.callback_id, rrule=rule)
    assert await coming(bot) == doses_left if doses_left else "FROM" in result["error"]


async def test_a_course_that_a_model_set_is_not_offered_without_its_end(bot):
    course = {"content": "пить таблетки", "fire_at": "2031-03-05T08:00", "rrule": "FREQ=DAILY;COUNT=7"}
    text = "напоминай каждый день в 8 утра пить таблетки неделю"
    card = await bot.turn(ToolCall("register_callback", course), "Хорошо.", text=text)
    assert not [label for label in card.buttons if "каждый день" in label]


async def test_a_dose_in_the_words_gives_way_to_the_steps(bot):
    await bot.remind("take 40 mg of it", fire_at="2031-03-05T08:00", rrule="FREQ=DAILY;STEPS=1:40 mg,1:30 mg")
    assert await coming(bot) == {"take 40 mg of it": "03-05 08:00", "take 30 mg of it": "03-06 08:00"}


@pytest.mark.parametrize("said", ["make it 2 days on, 2 off", "改成吃2天停2天"])
async def test_a_plain_repeat_can_become_a_course(offline, said):
    await offline.say("remind me every day at 9pm to take the pill")
    await offline.say(said)
    assert await coming(offline, 3) == {"take the pill": "03-04 21:00, 03-05 21:00, 03-08 21:00"}


@pytest.mark.parametrize(
    "part, code",
    [
        ("CYCLE=21,7", "rule-bad-course"),
        ("CYCLE=21,*off", "rule-bad-course"),
        ("STEPS=*:a,3:b", "rule-bad-course"),
        ("STEPS=3:1,000 mg", "rule-bad-step"),
        ("STEPS=0:a", "rule-bad-step"),
        ("STEPS=3:a,3@2", "rule-misfit"),
        ("STEPS=3:a;FROM=20200101", "rule-never-fires"),
        ("STEPS=3:a;FROM=soon", "rule-bad-part"),
        ("STEPS=3:a;CYCLE=1,1off", "rule-bad-part"),
        ("SEASON=1301-0401", "rule-bad-part"),
    ],
)
def test_a_rule_with_a_bad_course_is_refused(part, code):
    with pytest.raises(Refusal) as refusal:
        Recurrence.build(f"FREQ=DAILY;{part}", datetime(2031, 3, 5, 8, tzinfo=UTC), ZoneInfo("UTC"))
    assert refusal.value.key == code


async def test_an_exported_taper_imports_as_the_same_reminder(offline):
    await offline.say(TAPER)
    await offline.say("/export")
    content = offline.telegram.documents[-1].content
    [entry] = read_calendar(content, None, offline.clock.now()).entries
    assert entry.content == "take Prednisone" and "STEPS=2:40 mg,2:30 mg" in entry.recurrence.rule


async def test_a_repeat_that_counts_from_done_waits_for_the_end_of_quiet_hours(offline):
    await offline.say("/hours quiet 23:00-7:00")
    await offline.say("remind me at 9pm to stretch, then every 3 hours after I last did it")
    [delivery] = await offline.advance(hours=9)
    await offline.tap(delivery, "Done")
    assert await coming(offline, 2) == {"stretch": "03-05 07:00, 03-05 09:00"}
    assert await offline.advance(hours=9, minutes=59) == []
    assert len(await offline.advance(minutes=1)) == 1
    assert await offline.advance(minutes=119) == []


async def test_a_dose_that_is_given_no_date_keeps_its_amount(offline):
    await offline.say(TAPER)
    [delivery] = await offline.advance(hours=20)
    await offline.tap(delivery, "Later")
    await offline.tap(delivery, "No date")
    assert "40 mg" in (await offline.say("/todo")).text
