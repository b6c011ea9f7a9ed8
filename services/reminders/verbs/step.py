"""How every verb writes: it locks the reminders, changes them, and logs how they stood for Undo."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field, replace
from datetime import datetime, timedelta
from typing import Any, TypeVar

from models import jobs, occurrences, outbox, undo_log
from models.database import Tx
from models.jobs import NewJob
from models.occurrences import Record
from models.undo_log import LogRow
from services.base.errors import Refusal
from services.reminders.model.details import Addressee
from services.reminders.model.facts import Moment, Note, Value
from services.reminders.model.reminder import Reminder, find
from services.reminders.model.timeline import whole_second
from services.reminders.operations import Verb
from services.reminders.verbs.outcome import Actor, Effect, Notice

UNDO_WITHIN = timedelta(days=1)
_BATCH = 5000  # a statement takes only so many ids
_OPEN_AT_ONCE = 20  # the latest occurrences searched for an open one; warnings can keep several open

Item = TypeVar("Item")


def _batches(items: Sequence[Item]) -> Iterator[Sequence[Item]]:
    return (items[start : start + _BATCH] for start in range(0, len(items), _BATCH))


@dataclass(frozen=True)
class Family:
    """The reminder that a verb was given, its root (itself, unless it is a child), and the root's pending children."""

    reminder: Reminder
    root: Reminder
    children: Sequence[Reminder]

    def following_up(self, event_at: datetime) -> list[Reminder]:
        """The snoozes and nags of one occurrence."""
        return [each for each in self.children if each.follows_up and each.details.occurrence == event_at]

    @property
    def moved(self) -> list[Reminder]:
        """The children that stand for an occurrence which was changed by itself."""
        return [each for each in self.children if each.details.role == "moved"]

    @property
    def nags(self) -> list[Reminder]:
        return [each for each in self.children if each.details.role == "nag"]


