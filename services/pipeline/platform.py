"""What the core needs from a place where people chat."""

from typing import IO, Protocol

from services.pipeline.channel import Channel


class Platform(Channel, Protocol):
    """A channel on which people also write back."""

    username: str  # the bot's own
    hears_mentions: bool  # false if, in a group, only commands and replies reach the bot

    async def acknowledge(self, tap_id: str, text: str | None) -> None:
        """Answer a button tap, with an optional toast. Errors are ignored, since an old tap can't be answered."""

    async def show_typing(self, chat_id: int, topic_id: int) -> None:
        """Show that the bot is typing. Errors are ignored."""

    async def is_admin(self, chat_id: int, user_id: int) -> bool:
        """Whether the person is an admin of the group. False if that can't be found out."""

    async def delete_message(self, chat_id: int, message_id: int) -> bool:
        """Delete a person's message in a group. False if the message is still there."""

    async def download(self, file_id: str, most_bytes: int) -> IO[bytes]:
        """A temporary file, on disk if it is large, for `memory_room.into_memory` to read.

        Raises a Refusal if the file can't be fetched or is over `most_bytes`.
        """
