"""Deliveries a second, from the due instant to the last arrival, with pacing lifted and no model.

Telegram is on loopback, so this is the computing that a delivery takes, and nothing that a person would feel.

The target is set against APScheduler with python-telegram-bot as it comes. A second figure gives APScheduler
duebot's HTTP transport too, which shows how much of the difference is the transport's.
"""

import statistics
from argparse import Namespace
from collections.abc import AsyncIterator

from benchmarks.rig import due_soon, open_rig
from benchmarks.table import Row, run


async def _ours(options: Namespace) -> float:
    async with open_rig(distant=False) as rig:
        await rig.start(SENDS_PER_SECOND="0", LLM_MODEL="")
        await rig.store(due := due_soon(options.due, options.lead))
        return len(due) / max(await rig.lateness(due))


async def _theirs(options: Namespace, *flags: str) -> float:
    async with open_rig(distant=False) as rig:
        await rig.start_peer(due := due_soon(options.due, options.lead), *flags)
        return len(due) / max(await rig.lateness(due))


async def measure(options: Namespace) -> AsyncIterator[Row]:
    # Taken in turn, so that a slow spell of the machine falls on all alike.
    rounds = [
        (await _ours(options), await _theirs(options), await _theirs(options, "--aiohttp"))
        for _ in range(options.rounds)
    ]
    ours, theirs, same_transport = map(statistics.median, zip(*rounds, strict=True))
    yield Row(
        f"{options.due:,} due at once, with pacing lifted",
        f"{ours:,.0f} a second, {ours / theirs:.2f} times",
        "at least 1.5 times APScheduler's rate",
        ours >= 1.5 * theirs,
        f"{theirs:,.0f} a second",
    )
    yield Row(
        "the same, with APScheduler on duebot's transport",
        f"{ours / same_transport:.2f} times",
        "ahead of it",
        ours > same_transport,
        f"{same_transport:,.0f} a second",
    )


if __name__ == "__main__":
    run(__doc__, measure)
