"""Puts messages in the outbox. A run's message goes to its job's target, and any other message to a chat."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from datetime import datetime

from models import history, outbox
from models.claims import Run
from models.database import Tx
from models.history import Line
from models.outbox import EDIT, ORDINARY, NewMail
from services.base.ids import platform_of
from services.base.messages import TITLES_LEFT_OUT, Message


@dataclass(frozen=True, slots=True)
class Delivery:
    run: Run
    message: Message
    priority: int
    replaces_unsent: bool


async def post(
    tx: Tx, chat_id: int, messages: Sequence[Message], now: datetime, *, topic_id: int = 0, user_id: int = 0
) -> None:
    channel, batch = platform_of(chat_id), []
    for message in messages:
        edited, address = message.replaces, (channel, chat_id, topic_id, user_id, None)
        priority, body = EDIT if edited else ORDINARY, message.to_json()
        batch.append(NewMail(*address, body, priority, message.job_id, None, now, edited, message.kind, None))
    await outbox.add(tx, batch, now)


async def deliver(tx: Tx, deliveries: Sequence[Delivery], now: datetime) -> None:
    """Queue runs' messages.

    A job with no `notify` speaks in its own chat, and its message joins that chat's history.
    """
    batch, lines = [], []
    for delivery in deliveries:
        run, job, message = delivery.run, delivery.run.job, delivery.message
        if job.notify is None:
            channel, chat_id, topic_id = platform_of(job.chat_id), job.chat_id, job.topic_id
            line = Line(
                chat_id,
                topic_id,
                job.user_id,
                "assistant",
                TITLES_LEFT_OUT if message.outside == "titles" else message.text,
                now,
            )
            lines.append(replace(line, outside="source") if message.outside == "text" else line)
        else:
            channel, chat_id, topic_id = job.notify["channel"], 0, 0
        if channel != "silent":
            address = channel, chat_id, topic_id, job.user_id, job.notify
            of_run = job.id, run.id, run.due_at, None
            batch.append(
                NewMail(*address, message.to_json(), delivery.priority, *of_run, "delivery", message.occurrence)
            )
    renewing = [each.run.job.id for each in deliveries if each.replaces_unsent]
    await outbox.add(tx, await outbox.replace_unsent(tx, batch, renewing, now), now)
    await history.add(tx, lines)
