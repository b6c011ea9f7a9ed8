"""The resolver against the files in examples/, and those files against the grammar."""

import json
from collections import Counter
from datetime import datetime
from itertools import islice
from zoneinfo import ZoneInfo

import pytest

from services.resolver.languages import LANGUAGES, LEXICON
from services.resolver.reading import fold, read_requests, resolve
from services.resolver.times.pieces import find_pieces
from services.resolver.times.request_words import find_request
from services.timing.recurrence import Recurrence
from tests.resolver.readings import EXAMPLES, NOW, examples, read, when

LEAST_RIGHT, MOST_WRONG = 0.97, 0.01


def test_each_time_is_read_as_written():
    assert [(phrase, when(resolve(phrase, NOW))) for phrase, _ in examples("times.txt")] == examples("times.txt")


@pytest.mark.parametrize("name", ["asks.txt", "messages.txt", "courses.txt"])
def test_each_message_is_read_as_written(name):
    assert [(message, read(message)) for message, _ in examples(name)] == examples(name)


def test_every_rule_of_the_grammar_reads_an_example():
    texts = [fold(phrase) for phrase, _ in examples("times.txt")]
    used = {
        piece.rule for text in texts for piece in find_pieces(LEXICON, text, find_request(LEXICON, text, text).words)
    }
    rules = [rule for language in LANGUAGES for grammar in language.grammars for rule in grammar.rules]
    assert [rule.source for rule in rules if rule not in used] == []


def test_every_rule_for_courses_reads_an_example():
    texts = [fold(message) for message, _ in examples("courses.txt")]
    for grammar in (language.courses.grammar for language in LANGUAGES):
        used = {piece.rule for text in texts for piece in grammar.pieces(text)}
        assert [rule.source for rule in grammar.rules if rule not in used] == []


def test_every_way_to_ask_has_an_example():
    used = {ask for sentence, _ in examples("asks.txt") for ask in find_request(LEXICON, sentence, fold(sentence)).asks}
    assert [ask.source for language in LANGUAGES for ask in language.asks if ask not in used] == []


def test_every_rule_that_is_read_can_be_stored_and_begins_where_the_reading_says():
    messages = [message for name in ("times.txt", "messages.txt", "courses.txt") for message, _ in examples(name)]
    for reading in (each for message in messages for each in read_requests(message, NOW) if each.rrule):
        series = Recurrence.build(reading.rrule, reading.starts_at, NOW.tzinfo, reading.calendar)
        assert series.first == reading.starts_at, reading.sentence


def verdict(case):
    """`accept` holds the beginnings of each right first time, and none where the bot should ask."""
    now = datetime.fromisoformat(case["now"]).replace(tzinfo=ZoneInfo("Asia/Singapore"))
    reading, *more = read_requests(case["sentence"], now)
    if not (reading.is_request or reading.is_terse):
        return "missed"
    if not reading.fire_at:
        return "right" if case.get("may_ask") or not case["accept"] else "missed"
    if more or bool(reading.rrule) != bool(case.get("rrule")):
        return "wrong"
    if reading.rrule and "second" in case:
        series = Recurrence.build(reading.rrule, reading.starts_at, now.tzinfo, reading.calendar)
        second = next(islice(series.occurrences(), 1, None)).astimezone(now.tzinfo)
        if not second.isoformat().startswith(tuple(case["second"])):
            return "wrong"
    return "right" if reading.fire_at.isoformat().startswith(tuple(case["accept"])) else "wrong"


@pytest.mark.parametrize("language", ["en", "zh"])
def test_model_labelled_requests_keep_their_score(language):
    cases = map(json.loads, (EXAMPLES / "requests.jsonl").read_text(encoding="utf-8").splitlines())
    tally = Counter(verdict(case) for case in cases if case["lang"] == language)
    assert tally["right"] / tally.total() >= LEAST_RIGHT and tally["wrong"] / tally.total() <= MOST_WRONG, tally
