"""The `log` target: standard error, by way of the logging that strikes out secrets."""

import logging

from models.outbox import Mail
from services.base.messages import Message
from services.base.text import with_controls_spelled
from services.pipeline.channel import Sent
from services.pipeline.pacing import Pace

log = logging.getLogger(__name__)


class LogChannel:
    name = "log"
    pace = Pace()

    async def send(self, mail: Mail, message: Message) -> Sent:
        # Later lines are indented, so that none can pass for a log entry of its own.
        log.info("%s", "\n    ".join(map(with_controls_spelled, message.text.split("\n"))))
        return Sent()
