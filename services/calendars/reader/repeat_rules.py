"""An event's RRULE, as the program that wrote it meant it."""

import re
from dataclasses import replace
from datetime import UTC, date, datetime, time, timedelta
from zoneinfo import ZoneInfo

from services.base.errors import Refusal
from services.timing.patterns import Pattern, outruns_short_months
from services.timing.recurrence import Recurrence
from services.timing.rules import MAX_COUNT, Rule, end_of_day

# Parts to drop from a rule: ways of writing "for ever", parts left empty, and programs' own extensions.
_IDLE_PART = re.compile(rf"COUNT=(-\d+|0|\d{{{len(str(MAX_COUNT))},}})|INTERVAL=0|[A-Z]+=|X-.*|")
_UNTIL_IN_UTC = re.compile(r"UNTIL=(\d{8}T\d{6}Z)")


def read_rule(
    text: str, start: datetime, zone: ZoneInfo, *, all_day: bool, author: ZoneInfo | None
) -> Recurrence | None:
    """The series of an RRULE, or None if it ends before its start. `author` is the file's zone, if known."""
    text = ";".join(part for part in "".join(text.upper().split()).split(";") if not _IDLE_PART.fullmatch(part))
    text, is_lunar = re.subn("RSCALE=CHINESE", "", text)
    if all_day:
        text = _UNTIL_IN_UTC.sub(lambda until: f"UNTIL={_last_day(until[1], author):%Y%m%d}", text)
    try:
        rule = Rule.parse(text, zone)
        if rule.until and all_day:
            rule = replace(rule, until=end_of_day(rule.until))
        wall = start.replace(tzinfo=None)
        if rule.until and rule.until < wall:
            return None
        if not is_lunar and "SKIP=" not in text and outruns_short_months(Pattern(rule, wall, zone, None).rule):
            rule = replace(rule, omits_short_months=True)
        return Recurrence.build(str(rule), start, zone, "lunar" if is_lunar else None)
    except Refusal:  # the original refusal explains how to write a rule, which is no help to someone importing a file
        raise Refusal("ics-rule-unsupported") from None


def _last_day(text: str, author: ZoneInfo | None) -> date:
    """The last date of an all-day series.

    Some programs write it as the UTC instant when that day begins or ends locally.
    """
    until = datetime.fromisoformat(text).astimezone(UTC)
    if until.time() in (time(), time(23, 59, 59)) or until.year == date.max.year:
        return until.date()
    if author:
        return until.astimezone(author).date()
    if until.minute % 15 == 14:  # such as 04:59:59, the end of the day before in New York
        return (until - timedelta(hours=10, minutes=30)).date()
    return (until + timedelta(hours=11, minutes=59)).date()  # such as 23:00, the next day's start in Berlin
