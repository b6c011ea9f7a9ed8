"""All that a capability's author reads: what a service is handed, and what it can add to the bot."""

from __future__ import annotations

import asyncio
import inspect
from collections.abc import AsyncIterator, Awaitable, Callable, Mapping, Sequence
from contextlib import asynccontextmanager
from dataclasses import dataclass, field, replace
from datetime import datetime
from functools import cached_property
from itertools import chain
from typing import Any, Literal, TypeVar, get_type_hints

from pydantic import BaseModel, ConfigDict, JsonValue

from models import inbox
from models.database import Database, Tx
from models.inbox import Item
from models.jobs import Job
from services.base.buttons import ButtonData
from services.base.clock import Clock
from services.base.incoming import Incoming, Kind
from services.base.messages import Message
from services.config.profile import Binding, Profile
from services.config.settings import Settings
from services.llm.model import Model
from services.pipeline import outgoing
from services.pipeline.channel import Channel
from services.pipeline.platform import Platform
from services.pipeline.producer import Producer
from services.pipeline.speakers import Speaker

_TYPING_LASTS = 4  # seconds for which Telegram shows "typing"


@dataclass
class Turn:
    """One item of the inbox, being answered: what a command, a button or a receiver is handed."""

    context: Context  # the one place that says who speaks, so that a new zone holds for the rest of the turn
    platform: Platform
    item: Item
    finished: bool = False
    is_errand: bool = False  # the message was only about reminders, so memory has nothing to learn from it

    @property
    def app(self) -> App:
        return self.context.app

    @property
    def who(self) -> Speaker:
        return self.context.who

    @property
    def incoming(self) -> Incoming:
        return self.context.request

    @asynccontextmanager
    async def finish(self) -> AsyncIterator[Tx]:
        """The turn's last transaction. It also ends the inbox item, so what it writes and sends happens once."""
        async with self.app.db.write() as tx:
            await inbox.finish(tx, self.item, self.app.clock.now())
            yield tx
        self.finished = True

    async def send(self, tx: Tx, *messages: Message) -> None:
        """Queue messages for this chat. In a group, and for a question, they reply to the person's message."""
        who, asked_in = self.who, None if self.incoming.kind == "tap" else self.incoming.message_id
        addressed = [
            replace(each, reply_to=asked_in) if (who.in_group or each.asks) and not each.replaces else each
            for each in messages
        ]
        await outgoing.post(
            tx, who.chat_id, addressed, self.app.clock.now(), topic_id=who.topic_id, user_id=who.user_id
        )

    async def edit_tapped(self, tx: Tx, message: Message) -> None:
        if not self.incoming.foreign_button:
            await self.send(tx, replace(message, replaces=self.incoming.message_id))

    async def answer(self, *messages: Message) -> None:
        async with self.finish() as tx:
            await self.send(tx, *messages)

    @asynccontextmanager
    async def typing(self) -> AsyncIterator[None]:
        async def keep_showing() -> None:
            while True:
                await self.platform.show_typing(self.who.chat_id, self.who.topic_id)
                await asyncio.sleep(_TYPING_LASTS)

        showing = asyncio.create_task(keep_showing())
        try:
            yield
        finally:
            showing.cancel()


class Arguments(BaseModel):
    """A tool's arguments. The class is both the schema that the model sees and the check of what it sends."""

    model_config = ConfigDict(coerce_numbers_to_str=True, str_strip_whitespace=True)


class Seen(BaseModel):
    """What a run has read that its own people didn't write. It is stored with the transcript."""

    # "payload": only an event's payload. "text": a page, a forward or the like. "earlier": such text in a past turn.
    outside: Literal["payload", "text", "earlier"] | None = None
    links: list[str] = []  # the addresses that the run was given or shown, which it may fetch


@dataclass
class Context:
    """What a tool may trust. It comes from the update or the job, never from the model."""

    app: App
    who: Speaker
    incoming: Incoming | None = None  # the message being answered; None in a run that nobody waits on
    job: Job | None = None  # the job being run
    prompt: str = ""  # what the job's owner wrote; empty for a task, whose words are a model's
    binding: Binding | None = None  # the job's named agent
    seen: Seen = field(default_factory=Seen)  # kept up to date by the loop
    # Set in a chat turn: tells whether the person's own words ask for these operations on reminders.
    is_asked_for: Callable[[Tx, Sequence[Any]], Awaitable[bool]] | None = None

    async def offered_tools(self) -> list[Tool]:
        """A run that nobody waits on gets no tool that schedules, so that no job can start another."""
        found = [await each.find_tools(self) for each in self.app.capabilities if each.find_tools]
        return [
            each
            for each in chain(self.app.tools, *found)
            if each.offered(self)
            and (in_chat(self) or not each.schedules)
            and (self.binding is None or self.binding.allows(each.name))
        ]

    @property
    def request(self) -> Incoming:
        """The message being answered. Only a tool that is offered in chat turns alone may rely on there being one."""
        if self.incoming is None:
            raise LookupError("this run answers no message")
        return self.incoming


@dataclass(frozen=True)
class Result:
    """`data` goes to the model. `cards` go to the person whatever the model says, so build them from stored rows."""

    data: dict[str, Any] = field(default_factory=dict)
    cards: Sequence[Message] = ()
    error: str | None = None
    from_outside: bool = False  # `data` holds text that anyone may have written, such as a page
    effects: Sequence[JsonValue] = ()  # changes to reminders; the turn confirms those of all calls in one message
    proposed: Sequence[JsonValue] = ()  # operations on reminders that wait for the person's tap


