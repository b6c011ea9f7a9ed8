"""The route that calendar apps read a chat's feed from."""

import asyncio

from aiohttp import web

from models.database import StorageError
from services.app import App
from services.calendars.feed import FEED_PATH, FeedWriter

_HEADERS = {"Cache-Control": "private, no-cache", "X-Robots-Tag": "noindex"}


def feed_routes(app: App) -> list[web.RouteDef]:
    if not (app.settings.feed_url or app.settings.public_url):
        return []
    writer, one_at_a_time = FeedWriter(app), asyncio.Lock()

    async def feed(request: web.Request) -> web.Response:
        try:
            async with one_at_a_time:  # a flood of requests must not use up the database's connections
                text = await writer.calendar(request.match_info["token"])
        except StorageError:
            raise web.HTTPServiceUnavailable from None
        if text is None:
            raise web.HTTPNotFound
        return web.Response(text=text, content_type="text/calendar", headers=_HEADERS)

    return [web.get(FEED_PATH.format(token="{token:[A-Za-z0-9_-]{1,64}}"), feed)]
