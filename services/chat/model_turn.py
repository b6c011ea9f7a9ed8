"""The model's part of a turn. Its judgement stands, and its failure doesn't."""

import logging
from collections.abc import Callable, Sequence
from dataclasses import dataclass, field, replace
from typing import Any

from models import inbox
from models.database import StorageError, Tx
from services.app import Arguments, Context, Result, Scene, Turn, tool
from services.assistant.loop import ToolLoop, Transcript
from services.assistant.prompt import FROM_THE_SYSTEM, build_turn_prompt
from services.chat import reply_patterns
from services.chat.errands import is_all_done
from services.chat.reply_check import Finding, check_reply
from services.controls.own_words import OwnWords
from services.llm.model import ChatMessage, ModelDeclined, ModelUnavailable
from services.reminders.verbs.outcome import from_json
from services.resolver.dialogue import turn as dialogue
from services.resolver.dialogue.parts import Part
from services.resolver.dialogue.turn import Plan

log = logging.getLogger(__name__)

MAX_REPLY_CHARACTERS = 16_000
# This states facts and gives no order, since an obedient model would set a duplicate, or what it had refused.
_SECOND_TRY = (
    f"{FROM_THE_SYSTEM} Your reply was not sent yet. Words alone set or change nothing: only the tool calls above "
    "did. If the person wants something that those and the pending reminders don't cover, call the tool for it, or "
    "ask for what is missing. If you choose not to do it, call decline. Never set again what is pending. Then give "
    "your whole reply again."
)


@tool(read_only=True, counts_as_step=False)
async def decline(tx: Tx, context: Context, args: Arguments) -> Result:
    """Call this when you choose not to do what was asked, such as something harmful. Your reply says why."""
    return Result()


@dataclass(frozen=True)
class Answer:
    """What the model's part of a turn came to."""

    words: str = ""
    transcript: Transcript = field(default_factory=Transcript)
    calls: Sequence[dict[str, Any]] = ()  # the calls that the history replays in later prompts
    notice: str | None = None
    is_declined: bool = False
    owed: Sequence[Part] = ()  # what the resolver carries out, since the model failed or only said that it had
    passed_over: Sequence[Part] = ()  # what the resolver proposes


