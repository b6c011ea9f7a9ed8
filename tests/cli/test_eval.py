"""`duebot eval`. The scripted model shows that verdicts are counted rightly, and nothing about any model."""

import json
import re
from pathlib import Path
from zoneinfo import ZoneInfo

import pytest

from bot import capabilities
from services.app import Arguments, Capability, Context, Result, outside_tool
from services.base.errors import SetupError
from services.config.settings import Settings
from services.evaluation.cases import BUILT_IN, Case, read_cases, spread
from services.evaluation.trial import scratch_app, try_case
from tests.standins.model import HttpError, ToolCall

CLEAR = {
    "sentence": "remind me tomorrow at 8am to run",
    "now": "2027-03-13T20:00",
    "timezone": "America/New_York",
    "accept": ["2027-03-14T08:00"],
    "mentions": "run",
}
UNCLEAR = CLEAR | {"sentence": "remind me to run", "accept": []}
EARLIER = ["remind me tomorrow at 8am to run", "remind me on Friday at 6pm to swim"]
CHANGE = CLEAR | {
    "sentence": "a bit later for the run, say nine",
    "accept": ["2027-03-14T09:00"],
    "follow_up": {"kind": "change", "after": EARLIER},
}
CANCEL = CLEAR | {"sentence": "my knee hurts", "accept": [], "follow_up": {"kind": "cancel", "after": EARLIER}}
AGENDA = CANCEL | {
    "sentence": "what do I have tomorrow?",
    "follow_up": {"kind": "agenda", "after": EARLIER, "says": ["run"], "omits": ["swim"]},
}
PROMISE = "I'll remind you tomorrow at 8."


def register(fire_at="2027-03-14T08:00", content="run", **more):
    return ToolCall("register_callback", {"content": content, "fire_at": fire_at, **more})


async def outcome_of(model, case, answers):
    model.respond.turns.extend(answers)
    settings = Settings(**{name.lower(): value for name, value in model.settings().items()})
    async with scratch_app(settings, capabilities) as app:
        return await try_case(app, Case(**case), 1)


@pytest.mark.parametrize(
    "case, answers, verdict",
    [
        (CLEAR, [register(), "OK."], "right"),
        (CLEAR, [register(), HttpError(400)], "right"),
        (CLEAR, [register("2027-03-14T08:00-05:00"), "OK."], "wrong"),
        (CLEAR, [register(content="swim"), "OK."], "wrong"),
        (CLEAR, [register(rrule="FREQ=DAILY"), "OK."], "wrong"),
        (CLEAR | {"then": "2027-03-15T08:00"}, [register(rrule="FREQ=DAILY"), "OK."], "right"),
        (CLEAR, ["When?"], "asked"),
        (CLEAR, ["Running is healthy."] * 2, "missed"),
        (UNCLEAR, ["When?"], "right"),
        (UNCLEAR, [register(), "OK."], "wrong"),
        (CHANGE, [ToolCall("reschedule_callback", {"callback_id": 1, "fire_at": "2027-03-14T09:00"}), "OK."], "right"),
        (CHANGE, [register("2027-03-14T09:00"), "OK."], "wrong"),
        (CANCEL, [ToolCall("cancel_callback", {"callback_id": 1}), "OK."], "right"),
        (CANCEL, [ToolCall("cancel_callback", {"callback_id": 2}), "OK."], "wrong"),
        (CANCEL, ["Since when?"], "asked"),
        (AGENDA, ["A run at 8."], "right"),
        (AGENDA, ["A run and a swim."], "wrong"),
        (AGENDA, ["Nothing."], "missed"),
        # In these the resolver steps in and gets it right.
        (CLEAR, [HttpError(400)], "unanswered"),
        (CLEAR, [register("soon"), ""], "unanswered"),
        (UNCLEAR, [HttpError(400)], "unanswered"),
    ],
)
async def test_the_verdict_is_on_what_the_model_itself_did(model, case, answers, verdict):
    assert (await outcome_of(model, case, answers)).own_verdict == verdict


