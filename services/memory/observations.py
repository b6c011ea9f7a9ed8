"""The digest's tools. They only collect, so that what a passage taught is stored whole and once, or not at all."""

from datetime import datetime
from typing import Literal

from pydantic import Field

from models import facts, memories, rapport
from models.database import Tx
from models.facts import Subject
from models.memories import NewMemory
from models.rapport import Mood
from services.app import Arguments, Context, Result, Tool, outside_tool
from services.base.errors import Refusal
from services.base.ids import parse_id
from services.memory.facts import ZONE_KEY, Key, Value
from services.memory.passage import Passage
from services.memory.rapport import MOOD_KEPT
from services.memory.terms import terms_of

_WHOSE = "In a group: the user_id of the person who said this about themselves."


class FactArgs(Arguments):
    key: Key = Field(description="A short name, like city or diet. Reuse a known key wherever one fits.")
    value: Value = Field(description="A few words, in their language.")
    user_id: str | None = Field(None, description=_WHOSE)


class EventArgs(Arguments):
    summary: str = Field(
        min_length=1, max_length=300, description="One sentence in their language, with names and calendar dates."
    )
    importance: int = Field(ge=1, le=5, description="From 1, everyday, to 5, life-changing.")


class AddressArgs(Arguments):
    address: str = Field(min_length=1, max_length=40, description="The name or title that they asked for.")
    user_id: str | None = Field(None, description=_WHOSE)


class MoodArgs(Arguments):
    mood: Literal["neutral", "cheerful", "excited", "tired", "anxious", "sad", "irritated"]
    strength: int = Field(ge=1, le=3, description="From 1, slight, to 3, strong.")


class Observations:
    """What the model has noted about one passage, until `store` writes it."""

    def __init__(self, passage: Passage) -> None:
        self._passage = passage
        self._facts: dict[Subject, str] = {}
        self._events: dict[str, int] = {}
        self._addresses: dict[int, str] = {}
        self._mood: MoodArgs | None = None

    @property
    def tools(self) -> list[Tool]:
        return [
            outside_tool()(self.observe_fact),
            outside_tool()(self.observe_event),
            outside_tool()(self.observe_address),
            outside_tool()(self.observe_mood),
        ]

    async def observe_fact(self, context: Context, args: FactArgs) -> Result:
        """Record something lasting about a person: a habit, a taste, their work, home or family."""
        if args.key == ZONE_KEY:
            raise Refusal("digest-no-zone")
        self._facts[Subject(self._passage.chat_id, self._speaker(args.user_id), args.key)] = args.value
        return Result()

    async def observe_event(self, context: Context, args: EventArgs) -> Result:
        """Record something that happened or is planned, and that a friend would remember."""
        self._events[args.summary] = args.importance
        return Result()

    async def observe_address(self, context: Context, args: AddressArgs) -> Result:
        """Record how a person said that they like to be addressed."""
        self._addresses[self._speaker(args.user_id)] = args.address
        return Result()

    async def observe_mood(self, context: Context, args: MoodArgs) -> Result:
        """Record the mood in which the conversation ended, if it was plain to see."""
        self._mood = args
        return Result()

    def _speaker(self, given: str | None) -> int:
        spoke = self._passage.days
        if not given and len(spoke) == 1:
            return next(iter(spoke))
        user_id = parse_id(given or "")
        if user_id is None or user_id not in spoke:
            raise Refusal("digest-unknown-speaker", known=", ".join(map(str, spoke)))
        return user_id

    async def store(self, tx: Tx, threshold: int, now: datetime) -> None:
        passage, chat_id, said_at = self._passage, self._passage.chat_id, self._passage.last_said.said_at
        for subject, value in self._facts.items():
            if not await facts.retracted_since(tx, subject, passage.first_line_of(subject.user_id)):
                await facts.observe(tx, subject, value, passage.days[subject.user_id], threshold, now)
        events = [NewMemory(text, rank, said_at, terms_of(text), passage.days) for text, rank in self._events.items()]
        await memories.add(tx, chat_id, events)
        for user_id, day in passage.days.items():
            await rapport.count_day(tx, chat_id, user_id, day)
        for user_id, address in self._addresses.items():
            await rapport.set_address(tx, chat_id, user_id, address)
        if self._mood:
            await rapport.set_mood(
                tx, Mood(chat_id, self._mood.mood, self._mood.strength, said_at, said_at + MOOD_KEPT)
            )
