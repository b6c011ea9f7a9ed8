"""Three providers' wire formats, read into one kind of request, with the checks that the providers make."""

import base64
import json
import uuid
from dataclasses import dataclass, field

from services.assistant.prompt import MESSAGE_OPENING, STATE_OPENING
from tests.standins.model_cache import Usage


class HttpError(Exception):
    """It answers the bot's one retry of that request too, unless it is `passing`. Status 0 drops the connection."""

    def __init__(self, status, message="The stand-in was told to fail.", *, passing=False, retry_after=0):
        super().__init__(message)
        self.status, self.message, self.passing, self.retry_after = status, message, passing, retry_after


@dataclass
class ToolCall:
    """`arguments` is a dict, or a string that the OpenAI format passes on as it is, however broken."""

    name: str
    arguments: dict | str = field(default_factory=dict)
    id: str = field(default_factory=lambda: f"call_{uuid.uuid4().hex[:16]}")


@dataclass
class Reply:
    text: str = ""
    calls: list[ToolCall] = field(default_factory=list)
    usage: Usage = field(default_factory=Usage)
    cut_off: bool = False
    # In OpenAI's format alone:
    filtered: bool = False
    refusal: str | None = None


@dataclass
class Message:
    """`role` is user, assistant or tool; a tool's result names the call that it `answers`."""

    role: str
    text: str
    calls: list[ToolCall] = field(default_factory=list)
    answers: str | None = None


@dataclass
class Request:
    provider: str
    system: str = ""  # with the sections that a chat's turn puts before its last message
    messages: list[Message] = field(default_factory=list)
    tools: list[str] = field(default_factory=list)
    body: dict = field(default_factory=dict, repr=False)
    audio: bytes | None = None

    @property
    def text(self):
        """The last user message."""
        return next((message.text for message in reversed(self.messages) if message.role == "user"), "")

    @property
    def results(self):
        """The tool results since the last user message, decoded where they are JSON."""
        results = []
        for message in self.messages:
            if message.role == "user":
                results = []
            elif message.role == "tool":
                results.append(_decoded(message.text))
        return results


def _decoded(text):
    try:
        return json.loads(text)
    except ValueError:
        return text


def require(condition, complaint):
    if not condition:
        raise HttpError(400, complaint)


def _blocks(content):
    return [{"type": "text", "text": content}] if isinstance(content, str) else content or []


def _text(content):
    return "\n".join(block["text"] for block in _blocks(content) if "text" in block and not block.get("thought"))


def _signature():
    return base64.b64encode(uuid.uuid4().bytes).decode()


def _checked(request, needs_tools):
    require(request.messages, "at least one message is required")
    unanswered = []
    for message in request.messages:
        if STATE_OPENING in message.text:  # it may follow a message that the provider's format has joined to it
            before, _, rest = message.text.partition(STATE_OPENING)
            state, _, after = rest.partition(MESSAGE_OPENING)
            request.system, message.text = f"{request.system}\n\n{state}", before + after
        if message.role == "tool":
            require(message.answers in unanswered, "a tool result has no call in the message before it")
            unanswered.remove(message.answers)
        else:
            require(not unanswered, "a tool call has no result right after it")
            unanswered = [call.id for call in message.calls]
        require(request.tools or not (needs_tools and message.calls), "tool history needs tools to be offered")
    require(not unanswered, "a tool call has no result right after it")
    return request


class OpenAI:
    def read(self, body):
        system, messages = [], []
        for entry in body["messages"]:
            if entry["role"] in ("system", "developer"):
                system.append(_text(entry["content"]))
                continue
            calls = [
                ToolCall(call["function"]["name"], _decoded(call["function"]["arguments"]), call["id"])
                for call in entry.get("tool_calls") or []
            ]
            messages.append(Message(entry["role"], _text(entry.get("content")), calls, entry.get("tool_call_id")))
        tools = [tool["function"]["name"] for tool in body.get("tools") or []]
        return _checked(Request("openai", "\n".join(system), messages, tools, body), needs_tools=False)

    def write(self, reply, request):
        message = {"role": "assistant", "content": reply.text or None, "refusal": reply.refusal}
        for call in reply.calls:
            arguments = call.arguments if isinstance(call.arguments, str) else json.dumps(call.arguments)
            function = {"name": call.name, "arguments": arguments}
            message.setdefault("tool_calls", []).append({"id": call.id, "type": "function", "function": function})
        ending, usage = "length" if reply.cut_off else "tool_calls" if reply.calls else "stop", reply.usage
        return {
            "id": "chatcmpl-stand-in",
            "object": "chat.completion",
            "created": 0,
            "model": "stand-in",
            "choices": [
                {"index": 0, "message": message, "finish_reason": "content_filter" if reply.filtered else ending}
            ],
            "usage": {
                "prompt_tokens": usage.prompt,
                "completion_tokens": usage.reply,
                "total_tokens": usage.prompt + usage.reply,
                "prompt_tokens_details": {"cached_tokens": usage.cached},
            },
        }


