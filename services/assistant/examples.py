"""Made-up exchanges that stand in for an empty history, since a small model copies what it sees."""

import json
from dataclasses import replace
from datetime import datetime, timedelta

from models.history import Line
from services.pipeline.speakers import Speaker

EXAMPLES_END = "The messages above are made-up examples. Never mention them: this is the first real message."


def _example_call(who: Speaker, now: datetime) -> list[Line]:
    """A request with a time, and the call that meets it."""
    asked = _said_yesterday(who, now, "example-request")
    fire_at = (asked.said_at + timedelta(minutes=25)).astimezone(who.zone).isoformat()
    call = {
        "name": "register_callback",
        "arguments": json.dumps({"content": who.say("example-task"), "fire_at": fire_at}, ensure_ascii=False),
        "result": json.dumps({"ok": True, "callback_id": "0", "fire_at": fire_at}),
    }
    reply = who.say("example-reply")
    return [asked, replace(asked, role="assistant", text=reply, replay={"calls": [call], "reply": reply})]


def _example_question(who: Speaker, now: datetime) -> list[Line]:
    """A request with no time, and the question that it calls for."""
    asked = _said_yesterday(who, now, "example-vague-request")
    return [asked, replace(asked, role="assistant", text=who.say("example-question"))]


def example_lines(who: Speaker, now: datetime) -> list[Line]:
    return [*_example_question(who, now), *_example_call(who, now)]


def _said_yesterday(who: Speaker, now: datetime, key: str) -> Line:
    """An example line, dated yesterday so that the model takes nothing in it for still pending."""
    at = now.astimezone(who.zone).replace(hour=10, minute=0, second=0, microsecond=0) - timedelta(days=1)
    return Line(
        who.chat_id, who.topic_id, who.user_id, "user", f"(an example) {who.say(key)}", at, who.name, who.zone.key
    )
