"""Every sentence that the bot offers in its greeting, in /help and on buttons works, with no model."""

import re

import pytest

from locales import LANGUAGES, say
from models.schema import metadata
from services.resolver.choosing import READ
from tests.harness import ALICE, GROUP, OWNER

pytestmark = pytest.mark.parametrize("language", [each for each in LANGUAGES if each in READ])


def examples(text):
    return re.findall("^• (.+)", text, re.MULTILINE)


async def all_help(bot, chat=ALICE, **how):
    first = await bot.say("/help", chat, **how)
    await bot.tap(first, next(iter(first.buttons)), how.get("user"))
    return first, bot.telegram.sent[-1]


async def stored(bot):
    return [await bot.rows(metadata.tables[name]) for name in ("jobs", "occurrences")]


async def changes_something(bot, sentence, **how):
    before = await stored(bot)
    answer = await bot.say(sentence, **how)
    assert await stored(bot) != before and not re.search("[?？]|⚠️", answer.text), f"{sentence}: {answer.text}"
    return answer


async def test_the_greeting(offline, language):
    first, second = examples((await offline.say("/start", language=language)).text)
    for sentence in (first, second):
        await changes_something(offline, sentence, language=language)


async def test_help_in_private(offline, language):
    first, more = await all_help(offline, language=language)
    changes, (snooze, done), later = filter(None, map(examples, more.text.split("\n\n")))
    for sentence in (*examples(first.text), *changes):
        await changes_something(offline, sentence, language=language)
    [delivery] = await offline.advance(hours=22)
    assert say(language, "button-done") in delivery.buttons
    await changes_something(offline, snooze, language=language)
    assert len(await offline.advance(minutes=10)) == 1
    await changes_something(offline, done, language=language)
    await offline.advance(days=3)
    *changes, question = later
    for sentence in changes:
        await changes_something(offline, sentence, language=language)
    answer = (await offline.say(question, language=language)).text
    starts = (say(language, "history-nothing-like", words="\0"), say(language, "agenda-empty-day", day="\0"))
    assert any(start.partition("\0")[0] in answer for start in starts), answer


async def test_help_in_a_group(offline, language):
    how = {"chat": GROUP, "user": ALICE, "language": language}
    for_all, for_two, *replies = examples((await offline.say("/help", **how)).text)
    await changes_something(offline, for_all, **how)
    card = await changes_something(offline, for_two, **how)
    assert [name in card.text for name in re.findall(r" (@\w+)", for_two)] == [True, True]
    for reply in replies:
        await changes_something(offline, reply, reply_to=card, **how)


async def test_the_likely_times_under_when(offline, language):
    for key in ("likely-hour", "likely-evening", "likely-morning"):
        question = await offline.say(say(language, "example-vague-request"), language=language)
        await offline.tap(question, say(language, key))
    assert len(await offline.rows(metadata.tables["jobs"])) == 3


async def test_hours_takes_its_examples_and_the_english_ones(offline, language):
    await offline.say(f"/language {language}")
    for command in (line for each in (language, "en") for line in say(each, "hours-usage").splitlines()[1:]):
        refusal = say(language, "hours-unreadable", text=command.removeprefix("/hours "))
        assert (await offline.say(command)).text != refusal


async def test_an_owners_commands_are_listed_only_to_them_in_private(offline, language):
    assert "/jobs" in (await all_help(offline, OWNER, language=language))[1].text
    assert "/jobs" not in (await all_help(offline, GROUP, user=OWNER, language=language))[1].text
    assert "/jobs" not in (await all_help(offline, language=language))[1].text
