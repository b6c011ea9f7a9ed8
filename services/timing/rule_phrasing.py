"""A repeat rule in words. A rule that these words can't express is shown as its RRULE."""

from collections.abc import Iterable
from dataclasses import replace
from datetime import date, time
from itertools import islice

from babel.lists import format_list

from locales import Language, say
from services.timing.calendar_words import WEEKDAY_KEYS, clock_words, date_words, month_words, weekday_words
from services.timing.chinese_calendar import last_known_workday_year
from services.timing.courses import Step
from services.timing.patterns import outruns_short_months
from services.timing.recurrence import Recurrence
from services.timing.rules import MONDAY_TO_FRIDAY, Rule, Weekday, minute_of_day

_WEEKEND = (Weekday(5), Weekday(6))
_MOST_TIMES_LISTED = 12
_MOST_DATES_LISTED = 4


class _NoWords(Exception):
    """The rule has a part that the words would leave out."""


def describe(recurrence: Recurrence, language: Language) -> str:
    """A series in words, such as "every other week on Monday, 5 times". A single time of day is left to the card."""
    words = _Words(recurrence, language)
    if not recurrence.rule:
        return words.dates()
    try:
        clauses = [words.days(), *words.times(), *words.season(), *words.course(), *words.limits()]
    except _NoWords:
        clauses = [recurrence.rule]
        if recurrence.calendar:
            clauses.append(say(language, "rule-by-calendar", calendar=recurrence.calendar))
    if days := recurrence.days_ahead:
        clauses.append(say(language, "rule-days-before" if days > 0 else "rule-days-after", count=abs(days)))
    if recurrence.added:
        clauses.append(say(language, "rule-added-dates", count=len(recurrence.added)))
    return say(language, "rule-comma").join(clauses)


def caveats(recurrences: Iterable[Recurrence | None], language: Language) -> list[str]:
    """What a card or a list of these series should add, each sentence once."""
    if any(each and each.calendar == "cn_workday" for each in recurrences):
        return [say(language, "rule-workday-caveat", year=str(last_known_workday_year()))]
    return []


