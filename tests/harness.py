"""The whole bot in the test's process: real handlers and database, stand-ins at the edges, and a clock to move."""

import asyncio
import inspect
from collections import deque
from contextlib import AsyncExitStack
from datetime import UTC, datetime, timedelta

from sqlalchemy import bindparam, exists, select

from bot import capabilities
from handlers.telegram.service import running_on_telegram
from models import inbox, jobs, outbox, runs
from services.base.clock import Clock
from services.config.profile import load_profile
from services.config.settings import Settings
from services.runtime import open_app
from tests.standins.model import Reply, ToolCall

START = datetime(2031, 3, 4, 12, 0, tzinfo=UTC)  # a Tuesday
OWNER, ALICE, BOB = 42, 1001, 1002
GROUP = -1_000_000_000_777
WORDING = "Psst, it's time."

# In one statement, since work moves from table to table.
_WORK_LEFT = select(
    exists().where(outbox.SENDABLE),
    exists().where(inbox.c.finished_at.is_(None)),
    exists().where(jobs.c.wake_at <= bindparam("now")),
    exists().where(jobs.c.source == "user_reminder", jobs.c.wake_at <= bindparam("soon")),
    exists().where(
        runs.c.owner.is_not(None),
        (runs.c.due_at <= bindparam("now")) | runs.c.id.not_in(bindparam("held", expanding=True)),
    ),
)


class GivenSettings(Settings):
    """Only what the test gives. Searching an empty environment would take a tenth of a start."""

    @classmethod
    def settings_customise_sources(cls, settings_cls, init_settings, **_):
        return (init_settings,)


class FakeClock(Clock):
    """Stands still until it is moved, which wakes every loop."""

    def __init__(self, start=START):
        self._now = start
        self._sleepers = set()

    def now(self):
        return self._now

    def advance(self, **length):
        self._now += timedelta(**length)
        for wake in self._sleepers:
            wake.set()

    async def wait(self, wake, seconds):
        self._sleepers.add(wake)
        await super().wait(wake, seconds)


class Script:
    """What the model answers, in order. An answer may be a function of the request. A call too many fails the test."""

    def __init__(self):
        self.turns, self.background = deque(), deque()
        self.wording = WORDING
        self.transcript = ""

    async def __call__(self, request):
        if request.audio:
            answer = self.transcript
        elif "register_callback" in request.tools:
            answer = self.turns.popleft()
        elif "This reminder for" in request.text:
            answer = self.wording
        elif "observe_fact" in request.tools and not self.background:  # any test that moves the clock far enough
            answer = "Nothing to note."
        else:
            answer = self.background.popleft()
        answer = answer(request) if callable(answer) else answer
        return await answer if inspect.isawaitable(answer) else answer


class Bot:
    """One process. `extra` capabilities are added to the real ones."""

    def __init__(self, telegram, model, clock, database_url):
        self.telegram, self.model, self.clock, self.script = telegram, model, clock, model.respond
        self.settings = {
            "telegram_bot_token": telegram.token,
            "telegram_api_url": telegram.url,
            "database_url": database_url,
            "default_timezone": "UTC",
            "owner_ids": [OWNER],
            "open_to_everyone": True,
            "host": "127.0.0.1",
            "messages_per_minute": 1000,
            "memory_digest_idle_seconds": 7 * 86_400,
        } | {name.lower(): value for name, value in model.settings().items()}
        self.extra = []
        self.app = self.runtime = None
        self._stack = AsyncExitStack()

    async def start(self, **settings):
        self.settings |= settings
        loaded = GivenSettings(**self.settings)
        profile = load_profile(loaded)
        self.app = await self._stack.enter_async_context(
            open_app(loaded, [*capabilities(loaded, profile), *self.extra], self.clock, profile)
        )
        self.runtime = await self._stack.enter_async_context(running_on_telegram(self.app, self.telegram.token))
        return self

    async def stop(self):
        await self._stack.aclose()

    async def restart(self, down_for=None, **settings):
        await self.stop()
        self.clock.advance(**down_for or {})
        await self.start(**settings)
        await self.settle()

    async def settle(self):
        """Wait until the bot has nothing to do at this instant."""
        await self.eventually(self._is_idle)

    async def eventually(self, probe):
        """For what only the database shows: the first truthy result of an async probe."""
        async with asyncio.timeout(60):
            while not (found := await probe()):  # noqa: ASYNC110
                await asyncio.sleep(0.002)
        return found

    async def _is_idle(self):
        now, worker = self.clock.now(), self.runtime.worker
        if self.telegram.unconfirmed or worker.preparing or self.app.db.engine.pool.checkedout():
            return False
        values = {"now": now, "soon": now + timedelta(seconds=30), "held": list(worker.held_run_ids)}
        async with self.app.db.read() as tx:
            busy = any((await tx.execute(_WORK_LEFT, values)).one())
        return not busy and not worker.preparing

    async def advance(self, **length):
        """Move the clock; return the messages that this brought."""
        before = len(self.telegram.sent)
        self.clock.advance(**length)
        await self.settle()
        return self.telegram.sent[before:]

    async def say(self, text, chat=ALICE, **how):
        """Write to the bot; return the last message that it sent in answer, if any."""
        before = len(self.telegram.sent)
        self.last_update = self.telegram.say(chat, text, **how)
        await self.settle()
        return self.telegram.sent[-1] if len(self.telegram.sent) > before else None

    async def turn(self, *answers, text="hello", chat=ALICE, **how):
        """A message to which the model gives these answers, one for each time that it is asked."""
        self.script.turns.extend(answers)
        sent = await self.say(f"@{self.telegram.username} {text}" if chat < 0 else text, chat, **how)
        assert not self.script.turns, "the model was asked fewer times than the test expected"
        return sent

    async def call(self, tool, how=None, **arguments):
        """Have the model call one tool in a turn; return its result."""
        results = []
        await self.turn(
            ToolCall(tool, arguments), lambda request: results.extend(request.results) or "OK.", **how or {}
        )
        return results[0]

    async def remind(self, content, how=None, minutes=20, **arguments):
        """Set a reminder through the model; return its card, with the `callback_id` on it."""
        arguments.setdefault("fire_at", self.later(minutes=minutes))
        result = await self.call("register_callback", how, content=content, **arguments)
        assert result["ok"], result
        card = self.telegram.sent[-1]
        card.callback_id = result["callback_id"]
        return card

    async def tap(self, message, label, user=None):
        """Press a button; return the toast's text."""
        query_id = self.telegram.tap(message, label, user)["callback_query"]["id"]
        toasts = await self.telegram.until(lambda: [each for each in self.telegram.toasts if each.query_id == query_id])
        await self.settle()
        return toasts[0].text

    def later(self, **length):
        return (self.clock.now() + timedelta(**length)).isoformat()

    def deliveries(self, content=""):
        """The messages that went out with a Done button."""
        first_buttons = lambda sent: sent.edits[0][1] if sent.edits else sent.buttons  # noqa: E731
        return [
            sent for sent in self.telegram.sent if content in sent.text and {"Done", "完成"} & set(first_buttons(sent))
        ]

    async def rows(self, table):
        async with self.app.db.read() as tx:
            return (await tx.execute(select(table).order_by(*table.primary_key))).all()


class Gate:
    """A model's answer that waits until the test lets it through."""

    def __init__(self, answer: str | ToolCall | Reply):
        self._answer = answer
        self.reached, self.opened = asyncio.Event(), asyncio.Event()

    async def __call__(self, request):
        self.reached.set()
        await self.opened.wait()
        return self._answer
