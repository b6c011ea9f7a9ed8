"""The `ha` channel: a job's message goes to a Home Assistant notify service."""

import re

from models.outbox import Mail
from services.base.errors import Refusal
from services.base.messages import Message
from services.home.client import BadRequest, Faulted, HomeAssistant, NotDone
from services.pipeline.channel import Rejected, Sent, Unreachable
from services.pipeline.pacing import Pace

_NOTIFY_SERVICE = re.compile(r"(?:notify\.)?([a-z0-9_]+)")
_MAX_FAULTS = 8  # messages leave in order, so give up on a broken service before it holds back the others for long


class NotifyChannel:
    name = "ha"
    pace = Pace()

    def __init__(self, client: HomeAssistant) -> None:
        self._client = client

    async def send(self, mail: Mail, message: Message) -> Sent:
        address = mail.target or {}
        # Only notify services may be called. An event chooses its own target, and could otherwise bypass the approvals.
        if not (found := _NOTIFY_SERVICE.fullmatch(str(address.get("service") or ""))):
            raise Rejected(str(Refusal("home-not-a-notify-service")))
        service = found[1]
        recipients = "entity_id" if service == "send_message" else "target"
        extras = {recipients: address.get("target"), "data": address.get("data")}
        try:
            await self._client.call(
                "notify", service, {"message": message.text} | {name: each for name, each in extras.items() if each}
            )
        except Refusal as failure:
            may_pass = isinstance(failure, Faulted | BadRequest)
            hopeless = mail.attempts >= _MAX_FAULTS if may_pass else isinstance(failure, NotDone)
            raise (Rejected if hopeless else Unreachable)(f"notify.{service}: {failure}") from None
        return Sent()
