"""Every pack against its file in packs/, which is written as `tests/dialogue/test_talks.py` describes."""

from importlib import import_module
from pathlib import Path

import pytest

from locales import LANGUAGES, say
from services.resolver.choosing import PACKS, choose, vocabulary_of
from services.resolver.dialogue.clauses import read_clauses
from services.resolver.reading import complete, fold, read_as, resolve
from services.resolver.times.pieces import find_pieces
from tests.dialogue.playing import play
from tests.dialogue.test_talks import ends_as_written, read_talks
from tests.resolver.readings import NOW, when

pytestmark = pytest.mark.parametrize("code", PACKS)


def talks_of(code):
    return list(read_talks((Path(__file__).parent / "packs" / f"{code}.txt").read_text("utf-8").splitlines(), code))


async def test_each_conversation_ends_as_written(database_url, code):
    talks = talks_of(code)
    await play(database_url, [talk for _, talk, _ in talks])
    failed = [
        f"{line}\n      {list(talk.after.alerts)} {talk.answer[:150]!r}"
        for line, talk, outcome in talks
        if not ends_as_written(talk, outcome)
    ]
    assert not failed, "\n".join(failed)


def test_every_form_of_a_time_has_an_example(code):
    known = vocabulary_of(code)
    used = {
        piece.rule
        for _, talk, _ in talks_of(code)
        for step in talk.steps
        for piece in find_pieces(known, fold(step), [])
    }
    forms = import_module(f"services.resolver.languages.{code}.pack").PACK.times.forms
    rules = known.languages[0].grammars[0].rules
    assert [form.pattern for form, rule in zip(forms, rules, strict=False) if rule not in used] == []


async def test_every_order_reads_its_example(code):
    await read_as("", code)
    read_by = lambda rule: [wish.rule for clause in read_clauses(rule.example, NOW) for wish in clause.wishes]  # noqa: E731
    assert [rule.example for rule in vocabulary_of(code).languages[0].rules if rule not in read_by(rule)] == []


async def test_the_buttons_under_when_are_read_as_their_english_labels_are(code):
    if code not in LANGUAGES:
        pytest.skip("the language has no labels of its own")
    keys = ("likely-hour", "likely-evening", "likely-morning", "likely-own-evening", "likely-own-morning")
    read = {}
    for language in ("en", code):
        await read_as("", language)
        read[language] = [
            when(complete("/remind", say(language, key, time="07:15" if "morning" in key else "21:15"), NOW))
            for key in keys
        ]
    assert read[code] == read["en"]


@pytest.mark.parametrize(
    "text, language",
    [
        ("remind me at 5 to call Domingo", "en"),
        ("no, make it sat", "en"),
        ("I am in the die-cast shop tomorrow", "en"),
        ("done", "en"),
        ("明天8点提醒我买 salsa", "zh"),
        ("rappelle-moi demain à 9h d'appeler la banque", "other"),
        ("ricordami domani alle 15:30 di comprare il latte", "other"),
        ("recorda'm demà a les 5 de comprar pa", "other"),
        ("herinner me morgen om 9 uur aan de tandarts", "other"),
        ("нагадай завтра о 15:30 купити молоко", "other"),
    ],
)
def test_a_sentence_in_another_language_is_not_the_packs_even_in_its_chat(code, text, language):
    assert choose(text, code).code == language


def test_its_requests_are_told_from_every_other_language(code):
    """A first request is long enough to show its language, whichever the chat had."""
    requests = {talk.steps[0] for _, talk, _ in talks_of(code) if talk.steps[1:] and len(talk.steps[0].split()) > 5}
    assert [(text, hint) for text in requests for hint in ("en", *PACKS) if choose(text, hint).code != code] == []


async def test_the_names_after_the_command_are_whom_it_is_for(code):
    await read_as("", code)
    reading = resolve("@ana_b @luis 17:00 kanban", NOW, asked=True)
    assert (reading.for_users, reading.content, when(reading)) == (("ana_b", "luis"), "kanban", "05-14 17:00")
