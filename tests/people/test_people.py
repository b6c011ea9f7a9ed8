"""Who is served, and how that changes."""

import json
import re

import pytest

from models import inbox, people
from services.controls.importing import import_reminders
from tests.harness import ALICE, BOB, GROUP, OWNER
from tests.storage.first_release import store


@pytest.fixture
async def bot(new_bot):
    return await new_bot().start(llm_model=None, open_to_everyone=False)


async def is_served(bot, chat, **how):
    answer = await bot.say("/list", chat, **how)
    return answer is not None and "private" not in answer.text


def code_in(text):
    return re.findall(r"\?start=([\w-]+)", text)[-1]


async def invitation(bot, owner=OWNER):
    await bot.tap(await bot.say("/people", owner), "Invite")
    return f"/start {code_in(bot.telegram.sent[-1].text)}"


async def ask_to_join(bot, chat, user=None):
    return await bot.tap(await bot.say("/help", chat, user=user), "Ask to join", user)


def cards(bot):
    return [sent for sent in bot.telegram.messages(OWNER) if "Let in" in sent.buttons]


async def test_a_stranger_gets_one_line_and_nothing_of_theirs_is_kept_or_asked_of_a_model(new_bot):
    bot = await new_bot().start(open_to_everyone=False)
    line = await bot.say("remind me in 5 hours to trespass")
    assert list(line.buttons) == ["Ask to join"]
    assert [await bot.say(text) for text in ("hello", "/start", "/people")] == [None] * 3
    assert not bot.model.requests and not await bot.rows(people.table)
    assert "trespass" not in str(await bot.rows(inbox.table))
    assert str(ALICE) in (await bot.say("/id")).text


@pytest.mark.parametrize("chat, user", [(ALICE, None), (GROUP, ALICE)])
async def test_the_owner_gets_one_card_and_lets_them_in(bot, chat, user):
    line = await bot.say("/help", chat, user=user)
    for _ in range(3):
        await bot.tap(line, "1:join-ask", user)
    [card] = cards(bot)
    assert f"Person{ALICE}" in card.text and str(chat) in card.text
    await bot.tap(line, card.buttons["Let in"], user)
    assert not await is_served(bot, chat, user=user)
    await bot.tap(card, "Let in")
    assert bot.telegram.messages(chat, "You're in") and await is_served(bot, chat, user=user)
    assert not await is_served(bot, BOB)


async def test_someone_who_was_ignored_cannot_ask_again_even_after_forget(bot):
    await ask_to_join(bot, ALICE)
    await bot.tap(cards(bot)[0], "Ignore")
    question = await bot.say("/forget")
    await bot.tap(question, next(iter(question.buttons)))
    assert ALICE not in [row.user_id for row in await bot.rows(people.table)]
    await bot.advance(days=2)
    await bot.tap(question, "1:join-ask")
    assert await bot.say("hello") is None and not cards(bot)


async def test_a_crowd_of_strangers_is_bounded_and_an_invitation_passes_it(bot):
    lines = [line for chat in range(5000, 5035) if (line := await bot.say("hello", chat))]
    for line in lines[:12]:
        toast = await bot.tap(line, "Ask to join")
    assert (len(lines), len(cards(bot))) == (30, 10) and "Too many" in toast
    await bot.say(await invitation(bot))
    assert await is_served(bot, ALICE)


async def test_an_invitation_works_once_for_a_week_and_not_for_its_maker(bot):
    first, second = await invitation(bot), await invitation(bot)
    assert "your own" in (await bot.say(first, OWNER)).text
    await bot.say(first)
    assert "no longer works" in (await bot.say(first, BOB)).text
    await bot.advance(days=8)
    await bot.say(second, BOB)
    assert await is_served(bot, ALICE) and not await is_served(bot, BOB)
    assert "owner" in (await bot.say("/people")).text.lower() and not bot.telegram.sent[-1].buttons


