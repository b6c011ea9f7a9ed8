"""From a person's message to the card that confirms it, through a model that answers at once."""

import statistics
from argparse import Namespace
from collections.abc import AsyncIterator

from benchmarks.rig import open_rig
from benchmarks.table import Row, run


async def measure(options: Namespace) -> AsyncIterator[Row]:
    async with open_rig() as rig:
        await rig.start()
        await rig.ask()  # by its end, litellm is loaded
        for where, most in (("150 to 300 ms away", 400), ("on loopback", 100)):
            waits = [1000 * await rig.ask() for _ in range(options.messages)]
            median = statistics.median(waits)
            yield Row(
                f"message to card, with a model that answers at once and Telegram {where}",
                f"median of {options.messages:,}: {median:.0f} ms, slowest {max(waits):.0f} ms",
                f"median at most {most} ms",
                median <= most,
            )
            rig.telegram.round_trip = None


if __name__ == "__main__":
    run(__doc__, measure)
