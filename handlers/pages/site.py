"""A request to the page, from its limits and its session to the screen or the action that it asks for."""

import asyncio
import logging
import secrets
from collections import Counter
from collections.abc import Awaitable, Callable
from datetime import timedelta
from urllib.parse import parse_qs
from weakref import WeakValueDictionary

from aiohttp import web
from yarl import URL

from handlers.pages import actions, screens
from handlers.pages.fields import Fields
from handlers.pages.init_data import signed_user
from handlers.pages.rendering import STATIC, Screen, render
from handlers.pages.visit import Visit, chats_of, visit_to
from locales import LANGUAGES
from models import chats, page_keys, people
from models.database import StorageError, Tx
from models.page_keys import Session
from services.app import App
from services.base.errors import Refusal
from services.base.ids import is_group, parse_id
from services.base.language import from_code
from services.reminders.views.members import as_viewer
from services.resolver.reading import OWN_HOURS

log = logging.getLogger(__name__)

MAX_BYTES = 64 * 1024
MOST_A_MINUTE = 240
SESSION_LASTS = timedelta(days=1)
_COOKIE = "duebot"
_HEADERS = {
    "Content-Security-Policy": "default-src 'none'; script-src 'self'; style-src 'self'; img-src 'self'; "
    "connect-src 'self'; form-action 'self'; base-uri 'none'; frame-ancestors https://web.telegram.org",
    "Cache-Control": "no-store",
    "Referrer-Policy": "same-origin",
    "X-Content-Type-Options": "nosniff",
    "X-Robots-Tag": "noindex",
}


# Asks the platform what a person now is in a group: an "admin", a "member", or neither.
RoleIn = Callable[[int, int], Awaitable[str | None]]


class _TurnedAway(Exception):
    def __init__(self, status: int, key: str) -> None:
        self.status, self.key = status, key


