"""A scripted model on loopback. It proves plumbing, never understanding."""

import json
from dataclasses import replace

from aiohttp import web

from tests.standins import model_providers as others
from tests.standins.model_formats import Anthropic, Gemini, HttpError, OpenAI, Reply, Request, ToolCall
from tests.standins.server import LoopbackServer

__all__ = ["HttpError", "ModelStandIn", "Reply", "Request", "ToolCall"]

# By provider: a model's name, the path of its API, the path of a request under that, and the wire format.
PROVIDERS = {
    "openai": ("openai/stand-in", "/v1", "/chat/completions", OpenAI),
    "responses": ("openai/responses/gpt-6-luna", "/responses/v1", "/responses", others.Responses),
    "anthropic": ("anthropic/claude-sonnet-4-5", "", "/v1/messages", Anthropic),
    "gemini": ("gemini/gemini-2.5-flash", "/v1beta", "/models/", Gemini),
    "deepseek": ("deepseek/deepseek-flash", "/deepseek", "/chat/completions", others.DeepSeek),
    "openrouter": ("openrouter/google/gemini-3.5-flash", "/openrouter", "/chat/completions", others.OpenRouter),
    "cerebras": ("cerebras/gpt-oss-120b", "/cerebras", "/chat/completions", others.Cerebras),
    "groq": ("groq/openai/gpt-oss-120b", "/groq", "/chat/completions", others.Groq),
    "dashscope": ("dashscope/qwen3-30b-a3b", "/dashscope", "/chat/completions", others.DashScope),
    "ollama": ("ollama/llama3.1", "/ollama", "/api/chat", others.Ollama),
    "local": ("openai/local", "/local", "/chat/completions", others.LocalServer),
}


class ModelStandIn(LoopbackServer):
    """Use with `async with`, and point the bot at it with `settings(provider)`.

    `await respond(request)` returns text, a `ToolCall`, a list of them, a `Reply` with both, or an `HttpError`
    (which it may also raise). A transcription is a request with `audio`. `violations` lists the requests that the
    real provider would have rejected. Any other exception in `respond` is raised again on leaving the `async with`.
    """

    def __init__(self, respond):
        super().__init__()
        self.respond = respond
        self.requests, self.violations = [], []
        self.cache = None  # a PrefixCache, for real token counts
        self._formats = {base + path: wire() for _, base, path, wire in PROVIDERS.values()}
        self.retries = 0  # of requests that failed; these aren't in `requests`
        self._script_errors, self._awaiting_retry = [], {}

    async def __aexit__(self, *exception):
        await super().__aexit__(*exception)
        if self._script_errors:
            raise self._script_errors[0]

    def settings(self, provider="openai"):
        model, path, *_ = PROVIDERS[provider]
        return {"LLM_MODEL": model, "LLM_API_BASE": self.url + path, "LLM_API_KEY": "stand-in-key"}

    async def handle(self, request):
        try:
            if request.path.endswith("/audio/transcriptions"):
                return web.json_response(await self._transcribe(request))
            for path in self._formats:
                if request.path.startswith(path):
                    return web.json_response(await self.complete(path, await request.json()))
            raise HttpError(404, f"Nothing is served at {request.path}")
        except HttpError as error:
            if not error.status:
                request.transport.abort()
            details = {"type": "api_error", "code": error.status, "message": error.message}
            headers = {"Retry-After": str(error.retry_after)}
            return web.json_response({"type": "error", "error": details}, status=error.status or 500, headers=headers)

    async def _transcribe(self, request):
        parts = {part.name: (part.filename, bytes(await part.read())) async for part in await request.multipart()}
        name, audio = parts["file"]
        return {"text": (await self._ask(Request("openai", body={"file": name}, audio=audio))).text}

    async def complete(self, path, body):
        wire = self._formats[path]
        try:
            request = wire.read(body)
        except HttpError as error:
            self.violations.append(error.message)
            raise
        if error := self._awaiting_retry and self._awaiting_retry.pop(json.dumps(body), None):
            self.retries += 1
            raise error
        try:
            reply = await self._ask(request)
            return wire.write(replace(reply, usage=self.cache.usage(request, reply)) if self.cache else reply, request)
        except HttpError as error:
            if not error.passing and error.status not in range(400, 429):
                self._awaiting_retry[json.dumps(body)] = error
            raise

    async def _ask(self, request):
        self.requests.append(request)
        self._notify()
        try:
            answer = await self.respond(request)
        except HttpError:
            raise
        except Exception as error:
            self._script_errors.append(error)
            raise HttpError(400, f"The script failed: {error!r}") from error
        if isinstance(answer, HttpError):
            raise answer
        if isinstance(answer, ToolCall):
            return Reply(calls=[answer])
        if isinstance(answer, list):
            return Reply(calls=answer)
        return answer if isinstance(answer, Reply) else Reply(answer or "")

    def _recent(self):
        return f"{len(self.requests)} requests. Violations: {self.violations}"
