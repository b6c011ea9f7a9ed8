"""Builds a request as its provider wants it. litellm translates the format, and this adds the rules it leaves out."""

import json
import re
from collections.abc import Mapping, Sequence
from contextlib import suppress
from typing import Any

from services.llm.endpoint import Endpoint

ChatMessage = dict[str, Any]  # in OpenAI's format, which litellm translates

# Keys that we add to messages, and remove before sending.
WRITTEN_BY = "written_by"  # on a model's message: the name of the model that wrote it
EXPECTED_AGAIN = "expected_again"  # on a prompt's first message: a similar prompt will probably follow within the hour

_MAX_REPLY_TOKENS = 4096
_GROQ_REPLY_TOKENS = 1024  # Groq's free plan counts `max_tokens` against its 8,000 tokens a minute
_OLLAMA_CONTEXT = 16_384  # by default Ollama keeps 4,096 tokens and silently drops the rest
_NO_EXTRA_FIELDS = ("cerebras", "groq", "mistral")
_OPEN_QWEN3 = re.compile(r"qwen3[\d.]*-\d+(\.\d+)?b(-a\d+b)?$", re.IGNORECASE)
_PICTURE_LEFT_OUT = "(The picture was left out, since you can't see pictures. Say so if it matters.)"


def build_request(
    endpoint: Endpoint, listing: Mapping[str, Any], messages: Sequence[ChatMessage], tools: Sequence[dict[str, Any]]
) -> dict[str, Any]:
    """The arguments of `litellm.acompletion`. The operator's options overrule our defaults."""
    provider, options = endpoint.provider, dict(endpoint.options)
    sent = [_as_sent(message, endpoint, listing) for message in messages]
    request: dict[str, Any] = {
        "model": endpoint.name,
        "api_base": endpoint.api_base,
        "api_key": endpoint.api_key.get_secret_value() if endpoint.api_key else None,
        "max_retries": 0,
        "drop_params": True,
    }
    if "max_completion_tokens" not in options:
        request["max_tokens"] = _GROQ_REPLY_TOKENS if provider == "groq" else _MAX_REPLY_TOKENS
    # without tools no second call follows, and writing a cache costs extra
    if tools and _needs_cache_marks(endpoint, listing):
        # Anthropic keeps a cache for five minutes, or for an hour if we pay twice the price for what is written to it.
        for_an_hour = provider == "anthropic" and messages[0].get(EXPECTED_AGAIN, False)
        request["cache_control_injection_points"] = _cache_marks(sent, for_an_hour)
    else:
        sent = _with_one_system_message(sent)

    body: dict[str, Any] = {}
    if provider == "deepseek":
        if "reasoner" in endpoint.name or {"thinking", "reasoning_effort"} & {*options, *options.get("extra_body", ())}:
            # In thinking mode DeepSeek demands the reasoning of every earlier reply. The history has none, so send a
            # blank.
            sent = [{"reasoning_content": " "} | each if each["role"] == "assistant" else each for each in sent]
        else:
            body["thinking"] = {"type": "disabled"}
    elif provider == "dashscope" and _OPEN_QWEN3.search(endpoint.name) and "enable_thinking" not in options:
        body["enable_thinking"] = False  # these models can think only when streaming, which we don't use
    elif provider in ("ollama", "ollama_chat"):
        # litellm's `ollama/` route has no real tool calls, and imitates them by forcing every reply into JSON.
        request |= {"model": f"ollama_chat/{endpoint.name.partition('/')[2]}", "num_ctx": _OLLAMA_CONTEXT}
    if body:
        options["extra_body"] = body | options.get("extra_body", {})
    if provider == "groq":
        tools = [{**tool, "function": _allowing_null(tool["function"])} for tool in tools]
    return request | options | {"messages": sent, "tools": list(tools) or None, "stream": False}


def has_picture(message: ChatMessage) -> bool:
    content = message.get("content")
    return isinstance(content, list) and any(part["type"] == "image_url" for part in content)


