"""A job, read as a reminder."""

from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass, replace
from datetime import UTC, datetime, timedelta
from functools import cached_property
from itertools import islice
from typing import Literal
from zoneinfo import ZoneInfo

from models import calendars, reminders
from models.database import Tx
from models.jobs import Job, NewJob
from models.occurrences import NEVER
from services.base.errors import Refusal
from services.pipeline.speakers import Member
from services.reminders.model.details import Addressee, Details
from services.reminders.model.facts import Names
from services.reminders.model.rota import Rota
from services.reminders.model.timeline import TICK, Alert, Timeline, whole_second
from services.timing.hours import Quiet
from services.timing.recurrence import Recurrence
from services.timing.zones import stored_zone

MAX_NAGS = 10
MAX_ITEMS = 500  # in one chat
_LEAST_OPEN = timedelta(hours=1)
_MOST_AHEAD = 2000
_MOST_WARNED = 500
_MOST_TURNS = 100  # coming turns that are walked through to find who has a later one


@dataclass(frozen=True)
class Reminder:
    """A row of `jobs` whose source is a person's reminder, or an item: a reminder with no time."""

    job: Job

    @cached_property
    def details(self) -> Details:
        return Details.model_validate(self.job.data)

    @cached_property
    def timeline(self) -> Timeline:
        return self.details.timeline(self.fire_at)

    @property
    def recurrence(self) -> Recurrence | None:
        return self.timeline.series if self.details.repeat else None

    @property
    def id(self) -> int:
        return self.job.id

    @property
    def root_id(self) -> int:
        return self.job.parent_id or self.job.id

    @property
    def content(self) -> str:
        return self.job.content

    def content_at(self, event_at: datetime) -> str:
        """The reminder's words. For a course, they include the label of the step at that time, such as a dose."""
        return self.recurrence.labelled(self.content, event_at) if self.recurrence else self.content

    @property
    def fire_at(self) -> datetime:
        """When the reminder's next message is due."""
        return self.job.fire_at or self.job.created_at

    @cached_property
    def event_at(self) -> datetime:
        """The time of the thing itself. It is later than `fire_at` if the next message is a warning."""
        details = self.details
        if not (details.repeat and (details.leads or details.pause)):
            return details.event_at or self.fire_at
        alert = self.timeline.next_alert(self.fire_at - TICK)
        return alert.event if alert else self.fire_at

    @property
    def occurrence(self) -> datetime:
        """The event time, to the second, that identifies the occurrence which the next message belongs to."""
        return whole_second(self.details.occurrence or self.event_at)

    @property
    def leads(self) -> tuple[int, ...]:
        return self.details.leads or (0,)

    @property
    def pending(self) -> bool:
        return self.job.finished_at is None

    @property
    def is_item(self) -> bool:
        return self.job.source == reminders.ITEM

    @property
    def list_name(self) -> str:
        return self.details.list_name or ""

    def lapses_at(self, now: datetime) -> datetime:
        """When an occurrence that is sent now stops being open. Only a subscribed event lapses, once it is over."""
        if not self.subscribed:
            return NEVER
        lasts = timedelta(minutes=self.details.lasts_minutes) or _LEAST_OPEN
        return end if (end := self.occurrence + lasts) > now else now + _LEAST_OPEN

    @property
    def paused(self) -> bool:
        """Whether the reminder has a pause, begun or still ahead, and has sent nothing since the pause ended."""
        pause = self.details.pause
        return bool(self.pending and pause and not pause.is_over(self.job.last_run_at or self.job.created_at))

    @property
    def is_catching_up(self) -> bool:
        """Whether the next message comes at the end of a pause, for an event that fell inside the pause."""
        pause = self.details.pause
        return bool(pause and pause.is_over(self.fire_at) and pause.covers(self.event_at))

    @property
    def has_no_next_time(self) -> bool:
        """Whether this is a series that waits to be resumed, or whose remaining times all fall inside its pause."""
        return bool(self.recurrence and (self.job.state == "paused" or self.is_catching_up))

    @property
    def subscribed(self) -> bool:
        return (self.job.key or "").startswith(reminders.SUBSCRIBED)

    @property
    def is_outside(self) -> bool:
        """Whether someone else wrote the reminder's words, so that a model must not be shown them unasked."""
        return self.is_outside_in(self.job.chat_id)

    def is_outside_in(self, chat_id: int) -> bool:
        is_received = self.details.across is not None and self.job.chat_id == chat_id
        return self.subscribed or self.details.is_outside or is_received

    def is_sent_by(self, who: Member) -> bool:
        """Whether this person set the reminder over a link. Its snoozes and nags belong to the recipient."""
        return self.details.across is not None and self.job.user_id == who.chat_id != self.job.chat_id

    def is_received_by(self, who: Member) -> bool:
        return self.details.across is not None and self.job.chat_id == who.chat_id != self.job.user_id

    def is_seen_by(self, who: Member) -> bool:
        return self.job.chat_id == who.chat_id or self.is_sent_by(who)

    @property
    def follows_up(self) -> bool:
        return self.details.role in ("snooze", "nag")

    @property
    def tells_event(self) -> bool:
        """Whether the reminder's messages must say when the event is, because they come at another time."""
        return self.details.tells_event or bool(self.details.leads) or self.is_catching_up

    @property
    def people(self) -> tuple[Addressee, ...]:
        return self.details.people

    @property
    def is_shared(self) -> bool:
        return self.details.everyone or len(self.people) > 1

    def people_for(self, event_at: datetime) -> list[Addressee]:
        return [person for person in self.on_duty(event_at) if (event_at, person.name) not in self.details.excused]

    def on_duty(self, event_at: datetime) -> list[Addressee]:
        """Who is to do that occurrence: whoever has the turn, else all its people.

        Those who are away are left out, unless that would leave nobody.
        """
        if name := self.turn_of(event_at):
            return [each for each in self.people if each.name == name] or [Addressee(name=name)]
        return [each for each in self.people if not each.is_away(event_at)] or list(self.people)

    def turn_of(self, event_at: datetime) -> str | None:
        if (rota := self.details.rota) is None:
            return None
        event_at = whole_second(event_at)
        earlier = (each for each in self._events_without_turn(_MOST_TURNS) if each < event_at)
        return rota.given_for(event_at) or self.after_turns([*earlier, event_at]).given_for(event_at)

    def coming_turns(self, most: int) -> list[tuple[datetime, str]]:
        events = self._events_without_turn(most) if self.details.rota else []
        return [(each, self.after_turns(events[: n + 1]).given_for(each) or "") for n, each in enumerate(events)]

    def _events_without_turn(self, most: int) -> list[datetime]:
        events = dict.fromkeys(whole_second(each.event) for each in islice(self.alerts(), most * len(self.leads)))
        return [each for each in events if not (self.details.rota or Rota()).given_for(each)][:most]

    def after_turns(self, events: Iterable[datetime]) -> Rota:
        """The rota as it will stand once these events have had their turns."""
        rota, by_name = self.details.rota or Rota(), {each.name: each for each in self.people}
        for at in events:
            if not rota.given_for(at):
                rota = rota.taken(list(by_name), at, {name for name, each in by_name.items() if each.is_away(at)})
        return rota

    def with_turn_taken(self, event_at: datetime) -> "Reminder":
        """Use up the turn of an occurrence that is sent, done or moved. It need not be the next occurrence."""
        event_at, rota = whole_second(event_at), self.details.rota
        if rota is None or rota.given_for(event_at):
            return self
        if any(each < event_at for each in self._events_without_turn(1)) and (name := self.turn_of(event_at)):
            rota = rota.without([each.name for each in self.people], name).giving(event_at, name)
        else:
            rota = self.after_turns([event_at])
        return self.rewritten(self.details.changed(rota=rota))

    def with_turns_back(self, events: Iterable[datetime]) -> "Reminder":
        """Give back the turns of occurrences that came and are called off, to those who are still on the rota."""
        if (rota := self.details.rota) is None:
            return self
        for event_at in sorted(events, reverse=True):
            if rota.given_for(at := whole_second(event_at)) in {each.name for each in self.people}:
                rota = rota.given_back(at)
        return self.rewritten(self.details.changed(rota=rota))

    def for_one(self, event_at: datetime) -> Details:
        """The details for a child that stands for that event. The child is for whoever has the turn, with no rota."""
        return self.details.changed(rota=None).for_people(self.on_duty(event_at)) if self.details.rota else self.details

    def alerts(self, after: datetime | None = None) -> Iterator[Alert]:
        """Exactly what is still to be sent, an overdue message included."""
        since = self.fire_at - TICK
        return self.timeline.alerts(max(since, after or since)) if self.pending and not self.is_item else iter(())

    def would_ring_in(self, quiet: Quiet, zone: ZoneInfo) -> bool:
        """Whether the reminder would ring in these hours if nothing held it back.

        That may be by its next alert, by the nags after that alert, or by a repeat in the coming night.
        """
        nagging = timedelta(minutes=self.details.nag_minutes or 0)
        if any(quiet.covers(self.fire_at + n * nagging, zone) for n in range(MAX_NAGS + 1)):
            return True
        free = self.rewritten(self.details.changed(quiet=None))
        alert = next(free.alerts(quiet.next_start(self.fire_at, zone) - TICK), None)
        return alert is not None and quiet.covers(alert.at, zone)

    def coming_event(self, now: datetime) -> datetime:
        """The next event.

        For a paused series, `event_at` is the stale time at which it stopped, so this looks ahead.
        """
        if self.job.state == "paused" and self.recurrence:
            return self.recurrence.after(now) or self.event_at
        return self.event_at

    def is_only_warned(self, now: datetime) -> bool:
        """Whether the last warning has gone out while the event is still ahead, and so can still be changed."""
        return self.job.state == "done" and not self.details.done and not self.recurrence and self.event_at > now

    @property
    def is_yearly(self) -> bool:
        return bool(self.recurrence and self.recurrence.is_yearly)

    def zone_for(self, reader_zone: ZoneInfo) -> ZoneInfo:
        """The zone to show this reminder in: its series', else a named or a recipient's zone, else the reader's."""
        if self.recurrence:
            return self.recurrence.zone
        across = self.details.across
        return stored_zone(self.details.named_zone or (across and across.zone)) or reader_zone

    def rewritten(self, details: Details, content: str | None = None) -> "Reminder":
        return Reminder(replace(self.job, content=content or self.content, data=details.to_json()))

    def due(self, fire_at: datetime) -> "Reminder":
        at = fire_at.astimezone(UTC)
        return Reminder(
            replace(self.job, source=reminders.SOURCE, state="pending", fire_at=at, wake_at=at, finished_at=None)
        )

    def undated(self) -> "Reminder":
        job = replace(self.job, source=reminders.ITEM, state="standby", fire_at=None, wake_at=None, finished_at=None)
        return Reminder(job)

    def ended(self, state: Literal["done", "cancelled"], now: datetime) -> "Reminder":
        return Reminder(replace(self.job, state=state, wake_at=None, finished_at=now))

    def marked_done(self, state: Literal["done", "cancelled"], now: datetime) -> "Reminder":
        """Ended unsent, because the person has done the thing."""
        return self.rewritten(self.details.changed(done=True)).ended(state, now)

    def rescheduled(self, after: datetime) -> "Reminder | None":
        """The reminder, due at its first alert after that instant or waiting to be resumed.

        None if no alert is left.
        """
        if fire_at := self.timeline.next_run(after):
            return self.due(fire_at)
        if self.timeline.waits_for_resume:
            return Reminder(replace(self.job, state="paused", wake_at=None, finished_at=None))
        return None

    def unsent_since(self, now: datetime) -> datetime:
        """The instant to reschedule from, so that a message which is due and not yet sent isn't lost."""
        return min(now, self.fire_at - TICK) if self.job.state in ("pending", "parked", "held") else now

    def child(self, details: Details, fire_at: datetime, content: str | None = None) -> NewJob:
        job = self.job
        data = details.changed(
            repeat=None, after_done=False, pause=None, done=False, is_outside=details.is_outside or self.subscribed
        ).to_json()
        is_recipients = details.across and details.role != "moved"
        place = job.chat_id, job.topic_id, job.chat_id if is_recipients else job.user_id
        due = fire_at.astimezone(UTC)
        content = content or self.content_at(details.occurrence or details.event_at or due)
        return NewJob(reminders.SOURCE, content, due, *place, parent_id=self.root_id, data=data)

    def follow_up(self, role: Literal["snooze", "nag"], event_at: datetime) -> Details:
        """The details of a snooze or a nag for the occurrence at that event."""
        single = self.for_one(event_at).changed(leads=(), event_at=None, zone=None, excused=())
        return single.changed(role=role, occurrence=event_at, tells_event=self.tells_event, nags_sent=0)

    def may_change(self, who: Member) -> bool:
        """Whether this person may edit the reminder.

        A link's recipient may not, since the sender would see the edit.
        """
        if self.is_received_by(who):
            return False
        is_own_snooze = self.details.role == "snooze" and any(person.is_member(who) for person in self.people)
        return not who.in_group or who.user_id == self.job.user_id or who.is_admin or is_own_snooze or self.is_item

    def may_stop(self, who: Member) -> bool:
        return self.is_received_by(who) or self.may_change(who)

    def may_answer(self, who: Member) -> bool:
        """Whether this person may press Done or snooze: whoever it is for, or may change it.

        Over a link, only the recipient, though the sender may tick off what they set.
        """
        if self.details.across:
            return self.job.chat_id == who.chat_id
        return self.details.everyone or any(person.is_member(who) for person in self.people) or self.may_change(who)

    def require_may_change(self, who: Member) -> None:
        if (across := self.details.across) and self.is_received_by(who):
            raise Refusal("link-only-sender", name=across.sender)
        if not self.may_change(who):
            raise Refusal("reminder-not-yours")

    def require_may_stop(self, who: Member) -> None:
        if not self.may_stop(who):
            raise Refusal("reminder-not-yours")

    def require_may_answer(self, who: Member) -> None:
        if self.may_answer(who):
            return
        if across := self.details.across:
            raise Refusal("link-only-recipient", name=across.recipient)
        if self.people:
            raise Refusal("reminder-for-others", names=Names(tuple(each.name for each in self.people)))
        raise Refusal("reminder-not-yours")

    def require_pending(self) -> None:
        if self.details.done:
            raise Refusal("reminder-already-done")
        if not self.pending:
            raise Refusal("reminder-already-cancelled" if self.job.state == "cancelled" else "reminder-already-sent")


