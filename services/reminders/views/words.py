"""Phrases that cards, lists, deliveries and receipts share."""

from collections.abc import Iterable, Sequence
from dataclasses import replace
from datetime import date, datetime, time, timedelta
from zoneinfo import ZoneInfo

from locales import Language, say, typed_words
from services.base.messages import Outside, Span
from services.base.text import any_word
from services.pipeline.speakers import Speaker
from services.reminders.model.details import Addressee
from services.reminders.model.facts import Day, Length, Moment, Names, Note
from services.reminders.model.occurrences import Occurrence
from services.reminders.model.reminder import Reminder
from services.timing.phrasing import clock_time, length_of_time, moment
from services.timing.zones import zone_label

_YEAR_IS_CLEAR = timedelta(days=180)


def day_name(day: date, language: Language) -> str:
    return Day(day).in_words(language)


def recent_moment(instant: datetime, who: Speaker, now: datetime) -> str:
    """Like `moment`, but with no year for the last six months, so that December's dates have none in January."""
    is_recent = timedelta() < now - instant < _YEAR_IS_CLEAR
    return moment(instant, who.zone, who.language, instant if is_recent else now)


def moment_and_zone(instant: datetime, zone: ZoneInfo, language: Language, now: datetime) -> str:
    return Moment(instant, zone, now, names_zone=True).in_words(language)


def names(people: Iterable[Addressee], language: Language) -> str:
    return say(language, "list-separator").join(person.name for person in people)


def for_whom(reminder: Reminder, language: Language) -> str:
    """Whom a group's reminder is for. Empty if it is only for whoever set it."""
    return say(language, "everyone") if reminder.details.everyone else names(reminder.people, language)


def whose(reminder: Reminder, who: Speaker, event_at: datetime | None = None) -> str:
    """Whose turn that event is, else whom the reminder is for or from. Empty for the reader's own reminder."""
    if across := reminder.details.across:
        return across.recipient if reminder.is_sent_by(who) else who.say("link-from", name=across.sender)
    if name := reminder.turn_of(event_at or reminder.event_at):
        return who.say("rota-turn", name=name)
    return (
        names(reminder.on_duty(event_at), who.language)
        if event_at and reminder.people
        else for_whom(reminder, who.language)
    )


def whose_and_when(reminder: Reminder, who: Speaker, times: Sequence[datetime], event_at: datetime | None) -> str:
    """As `whose`, and for a recipient whose clocks show other times, those times: "Dad, 19:00 (London)"."""
    whom, zone = whose(reminder, who, event_at), reminder.zone_for(who.zone)
    differs = any(at.astimezone(zone).utcoffset() != at.astimezone(who.zone).utcoffset() for at in times)
    if not (differs and reminder.is_sent_by(who)):
        return whom
    # Seen from the reader's own date, so that only a different day is named.
    theirs = (clock_time(at, zone, who.language, at.astimezone(who.zone).replace(tzinfo=zone)) for at in times)
    when = who.say("card-when", moment=who.say("list-separator").join(theirs), zone=zone_label(zone, who.language))
    return who.say("list-separator").join((whom, when))


def on_both_clocks(instant: datetime, reminder: Reminder, who: Speaker, now: datetime) -> str:
    """An instant in the reminder's zone, and also in the reader's if their clocks show another time."""
    zone = reminder.zone_for(who.zone)
    if not who.known_zone:
        return moment_and_zone(instant, zone, who.language, now)
    if instant.astimezone(zone).utcoffset() == instant.astimezone(who.zone).utcoffset():
        return recent_moment(instant, who, now)
    theirs, own = moment_and_zone(instant, zone, who.language, now), clock_time(instant, who.zone, who.language, now)
    return who.say("link-both-clocks", theirs=theirs, own=own)


def still_open_for(occurrence: Occurrence, who: Speaker) -> str:
    """As `whose`, but of several people only those who haven't pressed Done."""
    if occurrence.completions and occurrence.waiting_for:
        return names(occurrence.waiting_for, who.language)
    return whose(occurrence.reminder, who, occurrence.event_at)


def who_has_done(occurrence: Occurrence) -> Note:
    return Note("done-by", {"names": Names(tuple(occurrence.done_by))})


def time_and_distance(instant: datetime, zone: ZoneInfo, language: Language, now: datetime) -> list[Span]:
    """Such as "Fri 25 Dec, 08:00 (Berlin) · in 2 h". A client shows both by its own clock, so they stay true."""
    when = moment_and_zone(instant, zone, language, now)
    if instant - now < timedelta(seconds=0.5):
        return [Span(when, instant=instant)]
    left = say(language, "card-left", left=length_of_time(instant - now, language))
    return [
        Span(when, instant=instant),
        Span(say(language, "card-dot")),
        Span(left, instant=instant, shown_as="time left"),
    ]


def lead_name(lead: int, language: Language) -> str:
    if lead == 0:
        return say(language, "lead-at-event")
    return say(language, "lead-before" if lead > 0 else "lead-after", length=Length(lead))


def is_anniversary(title: str) -> bool:
    return bool(any_word(typed_words("typed-anniversary")).search(title))


def pause_line(reminder: Reminder, who: Speaker, now: datetime) -> str:
    """The line that says how long the reminder is paused. Empty if it has no pause, or the pause is over."""
    pause = reminder.details.pause
    if pause is None or pause.is_over(now):
        return ""
    who = replace(who, known_zone=reminder.zone_for(who.zone)) if reminder.is_sent_by(who) else who
    start, until = (_day_or_moment(at or now, who, now) for at in (pause.start, pause.until))
    if pause.start > now:
        return who.say("paused-from-until" if pause.until else "paused-from", start=start, until=until)
    return who.say("paused-until", until=until) if pause.until else who.say("paused")


def _day_or_moment(instant: datetime, who: Speaker, now: datetime) -> str:
    local = instant.astimezone(who.zone)
    if local.time() == time() and instant - now < _YEAR_IS_CLEAR:
        return day_name(local.date(), who.language)
    return moment(instant, who.zone, who.language, now)


def whereabouts(reminder: Reminder) -> list[str]:
    details = reminder.details
    return [f"{sign} {text}" for sign, text in (("📍", details.place), ("🔗", details.link)) if text]


def texts_sent(reminder: Reminder) -> list[Span]:
    """The forwarded texts that are attached to the reminder."""
    return [Span(f"\n\n{each.value}") for each in reminder.details.things if each.kind == "text"]


def and_more(count: int, who: Speaker) -> str:
    return who.say("and-more", count=count) if count > 0 else ""


def outside(named: Iterable[Reminder]) -> Outside:
    return "titles" if any(each.is_outside for each in named) else None


def lines(texts: Iterable[str]) -> Span:
    """The texts that aren't empty, each on a new line."""
    return Span("".join(f"\n{text}" for text in texts if text))


def notes(told: Iterable[Note], who: Speaker) -> Span:
    return lines(each.in_words(who.language) for each in told)
