"""Draws docs/chat.svg from what the bot really answers, with no model: `python -m docs.draw_chat`."""

import asyncio
import tempfile
import unicodedata
from collections.abc import Iterator
from contextlib import chdir
from datetime import UTC, datetime
from html import escape
from pathlib import Path

from tests.harness import Bot, FakeClock, Script
from tests.standins.model import ModelStandIn
from tests.standins.telegram import TelegramStandIn
from tests.standins.telegram_people import Sent

PICTURE = Path(__file__).with_name("chat.svg")
START = datetime(2026, 3, 3, 12, tzinfo=UTC)  # a Tuesday, in a year whose Chinese working days are known
# What the person types; a number is that many minutes passing.
CHATS = {
    ("en", "Europe/London"): [
        "my flight is Friday at 18:40, remind me a day and 3 hours before",
        "remind me every day at 1pm to take my pill",
        60,
        "/today",
    ],
    ("zh", "Asia/Shanghai"): ["每个工作日早上8点提醒我打卡", "半小时后提醒我关火", 30, "再过10分钟"],
}
WIDTH, MARGIN, LINE, COLUMNS = 400, 12, 19, 44
BUTTON_COLOURS = {"success": "#3f9b4f", "danger": "#c9514a", None: "#6f8ea6", "primary": "#3f7fc4"}


async def play(bot: Bot, chat: int, language: str, zone: str, steps: list[str | int]) -> list[str | Sent]:
    await bot.say(f"/timezone {zone}", chat, language=language)
    shown: list[str | Sent] = []
    for step in steps:
        before = len(bot.telegram.messages(chat))
        if isinstance(step, int):
            await bot.advance(minutes=step)
        else:
            shown.append(step)
            await bot.say(step, chat, language=language)
        shown += bot.telegram.messages(chat)[before:]
    return shown


def columns(text: str) -> int:
    return sum(2 if unicodedata.east_asian_width(each) in "WF" else 1 for each in text)


def wrapped(text: str) -> Iterator[str]:
    for paragraph in text.split("\n"):
        line, *words = paragraph.split(" ")
        for word in words:
            if columns(f"{line} {word}") > COLUMNS:
                yield line
                line = word
            else:
                line += f" {word}"
        yield line


def box(x: float, y: float, width: float, height: float, colour: str) -> str:
    return f'<rect x="{x:.0f}" y="{y}" width="{width:.0f}" height="{height}" rx="9" fill="{colour}"/>'


def draw_chat(messages: list[str | Sent]) -> tuple[list[str], int]:
    """The shapes of one chat, and its height."""
    shapes, y = [], MARGIN
    for message in messages:
        typed = isinstance(message, str)
        lines = list(wrapped(message if typed else message.text))
        width = 7.2 * (max(map(columns, lines)) if typed else COLUMNS) + 2 * MARGIN
        x, height = WIDTH - MARGIN - width if typed else MARGIN, LINE * len(lines) + MARGIN
        shapes.append(box(x, y, width, height, "#e1fec6" if typed else "#fff"))
        shapes += [
            f'<text x="{x + MARGIN:.0f}" y="{y + LINE * n}">{escape(line)}</text>' for n, line in enumerate(lines, 1)
        ]
        y += height + 3
        for row in [] if typed else message.markup.get("inline_keyboard", []):
            for place, button in enumerate(row):
                share = (width + 3) / len(row)
                left, label = x + place * share, escape(button["text"])
                shapes.append(box(left, y, share - 3, 26, BUTTON_COLOURS[button.get("style")]))
                shapes.append(f'<text x="{left + share / 2:.0f}" y="{y + 18}" class="button">{label}</text>')
            y += 29
        y += 7
    return shapes, y + MARGIN


async def draw() -> str:
    drawn = []
    for (language, zone), steps in CHATS.items():
        clock = FakeClock(START)
        telegram = TelegramStandIn(clock=lambda clock=clock: clock.now().timestamp())
        with tempfile.TemporaryDirectory() as folder, chdir(folder):
            async with telegram, ModelStandIn(Script()) as model:
                bot = await Bot(telegram, model, clock, f"sqlite:///{folder}/chat.db").start(llm_model=None)
                drawn.append(draw_chat(await play(bot, 7, language, zone, steps)))
                await bot.stop()
    height, step = max(height for _, height in drawn), WIDTH + MARGIN
    lines = [
        f'<svg xmlns="http://www.w3.org/2000/svg" width="{step * len(drawn) - MARGIN}" height="{height}">',
        "<style>text { font: 14px sans-serif } .button { fill: #fff; text-anchor: middle }</style>",
    ]
    for n, (shapes, _) in enumerate(drawn):
        lines += [f'<g transform="translate({n * step})">', box(0, 0, WIDTH, height, "#cfdde8"), *shapes, "</g>"]
    return "\n".join([*lines, "</svg>", ""])


if __name__ == "__main__":
    PICTURE.write_text(asyncio.run(draw()), encoding="utf-8")
