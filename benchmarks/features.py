"""Every feature through each way in, in a chat of the usual size, in one of ten times that, and in a dense one.

To add a feature, add a line to `FEATURES`. Times are the bot's CPU time, from the request to its answer.
"""

import asyncio
import itertools
import json
import random
import re
import socket
import statistics
import time
from argparse import Namespace
from collections.abc import AsyncIterator, Awaitable, Callable
from typing import NamedTuple

import aiohttp

from benchmarks.rig import DAY, Rig, Spoiled, due_soon, iso, new_chat, open_rig, wait_for
from benchmarks.table import Row, run
from tests.standins.model import Request, ToolCall

_LEADS = [120, 90, 60, 45, 30, 20, 15, 10, 5, 0]
_RULES = (None, None, None, "FREQ=DAILY", "FREQ=WEEKLY", "FREQ=MONTHLY", "FREQ=DAILY;COUNT=30")
_IN_A_TURN = 10
_PASTED = "\n".join(f"buy part {n}" if n % 10 else f"call shop{n} tomorrow at 3pm" for n in range(50))

Way = Callable[[Rig, int], Awaitable[object]]


class Feature(NamedTuple):
    name: str
    way: Way
    most: tuple[int, int, int] = (100, 250, 500)  # milliseconds, for each size of chat


async def _answered(rig: Rig, ask: Callable[[], object]) -> None:
    def answers() -> int:
        return sum(call.method in ("sendMessage", "sendDocument") for call in rig.telegram.calls)

    before = answers()
    ask()
    await wait_for(lambda: answers() > before, "an answer")


def saying(text: str) -> Way:
    return lambda rig, chat: _answered(rig, lambda: rig.telegram.say(chat, text))


def calling(tool: str, **arguments: object) -> Way:
    return lambda rig, chat: _call(rig, chat, [(tool, arguments)])


def tapping(label: str, under: str) -> Way:
    async def way(rig: Rig, chat: int) -> None:
        await saying(under)(rig, chat)
        toasts = len(rig.telegram.toasts)
        rig.telegram.tap(rig.telegram.messages(chat)[-1], label)
        await wait_for(lambda: len(rig.telegram.toasts) > toasts, "a tap's answer")

    return way


async def _feed(rig: Rig, chat: int) -> None:
    await saying("/feed off")(rig, chat)  # a new address, so that the calendar is written afresh
    await saying("/feed")(rig, chat)
    address = re.findall(r"http\S+\.ics", rig.telegram.messages(chat)[-1].text)[0]
    async with aiohttp.ClientSession(raise_for_status=True) as session, session.get(address) as response:
        await response.read()


FEATURES = (
    *(Feature(command, saying(command)) for command in ("/list", "/today", "/why", "/profile", "/help")),
    Feature("/week", saying("/week"), (60, 60, 150)),
    Feature("/export", saying("/export"), (100, 500, 1500)),
    Feature("the feed", _feed, (100, 500, 1500)),
    Feature("/remind", saying("/remind in 3 hours to air the attic")),
    Feature("/remind, then the Cancel button", tapping("Cancel", "/remind in 4 hours to oil the gate")),
    Feature("a sentence that sets", saying("remind me in 5 hours to feed the cat")),
    Feature("a sentence that asks", saying("what do I have this week?")),
    Feature("the tool list_callbacks", calling("list_callbacks")),
    *(Feature(command, saying(command)) for command in ("/todo", "/find errand", "/history")),
    Feature("/todo, then a tick", tapping("✓", "/todo")),
    Feature("a sentence that adds an item", saying("add milk and eggs to the shopping list")),
    Feature("the tool add_items", calling("add_items", items=["tea", "jam"], list="shopping")),
    Feature("fifty pasted lines, then Undo", tapping("Undo", _PASTED), (300, 500, 500)),
    Feature("/hours quiet, then Undo", tapping("Undo", "/hours quiet 23:00-7:00"), (150, 500, 1500)),
    Feature("/share", saying("/share")),
    Feature("a taper", saying("remind me at 8am every day to take 40 mg for 3 days, then 30 mg for 7 days")),
    Feature("a sentence with an escalation", saying("remind me at 9am to walk, and tell me if I haven't")),
    # This one changes the chat's language, and so its buttons' labels.
    Feature("a sentence in German", saying("erinnere mich morgen um 15:30 Uhr Milch zu kaufen")),
)

