"""Greetings, help, language, and news of the chat itself."""

from collections.abc import Sequence

from locales import LANGUAGES, Language, in_every_language, say
from models import chats, moves
from models.database import Tx
from services.app import Turn
from services.base.buttons import ButtonData
from services.base.errors import Refusal
from services.base.language import from_code
from services.base.messages import Message
from services.pipeline import blocking

_FIRST_COMMANDS = ("today", "list", "todo", "undo")
_LANGUAGES_IN_A_ROW = 3


class MoreHelpButton(ButtonData):
    action = "morehelp"


class LanguageButton(ButtonData):
    action = "language"
    language: str


async def welcome(turn: Turn) -> None:
    if turn.who.in_group:
        return await joined(turn)
    return await turn.answer(Message.plain(turn.who.say("welcome")))


async def show_help(turn: Turn) -> None:
    who = turn.who
    examples = who.say("help-in-group", bot=turn.platform.username) if who.in_group else who.say("help")
    more = MoreHelpButton().button(who.say("button-more-help"))
    await turn.answer(Message.plain("\n".join([examples, "", *_commands(turn, _FIRST_COMMANDS)]), [more]))


async def tap_more_help(turn: Turn, tapped: MoreHelpButton) -> None:
    who = turn.who
    offered = [
        each.name
        for each in turn.app.commands.values()
        if (not each.owners_only or (who.is_owner and not who.in_group)) and each.name not in ("start", "help")
    ]
    await turn.answer(Message.plain("\n".join([who.say("help-more"), "", *_commands(turn, offered)])))


def _commands(turn: Turn, names: Sequence[str]) -> list[str]:
    return [f"/{name} – {turn.who.say(f'menu-{name}')}" for name in names]


async def show_ids(turn: Turn) -> None:
    who = turn.who
    key = "ids-in-group" if who.in_group else "ids"
    await turn.answer(Message.plain(who.say(key, user=str(who.user_id), chat=str(who.chat_id))))


async def choose_language(turn: Turn) -> None:
    text = turn.incoming.text.strip().lower().replace("_", "-")
    typed = {text, text.partition("-")[0]}  # zh-CN is zh
    async with turn.finish() as tx:
        if named := next((language for language in LANGUAGES if typed & _names_of(language)), None):
            await turn.send(tx, await _set_language(tx, turn, named))
        else:
            names = in_every_language("language-name")
            choices = [LanguageButton(language=language).button(name) for language, name in names.items()]
            rows = (choices[at : at + _LANGUAGES_IN_A_ROW] for at in range(0, len(choices), _LANGUAGES_IN_A_ROW))
            await turn.send(tx, Message.plain(turn.who.say("language-which"), *rows))


def _names_of(language: Language) -> set[str]:
    names = ",".join(in_every_language(key).get(language, "") for key in ("language-name", "typed-language"))
    return {language, *filter(None, map(str.strip, names.lower().split(",")))}


async def tap_language(turn: Turn, tapped: LanguageButton) -> None:
    async with turn.finish() as tx:
        await turn.edit_tapped(tx, await _set_language(tx, turn, from_code(tapped.language)))


async def _set_language(tx: Tx, turn: Turn, language: Language) -> Message:
    await chats.set_language(tx, turn.who.chat_id, language, chosen=True)
    return Message.plain(say(language, "language-set"))


async def joined(turn: Turn) -> None:
    key = "joined-hearing-mentions" if turn.platform.hears_mentions else "joined-in-privacy-mode"
    await turn.answer(Message.plain(turn.who.say(key, bot=turn.platform.username)))


async def blocked(turn: Turn) -> None:
    async with turn.finish() as tx:
        await blocking.park(tx, turn.who.chat_id, "the bot was blocked or removed", turn.app.clock.now())


async def unblocked(turn: Turn) -> None:
    """Any update from a chat lifts its block, so all that is left is to end the item."""
    await turn.answer()


async def migrated(turn: Turn) -> None:
    async with turn.finish() as tx:
        if turn.incoming.old_chat_id:
            await moves.move(tx, turn.incoming.old_chat_id, turn.who.chat_id, turn.app.clock.now())


async def unsupported(turn: Turn) -> None:
    raise Refusal("unsupported")
