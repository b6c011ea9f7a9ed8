"""What `duebot doctor` asks of the database and the models."""

import json
import time
from collections.abc import Mapping
from datetime import date, timedelta
from typing import Any

from locales import ENGLISH
from models import status
from services.app import App, Context, Scene
from services.assistant.prompt import build_turn_prompt, stamp
from services.assistant.tools import parse_arguments, schema_of
from services.base.errors import Refusal
from services.base.incoming import Incoming
from services.base.text import shorten, without_controls
from services.controls.tools import register_callback
from services.llm.cost import Charge, describe_cost
from services.llm.endpoint import Endpoint, configured_endpoints
from services.llm.litellm_loader import load_litellm
from services.llm.model import ChatMessage, ModelUnavailable
from services.pipeline.speakers import Speaker
from services.timing.zones import UTC_ZONE

Check = tuple[bool, str]  # whether it is fine, and one line

_REQUEST = "remind me in 20 minutes to take the bread out"
_NOTICE_OF_RETIREMENT = timedelta(days=90)
_ADVICE = {
    "AuthenticationError": "Check {prefix}_API_KEY.",
    "RateLimitError": "Check your quota with the provider.",
    "TimeoutError": "Check {prefix}_API_BASE, or raise LLM_TIMEOUT_SECONDS.",
}
_GENERAL_ADVICE = "Check {prefix}_MODEL, {prefix}_API_BASE and {prefix}_API_KEY."


async def check_database(app: App) -> Check:
    now = app.clock.now()
    async with app.db.read() as tx:
        queue = await status.queue(tx, now - timedelta(minutes=1), now)
    kind = f"SQLite at {app.db.place}" if app.db.file else "Postgres"
    overdue = f"; jobs overdue: {queue.overdue:,} (is the bot running?)" if queue.overdue else ""
    return True, f"Database: {kind}; reminders scheduled: {queue.reminders:,}{overdue}"


async def check_models(app: App) -> list[Check]:
    """Try each model by itself, so that a working fallback doesn't hide a broken first choice."""
    endpoints = configured_endpoints(app.settings)
    if not endpoints:
        return [(True, "Model: none is set (LLM_MODEL), so the offline resolver answers")]
    table, checks = (await load_litellm()).model_cost, []
    for endpoint, label, prefix in zip(endpoints, ("Model", "Fallback"), ("LLM", "LLM_FALLBACK"), strict=False):
        began, charge = time.perf_counter(), Charge(0, "check")
        try:
            fault = await _set_a_reminder(app, endpoint, charge)
        except ModelUnavailable as failure:
            cause = str(failure.values["cause"])
            fault = f"failed at call {charge.cost.calls + 1} of 2 ({cause}). "
            fault += _ADVICE.get(cause, _GENERAL_ADVICE).format(prefix=prefix)
            fault += f" The error: {without_controls(' '.join(failure.detail.split()))}" if failure.detail else ""
        took = f"{time.perf_counter() - began:.1f} s ({describe_cost(charge.cost, ENGLISH)})"
        outcome = fault or f"set a trial reminder in {took}."
        notes = _notes(endpoint.listing(table), app.clock.now().date())
        checks.append((not fault, " ".join([f"{label}: {endpoint.name}", outcome, *notes])))
    return checks


async def _set_a_reminder(app: App, endpoint: Endpoint, charge: Charge) -> str | None:
    """Have the model set a trial reminder, and return what went wrong, if anything.

    A mere greeting would miss three things that providers refuse: the tools' schemas, a call replayed from the history,
    and their own message handed back with a result.
    """
    now = app.clock.now().replace(microsecond=0)
    who = Speaker(0, 0, 0, "Sam", None, app.settings.default_timezone or UTC_ZONE, ENGLISH, is_owner=True)
    context = Context(app, who, Incoming(key="doctor", kind="text", chat_id=0, user_id=0, sent_at=now, text=_REQUEST))
    schemas = [schema_of(tool) for tool in await context.offered_tools() or [register_callback]]
    request = {"role": "user", "content": f"[{stamp(now, who.zone)}] {_REQUEST}"}
    # The trial has no history, so its prompt replays the example call.
    prompt, _ = await build_turn_prompt(app, Scene(who, now, _REQUEST), request)

    reply = await app.model.ask(endpoint, prompt, schemas, charge)
    call = next(
        (each for each in reply.get("tool_calls") or () if each["function"]["name"] == register_callback.name), None
    )
    if call is None:
        return "answered, but called no tool to set a reminder. Choose a model that can, or set RESOLVER_FIRST=true."
    try:
        result = await _run_and_roll_back(context, call)
    except Refusal as refusal:
        return f"called the tool wrongly, with {shorten(call['function']['arguments'], 200)}: {refusal}"
    await app.model.ask(endpoint, [*prompt, reply | {"tool_calls": [call]}, result], schemas, charge)
    return None


async def _run_and_roll_back(context: Context, call: dict[str, Any]) -> ChatMessage:
    arguments = parse_arguments(register_callback, call["function"]["arguments"])
    async with context.app.db.write() as tx, tx.savepoint(keep=False):
        result = await register_callback.function(tx, context, arguments)
    if result.error:
        raise Refusal("run-broke", error=result.error)
    return {"role": "tool", "tool_call_id": call["id"], "content": json.dumps({"ok": True, **result.data})}


def _notes(listing: Mapping[str, Any], today: date) -> list[str]:
    notes = ["It reads photos." if listing.get("supports_vision") else "It is sent no photos."]
    if "input_cost_per_token" not in listing:
        notes.append("Its price is unknown.")
    if (retires := listing.get("deprecation_date")) and retires < str(today + _NOTICE_OF_RETIREMENT):
        notes.append(f"Its provider retires it as of {retires}: choose a newer model.")
    return notes
