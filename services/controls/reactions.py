"""A thumb up on a delivery is Done."""

from contextlib import suppress

from models import shown
from services.app import Turn
from services.base.errors import Refusal
from services.controls.card_buttons import done
from services.reminders.views.button_data import DoneButton, seconds_of


async def receive_reaction(turn: Turn) -> None:
    """Treat the reaction as a tap on Done. A refusal gets no answer, since a reaction isn't addressed to the bot."""
    async with turn.app.db.read() as tx:
        mail = await shown.delivery(tx, turn.who.chat_id, turn.incoming.message_id or 0)
    if mail and mail.job_id and mail.occurrence:
        with suppress(Refusal):
            await done(turn, DoneButton(reminder_id=mail.job_id, at=seconds_of(mail.occurrence)))
