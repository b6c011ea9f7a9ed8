"""The producer that says that an occurrence isn't done, and then that it is after all."""

from datetime import datetime, timedelta

from models import jobs, links, outbox, reminders
from models.claims import Run
from models.database import Tx
from services.app import App
from services.base.errors import Refusal
from services.base.ids import is_group
from services.base.messages import Message, Span
from services.pipeline import outgoing
from services.pipeline.producer import Producer
from services.pipeline.speakers import Speaker, creator_of, in_own_chat
from services.reminders.model import occurrences
from services.reminders.model.details import Addressee
from services.reminders.model.occurrences import Occurrence
from services.reminders.model.reminder import Reminder
from services.reminders.verbs.proposals import UNNUMBERED
from services.reminders.views import words
from services.reminders.views.button_data import FinishEarlyButton, seconds_of


class EscalationProducer(Producer[None]):
    """Checks the occurrence and queues the message in one transaction, so that a Done can't slip in between."""

    source = reminders.ESCALATION
    lead = timedelta(seconds=1)  # a lead makes the worker end the run at its due time, without waiting
    urgent = True
    capacity = 500

    def __init__(self, app: App) -> None:
        self._settings = app.settings

    async def record(self, tx: Tx, run: Run, prepared: None, error: Refusal | None, now: datetime) -> None:
        job = run.job
        doer_chat_id = job.chat_id if is_group(job.chat_id) else job.user_id
        root = next(map(Reminder, await reminders.with_ids(tx, doer_chat_id, [job.data["reminder"]])), None)
        if root is None or root.job.state == "cancelled" or not root.details.escalation:
            return
        occurrence = await occurrences.get(tx, root, datetime.fromisoformat(job.data["event_at"]))
        if occurrence is None or bool(occurrence.done_at) != job.data.get("is_told", False):
            return
        who = await (
            creator_of(tx, job, self._settings)
            if is_group(job.chat_id)
            else in_own_chat(tx, job.chat_id, self._settings)
        )
        if (name := await _doer(tx, occurrence, who)) is not None:
            await jobs.rewrite(tx, job.id, "", job.data | {"is_told": not occurrence.done_at})
            if occurrence.done_at and root.is_sent_by(who) and occurrence.is_done_by(who):
                return
            message = _message(occurrence, root.details.escalation.listener, name, who, now)
            await outgoing.deliver(tx, [outgoing.Delivery(run, message, outbox.URGENT, replaces_unsent=False)], now)


async def _doer(tx: Tx, occurrence: Occurrence, who: Speaker) -> str | None:
    """The name, as the listener knows it, of whoever was to do the thing.

    None if their link has ended, or if the reminder now has another listener.
    """
    root = occurrence.reminder
    if who.in_group:
        people = root.on_duty(occurrence.event_at) if occurrence.done_at else occurrence.waiting_for
        return words.names(people, who.language) or words.for_whom(root, who.language) or who.name
    if root.job.chat_id == who.chat_id:
        return who.name
    if not (root.details.escalation and root.details.escalation.listener.user_id == who.user_id):
        return None
    theirs = [each for each in await links.of(tx, who.user_id) if each.other_id == root.job.chat_id]
    usable = [each for each in theirs if each.is_sender] or ([] if root.details.across else theirs)
    return usable[0].name if usable else None


def _message(occurrence: Occurrence, listener: Addressee, name: str, who: Speaker, now: datetime) -> Message:
    root, at = occurrence.reminder, occurrence.done_at or occurrence.event_at
    key = "escalation-done" if occurrence.done_at else "escalation-not-done"
    content = root.content_at(occurrence.event_at)
    text = who.say(key, name=name, content=content, when=words.on_both_clocks(at, root, who, now))
    mention = [Span(listener.name, mention=listener.user_id), Span(" ")] if who.in_group else []
    is_own = (who.in_group or root.job.user_id == who.user_id) and not root.is_outside_in(who.chat_id)
    listed = {UNNUMBERED: root.id} if root.is_sent_by(who) else {}  # so that "him" and "it" mean this one
    ticking = FinishEarlyButton(reminder_id=root.id, at=seconds_of(occurrence.event_at))
    may_tick = root.is_sent_by(who) and not occurrence.done_at
    buttons = ((ticking.button(who.say("button-they-did", name=name)),),) if may_tick else ()
    return Message((*mention, Span(text)), buttons, listed=listed, outside=None if is_own else "titles")
