"""The choices behind Later: days by the person's own hours, no date, and dropping it."""

from datetime import date, datetime, time, timedelta
from typing import get_args

from services.base.messages import Button, in_rows
from services.pipeline.speakers import Member, Speaker
from services.reminders.views.button_data import DropButton, Later, NoDateButton, PutOffButton
from services.timing.hours import EVENING, MORNING

_NIGHT_ENDS = time(4)  # until then, "tomorrow morning" follows this night's sleep
_SATURDAY, _MONDAY = 5, 0


def time_of(choice: Later, who: Member, now: datetime) -> datetime:
    local = now.astimezone(who.zone)
    tomorrow = local.date() + timedelta(days=local.time() >= _NIGHT_ENDS)

    def coming(weekday: int) -> date:
        return tomorrow + timedelta(days=(weekday - tomorrow.weekday()) % 7)

    if choice == "tonight":
        return datetime.combine(local.date(), who.hours.evening or EVENING, who.zone)
    day = {"morning": tomorrow, "weekend": coming(_SATURDAY), "week": coming(_MONDAY)}[choice]
    return datetime.combine(day, who.hours.morning or MORNING, who.zone)


def choices(reminder_id: int, at: int | None, who: Speaker, now: datetime) -> tuple[tuple[Button, ...], ...]:
    """The buttons behind Later, for the occurrence at `at`. For an item, `at` is None and only the days are offered."""
    buttons = [
        PutOffButton(reminder_id=reminder_id, until=choice, at=at).button(who.say(f"button-later-{choice}"))
        for choice in get_args(Later)
        if time_of(choice, who, now) > now
    ]
    if at is None:
        return in_rows(buttons, 2)
    no_date = NoDateButton(reminder_id=reminder_id, at=at).button(who.say("button-no-date"))
    return *in_rows(buttons, 2), (no_date, DropButton(reminder_id=reminder_id, at=at).button(who.say("button-drop")))
