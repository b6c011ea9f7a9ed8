"""`duebot import` of a JSON Lines file into an empty database, from launch to exit."""

import re
from argparse import Namespace
from collections.abc import AsyncIterator

from benchmarks.rig import Spoiled, backlog, open_rig
from benchmarks.table import Row, run


async def measure(options: Namespace) -> AsyncIterator[Row]:
    async with open_rig() as rig:
        file = rig.write(backlog(0, options.lines))
        await rig.make_database()
        command = await rig.duebot("import", file)
        ours, output = await command.succeed(), command.output
        theirs = await (await rig.peer("add", file)).succeed()
    if f"Imported {options.lines:,} " not in output:
        raise Spoiled(f"not every line was imported: {output[-200:]}")
    has_bar = bool(re.search(r"\d+%\|", output))
    yield Row(
        f"`duebot import` of {options.lines:,} reminders",
        f"{ours:.1f} s, {'with a' if has_bar else 'with no'} progress bar",
        "100,000 in at most 10 s, with a progress bar",
        ours <= 10 and has_bar,
        f"{theirs:.1f} s",
    )


if __name__ == "__main__":
    run(__doc__, measure)
