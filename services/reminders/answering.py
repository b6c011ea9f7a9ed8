"""Answering a reminder that has come: Done, snooze, or dismiss. Done also works ahead of time."""

from dataclasses import replace
from datetime import datetime, timedelta

from dateutil.relativedelta import relativedelta

from models import occurrences as records
from models import outbox
from models.database import Tx
from models.occurrences import Completion, Record
from models.retention import KEEP
from services.app import Context
from services.base.errors import Refusal
from services.base.text import shorten
from services.reminders import occurrences
from services.reminders.booking import require_ahead
from services.reminders.model.details import Addressee
from services.reminders.model.reminder import Change, Reminder
from services.reminders.model.timeline import whole_second
from services.reminders.occurrences import OPEN_FOR, Occurrence
from services.reminders.step import Family, Step
from services.reminders.words import names, who_has_done
from services.timing.phrasing import moment
from services.timing.recurrence import Recurrence

_INTERVALS = {
    "SECONDLY": relativedelta(seconds=1),
    "MINUTELY": relativedelta(minutes=1),
    "HOURLY": relativedelta(hours=1),
    "DAILY": relativedelta(days=1),
    "WEEKLY": relativedelta(weeks=1),
    "MONTHLY": relativedelta(months=1),
    "YEARLY": relativedelta(years=1),
}
_OPEN_AT_ONCE = 20  # of one series; several are open only where warnings overlap


async def complete(
    tx: Tx, context: Context, reminder: Reminder, event_at: datetime | None = None, message_id: int | None = None
) -> Change:
    """Mark one occurrence as done: that of the event or the delivery given, else the open one, else the coming one."""
    step = Step(tx, context, "complete")
    family = await step.lock(reminder)
    family.root.require_may_answer(step.who)
    if not (event_at := event_at or await _event_meant(step, family, message_id)):
        if family.root.job.state == "cancelled":
            family.root.require_pending()
        moved = [child.event_at for child in family.moved]
        event_at = min([family.root.coming_event(step.now), *moved]) if family.root.pending else family.root.event_at
    await _complete(step, family, whole_second(event_at))
    return await step.finish(family.root)


async def complete_all(
    tx: Tx, context: Context, *, all_topics: bool = False, sent_by: datetime | None = None
) -> Change:
    """All that is open for the speaker. `sent_by` leaves out what came after the list that they were looking at."""
    step, who = Step(tx, context, "complete"), context.who
    opened = await occurrences.open_here(tx, who, step.now, all_topics=all_topics)
    theirs = [
        each
        for each in opened
        if _is_open_for(each, context) and whole_second(each.sent_at or step.now) <= (sent_by or step.now)
    ]
    # Ticking off the day's chores must not silence Friday's flight.
    ahead = [each for each in theirs if each.is_ahead(step.now)]
    if sent_by or len(ahead) < len(theirs):
        theirs = [each for each in theirs if not each.is_ahead(step.now)]
    if not theirs:
        raise Refusal("nothing-open")
    families = {family.root.id: family for family in await step.lock_all([each.reminder for each in theirs])}
    for each in reversed(theirs):
        family = families[each.reminder.id]
        await _complete(step, replace(family, root=step.current(family.root)), each.event_at)
    if len(families) > 1:
        step.notes.clear()  # they don't say which reminder they are about
    for each in ahead:
        if each not in theirs:
            step.note("done-left-ahead", content=shorten(each.reminder.content, 60))
    return await step.finish(*(family.root for family in families.values()))


def _is_open_for(occurrence: Occurrence, context: Context) -> bool:
    reminder, who = occurrence.reminder, context.who
    if reminder.people:
        return any(person.is_speaker(who) for person in occurrence.waiting_for)
    return not who.in_group or reminder.details.everyone or reminder.job.user_id == who.user_id


