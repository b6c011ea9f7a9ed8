"""`eval`: a model's score beside the offline resolver's."""

import asyncio
import sys
from argparse import ArgumentTypeError, Namespace
from collections import Counter
from collections.abc import Sequence
from contextlib import suppress
from dataclasses import replace
from pathlib import Path
from statistics import median
from textwrap import indent
from typing import get_args

from handlers.cli.session import Commands, Session
from services.base.errors import SetupError
from services.config.settings import Settings
from services.evaluation.cases import BUILT_IN, Case, read_cases, spread
from services.evaluation.trial import TrialResult, scratch_app, try_case
from services.evaluation.verdicts import Verdict
from services.llm.litellm_loader import load_litellm
from services.timing.zones import UTC_ZONE

_RESOLVER, _TOGETHER = "offline resolver", "the two together"
_LEGEND = """\
right: what the label calls for, which may be a question
wrong: any other reminder, change or agenda
asked: a question, though the request was clear
missed: nothing changed, and no question
unanswered: the model failed or said nothing"""


def add_parsers(commands: Commands) -> None:
    parser = commands.add_parser("eval", help="score the model on labelled requests; this spends tokens")
    about = "JSON Lines of {sentence, now, accept, timezone?, then?, mentions?, follow_up?}; a built-in set by default"
    parser.add_argument("file", metavar="FILE", type=Path, nargs="?", default=BUILT_IN, help=about)
    parser.add_argument("--limit", metavar="N", type=_count, help="only N requests, spread over kinds and languages")
    parser.add_argument("--replies", action="store_true", help="also print each request, its verdict and the reply")
    parser.set_defaults(command=evaluate)


def _count(text: str) -> int:
    if not text.isdecimal() or int(text) < 1:
        raise ArgumentTypeError("must be a whole number, 1 or more")
    return int(text)


async def evaluate(args: Namespace, session: Session) -> int:
    """Print the scores. The exit status is 1 if a model is set and answered nothing at all."""
    settings = session.settings
    cases = read_cases(args.file, settings.default_timezone or UTC_ZONE)
    if unknown := sorted({key for case in cases for key in case.model_extra or ()}):
        print(f"duebot: {args.file}: these keys mean nothing here: {', '.join(unknown[:10])}", file=sys.stderr)
    cases = spread(cases)[: args.limit]
    # The resolver goes first, so that a faulty case is found before any token is spent.
    offline = settings.model_copy(update={"llm_model": None})
    by_resolver = await _run(session, offline, cases, args.replies and not settings.llm_model)
    if not settings.llm_model:
        print(f"{_tables({_RESOLVER: by_resolver})}\n\nNo model was scored: LLM_MODEL is not set.")
        return 0
    if len(by_resolver) < len(cases):
        raise SetupError("stopped before the model was asked")
    await load_litellm()  # otherwise the import would count as the first request's latency
    together = await _run(session, settings, cases, args.replies)
    by_model = [replace(each, verdict=each.own_verdict) for each in together if each.own_verdict]
    print(_tables({settings.llm_model: by_model, _RESOLVER: by_resolver[: len(together)], _TOGETHER: together}))
    print(f"\nThe first column is the model's own work. “{_TOGETHER.capitalize()}” is what people would get.")
    for failure, count in Counter(each.failure for each in together if each.failure).items():
        print(f"\nIn {count} of {len(together)} requests: {failure}")
    pairs = [(ours.own_verdict, theirs.verdict) for ours, theirs in zip(together, by_resolver, strict=False)]
    model_right, resolver_right = (sum(pair[side] == "right" for pair in pairs if pair[0]) for side in (0, 1))
    is_silent = bool(by_model) and all(each.verdict == "unanswered" for each in by_model)
    if model_right < resolver_right and not (settings.resolver_first or is_silent):
        print(
            f"\nThe model got {model_right} right and the resolver {resolver_right}. Set RESOLVER_FIRST=true, "
            "so that the resolver takes clear requests and the model the rest."
        )
    return int(is_silent)


async def _run(session: Session, settings: Settings, cases: Sequence[Case], show_replies: bool) -> list[TrialResult]:
    """Try each case. Ctrl-C ends the run early, and the cases already paid for are still scored."""
    from tqdm import tqdm

    results = []
    async with scratch_app(settings, lambda scratch: session.wiring(scratch, session.profile)) as app:
        progress = tqdm(cases, desc=settings.llm_model or _RESOLVER, unit=" requests", leave=False)
        with progress, suppress(asyncio.CancelledError):
            for person, case in enumerate(progress, 1):
                results.append(result := await try_case(app, case, person))
                if show_replies:
                    own = f"; the model alone: {result.own_verdict}" if result.own_verdict else ""
                    tqdm.write(f"[{result.verdict}{own}] {case.sentence}\n{indent(result.reply, '    ')}\n")
    if not results:
        raise SetupError("stopped before any request was scored")
    return results


def _tables(columns: dict[str, list[TrialResult]]) -> str:
    """The scores as a table: first requests, then follow-ups, then costs."""
    rows = [["", *columns]]
    for title, is_follow_up in (("requests", False), ("follow-ups", True)):
        groups = [[each for each in all_ if bool(each.case.follow_up) == is_follow_up] for all_ in columns.values()]
        if any(groups):
            rows.append([title, *(str(len(group)) for group in groups)])
            rows += [[f"  {verdict}", *(_share(group, verdict) for group in groups)] for verdict in get_args(Verdict)]
    costs = [_costs(results) for results in columns.values()]
    rows += [[name, *(column[name] for column in costs)] for name in costs[0]]
    widths = [max(map(len, column)) for column in zip(*rows, strict=True)]
    return "\n".join("   ".join(map(str.ljust, row, widths)).rstrip() for row in rows) + f"\n\n{_LEGEND}"


def _share(results: Sequence[TrialResult], verdict: Verdict) -> str:
    count = sum(each.verdict == verdict for each in results)
    return f"{count} ({count / len(results):.0%})" if results else "-"


def _costs(results: Sequence[TrialResult]) -> dict[str, str]:
    seconds = [each.seconds for each in results] or [0]
    return {
        "false claims written": str(sum(each.claimed_falsely for each in results)),
        "tokens in all": f"{sum(each.tokens for each in results):,}",
        "latency, median": f"{median(seconds):.2f} s",
        "latency, worst": f"{max(seconds):.2f} s",
    }