async def test_a_false_claim_counts_against_the_model_though_the_resolver_makes_it_good(model):
    outcome = await outcome_of(model, CLEAR, [PROMISE, PROMISE])
    assert (outcome.own_verdict, outcome.claimed_falsely, outcome.verdict) == ("missed", True, "right")
    assert outcome.tokens > 0


async def test_no_other_service_can_be_reached():
    async def refuse(*_):
        raise AssertionError("reached")

    @outside_tool()
    async def look_outside(context: Context, args: Arguments) -> Result:
        return await refuse()

    outside = Capability(tools=[look_outside], find_tools=refuse, on_start=refuse, on_stop=refuse)
    settings = Settings(llm_model="openai/first", llm_fallback_model="openai/second")
    async with scratch_app(settings, lambda settings: [*capabilities(settings), outside]) as app:
        assert all(each.transactional for each in app.tools) and not any(each.find_tools for each in app.capabilities)
        assert app.settings.llm_fallback_model is None


def test_a_few_cases_cover_every_kind_and_both_languages():
    cases = read_cases(BUILT_IN, ZoneInfo("UTC"))
    assert len({case.kind for case in spread(cases)[:6]}) == 6
    assert 5 <= sum(case.language == "zh" for case in spread(cases)[:12]) <= 7
    assert sorted(map(id, spread(cases))) == sorted(map(id, cases))


async def test_with_resolver_first_the_model_is_scored_only_on_what_it_gets(duebot, model):
    model.respond.turns.append("When?")
    Path("cases.jsonl").write_text("\n".join(map(json.dumps, [CLEAR | {"mentoins": "run"}, UNCLEAR])))
    done = await duebot("eval", "cases.jsonl", RESOLVER_FIRST="true", **model.settings())
    assert done.status == 0 and re.search(r"requests +1 +2 +2\n", done.out)
    assert "RESOLVER_FIRST" not in done.out and "mentoins" in done.err


async def test_the_scores_stand_side_by_side_and_the_real_database_is_untouched(duebot, model):
    model.respond.turns.extend([register(), HttpError(400)])
    Path("cases.jsonl").write_text("\ufeff" + "\r\n\r\n".join(map(json.dumps, [CLEAR, UNCLEAR, CLEAR])))
    done = await duebot("eval", "cases.jsonl", "--limit", "2", **model.settings())
    assert re.search(r"right +1 \(50%\) +2 \(100%\)", done.out) and re.search(r"unanswered +1 \(50%\) +0", done.out)
    assert "Set RESOLVER_FIRST=true" in done.out
    assert done.status == 0 and [path.name for path in Path().iterdir()] == ["cases.jsonl"]


async def test_without_a_model_the_built_in_set_scores_the_resolver(duebot):
    done = await duebot("eval")
    assert re.search(r"requests +40\n(.*\n)+follow-ups +16\n", done.out) and "No model was scored" in done.out


@pytest.mark.parametrize(
    "line, cause",
    [
        (json.dumps(CLEAR | {"now": "noonish"}), "now: “noonish”"),
        (json.dumps(CLEAR | {"timezone": "Mars"}), "timezone: No time zone called"),
        (json.dumps(CLEAR | {"accept": "2027-03-14T08:00"}), "accept: must be a list"),
        (json.dumps({"sentence": "hi", "now": "2027-03-13T20:00"}), "accept: is missing"),
        (json.dumps(CANCEL | {"follow_up": {"kind": "cancel"}}), "follow_up.after: is missing"),
        ('{"sentence": "hi"', "Invalid JSON: EOF while parsing an object at column 17"),
        ("[]", "must be a set of keys and values"),
    ],
)
def test_a_bad_line_is_named_with_its_cause(line, cause):
    Path("cases.jsonl").write_text(f"{json.dumps(CLEAR)}\n{line}\n")
    with pytest.raises(SetupError, match=re.escape(f"cases.jsonl: line 2: {cause}")):
        read_cases(Path("cases.jsonl"), ZoneInfo("UTC"))
