"""The time from launch to the first poll, and peak resident memory after some turns, as the database grows."""

import itertools
import signal
import statistics
from argparse import Namespace
from collections.abc import AsyncIterator

from benchmarks.rig import Rig, backlog, open_rig
from benchmarks.table import Row, run

_TURNS = 20
_FLAT = 1.05


async def measure(options: Namespace) -> AsyncIterator[Row]:
    sizes, starts, peaks = sorted(set(options.stored)), [], []
    async with open_rig(distant=False) as rig:
        for stored, wanted in itertools.pairwise([0, *sizes]):
            await rig.store(backlog(stored, wanted))
            starts.append(statistics.median([await _start_seconds(rig) for _ in range(options.rounds)]))
            peaks.append(await _peak_megabytes(rig))
        bot, _ = await rig.start()
        await rig.ask()
        first_answer = rig.telegram.sent[-1].at - bot.started_at
    pending = " / ".join(f"{size:,}" for size in sizes)
    yield Row(
        f"start to first poll, with {pending} pending",
        " / ".join(f"{seconds:.1f}" for seconds in starts) + " s",
        "at most 3 s",
        max(starts) <= 3,
    )
    yield Row("start to the first card through the model", f"{first_answer:.1f} s", "5.4 s", first_answer <= 5.4)
    yield Row(
        f"peak memory with litellm loaded, with {pending} pending",
        " / ".join(f"{peak:.0f}" for peak in peaks) + " MB",
        f"at most 400 MB, flat within {_FLAT - 1:.0%}",
        max(peaks) <= min(400, _FLAT * min(peaks)),
    )


async def _start_seconds(rig: Rig) -> float:
    bot, seconds = await rig.start()
    await bot.stop(signal.SIGKILL)
    return seconds


async def _peak_megabytes(rig: Rig) -> float:
    bot, _ = await rig.start()
    for _ in range(_TURNS):
        await rig.ask()
    peak = bot.peak_megabytes
    await bot.stop()
    return peak


if __name__ == "__main__":
    run(__doc__, measure)
