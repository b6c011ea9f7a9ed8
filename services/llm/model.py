"""The one door to the language model: budgets, a retry, the fallback, and a pause for a model that keeps failing."""

import asyncio
import logging
import re
from collections import Counter
from collections.abc import Sequence
from datetime import datetime, timedelta
from typing import Any

from models import spend
from models.database import Database
from models.spend import Purpose
from services.base.clock import Clock
from services.base.errors import Refusal
from services.base.ids import TERMINAL_ID
from services.config.settings import Settings
from services.llm.cost import Charge, cost_of
from services.llm.endpoint import Endpoint, configured_endpoints, endpoints_for
from services.llm.litellm_loader import load_litellm
from services.llm.providers import WRITTEN_BY, ChatMessage, build_request, has_picture
from services.llm.reply import words_for_people
from services.pipeline.access import owners

__all__ = ["ChatMessage", "Model", "ModelDeclined", "ModelUnavailable"]

log = logging.getLogger(__name__)

FAILURES_BEFORE_PAUSE = 5
PAUSE = timedelta(seconds=30)
# the part of each budget that wording reminders may use, so that a frequent repeat leaves enough for chat
WORDING_SHARE = 0.25
OWNERS_SHARE = 0.25  # the part of the day's budget that only owners can spend
_LOADING_SECONDS = 30
_RETRY_SECONDS = 0.5
_LONGEST_RETRY_SECONDS = 3  # a person is waiting, and the fallback or the resolver is at hand
# these statuses don't pause a model, since one chat's history or photo can cause them
_FAULTS_OF_THE_REQUEST = (400, 413, 422)
_PICTURE_TOKENS = 1500
# How providers word a refusal on policy, in the errors that litellm passes on as a plain bad request.
_POLICY_ERROR = re.compile(
    r"content[ _]?(?:policy|filter)|data_?inspection_?failed|Content Exists Risk|inappropriate content|usage policy"
    r"|flagged (?:for|as|by)|PROHIBITED_CONTENT",
    re.IGNORECASE,
)


class ModelUnavailable(Refusal):
    """No model is set, or it is failing, or a budget is spent."""

    detail = ""  # the provider's own error text; it may quote the prompt, so `doctor` shows it and no log does


class ModelDeclined(ModelUnavailable):
    """The model or its provider won't answer this. That is a judgement and no outage, so no other model is asked."""

    def __init__(self, words: str = "", *, is_cut: bool = True) -> None:
        super().__init__("model-declined")
        self.words, self.is_cut = words, is_cut  # `words` explain the refusal, unless a filter cut them short


