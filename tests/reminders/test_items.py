"""Things with no date, and their lists."""

import pytest

from models import jobs
from tests.harness import ALICE, BOB, GROUP
from tests.standins.model import ToolCall


async def todo(bot, name="", chat=ALICE, **how):
    return [line[2:] for line in (await bot.say(f"/todo {name}", chat, **how)).text.split("\n") if line[:1] == "⬜"]


@pytest.mark.parametrize(
    "said, name, kept",
    [
        ("add milk, eggs and bread to the shopping list", "shopping", ["milk", "eggs", "bread"]),
        ("Put Passport on my Packing list please", "PACK", ["Passport"]),
        ("add milk eggs and bread to the shopping list", "shopping", ["milk", "eggs", "bread"]),
        ("shopping list: garlic bread, olive oil", "shopping", ["garlic bread", "olive oil"]),
        ("shopping list: tea, jam", "shopping list", ["tea", "jam"]),
        ("todo: call Mum and Dad", "", ["call Mum and Dad"]),
        ("Packing list:\r\n- socks\r\n\r\n- charger", "packing", ["socks", "charger"]),
        ("add Sunday papers to the shopping list", "shopping", ["Sunday papers"]),
        ("shopping list\nSunday roast\nmilk", "shopping", ["Sunday roast", "milk"]),
        ("购物清单加上牛奶 鸡蛋", "购物", ["牛奶", "鸡蛋"]),
        ("记一下买电池", "", ["买电池"]),
        ("把牛奶和鸡蛋加到购物清单", "购物", ["牛奶", "鸡蛋"]),
    ],
)
async def test_words_add_to_a_list(offline, said, name, kept):
    await offline.say(said)
    assert await todo(offline, name) == kept and not await offline.advance(days=3)


@pytest.mark.parametrize("said", ["skip the milk", "snooze milk", "pause milk"])
async def test_a_thing_with_no_time_cannot_be_put_off(offline, said):
    await offline.say("add milk to the shopping list")
    assert "no date yet" in (await offline.say(said)).text and await todo(offline) == ["milk"]


async def test_snoozing_a_thing_until_a_time_gives_it_that_time(offline):
    await offline.say("add milk to the shopping list")
    await offline.say("snooze milk until 5pm")
    assert [sent.text for sent in await offline.advance(hours=5)] == ["⏰ Reminder: milk"]


async def test_a_thing_is_on_a_list_once(offline):
    await offline.say("add milk to the shopping list")
    assert "Already on the list: milk" in (await offline.say("add Milk and tea to the Shopping list")).text
    assert await todo(offline) == ["milk", "tea"]


async def test_bare_words_are_asked_about_and_not_taken(offline):
    await offline.say("call the vet")
    await offline.tap(await offline.say("call the dentist"), "No date")
    await offline.say("renew the insurance")
    await offline.say("in 2 hours")
    assert await todo(offline) == ["call the dentist"]
    assert [sent.text for sent in await offline.advance(hours=2)] == ["⏰ Reminder: renew the insurance"]


async def test_a_tick_stays_in_its_place_and_a_second_tap_takes_it_back(offline):
    await offline.say("add milk and eggs to the shopping list")
    shown = await offline.say("/todo")
    await offline.tap(shown, "milk")
    assert shown.text == "shopping\n✅ milk\n⬜ eggs" and list(shown.buttons) == ["↩ milk", "✓ eggs"]
    assert await todo(offline) == ["eggs"]
    await offline.tap(shown, "milk")
    assert await todo(offline) == ["milk", "eggs"]


@pytest.mark.parametrize(
    "said, left",
    [
        ("got the milk", ["eggs", "call the dentist"]),
        ("bought milk and eggs", ["call the dentist"]),
        ("called the dentist", ["milk", "eggs"]),
        ("take eggs off the shopping list", ["milk", "call the dentist"]),
        ("got milk?", ["milk", "eggs", "call the dentist"]),
        ("haven't called the dentist", ["milk", "eggs", "call the dentist"]),
        ("got milk and honey", ["eggs", "call the dentist"]),
        ("clear the shopping list", ["call the dentist"]),
        ("rename eggs to duck eggs", ["milk", "duck eggs", "call the dentist"]),
        ("move milk to the work list", ["eggs", "milk", "call the dentist"]),
        ("and the vet", ["milk", "eggs", "call the dentist", "the vet"]),
        ("add jam to the shoping list", ["milk", "eggs", "jam", "call the dentist"]),
    ],
)
async def test_words_tick_or_remove_only_what_they_surely_name(offline, said, left):
    await offline.say("add milk and eggs to the shopping list")
    await offline.say("add call the dentist to the work list")
    await offline.say(said)
    assert await todo(offline) == left


@pytest.mark.parametrize("said", ["move the boiler to 3pm", "remind me at 3pm to service the boiler", "3pm"])
async def test_a_time_makes_a_reminder_of_an_item_and_undo_an_item_again(offline, said):
    await offline.say("todo: service the boiler")
    await offline.say(said)
    assert await todo(offline) == [] and "15:00" in (await offline.say("/list")).text
    await offline.say("/undo")
    assert await todo(offline) == ["service the boiler"] and not await offline.advance(days=1)


async def test_an_items_card_gives_it_a_time_in_two_taps(offline):
    card = await offline.say("todo: fix the tap")
    await offline.tap(card, "When?")
    await offline.tap(card, "Tonight")
    assert "19:00" in card.text and len(await offline.advance(hours=7)) == 1


