import asyncio
from contextlib import suppress
from functools import partial

from services.app import App, Capability, Context, Tool
from services.config.profile import Profile
from services.mcp.approved import McpCallProducer
from services.mcp.connection import Connection
from services.mcp.tools import ServerTools

_TURNS_WAIT = 10  # seconds after the start in which a turn waits for a server that is still coming up


def mcp_servers(profile: Profile) -> Capability:
    servers = _Servers(profile)
    return Capability(
        find_tools=servers.find_tools,
        # The producer is there even with no servers, since an approval from before the Profile changed needs an answer.
        producers=[partial(McpCallProducer, servers.connections)],
        on_start=servers.start,
        on_stop=servers.stop,
        checks=servers.check,
    )


class _Servers:
    """The Profile's servers, started, stopped and checked together."""

    def __init__(self, profile: Profile) -> None:
        self.connections = {name: Connection(name, server) for name, server in profile.mcp_servers.items()}
        self._tools = [ServerTools(connection) for connection in self.connections.values()]
        self._turns_wait_until = 0.0

    async def start(self, app: App) -> None:
        self._turns_wait_until = asyncio.get_running_loop().time() + _TURNS_WAIT
        for connection in self.connections.values():
            connection.start(app.clock)

    async def stop(self) -> None:
        await asyncio.gather(*(connection.stop() for connection in self.connections.values()))

    async def find_tools(self, context: Context) -> list[Tool]:
        if not context.who.is_owner:
            return []
        with suppress(TimeoutError):
            # A job that catches up right after a start may wait longer for the servers than a person would.
            async with asyncio.timeout_at(self._turns_wait_until + (0 if context.incoming else 2 * _TURNS_WAIT)):
                for connection in self.connections.values():
                    await connection.tried.wait()
        return [tool for server in self._tools for tool in server.current()]

    async def check(self, app: App) -> list[tuple[bool, str]]:
        """For `duebot doctor`: try each server, one at a time to save memory. The tools found stay known afterwards."""
        lines = []
        for connection in self.connections.values():
            connection.start(app.clock)
            await connection.tried.wait()
            lines.append(_verdict(connection))
            await connection.stop()
        return lines


def _verdict(connection: Connection) -> tuple[bool, str]:
    heading, listed = f"MCP server {connection.name}", connection.server.tools
    if connection.failure:
        return False, f"{heading}: {connection.failure}"
    if lacking := [name for name in listed if name not in connection.tools]:
        return (
            False,
            f"{heading}: has no tool called {', '.join(lacking)}; it has {', '.join(connection.tools) or 'none'}",
        )
    return True, f"{heading}: connected, with {', '.join(listed)}"
