"""Ask the model, run its calls, hand back the results, and repeat within bounds."""

import json
import logging
from collections.abc import Awaitable, Callable, Sequence
from dataclasses import dataclass, replace
from typing import Any, Self

from pydantic import BaseModel, JsonValue

from models.database import StorageError, Tx
from services.app import Arguments, Context, Result, Seen, Tool
from services.assistant.links import LINK, addresses_in, readings_of
from services.assistant.tools import parse_arguments, schema_of
from services.base.errors import Refusal
from services.base.incoming import Incoming
from services.base.messages import Message
from services.base.text import shorten
from services.llm.cost import Charge, Cost
from services.llm.model import ChatMessage

log = logging.getLogger(__name__)

MAX_STEPS = 6  # rounds with a tool that counts as a step
MAX_CALLS = 30
MAX_RESULT_CHARACTERS = 60_000  # past this, a run takes in no more outside text


@dataclass(frozen=True)
class Call:
    id: str
    name: str
    arguments: str | None


def _calls(message: ChatMessage) -> list[Call]:
    made = message.get("tool_calls") or ()
    return [Call(each["id"], each["function"].get("name") or "", each["function"].get("arguments")) for each in made]


class Transcript(BaseModel):
    """What has happened in a loop. A turn that a crash cut short goes on from here."""

    messages: list[ChatMessage] = []
    cards: list[Message] = []
    effects: list[JsonValue] = []
    proposed: list[JsonValue] = []
    proposed_calls: list[tuple[str, str]] = []  # each tool's name and its checked arguments
    succeeded: list[str] = []  # tool names, one for each call
    failed: list[str] = []
    last_error: str | None = None
    refusal: str | None = None  # for the person: why a call of the last round was refused
    seen: Seen = Seen()
    cost: Cost = Cost()

    @property
    def has_proposals(self) -> bool:
        return bool(self.proposed or self.proposed_calls)

    def unanswered(self) -> list[Call]:
        for answered, message in enumerate(reversed(self.messages)):
            if message["role"] != "tool":
                return _calls(message)[answered:]
        return []

    def with_result(self, call: Call, result: Result) -> Self:
        body = {"ok": False, "error": result.error} if result.error else {"ok": True, **result.data}
        entry = {"role": "tool", "tool_call_id": call.id, "content": json.dumps(body, ensure_ascii=False)}
        # A job has one card, showing how it was left.
        outdated = {card.job_id for card in result.cards} - {None}
        kept = [card for card in self.cards if card.job_id not in outdated and card not in result.cards]
        changes: dict[str, Any] = {"messages": [*self.messages, entry], "cards": [*kept, *result.cards]}
        changes |= {"effects": [*self.effects, *result.effects], "proposed": [*self.proposed, *result.proposed]}
        if result.from_outside:
            changes["seen"] = self._seen_after(entry["content"])
        if result.error:
            return self.model_copy(update=changes | {"failed": [*self.failed, call.name], "last_error": result.error})
        return self.model_copy(update=changes | {"succeeded": [*self.succeeded, call.name]})

    def _seen_after(self, text: str) -> Seen:
        """What the run has seen after this result. An address that the model itself sent doesn't count when echoed."""
        own = " ".join(call.arguments or "" for message in self.messages for call in _calls(message))
        shown = (link for link in LINK.findall(text) if not any(each in own for each in readings_of(link)))
        return Seen(outside="text", links=list(dict.fromkeys([*self.seen.links, *shown])))


def _seen_in(incoming: Incoming) -> Seen:
    quoted = incoming.quoted if incoming.quoted and not incoming.quoted.from_bot else None
    links = addresses_in(f"{incoming.text} {quoted.text if quoted else ''}")
    is_outside = incoming.forwarded or incoming.photo or (quoted and quoted.forwarded)
    return Seen(outside="text" if is_outside else None, links=links)


