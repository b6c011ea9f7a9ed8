"""A reminder as people see it. A card is built from the stored row, never from a model's words."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass, replace
from datetime import datetime, timedelta
from zoneinfo import ZoneInfo

from models import occurrences as records
from models.database import Tx
from services.app import Context
from services.base.messages import Button, Message, Span, in_rows
from services.base.text import shorten
from services.pipeline.speakers import Speaker
from services.reminders.model import occurrences
from services.reminders.model.facts import Day, Interval, Length, Names, Note
from services.reminders.model.reminder import MAX_NAGS, Reminder
from services.reminders.views import later, todo, words
from services.reminders.views.button_data import (
    AlsoAtEventButton,
    CancelButton,
    CancelInSummaryButton,
    EveryYearButton,
    FinishEarlyButton,
    LaterButton,
    OpenCardButton,
    PauseButton,
    QuietNightsButton,
    ResumeButton,
    RingAtNightButton,
    SkipButton,
    StopNaggingButton,
    seconds_of,
)
from services.reminders.views.members import with_usual_zone, zones_here
from services.timing import phrasing
from services.timing.chinese_calendar import last_known_workday_year
from services.timing.hours import NIGHT
from services.timing.phrasing import clock_time, describe, moment
from services.timing.zones import stored_zone, zone_label

_OTHER_ZONES = 4
_CAVEAT_AHEAD = timedelta(days=31)
_MOST_IN_SUMMARY = 10
_TITLE_IN_SUMMARY = 120
_SUMMARY_CHARACTERS = 3000  # a summary must fit in one message, so that it can be edited whole


async def show(tx: Tx, context: Context, reminder: Reminder) -> Message:
    """The reminder's card in full: with its attachments, and a button for every verb that needs no words."""
    who, now = context.who, context.app.clock.now()
    message = await card(tx, who, reminder, now)
    message = replace(message, spans=(*message.spans, *words.texts_sent(reminder)), things=reminder.details.things)
    if reminder.is_sent_by(who) or reminder.details.rota:
        message = replace(message, spans=(*message.spans, words.lines([await last_outcome(tx, reminder, who, now)])))
    elif not (reminder.pending or reminder.is_item):
        occurrence = await occurrences.get(tx, reminder, reminder.occurrence)
        if occurrence and occurrence.state(now) == "open" and not occurrence.is_ahead(now):
            rows = (_finishing(reminder, who),), *later.choices(reminder.id, seconds_of(reminder.occurrence), who, now)
            return replace(message, buttons=rows)
    if not reminder.pending or reminder.is_item:
        return message
    more = []
    if reminder.job.state != "paused" and reminder.details.role != "snooze" and not reminder.is_sent_by(who):
        more.append(_finishing(reminder, who))
    may_edit = not reminder.is_received_by(who)
    if may_edit and not words.pause_line(reminder, who, now) and not reminder.follows_up:
        more.append(PauseButton(reminder_id=reminder.id).button(who.say("button-pause")))
    if may_edit and reminder.details.nag_minutes:
        more.append(StopNaggingButton(reminder_id=reminder.id).button(who.say("button-stop-nagging")))
    return replace(message, buttons=(*message.buttons, *in_rows(more, 2)))


async def last_outcome(tx: Tx, reminder: Reminder, who: Speaker, now: datetime) -> str:
    """A line on whether the latest occurrence was done, which is all that a link's sender learns.

    For a rota, the line says whose turn is open, and is empty if none is.
    """
    for record in await records.of_job(tx, reminder.id, 1):
        when = words.on_both_clocks(record.done_at or record.event_at, reminder, who, now)
        if name := reminder.turn_of(record.event_at):
            return who.say("rota-open", name=name, when=when) if record.state(now) == "open" else ""
        return who.say("link-was-done" if record.done_at else "link-was-not-done", when=when)
    return ""


async def card(tx: Tx, who: Speaker, reminder: Reminder, now: datetime) -> Message:
    return render_card(reminder, who, now, await zones_here(tx, who))


@dataclass(frozen=True)
class Entry:
    """One reminder of a summary."""

    reminder: Reminder
    instead: str = ""  # a line to show in place of the card
    notes: Sequence[Note] = ()


