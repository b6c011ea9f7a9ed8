"""`run` and `chat`."""

import asyncio
import gc
import signal
from argparse import Namespace
from collections.abc import Coroutine
from contextlib import AsyncExitStack, suppress
from typing import Any

from handlers.cli.session import Commands, Session
from services.backups import keeping_copies
from services.base.errors import SetupError
from services.config.hosting import wiped_disk
from services.llm.litellm_loader import start_loading
from services.runtime import Runtime
from services.upgrading import make_current, older_bot_runs, wait_for_older_bot

# At Python's 700, a burst of reminders is walked again and again while it is under way.
_OBJECTS_BETWEEN_COLLECTIONS = 10_000


def add_parsers(commands: Commands) -> None:
    parser = commands.add_parser("run", help="run the bot (the default); with no token, the terminal chat")
    parser.add_argument("--take-over", action="store_true", help="to poll, remove the webhook that another copy set")
    parser.set_defaults(command=run)
    commands.add_parser("chat", help="chat in the terminal").set_defaults(command=chat)


async def run(args: Namespace, session: Session) -> None:
    if token := session.settings.telegram_bot_token:
        return await _until_signal(_on_telegram(session, token.get_secret_value(), take_over=args.take_over))
    return await _until_signal(_in_terminal(session, with_server=True))


async def chat(args: Namespace, session: Session) -> None:
    await _until_signal(_in_terminal(session, with_server=False))


async def _prepare_database(session: Session, *, may_wait: bool) -> None:
    if mistake := wiped_disk(session.settings):
        raise SetupError(mistake)
    _ = session.capabilities  # a mistake in the Profile stops the start before the database is changed
    async with session.database() as db:
        if await older_bot_runs(db):
            if not may_wait:
                raise SetupError("an older duebot is running on this database; stop it first")
            from handlers.http.server import standing_by

            async with standing_by(session.settings):
                await wait_for_older_bot(db)
        await make_current(db, session.settings)


async def _on_telegram(session: Session, token: str, *, take_over: bool) -> None:
    from handlers.telegram.service import running_on_telegram

    await _prepare_database(session, may_wait=True)
    async with (
        session.open_app() as app,
        keeping_copies(app),
        running_on_telegram(app, token, take_over=take_over) as runtime,
    ):
        # what is loaded by now lives for good, and walking it at each full collection would stall deliveries
        gc.freeze()
        gc.set_threshold(_OBJECTS_BETWEEN_COLLECTIONS)
        await _until_outdated(runtime)


async def _in_terminal(session: Session, *, with_server: bool) -> None:
    from handlers import terminal

    if session.settings.llm_model:
        start_loading()
    await _prepare_database(session, may_wait=False)
    async with session.open_app() as app, keeping_copies(app), AsyncExitStack() as stack:
        platform = terminal.Terminal()
        runtime = Runtime(app, platform)
        await stack.enter_async_context(runtime.running())
        if with_server and app.settings.port:
            from handlers.http.server import serving

            await stack.enter_async_context(serving(app, runtime))
        tasks = asyncio.create_task(terminal.chat(app, platform)), asyncio.create_task(_until_outdated(runtime))
        try:
            await next(asyncio.as_completed(tasks))
        finally:
            for task in tasks:
                task.cancel()
            await asyncio.wait(tasks)


async def _until_outdated(runtime: Runtime) -> None:
    await runtime.outdated.wait()
    raise SetupError("a newer duebot has migrated the database, so this one has stopped; upgrade it")


async def _until_signal(work: Coroutine[Any, Any, None]) -> None:
    """Run `work` until SIGTERM or SIGINT cancels it. Further signals are ignored, so that it can stop in order."""
    task = asyncio.create_task(work)

    def stop() -> None:
        if not task.cancelling():
            task.cancel()

    with suppress(NotImplementedError):  # Windows has Ctrl-C alone, which asyncio turns into a cancel
        for number in (signal.SIGTERM, signal.SIGINT):
            asyncio.get_running_loop().add_signal_handler(number, stop)
    with suppress(asyncio.CancelledError):
        await task
