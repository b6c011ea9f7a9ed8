"""A delivery shows what became of it, also when that was said in words or ticked on the agenda."""

from collections import defaultdict
from collections.abc import Collection, Iterable, Mapping
from dataclasses import replace
from datetime import datetime

from models import shown
from models.database import Tx
from models.outbox import Mail
from services.app import Context
from services.base.messages import Message, Span
from services.pipeline import outgoing
from services.pipeline.producer import Reader
from services.pipeline.speakers import Speaker, creator_of, in_own_chat
from services.reminders.model import occurrences
from services.reminders.model.facts import Note
from services.reminders.model.reminder import Reminder
from services.reminders.views import words
from services.reminders.views.delivery import delivery, stopping

# Each edit takes from the chat's allowance. A message that is left out corrects itself when Done is pressed on it.
_OCCURRENCES_MENDED = 10
_EARLIER_MENDED = 10
_SEARCHED = 200


async def refresh(
    tx: Tx,
    context: Context,
    answered: Mapping[tuple[int, datetime], Reminder],
    mended: Collection[int],
    *,
    is_undo: bool,
) -> None:
    """Edit the deliveries of these occurrences, except the one that was tapped and those among the `mended`."""
    await _refresh_here(tx, context, answered, {context.request.message_id, *mended}, is_undo=is_undo)
    for chat_id in sorted({root.job.chat_id for root in answered.values() if root.is_sent_by(context.who)}):
        theirs = replace(context, who=await in_own_chat(tx, chat_id, context.app.settings))
        await _refresh_here(tx, theirs, answered, (), is_undo=is_undo)


async def _refresh_here(
    tx: Tx,
    context: Context,
    answered: Mapping[tuple[int, datetime], Reminder],
    left_alone: Collection[int | None],
    *,
    is_undo: bool,
) -> None:
    who, now = context.who, context.app.clock.now()
    here = [(root, at) for (_, at), root in answered.items() if root.job.chat_id == who.chat_id][-_OCCURRENCES_MENDED:]
    if not here:
        return
    deliveries: defaultdict[tuple[int, datetime | None], list[Mail]] = defaultdict(list)
    for mail, root_id in await shown.deliveries(tx, [root.id for root, _ in here], _SEARCHED):
        deliveries[root_id, mail.occurrence].append(mail)
    room = _EARLIER_MENDED
    for root, event_at in here:
        mails = deliveries[root.id, event_at]
        if all(mail.message_id in left_alone for mail in mails):
            continue
        occurrence = await occurrences.get(tx, root, event_at)
        state, (latest, *earlier) = occurrence.state(now) if occurrence else "open", mails
        closed, content = None, root.content_at(event_at)
        if occurrence and state == "done":
            closed = Message.plain(who.say("delivery-done", content=content))
            names_doer = who.in_group or (root.details.across and not occurrence.is_done_by(who))
            current = when_done(root, [words.who_has_done(occurrence)] if names_doer else [], who, now, content)
        elif state == "dismissed":
            current = closed = Message.plain(who.say("delivery-closed", content=content))
        else:
            current = await while_open(tx, context, root, event_at) or Message.from_json(latest.body)
        # While some people have yet to answer, only the first of the earlier messages is updated, to save edits.
        earlier = (earlier if closed or is_undo else earlier[-1:])[:room]
        room -= len(earlier)
        instead = closed or (current if occurrence and occurrence.completions else None)
        pairs = [(latest, current), *((mail, instead or Message.from_json(mail.body)) for mail in earlier)]
        edits = [replace(new, replaces=mail.message_id) for mail, new in pairs if mail.message_id not in left_alone]
        await outgoing.post(tx, who.chat_id, edits, now, topic_id=root.job.topic_id, user_id=root.job.user_id)


def when_done(
    root: Reminder, notes: Iterable[Note], who: Speaker, now: datetime, content: str | None = None
) -> Message:
    """The message that replaces a delivery once it is done."""
    spans = Span(who.say("delivery-done", content=content or root.content)), words.notes(notes, who)
    return Message(spans, stopping(root, who.language, now))


async def while_open(tx: Tx, context: Context, root: Reminder, event_at: datetime) -> Message | None:
    """The delivery again, with who has pressed Done so far. None if it is done."""
    occurrence, who, app = await occurrences.get(tx, root, event_at), context.who, context.app
    if occurrence and occurrence.done_at:
        return None
    creator = await creator_of(tx, root.job, app.settings)
    reader = Reader(who.language, creator.zone, creator.name)
    message = delivery(
        root, event_at, occurrence.waiting_for if occurrence else root.on_duty(event_at), reader, app.clock.now()
    )
    if occurrence and occurrence.completions:
        return replace(message, spans=(*message.spans, words.notes([words.who_has_done(occurrence)], who)))
    return message
