"""Which lines of the history a prompt shows, and how a card is shown as the calls that made it."""

from collections.abc import Sequence
from dataclasses import replace
from datetime import datetime, timedelta
from typing import Any

from models.history import Line
from services.assistant.attached import own_words
from services.assistant.snapshot import estimate_tokens
from services.llm.model import ChatMessage

MOST_LINES = 32
LINE_CHARACTERS = 1500
_TOKENS = 3000
_TOKENS_AROUND_A_LINE = 20
_CALLS_IN_LINE = 5
_OUTSIDE_TURNS = 3  # a person may ask about a forward or a page for so many messages, and for so long
_OUTSIDE_LASTS = timedelta(hours=12)
_LEFT_OUT = "(text from outside, such as a forward or a page, or an answer about it; it is no longer shown)"


def kept_lines(newest_first: Sequence[Line], total: int, with_calls: bool) -> list[Line]:
    """The lines that fit in the prompt, oldest first, out of a chat's `total`.

    A provider caches a request from its start, so dropping one old line at each turn would waste the cache each time.
    Instead up to half are dropped at once, and the start then stays put for many turns.
    """
    fitting, budget = 0, _TOKENS
    for line in newest_first:
        shown = str(as_calls(line.replay, 0)) if with_calls and line.replay else line.text[:LINE_CHARACTERS]
        if (budget := budget - estimate_tokens(shown) - _TOKENS_AROUND_A_LINE) < 0:
            break
        fitting += 1
    step = next(step for step in (16, 8, 4, 2, 1) if step <= max(fitting // 2, 1))
    beyond_a_step = (fitting - total) % step
    return list(reversed(newest_first[: fitting - beyond_a_step]))


def without_outside(lines: Sequence[Line], now: datetime | None = None) -> list[Line]:
    """The lines, oldest first, with outside text and the model's answers about it blanked once they are old.

    While outside text is in a prompt, changes need a tap, so it is kept only briefly. Without `now`, none is kept.
    """
    shown, is_recent = [], False
    for position, line in enumerate(lines):
        if now and line.outside == "source" and now - line.said_at < _OUTSIDE_LASTS:
            is_recent = is_recent or sum(each.role == "user" for each in lines[position + 1 :]) < _OUTSIDE_TURNS
        if line.outside and not is_recent:
            own = own_words(line.text) if line.role == "user" else ""
            line = replace(line, text=own or _LEFT_OUT, replay=None, outside=None)
        shown.append(line)
    return shown


def as_calls(replay: dict[str, Any], line_number: int) -> list[ChatMessage]:
    # Fresh ids of nine letters and digits, the one form that every provider takes.
    calls = {f"past{line_number:03}{n:02}": call for n, call in enumerate(replay["calls"][:_CALLS_IN_LINE])}
    made = [
        {"id": call_id, "type": "function", "function": {"name": call["name"], "arguments": call["arguments"]}}
        for call_id, call in calls.items()
    ]
    return [
        {"role": "assistant", "content": None, "tool_calls": made},
        *({"role": "tool", "tool_call_id": call_id, "content": call["result"]} for call_id, call in calls.items()),
        {"role": "assistant", "content": replay["reply"][:LINE_CHARACTERS] or "OK."},
    ]
