"""Words in any script, and a language as a value that the logic is handed."""

from datetime import datetime
from zoneinfo import ZoneInfo

import pytest

from services.resolver.dialogue.clauses import read_clauses
from services.resolver.languages import LANGUAGES, LEXICON
from services.resolver.languages.vocabulary import Role
from services.resolver.times.requests import read_requests
from services.resolver.times.text import fold, pattern

NOW = datetime(2027, 4, 12, 8, tzinfo=ZoneInfo("Europe/Berlin"))


@pytest.mark.parametrize(
    "source, text, found",
    [
        (r"\bзавтра\b", "Завтра в 9", ["завтра"]),
        (r"\bзавтра\b", "послезавтра завтрак", []),
        (r"\bкажд\w+", "КАЖДУЮ среду", ["каждую"]),
        (r"\bmamá\b", "llama a MAMÁ.", ["mama"]),
        (r"\bmam\b|\ba\b|\bno\b", "mamá día Noël", []),
        (r"\b(?:αύριο|غدا|내일)\b", "Αύριο, غدا, 내일", ["αύριο", "غدا", "내일"]),
        (r"\bcall\b", "提醒我call妈妈", ["call"]),
        (r"@\w+", "提醒@sam开会", ["@sam"]),
        (r"[\w']+", "l'été到了", ["l'ete"]),
        (r"\W+", "ø, я", [", "]),
    ],
)
def test_a_word_ends_where_its_script_does(source, text, found):
    assert pattern(source).findall(fold(text)) == found


def test_folding_keeps_every_position():
    text = "İstanbul ẞ ǅ Ёж ＡＢ 點"
    assert len(fold(text)) == len(text) and fold(text).endswith("еж ab 点")


def test_an_english_word_is_not_found_within_an_accented_name():
    [clause] = read_clauses("move the call with Noël to 5pm", NOW)
    assert clause.wishes and not any(wish.corrects for wish in clause.wishes)


@pytest.mark.parametrize("name", ["@Вася", "@José"])
def test_a_name_that_can_be_no_username_stays_in_the_title(name):
    [reading] = read_requests(LEXICON, f"remind {name} at 5pm to eat", NOW)
    assert reading.for_users == () and name in reading.content


def test_every_role_has_words_in_some_language():
    assert {role for language in LANGUAGES for role in language.roles} == set(Role)
