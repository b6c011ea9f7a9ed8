"""The people of a chaos run: what each wants, and the model that understands them."""

import asyncio
import re
import time
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager
from dataclasses import dataclass
from random import Random
from typing import Any

from benchmarks.rig import Reminder, iso
from services.base.buttons import action_of
from services.reminders.views.button_data import CancelButton
from tests.standins.model import Request, ToolCall
from tests.standins.telegram import Sent, TelegramStandIn

# Each reminder has a nonsense word of its own, by which it is known in whatever the bot sends.
TAG = re.compile(r"qz[b-k]+x")
_PER_CHAT = 4
_IMPORT_SECONDS = 10
_CANCEL_SHARE, _REPEAT_SHARE, _CHINESE_SHARE = 0.25, 0.1, 0.3


@dataclass
class Wish:
    tag: str
    chat: int
    due: float
    asked_at: int | None = None  # None for an imported one
    chinese: bool = False
    cancel_at: float | None = None
    repeated_after: float | None = None  # Telegram hands its updates over a second time
    set_by_model: bool = False
    tap: tuple[str, int] | None = None  # the ids of the query and of the card

    @property
    def content(self) -> str:
        return f"给{self.tag}浇水" if self.chinese else f"water the {self.tag}"

    @property
    def sentence(self) -> str:
        seconds = int(self.due - (self.asked_at or 0))
        return (
            f"{seconds}秒后提醒我{self.content}"
            if self.chinese
            else f"remind me in {seconds} seconds to {self.content}"
        )


class Crowd:
    def __init__(self, telegram: TelegramStandIn, dice: Random, count: int, seconds: float) -> None:
        self.telegram = telegram
        start, chats = int(time.time()) + _IMPORT_SECONDS, max(1, count // _PER_CHAT)
        wishes = [_plan(number, 1 + dice.randrange(chats), dice, start, seconds) for number in range(count)]
        self.wishes = {wish.tag: wish for wish in wishes}
        self.imported = [Reminder(wish.chat, wish.content, wish.due) for wish in wishes if wish.asked_at is None]
        self.last_due = max(wish.due for wish in wishes)
        self.repeats = 0

    @asynccontextmanager
    async def acting(self) -> AsyncIterator[None]:
        async with asyncio.TaskGroup() as group:
            tasks = [group.create_task(self._act(wish)) for wish in self.wishes.values() if wish.asked_at]
            yield
            for task in tasks:
                task.cancel()

    async def _act(self, wish: Wish) -> None:
        await asyncio.sleep((wish.asked_at or 0) - time.time())
        await self._maybe_repeat(wish, self.telegram.say(wish.chat, wish.sentence, date=wish.asked_at))
        if wish.cancel_at is None:
            return
        await asyncio.sleep(wish.cancel_at - time.time())
        while not (found := self._cancel_button(wish)):  # noqa: ASYNC110
            await asyncio.sleep(1)
        update = self.telegram.tap(*found)
        wish.tap = update["callback_query"]["id"], found[0].id
        await self._maybe_repeat(wish, update)

    def _cancel_button(self, wish: Wish) -> tuple[Sent, str] | None:
        for card in self.telegram.messages(wish.chat, wish.tag):
            for data in card.buttons.values():
                if action_of(data) == CancelButton.action:
                    return card, data
        return None

    async def _maybe_repeat(self, wish: Wish, update: dict[str, Any]) -> None:
        if wish.repeated_after is not None:
            await asyncio.sleep(wish.repeated_after)
            self.telegram.repeat(update)
            self.repeats += 1

    def answer(self, request: Request) -> str | ToolCall:
        """A model with no memory: asked afresh, it registers the reminder afresh."""
        if "register_callback" not in request.tools:
            return "It's time."
        if not (tags := TAG.findall(request.text)):
            return ""  # one of the stories, which are left to the offline resolver
        wish = self.wishes[tags[0]]
        if any(result["ok"] for result in request.results):
            wish.set_by_model = True
            return "Noted."
        if len(request.results) > 1:
            return ""  # which leaves it to the offline resolver
        return ToolCall("register_callback", {"content": wish.content, "fire_at": iso(wish.due)})


def _plan(number: int, chat: int, dice: Random, start: int, seconds: float) -> Wish:
    tag = "qz" + "".join("bcdefghijk"[int(digit)] for digit in str(number)) + "x"
    if number % 2:
        return Wish(tag, chat, round(start + dice.uniform(0, seconds), 3))
    asked_at = start + int(dice.uniform(0, seconds * 0.9))
    wish = Wish(tag, chat, asked_at + dice.randint(5, 50), asked_at, chinese=dice.random() < _CHINESE_SHARE)
    if dice.random() < _CANCEL_SHARE:  # half of them race the delivery
        wish.cancel_at = dice.choice((dice.uniform(asked_at, wish.due), wish.due + dice.uniform(-0.3, 0.1)))
    if dice.random() < _REPEAT_SHARE:
        wish.repeated_after = dice.uniform(0, 10)
    return wish
