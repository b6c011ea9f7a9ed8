"""A photo, a file, a contact or a link that comes with no words is asked "When?"."""

from dataclasses import replace

from services.app import Turn
from services.chat.conversation import converse
from services.resolver.dialogue.requests import title_of


async def ask_when(turn: Turn) -> None:
    """Handle the thing like a forward: a reminder may be about it, but its file name gives no order."""
    titled = {
        "kind": "thing",
        "text": title_of(turn.incoming.things, turn.who),
        "forwarded": True,
        "photo": None,
        "album": (),
    }
    turn.context = replace(turn.context, incoming=turn.incoming.model_copy(update=titled))
    await converse(turn)
