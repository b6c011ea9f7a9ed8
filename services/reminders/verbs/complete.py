"""Done, for an occurrence that has come or ahead of time."""

from dataclasses import replace
from datetime import datetime, timedelta

from dateutil.relativedelta import relativedelta

from models import occurrences as records
from models.occurrences import Completion, Record
from models.retention import KEEP_RECORD
from services.base.errors import Refusal
from services.base.text import shorten
from services.reminders.model import occurrences
from services.reminders.model.details import Addressee
from services.reminders.model.facts import Moment, Names
from services.reminders.model.occurrences import Occurrence
from services.reminders.model.timeline import whole_second
from services.reminders.operations import Complete, CompleteAll
from services.reminders.verbs.outcome import Effect
from services.reminders.verbs.step import Family, Step
from services.timing.recurrence import Recurrence

_WHILE_OTHERS_ANSWER = timedelta(days=7)  # how long an unsent occurrence remembers who has done it early
_INTERVALS = {
    "SECONDLY": relativedelta(seconds=1),
    "MINUTELY": relativedelta(minutes=1),
    "HOURLY": relativedelta(hours=1),
    "DAILY": relativedelta(days=1),
    "WEEKLY": relativedelta(weeks=1),
    "MONTHLY": relativedelta(months=1),
    "YEARLY": relativedelta(years=1),
}


async def complete(step: Step, asked: Complete) -> Effect:
    family = await step.lock(asked.reminder_id, or_item=True)
    if not family.root.is_sent_by(step.who):  # a link's sender may have heard by phone that it was done
        family.root.require_may_answer(step.who)
    if family.root.is_item:
        if not family.root.details.done:
            family.root.require_pending()
            step.put(family.root.marked_done("done", step.now))
        return await step.finish("complete", family.root)
    if not (event_at := asked.event_at or await step.event_meant(family)):
        if family.root.job.state == "cancelled":
            family.root.require_pending()
        moved = [child.event_at for child in family.moved]
        event_at = min([family.root.coming_event(step.now), *moved]) if family.root.pending else family.root.event_at
    await _complete(step, family, whole_second(event_at))
    return await step.finish("complete", family.root)


async def complete_all(step: Step, asked: CompleteAll) -> Effect:
    sent_by = asked.sent_by
    theirs = await open_for_actor(step, sent_by, all_topics=asked.all_topics)
    # Events that were only warned of stay open: ticking off today's chores must not silence Friday's flight.
    ahead = [each for each in theirs if each.is_ahead(step.now)]
    if sent_by or len(ahead) < len(theirs):
        theirs = [each for each in theirs if not each.is_ahead(step.now)]
    if sent_by:  # the list showed a snoozed reminder as coming, if at all
        snoozed = await occurrences.snoozed(step.tx, step.who.chat_id)
        theirs = [
            each for each in theirs if each.reminder.is_shared or (each.reminder.id, each.event_at) not in snoozed
        ]
    if not theirs:
        raise Refusal("nothing-open")
    families = {family.root.id: family for family in await step.lock_all([each.reminder for each in theirs])}
    for each in reversed(theirs):
        family = families[each.reminder.id]
        await _complete(step, replace(family, root=step.current(family.root)), each.event_at)
    if len(families) > 1:
        step.notes.clear()  # the notes don't say which reminder they are about
    for each in ahead:
        if each not in theirs:
            step.note("done-left-ahead", content=shorten(each.reminder.content, 60))
    return await step.finish("complete", *(family.root for family in families.values()))


async def open_for_actor(step: Step, sent_by: datetime | None, *, all_topics: bool) -> list[Occurrence]:
    opened = await occurrences.open_here(step.tx, step.who, step.now, all_topics=all_topics)
    return [
        each
        for each in opened
        if each.is_open_for(step.who) and whole_second(each.sent_at or step.now) <= (sent_by or step.now)
    ]


