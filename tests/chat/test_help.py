"""Every sentence that the bot offers in its greeting and in /help works, with no model."""

import re

import pytest

from models.schema import metadata
from tests.harness import ALICE, GROUP, OWNER

pytestmark = pytest.mark.parametrize("language", ["en", "zh"])


def examples(message):
    return re.findall("^• (.+)", message.text, re.MULTILINE)


async def all_help(bot, chat=ALICE, **how):
    first = await bot.say("/help", chat, **how)
    await bot.tap(first, next(iter(first.buttons)), how.get("user"))
    return first, bot.telegram.sent[-1]


async def stored(bot):
    return [await bot.rows(metadata.tables[name]) for name in ("jobs", "occurrences")]


async def changes_something(bot, sentence, **how):
    before = await stored(bot)
    answer = await bot.say(sentence, **how)
    assert await stored(bot) != before and not re.search("[?？]", answer.text), f"{sentence}: {answer.text}"
    return answer


async def test_the_greeting(offline, language):
    first, second = examples(await offline.say("/start", language=language))
    for sentence in (first, second):
        await changes_something(offline, sentence, language=language)


async def test_help_in_private(offline, language):
    first, more = await all_help(offline, language=language)
    *sentences, snooze, done, overdue, looking_back = (*examples(first), *examples(more))
    for sentence in sentences:
        await changes_something(offline, sentence, language=language)
    [delivery] = await offline.advance(hours=22)
    assert "dentist" in delivery.text or "牙医" in delivery.text
    await changes_something(offline, snooze, language=language)
    assert len(await offline.advance(minutes=10)) == 1
    await changes_something(offline, done, language=language)
    await offline.advance(days=3)
    await changes_something(offline, overdue, language=language)
    assert re.search("no record|没有.*记录", (await offline.say(looking_back, language=language)).text)


async def test_help_in_a_group(offline, language):
    how = {"chat": GROUP, "user": ALICE, "language": language}
    for_all, for_two, *replies = examples(await offline.say("/help", **how))
    await changes_something(offline, for_all, **how)
    card = await changes_something(offline, for_two, **how)
    assert "@sam" in card.text and "@priya" in card.text
    for reply in replies:
        await changes_something(offline, reply, reply_to=card, **how)


async def test_an_owners_commands_are_listed_only_to_them_in_private(offline, language):
    assert "/jobs" in (await all_help(offline, OWNER, language=language))[1].text
    assert "/jobs" not in (await all_help(offline, GROUP, user=OWNER, language=language))[1].text
    assert "/jobs" not in (await all_help(offline, language=language))[1].text
