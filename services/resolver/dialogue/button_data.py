"""What the buttons under a question carry."""

from typing import Literal

from services.base.buttons import ButtonData


class AnswerButton(ButtonData):
    """With whoever taps it, these name a row of `questions`."""

    number: int
    part: int


class TimeButton(AnswerButton):
    action = "when"
    which: Literal["hour", "evening", "morning"]


class ChoiceButton(AnswerButton):
    action = "which"
    reminder_id: int  # 0 for every reminder
    scope: Literal["one", "all"] | None = None


class AsNewButton(AnswerButton):
    action = "asnew"


class LeaveButton(AnswerButton):
    action = "leave"
