"""Applying operations from the page, and what the next screen says of it."""

from dataclasses import dataclass, field

from handlers.pages.visit import Visit
from models.database import Tx
from services.base.text import shorten
from services.controls.acting import act
from services.reminders.operations import Operation
from services.reminders.verbs.proposals import mark_of
from services.reminders.views.confirmations import confirm

_MOST_OFFERED = 5


@dataclass
class Receipt:
    text: str
    buttons: list[tuple[str, str]] = field(default_factory=list)  # each a label, and the action that it sends
    goes_to: str | None = None  # the screen that follows, if it isn't the same one
    reminder_id: int | None = None  # the reminder that the following screen shows


async def applied(tx: Tx, visit: Visit, *operations: Operation) -> Receipt:
    """Apply operations as a tap in the chat would. The receipt has the words of the chat's confirmation."""
    who, acting = visit.who, visit.context(language=visit.chat_language)
    outcome = await act(tx, acting, *operations)
    reading = visit.context()
    receipt = Receipt((await confirm(tx, reading, outcome)).text)
    if step := next((each.step for each in outcome.effects if each.step), None):
        receipt.buttons.append((who.say("button-undo"), f"undo:{step}"))
    for effect in outcome.effects:
        if effect.left_behind:
            receipt.buttons.append((who.say("button-move-series"), "rezone"))
        for each in effect.reminders[:_MOST_OFFERED] if effect.verb == "hours" else ():
            label = who.say("button-ring-this", title=shorten(each.content, 24))
            receipt.buttons.append((label, f"ring:{each.id}::{mark_of(each)}"))
    return receipt
