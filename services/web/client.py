"""The one way to fetch an address that came from a person, a model or a page.

Every failure is a `Refusal` that doesn't repeat the address, which may be a secret, as a calendar's is.
"""

from __future__ import annotations

import asyncio
import socket
import zlib
from collections.abc import AsyncIterator, Sequence
from contextlib import asynccontextmanager
from dataclasses import dataclass
from io import BytesIO
from typing import IO, TYPE_CHECKING

from services.base.errors import Refusal
from services.web.addresses import is_listed, is_public, parse_url

if TYPE_CHECKING:  # imported at the first download, which keeps the start quick
    import aiohttp
    from yarl import URL

SECONDS = 20
MAX_REDIRECTS = 5

_REDIRECTS = (301, 302, 303, 307, 308)
_GZIP_OR_DEFLATE = 32 + zlib.MAX_WBITS


@dataclass(frozen=True)
class Download:
    """A server's answer. Hand `etag` and `last_modified` to the next `download`, to be spared an unchanged body."""

    url: str  # after redirects
    body: bytes
    content_type: str  # such as "text/html"
    charset: str | None
    etag: str | None
    last_modified: str | None
    unchanged: bool = False  # then there is no body
    shortened: bool = False  # the body is only the start


async def download(
    address: str,
    *,
    max_bytes: int,
    private_hosts: Sequence[str] = (),
    etag: str | None = None,
    last_modified: str | None = None,
    seconds: float = SECONDS,
    start_will_do: bool = False,
    user_agent: str = "Mozilla/5.0 (compatible; duebot)",
    into: IO[bytes] | None = None,
) -> Download:
    """GET a public address, or one on `private_hosts`. `seconds` covers the whole download, redirects included.

    A body over `max_bytes`, once decompressed, is refused, or cut there if `start_will_do`. With `into`, the body is
    written to that file and not returned.
    """
    import aiohttp
    from yarl import URL

    url = parse_url(address)
    conditions = {"If-None-Match": etag, "If-Modified-Since": last_modified}
    headers = {"User-Agent": user_agent, "Accept-Encoding": "gzip"}
    headers |= {name: value for name, value in conditions.items() if value}
    try:
        async with asyncio.timeout(seconds):
            for _ in range(MAX_REDIRECTS + 1):
                async with _get(url, headers, is_listed(url, private_hosts)) as response:
                    if response.status in _REDIRECTS and "Location" in response.headers:
                        url = parse_url(str(url.join(URL(response.headers["Location"]))))
                        continue
                    unchanged = response.status == 304 and bool(etag or last_modified)
                    if not unchanged and (response.status // 100 != 2 or response.status == 206):
                        raise Refusal("web-status", status=str(response.status))
                    body = BytesIO()
                    size = 0 if unchanged else await _read(response, into or body, max_bytes + 1)
                    if size > max_bytes and not start_will_do:
                        raise Refusal("web-too-large", megabytes=round(max_bytes / 2**20, 1))
                    return Download(
                        str(url),
                        body.getvalue()[:max_bytes],
                        response.content_type,
                        response.charset,
                        _validator(response, "ETag") or (etag if unchanged else None),
                        _validator(response, "Last-Modified") or (last_modified if unchanged else None),
                        unchanged,
                        shortened=size > max_bytes,
                    )
    except TimeoutError:
        raise Refusal("web-slow", seconds=seconds) from None
    except aiohttp.ClientSSLError:
        raise Refusal("web-certificate") from None
    except (aiohttp.ClientPayloadError, zlib.error):
        raise Refusal("web-cut-off") from None
    except (aiohttp.ClientError, OSError):
        raise Refusal("web-unreachable") from None
    except ValueError:
        raise Refusal("web-bad-address") from None
    raise Refusal("web-redirects", most=MAX_REDIRECTS)


@asynccontextmanager
async def _get(url: URL, headers: dict[str, str], may_be_private: bool) -> AsyncIterator[aiohttp.ClientResponse]:
    """One request.

    The check is on the IP address that the socket connects to, so a second DNS answer can't evade it.
    """
    import aiohttp

    from services.web.host_names import HostNames

    verdicts: list[bool] = []

    def open_socket(target: aiohttp.AddrInfoType) -> socket.socket:
        family, kind, protocol, _, (address, *_) = target
        verdicts.append(may_be_private or is_public(str(address)))
        if not verdicts[-1]:
            raise PermissionError("not a public address")
        return socket.socket(family, kind, protocol)

    connector = aiohttp.TCPConnector(socket_factory=open_socket, resolver=HostNames())
    try:
        async with (
            aiohttp.ClientSession(connector=connector, auto_decompress=False, max_field_size=2**16) as session,
            session.get(url, headers=headers, allow_redirects=False) as response,
        ):
            yield response
    except aiohttp.ClientConnectorError:
        if verdicts and not any(verdicts):
            raise Refusal("web-not-public") from None
        raise


async def _read(response: aiohttp.ClientResponse, into: IO[bytes], most: int) -> int:
    """Write the body and return its size.

    It is decompressed here, since aiohttp accepts a gzip stream that is cut short.
    """
    packed = response.headers.get("Content-Encoding", "").lower() in ("gzip", "x-gzip", "deflate", "br", "zstd")
    unpacker, size = zlib.decompressobj(_GZIP_OR_DEFLATE), 0
    async for chunk in response.content.iter_any():
        size += into.write(unpacker.decompress(chunk, most - size) if packed else chunk)
        if size >= most:
            return size
        if unpacker.unused_data.strip():
            raise zlib.error("more follows the end")
    if packed and not unpacker.eof:
        raise zlib.error("stops before its end")
    return size


def _validator(response: aiohttp.ClientResponse, name: str) -> str | None:
    """An ETag or Last-Modified header, if it is safe to store and send back."""
    value = response.headers.get(name, "")
    return value if 0 < len(value) <= 200 and value.isascii() and value.isprintable() else None
