"""Getting updates into the inbox, by long polling or by webhook. They are stored before they are confirmed."""

import asyncio
import hashlib
import hmac
import json
import logging
from collections.abc import Sequence
from contextlib import suppress
from typing import Any, NoReturn

from aiohttp import web
from telegram import Bot
from telegram.error import RetryAfter, TelegramError

from handlers.telegram.failures import seconds_to_wait
from handlers.telegram.updates import WANTED, UpdateReader
from locales import say
from models.database import StorageError
from services.app import App
from services.base.language import from_code
from services.chat.albums import without_overheard
from services.chat.edits import without_idle_reactions
from services.chat.floods import FloodGate
from services.chat.router import accept
from services.pipeline.access import owners
from services.pipeline.retries import backoff_seconds
from services.runtime import Runtime

log = logging.getLogger(__name__)

WEBHOOK_PATH = "/telegram/webhook"
_POLL_SECONDS = 25
_LEAD_CHECK_SECONDS = 0.2
_LONGEST_WAIT = 15
_MOST_TO_DECLINE = 2000


class Intake:
    """Stores updates in the inbox, whether they are polled or posted to the webhook."""

    def __init__(self, app: App, bot: Bot) -> None:
        self._app, self._bot = app, bot
        self._reader = UpdateReader(bot, app.commands)
        self._gate = FloodGate(app.settings)
        self._declining: set[asyncio.Task[None]] = set()
        self._few_at_a_time = asyncio.Semaphore(4)
        # The webhook's secret is derived from the token, so every process has the same one with no further setting.
        self._secret = hmac.new(bot.token.encode(), b"webhook", hashlib.sha256).hexdigest()

    async def _store(self, updates: Sequence[dict[str, Any]]) -> None:
        now = self._app.clock.now()
        if not updates:
            return
        async with self._app.db.read() as tx:
            owner_ids = await owners(tx, self._app.settings)
        admitted = []
        read = [*filter(None, (self._reader.read(raw, now) for raw in updates))]
        for incoming in await without_overheard(self._app, await without_idle_reactions(self._app, read)):
            if self._gate.admits(incoming, owner_ids):
                admitted.append(incoming)
            elif incoming.tap_id and len(self._declining) < _MOST_TO_DECLINE:
                self._declining.add(task := asyncio.create_task(self._decline(incoming.tap_id, incoming.language_code)))
                task.add_done_callback(self._declining.discard)
        await accept(self._app, admitted)

    async def _decline(self, tap_id: str, language_code: str | None) -> None:
        """Answer a tap that the flood gate turned away. Otherwise its button would keep spinning."""
        async with self._few_at_a_time:
            with suppress(TelegramError):
                await self._bot.answer_callback_query(tap_id, say(from_code(language_code), "too-many-taps"))

    async def close(self) -> None:
        for task in self._declining:
            task.cancel()
        await asyncio.gather(*self._declining, return_exceptions=True)

    async def poll(self, runtime: Runtime) -> NoReturn:
        """Telegram allows one poller, so only the leading process asks."""
        offset, failures = 0, 0
        while True:
            if not runtime.leads:
                offset = 0
                await asyncio.sleep(_LEAD_CHECK_SECONDS)
                continue
            try:
                # after a failure, ask without waiting, so that a recovery shows at once
                updates = await self._get_updates(offset, 0 if failures else _POLL_SECONDS)
                await self._store(updates)
                # The offset comes from this batch alone, since after an idle week Telegram may restart its ids
                # anywhere.
                offset, failures = updates[-1]["update_id"] + 1 if updates else 0, 0
                runtime.polling.note(failed=False)
            # this loop must never end, or the process would keep the lead and receive nothing
            except Exception as error:
                failures += 1
                runtime.polling.note(failed=True)
                await wait_after(error, failures, "polling")

    async def _get_updates(self, offset: int, seconds: int) -> list[dict[str, Any]]:
        """Updates as raw JSON, since the library's own method fails a whole batch over one unreadable update."""
        asked = {"offset": offset, "timeout": seconds, "allowed_updates": list(WANTED)}
        updates: list[dict[str, Any]] = await self._bot.do_api_request(
            "getUpdates", asked, read_timeout=_POLL_SECONDS + 10
        )
        return updates

    async def set_webhook(self, public_url: str) -> None:
        await self._bot.set_webhook(public_url + WEBHOOK_PATH, allowed_updates=WANTED, secret_token=self._secret)

    async def receive(self, request: web.Request) -> web.Response:
        offered = request.headers.get("X-Telegram-Bot-Api-Secret-Token", "")
        if not hmac.compare_digest(offered.encode(errors="replace"), self._secret.encode()):
            raise web.HTTPForbidden
        try:
            update = json.loads(await request.read())
        except (ValueError, RecursionError):
            raise web.HTTPBadRequest from None
        try:
            await self._store([update])
        except StorageError:
            raise web.HTTPServiceUnavailable from None  # Telegram will send it again
        return web.Response()


async def wait_after(error: Exception, failures: int, doing: str) -> None:
    seconds = seconds_to_wait(error) if isinstance(error, RetryAfter) else backoff_seconds(failures, 1, _LONGEST_WAIT)
    log.warning("%s failed, trying again in %.0f s: %s", doing, seconds, error)
    await asyncio.sleep(seconds)
