"""Turns Telegram's updates into `Incoming`. Group talk that isn't for the bot is dropped here, and never stored."""

import logging
import re
from collections.abc import Collection
from datetime import datetime
from typing import Any

from telegram import (
    Bot,
    CallbackQuery,
    Chat,
    ChatMemberUpdated,
    Message,
    MessageEntity,
    MessageReactionUpdated,
    Update,
    User,
)
from telegram.constants import ChatMemberStatus

from handlers.telegram.message_text import text_of
from models.schema import storable
from services.base.buttons import action_of
from services.base.incoming import Attachment, Incoming, Quoted, Thing
from services.calendars.addresses import divert_calendar_address

log = logging.getLogger(__name__)

WANTED = ("message", "edited_message", "callback_query", "my_chat_member", "message_reaction")
_COMMAND = re.compile(r"/([A-Za-z0-9_]+)(?:@([A-Za-z0-9_]+))?(?![/A-Za-z0-9_])\s*(.*)", re.DOTALL)
_ABSENT = (ChatMemberStatus.LEFT, ChatMemberStatus.BANNED)
_CALENDAR_ENDINGS = (".ics", ".ical", ".ifb", ".vcf", ".vcard")
# matches a file's name; Google Calendar exports a zip
_MAY_BE_CALENDAR = re.compile(r"[^.]*|.*\.(?:txt|ical\.zip)", re.IGNORECASE)
_CALENDAR_TYPES = ("text/calendar", "text/vcard", "text/x-vcard")
_PICTURE_TYPES = ("image/jpeg", "image/png", "image/webp")
_VOICE_ENDINGS = {"audio/mpeg": "mp3", "audio/mp4": "m4a", "audio/m4a": "m4a", "audio/x-m4a": "m4a"}
_PICTURE_SIDE = 1600  # pixels: enough to read a ticket

Fields = dict[str, Any]