class _Words:
    def __init__(self, recurrence: Recurrence, language: Language) -> None:
        self.recurrence = recurrence
        self.language = language
        self.rule = _simplified(recurrence.pattern.rule)
        self.on_workdays = recurrence.calendar == "cn_workday"

    def dates(self) -> str:
        series = self.recurrence
        dates = [at.astimezone(series.zone) for at in islice(series.occurrences(), _MOST_DATES_LISTED + 1)]
        if not 0 < len(dates) <= _MOST_DATES_LISTED:
            return self._say("rule-set-dates", count=len(series.added) + 1)
        named = [self._date(at.date(), "time-format-day") for at in dates]
        if len(set(clocks := [self._clock(at.time()) for at in dates])) > 1:
            named = [f"{day} {clock}" for day, clock in zip(named, clocks, strict=True)]
        return self._say("rule-on-dates", dates=self._list(named))

    def days(self) -> str:
        rule = self.rule
        if rule.year_days or rule.week_numbers:
            raise _NoWords
        if self.recurrence.calendar == "lunar":
            return self._lunar()
        if rule.frequency in ("MONTHLY", "YEARLY"):
            return self._within_months()
        if rule.month_days or rule.positions or (self.on_workdays and rule.weekdays):
            raise _NoWords
        window = rule.window
        frequency, interval = window.frequency_and_interval if window else (rule.frequency, rule.interval)
        every = self._say(f"rule-every-{frequency.lower()}", interval=interval)
        if self.on_workdays:
            is_daily = rule.frequency == "DAILY" and rule.interval == 1 and not window
            return self._say("rule-every-workday") if is_daily else self._say("rule-only-workdays", every=every)
        if not rule.weekdays:
            return every
        kind = {MONDAY_TO_FRIDAY: "weekdays", _WEEKEND: "weekend"}.get(rule.weekdays, "other")
        if len(left_out := set(range(7)) - {weekday.day for weekday in rule.weekdays}) == 1:
            day = weekday_words(min(left_out), "but", self.language)
            if rule.frequency == "WEEKLY" and rule.interval == 1 and not window:
                return self._say("rule-every-day-but", day=day)
            if rule.frequency != "WEEKLY" or window:
                return self._say("rule-but-not-on", every=every, day=day)
        names = self._list(weekday_words(weekday.day, "on", self.language) for weekday in rule.weekdays)
        first = WEEKDAY_KEYS[rule.weekdays[0].day]
        if rule.frequency != "WEEKLY" or window:
            return self._say("rule-only-on", every=every, kind=kind, days=names, weekday=first)
        if rule.interval > 1:
            return self._say("rule-weeks-on", every=every, days=names, weekday=first)
        names = self._list(weekday_words(weekday.day, "each", self.language) for weekday in rule.weekdays)
        return self._say("rule-each-week", kind=kind, days=names, weekday=first)

    def times(self) -> list[str]:
        rule, pattern = self.rule, self.recurrence.pattern
        if not (rule.hours or rule.minutes or rule.clocks):
            return []
        if self.recurrence.lead and not rule.is_once_a_day:
            raise _NoWords
        if window := rule.window:
            return [self._say("rule-from-to", first=self._clock(window.opens), last=self._clock(window.closes))]
        times = pattern.times
        if rule.is_within_a_day:
            if 24 * 3600 % rule.step_seconds:
                raise _NoWords
            times = next(pattern.days(pattern.start.date()))[1]
        elif times == [pattern.start.time()]:
            return []
        clocks = [self._clock(clock) for clock in times]
        if rule.is_within_a_day and len(times) > 2:
            minutes = [*map(minute_of_day, times)]
            if minutes == list(range(minutes[0], minutes[-1] + 1, rule.step_seconds // 60)):
                return [self._say("rule-from-to", first=clocks[0], last=clocks[-1])]
        if len(times) > _MOST_TIMES_LISTED:
            raise _NoWords
        return [self._say("rule-at-times", times=self._list(clocks))]

    def season(self) -> list[str]:
        rule, clauses = self.rule, []
        if rule.months and rule.frequency != "YEARLY":
            firsts = [month for month in rule.months if (month - 2) % 12 + 1 not in rule.months]
            lasts = [month for month in rule.months if month % 12 + 1 not in rule.months]
            if len(firsts) == 1 and len(rule.months) > 2:
                first, last = month_words(firsts[0], "from", self.language), month_words(lasts[0], "to", self.language)
                clauses.append(self._say("rule-season", kind="months", first=first, last=last))
            elif firsts:
                months = self._list(month_words(month, "in", self.language) for month in rule.months)
                clauses.append(self._say("rule-in-months", months=months))
        if rule.season:
            first, last = (self._date(date(2000, *end), "time-format-anniversary") for end in rule.season)
            clauses.append(self._say("rule-season", kind="dates", first=first, last=last))
        return clauses

    def course(self) -> list[str]:
        if not (course := self.rule.course):
            return []
        first, *later = map(self._step, course.steps)
        clauses = [first, *(self._say("rule-then", step=step) for step in later)]
        if course.rounds != 1:
            clauses.append(self._say("rule-rounds", count=course.rounds or 0))
        return [*clauses, self._say("rule-course-from", day=self._date(course.first_day, "time-format-date"))]

    def _step(self, step: Step) -> str:
        if step.is_off:
            return self._say("rule-step-off", days=step.days or 0)
        said = [step.label, self._say("rule-every-daily", interval=step.every) if step.every > 1 else ""]
        if step.times:
            clocks = map(self._clock, step.among(self.recurrence.pattern.times))
            said.append(self._say("rule-step-times", times=self._list(clocks)))
        length = self._say("rule-step-days", days=step.days or 0)
        return " ".join(filter(None, (*said, length)))

    def limits(self) -> list[str]:
        rule, clauses = self.rule, []
        if self.recurrence.calendar != "lunar" and outruns_short_months(rule):
            omitted = rule.omits_short_months
            clauses.append(self._say("rule-short-months-omitted" if omitted else "rule-short-months-last-day"))
        if days := self._whole_days():
            clauses.append(self._say("rule-for-days", count=days))
        elif rule.count:
            clauses.append(self._say("rule-count", count=rule.count))
        if rule.until:
            day = self._date(rule.until.date(), "time-format-date-year")
            covers_the_day = rule.until.time() >= self.recurrence.pattern.times[-1].replace(microsecond=0)
            if rule.is_elapsed:
                covers_the_day = f"{rule.until:%H:%M}" == "23:59"
            until = day if covers_the_day else f"{day} {self._clock(rule.until.time())}"
            clauses.append(self._say("rule-until", until=until))
        return clauses

    def _whole_days(self) -> int:
        """The days that a daily series' COUNT comes to, or 0 where it isn't that simple."""
        rule, pattern = self.rule, self.recurrence.pattern
        plain = replace(rule, hours=(), minutes=(), clocks=(), window=None) == Rule("DAILY", count=rule.count)
        if not (plain and rule.count) or self.on_workdays or pattern.start.time() != pattern.times[0]:
            return 0
        days, rest = divmod(rule.count, len(pattern.times))
        return 0 if rest or days < 2 else days

    def _within_months(self) -> str:
        rule = self.rule
        kind = "dates" if rule.month_days and min(rule.month_days) > 0 else "other"
        if rule.frequency == "MONTHLY":
            return self._say("rule-monthly", interval=rule.interval, kind=kind, days=self._days_of_a_month())
        if not rule.months or (rule.positions and len(rule.months) > 1):
            raise _NoWords
        every = self._say("rule-every-yearly", interval=rule.interval)
        days = self._days_of_a_month()
        if len(rule.months) == len(rule.month_days) == 1 and rule.month_days[0] > 0:
            day = self._date(date(2000, rule.months[0], rule.month_days[0]), "time-format-anniversary")
            return self._say("rule-yearly-date", every=every, date=day)
        months = self._list(month_words(month, "of", self.language) for month in rule.months)
        return self._say("rule-yearly", every=every, kind=kind, months=months, days=days)

    def _days_of_a_month(self) -> str:
        rule = self.rule
        if rule.positions:
            if rule.month_days or rule.weekdays != MONDAY_TO_FRIDAY or not (rule.is_once_a_day or rule.clocks):
                raise _NoWords
            unit = self._say("rule-unit-workday" if self.on_workdays else "rule-unit-weekday")
            return self._list(self._nth(n, unit) for n in _from_the_front(rule.positions))
        if self.on_workdays or (rule.month_days and rule.weekdays) or any(not day.nth for day in rule.weekdays):
            raise _NoWords
        if rule.weekdays:
            return self._list(map(self._nth_weekday, rule.weekdays))
        return self._list(
            self._say("rule-month-day", day=n) if n > 0 else self._nth(n, self._say("rule-unit-day"))
            for n in _from_the_front(rule.month_days)
        )

    def _lunar(self) -> str:
        rule = self.rule
        if min(rule.month_days) < -1 or (rule.months and rule.frequency != "YEARLY"):
            raise _NoWords
        numbers = sorted({30 if n == -1 else n for n in rule.month_days})
        days = self._list(self._say("rule-lunar-days").split()[n - 1] for n in numbers)
        if rule.frequency == "MONTHLY":
            return self._say("rule-lunar-monthly", interval=rule.interval, days=days)
        every = self._say("rule-every-yearly", interval=rule.interval)
        if rule.months == (12,) and numbers == [30]:
            return self._say("rule-lunar-eve", every=every)
        months = self._list(self._say("rule-lunar-months").split()[n - 1] for n in rule.months)
        return self._say("rule-lunar-yearly", every=every, months=months, days=days)

    def _nth_weekday(self, weekday: Weekday) -> str:
        unit = self._say("rule-unit-named", name=weekday_words(weekday.day, "nth", self.language))
        return self._nth(weekday.nth, unit, WEEKDAY_KEYS[weekday.day])

    def _nth(self, nth: int, unit: str, weekday: str = "none") -> str:
        if abs(nth) > 5:
            raise _NoWords
        return self._say("rule-nth" if nth > 0 else "rule-nth-last", nth=abs(nth), unit=unit, weekday=weekday)

    def _date(self, day: date, pattern_key: str) -> str:
        return date_words(day, pattern_key, self.language)

    def _clock(self, clock: time) -> str:
        return clock_words(clock, self.language)

    def _list(self, items: Iterable[str]) -> str:
        return format_list(list(items), locale=self.language)

    def _say(self, key: str, **values: object) -> str:
        return say(self.language, key, **values)


def _from_the_front(numbers: tuple[int, ...]) -> list[int]:
    return sorted(numbers, key=lambda n: (n < 0, n))


def _simplified(rule: Rule) -> Rule:
    """An equivalent rule in a form that has words. Outlook, for one, writes everything with BYSETPOS."""
    plain_weekdays = [weekday for weekday in rule.weekdays if not weekday.nth]
    in_one_month = rule.frequency == "MONTHLY" or (rule.frequency == "YEARLY" and len(rule.months) == 1)
    if rule.positions and in_one_month and (rule.is_once_a_day or rule.clocks):
        if not rule.month_days and len(plain_weekdays) == len(rule.weekdays) == 1:
            weekdays = tuple(Weekday(plain_weekdays[0].day, n) for n in _from_the_front(rule.positions))
            return replace(rule, weekdays=weekdays, positions=())
        if not rule.month_days and len(plain_weekdays) == 7:
            return replace(rule, weekdays=(), month_days=rule.positions, positions=(), omits_short_months=True)
        if not rule.weekdays and rule.positions == (-1,) and rule.month_days in ((28, 29), (28, 29, 30)):
            simple = replace(rule, month_days=rule.month_days[-1:], positions=(), omits_short_months=False)
            return simple if outruns_short_months(simple) else rule
    if rule.interval == 1 and not (rule.positions or rule.month_days) and len(plain_weekdays) == len(rule.weekdays):
        if rule.frequency in ("DAILY", "WEEKLY") and len(plain_weekdays) == 7:
            return replace(rule, frequency="DAILY", weekdays=())
        if rule.weekdays and not rule.is_within_a_day:
            return replace(rule, frequency="WEEKLY")
    return rule
