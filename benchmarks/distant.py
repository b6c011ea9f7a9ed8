"""With Postgres 20 ms away and no model: the wait for a card, a rush of people, and what an idle bot asks of it."""

import asyncio
import signal
import statistics
import time
from argparse import Namespace
from collections.abc import AsyncIterator

from benchmarks.postgres import at_a_distance, running_postgres
from benchmarks.rig import due_soon, open_rig, wait_for
from benchmarks.table import Row, run

_REQUEST = "remind me in 5 hours to air the attic"
_IDLE_SECONDS = 10


async def measure(options: Namespace) -> AsyncIterator[Row]:
    # Telegram is on loopback, so that these are the database's figures alone.
    async with running_postgres() as server, at_a_distance(server) as distance, open_rig(distant=False) as rig:
        rig.settings |= {"DATABASE_URL": distance.url, "LLM_MODEL": ""}
        leader, _ = await rig.start()
        wait = statistics.median([await rig.answer_seconds(_REQUEST) for _ in range(options.messages)])
        yield Row("Postgres 20 ms away: message to card, no model", f"median {wait:.2f} s", "0.6 s", wait <= 0.6)

        await rig.store(others := due_soon(10, options.lead, apart=0.5))
        arriving = asyncio.create_task(rig.lateness(others))
        await asyncio.sleep(others[0].due - 1 - time.time())
        waits = await asyncio.gather(*(rig.answer_seconds(_REQUEST) for _ in range(options.people)))
        late = max(await arriving)
        yield Row(
            f"the same, {options.people} people at once: others' reminders",
            f"at most {late:.2f} s late; the last card after {max(waits):.1f} s",
            "1 s; 4 s",
            late <= 1 and max(waits) <= 4,
        )

        before = distance.round_trips
        await asyncio.sleep(_IDLE_SECONDS)
        rate = (distance.round_trips - before) / _IDLE_SECONDS
        standby = await rig.duebot("run")
        await wait_for(lambda: "running as @" in standby.output, "a second process")
        await leader.stop(signal.SIGKILL)
        takeover = await rig.answer_seconds("/id")
        yield Row(
            "idle, on Postgres",
            f"{rate:.1f} round trips a second; another process answers {takeover:.0f} s after a kill",
            "5, and 20 s",
            rate <= 5 and takeover <= 20,
        )


if __name__ == "__main__":
    run(__doc__, measure)
