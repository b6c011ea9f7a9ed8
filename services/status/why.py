"""/why: what became of this chat's recent reminders, with Retry on one that failed."""

from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass
from datetime import datetime, timedelta

from models import reminders, status
from models.database import Tx
from models.jobs import Job
from models.outbox import Mail
from models.retention import KEEP
from services.app import Turn
from services.base.buttons import ButtonData
from services.base.errors import Refusal
from services.base.messages import Message, Span, in_rows
from services.base.text import shorten
from services.pipeline.speakers import Speaker
from services.reminders.model import occurrences
from services.reminders.model.occurrences import Occurrence
from services.reminders.model.reminder import Reminder, find
from services.reminders.views.members import as_viewer
from services.reminders.views.words import outside, recent_moment, who_has_done
from services.timing.phrasing import length_of_time
from services.timing.zones import zone_label

MOST_SHOWN = 10
_SEARCHED = 120  # deliveries; one reminder may nag ten times
_ON_TIME = timedelta(seconds=2)
_DOWNTIME = timedelta(seconds=15)  # a busy chat defers a reminder for less than this


class RetryButton(ButtonData):
    action = "retry"
    mail_id: int
    attempts: int  # names the attempt that failed, so that a second tap sends nothing more


@dataclass(frozen=True)
class _Row:
    at: datetime
    reminder: Reminder
    told: str
    retry: Mail | None = None


async def why_command(turn: Turn) -> None:
    async with turn.app.db.read() as tx:  # so that no writer waits for the search
        report = await _report(tx, turn.who, turn.app.clock.now())
    await turn.answer(report)


async def tap_retry(turn: Turn, tapped: RetryButton) -> str:
    who, now = turn.who, turn.app.clock.now()
    async with turn.finish() as tx:
        mail = await status.delivery(tx, who.chat_id, tapped.mail_id)
        if mail is None:
            raise Refusal("button-stale")
        reminder = await find(tx, who, mail.job_id or 0)
        reminder.require_may_answer(who)
        if await _is_cancelled(tx, reminder.job):
            notice = "reminder-already-cancelled"
        elif mail.attempts == tapped.attempts and await status.send_again(tx, mail.id, mail.attempts, now):
            notice = "why-retrying"
        else:
            notice = "why-retried-already"
    return who.say(notice)


async def _is_cancelled(tx: Tx, job: Job) -> bool:
    family = await reminders.with_ids(tx, job.chat_id, {job.id, job.parent_id or job.id})
    return any(each.state == "cancelled" for each in family)


async def _report(tx: Tx, who: Speaker, now: datetime) -> Message:
    """The answer to /why. A forum's General, which has no topic, covers every topic."""
    who, topic_id = await as_viewer(tx, who), who.topic_id or None
    rows = [_of_job(job, who, now) for job in await status.undelivered(tx, who.chat_id, topic_id, now, MOST_SHOWN)]
    lately = await occurrences.recent_here(tx, who, now, since=now - KEEP, all_topics=not topic_id)
    rows += [
        _Row(each.done_at, each.reminder, _of_early(each, who, now))
        for each in lately
        if each.done_at and not each.sent_at and each.event_at > each.done_at
    ]
    rows += await _delivery_rows(tx, who, lately, now)
    if not rows:
        return Message.plain(who.say("why-nothing", days=KEEP.days))
    # The title gives the time of the report, since the report may queue behind the reminders that it calls waiting.
    spans = [Span(who.say("why-title", now=recent_moment(now, who, now), zone=zone_label(who.zone, who.language)))]
    rows, retries = sorted(rows, key=lambda each: each.at, reverse=True)[:MOST_SHOWN], []
    for number, row in enumerate(rows, 1):
        spans += [Span(f"\n\n{number}. "), Span(shorten(row.reminder.content, 100), "bold"), Span(f"\n{row.told}")]
        if failed := row.retry:
            retries.append(
                RetryButton(mail_id=failed.id, attempts=failed.attempts).button(who.say("why-button-retry", n=number))
            )
    return Message(tuple(spans), in_rows(retries), outside=outside(row.reminder for row in rows))


