"""The rules for the verbs, without a chat."""

from datetime import datetime
from zoneinfo import ZoneInfo

import pytest

from services.resolver.dialogue.clauses import read_clauses
from services.resolver.dialogue.titles import Fit, fit, reworded
from services.resolver.languages import LANGUAGES

NOW = datetime(2027, 4, 12, 8, tzinfo=ZoneInfo("Europe/Berlin"))


def test_every_rule_reads_its_example():
    rules = [rule for language in LANGUAGES for rule in language.rules]
    read_by = lambda rule: [wish.rule for clause in read_clauses(rule.example, NOW) for wish in clause.wishes]  # noqa: E731
    assert [rule.example for rule in rules if rule not in read_by(rule)] == []


@pytest.mark.parametrize(
    "name, title, expected",
    [
        ("car", "pay the credit card", Fit.PARTLY),
        ("rent", "call my parents", Fit.NONE),
        ("cared", "wash the car", Fit.NONE),
        ("renewing", "passport renewal", Fit.WITHIN),
        ("pill", "take my pills", Fit.WITHIN),
        ("paid the rent", "pay rent", Fit.SAME),
        ("call dad", "call mom", Fit.NONE),
        ("café", "book the cafe\u0301", Fit.WITHIN),
        ("水费", "交水电费", Fit.PARTLY),
        ("猫喂了", "喂猫", Fit.SCATTERED),
    ],
)
def test_a_title_is_named_by_whole_words(name, title, expected):
    assert fit(name, title) is expected


def test_a_word_is_replaced_in_whichever_script_it_was_typed():
    assert reworded("買2盒藥", "盒药", "瓶水") == "買2瓶水"
