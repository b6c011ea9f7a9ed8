"""Showing the model the photo that came with a message."""

import base64

from services.app import Turn
from services.base.errors import Refusal
from services.base.incoming import Attachment
from services.llm.model import ChatMessage, ModelUnavailable
from services.resolver.dialogue.turn import names_a_time

MAX_PHOTO_MEGABYTES = 3  # encoded, that is under the 4 and 5 MB that Groq and Anthropic take
_MAX_PHOTO_BYTES = MAX_PHOTO_MEGABYTES * 1024**2
_SEEN_ONCE = "(You see the picture only now. If you have to ask something, say what you read in it.)"
_UNSEEN = "(You can't see the picture. Don't guess what it shows.)"


async def with_photo(turn: Turn, message: ChatMessage) -> tuple[ChatMessage, str | None]:
    """The message with the turn's photo in it, or else a notice for the person that says why it wasn't read."""
    incoming = turn.incoming
    if incoming.photo is None:
        return message, None
    try:
        picture = {"type": "image_url", "image_url": {"url": await _fetch(turn, incoming.photo)}}
    except Refusal as refusal:
        # "Remind me about this at 5" needs no reading.
        is_needed = not names_a_time(turn.context, incoming.text)
        notice = refusal.text(turn.who.language) if is_needed else None
        return {**message, "content": f"{message['content']}\n{_UNSEEN}"}, notice
    return {**message, "content": [{"type": "text", "text": f"{message['content']}\n{_SEEN_ONCE}"}, picture]}, None


async def _fetch(turn: Turn, photo: Attachment) -> str:
    """As a data URL, since Telegram's own address for a file holds the bot's token."""
    try:
        if not await turn.app.model.can_see():
            raise Refusal("photo-unseen")
        await turn.app.model.require(turn.who.user_id)
    except ModelUnavailable:
        raise Refusal("photo-not-now") from None
    if photo.size > _MAX_PHOTO_BYTES:
        raise Refusal("photo-too-large", megabytes=MAX_PHOTO_MEGABYTES)
    content = await turn.platform.download(photo.file_id, _MAX_PHOTO_BYTES)
    kind = photo.name.rpartition(".")[2].replace("jpg", "jpeg")
    return f"data:image/{kind};base64,{base64.b64encode(content).decode()}"
