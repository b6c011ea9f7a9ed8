"""What the buttons of reminders carry. An instant is seconds since 1970."""

from datetime import UTC, datetime
from typing import Literal

from services.base.buttons import ButtonData

Later = Literal["tonight", "morning", "weekend", "week"]
_LATEST = 2**33  # keeps a made-up number within what a datetime holds


def instant_of(seconds: int) -> datetime:
    return datetime.fromtimestamp(min(max(seconds, 0), _LATEST), UTC)


def seconds_of(instant: datetime) -> int:
    return int(instant.timestamp())


class ReminderButton(ButtonData):
    reminder_id: int


# On a card


class CancelButton(ReminderButton):
    action = "cancel"
    style = "danger"


class SkipButton(ReminderButton):
    action = "skip"
    due: int  # names the occurrence, so that a second tap doesn't skip another


class FinishEarlyButton(ReminderButton):
    action = "early"
    at: int


class PauseButton(ReminderButton):
    action = "hold"


class ResumeButton(ReminderButton):
    action = "unhold"


class StopNaggingButton(ReminderButton):
    action = "unnag"


class AlsoAtEventButton(ReminderButton):
    action = "ontime"


class EveryYearButton(ReminderButton):
    action = "yearly"


class RingAtNightButton(ReminderButton):
    action = "allnight"
    on_card: int  # 1 on a card, 0 under the answer to /hours


class QuietNightsButton(ReminderButton):
    action = "quiet"


class UndoButton(ReminderButton):
    action = "undo"
    step: int


class UndoSeveralButton(ButtonData):
    action = "undoall"
    step: int


class CancelInSummaryButton(ReminderButton):
    action = "drop"
    style = "danger"


class PauseSinglesButton(ButtonData):
    action = "holdall"
    user_id: int
    start: int
    until: int | None = None


# On a delivery


class DoneButton(ReminderButton):
    action = "done"
    style = "success"
    at: int  # the occurrence's event


class SnoozeButton(ReminderButton):
    action = "snooze"
    minutes: int
    at: int


class LaterButton(ReminderButton):
    action = "later"
    at: int | None = None  # None on an item's card


class PutOffButton(ReminderButton):
    action = "putoff"
    until: Later
    at: int | None = None


class NoDateButton(ReminderButton):
    action = "nodate"
    at: int


class DropButton(ReminderButton):
    action = "letgo"
    at: int


class StopSeriesButton(ReminderButton):
    action = "stop"


class UndoDoneButton(ReminderButton):
    action = "reopen"
    step: int
    at: int | None = None  # set on a delivery, which the Undo then turns back into that occurrence's message


# On /list


class CancelInListButton(ReminderButton):
    action = "unlist"
    page: int


class TickInListButton(ReminderButton):
    action = "listtick"
    page: int
    at: int


class DropInListButton(ReminderButton):
    action = "listdrop"
    page: int


class SkipInListButton(ReminderButton):
    """/list no longer has this button, but lists that release 1.1 sent do."""

    action = "listskip"
    page: int
    due: int


class OpenCardButton(ReminderButton):
    action = "card"


class UndoInListButton(ButtonData):
    action = "listundo"
    page: int
    step: int


class ListPageButton(ButtonData):
    action = "page"
    page: int


# On /todo


class TodoPageButton(ButtonData):
    action = "todo"
    list: str  # a short hash of the list's name
    page: int
    since: int  # items that were ticked after this instant stay on the page


class OpenListButton(ButtonData):
    action = "openlist"
    list: str


class TickItemButton(TodoPageButton):
    action = "item"
    reminder_id: int
    ticks: int  # 1 ticks the item, and 0 unticks it


# On an agenda, which shows `days` days from today


class TickButton(ReminderButton):
    action = "tick"
    at: int
    days: int


class TickAllButton(ButtonData):
    action = "tickall"
    shown_at: int  # a reminder sent after this wasn't on the agenda, so the tap leaves it alone
    days: int


class MoveOverdueButton(ButtonData):
    action = "overdue"
    shown_at: int
    days: int


class AgendaButton(ButtonData):
    action = "agenda"
    days: int
    drops: int  # 1 shows buttons that drop what is open, and 0 those that tick it


class DropOnAgendaButton(ReminderButton):
    action = "dropone"
    at: int
    days: int


class DropAllButton(ButtonData):
    action = "dropall"
    style = "danger"
    shown_at: int
    days: int


class UndoTickButton(ButtonData):
    action = "untick"
    step: int
    days: int


class MoveSeriesToZoneButton(ButtonData):
    action = "rezone"
    user_id: int


# Under a question


class ProposalButton(ButtonData):
    action = "choose"
    id: int
    choice: int | None = None  # None is "Leave it"


class AnswerButton(ButtonData):
    """A button under a question. `number`, `part` and whoever taps identify a row of `questions`."""

    number: int
    part: int


class LikelyZoneButton(ButtonData):
    action = "zone"
    zone: str


class TimeButton(AnswerButton):
    action = "when"
    which: Literal["hour", "evening", "morning", "none"]


# Release 1.1 sent these in place of proposals


class ChoiceButton(AnswerButton):
    action = "which"
    reminder_id: int  # 0 for every reminder
    scope: Literal["one", "all"] | None = None


class AsNewButton(AnswerButton):
    action = "asnew"


class LeaveButton(AnswerButton):
    action = "leave"


class MoveButton(ReminderButton):
    action = "move"
    to: int


class RepeatAsOfferedButton(ReminderButton):
    action = "repeat"


class ShareButton(ButtonData):
    """Makes a link, as /share does."""

    action = "share"