async def _complete(step: Step, family: Family, event_at: datetime) -> None:
    root, who, now = family.root, step.who, step.now
    known = await occurrences.get(step.tx, root, event_at)
    before = known or Occurrence(root, Record(root.id, event_at, who.chat_id, None, now + _WHILE_OTHERS_ANSWER))
    is_news = not before.done_at and not before.is_done_by(who)
    mine = (Completion(who.user_id, who.name, who.username, now),) if is_news else ()
    after = replace(before, completions=(*before.completions, *mine))
    # A person on duty answers only for themselves. Anyone else who may answer, such as an admin, closes it for all.
    me = next((person for person in root.on_duty(event_at) if person.is_member(who)), None)
    rest = after.waiting_for if me and not before.done_at else []
    if is_news:
        after = replace(after, record=replace(before.record, done_at=None if rest else now))
        await step.save_occurrence(after.record, known.record if known else None)
        await records.add_completion(step.tx, after.record, who.user_id, now, now + KEEP_RECORD)
    if who.in_group:
        step.note("done-by", names=Names(tuple(after.done_by)))
    if me and rest:
        step.note("done-waiting-for", names=Names(tuple(each.name for each in rest)))
        _excuse(step, family, event_at, me)
        return
    for child in family.following_up(event_at):
        step.put(child.marked_done("cancelled", now))
    if is_news:
        _end_occurrence(step, family, event_at, was_sent=bool(before.sent_at))


def _excuse(step: Step, family: Family, event_at: datetime, person: Addressee) -> None:
    """Stop mentioning this person about the occurrence, since they are done and the others aren't."""
    step.leave_out(family.following_up(event_at), person)
    for each in (family.root, *family.children):
        if each.pending and not each.follows_up and event_at >= each.occurrence:
            excused = (*(pair for pair in each.details.excused if pair[0] > step.now), (event_at, person.name))
            step.put(each.rewritten(each.details.changed(excused=excused)))


def _end_occurrence(step: Step, family: Family, event_at: datetime, *, was_sent: bool) -> None:
    """Send nothing more about an occurrence that is done, and note when the series comes next."""
    root = family.root
    owner = next((child for child in family.moved if child.occurrence == event_at), root)
    is_to_come = owner.pending and (event_at > step.now or event_at == owner.occurrence)
    if is_to_come and was_sent and any(at > step.now for _, at in owner.timeline.warnings_of(event_at)):
        step.note("done-no-more-warnings")
    elif is_to_come and not was_sent:
        step.note("done-early", when=step.moment(event_at, root))
    if is_to_come and not owner.recurrence:
        step.put(owner.marked_done("done", step.now))
    if not (root.pending and (series := root.recurrence)):
        return
    if root.details.after_done:
        following = _counted_from_now(series, event_at, step.now)
    elif is_to_come and owner is root:
        following = series.without(event_at)
    else:
        return
    root = root.with_turn_taken(event_at) if owner is root else root
    rest = following and root.rewritten(root.details.changed(repeat=following.to_json()))
    root = step.put((rest and rest.rescheduled(step.now)) or root.marked_done("done", step.now))
    if root.job.state == "pending":
        next_at = min([root.event_at, *(child.event_at for child in family.moved if child is not owner)])
        step.note("done-next", when=Moment(next_at, series.zone, step.now))


def _counted_from_now(series: Recurrence, done: datetime, now: datetime) -> Recurrence | None:
    """The series restarted one interval from today, at its own time of day. None if that is past its end."""
    rule = series.pattern.rule
    interval = _INTERVALS[rule.frequency] * rule.interval
    if rule.is_within_a_day:
        first = now + interval
    else:
        first = datetime.combine(now.astimezone(series.zone).date() + interval, series.start.time(), series.zone)
    following = series.after(max(done + timedelta(seconds=1), now))
    if following is None or (rule.end and first.astimezone(series.zone).replace(tzinfo=None) > rule.end):
        return None
    return series.restarted(first, replacing=following)