async def test_a_reminder_loses_its_date_and_undo_gives_it_back(offline):
    await offline.say("remind me at 3pm to fix the tap")
    await offline.say("no date for the tap")
    assert await todo(offline) == ["fix the tap"] and "No reminders" in (await offline.say("/list")).text
    await offline.say("/undo")
    assert len(await offline.advance(hours=3)) == 1 and await todo(offline) == []


async def test_a_pasted_list_is_one_answer_and_one_undo(offline):
    lines = [f"call shop{n} tomorrow at {n // 10}pm" if n in (20, 40) else f"buy part{n}" for n in range(50)]
    answer = await offline.say("\n".join(lines))
    assert offline.telegram.sent == [answer] and "48 things" in answer.text
    assert (await offline.say("/find part7")).text == "No date\n1. buy part7"
    await offline.tap(answer, "Undo")
    assert await todo(offline) == [] and not await offline.advance(days=2)


async def test_lines_that_may_be_prose_are_only_offered(offline):
    offer = await offline.say("roses are red\nviolets are blue\nsugar is sweet")
    assert await todo(offline) == []
    await offline.tap(offer, "Keep all 3")
    assert len(await todo(offline)) == 3


async def test_a_groups_list_is_shared_and_no_other_chats(offline):
    await offline.say(f"@{offline.telegram.username} add milk to the shopping list", GROUP, user=ALICE)
    assert await todo(offline) == []
    await offline.tap(await offline.say("/todo", GROUP, user=BOB), "milk", user=BOB)
    assert await todo(offline, chat=GROUP, user=ALICE) == []


async def test_a_model_adds_finds_times_and_undates_items(new_bot):
    bot = await new_bot().start(max_pending_callbacks_per_chat=1)
    first, second = (await bot.call("add_items", items=["milk", "eggs"], list="shopping"))["ids"]
    assert (await bot.call("list_callbacks", state="undated", query="eggs"))["reminders"] == [
        f'id {second}: "eggs" (list "shopping")'
    ]
    assert "no date yet" in (await bot.call("pause_callbacks", callback_ids=[first]))["error"]
    assert (await bot.call("reschedule_callback", callback_id=first, fire_at=bot.later(hours=1)))["ok"]
    assert "limit" in (await bot.call("reschedule_callback", callback_id=second, fire_at=bot.later(hours=1)))["error"]
    await bot.call("reschedule_callback", callback_id=first, fire_at="NONE")
    assert await todo(bot, "shopping") == ["milk", "eggs"]


async def test_adding_items_takes_one_call_of_the_model(bot):
    receipt = await bot.turn(
        ToolCall("add_items", {"items": ["milk"], "list": "shopping"}), text="add milk to the shopping list"
    )
    assert receipt.text.startswith("📝 milk")


async def test_items_have_a_cap_and_a_long_list_has_pages(bot):
    await bot.call("add_items", items=[f"part {n}" for n in range(500)])
    assert "up to 500" in (await bot.call("add_items", items=["one more"]))["error"]
    shown = await bot.say("/todo")
    await bot.tap(shown, "Next")
    assert shown.text.split("\n")[1] == "⬜ part 20"


async def test_forgetting_takes_items_and_hours_too(offline):
    await offline.say("add milk to the shopping list")
    await offline.say("/hours morning 6")
    await offline.tap(shown := await offline.say("/forget"), next(iter(shown.buttons)))
    assert await offline.rows(jobs.table) == [] and "09:00" in (await offline.say("/hours")).text


async def test_a_name_that_fits_two_items_is_asked_about(offline):
    for name in ("shopping", "camping"):
        await offline.say(f"add milk to the {name} list")
    await offline.tap(await offline.say("remove milk"), "camping")
    assert (await offline.say("/todo")).text == "shopping\n⬜ milk"


async def test_yes_keeps_bare_words(offline):
    await offline.say("buy stamps")
    await offline.say("yes")
    assert await todo(offline) == ["buy stamps"]


@pytest.mark.parametrize(
    "text", ["add fix bkie and sell sofa to the home list", "tax return at 5pm\nfix bkie\nsell sofa"]
)
async def test_editing_the_message_corrects_its_items(offline, text):
    await offline.say(text)
    update = offline.last_update
    await offline.tap(await offline.say("/todo"), "sofa")
    offline.telegram.edit(update, text.replace("bkie", "bike"))
    await offline.settle()
    assert await todo(offline) == ["fix bike"]
    assert [sent.text for sent in await offline.advance(hours=5)] == ["⏰ Reminder: tax return"] * ("tax" in text)


async def test_an_item_that_another_member_timed_and_undid_is_still_its_authors(offline):
    bot_name = f"@{offline.telegram.username}"
    await offline.say(f"{bot_name} add cake to the shopping list", GROUP, user=ALICE, topic=5)
    await offline.say(f"{bot_name} move cake to 5pm", GROUP, user=BOB, topic=7)
    assert "cake" in (await offline.say("/list", GROUP, user=BOB, topic=7)).text
    await offline.say("/undo", GROUP, user=BOB, topic=7)
    assert [(row.user_id, row.topic_id) for row in await offline.rows(jobs.table)] == [(ALICE, 5)]


@pytest.mark.parametrize("added", ["milk", "milk and eggs"])
async def test_the_list_is_one_tap_from_adding_to_it(offline, added):
    await offline.say("add socks to the packing list")
    await offline.tap(await offline.say(f"add {added} to the shopping list"), "Show the list")
    assert "✓ milk" in offline.telegram.sent[-1].buttons and "socks" not in offline.telegram.sent[-1].text
