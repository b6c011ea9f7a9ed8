"""What "it" means: the message replied to, else what the bot last showed here, while that is fresh.

The outbox is the record of that, so it holds for a model's turns and for buttons too, and after a restart.
"""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field, replace
from datetime import datetime, timedelta
from itertools import takewhile
from typing import Literal

from models import reminders, shown
from models.database import Tx
from models.outbox import EDIT, Mail
from services.app import Context
from services.base.messages import Message
from services.reminders.model.reminder import Reminder
from services.reminders.verbs.proposals import UNNUMBERED

Kind = Literal["card", "delivery", "list", "question", "other"]

JUST_NOW = timedelta(minutes=30)  # for words that say little, such as "nvm" or "4:30"
FRESH = timedelta(hours=3)
REMEMBERED = timedelta(hours=12)  # for a delivery, a question and the numbers of a list
_TOGETHER = timedelta(minutes=2)


@dataclass(frozen=True)
class Focus:
    """One message of the bot, or several that came together."""

    kind: Kind = "other"
    reminders: tuple[Reminder, ...] = ()
    age: timedelta = timedelta(0)
    is_replied_to: bool = False
    occurrences: Mapping[int, datetime] = field(default_factory=dict)  # of its deliveries, by reminder
    is_outside: bool = False  # it holds text that someone else wrote
    can_be_undone: bool = False  # it tells of a change that the speaker made
    listed: Mapping[int, int] = field(default_factory=dict)  # reminders' ids, by their numbers in this message
    numbers: Mapping[int, int] = field(default_factory=dict)  # reminders' ids, by their numbers in the last list
    questions: Sequence[int] = ()  # the numbers of the questions that no card has come after
    ends_in_question: bool = False  # as a model's words may, which ask with no stored question

    @property
    def is_just_now(self) -> bool:
        return self.is_replied_to or self.age <= JUST_NOW

    @property
    def is_fresh(self) -> bool:
        return self.is_replied_to or self.age <= (REMEMBERED if self.kind == "delivery" else FRESH)

    def holds(self, reminder: Reminder) -> bool:
        return self.is_fresh and any(each.root_id == reminder.root_id for each in self.reminders)

    def occurrence_of(self, reminder: Reminder) -> datetime | None:
        """The event that the reminder's delivery was for, if a delivery of it is in focus."""
        delivered = (each for each in self.reminders if self.is_fresh and each.root_id == reminder.root_id)
        return next((self.occurrences.get(each.id) for each in delivered), None)


@dataclass(frozen=True)
class _Shown:
    """A message as it now reads."""

    mail: Mail
    message: Message
    job_id: int | None
    kind: Kind

    @property
    def has_undo(self) -> bool:
        return self.message.undo_step is not None

    @property
    def job_ids(self) -> list[int]:
        return list(dict.fromkeys(self.message.listed.values())) if self.message.listed else [self.job_id or 0]


async def read_focus(tx: Tx, context: Context) -> Focus:
    who, quoted, now = context.who, context.request.quoted, context.app.clock.now()
    if quoted and not quoted.from_bot:  # their own request stands for its card
        made = await reminders.asked_in(tx, who.chat_id, quoted.message_id)
        return Focus("card" if made else "other", tuple(map(Reminder, made)), is_replied_to=True)
    if quoted:
        mails = await shown.as_message(tx, who.chat_id, quoted.message_id)
    else:
        mails = await shown.lately(tx, who.chat_id, who.topic_id, now - REMEMBERED)
    messages = _as_they_read(mails)
    if not messages:
        return Focus(is_replied_to=bool(quoted))
    last = messages[0]
    since_card = takewhile(lambda each: each.kind != "card", messages)
    lists = (each.message.listed or {} for each in messages if set(each.message.listed or ()) - {UNNUMBERED})
    meant = await _reminders_of(tx, messages)
    if who.in_group and not quoted and last.kind == "card" and last.mail.user_id != who.user_id:
        # Another member spoke in between, so "it" may as well be the speaker's own card.
        own = [each for each in messages if each.kind == "card" and each.mail.user_id == who.user_id]
        if own and now - own[0].mail.due_at <= JUST_NOW:
            meant = (*await _reminders_of(tx, own), *meant)
    return Focus(
        last.kind,
        meant,
        now - (last.mail.finished_at or now),
        bool(quoted),
        {
            each.job_id or 0: each.mail.occurrence
            for each in reversed(messages)
            if each.mail.occurrence and last.kind == "delivery"
        },
        last.message.outside is not None,
        last.has_undo and last.mail.user_id == who.user_id,
        last.message.listed or {},
        next(lists, {}),
        [each.message.reply_to or 0 for each in since_card if each.kind == "question"],
        last.kind in ("other", "list") and last.message.text.endswith(("?", "？")),
    )


def _as_they_read(mails: Sequence[Mail]) -> list[_Shown]:
    edits: dict[int | None, Mail] = {}
    messages = []
    for mail in mails:
        if mail.priority == EDIT:
            edits.setdefault(mail.message_id, mail)
            continue
        latest = edits.get(mail.message_id, mail)
        message = replace(Message.from_json(latest.body), reply_to=mail.body.get("reply_to"))
        job_id = latest.job_id or mail.job_id
        messages.append(_Shown(mail, message, job_id, "delivery" if mail.run_id else _kind(latest, message, job_id)))
    return messages


def _kind(mail: Mail, message: Message, job_id: int | None) -> Kind:
    """What a sent message counts as. A card that was shown on request, and tells of no change, counts as a list."""
    match mail.kind:
        case "question" | "list":
            return mail.kind
        case "card" if message.listed:
            return "list"
    return "card" if job_id or mail.kind != "other" else "other"


async def _reminders_of(tx: Tx, messages: Sequence[_Shown]) -> tuple[Reminder, ...]:
    """The reminders of the last message, and of those that fell due with it or answered the same request."""
    last = messages[0]
    alike = takewhile(lambda each: each.kind == last.kind and last.mail.due_at - each.mail.due_at < _TOGETHER, messages)
    ids = [job_id for each in (alike if last.kind in ("card", "delivery") else [last]) for job_id in each.job_ids]
    found = {job.id: Reminder(job) for job in await reminders.with_ids(tx, last.mail.chat_id, ids)} if any(ids) else {}
    together = [found[job_id] for job_id in dict.fromkeys(ids) if job_id in found]
    if last.kind != "card" or not together:
        return tuple(together)
    if last.message.listed:  # a summary, which is all that its request changed
        return tuple(found[job_id] for job_id in last.job_ids if job_id in found)
    if ids[0] != together[0].id:
        return ()
    asked_in = together[0].job.message_id
    same_request = takewhile(lambda each: asked_in and each.job.message_id == asked_in, together[1:])
    return (together[0], *(() if last.has_undo else same_request))
