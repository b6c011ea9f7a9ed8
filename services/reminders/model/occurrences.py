"""Reminders that have come round: what is open, what was done and by whom, and what was missed."""

from collections.abc import Iterable
from dataclasses import dataclass
from datetime import datetime, timedelta

from models import occurrences, reminders
from models.database import Tx
from models.occurrences import Completion, Record, State
from services.pipeline.speakers import Member
from services.reminders.model.details import Addressee
from services.reminders.model.reminder import Reminder

_LATELY = timedelta(days=7)
_MOST = 500


@dataclass(frozen=True)
class Occurrence:
    """One time that a reminder came round, or that was done before it did."""

    reminder: Reminder
    record: Record
    completions: tuple[Completion, ...] = ()

    @property
    def event_at(self) -> datetime:
        return self.record.event_at

    @property
    def sent_at(self) -> datetime | None:
        return self.record.sent_at

    @property
    def done_at(self) -> datetime | None:
        return self.record.done_at

    @property
    def done_by(self) -> list[str]:
        return [each.name or f"@{each.username}" for each in self.completions if each.name or each.username]

    @property
    def waiting_for(self) -> list[Addressee]:
        """The people on duty for this occurrence who haven't pressed Done."""
        done = [(each.user_id, each.username) for each in self.completions]
        return [
            person for person in self.reminder.on_duty(self.event_at) if not any(person.is_user(*user) for user in done)
        ]

    def is_done_by(self, who: Member) -> bool:
        return any(each.user_id == who.user_id for each in self.completions)

    def is_open_for(self, who: Member) -> bool:
        """Whether it is this person's to do, and they haven't pressed Done."""
        reminder = self.reminder
        if reminder.is_sent_by(who):
            return False
        if reminder.people:
            return any(person.is_member(who) for person in self.waiting_for)
        return not who.in_group or reminder.details.everyone or reminder.job.user_id == who.user_id

    def state(self, now: datetime) -> State:
        return self.record.state(now)

    def is_ahead(self, now: datetime) -> bool:
        """Whether the event is still to come, so that only a warning has been sent."""
        return self.event_at > now


async def get(tx: Tx, reminder: Reminder, event_at: datetime) -> Occurrence | None:
    if (record := await occurrences.get(tx, reminder.id, event_at)) is None:
        return None
    completions = await occurrences.completions_of(tx, [record])
    return Occurrence(reminder, record, tuple(completions.get((record.job_id, event_at), ())))


async def snoozed(tx: Tx, chat_id: int) -> set[tuple[int, datetime]]:
    """The reminders and events that a snooze will bring back."""
    return snoozed_among(map(Reminder, await reminders.pending_children(tx, chat_id)))


def snoozed_among(pending: Iterable[Reminder]) -> set[tuple[int, datetime]]:
    return {(each.root_id, each.occurrence) for each in pending if each.details.role == "snooze"}


async def open_here(tx: Tx, who: Member, now: datetime, *, all_topics: bool = False) -> list[Occurrence]:
    """The occurrences in this chat that were sent and are not done, newest first."""
    return await recent_here(tx, who, now, "open", since=now, all_topics=all_topics)


async def recent_here(
    tx: Tx,
    who: Member,
    now: datetime,
    state: State | None = None,
    *,
    since: datetime | None = None,
    most: int = _MOST,
    all_topics: bool = False,
) -> list[Occurrence]:
    """This chat's occurrences, newest first, back to those still open at `since`, by default a week ago."""
    topic_id = None if all_topics else who.topic_id
    found = await occurrences.in_chat(tx, who.chat_id, topic_id, state, since or now - _LATELY, now, most)
    # Who pressed Done is read only for a group, since a private chat has one person.
    done = await occurrences.completions_of(tx, [record for record, _ in found] if who.in_group else [])
    return [Occurrence(Reminder(job), record, tuple(done.get((job.id, record.event_at), ()))) for record, job in found]
