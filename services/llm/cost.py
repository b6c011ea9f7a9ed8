"""What a call costs, and who pays for it."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from typing import Any

from locales import Language, say
from models.spend import Cost, Purpose

__all__ = ["Charge", "Cost", "cost_of", "describe_cost"]

_USUAL_CACHE_PRICE = 0.1  # a cached token's share of the full price, for a model that lists none


@dataclass
class Charge:
    """Who pays for some calls, and what they are for. Each call adds to `cost`."""

    payer: int
    purpose: Purpose = "chat"
    job: str = ""  # the name under which /cost shows it
    cost: Cost = field(default_factory=Cost)


def cost_of(usage: Mapping[str, Any], listing: Mapping[str, Any]) -> Cost:
    """One call's cost. In litellm's `usage`, the prompt's tokens include those read from and written to the cache."""
    prompt, reply = usage.get("prompt_tokens") or 0, usage.get("completion_tokens") or 0
    tokens = max(usage.get("total_tokens") or 0, prompt + reply)
    details = usage.get("prompt_tokens_details") or {}
    cached = details.get("cached_tokens") or 0
    written = details.get("cache_write_tokens") or details.get("cache_creation_tokens") or 0
    for_an_hour = (details.get("cache_creation_token_details") or {}).get("ephemeral_1h_input_tokens") or 0
    price = listing.get("input_cost_per_token")

    def share(key: str, usual: float) -> float:
        return float(listing[key] / price) if price and listing.get(key) else usual

    saved = cached * (1 - share("cache_read_input_token_cost", _USUAL_CACHE_PRICE))
    saved -= (written - for_an_hour) * (share("cache_creation_input_token_cost", 1) - 1)
    saved -= for_an_hour * (share("cache_creation_input_token_cost_above_1hr", 2) - 1)
    dollars = (prompt - saved) * (price or 0) + (tokens - prompt) * (listing.get("output_cost_per_token") or 0)
    unpriced = tokens if price is None else 0
    return Cost(
        calls=1, tokens=tokens, cached=cached, counted=round(tokens - saved), unpriced=unpriced, dollars=dollars
    )


def describe_cost(cost: Cost, language: Language) -> str:
    """A cost in words, such as "1,234 tokens, $0.0021"."""
    if cost.unpriced == cost.tokens:
        return say(language, "cost-tokens", tokens=cost.tokens)
    money = f"{cost.dollars:,.2f}" if cost.dollars >= 1 else f"{cost.dollars:.4f}"
    return say(language, "cost-at-least" if cost.unpriced else "cost-with-money", tokens=cost.tokens, money=money)
