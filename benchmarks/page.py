"""Every screen of the web page, in chats with 200 reminders and a year of history. Times are the bot's CPU time."""

import asyncio
import random
import re
import statistics
import time
from argparse import Namespace
from collections.abc import AsyncIterator, Sequence
from datetime import UTC, datetime, timedelta

import aiohttp

from benchmarks.features import fill, respond, saying
from benchmarks.rig import DAY, Rig, due_soon, iso, open_rig
from benchmarks.table import Row, run
from models import occurrences, reminders
from models.database import Database
from models.occurrences import Record
from tests.browser import free_port

_SHAPES = {
    "mixed": (None, None, "FREQ=DAILY", "FREQ=WEEKLY", "FREQ=MONTHLY", "FREQ=WEEKLY;BYDAY=MO,TU,WE,TH,FR"),
    "all daily": ("FREQ=DAILY",),
}
_SCREENS = ("", "/week", "/month", "/lists", "/history", "/search", "/search?q=errand", "/settings", "/edit")
_OF_ONE = ("/reminder?id={}", "/edit?id={}")


async def _with_a_year_of_history(rig: Rig, chat: int) -> int:
    """Each repeat came every day, and the first ten four times a day. Returns the id of one."""
    db, today = Database(rig.settings["DATABASE_URL"]), datetime.now(UTC).replace(microsecond=0)
    async with db.write() as tx:
        repeats = [job for job in await reminders.pending(tx, chat, None, 500) if "repeat" in job.data]
        repeats.sort(key=lambda job: job.id)
        records = [
            Record(job.id, at, chat, at, at, at if at.day % 9 else None)
            for n, job in enumerate(repeats)
            for at in (today - timedelta(hours=hours) for hours in range(24, 366 * 24, 6 if n < 10 else 24))
        ]
        await tx.execute(occurrences.table.insert(), [each.row() for each in records])
    await db.close()
    return repeats[0].id


async def _sign_in(rig: Rig, browser: aiohttp.ClientSession, chat: int) -> None:
    await saying("/app")(rig, chat)
    link = re.findall(r"http\S+", rig.telegram.messages(chat)[-1].text)[0]
    await browser.post(link, headers={"Origin": rig.settings["FEED_URL"]})


async def measure(options: Namespace) -> AsyncIterator[Row]:
    chance, port = random.Random(1), free_port()

    def shape(rules: Sequence[str | None]) -> dict[str, object]:
        rule = chance.choice(rules)
        return {"fire_at": iso(time.time() + chance.uniform(0.02, 1) * DAY)} | ({"rrule": rule} if rule else {})

    jar, address = aiohttp.CookieJar(unsafe=True), f"http://127.0.0.1:{port}"
    async with (
        open_rig(respond, distant=False) as rig,
        aiohttp.ClientSession(cookie_jar=jar, raise_for_status=True) as web,
    ):
        rig.settings |= {"HOST": "127.0.0.1", "PORT": str(port), "FEED_URL": address, "MESSAGES_PER_MINUTE": "10000"}
        bot, _ = await rig.start(RESOLVER_FIRST="true")
        chats = {name: await fill(rig, 199, lambda rules=rules: shape(rules)) for name, rules in _SHAPES.items()}
        ids = {chat: await _with_a_year_of_history(rig, chat) for chat in chats.values()}
        without = bot.megabytes_with_children
        for name, chat in chats.items():
            await _sign_in(rig, web, chat)
            for screen in (*_SCREENS, *_OF_ONE):
                costs = []
                for _ in range(options.rounds):
                    before = bot.cpu_seconds
                    size = len(await (await web.get(f"{address}/app{screen.format(ids[chat])}")).read()) / 1024
                    costs.append(1000 * (bot.cpu_seconds - before))
                cost = statistics.median(costs)
                label = f"/app{screen.format('N')}, {name}"
                yield Row(label, f"{cost:.0f} ms, {size:.0f} KB", "100 ms, 150 KB", cost <= 100 and size <= 150)
        added = bot.megabytes_with_children - without
        yield Row("memory that the page adds", f"{added:.1f} MB", "15 MB", added <= 15)
        await rig.store(others := due_soon(20, options.lead, apart=0.25))
        arriving = asyncio.create_task(rig.lateness(others))
        await asyncio.sleep(others[0].due - time.time())
        for screen in _SCREENS * 8:
            await (await web.get(f"{address}/app{screen}")).read()
        late = max(await arriving)
        yield Row("others' reminders, while screens are fetched", f"{late:.2f} s late", "0.5 s", late <= 0.5)


if __name__ == "__main__":
    run(__doc__, measure)
