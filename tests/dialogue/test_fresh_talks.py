"""Conversations that a model wrote and labelled without sight of the rules. Each is pinned to its verdict.

`want` is all that is pending after the last step: a pattern found in the title, and its coming alerts, with `a|b` for
either and `...` if more follow. `or` lists outcomes that are as good. `says` and `omits` are words of the last answer.

`talks/shortfalls.txt` has the verdict of each one that doesn't end right. A conversation that gets better fails the
test too, until its line there is changed, so that it can't get worse again unseen.
"""

import json
import re
from datetime import timedelta
from pathlib import Path
from zoneinfo import ZoneInfo

import pytest

from tests.dialogue.playing import Talk, instant, play

TALKS = Path(__file__).parent / "talks"
ZONES = {"en": ZoneInfo("America/Chicago"), "zh": ZoneInfo("Asia/Shanghai")}


def is_as_wanted(alerts, want, zone):
    def fits(pattern, written):
        got = sorted(at for title, times in alerts.items() if re.search(pattern, title, re.I) for at in times)
        wanted = [[instant(either, zone) for either in each.split("|")] for each in written if each != "..."]
        is_near = all(
            any(abs(at - one) <= timedelta(minutes=2) for one in each) for at, each in zip(got, wanted, strict=False)
        )
        return is_near and (len(got) > len(wanted) if "..." in written else len(got) == len(wanted))

    is_expected = all(any(re.search(pattern, title, re.I) for pattern in want) for title in alerts)
    return is_expected and all(fits(*each) for each in want.items())


def verdict(case, talk):
    """A miss changed nothing, as a question does."""
    if not any(is_as_wanted(talk.after, want, ZONES[talk.language]) for want in (case["want"], *case.get("or", ()))):
        return "missed" if talk.after == talk.before else "wrong"
    answer = talk.answer.casefold()
    is_said = all(word in answer for word in case.get("says", ()))
    return "right" if is_said and not any(word in answer for word in case.get("omits", ())) else "missed"


def read_cases(language):
    lines = [line for path in sorted(TALKS.glob("*.jsonl")) for line in path.read_text("utf-8").splitlines()]
    return [case for case in map(json.loads, lines) if case["lang"] == language]


@pytest.mark.parametrize("language", ZONES)
async def test_each_ends_as_pinned(database_url, language):
    cases = read_cases(language)
    pinned = dict(map(str.split, (TALKS / "shortfalls.txt").read_text("utf-8").splitlines()))
    talks = [Talk(case["say"], language, case.get("zone_known", True)) for case in cases]
    await play(database_url, talks, ZONES[language])
    changed = [
        f"{case['id']} {found} (pinned as {was}): {talk.steps} {talk.answer[:200]!r}"
        for case, talk in zip(cases, talks, strict=True)
        if (found := verdict(case, talk)) != (was := pinned.get(case["id"], "right"))
    ]
    assert not changed, "\n".join(changed)