@dataclass
class Step:
    """One operation being carried out."""

    tx: Tx
    actor: Actor
    notes: list[Note] = field(default_factory=list)
    notices: list[Notice] = field(default_factory=list)
    changed: dict[int, Reminder] = field(default_factory=dict)  # the rewritten reminders by id, filled in by `finish`
    answered: dict[tuple[int, datetime], Reminder] = field(default_factory=dict)  # by reminder and event
    _before: dict[int, Reminder] = field(default_factory=dict)
    _after: dict[int, Reminder] = field(default_factory=dict)
    _log: list[tuple[int, undo_log.Kind, dict[str, Any]]] = field(default_factory=list)

    def __post_init__(self) -> None:
        self.who, self.now = self.actor.who, self.actor.now

    def note(self, kind: str, /, **values: Value) -> None:
        self.notes.append(Note(kind, values))

    def tell(self, chat_id: int, kind: str, /, mention: int | None = None, **values: Value) -> None:
        self.notices.append(Notice(chat_id, Note(kind, values), mention))

    def moment(self, instant: datetime, reminder: Reminder) -> Moment:
        """An instant, to be worded in the zone that the reminder is shown in."""
        return Moment(instant, reminder.zone_for(self.who.zone), self.now)

    async def lock_ids(self, root_ids: Sequence[int], child_ids: Sequence[int] = ()) -> dict[int, Reminder]:
        held: dict[int, Reminder] = {}
        for batch in _batches(sorted(set(root_ids))):
            held |= {job.id: Reminder(job) for job in await jobs.families(self.tx, batch, child_ids)}
        self._before = held | self._before
        return held

    async def lock_all(self, reminders: Sequence[Reminder], *, or_item: bool = False) -> list[Family]:
        """Lock these reminders' families and read them afresh, since the caller's copies may be stale."""
        child_ids = [each.id for each in reminders if each.job.parent_id]
        held = await self.lock_ids([each.root_id for each in reminders], child_ids)
        children: dict[int | None, list[Reminder]] = {}
        for each in held.values():
            if each.pending:
                children.setdefault(each.job.parent_id, []).append(each)
        if any(each.id not in held for each in reminders):
            raise Refusal("reminder-unknown")
        if not or_item and any(held[each.id].is_item for each in reminders):
            raise Refusal("item-has-no-time")
        return [
            Family(held[each.id], held.get(each.root_id, held[each.id]), children.get(each.root_id, []))
            for each in {each.id: each for each in reminders}.values()
        ]

    async def lock(self, reminder_id: int, *, or_item: bool = False) -> Family:
        return (await self.lock_all([await find(self.tx, self.who, reminder_id)], or_item=or_item))[0]

    def current(self, reminder: Reminder) -> Reminder:
        return self._after.get(reminder.id, reminder)

    def put(self, reminder: Reminder) -> Reminder:
        """Note a locked reminder's new state, which `finish` will save."""
        self._after[reminder.id] = reminder
        return reminder

    def cancel(self, *reminders: Reminder) -> None:
        for each in reminders:
            self.put(each.ended("cancelled", self.now))

    def leave_out(self, follow_ups: Sequence[Reminder], person: Addressee) -> None:
        """Take a person off these snoozes and nags, and end any that was for them alone."""
        for child in follow_ups:
            if rest := [each for each in child.people if each.name != person.name]:
                self.put(child.rewritten(child.details.for_people(rest)))
            elif child.people:
                self.put(child.marked_done("cancelled", self.now))

    def log(self, job_id: int, kind: undo_log.Kind, before: dict[str, Any]) -> None:
        self._log.append((job_id, kind, before))

    async def add(self, job: NewJob) -> Reminder:
        added = Reminder(await jobs.add(self.tx, job, self.now))
        self.log(added.id, "created", {})
        return added

    async def save_occurrence(self, record: Record, before: Record | None) -> None:
        await occurrences.save(self.tx, record)
        self.answered[record.job_id, record.event_at] = self._before[record.job_id]
        was = {"event_at": record.event_at.isoformat(), "lapses_at": before and before.lapses_at.isoformat()}
        self.log(record.job_id, "occurrence", was)

    async def withdraw(self, family: Family, *events: datetime) -> None:
        """Close these occurrences as dismissed, not missed, and cancel their snoozes and nags."""
        for event_at in dict.fromkeys(map(whole_second, events)):
            if record := await occurrences.get(self.tx, family.root.id, event_at):
                self.cancel(*family.following_up(event_at))
                if not record.done_at and record.lapses_at > self.now:
                    await self.save_occurrence(replace(record, lapses_at=self.now, dismissed=True), record)

    async def open_record(self, root: Reminder) -> Record | None:
        """The reminder's open occurrence. Where several are open, the one whose event comes first."""
        sent = await occurrences.latest_sent(self.tx, root.id, _OPEN_AT_ONCE)
        return next((each for each in reversed(sent) if not each.done_at and each.lapses_at > self.now), None)

    async def event_meant(self, family: Family) -> datetime | None:
        """The event that an operation with no `event_at` means: the named child's, else the open occurrence's."""
        if family.reminder.details.role:
            return family.reminder.occurrence
        record = await self.open_record(family.root)
        return record.event_at if record else None

    async def finish(self, verb: Verb, *about: Reminder, can_be_undone: bool = True) -> Effect:
        """Save the changes and their undo log. `about` are the reminders that the confirmation is to show."""
        changed = [_claimable(each) for each in self._after.values() if each.job != self._before[each.id].job]
        for batch in _batches(changed):
            await jobs.save(self.tx, [each.job for each in batch])
            if cancelled := [each.id for each in batch if each.job.state == "cancelled"]:
                await outbox.void_deliveries(self.tx, cancelled, self.now)
        self._log += [(each.id, "job", _snapshot(self._before[each.id])) for each in changed]
        who, step = self.who, self.actor.step if self._log and can_be_undone else None
        if step:
            expires_at = self.now + UNDO_WITHIN
            await undo_log.add(self.tx, [LogRow(step, who.chat_id, who.user_id, *row, expires_at) for row in self._log])
        for each in changed if verb != "link" else ():
            self._tell_sender(self._before[each.id], each)
        self.changed = {each.id: each for each in changed}
        self.answered = {occurrence: self.current(root) for occurrence, root in self.answered.items()}
        return Effect(verb, tuple(map(self.current, about)), step, tuple(self.notes))

    def _tell_sender(self, old: Reminder, new: Reminder) -> None:
        """Tell a link's sender that the recipient has stopped a reminder, or has undone that."""
        was_stopped, is_stopped = (each.job.state == "cancelled" for each in (old, new))
        is_by_itself = new.job.parent_id not in self._after
        if (
            (across := new.details.across)
            and new.is_received_by(self.who)
            and was_stopped != is_stopped
            and is_by_itself
        ):
            kind = "link-stopped" if is_stopped else "link-restarted"
            self.tell(new.job.user_id, kind, name=across.recipient, content=new.content)


def _claimable(reminder: Reminder) -> Reminder:
    """Saving a reminder drops the run that has claimed it, so the scanner has to claim it again."""
    is_claimed = reminder.job.state == "pending" and reminder.job.wake_at is None
    return reminder.due(reminder.fire_at) if is_claimed else reminder


def _snapshot(reminder: Reminder) -> dict[str, Any]:
    job = reminder.job
    stood = {"content": job.content, "data": job.data, "state": job.state, "fire_at": reminder.fire_at.isoformat()}
    return stood | ({"item_of": [job.user_id, job.topic_id]} if reminder.is_item else {})
