"""How every verb writes: it locks the reminders, changes them, logs how they stood for Undo, and mends their cards."""

import secrets
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field
from datetime import datetime, timedelta
from typing import Any, TypeVar

from models import jobs, occurrences, outbox, undo_log
from models.database import Tx
from models.jobs import NewJob
from models.occurrences import Record
from services.app import Context
from services.base.errors import Refusal
from services.reminders import card_mending, delivery_mending
from services.reminders.model.reminder import Change, Reminder, Verb

UNDO_WITHIN = timedelta(days=1)
_BATCH = 5000  # a statement takes only so many ids

Item = TypeVar("Item")


def _batches(items: Sequence[Item]) -> Iterator[Sequence[Item]]:
    return (items[start : start + _BATCH] for start in range(0, len(items), _BATCH))


@dataclass(frozen=True)
class Family:
    """A reminder that a verb was given, with the one that it stems from and that one's pending children."""

    reminder: Reminder
    root: Reminder
    children: Sequence[Reminder]

    def following_up(self, event_at: datetime | None) -> list[Reminder]:
        """The snoozes and nags of one occurrence. Those from before occurrences were kept name none."""
        return [each for each in self.children if each.follows_up and each.details.occurrence in (event_at, None)]

    @property
    def moved(self) -> list[Reminder]:
        """The occurrences that were changed by themselves."""
        return [each for each in self.children if each.details.role == "moved"]

    @property
    def nags(self) -> list[Reminder]:
        return [each for each in self.children if each.details.role == "nag"]


@dataclass
class Step:
    """One verb being carried out. What it changes is taken back together, by one Undo."""

    tx: Tx
    context: Context
    verb: Verb
    notes: list[str] = field(default_factory=list)
    answered: dict[tuple[int, datetime], Record] = field(default_factory=dict)  # by reminder and event
    _before: dict[int, Reminder] = field(default_factory=dict)
    _after: dict[int, Reminder] = field(default_factory=dict)
    _log: list[tuple[int, undo_log.Kind, dict[str, Any]]] = field(default_factory=list)

    def __post_init__(self) -> None:
        self.who, self.now = self.context.who, self.context.app.clock.now()

    def note(self, key: str, /, **values: object) -> None:
        self.notes.append(self.who.say(key, **values))

    async def lock_ids(self, root_ids: Sequence[int], child_ids: Sequence[int] = ()) -> dict[int, Reminder]:
        held: dict[int, Reminder] = {}
        for batch in _batches(sorted(set(root_ids))):
            held |= {job.id: Reminder(job) for job in await jobs.families(self.tx, batch, child_ids)}
        self._before = held | self._before
        return held

    async def lock_all(self, reminders: Sequence[Reminder]) -> list[Family]:
        """As they stand now, which may not be how the caller last read them."""
        child_ids = [each.id for each in reminders if each.job.parent_id]
        held = await self.lock_ids([each.root_id for each in reminders], child_ids)
        children: dict[int | None, list[Reminder]] = {}
        for each in held.values():
            if each.pending:
                children.setdefault(each.job.parent_id, []).append(each)
        if any(each.id not in held for each in reminders):
            raise Refusal("reminder-unknown")
        return [
            Family(held[each.id], held.get(each.root_id, held[each.id]), children.get(each.root_id, []))
            for each in {each.id: each for each in reminders}.values()
        ]

    async def lock(self, reminder: Reminder) -> Family:
        return (await self.lock_all([reminder]))[0]

    def current(self, reminder: Reminder) -> Reminder:
        return self._after.get(reminder.id, reminder)

    def put(self, reminder: Reminder) -> Reminder:
        """A locked reminder as it is to be."""
        self._after[reminder.id] = reminder
        return reminder

    def cancel(self, *reminders: Reminder) -> None:
        for each in reminders:
            self.put(each.ended("cancelled", self.now))

    def log(self, job_id: int, kind: undo_log.Kind, before: dict[str, Any]) -> None:
        self._log.append((job_id, kind, before))

    async def add(self, job: NewJob) -> Reminder:
        added = Reminder(await jobs.add(self.tx, job, self.now))
        self.log(added.id, "created", {})
        return added

    async def save_occurrence(self, record: Record, before: Record | None) -> None:
        await occurrences.save(self.tx, record)
        self.answered[record.job_id, record.event_at] = record
        was = {"event_at": record.event_at.isoformat(), "lapses_at": before and before.lapses_at.isoformat()}
        self.log(record.job_id, "occurrence", was)

    async def finish(self, *shown: Reminder) -> Change:
        """Write it all. `shown` are the reminders that the confirmation is about."""
        changed = [each for each in self._after.values() if each.job != self._before[each.id].job]
        for batch in _batches(changed):
            await jobs.save(self.tx, [each.job for each in batch])
            if cancelled := [each.id for each in batch if each.job.state == "cancelled"]:
                await outbox.void_deliveries(self.tx, cancelled, self.now)
        self._log += [(each.id, "job", _snapshot(self._before[each.id])) for each in changed]
        step = await self._write_log() if self._log and self.verb != "undo" else None
        mended = await card_mending.refresh(self.tx, self.context, *changed)
        answered = [(self.current(self._before[job_id]), event_at) for job_id, event_at in self.answered]
        await delivery_mending.refresh(self.tx, self.context, answered, mended, is_undo=self.verb == "undo")
        return Change(self.verb, tuple(map(self.current, shown)), step, tuple(self.notes))

    async def _write_log(self) -> int:
        who, step, turn = self.who, secrets.randbits(48), self.context.request.key
        expires_at = self.now + UNDO_WITHIN
        rows = [undo_log.LogRow(step, turn, who.chat_id, who.user_id, *each, expires_at) for each in self._log]
        await undo_log.add(self.tx, rows)
        return step


def _snapshot(reminder: Reminder) -> dict[str, Any]:
    job = reminder.job
    return {"content": job.content, "data": job.data, "state": job.state, "fire_at": reminder.fire_at.isoformat()}
