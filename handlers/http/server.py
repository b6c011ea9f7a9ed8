"""The server, and its health check."""

from collections.abc import AsyncIterator, Callable, Sequence
from contextlib import AbstractAsyncContextManager, asynccontextmanager

from aiohttp import web

from handlers.http.events import event_routes
from handlers.http.feed import feed_routes
from services.app import App
from services.base.errors import SetupError
from services.config.settings import Settings
from services.runtime import Runtime


def serving(app: App, runtime: Runtime, routes: Sequence[web.RouteDef] = ()) -> AbstractAsyncContextManager[None]:
    return _listening(app.settings, lambda: runtime.healthy, [*event_routes(app), *feed_routes(app), *routes])


def standing_by(settings: Settings) -> AbstractAsyncContextManager[None]:
    """While an older release still runs. Some hosts stop that only once the new one is healthy."""

    async def try_later(request: web.Request) -> web.Response:
        raise web.HTTPServiceUnavailable(headers={"Retry-After": "10"})

    return _listening(settings, lambda: True, [web.route("*", "/{path:.*}", try_later)])


@asynccontextmanager
async def _listening(
    settings: Settings, is_healthy: Callable[[], bool], routes: Sequence[web.RouteDef]
) -> AsyncIterator[None]:
    """Listens only if PORT is set."""
    if settings.port is None:
        yield
        return

    async def health(request: web.Request) -> web.Response:
        healthy = is_healthy()
        return web.json_response({"ok": healthy}, status=200 if healthy else 503)

    server = web.Application()
    server.add_routes([web.get("/healthz", health), *routes])
    runner = web.AppRunner(server, access_log=None, shutdown_timeout=1)
    await runner.setup()
    try:
        try:
            await web.TCPSite(runner, settings.host, settings.port).start()
        except OSError as error:
            raise SetupError(f"HOST, PORT: can't listen on {settings.host}:{settings.port}: {error.strerror}") from None
        yield
    finally:
        await runner.cleanup()
