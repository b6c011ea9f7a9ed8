"""One labelled request, put to the bot on a scratch database, and what came of it."""

import time
from collections.abc import AsyncIterator, Callable, Sequence
from contextlib import asynccontextmanager
from dataclasses import dataclass, replace
from datetime import datetime
from itertools import count
from tempfile import TemporaryDirectory
from typing import IO, Any

from pydantic import SecretStr

from models import inbox, outbox, people, spend
from models.outbox import Mail
from services.app import App, Capability
from services.base.clock import Clock
from services.base.errors import Refusal, SetupError
from services.base.incoming import Incoming
from services.base.language import is_foreign
from services.base.messages import Message
from services.chat import reply_patterns
from services.chat.conversation import converse
from services.chat.router import accept, handle
from services.config.settings import Settings
from services.evaluation.cases import Case
from services.evaluation.verdicts import Pending, Verdict, judge, pending_in
from services.llm.model import ChatMessage, Model, ModelUnavailable
from services.pipeline.channel import Sent
from services.pipeline.pacing import Pace
from services.runtime import open_app

_NO_LIMIT = 2**62
_message_ids = count(1)


@dataclass(frozen=True)
class TrialResult:
    case: Case
    verdict: Verdict  # on what the person ended up with
    own_verdict: Verdict | None  # on what the model itself did and said; None if it wasn't asked
    reply: str  # all that the person would have read
    claimed_falsely: bool  # the model wrote that it had set or changed something, and had not
    failure: str | None
    tokens: int
    seconds: float


class _StoppedClock(Clock):
    def __init__(self, instant: datetime) -> None:
        self._instant = instant

    def now(self) -> datetime:
        return self._instant


class _WatchedModel(Model):
    """A model that records the pending reminders at each call, to judge its work before the resolver can step in."""

    def __init__(self, app: App, person: int) -> None:
        super().__init__(app.settings, app.db, app.clock)
        self._person = person
        self.left_behind: frozenset[Pending] | None = None
        self.replies: list[tuple[str, frozenset[Pending]]] = []  # each with what was pending by then
        self.failure: str | None = None
        self.last_call = False  # true if the model's last message was tool calls, so the final state is its own work

    async def complete(self, *args: Any, **kwargs: Any) -> ChatMessage:
        self.last_call = False
        async with self._db.read() as tx:
            self.left_behind = await pending_in(tx, self._person)
        try:
            reply = await super().complete(*args, **kwargs)
        except ModelUnavailable as failure:
            self.failure = str(failure)
            raise
        self.last_call = bool(reply.get("tool_calls"))
        if reply["content"] and not self.last_call:
            self.replies.append((reply["content"], self.left_behind))
        return reply


class _Nowhere:
    """A platform that nobody is on. Answers are read from the outbox."""

    name = "telegram"
    username = "duebot"
    hears_mentions = True
    pace = Pace()

    async def send(self, mail: Mail, message: Message) -> Sent:
        return Sent()

    async def acknowledge(self, tap_id: str, text: str | None) -> None:
        """Nobody taps."""

    async def show_typing(self, chat_id: int, topic_id: int) -> None:
        """Nobody looks."""

    async def is_admin(self, chat_id: int, user_id: int) -> bool:
        return False

    async def delete_message(self, chat_id: int, message_id: int) -> bool:
        return False

    async def download(self, file_id: str, most_bytes: int) -> IO[bytes]:
        raise Refusal("file-unavailable")


@asynccontextmanager
async def scratch_app(settings: Settings, wiring: Callable[[Settings], Sequence[Capability]]) -> AsyncIterator[App]:
    """The bot as it is configured, but with no data, no budget, no fallback model and no way to any other service."""
    with TemporaryDirectory(prefix="duebot-eval-") as folder:
        changes = {
            "database_url": SecretStr(f"sqlite:///{folder}/eval.db"),
            "owner_ids": (),
            "allowed_ids": (),
            "open_to_everyone": True,
            "messages_per_minute": _NO_LIMIT,
            "llm_daily_tokens": _NO_LIMIT,
            "llm_daily_tokens_per_user": _NO_LIMIT,
            "llm_fallback_model": None,
            "home_assistant_url": None,
            "home_assistant_token": None,
        }
        scratch = settings.model_copy(update=changes)
        conversation = Capability(receivers={"text": converse, "unsupported": converse})
        async with open_app(scratch, [conversation, *map(_sealed, wiring(scratch))]) as app:
            yield app


def _sealed(capability: Capability) -> Capability:
    """A capability with only its prompt sections, commands and database tools, so a trial reaches no service."""
    tools = [each for each in capability.tools if each.transactional]
    return Capability(tools=tools, sections=capability.sections, commands=capability.commands)


async def try_case(scratch: App, case: Case, person: int) -> TrialResult:
    """Run and judge one case. Give each case a `person` of its own, so that none sees another's history."""
    app = replace(scratch, clock=_StoppedClock(case.instant(case.now)))
    before = await _set_the_scene(app, case, person)
    model, began = _WatchedModel(app, person), time.perf_counter()
    reply = await _say(replace(app, model=model), person, case.sentence)
    seconds = time.perf_counter() - began
    async with app.db.read() as tx:
        after, spent = await pending_in(tx, person), await spend.today(tx, person, app.clock.now())

    own: Verdict | None = None
    if model.last_call:
        model.left_behind = after
    if model.left_behind is not None:
        did_nothing = model.left_behind == before and not model.replies
        words = model.replies[-1][0] if model.replies else ""
        own = "unanswered" if did_nothing else judge(case, before, model.left_behind, words)
    claimed_falsely = case.kind != "agenda" and any(
        pending == before
        and any(reply_patterns.claims_in(reply_patterns.plain(words), foreign=is_foreign(case.sentence)))
        for words, pending in model.replies
    )
    verdict = judge(case, before, after, reply)
    return TrialResult(case, verdict, own, reply, claimed_falsely, model.failure, spent.own, seconds)


async def _set_the_scene(app: App, case: Case, person: int) -> frozenset[Pending]:
    """Send a follow-up's earlier requests. The resolver handles them, so that every model starts from the same chat."""
    async with app.db.write() as tx:
        await people.set_zone(tx, person, case.timezone)
    offline = replace(app, settings=app.settings.model_copy(update={"llm_model": None}))
    pending: frozenset[Pending] = frozenset()
    for sentence in case.follow_up.after if case.follow_up else ():
        await _say(offline, person, sentence)
        async with app.db.read() as tx:
            earlier, pending = pending, await pending_in(tx, person)
        if pending == earlier:
            raise SetupError(f"follow_up.after: the resolver set no reminder from “{sentence}”; say it more plainly")
    return pending


async def _say(app: App, person: int, sentence: str) -> str:
    """Send one message, and return all that the bot answers."""
    platform, now, number = _Nowhere(), app.clock.now(), next(_message_ids)
    said = {"key": str(number), "chat_id": person, "user_id": person, "name": "Sam", "message_id": number}
    await accept(app, [Incoming(kind="text", text=sentence, sent_at=now, **said)])
    async with app.db.write() as tx:
        [item] = await inbox.claim(tx, platform.name, "eval", 1, turns_too=True)
    await handle(app, platform, item)
    answers = []
    async with app.db.write() as tx:
        while waiting := await outbox.next_to_send(tx, platform.name, now, 1):
            answers.append(Message.from_json(waiting[0].body))
            await outbox.mark_sent(tx, [(waiting[0], next(_message_ids))], now)
    return "\n".join(each.text for each in answers if not each.replaces)
