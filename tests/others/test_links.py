"""Reminding someone in their own chat."""

import pytest

from models import jobs, links
from tests.harness import ALICE, BOB, OWNER
from tests.others.conftest import link, offer_link, texts
from tests.standins.model import ToolCall

PILLS = "remind Dad every day at 8pm to take his pills"


async def test_it_arrives_on_their_clock_in_their_language_with_the_photo(linked):
    await linked.say("/language zh", BOB)
    linked.telegram.files["box"] = b""
    photo = [{"file_id": "box", "file_unique_id": "box", "width": 9, "height": 9}]
    card = await linked.say("", caption=PILLS, photo=photo)
    assert "20:00 (London)" in card.text
    assert "New York 15:00" in card.text
    assert not any(
        each["type"] == "date_time" and "20:00" in card.text[each["offset"] :][:20] for each in card.entities
    )
    sent = await linked.advance(hours=8)
    assert {each.chat_id for each in sent} == {BOB}
    assert "来自 Person1001" in sent[-1].text
    assert sent[-1].reply_to is None
    assert [call.fields["photo"] for call in linked.telegram.calls if call.method == "sendPhoto"] == ["box"]


async def test_tell_dad_may_be_for_him_or_a_note_to_self(linked):
    proposal = await linked.say("tell Dad at 8pm to take his pills")
    for_him, for_me = list(proposal.buttons)[:2]
    assert "tell Dad" in for_me
    await linked.tap(proposal, for_him)
    assert [each.chat_id for each in await linked.advance(hours=8)][-1:] == [BOB]


async def test_yes_is_done_and_ok_is_not(linked):
    await linked.say(PILLS)
    await linked.advance(hours=8)
    await linked.say("ok", BOB)
    assert "Not done" in (await linked.say("did Dad take his pills?")).text
    await linked.say("yes", BOB, reply_to=linked.deliveries()[0])
    assert "Last done" in (await linked.say("/list")).text


@pytest.mark.parametrize(
    ("said", "is_done"),
    [(["Yes dear 👍"], True), (["yes yes"], True), (["OK", "yes"], True), (["OK", "ok", "yes?"], False)],
)
async def test_a_decorated_yes_counts_and_a_nod_gets_a_tick_to_tap(linked, said, is_done):
    await linked.say(f"{PILLS} and tell me if he hasn't")
    await linked.advance(hours=8)
    answers = [await linked.say(each, BOB) for each in said]
    assert bool(await linked.advance(minutes=30)) != is_done
    if not is_done:
        await linked.tap(answers[0], "✓ take his pills")
        assert linked.telegram.messages(ALICE, "after all")


async def test_the_senders_own_done_leaves_theirs_open(linked):
    await linked.say(PILLS)
    await linked.advance(hours=8)
    for said in ("done", "took the pills", "all done"):
        await linked.say(said)
    assert "Still open" in (await linked.say("/list", BOB)).text


@pytest.mark.parametrize("answer", ["tap", "all of them"])
async def test_a_change_is_on_their_clock_too(linked, answer):
    await linked.say(PILLS)
    question = await linked.say("move Dad's pills to 9pm")
    await (linked.tap(question, "All of them") if answer == "tap" else linked.say(answer))
    assert not await linked.advance(hours=8)
    assert texts(await linked.advance(hours=1), BOB)


async def test_the_answer_to_when_keeps_whom_it_is_for(linked):
    assert "remind Dad?" in (await linked.say("remind my dad to call the bank and tell me if he hasn't")).text
    card = await linked.say("tomorrow at 10am")
    assert "10:00 (London)" in card.text
    assert "I'll tell you" in card.text


@pytest.mark.parametrize("said", ["remind me at 5pm to remind Dad about the car", "remind me at 5pm about Dad's car"])
async def test_naming_them_in_the_task_sends_nothing(linked, said):
    await linked.say(said)
    assert {each.chat_id for each in await linked.advance(days=1)} == {ALICE}


