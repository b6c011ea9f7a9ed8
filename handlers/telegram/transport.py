"""python-telegram-bot's requests over aiohttp, which sends a burst about twice as fast as its own transport."""

from http import HTTPStatus
from typing import IO, Any

import aiohttp
from telegram import Bot
from telegram.error import NetworkError, TimedOut
from telegram.request import BaseRequest, RequestData

_TIMEOUT_SECONDS = 10.0
_CUT_SHORT = (TimeoutError, aiohttp.ServerDisconnectedError, aiohttp.ClientOSError, aiohttp.ClientPayloadError)
_NEVER_CONNECTED = (aiohttp.ClientConnectorError, aiohttp.ConnectionTimeoutError)


def make_bot(token: str, api_url: str, proxy: str | None) -> Bot:
    """A Bot that connects at its first call. `bot.request.shutdown()` closes its connections."""
    transport, base = AiohttpTransport(proxy), api_url.rstrip("/")
    return Bot(token, f"{base}/bot", f"{base}/file/bot", request=transport, get_updates_request=transport)


class AiohttpTransport(BaseRequest):
    """Raises TimedOut where a request may have had its effect, and a plain NetworkError where it had none."""

    def __init__(self, proxy: str | None) -> None:
        self._proxy = proxy
        self._session: aiohttp.ClientSession | None = None

    @property
    def read_timeout(self) -> float:
        return _TIMEOUT_SECONDS

    async def initialize(self) -> None:
        self._open_session()

    async def shutdown(self) -> None:
        if self._session:
            await self._session.close()
            self._session = None

    def _open_session(self) -> aiohttp.ClientSession:
        if self._session is None:
            connector = None
            if self._proxy:
                from aiohttp_socks import ProxyConnector

                connector = ProxyConnector.from_url(self._proxy.replace("socks5h://", "socks5://", 1))
            self._session = aiohttp.ClientSession(connector=connector, cookie_jar=aiohttp.DummyCookieJar())
        return self._session

    async def do_request(
        self,
        url: str,
        method: str,
        request_data: RequestData | None = None,
        read_timeout: Any = None,
        write_timeout: Any = None,
        connect_timeout: Any = None,
        pool_timeout: Any = None,
    ) -> tuple[int, bytes]:
        seconds = read_timeout if isinstance(read_timeout, int | float) else _TIMEOUT_SECONDS
        timeout = aiohttp.ClientTimeout(seconds, connect=_TIMEOUT_SECONDS)
        try:
            async with self._open_session().request(method, url, data=_body(request_data), timeout=timeout) as response:
                status, body = response.status, await response.read()
        # only the error's type is passed on, since its text may hold the URL, and so the token
        except Exception as error:
            may_have_arrived = isinstance(error, _CUT_SHORT) and not isinstance(error, _NEVER_CONNECTED)
            raise (TimedOut if may_have_arrived else NetworkError)(type(error).__name__) from None
        if status == HTTPStatus.GATEWAY_TIMEOUT:
            raise TimedOut(HTTPStatus.GATEWAY_TIMEOUT.phrase)
        if status == HTTPStatus.OK and method == "POST" and b'"result"' not in body:
            raise NetworkError("something other than Telegram answered")
        return status, body

    async def stream(self, url: str, into: IO[bytes], most_bytes: int, seconds: float) -> None:
        """Write a download to a file, and stop once it is over `most_bytes`. The library would hold it in memory."""
        timeout = aiohttp.ClientTimeout(seconds, connect=_TIMEOUT_SECONDS)
        try:
            async with self._open_session().get(url, timeout=timeout, raise_for_status=True) as response:
                while into.tell() <= most_bytes and (chunk := await response.content.readany()):
                    into.write(chunk)
        except Exception as error:  # as in `do_request`, the error's text may hold the token
            raise NetworkError(type(error).__name__) from None


def _body(request_data: RequestData | None) -> aiohttp.JsonPayload | aiohttp.FormData | None:
    if request_data is None:
        return None
    if not request_data.contains_files:
        return aiohttp.JsonPayload(request_data.parameters)
    form = aiohttp.FormData(request_data.json_parameters)
    for field, (name, content, media_type) in request_data.multipart_data.items():
        form.add_field(field, content, filename=name, content_type=media_type)
    return form
