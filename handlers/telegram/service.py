"""The bot on Telegram, from the first call to the last."""

import asyncio
import itertools
import logging
from collections.abc import AsyncIterator, Awaitable, Callable
from contextlib import AsyncExitStack, asynccontextmanager, suppress
from functools import partial
from urllib.parse import urlsplit

from aiohttp import web
from telegram import Bot
from telegram.error import BadRequest, InvalidToken, TelegramError

from handlers.http.server import serving
from handlers.pages.entrance import mini_app_address, page_address, page_route
from handlers.telegram.intake import WEBHOOK_PATH, Intake, wait_after
from handlers.telegram.job_queue import JobQueueTimer
from handlers.telegram.platform import TelegramPlatform
from handlers.telegram.profile import set_descriptions, set_menu, set_menu_button, set_owners_menu
from services.app import App
from services.base.errors import SetupError, TokenRejected
from services.config.hosting import missing_port
from services.llm.litellm_loader import start_loading
from services.people.links import offer_claim
from services.people.serving import follow_settings
from services.pipeline.access import owners
from services.resolver.reading import resolve
from services.runtime import Runtime

log = logging.getLogger(__name__)

PROFILE_WAITS_SECONDS = 2


@asynccontextmanager
async def running_on_telegram(app: App, token: str, *, take_over: bool = False) -> AsyncIterator[Runtime]:
    settings = app.settings
    if mistake := missing_port(settings):
        raise SetupError(mistake)
    platform = TelegramPlatform(settings, token)
    runtime = Runtime(app, platform, partial(JobQueueTimer, platform.bot))
    async with AsyncExitStack() as stack:
        stack.push_async_callback(platform.close)
        await _insist(platform.connect, "TELEGRAM_API_URL")
        if not settings.public_url:
            await _insist(partial(_make_way_for_polling, platform.bot, take_over), "TELEGRAM_API_URL")
        async with app.db.write() as tx:
            await follow_settings(tx, app)
            await offer_claim(tx, app, platform.username)
        intake = Intake(app, platform.bot)
        stack.push_async_callback(intake.close)
        await stack.enter_async_context(runtime.running())
        routes = [web.post(WEBHOOK_PATH, intake.receive)] if settings.public_url else []
        routes += [page_route(app, address, platform.role_in)] if (address := page_address(settings)) else []
        await stack.enter_async_context(serving(app, runtime, routes))
        if public_url := settings.public_url:
            await _insist(lambda: intake.set_webhook(public_url), "PUBLIC_URL")
        else:
            stack.push_async_callback(_end, asyncio.create_task(intake.poll(runtime)))
        stack.push_async_callback(_end, asyncio.create_task(_finish_starting(app, platform.bot)))
        log.info("running as @%s, by %s", platform.username, "webhook" if public_url else "polling")
        yield runtime


async def _make_way_for_polling(bot: Bot, take_over: bool) -> None:
    """Refuse to poll while a webhook is set, unless told to take over.

    The error shows only the webhook's host, since another program may have put its token in the path.
    """
    if take_over:
        await bot.delete_webhook()
    elif address := (await bot.get_webhook_info()).url:
        raise SetupError(
            f"this bot's updates go to a webhook at {urlsplit(address).hostname}, and polling here would cut that copy "
            "off. To do so, start once with `duebot run --take-over`; to run beside it, use another token"
        )


async def _insist(call: Callable[[], Awaitable[None]], setting: str) -> None:
    """Retry a call until Telegram answers. Only a refusal, which means a wrong setting, stops the start."""
    for failures in itertools.count(1):
        try:
            await call()
            return
        except InvalidToken:
            raise TokenRejected from None
        except BadRequest as error:
            raise SetupError(f"{setting}: Telegram refused it: {error}") from None
        except TelegramError as error:
            await wait_after(error, failures, "reaching Telegram")


async def _finish_starting(app: App, bot: Bot) -> None:
    """The parts of the start that can wait until updates are flowing."""
    # Compiles the grammar ahead of the first turn.
    await asyncio.to_thread(resolve, "明天8点 remind me", app.clock.now())
    if app.settings.llm_model or app.settings.stt_model:
        start_loading()
    # The menus and descriptions take some forty calls, which should not compete with what waited for this start.
    await asyncio.sleep(PROFILE_WAITS_SECONDS)
    await set_menu(bot)
    if address := mini_app_address(app.settings):
        await set_menu_button(bot, address)
    async with app.db.read() as tx:
        owner_ids = await owners(tx, app.settings)
    for owner in owner_ids:
        await set_owners_menu(bot, owner)
    await set_descriptions(bot)


async def _end(task: asyncio.Task[None]) -> None:
    task.cancel()
    with suppress(asyncio.CancelledError):
        await task
