"""What the bot does unasked, at scale: reading subscribed calendars, pruning, and a backup and its restore."""

import asyncio
import sqlite3
import time
from argparse import Namespace
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager, closing
from datetime import UTC, datetime, timedelta

from benchmarks.rig import DAY, Rig, open_rig
from benchmarks.table import Row, run
from models import calendars, jobs, retention
from models.database import Database, Tx
from services.base.messages import Message
from tests.standins.site import Site

_EVENTS = 100
_DAYS = 31  # of two deliveries a day in each chat, so that the oldest day's are pruned


def _calendar() -> bytes:
    starts = (datetime.now(UTC) + timedelta(days=1, hours=12 * number) for number in range(_EVENTS))
    events = (
        f"BEGIN:VEVENT\r\nUID:{number}\r\nDTSTART:{start:%Y%m%dT%H%M%SZ}\r\nSUMMARY:Call {number}\r\nEND:VEVENT\r\n"
        for number, start in enumerate(starts)
    )
    return f"BEGIN:VCALENDAR\r\n{''.join(events)}END:VCALENDAR\r\n".encode()


async def _calendars(options: Namespace) -> AsyncIterator[Row]:
    async with open_rig(distant=False) as rig, Site() as site:
        address = site.serve("/a.ics", _calendar(), "text/calendar")  # with no ETag, so it is sent whole each time
        await rig.start(LLM_MODEL="", OWNER_IDS="5", WEB_PRIVATE_HOSTS=site.host)
        async with Database(rig.settings["DATABASE_URL"]) as db:
            ours = jobs.c.source == calendars.SOURCE
            for what, most in (("the first read", 30), ("a round in which none has changed", 10)):
                began = datetime.now(UTC)
                async with db.write() as tx:
                    if not (await tx.execute(jobs.table.update().where(ours).values(wake_at=began))).rowcount:
                        chats = range(-options.calendars, 0)
                        new = (
                            jobs.NewJob(calendars.SOURCE, "", None, chat, 0, 5, data={"address": address})
                            for chat in chats
                        )
                        await jobs.add_many(tx, new, began)
                unread = ours & (jobs.c.last_run_at.is_(None) | (jobs.c.last_run_at < began))
                async with db.read() as tx:
                    while await jobs.where(tx, unread, limit=1):  # noqa: ASYNC110
                        await asyncio.sleep(0.25)
                seconds = (datetime.now(UTC) - began).total_seconds()
                what = f"{options.calendars:,} calendars of {_EVENTS} events: {what}"
                yield Row(what, f"{seconds:.1f} s", f"1,000 in {most} s", seconds <= most * options.calendars / 1000)


def _fill(rig: Rig, chats: int) -> None:
    """Each delivery leaves a job, a run, a mail and a line of history."""
    count, month = 2 * _DAYS * chats, _DAYS * DAY * 10**6
    each = (
        f"WITH RECURSIVE numbers(n) AS (SELECT 1 UNION ALL SELECT n + 1 FROM numbers WHERE n < {count}),"
        f" sent AS (SELECT n, 1 + n % {chats} AS chat, {int(time.time() * 10**6) - month} + n * {month // count} AS at"
        " FROM numbers) INSERT INTO"
    )
    body = str(Message.plain("Reminder: air the attic " * 10).to_json()).replace("'", '"')
    with closing(sqlite3.connect(rig.folder / "duebot.db")) as file, file:
        for rows in (
            "jobs (source, state, chat_id, topic_id, user_id, content, data, fire_at, created_at, finished_at)"
            " SELECT 'user_reminder', 'done', chat, 0, chat, 'air the attic', '{}', at, at, at",
            "runs (job_id, due_at, attempts, failures, status, finished_at) SELECT n, at, 1, 0, 'ok', at",
            "outbox (channel, chat_id, topic_id, user_id, body, priority, job_id, run_id, due_at, queued_at, state,"
            f" finished_at) SELECT 'telegram', chat, 0, chat, '{body}', 0, n, n, at, at, 'sent', at",
            "history (chat_id, topic_id, user_id, role, text, said_at, author, zone)"
            " SELECT chat, 0, chat, 'assistant', 'Reminder: air the attic', at, '', 'UTC'",
        ):
            file.execute(f"{each} {rows} FROM sent")


class _Timed(Database):
    longest_write = 0.0

    @asynccontextmanager
    async def write(self, **how: bool) -> AsyncIterator[Tx]:
        began = time.monotonic()
        async with super().write(**how) as tx:
            yield tx
        self.longest_write = max(self.longest_write, time.monotonic() - began)


async def _copies_and_pruning(options: Namespace) -> AsyncIterator[Row]:
    async with open_rig() as rig:
        await rig.make_database()
        _fill(rig, options.chats)
        backup = await (await rig.duebot("backup", "copy.db")).succeed()
        restore = await (await rig.duebot("restore", "copy.db", DATABASE_URL="sqlite:///new.db")).succeed()
        what = f"`restore` of {options.chats:,} chats with a month of deliveries"
        yield Row(what, f"{restore:.1f} s, and `backup` {backup:.1f} s", "15 s", restore <= 15)
        async with _Timed(rig.settings["DATABASE_URL"]) as db:
            while await retention.prune(db, datetime.now(UTC)):
                pass
        held = db.longest_write
        yield Row("pruning a day of them: the write lock", f"{held:.2f} s at a time", "0.1 s", held <= 0.1)


async def measure(options: Namespace) -> AsyncIterator[Row]:
    for part in (_calendars, _copies_and_pruning):
        async for row in part(options):
            yield row


if __name__ == "__main__":
    run(__doc__, measure)
