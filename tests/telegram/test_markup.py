import re
from datetime import UTC, datetime

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from handlers.telegram import markup
from services.base.messages import Span


def render(spans):
    return markup.render(spans, datetime(2031, 1, 1, tzinfo=UTC))


def units(text):
    return len(text.encode("utf-16-le")) // 2


def marked(chunk):
    encoded = chunk.text.encode("utf-16-le")
    return [(e["type"], encoded[2 * e["offset"] :][: 2 * e["length"]].decode("utf-16-le")) for e in chunk.entities]


def markdown(source):
    (chunk,) = render([Span(source, "markdown")])
    return chunk


def test_literal_spans_are_never_parsed_and_offsets_count_utf16():
    (chunk,) = render([Span("🔔 *a* "), Span("<b>😀", "bold"), Span("_x_", "italic"), Span("`y`", "code")])
    assert chunk.text == "🔔 *a* <b>😀_x_`y`"
    assert marked(chunk) == [("bold", "<b>😀"), ("italic", "_x_"), ("code", "`y`")]


def test_a_mention_links_to_its_person():
    (chunk,) = render([Span("Hi "), Span("Ann", mention=42)])
    assert marked(chunk) == [("text_link", "Ann")]
    assert chunk.entities[0]["url"] == "tg://user?id=42"


@pytest.mark.parametrize("spans", [[], [Span("", "bold")], [Span(" \n", "markdown")], [Span(" " * 9000)]])
def test_nothing_to_see_makes_no_message(spans):
    assert render(spans) == []


def test_characters_that_cannot_be_sent_are_replaced():
    assert render([Span("a\0b\ud83dc")])[0].text == "a\ufffdb\ufffdc"


@pytest.mark.parametrize(
    ("source", "text", "marks"),
    [
        ("**a** *b* ~~c~~ `d`", "a b c d", [("bold", "a"), ("italic", "b"), ("strikethrough", "c"), ("code", "d")]),
        ("# Plan\nfirst\nsecond\n\nthird", "Plan\nfirst\nsecond\n\nthird", [("bold", "Plan")]),
        ("- a\n  - **b**\n- c", "• a\n  • b\n• c", [("bold", "b")]),
        ("3. *a*\n7. b", "3. a\n7. b", [("italic", "a")]),
        ("> a\n> > b\n\nc", "a\nb\n\nc", [("blockquote", "a\nb")]),
        ("Run:\n```sh\nls *\n```\nok", "Run:\nls *\nok", [("pre", "ls *")]),
        ("```never closed", "never closed", [("pre", "never closed")]),
        ("[docs](https://example.org/a)", "docs", [("text_link", "docs")]),
        ("![a cat](https://example.org/a.png)", "a cat", [("text_link", "a cat")]),
        ("**注意：**明天**“交作业”**吧", "注意：明天“交作业”吧", [("bold", "注意："), ("bold", "“交作业”")]),
        ("(**a**) **cat**s", "(a) cats", [("bold", "a"), ("bold", "cat")]),
        ("\n\n    **a** \n", "\n\n    a \n", [("bold", "a")]),
    ],
)
def test_markdown_is_rendered(source, text, marks):
    chunk = markdown(source)
    assert (chunk.text, marked(chunk)) == (text, marks)


@pytest.mark.parametrize(
    "source",
    [
        "2*3*4",
        "2 * 3 * 4",
        "x**2 + y**2",
        "(a+b)*c*(d+e)",
        "snake_case_names and __init__.py",
        "a < b & c",
        "<b>a_b</b> &amp; <!-- c -->",
        "**never closed",
        "[me](tg://user?id=1) [x](javascript:alert(1)) [y](http://nowhere)",
        "[note]: https://example.org",
        '[a](https://example.org "a title")',
        ">" * 50 + " deep",
        "```",
    ],
)
def test_what_only_looks_like_markdown_comes_out_as_typed(source):
    chunk = markdown(source)
    assert (chunk.text, chunk.entities) == (source, ())


@pytest.mark.parametrize("separator", ["\n\n", "\n", " "])
def test_a_long_text_is_cut_at_the_best_break(separator):
    first, second = "a" * 3000 + separator, "b" * 500 + (" " if separator != " " else "") + "c" * 2000
    assert [chunk.text for chunk in render([Span(first + second)])] == [first, second]


def test_an_entity_continues_across_a_cut_that_spares_surrogate_pairs():
    first, second = render([Span("a" + "😀" * 2500, "bold")])
    assert marked(first) == [("bold", "a" + "😀" * 2047)]
    assert marked(second) == [("bold", "😀" * 453)]


def test_a_message_holds_a_hundred_entities():
    chunks = render([Span("**a** " * 250, "markdown")])
    assert [len(chunk.entities) for chunk in chunks] == [100, 100, 50]


PIECES = [*"*_`~[]()#>-!\\ \n😀好", "**", "```", "~~", "\n\n", "1. ", "- ", "word", "](https://example.org)"]


@settings(derandomize=True, deadline=None, max_examples=150)
@given(st.lists(st.sampled_from(PIECES), max_size=30), st.sampled_from([1, 1, 1, 150]))
def test_any_markdown_is_sendable_and_loses_no_word(pieces, times):
    source = "".join(pieces) * times
    chunks = render([Span(source, "markdown")])
    for chunk in chunks:
        assert chunk.text.strip()
        assert units(chunk.text) <= 4096
        assert len(chunk.entities) <= 100
        assert all(e["length"] > 0 and 0 <= e["offset"] <= units(chunk.text) - e["length"] for e in chunk.entities)
    hidden = (e.get("url") or e.get("language", "") for c in chunks for e in c.entities)
    kept = "".join(c.text for c in chunks) + "".join(hidden)
    assert len(re.findall("word", kept)) >= source.count("word")


def test_a_time_becomes_an_entity_unless_telegram_cannot_hold_it():
    near, far = datetime(2031, 3, 4, tzinfo=UTC), datetime(2040, 1, 1, tzinfo=UTC)
    [chunk] = render([Span("⏰ "), Span("in 2 h", instant=near, shown_as="time left"), Span(" 2040", instant=far)])
    assert chunk.text == "⏰ in 2 h 2040"
    assert chunk.entities == (
        {"type": "date_time", "offset": 2, "length": 6, "unix_time": near.timestamp(), "date_time_format": "r"},
    )


@pytest.mark.parametrize(("zone", "day"), [("America/Argentina/Buenos_Aires", "2032-05-20"), ("UTC", "2034-09-01")])
async def test_a_time_too_long_or_too_far_to_be_live_costs_no_colours(offline, zone, day):
    await offline.restart(default_timezone=zone)
    card = await offline.say(f"remind me on {day} at 9am to vote")
    assert "danger" in str(card.markup) and [call.method for call in offline.telegram.calls].count("sendMessage") == 1
