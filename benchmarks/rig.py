"""The bot as a process of its own, with an empty folder and the stand-ins to talk to."""

import asyncio
import itertools
import json
import os
import random
import re
import signal
import sys
import tempfile
import time
from collections.abc import AsyncIterator, Awaitable, Callable, Iterable, Iterator, Sequence
from contextlib import asynccontextmanager, suppress
from dataclasses import dataclass
from datetime import UTC, datetime
from functools import partial
from pathlib import Path
from typing import NamedTuple

from tests.standins.model import ModelStandIn, Request, ToolCall
from tests.standins.telegram import TelegramStandIn

ROOT = Path(__file__).resolve().parent.parent
DAY = 86_400
PATIENCE = 120  # seconds; only a broken run waits this long

TELEGRAM_ROUND_TRIP = (0.15, 0.3)  # seconds, from and to

_chat_ids = itertools.count(10_000)


def new_chat() -> int:
    return next(_chat_ids)


class Spoiled(Exception):
    """The run went wrong in a way that leaves no figure to report."""


class Reminder(NamedTuple):
    chat: int
    content: str
    due: float


def iso(instant: float) -> str:
    return datetime.fromtimestamp(instant, UTC).isoformat(timespec="milliseconds")


def backlog(start: int, stop: int) -> Iterator[Reminder]:
    """Reminders that are a day or more away, ten to a chat."""
    tomorrow = time.time() + DAY
    return (Reminder(10**9 + number // 10, f"chore {number}", tomorrow + number) for number in range(start, stop))


def due_soon(count: int, lead: float, apart: float = 0) -> list[Reminder]:
    """Each in a chat of its own, so that no chat's limit applies."""
    first = int(time.time() + lead) + 1
    return [Reminder(new_chat(), f"errand {number}", round(first + number * apart, 3)) for number in range(count)]


async def wait_for(condition: Callable[[], object], what: str, seconds: float = PATIENCE) -> None:
    """Polls, since the stand-ins note the times themselves and must not be slowed by a check at every call."""
    deadline = time.monotonic() + seconds
    while not condition():
        if time.monotonic() > deadline:
            raise Spoiled(f"waited {seconds:.0f} s for {what}")
        await asyncio.sleep(0.05)


@dataclass
class Process:
    handle: asyncio.subprocess.Process
    log: Path
    started_at: float

    @property
    def output(self) -> str:
        return self.log.read_text(errors="replace")

    @property
    def peak_megabytes(self) -> float:
        """Linux only."""
        status = Path(f"/proc/{self.handle.pid}/status").read_text()
        return int(re.findall(r"VmHWM:\s*(\d+) kB", status)[0]) / 1024

    @property
    def cpu_seconds(self) -> float:
        """Of its living threads. Linux only."""
        threads = Path(f"/proc/{self.handle.pid}/task").glob("*/schedstat")
        return sum(int(each.read_text().split()[0]) for each in threads) / 1e9

    @property
    def megabytes_with_children(self) -> float:
        """Resident now. Linux only."""
        family = [self.handle.pid]
        total = 0
        for pid in family:
            with suppress(OSError):  # it has just ended
                total += int(Path(f"/proc/{pid}/statm").read_text().split()[1]) * os.sysconf("SC_PAGE_SIZE")
                for listed in Path(f"/proc/{pid}/task").glob("*/children"):
                    # Until it runs its own program, a child shows its parent's memory.
                    family += [
                        child for child in map(int, listed.read_text().split()) if _command(child) != _command(pid)
                    ]
        return total / 2**20

    async def stop(self, how: signal.Signals = signal.SIGTERM) -> int:
        with suppress(ProcessLookupError):
            self.handle.send_signal(how)
        return await self.handle.wait()

    async def succeed(self) -> float:
        """Wait for the end, and return the seconds since the start."""
        if await self.handle.wait():
            raise Spoiled(f"a command failed:\n{self.output[-2000:]}")
        return time.time() - self.started_at


def _command(pid: int) -> bytes:
    return Path(f"/proc/{pid}/cmdline").read_bytes()


class Rig:
    def __init__(self, folder: Path, telegram: TelegramStandIn, model: ModelStandIn) -> None:
        self.folder, self.telegram, self.model = folder, telegram, model
        self.processes: list[Process] = []
        self.settings = {
            "TELEGRAM_BOT_TOKEN": telegram.token,
            "TELEGRAM_API_URL": telegram.url,
            "DATABASE_URL": f"sqlite:///{folder}/duebot.db",
            "DEFAULT_TIMEZONE": "UTC",
            "OPEN_TO_EVERYONE": "true",
            "LLM_DAILY_TOKENS": str(10**9),
            "MEMORY_DIGEST_IDLE_SECONDS": str(DAY),
            **model.settings(),
        }

    async def spawn(self, *arguments: object, **settings: str) -> Process:
        """Run Python with none of the caller's settings. An empty value unsets one of the rig's."""
        environment = {"PATH": os.defpath, "PYTHONPATH": str(ROOT), "PYTHONUTF8": "1"} | self.settings | settings
        began = time.time()
        with tempfile.NamedTemporaryFile(dir=self.folder, prefix=f"{began:.1f}-", suffix=".log", delete=False) as log:
            handle = await asyncio.create_subprocess_exec(
                sys.executable,
                *map(str, arguments),
                cwd=self.folder,
                env=environment,
                stdin=asyncio.subprocess.DEVNULL,
                stdout=log,
                stderr=log,
            )
        self.processes.append(process := Process(handle, Path(log.name), began))
        return process

    async def duebot(self, *arguments: object, **settings: str) -> Process:
        return await self.spawn(ROOT / "bot.py", *arguments, **settings)

    async def peer(self, *arguments: object) -> Process:
        return await self.spawn("-m", "benchmarks.peer", *arguments)

    async def start_peer(self, reminders: Iterable[Reminder], *flags: str) -> Process:
        peer = await self.peer("serve", self.write(reminders), *flags)
        await wait_for(lambda: peer.output.startswith("ready") or peer.handle.returncode, "APScheduler to start")
        if peer.handle.returncode:
            raise Spoiled(f"APScheduler ended:\n{peer.output[-2000:]}")
        return peer

    async def start(self, **settings: str) -> tuple[Process, float]:
        """The running bot, and the seconds from its launch to its first poll."""
        seen, bot = len(self.telegram.calls), await self.duebot("run", **settings)

        def polls() -> list[float]:
            if bot.handle.returncode is not None:
                raise Spoiled(f"the bot ended:\n{bot.output[-2000:]}")
            return [call.at for call in self.telegram.calls[seen:] if call.method == "getUpdates"]

        await wait_for(polls, "the first poll")
        return bot, polls()[0] - bot.started_at

    def write(self, reminders: Iterable[Reminder]) -> Path:
        path = self.folder / "reminders.jsonl"
        with path.open("w", encoding="utf-8") as file:
            for chat, content, due in reminders:
                print(
                    json.dumps({"chat_id": chat, "user_id": chat, "content": content, "fire_at": iso(due)}), file=file
                )
        return path

    async def make_database(self) -> None:
        """By a chat that ends at once, since `import` makes none."""
        await (await self.duebot("chat", LLM_MODEL="")).succeed()

    async def store(self, reminders: Iterable[Reminder]) -> None:
        if not self.processes:
            await self.make_database()
        await (await self.duebot("import", self.write(reminders))).succeed()

    async def ask(self) -> float:
        """Set a reminder through the model, and return the seconds from the message to its card."""
        chat, asked, began = new_chat(), len(self.model.requests), time.time()
        self.telegram.say(chat, "remind me in 24 hours to air the attic")
        await wait_for(lambda: self.telegram.messages(chat), "a card")
        card = self.telegram.messages(chat)[0]
        was_asked = any("register_callback" in request.tools for request in self.model.requests[asked:])
        if "Cancel" not in card.buttons or not was_asked:
            raise Spoiled(f"the model did not set the reminder: {card.text}")
        return card.at - began

    async def answer_seconds(self, text: str) -> float:
        """From a new person's message to the first answer."""
        chat, began = new_chat(), time.time()
        self.telegram.say(chat, text)
        return await self.arrival(chat) - began

    async def arrival(self, chat: int) -> float:
        await wait_for(lambda: self.telegram.messages(chat), "a message")
        return float(self.telegram.messages(chat)[0].at)

    async def lateness(self, reminders: Sequence[Reminder]) -> list[float]:
        """Wait for reminders from `due_soon`, and return how many seconds after its time each reached Telegram."""
        if time.time() >= reminders[0].due:
            raise Spoiled("the reminders came due before they were all stored; give a longer --lead")
        sent, seen = self.telegram.sent, len(self.telegram.sent)
        await asyncio.sleep(reminders[-1].due - time.time())

        def arrivals() -> dict[int, float]:
            return {message.chat_id: message.at for message in reversed(sent)}

        await wait_for(
            lambda: len(sent) - seen >= len(reminders) and arrivals().keys() >= {each.chat for each in reminders},
            f"{len(reminders):,} deliveries",
            PATIENCE + len(reminders) / 10,
        )
        arrived = arrivals()
        return [arrived[chat] - due for chat, _, due in reminders]


async def answer_at_once(request: Request) -> str | ToolCall:
    if "register_callback" not in request.tools:
        return "It's time."
    if request.results:
        return "Noted."
    return ToolCall("register_callback", {"content": "air the attic", "fire_at": iso(time.time() + DAY)})


@asynccontextmanager
async def open_rig(
    respond: Callable[[Request], Awaitable[object]] = answer_at_once, *, distant: bool = True
) -> AsyncIterator[Rig]:
    """The Telegram stand-in checks no shapes here: that is the tests' job, and it would be most of what is timed.

    Unless told otherwise it is as far away as the real one, and a time includes the way there.
    """
    with tempfile.TemporaryDirectory(prefix="duebot-benchmark-") as folder:
        async with TelegramStandIn(validate=False) as telegram, ModelStandIn(respond) as model:
            telegram.round_trip = partial(random.Random(1).uniform, *TELEGRAM_ROUND_TRIP) if distant else None
            rig = Rig(Path(folder), telegram, model)
            try:
                yield rig
            finally:
                await asyncio.gather(*(process.stop(signal.SIGKILL) for process in rig.processes))
