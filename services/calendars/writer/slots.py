"""The events that make a calendar app alert exactly when a reminder would be sent.

A series is proposed as rules, and those are compared with what will really be sent. Each occurrence that differs,
through a pause, a holiday or a clock change, is excluded from its rule and written as an event of its own. No list of
dates (RDATE) is used, since Outlook and Apple Calendar pass over those.
"""

from collections import defaultdict
from collections.abc import Iterable
from dataclasses import dataclass, field
from datetime import UTC, datetime, timedelta
from zoneinfo import ZoneInfo

from services.calendars.writer.portable_rules import Strand, strands_of
from services.reminders.model.reminder import Reminder
from services.reminders.model.timeline import whole_second
from services.timing.chinese_calendar import last_known_workday_year
from services.timing.recurrence import Recurrence, shifted
from services.timing.rules import Rule
from services.timing.zones import UTC_ZONE

# Alerts are compared for over a year, so that both clock changes are seen, and sparse ones for up to ten.
_COMPARED = timedelta(days=400)
_HORIZON = timedelta(days=3653)
_FEWEST_ALERTS = 60
_GLANCE = 400
_TWO_WEEKS = 14  # alerts; enough for a rule that is the same each week
_DAYTIME = range(5, 22)
_MOST_SINGLES = 400
_MOST_EXCLUDED = 2000


@dataclass
class Slot:
    """One VEVENT of the file."""

    start: datetime
    triggers: list[timedelta]
    rule: Rule | None = None
    until: datetime | None = None
    excluded: list[datetime] = field(default_factory=list)


@dataclass(frozen=True)
class EventLayout:
    slots: list[Slot]
    listed_until: datetime | None = None  # set if the series goes on beyond what is written


def lay_out(reminder: Reminder, zone: ZoneInfo, now: datetime, most_alerts: int) -> EventLayout:
    """The calendar events for one reminder. `most_alerts` bounds the work."""
    # its last warning was sent but the event is still ahead, so export it with its past alarms
    if reminder.is_only_warned(now):
        warnings = (at for _, at in reminder.timeline.warnings_of(reminder.event_at) if at <= now)
        return EventLayout(
            _singles(dict.fromkeys(map(whole_second, warnings), whole_second(reminder.event_at)), zone, now)
        )
    if series := reminder.recurrence:
        # With no calendar, season, warning or pause, little can differ from the rule, so fewer alerts are compared.
        has_gaps = series.calendar or series.pattern.rule.season or reminder.timeline.pause
        is_bare = not (has_gaps or series.lead or reminder.details.leads)
        until = now + _COMPARED
        if series.calendar == "cn_workday":
            until = max(until, datetime(last_known_workday_year() + 1, 2, 1, tzinfo=UTC))
        alerts, is_whole = _coming_alerts(
            reminder, now, until, min(most_alerts, _glance(series)) if is_bare else most_alerts
        )
        if alerts and (layout := _by_rules(reminder, series, alerts, is_whole, now)):
            return layout
    most_alerts = min(most_alerts, _MOST_SINGLES * len(reminder.leads))
    alerts, is_whole = _coming_alerts(reminder, now, now + _HORIZON, most_alerts)
    singles = _singles(alerts, zone, now)
    return EventLayout(singles, None if is_whole else singles[-1].start)


def _glance(series: Recurrence) -> int:
    """How many alerts of a plain series to compare. A daytime series needs few, since no clock change touches it."""
    pattern = series.pattern
    is_daytime = pattern.rule.is_once_a_day and pattern.times[0].hour in _DAYTIME
    if not is_daytime or series.skipped or series.added:
        return _GLANCE
    is_plain = pattern.rule.frequency in ("DAILY", "WEEKLY") and not pattern.rule.is_narrowed
    return _TWO_WEEKS if is_plain else _FEWEST_ALERTS


def _coming_alerts(
    reminder: Reminder, now: datetime, until: datetime, most: int
) -> tuple[dict[datetime, datetime], bool]:
    """Each coming alert's time with its event's, to the second, and whether those are all the alerts."""
    alerts: dict[datetime, datetime] = {}
    for alert in reminder.alerts():
        is_far = alert.at > now + _HORIZON or (alert.at > until and len(alerts) >= _FEWEST_ALERTS)
        if len(alerts) >= most or (is_far and len(alerts) > len(reminder.leads)):
            return alerts, False
        alerts[whole_second(alert.at)] = whole_second(alert.event)
    return alerts, True


