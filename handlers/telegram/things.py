"""The calls that send files and contacts again, in as few messages as Telegram allows."""

from collections import defaultdict
from collections.abc import Sequence
from typing import Any

from pydantic.alias_generators import to_camel
from telegram import InputMediaAudio, InputMediaDocument, InputMediaPhoto, InputMediaVideo

from services.base.incoming import Thing

_ALBUM_OF = {"photo": "pictures", "video": "pictures", "document": "documents", "audio": "audio"}
_IN_ALBUM = {
    "photo": InputMediaPhoto,
    "video": InputMediaVideo,
    "document": InputMediaDocument,
    "audio": InputMediaAudio,
}
_MOST_IN_ALBUM = 10

Call = tuple[str, dict[str, Any]]


def calls_for(things: Sequence[Thing]) -> list[Call]:
    """The API calls for these things. A thing of kind `text` needs none, since it is part of the message."""
    albums = defaultdict[object, list[Thing]](list)
    for thing in things:
        if thing.kind != "text":
            albums[_ALBUM_OF.get(thing.kind, thing)].append(thing)
    return [
        _call(each[start : start + _MOST_IN_ALBUM])
        for each in albums.values()
        for start in range(0, len(each), _MOST_IN_ALBUM)
    ]


def _call(together: Sequence[Thing]) -> Call:
    first = together[0]
    if first.kind == "contact":
        return "sendContact", {"phone_number": first.value, "first_name": first.name or first.value}
    if together[1:] and first.kind in _ALBUM_OF:
        return "sendMediaGroup", {"media": [_IN_ALBUM[each.kind](each.value) for each in together]}
    return to_camel(f"send_{first.kind}"), {first.kind: first.value}
