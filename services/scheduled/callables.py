"""Handlers: the Python callables that installed packages register in the `duebot.actions` entry-point group."""

import asyncio
import inspect
import json
import threading
from concurrent.futures import Future
from importlib.metadata import EntryPoint, entry_points
from typing import Any

from services.base.errors import Refusal
from services.base.text import cut_off, shorten
from services.scheduled.job_data import Event, Handler

GROUP = "duebot.actions"
_MAX_TEXT = 16_000


def require_handler(name: str) -> EntryPoint:
    installed = entry_points(group=GROUP)
    if name not in installed.names:
        raise Refusal("job-no-handler", name=shorten(name, 60), known=", ".join(sorted(installed.names)) or "none")
    return installed[name]


class Callables:
    """Calls handlers in threads, one at a time for each job."""

    def __init__(self) -> None:
        self._threads: dict[int, Future[object]] = {}  # by job

    async def call(self, job_id: int, action: Handler, event: Event | None) -> str:
        args = dict(action.args)
        if event:
            args["event"] = {"source": event.source, "type": event.type, "payload": json.loads(event.payload)}
        # A thread can't be stopped when it times out, so the job's next runs are refused until that thread ends.
        self._threads = {job: future for job, future in self._threads.items() if not future.done()}
        if job_id in self._threads:
            raise Refusal("job-handler-stuck", name=action.name)
        self._threads[job_id] = future = Future[object]()
        future.set_running_or_notify_cancel()
        # A daemon thread, outside the loop's pool, so that a stuck handler blocks neither DNS look-ups nor the exit.
        threading.Thread(target=_load_and_call, args=(action.name, args, future), daemon=True).start()
        try:
            result = await asyncio.wrap_future(future)
            if inspect.isawaitable(result):
                result = await result
        except SystemExit as error:
            raise _exited(error) from None
        if not isinstance(result, str | None):
            raise Refusal("job-handler-no-text", name=action.name, kind=type(result).__name__)
        return cut_off((result or "").strip(), _MAX_TEXT)


def _load_and_call(name: str, args: dict[str, Any], future: Future[object]) -> None:
    try:
        future.set_result(require_handler(name).load()(args))
    except (SystemExit, StopIteration) as error:  # neither can pass through an asyncio future
        future.set_exception(_exited(error))
    except Exception as error:
        future.set_exception(error)


def _exited(error: BaseException) -> RuntimeError:
    return RuntimeError(f"the handler raised {error!r}")
