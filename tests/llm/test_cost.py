"""Caching, budgets and /cost."""

import statistics

import pytest

from models import spend
from services.llm.cost import Cost, cost_of
from tests.harness import ALICE, BOB, GROUP, OWNER
from tests.standins.model import Reply, ToolCall
from tests.standins.model_cache import PrefixCache, Usage

PRICED = {"model_info": {"input_cost_per_token": 2e-6, "output_cost_per_token": 1e-5}}


async def set_one(bot, number, due_in, **how):
    call = ToolCall("register_callback", {"content": f"call supplier {number}", "fire_at": bot.later(minutes=due_in)})
    text = f"remind me in {due_in} minutes to call supplier {number}"
    return await bot.turn(call, text=text, **how)


async def counted(bot):
    async with bot.app.db.read() as tx:
        return await spend.today(tx, ALICE, bot.clock.now())


@pytest.mark.parametrize("provider, minutes_cached", [("openai", 30), ("anthropic", 5)])
async def test_the_default_budget_gives_a_person_fifty_reminders_a_day(new_bot, model, clock, provider, minutes_cached):
    """A reminder every ten minutes, each worded and delivered while ten others are pending."""
    model.cache = PrefixCache(lambda: clock.now().timestamp(), minutes_cached * 60)
    settings = {name.lower(): value for name, value in model.settings(provider).items()}
    bot = await new_bot().start(**settings, memory_digest_idle_seconds=120)
    first_calls = []
    for number in range(60):
        if number < 50:
            await set_one(bot, number, due_in=100)
            first_calls.append(model.cache.usages[-1])
        await bot.advance(minutes=9, seconds=40)
        await bot.advance(seconds=20)
    assert ["Psst" in each.text for each in bot.deliveries()] == [True] * 50
    assert len(model.requests) == 2 * 50, "one call to set each, one to word it, and no digest"
    assert statistics.mean(each.cached / each.prompt for each in first_calls[1:]) >= 0.7
    assert 0 < (await counted(bot)).own < bot.app.settings.llm_daily_tokens_per_user


async def test_anthropics_dearer_cache_is_only_for_a_chat_that_wrote_within_the_hour(new_bot, model, clock):
    model.cache = PrefixCache(lambda: clock.now().timestamp(), 300)
    bot = await new_bot().start(**{name.lower(): value for name, value in model.settings("anthropic").items()})
    for minutes in (20, 90, 0):
        await bot.turn("Hi.")
        await bot.advance(minutes=minutes)
    assert ["'ttl': '1h'" in str(request.body) for request in model.requests] == [False, True, False]
    prices = [
        (u.prompt + u.reply - 0.9 * u.cached + 0.25 * u.written + 0.75 * u.written_for_an_hour)
        for u in model.cache.usages
    ]
    assert model.cache.usages[1].written_for_an_hour and (await counted(bot)).own == pytest.approx(sum(prices), abs=2)


async def test_speakers_who_take_turns_in_a_group_share_its_cache(bot):
    bot.model.cache = PrefixCache(lambda: 0, 1)
    for number in range(6):
        await set_one(bot, number, 60, chat=GROUP, user=(ALICE, BOB)[number % 2])
    *_, before, _, last, _ = bot.model.cache.usages
    assert last.cached > before.cached and last.cached / last.prompt >= 0.7


@pytest.mark.parametrize(
    "listing, details, expected",
    [
        ({}, {}, 1100),
        ({}, {"cached_tokens": 1000}, 200),
        ({"input_cost_per_token": 2, "cache_read_input_token_cost": 1}, {"cached_tokens": 1000}, 600),
        ({"input_cost_per_token": 4, "cache_creation_input_token_cost": 5}, {"cache_creation_tokens": 1000}, 1350),
    ],
)
def test_a_cached_token_counts_for_its_share_of_the_price(listing, details, expected):
    cost = cost_of({"prompt_tokens": 1000, "completion_tokens": 100, "prompt_tokens_details": details}, listing)
    assert (cost.tokens, cost.counted) == (1100, expected)