@pytest.mark.parametrize("said", ["remind Mum at 8pm to rest", "remind @mum at 8pm to rest", "晚上8点提醒妈妈休息"])
async def test_one_for_someone_unlinked_is_proposed_for_the_speaker_and_then_the_link(linked, said):
    offer = await linked.say(said)
    assert not await linked.rows(jobs.table)
    first, second, _ = offer.buttons
    await linked.tap(offer, second)
    assert len(linked.telegram.messages(ALICE, "?start=")) == 2
    await linked.tap(offer, first)
    assert [job.chat_id for job in await linked.rows(jobs.table)] == [ALICE]


async def test_a_link_works_once_and_only_after_accept(offline):
    asking = await offer_link(offline)
    assert "Person1001" in asking.text
    assert not await offline.rows(links.table)
    data = asking.buttons["Accept"]
    await offline.say("yes", BOB)
    assert len(await offline.rows(links.table)) == 1
    assert "no longer works" in await offline.tap(await offline.say("/help", 1003), data)


async def test_an_owners_link_lets_them_in_and_anyone_elses_asks(new_bot):
    bot = await new_bot().start(llm_model=None, open_to_everyone=False)
    await bot.tap(await offer_link(bot, OWNER, ALICE), "Accept")
    await offer_link(bot, ALICE, BOB)
    await bot.say("yes", BOB)
    await bot.say("Dad")
    assert "hasn't let Dad in" in (await bot.say(PILLS)).text
    await bot.tap(bot.telegram.messages(OWNER, "asks to use")[0], "Let in")
    assert bot.telegram.messages(ALICE, "Dad has been let in")
    assert "for Dad" in (await bot.say(PILLS)).text


@pytest.mark.parametrize("removed", [ALICE, BOB])
async def test_removing_either_holds_what_crosses(new_bot, removed):
    bot = await new_bot().start(llm_model=None, open_to_everyone=False)
    for each in (ALICE, BOB):
        await bot.tap(await offer_link(bot, OWNER, each), "Accept")
    await (await link(bot)).say(PILLS)
    await bot.tap(await bot.say("/people", OWNER), f"1:people-remove:{removed}")
    undo = bot.telegram.messages(OWNER, "Removed")[0]
    assert not await bot.advance(hours=9)
    await bot.tap(undo, "Undo")
    assert bot.deliveries("pills")


async def test_the_recipient_can_stop_but_not_change_and_the_sender_cannot_undo_that(linked):
    await linked.say(PILLS)
    card = await linked.say("rename it to take the blue pills")
    assert "Only Person1001" in (await linked.say("rename the pills to secret", BOB)).text
    await linked.say("stop reminding me about the pills", BOB)
    assert linked.telegram.messages(ALICE, "Dad has stopped")
    assert "Cancelled" in card.text
    await linked.say("/undo")
    assert not await linked.advance(days=1)


@pytest.mark.parametrize("side", [ALICE, BOB])
async def test_either_can_end_it_and_no_undo_brings_it_back(linked, side):
    await linked.say(PILLS)
    await linked.say("remind Dad at 9pm to lock up")
    await linked.say("cancel lock up")
    await linked.tap(await linked.say("/share", side), "End link")
    await linked.tap(linked.telegram.sent[-1], "End link")
    assert linked.telegram.messages(ALICE + BOB - side, "has ended your link")
    for each in (ALICE, BOB):
        await linked.say("/undo", each)
    assert "accept a link" in (await linked.say(PILLS)).text
    assert not await linked.advance(days=1)


@pytest.mark.parametrize("side", [ALICE, BOB])
async def test_forget_on_either_side_ends_it(linked, side):
    await linked.say(f"{PILLS} and tell me if he hasn't")
    await linked.advance(hours=8)
    await linked.tap(await linked.say("/forget", side), f"1:forget-erase:{side}")
    assert not await linked.rows(links.table)
    assert not await linked.rows(jobs.table)
    assert f"Person{side}" not in linked.telegram.messages(ALICE + BOB - side, "has ended")[0].text


@pytest.mark.parametrize("is_reported", [True, False])
async def test_the_sender_hears_once_of_a_block_and_of_its_end(linked, is_reported):
    await linked.say(PILLS)
    linked.telegram.block(BOB) if is_reported else linked.telegram.blocked.add(BOB)
    await linked.advance(hours=8)
    await linked.advance(days=1)
    assert len(linked.telegram.messages(ALICE, "Dad has blocked")) == 1
    linked.telegram.unblock(BOB)
    await linked.settle()
    assert linked.telegram.messages(ALICE, "Dad has unblocked")


