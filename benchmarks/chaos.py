"""Set reminders while processes are killed and Telegram, the model and the database fail; then count the damage.

Telegram and Postgres are as far away as on a real host. The seed fixes the plan and the dice.
Which call meets which fault still depends on timing.
"""

import argparse
import asyncio
import shutil
import sys
import time
from contextlib import AsyncExitStack
from pathlib import Path
from random import Random

from benchmarks.chaos_audit import Audit
from benchmarks.chaos_faults import Fleet, Weather, restart_database
from benchmarks.chaos_people import Crowd
from benchmarks.chaos_verbs import Stories
from benchmarks.postgres import at_a_distance, running_postgres
from benchmarks.rig import Rig, Spoiled, open_rig
from tests.standins.model import Request

_LONGEST_SETTLE = 1800
_LAST_ECHO = 20  # seconds in which a dead process's work can still be taken over and repeated


async def run(options: argparse.Namespace) -> bool:
    def dice(purpose: str) -> Random:
        return Random(f"{options.seed} {purpose}")

    weather = Weather(dice("weather"))
    async with AsyncExitStack() as stack:
        postgres = await stack.enter_async_context(running_postgres()) if options.database == "postgres" else None
        rig = await stack.enter_async_context(open_rig())
        if options.keep:
            stack.callback(shutil.copytree, rig.folder, options.keep, dirs_exist_ok=True)
        crowd = Crowd(rig.telegram, dice("people"), options.reminders, options.seconds)
        stories = Stories(rig.telegram, dice("stories"), options.stories, options.seconds)
        _connect(rig, crowd, weather)
        if postgres:
            rig.settings["DATABASE_URL"] = (await stack.enter_async_context(at_a_distance(postgres))).url
        await rig.store(crowd.imported)

        fleet = Fleet(rig, weather, dice("processes"), options.processes or (3 if postgres else 1))
        async with fleet.running(), crowd.acting(), stories.acting():
            troubles = [fleet.disturb(options.seconds, options.kill_every)]
            if postgres:
                troubles.append(restart_database(postgres, weather, options.seconds))
            await asyncio.gather(*troubles)
            weather.stormy = False
            await _settle(crowd, stories, weather, options.settle)
        audit = Audit(crowd, stories, weather)
        print(f"Seed {options.seed}, {options.database}, processes: {fleet.size}, {options.seconds:.0f} s of faults.\n")
        print(audit.report())
        return audit.passed


def _connect(rig: Rig, crowd: Crowd, weather: Weather) -> None:
    async def respond(request: Request) -> object:
        return await weather.spoil(crowd.answer(request))

    rig.model.respond = respond
    rig.telegram.fault, rig.telegram.rate_limits = weather.strike, True
    rig.settings["LLM_TIMEOUT_SECONDS"] = "5"


async def _settle(crowd: Crowd, stories: Stories, weather: Weather, seconds: float) -> None:
    """What is still missing once the bot has sent nothing for this long is lost. Until then it may only be slow."""
    calm_since = max(time.time(), crowd.last_due)
    await asyncio.sleep(calm_since - time.time())
    while Audit(crowd, stories, weather).lost and time.time() < calm_since + _LONGEST_SETTLE:
        if time.time() - max([calm_since, *(message.at for message in crowd.telegram.sent[-1:])]) > seconds:
            break
        await asyncio.sleep(5)
    await asyncio.sleep(_LAST_ECHO)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.ArgumentDefaultsHelpFormatter)
    parser.add_argument("--database", choices=("sqlite", "postgres"), default="sqlite", help="a new one, for this run")
    parser.add_argument("--processes", type=int, help="if not given, 1 on SQLite and 3 on Postgres")
    parser.add_argument("--seed", type=int, default=1, help="of the plan and the faults")
    parser.add_argument("--reminders", type=int, default=1200, help="half imported, half asked for")
    parser.add_argument(
        "--stories", type=int, default=60, help="people who undo, finish, snooze, skip, pause or escalate"
    )
    parser.add_argument("--seconds", type=float, default=180, help="how long the faults last")
    parser.add_argument("--kill-every", type=float, default=15, help="mean seconds between signals")
    parser.add_argument("--settle", type=float, default=200, help="seconds of silence that make the missing lost")
    parser.add_argument("--keep", type=Path, metavar="FOLDER", help="copy the logs, and a SQLite database, here")
    try:
        sys.exit(0 if asyncio.run(run(parser.parse_args())) else 1)
    except Spoiled as error:
        sys.exit(f"chaos: {error}")


if __name__ == "__main__":
    main()