async def test_the_newest_link_in_the_log_makes_one_owner(bot, caplog):
    await bot.restart(owner_ids=[])
    old = code_in(caplog.text)
    await bot.restart()
    new = code_in(caplog.text)
    for chat, code in ((BOB, old), (ALICE, new), (BOB, new)):
        await bot.say(f"/start {code}", chat)
    caplog.clear()
    await bot.restart()
    assert "start=" not in caplog.text and not await is_served(bot, BOB)
    await bot.say(await invitation(bot, ALICE), BOB)
    assert await is_served(bot, BOB)
    await bot.restart(owner_ids=[OWNER])
    assert not (await bot.say("/people")).buttons


@pytest.mark.parametrize("adder, let_in", [(OWNER, True), (ALICE, False)])
async def test_a_group_is_let_in_if_an_owner_adds_the_bot(bot, adder, let_in):
    bot.telegram.added_to_group(GROUP, adder)
    assert await is_served(bot, GROUP, user=BOB) == let_in
    assert (f"Group{-GROUP}" in (await bot.say("/people", OWNER)).text) == let_in
    assert "private chat" in (await bot.say("/people", GROUP, user=OWNER)).text


async def test_remove_holds_their_reminders_until_undo(bot):
    await bot.say(await invitation(bot))
    await bot.say("remind me in 1 hour to stretch")
    await bot.tap(await bot.say("/people", OWNER), "Remove")
    receipt = bot.telegram.messages(OWNER, "Removed")[0]
    assert f"({ALICE}): 1" in bot.telegram.messages(OWNER, "are held")[0].text
    assert not await is_served(bot, ALICE) and await bot.advance(hours=2) == []
    await bot.tap(receipt, "Undo")
    assert len(bot.deliveries("stretch")) == 1 and await is_served(bot, ALICE)


async def test_the_settings_hold_and_release_and_what_the_operator_imported_still_comes(bot):
    await bot.restart(allowed_ids=[ALICE, GROUP])
    await bot.say("remind me in 1 hour to stretch")
    await bot.say("/remind us in 1 hour to ship", GROUP, user=ALICE)
    row = {"chat_id": BOB, "user_id": BOB, "content": "rent", "fire_at": bot.later(hours=1)}
    await import_reminders(bot.app, [json.dumps(row)])
    await bot.restart({"hours": 2}, allowed_ids=[GROUP], open_to_everyone=True)
    await bot.restart()
    assert sorted(sent.chat_id for sent in bot.deliveries()) == [GROUP, BOB]
    assert len(bot.telegram.messages(OWNER, "are held")) == 1
    await bot.restart(allowed_ids=[])
    assert len(bot.deliveries("stretch")) == 1


async def test_a_long_list_has_pages(new_bot):
    bot = await new_bot().start(llm_model=None, allowed_ids=list(range(5000, 5030)))
    page = await bot.say("/people", OWNER)
    assert "5029" not in page.text
    await bot.tap(page, "More")
    assert "5029" in page.text


def answered(chat, text):
    columns = "channel, chat_id, topic_id, user_id, body, priority, due_at, queued_at, state, finished_at"
    body = json.dumps({"spans": [{"text": text}]})
    return f"INSERT INTO outbox ({columns}) VALUES ('telegram', {chat}, 0, 0, '{body}', 1, 1, 1, 'sent', 1)"


@pytest.mark.parametrize("closing", [{"allowed_ids": [7]}, {"open_to_everyone": True}])
async def test_an_open_bot_goes_on_serving_those_it_knew_until_the_settings_say_who(new_bot, database_url, closing):
    answers = {ALICE: "Hi!", GROUP: "Hi!", BOB: "This bot is private. To be let in, give its owner your id."}
    await store(database_url, "0008", *(answered(chat, text) for chat, text in answers.items()))
    bot = await new_bot().start(llm_model=None, open_to_everyone=False)
    assert await is_served(bot, ALICE) and await is_served(bot, GROUP, user=BOB) and not await is_served(bot, BOB)
    await bot.restart(**closing)
    await bot.restart(allowed_ids=[], open_to_everyone=False)
    assert not await is_served(bot, ALICE)
