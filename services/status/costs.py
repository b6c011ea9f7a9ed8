"""/cost: tokens and money by day, purpose and job, for an owner."""

from collections import defaultdict
from collections.abc import Iterable
from datetime import timedelta

from models import spend
from services.app import Turn
from services.base.messages import Message
from services.base.text import shorten
from services.llm.cost import Cost, describe_cost
from services.pipeline.speakers import Speaker

_DAYS = 30
_DAYS_SHOWN = 7
_JOBS_SHOWN = 10

Row = tuple[str, Cost]


async def cost_command(turn: Turn) -> None:
    app, who, now = turn.app, turn.who, turn.app.clock.now()
    async with app.db.read() as tx:
        entries = await spend.since(tx, now - timedelta(days=_DAYS - 1))
        spent = (await spend.today(tx, 0, now)).total
    total = sum((each.cost for each in entries), Cost())
    if not total.tokens:
        await turn.answer(Message.plain(who.say("cost-nothing", days=_DAYS)))
        return
    days = sorted(_summed((each.day.date().isoformat(), each.cost) for each in entries), reverse=True)
    purposes = _summed((who.say(f"cost-purpose-{each.purpose}"), each.cost) for each in entries)
    jobs = [(shorten(job, 60), cost) for job, cost in _summed((each.job, each.cost) for each in entries if each.job)]
    summary = [
        who.say("cost-total", days=_DAYS, cost=describe_cost(total, who.language)),
        who.say("cost-cached", percent=round(100 * total.cached / total.tokens)),
        who.say("cost-budget", spent=spent, most=app.settings.llm_daily_tokens),
    ]
    notes = [who.say("cost-estimate")] if total.unpriced < total.tokens else []
    notes += [who.say("cost-unpriced", tokens=total.unpriced)] if total.unpriced else []
    parts = [
        summary,
        _table(who, "cost-by-day", _first(days, _DAYS_SHOWN, who.say("cost-earlier"))),
        _table(who, "cost-by-purpose", purposes),
        _table(
            who, "cost-by-job", _first(jobs, _JOBS_SHOWN, who.say("cost-other-jobs", count=len(jobs) - _JOBS_SHOWN))
        ),
        notes,
    ]
    await turn.answer(Message.plain("\n\n".join("\n".join(lines) for lines in parts if lines)))


def _summed(rows: Iterable[Row]) -> list[Row]:
    """The total for each name, dearest first."""
    sums: defaultdict[str, Cost] = defaultdict(Cost)
    for name, cost in rows:
        sums[name] += cost
    return sorted(sums.items(), key=lambda row: (-row[1].dollars, -row[1].tokens, row[0]))


def _first(rows: list[Row], most: int, name_of_rest: str) -> list[Row]:
    return [*rows[:most], *_summed((name_of_rest, cost) for _, cost in rows[most:])]


def _table(who: Speaker, heading: str, rows: list[Row]) -> list[str]:
    lines = [who.say("cost-row", name=name, cost=describe_cost(cost, who.language)) for name, cost in rows]
    return [who.say(heading), *lines] if lines else []
