"""What Telegram's errors mean for a send: try it again without some part, wait, or give up."""

from collections.abc import Awaitable, Callable, Iterator
from datetime import timedelta
from typing import Any

from telegram.error import BadRequest, ChatMigrated, Forbidden, InvalidToken, RetryAfter, TelegramError, TimedOut

from services.base.text import shorten
from services.pipeline.channel import (
    Blocked,
    Declined,
    Moved,
    Rejected,
    SendFailure,
    Throttled,
    Unanswered,
    Unreachable,
)

# Refusals that may pass, such as a mute. No update tells when they end, so the send is retried.
_PASSING = (
    "not enough rights",
    "have no rights",
    "have no write access",
    "chat_write_forbidden",
    "chat_restricted",
    "chat_guest_send_forbidden",
    "chat_send_plain_forbidden",
    "frozen_method_invalid",
)
NOTHING_TO_EDIT = ("not modified", "to edit not found")
_TOPIC_GONE = ("thread not found", "topic_deleted", "topic_closed")
_BAD_MARKUP = ("entit", "url")

Fields = dict[str, Any]


async def plainer_until_taken(call: Callable[[Fields], Awaitable[Any]], fields: Fields) -> Any:
    """Make a call. Each time Telegram refuses it, drop the part that it objects to and try again."""
    while True:
        try:
            return await call(fields)
        except BadRequest as error:
            plainer = next((each for each in _ways_round(error, fields) if each != fields), None)
            if plainer is None:
                raise
            fields = plainer


def _ways_round(error: BadRequest, fields: Fields) -> Iterator[Fields]:
    if mentions(error, (*_PASSING, *NOTHING_TO_EDIT)):
        return
    if fields.get("message_thread_id") and mentions(error, _TOPIC_GONE):
        yield fields | {"message_thread_id": None, "reply_parameters": None}
    if fields.get("reply_parameters") and mentions(error, ("replied", "to reply", "reply message")):
        yield fields | {"reply_parameters": None}
    # Button colours and live times are new, and an older server may refuse them in any words. So always try without.
    yield _without_newer_looks(fields)
    if mentions(error, _BAD_MARKUP):
        yield fields | {"entities": None}


def _without_newer_looks(fields: Fields) -> Fields:
    plain = fields | {"entities": [each for each in fields["entities"] or () if each["type"] != "date_time"] or None}
    if rows := (fields.get("reply_markup") or {}).get("inline_keyboard"):
        rows = [[{name: each[name] for name in each if name != "style"} for each in row] for row in rows]
        plain["reply_markup"] = {"inline_keyboard": rows}
    return plain


def mentions(error: TelegramError, phrases: tuple[str, ...]) -> bool:
    return any(phrase in error.message.lower() for phrase in phrases)


def seconds_to_wait(error: RetryAfter) -> float:
    wait = error.retry_after
    return wait.total_seconds() if isinstance(wait, timedelta) else wait


def as_failure(error: TelegramError) -> SendFailure:
    match error:
        case RetryAfter():
            return Throttled(seconds_to_wait(error))
        case ChatMigrated():
            return Moved(error.new_chat_id)
        case BadRequest() | Forbidden() if mentions(error, _PASSING):
            return Declined(error.message)
        case Forbidden():
            return Blocked(error.message)
        case BadRequest():
            return Rejected(error.message)
        case TimedOut():
            return Unanswered(error.message)
        case InvalidToken():  # retried like an outage, so that reminders wait for a new token
            return Unreachable("Telegram rejected the token")
    return Unreachable(shorten(error.message, 200))