class UpdateReader:
    """Turns a raw update into an Incoming."""

    def __init__(self, bot: Bot, commands: Collection[str]) -> None:
        self._bot, self._commands = bot, commands
        self._mention = re.compile(rf"@{re.escape(bot.username)}(?![A-Za-z0-9_])[,:，：]?", re.IGNORECASE)

    def read(self, raw: Fields, now: datetime) -> Incoming | None:
        """None for an update that is not for the bot.

        An unreadable update gives None too, so that it blocks no others.
        """
        try:
            update = Update.de_json(raw, self._bot)
            fields = self._fields(update, now)
            key = f"{self._bot.id}:{update.update_id}"
            return divert_calendar_address(Incoming(**{"key": key} | fields)) if fields else None
        except Exception as error:
            log.warning("skipped an update that can't be read: cause=%s", type(error).__name__)
            return None

    def _fields(self, update: Update, now: datetime) -> Fields | None:
        if update.callback_query:
            return _tap(update.callback_query, now)
        if update.my_chat_member:
            return _membership(update.my_chat_member)
        if update.message_reaction:
            return _thumb_up(update.message_reaction)
        message = update.message or update.edited_message
        if message is None or message.from_user is None or message.chat.type == Chat.CHANNEL:
            return None
        content = self._news(message) or self._content(message)
        if not update.edited_message and (part := _album_part(message)):
            content = (content or {"kind": "unsupported", "overheard": True}) | part
        if content is None or (
            update.edited_message and content["kind"] != "text" and content.get("command") != "remind"
        ):
            return None
        sender = message.sender_chat
        return {
            **({"user_id": sender.id, "name": storable(sender.title or "")} if sender else _person(message.from_user)),
            **_place(message),
            "sent_at": message.edit_date if update.edited_message and message.edit_date else message.date,
            "edited": update.edited_message is not None,
            "written_at": message.date if update.edited_message else None,
            **content,
        }

    def _news(self, message: Message) -> Fields | None:
        if message.migrate_to_chat_id or message.migrate_from_chat_id:
            old, new = message.migrate_from_chat_id or message.chat_id, message.migrate_to_chat_id or message.chat_id
            return {"kind": "migrated", "key": f"migrated:{old}", "chat_id": new, "old_chat_id": old}
        if any(member.id == self._bot.id for member in message.new_chat_members):
            return _joined(message.chat_id, message.date)
        if (gone := message.left_chat_member) and not gone.is_bot:
            return {"kind": "left"} | _person(gone)
        return None

    def _content(self, message: Message) -> Fields | None:
        written = text_of(message).strip()
        quoted, in_group = self._quoted(message), message.chat.type != Chat.PRIVATE
        forwarded = message.forward_origin is not None
        # Ignore other bots. Anonymous admins and channels also write through a bot, but have a `sender_chat`.
        if (message.from_user and message.from_user.is_bot and not message.sender_chat) or (forwarded and in_group):
            return None
        named = {text: each.user.id for each, text in _text_mentions(message).items() if each.user}
        mentioned = bool(self._mention.search(written)) or self._bot.id in named.values()
        is_calendar = _is_calendar(message)
        common: Fields = {"quoted": quoted, "mentions": named, "captioned": bool(message.caption) and not is_calendar}
        common |= {"forwarded": forwarded, "photo": _picture(message) or _picture(message.reply_to_message)}
        common |= {
            "things": _things(message) or (() if quoted and quoted.from_bot else _things(message.reply_to_message))
        }
        command = _COMMAND.fullmatch(written)
        if command and not is_calendar and not forwarded:
            name, addressee = command[1].lower(), (command[2] or "").lower()
            for_us = addressee == self._bot.username.lower() if addressee else not in_group or name in self._commands
            return common | {"kind": "command", "command": name, "text": command[3]} if for_us else None
        if in_group and not (mentioned or (quoted and quoted.from_bot)):
            return None
        text = self._mention.sub("", written).strip()
        if text and not is_calendar and not message.voice:
            return common | {"kind": "text", "text": text}
        if written and not message.effective_attachment:  # a bare mention
            return common | {"kind": "command", "command": "remind"}
        return (attached := _attached(message)) and common | attached

    def _quoted(self, message: Message) -> Quoted | None:
        earlier = message.reply_to_message
        if earlier is None or earlier.forum_topic_created:  # in a topic, every message "replies" to its opening
            return None
        text = message.quote.text if message.quote else text_of(earlier)
        from_bot = earlier.from_user is not None and earlier.from_user.id == self._bot.id
        forwarded = earlier.forward_origin is not None
        return Quoted(message_id=earlier.message_id, text=storable(text), from_bot=from_bot, forwarded=forwarded)


def _text_mentions(message: Message) -> dict[MessageEntity, str]:
    kinds: list[str | None] = [MessageEntity.TEXT_MENTION]
    return message.parse_entities(kinds) if message.text else message.parse_caption_entities(kinds)


def _is_calendar(message: Message) -> bool:
    file = message.document
    return bool(
        file and (file.mime_type in _CALENDAR_TYPES or (file.file_name or "").lower().endswith(_CALENDAR_ENDINGS))
    )


def _picture(message: Message | None) -> Attachment | None:
    if message is None:
        return None
    if message.photo:
        fitting = [size for size in message.photo if max(size.width, size.height) <= _PICTURE_SIDE]
        best = max(fitting or message.photo, key=lambda size: size.width)
        return Attachment(file_id=best.file_id, name="photo.jpg", size=best.file_size or 0)
    if (file := message.document) and file.mime_type in _PICTURE_TYPES:
        name = f"photo.{file.mime_type.removeprefix('image/')}"
        return Attachment(file_id=file.file_id, name=name, size=file.file_size or 0)
    return None


def _album_part(message: Message) -> Fields | None:
    """The fields for one part of an album. Calendar files never count as an album, so each is read by itself."""
    if not message.media_group_id or _is_calendar(message):
        return None
    return {
        "album_id": message.media_group_id,
        "album": (*filter(None, [_picture(message)]),),
        "things": _things(message),
    }


