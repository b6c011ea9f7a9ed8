"""The agenda: what is open and what is coming, on request or each morning."""

import asyncio
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass
from datetime import UTC, date, datetime, time, timedelta
from itertools import islice, pairwise, takewhile

from models import reminders
from models.claims import Run
from models.database import Tx
from models.jobs import Job
from services.app import App
from services.base.messages import Button, Message, Span, in_rows
from services.base.text import shorten
from services.pipeline.producer import Producer, Reader
from services.pipeline.speakers import Speaker, creator_of
from services.reminders.model import occurrences
from services.reminders.model.occurrences import Occurrence
from services.reminders.model.reminder import Reminder, ahead_here
from services.reminders.model.timeline import TICK, Alert, whole_second
from services.reminders.verbs.morning_agenda import as_note
from services.reminders.views import words
from services.reminders.views.button_data import (
    AgendaButton,
    DropAllButton,
    DropOnAgendaButton,
    MoveOverdueButton,
    TickAllButton,
    TickButton,
    seconds_of,
)
from services.reminders.views.members import as_viewer, member_names
from services.timing.calendar_words import clock_words
from services.timing.phrasing import clock_time
from services.timing.recurrence import Recurrence
from services.timing.zones import zone_label

MAX_DAYS = 31
_OPEN_SHOWN = 8
_COMING_SHOWN = 42
_TIMES_SHOWN = 4  # the most times listed for one reminder in one day
_CONTENT_SHOWN = 48


@dataclass(frozen=True)
class _Row:
    """One reminder on one day."""

    reminder: Reminder
    times: Sequence[Alert]  # an alert that isn't at its event warns of an event beyond the agenda's days


@dataclass(frozen=True)
class _Agenda:
    opened: Sequence[Occurrence]
    days: dict[date, list[_Row]]
    names: dict[int, str]


async def message(
    tx: Tx, who: Speaker, now: datetime, first: date | None = None, days: int = 1, *, drops: bool = False
) -> Message:
    """The agenda for that many days from `first`, by default today. Open occurrences are shown only with today.

    With `drops`, its buttons drop what is open, in place of ticking it.
    """
    who = await as_viewer(tx, who)
    today, days = now.astimezone(who.zone).date(), min(max(days, 1), MAX_DAYS)
    first = first or today
    agenda = await _read(tx, who, now, first, days)
    return _render(agenda, who, now, days, drops=drops) if agenda else _nothing(who, today, first, days)


async def _read(tx: Tx, who: Speaker, now: datetime, first: date, days: int) -> _Agenda | None:
    """What is open and coming on those days. None if there is nothing."""
    pending = await ahead_here(tx, who, now)
    starts = [datetime.combine(first + timedelta(days=n), time(), who.zone) for n in range(days + 1)]
    coming = await asyncio.to_thread(_coming, pending, starts, now)
    opened = []
    if starts[0] <= now < starts[-1]:
        snoozed = occurrences.snoozed_among(pending)
        found = await occurrences.open_here(tx, who, now, all_topics=not who.topic_id)
        on_its_day = {
            (row.reminder.root_id, whole_second(alert.event))
            for rows in coming.values()
            for row in rows
            for alert in row.times
            if alert.at == alert.event > now
        }
        for each in found:
            key, reminder = (each.reminder.id, each.event_at), each.reminder
            if not (key in on_its_day or (key in snoozed and not reminder.is_shared)):
                opened.append(each)
    return _Agenda(opened, coming, await member_names(tx, who)) if opened or coming else None


def _coming(pending: Sequence[Reminder], starts: Sequence[datetime], now: datetime) -> dict[date, list[_Row]]:
    edges = [start.astimezone(UTC) for start in starts]  # instants in one zone compare far quicker
    spans = {day.date(): span for day, span in zip(starts, pairwise(edges), strict=False) if span[1] > now}
    days: dict[date, list[_Row]] = {day: [] for day in spans}
    for reminder in (each for each in pending if each.details.role != "nag"):
        if not reminder.details.leads:
            daily = _plain_times(reminder, spans.values(), edges[-1])
        else:
            daily = (_warned_times(reminder, *span, max(edges[0], now), edges[-1]) for span in spans.values())
        for rows, times in zip(days.values(), daily, strict=True):
            rows += [_Row(reminder, times)] if times else []
    return {day: sorted(rows, key=lambda row: row.times[0].at) for day, rows in days.items() if rows}