def _as_sent(message: ChatMessage, endpoint: Endpoint, listing: Mapping[str, Any]) -> ChatMessage:
    """A message as this model is sent it. Reasoning and signatures go back only to the model that wrote them."""
    if has_picture(message) and not listing.get("supports_vision"):
        parts = (part.get("text", _PICTURE_LEFT_OUT) for part in message["content"])
        return {**message, "content": "\n".join(parts)}
    sent = {key: value for key, value in message.items() if key != EXPECTED_AGAIN}
    if message["role"] != "assistant":
        return sent
    if calls := sent.get("tool_calls"):
        sent["tool_calls"] = [{**each, "function": _with_sound_arguments(each["function"])} for each in calls]
    if sent.pop(WRITTEN_BY, endpoint.name) != endpoint.name or endpoint.provider in _NO_EXTRA_FIELDS:
        return _plain(sent)
    if endpoint.provider == "openrouter":
        details = (sent.pop("provider_specific_fields", None) or {}).get("reasoning_details")
        return sent | {"reasoning_details": details} if details else sent
    return sent


def _with_sound_arguments(function: dict[str, Any]) -> dict[str, Any]:
    """Replace a call's broken JSON with `{}`.

    Some servers refuse a whole request over it, even from their own model.
    """
    with suppress(ValueError):
        if isinstance(json.loads(function.get("arguments") or ""), dict):
            return function
    return {**function, "arguments": "{}"}


def _plain(message: ChatMessage) -> ChatMessage:
    plain = {"role": "assistant", "content": message.get("content")}
    if calls := message.get("tool_calls"):
        plain["tool_calls"] = [{"id": each["id"], "type": "function", "function": each["function"]} for each in calls]
    return plain


def _with_one_system_message(messages: list[ChatMessage]) -> list[ChatMessage]:
    """Join the system messages. They are separate for caching, but many local models' templates refuse a second one."""
    parts = [message["content"] for message in messages if message["role"] == "system"]
    others = [message for message in messages if message["role"] != "system"]
    return [{"role": "system", "content": "\n\n".join(parts)}, *others] if parts else others


def _needs_cache_marks(endpoint: Endpoint, listing: Mapping[str, Any]) -> bool:
    """Whether the model caches only up to explicit marks, as Claude does, and OpenAI's models from GPT-5.6 on."""
    is_claude = endpoint.provider == "anthropic" or ("claude" in endpoint.name and endpoint.provider != "openai")
    return is_claude or bool(listing.get("supports_prompt_cache_breakpoint"))


def _cache_marks(messages: Sequence[ChatMessage], for_an_hour: bool) -> list[dict[str, Any]]:
    """Where to put the four cache marks that are allowed.

    One is on the first message, which all chats share. Two are on the person's previous two messages: the earlier finds
    what the last turn cached, and the later caches for the next turn. The last serves this turn's next call.
    """
    earlier = [index for index, message in enumerate(messages) if message["role"] == "user"][-3:-1]
    lasting = {"control": {"type": "ephemeral", "ttl": "1h"}} if for_an_hour else {}
    marks = [{"location": "message", "index": index, **lasting} for index in (0, *earlier)]
    return [*marks, {"location": "message", "index": -1}]


def _allowing_null(function: dict[str, Any]) -> dict[str, Any]:
    """Let optional arguments be null.

    Models write null for an unused one, and Groq refuses calls that break the schema.
    """

    def nullable(schema: dict[str, Any]) -> dict[str, Any]:
        if not isinstance(schema.get("type"), str):
            return schema
        choices = {"enum": [*schema["enum"], None]} if "enum" in schema else {}
        return {**schema, "type": [schema["type"], "null"], **choices}

    parameters = function["parameters"]
    required = parameters.get("required", ())
    properties = {name: each if name in required else nullable(each) for name, each in parameters["properties"].items()}
    return {**function, "parameters": {**parameters, "properties": properties}}
