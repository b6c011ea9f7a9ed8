"""Looks up host names in a pool of their own. In the loop's small pool, a slow name server would hold up every turn."""

import asyncio
import socket
from concurrent.futures import ThreadPoolExecutor
from functools import partial

from aiohttp.abc import AbstractResolver, ResolveResult

_THREADS = ThreadPoolExecutor(128, "host-names")  # a thread is started only when all the others are busy
_NUMERIC = socket.AI_NUMERICHOST | socket.AI_NUMERICSERV


class HostNames(AbstractResolver):
    async def resolve(
        self, host: str, port: int = 0, family: socket.AddressFamily = socket.AF_INET
    ) -> list[ResolveResult]:
        look_up = partial(socket.getaddrinfo, host, port, family, socket.SOCK_STREAM)
        found = await asyncio.get_running_loop().run_in_executor(_THREADS, look_up)
        return [
            ResolveResult(
                hostname=host, host=str(address[0]), port=port, family=its_family, proto=proto, flags=_NUMERIC
            )
            for its_family, _, proto, _, address in found
        ]

    async def close(self) -> None:
        return
