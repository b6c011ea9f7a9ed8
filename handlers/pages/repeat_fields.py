"""A repeat as the fields of a form, and back. A repeat that the fields can't express is shown as its raw rule."""

from contextlib import suppress
from dataclasses import replace
from datetime import datetime
from itertools import takewhile

from babel import Locale

from handlers.pages.fields import Fields, wall_time, whole_number
from locales import Language, say
from services.base.errors import Refusal
from services.timing.courses import Course, Step
from services.timing.recurrence import Recurrence
from services.timing.rules import WEEKDAY_CODES, Rule

UNITS = ("MINUTELY", "HOURLY", "DAILY", "WEEKLY", "MONTHLY", "YEARLY")
STEP_COLUMNS = ("step.days", "step.off", "step.label")
_NTHS = (0, 1, 2, 3, 4, 5, -1)
_NO_REPEAT = Fields.of(
    **dict.fromkeys(("repeat", "rule", "dates", "weekdays", "nth", "month_days", "months", "times", "opens", "closes")),
    **dict.fromkeys(("until", "count", "calendar", "season_opens", "season_closes", "first_day", *STEP_COLUMNS)),
    every=1,
    rounds=1,
)


def options(language: Language) -> dict[str, object]:
    """What the form offers, each a value and its label."""
    locale = Locale(language)
    days = [(locale.first_week_day + n) % 7 for n in range(7)]
    kinds = [(each, say(language, f"page-repeat-{each}")) for each in (*UNITS[2:], *UNITS[1::-1], "dates", "rule")]
    return {
        "units": UNITS,
        "step_columns": STEP_COLUMNS,
        "repeats": [("", say(language, "page-never")), *kinds],
        "weekdays": [(WEEKDAY_CODES[each], locale.days["stand-alone"]["abbreviated"][each]) for each in days],
        "nths": [(each or "", say(language, "page-nth-choice", nth=each)) for each in _NTHS],
        "month_days": [*((each, each) for each in range(1, 32)), (-1, say(language, "page-month-end"))],
        "months": sorted(locale.months["stand-alone"]["abbreviated"].items()),
    }


def fields_of(series: Recurrence | None, coming: datetime) -> Fields:
    """`coming` is the occurrence that the form's date and time show, on the series' clock."""
    if series is None:
        return _NO_REPEAT
    if not series.rule:
        later = [f"{each.astimezone(series.zone):%Y-%m-%dT%H:%M}" for each in series.occurrences(coming)]
        return _NO_REPEAT | Fields.of(repeat="dates", dates=later)
    rule = _from_now_on(series, coming)
    base = _NO_REPEAT | Fields.of(rule=rule, calendar=series.calendar)
    fields = base | _parts_of(rule, coming) | _course_of(rule.course)
    with suppress(Refusal):
        if Rule.parse(rule_of(fields | Fields.of(time=f"{coming:%H:%M}")), series.zone) == rule:
            return fields
    return base | Fields.of(repeat="rule")


def _from_now_on(series: Recurrence, coming: datetime) -> Rule:
    """The series' rule with what is left of its count, and with its hours and minutes written as times of day."""
    rule, times = Rule.parse(series.rule, series.zone), tuple(series.pattern.times)
    if rule.count:
        spent = takewhile(lambda at: at < coming, replace(series, skipped=(), added=()).occurrences())
        rule = replace(rule, count=max(rule.count - sum(1 for _ in spent), 1))
    if rule.is_within_a_day or rule.window or rule.positions:
        return rule
    clocks = tuple(each.replace(second=0, microsecond=0) for each in times[: len(times) * (len(times) > 1)])
    return replace(rule, hours=(), minutes=(), clocks=clocks)


def _parts_of(rule: Rule, coming: datetime) -> Fields:
    unit, every, window = rule.frequency, rule.interval, rule.window
    if window:
        unit, every = ("MINUTELY", window.step) if window.step % 60 else ("HOURLY", window.step // 60)
    return Fields.of(
        repeat=unit if unit in UNITS else "rule",
        every=every,
        weekdays=[WEEKDAY_CODES[each.day] for each in rule.weekdays],
        nth=next((each.nth for each in rule.weekdays if each.nth in _NTHS), 0),
        month_days=[each for each in (*range(1, 32), -1) if each in rule.month_days],
        months=list(rule.months),
        times=[] if window else [f"{each:%H:%M}" for each in rule.clocks if f"{each:%H:%M}" != f"{coming:%H:%M}"],
        opens=window and f"{window.opens:%H:%M}",
        closes=window and f"{window.closes:%H:%M}",
        until=rule.until and rule.until.date(),
        count=rule.count,
        season_opens=rule.season and "{}-{:02}-{:02}".format(coming.year, *rule.season.opens),
        season_closes=rule.season and "{}-{:02}-{:02}".format(coming.year, *rule.season.closes),
    )


def _course_of(course: Course | None) -> Fields:
    if course is None:
        return Fields()
    rows = [(step.days or "", "off" * step.is_off, step.label) for step in course.steps]
    columns = dict(zip(STEP_COLUMNS, map(list, zip(*rows, strict=True)), strict=True))
    return Fields.of(rounds=course.rounds, first_day=course.first_day, **columns)


def _course_parts(fields: Fields) -> dict[str, object]:
    if not (rows := fields.rows(*STEP_COLUMNS)):
        return {}
    steps = (Step(whole_number(days) if days else None, "" if off else label, bool(off)) for days, off, label in rows)
    is_once, first_day = fields["rounds"] == "1", fields.day("first_day")
    return {
        "STEPS" if is_once else "CYCLE": ",".join(map(str, steps)),
        "ROUNDS": not is_once and fields["rounds"],
        "FROM": first_day and f"{first_day:%Y%m%d}",
    }


def rule_of(fields: Fields) -> str:
    """The rule that the fields describe, or "" for no repeat. Fields that the form hides for this unit are ignored."""
    unit = fields["repeat"]
    if unit == "rule":
        return fields["rule"] or "?"
    if unit == "dates":
        return "RDATE=" + ",".join(f"{wall_time(each):%Y%m%dT%H%M}" for each in fields.all("dates") or [""])
    if not unit:
        return ""
    is_short, is_long, until = unit in UNITS[:2], unit in UNITS[-2:], fields.day("until")
    parts = {
        "FREQ": unit,
        "INTERVAL": fields["every"],
        "BYDAY": ",".join(fields["nth"] * is_long + each for each in fields.all("weekdays")),
        "BYMONTHDAY": is_long and ",".join(fields.all("month_days")),
        "BYMONTH": ",".join(fields.all("months")),
        "BYTIME": not is_short and fields["times"] and ",".join(sorted({fields["time"], *fields.all("times")})),
        "BETWEEN": is_short and (fields["opens"] or fields["closes"]) and f"{fields['opens']}-{fields['closes']}",
        "SEASON": "-".join(f"{day:%m%d}" for day in map(fields.day, ("season_opens", "season_closes")) if day),
        "COUNT": fields["count"],
        "UNTIL": until and f"{until:%Y%m%d}",
        **_course_parts(fields),
    }
    return ";".join(f"{name}={value}" for name, value in parts.items() if value)
