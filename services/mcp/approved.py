"""A call that may change something: the request for approval, and the job that makes it at most once."""

import json
from collections.abc import Mapping
from typing import Any

from locales import Language, say
from models.jobs import Job
from services.app import App, Context, Result
from services.approvals.calls import ApprovedCallProducer, ask_to_call
from services.base.errors import NoAnswer, Refusal
from services.base.text import cut_off, with_controls_spelled
from services.config.profile import mcp_tool_name
from services.mcp.connection import Connection, ServerAnswer

SOURCE = "mcp_call"
_MOST_ON_A_CARD = 3500  # UTF-16 units; Telegram's limit for the whole card is 4,096
_MOST_REPORTED = 1500


async def request(context: Context, server: str, tool: str, arguments: dict[str, Any]) -> Result:
    """Ask an owner to approve a call.

    Arguments too long for the card are refused, since the owner must see them all.
    """
    name = mcp_tool_name(server, tool)
    lines = (f"{key}: {json.dumps(value, ensure_ascii=False)}" for key, value in arguments.items())
    summary = "\n".join(map(with_controls_spelled, (name, *lines)))
    if len(summary.encode("utf-16-le")) // 2 > _MOST_ON_A_CARD:
        raise Refusal("mcp-too-long", most=_MOST_ON_A_CARD)
    data = {"server": server, "tool": tool, "arguments": arguments}
    return await ask_to_call(
        context, source=SOURCE, content=name, data=data, identity=[data], summary=lambda _: summary
    )


class McpCallProducer(ApprovedCallProducer[ServerAnswer]):
    """Calls a server's tool once an owner has approved, and posts its answer."""

    source = SOURCE
    outside = "text"

    def __init__(self, connections: Mapping[str, Connection], app: App) -> None:
        super().__init__(app)
        self._connections = connections

    async def check(self, job: Job) -> None:
        connection = self._connections.get(job.data["server"])
        if connection is None or job.data["tool"] not in connection.server.tools:
            raise Refusal("mcp-no-longer-listed")
        await connection.drop_if_dead()
        await connection.require_connected()

    async def call(self, job: Job) -> ServerAnswer:
        server = job.data["server"]
        try:
            return await self._connections[server].call(job.data["tool"], job.data["arguments"])
        except NoAnswer:
            raise NoAnswer("mcp-outcome-unknown", server=server) from None

    def report(self, job: Job, answer: ServerAnswer, language: Language) -> str:
        text = cut_off(answer.text, _MOST_REPORTED)
        return say(language, "mcp-report-failed" if answer.is_error else "mcp-report-done", tool=job.content, text=text)
