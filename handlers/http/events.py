"""The events API. Without EVENTS_TOKEN it has no routes."""

import hmac
from functools import partial
from typing import Any

from aiohttp import web
from pydantic import ValidationError

from models.database import StorageError
from services.app import App
from services.base.decoding import WrongEncoding, decode
from services.base.errors import Refusal
from services.base.validation import first_mistake
from services.pipeline.bad_rows import BadRows
from services.scheduled.events import RATE_WINDOW, Posted, accept_event
from services.scheduled.listing import JobEntry, entries
from services.scheduled.managing import UnknownJob
from services.scheduled.occurrences import Backlog

MAX_BYTES = 64 * 1024


def event_routes(app: App, bad_rows: BadRows) -> list[web.RouteDef]:
    token = app.settings.events_token.get_secret_value().strip() if app.settings.events_token else ""
    if not token:
        return []
    api = _Api(app, token, bad_rows)
    return [web.post("/api/assistant/events", api.post_event), web.get("/api/assistant/jobs", api.list_jobs)]


class _Api:
    def __init__(self, app: App, token: str, bad_rows: BadRows) -> None:
        self._app, self._token, self._bad_rows = app, token.encode(), bad_rows

    async def post_event(self, request: web.Request) -> web.Response:
        if not self._is_authorised(request):
            return _unauthorised()
        try:
            body = await request.clone(client_max_size=MAX_BYTES + 1).read()
        except web.HTTPRequestEntityTooLarge:
            body = None
        if body is None or len(body) > MAX_BYTES:
            return _refused(413, f"The body is over {MAX_BYTES // 1024} KiB.")
        try:
            posted = Posted.model_validate_json(decode(body))
            receipt = await self._bad_rows.despite_bad_jobs(partial(accept_event, self._app, posted))
        except WrongEncoding:
            return _refused(400, "The body is not UTF-8 text. Send JSON in UTF-8.")
        except ValidationError as invalid:
            return _refused(400, first_mistake(invalid))
        except Backlog as refusal:
            return _refused(429, str(refusal), {"Retry-After": str(RATE_WINDOW.seconds)})
        except Refusal as refusal:
            return _refused(404 if isinstance(refusal, UnknownJob) else 400, str(refusal))
        except StorageError:
            return _refused(503, "The database failed. Send the event again.")
        return _answered(
            202 if receipt.status == "queued" else 200, ok=True, jobId=receipt.job_id, status=receipt.status
        )

    async def list_jobs(self, request: web.Request) -> web.Response:
        if not self._is_authorised(request):
            return _unauthorised()
        try:
            found = await self._bad_rows.despite_bad_jobs(self._entries)
        except StorageError:
            return _refused(503, "The database failed.")
        return _answered(200, jobs=[entry.to_json(self._app.settings.default_timezone) for entry in found])

    async def _entries(self) -> list[JobEntry]:
        async with self._app.db.read() as tx:
            return await entries(tx)

    def _is_authorised(self, request: web.Request) -> bool:
        scheme, _, given = request.headers.get("Authorization", "").partition(" ")
        return hmac.compare_digest(given.strip().encode(errors="replace"), self._token) and scheme.lower() == "bearer"


def _answered(code: int, /, **data: Any) -> web.Response:
    return web.json_response({"success": True, "data": data}, status=code)


def _refused(code: int, cause: str, headers: dict[str, str] | None = None) -> web.Response:
    return web.json_response({"success": False, "error": cause}, status=code, headers=headers)


def _unauthorised() -> web.Response:
    return _refused(401, "The token is wrong or missing.", {"WWW-Authenticate": "Bearer"})
