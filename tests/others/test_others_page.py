"""Everything that docs/others.md offers for typing does what the page says, with no model."""

import re
from itertools import chain
from pathlib import Path

import pytest

from tests.harness import ALICE, GROUP
from tests.others.conftest import in_group

PAGE = (Path(__file__).parents[2] / "docs/others.md").read_text(encoding="utf-8")
*PRIVATE, COMMANDS, IN_GROUP = (block.splitlines() for block in re.findall(r"```text\n(.*?)```", PAGE, re.DOTALL))
SHOWN = [
    *("20:00 (London)", "21:00 (London)", "for Dad", "Paused until Mon 10 Mar", "20:00（伦敦）"),
    *("tell you if", "tell Dad if", "30分钟内没做"),
]
SHOWN_IN_GROUP = [
    *("@sam's turn, then @priya, @anna", "@priya now has", "@sam now has", "@sam now has", "@sam's turn"),
    *("@anna is away", "private chat", "@sam"),
]


@pytest.mark.parametrize(("typed", "shown"), list(zip(chain(*PRIVATE), SHOWN, strict=True)))
async def test_an_example_in_a_private_chat(linked, typed, shown):
    await linked.say("remind Dad every day at 7pm to take his pills")
    assert shown in (await linked.say(typed)).text


@pytest.mark.parametrize(("typed", "shown"), [*zip(COMMANDS, ["for @sam, @priya", "for everyone"], strict=True)])
async def test_a_command_in_a_group(offline, typed, shown):
    assert shown in (await offline.say(typed, GROUP, user=ALICE)).text


@pytest.mark.parametrize(("typed", "shown"), list(zip(IN_GROUP, SHOWN_IN_GROUP, strict=True)))
async def test_an_example_in_a_group(flat, typed, shown):
    await flat.say("/start")
    assert shown in (await in_group(flat, ALICE, typed)).text