def render_summary(entries: Sequence[Entry], who: Speaker, now: datetime, zones: Sequence[ZoneInfo]) -> Message:
    """Several cards as one numbered message. Each keeps its Cancel, and has its other buttons a tap away."""
    spans, buttons, listed = list[Span](), list[Button](), dict[int, int]()
    for n, entry in enumerate(entries[:_MOST_IN_SUMMARY], 1):
        reminder = entry.reminder
        shown = render_card(
            reminder.rewritten(reminder.details, shorten(reminder.content, _TITLE_IN_SUMMARY)), who, now, zones
        )
        if entry.instead:
            shown = Message.plain(shorten(entry.instead, _TITLE_IN_SUMMARY))
        added = [Span(f"\n\n{n}. " if spans else f"{n}. "), *shown.spans, words.notes(entry.notes, who)]
        if spans and sum(len(each.text) for each in (*spans, *added)) > _SUMMARY_CHARACTERS:
            break
        spans, listed[n] = [*spans, *added], reminder.id
        if shown.buttons:
            buttons.append(CancelInSummaryButton(reminder_id=reminder.id).button(who.say("button-cancel-nth", n=n)))
            buttons.append(OpenCardButton(reminder_id=reminder.id).button(who.say("button-open-nth", n=n)))
    spans = [replace(each, is_live=True) for each in spans]
    if more := len(entries) - len(listed):
        spans.append(Span("\n\n" + who.say("more-cards", count=more)))
    return Message(tuple(spans), in_rows(buttons), listed=listed, is_live=bool(listed))


def render_card(reminder: Reminder, who: Speaker, now: datetime, zones: Sequence[ZoneInfo]) -> Message:
    who, details, language = with_usual_zone(who, zones), reminder.details, who.language
    if not (reminder.pending or reminder.is_only_warned(now)):
        cancelled = "card-snooze-cancelled" if details.role == "snooze" else "card-cancelled"
        key = "delivery-done" if details.done else cancelled if reminder.job.state == "cancelled" else "card-over"
        return replace(Message.plain(who.say(key, content=reminder.content)), job_id=reminder.id, is_live=True)
    if reminder.is_item:
        return _item_card(reminder, who)
    spans = [Span("⏰ "), Span(reminder.content_at(reminder.event_at), "bold")]
    if not reminder.has_no_next_time:
        when, *distance = words.time_and_distance(reminder.event_at, reminder.zone_for(who.zone), language, now)
        # A client would show the recipient's time on the sender's clock.
        spans += [Span("\n"), Span(when.text) if reminder.is_sent_by(who) else when, *distance]
        spans.append(words.lines([_in_other_zones(reminder, who, zones), _warnings(reminder, who, now)]))
    more = [_snoozed(reminder, who, now), repeat_line(reminder, who), *caveats([reminder], who, now)]
    more += [pause_lines(reminder, who, now), *words.whereabouts(reminder)]
    if details.nag_minutes:
        more.append(who.say("card-nags", length=Interval(details.nag_minutes), most=MAX_NAGS))
    more += _people_lines(reminder, who, now)
    at_night, night_buttons = _at_night(reminder, who)
    buttons = (_buttons(reminder, who, now), *in_rows([*_additions(reminder, who), *night_buttons], 2))
    return Message(
        (*spans, words.lines([*more, at_night, _attached(reminder, who)])), buttons, job_id=reminder.id, is_live=True
    )


def _people_lines(reminder: Reminder, who: Speaker, now: datetime) -> list[str]:
    details, lines = reminder.details, []
    if across := details.across:
        is_sent = reminder.is_sent_by(who)
        lines.append(who.say("card-sent-to", name=across.recipient) if is_sent else f"👤 {words.whose(reminder, who)}")
    elif turns := [name for _, name in reminder.coming_turns(len(reminder.people))]:
        rest = Names(tuple(turns[1:]))
        lines.append(who.say("card-rota" if turns[1:] else "card-last-turn", name=turns[0], rest=rest))
    elif whom := words.for_whom(reminder, who.language):
        lines.append(who.say("card-for-everyone" if details.everyone else "card-for", name=whom))
    for each in reminder.people:
        if each.away and each.away.until > now:
            lines.append(who.say("card-away", name=each.name, until=Day(each.away.until.astimezone(who.zone).date())))
    if escalation := details.escalation:
        is_reader = not who.in_group and escalation.listener.user_id == who.user_id
        key = "card-tells-you" if is_reader else "card-tells"
        lines.append(who.say(key, name=escalation.listener.name, length=Length(escalation.minutes)))
    return lines


