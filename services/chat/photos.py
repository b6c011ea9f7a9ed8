"""Showing the model the photos that came with a message."""

import base64
from contextlib import ExitStack
from typing import IO

from services.app import Turn
from services.base.errors import Refusal
from services.base.incoming import Attachment
from services.base.memory_room import into_memory
from services.llm.model import ChatMessage, ModelUnavailable
from services.resolver.dialogue.turn import names_a_time

MAX_PHOTO_MEGABYTES = 3  # encoded, that is under the 4 and 5 MB that Groq and Anthropic take
_MAX_PHOTO_BYTES = MAX_PHOTO_MEGABYTES * 1024**2
_MOST_BYTES_IN_ALL = 2 * _MAX_PHOTO_BYTES  # an album's photos are held in memory together
_SEEN_ONCE = "(You see the picture only now. If you have to ask something, say what you read in it.)"
_UNSEEN = "(You can't see the picture. Don't guess what it shows.)"
_PARTLY_SEEN = "(You can't see {count} more of their pictures. Don't guess what those show.)"


async def with_photo(turn: Turn, message: ChatMessage) -> tuple[ChatMessage, str | None]:
    """The message with the turn's photos in it, and a notice for the person if any wasn't read."""
    incoming, files, size, notice = turn.incoming, list[tuple[Attachment, IO[bytes]]](), 0, None
    if not incoming.photos:
        return message, None
    with ExitStack() as opened:
        for photo in incoming.photos:
            try:
                if not files or size + photo.size <= _MOST_BYTES_IN_ALL:
                    files.append((photo, opened.enter_context(await _fetch(turn, photo))))
                    size += photo.size
            except Refusal as refusal:
                notice = refusal.text(turn.who.language)
        # Reading the first file takes room that others wait for, so all are downloaded before that.
        pictures = [_as_part(photo, await into_memory(file)) for photo, file in files]
    if not pictures:
        # "Remind me about this at 5" needs no reading.
        is_needed = not names_a_time(turn.context, incoming.text)
        return {**message, "content": f"{message['content']}\n{_UNSEEN}"}, notice if is_needed else None
    text = f"{message['content']}\n{_SEEN_ONCE}"
    if unseen := len(incoming.photos) - len(pictures):
        text += f"\n{_PARTLY_SEEN.format(count=unseen)}"
        notice = turn.who.say("photos-partly-read", read=len(pictures), count=len(incoming.photos))
    return {**message, "content": [{"type": "text", "text": text}, *pictures]}, notice


async def _fetch(turn: Turn, photo: Attachment) -> IO[bytes]:
    try:
        if not await turn.app.model.can_see():
            raise Refusal("photo-unseen")
        await turn.app.model.require(turn.who.user_id)
    except ModelUnavailable:
        raise Refusal("photo-not-now") from None
    if photo.size > _MAX_PHOTO_BYTES:
        raise Refusal("photo-too-large", megabytes=MAX_PHOTO_MEGABYTES)
    return await turn.platform.download(photo.file_id, _MAX_PHOTO_BYTES)


def _as_part(photo: Attachment, content: bytes) -> dict[str, object]:
    """The photo as a data URL, since Telegram's own address for a file holds the bot's token."""
    kind = photo.name.rpartition(".")[2].replace("jpg", "jpeg")
    return {"type": "image_url", "image_url": {"url": f"data:image/{kind};base64,{base64.b64encode(content).decode()}"}}