def _things(message: Message | None) -> tuple[Thing, ...]:
    if message is None:
        return ()
    if contact := message.contact:
        return (
            Thing(
                kind="contact",
                value=contact.phone_number,
                name=storable(f"{contact.first_name} {contact.last_name or ''}".strip()),
            ),
        )
    if message.photo:
        return (Thing(kind="photo", value=max(message.photo, key=lambda size: size.width).file_id),)
    # animation comes first, since Telegram also lists one as a document
    for kind in ("animation", "video", "video_note", "audio", "voice", "document"):
        if file := getattr(message, kind):
            return (Thing(kind=kind, value=file.file_id, name=storable(getattr(file, "file_name", None) or "")),)
    return ()


def _attached(message: Message) -> Fields | None:
    if voice := message.voice:
        seconds = voice.to_dict()["duration"]
        name = f"voice.{_VOICE_ENDINGS.get(voice.mime_type or '', 'ogg')}"
        note = Attachment(file_id=voice.file_id, name=name, size=voice.file_size or 0, seconds=seconds)
        return {"kind": "voice", "attachment": note}
    file = message.document
    if file and (
        _is_calendar(message) or (_MAY_BE_CALENDAR.fullmatch(file.file_name or "") and not message.media_group_id)
    ):
        name = storable(file.file_name or "")
        return {"kind": "document", "attachment": Attachment(file_id=file.file_id, name=name, size=file.file_size or 0)}
    if message.location and not message.forward_origin:
        return {"kind": "location", "location": (message.location.latitude, message.location.longitude)}
    if _things(message):
        return {"kind": "thing"}
    return {"kind": "unsupported"} if message.effective_attachment else None


def _person(user: User) -> Fields:
    name = storable(user.first_name)
    return {"user_id": user.id, "name": name, "username": user.username, "language_code": user.language_code}


def _chat(chat: Chat) -> Fields:
    return {"chat_id": chat.id, "chat_title": chat.title and storable(chat.title)}


def _place(message: Message) -> Fields:
    topic_id = message.message_thread_id if message.is_topic_message else None
    return _chat(message.chat) | {"topic_id": topic_id or 0, "message_id": message.message_id}


def _tap(query: CallbackQuery, now: datetime) -> Fields | None:
    if query.message is None:
        return None
    # A very old message comes without its content, and so without its topic.
    on = query.message
    place = _place(on) if isinstance(on, Message) else {"chat_id": on.chat.id, "message_id": on.message_id}
    tap = {"kind": "tap", "tap_id": query.id, "text": storable(query.data or ""), "sent_at": now}
    return _person(query.from_user) | place | tap | {"foreign_button": _is_foreign(query)}


def _thumb_up(change: MessageReactionUpdated) -> Fields | None:
    before, after = (
        {getattr(each, "emoji", None) for each in side} for side in (change.old_reaction, change.new_reaction)
    )
    if change.user is None or "👍" not in after - before:
        return None
    return (
        _person(change.user)
        | _chat(change.chat)
        | {"kind": "reaction", "message_id": change.message_id, "sent_at": change.date}
    )


def _is_foreign(query: CallbackQuery) -> bool:
    if not isinstance(query.message, Message):
        return False
    rows = query.message.reply_markup.inline_keyboard if query.message.reply_markup else ()
    return action_of(query.data or "") not in {action_of(str(each.callback_data)) for row in rows for each in row}


def _membership(change: ChatMemberUpdated) -> Fields | None:
    if change.chat.type == Chat.CHANNEL:
        return None
    fields = _person(change.from_user) | _chat(change.chat) | {"sent_at": change.date}
    if change.new_chat_member.status in _ABSENT:
        return fields | {"kind": "blocked"}
    if change.old_chat_member.status in _ABSENT and change.chat.type != Chat.PRIVATE:
        return fields | _joined(change.chat.id, change.date)
    return fields | {"kind": "unblocked"}


def _joined(chat_id: int, at: datetime) -> Fields:
    """The bot was added to a group. Telegram sends two updates for that, so both get one key and count once."""
    return {"kind": "joined", "key": f"joined:{chat_id}:{int(at.timestamp()) // 10}"}
