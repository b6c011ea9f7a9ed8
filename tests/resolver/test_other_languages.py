"""A language that has no pack is never misread, and a pack costs nothing until someone uses it."""

import subprocess
import sys
from pathlib import Path

import pytest

from services.resolver.choosing import Choice, choose
from services.resolver.reading import written_in


@pytest.mark.parametrize(
    "app, text",
    [
        ("en", "ricordami domani alle 15:30 di comprare il latte"),
        ("es", "/remind dans 20 minutes acheter du lait"),
        ("fi", "/remind huomenna 15:30 osta maitoa"),
        ("es", "/remind her gün 20:00 ilaç iç"),
        ("en", "riunione alle 15:30"),
        ("ja", "明日9時会議"),
        ("en", "/remind imorgon 15:30 ring mamma"),
        ("en", "/remind på fredag 15:30 köp mjölk"),
    ],
)
async def test_a_request_is_only_proposed(offline, app, text):
    await offline.say("/timezone Europe/Rome", language=app)
    assert (await offline.say(text, language=app)).markup
    assert not await offline.advance(days=7)


async def test_an_answer_to_when_is_only_proposed(offline):
    await offline.say("/timezone Europe/Rome")
    await offline.say("remind me to buy milk")
    assert "milk" in (await offline.say("domani alle 15:30")).text
    assert not await offline.advance(days=7)


@pytest.mark.parametrize(
    "text", ["annulla il promemoria", "/remind tous les jours à 20:00 lire", "demain 15h dentiste", "毎朝7時に起こして"]
)
async def test_what_is_not_read_gets_the_names_of_the_languages_that_are(offline, text):
    assert "English, 中文" in (await offline.say(text)).text


@pytest.mark.parametrize(
    "text, hint, shown",
    [
        ("listo", "en", "es"),
        ("no", "es", "es"),
        ("no", "en", "en"),
        ("15:30", "es", None),
        ("Domingo 5pm", "en", "en"),
        ("call mom tomorrow", "es", "en"),
        ('pon una alarma "the end of the day"', "en", "es"),
        ("明天 call 妈妈", "en", "zh"),
        ("rappelle-moi demain", "en", None),
        ("vimos la peli tomorrow never dies", "es", "es"),
        ("remind me tomorrow: pan de ajo, tomate, cebolla", "es", "en"),
    ],
)
def test_a_message_shows_its_language_and_the_chat_settles_a_close_call(text, hint, shown):
    assert written_in(text, hint) == shown


def test_a_japanese_title_leaves_a_request_chinese():
    assert choose("明天8点提醒我看となりのトトロ", "zh") == Choice("zh")


def test_english_loads_no_pack():
    code = (
        "import asyncio, sys; from services.resolver.reading import read_as;"
        "asyncio.run(read_as('remind me at 5 to call Domingo', 'en'));"
        "sys.exit(any(name.startswith('services') and '.pack' in name for name in sys.modules))"
    )
    assert subprocess.run([sys.executable, "-c", code], cwd=Path(__file__).parents[2]).returncode == 0
