"""A person's time zone, and moving their series to it at the same times on the clock."""

from dataclasses import replace
from datetime import UTC, datetime, time, timedelta
from zoneinfo import ZoneInfo

from models import people, reminders
from services.base.errors import Refusal
from services.reminders.model.facts import Clock, ZoneName
from services.reminders.model.reminder import Reminder, pending_here
from services.reminders.operations import Rezone, SetLinkZone, SetZone
from services.reminders.verbs import hours, morning_agenda
from services.reminders.verbs.links import standing_link
from services.reminders.verbs.outcome import Effect
from services.reminders.verbs.step import Step

_MOST_RECEIVED = 2000


async def set_zone(step: Step, asked: SetZone) -> Effect:
    await people.set_zone(step.tx, step.who.user_id, asked.zone.key)
    await morning_agenda.follow_zone(step, asked.zone)
    if step.who.hours.quiet:
        await hours.follow_zone(step, asked.zone)
    step.note("zone-set", zone=asked.name or ZoneName(asked.zone), time=Clock(step.now.astimezone(asked.zone).time()))
    await _note_recipients_zone(step, step.who.user_id, asked.zone)
    effect = await step.finish("zone", can_be_undone=False)
    return replace(effect, left_behind=len(await _on_other_clocks(step, asked.zone)))


async def _note_recipients_zone(step: Step, user_id: int, zone: ZoneInfo) -> list[Reminder]:
    """Store a person's zone on the reminders that reach them over links, and return those. No time changes."""
    theirs = map(Reminder, await reminders.pending(step.tx, user_id, None, _MOST_RECEIVED, subscribed=False))
    held = await step.lock_all([each for each in theirs if each.details.across])
    return [step.put(each.reminder.rewritten(each.reminder.details.received_in(zone))) for each in held]


async def set_link_zone(step: Step, asked: SetLinkZone) -> Effect:
    """A sender may give a zone to a recipient who has none. The sender's series for them move to it."""
    who, zone = step.who, asked.zone
    link = await standing_link(step.tx, who, asked.other_id, as_sender=True)
    if link.zone not in (None, zone.key):
        raise Refusal("link-zone-theirs", name=link.name)
    await people.set_zone(step.tx, link.other_id, zone.key)
    for old in await _note_recipients_zone(step, link.other_id, zone):
        is_behind = old.is_sent_by(who) and not old.details.named_zone and old.zone_for(zone) != zone
        if is_behind and (new := in_zone(old, zone, step.now)):
            step.put(new)
    step.note("link-zone-set", name=link.name, zone=ZoneName(zone), time=Clock(step.now.astimezone(zone).time()))
    if link.zone is None:
        step.tell(link.other_id, "link-zone-given", name=who.name, zone=ZoneName(zone))
    return await step.finish("link", can_be_undone=False)


async def _on_other_clocks(step: Step, zone: ZoneInfo) -> list[Reminder]:
    """The actor's own and received series that follow another zone, except those that were set for a named zone."""
    theirs = list(map(Reminder, await reminders.pending_by(step.tx, step.who.user_id)))
    here = [] if step.who.in_group else await pending_here(step.tx, step.who, _MOST_RECEIVED, subscribed=False)
    theirs += [each for each in here if each.is_received_by(step.who)]
    return [each for each in theirs if each.recurrence and not each.details.named_zone and each.zone_for(zone) != zone]


async def rezone(step: Step, asked: Rezone) -> Effect:
    """Move the actor's series to their own zone. A series that would have no time left there is not moved."""
    zone, moved = step.who.zone, []
    for family in await step.lock_all(await _on_other_clocks(step, zone)):
        old = family.reminder
        if new := in_zone(old, zone, step.now):
            moved.append(step.put(new))
            if old.details.leads and new.occurrence != old.occurrence:
                await step.withdraw(family, old.occurrence)
    step.note("zone-series-moved", count=len(moved), zone=ZoneName(zone))
    return await step.finish("rezone", *moved)


def in_zone(old: Reminder, zone: ZoneInfo, now: datetime) -> Reminder | None:
    if (before := old.recurrence) is None or not old.pending:
        return None

    def same_wall_time(instant: datetime) -> datetime:
        return instant.astimezone(before.zone).replace(tzinfo=zone).astimezone(UTC)

    def same_midnight(instant: datetime) -> datetime:
        is_day_ahead = instant > now and instant.astimezone(before.zone).time() == time()
        return same_wall_time(instant) if is_day_ahead else instant

    series, pause, after = before.moved_to(zone), old.details.pause, now
    if pause:  # "until Monday" means Monday where they now are
        pause = replace(pause, start=same_midnight(pause.start), until=pause.until and same_midnight(pause.until))
    if old.job.state != "paused" and not series.pattern.rule.is_within_a_day:
        # Go on from the pending alert's time on the new clock, so that no day is doubled or dropped.
        after = same_wall_time(old.fire_at) - timedelta(hours=1, seconds=1)  # an hour's room for a clock change
    return old.rewritten(old.details.changed(repeat=series.to_json(), pause=pause)).rescheduled(after)