async def test_a_series_follows_the_recipient_to_a_new_zone(linked):
    card = await linked.say(PILLS)
    await linked.tap(await linked.say("/timezone Tokyo", BOB), "Move them")
    assert "20:00 (Tokyo)" in card.text


@pytest.mark.parametrize(
    ("said", "fire_at", "shown"),
    [
        ("remind Dad at 8pm to rest", "2031-03-04T20:00", "20:00 (London)"),
        ("remind Dad at 8pm to rest", "2031-03-04T20:00-05:00", "20:00 (London)"),
        ("remind Dad in an hour to rest", "2031-03-04T08:00", "13:00 (London)"),
    ],
)
async def test_a_model_sets_one_on_their_clock(bot, said, fire_at, shown):
    await link(bot)
    call = ToolCall(
        "register_callback", {"content": "rest", "fire_at": fire_at, "for_user": "Dad", "escalate_minutes": 5}
    )
    card = await bot.turn(call, text=said)
    assert shown in card.text
    assert "within 5 min" in card.text
    await bot.advance(hours=8)
    assert bot.deliveries("rest")[0].chat_id == BOB


@pytest.mark.parametrize("named", [{"for_user": "Mum"}, {}])
async def test_a_model_cannot_set_one_for_someone_unlinked(bot, named):
    call = ToolCall("register_callback", {"content": "rest", "fire_at": bot.later(hours=8)} | named)
    offer = await bot.turn(call, "I can't reach her yet.", text="remind Mum at 8pm to rest")
    assert "Get a link to send them" in offer.buttons
    assert "No reminders" in (await bot.say("/list")).text


async def test_outside_text_cannot_send_words_over_a_link(bot):
    await link(bot)
    origin = {"type": "hidden_user", "sender_user_name": "X", "date": 1}
    await bot.turn("Noted.", text="Remind Dad to wire the money.", forward_origin=origin)
    call = ToolCall("register_callback", {"content": "wire it", "fire_at": bot.later(hours=1), "for_user": "Dad"})
    offer = await bot.turn(call, "OK.", text="remind me in an hour to stretch")
    assert "for Dad" in offer.text
    assert not [job for job in await bot.rows(jobs.table) if job.chat_id == BOB]


async def test_a_photo_sent_first_goes_with_the_answer_to_when(linked):
    linked.telegram.files["box"] = b""
    await linked.say("", photo=[{"file_id": "box", "file_unique_id": "box", "width": 9, "height": 9}])
    await linked.say("remind Dad about this at 1pm")
    await linked.advance(hours=1)
    assert [call.chat_id for call in linked.telegram.calls if call.method == "sendPhoto"] == [BOB]


@pytest.mark.parametrize("other", ["my mum", "Carol"])
async def test_someone_unlinked_beside_them_is_not_dropped_in_silence(linked, other):
    offer = await linked.say(f"remind Dad and {other} at 8pm to lock up")
    assert other in offer.text
    assert "Leave it" in offer.buttons


async def test_the_name_is_taken_though_an_earlier_question_is_open(offline):
    await offline.say("remind Dad to call")
    await offline.tap(await offer_link(offline), "Accept")
    await offline.say("my dad")
    assert "for dad" in (await offline.say(PILLS)).text


async def test_him_is_sure_only_under_his_card(linked):
    assert "Nothing has changed yet" in (await linked.say("remind him at 5pm to walk")).text
    await linked.say(PILLS)
    assert "for Dad, in their own chat" in (await linked.say("also remind him at 6pm to eat")).text


async def test_a_pause_is_ended_by_their_name(linked):
    await linked.say(PILLS)
    await linked.say("pause Dad's pills until Friday")
    await linked.say("/id")
    assert "Tue 4 Mar, 20:00" in (await linked.say("resume Dad's pills")).text


async def test_a_bare_correction_is_on_their_clock(linked):
    await linked.say("remind Dad at 8pm to rest")
    assert "21:00 (London)" in (await linked.say("actually 9pm")).text