@dataclass(frozen=True)
class Tool:
    """Something that the model may call. Make one with `tool` or `outside_tool`."""

    name: str
    description: str
    arguments: type[Arguments]
    function: Callable[..., Awaitable[Result]]
    offered: Callable[[Context], bool]
    transactional: bool = False  # the function takes a Tx first
    schedules: bool = False  # the tool arranges later work, so a run that nobody waits on isn't offered it
    counts_as_step: bool = True  # a call counts against the loop's limit on rounds
    replayed: bool = False  # later prompts show its calls as calls, for the model to copy
    refusal_told: bool = False  # if a call is refused while others worked, the person is told why
    # Once a run has read outside text, the loop refuses every tool but these:
    read_only: bool = False
    proposable: bool = False  # the call waits for the person's tap, worded by the locale message `proposed-<name>`
    guards_itself: bool = False  # the tool checks `context.seen` itself, and waits for a tap or passes the limit on


def in_chat(context: Context) -> bool:
    return context.incoming is not None


Args = TypeVar("Args", bound=Arguments)


def tool(
    *,
    offered: Callable[[Context], bool] = in_chat,
    schedules: bool = False,
    counts_as_step: bool = True,
    replayed: bool = False,
    refusal_told: bool = False,
    read_only: bool = False,
    proposable: bool = False,
    guards_itself: bool = False,
) -> Callable[[Callable[[Tx, Context, Args], Awaitable[Result]]], Tool]:
    """A tool that works on the database. Its writes commit with its transcript entry; a Refusal undoes them."""
    return lambda function: replace(
        _described(function, offered),
        transactional=True,
        schedules=schedules,
        counts_as_step=counts_as_step,
        replayed=replayed,
        refusal_told=refusal_told,
        read_only=read_only,
        proposable=proposable,
        guards_itself=guards_itself,
    )


def outside_tool(
    *, offered: Callable[[Context], bool] = in_chat, read_only: bool = False, guards_itself: bool = False
) -> Callable[[Callable[[Context, Args], Awaitable[Result]]], Tool]:
    """A tool that calls another service, and so runs outside any transaction."""
    return lambda function: replace(_described(function, offered), read_only=read_only, guards_itself=guards_itself)


def _described(function: Callable[..., Awaitable[Result]], offered: Callable[[Context], bool]) -> Tool:
    """The function's name and docstring are for the model, and the type of its `args` gives the schema."""
    description = " ".join((inspect.getdoc(function) or "").split())
    return Tool(function.__name__, description, get_type_hints(function)["args"], function, offered)


@dataclass(frozen=True)
class Scene:
    """What a prompt is built for."""

    who: Speaker
    now: datetime
    cue: str  # the message, the due reminder or the job's prompt


@dataclass(frozen=True)
class Section:
    """A part of the prompt. `read` gives "" when there is nothing to say."""

    # Sections below 60 precede the history and must not change between turns, so that providers' prompt caches hit.
    order: int
    read: Callable[[Tx, Scene], Awaitable[str]]


# A handler takes the turn and `tapped`, whose type says which button it is for. The text that it returns is a toast.
ButtonHandler = Callable[[Turn, Any], Awaitable[str | None]]


@dataclass(frozen=True)
class Command:
    """The menu and /help describe it with the locale message `menu-<name>`."""

    name: str
    run: Callable[[Turn], Awaitable[None]]
    owners_only: bool = False
    open_to_strangers: bool = False


@dataclass(frozen=True)
class Capability:
    """One part of the product. The loop, the pipeline and the edges only look these up."""

    tools: Sequence[Tool] = ()
    # For tools that are only known at run time, such as a server's.
    find_tools: Callable[[Context], Awaitable[Sequence[Tool]]] | None = None
    sections: Sequence[Section] = ()
    commands: Sequence[Command] = ()
    buttons: Sequence[ButtonHandler] = ()
    receivers: Mapping[Kind, Callable[[Turn], Awaitable[None]]] = field(default_factory=dict)
    producers: Sequence[Callable[[App], Producer[Any]]] = ()
    channels: Sequence[Channel] = ()
    on_start: Callable[[App], Awaitable[None]] | None = None
    on_stop: Callable[[], Awaitable[None]] | None = None
    # Runs after each message of a conversation, in the transaction that sends the answer.
    after_turn: Callable[[Tx, Turn], Awaitable[None]] | None = None
    # For `duebot doctor`: yields a line for each thing checked, and whether it is fine.
    checks: Callable[[App], Awaitable[Sequence[tuple[bool, str]]]] | None = None


@dataclass(frozen=True)
class App:
    """What every service is handed. The loop and the router find the capabilities' parts here."""

    settings: Settings
    db: Database
    clock: Clock
    model: Model
    capabilities: Sequence[Capability]
    profile: Profile = field(default_factory=Profile)

    @cached_property
    def tools(self) -> list[Tool]:
        return [tool for each in self.capabilities for tool in each.tools]

    @cached_property
    def sections(self) -> list[Section]:
        return sorted((section for each in self.capabilities for section in each.sections), key=lambda s: s.order)

    @cached_property
    def commands(self) -> dict[str, Command]:
        return {command.name: command for each in self.capabilities for command in each.commands}

    @cached_property
    def buttons(self) -> dict[str, tuple[type[ButtonData], ButtonHandler]]:
        handlers = {
            get_type_hints(handler)["tapped"]: handler for each in self.capabilities for handler in each.buttons
        }
        return {kind.action: (kind, handler) for kind, handler in handlers.items()}

    @cached_property
    def receivers(self) -> dict[Kind, Callable[[Turn], Awaitable[None]]]:
        return {kind: handler for each in self.capabilities for kind, handler in each.receivers.items()}
