"""Keeping the cards and summaries in a chat true when their reminders change."""

from collections.abc import Collection, Sequence
from dataclasses import replace
from datetime import datetime, timedelta
from itertools import dropwhile

from models import jobs, occurrences, proposals, reminders, shown
from models.claims import Run
from models.database import Tx
from models.jobs import NewJob
from models.outbox import Mail
from services.app import App, Context
from services.base.errors import Refusal
from services.base.ids import is_group
from services.base.messages import Message
from services.pipeline import outgoing
from services.pipeline.producer import Producer
from services.pipeline.speakers import Speaker, creator_of, in_own_chat
from services.reminders.model.reminder import Reminder
from services.reminders.verbs.outcome import Outcome
from services.reminders.views import cards
from services.reminders.views.button_data import ProposalButton
from services.reminders.views.confirmations import confirm
from services.reminders.views.members import zones_here

_CARDS_KEPT_IN_STEP = 3  # only so many of a reminder's cards are edited, the newest
_REMINDERS_KEPT_IN_STEP = 10  # each edit takes from the chat's allowance, so "cancel everything" mends only the newest
_SUMMARIES_SEARCHED = 30
_ANSWERED = {"done": "delivery-done", "dismissed": "card-dismissed"}
_IN_FLIGHT = timedelta(seconds=3)


async def refresh(tx: Tx, context: Context, changed: Collection[Reminder]) -> set[int]:
    """Edit the sent or queued cards of these reminders, except the tapped card, which its handler edits.

    Returns the ids of the messages that show these reminders.
    """
    who, now, settings = context.who, context.app.clock.now(), context.app.settings
    others = {each for one in changed if one.details.across for each in (one.job.chat_id, one.job.user_id)}
    others |= {each.job.chat_id for each in changed if not (who.in_group or is_group(each.job.chat_id))}
    for other_id in sorted(others - {who.chat_id}):
        await _refresh_for(tx, await in_own_chat(tx, other_id, settings), now, changed, None)
    return await _refresh_for(tx, who, now, changed, context.request.message_id)


async def _refresh_for(
    tx: Tx, who: Speaker, now: datetime, changed: Collection[Reminder], tapped: int | None
) -> set[int]:
    here = [each for each in changed if each.is_seen_by(who) and each.details.role != "nag"]
    newest = sorted(here, key=lambda each: each.id)[-_REMINDERS_KEPT_IN_STEP:]
    if not newest:
        return set()
    found = await shown.cards(tx, who.chat_id, [each.id for each in newest], 4 * _CARDS_KEPT_IN_STEP * len(newest))
    ids = {each.id for each in here}
    summaries = [each for each in await shown.summaries(tx, who.chat_id, _SUMMARIES_SEARCHED) if ids & {*_listed(each)}]
    zones = await zones_here(tx, who) if found else []
    for reminder in newest:
        if own := [mail for mail in found if mail.job_id == reminder.id]:
            await _replace(tx, who, now, tapped, own, cards.render_card(reminder, who, now, zones))
    latest = {each.message_id or -each.id: each for each in reversed(summaries)}  # a message and its edits count once
    for mail in list(latest.values())[-_CARDS_KEPT_IN_STEP:]:
        if current := await _as_it_stands(tx, mail, who, now, ids):
            await _replace(tx, who, now, tapped, [mail], current)
    return {mail.message_id for mail in (*found, *summaries) if mail.message_id}


def _listed(summary: Mail) -> list[int]:
    return list(Message.from_json(summary.body).listed.values())


async def summary_at(tx: Tx, chat_id: int, message_id: int | None) -> Mail | None:
    """The mail that a message now shows, if that is a summary."""
    latest = (await shown.as_message(tx, chat_id, message_id or 0))[:1]
    return latest[0] if latest and latest[0].kind == "summary" else None


async def confirm_in_summary(tx: Tx, context: Context, outcome: Outcome) -> Message:
    """Confirm a tap. If it was on a summary, the rest of that summary stays."""
    if (mail := await summary_at(tx, context.who.chat_id, context.request.message_id)) is None:
        return await confirm(tx, context, outcome)
    message = await confirm(tx, context, outcome, beside=await _entries(tx, mail, context.who, context.app.clock.now()))
    if any(each.verb == "undo" for each in outcome.effects):  # what stood around the cards may be undone too
        return replace(message, spans=tuple(replace(each, is_live=True) for each in message.spans))
    return await _in_place_of(tx, mail, message, outcome.changed)


