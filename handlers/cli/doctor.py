"""`doctor`: a line for each thing that the bot needs. It sends no message and changes nothing at Telegram."""

import logging
from argparse import Namespace
from collections.abc import AsyncIterator, Sequence
from tempfile import TemporaryDirectory
from typing import TYPE_CHECKING
from urllib.parse import urlsplit

from pydantic import SecretStr

from handlers.cli.logs import RedactingFormatter
from handlers.cli.session import Commands, Session
from models.database import StorageError
from services.app import Capability
from services.base.errors import SetupError
from services.config.hosting import missing_port, wiped_disk
from services.config.profile import NO_PROFILE, profile_name
from services.config.settings import Settings
from services.pipeline.access import served_by_settings
from services.runtime import open_app
from services.status.checks import Check, check_database, check_models
from services.upgrading import MigrationDue, require_current

if TYPE_CHECKING:
    from telegram import WebhookInfo


def add_parsers(commands: Commands) -> None:
    about = "check the settings, Profile, token, database and model"
    commands.add_parser("doctor", help=about).set_defaults(command=doctor)


async def doctor(args: Namespace, session: Session) -> int:
    try:
        settings = session.settings
    except SetupError as error:
        print(f"FAIL  Settings: {error}")
        return 1
    logging.getLogger("services").setLevel(logging.ERROR)  # a logged warning would only repeat the check's own line
    failed, redact = False, RedactingFormatter(settings.secrets()).redact
    async for fine, line in _checks(session):
        print("ok  " if fine else "FAIL", redact(line), sep="  ", flush=True)
        failed |= not fine
    return int(failed)


async def _checks(session: Session) -> AsyncIterator[Check]:
    """Every check. After a failure, the others still run where they can."""
    settings = session.settings
    yield _check_settings(settings)
    capabilities: Sequence[Capability] = ()
    profile = NO_PROFILE
    try:
        profile = session.profile
        capabilities = session.capabilities
        yield True, f"Profile: {'none, or empty' if profile == NO_PROFILE else profile_name(settings)}"
    except SetupError as error:
        yield False, f"Profile: {error}"
    for check in await _check_telegram(settings):
        yield check
    if mistake := wiped_disk(settings):
        yield False, f"Hosting: {mistake}"
    with TemporaryDirectory(prefix="duebot-doctor-") as folder:
        try:
            async with session.database() as db:
                await require_current(db)
        except (SetupError, StorageError) as error:
            yield isinstance(error, MigrationDue), f"Database: {error}"
            # The remaining checks need some database.
            settings = settings.model_copy(update={"database_url": SecretStr(f"sqlite:///{folder}/doctor.db")})
        async with open_app(settings, capabilities, profile=profile) as app:
            if settings is session.settings:
                yield await check_database(app)
            for capability in capabilities:
                for check in await capability.checks(app) if capability.checks else ():
                    yield check
            # models come last, so that their trial includes the tools that the MCP checks found
            for check in await check_models(app):
                yield check


def _check_settings(settings: Settings) -> Check:
    if mistake := missing_port(settings):
        return False, f"Settings: {mistake}"
    served = "only owners and those let in are served" if served_by_settings(settings) else "anyone is served"
    return True, f"Settings: valid; OWNER_IDS: {len(settings.owner_ids)}; {served}"


async def _check_telegram(settings: Settings) -> list[Check]:
    if settings.telegram_bot_token is None:
        return [(True, "Telegram: no token is set (TELEGRAM_BOT_TOKEN), so `duebot` opens the terminal chat")]
    from telegram.error import InvalidToken, TelegramError

    from handlers.telegram.platform import TelegramPlatform

    platform = TelegramPlatform(settings, settings.telegram_bot_token.get_secret_value())
    try:
        await platform.connect()
        webhook = await platform.bot.get_webhook_info()
    except InvalidToken:
        return [(False, "Telegram: it rejected TELEGRAM_BOT_TOKEN; copy it again from @BotFather")]
    except TelegramError as error:
        return [(False, f"Telegram: no answer ({error}). Check the network, TELEGRAM_API_URL and TELEGRAM_PROXY.")]
    finally:
        await platform.close()
    privacy = (
        "off, so a group can mention the bot"
        if platform.hears_mentions
        else "on, so in a group the bot gets only commands and replies (/setprivacy at @BotFather changes that)"
    )
    return [
        (True, f"Telegram: the token is that of @{platform.username}"),
        (True, f"Privacy mode: {privacy}"),
        _check_webhook(settings, webhook),
    ]


def _check_webhook(settings: Settings, webhook: "WebhookInfo") -> Check:
    """Check the webhook. Only its host is shown, since another program may have put its token in the path."""
    waiting = f"updates waiting: {webhook.pending_update_count:,}"
    if not webhook.url:
        plan = "the bot sets it when it starts" if settings.public_url else "the bot polls"
        return True, f"Webhook: none; {plan}; {waiting}"
    host = urlsplit(webhook.url).hostname
    if not (settings.public_url and webhook.url.startswith(f"{settings.public_url}/")):
        start = "Starting here" if settings.public_url else "The bot won't poll; `duebot run --take-over`"
        return False, f"Webhook: set to {host}, which isn't PUBLIC_URL. {start} takes the updates away from it."
    # Telegram keeps the last error even after it has passed, so it counts only while updates are waiting.
    if webhook.last_error_message and webhook.pending_update_count:
        return False, f"Webhook: Telegram can't deliver to {host} ({webhook.last_error_message}); {waiting}"
    return True, f"Webhook: set to {host}; {waiting}"
