"""The whole pipeline on simulated time, sending to a Telegram that is some way off and counts strictly.

Time jumps whenever the bot has nothing to do but wait, so computing takes none, and a figure is the policy's alone.
"""

import asyncio
import functools
import itertools
import random
import selectors
from collections import deque
from contextlib import asynccontextmanager
from datetime import timedelta
from typing import NamedTuple

from bot import capabilities
from handlers.telegram.platform import CHAT_LIMITS, GROUP_LIMITS
from models import jobs
from models.jobs import NewJob
from services.base.clock import Clock
from services.base.incoming import Incoming
from services.chat.router import accept
from services.config.settings import Settings
from services.pipeline.channel import Sent, Throttled
from services.pipeline.pacing import Pace
from services.runtime import Runtime, open_app
from tests.harness import START
from tests.standins.telegram_rules import FloodControl, Refusal


class _SkippingSelector(selectors.DefaultSelector):
    now = 0.0
    app = None

    def select(self, timeout=None):
        if timeout and self.app and not self.app.db.engine.pool.checkedout():
            self.now += timeout + 1e-6  # without the 1e-6, a wait that rounds to nothing would never end
            timeout = 0
        return super().select(timeout)


class _Loop(asyncio.SelectorEventLoop):
    def __init__(self):
        self.skipping = _SkippingSelector()
        super().__init__(self.skipping)

    def time(self):
        return self.skipping.now


def elapsed():
    return asyncio.get_running_loop().time()


class _Clock(Clock):
    def now(self):
        return START + timedelta(seconds=elapsed())


def simulated(test):
    @functools.wraps(test)
    def run(*args, **kwargs):
        with asyncio.Runner(loop_factory=_Loop) as runner:
            runner.run(test(*args, **kwargs))

    return run


class Arrival(NamedTuple):
    at: float
    chat_id: int
    text: str
    is_edit: bool


class World:
    """The platform, and the handle of a test."""

    name, username, hears_mentions = "telegram", "due_bot", True
    pace = Pace(30, CHAT_LIMITS, GROUP_LIMITS)

    def __init__(self, app):
        self.app, self.arrivals, self.refusals = app, [], deque()
        self.latency = functools.partial(random.Random(1).uniform, 0.15, 0.3)
        self.closed_until = 0  # a 429 for the whole bot
        self._flood, self._ids = FloodControl(), itertools.count(1)

    async def send(self, mail, message):
        await asyncio.sleep(half := self.latency() / 2)
        try:
            if elapsed() < self.closed_until:
                raise Refusal.flood(self.closed_until - elapsed())
            self._flood.admit(mail.chat_id, elapsed())
            self.arrivals.append(Arrival(elapsed(), mail.chat_id, message.text, bool(message.replaces)))
        except Refusal as refusal:
            self.refusals.append(mail.chat_id)
            raise Throttled(refusal.parameters["retry_after"]) from None
        finally:
            await asyncio.sleep(half)
        return Sent(next(self._ids))

    async def is_admin(self, chat_id, user_id):
        return False

    async def store(self, reminders, **more):
        """Each is a chat, a content and the second at which it is due."""
        batch = [
            NewJob("user_reminder", content, START + timedelta(seconds=due), chat, user_id=abs(chat), **more)
            for chat, content, due in reminders
        ]
        async with self.app.db.write() as tx:
            await jobs.add_many(tx, batch, START)

    async def ask_id(self, chat):
        sent = {"key": f"update {next(self._ids)}", "sent_at": self.app.clock.now()}
        await accept(self.app, [Incoming(kind="command", command="id", chat_id=chat, user_id=abs(chat), **sent)])

    async def until(self, second):
        await asyncio.sleep(second - elapsed())

    def times(self, chat, containing=""):
        return [each.at for each in self.arrivals if each.chat_id == chat and containing in each.text]


@asynccontextmanager
async def running_world(**settings):
    loaded = Settings(default_timezone="UTC", open_to_everyone=True, **settings)
    skipping = asyncio.get_running_loop().skipping
    async with open_app(loaded, capabilities(loaded), _Clock()) as app:
        world, skipping.app = World(app), app
        async with Runtime(app, world).running():
            yield world
        skipping.app = None
