"""One server: connecting to it, calling it, and connecting again when it is gone."""

import asyncio
import importlib
import json
import logging
import os
import re
from collections import deque
from contextlib import suppress
from typing import TYPE_CHECKING, Any, NamedTuple

from services.base.clock import Clock
from services.base.errors import NoAnswer, Refusal, SetupError
from services.base.text import shorten, without_controls
from services.config.profile import McpServer

if TYPE_CHECKING:
    from mcp import Client
    from mcp.types import CallToolResult
    from mcp.types import Tool as ServerTool

log = logging.getLogger(__name__)

MAX_CHARACTERS = 12_000  # of a result
START_SECONDS = 60  # npx and uvx download a server when it is first started
_RETRY_SECONDS = (2, 5, 15, 30, 60)
_PROBE_SECONDS = 5
_MOST_PAGES = 20
_VARIABLE = re.compile(r"\$\{(\w+)\}")
_SHORTEST_SECRET = 8


class ServerAnswer(NamedTuple):
    text: str
    is_error: bool


class BrokeOff(NoAnswer):
    """The connection ended in the middle of a call."""


class Connection:
    """Keeps one server connected.

    That runs in a task of its own, since the SDK must be closed by the task that opened it.
    """

    def __init__(self, name: str, server: McpServer) -> None:
        self.name, self.server = name, server
        self.tools: dict[str, ServerTool] = {}  # all the tools that the server had when it was last reached
        self.failure = ""  # why it isn't connected
        self.tried = asyncio.Event()  # the latest attempt to connect has ended, one way or the other
        self._client: Client | None = None
        self._try_now = asyncio.Event()
        self._task: asyncio.Task[None] | None = None
        self._secrets: list[str] = []
        self._faults = 0  # how often the server, or a gateway before it, has answered with a 5xx

    def start(self, clock: Clock) -> None:
        self._task = self._task or asyncio.create_task(self._stay_connected(clock))

    async def stop(self) -> None:
        if task := self._task:
            task.cancel()
            await asyncio.wait([task])

    async def require_connected(self) -> "Client":
        """The connected client. If the server is down, this tries it again at once, and refuses if that fails."""
        if self._client is None and self._task:
            if self.tried.is_set():
                self._reconnect()
            with suppress(TimeoutError):
                await asyncio.wait_for(self.tried.wait(), self.server.timeout_seconds)
        if self._client is None:
            raise Refusal("mcp-down", server=self.name)
        return self._client

    async def call(self, tool: str, arguments: dict[str, Any]) -> ServerAnswer:
        """Call a tool. The call is never repeated here, since it may have had its effect."""
        client = await self.require_connected()
        from mcp.shared.exceptions import ConnectionClosedError, MCPError, SessionNotFoundError

        faults = self._faults
        try:
            async with asyncio.timeout(self.server.timeout_seconds):
                result = await client.call_tool(tool, arguments)
        except TimeoutError:
            await self.drop_if_dead()
            raise NoAnswer("mcp-slow", server=self.name, seconds=self.server.timeout_seconds) from None
        except Exception as error:
            if isinstance(error, MCPError) and not isinstance(error, ConnectionClosedError | SessionNotFoundError):
                if self._faults != faults:
                    raise NoAnswer("mcp-faulted", server=self.name) from None
                await self.drop_if_dead()  # many servers word a lost session as an ordinary error
                if client is self._client:
                    return ServerAnswer(self._fit_to_show(_with_data([error.message], error.data)), is_error=True)
            self._drop(client)
            raise BrokeOff("mcp-broke-off", server=self.name) from None
        return ServerAnswer(self._fit_to_show(_text_of(result)), result.is_error)

    async def drop_if_dead(self) -> None:
        """Probe the server and reconnect if it doesn't answer.

        Nothing else shows that a server has died or is stuck.
        """
        if client := self._client:
            try:
                await asyncio.wait_for(client.list_tools(), min(self.server.timeout_seconds, _PROBE_SECONDS))
            except Exception:
                self._drop(client)

    def _count_fault(self) -> None:
        self._faults += 1

    def _drop(self, client: "Client") -> None:
        if client is self._client:
            self._reconnect()

    def _reconnect(self) -> None:
        self._client = None
        self.tried.clear()
        self._try_now.set()

    async def _stay_connected(self, clock: Clock) -> None:
        failures = 0
        while True:
            complaints: deque[str] = deque(maxlen=1)
            self._try_now.clear()
            try:
                await self._connect(complaints)
                failures = 0
            except Exception as error:
                self._client, failures = None, failures + 1
                if self._try_now.is_set():
                    continue
                failure = self._fit_to_show("; ".join([_cause(error), *complaints]))
                if self.failure != (failure := shorten(failure, 300)):
                    log.warning("MCP server is down, and will be tried again: server=%s cause=%s", self.name, failure)
                self.failure = failure
                self.tried.set()
                await clock.wait(self._try_now, _RETRY_SECONDS[min(failures, len(_RETRY_SECONDS)) - 1])

    async def _connect(self, complaints: deque[str]) -> None:
        """Connect, and stay connected until a fresh connection is wanted."""
        server = self._with_variables()
        # in a thread, since importing the SDK takes most of a second
        await asyncio.to_thread(importlib.import_module, "services.mcp.transport")
        from services.mcp.transport import connected

        async with (
            asyncio.timeout(START_SECONDS) as starting,
            connected(server, complaints, self._count_fault) as client,
        ):
            self.tools = await _list_tools(client)
            starting.reschedule(None)
            self._client, self.failure = client, ""
            self.tried.set()
            log.info("MCP server is connected: server=%s", self.name)
            await self._try_now.wait()
            self._drop(client)

    def _with_variables(self) -> McpServer:
        def value(found: re.Match[str]) -> str:
            if not os.environ.get(found[1]):
                raise SetupError(f"{found[1]} is not set, in the environment or in .env")
            self._secrets.append(os.environ[found[1]])
            return os.environ[found[1]]

        server, self._secrets = self.server, []
        env, headers = (
            {name: _VARIABLE.sub(value, text) for name, text in each.items()} for each in (server.env, server.headers)
        )
        url = _VARIABLE.sub(value, server.url) if server.url else None
        self._secrets += [
            text.removeprefix("Bearer ") for name, text in headers.items() if name.lower() == "authorization"
        ]
        return server.model_copy(update={"env": env, "headers": headers, "url": url})

    def _fit_to_show(self, text: str) -> str:
        """A server's text, cut to length and without the secrets that the server was given."""
        for secret in self._secrets:
            text = text.replace(secret, "[secret]") if len(secret) >= _SHORTEST_SECRET else text
        kept = without_controls(text[:MAX_CHARACTERS])
        return kept if len(text) <= MAX_CHARACTERS else f"{kept}… (the rest is left out)"


