"""Who is on the page, in which chat, and what they asked for."""

import secrets
from dataclasses import dataclass, field, replace
from datetime import date, datetime
from typing import Any
from urllib.parse import urlencode
from zoneinfo import ZoneInfo

from handlers.pages.fields import Fields
from locales import Language
from models import chats, people
from models.database import Tx
from models.page_keys import Session
from services.app import App, Context
from services.base.incoming import Incoming
from services.base.language import from_code
from services.pipeline.access import is_served
from services.pipeline.speakers import Speaker, in_own_chat


@dataclass
class Visit:
    """One request of someone who is signed in."""

    app: App
    session: Session
    who: Speaker  # in a group, someone who has named no zone is given the group's commonest
    own_zone: ZoneInfo | None
    chat_language: Language  # the language in which the chat's cards are edited, whatever this reader's is
    chats: dict[int, str]
    root: str
    query: Fields
    typed: Fields
    now: datetime
    key: str = field(default_factory=lambda: secrets.token_hex(8))  # names this request, and so its Undo

    @property
    def today(self) -> date:
        return self.now.astimezone(self.who.zone).date()

    @property
    def receipt(self) -> dict[str, Any] | None:
        receipt = self.session.receipt
        return receipt if receipt and receipt["key"] == self.query["after"] else None

    def context(self, text: str = "", language: Language | None = None) -> Context:
        """A context as if the person had sent `text` in the chat. A form that is sent twice counts as one request."""
        who = replace(self.who, known_zone=self.own_zone, language=language or self.who.language)
        key = f"page:{who.user_id}:{self.typed['once'][:32] or self.key}"
        place = {"chat_id": who.chat_id, "user_id": who.user_id, "name": who.name, "username": who.username}
        said_at = self.now.replace(microsecond=0)
        request = {"key": key, "kind": "text", "text": text, "sent_at": said_at}
        return Context(self.app, who, Incoming.model_validate(place | request))

    def url(self, screen: str = "", **values: object) -> str:
        """The address of a screen, for the same chat unless `chat` is given."""
        values = {"chat": self.who.chat_id if self.who.in_group else None} | values
        query = urlencode({name: value for name, value in values.items() if value})
        return self.root + f"/{screen}" * bool(screen) + f"?{query}" * bool(query)

    def same_url(self, screen: str, **values: object) -> str:
        kept = {name: self.query[name] for name in ("id", "at", "day", "q", "page", "open", "list")}
        return self.url(screen, **kept | values)


async def chats_of(tx: Tx, app: App, user_id: int) -> dict[int, str]:
    """The chats in which the bot serves this person, with their titles. The person's own chat comes first."""
    known = {user_id: "", **await people.groups_of(tx, user_id)}
    return {chat_id: title for chat_id, title in known.items() if await is_served(tx, chat_id, user_id, app.settings)}


async def visit_to(tx: Tx, app: App, chat_id: int, user_id: int, *, is_admin: bool) -> tuple[Speaker, Language]:
    """The person as a speaker in that chat, with their own language, and also the chat's language."""
    own, chat = await in_own_chat(tx, user_id, app.settings), await chats.get(tx, chat_id)
    return replace(own, chat_id=chat_id, is_admin=is_admin), from_code(chat.language or own.language)
