"""Telegram as the core's platform: messages out, and the few things that a turn asks of it."""

import asyncio
import logging
import os
import warnings
from contextlib import ExitStack, suppress
from functools import partial
from tempfile import SpooledTemporaryFile
from typing import IO, Any, BinaryIO, Literal, cast

from telegram.constants import ChatAction
from telegram.error import BadRequest, TelegramError

from handlers.telegram.failures import NOTHING_TO_EDIT, Fields, as_failure, mentions, plainer_until_taken
from handlers.telegram.markup import Chunk, render
from handlers.telegram.things import calls_for
from handlers.telegram.transport import AiohttpTransport, make_bot
from models.outbox import Mail
from services.base.errors import Refusal
from services.base.ids import is_person
from services.base.memory_room import SPOOLED_BYTES
from services.base.messages import Button, Document, Message
from services.base.text import shorten
from services.config.settings import Settings
from services.pipeline.channel import (
    Declined,
    Rejected,
    Sent,
    Unreachable,
)
from services.pipeline.pacing import Pace, Quota, Steady

log = logging.getLogger(__name__)
os.environ.setdefault("PTB_TIMEDELTA", "1")  # the library's way to opt in to its coming type for durations

CHAT_LIMITS = (Steady(burst=5),)
GROUP_LIMITS = (*CHAT_LIMITS, Quota(20, 60, kept_for_deliveries=5))
_TOAST_CHARACTERS = 190
_QUICK_SECONDS = 4
_SEND_SECONDS = 45  # Telegram can take this long over a send, and still posts the message if we hang up
_FILE_SECONDS = 60
_UPLOAD_ATTEMPTS = 3
_FORCE_REPLY = {"force_reply": True, "selective": True}


