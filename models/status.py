"""What became of a chat's reminders, and how the whole queue stands."""

from dataclasses import dataclass
from datetime import datetime

from sqlalchemy import ColumnElement, Table, func, select, true, update

from models import inbox, jobs, outbox, reminders
from models.database import Tx
from models.jobs import Job
from models.outbox import SELECT_MAIL, Mail

_NEWEST_MAIL = 5000  # lateness and failures are computed from this many, so that a long outbox costs no more


async def recent_deliveries(tx: Tx, chat_id: int, topic_id: int | None, most: int) -> list[tuple[Mail, Job]]:
    """A chat's newest deliveries, each with its reminder. A topic of None means the whole chat.

    A delivery that was withdrawn by a cancel is left out, since `undelivered` reports its reminder.
    """
    c = outbox.c
    found = await tx.execute(
        SELECT_MAIL.join_from(outbox.table, jobs.table, jobs.c.id == c.job_id)
        .where(c.chat_id == chat_id, c.run_id.is_not(None), jobs.c.source == reminders.SOURCE)
        .where(true() if topic_id is None else c.topic_id == topic_id)
        .where((c.state != "void") | (jobs.c.state != "cancelled"))
        .order_by(c.id.desc())
        .limit(most)
    )
    mails = [Mail(*row) for row in found]
    by_id = {job.id: job for job in await jobs.where(tx, jobs.c.id.in_([mail.job_id for mail in mails]))}
    return [(mail, by_id[mail.job_id]) for mail in mails if mail.job_id in by_id]


async def undelivered(tx: Tx, chat_id: int, topic_id: int | None, now: datetime, most: int) -> list[Job]:
    """Reminders that are due and not yet in the outbox, and the newest of those that were cancelled or broke."""
    c = jobs.c
    here = (
        (c.chat_id == chat_id)
        & (c.source == reminders.SOURCE)
        & (true() if topic_id is None else c.topic_id == topic_id)
    )
    # Pressing Done cancels a reminder's snooze or nag, so a cancelled child is not worth reporting.
    ended = (c.state == "dead") | ((c.state == "cancelled") & c.parent_id.is_(None))
    newest = select(jobs.table).where(here, c.finished_at.is_not(None), ended).order_by(c.finished_at.desc())
    due = await jobs.where(tx, here, c.finished_at.is_(None), c.state != "paused", c.fire_at <= now, limit=most)
    return [*due, *(Job(*row) for row in await tx.execute(newest.limit(most)))]


async def delivery(tx: Tx, chat_id: int, mail_id: int) -> Mail | None:
    c = outbox.c
    row = (await tx.execute(SELECT_MAIL.where(c.id == mail_id, c.chat_id == chat_id, c.run_id.is_not(None)))).first()
    return Mail(*row) if row else None


async def send_again(tx: Tx, mail_id: int, attempts: int, now: datetime) -> bool:
    """Put failed mail back in the queue. False if it has been tried again since it had that many attempts."""
    c = outbox.c
    tx.touch(outbox.table)
    failed = update(outbox.table).where(c.id == mail_id, c.state == "failed", c.attempts == attempts)
    again = failed.values(state="waiting", finished_at=None, queued_at=now, not_before=now, attempts=attempts + 1)
    return (await tx.execute(again)).rowcount > 0


@dataclass(frozen=True)
class Queue:
    reminders: int
    other_jobs: int
    overdue: int
    unanswered: int
    unsent: int
    held: int  # mail for chats that have blocked the bot
    failed: int
    dead: int
    lateness: list[float]  # of each reminder sent, in seconds, least first


async def queue(tx: Tx, overdue_before: datetime, since: datetime) -> Queue:
    async def count(table: Table, *conditions: ColumnElement[bool]) -> int:
        return int((await tx.execute(select(func.count()).select_from(table).where(*conditions))).scalar_one())

    # This query needs only the index of due times, so it stays quick with many jobs.
    counting = select(jobs.c.source, func.count(jobs.c.wake_at), func.count().filter(jobs.c.wake_at < overdue_before))
    sources = (await tx.execute(counting.group_by(jobs.c.source))).all()
    newest = select(outbox.c.job_id, outbox.c.run_id, outbox.c.state, outbox.c.due_at, outbox.c.finished_at)
    mail = newest.order_by(outbox.c.id.desc()).limit(_NEWEST_MAIL).subquery()
    source = select(jobs.c.source).where(jobs.c.id == mail.c.job_id).scalar_subquery().label("source")
    ended = (
        await tx.execute(select(mail, source).where(mail.c.run_id.is_not(None), mail.c.finished_at >= since))
    ).all()
    sent = (row for row in ended if row.state == "sent" and row.source == reminders.SOURCE)
    waiting = outbox.c.finished_at.is_(None)
    return Queue(
        reminders=sum(scheduled for name, scheduled, _ in sources if name == reminders.SOURCE),
        other_jobs=sum(scheduled for name, scheduled, _ in sources if name != reminders.SOURCE),
        overdue=sum(overdue for _, _, overdue in sources),
        unanswered=await count(inbox.table, inbox.c.finished_at.is_(None)),
        unsent=await count(outbox.table, waiting, outbox.c.not_before.is_not(None)),
        held=await count(outbox.table, waiting, outbox.c.not_before.is_(None)),
        failed=sum(row.state == "failed" for row in ended),
        dead=await count(jobs.table, jobs.c.finished_at >= since, jobs.c.state == "dead"),
        lateness=sorted((row.finished_at - row.due_at).total_seconds() for row in sent),
    )
