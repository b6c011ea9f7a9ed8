"""Each folder in locales/ against the English one, and what stands in for a gap."""

import re
import shutil
from pathlib import Path

import pytest
from fluent.syntax import ast as ftl
from fluent.syntax import parse

import locales
from locales import LANGUAGES, in_every_language, say

ROOT = Path(locales.__file__).parent
SPELLED_OUT = {("rule-weekday", "name"), ("rule-month", "name")}  # a translation may write each form itself
each_language = pytest.mark.parametrize("language", LANGUAGES)


def entries(language):
    """Each message and term by its key, as its text and its comment."""
    found = {}
    for path in (ROOT / language).glob("*.ftl"):
        source = path.read_text(encoding="utf-8-sig")
        for entry in parse(source).body:
            assert not isinstance(entry, ftl.Junk), f"{path.name}: {entry.content}"
            if isinstance(entry, ftl.Message | ftl.Term):
                key = "-" * isinstance(entry, ftl.Term) + entry.id.name
                assert key not in found, f"{key} is defined twice"
                found[key] = source[entry.value.span.start : entry.span.end], getattr(entry.comment, "content", "")
    return found


def variables(text):
    return set(re.findall(r"\$([a-z]\w*)", text))


def offered_variables():
    """What the code has to pass to each message: those in its English text, and those that its comment names."""
    return {key: variables(f"{text} {comment}") for key, (text, comment) in entries("en").items()}


@each_language
def test_no_message_is_missing_or_left_over(language):
    english, keys = entries("en").keys(), {key for key in entries(language) if not key.startswith("-")}
    assert {"missing": sorted(english - keys), "not in English": sorted(keys - english)} == {
        "missing": [],
        "not in English": [],
    }


@each_language
def test_each_message_has_the_placeholders_of_the_english_one(language):
    english, offered, own, faults = entries("en"), offered_variables(), entries(language), []
    for key in sorted(own.keys() & english.keys()):
        text = own[key][0]
        shown = {name for name in re.findall(r"{ ?\$(\w+) ?}", english[key][0]) if (key, name) not in SPELLED_OUT}
        faults += [f"{key} lacks ${name}" for name in shown - variables(text)]
        faults += [f"{key} isn't given ${name}" for name in variables(text) - offered[key]]
        faults += [f"{key} names no message: {name}" for name in set(re.findall(r"{ ?([a-z-]+)", text)) - own.keys()]
    assert faults == []


@each_language
def test_what_is_read_without_loading_a_language_is_its_plain_message(language):
    for key in (key for key in entries(language) if key.startswith(("menu-", "typed-", "bot-", "language-name"))):
        assert in_every_language(key)[language] == say(language, key)


@each_language
def test_the_descriptions_fit_telegrams_limits(language):
    assert len(say(language, "bot-description")) <= 512 and len(say(language, "bot-short-description")) <= 120


def test_a_missing_or_broken_message_comes_in_english(tmp_path, monkeypatch):
    shutil.copytree(ROOT / "en", tmp_path / "en")
    (tmp_path / "it").mkdir()
    saved = "\ufeffids = Il tuo id è { $user }.\r\nheard = { $testo }\r\n"
    (tmp_path / "it/chat.ftl").write_text(saved, encoding="utf-8")
    monkeypatch.setattr(locales, "_ROOT", tmp_path)
    assert say("it", "ids", user="7") == "Il tuo id è 7."
    assert say("it", "heard", text="ciao") == "🎙 “ciao”"
    assert say("it", "time-days", count=2) == "2 days"
