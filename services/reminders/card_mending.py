"""Keeping the cards in a chat true when their reminder changes."""

from dataclasses import replace
from datetime import datetime, timedelta

from models import jobs, reminders
from models.claims import Run
from models.database import Tx
from models.jobs import NewJob
from models.outbox import Mail
from services.app import App, Context
from services.base.errors import Refusal
from services.base.messages import Message
from services.pipeline import outgoing
from services.pipeline.producer import Producer
from services.pipeline.speakers import creator_of
from services.reminders import cards
from services.reminders.button_data import (
    CancelButton,
    UndoButton,
)
from services.reminders.members import zones_here
from services.reminders.model.reminder import Reminder

_CARDS_KEPT_IN_STEP = 3  # of each reminder
_REMINDERS_KEPT_IN_STEP = 10  # each edit takes from the chat's allowance, so "cancel everything" mends only the newest
_IN_FLIGHT = timedelta(seconds=3)
_SEARCHED = 20


async def refresh(tx: Tx, context: Context, *changed: Reminder) -> set[int]:
    """Mend the cards already sent or queued, so that none shows what no longer holds. A tap edits its own.

    Returns the ids of the messages that are their cards.
    """
    who, now = context.who, context.app.clock.now()
    here = [each for each in changed if each.job.chat_id == who.chat_id and each.details.role != "nag"]
    newest = {each.id: each for each in sorted(here, key=lambda each: each.id)[-_REMINDERS_KEPT_IN_STEP:]}
    if not newest:
        return set()
    found = await reminders.messages_about(tx, list(newest), 4 * _CARDS_KEPT_IN_STEP * len(newest))
    if not (stale := [mail for mail in found if _is_card(mail)]):
        return set()
    zones, tapped = await zones_here(tx, who), context.request.message_id
    for reminder in newest.values():
        current, own = (
            cards.render_card(reminder, who, now, zones),
            [mail for mail in stale if mail.job_id == reminder.id],
        )
        for mail in own:
            if mail.message_id is None:
                body = replace(current, reply_to=Message.from_json(mail.body).reply_to).to_json()
                await reminders.rewrite_waiting(tx, mail.id, body)
                place, data = (who.chat_id, who.topic_id, who.user_id), {"reminder": reminder.id, "mail": mail.id}
                await jobs.add(tx, NewJob(reminders.CARD_MENDING, "", now + _IN_FLIGHT, *place, data=data), now)
        sent = list(dict.fromkeys(mail.message_id for mail in own if mail.message_id not in (None, tapped)))
        edits = [replace(current, replaces=message_id) for message_id in sent[:_CARDS_KEPT_IN_STEP]]
        await outgoing.post(tx, who.chat_id, edits, now, topic_id=reminder.job.topic_id, user_id=reminder.job.user_id)
    return {mail.message_id for mail in stale if mail.message_id}


def _is_card(mail: Mail) -> bool:
    """Other messages about a reminder, such as "done", stay true whatever becomes of it."""
    buttons = (button.data for row in Message.from_json(mail.body).buttons for button in row)
    return any(CancelButton.is_kind_of(data) or UndoButton.is_kind_of(data) for data in buttons)


class CardMender(Producer[None]):
    """A card that is changed on its way out has no message id to edit yet. This edits it once it has arrived."""

    source = reminders.CARD_MENDING

    def __init__(self, app: App) -> None:
        self._settings = app.settings

    async def record(self, tx: Tx, run: Run, prepared: None, error: Refusal | None, now: datetime) -> None:
        reminder_id, mail_id = run.job.data["reminder"], run.job.data["mail"]
        about = await reminders.messages_about(tx, [reminder_id], _SEARCHED)
        message_id = next((mail.message_id for mail in about if mail.id == mail_id), None)
        job = await reminders.get(tx, run.job.chat_id, reminder_id)
        # One that still waits will go out rewritten, and one that has been edited since is right already.
        if job and message_id and not any(mail.message_id == message_id and mail.id > mail_id for mail in about):
            card = await cards.card(tx, await creator_of(tx, run.job, self._settings), Reminder(job), now)
            edit = replace(card, replaces=message_id)
            await outgoing.post(tx, job.chat_id, [edit], now, topic_id=job.topic_id, user_id=job.user_id)
