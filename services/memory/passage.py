"""What the digest reads at one time: a run of messages in which each person stays on one local date."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from datetime import date
from typing import Self

from models.history import Line
from services.assistant.attached import own_words
from services.assistant.prompt import stamp
from services.assistant.snapshot import as_data, estimate_tokens
from services.base.text import shorten
from services.timing.zones import UTC_ZONE, stored_zone

_TOKENS = 6000
_BOT_CHARACTERS = 200


@dataclass
class Passage:
    """Lines of the history, and the text of them that the model is shown."""

    chat_id: int
    lines: dict[int, Line] = field(default_factory=dict)  # by id
    days: dict[int, date] = field(default_factory=dict)  # by user id, the local date on which that person spoke
    shown: list[str] = field(default_factory=list)

    @classmethod
    def opening(cls, chat_id: int, unread: Mapping[int, Line]) -> Self:
        """The first passage of these lines. A message of the bot's is shown only if a person answered it."""
        passage, budget = cls(chat_id), _TOKENS
        prompting: list[str] = []
        for line_id, line in unread.items():
            if line.role == "assistant":
                prompting = [] if line.outside else [f"the assistant: {as_data(shorten(line.text, _BOT_CHARACTERS))}"]
            elif words := own_words(line.text):  # a forward or a quote must not plant a fact
                zone = stored_zone(line.zone) or UTC_ZONE
                day = line.said_at.astimezone(zone).date()
                author = f"user_id {line.user_id}, {as_data(line.author)}"
                said = f"[{stamp(line.said_at, zone)}] {author}: {as_data(words)}"
                budget -= sum(map(estimate_tokens, (*prompting, said)))
                if passage.days.get(line.user_id, day) != day or (budget < 0 and passage.days):
                    break
                passage.days[line.user_id] = day
                passage.shown += [*prompting, said]
                prompting = []
            passage.lines[line_id] = line
        return passage

    @property
    def last_said(self) -> Line:
        return next(line for line in reversed(self.lines.values()) if line.role == "user")

    def first_line_of(self, user_id: int) -> int:
        return next(key for key, line in self.lines.items() if line.role == "user" and line.user_id == user_id)
