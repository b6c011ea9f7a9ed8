"""What Telegram shows of the bot outside its messages: the menus and the descriptions, in every language."""

import logging
from collections.abc import Awaitable, Callable, Sequence

from telegram import Bot, BotCommand, BotCommandScope, BotCommandScopeChat, MenuButtonWebApp, WebAppInfo
from telegram.error import TelegramError

from locales import ENGLISH, LANGUAGES, Language, in_every_language, say

log = logging.getLogger(__name__)

# Few enough to show on a phone at once. /help has the rest.
_MENU = ("remind", "list", "today", "todo", "undo", "help")
_OWNERS_MENU = (*_MENU, "people", "jobs", "status")


async def set_menu(bot: Bot) -> None:
    await _set_commands(bot, _MENU)


async def set_owners_menu(bot: Bot, owner: int) -> None:
    await _set_commands(bot, _OWNERS_MENU, BotCommandScopeChat(owner))


async def _set_commands(bot: Bot, names: Sequence[str], scope: BotCommandScope | None = None) -> None:
    labels = {name: in_every_language(f"menu-{name}") for name in names}
    try:
        for language in LANGUAGES:
            menu = [BotCommand(name, label.get(language, label[ENGLISH])) for name, label in labels.items()]
            await bot.set_my_commands(menu, scope, _code(language))
    except TelegramError as error:  # this happens for an owner who hasn't written to the bot yet
        log.info("a command menu was not set: %s", error)


async def set_menu_button(bot: Bot, address: str) -> None:
    """Make the menu button open the web page. Its label is English, since Telegram takes only one for all languages."""
    button = MenuButtonWebApp(say(ENGLISH, "page-menu-button"), WebAppInfo(address))
    try:
        await bot.set_chat_menu_button(menu_button=button)
    except TelegramError as error:
        log.info("the menu button was not set: %s", error)


async def set_descriptions(bot: Bot) -> None:
    async def description(code: str | None) -> str:
        return (await bot.get_my_description(code)).description

    async def short_description(code: str | None) -> str:
        return (await bot.get_my_short_description(code)).short_description

    try:
        await _describe("bot-description", description, bot.set_my_description)
        await _describe("bot-short-description", short_description, bot.set_my_short_description)
    except (TelegramError, TypeError) as error:  # the library raises TypeError for an answer of the wrong shape
        log.info("the bot's descriptions were not set: %s", error)


async def _describe(
    key: str, read: Callable[[str | None], Awaitable[str]], write: Callable[[str, str | None], Awaitable[bool]]
) -> None:
    """Fill in a description where it is blank.

    If the owner has written their own, remove our translations, since those would hide it.
    """
    texts = in_every_language(key)
    is_owners = await read(None) not in ("", texts[ENGLISH])
    for language, text in texts.items():
        shown = await read(_code(language))
        if is_owners and shown == text:
            await write("", _code(language))
        elif not is_owners and not shown:
            await write(text, _code(language))


def _code(language: Language) -> str | None:
    """English is the default, which is shown for every other language too."""
    return None if language == ENGLISH else language