async def _delivery_rows(tx: Tx, who: Speaker, lately: Sequence[Occurrence], now: datetime) -> list[_Row]:
    """A row for each occurrence's latest delivery.

    Earlier warnings and nags are counted, and the first late one named.
    """
    by_event = {(each.reminder.id, each.event_at): each for each in lately}
    found = await status.recent_deliveries(tx, who.chat_id, who.topic_id or None, _SEARCHED)
    keyed = [(mail, job, (Reminder(job).root_id, mail.occurrence or mail.due_at)) for mail, job in found]
    uncounted = Counter(key for mail, _, key in keyed if mail.state == "sent")
    first_late = {key: mail for mail, _, key in keyed if mail.state == "sent" and not _was_on_time(mail)}
    rows: list[_Row] = []
    for mail, job, key in keyed:
        lines, event_at = [_of_mail(mail, who, now)], key[1]
        if event_at > mail.due_at:
            lines.append(who.say("why-warning", event=recent_moment(event_at, who, now)))
        if mail.state == "sent" and (times := uncounted.pop(key, 0)):
            lines += [who.say("why-sent-times", count=times)] if times > 1 else []
            lines += [_of_mail(late, who, now)] if (late := first_late.get(key, mail)) is not mail else []
            occurrence = by_event.get(key)
            if occurrence and not (occurrence.is_ahead(now) and occurrence.state(now) == "missed"):
                lines.append(_outcome(occurrence, who, now))
        elif mail.state == "sent" or (mail.state == "void" and job.parent_id):
            continue
        may_retry = mail.state == "failed" and not await _is_cancelled(tx, job)
        rows.append(_Row(mail.due_at, Reminder(job), "\n".join(lines), mail if may_retry else None))
        if len(rows) == MOST_SHOWN:
            break
    return rows


def _was_on_time(mail: Mail) -> bool:
    return mail.state == "sent" and mail.finished_at is not None and mail.finished_at - mail.due_at < _ON_TIME


def _outcome(occurrence: Occurrence, who: Speaker, now: datetime) -> str:
    at = recent_moment(occurrence.done_at or now, who, now)
    outcome = who.say(f"why-{occurrence.state(now)}", at=at)
    return f"{outcome} {who_has_done(occurrence).in_words(who.language)}" if occurrence.completions else outcome


def _of_early(occurrence: Occurrence, who: Speaker, now: datetime) -> str:
    early = who.say("why-done-early", due=recent_moment(occurrence.event_at, who, now))
    return f"{early}\n{_outcome(occurrence, who, now)}"


def _of_job(job: Job, who: Speaker, now: datetime) -> _Row:
    due_at = Reminder(job).fire_at
    due, ended_at = recent_moment(due_at, who, now), job.finished_at or due_at
    if job.state == "cancelled":
        told = who.say("why-cancelled", due=due, at=recent_moment(ended_at, who, now))
    elif job.state == "dead":
        told = who.say("why-failed", due=due, cause=who.say("why-cause-bug"))
    else:
        told = who.say("why-waiting", due=due)
    return _Row(ended_at, Reminder(job), told)


def _of_mail(mail: Mail, who: Speaker, now: datetime) -> str:
    due, ended_at = recent_moment(mail.due_at, who, now), mail.finished_at or now
    match mail.state:
        case "sent" if _was_on_time(mail):
            return who.say("why-sent", at=recent_moment(ended_at, who, now))
        case "sent":
            late = length_of_time(ended_at - mail.due_at, who.language)
            return who.say("why-sent-late", at=recent_moment(ended_at, who, now), late=late, cause=_cause(mail, who))
        case "failed":
            return who.say("why-failed", due=due, cause=_cause(mail, who))
        case "void":
            return who.say("why-replaced", due=due)
    if mail.error is None:
        return who.say("why-waiting", due=due)
    return who.say("why-being-retried" if mail.attempts else "why-held", due=due, cause=_cause(mail, who))


def _cause(mail: Mail, who: Speaker) -> str:
    if mail.error is None:
        return who.say("why-cause-away" if mail.queued_at - mail.due_at > _DOWNTIME else "why-cause-busy")
    if not mail.attempts and mail.state != "failed":  # only a block leaves an error and counts no attempt
        return who.say("why-cause-blocked")
    return who.say("why-cause-telegram", error=shorten(mail.error, 120))
