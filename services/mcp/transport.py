"""Reaching a server over stdio or streamable HTTP, through the official SDK."""

import asyncio
import logging
import os
import threading
from collections import deque
from collections.abc import AsyncIterator, Callable
from contextlib import AsyncExitStack, asynccontextmanager
from typing import Any, TextIO

import httpx2
from mcp import Client, StdioServerParameters
from mcp.client import MCPMessage, SendNext
from mcp.client.stdio import stdio_client
from mcp.client.streamable_http import streamable_http_client

from services.config.profile import McpServer
from services.mcp.schemas import well_formed

# The SDK's log quotes addresses and whole messages, which may hold secrets. We log each failure ourselves.
logging.getLogger("mcp").setLevel(logging.CRITICAL)


@asynccontextmanager
async def connected(server: McpServer, complaints: deque[str], on_fault: Callable[[], None]) -> AsyncIterator[Client]:
    """A connected client. `complaints` collects what may explain a failure: standard error, or an HTTP status.

    `on_fault` is called for each 5xx, since the SDK reports one as if the server had refused the call.
    """

    async def note_status(response: httpx2.Response) -> None:
        if response.is_error:
            complaints.append(f"HTTP {response.status_code}")
        if response.is_server_error and response.request.method == "POST":
            on_fault()

    async with AsyncExitStack() as stack:
        if server.command:
            # The SDK adds PATH, HOME and the like to `env`, and nothing else of ours.
            program = StdioServerParameters(command=server.command, args=list(server.args), env=server.env)
            transport = stdio_client(program, await stack.enter_async_context(_pipe_into(complaints)))
        else:
            http = httpx2.AsyncClient(
                headers=server.headers,
                timeout=httpx2.Timeout(server.timeout_seconds, read=None),
                event_hooks={"response": [note_status]},
            )
            transport = streamable_http_client(str(server.url), http_client=await stack.enter_async_context(http))
        client = Client(transport, cache=None, validate_tool_results=False, middleware=[_mend_schemas])
        yield await stack.enter_async_context(client)


async def _mend_schemas(message: MCPMessage[Any], call_next: SendNext) -> dict[str, Any]:
    """Mend input schemas and drop the unused output schemas.

    The SDK would refuse all tools over one malformed schema.
    """
    result = await call_next(message)
    for tool in result.get("tools", ()) if message.method == "tools/list" else ():
        tool["inputSchema"] = well_formed(tool.get("inputSchema"))
        tool.pop("outputSchema", None)
    return result


@asynccontextmanager
async def _pipe_into(lines: deque[str]) -> AsyncIterator[TextIO]:
    reading, writing = os.pipe()

    def collect() -> None:
        with os.fdopen(reading, errors="replace") as pipe:
            lines.extend(filter(str.strip, iter(lambda: pipe.readline(10_000), "")))

    collector = threading.Thread(target=collect, daemon=True)
    collector.start()
    try:
        with os.fdopen(writing, "w") as pipe:
            yield pipe
    except Exception:
        await asyncio.to_thread(collector.join, 1)  # a program's last line often says why it failed
        raise