async def _complete(step: Step, family: Family, event_at: datetime) -> None:
    root, who, now = family.root, step.who, step.now
    known = await occurrences.get(step.tx, root, event_at)
    before = known or Occurrence(root, Record(root.id, event_at, who.chat_id, None, now + OPEN_FOR))
    is_news = not before.done_at and all(each.user_id != who.user_id for each in before.completions)
    mine = (Completion(who.user_id, who.name, who.username, now),) if is_news else ()
    after = replace(before, completions=(*before.completions, *mine))
    # Whoever set it, or an admin, closes it for all, unless they are one of those whom it is for.
    me = next((person for person in root.people if person.is_speaker(who)), None)
    rest = after.waiting_for if me and not before.done_at else []
    if is_news:
        after = replace(after, record=replace(before.record, done_at=None if rest else now))
        await step.save_occurrence(after.record, known.record if known else None)
        await records.add_completion(step.tx, after.record, who.user_id, now, now + KEEP)
    if who.in_group:
        step.notes.append(who_has_done(after, who.language))
    if me and rest:
        step.note("done-waiting-for", names=names(rest, who.language))
        _excuse(step, family, event_at, me)
        return
    # What was sent before occurrences were kept has no record, and its nags can't name it.
    unnamed = family.nags if not known and event_at <= now else []
    for child in (*family.following_up(event_at), *unnamed):
        step.cancel(child.rewritten(child.details.changed(done=True)))
    if is_news:
        _end_occurrence(step, family, event_at, was_sent=bool(before.sent_at))


def _excuse(step: Step, family: Family, event_at: datetime, person: Addressee) -> None:
    """One of several is done, so nothing more about this occurrence mentions them."""
    _leave_out(step, family.following_up(event_at), person)
    for each in (family.root, *family.children):
        if each.pending and not each.follows_up and event_at >= each.occurrence:
            excused = (*(pair for pair in each.details.excused if pair[0] > step.now), (event_at, person.name))
            step.put(each.rewritten(each.details.changed(excused=excused)))


def _leave_out(step: Step, follow_ups: list[Reminder], person: Addressee) -> None:
    for child in follow_ups:
        if rest := [each for each in child.people if each.name != person.name]:
            step.put(child.rewritten(child.details.for_people(rest)))
        elif child.people:
            step.cancel(child.rewritten(child.details.changed(done=True)))


def _end_occurrence(step: Step, family: Family, event_at: datetime, *, was_sent: bool) -> None:
    """Send nothing more about it, and say what follows."""
    root = family.root
    owner = next((child for child in family.moved if child.occurrence == event_at), root)
    is_to_come = owner.pending and (event_at > step.now or event_at == owner.occurrence)
    if is_to_come and was_sent and any(at > step.now for _, at in owner.timeline.warnings_of(event_at)):
        step.note("done-no-more-warnings")
    elif is_to_come and not was_sent:
        step.note("done-early", when=moment(event_at, root.zone_for(step.who.zone), step.who.language, step.now))
    if is_to_come and not owner.recurrence:
        step.put(_finished(owner, step.now))
    if not (root.pending and (series := root.recurrence)):
        return
    if root.details.after_done:
        following = _counted_from_now(series, event_at, step.now)
    elif is_to_come and owner is root:
        following = series.without(event_at)
    else:
        return
    rest = following and root.rewritten(root.details.changed(repeat=following.to_json()))
    root = step.put((rest and rest.rescheduled(step.now)) or _finished(root, step.now))
    if root.job.state == "pending":
        next_at = min([root.event_at, *(child.event_at for child in family.moved if child is not owner)])
        step.note("done-next", when=moment(next_at, series.zone, step.who.language, step.now))


def _finished(reminder: Reminder, now: datetime) -> Reminder:
    return reminder.rewritten(reminder.details.changed(done=True)).ended("done", now)


