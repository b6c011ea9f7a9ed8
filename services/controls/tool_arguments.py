"""What the model may pass to the tools, and how it is read. Every word here is paid for in every call."""

import re
from contextlib import suppress
from datetime import date, datetime, time
from typing import Annotated, Literal
from zoneinfo import ZoneInfo

from pydantic import BeforeValidator, Field

from services.app import Arguments
from services.timing.iso_time import read_time
from services.timing.recurrence import Calendar

MOST_IDS = 200


def _as_list(given: object) -> object:
    """Models give one number, or "1, 2", where a list is asked for."""
    if isinstance(given, str):
        return re.findall(r"[^\s,\[\]\"']+", given)
    return [given] if isinstance(given, int) else given


Minutes = Annotated[list[int], BeforeValidator(_as_list)]
Ids = Annotated[list[str], BeforeValidator(_as_list)]
Joined = Annotated[str, BeforeValidator(lambda given: ",".join(map(str, given)) if isinstance(given, list) else given)]


class RegisterArgs(Arguments):
    content: str = Field(description="A short task phrase in the person's words, without the time: 关火, call Mum.")
    fire_at: str = Field(description="ISO 8601, like 2031-03-07T08:00, in their zone. For a repeat, the first time.")
    rrule: str | None = Field(
        None,
        description="Only for a repeat: RFC 5545, like FREQ=WEEKLY;BYDAY=MO. Also FREQ=DAILY;BYTIME=08:00,20:30, "
        "FREQ=HOURLY;BETWEEN=09:00-17:00, and RDATE=20310307,20310309 for single days. For a course add, in days, "
        "CYCLE=21,7off or STEPS=3:40 mg,7:30 mg (no dose in content).",
    )
    calendar: Calendar | None = Field(
        None, description="With rrule. lunar: 农历 (fire_at stays Gregorian). cn_workday: 工作日."
    )
    after_done: bool = Field(False, description="Count rrule's interval from when it was done.")
    lead_minutes: Minutes | None = Field(
        None,
        description="To warn ahead: fire_at is the event, and alerts come this long before. 0 is the event itself: "
        "add it for a birthday.",
    )
    timezone: str | None = Field(None, description="IANA name, only if they name a zone.")
    nag_minutes: int | None = Field(None, description="Only if asked to remind until it is done.")
    for_user: str | None = Field(
        None, description="If for others: @names, everyone, or a name (on their clock). In a group also: privately."
    )
    escalate_minutes: int | None = Field(None, description="Tell the speaker if not done by then; 30 if unsaid.")
    take_turns: bool = False


class ItemsArgs(Arguments):
    items: Annotated[list[str], BeforeValidator(lambda given: [given] if isinstance(given, str) else given)]
    list_name: str | None = Field(None, alias="list", description="Only if they name one, like shopping.")


class CancelArgs(Arguments):
    callback_id: Joined = Field(description="An id, several with commas, or all.")
    scope: Literal["series", "next"] | None = Field(None, description="next skips only the coming occurrence.")
    on: Joined | None = Field(None, description="The dates to skip, with commas.")


class RescheduleArgs(Arguments):
    callback_id: str
    fire_at: str | None = Field(None, description="NONE takes its time off.")
    content: str | None = None
    rrule: str | None = Field(None, description="NONE makes it a single reminder.")
    calendar: Literal["lunar", "cn_workday", "NONE"] | None = None
    after_done: bool | None = None
    lead_minutes: Minutes | None = Field(None, description="Replaces them all; [0] for none.")
    nag_minutes: int | None = Field(None, description="0 stops nagging.")
    escalate_minutes: int | None = Field(None, description="0 stops it.")
    for_user: str | None = Field(None, description="Replaces them all.")
    scope: Literal["series", "next", "snooze"] | None = Field(
        None, description="For a repeat: next changes only the coming occurrence; snooze brings back the one just sent."
    )
    on: str | None = Field(None, description="The date of the one occurrence to change.")
    starting: str | None = Field(None, description="The date from which a repeat changes.")


class CompleteArgs(Arguments):
    callback_id: Joined = Field(description="An id, or all for all that are open.")


class ResumeArgs(Arguments):
    callback_ids: Ids | None = Field(None, max_length=MOST_IDS)


class PauseArgs(ResumeArgs):
    start: str | None = Field(None, alias="from")
    until: str | None = Field(None, description="The date or time at which they come again.")


class PassTurnArgs(Arguments):
    callback_id: str
    giver: str | None = Field(None, description="An @name or me; else whoever has the turn.")
    taker: str | None = Field(None, description="Else whoever follows.")
    swap: bool = Field(False, description="The giver takes the taker's next turn in exchange.")
    on: str | None = Field(None, description="The turn's date, if it is a later one.")


class AwayArgs(Arguments):
    member: str = Field("me", description="An @name or me.")
    start: str | None = Field(None, alias="from")
    until: str = Field(description="The date on which they are back. NONE if they are back now.")


class ListArgs(Arguments):
    state: Literal["pending", "open", "done", "missed", "undated"] = "pending"
    start: str | None = Field(None, alias="from")
    until: str | None = None
    query: str | None = None


class AgendaArgs(Arguments):
    at: str = Field(description="HH:MM, or off.")


def is_none(text: str | None) -> bool:
    return (text or "").upper() == "NONE"


def instant(text: str, zone: ZoneInfo) -> datetime:
    written = read_time(text)
    return written if written.tzinfo else written.replace(tzinfo=zone)


def day_or_instant(text: str, zone: ZoneInfo) -> date:
    with suppress(ValueError):
        return date.fromisoformat(text)
    at = instant(text, zone)
    return at.date() if at.time() == time() else at  # models write a date as its midnight


def start_of(text: str, zone: ZoneInfo) -> datetime:
    at = day_or_instant(text, zone)
    return at if isinstance(at, datetime) else datetime.combine(at, time(), zone)


def end_of(text: str, zone: ZoneInfo) -> datetime:
    with suppress(ValueError):
        return datetime.combine(date.fromisoformat(text), time.max, zone)
    return instant(text, zone)