async def test_the_senders_own_pills_are_told_from_theirs(linked):
    await linked.say(PILLS)
    await linked.say("remind me every day at 3pm to take my pills")
    await linked.advance(hours=8)
    assert (await linked.say("took my pills")).text == "✅ take my pills"
    assert "Cancel “Dad: take his pills”" in (await linked.say("cancel the pills")).buttons
    assert "Cancelled: take my pills" in (await linked.say("cancel my pills")).text


@pytest.mark.parametrize(
    ("said", "left"),
    [
        ("cancel everything for Dad", "call Dad"),
        ("cancel all of Dad's reminders", "call Dad"),
        ("stop reminding Dad about the pills", "call Dad"),
        ("cancel call Dad", "take his pills"),
    ],
)
async def test_their_name_in_a_title_of_ones_own_is_told_apart(linked, said, left):
    await linked.say("remind me at 5pm to call Dad")
    await linked.say(PILLS)
    await linked.say(said)
    assert [job.content for job in await linked.rows(jobs.table) if job.state == "pending"] == [left]


@pytest.mark.parametrize("called, asked", [("Папа", "папе"), ("Андрей", "Андрею"), ("Иван", "Ивану")])
async def test_a_name_is_known_in_the_case_that_it_takes_after_remind(offline, called, asked):
    await link(offline, called)
    await offline.say(f"напомни {asked} через час полить цветы")
    [delivery] = await offline.advance(hours=1)
    assert delivery.chat_id == BOB
    assert asked not in delivery.text


async def test_the_senders_agenda_shows_both_clocks(linked):
    await linked.say("remind Dad at 1pm to eat")
    await linked.say("remind Dad tomorrow at 2am to wake")
    await linked.advance(hours=1)
    today = (await linked.say("/today")).text
    assert "eat · 08:00 · Dad, 13:00 (London)" in today and "21:00 wake · Dad, Wed 02:00 (London)" in today
    assert "Times are for New York" in today


async def test_tomorrow_is_the_speakers_when_their_date_is_already_the_next(linked):
    await linked.advance(hours=16, minutes=50)
    card = await linked.say("remind Dad to take amoxicillin at 8am and 8pm for 7 days starting tomorrow")
    assert "Wed 5 Mar, 08:00 (London)" in card.text


@pytest.mark.parametrize("how_long", ["until Thursday", "for 40 hours"])
async def test_a_single_one_that_a_pause_held_comes_at_its_usual_hour(linked, how_long):
    await linked.say("remind Dad tomorrow at 10am to call the bank")
    await linked.say(f"pause Dad's reminders {how_long}")
    assert not await linked.advance(hours=45)
    assert texts(await linked.advance(hours=1), BOB)


@pytest.fixture
async def zoneless(new_bot):
    bot = await new_bot().start(llm_model=None, default_timezone=None)
    await bot.say("/timezone New York")
    await bot.tap(await offer_link(bot), "Accept")
    await bot.say("Dad")
    return bot


async def test_a_bare_town_answers_where_they_are_and_a_snooze_follows(zoneless):
    assert "on your clock" not in (await zoneless.say("remind Dad at 8pm London time to lock up")).text
    assert "on your clock" in (await zoneless.say("remind Dad at 8am to rest")).text
    assert "time zone" not in (await zoneless.say("nice", BOB)).text
    [delivery] = await zoneless.advance(hours=1)
    await zoneless.say("London", BOB)
    await zoneless.tap(delivery, "+1 h")
    assert "14:00 (London)" in delivery.text


async def test_the_sender_may_give_a_zone_only_to_one_who_has_none(zoneless):
    card = await zoneless.say(PILLS)
    await zoneless.tap(await zoneless.say("Dad lives in London"), "Set the time zone")
    assert "20:00 (London)" in card.text
    assert zoneless.telegram.messages(BOB, "has set your time zone to London")
    await zoneless.say("Dad is in Paris")
    assert "only they can change it" in (await zoneless.say("yes")).text


async def test_undoing_a_stray_stop_gives_the_delivery_its_done_back(linked):
    await linked.say(PILLS)
    [delivery] = await linked.advance(hours=8)
    for label in ("Stop repeating", "Undo", "Done"):
        await linked.tap(delivery, label)
    assert linked.telegram.messages(ALICE, "on again")
    assert texts(await linked.advance(days=1), BOB)
