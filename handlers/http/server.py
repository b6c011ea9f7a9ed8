"""The server, and its health check."""

import socket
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
    events = event_routes(app, runtime.bad_rows)
    return _listening(app.settings, lambda: runtime.healthy, [*events, *feed_routes(app), *routes])


def standing_by(settings: Settings) -> AbstractAsyncContextManager[None]:
    """Report healthy while waiting for an older release to stop.

    Some hosts stop it only once the new one is healthy.
    """

    async def try_later(request: web.Request) -> web.Response:
        raise web.HTTPServiceUnavailable(headers={"Retry-After": "10"})

    return _listening(settings, lambda: True, [web.route("*", "/{path:.*}", try_later)])


@asynccontextmanager
async def _listening(
    settings: Settings, is_healthy: Callable[[], bool], routes: Sequence[web.RouteDef]
) -> AsyncIterator[None]:
    """Serve the health check and these routes, if PORT is set."""
    if settings.port is None:
        yield
        return

    async def health(request: web.Request) -> web.Response:
        healthy = is_healthy()
        return web.json_response({"ok": healthy}, status=200 if healthy else 503)

    async with _runner([web.get("/healthz", health), *routes]) as runner:
        try:
            await web.TCPSite(runner, settings.host, settings.port).start()
        except OSError as error:
            raise SetupError(f"HOST, PORT: can't listen on {settings.host}:{settings.port}: {error.strerror}") from None
        yield


@asynccontextmanager
async def on_loopback(routes_under: Callable[[str], Sequence[web.RouteDef]]) -> AsyncIterator[str]:
    """Serve on a free port that only this machine can reach. Yields the server's address."""
    with socket.create_server(("127.0.0.1", 0)) as listener:
        address = f"http://127.0.0.1:{listener.getsockname()[1]}"
        async with _runner(routes_under(address)) as runner:
            await web.SockSite(runner, listener).start()
            yield address


@asynccontextmanager
async def _runner(routes: Sequence[web.RouteDef]) -> AsyncIterator[web.AppRunner]:
    server = web.Application()
    server.add_routes(routes)
    runner = web.AppRunner(server, access_log=None, shutdown_timeout=1)
    await runner.setup()
    try:
        yield runner
    finally:
        await runner.cleanup()