def _item_card(item: Reminder, who: Speaker) -> Message:
    where = who.say("card-on-list", name=item.list_name) if item.list_name else who.say("card-no-date")
    spans = Span("📝 "), Span(item.content, "bold"), words.lines([where])
    ticking = FinishEarlyButton(reminder_id=item.id, at=0).button("✓")
    timing = LaterButton(reminder_id=item.id).button(who.say("button-give-a-time"))
    cancelling = CancelButton(reminder_id=item.id).button(who.say("button-cancel"))
    return Message(spans, ((cancelling, ticking, timing), (todo.opening(item, who),)), job_id=item.id, is_live=True)


def _attached(reminder: Reminder, who: Speaker) -> str:
    files = [each for each in reminder.details.things if each.kind != "text"]
    return who.say("card-attached", count=len(files)) if files else ""


def _at_night(reminder: Reminder, who: Speaker) -> tuple[str, list[Button]]:
    """A line on what quiet hours do to the reminder, and the button that changes that."""
    details = reminder.details
    if held := details.quiet:
        zone = stored_zone(held.zone) or who.zone
        if not reminder.would_ring_in(held.hours, zone):
            return "", []
        key = "card-quiet-repeats" if details.is_frequent else "card-quiet-nags"
        if held.spared == reminder.fire_at and held.hours.covers(reminder.fire_at, zone):
            key = "card-quiet-after-first"
        exempting = RingAtNightButton(reminder_id=reminder.id, on_card=1).button(who.say("button-ring-at-night"))
        return who.say(key, hours=held.hours), [exempting]
    if reminder.job.user_id != who.user_id or details.across:
        return "", []
    if quiet := who.hours.quiet:
        return who.say("card-rings-in-quiet") if reminder.would_ring_in(quiet, who.zone) else "", []
    may_be_cut = details.is_frequent and not (details.people or details.everyone or details.rings_at_night)
    if may_be_cut and who.known_zone and reminder.would_ring_in(NIGHT, who.zone):
        return "", [QuietNightsButton(reminder_id=reminder.id).button(who.say("button-quiet-nights", hours=NIGHT))]
    return "", []


def _snoozed(reminder: Reminder, who: Speaker, now: datetime) -> str:
    """Without this line, a snoozed warning would look like an event that has moved."""
    details = reminder.details
    if details.role != "snooze" or not (details.tells_event and details.occurrence):
        return ""
    key = "card-snoozed-past" if now < details.occurrence < reminder.fire_at else "card-snoozed"
    return who.say(key, when=moment(details.occurrence, reminder.zone_for(who.zone), who.language, now))


def repeat_line(reminder: Reminder, who: Speaker) -> str:
    if reminder.recurrence is None:
        return ""
    rule = describe(reminder.recurrence, who.language)
    return f"🔁 {who.say('card-after-done', rule=rule) if reminder.details.after_done else rule}"


def caveats(shown: Iterable[Reminder], who: Speaker, now: datetime) -> list[str]:
    """A warning that China's working days are known only up to some year, given once the end of that year is near."""
    near = (
        each.recurrence
        for each in shown
        if each.recurrence
        and each.recurrence.calendar == "cn_workday"
        and max(each.event_at, now + _CAVEAT_AHEAD).year > last_known_workday_year()
    )
    return phrasing.caveats(near, who.language)


