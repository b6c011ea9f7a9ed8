"""/app, and the route that loads the rest of the page when it is first asked for."""

import asyncio
import secrets
from collections.abc import Awaitable, Callable
from contextlib import AsyncExitStack
from datetime import timedelta
from functools import cache
from typing import TYPE_CHECKING

from models import page_keys
from models.database import Tx
from services.app import App, Capability, Command, Turn
from services.base.buttons import ButtonData
from services.base.errors import Refusal
from services.base.ids import TERMINAL_ID, is_person
from services.base.messages import Button, Message
from services.config.settings import Settings
from services.pipeline import outgoing

if TYPE_CHECKING:
    from aiohttp import web

    from handlers.pages.site import RoleIn

_LINK_MINUTES = 10


class BrowserLinkButton(ButtonData):
    action = "page-link"


def page_address(settings: Settings) -> str | None:
    base = settings.public_url or settings.feed_url
    return f"{base.rstrip('/')}/app" if base else None


def mini_app_address(settings: Settings) -> str | None:
    address = page_address(settings)
    return address if address and address.startswith("https://") else None


def page_route(app: App, address: str, role_in: "RoleIn | None" = None) -> "web.RouteDef":
    from aiohttp import web

    def load() -> Callable[[web.Request], Awaitable[web.StreamResponse]]:
        from handlers.pages.site import Site

        return Site(app, address, role_in).answer

    @cache
    def loading() -> asyncio.Task[Callable[[web.Request], Awaitable[web.StreamResponse]]]:
        return asyncio.create_task(asyncio.to_thread(load))

    async def answer(request: web.Request) -> web.StreamResponse:
        return await (await asyncio.shield(loading()))(request)

    return web.route("*", "/app{screen:(/[a-z.]*)?}", answer)


class _Entrance:
    def __init__(self) -> None:
        self.servers = AsyncExitStack()
        self._on_loopback: str | None = None

    async def command(self, turn: Turn) -> None:
        who = turn.who
        address = await self._address(turn)
        if not is_person(who.user_id):
            raise Refusal("page-not-anonymously")
        async with turn.finish() as tx:
            if mini_app_address(turn.app.settings) == address:
                opening = Button(who.say("page-open"), web_app=address + f"?chat={who.chat_id}" * who.in_group)
                in_browser = BrowserLinkButton().button(who.say("page-open-in-browser"))
                message = Message.plain(who.say("page-invitation"), [opening], [in_browser])
            else:
                message = await _link(tx, turn, address)
            await _send_privately(tx, turn, message)

    async def tap_for_link(self, turn: Turn, tapped: BrowserLinkButton) -> None:
        address = await self._address(turn)
        async with turn.finish() as tx:
            await _send_privately(tx, turn, await _link(tx, turn, address))

    async def _address(self, turn: Turn) -> str:
        if turn.who.chat_id == TERMINAL_ID:
            self._on_loopback = self._on_loopback or await self._serve_on_loopback(turn)
            return self._on_loopback
        if address := page_address(turn.app.settings):
            return address
        raise Refusal("page-no-address")

    async def _serve_on_loopback(self, turn: Turn) -> str:
        from handlers.http.server import on_loopback

        serving = on_loopback(lambda base: [page_route(turn.app, f"{base}/app")])
        return f"{await self.servers.enter_async_context(serving)}/app"


async def _link(tx: Tx, turn: Turn, address: str) -> Message:
    who, key = turn.who, secrets.token_urlsafe(24)
    await page_keys.add(tx, key, who.user_id, turn.app.clock.now() + timedelta(minutes=_LINK_MINUTES), is_link=True)
    link = f"{address}/in?key={key}" + f"&chat={who.chat_id}" * who.in_group
    return Message.plain(f"{who.say('page-link', minutes=_LINK_MINUTES)}\n\n{link}")


async def _send_privately(tx: Tx, turn: Turn, message: Message) -> None:
    who = turn.who
    if who.in_group:
        await outgoing.post(tx, who.user_id, [message], turn.app.clock.now(), user_id=who.user_id)
        message = Message.plain(who.say("page-sent-privately", bot=turn.platform.username))
    await turn.send(tx, message)


def page() -> Capability:
    entrance = _Entrance()
    return Capability(
        commands=[Command("app", entrance.command)], buttons=[entrance.tap_for_link], on_stop=entrance.servers.aclose
    )
