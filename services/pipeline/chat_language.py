"""Which language a chat is answered in, and when that changes."""

from collections.abc import Callable

from locales import Language
from models import chats, history
from models.chats import Chat
from models.database import Tx
from services.base.ids import is_group
from services.base.incoming import Incoming
from services.base.language import from_code, is_chinese, own_words

_LINES_COUNTED = 20

# Finds the language that a text is written in, given the expected one. The resolver supplies it, from a higher layer.
WrittenIn = Callable[[str, Language], Language | None]


async def language_of(tx: Tx, chat_id: int) -> Language:
    """The language for a message that answers no update, such as a notice."""
    return from_code((await chats.get(tx, chat_id)).language)


async def choose_languages(tx: Tx, chat: Chat, incoming: Incoming, written_in: WrittenIn) -> tuple[Language, Language]:
    """The language of this answer, and the language to store for the chat.

    In order of preference: the one chosen with /language, the one written, the chat's so far, the Telegram app's.
    """
    if chat.language_chosen:
        return from_code(chat.language), from_code(chat.language)
    if not is_group(incoming.chat_id):
        language = language_written(incoming, from_code(chat.language or incoming.language_code), written_in)
        return language, language
    usual = from_code(chat.language or (await chats.get(tx, incoming.user_id)).language or incoming.language_code)
    # a reply to the bot may edit a card that the whole group reads
    is_remark = chat.language and incoming.quoted and incoming.quoted.from_bot
    if is_remark or (written := language_written(incoming, usual, written_in)) == usual:
        return usual, usual
    said = await history.said_by_the_bot(tx, incoming.chat_id, _LINES_COUNTED)
    others = sum((written_in(line, usual) or usual) != written for line in said)
    # a group switches once over two thirds of the bot's recent lines, this answer included, are in the new language
    prevails = len(said) + 1 > 3 * others
    return written, written if prevails else usual


def language_written(incoming: Incoming, usual: Language, written_in: WrittenIn) -> Language:
    """The usual language, unless the person's own sentence shows another.

    Commands other than /remind don't count, since their argument is mostly a name.
    """
    if incoming.kind == "tap" or incoming.forwarded:
        return usual
    if is_chinese(incoming.text):
        if (incoming.language_code or "").startswith("ja"):  # a Japanese sentence can be all kanji, and so look Chinese
            return usual
    elif incoming.command not in (None, "remind"):
        return usual
    return written_in(own_words(incoming.text), usual) or usual