async def _list_tools(client: "Client") -> dict[str, "ServerTool"]:
    tools: dict[str, ServerTool] = {}
    cursor = None
    for _ in range(_MOST_PAGES):
        page = await client.list_tools(cursor=cursor)
        tools |= {tool.name: tool for tool in page.tools}
        if not (cursor := page.next_cursor):
            break
    return tools


def _text_of(result: "CallToolResult") -> str:
    parts = []
    for block in result.content:
        source = getattr(block, "resource", block)
        parts.append(getattr(source, "text", None) or str(getattr(source, "uri", f"({block.type}, left out)")))
    return _with_data(parts, result.structured_content) or '"done"'


def _with_data(texts: list[str], data: object) -> str:
    """A result's texts and its structured data, unless the data only repeats the texts, as it does for many servers."""
    values = [_as_json(text) for text in texts]
    repeats = [each for value in (*texts, *values, texts, values) for each in (value, {"result": value})]
    is_new = data not in (None, {}) and not (texts and data in repeats)
    return "\n".join([*texts, json.dumps(data, ensure_ascii=False)] if is_new else texts)


def _as_json(text: str) -> object:
    try:
        return json.loads(text)
    except (ValueError, RecursionError):
        return text


def _cause(error: BaseException) -> str:
    """A safe description of a failure. An HTTP library's own text may quote the address, which may hold a key."""
    while isinstance(error, BaseExceptionGroup):
        error = error.exceptions[0]
    if isinstance(error, TimeoutError):
        return f"no answer within {START_SECONDS} s"
    if isinstance(error, OSError) and error.filename:
        return f"can't start {error.filename}: {error.strerror}"
    return str(error) if isinstance(error, SetupError) else type(error).__name__
