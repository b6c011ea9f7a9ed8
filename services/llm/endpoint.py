"""Which models there are to ask, and what litellm's table knows of each."""

from collections.abc import Mapping
from dataclasses import dataclass, field, replace
from typing import Any
from urllib.parse import urlsplit

from pydantic import SecretStr

from services.config.settings import Settings

# These providers can also be configured as `openai/NAME` with their own address. Their quirks apply then too.
_PROVIDER_AT = {
    "api.deepseek.com": "deepseek",
    "openrouter.ai": "openrouter",
    "api.cerebras.ai": "cerebras",
    "api.groq.com": "groq",
    "api.mistral.ai": "mistral",
    "dashscope.aliyuncs.com": "dashscope",
    "dashscope-intl.aliyuncs.com": "dashscope",
}


@dataclass(frozen=True)
class Endpoint:
    """One model, and how to reach it."""

    name: str  # as litellm spells it
    api_base: str | None = None
    api_key: SecretStr | None = None
    options: Mapping[str, Any] = field(default_factory=dict, repr=False)

    @property
    def prefix(self) -> str:
        return self.name.partition("/")[0] if "/" in self.name else ""

    @property
    def provider(self) -> str:
        return _PROVIDER_AT.get(urlsplit(self.api_base or "").hostname or "", self.prefix)

    def listing(self, table: Mapping[str, Mapping[str, Any]]) -> dict[str, Any]:
        """The model's prices and abilities. `model_info` in the options fills in for a model that the table lacks.

        litellm's own look-up isn't used: for a local model it asks the server, and blocks while it waits.
        """
        bare = self.name.removeprefix(f"{self.prefix}/").removeprefix("responses/")
        listed = table.get(f"{self.provider}/{bare}") or table.get(bare) or {}
        return {**listed, **self.options.get("model_info", {})}


def configured_endpoints(settings: Settings) -> list[Endpoint]:
    """The model, then its fallback."""
    if not settings.llm_model:
        return []
    first = Endpoint(settings.llm_model, settings.llm_api_base, settings.llm_api_key, settings.llm_options)
    if not settings.llm_fallback_model:
        return [first]
    second = Endpoint(settings.llm_fallback_model, settings.llm_fallback_api_base, settings.llm_fallback_api_key)
    if not second.api_base and not second.api_key:
        second = _beside([first], second.name)
    return [first, second]


def endpoints_for(settings: Settings, chosen: str | None) -> list[Endpoint]:
    """The models to try, in order. A `chosen` model takes the place of LLM_MODEL."""
    usual = configured_endpoints(settings)
    if chosen is None or chosen == settings.llm_model:
        return usual
    return [_beside(usual, chosen), *(each for each in usual[1:] if each.name != chosen)]


def _beside(known: list[Endpoint], name: str) -> Endpoint:
    """An endpoint for `name`, with the address and key of a known model of the same provider, and never of another."""
    alone = Endpoint(name)
    return next((replace(each, name=name, options={}) for each in known if each.prefix == alone.prefix != ""), alone)