def _plain_times(
    reminder: Reminder, spans: Iterable[tuple[datetime, datetime]], until: datetime
) -> Iterator[list[Alert]]:
    """The times on each day of a reminder that has no leads.

    The rule is walked once for speed, and restarted only to jump over a day with more times than are shown.
    """
    coming, at = None, reminder.fire_at
    for start, end in spans:
        if at < start or (coming is None and at < end):
            coming = (alert.at for alert in reminder.alerts(start - TICK))
            at = next(coming, until)
        times = list[Alert]()
        while coming and at < end and len(times) <= _TIMES_SHOWN:
            times.append(Alert(at, at))
            at = next(coming, until)
        yield times


def _warned_times(reminder: Reminder, start: datetime, end: datetime, since: datetime, until: datetime) -> list[Alert]:
    """One day's events of a reminder with leads, and its warnings of events outside `since` to `until`."""
    pause = reminder.details.pause
    events = takewhile(lambda at: at < end, reminder.timeline.events(max(start, since) - TICK))
    times = [Alert(at, at) for at in islice(events, _TIMES_SHOWN + 1) if not (pause and pause.covers(at))]
    earliest, latest = reminder.timeline.events_between(start, end)
    if pause or earliest < since or latest >= until:
        alerts = takewhile(lambda alert: alert.at < end, reminder.alerts(start - TICK))
        times += [alert for alert in islice(alerts, _TIMES_SHOWN + 1) if not since <= alert.event < until]
    return sorted(times)


def _render(agenda: _Agenda, who: Speaker, now: datetime, days: int, *, drops: bool = False) -> Message:
    blocks, shown = [], sorted(agenda.opened[:_OPEN_SHOWN], key=lambda each: (each.event_at, each.reminder.id))
    if shown:
        rows = [f"{n}. {_open_row(each, agenda, who, now)}" for n, each in enumerate(shown, 1)]
        if folded := len(agenda.opened) - len(shown):
            rows.append(who.say("agenda-more-open", count=folded))
        blocks.append((who.say("agenda-open"), rows))
    today, each_day = now.astimezone(who.zone).date(), _share(agenda)
    for day, coming in agenda.days.items():
        name = words.day_name(day, who.language)
        heading = {0: who.say("agenda-today", day=name), 1: who.say("agenda-tomorrow", day=name)}.get(
            (day - today).days, name
        )
        rows = [_coming_row(row, agenda, who, now) for row in coming[:each_day]]
        blocks.append((heading, [*rows, words.and_more(len(coming) - each_day, who)]))
    spans = [span for heading, rows in blocks for span in (Span("\n\n"), Span(heading, "bold"), words.lines(rows))]
    named = [*(each.reminder for each in shown), *(row.reminder for rows in agenda.days.values() for row in rows)]
    if who.in_group or any(each.is_sent_by(who) and each.zone_for(who.zone) != who.zone for each in named):
        spans.append(Span("\n\n" + who.say("agenda-zone", zone=zone_label(who.zone, who.language)), "italic"))
    listed = {n: each.reminder.id for n, each in enumerate(shown, 1)}
    dropping = _drops(shown, who, days)
    if drops and dropping:
        buttons = (*in_rows(dropping), _leaving_drops(agenda.opened, who, now, days))
    else:
        to_drops = [AgendaButton(days=days, drops=1).button(who.say("button-drop-some"))] * bool(dropping)
        buttons = (
            *in_rows(_ticks(shown, who, days)),
            *in_rows([*_for_all(agenda.opened, who, now, days), *to_drops], 2),
        )
    return Message(tuple(spans[1:]), buttons, listed=listed, outside=words.outside(named))


def _share(agenda: _Agenda) -> int:
    """How many rows a day may have, so that a full Monday doesn't push Friday off the screen."""
    sizes = [len(rows) for rows in agenda.days.values()]
    return next((most for most in range(_COMING_SHOWN, 0, -1) if sum(min(n, most) for n in sizes) <= _COMING_SHOWN), 1)


def _open_row(occurrence: Occurrence, agenda: _Agenda, who: Speaker, now: datetime) -> str:
    reminder = occurrence.reminder
    event_at = occurrence.event_at
    waiting_for = "" if reminder.details.across else words.names(occurrence.waiting_for, who.language)
    whom = waiting_for or _whom(reminder, [Alert(event_at, event_at)], agenda, who)
    when = clock_time(event_at, who.zone, who.language, now)
    days_ago = (now.astimezone(who.zone).date() - event_at.astimezone(who.zone).date()).days
    if occurrence.is_ahead(now):
        when = who.say("agenda-warning-of", when=when)
    elif days_ago == 1:
        when = who.say("agenda-yesterday", time=clock_words(event_at.astimezone(who.zone).time(), who.language))
    elif days_ago > 1:
        when = words.recent_moment(event_at, who, now)
    return " · ".join(filter(None, (shorten(reminder.content_at(event_at), _CONTENT_SHOWN), when, whom)))