async def test_a_server_that_reports_no_usage_is_still_counted(bot):
    await bot.turn(Reply("Hi.", usage=Usage(0, 0)))
    assert (await counted(bot)).own > 1000


@pytest.mark.parametrize("budget", ["llm_daily_tokens_per_user", "llm_daily_tokens"])
async def test_wording_stops_at_its_share_and_leaves_the_rest_for_talking(new_bot, budget):
    bot = await new_bot().start(**{budget: 900})
    await bot.remind("stretch", minutes=60, rrule="FREQ=HOURLY")
    for _ in range(4):
        await bot.advance(minutes=59, seconds=40)
        await bot.advance(seconds=20)
    assert ["Psst" in each.text for each in bot.deliveries()] == [True, True, False, False]
    assert (await bot.turn("Still here.")).text == "Still here."


async def test_an_owner_sees_tokens_and_money_by_day_purpose_and_job(new_bot):
    bot = await new_bot().start(llm_options=PRICED)
    await bot.turn(Reply("Hi.", usage=Usage(100_000, 1000, cached=50_000)))
    await bot.advance(days=1)
    async with bot.app.db.write() as tx:
        await spend.add(tx, 0, "job", "brief", Cost(calls=1, tokens=500, counted=500, unpriced=500), bot.clock.now())
    assert (await bot.say("/cost", OWNER)).text.split("\n\n") == [
        "💰 Last 30 days: 101,500 tokens, at least $0.1200\n49% of the tokens came from the provider's cache.\n"
        "Today's budget (UTC): 500 of 2,000,000 tokens used",
        "By day\n2031-03-05: 500 tokens\n2031-03-04: 101,000 tokens, $0.1200",
        "By purpose\nConversation: 101,000 tokens, $0.1200\nScheduled jobs: 500 tokens",
        "By job\nbrief: 500 tokens",
        "Money is in US dollars, estimated from litellm's list prices.\nNo price is known for 500 of the tokens.",
    ]


async def test_prices_come_from_litellms_table(new_bot):
    bot = await new_bot().start(llm_model="openai/gpt-4o-mini")
    await bot.turn(Reply("Hi.", usage=Usage(1_000_000, 0)))
    assert "1,000,000 tokens, $0.1500" in (await bot.say("/cost", OWNER)).text


async def test_a_long_report_sums_up_its_tail_and_speaks_chinese(bot):
    for number in range(12):
        async with bot.app.db.write() as tx:
            await spend.add(tx, 0, "job", f"job{number}", Cost(tokens=10, dollars=1), bot.clock.now())
        await bot.advance(days=1)
    report = (await bot.say("/cost", OWNER, language="zh")).text
    assert "更早：50 token，$5.00" in report and "其余 2 个：20 token，$2.00" in report


async def test_cost_is_for_owners_and_says_when_there_is_none(bot):
    assert "owner" in (await bot.say("/cost")).text
    assert "hasn't been used" in (await bot.say("/cost", OWNER)).text


@pytest.mark.parametrize("spent_by_others", [750_000, 5_000_000])
async def test_a_quarter_of_the_days_budget_is_kept_for_the_owners(new_bot, spent_by_others):
    bot = await new_bot().start(llm_daily_tokens=1_000_000)

    async def charge(payer, tokens):
        async with bot.app.db.write() as tx:
            await spend.add(tx, payer, "chat", "", Cost(counted=tokens), bot.clock.now())

    await charge(BOB, spent_by_others)
    await bot.say("hello")
    assert not bot.model.requests
    assert (await bot.turn("Hi.", chat=OWNER)).text == "Hi."
    await charge(OWNER, 250_000)
    await bot.say("hello", OWNER)
    assert len(bot.model.requests) == 1
