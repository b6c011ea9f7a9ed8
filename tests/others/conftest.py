import re

import pytest

from tests.harness import ALICE, BOB, GROUP

SAM, PRIYA = 1003, 1004
USERNAMES = {ALICE: "anna", BOB: "bob", SAM: "sam", PRIYA: "priya"}


async def offer_link(bot, sender=ALICE, recipient=BOB):
    await bot.say("/share", sender)
    code = re.search(r"start=(\S+)", bot.telegram.messages(sender, "start=")[-1].text)[1]
    return await bot.say(f"/start {code}", recipient)


async def link(bot, called="Dad"):
    """Alice, in New York, may then remind Bob, in London. It is 07:00 and 12:00 there."""
    await bot.say("/timezone New York")
    await bot.tap(await offer_link(bot), "Accept")
    await bot.say("/timezone London", BOB)
    await bot.say(called)
    return bot


async def in_group(bot, user, text):
    return await bot.say(f"@{bot.telegram.username} {text}", GROUP, user=user, username=USERNAMES[user])


def texts(sent, chat):
    return [each.text for each in sent if each.chat_id == chat]


@pytest.fixture
async def linked(offline):
    return await link(offline)


@pytest.fixture
async def flat(offline):
    for user in (SAM, PRIYA):
        await offline.say("/id", GROUP, user=user, username=USERNAMES[user])
    await in_group(offline, ALICE, "@sam, @priya and I take turns with the bins every day at 7pm")
    return offline