async def find_all(tx: Tx, who: Member, ids: Sequence[int]) -> list[Reminder]:
    """The reminders with these ids, in that order. An id of another chat or kind of job is refused as unknown."""
    found = {job.id: Reminder(job) for job in await reminders.with_ids(tx, who.chat_id, ids)}
    if found.keys() != set(ids):
        raise Refusal("reminder-unknown")
    return [found[each] for each in dict.fromkeys(ids)]


async def find(tx: Tx, who: Member, reminder_id: int) -> Reminder:
    return (await find_all(tx, who, [reminder_id]))[0]


async def pending_here(tx: Tx, who: Member, most: int, *, subscribed: bool = True) -> list[Reminder]:
    return [
        Reminder(job)
        for job in await reminders.pending(tx, who.chat_id, who.topic_id, most, subscribed=subscribed, sent=True)
    ]


async def items_here(tx: Tx, chat_id: int, ticked_since: datetime = NEVER) -> list[Reminder]:
    """The chat's items, oldest first. A group's lists are shared by all its members and topics."""
    return [Reminder(job) for job in await reminders.items(tx, chat_id, ticked_since)]


async def ahead_here(tx: Tx, who: Member, now: datetime) -> list[Reminder]:
    """Reminders that are pending, or only warned of. A forum's General, which has no topic, covers every topic."""
    topic_id = who.topic_id or None
    pending = map(Reminder, await reminders.pending(tx, who.chat_id, topic_id, _MOST_AHEAD, sent=True))
    return [*pending, *await only_warned_here(tx, who.chat_id, now, topic_id)]


async def only_warned_here(tx: Tx, chat_id: int, now: datetime, topic_id: int | None = None) -> list[Reminder]:
    """Reminders whose event is ahead and whose warnings have all been sent. A topic of None means the whole chat."""
    found = map(Reminder, await calendars.warned_of(tx, chat_id, now, _MOST_WARNED))
    return [each for each in found if each.is_only_warned(now) and topic_id in (None, each.job.topic_id)]
