"""What the README, the walk-through and the page of commands offer for typing works, with no model."""

import re
from pathlib import Path

import pytest

from docs.draw_chat import PICTURE, draw
from tests.harness import ALICE

ROOT = Path(__file__).parents[1]


def page(name):
    return (ROOT / name).read_text(encoding="utf-8")


def examples(name):
    return "".join(re.findall(r"```text\n(.*?)```", page(name), re.DOTALL)).splitlines()


@pytest.mark.parametrize("name", ["README.md", "docs/getting-started.md"])
async def test_the_first_reminder_arrives(offline, name):
    [sentence] = re.findall(r"[`\n](remind me [^`\n]+)", page(name))
    assert "Cancel" in (await offline.say(sentence)).buttons
    [delivery] = await offline.advance(minutes=1)
    assert "stretch" in delivery.text and "Done" in delivery.buttons


async def test_the_examples_of_time_zones(offline):
    for line in examples("docs/using.md"):
        assert line.split()[1].strip(",") in (await offline.say(line)).text


async def test_a_message_is_kept_for_later(offline):
    [about_this] = re.findall(r'"(remind me about [^"]+)"', page("docs/lists.md"))
    await offline.say("the parcel is at the depot")
    parcel = offline.last_update
    await offline.say(about_this, reply_to=parcel)
    [delivery] = [sent for sent in await offline.advance(days=1) if sent.chat_id == ALICE]
    assert delivery.reply_to == parcel["message"]["message_id"]


async def test_the_table_of_commands_is_complete(offline):
    first_cells = "".join(re.findall(r"^\| (`/[^|]+)\|", page("docs/using.md"), re.MULTILINE))
    assert set(re.findall(r"`/(\w+)`", first_cells)) == offline.app.commands.keys()


async def test_the_picture_shows_what_the_bot_answers_today():
    assert await draw() == PICTURE.read_text(encoding="utf-8"), "draw it again: python -m docs.draw_chat"