_scripted: list[tuple[str, dict[str, object]]] = []


async def _call(rig: Rig, chat: int, calls: list[tuple[str, dict[str, object]]]) -> None:
    _scripted.extend(calls)
    await saying("hello, and what is the capital of Peru?")(rig, chat)


async def respond(request: Request) -> object:
    """Makes the scripted calls. With none, it says nothing, which leaves a sentence to the resolver."""
    if "register_callback" not in request.tools:
        return "It's time."
    if failed := [result for result in request.results if not result.get("ok")]:
        raise Spoiled(f"a tool refused: {json.dumps(failed[0])}")
    calls, _scripted[:] = [ToolCall(*call) for call in _scripted], []
    return calls or ("Lima." if request.results else "")


async def fill(rig: Rig, count: int, shape: Callable[[], dict[str, object]]) -> int:
    chat = new_chat()
    calls = [("register_callback", {"content": f"errand {number}"} | shape()) for number in range(count)]
    for start in range(0, count, _IN_A_TURN):
        await _call(rig, chat, calls[start : start + _IN_A_TURN])
    await _call(rig, chat, [("add_items", {"items": [f"thing {number}" for number in range(count * 4 // 5)]})])
    await saying("/remind me every hour to stretch")(rig, chat)  # for quiet hours to bear on
    return chat


async def measure(options: Namespace) -> AsyncIterator[Row]:
    chance = random.Random(1)

    def mixed() -> dict[str, object]:
        rule = chance.choice(_RULES)
        return {"fire_at": iso(time.time() + chance.uniform(1, 14) * DAY)} | ({"rrule": rule} if rule else {})

    def dense() -> dict[str, object]:
        return {"fire_at": iso(time.time() + DAY / 4), "rrule": "FREQ=MINUTELY;COUNT=10000", "lead_minutes": _LEADS}

    with socket.create_server(("127.0.0.1", 0)) as probe:
        port = probe.getsockname()[1]
    async with open_rig(respond, distant=False) as rig:
        rig.settings |= {"HOST": "127.0.0.1", "PORT": str(port), "FEED_URL": f"http://127.0.0.1:{port}"}
        rig.settings |= {"MAX_PENDING_CALLBACKS_PER_CHAT": "1000", "MESSAGES_PER_MINUTE": "10000"}
        bot, _ = await rig.start(RESOLVER_FIRST="true")
        chats = [await fill(rig, *size) for size in ((50, mixed), (500, mixed), (50, dense))]
        for feature in FEATURES:
            costs: dict[int, list[float]] = {chat: [] for chat in chats}
            for _, chat in itertools.product(range(options.rounds), chats):
                before = bot.cpu_seconds
                await feature.way(rig, chat)
                costs[chat].append(1000 * (bot.cpu_seconds - before))
            medians = [statistics.median(each) for each in costs.values()]
            yield Row(
                f"{feature.name}: 50 pending; 500; dense",
                "; ".join(f"{each:.0f}" for each in medians) + " ms",
                "; ".join(map(str, feature.most)) + " ms",
                all(each <= most for each, most in zip(medians, feature.most, strict=True)),
            )
        await rig.store(others := due_soon(20, options.lead, apart=0.25))
        arriving = asyncio.create_task(rig.lateness(others))
        await asyncio.sleep(others[0].due - time.time())
        for text in ("/week", "/export") * 3:
            rig.telegram.say(chats[-1], text)
        late = max(await arriving)
        yield Row(
            "others' reminders, during the dense chat's /week and /export", f"{late:.2f} s late", "0.5 s", late <= 0.5
        )


if __name__ == "__main__":
    run(__doc__, measure)
