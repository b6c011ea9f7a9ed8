"""What a reminder stores beside its words and its due time."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from datetime import UTC, datetime
from typing import Any, Literal, Self
from zoneinfo import ZoneInfo

from pydantic import BaseModel, ConfigDict

from services.base.incoming import Thing
from services.pipeline.speakers import Member
from services.reminders.model.rota import Rota
from services.reminders.model.timeline import PausePeriod, QuietHours, Timeline
from services.timing.recurrence import Recurrence
from services.timing.zones import UTC_ZONE, stored_zone

_DOSE_SECONDS = 4 * 3600  # a repeat at this interval or longer is often a medicine, so quiet hours spare it


@dataclass(frozen=True)
class Absence:
    """A time in which a group's member is away."""

    start: datetime
    until: datetime

    def to_json(self) -> dict[str, str]:
        return {"start": self.start.isoformat(), "until": self.until.isoformat()}


class Addressee(BaseModel):
    """Someone in a group, or at the other end of a link. Telegram gives a username or an id, seldom both."""

    model_config = ConfigDict(frozen=True)

    name: str
    username: str | None = None
    user_id: int | None = None
    away: Absence | None = None

    @classmethod
    def of(cls, who: Member) -> Self:
        return cls(name=f"@{who.username}" if who.username else who.name, username=who.username, user_id=who.user_id)

    def is_user(self, user_id: int, username: str | None) -> bool:
        if self.user_id:
            return self.user_id == user_id
        return bool(self.username) and (self.username or "").lower() == (username or "").lower()

    def is_member(self, who: Member) -> bool:
        return self.is_user(who.user_id, who.username)

    def is_same(self, other: "Addressee") -> bool:
        return self.is_user(other.user_id or 0, other.username) or other.is_user(self.user_id or 0, self.username)

    def is_away(self, instant: datetime) -> bool:
        return bool(self.away and self.away.start <= instant < self.away.until)


@dataclass(frozen=True)
class Across:
    """The two ends of a reminder that one person set in another's private chat."""

    sender: str
    recipient: str  # the sender's name for the recipient, which the recipient is never shown
    zone: str  # the recipient's


@dataclass(frozen=True)
class Escalation:
    """Who hears if an occurrence isn't done, and how long after it was due."""

    listener: Addressee
    minutes: int = 30


class Details(BaseModel):
    """A reminder's `data` column."""

    model_config = ConfigDict(frozen=True)

    named_zone: str | None = None  # a zone that the person named, as in "9am Berlin time"
    repeat: dict[str, Any] | None = None
    after_done: bool = False  # the repeat's interval counts from the day on which it was done
    leads: tuple[int, ...] = ()  # minutes before the event at which to alert; empty for one alert at the event
    event_at: datetime | None = None  # a single reminder's event, if a lead or a pause makes it due at another time
    zone: str | None = None  # the zone in which a single reminder's leads count whole days
    pause: PausePeriod | None = None
    nag_minutes: int | None = None
    quiet: QuietHours | None = None  # the setter's quiet hours, if they hold back this reminder's nags or repeats
    rings_at_night: bool = False  # the reminder is exempt from quiet hours
    list_name: str | None = None
    things: tuple[Thing, ...] = ()  # attachments that are sent with the delivery
    people: tuple[Addressee, ...] = ()  # whom the reminder is for, unless that is just whoever set it
    everyone: bool = False  # the reminder is for the whole group
    rota: Rota | None = None  # set if `people` take turns
    across: Across | None = None
    escalation: Escalation | None = None
    # (event, name) of those who are done early, and get no more warnings
    excused: tuple[tuple[datetime, str], ...] = ()
    place: str | None = None
    link: str | None = None
    lasts_minutes: int = 0  # the length of a subscribed event
    routine: bool = False  # a subscribed event that belongs to a series which repeats more often than yearly
    reply_to: int | None = None  # the message that the reminder is about
    asked_as: str | None = None  # a fingerprint of the request, to tell whether an edit changed its words
    is_outside: bool = False  # someone else wrote the reminder's words, as in a forward
    done: bool = False  # the reminder ended unsent, because the thing was done
    # The rest is for a child: a row that stands for one occurrence of its parent reminder.
    role: Literal["snooze", "nag", "moved"] | None = None
    occurrence: datetime | None = None  # the event that a snooze or a nag follows up
    tells_event: bool = False  # that event had warnings, so the child's messages say when the event is
    nags_sent: int = 0

    @property
    def is_frequent(self) -> bool:
        """Whether the reminder repeats at a short interval with no named hours. Quiet hours cut only such repeats."""
        rule = Recurrence.from_json(self.repeat).pattern.rule if self.repeat else None
        return bool(rule and rule.is_within_a_day and not rule.hours and rule.step_seconds < _DOSE_SECONDS)

    def changed(self, **changes: Any) -> Self:
        return self.model_copy(update=changes)

    def received_in(self, zone: ZoneInfo | None) -> Self:
        """These details with the recipient's zone brought up to date, if they are of a reminder over a link."""
        return self.changed(across=replace(self.across, zone=zone.key)) if self.across and zone else self

    def for_people(self, people: Sequence[Addressee]) -> Self:
        return self.changed(people=tuple(people))

    def among(self, people: Sequence[Addressee]) -> Self:
        """These details for a new set of people. A rota goes on if at least two remain."""
        old, new = ([each.name for each in side] for side in (self.people, people))
        return self.for_people(people).changed(rota=self.rota.reordered(old, new) if self.rota and new[1:] else None)

    def to_json(self) -> dict[str, Any]:
        return self.model_dump(mode="json", exclude_defaults=True)

    def timeline(self, fire_at: datetime) -> Timeline:
        series = Recurrence.from_json(self.repeat) if self.repeat else None
        zone_key = self.named_zone or (self.across.zone if self.across else self.zone)
        zone = series.zone if series else stored_zone(zone_key) or UTC_ZONE
        quiet = self.quiet if self.quiet and self.is_frequent else None
        first = (self.event_at or fire_at).astimezone(UTC)
        return Timeline(first, series, self.leads or (0,), zone, self.pause, quiet, self.after_done, bool(self.across))

    def with_event(self, event_at: datetime, zone: ZoneInfo) -> Self:
        """Store the event's time where it is needed: for a single reminder that has leads or a pause.

        A series works out its own events, and a plain single reminder is due at its event.
        """
        if self.repeat or not (self.leads or self.pause):
            return self.changed(event_at=None, zone=None)
        return self.changed(event_at=event_at.astimezone(UTC), zone=self.zone or zone.key)

    def timed(self, event_at: datetime, zone: ZoneInfo, now: datetime) -> tuple[Self, datetime | None]:
        """These details for that event, and when their job is first due: None if every alert has passed."""
        details = self.with_event(event_at, zone)
        return details, details.timeline(event_at).next_run(now)