class Site:
    """A browser holds its session in a cookie. A Mini App may be in a frame that gets none, so it sends a header."""

    def __init__(self, app: App, address: str, role_in: RoleIn | None) -> None:
        self._app, self._address, self._role_in = app, URL(address), role_in
        self._root = self._address.raw_path
        self._at_work = asyncio.Semaphore(2)  # a crowd of requests must not take the database's connections
        self._one_at_a_time = WeakValueDictionary[int, asyncio.Lock]()  # by person, so that nobody takes both places
        self._minute, self._asked = app.clock.now(), Counter[object]()

    async def answer(self, request: web.Request) -> web.StreamResponse:
        name = request.match_info["screen"].removeprefix("/")
        if name in STATIC:
            return web.FileResponse(STATIC[name], headers=_HEADERS | {"Cache-Control": "max-age=86400"})
        try:
            response = await self._route(request, name)
        except _TurnedAway as away:
            response = self._outside(request, away.status, away.key)
        except StorageError as error:
            log.warning("the page could not use the database: %s", error)
            response = self._outside(request, 503, "page-unavailable")
        response.headers.update(_HEADERS)
        return response

    async def _route(self, request: web.Request, name: str) -> web.Response:
        if request.method not in ("GET", "HEAD", "POST") or name not in (*screens.BY_NAME, "in"):
            raise _TurnedAway(404, "page-not-found")
        typed = await self._posted(request) if request.method == "POST" else Fields()
        if name == "in":
            is_link = "key" in request.query
            return await (self._enter_by_link(request) if is_link else self._enter_mini_app(request, typed["init"]))
        key = request.headers.get("X-Session", request.cookies.get(_COOKIE))
        async with self._at_work, self._app.db.read() as tx:
            session = await page_keys.session(tx, key, self._app.clock.now()) if key else None
            own_chats = await chats_of(tx, self._app, session.user_id) if session else {}
        self._count(session.user_id if session else request.remote)
        if not (session and own_chats):
            raise _TurnedAway(403, "page-signed-out")
        visit = await self._visit(request, session, own_chats, typed)
        OWN_HOURS.set(visit.who.hours)
        async with self._one_at_a_time.setdefault(session.user_id, asyncio.Lock()), self._at_work:
            return await _act_or_show(visit, name)

    async def _posted(self, request: web.Request) -> Fields:
        """The posted form. Its `Origin` must be this page's, so that no other site can post in the person's name."""
        if request.headers.get("Origin") != str(self._address.origin()):
            raise _TurnedAway(403, "page-other-site")
        try:
            body = await request.clone(client_max_size=MAX_BYTES).read()
        except web.HTTPRequestEntityTooLarge:
            raise _TurnedAway(413, "page-too-large") from None
        return Fields(parse_qs(body.decode(errors="replace"), keep_blank_values=True))

    def _count(self, asker: object) -> None:
        """Count a request against its person's limit.

        Only strangers are counted by address, which a proxy may share.
        """
        if (minute := self._app.clock.now().replace(second=0, microsecond=0)) != self._minute:
            self._minute, self._asked = minute, Counter()
        self._asked[asker] += 1
        if self._asked[asker] > MOST_A_MINUTE:
            raise _TurnedAway(429, "page-too-fast")

    async def _visit(self, request: web.Request, session: Session, own_chats: dict[int, str], typed: Fields) -> Visit:
        chat_id = parse_id(request.query["chat"]) if "chat" in request.query else next(iter(own_chats))
        if chat_id is None or chat_id not in own_chats:
            raise _TurnedAway(403, "page-not-a-member")
        role = await self._role_in(chat_id, session.user_id) if self._role_in and is_group(chat_id) else "member"
        if role is None:
            raise _TurnedAway(403, "page-not-a-member")
        query = Fields({name: [value] for name, value in request.query.items()})
        async with self._at_work, self._app.db.read() as tx:
            who, chat_language = await visit_to(tx, self._app, chat_id, session.user_id, is_admin=role == "admin")
            person = await as_viewer(tx, who), who.known_zone, chat_language, own_chats
        return Visit(self._app, session, *person, self._root, query, typed, self._app.clock.now())

    async def _enter_by_link(self, request: web.Request) -> web.Response:
        """Trade a one-time link for a session. A GET only shows a button, so that a link preview doesn't use it up."""
        link, chat = request.query["key"], {"chat": request.query["chat"]} if "chat" in request.query else {}
        response = _redirect(str(URL(self._root, encoded=True).with_query(chat)))
        async with self._at_work, self._app.db.read() as tx:
            user_id = await page_keys.link_owner(tx, link, self._app.clock.now())
        self._count(user_id or request.remote)
        if user_id is None:  # the link is used up, but this browser may still be signed in
            return response
        if request.method != "POST":
            return self._outside(request, 200, "page-invitation")
        async with self._at_work, self._app.db.write() as tx:
            if not await page_keys.use_link(tx, link):
                return response
            key = await self._begin_session(tx, user_id)
        is_https, seconds = self._address.scheme == "https", int(SESSION_LASTS.total_seconds())
        response.set_cookie(
            _COOKIE, key, path=self._root, max_age=seconds, httponly=True, secure=is_https, samesite="Lax"
        )
        return response

    async def _enter_mini_app(self, request: web.Request, init_data: str) -> web.Response:
        token = self._app.settings.telegram_bot_token
        user = signed_user(init_data, token.get_secret_value(), self._app.clock.now()) if token else None
        self._count(user.id if user else request.remote)
        if user is None:
            raise _TurnedAway(403, "page-signed-out")
        async with self._at_work, self._app.db.write() as tx:
            key = await self._begin_session(tx, user.id)
            if not await people.get(tx, user.id):
                await people.set_name(tx, user.id, user.first_name, user.username)
            if not (await chats.get(tx, user.id)).language:
                await chats.set_language(tx, user.id, from_code(user.language_code), chosen=False)
        return web.Response(text=key)

    async def _begin_session(self, tx: Tx, user_id: int) -> str:
        if not await chats_of(tx, self._app, user_id):
            raise _TurnedAway(403, "page-signed-out")
        key = secrets.token_urlsafe(32)
        await page_keys.add(tx, key, user_id, self._app.clock.now() + SESSION_LASTS, is_link=False)
        return key

    def _outside(self, request: web.Request, status: int, key: str) -> web.Response:
        """The screen for someone who isn't let in, or not yet."""
        wanted = (each.strip()[:2] for each in request.headers.get("Accept-Language", "").split(","))
        language = from_code(next((each for each in wanted if each in LANGUAGES), None))
        html = render(Screen("outside", {"key": key}), language, self._root)
        headers = {"Retry-After": "60"} if status == 429 else {}
        return web.Response(status=status, text=html, content_type="text/html", headers=headers)


async def _act_or_show(visit: Visit, name: str) -> web.Response:
    """A form is sent to the screen that it is on, so a refusal shows that screen again with what was typed."""
    error, screen = None, Screen("missing", {})
    try:
        if address := await actions.carry_out(visit, name):
            return _redirect(address)
    except Refusal as refusal:
        error = refusal.text(visit.who.language)
    try:
        screen = await screens.BY_NAME[name](visit)
    except Refusal as refusal:
        error = error or refusal.text(visit.who.language)
    html = await asyncio.to_thread(render, screen, visit.who.language, visit.root, visit=visit, name=name, error=error)
    return web.Response(status=422 if error else 200, text=html, content_type="text/html")


def _redirect(address: str) -> web.Response:
    return web.Response(status=303, headers={"Location": address})
