"""Cron expressions: five fields, or six with the seconds first."""

import unicodedata
from collections.abc import Iterator
from datetime import UTC, datetime, timedelta
from itertools import takewhile
from zoneinfo import ZoneInfo

from cronsim import CronSim, CronSimError

from services.base.errors import Refusal
from services.base.text import shorten

_SHORTHANDS = {
    "@hourly": "0 * * * *",
    "@daily": "0 0 * * *",
    "@weekly": "0 0 * * 0",
    "@monthly": "0 0 1 * *",
    "@yearly": "0 0 1 1 *",
}
_LONGEST = 200
_ANY_DAY = datetime(2024, 1, 1, tzinfo=UTC)


def checked_cron(text: str) -> str:
    """The expression in its plain form. Refuses one that is invalid or never matches a date."""
    expression = " ".join(unicodedata.normalize("NFKC", text).replace("?", "*").split())
    expression = _SHORTHANDS.get(expression.lower(), expression)
    try:
        if len(expression) > _LONGEST:
            raise CronSimError("too long")
        if next(CronSim(expression, _ANY_DAY), None) is None:
            raise CronSimError("no such day")
    except (CronSimError, ValueError) as error:
        raise Refusal("job-bad-cron", text=shorten(text, 60), cause=str(error).lower()) from None
    return expression


def first_after(expression: str, zone: ZoneInfo, instant: datetime) -> datetime | None:
    # In the hour that a clock change repeats, cronsim can answer with an instant that has passed.
    return next((at for at in _walk(expression, zone, instant, reverse=False) if at > instant), None)


def last_until(expression: str, zone: ZoneInfo, instant: datetime) -> datetime | None:
    earlier = _walk(expression, zone, instant + timedelta(seconds=1), reverse=True)
    if (found := next((at for at in earlier if at <= instant), None)) is None:
        return None
    # Going back from the hour that a clock change repeats, cronsim misses the later times of its first pass.
    return max([found, *takewhile(lambda at: at <= instant, _walk(expression, zone, found, reverse=False))])


def _walk(expression: str, zone: ZoneInfo, start: datetime, *, reverse: bool) -> Iterator[datetime]:
    fields, seconds = expression.split(), timedelta()
    # Fixed seconds are split off, since only with five fields does cronsim run a daily job once across a clock change.
    if len(fields) == 6 and fields[0].isdecimal():
        seconds = timedelta(seconds=int(fields.pop(0)))
    for local in CronSim(" ".join(fields), (start - seconds).astimezone(zone), reverse=reverse):
        yield local.astimezone(UTC) + seconds
