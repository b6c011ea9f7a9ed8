"""No sentence makes a turn fail. The sentences are real ones, cut up and run together at random."""

import re
from random import Random

import pytest

from services.resolver.choosing import READ
from services.resolver.dialogue.clauses import read_clauses
from services.resolver.languages import ENGLISH, LANGUAGES
from services.resolver.languages.vocabulary import Act
from services.resolver.reading import read_as
from tests.dialogue.playing import Talk, play, read_cases
from tests.resolver.readings import NOW

SET = [
    "remind me every day at 7pm to go to the gym",
    "每周三下午三点提醒我体检",
    "the vet is on friday at 4pm, remind me an hour before",
    "remind me at 9am to feed the cat",
]
# What the sentence follows: nothing, a card, a list, a delivery, and each kind of question.
OPENINGS = [
    [],
    SET,
    SET[:1],
    [*SET, "/list"],
    [*SET, "@04-12 09:01"],
    [*SET, "remind me to call the bank"],
    [*SET, "move the gym to 8pm"],
    [*SET, "@04-12 08:50", "cancel"],
]
# Words that are left out before a clause is read, and characters that change when folded.
NOISE = [
    "really",
    "actually",
    "please",
    "just today",
    "还是",
    "帮我",
    "  ",
    "\n",
    ",",
    "，",
    "İ",
    "ß",
    "２",
    "٣",
    "²",
    "第",
    "#",
]


def sentences(random, count):
    real = [rule.example for language in LANGUAGES for rule in language.rules]
    real += random.sample([case["say"][-1] for code in ("en", "zh") for case in read_cases(code)], len(real))
    for _ in range(count):
        chosen = random.choice([", ", " ", ". "]).join(random.sample(real, random.randint(1, 2)))
        words = re.findall(r"[a-zA-Z']+ ?|\d+ ?|.", chosen)
        for _ in range(random.randint(1, 3)):
            at = random.randrange(len(words) + 1)
            other = random.choice([*random.choice(real).split(), random.choice(NOISE), random.choice(NOISE)])
            words[at : at + random.randint(0, 1)] = [other + " " * other.isascii()]
        yield "".join(words).strip(" /[>@") or "?"


async def test_every_sentence_gets_an_answer(database_url, caplog):
    random = Random(1)
    # "Really" is left out before a rule reads a clause, so what the rule finds is no longer in the message.
    interrupted = [f"{rule.example} really very late, sorry" for rule in ENGLISH.rules]
    talks = [Talk([*random.choice(OPENINGS), sentence]) for sentence in (*sentences(random, 200), *interrupted)]
    await play(database_url, talks)
    assert [talk.steps for talk in talks if not talk.answer] == []
    # A turn outlives a failure of the resolver, which shows only in the log.
    assert [record.exc_text for record in caplog.records if record.exc_info] == []


@pytest.mark.parametrize("code", READ)
async def test_a_long_laugh_with_a_slip_at_its_end_is_read_as_no_nod(code):
    """A pattern with a repeat inside a repeat would never finish."""
    await read_as("", code)
    for laugh in ("ha", "ja", "k", "rs", "ха", "哈", "👍"):
        assert not any(wish.act is Act.NOD for each in read_clauses(f"{laugh * 60}x", NOW) for wish in each.wishes)