class Anthropic:
    """Thinks before each use of tools, and wants that thinking back for as long as the turn lasts."""

    def __init__(self):
        self._thinking_by_call = {}

    def read(self, body):
        messages, forgotten = [], False
        for entry in body["messages"]:
            blocks = _blocks(entry["content"])
            require(blocks, "messages must have non-empty content")
            require(all(b["text"].strip() for b in blocks if b["type"] == "text"), "text blocks must be non-empty")
            calls = [ToolCall(b["name"], b["input"], b["id"]) for b in blocks if b["type"] == "tool_use"]
            require(all(isinstance(call.arguments, dict) for call in calls), "tool_use.input must be a dictionary")
            results = [b for b in blocks if b["type"] == "tool_result"]
            messages += [Message("tool", _text(b.get("content")), answers=b["tool_use_id"]) for b in results]
            if len(results) < len(blocks):
                messages.append(Message(entry["role"], _text(blocks), calls))
            if entry["role"] == "user" and not results:
                forgotten = False
            owed = [self._thinking_by_call[call.id] for call in calls if call.id in self._thinking_by_call]
            forgotten |= any(blocks[0].get("signature") != signature for signature in owed)
        require(not forgotten, "an assistant message with tool_use must start with its thinking block")
        tools = [tool["name"] for tool in body.get("tools") or []]
        return _checked(Request("anthropic", _text(body.get("system")), messages, tools, body), needs_tools=True)

    def write(self, reply, request):
        content = [{"type": "text", "text": reply.text}] if reply.text else []
        if reply.calls:
            signature = _signature()
            self._thinking_by_call |= {call.id: signature for call in reply.calls}
            content.insert(0, {"type": "thinking", "thinking": "This needs a tool.", "signature": signature})
            content += [{"type": "tool_use", "id": c.id, "name": c.name, "input": c.arguments} for c in reply.calls]
        return {
            "id": "msg_stand_in",
            "type": "message",
            "role": "assistant",
            "model": "stand-in",
            "content": content,
            "stop_reason": "tool_use" if reply.calls else "end_turn",
            "usage": {
                "input_tokens": reply.usage.prompt - reply.usage.cached - reply.usage.written,
                "cache_read_input_tokens": reply.usage.cached,
                "cache_creation_input_tokens": reply.usage.written,
                "cache_creation": {
                    "ephemeral_5m_input_tokens": reply.usage.written - reply.usage.written_for_an_hour,
                    "ephemeral_1h_input_tokens": reply.usage.written_for_an_hour,
                },
                "output_tokens": reply.usage.reply,
            },
        }


class Gemini:
    """Signs the first call of each step, and wants that signature back for as long as the turn lasts."""

    def __init__(self):
        self._signatures = set()

    def read(self, body):
        messages, forgotten = [], False
        for entry in body["contents"]:
            parts = entry.get("parts")
            require(parts, "contents.parts must not be empty")
            require(all(part.get("text") != "" for part in parts), "a text part must not be empty")
            calling = [part for part in parts if _either(part, "functionCall", "function_call")]
            # Gemini pairs a result with its call by name.
            calls = [
                ToolCall(call["name"], call.get("args", {}), call["name"])
                for call in (_either(part, "functionCall", "function_call") for part in calling)
            ]
            results = [found for part in parts if (found := _either(part, "functionResponse", "function_response"))]
            messages += [Message("tool", json.dumps(r["response"]), answers=r["name"]) for r in results]
            role = "assistant" if entry.get("role") == "model" else "user"
            if len(results) < len(parts):
                messages.append(Message(role, _text(parts), calls))
            if role == "user" and not results:
                forgotten = False
            if calling:
                forgotten |= _either(calling[0], "thoughtSignature", "thought_signature") not in self._signatures
        require(not forgotten, "a function call is missing its thought_signature")
        system = _either(body, "systemInstruction", "system_instruction") or {}
        groups = (_either(tool, "functionDeclarations", "function_declarations") for tool in body.get("tools") or [])
        tools = [declaration["name"] for group in groups for declaration in group or []]
        return _checked(Request("gemini", _text(system.get("parts")), messages, tools, body), needs_tools=True)

    def write(self, reply, request):
        calls = [{"functionCall": {"name": call.name, "args": call.arguments}} for call in reply.calls]
        if calls:
            calls[0]["thoughtSignature"] = signature = _signature()
            self._signatures.add(signature)
        parts = [{"text": reply.text}, *calls] if reply.text or not calls else calls
        return {
            "candidates": [{"index": 0, "content": {"role": "model", "parts": parts}, "finishReason": "STOP"}],
            "usageMetadata": {
                "promptTokenCount": reply.usage.prompt,
                "candidatesTokenCount": reply.usage.reply,
                "totalTokenCount": reply.usage.prompt + reply.usage.reply,
            },
        }


def _either(mapping, camel_case, snake_case):
    return mapping.get(camel_case) or mapping.get(snake_case)
