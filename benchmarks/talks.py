"""How well the bot understands with no model: `python -m benchmarks.talks`.

It plays the conversations in `tests/dialogue/talks`, which a model wrote and labelled without sight of the rules.
`want` is all that is pending after the last step: a pattern found in the title, and its coming alerts, with `a|b` for
either and `...` if more follow. `or` lists outcomes that are as good. `says` and `omits` are words of the last answer.
`open` has a pattern for each delivery that must still be open, and `may_be_open` for each that may be.

`shortfalls.txt` has the verdict of each conversation that isn't right at once, and the run fails if one ends worse.
The sealed batch gives the README's figure, so only its totals are shown: fit no rule to it.
"""

import argparse
import asyncio
import re
import sys
import tempfile
from collections import Counter
from concurrent.futures import ProcessPoolExecutor
from datetime import timedelta
from zoneinfo import ZoneInfo

from tests.dialogue.playing import TALKS, Talk, instant, play, read_cases

ZONES = {"en": ZoneInfo("America/Chicago"), "zh": ZoneInfo("Asia/Shanghai")}
VERDICTS = ("right", "tap", "missed", "wrong")  # from best to worst
SHORTFALLS = TALKS / "shortfalls.txt"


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


def judge(language, cases):
    talks = [Talk(case["say"], language, case.get("zone_known", True)) for case in cases]
    with tempfile.TemporaryDirectory() as folder:
        asyncio.run(play(f"sqlite:///{folder}/duebot.db", talks, ZONES[language]))
    return {case["id"]: (verdict(case, talk), talk) for case, talk in zip(cases, talks, strict=True)}


def main():
    parser = argparse.ArgumentParser(description=__doc__.partition("\n")[0])
    parser.add_argument("--pin", action="store_true", help="write today's verdicts to shortfalls.txt")
    options = parser.parse_args()
    with ProcessPoolExecutor(2) as pool:
        runs = {
            (language, sealed): pool.submit(judge, language, read_cases(language, sealed))
            for sealed in (False, True)
            for language in ZONES
        }
    print("| conversations | right at once | within a tap | wrong |\n|---|---|---|---|")
    adjusted = {}
    for (language, sealed), run in runs.items():
        found = Counter(each for each, _ in run.result().values())
        right, within = found["right"] / found.total(), (found["right"] + found["tap"]) / found.total()
        name = f"{language}, {'sealed' if sealed else 'adjusted to'} ({found.total()})"
        print(f"| {name} | {right:.0%} | {within:.0%} | {found['wrong']} |")
        adjusted |= {} if sealed else run.result()
    if options.pin:
        lines = (f"{name} {found}\n" for name, (found, _) in sorted(adjusted.items()) if found != "right")
        SHORTFALLS.write_text("".join(lines), "utf-8")
    pinned = dict(map(str.split, SHORTFALLS.read_text("utf-8").splitlines()))
    worse = [
        f"{name} is {found}, and was {was}: {talk.steps} {talk.answer[:200]!r}"
        for name, (found, talk) in adjusted.items()
        if VERDICTS.index(found) > VERDICTS.index(was := pinned.get(name, "right"))
    ]
    sys.exit("\n".join(worse) or None)


if __name__ == "__main__":
    main()