def _coming_row(row: _Row, agenda: _Agenda, who: Speaker, now: datetime) -> str:
    times = [clock_words(alert.at.astimezone(who.zone).time(), who.language) for alert in row.times[:_TIMES_SHOWN]]
    listed = ", ".join(times) + (" …" if len(row.times) > _TIMES_SHOWN else "")
    facts = [f"{listed} {shorten(row.reminder.content_at(row.times[0].event), _CONTENT_SHOWN)}"]
    if all(alert.at != alert.event for alert in row.times):
        facts.append(who.say("agenda-warning-of", when=clock_time(row.times[0].event, who.zone, who.language, now)))
    return " · ".join(filter(None, (*facts, _whom(row.reminder, row.times[:_TIMES_SHOWN], agenda, who))))


def _whom(reminder: Reminder, times: Sequence[Alert], agenda: _Agenda, who: Speaker) -> str:
    whom = words.whose_and_when(reminder, who, [each.at for each in times], times[0].event)
    return shorten(whom or agenda.names.get(reminder.job.user_id, ""), _CONTENT_SHOWN)


def _ticks(shown: Sequence[Occurrence], who: Speaker, days: int) -> list[Button]:
    return [
        TickButton(reminder_id=each.reminder.id, at=seconds_of(each.event_at), days=days).button(f"✓ {n}")
        for n, each in enumerate(shown, 1)
        if not each.reminder.is_sent_by(who)
    ]


def _drops(shown: Sequence[Occurrence], who: Speaker, days: int) -> list[Button]:
    return [
        DropOnAgendaButton(reminder_id=each.reminder.id, at=seconds_of(each.event_at), days=days).button(f"✖ {n}")
        for n, each in enumerate(shown, 1)
    ]


def _leaving_drops(opened: Sequence[Occurrence], who: Speaker, now: datetime, days: int) -> tuple[Button, ...]:
    back = AgendaButton(days=days, drops=0).button(who.say("button-previous"))
    all_of_them = DropAllButton(shown_at=seconds_of(now), days=days).button(who.say("button-drop-all"))
    return (back, all_of_them) if len(_overdue(opened, who, now)) > 1 else (back,)


def _overdue(opened: Iterable[Occurrence], who: Speaker, now: datetime) -> list[Reminder]:
    return [each.reminder for each in opened if not (each.is_ahead(now) or each.reminder.is_sent_by(who))]


def _for_all(opened: Sequence[Occurrence], who: Speaker, now: datetime, days: int) -> list[Button]:
    overdue = _overdue(opened, who, now)
    ticking = TickAllButton(shown_at=seconds_of(now), days=days).button(who.say("button-tick-all"))
    moving = MoveOverdueButton(shown_at=seconds_of(now), days=days).button(who.say("button-overdue-tomorrow"))
    can_move = who.known_zone and any(not (each.subscribed or each.recurrence) for each in overdue)
    return [*[ticking] * (len(overdue) > 1), *[moving] * bool(can_move)]


def _nothing(who: Speaker, today: date, first: date, days: int) -> Message:
    start, end = (words.day_name(day, who.language) for day in (first, first + timedelta(days=days - 1)))
    if days > 1:
        return Message.plain(who.say("agenda-empty-days", first=start, last=end))
    return Message.plain(who.say("agenda-empty-today") if first == today else who.say("agenda-empty-day", day=start))


class AgendaProducer(Producer[Message]):
    """Sends the morning agenda, unless the day is empty."""

    source = reminders.AGENDA

    def __init__(self, app: App) -> None:
        self._app = app

    async def prepare(self, run: Run) -> Message | None:
        now = self._app.clock.now()
        async with self._app.db.read() as tx:
            who = await creator_of(tx, run.job, self._app.settings)
            agenda = await _read(tx, who, now, now.astimezone(who.zone).date(), 1)
        return _render(agenda, who, now, 1) if agenda else None

    def render(self, run: Run, prepared: Message | None, reader: Reader, now: datetime) -> Message | None:
        return prepared

    def next_occurrence(self, job: Job, after: datetime) -> datetime | None:
        return Recurrence.from_json(job.data).after(after)

    def replaces_unsent(self, job: Job) -> bool:
        return True


async def morning_setting(tx: Tx, who: Speaker) -> Message:
    for job in await reminders.morning_agendas(tx, who.chat_id, who.topic_id):
        return Message.plain(as_note(Recurrence.from_json(job.data)).in_words(who.language))
    return Message.plain(who.say("agenda-usage"))