class TelegramPlatform:
    """The Platform that speaks the Bot API."""

    name = "telegram"

    def __init__(self, settings: Settings, token: str) -> None:
        proxy = settings.telegram_proxy.get_secret_value() if settings.telegram_proxy else None
        self.bot = make_bot(token, settings.telegram_api_url, proxy)
        # Some calls go as plain JSON on purpose, and the library warns of that.
        warnings.filterwarnings("ignore", "Please use 'Bot")
        self.pace = Pace(settings.sends_per_second, CHAT_LIMITS, GROUP_LIMITS)
        self.username = ""
        self.hears_mentions = False
        self._asking_admins: dict[int, asyncio.Task[set[int]]] = {}

    async def connect(self) -> None:
        me = await self.bot.get_me()
        self.username, self.hears_mentions = me.username or "", bool(me.can_read_all_group_messages)

    async def close(self) -> None:
        await self.bot.request.shutdown()

    async def send(self, mail: Mail, message: Message) -> Sent:
        chunks = render(message.spans, mail.queued_at)
        ahead = [] if message.replaces else calls_for(message.things)
        part = mail.parts_sent - len(ahead)
        if not chunks or part >= len(chunks):
            raise Rejected("the message is empty")
        try:
            if message.replaces:
                await self._edit(mail.chat_id, message, chunks[0])
                return Sent()
            if part < 0:
                await self._send_things(mail, *ahead[mail.parts_sent])
                return Sent(more_parts=True)
            is_last = part == len(chunks) - 1
            return Sent(await self._send_part(mail, message, chunks[part], part == 0, is_last), more_parts=not is_last)
        except TelegramError as error:
            failure = as_failure(error)
            if (
                message.document
                and isinstance(failure, Unreachable | Declined)
                and mail.attempts + 1 >= _UPLOAD_ATTEMPTS
            ):
                failure = Rejected(str(failure))  # a file that won't go must not hold up the chat's reminders
            raise failure from None

    async def _send_things(self, mail: Mail, method: str, fields: Fields) -> None:
        """Send files or a contact.

        If Telegram refuses them, as in a group that allows no photos, the text still goes.
        """
        try:
            await self._call(method, {"chat_id": mail.chat_id, "message_thread_id": mail.topic_id or None, **fields})
        except BadRequest as error:
            log.warning("an attachment was left out: chat=%d cause=%s", mail.chat_id, error)

    async def _send_part(self, mail: Mail, message: Message, chunk: Chunk, is_first: bool, is_last: bool) -> int:
        fields = {"chat_id": mail.chat_id, "message_thread_id": mail.topic_id or None, **_text(chunk)}
        if message.reply_to and (is_first or message.asks):
            fields["reply_parameters"] = {"message_id": message.reply_to, "allow_sending_without_reply": True}
        if is_last:
            fields["reply_markup"] = _keyboard(message) or (_FORCE_REPLY if message.asks else None)
        call = partial(self._upload, message.document) if message.document else partial(self._call, "sendMessage")
        return int((await plainer_until_taken(call, fields))["message_id"])

    async def _edit(self, chat_id: int, message: Message, chunk: Chunk) -> None:
        fields = {"chat_id": chat_id, "message_id": message.replaces, "reply_markup": _keyboard(message)}
        try:
            await plainer_until_taken(partial(self._call, "editMessageText"), fields | _text(chunk))
        except BadRequest as error:
            if not mentions(error, NOTHING_TO_EDIT):
                raise

    async def _call(self, method: str, fields: Fields, seconds: float | None = None) -> Any:
        """Call the Bot API with plain JSON. Building the library's objects would be a third of a delivery's work."""
        return await self.bot.do_api_request(method, fields, read_timeout=seconds or _SEND_SECONDS)

    async def _upload(self, document: Document, fields: Fields) -> Fields:
        extras = {name: fields.get(name) for name in ("message_thread_id", "reply_parameters", "reply_markup")}
        sent = await self.bot.send_document(
            *(fields["chat_id"], document.text.encode(), fields["text"]),
            filename=document.name,
            read_timeout=_FILE_SECONDS,
            api_kwargs=extras,
        )
        return {"message_id": sent.message_id}

    async def acknowledge(self, tap_id: str, text: str | None) -> None:
        with suppress(TelegramError):
            await self.bot.answer_callback_query(tap_id, shorten(text, _TOAST_CHARACTERS) if text else None)

    async def show_typing(self, chat_id: int, topic_id: int) -> None:
        with suppress(TelegramError):
            await self.bot.send_chat_action(chat_id, ChatAction.TYPING, message_thread_id=topic_id or None)

    async def is_admin(self, chat_id: int, user_id: int) -> bool:
        if not is_person(user_id):  # only an admin can write as the group itself
            return user_id == chat_id
        # People who ask at the same time share one call. The answer is not cached, so a demotion takes effect at once.
        if chat_id not in self._asking_admins:
            self._asking_admins[chat_id] = asyncio.create_task(self._admins(chat_id))
        return user_id in await asyncio.shield(self._asking_admins[chat_id])

    async def _admins(self, chat_id: int) -> set[int]:
        """The ids of a group's admins. `getChatMember` is only sure to work for a bot that is an admin itself."""
        try:
            admins = await self._call("getChatAdministrators", {"chat_id": chat_id}, _QUICK_SECONDS)
            return {admin["user"]["id"] for admin in admins}
        except TelegramError as error:
            log.warning("admin check failed: chat=%d cause=%s", chat_id, error)
            return set()
        finally:
            del self._asking_admins[chat_id]

    async def role_in(self, chat_id: int, user_id: int) -> Literal["admin", "member"] | None:
        """A person's role in a group. None if they have left it, or if that can't be found out."""
        try:
            member = await self._call("getChatMember", {"chat_id": chat_id, "user_id": user_id}, _QUICK_SECONDS)
        except TelegramError as error:
            log.warning("member check failed: chat=%d cause=%s", chat_id, error)
            return None
        if member["status"] in ("creator", "administrator"):
            return "admin"
        return "member" if member["status"] == "member" or member.get("is_member") else None

    async def delete_message(self, chat_id: int, message_id: int) -> bool:
        try:
            return await self.bot.delete_message(chat_id, message_id)
        except TelegramError as error:
            return mentions(error, ("to delete not found",))

    async def download(self, file_id: str, most_bytes: int) -> IO[bytes]:
        too_large = Refusal("file-too-large", kilobytes=most_bytes // 1024)
        with ExitStack() as on_failure:
            body = on_failure.enter_context(SpooledTemporaryFile(SPOOLED_BYTES))
            try:
                file = await self.bot.get_file(file_id)
                if (file.file_size or 0) > most_bytes:
                    raise too_large
                if file.file_path and file.file_path.startswith(self.bot.base_file_url):
                    transport = cast(AiohttpTransport, self.bot.request)
                    await transport.stream(file.file_path, body, most_bytes, _FILE_SECONDS)
                else:  # a Bot API server on this machine names a file on its disk
                    await file.download_to_memory(cast(BinaryIO, body))
            except TelegramError as error:
                log.warning("download failed: cause=%s", error)
                raise Refusal("file-unavailable") from None
            if body.tell() > most_bytes:
                raise too_large
            on_failure.pop_all()
            return body


def _text(chunk: Chunk) -> Fields:
    return {"text": chunk.text, "entities": [*chunk.entities] or None, "link_preview_options": {"is_disabled": True}}


def _keyboard(message: Message) -> Fields | None:
    rows = [[_button(each) for each in row] for row in message.buttons]
    return {"inline_keyboard": rows} if rows else None


def _button(button: Button) -> Fields:
    action = {"web_app": {"url": button.web_app}} if button.web_app else {"callback_data": button.data}
    return {"text": button.label, **action} | ({"style": button.style} if button.style else {})