async def _reminders_of(tx: Tx, mail: Mail) -> list[Reminder]:
    ids = [mail.job_id] if mail.job_id else _listed(mail)
    found = {job.id: Reminder(job) for job in await reminders.with_ids(tx, mail.chat_id, ids)}
    return [found[each] for each in ids if each in found]


async def _entries(tx: Tx, summary: Mail, who: Speaker, now: datetime) -> list[cards.Entry]:
    """A summary's reminders as they stand. The row of a reminder that was sent doesn't say how it was answered."""
    entries = []
    for each in await _reminders_of(tx, summary):
        record = await occurrences.get(tx, each.root_id, each.occurrence) if each.job.state == "done" else None
        key = _ANSWERED.get(record.state(now)) if record else None
        entries.append(cards.Entry(each, who.say(key, content=each.content) if key else ""))
    return entries


async def _in_place_of(tx: Tx, summary: Mail, current: Message, changed: Collection[int]) -> Message:
    """The summary with new cards. What it said around them stays, and so does "I meant…" for an unchanged reminder.

    A model's words go, since they may speak of the old times.
    """
    old = Message.from_json(summary.body)
    live = [n for n, each in enumerate(old.spans) if each.is_live] or [0, len(old.spans)]
    before = dropwhile(lambda each: each.style == "markdown" or not each.text.strip(), old.spans[: live[0]])
    spans = (*before, *(replace(each, is_live=True) for each in current.spans), *old.spans[live[-1] + 1 :])
    offered = [await proposals.on_card_of(tx, each) for each in old.listed.values() if each not in changed]
    standing = {ProposalButton(id=each, choice=0).button("").data for each in offered if each}
    offers = (row for row in old.buttons if row[0].data in standing)
    return replace(current, spans=spans, buttons=(*current.buttons, *offers))


async def _as_it_stands(
    tx: Tx, mail: Mail, who: Speaker, now: datetime, changed: Collection[int] = ()
) -> Message | None:
    if mail.kind != "summary":
        about = await _reminders_of(tx, mail)
        return await cards.card(tx, who, about[0], now) if about else None
    if not (entries := await _entries(tx, mail, who, now)):
        return None
    return await _in_place_of(tx, mail, cards.render_summary(entries, who, now, await zones_here(tx, who)), changed)


async def _replace(
    tx: Tx, who: Speaker, now: datetime, tapped: int | None, stale: Sequence[Mail], current: Message
) -> None:
    chat_id, first = who.chat_id, stale[0]
    for mail in stale:
        if mail.message_id is None:
            body = replace(current, reply_to=Message.from_json(mail.body).reply_to).to_json()
            await shown.rewrite_waiting(tx, mail.id, body)
            place = chat_id, who.topic_id, who.user_id
            await jobs.add(
                tx, NewJob(reminders.CARD_MENDING, "", now + _IN_FLIGHT, *place, data={"mail": mail.id}), now
            )
    sent = dict.fromkeys(mail.message_id for mail in stale if mail.message_id not in (None, tapped))
    edits = [replace(current, replaces=message_id) for message_id in list(sent)[:_CARDS_KEPT_IN_STEP]]
    await outgoing.post(tx, chat_id, edits, now, topic_id=first.topic_id, user_id=first.user_id)


class CardMender(Producer[None]):
    """Edits a card once it has arrived, if its reminder changed while the card had no message id yet."""

    source = reminders.CARD_MENDING

    def __init__(self, app: App) -> None:
        self._settings = app.settings

    async def record(self, tx: Tx, run: Run, prepared: None, error: Refusal | None, now: datetime) -> None:
        # A card that is still queued has been rewritten there, and a card that was edited since is already right.
        if (mail := await shown.unless_edited(tx, run.job.data["mail"])) is None:
            return
        if current := await _as_it_stands(tx, mail, await creator_of(tx, run.job, self._settings), now):
            edit = replace(current, replaces=mail.message_id)
            await outgoing.post(tx, mail.chat_id, [edit], now, topic_id=mail.topic_id, user_id=mail.user_id)
