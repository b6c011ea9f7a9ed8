"""Rotas, being away, leaving, and reminders that arrive privately."""

import pytest

from tests.harness import ALICE, GROUP, OWNER
from tests.others.conftest import PRIYA, SAM, in_group, texts
from tests.standins.model import ToolCall
from tests.standins.telegram_people import user_json


async def turns(bot, days):
    """Whom each of the coming days' deliveries mentions."""
    sent = [each for _ in range(days) for each in await bot.advance(days=1)]
    return " ".join(each.text.split()[0] for each in sent if "Done" in each.buttons)


async def test_lets_is_no_part_of_a_rotas_title(flat):
    card = await in_group(flat, ALICE, "let's take turns with the dishes every day at 8pm, me and @sam")
    assert "dishes" in card.text
    assert "let's" not in card.text


async def test_a_rota_goes_in_the_order_named_and_the_agenda_says_so(flat):
    week = (await flat.say("/week", GROUP, user=SAM, username="sam")).text
    assert [line.split(" · ")[1] for line in week.splitlines() if "bins" in line][:4] == [
        f"@{name}'s turn" for name in ("sam", "priya", "anna", "sam")
    ]
    assert await turns(flat, 4) == "@sam @priya @anna @sam"


@pytest.mark.parametrize(
    ("user", "said", "order"),
    [
        (ALICE, "skip the bins tomorrow", "@sam @priya @anna @sam"),
        (ALICE, "pause the bins until Thursday", "@sam @priya @anna"),
        (ALICE, "move tomorrow's bins to 9pm", "@sam @priya @anna @sam @priya"),
        (SAM, "swap with @anna", "@anna @priya @sam @sam @priya"),
        (ALICE, "我和@priya换一下", "@sam @anna @priya @sam @priya"),
        (PRIYA, "@anna takes my turn", "@sam @anna @anna @sam @priya"),
        (PRIYA, "skip my turn", "@sam @anna @sam @priya @anna"),
        (PRIYA, "I'm away until Friday", "@sam @anna @sam @priya @anna"),
        (SAM, "@priya出差到周五", "@sam @anna @sam @priya @anna"),
        (PRIYA, "I'm away from the 6th till the 9th", "@sam @priya @anna @sam @anna"),
        (PRIYA, "can someone take my turn?", "@sam @priya @anna @sam @priya"),
    ],
)
async def test_what_becomes_of_the_order(flat, user, said, order):
    await in_group(flat, user, said)
    assert await turns(flat, 5) == order


async def test_a_turn_that_has_come_can_be_swapped_or_skipped(flat):
    [delivery] = await flat.advance(hours=7)
    await in_group(flat, SAM, "swap with @priya")
    assert delivery.text.startswith("@priya")
    await in_group(flat, ALICE, "skip the bins today")
    assert await turns(flat, 4) == "@priya @sam @anna @sam"


async def test_doing_it_early_uses_the_turn(flat):
    await flat.tap(await in_group(flat, SAM, "whose turn is it?"), "I did it already", SAM)
    assert await turns(flat, 3) == "@priya @anna"


async def test_an_undo_does_not_give_a_turn_twice(flat):
    await in_group(flat, ALICE, "rename the bins to the recycling")
    await flat.advance(hours=7)
    await in_group(flat, ALICE, "undo")
    assert await turns(flat, 2) == "@priya @anna"


async def test_being_away_holds_for_later_reminders_until_it_is_undone(flat):
    await in_group(flat, PRIYA, "I'm away until Friday")
    await in_group(flat, ALICE, "remind @sam @priya at 1pm to pay")
    await in_group(flat, ALICE, "remind @priya at 2pm to vote")
    assert "@priya" not in (await flat.advance(hours=1))[0].text
    assert "@priya is away" in (await flat.advance(hours=1))[0].text
    await in_group(flat, PRIYA, "undo")
    assert "away" not in (await in_group(flat, ALICE, "remind @priya at 5pm to cook")).text


async def test_one_who_leaves_is_dropped_and_whoever_set_it_hears(flat):
    await in_group(flat, ALICE, "remind @sam on 20 April to pay")
    await in_group(flat, SAM, "remind me on 20 April to jog")
    flat.telegram.say(GROUP, user=ALICE, username="anna", left_chat_member=user_json(SAM, username="sam"))
    told = "\n".join(texts(await flat.advance(seconds=1), GROUP))
    assert "Person1001: Person1003 has left the group, so I took them off: the bins" in told
    assert "remind you instead: pay" in told
    assert "own reminders here: jog" in told
    assert await turns(flat, 3) == "@priya @anna @priya"


async def test_a_rota_of_people_whom_it_does_not_know_is_not_set(flat):
    assert "named with @" in (await in_group(flat, ALICE, "Kim, Lee and I take turns cooking every Friday")).text


async def test_privately_needs_a_private_chat_and_leaves_nothing_in_the_group(offline):
    asking = "remind me privately at 3pm to buy the cake"
    assert "press Start" in (await in_group(offline, SAM, asking)).text
    await offline.say("/start", SAM)
    await in_group(offline, SAM, asking)
    await offline.say("/list", GROUP, user=SAM)
    assert [each.chat_id for each in await offline.advance(hours=3)] == [SAM]
    assert not offline.telegram.messages(GROUP, "cake")