def _counted_from_now(series: Recurrence, done: datetime, now: datetime) -> Recurrence | None:
    """The series going on one interval from today, at its own time of day. None if that is past its end."""
    rule = series.pattern.rule
    interval = _INTERVALS[rule.frequency] * rule.interval
    if rule.is_within_a_day:
        first = now + interval
    else:
        first = datetime.combine(now.astimezone(series.zone).date() + interval, series.start.time(), series.zone)
    following = series.after(max(done + timedelta(seconds=1), now))
    if following is None or (rule.until and first.astimezone(series.zone).replace(tzinfo=None) > rule.until):
        return None
    return series.restarted(first, replacing=following)


async def snooze(
    tx: Tx,
    context: Context,
    reminder: Reminder,
    until: datetime,
    event_at: datetime | None = None,
    message_id: int | None = None,
) -> Change:
    """Bring a delivered reminder back once. Another snooze moves that one. Of several people, each has their own."""
    step, who = Step(tx, context, "snooze"), context.who
    family = await step.lock(reminder)
    family.root.require_may_answer(who)
    require_ahead(until, context, reminder.content)
    event_at = event_at or await _event_meant(step, family, message_id)
    details = family.reminder.follow_up("snooze", event_at).changed(snoozed_message=message_id)
    if family.reminder.follows_up:  # an old nag doesn't know that nagging was changed or stopped since
        details = details.changed(nag_minutes=family.root.details.nag_minutes)
    follow_ups = family.following_up(event_at)
    nags = [child for child in follow_ups if child.details.role == "nag"]
    snoozes = [child for child in follow_ups if child.details.role == "snooze"]
    if family.root.is_shared:
        me = next((person for person in family.root.people if person.is_speaker(who)), Addressee.of(who))
        details = details.for_people([me]).changed(everyone=False, snoozed_message=None)
        snoozes = [child for child in snoozes if any(person.is_speaker(who) for person in child.people)]
        _leave_out(step, nags, me)
    else:
        step.cancel(*nags)
    if snoozes:
        return await step.finish(step.put(snoozes[0].due(until)))
    return await step.finish(await step.add(family.reminder.child(details, until)))


async def dismiss(tx: Tx, context: Context, reminder: Reminder) -> Change:
    """Close what is open without doing it. A series goes on."""
    step = Step(tx, context, "dismiss")
    family = await step.lock(reminder)
    family.root.require_may_change(step.who)
    if record := await open_record(step, family.root):
        await withdraw(step, family, record.event_at)
    elif follow_ups := [child for child in family.children if child.follows_up]:
        step.cancel(*follow_ups)
    else:
        raise Refusal("nothing-open")
    if family.root.pending and not family.root.recurrence:  # its further warnings
        step.cancel(family.root)
    return await step.finish(family.root)


async def withdraw(step: Step, family: Family, *events: datetime) -> None:
    """End these occurrences undone, with their snoozes and nags. That was a choice, so they are not missed."""
    for event_at in dict.fromkeys(map(whole_second, events)):
        if record := await records.get(step.tx, family.root.id, event_at):
            step.cancel(*family.following_up(event_at))
            if not record.done_at and record.lapses_at > step.now:
                await step.save_occurrence(replace(record, lapses_at=step.now, dismissed=True), record)


async def open_record(step: Step, root: Reminder) -> Record | None:
    """Where several are open, the one whose event comes first."""
    sent = await records.latest_sent(step.tx, root.id, _OPEN_AT_ONCE)
    return next((each for each in reversed(sent) if not each.done_at and each.lapses_at > step.now), None)


async def _event_meant(step: Step, family: Family, message_id: int | None) -> datetime | None:
    """That of the delivery being answered, else of the child that was named, else of the open occurrence."""
    mail = await outbox.sent_as(step.tx, step.who.chat_id, message_id) if message_id else None
    if mail and mail.run_id:
        return occurrences.event_of(mail)
    if family.reminder.details.role:
        return family.reminder.occurrence
    record = await open_record(step, family.root)
    return record.event_at if record else None
