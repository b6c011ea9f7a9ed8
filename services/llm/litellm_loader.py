"""litellm takes seconds to import, so that happens in a thread, once, while the bot already works."""

import asyncio
import importlib
import logging
import os
import warnings
from concurrent.futures import Future, ThreadPoolExecutor
from functools import cache
from typing import Any

from services.base.loading import loading_for_good


@cache
def start_loading() -> Future[Any]:
    return ThreadPoolExecutor(1, "litellm-import").submit(_import)


def is_loading() -> bool:
    return start_loading.cache_info().currsize > 0 and not start_loading().done()


async def load_litellm() -> Any:
    loading = start_loading()
    return loading.result() if loading.done() else await asyncio.shield(asyncio.wrap_future(loading))


def _import() -> Any:
    os.environ.setdefault("LITELLM_LOCAL_MODEL_COST_MAP", "True")  # or it fetches a price list
    os.environ.setdefault("LITELLM_LOCAL_ANTHROPIC_BETA_HEADERS", "True")  # and a list of headers
    os.environ.setdefault("LITELLM_MODE", "PRODUCTION")  # or it loads `.env` itself
    warnings.filterwarnings("ignore", category=UserWarning, module="pydantic")  # on litellm's types; they quote replies
    with loading_for_good():
        litellm: Any = importlib.import_module("litellm")
        importlib.import_module("openai.resources.chat")  # or the first call would, on the event loop
    litellm.suppress_debug_info = True
    logging.getLogger("LiteLLM").setLevel(logging.CRITICAL)
    return litellm
