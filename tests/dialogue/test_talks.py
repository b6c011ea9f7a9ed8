"""The conversations of the files called `…talks.txt`, all of which must end as written there.

`vet = remind me…` names a step. A conversation is its steps, parted by ` | `, then `=>` and what the last step changes:
`gym: 12 19:00, 13 18:00` gives the first coming alerts, by day of April, of the titles that hold the pattern, and
`-gym` says that there are none. All else must stay the same. After `~` come words of the last answer.
An outcome that opens with `?` is only proposed: nothing changes until the first button is tapped.
"""

import re
from pathlib import Path

from tests.dialogue.playing import ZONE, Talk, play


def read_talks(lines, language=None):
    named = dict(line.split(" = ") for line in lines if " = " in line)
    for line in (line for line in lines if " => " in line):
        steps, outcome = line.split(" => ")
        spoken = language or ("en" if steps.isascii() else "zh")
        yield line, Talk([named.get(step, step) for step in steps.split(" | ")], spoken), outcome


def ends_as_written(talk, outcome):
    changes, _, words = outcome.removeprefix("? ").partition(" ~ ")
    if not (end := talk.tapped if outcome.startswith("? ") else talk.after):
        return False
    wanted = [each.lstrip("-").partition(": ")[::2] for each in changes.split("; ") if each != "same"]
    for pattern, times in wanted:
        got = sorted(at for title, alerts in end.alerts.items() if re.search(pattern, title) for at in alerts)
        written = ", ".join(f"{at.astimezone(ZONE):%d %H:%M}" for at in got)
        is_whole = len(got) > 5 or written == times  # only a series may go on
        if not (written.startswith(times) and is_whole and bool(got) == bool(times)):
            return False
    others = [
        title for title in {*talk.before.alerts, *end.alerts} if not any(re.search(each, title) for each, _ in wanted)
    ]
    return words in talk.answer and all(talk.before.alerts.get(title) == end.alerts.get(title) for title in others)


async def test_each_conversation_ends_as_written(database_url):
    files = sorted(Path(__file__).parent.glob("*talks.txt"))
    talks = [talk for path in files for talk in read_talks(path.read_text("utf-8").splitlines())]
    await play(database_url, [talk for _, talk, _ in talks])
    failed = [
        f"{line}\n      {talk.answer[:150]!r}" for line, talk, outcome in talks if not ends_as_written(talk, outcome)
    ]
    assert not failed, "\n".join(failed)
