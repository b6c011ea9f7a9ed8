"""Telling a message that only sets reminders from one that also says something worth a digest."""

import re

from models.history import Line
from services.app import Turn

_BETWEEN_CLAUSES = re.compile(
    r"[,.;!?](?:\s+|$)|[，。；！？\n]|\b(?:because|since|by the way|btw)\b|因为", re.IGNORECASE
)
_COURTESY_BYTES = 8  # "please", "thanks" and 谢谢 are no longer


def is_only_an_errand(turn: Turn, answer: Line) -> bool:
    """True for "tomorrow at 8, remind me to call Mum", and false for "I'm vegan now. Remind me at 5 to buy tofu"."""
    tools = {call["name"] for call in answer.replay["calls"]} if answer.replay else set()
    if tools - {"register_callback"}:
        return False
    # The resolver puts all that is neither a time nor a request into the title, so a second clause shows there.
    if turn.titles_asked_for:
        return all(len(_clauses(title)) <= 1 for title in turn.titles_asked_for)
    telling = [each for each in _clauses(turn.incoming.text) if len(each.encode(errors="replace")) > _COURTESY_BYTES]
    return bool(tools) and len(telling) <= 1


def _clauses(text: str) -> list[str]:
    return list(filter(None, map(str.strip, _BETWEEN_CLAUSES.split(text))))
