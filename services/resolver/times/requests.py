"""From a message to the reminders that it asks for."""

from dataclasses import dataclass, replace
from datetime import datetime
from zoneinfo import ZoneInfo

from services.resolver.times.choice import Found
from services.resolver.times.instants import is_elapsed
from services.resolver.times.lexicon import Lexicon
from services.resolver.times.named_zones import look_up_towns
from services.resolver.times.other_languages import load_language
from services.resolver.times.parsing import Parsed
from services.resolver.times.request_words import find_request
from services.resolver.times.schedules import Schedule, find_schedule
from services.resolver.times.splitting import split
from services.resolver.times.text import fold, pattern, squeeze
from services.resolver.times.when import Doubt, Duration, When
from services.timing.rules import Calendar


@dataclass(frozen=True)
class Reading:
    """One reminder as a message asks for it."""

    sentence: str  # this request alone
    content: str
    fire_at: datetime | None  # the first alert, in now's zone and after now; None where the bot should ask
    doubt: Doubt | None  # why there is no fire_at
    alternative: datetime | None  # the other common reading
    rrule: str | None  # with `starts_at` as its first occurrence
    calendar: Calendar | None
    after_done: bool  # the rule's interval counts from the day it was done
    event_at: datetime | None  # the event's own time, where the alerts come before it
    leads: tuple[int, ...]  # minutes before event_at, largest first; 0 is the event itself
    zone: ZoneInfo | None  # named in the sentence
    needs_zone: bool  # whether the result depends on the speaker's wall clock
    nag_minutes: int | None
    for_users: tuple[str, ...]  # without the @
    for_speaker_too: bool  # beside `for_users`: "me and @sam"
    for_everyone: bool
    for_name: str | None  # someone named without an @, whom the bot can't reach; the content names them
    unused: tuple[str, ...]  # words of time, repeat or condition that it won't act on
    is_request: bool  # it asks in so many words
    is_terse: bool  # it doesn't, but reads as a note to self: "call mom tomorrow"
    is_clear: bool  # the message is this request alone, with one reading and nothing unused
    sure: bool  # enough to second-guess a model

    @property
    def starts_at(self) -> datetime | None:
        return self.event_at or self.fire_at


async def prepare(lexicon: Lexicon, message: str) -> None:
    await load_language(lexicon.others, message)
    await look_up_towns(lexicon, fold(squeeze(message)))


def read_requests(lexicon: Lexicon, message: str, now: datetime, *, asked: bool = False) -> list[Reading]:
    message = as_request(lexicon, message) if asked else squeeze(message)
    readings = [reading_of(parsed, now) for parsed in split(lexicon, message, now)]
    return [replace(each, is_clear=False, sure=False) for each in readings] if readings[1:] else readings


def as_request(lexicon: Lexicon, text: str) -> str:
    """/remind is the first word of its sentence, unless the rest is a whole request."""
    text = squeeze(text)
    request = find_request(lexicon, text, fold(text))
    if request.asked and (request.words[0][0] == 0 or any(ask.anywhere for ask in request.asks)):
        return text
    commands = (command for language in lexicon.languages_in(text) for command in language.command.items())
    return next(f"{ask} {text}" for opening, ask in commands if pattern(opening).match(fold(text)))


def reading_of(parsed: Parsed, now: datetime) -> Reading:
    request, found = parsed.request, parsed.found
    if found is None and request.nag_minutes and request.nags_at_once:
        found = Found(When(delay=Duration.of(request.nag_minutes, "minute")), [], alone=False)
    when = found.when if found else When()
    if found and when.clock and when.clock.hour == 12 and not (request.asked or when.period) and now.hour == 0:
        # After midnight a reminder for 12:45 is wanted soon, but a mere mention of 12:45 is about the daytime.
        found = replace(found, when=replace(when, clock=replace(when.clock, exact=True)))
    schedule = Schedule(doubt="missing")
    if found:
        schedule = find_schedule(found, now, parsed.half, has_task=bool(found.event) and parsed.has_task_after_ask)
    content = parsed.title_without(found.event_words if found and schedule.leads else [])
    unused = {
        *parsed.unused,
        *(words for index, words in enumerate(found.lead_words if found else []) if index in schedule.passed),
    }
    has_one_reading = bool(schedule.fire_at and not schedule.alternative and found and found.alone)
    return Reading(
        sentence=parsed.sentence,
        content=f"{request.for_name}: {content}" if request.for_name and content else content,
        fire_at=schedule.fire_at,
        doubt=schedule.doubt,
        alternative=schedule.alternative,
        rrule=schedule.rrule,
        calendar=schedule.calendar,
        after_done=bool(when.after_done and schedule.rrule),
        event_at=schedule.event_at,
        leads=schedule.leads,
        zone=when.zone,
        needs_zone=_needs_zone(when),
        nag_minutes=request.nag_minutes,
        for_users=request.for_users,
        for_speaker_too=request.for_speaker_too,
        for_everyone=request.for_everyone,
        for_name=request.for_name,
        unused=tuple(parsed.sentence[start:end].strip() for start, end in sorted(unused)),
        is_request=request.asked,
        is_terse=not request.asked and parsed.is_note,
        is_clear=request.asked and has_one_reading and not (unused or parsed.questions or request.for_name),
        sure=has_one_reading and bool(when.clock or (when.delay and when.delay.seconds)),
    )


def _needs_zone(when: When) -> bool:
    on_the_clock = when.has_date or when.has_time or when.every
    on_set_days = when.steps or when.months or when.season or (when.first and when.first.has_date)
    return not when.zone and bool(when.starts or when.until or on_set_days or (on_the_clock and not is_elapsed(when)))
