"""The bot on Telegram, from the first call to the last."""

import asyncio
import itertools
import logging
from collections.abc import AsyncIterator, Awaitable, Callable, Sequence
from contextlib import AsyncExitStack, asynccontextmanager, suppress
from functools import partial
from urllib.parse import urlsplit

from aiohttp import web
from telegram import Bot, BotCommand, BotCommandScope, BotCommandScopeChat, MenuButtonWebApp, WebAppInfo
from telegram.error import BadRequest, InvalidToken, TelegramError

from handlers.http.server import serving
from handlers.pages.entrance import mini_app_address, page_address, page_route
from handlers.telegram.intake import WEBHOOK_PATH, Intake, wait_after
from handlers.telegram.job_queue import JobQueueTimer
from handlers.telegram.platform import TelegramPlatform
from locales import LANGUAGES, say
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

# Few enough to show on a phone at once. /help has the rest.
_MENU = ("remind", "list", "today", "todo", "undo", "help")
_OWNERS_MENU = (*_MENU, "people", "jobs", "status")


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
    """Only a webhook's host is shown: another program may have put its token in the path."""
    if take_over:
        await bot.delete_webhook()
    elif address := (await bot.get_webhook_info()).url:
        raise SetupError(
            f"this bot's updates go to a webhook at {urlsplit(address).hostname}, and polling here would cut that copy "
            "off. To do so, start once with `duebot run --take-over`; to run beside it, use another token"
        )


async def _insist(call: Callable[[], Awaitable[None]], setting: str) -> None:
    """A wrong setting stops the start. Telegram being away doesn't."""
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
    """What can wait until updates flow."""
    await _set_menu(bot, _MENU)
    if address := mini_app_address(app.settings):
        await _set_menu_button(bot, address)
    # Compiles the grammar ahead of the first turn.
    await asyncio.to_thread(resolve, "明天8点 remind me", app.clock.now())
    if app.settings.llm_model or app.settings.stt_model:
        start_loading()
    async with app.db.read() as tx:
        owner_ids = await owners(tx, app.settings)
    for owner in owner_ids:
        await _set_menu(bot, _OWNERS_MENU, BotCommandScopeChat(owner))


async def _set_menu(bot: Bot, names: Sequence[str], scope: BotCommandScope | None = None) -> None:
    try:
        for language in LANGUAGES:
            menu = [BotCommand(name, say(language, f"menu-{name}")) for name in names]
            await bot.set_my_commands(menu, scope, None if language == "en" else language)
    except TelegramError as error:  # as for an owner who hasn't written to the bot yet
        log.info("a command menu was not set: %s", error)


async def _set_menu_button(bot: Bot, address: str) -> None:
    """Telegram takes one label for every language."""
    try:
        await bot.set_chat_menu_button(menu_button=MenuButtonWebApp(say("en", "page-menu-button"), WebAppInfo(address)))
    except TelegramError as error:
        log.info("the menu button was not set: %s", error)


async def _end(task: asyncio.Task[None]) -> None:
    task.cancel()
    with suppress(asyncio.CancelledError):
        await task