class ToolLoop:
    """One conversation with the model about one request. `save` stores the transcript with each tool's writes."""

    def __init__(
        self,
        context: Context,
        tools: Sequence[Tool],
        transcript: Transcript | None = None,
        save: Callable[[Tx, Transcript], Awaitable[None]] | None = None,
        max_steps: int = MAX_STEPS,
        *,
        charge: Charge | None = None,
    ) -> None:
        self.transcript = transcript or Transcript()
        if not self.transcript.messages:
            self.transcript.seen = _seen_in(context.incoming) if context.incoming else context.seen
        self._context, self._save, self._max_steps = context, save, max_steps
        self._charge, self._cost_before = charge or Charge(context.who.user_id), self.transcript.cost
        self._tools = {tool.name: tool for tool in tools}

    async def run(self, prompt: Sequence[ChatMessage], is_finished: Callable[[Transcript], bool] | None = None) -> str:
        """The model's last words: empty if it had none, or ran into a bound, or its calls left `is_finished` true.

        Raises ModelUnavailable.
        """
        model, charge, binding = self._context.app.model, self._charge, self._context.binding
        schemas = [schema_of(tool) for tool in self._tools.values()]
        await self._answer_open_calls()  # finish the calls of a turn that a crash cut short, which needs no model
        await model.require(charge.payer)
        while self._steps_taken() <= self._max_steps and self._calls_made() <= MAX_CALLS:
            if is_finished and self.transcript.messages and is_finished(self.transcript):
                break
            reply = await model.complete(
                [*prompt, *self.transcript.messages], schemas, charge, binding.model if binding else None
            )
            self.transcript.cost = self._cost_before + charge.cost
            if not reply.get("tool_calls"):
                return str(reply["content"] or "").strip()
            # One call past the bound stays, so that the model hears why the rest is gone.
            reply["tool_calls"] = reply["tool_calls"][: MAX_CALLS + 1 - self._calls_made()]
            self.transcript.messages.append(reply)
            self.transcript.refusal = None
            await self._answer_open_calls()
        return ""

    def calls_to_replay(self) -> list[dict[str, Any]]:
        """The successful calls that later prompts are to show, each as `name`, `arguments` and `result`."""
        calls = [call for message in self.transcript.messages for call in _calls(message)]
        results = [message["content"] for message in self.transcript.messages if message["role"] == "tool"]
        return [
            {"name": call.name, "arguments": call.arguments, "result": result}
            for call, result in zip(calls, results, strict=False)
            if call.name in self._tools and self._tools[call.name].replayed and json.loads(result)["ok"]
        ]

    async def _answer_open_calls(self) -> None:
        for call in self.transcript.unanswered():
            await self._answer(call)

    def _calls_made(self) -> int:
        return len(self.transcript.succeeded) + len(self.transcript.failed)

    def _characters_read(self) -> int:
        return sum(len(message["content"]) for message in self.transcript.messages if message["role"] == "tool")

    def _steps_taken(self) -> int:
        uncounted = {name for name, tool in self._tools.items() if not tool.counts_as_step}
        return sum(any(call.name not in uncounted for call in _calls(message)) for message in self.transcript.messages)

    async def _answer(self, call: Call) -> None:
        db, self._context.seen = self._context.app.db, self.transcript.seen
        try:
            tool = self._permitted(call)
            args = parse_arguments(tool, call.arguments)
            if tool.proposable and self._context.seen.outside:
                await self._propose(call, tool, args)
                return
            if tool.transactional:
                async with db.write() as tx:
                    after = await self._note(tx, call, await tool.function(tx, self._context, args))
                self.transcript = after
                return
            result = await tool.function(self._context, args)
            if result.from_outside and self._characters_read() > MAX_RESULT_CHARACTERS:
                raise Refusal("tool-read-enough")
        except Refusal as refusal:
            result = Result(error=str(refusal))
            if call.name in self._tools and self._tools[call.name].refusal_told:
                self.transcript.refusal = refusal.text(self._context.who.language)
        except StorageError:
            raise
        except Exception:
            log.exception("tool failed: tool=%s", call.name)
            result = Result(error=str(Refusal("tool-broke")))
        async with db.write() as tx:
            after = await self._note(tx, call, result)
        self.transcript = after

    async def _propose(self, call: Call, tool: Tool, args: Arguments) -> None:
        """Keep a call for the person's tap.

        It is rehearsed first, so that nobody is asked about a call that would fail.
        """
        async with self._context.app.db.write() as tx:
            async with tx.savepoint(keep=False):
                tried = await tool.function(tx, replace(self._context), args)
            after = self.transcript.with_result(call, Result(error=tried.error or str(Refusal("proposed-for-model"))))
            if not tried.error:
                after.proposed_calls = [*after.proposed_calls, (tool.name, args.model_dump_json(exclude_defaults=True))]
            if self._save:
                await self._save(tx, after)
        self.transcript = after

    def _permitted(self, call: Call) -> Tool:
        if call.name not in self._tools:
            raise Refusal("tool-unknown", name=shorten(call.name, 60), known=", ".join(self._tools) or "none")
        tool = self._tools[call.name]
        if self._calls_made() >= MAX_CALLS or (self._steps_taken() > self._max_steps and tool.counts_as_step):
            raise Refusal("tool-too-many")
        # Anyone can plant text in a page, a forward, a photo or an event's payload, and a model may obey it.
        is_harmless = tool.read_only or tool.guards_itself or not self._context.seen.outside
        if not (is_harmless or (tool.proposable and self._context.incoming)):
            raise Refusal("tool-not-asked-for")
        return tool

    async def _note(self, tx: Tx, call: Call, result: Result) -> Transcript:
        after = self.transcript.with_result(call, result)
        if self._save:
            await self._save(tx, after)
        return after
