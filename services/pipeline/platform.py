"""What the core needs from a place where people chat."""

from typing import Protocol

from services.pipeline.channel import Channel


class Platform(Channel, Protocol):
    """A channel on which people also write back."""

    username: str  # the bot's own
    hears_mentions: bool  # false if, in a group, only commands and replies reach the bot

    async def acknowledge(self, tap_id: str, text: str | None) -> None:
        """Tell whoever tapped that it was taken. Never fails: an old tap can't be answered."""

    async def show_typing(self, chat_id: int, topic_id: int) -> None:
        """Never fails."""

    async def is_admin(self, chat_id: int, user_id: int) -> bool:
        """False if it can't be found out."""

    async def delete_message(self, chat_id: int, message_id: int) -> bool:
        """Someone else's, in a group. False if it is still there."""

    async def download(self, file_id: str, most_bytes: int) -> bytes:
        """Raises a Refusal if the file can't be had or is larger."""
