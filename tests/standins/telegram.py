"""The Telegram Bot API on loopback, as strict as the real one."""

import asyncio
import contextlib
import inspect
import re
import time
from dataclasses import dataclass
from typing import NamedTuple
from urllib.parse import parse_qsl, urlsplit

import aiohttp
from aiohttp import web

from tests.standins import telegram_rules as rules
from tests.standins.server import LoopbackServer
from tests.standins.telegram_people import BOT, People, Sent, message_json, user_json
from tests.standins.telegram_rules import Fault, Refusal, Violation

__all__ = ["BOT", "Call", "Document", "Fault", "Refusal", "Sent", "TelegramStandIn", "Toast"]

WEBHOOK_RETRY_SECONDS = 0.05


@dataclass
class Call:
    """A request from the bot. `status` stays None while it has no answer."""

    method: str
    fields: dict
    at: float
    status: int | None = None

    @property
    def chat_id(self):
        return int(self.fields["chat_id"]) if "chat_id" in self.fields else None


class Toast(NamedTuple):
    query_id: str
    text: str
    alert: bool


class Document(NamedTuple):
    chat_id: int
    topic: int | None
    name: str
    content: bytes
    caption: str


class TelegramStandIn(People, LoopbackServer):
    """Use with `async with`, and point the bot at `url` and `token`.

    `fault(call)`, plain or async, sees each call first. It returns None to let it through, a `Fault`, or a
    `Refusal` (which it may also raise). `violations` lists the requests that no correct bot would have made.
    `round_trip()` gives the seconds that a call spends on its way, half before it has its effect and half after.
    `privacy_mode` only changes what getMe says: every message is passed on, as for a bot that is an admin.
    """

    token = f"{BOT['id']}:stand-in-token"
    username = BOT["username"]

    def __init__(self, validate=True, clock=time.time):
        People.__init__(self, clock)
        LoopbackServer.__init__(self)
        self.validate = validate
        self.rate_limits = False
        self.privacy_mode = True
        self.fault = None
        self.round_trip = None
        self.admins = set()
        self.gone = set()  # those who have left every group
        self.webhook = None
        self.descriptions, self.short_descriptions = {}, {}  # by language code
        self.may_delete, self.deleted = True, []
        self.sent, self.calls, self.toasts, self.documents, self.violations = [], [], [], [], []
        self.sent_again = []  # the chat, and the kind and id of each file
        self.unconfirmed = []
        self._handed_over = set()
        self._sent_by_id = {}
        self._flood = rules.FloodControl()
        self._poller = self._courier = None
        self._poll_ended = asyncio.Event()
        if validate:
            rules.method_models()  # a slow import, better paid before any time-out runs

    async def __aexit__(self, *exception):
        await self._stop_courier()
        await super().__aexit__(*exception)

    def messages(self, chat, containing=""):
        return [sent for sent in self.sent if sent.chat_id == chat and containing in sent.text]

    def repeat(self, update):
        self._handed_over.discard(update["update_id"])
        self.unconfirmed.append(update)
        self._poll_ended.set()
        self._notify()
        return update

    def _recent(self):
        return f"Last sent: {[sent.text[:200] for sent in self.sent[-5:]]}. Violations: {self.violations}"

    async def handle(self, request):
        if not self.round_trip:
            return await self._answer(request)
        await asyncio.sleep(one_way := self.round_trip() / 2)
        response = await self._answer(request)
        await asyncio.sleep(one_way)
        return response

    async def _answer(self, request):
        prefix, _, name = request.path.rpartition("/")
        if prefix == f"/file/bot{self.token}/files":
            return web.Response(body=self.files[name]) if name in self.files else web.Response(status=404)
        if prefix != f"/bot{self.token}":
            return web.json_response(Refusal(401, "Unauthorized").body(), status=401)
        call = Call(name, {}, self.clock())
        try:
            call.fields = await _read_fields(request)
            self.calls.append(call)
            self._notify()
            if self.validate:
                rules.check_shape(call.method, call.fields)
            fault = await self._injected_fault(call)
            result = None if fault is Fault.DROP_BEFORE else await self._perform(call)
        except Refusal as refusal:
            if isinstance(refusal, Violation):
                self.violations.append(f"{call.method}: {refusal.description}")
            call.status = refusal.status
            return web.json_response(refusal.body(), status=refusal.status)
        if fault:
            request.transport.abort()
            return web.Response()
        call.status = 200
        return web.json_response({"ok": True, "result": result})

    async def _injected_fault(self, call):
        fault = self.fault and self.fault(call)
        if inspect.isawaitable(fault):
            fault = await fault
        if isinstance(fault, Refusal):
            raise fault
        if fault is Fault.HANG:
            await asyncio.Future()
        return fault

    async def _perform(self, call):
        method = getattr(self, "_api_" + re.sub("[A-Z]", r"_\g<0>", call.method).lower(), None)
        if method is None:
            raise Violation("this stand-in has no such method")
        if call.chat_id in self.blocked:
            raise Refusal.blocked()
        result = method(call)
        return await result if inspect.iscoroutine(result) else result

    def _api_get_me(self, call):
        return BOT | {"can_join_groups": True, "can_read_all_group_messages": not self.privacy_mode}

    async def _api_get_updates(self, call):
        if self.webhook:
            raise Refusal(409, "Conflict: can't use getUpdates method while webhook is active")
        # Only what was handed over can be confirmed, so a repeated update gets past a later offset.
        confirmed = {update_id for update_id in self._handed_over if update_id < call.fields.get("offset", 0)}
        self._handed_over -= confirmed
        self.unconfirmed[:] = [update for update in self.unconfirmed if update["update_id"] not in confirmed]
        self._poll_ended.set()
        self._poller, self._poll_ended = call, asyncio.Event()
        if not self.unconfirmed:
            with contextlib.suppress(TimeoutError):
                async with asyncio.timeout(call.fields.get("timeout", 0)):
                    await self._poll_ended.wait()
        if self._poller is not call:
            raise Refusal(409, "Conflict: terminated by other getUpdates request")
        updates = self.unconfirmed[: call.fields.get("limit", 100)]
        self._handed_over.update(update["update_id"] for update in updates)
        return updates

    async def _api_set_webhook(self, call):
        if urlsplit(call.fields["url"]).hostname not in ("127.0.0.1", "localhost"):
            raise Violation("this stand-in only calls webhooks on loopback")
        if not re.fullmatch(r"[\w-]{1,256}", call.fields.get("secret_token", "none"), re.ASCII):
            raise Violation("secret token contains unallowed characters")
        await self._api_delete_webhook(call)
        self.webhook, self._poller = call.fields, None
        self._poll_ended.set()
        self._courier = asyncio.create_task(self._post_updates(call.fields))
        return True

    async def _api_delete_webhook(self, call):
        await self._stop_courier()
        self.webhook = None
        if call.fields.get("drop_pending_updates"):
            self.unconfirmed.clear()
        return True

    def _api_get_webhook_info(self, call):
        url = self.webhook["url"] if self.webhook else ""
        return {"url": url, "has_custom_certificate": False, "pending_update_count": len(self.unconfirmed)}

    async def _post_updates(self, webhook):
        headers = {"X-Telegram-Bot-Api-Secret-Token": webhook["secret_token"]} if "secret_token" in webhook else {}
        async with aiohttp.ClientSession(headers=headers) as session:
            while True:
                update = (await self.until(lambda: self.unconfirmed, None))[0]
                with contextlib.suppress(aiohttp.ClientError):
                    async with session.post(webhook["url"], json=update, allow_redirects=False) as response:
                        if response.status // 100 == 2:
                            self.unconfirmed.remove(update)
                            self._notify()
                            continue
                await asyncio.sleep(WEBHOOK_RETRY_SECONDS)

    async def _stop_courier(self):
        if self._courier:
            self._courier.cancel()
            await asyncio.wait([self._courier])

    def _api_get_my_description(self, call):
        return {"description": self.descriptions.get(call.fields.get("language_code"), "")}

    def _api_set_my_description(self, call):
        self.descriptions[call.fields.get("language_code")] = call.fields.get("description", "")
        return True

    def _api_get_my_short_description(self, call):
        return {"short_description": self.short_descriptions.get(call.fields.get("language_code"), "")}

    def _api_set_my_short_description(self, call):
        self.short_descriptions[call.fields.get("language_code")] = call.fields.get("short_description", "")
        return True

    def _api_set_my_commands(self, call):
        for entry in call.fields["commands"]:
            if not re.fullmatch("[a-z0-9_]{1,32}", entry["command"]) or not 1 <= len(entry["description"]) <= 256:
                raise Violation("BOT_COMMAND_INVALID")
        return True

    def _api_send_chat_action(self, call):
        return True

    def _api_send_message(self, call):
        fields = call.fields
        rules.check_text(fields, self.clock())
        message_id, reply_to = self._admit(call)
        shown = fields["text"], fields.get("entities", []), fields.get("reply_markup", {})
        sent = Sent(message_id, call.chat_id, fields.get("message_thread_id"), *shown, reply_to, call.at, fields)
        self.sent.append(sent)
        self._sent_by_id[message_id] = sent
        return sent.json()

    def _send_again(self, call, *things):
        """Files that Telegram already has, or a contact."""
        if any(kind != "contact" and value not in self.files for kind, value in things):
            raise Refusal(400, "Bad Request: wrong file identifier/HTTP URL specified")
        message_id, _ = self._admit(call)
        self.sent_again.append((call.chat_id, things))
        return message_json(message_id, call.chat_id, None, call.at, BOT)

    def _api_send_photo(self, call):
        return self._send_again(call, ("photo", call.fields["photo"]))

    def _api_send_voice(self, call):
        return self._send_again(call, ("voice", call.fields["voice"]))

    def _api_send_contact(self, call):
        return self._send_again(call, ("contact", call.fields["phone_number"]))

    def _api_send_media_group(self, call):
        if not 2 <= len(call.fields["media"]) <= 10:
            raise Violation("a media group has 2 to 10 items")
        return [self._send_again(call, *((each["type"], each["media"]) for each in call.fields["media"]))]

    def _api_send_document(self, call):
        if isinstance(call.fields["document"], str):
            return self._send_again(call, ("document", call.fields["document"]))
        file, caption = call.fields["document"], call.fields.get("caption", "")
        name, content = file
        if not content:
            raise Violation("file must be non-empty")
        if rules.units(caption) > 1024:
            raise Violation("message caption is too long")
        message_id, _ = self._admit(call)
        topic, file_id = call.fields.get("message_thread_id"), f"file-{message_id}"
        self.files[file_id] = content
        self.documents.append(Document(call.chat_id, topic, name, content, caption))
        document = {"file_id": file_id, "file_unique_id": file_id, "file_name": name}
        return message_json(message_id, call.chat_id, topic, call.at, BOT, document=document, caption=caption)

    def _admit(self, call):
        """The id of a new message, and that of the one it replies to."""
        rules.check_markup(call.fields.get("reply_markup", {}))
        reply = call.fields.get("reply_parameters", {})
        reply_to = reply.get("message_id")
        if reply and (call.chat_id, reply_to) not in self._existing:
            if not reply.get("allow_sending_without_reply"):
                raise Refusal(400, "Bad Request: message to be replied not found")
            reply_to = None
        if self.rate_limits:
            self._flood.admit(call.chat_id, self.clock())
        message_id = next(self._ids)
        self._existing.add((call.chat_id, message_id))
        return message_id, reply_to

    def _api_edit_message_text(self, call):
        rules.check_text(call.fields, self.clock())
        return self._change(self._editable(call), call.fields["text"], call.fields.get("entities", []), call)

    def _api_edit_message_reply_markup(self, call):
        sent = self._editable(call)
        return self._change(sent, sent.text, sent.entities, call)

    def recall(self, message_id, chat_id, *buttons):
        """A message that the bot sent before this stand-in began. Each button's label is its data."""
        markup = {"inline_keyboard": [[{"text": data, "callback_data": data} for data in buttons]]}
        self._existing.add((chat_id, message_id))
        self._sent_by_id[message_id] = Sent(message_id, chat_id, None, "old", [], markup, None, 0, {})
        return self._sent_by_id[message_id]

    def _editable(self, call):
        message_id = call.fields.get("message_id")
        if (call.chat_id, message_id) not in self._existing:
            raise Refusal(400, "Bad Request: message to edit not found")
        if message_id not in self._sent_by_id:
            raise Violation("message can't be edited")
        return self._sent_by_id[message_id]

    def _change(self, sent, text, entities, call):
        markup = call.fields.get("reply_markup", {})
        rules.check_markup(markup)
        same_keyboard = markup.get("inline_keyboard", []) == sent.markup.get("inline_keyboard", [])
        if same_keyboard and (text, entities) == (sent.text, sent.entities):
            raise Refusal(400, "Bad Request: message is not modified")
        sent.edits.append((sent.text, sent.buttons))
        sent.text, sent.entities, sent.markup = text, entities, markup
        return sent.json()

    def _api_answer_callback_query(self, call):
        fields = call.fields
        toast = Toast(fields["callback_query_id"], fields.get("text", ""), fields.get("show_alert", False))
        if len(toast.text) > 200:
            raise Violation("MESSAGE_TOO_LONG")
        if toast.query_id not in self._open_queries:
            raise Refusal(400, "Bad Request: query is too old and response timeout expired or query ID is invalid")
        self._open_queries.remove(toast.query_id)
        self.toasts.append(toast)
        return True

    def _api_delete_message(self, call):
        if not self.may_delete:
            raise Refusal(400, "Bad Request: message can't be deleted")
        self.deleted.append((call.chat_id, int(call.fields["message_id"])))
        return True

    def _api_get_chat_administrators(self, call):
        return [{"status": "creator", "user": user_json(user), "is_anonymous": False} for user in self.admins]

    def _api_get_chat_member(self, call):
        user = int(call.fields["user_id"])
        status = "left" if user in self.gone else "creator" if user in self.admins else "member"
        return {"status": status, "user": user_json(user)}

    def _api_set_chat_menu_button(self, call):
        return True

    def _api_get_file(self, call):
        file_id = call.fields["file_id"]
        if file_id not in self.files:
            raise Refusal(400, "Bad Request: invalid file_id")
        if (size := len(self.files[file_id])) > 20 * 2**20:
            raise Refusal(400, "Bad Request: file is too big")
        return {"file_id": file_id, "file_unique_id": file_id, "file_size": size, "file_path": f"files/{file_id}"}


async def _read_fields(request):
    """A request's parameters, whichever way they came; an uploaded file is (name, content)."""
    if request.content_type == "application/json":
        return await request.json()
    if request.content_type != "multipart/form-data":
        return rules.decode_form({**request.query, **dict(parse_qsl(await request.text(), keep_blank_values=True))})
    fields = {}
    async for part in await request.multipart():
        fields[part.name] = (part.filename, bytes(await part.read())) if part.filename else await part.text()
    if isinstance(document := fields.get("document"), str) and document.startswith("attach://"):
        fields["document"] = fields.pop(document.removeprefix("attach://"))
    return rules.decode_form(fields)
