"""Home Assistant's REST API. No error quotes the server's answer, since that may name an entity or a code."""

import json
from typing import TYPE_CHECKING, Any
from urllib.parse import quote

from pydantic import BaseModel, TypeAdapter, ValidationError

from services.base.errors import NoAnswer, Refusal

if TYPE_CHECKING:
    import aiohttp

TIMEOUT_SECONDS = 10.0
_CONNECT_SECONDS = 5.0


class NotDone(Refusal):
    """Home Assistant certainly did not do it, and asking again won't help."""


class BadRequest(NotDone):
    """The data is wrong, or the service doesn't exist, which is also the case for a while after a restart."""


class OutOfReach(Refusal):
    """The request never reached Home Assistant."""


class Faulted(NoAnswer):
    """Home Assistant is up, but failed somewhere in this request."""


class Entity(BaseModel):
    """A device's state, as Home Assistant reports it."""

    entity_id: str
    state: str
    attributes: dict[str, Any] = {}

    @property
    def domain(self) -> str:
        return self.entity_id.partition(".")[0]


_ENTITIES = TypeAdapter(list[Entity])


class HomeAssistant:
    """One Home Assistant server. Each failure is a Refusal whose class says whether a command may have run."""

    def __init__(self, url: str, token: str) -> None:
        self._url, self._token = url.removesuffix("/api"), token
        self._session: aiohttp.ClientSession | None = None

    async def entities(self) -> dict[str, Entity]:
        _, body = await self._request("GET", "states")
        try:
            return {each.entity_id: each for each in _ENTITIES.validate_json(body)}
        except ValidationError:
            raise NotDone("home-not-its-api") from None

    async def entity(self, entity_id: str) -> Entity | None:
        status, body = await self._request("GET", f"states/{quote(entity_id, safe='')}")
        try:
            if status == 404:
                json.loads(body)  # Home Assistant's own 404 is JSON; any other means that the address is wrong
                return None
            return Entity.model_validate_json(body)
        except ValueError:
            raise NotDone("home-not-its-api") from None

    async def call(self, domain: str, service: str, data: dict[str, Any]) -> None:
        """Call a service. Success proves little, since a call for an entity that doesn't exist succeeds too."""
        status, body = await self._request("POST", f"services/{domain}/{service}", data)
        if status == 404 or not body.lstrip().startswith(b"["):  # a proxy's sign-in page comes with a 200
            raise NotDone("home-not-its-api")

    async def close(self) -> None:
        if self._session:
            await self._session.close()
            self._session = None

    async def _request(self, method: str, path: str, data: dict[str, Any] | None = None) -> tuple[int, bytes]:
        import aiohttp

        # Use a new connection each time. If a router had dropped a kept one, a command's outcome would be unknown.
        self._session = self._session or aiohttp.ClientSession(connector=aiohttp.TCPConnector(force_close=True))
        try:
            async with self._session.request(
                method,
                f"{self._url}/api/{path}",
                json=data,
                headers={"Authorization": f"Bearer {self._token}"},
                timeout=aiohttp.ClientTimeout(total=TIMEOUT_SECONDS, connect=_CONNECT_SECONDS),
                allow_redirects=False,
            ) as response:
                status, body = response.status, await response.read()
        except aiohttp.ClientSSLError:
            raise OutOfReach("home-bad-certificate") from None
        except (aiohttp.ClientConnectorError, aiohttp.ConnectionTimeoutError, aiohttp.InvalidURL):
            raise OutOfReach("home-unreachable") from None
        except TimeoutError:
            raise NoAnswer("home-timed-out") from None
        except aiohttp.ClientError:
            raise NoAnswer("home-connection-lost") from None
        _require_an_answer(status)
        return status, body


def _require_an_answer(status: int) -> None:
    if status in (401, 403):
        raise NotDone("home-token-rejected")
    if status == 429:
        raise OutOfReach("home-unreachable")
    if status == 500:
        raise Faulted("home-faulted")
    if status > 500:
        raise NoAnswer("home-gateway-failed", status=str(status))
    if status >= 400 and status != 404:
        raise BadRequest("home-request-rejected")
    if 300 <= status < 400:
        raise NotDone("home-not-its-api")
