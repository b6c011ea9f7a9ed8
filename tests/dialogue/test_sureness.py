"""Only a sure reading acts. A question is answered, and a guess is proposed."""

from random import Random

import pytest

from services.resolver.dialogue.references import is_only_time
from services.resolver.languages import CHINESE, ENGLISH
from tests.dialogue.playing import MONDAY, ZONE, Talk, instant, play
from tests.harness import ALICE, GROUP

CHATS = {
    "en": [
        "remind me every day at 8:30am to go to the gym",
        "remind me at 9am to feed the cat",
        "remind me at 9:15am to send the report",
        "remind me thursday at 3pm about the vet",
    ],
    "zh": ["每天早上8点半提醒我健身", "上午9点提醒我喂猫", "上午9点15提醒我写报告", "周四下午3点提醒我体检"],
}
# What the question follows: a card, deliveries, a list, a proposal and "when?".
AFTER = {
    "en": [[], ["@04-12 09:20"], ["/list"], ["vet thursday 10am"], ["remind me to call the bank"]],
    "zh": [[], ["@04-12 09:20"], ["/list"], ["体检周四上午10点"], ["提醒我给银行打电话"]],
}
ASKING = {
    "en": ["{}?", "{}, right?", "did you {}", "should i {}?", "is it true that {}", "why {}?", "{}??"],
    "zh": ["{}？", "{}吗", "{}吧？", "是不是{}", "{}，对吧？", "要不要{}"],
}
REQUESTS = ("remind", "warn", "ping", "提醒", "叫我", "催我", "how about", "what about", "能", "呢")


async def test_no_question_changes_anything(database_url):
    """Each rule's own example, made a question. One that says "remind me" or "can you" is a request."""
    random, talks = Random(1), []
    for code, language in (("en", ENGLISH), ("zh", CHINESE)):
        orders = [rule.example for rule in language.rules if not any(word in rule.example for word in REQUESTS)]
        for order in orders * 3:
            question = random.choice(["", "> "]) + random.choice(ASKING[code]).format(order)
            is_time = is_only_time(order, instant(MONDAY, ZONE))  # "4:30?" is a fair answer to "when?"
            before = random.choice(AFTER[code][: -1 if is_time else None])
            talks.append(Talk([*CHATS[code], *before, question], code))
    await play(database_url, talks)
    changed = [" | ".join(talk.steps[-2:]) for talk in talks if talk.after != talk.before]
    assert not changed, "\n".join(changed)


@pytest.mark.parametrize(
    "title, talk, offer",
    [
        ("take out the trash", "trash is at the curb", "✓ take out the trash"),
        ("call the dentist", "dentist 3pm", "Snooze “call the dentist” until 15:00"),
        ("send the parcel", "lost the parcel", "✓ send the parcel"),
        ("take my prescription", "took the perscription", "✓ take my prescription"),
        ("call the dentist", "dentist called", "✓ call the dentist"),
        ("call the dentist", "called the dentist, it went to voicemail", "✓ call the dentist"),
        ("call the dentist", "the dentist is at 3pm", "Snooze “call the dentist” until 15:00"),
        ("发周报", "小李的周报已经发了", "✓ 发周报"),
    ],
)
async def test_a_guess_at_what_is_open_is_proposed_in_words(offline, title, talk, offer):
    await offline.say(f"remind me in 5 minutes to {title}")
    [delivery] = await offline.advance(minutes=5)
    buttons = list(delivery.buttons)
    proposal = await offline.say(talk)
    assert next(iter(proposal.buttons)) == offer and list(delivery.buttons) == buttons
    assert {"Undo", "撤销"} & set((await offline.say("yes")).buttons)


@pytest.mark.parametrize("reply, is_done", [("posted", True), ("lost it", False), ("cancelled", False)])
async def test_a_reply_ticks_with_a_verb_that_tasks_have(offline, reply, is_done):
    await offline.say("remind me in 5 minutes about Jo's parcel")
    [delivery] = await offline.advance(minutes=5)
    assert (await offline.say(reply, reply_to=delivery)).text.startswith("✅") == is_done


async def test_a_question_is_answered_with_how_the_reminder_stands(offline):
    await offline.say("remind me in 5 minutes to give dad his pills")
    await offline.advance(minutes=5)
    assert "hasn't been ticked off" in (await offline.say("did dad take his pills?")).text


async def test_a_condition_stops_a_request_until_it_is_accepted(offline):
    proposal = await offline.say("remind me at 5pm to run if it doesn't rain")
    assert "didn't use “if it doesn't rain”" in proposal.text and "Cancel" not in proposal.buttons
    assert "17:00" in (await offline.say("yes")).text and len(await offline.advance(hours=5)) == 1


async def test_an_edit_with_words_left_over_is_proposed(offline):
    await offline.say("remind me at 3pm to run")
    request = offline.last_update
    offline.telegram.edit(request, "remind me at 5pm to run if it doesn't rain")
    await offline.settle()
    proposal = offline.telegram.sent[-1]
    assert "15:00" in (await offline.say("/list")).text
    await offline.tap(proposal, next(iter(proposal.buttons)))
    assert [len(await offline.advance(hours=hours)) for hours in (4, 1)] == [0, 1]


async def test_a_proposal_leaves_when_to_be_answered(offline):
    await offline.say("remind me in 5 minutes to feed the cat")
    await offline.advance(minutes=5)
    await offline.say("remind me to buy milk")
    assert "✓ feed the cat" in (await offline.say("the cat ate")).buttons
    assert (await offline.say("5pm")).text.startswith("⏰ buy milk")


async def test_snooze_all_leaves_what_has_not_come(offline):
    await offline.say("remind me in 2 hours to swim")
    await offline.say("remind me in 5 minutes to run")
    await offline.advance(minutes=5)
    answer = await offline.say("snooze all")
    assert "run" in answer.text and "swim" not in answer.text


async def test_a_change_for_one_day_leaves_the_series(offline):
    card = await offline.say("/remind @bob @carol every day at 3pm to deploy", GROUP, user=ALICE)
    refusal = await offline.say("take @carol off it this week only", GROUP, user=ALICE, reply_to=card)
    assert "nothing changed" in refusal.text
    await offline.say("just today, rename it to roll back", GROUP, user=ALICE, reply_to=card)
    today, tomorrow = [(await offline.advance(days=1))[0].text for _ in range(2)]
    assert "roll back" in today and "deploy" in tomorrow and "@carol" in tomorrow


@pytest.mark.parametrize(
    "talk, answer", [("they raised the price again", "stay as they are"), ("what a day", "“pay rent”")]
)
async def test_talk_gets_a_word_that_fits_the_chat(offline, talk, answer):
    await offline.say("remind me friday at 9am to pay rent")
    assert answer in (await offline.say(talk)).text


@pytest.mark.parametrize(
    "asked, said, next_time",
    [
        ("每天晚上8点提醒我练琴", "练琴暂停 7号再开始", "3月7日 周五 20:00"),
        ("remind me every day at 8pm to practise", "skip it today and the next 2 days", "Fri 7 Mar, 20:00"),
    ],
)
async def test_a_break_ends_on_the_day_that_is_meant(offline, asked, said, next_time):
    await offline.say(asked)
    assert next_time in (await offline.say(said)).text


async def test_just_today_and_not_every_day_is_asked_about(offline):
    await offline.say("每天晚上8点提醒我练琴")
    question = await offline.say("就今天一次 不用每天")
    await offline.tap(question, next(iter(question.buttons)))
    assert [len(await offline.advance(days=1)) for _ in range(2)] == [1, 0]