async def test_a_model_sets_a_rota(bot):
    arguments = {"content": "bins", "fire_at": bot.later(hours=1), "rrule": "FREQ=DAILY", "take_turns": True}
    call = ToolCall("register_callback", arguments | {"for_user": "@sam @priya"})
    await bot.turn(call, "OK.", text="die Tonnen, abwechselnd", chat=GROUP, user=ALICE)
    assert await turns(bot, 3) == "@sam @priya @sam"


@pytest.mark.parametrize(
    ("said", "named"), [("remind me privately before lunchtime-ish", {}), ("nur mir", {"for_user": "privately"})]
)
async def test_a_model_sets_one_privately(bot, said, named):
    await bot.say("/start")
    call = ToolCall("register_callback", {"content": "cake", "fire_at": bot.later(hours=1)} | named)
    await bot.turn(call, "OK.", text=said, chat=GROUP, user=ALICE)
    assert [each.chat_id for each in await bot.advance(hours=1)] == [ALICE]


async def test_under_its_delivery_another_can_take_the_turn(flat):
    [delivery] = await flat.advance(hours=7)
    await flat.say("can I swap with @priya?", GROUP, user=SAM, username="sam", reply_to=delivery)
    assert flat.telegram.sent[-1] is delivery, "a question is for the others"
    await flat.say("I'll take it", GROUP, user=PRIYA, username="priya", reply_to=delivery)
    assert delivery.text.startswith("@priya")


@pytest.mark.parametrize("task", ["rotate the tires", "check the rota"])
async def test_such_a_word_in_the_task_makes_no_rota(flat, task):
    card = await in_group(flat, ALICE, f"remind @sam and me to {task} every Friday")
    assert task in card.text
    assert "for @sam, @anna" in card.text


async def test_a_skipped_turn_does_not_go_back_to_someone_who_has_left(flat):
    await flat.advance(hours=7)
    flat.telegram.say(GROUP, user=ALICE, username="anna", left_chat_member=user_json(SAM, username="sam"))
    await flat.advance(seconds=1)
    await in_group(flat, ALICE, "skip the bins today")
    assert await turns(flat, 3) == "@priya @anna @priya"


async def test_a_bystander_cannot_undo_being_away(offline):
    away = await in_group(offline, PRIYA, "I'm away until Friday")
    await offline.tap(away, "Undo", SAM)
    assert "away" in (await in_group(offline, ALICE, "remind @priya at 5pm to cook")).text


@pytest.mark.parametrize(
    ("change", "why"),
    [({"for_user": "@priya", "scope": "next"}, "whole repeat"), ({"for_user": "privately"}, "move to another")],
)
async def test_a_change_of_people_that_cannot_be_made_leaves_the_rota_alone(bot, change, why):
    arguments = {"content": "bins", "fire_at": bot.later(hours=1), "rrule": "FREQ=DAILY", "take_turns": True}
    here = {"chat": GROUP, "user": ALICE}
    await bot.turn(ToolCall("register_callback", arguments | {"for_user": "@sam @priya"}), "OK.", text="Tonnen", **here)
    await bot.turn(
        ToolCall("reschedule_callback", {"callback_id": "1"} | change), "Das geht nicht.", text="anders", **here
    )
    assert why in str(bot.model.requests[-1])
    assert await turns(bot, 3) == "@sam @priya @sam"


async def test_a_swap_outlasts_the_removal_of_a_third(flat):
    await in_group(flat, ALICE, "swap with @sam")
    await in_group(flat, ALICE, "remove @priya from the bins")
    assert await turns(flat, 4) == "@anna @sam @sam @anna"


async def test_each_of_us_is_proposed_with_the_members_named(flat):
    offer = await in_group(flat, ALICE, "remind each of us at 5pm to pay the rent, nag until they've paid")
    assert "⏰ pay the rent · 17:00 · nag every 10 min · 👤 for @anna, @sam, @priya" in offer.text


async def test_an_unknown_first_name_becomes_no_mention(bot):
    call = ToolCall("register_callback", {"content": "milk", "fire_at": bot.later(hours=1), "for_user": "Tom"})
    await bot.turn(call, "Who is Tom?", text="Tom soll Milch holen", chat=GROUP, user=ALICE)
    assert not await bot.advance(hours=1)


async def test_an_unknown_first_name_is_not_left_off_a_rota(flat):
    assert "named with @" in (await in_group(flat, ALICE, "@sam, @priya, Tom and I take turns cooking every day")).text


async def test_privately_tells_one_who_is_served_only_in_the_group_how_to_join(new_bot):
    bot = await new_bot().start(llm_model=None, open_to_everyone=False, allowed_ids=[OWNER, GROUP])
    assert "Ask to join" in (await in_group(bot, SAM, "remind me privately at 3pm to buy the cake")).text
    assert "Ask to join" in (await bot.say("/start", SAM)).buttons
