"""How a chat gets its language, and what else follows that language: commands, the page and the model."""

import pytest

from locales import LANGUAGES, say
from services.base.language import stored_or_guessed
from tests.browser import on_loopback
from tests.harness import ALICE
from tests.pages.visitor import Visitor


@pytest.mark.parametrize(
    "stored, text, language",
    [
        (None, "купить iPad маме", "ru"),
        (None, "关火", "zh"),
        (None, "call Маша", "en"),
        (None, "会議", "en"),
        ("de", "关火", "de"),
    ],
)
def test_a_chat_that_never_spoke_goes_by_the_script_of_its_job(stored, text, language):
    assert stored_or_guessed(stored, text) == language


async def test_each_language_has_a_button_in_its_own_name(offline):
    choice = await offline.say("/language")
    assert list(choice.buttons) == [say(language, "language-name") for language in LANGUAGES]
    await offline.tap(choice, "Español")
    assert "no hay recordatorios" in (await offline.say("/list")).text


@pytest.mark.parametrize("language, until", [("en", "tomorrow"), ("en", "until tomorrow"), ("es", "hasta mañana")])
async def test_the_word_before_the_end_of_a_pause_is_taken_off_whole(offline, language, until):
    await offline.say("remind me every day at 9am to stretch")
    await offline.say(f"/language {language}")
    assert say(language, "paused-until", until="") in (await offline.say(f"/pause {until}")).text


async def test_a_command_takes_the_word_for_off_in_any_language(offline):
    await offline.say("/agenda 7:30")
    assert say("en", "agenda-off") in (await offline.say("/agenda desactivar")).text


async def test_the_pages_sentence_box_reads_each_language(new_bot):
    bot = await new_bot().start(llm_model=None, **on_loopback())
    visitor = await Visitor(bot).sign_in(ALICE)
    async with visitor.client:
        for sentence in (
            "каждую среду в 7 вечера йога",
            "todos los miércoles a las 7 de la tarde yoga",
            "toda quarta às 7 da noite ioga",
            "jeden Mittwoch um 7 Uhr abends Yoga",
        ):
            await visitor.open()
            assert "Wed 5 Mar 19:00 Wed 12 Mar 19:00" in await visitor.press("Add", text=sentence), sentence


async def test_a_model_is_told_the_language_and_may_say_a_reminder_back_in_the_second_person(bot):
    await bot.remind("tomar mi pastilla", {"language": "es"})
    bot.script.wording = "Es hora de tomar tu pastilla."
    await bot.advance(minutes=19, seconds=40)
    [delivery] = await bot.advance(seconds=20)
    assert delivery.text == "Es hora de tomar tu pastilla." and "Hecho" in delivery.buttons
    assert "Spanish" in bot.model.requests[-1].system