def pause_lines(reminder: Reminder, who: Speaker, now: datetime) -> str:
    if reminder.is_catching_up:
        when = moment(reminder.fire_at, who.zone, who.language, now)
        if reminder.is_sent_by(who):
            when = words.on_both_clocks(reminder.fire_at, reminder, who, now)
        held = who.say("pause-runs-out" if reminder.recurrence else "pause-held-until", when=when)
    else:
        pause = reminder.details.pause
        is_waiting = pause and pause.catches_up and not reminder.recurrence and pause.covers(reminder.event_at)
        held = who.say("pause-held") if is_waiting else ""
    return "\n".join(filter(None, (words.pause_line(reminder, who, now), held)))


def _warnings(reminder: Reminder, who: Speaker, now: datetime) -> str:
    """A line with the warnings that are still to come for the next event, each with its time."""
    if not reminder.details.leads:
        return ""
    zone, entries = reminder.zone_for(who.zone), []
    event_day = reminder.event_at.astimezone(zone).date()
    for lead, at in reminder.timeline.warnings_of(reminder.event_at):
        name = words.lead_name(lead, who.language)
        if lead and reminder.pending and at >= reminder.fire_at:
            # A time alone would be read as on the event's day.
            is_today = now.astimezone(zone).date() == at.astimezone(zone).date() != event_day
            key = "card-warning-today" if is_today else "card-warning"
            entries.append(who.say(key, lead=name, time=clock_time(at, zone, who.language, now)))
        elif not lead or reminder.recurrence:
            entries.append(name)
    lines = [f"🔔 {who.say('list-separator').join(entries)}"] if entries else []
    return "\n".join([*lines, *[who.say("card-only-warnings")] * _only_warns(reminder)])


def _only_warns(reminder: Reminder) -> bool:
    """Whether all its messages come ahead of the event. A subscribed event's alarms are its calendar's choice."""
    return min(reminder.leads) > 0 and not reminder.subscribed


def _additions(reminder: Reminder, who: Speaker) -> list[Button]:
    """Buttons for what the request may have left unsaid."""
    if reminder.is_received_by(who) or reminder.subscribed:
        return []
    buttons = []
    if _only_warns(reminder):
        buttons.append(AlsoAtEventButton(reminder_id=reminder.id).button(who.say("button-also-at-event")))
    if not (reminder.recurrence or reminder.details.role) and words.is_anniversary(reminder.content):
        buttons.append(EveryYearButton(reminder_id=reminder.id).button(who.say("button-every-year")))
    return buttons


def _buttons(reminder: Reminder, who: Speaker, now: datetime) -> tuple[Button, ...]:
    row = [CancelButton(reminder_id=reminder.id).button(who.say("button-cancel"))]
    if reminder.is_received_by(who):
        return tuple(row)
    if words.pause_line(reminder, who, now):
        row.append(ResumeButton(reminder_id=reminder.id).button(who.say("button-resume")))
    elif reminder.recurrence:
        row.append(
            SkipButton(reminder_id=reminder.id, due=seconds_of(reminder.event_at)).button(who.say("button-skip"))
        )
    elif reminder.details.role == "snooze":  # a snooze's card may have replaced the delivery, and its Done button
        row.append(_finishing(reminder, who))
    return tuple(row)


def _finishing(reminder: Reminder, who: Speaker) -> Button:
    data = FinishEarlyButton(reminder_id=reminder.id, at=seconds_of(reminder.occurrence))
    return data.button(who.say("button-finish-early"))


def _in_other_zones(reminder: Reminder, who: Speaker, zones: Sequence[ZoneInfo]) -> str:
    """A line with the event's time in each member's zone whose clocks show another time."""
    instant, shown = reminder.event_at, reminder.zone_for(who.zone)
    by_offset = {instant.astimezone(zone).utcoffset(): zone for zone in reversed(zones)}
    by_offset.pop(instant.astimezone(shown).utcoffset(), None)
    entries = []
    for zone in list(by_offset.values())[:_OTHER_ZONES]:
        # Seen from the card's own date, so that only a different day is named.
        same_date = instant.astimezone(shown).replace(tzinfo=zone)
        entries.append(f"{zone_label(zone, who.language)} {clock_time(instant, zone, who.language, same_date)}")
    return f"🌐 {' · '.join(entries)}" if entries else ""
