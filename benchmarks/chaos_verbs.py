"""People of a chaos run who do more than set and cancel. Each has a chat of their own, and one story to finish.

A step waits for its effect to show in the chat, so one that the bot loses leaves its story unfinished.
"""

import asyncio
import re
import time
from collections.abc import AsyncIterator, Awaitable, Callable
from contextlib import asynccontextmanager
from random import Random
from typing import Any

from benchmarks.rig import DAY
from services.base.buttons import action_of
from services.reminders.views.button_data import SkipButton
from tests.standins.telegram import Sent, TelegramStandIn

_FIRST_CHAT = 10**6
_CONTENT = "feed the newt"
_REPEAT_SHARE = 0.3


class Wrong(Exception):
    """The bot answered, but not with what the steps so far must lead to."""


class Person:
    def __init__(self, telegram: TelegramStandIn, chat: int, dice: Random) -> None:
        self._telegram, self.chat, self._dice = telegram, chat, dice
        self.doing = "nothing yet"

    def relative(self) -> "Person":
        return Person(self._telegram, self.chat + _FIRST_CHAT, self._dice)

    async def reads(self, pattern: str) -> re.Match[str]:
        """Wait for a message that has these words."""
        self.doing = f"wait for {pattern}"
        while not (found := re.search(pattern, "\n".join(each.text for each in self._telegram.messages(self.chat)))):  # noqa: ASYNC110
            await asyncio.sleep(0.5)
        return found

    def send(self, text: str) -> None:
        self._maybe_repeat(self._telegram.say(self.chat, text))

    def press(self, message: Sent, action: str) -> None:
        self._maybe_repeat(self._telegram.tap(message, button(message, action)))

    async def say(self, text: str, *, answered_with: str) -> Sent:
        """Returns the first new message that has a button of that action."""
        seen = len(self._telegram.messages(self.chat))
        self.send(text)
        self.doing = text
        return await self.message_with(answered_with, seen)

    async def message_with(self, action: str, after: int = 0) -> Sent:
        while True:
            for message in self._telegram.messages(self.chat)[after:]:
                if button(message, action):
                    return message
            await asyncio.sleep(0.5)

    async def tap(self, message: Sent, action: str, *, then: str) -> None:
        """Wait until the message has been edited, and has a button of that other action."""
        edits, self.doing = len(message.edits), f"tap {action}"
        self.press(message, action)
        while len(message.edits) == edits or not button(message, then):  # noqa: ASYNC110
            await asyncio.sleep(0.5)

    async def require_listed_once(self) -> Sent:
        listing = await self.say("/list", answered_with="unlist")
        if listing.text.count(_CONTENT) != 1:
            raise Wrong(listing.text)
        return listing

    def _maybe_repeat(self, update: dict[str, Any]) -> None:
        if self._dice.random() < _REPEAT_SHARE:
            asyncio.get_running_loop().call_later(self._dice.uniform(0, 10), self._telegram.repeat, update)


def button(message: Sent, action: str) -> str | None:
    return next((data for data in message.buttons.values() if action_of(data) == action), None)


async def undo_a_cancel(person: Person) -> None:
    card = await person.say(f"remind me in 5 hours to {_CONTENT}", answered_with="cancel")
    await person.tap(card, "cancel", then="undo")
    await person.tap(card, "undo", then="cancel")
    await person.require_listed_once()


async def finish_reopen_and_snooze(person: Person) -> None:
    """A series, so that a request which waits past its time is still delivered."""
    minute = time.strftime("%H:%M", time.gmtime(time.time() + 70))
    await person.say(f"remind me every day at {minute} to {_CONTENT}", answered_with="cancel")
    delivery = await person.message_with("done")
    await person.tap(delivery, "done", then="reopen")
    await person.tap(delivery, "reopen", then="snooze")
    await person.tap(delivery, "snooze", then="cancel")
    listing = await person.say("/list", answered_with="unlist")
    if listing.text.count(_CONTENT) != 2:  # the series and the snooze
        raise Wrong(listing.text)


async def skip_pause_and_resume(person: Person) -> None:
    hour = time.strftime("%H:30", time.gmtime(time.time() + DAY / 2))
    card = await person.say(f"remind me every day at {hour} to {_CONTENT}", answered_with="skip")
    first = SkipButton.unpack(button(card, "skip") or "").due
    await person.tap(card, "skip", then="undo")
    await person.say("/pause", answered_with="undo")
    await person.say("/resume", answered_with="undo")
    listing = await person.require_listed_once()
    following = time.gmtime(first + DAY)
    if f" {following.tm_mday} {time.strftime('%b', following)}" not in listing.text:
        raise Wrong(f"one day should have been skipped: {listing.text}")


async def hear_that_it_is_not_done(carer: Person) -> None:
    """The carer must hear that it isn't done, never early, and then that it is. A series, as above."""
    parent = carer.relative()
    carer.send("/share")
    code = (await carer.reads(r"start=(\S+)"))[1]
    parent.press(await parent.say(f"/start {code}", answered_with="share-accept"), "share-accept")
    await carer.reads("has accepted")
    due = (time.time() + 130) // 60 * 60
    minute = time.strftime("%H:%M", time.gmtime(due))
    request = f"remind Person{parent.chat} every day at {minute} to {_CONTENT} and tell me if he hasn't in 1 minute"
    await carer.say(request, answered_with="cancel")
    delivery = await parent.message_with("done")
    await carer.reads(f"hasn't marked this as done: {_CONTENT}")
    if time.time() < due + 60:
        raise Wrong("told before the minute was over")
    await parent.tap(delivery, "done", then="reopen")
    await carer.reads(f"after all: {_CONTENT}")


Story = Callable[[Person], Awaitable[None]]
_STORIES: tuple[Story, ...] = (undo_a_cancel, finish_reopen_and_snooze, skip_pause_and_resume, hear_that_it_is_not_done)


class Stories:
    def __init__(self, telegram: TelegramStandIn, dice: Random, count: int, seconds: float) -> None:
        self._telegram, self._dice, self._seconds, self.count = telegram, dice, seconds, count
        self._open = {Person(telegram, _FIRST_CHAT + n, dice): _STORIES[n % len(_STORIES)] for n in range(count)}
        self.wrong: list[str] = []

    @property
    def unfinished(self) -> list[str]:
        return [
            f"{story.__name__}, at {person.doing!r}: {[each.text for each in self._telegram.messages(person.chat)]}"
            for person, story in self._open.items()
        ]

    @asynccontextmanager
    async def acting(self) -> AsyncIterator[None]:
        async with asyncio.TaskGroup() as group:
            tasks = [group.create_task(self._tell(person, story)) for person, story in self._open.items()]
            yield
            for task in tasks:
                task.cancel()

    async def _tell(self, person: Person, story: Story) -> None:
        await asyncio.sleep(self._dice.uniform(0, self._seconds / 2))
        try:
            await story(person)
        except Wrong as wrong:
            self.wrong.append(f"{story.__name__}: {wrong}")
        del self._open[person]
