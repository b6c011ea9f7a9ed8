"""Everything that can be done to a reminder. Tools, commands, buttons and sentences all end here.

Each verb takes a transaction and the turn's context, checks that the speaker may, and returns a `Change` for
`cards.confirm`. If it can't be done, it raises a Refusal before it has written anything.
"""

from services.reminders.answering import complete, complete_all, dismiss, snooze
from services.reminders.booking import NewReminder, set_reminder
from services.reminders.cancelling import cancel, cancel_all
from services.reminders.editing import Edit, change
from services.reminders.model.reminder import Change
from services.reminders.pausing import pause, pause_singles, resume
from services.reminders.rezoning import rezone
from services.reminders.skipping import move, skip
from services.reminders.undoing import undo

__all__ = [
    "Change",
    "Edit",
    "NewReminder",
    "cancel",
    "cancel_all",
    "change",
    "complete",
    "complete_all",
    "dismiss",
    "move",
    "pause",
    "pause_singles",
    "resume",
    "rezone",
    "set_reminder",
    "skip",
    "snooze",
    "undo",
]
