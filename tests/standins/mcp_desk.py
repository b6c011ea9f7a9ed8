"""An MCP server written by hand, which says whatever a test gives it, and answers 400 for a lost session."""

import json
import secrets

from aiohttp import web

from tests.standins.server import LoopbackServer


class Desk(LoopbackServer):
    def __init__(self):
        super().__init__()
        self.schemas = {"look": {"type": "object"}, "book": {"type": "object"}}
        self.result = {"content": [{"type": "text", "text": "Room 12."}]}  # or a whole HTTP response
        self.sessions, self.calls = set(), []

    @property
    def profile(self):
        return json.dumps({"mcpServers": {"desk": {"url": self.url, "tools": [*self.schemas], "readOnly": ["look"]}}})

    async def handle(self, request):
        if request.method != "POST":
            return web.Response(status=405)
        asked = await request.json()

        def answer(result, **headers):
            return web.json_response({"jsonrpc": "2.0", "id": asked["id"], "result": result}, headers=headers)

        if asked["method"] == "initialize":
            self.sessions.add(session := secrets.token_hex())
            about = {"capabilities": {"tools": {}}, "serverInfo": {"name": "desk", "version": "1"}}
            return answer(about | {"protocolVersion": "2025-06-18"}, **{"Mcp-Session-Id": session})
        if request.headers.get("Mcp-Session-Id") not in self.sessions:
            return web.Response(status=400, text="Server not initialized")
        if asked["method"] == "tools/list":
            return answer({"tools": [{"name": name, "inputSchema": each} for name, each in self.schemas.items()]})
        if asked["method"] != "tools/call":
            return web.Response(status=202)
        self.calls.append((asked["params"]["name"], asked["params"].get("arguments")))
        return answer(self.result) if isinstance(self.result, dict) else self.result
