"""Conversations that a model wrote and labelled without sight of the rules. Each is pinned to its verdict.

`want` is all that is pending after the last step: a pattern found in the title, and its coming alerts, with `a|b` for
either and `...` if more follow. `or` lists outcomes that are as good. `says` and `omits` are words of the last answer.
`open` has a pattern for each delivery that must still be open, and `may_be_open` for each that may be.

`talks/shortfalls.txt` has the verdict of each one that isn't right at once. A conversation that gets better fails the
test too, until its line there is changed, so that it can't get worse again unseen.
The sealed batch gives the README's figure: fit no rule to it.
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


def is_open_as_wanted(titles, case):
    if "open" not in case:
        return True
    allowed = [*case["open"], *case.get("may_be_open", ())]
    none_closed = all(any(re.search(pattern, title, re.I) for title in titles) for pattern in case["open"])
    return none_closed and all(any(re.search(pattern, title, re.I) for pattern in allowed) for title in titles)


def verdict(case, talk):
    """A miss changed nothing, as a question does. It is a "tap" if the first button then puts it right."""

    def is_right(state):
        wants = (case["want"], *case.get("or", ()))
        is_set = any(is_as_wanted(state.alerts, want, ZONES[talk.language]) for want in wants)
        return is_set and is_open_as_wanted(state.open, case)

    answer = talk.answer.casefold()
    is_said = all(word in answer for word in case.get("says", ()))
    if not is_right(talk.after) and (
        talk.after.alerts != talk.before.alerts or ("open" in case and talk.after != talk.before)
    ):
        return "wrong"
    if not is_said or any(word in answer for word in case.get("omits", ())):
        return "missed"
    return "right" if is_right(talk.after) else "tap" if talk.tapped and is_right(talk.tapped) else "missed"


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
