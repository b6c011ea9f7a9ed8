"""/profile and /forget."""

from models import inbox, jobs
from models.schema import all_tables
from tests.harness import ALICE, BOB, GROUP, Gate
from tests.standins.model import ToolCall

IN_GROUP = {"chat": GROUP, "user": ALICE}
NOT_YOURS = "That button is for someone else."


def drink(value):
    return ToolCall("observe_fact", {"key": "drink", "value": value})


def event(summary):
    return ToolCall("observe_event", {"summary": summary, "importance": 3})


async def test_a_guess_is_confirmed_with_one_tap(bot, memory):
    assert "I know nothing about you" in (await bot.say("/profile")).text
    await memory.learn(drink("*tea*"))
    page = await bot.say("/profile")
    assert "1. drink: *tea* (my guess)" in page.text
    assert await bot.tap(page, "Confirm 1") == "Confirmed."
    assert await memory.facts() == [("*tea*", "confirmed", "user_confirmed")]
    assert "(confirmed by you)" in page.text and list(page.buttons) == ["Forget 1"]


async def test_a_tap_never_confirms_a_value_that_was_not_shown(bot, memory):
    await memory.learn(drink("tea"))
    page = await bot.say("/profile")
    await memory.learn(drink("gin"))
    assert "changed" in await bot.tap(page, "Confirm 1")
    assert await memory.facts() == [("gin", "tentative", None)] and "gin" in page.text


async def test_every_kind_of_entry_is_shown_and_forgotten_with_one_tap(bot, memory):
    await bot.call("note_pending_intent", {"text": "你好你好"}, content="问问面试")
    await memory.digest([drink("绿茶"), event("周五面试"), ToolCall("observe_address", {"address": "老张"})])
    page = await bot.say("/profile")
    assert "1. drink：绿茶（我猜的）\n2. 怎么称呼你：老张\n3. 找机会聊：问问面试\n4. 2031-03-04：周五面试" in page.text
    for _ in range(4):
        assert await bot.tap(page, "忘掉 1") == "已经忘掉了。"
    shown = await memory.snapshot()
    assert not page.buttons and not any(word in shown for word in ("绿茶", "老张", "面试"))


async def test_forgetting_a_promotion_reveals_no_older_one_and_spares_a_statement(bot, memory):
    await bot.restart(profile_promotion_threshold=1)
    await bot.call("update_profile", key="drink", value="water")
    await memory.learn(drink("tea"))
    await memory.learn(drink("gin"))
    await bot.tap(await bot.say("/profile"), "Forget 2")
    assert await memory.facts() == [("water", "confirmed", "user_confirmed")]


async def test_a_long_profile_comes_in_pages(bot, memory):
    await memory.learn(drink("tea"), *(event(f"event {n}") for n in range(8)))
    page = await bot.say("/profile")
    await bot.tap(page, "Next")
    assert "9. 2031-03-04: event 0" in page.text and "tea" not in page.text
    await bot.tap(page, "Forget 9")
    assert "tea" in page.text and not any("Next" in label for label in page.buttons)


async def test_in_a_group_it_shows_that_groups_facts_and_obeys_only_their_person(bot, memory):
    await bot.call("update_profile", key="health", value="private")
    await bot.call("update_profile", {"chat": GROUP, "user": BOB}, key="team", value="red")
    await bot.call("update_profile", IN_GROUP, key="team", value="blue")
    page = await bot.say("/profile", **IN_GROUP)
    assert "blue" in page.text and "private" not in page.text and "team: red" not in page.text
    assert await bot.tap(page, "Forget 1", BOB) == NOT_YOURS
    assert len(await memory.facts()) == 2
    await bot.tap(page, "Forget 1", ALICE)
    assert await memory.facts() == [("private", "confirmed", "user_confirmed")]


async def test_nothing_is_erased_without_the_persons_own_yes(bot, memory):
    await bot.call("update_profile", key="pet", value="cat")
    question = await bot.say("/forget", **IN_GROUP)
    assert await bot.tap(question, "erase", BOB) == NOT_YOURS
    await bot.tap(question, "keep", ALICE)
    assert question.text == "Nothing was erased." and await memory.facts()


async def test_forget_leaves_no_trace_in_any_chat_and_spares_other_people(bot, memory, tmp_path):
    await bot.say("/timezone Berlin")
    for how in ({"text": "zebra"}, IN_GROUP | {"text": "zebra"}):
        await bot.call("update_profile", how, key="pet", value="zebra")
        await bot.call("note_pending_intent", how, content="zebra")
        await bot.remind("zebra", how, minutes=5, nag_minutes=60)
        await bot.advance(minutes=5)
        await memory.digest([drink("zebra"), event("zebra")])
    await bot.call("update_profile", {"chat": GROUP, "user": BOB}, key="pet", value="dog")
    await bot.remind("walk the dog", {"chat": GROUP, "user": BOB}, minutes=5)
    question = await bot.say("/forget", **IN_GROUP)
    await bot.tap(question, "erase", ALICE)
    assert question.text.startswith("Erased.")
    for table in all_tables():
        for row in await bot.rows(table):
            assert "zebra" not in str(row) and f"Person{ALICE}" not in str(row), table.name
            assert ALICE not in tuple(row) or table.name == "spend", table.name
    assert not any(b"zebra" in file.read_bytes() for file in tmp_path.glob("duebot.db*"))
    assert await memory.facts(BOB)
    assert [sent.text for sent in await bot.advance(minutes=5) if "walk the dog" in sent.text]


async def test_an_update_repeated_after_forget_is_still_known(bot):
    await bot.remind("tea")
    update = bot.last_update
    await bot.tap(await bot.say("/forget"), "erase")
    bot.telegram.repeat(update)
    assert not await bot.advance(hours=1)
    assert not await bot.rows(jobs.table)


async def test_a_turn_under_way_stores_nothing_after_forget(bot, memory):
    question = await bot.say("/forget")
    bot.script.turns.append(gate := Gate(ToolCall("update_profile", {"key": "pet", "value": "zebra"})))
    bot.telegram.say(ALICE, "I have a zebra")
    await gate.reached.wait()
    await bot.tap(question, "erase")
    gate.opened.set()
    assert "zebra" not in await memory.snapshot()
    await bot.stop()
    await bot.start()
    assert not await memory.facts()
    assert not any(item.payload for item in await bot.rows(inbox.table))


async def test_with_no_model_the_profile_suggests_nothing_to_say(offline):
    assert (await offline.say("/profile")).text == "I know nothing about you in this chat yet."
