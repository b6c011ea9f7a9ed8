"""A third of a feature's test would go to plumbing that has tests of its own. These shortcuts go around it.

They change no test, and no check that a stand-in makes. DUEBOT_TEST_THOROUGH=1 turns them off, as `.ci/run` does.
"""

import asyncio
import json
import os
from datetime import timedelta

from telegram.ext import JobQueue

from handlers.telegram import service
from models import database, sqlite
from services.llm.litellm_loader import start_loading
from services.pipeline import lease
from tests.standins.model import PROVIDERS, HttpError

_THOROUGH = os.environ.get("DUEBOT_TEST_THOROUGH") == "1"
_ABOUT_THE_PIPELINE = ("storage/*", "pipeline/*", "cli/*", "telegram/*")
_ABOUT_LITELLM = ("llm/test_providers.py", "llm/test_failures.py", "standins/*")
_ABOUT_MENUS = "telegram/test_menus.py"


class _InLoop(sqlite._Connection):
    """Runs statements on the event loop, not in a thread. Each transaction then ends before another task runs."""

    def __init__(self, path, wait_seconds):
        self._file = file = sqlite._open(path, wait_seconds)
        super().__init__(lambda: file, iter_chunk_size=64)

    async def execute_fetchall(self, sql, parameters):
        return self._file.execute(sql, parameters).fetchall()

    async def executemany(self, sql, parameters):
        return self._file.executemany(sql, parameters)

    async def commit(self):
        self._file.commit()

    async def rollback(self):
        self._file.rollback()


async def _stop_at_once(queue):
    queue.scheduler.shutdown(wait=False)
    await asyncio.sleep(0)


def skip_threads_and_waits(monkeypatch, test_file):
    if _THOROUGH or any(map(test_file.match, _ABOUT_THE_PIPELINE)):
        return
    monkeypatch.setattr(database, "connect_to_file", _InLoop)
    monkeypatch.setattr(database, "SQLITE_CONNECTIONS", 1)  # each would read the schema and plan each query anew
    monkeypatch.setattr(lease, "LEASE", timedelta(days=36_500))  # or each move of the clock would be a takeover
    monkeypatch.setattr(JobQueue, "stop", _stop_at_once)  # its own ends with a sleep


def skip_menus(monkeypatch, test_file):
    """They are the same four calls at every start."""
    if not (_THOROUGH or test_file.match(_ABOUT_MENUS)):
        monkeypatch.setattr(service, "_finish_starting", lambda *_: asyncio.sleep(0))


def skip_litellm(monkeypatch, test_file, standin):
    """Only for the stand-in's usual model, whose format is litellm's own, so that there is nothing to translate."""
    if _THOROUGH or any(map(test_file.match, _ABOUT_LITELLM)):
        return
    litellm, usual = start_loading().result(), standin.settings()
    over_http, (_, base, path, _) = litellm.acompletion, PROVIDERS["openai"]

    async def acompletion(**request):
        if (request["model"], request["api_base"]) != (usual["LLM_MODEL"], usual["LLM_API_BASE"]):
            return await over_http(**request)
        body = json.dumps({name: request[name] for name in ("model", "messages", "tools") if request[name]})
        try:
            return litellm.ModelResponse(**await standin.complete(base + path, json.loads(body)))
        except HttpError as error:
            failure = litellm.APIError(error.status or 500, error.message, "openai", request["model"])
            failure.litellm_response_headers = {"retry-after": error.retry_after}
            raise failure from None

    monkeypatch.setattr(litellm, "acompletion", acompletion)
