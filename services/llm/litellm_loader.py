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
    os.environ.setdefault("LITELLM_LOCAL_MODEL_COST_MAP", "True")  # otherwise litellm downloads a price list
    os.environ.setdefault("LITELLM_LOCAL_ANTHROPIC_BETA_HEADERS", "True")  # otherwise it downloads a list of headers
    os.environ.setdefault("LITELLM_MODE", "PRODUCTION")  # otherwise it loads `.env` itself
    # pydantic's warnings about litellm's types would quote replies in the log
    warnings.filterwarnings("ignore", category=UserWarning, module="pydantic")
    with loading_for_good():
        litellm: Any = importlib.import_module("litellm")
        importlib.import_module("openai.resources.chat")  # otherwise the first call would import this on the event loop
    litellm.suppress_debug_info = True
    logging.getLogger("LiteLLM").setLevel(logging.CRITICAL)
    return litellm
