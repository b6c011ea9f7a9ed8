"""What every benchmark shares: its size flags, and the table that it prints."""

import argparse
import asyncio
import os
import platform
import sys
from argparse import Namespace
from collections.abc import AsyncIterator, Callable
from typing import NamedTuple

from benchmarks.rig import Spoiled


class Row(NamedTuple):
    what: str
    ours: str
    target: str
    holds: bool
    peer: str = "–"  # where APScheduler does not do the same work


Benchmark = Callable[[Namespace], AsyncIterator[Row]]


def run(description: str | None, *benchmarks: Benchmark) -> None:
    """Print each row as it is measured, and exit non-zero unless every target holds."""
    options = _parser(description).parse_args()
    print(f"Python {platform.python_version()}, {platform.system()} {platform.machine()}, {os.cpu_count()} cores.")
    print("\n| what | duebot | APScheduler | target | holds |\n|---|---|---|---|---|", flush=True)

    async def measure() -> bool:
        verdicts = []
        for benchmark in benchmarks:
            async for row in benchmark(options):
                print(f"| {row.what} | {row.ours} | {row.peer} | {row.target} | {'yes' if row.holds else '**no**'} |")
                sys.stdout.flush()
                verdicts.append(row.holds)
        return all(verdicts)

    try:
        sys.exit(0 if asyncio.run(measure()) else 1)
    except Spoiled as error:
        sys.exit(f"benchmark: {error}")


def _count(text: str) -> int:
    if not text.isdecimal() or int(text) < 1:
        raise argparse.ArgumentTypeError(f"{text} is not a whole number above zero")
    return int(text)


def _parser(description: str | None) -> argparse.ArgumentParser:
    parser = argparse.ArgumentParser(description=description, formatter_class=argparse.ArgumentDefaultsHelpFormatter)
    for flag, default, meaning in (
        ("--pending", [100_000], "lateness: reminders waiting in the database"),
        ("--timed", 150, "lateness: reminders that come due, ten a second"),
        ("--crowd", 1500, "peak: reminders due in one second"),
        ("--overdue", 20_000, "peak: reminders that came due a day ago"),
        ("--people", 100, "distant: people who write at once"),
        ("--due", 2000, "throughput: reminders due at once"),
        ("--messages", 20, "cards and distant: messages, one after another"),
        ("--stored", [1000, 100_000], "footprint: reminders waiting in the database"),
        ("--lines", 100_000, "importing: reminders in the file"),
        ("--calendars", 1000, "upkeep: subscribed calendars of 100 events"),
        ("--chats", 10_000, "upkeep: chats with a month of deliveries"),
        ("--rounds", 3, "features, throughput and start: the median of this many counts"),
        ("--lead", 10, "seconds allowed for storing reminders before they come due"),
    ):
        many = "+" if isinstance(default, list) else None
        parser.add_argument(flag, type=_count, nargs=many, default=default, metavar="N", help=meaning)
    return parser