class Model:
    """The configured language model and its fallback, with the budgets that their calls are paid from."""

    def __init__(self, settings: Settings, db: Database, clock: Clock) -> None:
        self._settings, self._db, self._clock = settings, db, clock
        self._failures: Counter[tuple[str, str | None]] = Counter()  # in a row, by name and address
        self._paused_until: dict[tuple[str, str | None], datetime] = {}

    def is_paused(self, endpoint: Endpoint) -> bool:
        until = self._paused_until.get((endpoint.name, endpoint.api_base))
        return until is not None and self._clock.now() < until

    async def require(self, payer: int, purpose: Purpose = "chat") -> None:
        """Raise unless a model is set and the budgets allow new work.

        Work that has begun may finish, and so overrun them.
        """
        if not self._settings.llm_model:
            raise ModelUnavailable("model-absent")
        await self.require_budget(payer, purpose)

    async def require_budget(self, payer: int, purpose: Purpose = "chat") -> None:
        settings = self._settings
        async with self._db.read() as tx:
            owner_ids = (*await owners(tx, settings), TERMINAL_ID)
            spent = await spend.today(tx, payer, self._clock.now(), owner_ids)
        for_an_owner = payer in owner_ids if payer else purpose != "digest"
        of_others, for_others = spent.total - spent.of_owners, settings.llm_daily_tokens * (1 - OWNERS_SHARE)
        if not for_an_owner and of_others >= for_others:
            raise ModelUnavailable("model-over-budget")
        # Other people's turns can overrun their share if they begin together. The owners' share must not shrink for
        # that.
        budgets = [(settings.llm_daily_tokens, spent.of_owners + min(of_others, for_others), spent.total_wording)]
        if payer and not for_an_owner:
            budgets.append((settings.llm_daily_tokens_per_user, spent.own, spent.own_wording))
        for most, used, on_wording in budgets:
            if used >= most or (purpose == "wording" and on_wording >= most * WORDING_SHARE):
                raise ModelUnavailable("model-over-budget")

    async def can_see(self) -> bool:
        """Whether the model or its fallback takes pictures. Raises ModelUnavailable."""
        if not (endpoints := configured_endpoints(self._settings)):
            return False
        table = (await _loaded_litellm()).model_cost
        return any(each.listing(table).get("supports_vision") for each in endpoints)

    async def complete(
        self,
        messages: Sequence[ChatMessage],
        tools: Sequence[dict[str, Any]],
        charge: Charge,
        model: str | None = None,
    ) -> ChatMessage:
        """The model's next message, with all its fields, since reasoning models want their thinking handed back.

        Its `content` is fit to show, or None. `model` names a model to ask instead of LLM_MODEL.
        """
        endpoints = [each for each in endpoints_for(self._settings, model) if not self.is_paused(each)]
        if not endpoints:
            raise ModelUnavailable("model-paused")
        litellm = await _loaded_litellm()
        if any(map(has_picture, messages)):
            endpoints.sort(key=lambda each: not each.listing(litellm.model_cost).get("supports_vision"))
        for endpoint in endpoints[:-1]:
            try:
                return await self.ask(endpoint, messages, tools, charge)
            except ModelDeclined:
                raise
            except ModelUnavailable:
                log.info("asking the next model: failed=%s", endpoint.name)
        return await self.ask(endpoints[-1], messages, tools, charge)

    async def ask(
        self, endpoint: Endpoint, messages: Sequence[ChatMessage], tools: Sequence[dict[str, Any]], charge: Charge
    ) -> ChatMessage:
        """Like `complete`, but asks only this model, with no fallback."""
        litellm = await _loaded_litellm()
        try:
            listing = endpoint.listing(litellm.model_cost)
            async with asyncio.timeout(self._settings.llm_timeout_seconds):
                try:
                    response = await litellm.acompletion(**build_request(endpoint, listing, messages, tools))
                except Exception as error:
                    if charge.purpose == "wording" or (wait := _wait_before_retry(error)) is None:
                        # a reminder's wording is not retried: it has a template, and a burst would add to the overload
                        raise
                    await asyncio.sleep(wait)
                    response = await litellm.acompletion(**build_request(endpoint, listing, messages, tools))
            choice = response.choices[0]
            reply: ChatMessage = choice.message.model_dump(exclude_none=True)
        except Exception as error:  # litellm raises its own kinds, its providers' and plain ones
            if isinstance(error, litellm.ContentPolicyViolationError) or _POLICY_ERROR.search(str(error)):
                raise ModelDeclined from None
            raise self._failed(endpoint, error) from None
        del self._failures[endpoint.name, endpoint.api_base]
        if choice.finish_reason == "length":
            log.warning("the model's reply was cut off; raise max_tokens in LLM_OPTIONS: model=%s", endpoint.name)
        usage = response.usage.model_dump() if getattr(response, "usage", None) else {}
        cost = cost_of(usage if usage.get("total_tokens") else _guess_usage(messages, tools, reply), listing)
        charge.cost += cost
        async with self._db.write(atomic=False) as tx:
            await spend.add(tx, charge.payer, charge.purpose, charge.job, cost, self._clock.now())
        words = words_for_people(reply.get("content"))
        if refusal := reply.get("refusal") or reply.get("provider_specific_fields", {}).get("refusal"):
            raise ModelDeclined(words_for_people(f"{words or ''}\n\n{refusal}") or "", is_cut=False)
        if choice.finish_reason == "content_filter":
            raise ModelDeclined(words or "")
        return reply | {"content": words, WRITTEN_BY: endpoint.name}

    def _failed(self, endpoint: Endpoint, error: Exception) -> ModelUnavailable:
        cause, status = type(error).__name__, getattr(error, "status_code", None)
        log.warning("model call failed: model=%s cause=%s status=%s", endpoint.name, cause, status)
        if status not in _FAULTS_OF_THE_REQUEST:
            key = endpoint.name, endpoint.api_base
            self._failures[key] += 1
            if self._failures[key] >= FAILURES_BEFORE_PAUSE:
                self._paused_until[key] = self._clock.now() + PAUSE
        failure = ModelUnavailable("model-failed", cause=cause)
        failure.detail = str(error)
        return failure


async def _loaded_litellm() -> Any:
    try:
        async with asyncio.timeout(_LOADING_SECONDS):
            return await load_litellm()
    except TimeoutError:  # a slow host, which is no reason to pause the model
        raise ModelUnavailable("model-failed", cause="still loading") from None


def _wait_before_retry(error: Exception) -> float | None:
    """Seconds, or None where another try can't help soon. litellm reports a dropped connection as a 500."""
    status = getattr(error, "status_code", None) or 0
    if status not in (408, 429) and status < 500:
        return None
    headers = getattr(error, "litellm_response_headers", None) or {}
    try:
        wait = float(headers.get("retry-after", _RETRY_SECONDS))
    except ValueError:  # Retry-After may also be a date
        return None
    return wait if wait <= _LONGEST_RETRY_SECONDS else None


def _guess_usage(
    messages: Sequence[ChatMessage], tools: Sequence[dict[str, Any]], reply: ChatMessage
) -> dict[str, int]:
    """Estimate the tokens for a server that reports none, so that the budgets still hold."""
    prompt = sum(_PICTURE_TOKENS if has_picture(each) else len(str(each)) // 3 for each in (*messages, *tools))
    return {"prompt_tokens": prompt, "completion_tokens": len(str(reply)) // 3}