def _by_rules(
    reminder: Reminder, series: Recurrence, alerts: dict[datetime, datetime], is_whole: bool, now: datetime
) -> EventLayout | None:
    leads, zone = [timedelta(minutes=lead) for lead in reminder.leads], series.zone
    first, last = min(alerts), max(alerts)
    skipped = {whole_second(at) for at in series.skipped}
    # Beyond the compared alerts the rule is trusted to go on, unless a pause, holiday, season or quiet hours will
    # interrupt it.
    pause = reminder.timeline.pause
    is_paused_later = pause is not None and (pause.until is None or pause.until > last)
    has_holidays_later = series.calendar is not None and last.year <= last_known_workday_year()
    has_gaps_later = is_paused_later or has_holidays_later or series.pattern.rule.season or reminder.timeline.quiet
    goes_on = not (is_whole or has_gaps_later)
    end = _last_start(series) if goes_on else shifted(max(alerts.values()), series.lead, zone)

    slots, left = [], dict(alerts)
    for strand in strands_of(series, shifted(min(alerts.values()), series.lead, zone)):
        until = min(filter(None, (end, strand.until)), default=None)
        slot = Slot(strand.start, [-(series.lead + lead) for lead in leads], strand.rule, until)
        is_of_use = False
        for start in strand.starts():
            event = series.due_for(start.astimezone(UTC))
            due = [shifted(event, -lead, zone) for lead in leads]
            if (until and start.astimezone(UTC) > until) or (goes_on and min(due) > last):
                break
            coming = [at for at in due if at >= first or at > now]
            # Across a clock change, some programs count an alarm by the clock and others by elapsed time. Both must
            # agree.
            is_plain = due == [(start + trigger).astimezone(UTC) for trigger in slot.triggers]
            is_sent = all(at in alerts or (at > last and goes_on) for at in coming)
            if is_plain and is_sent and event not in skipped and not _is_doubled(start, series):
                is_of_use = True
                for at in coming:
                    left.pop(at, None)
            else:
                slot.excluded.append(start)
                if len(slot.excluded) > _MOST_EXCLUDED:
                    return None
                left |= {at: event for at in coming if at > last and goes_on and event in alerts.values()}
        if goes_on:
            slot.excluded += _starts_of((at for at in skipped if at > last), series, strand)
        if is_of_use or (goes_on and (end is None or strand.start <= end)):
            slots.append(slot)
    if goes_on:
        for event in (whole_second(at) for at in series.added if at > last and whole_second(at) not in skipped):
            left |= {shifted(event, -lead, zone): event for lead in leads}
    singles = _singles(left, zone, now)
    if not slots or len(singles) > _MOST_SINGLES:
        return None
    slots.sort(key=lambda slot: slot.start)
    return EventLayout([*slots, *singles], None if is_whole or goes_on else end)


def _is_doubled(start: datetime, series: Recurrence) -> bool:
    """Whether a clock change pushes this time onto another of the series, which is then sent once."""
    shown = start.astimezone(UTC).astimezone(start.tzinfo).time()
    return shown != start.time() and shown in {clock.replace(microsecond=0) for clock in series.pattern.times}


def _starts_of(events: Iterable[datetime], series: Recurrence, strand: Strand) -> list[datetime]:
    return [shifted(event, series.lead, series.zone).astimezone(strand.start.tzinfo) for event in sorted(events)]


def _last_start(series: Recurrence) -> datetime | None:
    rule = series.pattern.rule
    # A strand begins at the coming occurrence, so a COUNT becomes a date.
    ends = series.last_counted, rule.end and rule.end.replace(tzinfo=series.zone)
    return min(map(whole_second, filter(None, ends)), default=None)


def _singles(alerts: dict[datetime, datetime], zone: ZoneInfo, now: datetime) -> list[Slot]:
    by_event = defaultdict(list)
    for at, event in sorted(alerts.items()):
        # an alert for a past event becomes an event of its own, since apps ignore a past event's alarms
        by_event[event if event > now else at].append(at)
    slots = []
    for event, instants in sorted(by_event.items()):
        local, triggers = event.astimezone(zone), [at - event for at in instants]
        # Near a clock change a local time can be ambiguous, so such an event is written in UTC.
        shown = [at.astimezone(zone) for at in (event, *instants)]
        is_clear = all(not at.fold and at.utcoffset() == local.utcoffset() for at in shown)
        slots.append(Slot(local if is_clear else event.astimezone(UTC_ZONE), triggers))
    return slots
