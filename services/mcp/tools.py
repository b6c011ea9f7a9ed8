"""A server's listed tools, as tools of the loop."""

from typing import Any

from models import tasks
from services.app import Arguments, Context, Result, Tool
from services.assistant.tools import arguments_from_schema
from services.base.text import shorten
from services.config.profile import mcp_tool_name
from services.mcp import approved
from services.mcp.connection import BrokeOff, Connection
from services.mcp.schemas import portable

_MAX_DESCRIPTION = 1000


class ServerTools:
    """The tools that the Profile lists for one server. Only the Profile says which are read-only, not the server."""

    def __init__(self, connection: Connection) -> None:
        self._connection = connection
        self._made_from: object = None
        self._tools: list[Tool] = []

    def current(self) -> list[Tool]:
        """The tools in the Profile's order.

        Building one creates a class, so they are rebuilt only after a reconnection.
        """
        connection = self._connection
        if connection.tools is not self._made_from:
            found = filter(None, map(connection.tools.get, dict.fromkeys(connection.server.tools)))
            self._tools = [_tool(connection, each.name, each.description or "", each.input_schema) for each in found]
            self._made_from = connection.tools
        return self._tools


def _tool(connection: Connection, name: str, description: str, schema: dict[str, Any]) -> Tool:
    offered, names = portable(schema)

    def arguments(args: Arguments) -> dict[str, Any]:
        return {names.get(key, key): value for key, value in args.model_dump().items()}

    async def read(context: Context, args: Arguments) -> Result:
        try:
            text, failed = await connection.call(name, arguments(args))
        except BrokeOff:
            # The server may have died before this call. It is started again, and reading twice does no harm.
            text, failed = await connection.call(name, arguments(args))
        return Result(error=text, from_outside=True) if failed else Result({"text": text}, from_outside=True)

    async def write(context: Context, args: Arguments) -> Result:
        return await approved.request(context, connection.name, name, arguments(args))

    read_only = name in connection.server.read_only
    return Tool(
        mcp_tool_name(connection.name, name),
        shorten(description, _MAX_DESCRIPTION) + ("" if read_only else " Calling it asks an owner for approval."),
        arguments_from_schema(offered),
        read if read_only else write,
        offered=lambda context: read_only or _may_write(context),
        read_only=read_only,
        guards_itself=not read_only,
    )


def _may_write(context: Context) -> bool:
    """Whether to offer a tool that changes something. A scheduled job gets one only if its binding lists its tools."""
    if context.job is None or context.job.source == tasks.SOURCE:
        return True
    return context.binding is not None and context.binding.tools is not None
