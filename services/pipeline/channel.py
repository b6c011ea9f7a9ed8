"""What the outbox needs from a way out, and how a send can fail."""

from dataclasses import dataclass
from typing import Protocol

from models.outbox import Mail
from services.base.messages import Message
from services.pipeline.pacing import Pace


@dataclass(frozen=True, slots=True)
class Sent:
    message_id: int | None = None
    more_parts: bool = False


class SendFailure(Exception):
    """A send failed. The text is stored and shown to people, so it must hold no secret."""


class Unreachable(SendFailure):
    """The channel is down. The send is retried for as long as that lasts."""


class Unanswered(Unreachable):
    """The message may have arrived, so each further try may be one more copy."""


class Declined(SendFailure):
    """The chat refuses the message for a cause that may pass, such as a mute. The send is retried for two days."""


class Rejected(SendFailure):
    """This message will never be taken."""


class Blocked(SendFailure):
    """The chat takes nothing from the bot until someone there lets it."""


class Throttled(SendFailure):
    def __init__(self, seconds: float) -> None:
        super().__init__("too many requests")
        self.seconds = seconds


class Moved(SendFailure):
    def __init__(self, chat_id: int) -> None:
        super().__init__("the chat has a new id")
        self.chat_id = chat_id


class Channel(Protocol):
    """A way out for messages: a chat platform, the log, or a home's notify service."""

    name: str
    pace: Pace

    async def send(self, mail: Mail, message: Message) -> Sent:
        """Send the message, or raise a SendFailure. Of a long message, send the part after `mail.parts_sent`."""
