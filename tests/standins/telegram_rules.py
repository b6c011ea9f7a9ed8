"""What the Bot API refuses: wrong shapes, too much, too fast; and the faults that a test can inject."""

import json
import math
import re
from collections import defaultdict, deque
from enum import Enum, auto
from functools import cache
from unittest.mock import patch

from pydantic import BaseModel

# In a form, these fields hold JSON; the others are text.
JSON_FIELDS = frozenset(
    """allowed_updates caption_entities commands entities link_preview_options media reply_markup reply_parameters scope
    allow_sending_without_reply disable_notification drop_pending_updates protect_content show_alert
    cache_time limit max_connections message_id message_thread_id offset timeout user_id""".split()  # noqa: SIM905
)


class Refusal(Exception):
    """An error reply of the Bot API."""

    def __init__(self, status, description, **parameters):
        super().__init__(description)
        self.status, self.description, self.parameters = status, description, parameters

    @classmethod
    def blocked(cls):
        return cls(403, "Forbidden: bot was blocked by the user")

    @classmethod
    def flood(cls, seconds=1):
        return cls(429, f"Too Many Requests: retry after {seconds}", retry_after=seconds)

    @classmethod
    def outage(cls):
        return cls(502, "Bad Gateway")

    @classmethod
    def migrated(cls, chat_id):
        return cls(400, "Bad Request: group chat was upgraded to a supergroup chat", migrate_to_chat_id=chat_id)

    @classmethod
    def thread_not_found(cls):
        return cls(400, "Bad Request: message thread not found")

    def body(self):
        body = {"ok": False, "error_code": self.status, "description": self.description}
        return body | ({"parameters": self.parameters} if self.parameters else {})


class Violation(Refusal):
    """A request that a correct bot never makes."""

    def __init__(self, reason):
        super().__init__(400, f"Bad Request: {reason}")


class Fault(Enum):
    DROP_BEFORE = auto()  # the connection is lost, and the call had no effect
    DROP_AFTER = auto()  # the call took effect, and its answer is lost
    HANG = auto()  # no effect and no answer, until the client gives up


def units(text):
    return len(text.encode("utf-16-le", "surrogatepass")) // 2


def decode_form(fields):
    try:
        return {name: json.loads(value) if name in JSON_FIELDS else value for name, value in fields.items()}
    except ValueError as error:
        raise Violation(f"can't parse JSON: {error}") from None


@cache
def method_models():
    """As it is imported, aiogram builds the validators of its hundreds of types. That takes seconds, so `built` does
    it for the few that are used."""
    with patch.object(BaseModel, "model_rebuild"):
        import aiogram.methods

    classes = (getattr(aiogram.methods, name) for name in aiogram.methods.__all__)
    return {cls.__api_method__: cls for cls in classes if isinstance(getattr(cls, "__api_method__", None), str)}


@cache
def built(model):
    import aiogram.types
    from aiogram.client.default import Default

    model.model_rebuild(_types_namespace=vars(aiogram.types) | {"Default": Default})
    return model


def check_shape(method, fields):
    """Hold a request against aiogram's model of its method, which knows nothing of the library that sent it."""
    if method not in method_models():
        raise Violation("no such method")
    without_files = {name: "attach://file" if isinstance(value, tuple) else value for name, value in fields.items()}
    try:
        request = built(method_models()[method]).model_validate(without_files)
    except ValueError as error:
        raise Violation(str(error)) from None
    if unknown := list(_unknown_fields(request)):
        raise Violation(f"unknown fields {unknown}")


def _unknown_fields(value):
    if isinstance(value, list):
        for item in value:
            yield from _unknown_fields(item)
    elif hasattr(value, "model_extra"):
        yield from value.model_extra or ()
        for name in value.model_fields_set:
            yield from _unknown_fields(getattr(value, name))


def check_text(fields, now):
    text, entities = fields.get("text", ""), fields.get("entities", [])
    if fields.get("parse_mode"):
        raise Violation("this stand-in reads entities, not a parse mode")
    if not text.strip():
        raise Violation("message text is empty")
    if units(text) > 4096:
        raise Violation("message is too long")
    if len(entities) > 100:
        raise Violation("ENTITIES_TOO_LONG")
    encoded = text.encode("utf-16-le", "surrogatepass")
    for entity in entities:
        start, end = entity["offset"], entity["offset"] + entity["length"]
        if not 0 <= start < end <= len(encoded) // 2:
            raise Violation("can't parse entities: an entity lies outside the text")
        if entity["type"] == "date_time" and not (
            0 < entity.get("unix_time", 0) < 2**31
            and re.fullmatch("r|w?[dD]?[tT]?", entity.get("date_time_format", ""))
        ):
            raise Violation("can't parse entities: invalid date or date format")
        if entity["type"] == "date_time" and entity["length"] > 31:
            raise Violation("ENTITY_DATE_TOO_LONG")
        if entity["type"] == "date_time" and entity["unix_time"] > now + 1098 * 86_400:
            raise Violation("ENTITY_DATE_INVALID")
        if any(b"\xdc" <= encoded[2 * edge + 1 : 2 * edge + 2] <= b"\xdf" for edge in (start, end)):
            raise Violation("can't parse entities: an entity ends in the middle of a UTF-16 symbol")


def check_markup(markup):
    buttons = [button for row in markup.get("inline_keyboard", []) for button in row]
    if len(buttons) > 100:
        raise Violation("reply markup is too long")
    for button in buttons:
        if not button.get("text") or len(button) < 2:
            raise Violation("an inline keyboard button needs a text and an action")
        if button.get("style", "primary") not in ("success", "danger", "primary"):
            raise Violation("can't parse inline keyboard button: invalid button style specified")
        if "callback_data" in button and not 1 <= len(button["callback_data"].encode()) <= 64:
            raise Violation("BUTTON_DATA_INVALID")


class FloodControl:
    """30 messages a second overall, 20 a minute in a group, and one a second in a chat after a short burst."""

    BURST = 5

    def __init__(self):
        self._overall = deque(maxlen=30)
        self._groups = defaultdict(lambda: deque(maxlen=20))
        self._paced_until = {}

    def admit(self, chat_id, now):
        windows = [(self._overall, 1), *([(self._groups[chat_id], 60)] if chat_id < 0 else [])]
        paced_until = max(self._paced_until.get(chat_id, now), now) + 1
        waits = [times[0] + seconds - now for times, seconds in windows if len(times) == times.maxlen]
        if (wait := max([paced_until - now - self.BURST, *waits])) > 0:
            raise Refusal.flood(math.ceil(wait))
        self._paced_until[chat_id] = paced_until
        for times, _ in windows:
            times.append(now)
