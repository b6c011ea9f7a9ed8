"""Each sentence in the tables of docs/no-model.md does what its row says."""

import re
from pathlib import Path

from tests.dialogue.playing import Talk, play
from tests.dialogue.test_talks import ends_as_written

PAGE = (Path(__file__).parents[2] / "docs/no-model.md").read_text("utf-8")
# In the notation of talks.txt, in the order of the page.
OUTCOMES = [
    *("stretch: 12 08:20", "关火: 12 08:30", "Nina: 13 09:00", "房贷: 15 09:00"),
    *("school: 12 14:00; dinner: 12 16:00", "flight: 16 15:00", "烧水: 12 10:00; 淘米: 12 11:00"),
    *("bill: 16 09:00", "? birthday: 14 09:00", "same ~ 📝 milk", "same ~ When", "same ~ which times"),
    *("vet: 15 15:45", "vet: 15 16:30", "vet: 16 15:00", "vet: 16 15:00", "vet: 15 16:00", "vet: 15 14:30"),
    *("-Rex; take Max to: 15 15:00", "-vet; ^Rex's jabs: 15 15:00"),
    *("vet: 14 15:00, 15 15:00", "vet: 15 14:00, 15 15:00", "-vet", "-vet", "same ~ Did you mean"),
    *("vet: 16 10:00", "vet: 15 17:00", "same ~ Did you mean"),
    *("-vet", "-vet", "-vet", "-vet", "-vet; -gym", "-vet; -gym", "-vet", "-vet"),
    *("gym: 12 18:00, 14 18:00", "gym: 12 18:00, 13 18:00, 15 18:00", "gym: 12 18:00, 13 20:00, 14 18:00"),
    *("gym: 12 19:00, 13 19:00", "gym: 12 18:00, 13 18:00, 14 18:00, 15 18:00, 16 18:00, 17 19:00"),
    *("same ~ just this one", "gym: 19 18:00", "gym: 16 18:00", "gym: 19 18:00"),
    *("gym: 12 18:00, 13 18:00, 16 18:00", "same ~ pause", "-gym"),
    *("same ~ ✅", "same ~ ✅", "gym: 12 18:20, 13 18:00", "gym: 12 18:30, 13 18:00"),
    *["gym: 12 21:00, 13 18:00"] * 3,
    *("gym: 13 19:00, 14 19:00", "same ~ hasn't been"),
    *("same ~ gym", "same ~ vet", "same ~ Thu 15 Apr", "same ~ vet", "same ~ vet"),
]


async def test_every_sentence_does_what_the_page_says(database_url):
    opening, talks = re.findall(r"^    (.+)", PAGE, re.MULTILINE), []
    for section in PAGE.split("\n## "):
        wait = ["@04-12 18:00"] if section.startswith("Answer a reminder") else []
        cells = re.findall(r"^\| (`.+?`) \|", section, re.MULTILINE)
        talks += [Talk([*opening, *wait, said]) for cell in cells for said in re.findall("`(.+?)`", cell)]
    await play(database_url, talks)
    pairs = zip(talks, OUTCOMES, strict=True)
    assert [(talk.steps[-1], talk.answer) for talk, outcome in pairs if not ends_as_written(talk, outcome)] == []
