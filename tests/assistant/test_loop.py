"""The tool loop's bounds, and its guards on the model."""

import pytest

from models import inbox
from services.app import Arguments, Capability, Result, Section, tool
from services.assistant.loop import MAX_CALLS, MAX_STEPS
from services.assistant.snapshot import estimate_tokens, render_list
from services.llm.model import FAILURES_BEFORE_PAUSE
from tests.harness import ALICE, BOB, OWNER, Gate
from tests.standins.model import HttpError, ToolCall


@tool()
async def ponder(tx, context, args: Arguments):
    """Think."""
    return Result()


@tool()
async def explode(tx, context, args: Arguments):
    """Fail."""
    raise RuntimeError("the password is hunter2")


@pytest.fixture
async def bot(new_bot):
    bot = new_bot()
    bot.extra = [Capability(tools=[ponder, explode])]
    return await bot.start()


def register(bot, n):
    return ToolCall("register_callback", {"content": f"errand {n}", "fire_at": bot.later(hours=1)})


@pytest.mark.parametrize(
    "call, cause",
    [
        (ToolCall("make_coffee", {}), "no tool called “make_coffee”"),
        (ToolCall("register_callback", '{"content": "tea", "fi'), "JSON"),
        (ToolCall("register_callback", "[1]"), "object"),
        (ToolCall("explode", {}), "The tool failed unexpectedly."),
    ],
)
async def test_a_bad_call_goes_back_to_the_model_as_an_error(bot, call, cause):
    assert (await bot.turn(call, "Sorry.")).text == "Sorry."
    [result] = bot.model.requests[-1].results
    assert result["ok"] is False and cause in result["error"] and "hunter2" not in result["error"]


async def test_a_model_that_never_stops_is_stopped_and_the_person_is_answered(bot):
    answer = await bot.turn(*[ToolCall("ponder", {})] * (MAX_STEPS + 1))
    assert "couldn't finish" in answer.text


async def test_reminder_tools_do_not_count_against_the_step_limit(bot):
    await bot.turn(*(register(bot, n) for n in range(MAX_STEPS + 2)), "All set.")
    assert len(await bot.advance(hours=1)) == MAX_STEPS + 2


async def test_calls_and_sends_in_a_turn_are_bounded(bot):
    await bot.turn([register(bot, n) for n in range(200)])
    summary, refused = bot.telegram.sent
    assert summary.text.count("⏰") == 10 and "not done" in refused.text and "20 more" in summary.text
    assert len(await bot.advance(hours=1)) == MAX_CALLS


async def test_a_turn_cut_after_its_tool_call_resumes_without_a_second_reminder(bot):
    bot.script.turns += [register(bot, 1), gate := Gate("Lost."), "Here you are."]
    bot.telegram.say(ALICE, "hello")
    await gate.reached.wait()
    await bot.restart()
    assert bot.model.requests[-1].results[0]["ok"]
    [card] = bot.telegram.sent
    assert card.text.startswith("Here you are.") and "errand 1" in card.text
    assert len(await bot.advance(hours=1)) == 1
    assert [(row.payload, row.transcript) for row in await bot.rows(inbox.table)] == [(None, None)]


async def test_turns_keep_their_order_in_a_chat_and_hold_up_no_other_chat_or_tap(bot):
    card = await bot.remind("tea")
    bot.script.turns += [gate := Gate("First."), "Bob's.", "Second."]
    bot.telegram.say(ALICE, "hello")
    await gate.reached.wait()
    bot.telegram.say(ALICE, "hello again")
    bot.telegram.say(BOB, "hello")
    bot.telegram.tap(card, "Cancel")
    await bot.telegram.until(lambda: bot.telegram.messages(BOB) and "Cancelled" in card.text)
    gate.opened.set()
    await bot.settle()
    assert [sent.text for sent in bot.telegram.messages(ALICE)[1:]] == ["First.", "Second."]


async def test_a_model_that_hangs_is_given_up_on(new_bot):
    bot = await new_bot().start(llm_timeout_seconds=0.5)
    bot.script.turns.append(Gate("Never."))
    assert "Cancel" in (await bot.say("remind me in 5 minutes to stretch")).buttons


async def test_a_model_that_keeps_failing_is_left_alone_for_a_while(bot):
    for _ in range(FAILURES_BEFORE_PAUSE):
        await bot.turn(HttpError(500))
    assert "can't chat just now" in (await bot.turn(text="tell me a joke")).text
    await bot.advance(minutes=1)
    assert (await bot.turn("Back.")).text == "Back."


async def test_past_a_persons_budget_the_resolver_answers_until_the_next_day(new_bot):
    bot = await new_bot().start(llm_daily_tokens_per_user=1)
    for chat in (ALICE, BOB, OWNER, OWNER):
        await bot.turn("Hi.", chat=chat)
    await bot.turn(text="remind me in 1 minute to stretch")
    await bot.advance(seconds=45)
    assert [sent.text for sent in await bot.advance(seconds=15)] == ["⏰ Reminder: stretch"]
    await bot.advance(hours=12)
    assert (await bot.turn("Back.")).text == "Back."


async def test_the_overall_budget_holds_for_owners_too_and_across_a_restart(new_bot):
    bot = await new_bot().start(llm_daily_tokens=1)
    await bot.turn("Hi.", chat=OWNER)
    await bot.restart()
    assert "can't chat just now" in (await bot.turn(text="tell me a joke", chat=OWNER)).text


async def test_the_prompt_stays_bounded_and_keeps_the_newest_history(bot):
    for n in range(12):
        await bot.turn("字" * 3000, text=f"message {n} " + "x" * 4000)
    history = str(bot.model.requests[-1].messages)
    assert "message 10" in history and "message 1 " not in history
    assert estimate_tokens(history) < 5000


def test_a_section_is_empty_with_nothing_to_say_and_counts_what_it_leaves_out():
    assert render_list("Things", [], 100) == ""
    assert render_list("Things", ["a" * 30, "b" * 30, "c"], 15) == f"## Things\n- {'a' * 30}\n(and 2 more)"


async def test_tool_schemas_keep_to_what_every_server_can_compile(bot):
    await bot.turn("Hi.", chat=OWNER)
    schemas = str(bot.model.requests[-1].body["tools"])
    assert [word for word in ("maxLength", "anyOf", "$ref") if word in schemas] == []


async def test_a_bug_in_a_section_of_the_prompt_leaves_the_request_to_the_resolver(new_bot):
    async def broken(tx, scene):
        raise KeyError("mood")

    bot = new_bot()
    bot.extra = [Capability(sections=[Section(70, broken)])]
    await bot.start()
    assert "Cancel" in (await bot.say("remind me in 20 minutes to stretch")).buttons
    await bot.advance(minutes=20)
    assert len(bot.deliveries("stretch")) == 1 and not bot.model.requests