class ModelTurn:
    """One message put to the model. `plan` is what the resolver reads in it, and is read again in a new zone."""

    def __init__(self, turn: Turn, plan: Plan) -> None:
        self._turn, self.plan, self._read_in = turn, plan, turn.who.known_zone
        self._refusal: ModelDeclined | None = None

    async def answer(self, cue: str, message: ChatMessage) -> Answer | None:
        """The model's answer.

        None if it is down or silent and has done nothing, which leaves the turn to the resolver.
        """
        turn, context = self._turn, self._turn.context
        self._tools = await context.offered_tools()
        self._loop = ToolLoop(context, self._tools, Transcript.model_validate(turn.item.transcript or {}), self._save)
        context.is_asked_for = OwnWords(context, self.plan, from_json(self._done.effects)).ask_for
        prompt = await self._prompt(cue, message)
        reply = await self._run(prompt, self._needs_no_more) if prompt else ""
        finding = await self._check(reply)
        if reply and finding and finding.deserves_second_try:
            reply = await self._second_try(prompt, reply)
            finding = await self._check(reply)
        return self._as_answer(reply, finding)

    @property
    def _done(self) -> Transcript:
        return self._loop.transcript

    @property
    def _is_declined(self) -> bool:
        return bool(self._refusal) or decline.name in self._done.succeeded

    @property
    def _is_waiting(self) -> bool:
        return self._done.has_proposals or any(card.asks for card in self._done.cards)

    async def _save(self, tx: Tx, transcript: Transcript) -> None:
        await inbox.save_transcript(tx, self._turn.item, transcript.model_dump(mode="json"))

    async def _prompt(self, cue: str, message: ChatMessage) -> list[ChatMessage]:
        """The turn's prompt. Empty if a capability's section has a bug, and the turn then goes on as with no model."""
        app, seen = self._turn.app, self._done.seen
        try:
            prompt, has_outside = await build_turn_prompt(app, Scene(self._turn.who, app.clock.now(), cue), message)
        except StorageError:
            raise
        except Exception:
            log.exception("the prompt can't be built: item=%d", self._turn.item.id)
            return []
        outside = "text" if self.plan.quotes_outside else seen.outside or ("earlier" if has_outside else None)
        self._done.seen = seen.model_copy(update={"outside": outside})
        return prompt

    async def _run(self, prompt: Sequence[ChatMessage], is_finished: Callable[[Transcript], bool]) -> str:
        try:
            return await self._loop.run(prompt, is_finished)
        except ModelDeclined as refusal:
            self._refusal = refusal
            return refusal.words
        except ModelUnavailable:
            return ""

    def _needs_no_more(self, done: Transcript) -> bool:
        """Whether to stop without the model's closing words, which would only add "Got it!" and double the wait."""
        if self._is_declined:
            return self._has_said_why_not(done)
        return not done.failed and is_all_done(self.plan, self._turn.incoming.text, from_json(done.effects))

    def _has_said_why_not(self, done: Transcript) -> bool:
        return self._is_declined and any(each.get("tool_calls") and each.get("content") for each in done.messages[-2:])

    async def _check(self, reply: str) -> Finding | None:
        done, context = self._done, self._turn.context
        if self._is_declined or self._is_waiting or not (reply or done.messages):
            return None
        if context.who.known_zone != self._read_in:
            self.plan, self._read_in = await dialogue.read(context), context.who.known_zone
        words = self._with_words_beside_calls(reply)
        return await check_reply(context, self._turn.incoming.text, words, self.plan.parts, done, self._tools)

    async def _second_try(self, prompt: Sequence[ChatMessage], first: str) -> str:
        """Ask once more.

        The first reply may have been honest, so it stands unless the second acts or asks a question.
        """
        calls_before = len(self._done.succeeded)
        self._done.messages += [{"role": "assistant", "content": first}, {"role": "user", "content": _SECOND_TRY}]
        second = await self._run(prompt, self._has_said_why_not)
        if self._has_said_why_not(self._done):
            return second
        has_acted = len(self._done.succeeded) > calls_before or self._done.has_proposals
        return second if second and (has_acted or reply_patterns.questions_in(second)) else first

    def _as_answer(self, reply: str, finding: Finding | None) -> Answer | None:
        done, say = self._done, self._turn.who.say
        answer = Answer(self._with_words_beside_calls(reply), done, self._loop.calls_to_replay())
        if self._is_declined:
            notice = say("model-declined") if not answer.words or (self._refusal and self._refusal.is_cut) else None
            return replace(answer, is_declined=True, notice=notice)
        is_shown = bool(done.cards or done.effects or self._is_waiting)
        if not (answer.words or is_shown):  # the model failed or fell silent
            is_for_resolver = any(part.is_clear for part in self.plan.parts) or self.plan.is_request
            return (
                None if is_for_resolver or not done.succeeded else replace(answer, notice=say("model-stopped-midway"))
            )
        if finding:
            answer = replace(answer, notice=finding.notice and say(finding.notice))
            has_failed = not answer.words or reply_patterns.says_it_is_done(answer.words)
            answer = replace(answer, owed=finding.unmet) if has_failed else replace(answer, passed_over=finding.unmet)
        is_false = (answer.owed or self._is_waiting) and reply_patterns.is_only_confirmation(answer.words)
        return replace(answer, words="") if is_false else answer

    def _with_words_beside_calls(self, reply: str) -> str:
        """The reply after any text beside the tool calls, where many models answer a question and then add nothing."""
        beside = [(each.get("content") or "").strip() for each in self._done.messages if each.get("tool_calls")]
        said = [*(each for each in dict.fromkeys(beside) if each not in reply), reply]
        return "\n\n".join(said).strip()[:MAX_REPLY_CHARACTERS]
